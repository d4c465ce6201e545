//! A party as people type it, or as a spreadsheet saves or copies it, turned into plain actors.

mod columns;
mod details;
mod heading;
mod nesting;
mod person;
mod spelling;
mod table;
mod thing;
mod things;
mod typed;

use super::{other_files, to_plain_actor};
use crate::error::{Error, ErrorCode, Result};
use crate::input::{Value, read_json};
use crate::limits;
use crate::member::{Member, gather};
use crate::messages::Problem;
use crate::options::{Call, Options};
use crate::rules::Ruleset;
use serde_json::Value as Json;

/// A spreadsheet may save all its 16,384 empty columns. A line that is longer even than that isn't split into cells.
const WIDEST_ROW: usize = 25_000;

/// Reads a typed list, CSV, copied cells, or any JSON that [`Member::from_json`] does, alone or in a list.
pub fn parse_actors(bytes: &[u8], options: &Options) -> Result<Vec<Json>> {
    limits::check_bytes(bytes.len())?;
    if let Some(refusal) = other_files::in_bytes(bytes) {
        return Err(refusal);
    }
    let text = str::from_utf8(bytes).ok().filter(|text| !text.contains('\0'));
    let text = text.ok_or_else(|| refuse(Problem::ListNotUtf8))?.trim_start_matches('\u{feff}');
    if is_json(text) {
        return read_json(text, |json| from_json(json, &Options { call: Call::Plain, ..options.clone() }));
    }
    let rules = options.ruleset.clone().map_or_else(|| Ruleset::built_in(Ruleset::DEFAULT), Ok)?;
    let text = text.replace("\r\n", "\n").replace(['\r', '\u{2028}'], "\n").replace(['\u{a0}', '\u{202f}'], " ");
    for (number, line) in (1..).zip(text.lines()).filter(|(_, line)| line.len() > WIDEST_ROW) {
        limits::check_line(line, number).map_err(|error| error.on_line(number))?;
    }
    let people = table::read(&text, &rules).unwrap_or_else(|| typed::read(&text, &rules))?;
    if people.is_empty() { Err(refuse(Problem::NobodyListed)) } else { person::to_plain_actors(people, &rules) }
}

fn refuse(problem: Problem) -> Error {
    Error::from(problem).with_code(ErrorCode::InvalidList)
}

/// A list may begin with a bracket too, as `[x] Rope` does.
fn is_json(text: &str) -> bool {
    let text = text.trim_start();
    text.starts_with('{')
        || text.strip_prefix('[').is_some_and(|rest| rest.trim_start().starts_with(['{', '"']) || rest.trim() == "]")
}

fn from_json(json: Value, options: &Options) -> Result<Vec<Json>> {
    let Value::List(_) = json else { return Ok(vec![to_plain_actor(&Member::read(json, options)?)]) };
    let actors = json.values()?;
    limits::check_party(actors.len())?;
    if actors.is_empty() {
        return Err(refuse(Problem::NobodyListed));
    }
    Ok(gather(actors.into_iter().map(|actor| Member::read(actor, options)))?.iter().map(to_plain_actor).collect())
}
