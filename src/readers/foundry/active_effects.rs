//! Foundry's active effects, for the few values that matter to a load.

use super::Document;
use super::formula::{self, References};
use super::sheet::{number, rate};
use crate::error::{Error, Result, WarningCode};
use crate::input::{Field, Value};
use crate::limits;
use crate::messages::Problem;
use crate::model::{Amount, Signed, Size};
use rustc_hash::FxHashSet;

/// Foundry 13 stores a change's place in this list, and 14 its name. Each has its default priority.
pub const MODES: [(&str, i64); 7] = [
    ("custom", 0),
    ("multiply", 10),
    ("add", 20),
    ("downgrade", 30),
    ("upgrade", 40),
    ("override", 50),
    ("subtract", 20),
];
const UNSLOWED: &str = "flags.encumbrance.unslowed";

/// One change that an effect makes.
struct Change<'a> {
    key: &'a str,
    mode: &'a str,
    value: Value<'a>,
    priority: i64,
    effect: Value<'a>,
    /// Where its effect is in the document.
    path: String,
    /// It is one of our own penalties.
    ours: bool,
    /// It comes from an unidentified item, and the report is for a player.
    secret: bool,
}

pub struct ActiveEffects<'a> {
    /// In the order in which Foundry applies them.
    changes: Vec<Change<'a>>,
    /// The document's values include them already.
    prepared: bool,
    /// A live actor's stored values.
    source: Value<'a>,
}

/// Whether an item's effect reaches its owner, given the item and the effect.
pub type Transfers = fn(Value, Value) -> bool;

impl<'a> ActiveEffects<'a> {
    /// Gathers the changes in force whose keys are `wanted`, from the actor and its items.
    pub fn of(document: &mut Document<'a>, wanted: &dyn Fn(&str) -> bool, transfers: Transfers) -> Result<Self> {
        let wanted = &|key: &str| key == UNSLOWED || wanted(key);
        let mut found =
            Self { changes: Vec::new(), prepared: document.reading.prepared, source: document.root.member("_source") };
        found.gather(&document.root, wanted, &|_| true, &|| false)?;
        let items = Field::named("items", Value::Missing);
        let copied = copied_effects(&document.root)?;
        for (index, (item, _)) in document.items.clone().into_iter().enumerate() {
            let is_copied = |effect| {
                !copied.is_empty() && item.member("_id").text().is_some_and(|id| copied.contains(&(id, name(effect))))
            };
            let applies = |effect: Value<'a>| transfers(item, effect) && !is_copied(effect);
            let before = found.changes.len();
            found.gather(&items.element(index, item), wanted, &applies, &|| document.is_secret(item))?;
            if found.changes.len() > before {
                document.empowering.extend(item.member("_id").text());
            }
        }
        // Under legacy transferral, the actor's own copy of the effect names the item.
        let origins = found.changes.iter().filter(|_| !copied.is_empty());
        document.empowering.extend(origins.filter_map(|change| item_of_origin(change.effect)));
        tiny_sort::stable::sort_by_key(&mut found.changes, |change| change.priority);
        document.actor.unslowed = found.switch(UNSLOWED, false);
        Ok(found)
    }

    fn gather(
        &mut self,
        owner: &Field<'a, '_>,
        wanted: &dyn Fn(&str) -> bool,
        applies: &dyn Fn(Value<'a>) -> bool,
        is_secret: &dyn Fn() -> bool,
    ) -> Result<()> {
        let (effects, is_item) = (owner.at("effects"), !owner.is_root());
        for (index, effect) in effects.list()?.into_iter().enumerate() {
            if is_item && !effect.member("transfer").is_true() {
                continue;
            }
            let effect = effects.element(index, effect);
            for change in effect.either("system.changes", "changes").list()? {
                let Some(key) = change.member("key").text().map(str::trim).filter(|key| wanted(key)) else { continue };
                // Asked only now, since few effects change anything that we want.
                if !is_active(effect.value) || !applies(effect.value) {
                    break;
                }
                limits::check_effects(self.changes.len() + 1).map_err(|error| error.within(&effects.path()))?;
                let (mode, usual_priority) = mode_of(change);
                self.changes.push(Change {
                    key,
                    mode,
                    value: change.member("value"),
                    priority: number(change.member("priority")).map_or(usual_priority, |own| own.to_f64() as i64),
                    effect: effect.value,
                    path: effect.path(),
                    ours: effect.get("flags.encumbrance").is_object(),
                    secret: is_secret(),
                });
            }
        }
        Ok(())
    }

    /// Whether any effect but ours changes a key that begins so.
    pub fn change(&self, prefix: &str) -> bool {
        self.changes.iter().any(|change| !change.ours && change.key.starts_with(prefix))
    }

    fn on(&self, keys: &[&str]) -> impl Iterator<Item = &Change<'a>> {
        self.changes.iter().filter(move |change| keys.contains(&change.key))
    }

