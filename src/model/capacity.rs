//! What a beast or a cart can carry.

use super::{Amount, Weight};
use crate::input::{Entries, Field, Json, Keys};
use serde::de::{self, Deserializer, Error};
use serde::{Deserialize, Serialize};
use std::fmt;

/// A rate of travel on each kind of ground.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Terrains {
    /// Plains, gentle hills, light forest and good roads.
    pub normal: Amount,
    /// Broken ground, steep hills, soft desert and medium forest.
    pub rugged: Amount,
    /// Mountains, dense forest and swamp.
    pub very_rugged: Amount,
}

/// A row of the Wilderness Survival Guide's Table 13.
#[derive(Clone, Copy, Deserialize)]
pub struct Animal {
    pub normal: Weight,
    pub max: Weight,
    /// Its movement up to the normal load, and above it.
    pub unladen: Terrains,
    pub laden: Terrains,
}

/// The two loads that matter to a beast or a cart.
#[derive(Clone, Copy, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Loads {
    /// The most that it carries at full speed.
    normal: Weight,
    /// The most that it can move with.
    max: Weight,
}

/// An animal of the Wilderness Survival Guide's Table 13, such as `"mule"`, or a beast's or cart's own loads.
#[derive(Clone, Copy)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(untagged))]
pub enum Capacity {
    Animal(#[cfg_attr(feature = "schema", schemars(with = "String"))] Animal),
    Loads(Loads),
    /// A vehicle that states no limit.
    #[cfg_attr(feature = "schema", schemars(skip))]
    Unlimited,
}

impl Capacity {
    pub fn up_to(max: Weight) -> Self {
        Self::Loads(Loads { normal: max, max })
    }

    /// The normal load and the maximum.
    pub fn loads(&self) -> Option<(Weight, Weight)> {
        match *self {
            Self::Animal(Animal { normal, max, .. }) | Self::Loads(Loads { normal, max }) => Some((normal, max)),
            Self::Unlimited => None,
        }
    }
}

thread_local! {
    static ANIMALS: Entries<Animal> =
        Json::read(include_str!("data/animals.json"), |list| Field::root(list).decode(Keys::Closed)).unwrap_or_default();
}

impl<'de> Deserialize<'de> for Capacity {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Visitor;
        impl<'de> de::Visitor<'de> for Visitor {
            type Value = Capacity;

            fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
                write!(f, "{{ normal, max }}, or one of {}", ANIMALS.with(Entries::keys))
            }

            fn visit_str<E: Error>(self, name: &str) -> Result<Capacity, E> {
                let animal = ANIMALS.with(|animals| animals.find(name.trim()).copied());
                animal.map(Capacity::Animal).ok_or_else(|| E::invalid_value(de::Unexpected::Str(name), &self))
            }

            fn visit_newtype_struct<D: Deserializer<'de>>(self, object: D) -> Result<Capacity, D::Error> {
                Loads::deserialize(object).map(Capacity::Loads)
            }
        }
        deserializer.deserialize_any(Visitor)
    }
}
