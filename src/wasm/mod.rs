//! The calls as JavaScript makes them. Expected failures come back as values, since a throw through Rust leaks its stack.

mod live;
mod text;
mod words;

use crate::Borrower;
use crate::error::{Error, ErrorCode, Result};
use crate::input::{Field, Value};
use live::Live;
use serde::Serialize;
use wasm_bindgen::prelude::*;

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum Outcome<T> {
    Answer(T),
    Fault { code: ErrorCode, path: String, message: String },
}

fn answer<T: Serialize>(result: Result<T>) -> JsValue {
    let outcome = match result {
        Ok(answer) => Outcome::Answer(answer),
        Err(error) => Outcome::Fault { code: error.code(), path: error.path().into(), message: error.to_string() },
    };
    outcome.serialize(&serde_wasm_bindgen::Serializer::json_compatible()).unwrap_or(JsValue::NULL)
}

/// Runs a call on an actor in any of its three forms.
fn with_actor<T: Serialize>(actor: JsValue, options: JsValue, call: fn(Value, Value) -> Result<T>) -> JsValue {
    let (live, mut result) = (Live::default(), None);
    let options = live.adopt(options);
    let lent = text::lend(actor, &live, &mut |actor| {
        result = Some(call(actor, options)?);
        Ok(())
    });
    answer(live.within_limits().and(lent).map(|()| result))
}

#[wasm_bindgen(js_name = computeEncumbrance)]
pub fn compute_encumbrance(actor: JsValue, options: JsValue) -> JsValue {
    with_actor(actor, options, crate::compute_encumbrance)
}

#[wasm_bindgen(js_name = suggestDrops)]
pub fn suggest_drops(actor: JsValue, options: JsValue) -> JsValue {
    with_actor(actor, options, crate::suggest_drops)
}

#[wasm_bindgen(js_name = shareLoot)]
pub fn share_loot(actors: JsValue, loot: JsValue, options: JsValue) -> JsValue {
    let live = Live::default();
    let plan = match actors.dyn_into::<js_sys::Array>() {
        Ok(actors) => {
            let lend = |index: usize, read: Borrower| text::lend(actors.get(index as u32), &live, read);
            crate::share_loot(actors.length() as usize, &lend, live.adopt(loot), live.adopt(options))
        }
        Err(other) => Err(Field::named("actors", live.adopt(other)).fault(Error::expected("a list"))),
    };
    answer(live.within_limits().and(plan))
}

#[wasm_bindgen(js_name = listRulesets)]
pub fn list_rulesets() -> JsValue {
    answer(crate::list_rulesets())
}

#[wasm_bindgen(js_name = describeRuleset)]
pub fn describe_ruleset(ruleset: JsValue) -> JsValue {
    answer(crate::describe_ruleset(Live::default().adopt(ruleset)))
}

#[wasm_bindgen(js_name = listSystems)]
pub fn list_systems() -> JsValue {
    answer(Ok(crate::readers::list_systems()))
}
