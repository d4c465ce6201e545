//! The `adnd2e` system.

use crate::error::Result;
use crate::input::Field;
use crate::model::{Amount, Container, Item, Kind, Movement, Signed};
use crate::readers::foundry::sheet::{is_set, number, quantity, rate};
use crate::readers::foundry::{ActiveEffects, Document, Inside};
use crate::readers::system::{ReadBy, System};

pub const SYSTEMS: &[System] = &[System {
    id: "adnd2e",
    name: "AD&D 2nd Edition",
    ruleset: "adnd2e",
    recognised_by: &["abilities.str.score"],
    read_by: ReadBy::Code(read),
}];

const PHYSICAL: [&str; 4] = ["weapon", "armor", "equipment", "ammo"];

fn read(document: &mut Document) -> Result<()> {
    document.refuse_types(&PHYSICAL)?;
    let system = document.system;
    let effects = ActiveEffects::of(document, &|key| key.starts_with("system.abilities.str."), |_, _| true)?;
    let strength = system.at("abilities.str.score");
    // The stored score is from before the race's adjustment, which the system makes ahead of any effect.
    let racial =
        document.first_item("race", |race| Ok(racial_adjustment(race)))?.filter(|_| !document.reading.prepared);
    let score = strength.read()?.map(|Signed(score)| score + racial.unwrap_or_default());
    let score = score.map(|score| effects.number(&strength.path(), score, None, document));
    let percentile = effects.percentile(&system.at("abilities.str.exceptional"), 0, document)?;
    document.set_strength(&strength, score, percentile)?;
    document.actor.size = document.first_item("race", |race| race.at("system.size").read())?.unwrap_or_default();
    let speed = document.first_item("race", |race| Ok(rate(race.get("system.baseMovement"))))?;
    // A shape-changer moves as the form does: on land if it can.
    let form = system.get("shapechange.form.movement");
    let modes = ["land", "fly", "swim", "climb", "burrow"].map(|mode| rate(form.member(mode)));
    let speed = modes.into_iter().flatten().find(|rate| rate.is_positive()).or(speed);
    document.actor.movement = Movement::INCHES.at(speed.or(Movement::INCHES.human));
    document.add_currency(&system, None)?;
    document.each_item_of(&PHYSICAL, read_item)
}

/// A subrace's own adjustments replace its race's, and of the handbook's races only the halfling has one to Strength.
fn racial_adjustment(race: &Field) -> Option<Amount> {
    match race.get("system.subrace.abilityAdjustments") {
        own if own.is_object() => number(own.member("str")),
        _ => (race.get("system.raceId").text() == Some("halfling")).then(|| -Amount::ONE),
    }
}

fn read_item<'a>(document: &mut Document<'a>, source: &Field<'a, '_>, of_type: &str) -> Result<()> {
    let system = source.at("system");
    let kind = match of_type {
        "weapon" => Kind::Weapon,
        "armor" if is_set(&system.at("isShield"))? => Kind::Shield,
        "armor" => Kind::Armor,
        "ammo" => Kind::Ammunition,
        _ => Kind::Gear,
    };
    let weight = system.at("weight");
    let is_container = is_set(&system.at("container"))?;
    let item = Item {
        weight: weight.read()?,
        quantity: quantity(&system.at("quantity"))?,
        worn: is_set(&system.at("equipped"))?,

        container: is_container.then_some(Container::ORDINARY),
        magical: document.reading.needs_magic
            && number(system.member("magicBonus")).is_some_and(|bonus| !bonus.is_zero()),
        price: document.price_in(*system, "cost.value", "cost.currency"),
        ..Item::new(kind)
    };
    let entry = document.add(source, item, &weight, Inside::Id(system.member("location").text()))?;
    if let Some(factor) = system.at("contentsWeightMultiplier").read()?.filter(|_| is_container) {
        document.lighten_only_children(entry, factor);
    }
    Ok(())
}
