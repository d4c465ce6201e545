//! Parts of sound house rules that have no effect, or one that their writer is unlikely to have meant.

use super::{Exemption, LevelRule, Ruleset};
use crate::error::Fault;
use crate::messages::Problem;
use crate::model::{Amount, Level, Signed};
use serde_json::Value;

struct Review<'r> {
    own: &'r Value,
    inherited: &'r Value,
    remarks: Vec<Fault>,
}

pub fn review(rules: &Ruleset, own: &Value, inherited: &Value) -> Vec<Fault> {
    let mut review = Review { own, inherited, remarks: Vec::new() };
    review.removals(own, &mut Vec::new());
    review.note(!rules.unit.is_counted(), &["counting"], Problem::NeedsCountedUnit);
    for key in ["beyondTable", "extrapolated"] {
        review.note(!rules.has_table(), &[key], Problem::NeedsTable);
    }
    for key in ["coinsPerPound", "coinsPerKilogram"] {
        review.note(rules.weightless_coins, &[key], Problem::CoinsAreWeightless);
        review.note(rules.unit.is_counted(), &[key], Problem::CoinsAreCounted);
    }
    for (level, rule) in rules.each_level() {
        review.level(rules, level, rule);
    }
    for (name, exemption) in rules.exemptions.iter() {
        review.exemption(name, exemption);
    }
    review.remarks
}

fn at<'v>(json: &'v Value, path: &[&str]) -> Option<&'v Value> {
    path.iter().try_fold(json, |json, key| json.get(key)).filter(|value| !value.is_null())
}

impl Review<'_> {
    /// Remarks only on what the house rules themselves say.
    fn note(&mut self, applies: bool, path: &[&str], problem: Problem) {
        if applies && at(self.own, path).is_some_and(|value| *value != false) {
            self.add(path, problem);
        }
    }

    fn add(&mut self, path: &[&str], problem: Problem) {
        self.remarks.push(*problem.at(&path.join(".")).fault);
    }

    fn removals<'v>(&mut self, part: &'v Value, path: &mut Vec<&'v str>) {
        for (key, value) in part.as_object().into_iter().flatten() {
            path.push(key);
            if *value == false && key != "canAct" && at(self.inherited, path).is_none() {
                self.add(path, Problem::NothingToTakeAway);
            }
            self.removals(value, path);
            path.pop();
        }
    }

    fn level(&mut self, rules: &Ruleset, level: Level, rule: &LevelRule) {
        let id = level.id();
        let in_table = rules.columns.iter().flatten().any(|column| *column == level);
        let inherits =
            |key| at(self.inherited, &["levels", id, key]).is_some() && at(self.own, &["levels", id, key]).is_none();
        let from_table = in_table && at(self.own, &["table"]).is_none();
        let adds_limit = from_table || inherits("perStrength");
        let adds_factor = from_table || inherits("limit");
        self.note(adds_limit, &["levels", id, "limit"], Problem::AddsToInherited);
        self.note(adds_factor, &["levels", id, "perStrength"], Problem::AddsToInherited);

        let movement = rule.movement.unwrap_or_default();
        let times = ["levels", id, "movement", "times"];
        self.note(movement.times > Some(Amount::ONE), &times, Problem::NotAPercentage);
        let stacks = movement.minus.is_some() && at(self.own, &["levels", id, "movement", "minus"]).is_none();
        self.note(stacks, &times, Problem::MinusStillApplies);

        let Some(effects) = &rule.effects else { return };
        let modifiers = [
            ("attack", effects.attack),
            ("damage", effects.damage),
            ("armorClass", effects.armor_class),
            ("reflex", effects.reflex),
            ("physicalSkills", effects.physical_skills),
            ("movementSkills", effects.movement_skills),
        ];
        for (key, modifier) in modifiers {
            let is_bonus = level != Level::None && modifier.is_some_and(|Signed(modifier)| modifier.is_positive());
            self.note(is_bonus, &["levels", id, "effects", key], Problem::IsABonus);
        }
    }

    fn exemption(&mut self, name: &str, exemption: &Exemption) {
        self.note(exemption.times >= Some(Amount::whole(10)), &["exemptions", name, "times"], Problem::NotAPercentage);
        let nothing = exemption.worn && exemption.unworn;
        self.note(nothing, &["exemptions", name], Problem::WornAndUnworn);
        let picks = exemption.kind.is_some()
            || exemption.worn
            || exemption.unworn
            || exemption.magical
            || exemption.in_container
            || exemption.except.is_some();
        let limited =
            exemption.times.is_some() || exemption.pieces.is_some() || exemption.except_heavier_than.is_some();
        let everything = !picks && !limited && exemption.alone_beside.is_none();
        self.note(everything, &["exemptions", name], Problem::ExemptsEverything);
    }
}
