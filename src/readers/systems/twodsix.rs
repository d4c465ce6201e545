//! Twodsix, for the Cepheus Engine and Traveller.

use crate::error::Result;
use crate::input::{Field, Value};
use crate::model::{Amount, Capacity, Carried, Item, Kind, Movement, Unit};
use crate::readers::foundry::sheet::{number, quantity};
use crate::readers::foundry::{ActiveEffects, Document, Inside};
use crate::readers::system::{ReadBy, System};

pub const SYSTEMS: &[System] = &[System {
    id: "twodsix",
    name: "Twodsix (Cepheus Engine, Traveller)",
    ruleset: "cepheus",
    recognised_by: &["characteristics.strength.value", "characteristics.endurance"],
    read_by: ReadBy::Code(read),
}];

const PHYSICAL: [&str; 9] =
    ["equipment", "weapon", "armor", "augment", "tool", "junk", "consumable", "computer", "component"];
const SPEED: &str = "system.movement.walk";

fn read(document: &mut Document) -> Result<()> {
    document.refuse_types(&["space-object", "world"]).and(document.refuse_types(&PHYSICAL))?;
    let wanted = |key: &str| {
        let starts =
            ["system.characteristics.strength.", "system.characteristics.endurance.", "system.encumbrance.offset"];
        key == SPEED || starts.iter().any(|start| key.starts_with(start))
    };
    let effects = ActiveEffects::of(document, &wanted, is_in_use)?;
    let system = document.system;
    if matches!(document.actor_type(), "ship" | "vehicle") {
        document.actor.capacity = Some(Capacity::Unlimited);
    }
    let strength = system.at("characteristics.strength");
    let score = current(&strength, &effects, document)?;
    document.set_strength(&strength, score, Amount::ZERO)?;
    if let Some(endurance) = current(&system.at("characteristics.endurance"), &effects, document)? {
        document.actor.set_stat("end", endurance.max(Amount::ZERO));
    }
    let athletics = document.items.iter().filter_map(athletics_in).sum();
    document.actor.set_stat("athletics", athletics);
    document.read_stat("extraCapacity", &system.at("encumbrance.offset"), &effects)?;

    document.actor.units.bare = Unit::Kg;
    let scale = match system.get("movement.units").text() {
        Some("ft") => Movement::of_scale(Amount::whole(5), Amount::whole(20)),
        _ => Movement::of_scale(Amount::decimal(15, 1), Amount::whole(6)),
    };
    document.actor.movement = scale.at(effects.speed_at(SPEED, document));
    document.each_item_of(&PHYSICAL, read_item)
}

fn is_in_use(item: Value, _effect: Value) -> bool {
    item.get("system.equipped").text().is_none_or(|place| place == "equipped")
        || item.member("type").text() == Some("trait")
}

/// Wounds lower a characteristic.
fn current(characteristic: &Field, effects: &ActiveEffects, document: &mut Document) -> Result<Option<Amount>> {
    let damage = number(characteristic.member("damage")).unwrap_or_default();
    Ok(effects.score(&characteristic.at("value"), document)?.map(|full| full - damage))
}

fn athletics_in(&(item, of_type): &(Value, &str)) -> Option<Amount> {
    let name = (of_type == "skills").then(|| item.member("name").text())??;
    let counts = name.starts_with("Athletics") && (name.contains("Strength") || name.contains("Endurance"));
    number(item.get("system.value")).filter(|level| counts && level.is_positive())
}

fn read_item<'a>(document: &mut Document<'a>, source: &Field<'a, '_>, of_type: &str) -> Result<()> {
    let system = source.at("system");
    let weight = system.at("weight");
    let place = system.member("equipped").text().unwrap_or("backpack");
    let kind = match of_type {
        "weapon" => Kind::Weapon,
        "armor" => Kind::Armor,
        _ => Kind::Gear,
    };
    let worn = place == "equipped";
    let count = quantity(&system.at("quantity"))?;
    let bears_itself = worn && kind == Kind::Armor && count.is_positive() && system.member("isPowered").is_true();
    let item = Item {
        weight: weight.read()?,
        quantity: count,
        worn,
        weight_factor: if bears_itself { (count - Amount::ONE).max(Amount::ZERO) / count } else { Amount::ONE },
        carried: Carried::unless_denied(Some(worn || place == "backpack")),
        price: document.price(*system, "price"),
        ..Item::new(kind)
    };
    document.add(source, item, &weight, Inside::Id(None)).map(drop)
}
