//! Weights and their units.

use super::{Amount, numeral};
use crate::input::{Scalar, same_word, scalar};
use serde::{Deserialize, Serialize};

/// A unit of weight. `gp` and `cn` are both ten to the pound.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum Unit {
    #[default]
    Lb,
    Kg,
    Gp,
    Cn,
}

/// A weight as it was written: it is converted once, when the rule set's unit is known.
#[derive(Clone, Copy)]
pub struct Weight {
    pub amount: Amount,
    /// `None` for a bare number, which is in the actor's unit.
    pub unit: Option<Unit>,
}

const UNIT_WORDS: [(&[&str], Unit, Amount); 6] = [
    (&["lb", "pound", "#"], Unit::Lb, Amount::ONE),
    (&["kg", "kilo", "kilogram"], Unit::Kg, Amount::ONE),
    (&["gp"], Unit::Gp, Amount::ONE),
    (&["cn", "coin"], Unit::Cn, Amount::ONE),
    (&["oz", "ounce"], Unit::Lb, Amount::decimal(625, 4)),
    (&["g", "gram"], Unit::Kg, Amount::decimal(1, 3)),
];

impl Weight {
    pub const NOTHING: Self = Self::bare(Amount::ZERO);

    pub const fn bare(amount: Amount) -> Self {
        Self { amount, unit: None }
    }

    pub const fn new(amount: Amount, unit: Unit) -> Self {
        Self { amount, unit: Some(unit) }
    }

    pub fn times(self, factor: Amount) -> Self {
        Self { amount: self.amount * factor, ..self }
    }

    pub fn parse(scalar: Scalar) -> Result<Self, &'static str> {
        const EXPECTED: &str = "expected a weight, such as 3, \"1/2 lb\", \"2.5 kg\" or \"50 gp\"";
        let amount =
            |scalar| Amount::parse(scalar).map_err(|why| if why == numeral::EXPECTED { EXPECTED } else { why });
        let Scalar::Text(text) = scalar else { return amount(scalar).map(Self::bare) };
        // Equipment lists print a dash for what weighs nothing to speak of.
        if matches!(text, "-" | "–" | "—") {
            return Ok(Self::NOTHING);
        }
        let text = text.strip_suffix('.').unwrap_or(text);
        let number = text.trim_end_matches(|c: char| c.is_ascii_alphabetic() || c == '#');
        let word = text.get(number.len()..).unwrap_or_default();
        let amount = amount(Scalar::Text(number.trim()))?;
        if word.is_empty() {
            return Ok(Self::bare(amount));
        }
        let word = word.strip_suffix(['s', 'S']).unwrap_or(word);
        let known = UNIT_WORDS.iter().find(|(words, ..)| words.iter().any(|known| same_word(word, known)));
        known.map(|&(_, unit, factor)| Self::new(amount * factor, unit)).ok_or(EXPECTED)
    }
}
scalar!(Weight, { "type": ["number", "string"] });

/// How one actor's weights are converted.
#[derive(Clone, Copy, PartialEq)]
pub struct Scales {
    /// The unit of bare numbers.
    pub bare: Unit,
    /// Game systems round this in their own ways.
    pub kilograms_per_pound: Amount,
}

impl Default for Scales {
    fn default() -> Self {
        Self { bare: Unit::Lb, kilograms_per_pound: Amount::decimal(45_359_237, 8) }
    }
}

impl Scales {
    pub fn convert(self, weight: Weight, to: Unit) -> Amount {
        let per_pound = |unit| match unit {
            Unit::Lb => Amount::ONE,
            Unit::Kg => self.kilograms_per_pound,
            Unit::Gp | Unit::Cn => Amount::whole(10),
        };
        let from = weight.unit.unwrap_or(self.bare);
        if from == to { weight.amount } else { weight.amount * per_pound(to) / per_pound(from) }
    }
}
