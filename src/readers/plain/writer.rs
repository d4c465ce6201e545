//! An actor written out as a plain one, which reads back the same.

use super::items::wearing;
use crate::catalogue::Catalogue;
use crate::member::{Member, RulesFrom};
use crate::model::{
    Actor, Adjustment, Amount, Capacity, Carried, Denomination, Id, Item, Kind, LimitChanges, Pack, Place, Price, Size,
    Stored, Unit, Units, Weight, WeightUnit,
};
use serde::Serialize;
use serde_json::{Map, Value as Json};

/// An object that leaves out whatever has its usual value.
#[derive(Default)]
pub struct Object(Map<String, Json>);

impl Object {
    pub fn with(mut self, key: &str, value: impl Into<Json>) -> Self {
        let value = value.into();
        if !value.is_null() && value.as_object().is_none_or(|own| !own.is_empty()) {
            self.0.insert(key.into(), value);
        }
        self
    }

    fn without(mut self, keys: &[&str]) -> Self {
        self.0.retain(|key, _| !keys.contains(&key.as_str()));
        self
    }

    fn switch(self, key: &str, on: bool) -> Self {
        self.with(key, on.then_some(true))
    }

    pub fn list(self, key: &str, values: impl Iterator<Item = impl Into<Json>>) -> Self {
        let values: Vec<Json> = values.map(Into::into).collect();
        self.with(key, (!values.is_empty()).then_some(values))
    }

    fn unless<T: PartialEq + Serialize>(self, key: &str, value: T, usual: T) -> Self {
        self.with(key, (value != usual).then(|| json(&value)))
    }
}

impl From<Object> for Json {
    fn from(Object(map): Object) -> Self {
        map.into()
    }
}

impl From<Amount> for Json {
    fn from(amount: Amount) -> Self {
        let number = amount.to_f64();
        if number.fract() == 0.0 { (number as i64).into() } else { number.into() }
    }
}

fn json<T: Serialize>(value: &T) -> Json {
    serde_json::to_value(value).unwrap_or_default()
}

/// A plain actor that gives the same report as `member`.
pub fn to_plain_actor(member: &Member) -> Json {
    let Member { actor, rules, .. } = member;
    let weight = |weight: Option<Weight>| weight.map(|weight| written_weight(weight, actor.units.bare));
    let ruleset = || rules.written.clone().unwrap_or_else(|| rules.id().into());
    let (items, purse, fields) = split_rows(&actor.items);
    let packed = actor.pack_contents.as_ref().map(|contents| {
        let each =
            contents.iter().map(|own| Object::default().with("id", json(&own.id)).with("quantity", own.quantity));
        each.collect::<Json>()
    });
    let written = Object::default()
        .with("id", json(&actor.id))
        .with("name", actor.name.clone())
        .with("ruleset", (member.rules_from != RulesFrom::Default).then(ruleset))
        .with("strength", json(&actor.strength))
        .with("stats", actor.stats.iter().fold(Object::default(), |stats, (name, score)| stats.with(name, *score)))
        .unless("size", actor.size, Size::default())
        .with("capacity", actor.capacity.map(|capacity| written_capacity(capacity, actor.units.bare)))
        .with("movement", actor.movement.rate)
        .with("movementStep", actor.movement.step)
        .with("humanMovement", actor.movement.human)
        .switch("unslowed", actor.unslowed)
        .switch("quadruped", actor.quadruped)
        .switch("powerfulBuild", actor.powerful_build)
        .unless("fatigue", actor.fatigue, 0)
        .unless("unit", actor.units.bare, Unit::Lb)
        .unless("pack", actor.pack, Pack::Auto)
        .with("packContents", packed)
        .switch("inCombat", actor.in_combat)
        .switch("surprised", actor.surprised)
        .switch("ownTurn", actor.own_turn)
        .with("bodyWeight", weight(actor.body_weight))
        .list("carriedBy", actor.carried_by.iter().map(json))
        .list("pulledBy", actor.pulled_by.iter().map(json))
        .with("limitChanges", written_changes(&actor.limit_changes))
        .with("fromSheet", actor_from_sheet(actor))
        .with("items", written_items(items, member))
        .with("coins", written_purse(purse));
    let with_field = |written: Object, row: &Item| {
        let Stored::Field(field) = row.stored else { return written };
        written.with(field, weight(Some(row.weight.unwrap_or(Weight::ONE_COIN).times(row.quantity))))
    };
    fields.iter().fold(written, with_field).into()
}

