//! A Foundry actor document as it is being read. A game system's reader fills in `actor` and adds the items.

use super::ActiveEffects;
use super::containers::{Entry, Inside, nest};
use super::sheet::{denomination, is_unidentified, number};
use crate::error::{Error, Result, WarningCode};
use crate::input::{Field, UnknownKeys, Value};
use crate::limits;
use crate::messages::{Problem, english};
use crate::model::{
    Actor, Amount, Bulk, Carried, Container, Denomination, Id, Item, Kind, Name, Place, Price, Signed, Space,
    StandardItem, Stored, Strength, Unit, Weight,
};
use crate::readers::Reading;
use rustc_hash::FxHashSet;
use serde::Deserialize;

/// An item of one of these types is no actor, in any game system.
const ABILITIES: [&str; 9] = ["spell", "feat", "class", "subclass", "race", "background", "ability", "skill", "buff"];

/// The GM's rulings on an item, in `flags.encumbrance`.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct ItemRulings {
    equipment: Option<bool>,
    carried: Option<bool>,
    kind: Option<Kind>,
    bulk: Option<Bulk>,
    slots: Option<Amount>,
    encumbrance: Option<Weight>,
    #[serde(deserialize_with = "StandardItem::by_name")]
    standard: Option<StandardItem>,
    keep: Option<bool>,
    shared_with: Option<Id>,
}

pub struct Document<'a> {
    pub root: Field<'a, 'a>,
    /// The document's `system`.
    pub system: Field<'a, 'a>,
    /// Every item, physical or not, with its type.
    pub items: Vec<(Value<'a>, &'a str)>,
    pub(crate) reading: &'a Reading<'a>,
    /// The GM or the caller has given a Strength or a capacity, so the sheet needs none.
    pub strength_is_given: bool,
    /// This system's sheets show an unidentified item by its true name, unless it has been given another.
    pub shows_unidentified_names: bool,
    /// What has been read so far. It gets its items at the end.
    pub actor: Actor,
    /// The loose coins.
    pub purse: Vec<Item>,
    /// The ids of the items that change the actor's Strength, size, limits or speed, and so must stay with it.
    pub empowering: FxHashSet<&'a str>,
    entries: Vec<Entry<'a>>,
}

impl<'a> Document<'a> {
    pub(crate) fn new(root: Field<'a, 'a>, reading: &'a Reading<'a>, strength_is_given: bool) -> Result<Self> {
        let list = root.at("items");
        let with_type = |(index, item): (usize, Value<'a>)| match (item, item.member("type").text()) {
            (Value::Text(_) | Value::Number(_), _) => Err(list.element(index, item).error(Problem::OnlyAnId)),
            (_, None) if !item.member("weight").is_absent() => {
                Err(list.element(index, item).error(Problem::PlainItemInDocument))
            }
            (_, of_type) => Ok((item, of_type.unwrap_or_default())),
        };
        let items: Vec<_> = list.list()?.into_iter().enumerate().map(with_type).collect::<Result<_>>()?;
        Ok(Self {
            root,
            system: Field::named("system", root.member("system")),
            entries: Vec::with_capacity(items.len()),
            items,
            reading,
            strength_is_given,
            shows_unidentified_names: true,
            actor: Actor::default(),
            purse: Vec::new(),
            empowering: FxHashSet::default(),
        })
    }

