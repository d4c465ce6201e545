//! Land Speed without the load. A live actor's own has the Encumbered condition in it, so this is worked out for all.

use super::bulk::is_equipped;
use super::rules::RuleElements;
use crate::error::Result;
use crate::model::Amount;
use crate::readers::foundry::sheet::number;
use crate::readers::foundry::{Bonuses, Document};

const SELECTORS: [&str; 3] = ["land-speed", "all-speeds", "speed"];
const STEP: Amount = Amount::whole(5);

pub fn on_land(document: &Document, rules: &RuleElements, strength: Amount) -> Result<Option<Amount>> {
    let ancestral = document.first_item("ancestry", |ancestry| Ok(number(ancestry.get("system.speed"))))?;
    let stored = || {
        number(document.root.get("_source.system.attributes.speed.value"))
            .or(number(document.system.get("attributes.speed.value")))
    };
    let Some(base) = ancestral.or_else(stored) else { return Ok(None) };

    let mut bonuses = Bonuses::default();
    for rule in rules.unconditional("FlatModifier") {
        let selector = rule.member("selector");
        let is_for_speed = SELECTORS.iter().any(|own| selector.text() == Some(own) || selector.contains(own));
        let Some(value) = is_for_speed.then(|| number(rule.member("value"))).flatten() else { continue };
        bonuses.add(value, rule.member("type").text().filter(|own| *own != "untyped"));
    }
    let speed = base + bonuses.sum() + armor_penalty(document, strength);
    Ok(Some(speed.max(base.min(STEP))))
}

/// Whoever is strong enough for their armour loses 5 feet less. A monster's Speed has it in already.
fn armor_penalty(document: &Document, strength: Amount) -> Amount {
    let worn = document.items.iter().find(|(item, of_type)| *of_type == "armor" && is_equipped(*item));
    let Some((armor, _)) = worn.filter(|_| document.actor_type() == "character") else { return Amount::ZERO };
    let is_strong = number(armor.get("system.strength")).is_some_and(|needed| strength >= needed);
    (number(armor.get("system.speedPenalty")).unwrap_or_default() + if is_strong { STEP } else { Amount::ZERO })
        .min(Amount::ZERO)
}
