//! Live JavaScript objects as a source: only the properties that a reader asks for are touched.

use crate::error::{Error, Result};
use crate::input::{Handle, Source, Value};
use crate::limits;
use bumpalo::Bump;
use js_sys::{Array, JsString, Object};
use rustc_hash::FxHashMap;
use std::cell::{Cell, RefCell};
use wasm_bindgen::prelude::*;

/// Objects that share their parts can stand for more than any text could hold.
const MOST_READS: usize = 6_000_000;
const MOST_KEYS_KEPT: usize = 2000;

#[wasm_bindgen]
extern "C" {
    type Holder;

    #[wasm_bindgen(method, indexing_getter)]
    fn property(this: &Holder, key: &JsString) -> JsValue;
    #[wasm_bindgen(method, getter)]
    fn size(this: &Holder) -> f64;
    #[wasm_bindgen(method)]
    fn values(this: &Holder) -> JsValue;
}

thread_local! {
    /// Making a JavaScript string costs more than reading the property that it names.
    static KEYS: RefCell<FxHashMap<Box<str>, &'static JsString>> = RefCell::default();
}

#[derive(Default)]
pub struct Live {
    objects: RefCell<Vec<JsValue>>,
    texts: Bump,
    reads: Cell<usize>,
}

impl Live {
    pub fn adopt(&self, value: JsValue) -> Value<'_> {
        self.reads.set(self.reads.get() + 1);
        if value.is_undefined() || self.reads.get() > MOST_READS {
            Value::Missing
        } else if value.is_object() {
            let is_list = Array::is_array(&value);
            let mut objects = self.objects.borrow_mut();
            objects.push(value);
            let handle = Handle { source: self, at: objects.len() - 1 };
            if is_list { Value::List(handle) } else { Value::Object(handle) }
        } else if let Some(number) = value.as_f64() {
            Value::Number(number)
        } else if let Some(text) = value.as_string() {
            self.reads.set(self.reads.get() + text.len() / 16);
            Value::Text(self.texts.alloc_str(&text))
        } else if let Some(yes) = value.as_bool() {
            Value::Bool(yes)
        } else if value.is_bigint() {
            Value::Number(value.unchecked_into_f64())
        } else if value.is_null() {
            Value::Null
        } else {
            Value::Missing
        }
    }

    /// Past the limit every read finds nothing, so whatever came of the call must be thrown away.
    pub fn within_limits(&self) -> Result<()> {
        match self.reads.get() {
            ..=MOST_READS => Ok(()),
            _ => Err(Error::too_large("the input holds more than 6,000,000 values that matter")),
        }
    }

    fn with<T>(&self, at: usize, read: impl FnOnce(&JsValue) -> T) -> T {
        read(self.objects.borrow().get(at).unwrap_or(&JsValue::UNDEFINED))
    }
}

impl Source for Live {
    fn member(&self, at: usize, key: &str) -> Value<'_> {
        let read = |key: &JsString| self.with(at, |object| object.unchecked_ref::<Holder>().property(key));
        let kept = KEYS.with_borrow_mut(|keys| match keys.get(key) {
            Some(kept) => Some(*kept),
            None if keys.len() < MOST_KEYS_KEPT && key.len() < 40 => {
                Some(*keys.entry(key.into()).or_insert(Box::leak(Box::new(key.into()))))
            }
            None => None,
        });
        self.adopt(kept.map_or_else(|| read(&key.into()), read))
    }

    fn keys(&self, at: usize, known: &'static [&'static str]) -> Vec<&str> {
        if self.within_limits().is_err() {
            return Vec::new();
        }
        let (own, is_plain) = self.with(at, |object| {
            let is_plain = known.is_empty() || PLAIN.with(|plain| Object::get_prototype_of(object) == *plain);
            (Object::keys(object.unchecked_ref::<Object>()), is_plain)
        });
        let mut keys = Vec::with_capacity(8);
        for key in (0..own.length()).filter_map(|index| own.get(index).as_string()) {
            keys.push(&*self.texts.alloc_str(&key));
        }
        self.reads.set(self.reads.get() + keys.len());
        if !is_plain {
            keys.extend(known);
        }
        keys
    }

    fn elements(&self, at: usize) -> Result<Option<Vec<Value<'_>>>> {
        self.within_limits()?;
        let list = self.with(at, |object| -> Result<Option<Array>> {
            if let Some(list) = object.dyn_ref::<Array>() {
                return Ok(Some(list.clone()));
            }
            // Foundry's collections are maps, and an item's properties a set.
            if !object.is_instance_of::<js_sys::Map>() && !object.is_instance_of::<js_sys::Set>() {
                return Ok(None);
            }
            let collection: &Holder = object.unchecked_ref();
            limits::check_items(collection.size() as usize)?;
            Ok(Some(Array::from(&collection.values())))
        })?;
        let Some(list) = list else { return Ok(None) };
        let length = list.length();
        limits::check_items(length as usize)?;
        Ok(Some((0..length).map(|index| self.adopt(list.get(index))).collect()))
    }
}

thread_local! {
    static PLAIN: Object = Object::get_prototype_of(&Object::new());
}
