//! House rules. A table uses the same ones call after call, so the last are kept ready.

use super::Ruleset;
use super::builtin::{builtin, load};
use crate::error::{Error, ErrorCode, Result};
use crate::input::{Field, Value};
use std::{cell::RefCell, rc::Rc};

const LONGEST: usize = 1 << 18;
const DEEPEST: usize = 8;

thread_local! {
    static LAST: RefCell<Option<(Vec<u8>, Rc<Ruleset>)>> = const { RefCell::new(None) };
}

/// The rule set that an option names or spells out.
pub fn resolve(option: &Field) -> Result<Rc<Ruleset>> {
    match option.value {
        Value::Object(_) => house_rules(option.value).map_err(|error| error.coded(ErrorCode::InvalidRuleset)),
        other => {
            builtin(other.text().unwrap_or_default()).map_err(|e| option.fault(e).coded(ErrorCode::InvalidOptions))
        }
    }
}

fn house_rules(own: Value) -> Result<Rc<Ruleset>> {
    // Known by their contents, since the caller may have changed the very same object.
    let mut contents = Vec::with_capacity(128);
    spell_out(own, 0, &mut contents)?;
    if let Some(rules) = LAST.with_borrow(|last| last.as_ref().filter(|l| l.0 == contents).map(|l| l.1.clone())) {
        return Ok(rules);
    }
    let mut rules = load(own)?;
    if own.member("name").is_absent() {
        rules.name = Some(rules.name.map_or("House rules".into(), |base| base + ", with house rules"));
    }
    let rules = Rc::new(rules);
    LAST.set(Some((contents, rules.clone())));
    Ok(rules)
}

fn spell_out(value: Value, depth: usize, out: &mut Vec<u8>) -> Result<()> {
    if depth > DEEPEST || out.len() > LONGEST {
        return Err(Error::new("these house rules are far larger or deeper than any rule set"));
    }
    match value {
        Value::Missing | Value::Null => out.push(b'-'),
        Value::Bool(yes) => out.push(yes.into()),
        Value::Number(number) => {
            out.push(b'#');
            out.extend(number.to_le_bytes());
        }
        Value::Text(text) => {
            out.push(b'"');
            out.extend(text.as_bytes());
        }
        Value::List(_) => {
            out.push(b'[');
            for element in value.elements()?.unwrap_or_default() {
                spell_out(element, depth + 1, out)?;
            }
        }
        Value::Object(_) => {
            out.push(b'{');
            for key in value.keys(&[]) {
                spell_out(Value::Text(key), depth + 1, out)?;
                spell_out(value.member(key), depth + 1, out)?;
            }
        }
    }
    // No text has this byte, so it ends any value unmistakably.
    out.push(0xff);
    Ok(())
}
