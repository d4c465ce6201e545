//! The rule sets that come with the package, and the laying of one rule set over another.

use super::Ruleset;
use super::validate::validate;
use crate::error::{Error, Result};
use crate::input::{Field, Json, Keys, Value, decode_layers, same_word};
use std::{cell::RefCell, rc::Rc};

macro_rules! files {
    ($($id:literal),*) => { &[$(($id, include_str!(concat!("data/", $id, ".json")))),*] };
}

const FILES: &[(&str, &str)] = files![
    "fullplate",
    "wsg",
    "adnd2e",
    "osric",
    "dnd5e",
    "dnd5e-variant",
    "dnd5e-metric",
    "dnd5e-variant-metric",
    "d20",
    "ose",
    "ose-complete"
];

thread_local! {
    static LOADED: RefCell<Vec<Rc<Ruleset>>> = const { RefCell::new(Vec::new()) };
}

pub fn builtin_ids() -> Vec<&'static str> {
    FILES.iter().map(|(id, _)| *id).collect()
}

fn file(typed: &str) -> Result<(&'static str, &'static str)> {
    let found = FILES.iter().find(|(id, _)| same_word(typed.trim(), id)).copied();
    found.ok_or_else(|| Error::expected(&["one of ", &builtin_ids().join(", ")].concat()))
}

pub fn builtin(typed: &str) -> Result<Rc<Ruleset>> {
    let (id, text) = file(typed)?;
    if let Some(rules) = LOADED.with_borrow(|loaded| loaded.iter().find(|rules| rules.id() == id).cloned()) {
        return Ok(rules);
    }
    let rules = Rc::new(Ruleset { id: Some(id.into()), ..Json::read(text, load)? });
    LOADED.with_borrow_mut(|loaded| loaded.push(rules.clone()));
    Ok(rules)
}

/// Reads a rule set over all that it extends, and checks the whole.
pub fn load(own: Value) -> Result<Ruleset> {
    let rules = load_over(own, Vec::new())?;
    validate(&rules, own)?;
    Ok(rules)
}

fn load_over<'a>(lowest: Value<'a>, mut layers: Vec<Value<'a>>) -> Result<Ruleset> {
    layers.push(lowest);
    let extends = Field::named("extends", lowest.member("extends"));
    if !extends.is_absent() {
        let (_, text) = file(extends.text().unwrap_or_default()).map_err(|error| extends.fault(error))?;
        return Json::read(text, |base| load_over(base, layers));
    }
    // The two ways to give a coin's weight are one setting, so the nearest layer that has either decides.
    let has = |layer: &Value, key| !layer.member(key).is_absent() && !layer.member(key).is_false();
    let coins = layers.iter().find(|layer| has(layer, "coinsPerPound") || has(layer, "coinsPerKilogram"));
    let by_the_pound = coins.is_some_and(|layer| has(layer, "coinsPerPound"));
    if by_the_pound && coins.is_some_and(|layer| has(layer, "coinsPerKilogram")) {
        return Err(Error::new("give this or `coinsPerPound`, not both").within("coinsPerKilogram"));
    }
    let mut rules: Ruleset = decode_layers(layers.remove(0), layers, Keys::Closed)?;
    rules.coins_per_pound = rules.coins_per_pound.filter(|_| by_the_pound);
    Ok(rules)
}
