//! Single values as people type them.

use serde::de::{self, Deserialize, Deserializer};
use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Scalar<'a> {
    Number(f64),
    Text(&'a str),
    Other,
}

impl<'a> Deserialize<'a> for Scalar<'a> {
    fn deserialize<D: Deserializer<'a>>(deserializer: D) -> Result<Self, D::Error> {
        struct Visitor;
        impl<'a> de::Visitor<'a> for Visitor {
            type Value = Scalar<'a>;

            fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.write_str("a number or text")
            }

            fn visit_f64<E>(self, number: f64) -> Result<Self::Value, E> {
                Ok(Scalar::Number(number))
            }

            fn visit_u64<E>(self, number: u64) -> Result<Self::Value, E> {
                Ok(Scalar::Number(number as f64))
            }

            fn visit_i64<E>(self, number: i64) -> Result<Self::Value, E> {
                Ok(Scalar::Number(number as f64))
            }

            fn visit_newtype_struct<D: Deserializer<'a>>(self, _object: D) -> Result<Self::Value, D::Error> {
                Ok(Scalar::Other)
            }

            fn visit_borrowed_str<E>(self, text: &'a str) -> Result<Self::Value, E> {
                Ok(Scalar::Text(text.trim()))
            }

            fn visit_unit<E>(self) -> Result<Self::Value, E> {
                Ok(Scalar::Other)
            }
        }
        deserializer.deserialize_any(Visitor)
    }
}

/// Makes a type with a `parse(Scalar) -> Result<Self, Problem>` readable, and gives it a JSON Schema.
macro_rules! scalar {
    ($type:ident, $schema:tt) => {
        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> std::result::Result<Self, D::Error> {
                Self::parse(serde::Deserialize::deserialize(deserializer)?).map_err(serde::de::Error::custom)
            }
        }

        #[cfg(feature = "schema")]
        impl schemars::JsonSchema for $type {
            fn schema_name() -> std::borrow::Cow<'static, str> {
                stringify!($type).into()
            }

            fn inline_schema() -> bool {
                true
            }

            fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
                let mut schema = schemars::json_schema!($schema);
                // What we print is always the first of the types that we read.
                if generator.contract().is_serialize()
                    && let Some(first) = schema.get("type").and_then(|types| types.get(0)).cloned()
                {
                    schema.insert("type".into(), first);
                }
                schema
            }
        }
    };
}
pub(crate) use scalar;

/// Whether typed text is one of these words, in any letter case.
pub fn is_among(typed: &str, words: &[&str]) -> bool {
    words.iter().any(|word| typed.eq_ignore_ascii_case(word))
}

/// Whether typed text is one of our words, in any letter case and with a space or `_` for its hyphen.
pub fn same_word(typed: &str, word: &str) -> bool {
    const SPELLINGS: [(&str, &str); 3] = [("armour", "armor"), ("lbs", "lb"), ("gargantuan", "gigantic")];
    let fold = |byte: u8| if byte == b' ' || byte == b'_' { b'-' } else { byte.to_ascii_lowercase() };
    let same =
        |word: &str| typed.len() == word.len() && typed.bytes().zip(word.bytes()).all(|(a, b)| fold(a) == fold(b));
    same(word) || SPELLINGS.iter().any(|(other, ours)| same(other) && word == *ours)
}
