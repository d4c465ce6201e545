//! What makes a rule set sound, beyond its having the right keys.

use super::table::check_coverage;
use super::{Exemption, Ruleset, Scores, Stats, Treatment};
use crate::catalogue;
use crate::error::Result;
use crate::input::Scalar;
use crate::messages::Problem;
use crate::model::{Amount, Count, Level, Strength, Units};
use serde_json::Value;

const MOST_EXEMPTIONS: usize = 16;
const LONGEST_EXEMPTION_NAME: usize = 60;

fn ensure(sound: bool, path: &str, problem: Problem) -> Result<()> {
    if sound { Ok(()) } else { Err(problem.at(path)) }
}

/// `own` is the rule set as it was written, without what it inherits.
pub fn validate(rules: &Ruleset, own: &Value) -> Result<()> {
    ensure(rules.decimals() <= 3, "decimals", Problem::TooManyDecimals)?;
    for (name, scores) in [
        ("table", rules.table.scores()),
        ("smallTable", rules.small_table.scores()),
        ("allowance", rules.allowance.scores()),
    ] {
        check_row_names(own.get(name))
            .and_then(|()| check_coverage(scores, rules.beyond_table))
            .map_err(|error| error.within(name))?;
    }
    check_columns(rules)?;
    if rules.catalogue.as_ref().is_some_and(|id| catalogue::ids().all(|known| known != id)) {
        return Err(Problem::one_of(catalogue::ids()).at("catalogue"));
    }
    ensure(
        rules.highest_score.is_none_or(|Count(score)| score <= Strength::HIGHEST),
        "highestScore",
        Problem::ExpectedStrength,
    )?;
    let weighs = rules
        .counting
        .weight_per_slot
        .is_none_or(|own| own.amount.settled().is_positive() && !Units::default().is_counted(own));
    ensure(weighs, "counting.weightPerSlot", Problem::ExpectedWeight)?;
    check_levels(rules)?;
    if let Some(size) = &rules.size {
        size.validate().map_err(|error| error.within("size"))?;
    }
    ensure(rules.exemptions.0.len() <= MOST_EXEMPTIONS, "exemptions", Problem::TooMany { most: MOST_EXEMPTIONS })?;
    for (name, exemption) in rules.exemptions.iter() {
        check_exemption(name, exemption).map_err(|error| error.within("exemptions"))?;
    }
    Ok(())
}

fn check_exemption(name: &str, exemption: &Exemption) -> Result<()> {
    ensure(name.len() <= LONGEST_EXEMPTION_NAME, "", Problem::ExemptionNameTooLong { most: LONGEST_EXEMPTION_NAME })?;
    ensure(exemption.stated_treatments().count() <= 1, name, Problem::ExemptionHasTwoTreatments)?;
    let takes_no_share =
        matches!(exemption.treatment(), Treatment::Together(_) | Treatment::OnlyTowardOverloaded | Treatment::Minus(_));
    ensure(!takes_no_share || exemption.times.is_none(), &format!("{name}.times"), Problem::TimesHasNoPlace)
}

/// A row may share a score with an inherited one, but not with another of the same file.
fn check_row_names(table: Option<&Value>) -> Result<()> {
    let mut earlier: Vec<(&String, Scores)> = Vec::new();
    for (name, _) in table.and_then(Value::as_object).into_iter().flatten().filter(|(_, row)| **row != false) {
        let scores = Scores::parse(Scalar::Text(name)).map_err(|problem| problem.at(name))?;
        if let Some(&(other, _)) = earlier.iter().find(|(_, theirs)| theirs.overlaps(scores)) {
            return Err(Problem::RowsOverlap { other: other.clone() }.at(name));
        }
        earlier.push((name, scores));
    }
    Ok(())
}

fn check_columns(rules: &Ruleset) -> Result<()> {
    let columns = rules.columns.as_deref().unwrap_or_default();
    let sound = columns.is_sorted_by(|a, b| a < b) && columns.iter().all(|level| rules.levels.get(*level).is_some());
    ensure(sound, "columns", Problem::ColumnsOutOfOrder)?;
    ensure(columns.is_empty() || !rules.table.is_empty(), "table", Problem::ColumnsNeedTable)?;
    ensure(!columns.is_empty() || rules.table.is_empty(), "columns", Problem::TableNeedsColumns)?;
    for (key, table) in [("table", &rules.table), ("smallTable", &rules.small_table)] {
        if let Some((name, _)) = table.rows.iter().find(|(_, row)| row.len() != columns.len()) {
            return Err(Problem::RowLength { count: columns.len() }.at(name).within(key));
        }
    }
    Ok(())
}

fn check_levels(rules: &Ruleset) -> Result<()> {
    ensure(Level::ALL.into_iter().any(|level| rules.begins(level)), "levels", Problem::NoLevelBegins)?;
    ensure(!rules.begins(Level::None), "levels.none", Problem::NoneHasBeginning)?;
    for (level, _) in rules.each_level().filter(|(level, _)| !matches!(level, Level::None | Level::Overloaded)) {
        // Armour may lead to a level that no load does.
        ensure(
            rules.begins(level) || rules.armor.is_some(),
            &format!("levels.{}", level.id()),
            Problem::LevelHasNoBeginning,
        )?;
    }
    let every_score = Scores { first: Strength::plain(1), last: Strength::plain(Strength::HIGHEST) };
    if rules.table.is_empty() {
        check_order(rules, &[], every_score).map_err(|error| error.within("levels"))?;
    }
    for (key, table) in [("table", &rules.table), ("smallTable", &rules.small_table)] {
        for ((name, row), scores) in table.rows.iter().zip(table.scores()) {
            check_order(rules, row, scores.unwrap_or(every_score)).map_err(|error| error.within(name).within(key))?;
        }
    }
    Ok(())
}

/// Limits grow in a straight line with the score, so the two ends of a row stand for all of it.
fn check_order(rules: &Ruleset, row: &[Amount], scores: Scores) -> Result<()> {
    for score in [scores.first.score, scores.last.score] {
        let (mut lighter, mut before) = (Level::None, Amount::ZERO);
        let stats = Stats {
            rules: &rules.stats,
            given: &|name| rules.stats.find(name).is_none().then_some(Amount::whole(score)),
        };
        for level in Level::ALL.into_iter().filter(|level| rules.begins(*level)) {
            let at = rules.beginning(level, row, Amount::ONE, stats).unwrap_or_default().max(Amount::ZERO);
            if at < before {
                return Err(Problem::LevelsOutOfOrder { level, at, lighter, before }.into());
            }
            (lighter, before) = (level, at);
        }
    }
    Ok(())
}
