//! What a rule set says about each of its levels.

use super::Effects;
use crate::model::{Amount, Level, Positive};
use serde::Deserialize;

#[derive(Default, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct Levels {
    none: Option<Box<LevelRule>>,
    light: Option<Box<LevelRule>>,
    moderate: Option<Box<LevelRule>>,
    heavy: Option<Box<LevelRule>>,
    severe: Option<Box<LevelRule>>,
    overloaded: Option<Box<LevelRule>>,
}

impl Levels {
    pub fn get(&self, level: Level) -> Option<&LevelRule> {
        match level {
            Level::None => &self.none,
            Level::Light => &self.light,
            Level::Moderate => &self.moderate,
            Level::Heavy => &self.heavy,
            Level::Severe => &self.severe,
            Level::Overloaded => &self.overloaded,
        }
        .as_deref()
    }
}

/// One level: where it begins and what it does.
#[derive(Default, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, rename_all = "camelCase", deny_unknown_fields)]
pub struct LevelRule {
    /// The rule set's own name for it.
    pub label: Option<String>,
    /// A load of exactly its beginning has this level. Otherwise it begins above that.
    pub inclusive: Option<bool>,
    /// A beginning that is the same for everyone.
    pub limit: Option<Amount>,
    /// A beginning that is this many times the Strength score.
    pub per_strength: Option<Amount>,
    pub movement: Option<MovementRule>,
    pub effects: Option<Effects>,
}

/// How a level slows movement. The parts apply in this order, and rates are in the scale of `humanMovement`.
#[derive(Clone, Copy, Default, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, rename_all = "camelCase", deny_unknown_fields)]
pub struct MovementRule {
    /// Such as `"3/4"`. With 0 the character can't move.
    pub times: Option<Amount>,
    pub minus: Option<Amount>,
    pub at_most: Option<Amount>,
    pub at_least: Option<Amount>,
    /// A move of one step.
    pub one_step: Option<bool>,
    /// What the result is rounded to, instead of the actor's `movementStep`.
    pub step: Option<Positive>,
    pub round_up: Option<bool>,
    /// Someone whose rate is one step already can't move.
    pub stops_the_slowest: Option<bool>,
    /// Nobody can move with more than this many times the load at which the level begins.
    pub stops_above_times: Option<Positive>,
}
