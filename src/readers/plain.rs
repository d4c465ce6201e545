//! The items of a plain actor, and loot.

use crate::error::{Error, Result};
use crate::input::{Elsewhere, Field, Keys};
use crate::limits;
use crate::model::{Amount, Bulk, Carried, Container, Id, Item, Kind, Name, Place, Price, StandardItem, Weight};
use serde::Deserialize;

/// An item of a plain actor, or a piece of loot. Other keys are ignored.
#[derive(Default, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Item"))]
#[serde(default, rename_all = "camelCase")]
pub struct PlainItem {
    /// Handed back in the report.
    id: Option<Id>,
    name: Option<Name>,
    /// Of one piece: a number, or text such as `"1/2 lb"` or `"50 gp"`.
    weight: Option<Weight>,
    /// It multiplies the item's own weight, not its contents; 1 by default.
    quantity: Option<Amount>,
    /// `gear` by default, and `treasure` in loot. Coins with no weight weigh what the rule set says.
    kind: Option<Kind>,
    /// Kept on the body in a fight, with all that is in it. True by default for a loose weapon, armour, shield or helm.
    equipped: Option<bool>,
    /// False for what is left at home: it and its contents weigh nothing.
    carried: Option<bool>,
    contents: Option<Elsewhere<Vec<PlainItem>>>,
    /// What the weight of the contents is multiplied by, from 0 (a bag of holding) to 1.
    contents_factor: Option<Amount>,
    /// Where the rule set counts bulk: `bulky` (×2), `very-bulky` (×5) or a factor.
    bulk: Option<Bulk>,
    /// The GM's value for one piece, written like `weight`. Where bulk counts, it replaces weight × bulk.
    encumbrance: Option<Weight>,
    /// An item of the Dungeon Masters Guide's list, such as `rope`. It supplies `encumbrance`, `weight` and `kind`.
    #[cfg_attr(feature = "schema", schemars(with = "Option<String>"))]
    standard: Option<StandardItem>,
    magical: Option<bool>,
    /// The worth of one piece in gold, for advice. Anything but a number means no price; coins are worth 1.
    value: Option<Price>,
}

/// What a list of items is read for.
#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Report,
    /// Prices now change the result.
    Advice,
    /// Loot is treasure unless it says otherwise, and nobody wears it yet.
    Loot,
}

pub fn read_items(list: &Field, purpose: Purpose) -> Result<Vec<Item>> {
    let mut items = Vec::new();
    read_list(list, 0, purpose, &mut items)?;
    Ok(items)
}

fn read_list(list: &Field, depth: usize, purpose: Purpose, items: &mut Vec<Item>) -> Result<()> {
    let elements = list.list()?;
    items.reserve(elements.len());
    for (index, element) in elements.into_iter().enumerate() {
        let field = list.element(index, element);
        limits::check_depth(depth).and(limits::check_items(items.len() + 1)).map_err(|e| e.within(&list.path()))?;
        let item = read_item(&field, depth, purpose).map_err(|error| error.in_item(element.member("name").text()))?;
        let is_container = item.container.is_some();
        items.push(item);
        if is_container {
            read_list(&field.at("contents"), depth + 1, purpose, items)?;
        }
    }
    Ok(())
}

fn read_item(field: &Field, depth: usize, purpose: Purpose) -> Result<Item> {
    let keys = if purpose == Purpose::Report { Keys::Open(&["id", "name", "value"]) } else { Keys::OPEN };
    let (plain, loot) = (field.decode::<PlainItem>(keys)?, purpose == Purpose::Loot);
    let factor = plain.contents_factor.unwrap_or(Amount::ONE);
    if factor > Amount::ONE {
        return Err(field.at("contentsFactor").fault(Error::expected("a number from 0 to 1")));
    }
    let kind = plain.kind.or(plain.standard.and_then(|standard| standard.kind));
    let kind = kind.unwrap_or(if loot { Kind::Treasure } else { Kind::Gear });
    let arms = matches!(kind, Kind::Weapon | Kind::Armor | Kind::Shield | Kind::Helmet | Kind::GreatHelm);
    let worn = plain.equipped.unwrap_or(arms && depth == 0 && !loot);
    let mut item = Item {
        id: plain.id,
        name: plain.name.and_then(|name| name.0),
        weight: plain.weight,
        quantity: plain.quantity.unwrap_or(Amount::ONE),
        worn,
        place: if worn { Place::Ruled(true) } else { Place::Pack },
        carried: Carried::unless_denied(plain.carried),
        container: (plain.contents.is_some() || plain.contents_factor.is_some())
            .then_some(Container { factor, ..Container::PLAIN }),
        bulk: plain.bulk.map(|bulk| bulk.0),
        encumbrance: plain.encumbrance,
        magical: plain.magical == Some(true),
        value: plain.value.map_or((kind == Kind::Coins).then_some(Amount::ONE), |price| price.0),
        depth,
        ..Item::new(kind)
    };
    if let Some(standard) = plain.standard {
        item.make_standard(standard);
        item.name = item.name.or_else(|| field.member("standard").text().map(String::from));
    }
    if item.weight.is_none() {
        item.weight_path = Some(field.at("weight").path());
    }
    Ok(item)
}
