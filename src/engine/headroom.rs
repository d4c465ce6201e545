//! How many more coins someone can take.

use super::stacks::pool_for;
use super::{Thresholds, Weighing};
use crate::model::{Actor, Amount, Item, Kind, Place, Weight};
use crate::rules::Ruleset;

/// More than anybody can be given.
const COUNTLESS: i64 = 1 << 40;

/// The most coins that leave the level as it is; `None` if no number of them changes it.
pub fn coins_that_fit(actor: &Actor, rules: &Ruleset, weighing: &Weighing, thresholds: &Thresholds) -> Option<Amount> {
    let down = weighing.pack_is_down;
    let level = thresholds.level(weighing.in_force());
    let coin = actor.units.convert(Weight::ONE_COIN, rules.unit);
    let coins = Item { place: if down { Place::ExtraLoad } else { Place::Pack }, ..Item::new(Kind::Coins) };
    if coin.is_zero() {
        return None;
    }
    let pool = pool_for(&coins, &weighing.rows, actor, rules);
    // Coins in a pack that is down fill no stack with those that are carried.
    if !(rules.exemptions.iter().any(|(_, exemption)| exemption.covers(&coins, actor)) || down && pool.is_some()) {
        let room = thresholds.room(weighing.expecting_more(down), level)?;
        let fitting = |each: Amount| (room / each).settled().ceil(0) - Amount::ONE;
        let most = pool.map_or_else(
            || fitting(coin),
            |pool| pool.stack.most_in(pool.stacks() + fitting(pool.stack.takes)) - pool.pieces,
        );
        return Some(most.floor(0).max(Amount::ZERO));
    }

    // What a coin adds now depends on how many there are, so the engine is asked.
    let mut richer = actor.clone();
    let mut fits = |count: i64| {
        richer.items.truncate(actor.items.len());
        richer.items.push(Item { quantity: count.into(), ..coins.clone() });
        Weighing::of(&richer, rules).is_ok_and(|weighing| thresholds.level(weighing.in_force()) <= level)
    };
    let mut most = 0;
    let mut too_many = Some(COUNTLESS).filter(|count| !fits(*count))?;
    while too_many - most > 1 {
        let middle = i64::midpoint(most, too_many);
        if fits(middle) {
            most = middle;
        } else {
            too_many = middle;
        }
    }
    Some(most.into())
}
