//! Pathfinder 1e's own kind of effect: the `changes` of races, feats, buffs and worn gear.

use crate::error::{Result, WarningCode};
use crate::input::Value;
use crate::limits;
use crate::model::Amount;
use crate::readers::foundry::formula::evaluate;
use crate::readers::foundry::sheet::number;
use crate::readers::foundry::{Bonuses, Document, unread_effect};

const TARGETS: [&str; 6] = ["size", "str", "carryStr", "carryMult", "landSpeed", "allSpeeds"];
/// Of bonuses of any other type, only the largest counts.
const STACKING: [&str; 6] = ["", "untyped", "untypedPerm", "dodge", "racial", "circumstance"];

struct Change<'a> {
    target: &'a str,
    change: Value<'a>,
    item: usize,
}

pub struct Changes<'a>(Vec<Change<'a>>);

fn either<'a>(change: Value<'a>, first: &str, second: &str) -> &'a str {
    change.member(first).text().or_else(|| change.member(second).text()).unwrap_or_default()
}

impl<'a> Changes<'a> {
    pub fn gather(document: &mut Document<'a>) -> Result<Self> {
        let mut changes = Vec::new();
        for (item, (source, of_type)) in document.items.iter().enumerate() {
            let system = source.member("system");
            let switched_off = || match *of_type {
                "buff" => !system.member("active").is_true() || source.get("flags.encumbrance").is_object(),
                _ => {
                    system.member("disabled").is_true()
                        || system.member("equipped").is_false()
                        || number(system.member("quantity")).is_some_and(Amount::is_zero)
                }
            };
            for change in system.member("changes").values()? {
                let target = either(change, "subTarget", "target");
                if TARGETS.contains(&target) && !switched_off() {
                    limits::check_effects(changes.len() + 1).map_err(|error| error.within("items"))?;
                    changes.push(Change { target, change, item });
                    document.empowering.extend(source.member("_id").text());
                }
            }
        }
        Ok(Self(changes))
    }

    pub fn apply(&self, targets: &[&str], mut base: Amount, document: &mut Document) -> Amount {
        let prepared = if document.reading.prepared { document.system.value } else { Value::Missing };
        let mut bonuses = Bonuses::default();
        for &Change { target, change, item } in self.0.iter().filter(|change| targets.contains(&change.target)) {
            let formula = change.member("formula");
            let bonus_type = either(change, "type", "modifier");
            let amount = evaluate(formula, &|reference| number(prepared.get(reference)));
            match (change.member("operator").text().unwrap_or("add"), amount) {
                ("set" | "=", Some(amount)) => base = amount,
                ("add" | "+", Some(amount)) => {
                    let stacks = STACKING.contains(&bonus_type) || !amount.is_positive();
                    bonuses.add(amount, (!stacks).then_some(bonus_type));
                }
                _ => {
                    let source = document.items.get(item).map_or(Value::Missing, |(source, _)| *source);
                    if document.is_secret(source) {
                        continue;
                    }
                    let name = source.member("name").text();
                    let fault = unread_effect(target, formula).within(&format!("items[{item}].system.changes"));
                    document.warn(WarningCode::UnreadEffect, fault.in_item(name));
                }
            }
        }
        base + bonuses.sum()
    }
}
