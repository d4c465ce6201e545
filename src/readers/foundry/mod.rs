//! What all Foundry actor documents have in common, so that a game system's reader only says where things are.

mod active_effects;
mod bonuses;
mod containers;
mod document;
pub mod formula;
mod item_mapping;
mod mapping;
pub mod sheet;

pub use active_effects::{ActiveEffects, MODES as EFFECT_MODES, unread_effect};
pub use bonuses::Bonuses;
pub use containers::Inside;
pub use document::Document;
pub use mapping::Mapping;

use super::plain::{PlainActor, apply_fields};
use super::{Reader, Reading};
use crate::error::Result;
use crate::input::Field;
use crate::model::Actor;
use serde::Deserialize;

/// A game system's world settings, under its own names for them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, rename_all = "camelCase", deny_unknown_fields)]
pub struct WorldSettings {
    /// dnd5e's. With it, exhaustion is taken off an actor's speed.
    pub rules_version: Option<RulesVersion>,
    /// swade's `weightUnit`: its sheets' weights are in kilograms.
    pub metric: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum RulesVersion {
    Modern,
    Legacy,
}

pub(super) fn read<'a>(root: Field<'a, 'a>, reader: &Reader, reading: &'a Reading<'a>) -> Result<Actor> {
    let flags: PlainActor = root.at("flags.encumbrance").read()?.unwrap_or_default();
    let mut given = [&flags].into_iter().chain(reading.overrides);
    let strength_is_given = given.any(|fields| fields.strength.is_some() || fields.capacity.is_some());
    let mut document = Document::new(root, reading, strength_is_given)?;
    reader.read(&mut document)?;
    let (mut actor, purse) = document.finish()?;
    apply_fields(&mut actor, purse, &flags, reading.overrides);
    Ok(actor)
}