/// The rows that are written as items, as `coins`, and as other fields of the actor. They stand in that order.
fn split_rows(rows: &[Item]) -> (&[Item], &[Item], &[Item]) {
    let fields = rows.iter().rev().take_while(|row| matches!(row.stored, Stored::Field(_))).count();
    let (rows, fields) = rows.split_at(rows.len() - fields);
    let is_loose = |row: &Item| {
        let bare = Item::coins(row.coin, row.quantity, row.stored.clone());
        matches!(row.stored, Stored::Coins { .. }) && *row == bare && row.quantity.is_positive()
    };
    let mut purse: Vec<&Item> = Vec::new();
    for row in rows.iter().rev() {
        // `coins` is one bare count, or one of each denomination in their order.
        if !is_loose(row) || purse.last().is_some_and(|next| row.coin.is_none() || row.coin >= next.coin) {
            break;
        }
        purse.push(row);
    }
    let (items, purse) = rows.split_at(rows.len() - purse.len());
    (items, purse, fields)
}

fn written_purse(purse: &[Item]) -> Json {
    match purse {
        [Item { coin: None, quantity, .. }] => (*quantity).into(),
        _ => {
            let with_coins =
                |written: Object, row: &Item| written.with(row.coin.unwrap_or_default().key(), row.quantity);
            purse.iter().fold(Object::default(), with_coins).into()
        }
    }
}

pub fn written_weight(Weight { amount, unit }: Weight, bare: Unit) -> Json {
    match unit {
        WeightUnit::In(unit) if unit != bare || unit.is_counted() => {
            format!("{} {}", amount.to_f64(), unit.id()).into()
        }
        WeightUnit::Coins => format!("{amount} coins").into(),
        _ => amount.into(),
    }
}

pub fn written_price(Price { amount, coin }: Price) -> Json {
    // Text with three decimals would be read as thousands, so it gets a fourth.
    let number = amount.to_f64();
    let text =
        if amount.round(3) == amount && amount.round(2) != amount { format!("{number}0") } else { number.to_string() };
    if coin == Denomination::Gp { amount.into() } else { format!("{text} {}", coin.key()).into() }
}

fn written_capacity(capacity: Capacity, bare: Unit) -> Json {
    match capacity {
        Capacity::Animal(animal) => animal.name().into(),
        Capacity::Loads(loads) => {
            let [normal, max] = [loads.normal, loads.max].map(|load| written_weight(load, bare));
            Object::default().with("normal", normal).with("max", max).into()
        }
        Capacity::Unlimited => "unlimited".into(),
    }
}

fn written_changes(changes: &LimitChanges) -> Object {
    let adjusted = |written: Object, Adjustment { times, plus }| {
        written.unless("times", times, Amount::ONE).unless("plus", plus, Amount::ZERO)
    };
    let levels = changes.levels.iter().filter(|(_, own)| *own != Adjustment::default());
    adjusted(Object::default().unless("strength", changes.strength_bonus, 0), changes.overall)
        .list("levels", levels.map(|(level, own)| adjusted(Object::default().with("level", level.id()), *own)))
        .list("immuneTo", changes.immune_to.iter().map(|level| level.id()))
}

fn actor_from_sheet(actor: &Actor) -> Object {
    let speed = |(mode, rate): &(_, Amount)| Object::default().with("mode", json(mode)).with("rate", *rate);
    let marks_the_pack = |item: &Item| equipped(item, actor) == Some(Some(false)) && item.stored == Stored::Item;
    Object::default()
        .switch("beast", actor.beast && actor.capacity.is_none())
        .switch("packIsMarked", actor.pack_is_marked && !actor.items.iter().any(marks_the_pack))
        .unless("kilogramsPerPound", actor.units.kilograms_per_pound, Units::default().kilograms_per_pound)
        .list("speeds", actor.movement.modes.iter().map(speed))
}

/// What `equipped` must say for an item to be read back as it is, if anything will do.
fn equipped(item: &Item, actor: &Actor) -> Option<Option<bool>> {
    // Saying that an item isn't equipped also says that its owner has a pack.
    let words = [None, Some(true)].into_iter().chain(actor.pack_is_marked.then_some(Some(false)));
    words.into_iter().find(|word| wearing(*word, item.kind, item.depth) == (item.worn, item.place))
}

fn written_items(items: &[Item], member: &Member) -> Json {
    let entries = Item::outermost(items).filter_map(<[Item]>::split_first);
    entries.map(|(item, contents)| written_item(item, contents, member)).collect()
}

