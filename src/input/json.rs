//! JSON text as a source.

use super::{Handle, Scratch, Source, Value};
use crate::error::{Error, ErrorCode, Result};
use crate::limits;
use simd_json::{Buffers, ErrorType, Node, StaticNode, Tape};
use std::cell::Cell;

thread_local! {
    static BUFFERS: Cell<Option<Buffers>> = const { Cell::new(None) };
}

/// Far more keys than any sound input has us pass over, and still a fraction of a second.
const MOST_STEPS: usize = 120_000_000;

pub struct Json<'a> {
    tape: Tape<'a>,
    steps: Cell<usize>,
}

impl<'a> Json<'a> {
    pub fn parse(scratch: &'a mut Scratch) -> Result<Self> {
        limits::check_bytes(scratch.len)?;
        let (bytes, len) = (&mut scratch.bytes, scratch.len);
        if let Some(mark @ [0xef, 0xbb, 0xbf]) = bytes.get_mut(..len.min(3)) {
            mark.fill(b' ');
        }
        limits::check_values(bytes.get(..len).unwrap_or_default())?;
        let mut buffers = BUFFERS.take().unwrap_or_else(|| Buffers::new(0));
        let mut tape = Tape(Vec::new());
        let outcome = simd_json::fill_tape_padded(bytes, len, &mut buffers, &mut tape);
        BUFFERS.set(Some(buffers));
        outcome.map(|()| Self { tape, steps: Cell::new(0) }).map_err(|error| explain(&error))
    }

    /// Reads one of our own data files.
    pub fn read<T>(text: &str, read: impl FnOnce(Value) -> Result<T>) -> Result<T> {
        read(Json::parse(&mut Scratch::of(text))?.value(0))
    }

    /// Past the limit on steps every object looks empty, so whatever came of `read` is then thrown away.
    pub fn lend(&self, read: &mut dyn FnMut(Value) -> Result<()>) -> Result<()> {
        let result = read(self.value(0));
        if self.step(0) { result } else { Err(Error::too_large("the input's objects and lists are too big to search")) }
    }

    fn step(&self, steps: usize) -> bool {
        self.steps.set(self.steps.get().saturating_add(steps));
        self.steps.get() <= MOST_STEPS
    }

    fn value(&self, at: usize) -> Value<'_> {
        match self.tape.0.get(at) {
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
        match self.tape.0.get(at) {
            Some(Node::Object { count, .. } | Node::Array { count, .. }) => at + 1 + count,
            _ => at + 1,
        }
    }

    #[inline(always)]
    fn each_member<'j>(&'j self, at: usize, mut visit: impl FnMut(&'j str, usize)) {
        if !matches!(self.tape.0.get(at), Some(Node::Object { len, .. }) if self.step(*len)) {
            return;
        }
        let (mut next, end) = (at + 1, self.after(at));
        while next < end
            && let Some(Node::String(key)) = self.tape.0.get(next)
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
        let Some(&Node::Array { len, .. }) = self.tape.0.get(at) else { return Ok(None) };
        limits::check_items(len)?;
        // Whoever asks for a list goes on to look at each element.
        let len = if self.step(len * 4) { len } else { 0 };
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
        ErrorType::InvalidNumber | ErrorType::InvalidExponent => "a number is malformed or too long",
        ErrorType::InvalidEscape | ErrorType::InvalidUnicodeEscape | ErrorType::InvalidUnicodeCodepoint => {
            "a backslash doesn't begin a whole character"
        }
        _ => "look for a missing or extra comma, quote or bracket, or a cut-off end",
    };
    Error::new(&["the input isn't valid JSON", &near, ": ", problem].concat()).coded(ErrorCode::InvalidJson)
}
