//! Keys and short words that cross to and from JavaScript again and again. Copying one costs several times
//! more than reading a property, so each is copied once and known by its number after that.

use crate::input::Value;
use std::cell::RefCell;
use wasm_bindgen::prelude::*;

/// Well over the number of keys that our readers have, so that few of them share a slot.
const SLOTS: usize = 1024;
const MOST_WORDS: usize = 2000;
/// Shorter than Foundry's ids, which would crowd out the words that recur.
const LONGEST_WORD: usize = 15;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = Map)]
    type Numbers;

    #[wasm_bindgen(constructor, js_class = Map)]
    fn new() -> Numbers;
    /// 0 for a value that has no number.
    #[wasm_bindgen(method, js_class = Map)]
    fn get(this: &Numbers, value: &JsValue) -> usize;
    #[wasm_bindgen(method, js_class = Map)]
    fn set(this: &Numbers, value: JsValue, number: usize);
}

struct Words {
    numbers: Numbers,
    values: Vec<Value<'static>>,
    keys: Vec<Option<(&'static str, &'static JsValue)>>,
}

impl Words {
    fn new() -> Self {
        let mut words = Self { numbers: Numbers::new(), values: Vec::new(), keys: vec![None; SLOTS] };
        words.add(JsValue::UNDEFINED, Value::Missing);
        words.add(JsValue::NULL, Value::Null);
        words.add(JsValue::TRUE, Value::Bool(true));
        words.add(JsValue::FALSE, Value::Bool(false));
        for number in (0..=10).map(f64::from) {
            words.add(number.into(), Value::Number(number));
        }
        words
    }

    fn add(&mut self, theirs: JsValue, ours: Value<'static>) {
        self.values.push(ours);
        self.numbers.set(theirs, self.values.len());
    }
}

thread_local! {
    static WORDS: RefCell<Words> = RefCell::new(Words::new());
}

/// The value of `undefined`, `null`, a boolean, a small number, or a word that was learnt.
pub fn recognize(value: &JsValue) -> Option<Value<'static>> {
    WORDS.with_borrow(|words| words.values.get(words.numbers.get(value).checked_sub(1)?).copied())
}

/// Keeps text that looks like a key or a term of a game, such as `weight` or `lb`, and not like a name.
pub fn learn(text: &str, string: JsValue) -> Option<&'static str> {
    let is_word = text.len() <= LONGEST_WORD && text.bytes().all(|byte| byte.is_ascii_alphabetic() || byte == b'-');
    WORDS.with_borrow_mut(|words| {
        let kept: &str = (is_word && words.values.len() < MOST_WORDS).then(|| String::from(text).leak())?;
        words.add(string, Value::Text(kept));
        Some(kept)
    })
}

/// A key as a JavaScript string, unless it is long or other keys have taken the slots where it could go.
pub fn spell(key: &str) -> Option<&'static JsValue> {
    let first = key.bytes().fold(0_usize, |hash, byte| hash.wrapping_mul(31).wrapping_add(byte.into())) % (SLOTS - 4);
    WORDS.with_borrow_mut(|words| {
        for slot in words.keys.get_mut(first..first + 4).filter(|_| key.len() < 40)? {
            let (own, string) =
                *slot.get_or_insert_with(|| (String::from(key).leak(), Box::leak(Box::new(key.into()))));
            if own == key {
                return Some(string);
            }
        }
        None
    })
}
