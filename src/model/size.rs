//! Creature sizes, and the steps beyond their names.

use super::{Amount, Unit, Weight};
use crate::input::{Scalar, same_word, scalar};
use crate::messages::Problem;
use serde::{Serialize, Serializer};
use std::fmt;

/// Steps above medium.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Size(pub i32);

/// Each size, and the short form that game systems store.
const NAMES: [(i32, &str, &str); 9] = [
    (-4, "fine", "fine"),
    (-3, "diminutive", "dim"),
    (-2, "tiny", "tiny"),
    (-1, "small", "sm"),
    (0, "medium", "med"),
    (1, "large", "lg"),
    (2, "huge", "huge"),
    (3, "gigantic", "grg"),
    (4, "colossal", "col"),
];

impl Size {
    /// Those that have a name, from the smallest.
    pub fn named() -> impl Iterator<Item = Self> {
        NAMES.iter().map(|(step, ..)| Self(*step))
    }

    /// What the body of a typical creature of this size weighs. Each step doubles its height.
    pub fn usual_body_weight(self) -> Weight {
        let (pounds, steps) = match self.0 {
            ..=-2 => (5, self.0 + 2),
            -1 => (40, 0),
            0 => (150, 0),
            _ => (1000, self.0.min(6) - 1),
        };
        let each_step = if steps < 0 { Amount::decimal(125, 3) } else { Amount::whole(8) };
        Weight::new((Amount::whole(pounds) * each_step.to_the(steps.unsigned_abs())).round(3), Unit::Lb)
    }

    const TINY: i32 = -2;
    const COLOSSAL: i32 = 4;

    pub(crate) fn parse(scalar: Scalar) -> Result<Self, Problem> {
        let text = if let Scalar::Text(text) = scalar { text } else { "" };
        let beyond = |sign: char, name: &str| {
            let (word, steps) = text.split_once(sign)?;
            steps.trim().parse().ok().filter(|steps: &i32| (0..=20).contains(steps) && same_word(word.trim(), name))
        };
        let named = NAMES.iter().find(|(_, name, short)| same_word(text, name) || same_word(text, short));
        named
            .map(|(step, ..)| *step)
            .or_else(|| Some(Self::TINY - beyond('-', "tiny")?))
            .or_else(|| Some(Self::COLOSSAL + beyond('+', "colossal")?))
            .map(Self)
            .ok_or(Problem::ExpectedSize)
    }
}
scalar!(Size, { "type": "string" });

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match NAMES.iter().find(|(step, ..)| *step == self.0) {
            Some((_, name, _)) => f.write_str(name),
            None if self.0 < 0 => write!(f, "tiny-{}", Self::TINY - self.0),
            None => write!(f, "colossal+{}", self.0 - Self::COLOSSAL),
        }
    }
}

impl Serialize for Size {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
