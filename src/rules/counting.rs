//! What a rule set that counts slots or Bulk has to say beyond its limits.

use crate::model::{Amount, Positive, Rounding, Size, Weight};
use serde::Deserialize;

/// For rules whose `unit` is `slots`, `bulk` or `enc`. A slot here is one of those.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, rename_all = "camelCase", deny_unknown_fields)]
pub struct Counting {
    /// What a stack that isn't full counts as; `up`, a full one, by default.
    pub part_stacks: Rounding,
    /// The same for coins.
    pub part_coins: Rounding,
    /// 100 by default.
    pub coins_per_slot: Positive,
    /// How many coins take nothing.
    pub free_coins: Amount,
    /// Pieces in different containers don't make up a stack together.
    pub stacks_by_container: bool,
    /// A container with more in it than it holds lightens nothing.
    pub overfull_counts_in_full: bool,
    /// With this, an item that has only a weight takes a slot for each so much.
    pub weight_per_slot: Option<Weight>,
    /// What a carried body of medium size takes; 9 by default. Each step of size doubles it.
    pub body: Amount,
    /// A mule's normal load; 20 by default. Capacities that are given as weights go in proportion.
    pub mule: Amount,
    /// What advice takes a slot to weigh in pounds; 10 by default.
    pub pounds: Positive,
}

impl Default for Counting {
    fn default() -> Self {
        Self {
            part_stacks: Rounding::Up,
            part_coins: Rounding::Up,
            coins_per_slot: Positive(Amount::whole(100)),
            free_coins: Amount::ZERO,
            stacks_by_container: false,
            overfull_counts_in_full: false,
            weight_per_slot: None,
            body: Amount::whole(9),
            mule: Amount::whole(20),
            pounds: Positive(Amount::whole(10)),
        }
    }
}

const MULE_POUNDS: Amount = Amount::whole(500);

impl Counting {
    pub fn body_of(&self, size: Size) -> Amount {
        let each_step = if size.0 < 0 { Amount::HALF } else { Amount::whole(2) };
        (self.body * each_step.to_the(size.0.unsigned_abs())).floor(0)
    }

    pub fn capacity_of(&self, pounds: Amount) -> Amount {
        (pounds * self.mule / MULE_POUNDS).round(0)
    }
}
