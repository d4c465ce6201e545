//! Fills Rust types from a value by the project's rules of input: blanks are absent, words match in any letter
//! case, and a switch may be `yes` or `1`.

use super::{Value, is_among, same_word};
use crate::error::{Error, Result};
use crate::limits;
use crate::messages::Problem;
use serde::de::value::BorrowedStrDeserializer;
use serde::de::{self, Deserialize, DeserializeSeed, Deserializer, IntoDeserializer, Visitor};
use std::cell::RefCell;

/// What becomes of a key that the type doesn't have.
#[derive(Clone, Copy)]
pub enum UnknownKeys<'a, 'k> {
    Refuse,
    /// It is the caller's own, unless it is one of ours in the wrong letter case.
    Ignore {
        /// Our keys that change no result, so that a caller's `Name` or `ID` does no harm.
        in_any_case: &'static [&'static str],
        /// Where the outermost object's are noted, with their values.
        noted: Option<&'k RefCell<Vec<(&'a str, Value<'a>)>>>,
    },
}

impl UnknownKeys<'_, '_> {
    pub const IGNORE: Self = Self::Ignore { in_any_case: &["id", "name"], noted: None };
}

pub fn decode<'a, T: Deserialize<'a>>(value: Value<'a>, unknown: UnknownKeys<'a, '_>) -> Result<T> {
    T::deserialize(Decoder { value, unknown })
}

#[derive(Clone, Copy)]
struct Decoder<'a, 'k> {
    value: Value<'a>,
    unknown: UnknownKeys<'a, 'k>,
}

impl<'a> Decoder<'a, '_> {
    /// Of two like keys the last wins, as in `JSON.parse`.
    fn entries(self) -> Result<Vec<(&'a str, Value<'a>)>> {
        if !self.value.is_object() {
            return Err(Problem::ExpectedObject.into());
        }
        let all = self.value.entries()?;
        limits::check_keys(all.len())?;
        let mut entries = Vec::with_capacity(all.len());
        for (key, value) in all {
            entries.retain(|(earlier, _)| *earlier != key);
            entries.push((key, value));
        }
        Ok(entries)
    }

    fn fields(self, fields: &'static [&'static str]) -> Result<Vec<(&'a str, Value<'a>)>> {
        let mut entries = self.entries()?;
        for key in self.value.inherited_keys() {
            if fields.contains(&key) && entries.iter().all(|(own, _)| *own != key) {
                entries.push((key, self.value.member(key)));
            }
        }
        for (key, value) in entries.extract_if(.., |(key, _)| !fields.contains(key)) {
            self.check_unknown(key, value, fields)?;
        }
        Ok(entries)
    }

    fn check_unknown(self, key: &'a str, value: Value<'a>, fields: &[&'static str]) -> Result<()> {
        match (fields.iter().find(|field| field.eq_ignore_ascii_case(key)), self.unknown) {
            _ if key == "$schema" => Ok(()),
            (Some(ours), UnknownKeys::Ignore { in_any_case, .. }) if in_any_case.contains(ours) => Ok(()),
            (Some(ours), _) => Err(Problem::MisspeltKey { key: ours }.at(key)),
            (None, UnknownKeys::Refuse) => Err(Problem::UnknownKey { keys: fields.join(", ") }.at(key)),
            (None, UnknownKeys::Ignore { noted, .. }) => {
                noted.inspect(|noted| noted.borrow_mut().push((key, value)));
                Ok(())
            }
        }
    }

    fn children(self, children: Vec<(&'a str, Value<'a>)>) -> Children<'a> {
        let unknown = match self.unknown {
            UnknownKeys::Refuse => UnknownKeys::Refuse,
            UnknownKeys::Ignore { .. } => UnknownKeys::IGNORE,
        };
        Children { rest: children.into_iter(), current: ("", Value::Missing), taken: 0, unknown }
    }

    fn switch(self) -> Result<bool> {
        match self.value {
            Value::Bool(yes) => Ok(yes),
            Value::Number(number @ (0.0 | 1.0)) => Ok(number == 1.0),
            Value::Text(text) if is_among(text.trim(), &["true", "yes", "1"]) => Ok(true),
            Value::Text(text) if is_among(text.trim(), &["false", "no", "0"]) => Ok(false),
            _ => Err(Problem::ExpectedSwitch.into()),
        }
    }

    fn position_among(self, words: &[&str]) -> Result<u32> {
        let typed = self.value.text().unwrap_or_default().trim();
        let position = words.iter().position(|word| same_word(typed, word));
        position.map(|position| position as u32).ok_or_else(|| Problem::one_of(words.iter().copied()).into())
    }
}

