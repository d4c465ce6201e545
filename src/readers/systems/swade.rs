//! Savage Worlds Adventure Edition.

use crate::error::Result;
use crate::input::{Field, Value};
use crate::model::{Amount, Capacity, Carried, Item, Kind, Movement, Unit};
use crate::readers::foundry::sheet::{number, quantity};
use crate::readers::foundry::{ActiveEffects, Document, Inside};
use crate::readers::system::{ReadBy, System};

pub const SYSTEMS: &[System] = &[System {
    id: "swade",
    name: "Savage Worlds",
    ruleset: "swade",
    recognised_by: &["attributes.strength.die.sides"],
    read_by: ReadBy::Code(read),
}];

const PHYSICAL: [&str; 5] = ["weapon", "armor", "shield", "gear", "consumable"];
/// Pace up to version 4, and then every kind of Pace at once.
const OLD_PACE: &str = "system.stats.speed.value";
const EVERY_PACE: &str = "system.pace";
const STORED: Amount = Amount::ZERO;
const CARRIED: Amount = Amount::ONE;

fn read(document: &mut Document) -> Result<()> {
    document.refuse_types(&["group"]).and(document.refuse_types(&PHYSICAL))?;
    let wanted =
        |key: &str| key.starts_with("system.attributes.strength.") || key.starts_with(EVERY_PACE) || key == OLD_PACE;
    let effects = ActiveEffects::of(document, &wanted, is_in_use)?;
    let system = document.system;
    let strength = system.at("attributes.strength");
    let [sides, modifier, steps] =
        ["die.sides", "die.modifier", "encumbranceSteps"].map(|part| effects.score(&strength.at(part), document));
    document.set_strength(&strength.at("die.sides"), sides?, Amount::ZERO)?;
    // A step is two sides of the die. The system ignores what would lower the limit.
    let steps: Amount = [modifier?, steps?].into_iter().flatten().filter(|steps| steps.is_positive()).sum();
    document.actor.limit_changes.strength_bonus = (steps + steps).to_f64().min(1e3) as i64;
    if document.actor_type() == "vehicle" {
        document.actor.capacity = Some(Capacity::Unlimited);
    }
    document.actor.units.kilograms_per_pound = Amount::HALF;
    document.actor.units.bare = if document.reading.settings.metric { Unit::Kg } else { Unit::Lb };

    let pace = match system.get("pace.base").text() {
        Some(mode) => {
            let key = format!("{EVERY_PACE}.{mode}");
            number(effects.stored(document).get(&key))
                .map(|base| effects.on_stored(&[&key, EVERY_PACE], base, None, document))
        }
        None => effects.speed_at(OLD_PACE, document),
    };
    document.actor.movement =
        Movement::of_scale(Amount::ONE, Amount::whole(6)).at(pace.map(|pace| pace.max(Amount::ZERO)));
    document.each_item_of(&PHYSICAL, read_item)
}

fn is_in_use(item: Value, _effect: Value) -> bool {
    number(item.get("system.equipStatus")).is_none_or(|status| status > CARRIED)
}

fn read_item<'a>(document: &mut Document<'a>, source: &Field<'a, '_>, of_type: &str) -> Result<()> {
    let system = source.at("system");
    let kind = match of_type {
        "weapon" => Kind::Weapon,
        "armor" => Kind::Armor,
        "shield" => Kind::Shield,
        _ if system.member("isAmmo").is_true() => Kind::Ammunition,
        _ => Kind::Gear,
    };
    let weight = system.at("weight");
    let status = system.at("equipStatus").read()?.unwrap_or(CARRIED);
    let item = Item {
        weight: weight.read()?,
        quantity: quantity(&system.at("quantity"))?,
        worn: status > CARRIED,
        carried: Carried::unless_denied(Some(status != STORED)),
        price: document.price(*system, "price"),
        ..Item::new(kind)
    };
    document.add(source, item, &weight, Inside::Id(None)).map(drop)
}
