//! Actors and loot that people write by hand, or make in their own programs.

mod fields;
mod from_sheet;
mod items;
mod missed_load;
mod writer;

pub use fields::{PlainActor, apply_fields};
pub use items::{PlainItem, wearing};
pub use missed_load::check_wrapper;
pub use writer::{Object, to_plain_actor, written_price, written_weight};

use super::Reading;
use crate::error::{Error, ErrorCode, Result, Warning};
use crate::input::{Field, UnknownKeys, Value, read_json};
use crate::messages::Problem;
use crate::model::{Actor, Item};
use crate::{catalogue, rules::Ruleset};
use items::ItemList;
use std::cell::RefCell;

pub fn read(root: &Field, reading: &Reading) -> Result<Actor> {
    let unknown = RefCell::default();
    let fields: PlainActor =
        root.decode(UnknownKeys::Ignore { in_any_case: &["id", "name"], noted: Some(&unknown) })?;
    let unknown = unknown.into_inner();
    if !unknown.is_empty() && is_ancient_export(root.value) {
        return Err(Error::from(Problem::AncientExport).with_code(ErrorCode::UnknownSystem));
    }
    missed_load::check_actor(root, unknown, || Some(fields.purse()?.iter().map(|coins| coins.quantity).sum()))?;

    let mut list = ItemList { needs_prices: reading.needs_prices, ..ItemList::default() };
    list.read(&root.at("items"), 0, None)?;
    let mut actor = Actor {
        items: list.items,
        pack_is_marked: list.pack_is_marked,
        price_warnings: list.price_warnings,
        ..Actor::default()
    };
    apply_fields(&mut actor, Vec::new(), &fields, reading.overrides);
    Ok(actor)
}

/// A list of plain items, each followed by its contents.
pub fn read_items(items: &Field) -> Result<Vec<Item>> {
    let mut list = ItemList { needs_prices: true, ..ItemList::default() };
    list.read(items, 0, None).map(|()| list.items)
}

/// Up to Foundry 9 a document had `data` for `system`, and so would pass for a plain actor whose items weigh nothing.
fn is_ancient_export(input: Value) -> bool {
    input.member("data").is_object() && input.member("token").is_object() && input.member("strength").is_absent()
}

/// Whether the input is `{ "actor": … }`: a member of a party, or an actor as some tools save one.
pub fn is_wrapper(input: Value) -> bool {
    !input.member("actor").is_absent() && !super::is_document(input) && !missed_load::has_actor_fields(input)
}

/// What a party has found.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Loot {
    /// Each entry, followed by its contents.
    pub items: Vec<Item>,
    /// Prices that couldn't be read.
    pub warnings: Vec<Warning>,
}

impl Loot {
    /// Reads a list of plain items.
    pub fn from_json(json: &str) -> Result<Self> {
        read_json(json, Self::read)
    }

    pub(crate) fn read(loot: Value) -> Result<Self> {
        let mut list = ItemList { is_loot: true, needs_prices: true, ..ItemList::default() };
        list.read(&Field::named("loot", loot), 0, None)?;
        Item::pass_bulk_down(&mut list.items);
        Ok(Self { items: list.items, warnings: list.price_warnings })
    }

    /// The same, with what the catalogue of these rules knows of it.
    pub(crate) fn under(&self, rules: &Ruleset) -> Self {
        let mut loot = self.clone();
        catalogue::fill(&mut loot.items, rules);
        loot
    }

    /// Each entry with its contents.
    pub fn entries(&self) -> impl Iterator<Item = &[Item]> {
        Item::outermost(&self.items)
    }
}
