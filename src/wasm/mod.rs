//! The calls as JavaScript makes them. Errors come back as values, since a throw through Rust leaks its stack.

mod live;
mod output;
mod text;

use crate::advice::{self, Slowing};
use crate::error::{Error, ErrorCode, Found, Result};
use crate::input::Field;
use crate::member::Member;
use crate::messages::Problem;
use crate::options::{Call, Options};
use crate::party::{self, Move};
use crate::readers::{self, Loot};
use crate::rules::Ruleset;
use crate::{engine, limits, rules};
use js_sys::{Array, Reflect, Symbol};
use live::Live;
use output::{Ready, to_js};
use serde::Serialize;
use std::sync::Arc;
use text::JsonInput;
use wasm_bindgen::prelude::*;

/// Each of these would else pass for an actor who carries nothing.
const NOT_ACTORS: [&str; 6] = ["Promise", "Blob", "File", "Response", "Map", "Set"];

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum Outcome<T> {
    Answer(T),
    Error(Error),
}

fn answer<T: Serialize>(call: impl FnOnce(&Live) -> Result<T>) -> JsValue {
    let live = Live::default();
    let result = call(&live);
    let outcome = live.check_limit().and(result).map_or_else(Outcome::Error, Outcome::Answer);
    to_js(&outcome)
}

fn class_of<'l>(value: &JsValue, live: &'l Live) -> Option<&'l str> {
    value
        .is_object()
        .then(|| Reflect::get(value, &Symbol::to_string_tag()).ok())
        .flatten()
        .and_then(|tag| live.view(&tag).text())
}

/// Reads an actor that comes as text, as bytes or as the value itself, alone or in `{ actor, options }`.
fn read_member(input: &JsValue, live: &Live, options: &Options) -> Result<Member> {
    let class = class_of(input, live);
    if let Some(class) = class.filter(|class| NOT_ACTORS.contains(class)) {
        return Err(Error::from(Problem::ExpectedActorOrJson).found(Found::Instance { class: class.into() }));
    } else if let Some(json) = JsonInput::of(input, class) {
        return json.read(live, |value| Member::read(value, options));
    }
    let value = live.view(input);
    let Some(own) = options.of_wrapper(value)? else { return Member::read_actor(value, options) };
    let actor = Reflect::get(input, &"actor".into()).unwrap_or_default();
    match JsonInput::of(&actor, class_of(&actor, live)) {
        Some(json) => json.read(live, |value| Member::read_actor(value, &own)).map_err(|error| error.within("actor")),
        None => Member::read(value, options),
    }
}

fn read_party(actors: &JsValue, live: &Live, options: &Options) -> Result<Vec<Member>> {
    let not_a_list = || Field::named("actors", live.view(actors)).error(Problem::ExpectedList);
    let actors: &Array = actors.dyn_ref().ok_or_else(not_a_list)?;
    limits::check_party(actors.length() as usize)?;
    crate::member::gather(actors.iter().map(|actor| read_member(&actor, live, options)))
}

#[wasm_bindgen(js_name = computeEncumbrance)]
pub fn compute_encumbrance(actor: &JsValue, options: &JsValue) -> JsValue {
    answer(|live| {
        let options = Options::read(live.view(options), Call::Report)?;
        read_member(actor, live, &options)?.among(&options.companions)?.into_report().map(Ready::from)
    })
}

#[wasm_bindgen(js_name = suggestDrops)]
pub fn suggest_drops(actor: &JsValue, options: &JsValue) -> JsValue {
    answer(|live| {
        let options = Options::read(live.view(options), Call::Drops)?;
        advice::suggest_drops(&read_member(actor, live, &options)?.among(&options.companions)?, options.target)
    })
}

#[wasm_bindgen(js_name = shareLoot)]
pub fn share_loot(actors: &JsValue, loot: &JsValue, options: &JsValue) -> JsValue {
    answer(|live| {
        let options = Options::read(live.view(options), Call::Loot)?;
        let party = read_party(actors, live, &options)?;
        advice::share_loot(&party, &Loot::read(live.view(loot))?, Slowing::from(&options))
    })
}

#[wasm_bindgen(js_name = assessParty)]
pub fn assess_party(members: &JsValue, options: &JsValue) -> JsValue {
    answer(|live| party::assess_party(&read_party(members, live, &Options::read(live.view(options), Call::Party)?)?))
}

