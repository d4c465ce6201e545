//! The part of a field mapping that reads items.

use super::sheet::{is_set, quantity};
use super::{Document, Inside};
use crate::error::{Result, WarningCode};
use crate::input::{Entries, Field, Scalar, Value};
use crate::messages::Problem;
use crate::model::{Amount, Carried, Item, Kind, Space, Weight};
use serde::{Deserialize, Deserializer};

/// Dotted paths in each item.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct ItemMapping {
    /// Not paths: the types of item that have a weight; all of them by default.
    pub(super) types: Option<Vec<String>>,
    /// It or `slots` is required.
    weight: Option<String>,
    /// The slots that one piece takes, or else a number: what every item takes.
    slots: Option<Slots>,
    /// The path of a switch, and the slots of an item that has it on. The first that is on decides.
    slots_when: Option<Entries<Amount>>,
    /// Not paths: marks that the sheet takes for a weight, such as `{ "*": 0.05 }`.
    weight_marks: Option<Entries<Weight>>,
    quantity: Option<String>,
    /// Not paths: the types of item whose quantity counts; all of them by default.
    counted_types: Option<Vec<String>>,
    equipped: Option<String>,
    carried: Option<String>,
    /// The id of the item's container.
    container: Option<String>,
    /// The worth of one piece in gold.
    value: Option<String>,
    /// One of our kinds, such as `weapon` or `armor`; any other word means `gear`.
    kind: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(untagged, inline))]
enum Slots {
    At(String),
    Always(Amount),
}

impl<'de> Deserialize<'de> for Slots {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> std::result::Result<Self, D::Error> {
        match Scalar::deserialize(deserializer)? {
            Scalar::Text(path) => Ok(Self::At(path.into())),
            number => Amount::parse(number).map(Self::Always).map_err(serde::de::Error::custom),
        }
    }
}

impl ItemMapping {
    pub(super) fn check(&self) -> Result<()> {
        if self.weight.is_none() && self.slots.is_none() { Err(Problem::Required.missing_at("weight")) } else { Ok(()) }
    }

    /// The path that every physical item has, if there is one.
    fn size_path(&self) -> Option<&String> {
        self.weight.as_ref().or(if let Some(Slots::At(path)) = &self.slots { Some(path) } else { None })
    }

    fn slots_of(&self, source: &Field) -> Result<Option<Amount>> {
        for (path, slots) in self.slots_when.iter().flat_map(Entries::iter) {
            if is_set(&source.at(path))? {
                return Ok(Some(*slots));
            }
        }
        match &self.slots {
            Some(Slots::At(path)) => source.at(path).read(),
            Some(Slots::Always(slots)) => Ok(Some(*slots)),
            None => Ok(None),
        }
    }

    fn lists_type(&self, of_type: &str) -> bool {
        self.types.as_ref().is_none_or(|types| types.iter().any(|own| own.eq_ignore_ascii_case(of_type)))
    }

    /// A spell or a skill has neither a weight nor a quantity, whether by the mapping's paths or by the usual ones.
    fn is_physical(&self, item: Value, of_type: &str) -> bool {
        let paths = [
            self.size_path().map(String::as_str),
            self.quantity.as_deref(),
            Some("system.weight"),
            Some("system.quantity"),
        ];
        self.lists_type(of_type) && paths.into_iter().flatten().any(|path| !item.get(path).is_missing())
    }

    pub(super) fn check_paths(&self, document: &mut Document) -> Result<()> {
        let items = document.items.clone();
        let physical = || items.iter().enumerate().filter(|(_, (item, of_type))| self.is_physical(*item, of_type));
        let Some((first, _)) = physical().next() else {
            let problem = match items.first() {
                None => return Ok(()),
                _ if items.iter().any(|(_, of_type)| self.lists_type(of_type)) => {
                    Problem::NoItemHasWeight { path: self.size_path().cloned().unwrap_or_default() }
                }
                Some(&(_, of_type)) => Problem::NoItemOfTypes { first: of_type.into() },
            };
            document.warn(WarningCode::NoItems, problem.at("items"));
            return Ok(());
        };
        let is_missing = |path: &&String| physical().all(|(_, (item, _))| item.get(path).is_missing());
        let fault = |path: &String| Problem::PathFindsNothing.at(path).within(&format!("items[{first}]"));
        if let Some(path) = self.size_path().filter(is_missing) {
            return Err(fault(path));
        }
        let optional = [&self.quantity, &self.equipped, &self.carried, &self.container, &self.value, &self.kind];
        for path in optional.into_iter().flatten().filter(is_missing) {
            document.warn(WarningCode::MissingPath, fault(path));
        }
        Ok(())
    }

    pub(super) fn read_all(&self, document: &mut Document) -> Result<()> {
        // Where `types` picks out the physical items, one of them with nothing filled in has a weight missing.
        let by_type =
            self.types.is_some() && document.items.iter().any(|(item, of_type)| self.is_physical(*item, of_type));
        document.each_item(|document, source, of_type| {
            let counts = if by_type { self.lists_type(of_type) } else { self.is_physical(**source, of_type) };
            if counts { self.read(document, source, of_type) } else { Ok(()) }
        })
    }

    fn read<'a>(&self, document: &mut Document<'a>, source: &Field<'a, '_>, of_type: &str) -> Result<()> {
        let nowhere = Field::root(Value::Missing);
        let [count, equipped, carried, container, kind] =
            [&self.quantity, &self.equipped, &self.carried, &self.container, &self.kind]
                .map(|path| path.as_ref().map_or(nowhere, |path| source.at(path)));
        let size = self.size_path().map_or(nowhere, |path| source.at(path));
        let weight = if self.weight.is_some() { size } else { nowhere };
        let is_counted =
            self.counted_types.as_ref().is_none_or(|types| types.iter().any(|own| own.eq_ignore_ascii_case(of_type)));
        let marked = self.weight_marks.as_ref().and_then(|marks| marks.find(weight.text()?.trim())).copied();
        let item = Item {
            weight: if marked.is_some() { marked } else { weight.read()? },
            space: self.slots_of(source)?.and_then(|slots| Space::slots(slots).into()),
            quantity: if is_counted { quantity(&count)? } else { Amount::ONE },
            worn: is_set(&equipped)?,
            carried: Carried::unless_denied(carried.read()?),
            price: self.value.as_ref().and_then(|path| document.price(**source, path)),
            ..Item::new(kind.read().ok().flatten().unwrap_or(Kind::Gear))
        };
        document.add(source, item, &size, Inside::Id(container.text())).map(drop)
    }
}
