//! Weights and slots are never converted into each other in silence.

use super::stacks::{Stack, has_other_measure};
use crate::error::{Result, Warning, WarningCode};
use crate::messages::Problem;
use crate::model::{Actor, Carried, Item, Kind, Stored, Units};
use crate::rules::Ruleset;

fn is_measured(item: &Item, units: Units, rules: &Ruleset) -> bool {
    if rules.unit.is_counted() {
        return Stack::of(item, units, rules).is_some();
    }
    let weight = item.weight.or(item.encumbrance.filter(|_| rules.counts_bulk));
    weight.map_or(item.kind == Kind::Coins, |weight| !units.is_counted(weight) || weight.amount.is_zero())
}

/// Whether an item has only the measure that these rules don't count.
pub fn is_in_other_measure(item: &Item, units: Units, rules: &Ruleset) -> bool {
    !is_measured(item, units, rules) && has_other_measure(item, rules)
}

/// Refuses an actor whose things are all in the other measure, and a further load that is.
pub fn check_measure(actor: &Actor, rules: &Ruleset) -> Result<()> {
    let carried = || actor.items.iter().filter(|item| item.carried == Carried::Yes);
    let mut strange = carried().filter(|item| is_in_other_measure(item, actor.units, rules)).peekable();
    let unit = rules.unit.id();
    if strange.peek().is_none() {
        return Ok(());
    } else if let Some(field) =
        strange.find_map(|item| if let Stored::Field(field) = item.stored { Some(field) } else { None })
    {
        return Err(Problem::ExpectedMeasure { unit }.at(field));
    }
    // Coins count under any rules, and so does what weighs nothing.
    let is_ours = |item: &Item| {
        let weighs_nothing =
            rules.unit.is_counted() && item.space.is_none() && item.weight.is_some_and(|own| own.amount.is_zero());
        item.stored == Stored::Item
            && item.kind != Kind::Coins
            && !weighs_nothing
            && is_measured(item, actor.units, rules)
    };
    if carried().any(is_ours) { Ok(()) } else { Err(Problem::NoItemInMeasure { unit }.at("items")) }
}

/// For an item that these rules can't measure.
pub fn warning_for(item: &Item, rules: &Ruleset) -> Option<Warning> {
    warning(item, rules, Problem::OtherMeasure { unit: rules.unit.id() }, "items")
}

pub fn loot_warnings(loot: &[Item], rules: &Ruleset) -> Vec<Warning> {
    let units = rules.units_for(Units::default());
    let unmeasured = loot.iter().filter(|item| !is_measured(item, units, rules) && item.encumbrance.is_none());
    unmeasured
        .filter_map(|item| warning(item, rules, Problem::ExpectedMeasure { unit: rules.unit.id() }, "loot"))
        .collect()
}

fn warning(item: &Item, rules: &Ruleset, if_in_other_measure: Problem, path: &str) -> Option<Warning> {
    if !has_other_measure(item, rules) {
        return item.missing_weight_warning();
    }
    Some(if_in_other_measure.at(path).in_item(item.name.as_deref()).into_warning(WarningCode::OtherMeasure))
}
