//! Games of the d20 family give bonuses types, and those of one type don't add up.

use crate::model::Amount;
use rustc_hash::FxHashMap;

#[derive(Default)]
pub struct Bonuses<'a> {
    stacking: Amount,
    /// For each type, its best bonus and, apart from that, its worst penalty.
    by_type: FxHashMap<(&'a str, bool), Amount>,
}

impl<'a> Bonuses<'a> {
    /// One with no type adds to any other.
    pub fn add(&mut self, amount: Amount, of_type: Option<&'a str>) {
        let Some(of_type) = of_type else {
            self.stacking += amount;
            return;
        };
        let most = self.by_type.entry((of_type, amount.is_positive())).or_default();
        *most = if amount.is_positive() { amount.max(*most) } else { amount.min(*most) };
    }

    pub fn sum(self) -> Amount {
        self.stacking + self.by_type.into_values().sum()
    }
}
