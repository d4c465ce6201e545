//! An actor and a rule set in, a report out. Nothing here knows a rule set's or a game system's name.

mod additions;
mod assess;
mod beginnings;
mod effects;
mod equipment;
mod exemptions;
mod headroom;
mod item_load;
mod measure;
mod movement;
mod savings;
mod stacks;
mod stages;
mod summary;
mod thresholds;
mod weighing;

pub use additions::{Addition, Bag, Scales};
pub use assess::assess;
pub use item_load::{ItemLoad, containers_around};
pub use measure::{check_measure, loot_warnings};
pub use movement::Scale;
pub use savings::{JointSaving, Saving};
pub use stacks::Stack;
pub use stages::{Stage, stages};
pub use summary::{RulesetInfo, RulesetSummary, describe_ruleset, list_rulesets};
pub use thresholds::Thresholds;
pub use weighing::{Total, Weighing};