    /// The changes to a key that the document's value doesn't include yet.
    fn pending(&self, key: &str) -> impl Iterator<Item = &Change<'a>> {
        self.changes.iter().filter(move |change| !self.prepared && change.key == key)
    }

    /// A number with its effects. Only where there are `references` may an effect be a formula.
    pub fn number(&self, key: &str, base: Amount, references: Option<References>, document: &mut Document) -> Amount {
        self.pending(key).fold(base, |number, change| change.apply(number, references, document))
    }

    /// A number on the sheet with its effects.
    pub fn score(&self, field: &Field, document: &mut Document) -> Result<Option<Amount>> {
        Ok(field.read()?.map(|Signed(base)| self.number(&field.path(), base, None, document)))
    }

    /// A percentile with its effects. Sheets leave it blank until something gives it.
    pub fn percentile(&self, field: &Field, if_blank: u32, document: &mut Document) -> Result<Amount> {
        let base = if field.text() == Some("00") { Some(Amount::whole(100)) } else { field.read()? };
        Ok(self.number(&field.path(), base.unwrap_or(Amount::whole(if_blank)), None, document))
    }

    /// Whether an effect adds a word to a set.
    pub fn grant(&self, key: &str, word: &str) -> bool {
        self.pending(key).any(|change| change.value.text().map(str::trim) == Some(word))
    }

    pub fn size(&self, field: &Field, document: &mut Document) -> Result<Size> {
        let mut size = field.read()?.unwrap_or_default();
        for change in self.pending(&field.path()) {
            match Size::parse(change.value.scalar()) {
                Ok(changed) if change.mode == "override" => size = changed,
                _ => change.warn(document),
            }
        }
        Ok(size)
    }

    /// A switch with its effects.
    pub fn switch(&self, key: &str, stored: bool) -> bool {
        self.pending(key).fold(stored, |on, change| {
            let given = Field::root(change.value).read().unwrap_or(Some(true)).unwrap_or(false);
            if matches!(change.mode, "add" | "upgrade") { on || given } else { given }
        })
    }

    /// The actor's stored values, which is where speeds are read from. A live actor's prepared speed includes our
    /// own penalty and the game system's, so the other effects are applied to the stored one afresh.
    pub fn stored(&self, document: &Document<'a>) -> Value<'a> {
        if self.source.is_object() { self.source } else { document.root.value }
    }

    /// Prepared values came without the stored ones, so [`ActiveEffects::stored`] has only those to give.
    pub fn lack_stored_values(&self) -> bool {
        self.prepared && !self.source.is_object()
    }

    /// A number, such as a speed, that was read from [`ActiveEffects::stored`], with every effect but ours.
    pub fn on_stored(
        &self,
        keys: &[&str],
        base: Amount,
        references: Option<References>,
        document: &mut Document,
    ) -> Amount {
        self.on(keys).fold(base, |speed, change| match (self.lack_stored_values(), change.ours) {
            (false, false) => change.apply(speed, references, document),
            (true, true) if change.mode == "add" => speed - number(change.value).unwrap_or_default(),
            _ => speed,
        })
    }

    /// The speed at a path of the actor, with every effect but ours.
    pub fn speed_at(&self, path: &str, document: &mut Document<'a>) -> Option<Amount> {
        // Where nothing is stored, an effect may give the whole of it.
        let from_effects = || (self.change(path) && !self.lack_stored_values()).then_some(Amount::ZERO);
        let base =
            rate(self.stored(document).get(path)).or_else(from_effects).or_else(|| rate(document.root.get(path)))?;
        Some(self.on_stored(&[path], base, None, document).max(Amount::ZERO))
    }
}

fn mode_of<'a>(change: Value<'a>) -> (&'a str, i64) {
    // Foundry 14 warns if `mode` is so much as read, so `type` is tried first.
    let known = match change.member("type").text() {
        Some(name) => MODES.iter().find(|(known, _)| *known == name),
        None => MODES.get(number(change.member("mode")).map_or(2, |mode| mode.to_f64() as usize)),
    };
    known.copied().unwrap_or_default()
}

/// Under Foundry's legacy transferral an actor holds a copy of each item's effect, and only the copy counts.
/// Each is given as the item's id and the effect's name.
fn copied_effects<'a>(actor: &Field<'a, '_>) -> Result<FxHashSet<(&'a str, Option<&'a str>)>> {
    let original = |effect: Value<'a>| Some((item_of_origin(effect)?, name(effect)));
    Ok(actor.at("effects").list()?.into_iter().filter_map(original).collect())
}

fn item_of_origin<'a>(effect: Value<'a>) -> Option<&'a str> {
    let (owner, id) = effect.member("origin").text()?.rsplit_once('.')?;
    owner.ends_with("Item").then_some(id)
}

/// Foundry 10 calls it a label.
fn name<'a>(effect: Value<'a>) -> Option<&'a str> {
    effect.member("name").text().or_else(|| effect.member("label").text())
}

fn is_active(effect: Value) -> bool {
    // `active` is a live effect's own verdict, and `expired` is Foundry 14's.
    !effect.member("disabled").is_true()
        && !effect.member("active").is_false()
        && !effect.get("duration.expired").is_true()
}

impl Change<'_> {
    fn apply(&self, current: Amount, references: Option<References>, document: &mut Document) -> Amount {
        let given = references.map_or(number(self.value), |references| formula::evaluate(self.value, references));
        match (self.mode, given) {
            ("add", Some(given)) => current + given,
            ("subtract", Some(given)) => current - given,
            ("multiply", Some(given)) => current * given,
            ("downgrade", Some(given)) => current.min(given),
            ("upgrade", Some(given)) => current.max(given),
            ("override", Some(given)) => given,
            _ => {
                self.warn(document);
                current
            }
        }
    }

    fn warn(&self, document: &mut Document) {
        if !self.secret {
            document.warn(
                WarningCode::UnreadEffect,
                unread_effect(self.key, self.value).within(&self.path).in_item(name(self.effect)),
            );
        }
    }
}

pub fn unread_effect(key: &str, value: Value) -> Error {
    Problem::UnreadEffect { key: key.into(), value: value.found().message().to_string() }.into()
}
