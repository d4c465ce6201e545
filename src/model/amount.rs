//! Exact decimal numbers. Arithmetic saturates, so that no input can make it panic.

use super::numeral;
use crate::input::{Scalar, scalar};
use crate::limits::LARGEST_NUMBER;
use crate::messages::Problem;
use rust_decimal::prelude::FromPrimitive;
use rust_decimal::{Decimal, RoundingStrategy};
use serde::{Deserialize, Serialize, Serializer};
use std::{fmt, iter::Sum, ops};

/// As input, a number from 0 to 10⁹.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Amount(Decimal);

impl Amount {
    pub const ZERO: Self = Self::whole(0);
    pub const ONE: Self = Self::whole(1);
    pub const HALF: Self = Self::decimal(5, 1);

    pub const fn whole(number: u32) -> Self {
        Self::decimal(number, 0)
    }

    /// `digits` with that many of them after the point.
    pub const fn decimal(digits: u32, places: u32) -> Self {
        Self(Decimal::from_parts(digits, 0, 0, false, places))
    }

    pub fn from_f64(number: f64) -> Option<Self> {
        // Nearly every number on a sheet has at most three decimals, and the library takes long to find that out.
        for (places, scale) in [(0, 1.0), (3, 1e3)] {
            let digits = (number * scale + 0.5) as u32;
            if f64::from(digits) / scale == number {
                return Some(Self::decimal(digits, places));
            }
        }
        Decimal::from_f64(number).map(Self)
    }

    /// One division of exact floats, so 0.3 comes out as JavaScript's own 0.3.
    pub fn to_f64(self) -> f64 {
        let exact = if self.0.scale() > 3 { self.0.normalize() } else { self.0 };
        exact.mantissa() as f64 / (0..exact.scale()).fold(1.0, |power, _| power * 10.0)
    }

    pub fn to_the(self, power: u32) -> Self {
        (0..power).fold(Self::ONE, |product, _| product * self)
    }

    pub fn is_zero(self) -> bool {
        self.0.is_zero()
    }

    pub fn is_positive(self) -> bool {
        !self.is_zero() && self.0.is_sign_positive()
    }

    pub fn round(self, places: u32) -> Self {
        self.round_with(places, RoundingStrategy::MidpointAwayFromZero)
    }

    pub fn floor(self, places: u32) -> Self {
        self.round_with(places, RoundingStrategy::ToNegativeInfinity)
    }

    pub fn ceil(self, places: u32) -> Self {
        self.round_with(places, RoundingStrategy::ToPositiveInfinity)
    }

    pub fn round_by(self, rounding: Rounding) -> Self {
        match rounding {
            Rounding::Up => self.settled().ceil(0),
            Rounding::Down => self.settled().floor(0),
            Rounding::Nearest => self.settled().round(0),
            Rounding::Exact => self,
        }
    }

    /// Rounds off the last digits that a division leaves, so that three thirds are one.
    pub fn settled(self) -> Self {
        self.round(10)
    }

    fn round_with(self, places: u32, strategy: RoundingStrategy) -> Self {
        if self.0.scale() <= places { self } else { Self(self.0.round_dp_with_strategy(places, strategy)) }
    }

    /// The commonest factor by far, and one that needs no arithmetic.
    fn is_plain_one(self) -> bool {
        self.0.scale() == 0 && self.0.mantissa() == 1
    }

    pub(crate) fn parse(scalar: Scalar) -> Result<Self, Problem> {
        match Signed::parse(scalar)?.0 {
            amount if amount.0.is_sign_negative() && !amount.is_zero() => Err(Problem::NegativeNumber),
            amount => Ok(amount),
        }
    }
}
scalar!(Amount, { "type": ["number", "string"] });

impl Amount {
    /// For what is never given to a thousandth, such as a price or a count: `1,500` and `1.500` both mark thousands.
    pub(crate) fn parse_in_thousands(text: &str) -> Result<Self, Problem> {
        let amount = |text: &str| Self::parse(Scalar::Text(text.trim()));
        let marks_thousands = amount(&text.replace('.', ",")) == Err(Problem::AmbiguousComma);
        if marks_thousands { amount(&text.replace(['.', ','], "")) } else { amount(text) }
    }
}

/// To a whole number, or not at all.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum Rounding {
    Up,
    Down,
    Nearest,
    #[default]
    Exact,
}

/// As input, a number that may be negative.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(transparent)]
pub struct Signed(pub Amount);

impl Signed {
    pub(crate) fn parse(scalar: Scalar) -> Result<Self, Problem> {
        let (number, over) = match scalar {
            Scalar::Number(number) => (number, 1.0),
            Scalar::Text(text) => numeral::parse(text)?,
            Scalar::Other => return Err(Problem::ExpectedNumber),
        };
        let sound = |number: f64| Amount::from_f64(number).filter(|_| number.abs() <= LARGEST_NUMBER);
        match (sound(number), sound(over)) {
            (Some(top), Some(bottom)) if (number / over).abs() <= LARGEST_NUMBER => Ok(Self(top / bottom)),
            _ => Err(Problem::NumberTooLarge),
        }
    }
}
scalar!(Signed, { "type": ["number", "string"] });

/// As input, a number above 0.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Positive(pub Amount);

impl Positive {
    pub(crate) fn parse(scalar: Scalar) -> Result<Self, Problem> {
        Some(Signed::parse(scalar)?.0).filter(|n| n.settled().is_positive()).map(Self).ok_or(Problem::ExpectedPositive)
    }
}
scalar!(Positive, { "type": ["number", "string"] });

/// As input, a whole number from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Count(pub u32);

impl Count {
    pub(crate) fn parse(scalar: Scalar) -> Result<Self, Problem> {
        let number = Amount::parse(scalar)?.to_f64();
        if number.fract() == 0.0 { Ok(Self(number as u32)) } else { Err(Problem::ExpectedWhole) }
    }
}
scalar!(Count, { "type": ["integer", "string"] });

impl From<i64> for Amount {
    fn from(number: i64) -> Self {
        Self(number.into())
    }
}

impl ops::Add for Amount {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        if other.is_zero() { self } else { Self(self.0.saturating_add(other.0)) }
    }
}

impl ops::AddAssign for Amount {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl ops::SubAssign for Amount {
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

impl ops::Neg for Amount {
    type Output = Self;

    fn neg(self) -> Self {
        Self(-self.0)
    }
}

impl ops::Sub for Amount {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self + -other
    }
}

impl ops::Mul for Amount {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        if other.is_plain_one() { self } else { Self(self.0.saturating_mul(other.0)) }
    }
}

impl ops::Div for Amount {
    type Output = Self;

    fn div(self, other: Self) -> Self {
        if other.is_plain_one() { self } else { Self(self.0.checked_div(other.0).unwrap_or(Decimal::MAX)) }
    }
}

impl Sum for Amount {
    fn sum<I: Iterator<Item = Self>>(amounts: I) -> Self {
        amounts.fold(Self::ZERO, ops::Add::add)
    }
}

impl fmt::Display for Amount {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.normalize().fmt(f)
    }
}

impl Serialize for Amount {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_f64(self.to_f64())
    }
}
