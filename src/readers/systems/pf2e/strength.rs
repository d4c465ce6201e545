//! The Strength modifier, which an export of a character holds only as the choices that lead to it.

use super::rules::RuleElements;
use crate::input::Value;
use crate::model::Amount;
use crate::readers::foundry::Document;
use crate::readers::foundry::sheet::number;

const PATH: &str = "system.abilities.str.mod";
/// From this modifier, a boost adds only a half.
const HIGH: Amount = Amount::whole(4);

pub fn modifier(document: &Document, rules: &RuleElements) -> Amount {
    let stated = number(document.root.get(PATH));
    if let Some(prepared) = stated.filter(|_| document.reading.prepared) {
        return prepared;
    }
    let modifier = rules.apply(PATH, stated.unwrap_or_else(|| built(document)));
    if modifier.is_positive() { modifier.floor(0) } else { modifier.ceil(0) }
}

fn built(document: &Document) -> Amount {
    let first = |wanted| {
        document
            .items
            .iter()
            .find(|(_, of_type)| *of_type == wanted)
            .map_or(Value::Missing, |(item, _)| item.member("system"))
    };
    let ancestry = first("ancestry");
    let background = first("background");
    let class = first("class");
    let alternate = ancestry.member("alternateAncestryBoosts");
    let (boosts, flaws) = if alternate.is_absent() {
        (chosen(ancestry.member("boosts")), chosen(ancestry.member("flaws")))
    } else {
        (listed(alternate), 0)
    };
    let voluntary = ancestry.member("voluntary");
    let born = Amount::whole(boosts + u32::from(is_strength(voluntary.member("boost"))))
        - Amount::whole(flaws + listed(voluntary.member("flaws")));

    let level = number(document.system.get("details.level.value")).unwrap_or(Amount::ONE);
    let by_level = [1, 5, 10, 15, 20].into_iter().filter(|at| Amount::whole(*at) <= level);
    let by_level =
        by_level.map(|at| listed(document.system.get("build.attributes.boosts").member(&at.to_string())).min(1));
    let later =
        chosen(background.member("boosts")) + u32::from(is_chosen(class.member("keyAbility"))) + by_level.sum::<u32>();
    let boosted = (0..later.min(50))
        .fold(born, |modifier, _| modifier + if modifier < HIGH { Amount::ONE } else { Amount::HALF });

    let is_apex = |(item, _): &(Value, &str)| {
        is_strength(item.get("system.apex.attribute")) && item.get("system.equipped.invested").is_true()
    };
    let modifier = if document.items.iter().any(is_apex) { (boosted + Amount::ONE).max(HIGH) } else { boosted };
    modifier.clamp(-Amount::whole(5), Amount::whole(10))
}

fn is_strength(attribute: Value) -> bool {
    attribute.text() == Some("str")
}

/// How often a list has Strength in it.
fn listed(attributes: Value) -> u32 {
    attributes.values().unwrap_or_default().into_iter().filter(|own| is_strength(*own)).count() as u32
}

/// A choice among one attribute has made itself.
fn is_chosen(choice: Value) -> bool {
    match choice.member("value").values().unwrap_or_default().as_slice() {
        [only] => is_strength(*only),
        _ => is_strength(choice.member("selected")),
    }
}

fn chosen(choices: Value) -> u32 {
    choices.values().unwrap_or_default().into_iter().filter(|choice| is_chosen(*choice)).count() as u32
}
