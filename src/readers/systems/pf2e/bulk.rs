//! What each item's Bulk is, for the creature that has it.

use crate::error::Result;
use crate::input::{Field, Value};
use crate::model::{Amount, Carried, Container, Item, Kind, Size, Space, Unit, Weight};
use crate::readers::foundry::sheet::{number, price_in_coins, quantity};
use crate::readers::foundry::{Document, Inside};
use rustc_hash::FxHashMap;

pub const PHYSICAL: [&str; 9] =
    ["weapon", "armor", "shield", "equipment", "consumable", "ammo", "treasure", "backpack", "book"];
const HEAVY_ROUNDS: [&str; 5] =
    ["rounds5", "rounds-dwarven-scattergun", "rounds-explosive-dogslicer", "rounds-flingflenser", "rounds-harmona-gun"];
/// As `baseItem` names them, and as the `stackGroup` of earlier versions does.
const AMMUNITION: [&str; 9] = [
    "arrows",
    "bolts",
    "sling-bullets",
    "blowgun-darts",
    "wooden-taws",
    "cutlery",
    "slingBullets",
    "blowgunDarts",
    "woodenTaws",
];

/// Each container by its id.
type Containers<'a> = FxHashMap<&'a str, Value<'a>>;

pub fn read_items(document: &mut Document, size: Size) -> Result<()> {
    let containers = document.items.iter().filter(|(_, of_type)| *of_type == "backpack");
    let containers: Containers =
        containers.filter_map(|(item, _)| Some((item.member("_id").text()?, item.member("system")))).collect();
    document.shows_unidentified_names = document.reading.prepared;
    document
        .each_item_of(&PHYSICAL, |document, source, of_type| read_item(document, source, of_type, size, &containers))
}

/// Whether an item is carried in the way that it is used.
pub fn is_equipped(item: Value) -> bool {
    let equipped = item.get("system.equipped");
    let usage = item.get("system.usage.value").text();
    let carry = equipped.member("carryType").text().unwrap_or("worn");
    let is_in_slot = || carry == "worn" && equipped.member("inSlot").is_true();
    let hands = || number(equipped.member("handsHeld")).unwrap_or_default();
    match usage {
        _ if item.member("type").text() == Some("armor") => is_in_slot(),
        None | Some("carried") => carry != "dropped",
        Some("held-in-two-hands") => carry == "held" && hands() >= Amount::whole(2),
        Some(usage) if usage.starts_with("held") => carry == "held" && hands().is_positive(),
        Some(usage) if usage.starts_with("worn") && usage != "worn" => is_in_slot(),
        Some(_) => carry == "worn",
    }
}

/// The stacks that an item's pieces fill, and how many go in each.
fn stack_of<'a>(system: Value<'a>, of_type: &str) -> Option<(&'a str, u32)> {
    let group = match of_type {
        "treasure" if system.member("slug").text() == Some("upb") => Some("upb"),
        "treasure" => system.member("category").text().or(system.member("stackGroup").text()),
        "ammo" | "consumable" => system.member("stackGroup").text().or(system.member("baseItem").text()),
        _ => None,
    };
    match group? {
        "coin" | "coins" => Some((Space::COINS, 1000)),
        "upb" => Some(("upb", 1000)),
        "gem" | "gems" => Some(("gems", 2000)),
        rounds if HEAVY_ROUNDS.contains(&rounds) => Some((rounds, 5)),
        other if AMMUNITION.contains(&other) || other.starts_with("rounds") => Some((other, 10)),
        _ => None,
    }
}

/// Negligible, then light, then 1, then whatever `more` makes of it.
fn step_up(bulk: Amount, more: impl Fn(Amount) -> Amount) -> Amount {
    if bulk.is_zero() {
        Space::LIGHT
    } else if bulk < Amount::ONE {
        Amount::ONE
    } else {
        more(bulk)
    }
}

/// What something made for one size is to a creature of another. Small and Medium are alike.
fn resized(bulk: Amount, made_for: Size, owner: Size) -> Amount {
    let rank = |Size(size): Size| if size < 0 { size + 1 } else { size };
    let steps = (rank(made_for) - rank(owner)).clamp(-6, 6);
    (0..steps.abs()).fold(bulk, |now, _| match now {
        _ if steps > 0 => step_up(now, |now| now + now),
        _ if now < Amount::ONE => Amount::ZERO,
        _ if now == Amount::ONE => Space::LIGHT,
        // The system halves the first figure at each step, and not the last.
        _ => (bulk * Amount::HALF).floor(0),
    })
}

