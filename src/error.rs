//! Why a call was refused, and what it noticed on the way.

use crate::messages::{Message, Problem, english};
use serde::{Serialize, de};
use std::fmt;

pub type Result<T> = std::result::Result<T, Error>;

/// The kind of error.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum ErrorCode {
    InvalidJson,
    InvalidList,
    InvalidActor,
    InvalidOptions,
    InvalidRuleset,
    InvalidMove,
    UnknownSystem,
    TooLarge,
}

/// The kind of warning.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum WarningCode {
    MissingWeight,
    OtherMeasure,
    MissingUnit,
    MissingPath,
    UnreadValue,
    UnreadEffect,
    NoItems,
    NoEquipment,
    ContainerCycle,
    Overfull,
    Extrapolated,
    StrengthOffTable,
    AssumedBodyWeight,
    UnreadPrice,
}

/// Why a call was refused.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "ErrorData"))]
pub struct Error {
    pub code: ErrorCode,
    #[serde(flatten)]
    pub fault: Box<Fault>,
}

/// Something that didn't stop the call but may matter to the result.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Warning {
    pub code: WarningCode,
    #[serde(flatten)]
    pub fault: Box<Fault>,
}

/// What is wrong, and where.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(with = "WordedFault"))]
#[serde(into = "WordedFault")]
pub struct Fault {
    pub problem: Problem,
    /// Such as `items[3].weight`; empty if the fault is in no one place.
    pub path: String,
    /// The name of the item that it is in.
    pub item: Option<String>,
    /// The line of a typed list or a table, from 1.
    pub line: Option<usize>,
    pub found: Option<Found>,
}

/// What stood at a fault's place.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "key", content = "args", rename_all = "camelCase")]
pub enum Found {
    Missing,
    /// A number, a switch or quoted text, which is the same in any language.
    Literal {
        text: String,
    },
    List,
    Object,
    /// A JavaScript object such as a `Promise`.
    Instance {
        class: String,
    },
}

/// What is wrong and where: in English, and as the parts from which to word it in another language.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Fault"))]
struct WordedFault {
    /// Such as `items[3].weight`; empty if the fault is in no one place.
    path: String,
    message: String,
    problem: Message,
    /// The name of the item that it is in.
    #[serde(skip_serializing_if = "Option::is_none")]
    item: Option<String>,
    /// The line of a typed list or a table, from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<usize>,
    /// What stood there.
    #[serde(skip_serializing_if = "Option::is_none")]
    found: Option<Message>,
}

impl From<Fault> for WordedFault {
    fn from(fault: Fault) -> Self {
        let (message, found) = (fault.to_string(), fault.found.as_ref().map(Found::message));
        Self { message, found, problem: fault.problem.message(), path: fault.path, item: fault.item, line: fault.line }
    }
}

/// An error is taken to be in an actor until [`Error::with_code`] says otherwise.
impl From<Problem> for Error {
    fn from(problem: Problem) -> Self {
        let fault = Fault { problem, path: String::new(), item: None, line: None, found: None };
        Self { code: ErrorCode::InvalidActor, fault: Box::new(fault) }
    }
}

impl Problem {
    pub(crate) fn at(self, path: &str) -> Error {
        Error::from(self).within(path)
    }

    /// A fault in that nothing stands at a path.
    pub(crate) fn missing_at(self, path: &str) -> Error {
        Error::from(self).found(Found::Missing).within(path)
    }

    /// A fault in some words of a list.
    pub(crate) fn in_words(self, words: &str) -> Error {
        Error::from(self).found(Found::text(words))
    }
}

// An error gathers its path and its item's name as it travels up, so a call that succeeds pays for neither.
impl Error {
    /// The first code given is the most exact, so it stays.
    pub(crate) fn with_code(mut self, code: ErrorCode) -> Self {
        if self.code == ErrorCode::InvalidActor {
            self.code = code;
        }
        self
    }

    /// Puts a key, a dotted path or an `[index]` in front of the path.
    pub(crate) fn within(mut self, outer: &str) -> Self {
        let inner = std::mem::replace(&mut self.fault.path, outer.into());
        extend_path(&mut self.fault.path, &inner);
        self
    }

    /// Says what stood at the fault's own place. Once the error has a path, that is settled.
    pub(crate) fn found(mut self, found: Found) -> Self {
        if self.fault.path.is_empty() {
            self.fault.found.get_or_insert(found);
        }
        self
    }

    pub(crate) fn on_line(mut self, line: usize) -> Self {
        self.fault.line.get_or_insert(line);
        self.with_code(ErrorCode::InvalidList)
    }

    /// The innermost item is the one named.
    pub(crate) fn in_item(mut self, name: Option<&str>) -> Self {
        self.fault.item = self.fault.item.take().or(name.map(shortened));
        self
    }

    pub(crate) fn into_warning(self, code: WarningCode) -> Warning {
        Warning { code, fault: self.fault }
    }
}

impl Found {
    pub(crate) fn text(text: &str) -> Self {
        Self::Literal { text: quoted(text) }
    }

    pub(crate) fn literal(value: impl fmt::Display) -> Self {
        Self::Literal { text: value.to_string() }
    }

    pub fn message(&self) -> Message {
        Message::of("Found", self)
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let found = self.found.as_ref().map(|found| found.message().to_string());
        let problem = self.problem.to_string();
        if let Some(line) = self.line {
            let key = if found.is_some() { "Fault.onLine" } else { "Fault.line" };
            let place =
                Message::new(key, &[("found", &found.unwrap_or_default()), ("line", &line.to_string())]).to_string();
            return Message::new("Fault.at", &[("place", &place), ("problem", &problem)]).fmt(f);
        } else if self.path.is_empty() && found.is_none() {
            return self.problem.fmt(f);
        }
        let mut place = if self.path.is_empty() { english("Fault.wholeInput") } else { &self.path }.to_owned();
        if let Some(item) = &self.item {
            place = Message::new("Fault.inItem", &[("place", &place), ("item", &quoted(item))]).to_string();
        }
        let key = if found.is_some() { "Fault.found" } else { "Fault.at" };
        Message::new(key, &[("place", &place), ("found", &found.unwrap_or_default()), ("problem", &problem)]).fmt(f)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.fault.fmt(f)
    }
}

impl std::error::Error for Error {}

impl de::Error for Error {
    fn custom<T: fmt::Display>(text: T) -> Self {
        let text = text.to_string();
        let known = Problem::OF_TYPED_VALUES.into_iter().find(|problem| problem.to_string() == text);
        known.unwrap_or(Problem::Other { text }).into()
    }

    fn unknown_variant(_: &str, words: &'static [&'static str]) -> Self {
        Problem::one_of(words.iter().copied()).into()
    }

    fn missing_field(field: &'static str) -> Self {
        Problem::Required.missing_at(field)
    }
}

pub(crate) fn extend_path(path: &mut String, inner: &str) {
    if !path.is_empty() && !inner.is_empty() && !inner.starts_with('[') {
        path.push('.');
    }
    path.push_str(inner);
}

/// Somebody's text, short enough for a message.
fn shortened(text: &str) -> String {
    match text.char_indices().nth(60).and_then(|(end, _)| text.get(..end)) {
        Some(start) => format!("{start}…"),
        None => text.into(),
    }
}

pub(crate) fn quoted(text: &str) -> String {
    format!("\"{}\"", shortened(text))
}