fn written_item(item: &Item, contents: &[Item], member: &Member) -> Object {
    let actor = &member.actor;
    // What these rules' catalogue would supply again is left to it, so that it follows a change of rules.
    let same_entry = |listed: &Item| {
        item.name
            .as_ref()
            .and_then(|name| Catalogue::of(&member.rules).item(name))
            .is_some_and(|own| std::ptr::eq(own, listed))
    };
    let unstated = item.unstated.as_deref().filter(|own| own.listed.is_some_and(same_entry));
    let space = item.space.as_deref().filter(|_| unstated.is_none());
    let per = space.map_or(Amount::ONE, |space| space.per);
    let of_stack = |amount: Amount| (amount * per).round(15);
    let of_pieces = |weight: Option<Weight>| weight.map(|weight| Weight { amount: of_stack(weight.amount), ..weight });
    // `bulk` can say only one of its two meanings, so it says the one that these rules read.
    let as_size = space.filter(|space| space.is_bulk).map(|space| space.takes);
    let bulk =
        if member.rules.unit == Unit::Bulk { as_size } else { item.bulk.or(as_size.filter(|_| item.weight.is_none())) };
    let usual_stack = item.name.as_ref().filter(|_| per != Amount::ONE);
    let weight = |weight: Option<Weight>| weight.map(|weight| written_weight(weight, actor.units.bare));
    let is_put_away = unstated.and(item.listed()).is_some_and(|listed| listed.worn && !item.worn && item.depth == 0);
    let equipped = equipped(item, actor).filter(|word| word.is_some() || !is_put_away);
    let coin_price = (item.kind == Kind::Coins).then(|| Price::of_one(item.coin.unwrap_or_default()));
    // Coins have a price unless they are given something that is none.
    let value = (item.price != coin_price).then(|| {
        item.price.map_or(false.into(), |price| written_price(Price { amount: of_stack(price.amount), ..price }))
    });
    let from_sheet = Object::default()
        .with("worn", equipped.is_none().then_some(item.worn))
        .with("place", equipped.is_none().then(|| json::<Place>(&item.place)))
        .with("equipment", item.ruled_equipment)
        .with("carried", matches!(item.carried, Carried::ContentsOnly | Carried::Melded).then(|| json(&item.carried)))
        .unless("weightFactor", item.weight_factor, Amount::ONE)
        .with("takesUnworn", space.and_then(|space| space.takes_unworn))
        .with("freePieces", space.map(|space| space.free).filter(|free| free.is_positive()))
        .with("stack", space.and_then(|space| space.stack.clone()).filter(|stack| Some(stack) != usual_stack))
        .switch("onlyALabel", item.container.is_some_and(|container| container.is_only_a_label))
        .switch("natural", item.natural)
        .switch("unidentified", item.secret)
        .switch(
            "unweighed",
            item.weight.is_none() && item.space.is_none() && item.unstated.is_none() && item.kind != Kind::Coins,
        );
    let written = Object::default()
        .with("id", item.id.as_ref().map(json::<Id>))
        .with("name", item.name.clone().filter(|_| item.coin.is_none()))
        .with("coin", item.coin.map(Denomination::key))
        .unless("kind", item.kind, if item.coin.is_some() { Kind::Coins } else { Kind::Gear })
        .with("quantity", (item.quantity != Amount::ONE).then_some(item.quantity))
        .with("weight", weight(of_pieces(item.weight)))
        .with("slots", space.filter(|space| !space.is_bulk).map(|space| space.takes))
        .with("bulk", bulk)
        .with("per", (per != Amount::ONE).then_some(per))
        .with("armorType", item.armor_type.as_ref().map(json))
        .with("encumbrance", weight(of_pieces(item.encumbrance)))
        .with("value", value)
        .with("equipped", equipped.flatten())
        .with("carried", (item.carried == Carried::No).then_some(false))
        .switch("magical", item.magical)
        .switch("keep", item.keep)
        .with("bearers", item.for_two.then_some(2))
        .with("sharedWith", item.shared_with.as_ref().map(json::<Id>))
        .with("contentsFactor", item.container.map(|own| own.contents_factor).filter(|factor| *factor != Amount::ONE))
        .with("holds", weight(item.container.and_then(|container| container.holds)))
        .with("ignores", weight(item.container.and_then(|container| container.ignores)))
        .with("fromSheet", from_sheet)
        .with("contents", item.container.map(|_| written_items(contents, member)));
    let Some(unstated) = unstated else { return written };
    let bare = written.without(&["weight", "encumbrance", "kind"]);
    let bare = if unstated.price { bare.without(&["value"]) } else { bare };
    bare.with("kind", (!unstated.kind).then(|| json(&item.kind)))
}
