//! Walking speed in D&D 5e, which may come from the race, from effects and from a class's table.

use crate::error::Result;
use crate::input::{Value, same_word};
use crate::model::{Actor, Amount};
use crate::readers::document::{Document, rate};
use crate::readers::effects::Changes;
use crate::readers::formula::{self, References};

pub const KEYS: [&str; 3] =
    ["system.attributes.movement.walk", "system.attributes.movement.speeds.walk", "system.attributes.movement.bonus"];

pub fn read<'a>(
    document: &mut Document<'a>,
    actor: &mut Actor,
    changes: &Changes<'a>,
    references: References,
) -> Result<()> {
    let own = changes.unslowed(document).get("system.attributes.movement");
    let race = document.first_item("race", |race| Ok(Some(race.get("system.movement"))))?.unwrap_or(Value::Missing);
    // Version 6 moved the speeds.
    let walk = |movement: Value| {
        let speed =
            Some(movement.get("speeds.walk")).filter(|speed| !speed.is_absent()).unwrap_or(movement.member("walk"));
        formula::evaluate(speed, references).or(rate(speed))
    };
    let stated = walk(own);
    let Some(base) = stated.filter(|speed| speed.is_positive()).or_else(|| walk(race)).or(stated) else {
        return Ok(());
    };

    let [walk, moved, bonus] = KEYS;
    let mut speed = changes.speed(&[walk, moved], base, Some(references), document).max(Amount::ZERO);
    if speed.is_positive() {
        // A prepared speed includes the bonus already.
        let stated =
            if changes.speed_is_prepared() { None } else { formula::evaluate(own.member("bonus"), references) };
        speed += changes.speed(&[bonus], stated.unwrap_or_default(), Some(references), document);
        speed = speed.max(Amount::ZERO);
    }
    let units = document.system.get("attributes.movement.units").text().or_else(|| race.member("units").text());
    match units.unwrap_or("ft") {
        "ft" => actor.move_in_feet(Some(speed)),
        "m" => actor.move_at(Some(speed), Amount::decimal(15, 1), Some(Amount::whole(9))),
        _ => actor.movement = Some(speed),
    }
    Ok(())
}

/// A live actor has worked out every `@reference`. An export still has its classes' tables, for `@scale`.
pub fn references<'a>(document: &Document<'a>) -> impl Fn(&str) -> Option<Amount> + use<'a> {
    let prepared = if document.prepared { document.system.value } else { Value::Missing };
    let classes: Vec<Value> =
        document.items.iter().filter(|(_, of_type)| *of_type == "class").map(|(class, _)| *class).take(20).collect();
    move |reference| {
        let found = prepared.get(reference);
        formula::number(found).or_else(|| formula::number(found.member("value"))).or_else(|| {
            let (class, table) = reference.strip_prefix("scale.")?.split_once('.')?;
            let class =
                classes.iter().find(|own| is_called(own.get("system.identifier"), own.member("name"), class))?;
            scale_value(class.member("system"), table.strip_suffix(".value").unwrap_or(table))
        })
    }
}

fn is_called(identifier: Value, title: Value, wanted: &str) -> bool {
    identifier.text().or(title.text()).is_some_and(|own| same_word(own, wanted))
}

fn scale_value(class: Value, table: &str) -> Option<Amount> {
    let advancements = class.member("advancement").values().ok()?;
    let named = |own: &&Value| is_called(own.get("configuration.identifier"), own.member("title"), table);
    let scale = advancements.iter().find(named)?.get("configuration.scale");
    let level = formula::number(class.member("levels"))?.to_f64().min(30.0) as u32;
    let reached = (1..=level).rev().find_map(|level| formula::number(scale.member(&level.to_string()).member("value")));
    Some(reached.unwrap_or_default())
}