#[wasm_bindgen]
pub fn rebalance(members: &JsValue, options: &JsValue) -> JsValue {
    answer(|live| {
        let options = Options::read(live.view(options), Call::Rebalance)?;
        let party = read_party(members, live, &options)?;
        options
            .relieve
            .map_or_else(|| advice::rebalance(&party), |member| advice::relieve(&party, member, options.target))
    })
}

#[wasm_bindgen(js_name = applyMoves)]
pub fn apply_moves(members: &JsValue, moves: &JsValue, options: &JsValue) -> JsValue {
    answer(|live| {
        let options = Options::read(live.view(options), Call::Plain)?;
        let before = read_party(members, live, &options)?;
        let moves = Move::read_all(live.view(moves))?;
        Ok(party::apply_moves(&before, &moves, &options.loot)?.iter().map(to_plain).collect::<Vec<_>>())
    })
}

#[wasm_bindgen(js_name = toPlainActor)]
pub fn to_plain_actor(actor: &JsValue, options: &JsValue) -> JsValue {
    answer(|live| {
        let member = read_member(actor, live, &Options::read(live.view(options), Call::Plain)?)?;
        member.thresholds().map(|_| to_plain(&member))
    })
}

fn to_plain(member: &Member) -> Ready {
    parsed(readers::to_plain_actor(member))
}

/// JavaScript's own parser makes a large object faster than crossing over for each of its fields would.
fn parsed(json: serde_json::Value) -> Ready {
    Ready(js_sys::JSON::parse(&json.to_string()).unwrap_or_default())
}

#[wasm_bindgen(js_name = parseActors)]
pub fn parse_actors(text: &JsValue, options: &JsValue) -> JsValue {
    answer(|live| {
        let input = JsonInput::of(text, class_of(text, live))
            .ok_or_else(|| Field::root(live.view(text)).error(Problem::ExpectedText))?;
        Ok(parsed(readers::parse_actors(&input.bytes()?, &Options::read(live.view(options), Call::Member)?)?.into()))
    })
}

#[wasm_bindgen(js_name = listCatalogue)]
pub fn list_catalogue(ruleset: &JsValue) -> JsValue {
    answer(|live| Ok(parsed(serde_json::json!(crate::list_catalogue(&*read_ruleset(ruleset, live)?)))))
}

fn read_ruleset(ruleset: &JsValue, live: &Live) -> Result<Arc<Ruleset>> {
    rules::read(&Field::named("ruleset", live.view(ruleset)), ErrorCode::InvalidOptions)
}

#[wasm_bindgen(js_name = checkOptions)]
pub fn check_options(options: &JsValue) -> JsValue {
    answer(|live| Options::read(live.view(options), Call::Any).map(drop))
}

#[wasm_bindgen(js_name = listRulesets)]
pub fn list_rulesets() -> JsValue {
    answer(|_| engine::list_rulesets())
}

#[wasm_bindgen(js_name = describeRuleset)]
pub fn describe_ruleset(ruleset: &JsValue) -> JsValue {
    answer(|live| engine::describe_ruleset(&*read_ruleset(ruleset, live)?))
}

#[wasm_bindgen(js_name = listSystems)]
pub fn list_systems() -> JsValue {
    answer(|_| Ok(readers::list_systems()))
}

/// For the command and the windows, so that a file which isn't JSON gets the same words everywhere.
#[wasm_bindgen(js_name = parseJson)]
pub fn parse_json(bytes: js_sys::Uint8Array) -> JsValue {
    answer(|_| JsonInput::Bytes(bytes).parse_in_javascript().map(Ready))
}

/// JSON text or bytes as the value that they spell, and anything else as it is.
#[wasm_bindgen(js_name = parseIfJson)]
pub fn parse_if_json(input: &JsValue) -> JsValue {
    answer(|live| match JsonInput::of(input, class_of(input, live)) {
        Some(json) => json.parse_in_javascript().map(Ready),
        None => Ok(Ready(input.clone())),
    })
}

#[wasm_bindgen(js_name = isDocument)]
pub fn is_document(actor: &JsValue) -> JsValue {
    answer(|live| Ok(readers::is_document(live.view(actor))))
}
