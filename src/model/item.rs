//! One physical item, as every reader gives it.

use super::{Amount, Denomination, Id, Price, Space, StandardItem, Unit, Weight};
use crate::error::{Warning, WarningCode};

use crate::messages::{Problem, english};
use serde::{Deserialize, Serialize};
use std::ops::Range;

/// What an item is, as far as any rule set cares.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    #[default]
    Gear,
    Weapon,
    Armor,
    Shield,
    Helmet,
    GreatHelm,
    Clothing,
    HeavyClothing,
    SmallItem,
    SpellComponent,
    Treasure,
    Coins,
    Potion,
    Ammunition,
    Supplies,
}

impl Kind {
    /// Whether a rule about `other` is about this kind too.
    pub fn is_a(self, other: Self) -> bool {
        self == other || other == Self::Gear && matches!(self, Self::Potion | Self::Ammunition | Self::Supplies)
    }

    /// Needed at once in a fight, and so Equipment unless it is put away.
    pub fn is_at_hand(self) -> bool {
        matches!(self, Self::Weapon | Self::Potion | Self::Ammunition)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum ArmorType {
    Light,
    Medium,
    Heavy,
}

/// What the input says about whether an item is Equipment, or goes down with the pack.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum Place {
    /// Equipment, whatever it is inside.
    Equipped,
    /// Equipment when it is loose, as weapons and potions are. Inside a container it goes with that.
    AtHand,
    /// A container: `AtHand` if it is a pouch, and `Pack` if it is bigger.
    BySize,
    /// Equipment only if a container around it is.
    Pack,
    /// Nobody's belonging, such as a fallen friend. It stays on when the pack goes down.
    ExtraLoad,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum Carried {
    Yes,
    /// Left behind, with all that is in it.
    No,
    /// Left behind, on a sheet where each of its contents says for itself whether it is carried.
    ContentsOnly,
    /// Part of a shape-changer's new form. As with `ContentsOnly`, its contents say for themselves.
    Melded,
}

impl Carried {
    /// An item is carried unless its sheet says that it isn't.
    pub fn unless_denied(carried: Option<bool>) -> Self {
        if carried == Some(false) { Self::No } else { Self::Yes }
    }
}

/// Where the input stores an item's quantity.
#[derive(Clone, Debug, PartialEq)]
pub enum Stored {
    /// In the item itself: a document's item with this row's id, or the plain item in this row's position.
    Item,
    /// As a count of coins at a path of the actor or, given its id, of a container.
    Coins { container: Option<String>, path: String },
    /// As a weight in one of the actor's fields, such as `extraLoad`.
    Field(&'static str),
    /// With another member of the party, who is carried or shares a load.
    Party,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Container {
    /// What the weight of its contents is multiplied by.
    pub contents_factor: Amount,
    /// A weight that is then taken off its contents.
    pub ignores: Option<Weight>,
    pub holds: Option<Weight>,
    /// It only sorts things on a sheet, so what is in it stacks with what is beside it.
    pub is_only_a_label: bool,
}

impl Container {
    pub const ORDINARY: Self =
        Self { contents_factor: Amount::ONE, ignores: None, holds: None, is_only_a_label: false };

    pub fn reducing_by_percent(percent: Amount) -> Self {
        Self { contents_factor: (Amount::ONE - percent / Amount::whole(100)).max(Amount::ZERO), ..Self::ORDINARY }
    }

    pub fn lightens(&self) -> bool {
        self.contents_factor < Amount::ONE || self.ignores.is_some()
    }
}

/// What a plain item with no size of its own leaves to its rule set, and what came of that.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Unstated {
    pub kind: bool,
    pub price: bool,
    pub place: bool,
    pub standard: Option<StandardItem>,
    /// The entry of the catalogue that has its name.
    pub listed: Option<&'static Item>,
    /// If none has, the nearest name.
    pub nearest: Option<&'static str>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Item {
    pub id: Option<Id>,
    pub name: Option<String>,
    /// The key of its name in `messages`, if the name is ours.
    pub name_key: Option<&'static str>,
    pub stored: Stored,
    /// Of one piece.
    pub weight: Option<Weight>,
    /// What it takes up where slots or Bulk are counted.
    pub space: Option<Box<Space>>,
    /// Where its weight or slots would have stood, if it may lack them.
    pub missing_weight_path: Option<String>,
    pub unstated: Option<Box<Unstated>>,
    pub quantity: Amount,
    pub kind: Kind,
    pub armor_type: Option<ArmorType>,
    pub worn: bool,
    pub place: Place,
    /// The GM's word on whether it is Equipment, which wins over `place`.
    pub ruled_equipment: Option<bool>,
    pub carried: Carried,
    pub container: Option<Container>,
    /// What its own weight is multiplied by, where a game system lightens it and not its contents.
    pub weight_factor: Amount,
    pub bulk: Option<Amount>,
    pub encumbrance: Option<Weight>,
    pub magical: bool,
    /// A claw or a hide, which is no sign that its owner has Equipment.
    pub natural: bool,
    /// It is unidentified, and the report is for a player.
    pub secret: bool,
    /// Of one piece.
    pub price: Option<Price>,
    /// For coins that are known only by their denomination.
    pub coin: Option<Denomination>,
    /// Advice never drops it or hands it on.
    pub keep: bool,
    /// As loot, two may bear it between them.
    pub for_two: bool,
    /// The id of the member of the party who bears half of it.
    pub shared_with: Option<Id>,
    /// How many containers are around it. In a list of items, contents follow their container.
    pub depth: usize,
}

impl Item {
    pub fn new(kind: Kind) -> Self {
        Self {
            id: None,
            name: None,
            name_key: None,
            stored: Stored::Item,
            weight: None,
            space: None,
            armor_type: None,
            missing_weight_path: None,
            unstated: None,
            quantity: Amount::ONE,
            kind,
            worn: false,
            place: Place::Pack,
            ruled_equipment: None,
            carried: Carried::Yes,
            container: None,
            weight_factor: Amount::ONE,
            bulk: None,
            encumbrance: None,
            magical: false,
            natural: false,
            secret: false,
            price: None,
            coin: None,
            keep: false,
            for_two: false,
            shared_with: None,
            depth: 0,
        }
    }

    /// Coins of no stated denomination are priced as gold.
    pub fn coins(denomination: Option<Denomination>, quantity: Amount, stored: Stored) -> Self {
        let price = Some(Price::of_one(denomination.unwrap_or_default()));
        Self { quantity, price, stored, coin: denomination, ..Self::new(Kind::Coins) }
            .named(denomination.map_or("Name.coins", Denomination::name_key))
    }

    /// Gives it one of our own names.
    pub fn named(self, key: &'static str) -> Self {
        Self { name: Some(english(key).into()), name_key: Some(key), ..self }
    }

    /// A plain actor's coins, loose or in the container with that id.
    pub fn plain_coins(coin: Option<Denomination>, quantity: Amount, container: Option<String>) -> Self {
        let path = coin.map_or("coins".into(), |coin| format!("coins.{}", coin.key()));
        Self::coins(coin, quantity, Stored::Coins { container, path })
    }

    /// How a report names a row that is no item of the input. Coins are named alike, whatever sheet they are on.
    pub fn source(&self) -> Option<String> {
        match &self.stored {
            Stored::Item => None,
            Stored::Coins { container, path } => {
                let own = self.coin.map_or_else(|| path.clone(), |coin| format!("coins.{}", coin.key()));
                Some(container.as_ref().map_or_else(|| own.clone(), |id| format!("items.{id}.{own}")))
            }
            Stored::Field(field) => Some((*field).into()),
            Stored::Party => Some("party".into()),
        }
    }

    /// The item as it leaves an owner whose bare weights are in `unit`: in the pack, and on nobody's sheet yet.
    pub fn handed_over(&self, unit: Unit) -> Self {
        let stated = |weight: Option<Weight>| weight.map(|weight| weight.or_in(unit));
        // The bare capacity of something that has only slots is in slots.
        let is_counted = self.weight.is_none() && self.space.is_some();
        let container = |own: Container| {
            if is_counted { own } else { Container { holds: stated(own.holds), ignores: stated(own.ignores), ..own } }
        };
        Self {
            weight: stated(self.weight),
            encumbrance: stated(self.encumbrance),
            container: self.container.map(container),
            stored: if matches!(self.stored, Stored::Coins { .. }) { self.stored.clone() } else { Stored::Item },
            worn: false,
            place: Place::Pack,
            ruled_equipment: None,
            shared_with: None,
            ..self.clone()
        }
    }

    pub(crate) fn missing_weight_warning(&self) -> Option<Warning> {
        let nearest = self.unstated.as_ref().and_then(|unstated| unstated.nearest);
        let problem = nearest.map_or(Problem::CountsAsZero, |nearest| Problem::NotInCatalogue { nearest });
        let error = problem.missing_at(self.missing_weight_path.as_ref()?);
        Some(error.in_item(self.name.as_deref()).into_warning(WarningCode::MissingWeight))
    }

    /// What tells it from the actor's other rows: its id, or where its coins are stored.
    pub fn key(&self) -> Option<String> {
        self.id.as_ref().and_then(Id::key).or_else(|| self.source())
    }

    /// Whether it is a container whose contents weigh less in it.
    pub fn lightens(&self) -> bool {
        self.container.is_some_and(|container| container.lightens())
    }

    /// The entry of the catalogue that it takes its size from.
    pub fn listed(&self) -> Option<&'static Self> {
        self.unstated.as_ref()?.listed
    }

    /// Fills in what the item doesn't say for itself. Its weight is left to the rules, which may count its bulk.
    pub fn make_standard(&mut self, standard: StandardItem) {
        self.encumbrance = self.encumbrance.or(Some(standard.encumbrance));
        if self.weight.is_none() {
            self.weight = Some(standard.weight);
            self.unstated = Some(Box::new(Unstated { standard: Some(standard), ..Unstated::default() }));
        }
    }

    /// A container's bulk reaches the contents that have none of their own.
    pub fn pass_bulk_down(items: &mut [Self]) {
        let mut around = Vec::new();
        for item in items {
            around.truncate(item.depth);
            item.bulk = item.bulk.or(around.last().copied().flatten());
            around.push(item.bulk);
        }
    }

    /// Each outermost item of a list, with all that is inside it.
    pub fn outermost(items: &[Self]) -> impl Iterator<Item = &[Self]> {
        let depth = items.first().map_or(0, |item| item.depth);
        items.chunk_by(move |_, next| next.depth > depth)
    }

    /// The positions of the item at `index` and of all that is inside it.
    pub fn with_contents(items: &[Self], index: usize) -> Range<usize> {
        let depth = items.get(index).map_or(0, |item| item.depth);
        index..index + 1 + items.iter().skip(index + 1).take_while(|item| item.depth > depth).count()
    }
}
