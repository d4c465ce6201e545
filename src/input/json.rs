//! JSON text as a source.

use super::{Handle, Source, Value};
use crate::error::{Error, ErrorCode, Result};
use crate::limits;
use simd_json::{Buffers, ErrorType, INPUT_PADDING, Node, StaticNode, Tape};
use std::cell::Cell;

/// Bytes to parse in place. They are only ever lengthened, so that a reused buffer isn't cleared again.
#[derive(Default)]
pub struct Scratch {
    bytes: Vec<u8>,
    len: usize,
}

impl Scratch {
    pub fn of(text: &str) -> Self {
        let mut scratch = Self::default();
        scratch.fill(text.len(), |bytes| {
            bytes.copy_from_slice(text.as_bytes());
            text.len()
        });
        scratch
    }

    /// Lends `room` bytes to `write`, which says how many it used.
    pub fn fill(&mut self, room: usize, write: impl FnOnce(&mut [u8]) -> usize) {
        if self.bytes.len() < room + INPUT_PADDING {
            self.bytes = vec![0; room + INPUT_PADDING];
        }
        self.len = write(self.bytes.get_mut(..room).unwrap_or_default());
    }
}

thread_local! {
    static BUFFERS: Cell<Option<Buffers>> = const { Cell::new(None) };
}

pub struct Json<'a>(Tape<'a>);

impl<'a> Json<'a> {
    pub fn parse(scratch: &'a mut Scratch) -> Result<Self> {
        limits::check_bytes(scratch.len)?;
        let (bytes, len) = (&mut scratch.bytes, scratch.len);
        if let Some(mark @ [0xef, 0xbb, 0xbf]) = bytes.get_mut(..len.min(3)) {
            mark.fill(b' ');
        }
        let mut buffers = BUFFERS.take().unwrap_or_else(|| Buffers::new(0));
        let mut tape = Tape(Vec::new());
        let outcome = simd_json::fill_tape_padded(bytes, len, &mut buffers, &mut tape);
        BUFFERS.set(Some(buffers));
        outcome.map(|()| Self(tape)).map_err(|error| explain(&error))
    }

    /// Reads one of our own data files.
    pub fn read<T>(text: &str, read: impl FnOnce(Value) -> Result<T>) -> Result<T> {
        read(Json::parse(&mut Scratch::of(text))?.root())
    }

    pub fn root(&self) -> Value<'_> {
        self.value(0)
    }

    fn value(&self, at: usize) -> Value<'_> {
        match self.0.0.get(at) {
            Some(Node::String(text)) => Value::Text(text),
            Some(Node::Object { .. }) => Value::Object(Handle { source: self, at }),
            Some(Node::Array { .. }) => Value::List(Handle { source: self, at }),
            Some(Node::Static(StaticNode::Bool(yes))) => Value::Bool(*yes),
            Some(Node::Static(StaticNode::F64(number))) => Value::Number(*number),
            Some(Node::Static(StaticNode::I64(number))) => Value::Number(*number as f64),
            Some(Node::Static(StaticNode::U64(number))) => Value::Number(*number as f64),
            Some(Node::Static(StaticNode::Null)) => Value::Null,
            None => Value::Missing,
        }
    }

    /// Where the node after this one and all its contents stands.
    #[inline(always)]
    fn after(&self, at: usize) -> usize {
        match self.0.0.get(at) {
            Some(Node::Object { count, .. } | Node::Array { count, .. }) => at + 1 + count,
            _ => at + 1,
        }
    }

    #[inline(always)]
    fn each_member<'j>(&'j self, at: usize, mut visit: impl FnMut(&'j str, usize)) {
        let (mut next, end) = (at + 1, self.after(at));
        while next < end
            && let Some(Node::String(key)) = self.0.0.get(next)
        {
            visit(key, next + 1);
            next = self.after(next + 1);
        }
    }
}

impl Source for Json<'_> {
    fn member(&self, at: usize, wanted: &str) -> Value<'_> {
        // Of two like keys the last wins, as in `JSON.parse`.
        let mut found = usize::MAX;
        self.each_member(at, |key, value| {
            if key == wanted {
                found = value;
            }
        });
        self.value(found)
    }

    fn keys(&self, at: usize, _: &'static [&'static str]) -> Vec<&str> {
        let mut keys = Vec::with_capacity(8);
        self.each_member(at, |key, _| keys.push(key));
        keys
    }

    // Asking for each key would search the object once for each.
    fn entries(&self, at: usize) -> Result<Vec<(Option<&str>, Value<'_>)>> {
        let mut entries = Vec::new();
        self.each_member(at, |key, value| entries.push((Some(key), self.value(value))));
        limits::check_items(entries.len()).map(|()| entries)
    }

    fn elements(&self, at: usize) -> Result<Option<Vec<Value<'_>>>> {
        let Some(&Node::Array { len, .. }) = self.0.0.get(at) else { return Ok(None) };
        limits::check_items(len)?;
        let mut next = at + 1;
        let element = |_| {
            let value = self.value(next);
            next = self.after(next);
            value
        };
        Ok(Some((0..len).map(element).collect()))
    }
}

fn explain(error: &simd_json::Error) -> Error {
    let near = if error.index() > 0 { format!(" near byte {}", error.index()) } else { String::new() };
    let problem = match error.error() {
        ErrorType::DepthLimitExceeded => return Error::too_large("the JSON is nested more than 1,024 deep"),
        ErrorType::Eof => "it is empty",
        ErrorType::InvalidUtf8 => "it isn't all UTF-8; save it with that encoding",
        ErrorType::InvalidNumber | ErrorType::InvalidExponent => "a number is malformed or out of range",
        ErrorType::InvalidEscape | ErrorType::InvalidUnicodeEscape | ErrorType::InvalidUnicodeCodepoint => {
            "a backslash doesn't begin a whole character"
        }
        _ => "look for a missing or extra comma, quote or bracket, or a cut-off end",
    };
    Error::new(&["the input isn't valid JSON", &near, ": ", problem].concat()).coded(ErrorCode::InvalidJson)
}
