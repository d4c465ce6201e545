//! How much input is too much.

use crate::error::{Error, ErrorCode, Result};
use crate::messages::Problem;

pub const MOST_BYTES: usize = 64 << 20;
pub const MOST_ITEMS: usize = 100_000;
pub const MOST_DEPTH: usize = 32;
pub const LARGEST_NUMBER: f64 = 1e9;
pub const LARGEST_LOAD: i64 = 1_000_000_000_000;

pub fn too_large(problem: Problem) -> Error {
    Error::from(problem).with_code(ErrorCode::TooLarge)
}

fn check(count: usize, most: usize, problem: impl FnOnce(usize) -> Problem) -> Result<()> {
    if count <= most { Ok(()) } else { Err(too_large(problem(most))) }
}

pub fn check_bytes(count: usize) -> Result<()> {
    check(count, MOST_BYTES, |most| Problem::TooManyBytes { mebibytes: most >> 20 })
}

pub fn check_items(count: usize) -> Result<()> {
    check(count, MOST_ITEMS, |most| Problem::TooManyItems { most })
}

pub fn check_keys(count: usize) -> Result<()> {
    check(count, 1000, |most| Problem::TooManyKeys { most })
}

pub fn check_depth(depth: usize) -> Result<()> {
    check(depth, MOST_DEPTH, |most| Problem::ContainersTooDeep { most })
}

pub fn check_party(members: usize) -> Result<()> {
    check(members, 1000, |most| Problem::TooManyMembers { most })
}

pub fn check_rebalancing(members: usize) -> Result<()> {
    check(members, 100, |most| Problem::TooManyToRebalance { most })
}

pub fn check_carriers(count: usize) -> Result<()> {
    check(count, 100, |most| Problem::TooMany { most })
}

/// Even a quick plan offers each entry of loot to each member.
pub fn check_loot(members: usize, entries: usize) -> Result<()> {
    check(members * entries, 2_000_000, |most| Problem::TooMuchLoot { most })
}

pub fn check_effects(count: usize) -> Result<()> {
    check(count, 1000, |most| Problem::TooManyEffects { most })
}

/// Each value costs the parser many times its own bytes. Counting commas finds too many before that is spent.
pub fn check_json_values(json: &[u8]) -> Result<()> {
    const MOST: usize = 6_000_000;
    // A value and its comma take two bytes, so shorter text needn't be counted.
    let commas = if json.len() > 2 * MOST { json.iter().filter(|byte| **byte == b',').count() } else { 0 };
    check(commas, MOST, |most| Problem::TooManyValues { most })
}

/// A live object may share its parts, and so stand for more than any text could hold.
#[cfg(target_arch = "wasm32")]
pub fn check_live_values(count: usize) -> Result<()> {
    check(count, 4_000_000, |most| Problem::TooManyValues { most })
}

/// `number` is the line's, from 1.
pub fn check_line(line: &str, number: usize) -> Result<()> {
    check(line.len(), 4000, |most| Problem::LineTooLong { most })
        .and(check(number, 10 * MOST_ITEMS, |most| Problem::TooMany { most }))
}
