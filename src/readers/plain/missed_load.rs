//! A caller's own keys are ignored, but not one that evidently holds load: that is refused by name.

use crate::error::Result;
use crate::input::{Field, Value};
use crate::messages::Problem;
use crate::model::{Amount, Weight};

/// An object with none of these is no actor. Anything may have a `name` or an `id`.
const ACTOR_FIELDS: &[&str] = &[
    "strength",
    "stats",
    "items",
    "size",
    "fatigue",
    "movement",
    "movementStep",
    "humanMovement",
    "unslowed",
    "unit",
    "coins",
    "extraLoad",
    "extraInPack",
    "adding",
    "pack",
    "packContents",
    "inCombat",
    "surprised",
    "ownTurn",
    "capacity",
    "quadruped",
    "powerfulBuild",
    "bodyWeight",
    "carriedBy",
    "pulledBy",
    "limitChanges",
    "fromSheet",
];

const COUNTS: &[&str] = &["qty", "count", "amount", "number", "num", "pieces"];
const WEIGHTS: &[&str] = &["wt", "mass", "lb", "lbs", "pounds", "kg", "oz"];
const UNITS: &[&str] = &["units", "weightUnit", "weightUnits"];
const MONEY: &[&str] = &[
    "gold",
    "silver",
    "copper",
    "platinum",
    "electrum",
    "gp",
    "sp",
    "cp",
    "pp",
    "ep",
    "goldPieces",
    "goldCoins",
    "coin",
    "coinage",
    "money",
    "currency",
    "currencies",
    "purse",
    "coinPurse",
    "coinPouch",
    "wallet",
    "cash",
];
const LOADS: &[&str] = &["load", "carried", "carrying", "carriedWeight", "weightCarried", "totalWeight"];
/// Whatever is listed under one of these is carried, with a weight or without.
const INVENTORIES: &[&str] = &[
    "inventory",
    "equipment",
    "gear",
    "possessions",
    "belongings",
    "backpack",
    "cargo",
    "loot",
    "treasure",
    "items",
    "contents",
    "actor",
];
/// Under any other key, one object with a `weight` is more likely a description of the body.
const ARMS: &[&str] = &["weapon", "armor", "armour", "shield", "helmet", "helm", "item", "bag", "mainHand", "offHand"];
type Unknown<'a> = Vec<(&'a str, Value<'a>)>;

/// In any letter case, and with or without `_` or a space between its words.
fn is_key_among(key: &str, words: &[&str]) -> bool {
    let letters = || key.bytes().filter(u8::is_ascii_alphanumeric).map(|byte| byte.to_ascii_lowercase());
    words.iter().any(|word| letters().eq(word.bytes().map(|byte| byte.to_ascii_lowercase())))
}

/// Adds the getters of the object's class that have one of these names. Its others are likely worked out from the rest.
fn with_getters<'a>(object: Value<'a>, mut unknown: Unknown<'a>, names: &[&str]) -> Unknown<'a> {
    let getters = object.inherited_keys().into_iter().filter(|key| is_key_among(key, names));
    unknown.extend(getters.map(|key| (key, object.member(key))));
    unknown.retain(|(_, value)| !value.is_missing());
    unknown
}

pub fn has_actor_fields(object: Value) -> bool {
    ACTOR_FIELDS.iter().any(|key| !object.member(key).is_missing())
}

fn number(value: Value) -> Option<Amount> {
    Amount::parse(value.scalar()).ok()
}

fn weighs(value: Value) -> bool {
    let weight = if value.is_object() { value.member("value") } else { value };
    Weight::parse(weight.scalar()).is_ok_and(|weight| weight.amount.is_positive())
}

fn has_weight(thing: Value) -> bool {
    weighs(thing.member("weight")) || weighs(thing.get("system.weight"))
}

/// `depth` is how many levels further down to look.
fn lists_weights(value: Value, depth: usize) -> bool {
    // A mount or a companion carries its own load.
    if !value.member("strength").is_missing() || value.member("capacity").text().is_some() {
        return false;
    }
    let parts = value.values().unwrap_or_default();
    let is_list = value.elements().is_ok_and(|elements| elements.is_some());
    let listed =
        if is_list { parts.iter().any(|part| has_weight(*part)) } else { parts.iter().all(|part| has_weight(*part)) };
    listed && !parts.is_empty() || depth > 0 && parts.into_iter().any(|part| lists_weights(part, depth - 1))
}