    /// The document's own type, such as `character`.
    pub fn actor_type(&self) -> &'a str {
        self.root.member("type").text().unwrap_or_default()
    }

    /// Whether the actor is under this game system's own rules, to which its sheet's changes to limits belong.
    pub fn is_under_rules_of(&self, system: &str) -> bool {
        self.reading.rules_system == Some(system)
    }

    /// Refuses a document that carries nothing of its own, such as a party or a lone item.
    pub fn refuse_types(&self, types: &[&str]) -> Result<()> {
        let own = self.actor_type();
        if types.contains(&own) || ABILITIES.contains(&own) {
            return Err(self.root.at("type").error(Problem::CarriesNoLoad));
        }
        Ok(())
    }

    pub fn warn(&mut self, code: WarningCode, fault: Error) {
        self.actor.warnings.push(fault.into_warning(code));
    }

    /// Sets Strength from a score that effects may have pushed below 0, or between two numbers.
    pub fn set_strength(&mut self, field: &Field, score: Option<Amount>, percentile: Amount) -> Result<()> {
        let whole = |number: Amount| number.round(0).to_f64().max(0.0) as u32;
        if score.map(whole) > Some(Strength::HIGHEST) {
            return Err(field.error(Problem::StrengthTooHigh));
        }
        self.actor.strength_path = Some(field.path());
        self.actor.strength = score.map(|score| Strength::on_sheet(whole(score), whole(percentile).min(100)));
        Ok(())
    }

    /// Runs `read` on the first item of a type, such as the race.
    pub fn first_item<T>(
        &self,
        of_type: &str,
        read: impl FnOnce(&Field<'a, '_>) -> Result<Option<T>>,
    ) -> Result<Option<T>> {
        let Some((index, (item, _))) = self.items.iter().enumerate().find(|(_, (_, own))| *own == of_type) else {
            return Ok(None);
        };
        read(&Field::named("items", Value::Missing).element(index, *item))
    }

    /// Runs `read` on each item of these types, and so passes over spells, classes and the like.
    pub fn each_item_of(
        &mut self,
        types: &[&str],
        read: impl Fn(&mut Self, &Field<'a, '_>, &'a str) -> Result<()>,
    ) -> Result<()> {
        self.each_item(|document, source, of_type| {
            // A module's own type of item has a dot in its name.
            let is_physical =
                types.contains(&of_type) || of_type.contains('.') && !source.get("system.weight").is_absent();
            if is_physical { read(document, source, of_type) } else { Ok(()) }
        })
    }

    /// Runs `read` on each item, with its type.
    pub fn each_item(&mut self, read: impl Fn(&mut Self, &Field<'a, '_>, &'a str) -> Result<()>) -> Result<()> {
        let list = Field::named("items", Value::Missing);
        for (index, (item, of_type)) in self.items.clone().into_iter().enumerate() {
            read(self, &list.element(index, item), of_type).map_err(|error| error.in_item(self.name_of(item)))?;
        }
        Ok(())
    }

    /// Whether an item's name and magic are kept from whoever reads this report.
    pub fn is_secret(&self, item: Value) -> bool {
        self.reading.for_player && is_unidentified(item.member("system"))
    }

    /// The name by which whoever reads this report may know an item.
    pub fn name_of(&self, item: Value<'a>) -> Option<&'a str> {
        if self.is_secret(item) {
            self.alias_of(item).or(Some(english("Name.unidentified")))
        } else {
            item.member("name").text()
        }
    }

    fn alias_of(&self, item: Value<'a>) -> Option<&'a str> {
        let paths = ["system.unidentified.name", "system.alias", "system.identification.unidentified.name"];
        let alias = paths.into_iter().find_map(|path| item.get(path).text());
        alias.or_else(|| item.member("name").text().filter(|_| self.shows_unidentified_names))
    }

    /// Adds a physical item, giving it its id, its name and the GM's rulings on it, and returns its number.
    /// `weight` is where its weight was looked for.
    pub fn add(&mut self, source: &Field<'a, '_>, mut item: Item, weight: &Field, inside: Inside<'a>) -> Result<usize> {
        limits::check_items(self.entries.len() + 1).map_err(|error| error.within("items"))?;
        let id = source.member("_id").text();
        item.id = id.map(|id| Id::Text(id.into())).or(item.id);
        item.secret = self.is_secret(**source);
        item.keep = id.is_some_and(|id| self.empowering.contains(id));
        match item.secret.then(|| self.alias_of(**source)) {
            None => item.name = Name::of(source.member("name")),
            Some(Some(alias)) => item.name = Some(alias.into()),
            Some(None) => item = item.named("Name.unidentified"),
        }
        // Monsters' bites and claws are weapons that weigh nothing.
        let is_weightless_weapon = item.kind == Kind::Weapon
            && item.weight.is_none_or(|weight| weight.amount.is_zero())
            && item.space.as_ref().is_none_or(|space| space.takes.is_zero());
        item.natural |= is_weightless_weapon && self.actor_type() != "character";

        let flags = source.at("flags.encumbrance");
        let rulings = if flags.is_object() { flags.decode(UnknownKeys::IGNORE)? } else { ItemRulings::default() };
        self.actor.pack_is_marked |= rulings.equipment == Some(false);
        rulings.apply_to(&mut item);
        // A bag that has melded can't lighten what its owner gains.
        if item.carried == Carried::Melded {
            item.container = item.container.and(Some(Container::ORDINARY));
        }
        if item.weight.is_none() && item.space.is_none() {
            item.missing_weight_path = Some(weight.path());
        }
        self.entries.push(Entry { item, id, inside, factor_for_children: Amount::ONE });
        Ok(self.entries.len() - 1)
    }

    /// What an unidentified item is worth is the GM's secret.
    pub fn wants_price(&self, system: Value) -> bool {
        self.reading.needs_prices && !is_unidentified(system)
    }

    /// An item's price in gold pieces. Sheets start every price at 0, so that means that none was entered.
    pub fn price(&self, system: Value, path: &str) -> Option<Price> {
        self.wants_price(system).then(|| number(system.get(path)))?.filter(|price| price.is_positive()).map(Price::gold)
    }

    /// As [`Document::price`], where a second path names the coin that it is in.
    pub fn price_in(&self, system: Value, path: &str, coin: &str) -> Option<Price> {
        self.price(system, path).map(|price| Price { coin: denomination(system.get(coin)), ..price })
    }

    /// Gives the actor another score than Strength, with its effects.
    pub fn read_stat(&mut self, name: &str, field: &Field, effects: &ActiveEffects) -> Result<()> {
        match effects.score(field, self)? {
            Some(score) => self.actor.set_stat(name, score),
            None => self.actor.missing_stats.push((name.into(), field.path())),
        }
        Ok(())
    }

    /// For a container whose factor reaches what is directly in it, and no deeper.
    pub fn lighten_only_children(&mut self, container: usize, factor: Amount) {
        if let Some(entry) = self.entries.get_mut(container) {
            entry.factor_for_children = factor;
        }
    }

    /// Adds a row for each denomination in `system.currency`: the actor's own, or a container's given its number.
    pub fn add_currency(&mut self, system: &Field, container: Option<usize>) -> Result<()> {
        let currency = system.at("currency");
        for coin in Denomination::ALL.into_iter().filter(|_| currency.is_object()) {
            self.add_coins(
                &currency.at(coin.key()),
                Some(coin),
                || format!("system.currency.{}", coin.key()),
                container,
            )?;
        }
        Ok(())
    }

    /// `path` is that of `count` in the actor, or in the container.
    pub fn add_coins(
        &mut self,
        count: &Field,
        coin: Option<Denomination>,
        path: impl Fn() -> String,
        container: Option<usize>,
    ) -> Result<()> {
        // A debt weighs nothing.
        let Some(Signed(count)) = count.read()?.filter(|count: &Signed| count.0.is_positive()) else { return Ok(()) };
        let holder = container.and_then(|container| self.entries.get(container));
        let stored = Stored::Coins { container: holder.and_then(|holder| holder.id.map(String::from)), path: path() };
        let mut item = Item::coins(coin, count, stored);
        if holder.is_some_and(|holder| holder.item.carried == Carried::Melded) {
            item.carried = Carried::Melded;
        }
        match container {
            Some(container) => self.entries.push(Entry {
                item,
                id: None,
                inside: Inside::Entry(container),
                factor_for_children: Amount::ONE,
            }),
            None => self.purse.push(item),
        }
        Ok(())
    }

    /// The actor with its name and items, and its loose coins.
    pub(super) fn finish(mut self) -> Result<(Actor, Vec<Item>)> {
        self.actor.name = Name::of(self.root.member("name"));
        if self.reading.needs_links {
            self.actor.id = self.root.member("_id").text().map(|id| Id::Text(id.into()));
            // It is free text, where a sheet has it at all.
            let body = Weight::parse(self.system.get("details.weight").scalar()).ok();
            self.actor.body_weight = body.filter(|body| body.amount.is_positive()).map(|body| body.or_in(Unit::Lb));
        }
        self.actor.beast |= self.actor_type() == "vehicle";
        self.actor.items = nest(self.entries, &mut self.actor.warnings)?;
        Ok((self.actor, self.purse))
    }
}

impl ItemRulings {
    fn apply_to(self, item: &mut Item) {
        item.kind = self.kind.or(self.standard.and_then(|standard| standard.kind)).unwrap_or(item.kind);
        item.bulk = self.bulk.and_then(|bulk| bulk.factor);
        // Bulk doesn't replace the slots that a sheet gives.
        let as_bulk =
            self.bulk.and_then(|bulk| bulk.takes).filter(|_| item.space.as_ref().is_none_or(|own| own.is_bulk));
        if let Some(ruled) = self.slots.map(Space::slots).or(as_bulk.map(Space::bulk)) {
            item.space = ruled.into();
        }
        item.encumbrance = self.encumbrance;
        if let Some(standard) = self.standard {
            item.make_standard(standard);
        }
        if self.carried.is_some() {
            item.carried = Carried::unless_denied(self.carried);
        }
        item.ruled_equipment = self.equipment;
        item.keep |= self.keep == Some(true);
        item.shared_with = self.shared_with;
        item.place = if item.container.is_some() {
            Place::BySize
        } else if item.worn {
            Place::Equipped
        } else if item.kind.is_at_hand() || self.standard.is_some_and(|standard| standard.equipped) {
            Place::AtHand
        } else {
            Place::Pack
        };
    }
}
