//! A character, beast or cart, as every reader gives it.

use super::{Amount, Capacity, Id, Item, Level, Movement, Size, Strength, Units, Weight};
use crate::error::Warning;
use serde::{Deserialize, Serialize};

/// What someone does with their pack: `auto` leaves it to the rules, and `kept` is unwilling to drop it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum Pack {
    #[default]
    Auto,
    Kept,
    Dropped,
}

/// Something that was in the pack when it went down.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Packed {
    /// The `id` of its row in the report or, for coins, the row's `source`.
    pub id: Id,
    pub quantity: Amount,
}

/// A change to the load at which a level begins.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Adjustment {
    pub times: Amount,
    /// In pounds, or else in the kilograms, slots or Bulk that the rule set counts.
    pub plus: Amount,
}

impl Default for Adjustment {
    fn default() -> Self {
        Self { times: Amount::ONE, plus: Amount::ZERO }
    }
}

/// What a sheet's feats, spells and settings do to the loads that someone can carry.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct LimitChanges {
    pub strength_bonus: i64,
    pub overall: Adjustment,
    pub levels: Vec<(Level, Adjustment)>,
    /// Levels whose effects this actor doesn't suffer.
    pub immune_to: Vec<Level>,
}

impl LimitChanges {
    pub fn at(&self, level: Level) -> Adjustment {
        self.levels.iter().find(|(own, _)| *own == level).map_or(Adjustment::default(), |(_, adjustment)| *adjustment)
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Actor {
    pub id: Option<Id>,
    pub name: Option<String>,
    pub strength: Option<Strength>,
    /// Where a document keeps Strength, for messages about it.
    pub strength_path: Option<String>,
    /// Other scores that limits may go by, such as `con`.
    pub stats: Vec<(String, Amount)>,
    /// The scores that a document lacks, each with the path where it should be.
    pub missing_stats: Vec<(String, String)>,
    pub size: Size,
    pub quadruped: bool,
    pub powerful_build: bool,
    pub capacity: Option<Capacity>,
    /// Its sheet calls it a beast or a vehicle.
    pub beast: bool,
    pub limit_changes: LimitChanges,
    pub fatigue: u32,
    pub movement: Movement,
    /// Load doesn't slow it, unless it forbids moving altogether.
    pub unslowed: bool,
    pub units: Units,
    pub pack: Pack,
    /// What the pack held when it went down, if that is known.
    pub pack_contents: Option<Vec<Packed>>,
    /// Somebody has said of an item that it goes in the pack.
    pub pack_is_marked: bool,
    pub in_combat: bool,
    pub surprised: bool,
    pub own_turn: bool,
    pub body_weight: Option<Weight>,
    /// The ids of those who carry it.
    pub carried_by: Vec<Id>,
    /// For a cart, the ids of its animals.
    pub pulled_by: Vec<Id>,
    pub items: Vec<Item>,
    /// What its reader noticed.
    pub warnings: Vec<Warning>,
    /// What its reader noticed about prices, which matters only to advice.
    pub price_warnings: Vec<Warning>,
}

impl Actor {
    /// The same actor with other items. Its own aren't copied on the way.
    pub fn with_items(&self, items: Vec<Item>) -> Self {
        Self {
            id: self.id.clone(),
            name: self.name.clone(),
            strength_path: self.strength_path.clone(),
            stats: self.stats.clone(),
            missing_stats: self.missing_stats.clone(),
            limit_changes: self.limit_changes.clone(),
            movement: self.movement.clone(),
            pack_contents: self.pack_contents.clone(),
            carried_by: self.carried_by.clone(),
            pulled_by: self.pulled_by.clone(),
            warnings: self.warnings.clone(),
            price_warnings: Vec::new(),
            items,
            ..*self
        }
    }

    pub fn set_stat(&mut self, name: &str, value: Amount) {
        self.stats.retain(|(own, _)| !own.eq_ignore_ascii_case(name));
        self.stats.push((name.into(), value));
    }

    /// A beast or a cart has no pack.
    pub fn is_beast(&self) -> bool {
        self.beast || self.capacity.is_some()
    }
}
