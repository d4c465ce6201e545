//! What to drop, and who takes what. Searches only propose: the engine has the last word on every answer.

mod drops;
mod knapsack;
mod loot;
mod spread;

pub use drops::{DropAdvice, suggest_drops};
pub use loot::{Carrier, LootPlan, share_loot};