fn holds_things(key: &str, value: Value, depth: usize) -> bool {
    is_key_among(key, INVENTORIES) && value.values().is_ok_and(|things| !things.is_empty())
        || is_key_among(key, ARMS) && has_weight(value)
        || lists_weights(value, depth)
}

/// How many coins a number, text such as `500 gp` or an object of denominations stands for.
fn coins_in(value: Value) -> Amount {
    let count = |value: Value| number(value).or_else(|| number(Value::Text(value.text()?.split(' ').next()?)));
    let parts = value.values().unwrap_or_default();
    parts.into_iter().chain([value]).filter_map(count).sum()
}

/// `ours` is the key that we would have read.
fn refuse(object: &Field, key: &str, ours: &'static str) -> Result<()> {
    Err(Problem::MissedLoad { ours }.at(key).within(&object.path()))
}

pub fn check_actor<'a>(actor: &Field<'a, '_>, unknown: Unknown<'a>, coins: impl Fn() -> Option<Amount>) -> Result<()> {
    let has_items = || !actor.member("items").is_absent();
    let getters: &[&str] = if has_items() { &["gold"] } else { &["gold", "inventory", "equipment"] };
    let unknown = with_getters(actor.value, unknown, getters);

    let money = || unknown.iter().filter(|(key, value)| is_key_among(key, MONEY) && coins_in(*value).is_positive());
    // A caller may keep its own purse beside the `coins` that it adds up to.
    let is_counted = || coins() == Some(money().map(|(_, value)| coins_in(*value)).sum());
    if let Some((key, _)) = money().next().filter(|_| !is_counted()) {
        return refuse(actor, key, "coins");
    }
    for &(key, value) in &unknown {
        if holds_things(key, value, 2) || is_key_among(key, LOADS) && weighs(value) && !has_items() {
            return refuse(actor, key, "items");
        }
    }
    match unknown.iter().find(|(key, _)| *key != "id") {
        Some(&(key, _)) if !has_actor_fields(actor.value) => Err(Problem::NotAnActor { key: key.into() }.into()),
        _ => Ok(()),
    }
}

/// Load beside the `actor` of a wrapper is nobody's. A live token is a wrapper too, so its parts aren't searched.
pub fn check_wrapper(wrapper: Value) -> Result<()> {
    for (key, value) in wrapper.entries()?.into_iter().filter(|(key, _)| !["actor", "options"].contains(key)) {
        if is_key_among(key, MONEY) && coins_in(value).is_positive() {
            return refuse(&Field::root(wrapper), key, "actor.coins");
        } else if holds_things(key, value, 0) {
            return refuse(&Field::root(wrapper), key, "actor.items");
        }
    }
    Ok(())
}

pub fn check_item<'a>(item: &Field<'a, '_>, unknown: Unknown<'a>) -> Result<()> {
    let lacks = |key| item.member(key).is_absent();
    for (key, value) in with_getters(item.value, unknown, COUNTS) {
        // A list may be of pockets, but a single object may be the item's own container or owner.
        let depth = if matches!(value, Value::List(_)) { 2 } else { 0 };
        let is_count = || is_key_among(key, COUNTS) || key.len() < 10 && strsim::osa_distance(key, "quantity") == 1;
        let is_weight = || is_key_among(key, WEIGHTS) || key.contains("weight") || key.contains("Weight");
        if number(value).is_some_and(|count| count != Amount::ONE) && is_count() && lacks("quantity") {
            return refuse(item, key, "quantity");
        } else if is_key_among(key, UNITS) && !value.is_absent() && lacks("unit") {
            return refuse(item, key, "unit");
        } else if is_weight() && weighs(value) && lacks("weight") {
            return refuse(item, key, "weight");
        } else if is_key_among(key, &["coins", "currency", "money"]) && coins_in(value).is_positive()
            || holds_things(key, value, depth)
        {
            return refuse(item, key, "contents");
        }
    }
    Ok(())
}
