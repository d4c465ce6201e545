//! What to drop, who takes what, and who hands what to whom.
//!
//! Searches work in pounds, as floats, from what the engine says that each piece adds or saves. They only propose: the
//! engine has the last word on every answer. Each is exact on small input, and bounded by a count of steps on large.
#![expect(clippy::indexing_slicing, reason = "a search indexes only the lists that it made itself")]

mod drops;
mod every_way;
mod loot;
mod marching;
mod movable;
mod rebalance;
mod worth;

pub use drops::{DropAdvice, Dropped, Obstacle, suggest_drops};
pub use loot::{LootEntry, LootPlan, Portion, Share, Slowing, share_loot};
pub use rebalance::{Rebalancing, rebalance, relieve};

use std::cmp::Ordering;

/// More than floats lose in a search, and less than anything weighs. A load must stay this far short of a limit.
const MARGIN: f64 = 1e-8;

/// How many pieces of a weight go in a room.
fn fitting(room: f64, weight: f64) -> f64 {
    if weight > 0.0 { (room / weight).floor().max(0.0) } else { f64::INFINITY }
}

/// The positions in a list of this length, by their keys. Equals stay in their order.
fn sorted_by<const N: usize>(length: usize, key: impl Fn(usize) -> [f64; N]) -> Vec<usize> {
    let keys: Vec<f64> = (0..length).flat_map(key).collect();
    sorted_by_keys(&keys, N)
}

/// Some things by their keys. Equals stay in their order.
fn sorted<T: Copy, const N: usize>(things: &[T], key: impl Fn(T) -> [f64; N]) -> Vec<T> {
    sorted_by(things.len(), |at| key(things[at])).into_iter().map(|at| things[at]).collect()
}

/// For keys that have floats in them, none of which is NaN.
fn compare<Key: PartialOrd>(a: Key, b: Key) -> Ordering {
    a.partial_cmp(&b).unwrap_or(Ordering::Equal)
}

fn sorted_by_keys(keys: &[f64], width: usize) -> Vec<usize> {
    let key = |position: usize| &keys[position * width..][..width];
    let mut order: Vec<_> = (0..keys.len() / width).collect();
    tiny_sort::stable::sort_by(&mut order, |a, b| compare(key(*a), key(*b)));
    order
}
