//! Tables with a row for each Strength.

use crate::error::Result;
use crate::input::{Entries, Scalar, scalar};
use crate::messages::Problem;
use crate::model::{Amount, Count, Positive, Strength};
use serde::{Deserialize, Deserializer};

/// The scores that one row is for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scores {
    pub first: Strength,
    pub last: Strength,
}

impl Scores {
    pub(crate) fn parse(scalar: Scalar) -> std::result::Result<Self, Problem> {
        let range = |first: &str, last: &str| {
            let first = Strength::parse(Scalar::Text(first.trim())).ok()?;
            let last = match first.percentile {
                0 => Strength::parse(Scalar::Text(last.trim())).ok().filter(|last| last.percentile == 0)?,
                _ => Strength { percentile: Strength::parse_percentile(last.trim())?, ..first },
            };
            (first <= last).then_some(Self { first, last })
        };
        let ends = if let Scalar::Text(text) = scalar { text.split_once(['-', '–']) } else { None };
        match ends {
            Some((first, last)) => range(first, last),
            None => Strength::parse(scalar).ok().map(|only| Self { first: only, last: only }),
        }
        .ok_or(Problem::ExpectedScores)
    }

    pub fn contains(self, strength: Strength) -> bool {
        self.overlaps(Self { first: strength, last: strength })
    }

    /// Exceptional scores have rows of their own: `17-19` doesn't hold 18/50.
    pub fn overlaps(self, other: Self) -> bool {
        (self.first.percentile == 0) == (other.first.percentile == 0)
            && self.first <= other.last
            && other.first <= self.last
    }
}
scalar!(Scores, { "type": ["string", "integer"] });

/// A score past the last row uses the row `every` points lower, multiplied by `times`.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Growth {
    pub every: Count,
    pub times: Positive,
}

/// Of two rows with the same score the later wins, and house rules' rows come last.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(transparent))]
pub struct Table<T> {
    pub rows: Entries<T>,
    #[cfg_attr(feature = "schema", schemars(skip))]
    scores: Vec<Option<Scores>>,
}

/// The row for one Strength.
pub struct Lookup<'t, T> {
    pub row: &'t T,
    pub times: Amount,
    /// The score is past the last row, and the rules don't say how to go on.
    pub off_table: bool,
}

impl<T> Default for Table<T> {
    fn default() -> Self {
        Self { rows: Entries::default(), scores: Vec::new() }
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Table<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> std::result::Result<Self, D::Error> {
        let rows = Entries::deserialize(deserializer)?;
        Ok(Self { scores: rows.0.iter().map(|(name, _)| Scores::parse(Scalar::Text(name)).ok()).collect(), rows })
    }
}

impl<T> Table<T> {
    pub fn is_empty(&self) -> bool {
        self.scores.is_empty()
    }

    pub fn scores(&self) -> &[Option<Scores>] {
        &self.scores
    }

    pub fn find(&self, strength: Strength, growth: Option<Growth>) -> Option<Lookup<'_, T>> {
        let (index, times, off_table) = locate(&self.scores, strength, growth)?;
        self.rows.0.get(index).map(|(_, row)| Lookup { row, times, off_table })
    }
}

fn position(rows: &[Option<Scores>], strength: Strength) -> Option<usize> {
    rows.iter().rposition(|scores| scores.is_some_and(|scores| scores.contains(strength)))
}

fn locate(rows: &[Option<Scores>], strength: Strength, growth: Option<Growth>) -> Option<(usize, Amount, bool)> {
    if let Some(index) = position(rows, strength).or_else(|| position(rows, Strength::plain(strength.score))) {
        return Some((index, Amount::ONE, false));
    }
    let last = rows.iter().flatten().map(|scores| scores.last).max()?;
    let Some(Growth { every: Count(every), times: Positive(times) }) = growth else {
        return Some((position(rows, last)?, Amount::ONE, true));
    };
    let steps = strength.score.checked_sub(last.score)?.div_ceil(every.max(1));
    let lower = Strength::plain(strength.score.checked_sub(steps * every)?);
    Some((position(rows, lower)?, times.to_the(steps), false))
}

/// Every score from 1 to the last row's needs a row, and so does every exceptional one if any has.
pub fn check_coverage(rows: &[Option<Scores>], growth: Option<Growth>) -> Result<()> {
    let Some(last) = rows.iter().flatten().map(|scores| scores.last.score).max() else { return Ok(()) };
    let exceptional = rows.iter().flatten().any(|scores| scores.first.percentile > 0);
    let percentiles = (1..=100).filter(|_| exceptional).map(|p| Strength::on_sheet(Strength::EXCEPTIONAL, p));
    let mut all = (1..=last.max(1)).map(Strength::plain).chain(percentiles);
    if let Some(gap) = all.find(|strength| position(rows, *strength).is_none()) {
        return Err(Problem::RowMissing { strength: gap }.into());
    }
    match growth {
        Some(growth) if !(1..=last).contains(&growth.every.0) => Err(Problem::GrowthOutOfRange.into()),
        _ => Ok(()),
    }
}