fn read_item<'a>(
    document: &mut Document<'a>,
    source: &Field<'a, '_>,
    of_type: &str,
    size: Size,
    containers: &Containers<'a>,
) -> Result<()> {
    let system = source.at("system");
    let bulk = system.at("bulk.value");
    let holder = system.member("containerId").text();
    let stack = stack_of(*system, of_type);
    let carry = system.get("equipped.carryType").text();
    let is_money = stack.is_some_and(|(_, per)| per == 1000);
    let kind = match of_type {
        "weapon" => Kind::Weapon,
        "armor" => Kind::Armor,
        "shield" => Kind::Shield,
        "ammo" => Kind::Ammunition,
        "treasure" if stack.is_some_and(|(key, _)| key == Space::COINS) => Kind::Coins,
        "treasure" => Kind::Treasure,
        "consumable" => match system.member("category").text() {
            Some("potion" | "elixir") => Kind::Potion,
            Some("ammo") => Kind::Ammunition,
            _ if matches!(system.member("slug").text(), Some("rations" | "waterskin")) => Kind::Supplies,
            _ => Kind::Gear,
        },
        _ => Kind::Gear,
    };
    // To the system, treasure is equipped just by being carried.
    let is_for_wearing =
        || of_type == "armor" || system.get("usage.value").text().is_some_and(|usage| usage.starts_with("worn"));
    let worn = carry == Some("held") && of_type != "armor" && of_type != "backpack"
        || holder.is_none() && is_for_wearing() && is_equipped(**source);

    let stated = if is_money { Some(Amount::ONE) } else { bulk.read()? };
    let made_for = if is_money { Size::default() } else { system.at("size").read()?.unwrap_or_default() };
    let count = quantity(&system.at("quantity"))?;
    let container = (of_type == "backpack").then(|| container(*system, containers));
    let attached = if stack.is_none() { attached_to(*system, size)? / count.max(Amount::ONE) } else { Amount::ZERO };
    let space = stated.map(|stated| {
        let unworn = match of_type {
            // A live suit that isn't worn has had its step already.
            "armor" if worn || !document.reading.prepared => Some(step_up(stated, |bulk| bulk + Amount::ONE)),
            "backpack" => number(system.get("bulk.heldOrStowed")),
            _ => None,
        };
        let is_lost = container.is_some_and(|own| own.is_only_a_label);
        let for_owner = |bulk| if is_lost { Amount::ZERO } else { resized(bulk, made_for, size) + attached };
        let space = Space { takes_unworn: unworn.map(for_owner), ..Space::bulk(for_owner(stated)) };
        space.in_stacks(Amount::whole(stack.map_or(1, |(_, per)| per)), stack.map(|(key, _)| key))
    });
    let price = document.wants_price(*system).then(|| price_in_coins(system.get("price.value"))).flatten();
    let per = || number(system.get("price.per")).filter(|per| per.is_positive()).unwrap_or(Amount::ONE);
    let item = Item {
        space: space.map(Box::new),
        quantity: count,
        worn,
        carried: Carried::unless_denied(Some(carry != Some("dropped"))),
        container,
        price: price.map(|price| price.for_one_of(per())),
        ..Item::new(kind)
    };
    document.add(source, item, &bulk, Inside::Id(holder)).map(drop)
}

/// The Bulk of attachments and loaded ammunition.
fn attached_to(system: Value, size: Size) -> Result<Amount> {
    let bulk_of = |item: Value| {
        let system = item.member("system");
        let per = stack_of(system, item.member("type").text()?).map_or(1, |(_, per)| per);
        let stacks = (number(system.member("quantity"))? / Amount::whole(per)).floor(0).max(Amount::ZERO);
        let made_for = Size::parse(system.member("size").scalar()).unwrap_or_default();
        Some(resized(number(system.get("bulk.value"))?.max(Amount::ZERO), made_for, size) * stacks)
    };
    Ok(system.member("subitems").values()?.into_iter().filter_map(bulk_of).sum())
}

fn container(system: Value, containers: &Containers) -> Container {
    if system.member("stowing").is_false() {
        return Container { is_only_a_label: true, ..Container::ORDINARY };
    }
    let is_extradimensional = |system: Value| system.get("traits.value").contains("extradimensional");
    let outer = |inner: &Value| containers.get(inner.member("containerId").text()?).copied();
    // Containers that hold each other would else go round for ever.
    let is_in_another =
        || std::iter::successors(outer(&system), outer).take(crate::limits::MOST_DEPTH).any(is_extradimensional);
    let bulk =
        |key| number(system.get(key)).filter(|bulk| bulk.is_positive()).map(|bulk| Weight::new(bulk, Unit::Bulk));
    Container {
        holds: bulk("bulk.capacity"),
        ignores: bulk("bulk.ignored").filter(|_| !(is_extradimensional(system) && is_in_another())),
        ..Container::ORDINARY
    }
}
