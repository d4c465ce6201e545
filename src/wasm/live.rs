//! Live JavaScript objects as a source: only the properties that a reader asks for are touched.
//! `js/core/live.ts` is the other half.

use crate::error::Result;
use crate::input::{Handle, Source, Value};
use crate::limits;
use bumpalo::Bump;
use rustc_hash::FxHashMap;
use std::cell::{Cell, RefCell};
use wasm_bindgen::prelude::*;

/// A classified value has its kind in the low bits, and a payload above them.
const KIND_BITS: u32 = 4;
mod kind {
    pub const NULL: usize = 1;
    pub const BOOLEAN: usize = 2;
    pub const INTEGER: usize = 3;
    pub const NUMBER: usize = 4;
    pub const SHORT_TEXT: usize = 5;
    pub const TEXT: usize = 6;
    pub const EMPTY_LIST: usize = 7;
    pub const LIST: usize = 8;
    pub const OBJECT: usize = 9;
}

/// Longer text, and any that isn't ASCII, takes a second crossing.
const INBOX_SIZE: usize = 128;
/// Far more than our readers have. Only callers' own keys could pile up.
const MOST_PATHS: usize = 4000;

#[wasm_bindgen(js_namespace = live)]
extern "C" {
    #[wasm_bindgen(js_name = useInbox)]
    fn use_inbox(address: *mut u8, size: usize);
    #[wasm_bindgen(js_name = learnPath)]
    fn learn_path(id: usize, path: &str, dotted: bool);
    fn classify(value: &JsValue) -> usize;
    fn get(holder: usize, path: usize) -> usize;
    fn element(index: usize) -> usize;
    #[wasm_bindgen(js_name = value)]
    fn number(position: usize) -> f64;
    #[wasm_bindgen(js_name = value)]
    fn text(position: usize) -> String;
    #[wasm_bindgen(js_name = listElements)]
    fn list_elements(holder: usize) -> i32;
    #[wasm_bindgen(js_name = listEntries)]
    fn list_entries(holder: usize) -> usize;
    #[wasm_bindgen(js_name = listInheritedKeys)]
    fn list_inherited_keys(holder: usize) -> usize;
}

/// What lasts from one call to the next.
struct Channel {
    /// JavaScript writes short text here as it classifies it.
    inbox: Box<[u8]>,
    /// The number by which JavaScript knows each path.
    paths: FxHashMap<Box<str>, usize>,
}

thread_local! {
    static CHANNEL: RefCell<Channel> = {
        let mut inbox: Box<[u8]> = vec![0; INBOX_SIZE].into();
        use_inbox(inbox.as_mut_ptr(), INBOX_SIZE);
        RefCell::new(Channel { inbox, paths: FxHashMap::default() })
    };
}

fn path_id(path: &str) -> usize {
    CHANNEL.with_borrow_mut(|Channel { paths, .. }| {
        if let Some(id) = paths.get(path) {
            return *id;
        }
        if paths.len() >= MOST_PATHS {
            paths.clear();
        }
        // 0 is kept for keys with a dot in them.
        let id = paths.len() + 1;
        learn_path(id, path, true);
        paths.insert(path.into(), id);
        id
    })
}

#[derive(Default)]
pub struct Live {
    texts: Bump,
    values_read: Cell<usize>,
}

impl Live {
    pub fn view(&self, value: &JsValue) -> Value<'_> {
        CHANNEL.with(|_| self.decode(classify(value)))
    }

    /// Past the limit every read finds nothing, so whatever came of the call must be thrown away.
    pub fn check_limit(&self) -> Result<()> {
        limits::check_live_values(self.values_read.get())
    }

    fn decode(&self, classified: usize) -> Value<'_> {
        self.values_read.update(|count| count + 1);
        let payload = classified >> KIND_BITS;
        match classified & ((1 << KIND_BITS) - 1) {
            _ if self.check_limit().is_err() => Value::Missing,
            kind::NULL => Value::Null,
            kind::BOOLEAN => Value::Bool(payload == 1),
            kind::INTEGER => Value::Number(payload as f64),
            kind::NUMBER => Value::Number(number(payload)),
            kind::SHORT_TEXT => CHANNEL.with_borrow(|Channel { inbox, .. }| {
                self.keep(inbox.get(..payload).and_then(|bytes| str::from_utf8(bytes).ok()).unwrap_or_default())
            }),
            kind::TEXT => self.keep(&text(payload)),
            kind::EMPTY_LIST => Value::List(Handle { source: &EmptyList, index: 0 }),
            kind::LIST => Value::List(Handle { source: self, index: payload }),
            kind::OBJECT => Value::Object(Handle { source: self, index: payload }),
            _ => Value::Missing,
        }
    }

    fn keep(&self, text: &str) -> Value<'_> {
        // Long text counts for more, since it is copied each time that it is read.
        self.values_read.update(|count| count + text.len() / 16);
        Value::Text(self.texts.alloc_str(text))
    }

    /// The list that JavaScript has just made.
    fn read_list(&self, length: usize) -> impl Iterator<Item = Value<'_>> {
        (0..length).map(move |index| self.decode(element(index)))
    }
}

impl Source for Live {
    fn member(&self, index: usize, key: &str) -> Value<'_> {
        if key.bytes().all(|byte| byte != b'.') {
            return self.get(index, key);
        }
        learn_path(0, key, false);
        self.decode(get(index, 0))
    }

    fn get(&self, index: usize, path: &str) -> Value<'_> {
        self.decode(get(index, path_id(path)))
    }

    fn entries(&self, index: usize) -> Result<Vec<(&str, Value<'_>)>> {
        self.check_limit()?;
        let length = list_entries(index);
        limits::check_items(length / 2)?;
        let mut list = self.read_list(length);
        let mut entries = Vec::with_capacity(length / 2);
        while let (Some(Value::Text(key)), Some(value)) = (list.next(), list.next()) {
            entries.push((key, value));
        }
        Ok(entries)
    }

    fn inherited_keys(&self, index: usize) -> Vec<&str> {
        self.read_list(list_inherited_keys(index)).filter_map(Value::text).collect()
    }

    fn elements(&self, index: usize) -> Result<Option<Vec<Value<'_>>>> {
        self.check_limit()?;
        let Ok(length) = usize::try_from(list_elements(index)) else { return Ok(None) };
        limits::check_items(length)?;
        Ok(Some(self.read_list(length).collect()))
    }
}

/// Most items have no effects, and this says so without a further crossing.
struct EmptyList;

impl Source for EmptyList {
    fn member(&self, _: usize, _: &str) -> Value<'_> {
        Value::Missing
    }

    fn entries(&self, _: usize) -> Result<Vec<(&str, Value<'_>)>> {
        Ok(Vec::new())
    }

    fn elements(&self, _: usize) -> Result<Option<Vec<Value<'_>>>> {
        Ok(Some(Vec::new()))
    }
}
