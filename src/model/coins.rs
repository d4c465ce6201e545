//! Coins and prices.

use super::Amount;
use crate::input::{Entries, Scalar, is_among, scalar};
use crate::messages::Problem;
use serde::de::{Deserializer, Error};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum Denomination {
    Pp,
    #[default]
    Gp,
    Ep,
    Sp,
    Cp,
}

impl Denomination {
    pub const ALL: [Self; 5] = [Self::Pp, Self::Gp, Self::Ep, Self::Sp, Self::Cp];

    /// Its key on a sheet, its metal, and the key of its name in `messages`.
    const fn words(self) -> [&'static str; 3] {
        match self {
            Self::Pp => ["pp", "platinum", "Name.pp"],
            Self::Gp => ["gp", "gold", "Name.gp"],
            Self::Ep => ["ep", "electrum", "Name.ep"],
            Self::Sp => ["sp", "silver", "Name.sp"],
            Self::Cp => ["cp", "copper", "Name.cp"],
        }
    }

    pub const fn key(self) -> &'static str {
        self.words()[0]
    }

    pub const fn metal(self) -> &'static str {
        self.words()[1]
    }

    pub const fn name_key(self) -> &'static str {
        self.words()[2]
    }

    /// From `sp`, `Silver` or `silver pieces`.
    pub fn named(name: &str) -> Option<Self> {
        let (word, rest) = name.trim().split_once(' ').unwrap_or((name.trim(), ""));
        let coin = Self::ALL.into_iter().find(|coin| is_among(word, &coin.words()));
        coin.filter(|_| is_among(rest, &["", "coin", "coins", "piece", "pieces"]))
    }
}

/// How many coins there are of `pp`, `gp`, `ep`, `sp` and `cp`.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Purse(#[cfg_attr(feature = "schema", schemars(with = "Entries<Amount>"))] pub Vec<(Denomination, Amount)>);

impl<'de> Deserialize<'de> for Purse {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let written = Entries::<Amount>::deserialize(deserializer)?;
        let mut counts = Denomination::ALL.map(|coin| (coin, Amount::ZERO));
        for (key, count) in written.iter() {
            let own = counts.iter_mut().find(|(coin, _)| Denomination::named(key) == Some(*coin));
            own.ok_or_else(|| D::Error::unknown_variant(key, &["pp", "gp", "ep", "sp", "cp"]))?.1 += *count;
        }
        Ok(Self(counts.into()))
    }
}

/// A price as it was written. The rule set says what it is in gold.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Price {
    pub amount: Amount,
    pub coin: Denomination,
}

impl Price {
    pub const fn of_one(coin: Denomination) -> Self {
        Self { amount: Amount::ONE, coin }
    }

    pub const fn gold(amount: Amount) -> Self {
        Self { amount, coin: Denomination::Gp }
    }

    pub fn for_one_of(self, pieces: Amount) -> Self {
        Self { amount: self.amount / pieces, ..self }
    }

    /// From `900`, `3 sp` or `1,500 gold pieces`.
    fn from_text(text: &str) -> Option<Self> {
        let (number, word) = text.split_at(text.find(|c: char| c.is_ascii_alphabetic()).unwrap_or(text.len()));
        let coin = if word.is_empty() { Denomination::Gp } else { Denomination::named(word.trim_end_matches('.'))? };
        Some(Self { amount: Amount::parse_in_thousands(number).ok()?, coin })
    }
}

/// Callers keep prices in many forms of their own, so one that can't be read is no error.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct WrittenPrice(pub Option<Price>);

impl WrittenPrice {
    pub(crate) fn parse(scalar: Scalar) -> Result<Self, Problem> {
        Ok(Self(match scalar {
            Scalar::Number(number) if !number.is_nan() => Some(Price::gold(Amount::parse(scalar)?)),
            Scalar::Text(text) => Price::from_text(text),
            _ => None,
        }))
    }
}
scalar!(WrittenPrice, {});