impl<'a> Deserializer<'a> for Decoder<'a, '_> {
    type Error = Error;

    /// An object or a list is handed over unread, for the visitor to decode as a type of its choice or to pass over.
    fn deserialize_any<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value> {
        match self.value {
            Value::Number(number) => visitor.visit_f64(number),
            Value::Text(text) => visitor.visit_borrowed_str(text),
            Value::Object(_) | Value::List(_) => visitor.visit_newtype_struct(self),
            _ => visitor.visit_unit(),
        }
    }

    fn deserialize_string<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_str(self.value.text().ok_or(Problem::ExpectedText)?.trim())
    }

    fn deserialize_bool<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_bool(self.switch()?)
    }

    fn deserialize_option<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_some(self)
    }

    fn deserialize_seq<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value> {
        let elements = self.value.elements()?.ok_or(Problem::ExpectedList)?;
        visitor.visit_seq(self.children(elements.into_iter().map(|element| ("", element)).collect()))
    }

    fn deserialize_map<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_map(self.children(self.entries()?))
    }

    fn deserialize_struct<V: Visitor<'a>>(self, _: &str, fields: &'static [&str], visitor: V) -> Result<V::Value> {
        visitor.visit_map(self.children(self.fields(fields)?))
    }

    fn deserialize_enum<V: Visitor<'a>>(self, _: &str, words: &[&str], visitor: V) -> Result<V::Value> {
        visitor.visit_enum(self.position_among(words)?.into_deserializer())
    }

    fn deserialize_ignored_any<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_unit()
    }

    serde::forward_to_deserialize_any! {
        <W: Visitor<'a>>
        i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str bytes byte_buf unit unit_struct newtype_struct tuple
        tuple_struct identifier
    }
}

/// An object's entries, or a list's elements with blank keys.
struct Children<'a> {
    rest: std::vec::IntoIter<(&'a str, Value<'a>)>,
    current: (&'a str, Value<'a>),
    taken: usize,
    unknown: UnknownKeys<'a, 'a>,
}

impl<'a> de::SeqAccess<'a> for Children<'a> {
    type Error = Error;

    fn next_element_seed<S: DeserializeSeed<'a>>(&mut self, seed: S) -> Result<Option<S::Value>> {
        let Some((_, value)) = self.rest.next() else { return Ok(None) };
        self.taken += 1;
        let placed = |error| placed(error, &format!("[{}]", self.taken - 1), value);
        seed.deserialize(Decoder { value, unknown: self.unknown }).map(Some).map_err(placed)
    }
}

impl<'a> de::MapAccess<'a> for Children<'a> {
    type Error = Error;

    fn next_key_seed<S: DeserializeSeed<'a>>(&mut self, seed: S) -> Result<Option<S::Value>> {
        let Some(entry) = self.rest.find(|(_, value)| !value.is_absent()) else { return Ok(None) };
        self.current = entry;
        seed.deserialize(BorrowedStrDeserializer::new(entry.0)).map(Some)
    }

    fn next_value_seed<S: DeserializeSeed<'a>>(&mut self, seed: S) -> Result<S::Value> {
        let (key, value) = self.current;
        seed.deserialize(Decoder { value, unknown: self.unknown }).map_err(|error| placed(error, key, value))
    }
}

#[cold]
fn placed(error: Error, key: &str, value: Value) -> Error {
    error.found(value.found()).within(key)
}
