//! Shadowdarklings, which works out its own slots.

use super::{Builder, coins_in, each_item};
use crate::error::Result;
use crate::input::Field;
use crate::model::{Actor, Amount, Denomination, Item, Kind, Name, Price, Space};
use crate::readers::foundry::sheet::{denomination, number, quantity};
use crate::readers::wearing;

pub const BUILDER: Builder = Builder {
    recognises: |input| !input.member("gearSlotsTotal").is_missing() && input.member("stats").is_object(),
    ruleset: |_| "shadowdark",
    read,
};

fn read(root: &Field) -> Result<(Actor, Vec<Item>)> {
    let mut actor =
        Actor { name: Name::of(root.member("name")), strength: root.at("stats.STR").read()?, ..Actor::default() };
    // This has the Hauler talent in it.
    if let Some(slots) = root.at("gearSlotsTotal").read()? {
        actor.set_stat("gearSlots", slots);
    }
    for (list, usual) in [("gear", Kind::Gear), ("treasures", Kind::Treasure), ("magicItems", Kind::Gear)] {
        each_item(&root.at(list), "name", |row| read_item(row, usual).map(|item| actor.items.push(item)))?;
    }
    Ok((actor, coins_in(root, Denomination::metal)?))
}

fn read_item(row: &Field, usual: Kind) -> Result<Item> {
    let name = Name::of(row.member("name"));
    let count = quantity(&row.at("quantity"))?;
    let kind = match row.member("type").text() {
        Some("weapon") => Kind::Weapon,
        Some("armor") => Kind::Armor,
        _ if name.as_deref() == Some("Rations") => Kind::Supplies,
        _ => usual,
    };
    // Its slots and its cost are those of the whole row.
    let (slots, pieces) = (row.at("slots"), count.max(Amount::ONE));
    let space = slots.read::<Amount>()?.map(|takes| match takes / pieces {
        each if each == each.floor(0) => Space::slots(each),
        _ => Space::slots(takes).in_stacks(pieces, None),
    });
    let price = number(row.member("cost")).map(|amount| Price { amount, coin: denomination(row.member("currency")) });
    let (worn, place) = wearing(None, kind, 0);
    Ok(Item {
        id: row.at("instanceId").read()?,
        name,
        quantity: count,
        missing_weight_path: space.is_none().then(|| slots.path()),
        space: space.map(Box::new),
        price: price.map(|price| price.for_one_of(pieces)),
        worn,
        place,
        ..Item::new(kind)
    })
}
