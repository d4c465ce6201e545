//! What the columns of a table are, from their headings.

use super::details::{Scope, coin_named, weight};
use super::person::Score;
use crate::model::{Denomination, Unit, Weight, WeightUnit};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Column {
    Member,
    /// The member's, if another column has the item's.
    Name,
    Score(Score),
    Coins(Option<Denomination>),
    Item,
    /// Further items, by name: `Armour`, `Weapon`, `Item 2`.
    MoreItems,
    /// The item, unless another column has it.
    Description,
    Quantity,
    /// With what a bare 1 in it weighs.
    Size(Weight, Scope),
    Price(Denomination),
    Kind,
    Container,
    /// A field of a plain item that is yes or no.
    Switch(&'static str),
    Notes,
    Unknown,
}

const HEADINGS: [(&[&str], Column); 12] = [
    (
        &[
            "character",
            "character name",
            "char",
            "pc",
            "who",
            "owner",
            "member",
            "carrier",
            "carried by",
            "bearer",
            "actor",
            "hero",
            "charakter",
            "personaje",
            "personnage",
            "personagem",
            "postać",
        ],
        Column::Member,
    ),
    (&["name", "player"], Column::Name),
    (
        &[
            "item",
            "items",
            "item name",
            "gear",
            "equipment",
            "object",
            "thing",
            "gegenstand",
            "objeto",
            "objet",
            "przedmiot",
        ],
        Column::Item,
    ),
    (&["description"], Column::Description),
    (
        &[
            "quantity",
            "qty",
            "count",
            "amount",
            "number",
            "num",
            "how many",
            "#",
            "x",
            "anzahl",
            "menge",
            "cantidad",
            "quantité",
            "quantidade",
            "ilość",
        ],
        Column::Quantity,
    ),
    (&["kind", "type", "category"], Column::Kind),
    (&["container", "in", "inside", "location", "where", "stored in"], Column::Container),
    (&["equipped", "worn"], Column::Switch("equipped")),
    (&["carried"], Column::Switch("carried")),
    (&["keep"], Column::Switch("keep")),
    (&["magic", "magical"], Column::Switch("magical")),
    (
        &["notes", "note", "comment", "comments", "id", "row", "page", "damage", "charges", "class", "race"],
        Column::Notes,
    ),
];
const MORE_ITEMS: &[&str] = &[
    "item",
    "items",
    "gear",
    "equipment",
    "inventory",
    "armor",
    "armour",
    "weapon",
    "weapons",
    "shield",
    "backpack",
    "pack",
    "treasure",
    "loot",
    "supplies",
    "misc",
    "other",
    "slot",
];
const WEIGHTS: &[&str] = &["weight", "weights", "wt", "wgt", "load", "encumbrance", "gewicht", "peso", "poids", "waga"];
const PRICES: &[&str] = &["value", "worth", "price", "cost", "wert", "preis", "valor", "valeur", "prix"];

impl Column {
    /// `unit` is the rule set's.
    pub fn of(heading: &str, unit: Unit) -> Self {
        let heading = heading.to_lowercase();
        let words: Vec<_> =
            heading.split(|c: char| !c.is_alphanumeric() && c != '#').filter(|word| !word.is_empty()).collect();
        let whole = words.join(" ");
        let has = |among: &[&str]| words.iter().any(|word| among.contains(word));
        let stated = words.iter().find_map(|word| {
            weight(&format!("1 {word}")).ok().filter(|own| own.unit != WeightUnit::Bare && *word != "each")
        });
        let scope = if has(&["total", "subtotal", "sum"]) {
            Scope::Total
        } else if has(&["each", "ea", "unit", "per"]) {
            Scope::Each
        } else {
            Scope::Unsaid
        };
        let score = words
            .first()
            .and_then(|first| Score::named(first))
            .filter(|_| words.len() == 1 || has(&["score", "rate", "ft"]));
        if let Some((_, column)) = HEADINGS.iter().find(|(headings, _)| headings.contains(&whole.as_str())) {
            *column
        } else if has(MORE_ITEMS) && words.iter().all(|word| MORE_ITEMS.contains(word) || word.parse::<u8>().is_ok()) {
            Self::MoreItems
        } else if let Some(score) = score {
            Self::Score(score)
        } else if let Some(coin) = coin_named(&whole) {
            Self::Coins(coin)
        } else if has(PRICES) {
            let coin = words.iter().find_map(|word| Denomination::named(word)).unwrap_or_default();
            if scope == Scope::Total { Self::Notes } else { Self::Price(coin) }
        } else if has(&["body", "max", "capacity", "limit"]) {
            Self::Notes
        } else if has(WEIGHTS) || stated.is_some() || whole == "total" {
            // A sheet for rules that weigh in coins is as likely to be in those as in pounds.
            let one = stated.unwrap_or(if unit == Unit::Cn {
                Weight::bare(1.into())
            } else {
                Weight::new(1.into(), Unit::Lb)
            });
            // Where the rules count, a column called Enc is in whatever they count.
            let is_counted = matches!(one.unit, WeightUnit::In(Unit::Enc))
                || stated.is_none() && has(&["encumbrance", "load"]) && unit.is_counted();
            Self::Size(if is_counted { Weight::new(1.into(), unit) } else { one }, scope)
        } else {
            Self::Unknown
        }
    }

    /// The columns, if this row is a table's headings.
    pub fn all<'c>(cells: impl Iterator<Item = &'c str>, unit: Unit) -> Option<Vec<Self>> {
        let mut columns: Vec<_> =
            cells.map(|cell| if cell.len() > 40 { Self::Unknown } else { Self::of(cell, unit) }).collect();
        let is_about_members = columns.contains(&Self::Score(Score::Strength));
        if is_about_members {
            fill_in(&mut columns, Self::Member, Self::Name);
        }
        fill_in(&mut columns, Self::Item, Self::Name);
        fill_in(&mut columns, Self::Item, Self::Description);
        fill_in(&mut columns, Self::Member, Self::Name);
        columns.iter_mut().filter(|column| **column == Self::Item).skip(1).for_each(|column| *column = Self::MoreItems);
        let known = columns.iter().filter(|column| **column != Self::Unknown).count();
        ((is_about_members || columns.contains(&Self::Item)) && known >= 2).then_some(columns)
    }
}

/// If no column is `wanted`, the first that is `stand_in` becomes so.
fn fill_in(columns: &mut [Column], wanted: Column, stand_in: Column) {
    if !columns.contains(&wanted)
        && let Some(column) = columns.iter_mut().find(|column| **column == stand_in)
    {
        *column = wanted;
    }
}
