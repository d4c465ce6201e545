//! Old-School Essentials, whose weights are in coins.

use crate::error::Result;
use crate::input::{Field, Value, is_among};
use crate::model::{
    Adjustment, Amount, ArmorType, Container, Denomination, Item, Kind, Level, Movement, Price, Signed, Space, Unit,
};
use crate::readers::foundry::sheet::{is_set, quantity};
use crate::readers::foundry::{ActiveEffects, Document, Inside};
use crate::readers::system::{ReadBy, System};

pub const SYSTEMS: &[System] = &[System {
    id: "ose",
    name: "Old-School Essentials",
    ruleset: "ose",
    recognised_by: &["scores.str", "exploration", "encumbrance.max"],
    read_by: ReadBy::Code(read),
}];

const PHYSICAL: [&str; 4] = ["item", "weapon", "armor", "container"];
const SPEED: &str = "system.movement.base";
/// A world that has once counted slots leaves a number of them where the maximum in coins should be.
const MOST_SLOTS: Amount = Amount::whole(50);
const COINS_IN_A_SLOT: Amount = Amount::whole(100);
const USUAL_MAXIMUM: Amount = Amount::whole(1600);

fn read(document: &mut Document) -> Result<()> {
    document.refuse_types(&PHYSICAL)?;
    let system = document.system;
    let effects = ActiveEffects::of(document, &|key| key == SPEED || key == "system.scores.str.value", |_, _| true)?;
    let strength = system.at("scores.str.value");
    // A new sheet's scores are all 0, which means unrolled and not helpless.
    let rolled = strength.read()?.is_some_and(|Signed(score)| !score.is_zero());
    let score = effects.score(&strength, document)?.filter(|_| rolled);
    document.set_strength(&strength, score, Amount::ZERO)?;
    document.actor.units.bare = Unit::Cn;
    document.actor.movement = Movement::FEET_A_TURN.at(effects.speed_at(SPEED, document));
    // The stored one, since the system's slot-based option prepares a number of slots here.
    let maximum = Field::named("system.encumbrance.max", effects.stored(document).get("system.encumbrance.max"));
    if let Some(max) = maximum.read::<Amount>()?.filter(|max| *max > MOST_SLOTS) {
        let scaled = Adjustment { times: max / USUAL_MAXIMUM, ..Adjustment::default() };
        if document.is_under_rules_of("ose") {
            document.actor.limit_changes.overall = scaled;
        } else if document.is_under_rules_of("ose.basic") {
            document.actor.limit_changes.levels.push((Level::Overloaded, scaled));
        }
    }
    document.each_item_of(&PHYSICAL, read_item)
}

fn read_item<'a>(document: &mut Document<'a>, source: &Field<'a, '_>, of_type: &str) -> Result<()> {
    let system = source.at("system");
    let treasure = of_type == "item" && is_set(&system.at("treasure"))?;
    // Coins are treasure named like `GP` or `Silver coins`.
    let coin = if treasure { source.member("name").text().and_then(Denomination::named) } else { None };
    let kind = match (of_type, system.member("type").text()) {
        ("weapon", _) => Kind::Weapon,
        ("armor", Some("shield")) => Kind::Shield,

        ("armor", _) => Kind::Armor,
        _ if coin.is_some() => Kind::Coins,
        _ if treasure => Kind::Treasure,
        _ => Kind::Gear,
    };
    let weight = system.at("weight");
    let mut item = Item {
        weight: weight.read()?,
        space: if document.reading.counts_slots { slots(&system, of_type, kind)? } else { None },
        armor_type: (kind == Kind::Armor).then(|| armor_type(*system)).flatten(),
        // The system counts anything else once, whatever its quantity says.
        quantity: if of_type == "item" { quantity(&system.at("quantity.value"))? } else { Amount::ONE },
        worn: is_set(&system.at("equipped"))?,
        container: (of_type == "container").then_some(Container::ORDINARY),
        price: document.price(*system, "cost").or(coin.map(Price::of_one)),
        ..Item::new(kind)
    };
    // Under the basic method, the sheet's "unarmored" slows nobody.
    if document.is_under_rules_of("ose.basic") && kind == Kind::Armor && item.armor_type.is_none() {
        item.kind = Kind::Clothing;
    }
    document.add(source, item, &weight, Inside::Id(system.member("containerId").text())).map(drop)
}

fn armor_type(system: Value) -> Option<ArmorType> {
    match system.member("type").text() {
        Some("light") => Some(ArmorType::Light),
        Some("heavy") => Some(ArmorType::Heavy),
        _ => None,
    }
}

/// What an item takes under the item-based method. Coins take what the rule set says.
fn slots(system: &Field, of_type: &str, kind: Kind) -> Result<Option<Box<Space>>> {
    let tags = system.member("tags").values()?;
    let is_tagged =
        |words: &[&str]| tags.iter().filter_map(|tag| tag.member("value").text()).any(|tag| is_among(tag, words));
    let is_large = || armor_type(**system) == Some(ArmorType::Heavy) || is_tagged(&["two-handed"]);
    let usual = if matches!(of_type, "item" | "container") { 0 } else { 1 + u32::from(is_large()) };
    let size = system.at("itemslots").read()?.unwrap_or(Amount::whole(usual));
    Ok(match (of_type, kind) {
        (_, Kind::Coins) => None,
        (_, Kind::Treasure) if is_tagged(&["coin", "coins", "gem", "gems"]) => {
            Space::slots(Amount::ONE).in_stacks(COINS_IN_A_SLOT, Some(Space::COINS)).into()
        }
        ("container", _) => {
            let packed = size * system.at("quantity.value").read()?.unwrap_or_default();
            Space { takes_unworn: Some(packed), ..Space::slots(Amount::ZERO) }.into()
        }
        _ => Space::slots(size).into(),
    })
}
