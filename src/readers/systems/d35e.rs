//! D35E, which stores its derived values, so that no change needs applying.

use crate::error::Result;
use crate::input::{Field, Value};
use crate::model::{Amount, Carried, Container, Item, Kind, Movement, Signed};
use crate::readers::foundry::sheet::{is_set, number, quantity, rate, stated_weight};
use crate::readers::foundry::{Document, Inside};
use crate::readers::system::{ReadBy, System};
use rustc_hash::FxHashSet;

pub const SYSTEMS: &[System] = &[System {
    id: "D35E",
    name: "D&D 3.5e SRD",
    ruleset: "d20",
    recognised_by: &["abilities.str.carryMultiplier", "traits.actualSize"],
    read_by: ReadBy::Code(read),
}];

const PHYSICAL: [&str; 5] = ["weapon", "equipment", "consumable", "loot", "valuable"];

fn read(document: &mut Document) -> Result<()> {
    document.refuse_types(&PHYSICAL)?;
    let system = document.system;
    let ability = system.at("abilities.str");
    let strength = ability.either("total", "value");
    let damage = number(ability.member("damage")).unwrap_or_default();
    document.set_strength(&strength, strength.read::<Signed>()?.map(|score| score.0 - damage), Amount::ZERO)?;
    document.actor.limit_changes.strength_bonus =
        number(ability.member("carryBonus")).map_or(0, |bonus| bonus.to_f64() as i64);
    document.actor.limit_changes.overall.times =
        number(ability.member("carryMultiplier")).filter(|times| times.is_positive()).unwrap_or(Amount::ONE);
    document.actor.size = system.either("traits.actualSize", "traits.size").read()?.unwrap_or_default();
    document.actor.beast = system.get("attributes.creatureType").text() == Some("animal");
    document.shows_unidentified_names = false;
    document.actor.quadruped = is_set(&system.at("attributes.quadruped"))?;
    // The total has feats and armour in it, but also the system's own penalty once there is one.
    let slowed = number(system.get("attributes.encumbrance.level")).is_some_and(Amount::is_positive);
    let land = system.get("attributes.speed.land");
    let speed = rate(land.member("total")).filter(|_| !slowed).or_else(|| rate(land.member("base")));
    document.actor.movement = Movement::FEET.at(speed);
    document.add_currency(&system, None)?;
    let magic_bags = document.items.iter().filter(|(item, _)| is_magic_bag(item.member("system")));
    let magic_bags = magic_bags.filter_map(|(bag, _)| bag.member("_id").text()).collect();
    document.each_item_of(&PHYSICAL, |document, source, of_type| read_item(document, source, of_type, &magic_bags))
}

fn is_magic_bag(system: Value) -> bool {
    system.member("bagOfHoldingLike").is_true() && system.member("subType").text() == Some("container")
}

fn read_item<'a>(
    document: &mut Document<'a>,
    source: &Field<'a, '_>,
    of_type: &str,
    magic_bags: &FxHashSet<&str>,
) -> Result<()> {
    let system = source.at("system");
    let word = |key| system.member(key).text().unwrap_or_default();
    let kind = match (of_type, word("equipmentType")) {
        ("weapon", _) => Kind::Weapon,
        ("valuable", _) => Kind::Treasure,
        ("equipment", "armor") => Kind::Armor,
        ("equipment", "shield") => Kind::Shield,
        ("equipment", _) if word("equipmentSubtype") == "clothing" => Kind::Clothing,
        ("equipment", _) if word("slot") == "head" => Kind::Helmet,
        _ if word("subType") == "ammo" => Kind::Ammunition,
        _ if word("consumableType") == "potion" => Kind::Potion,
        _ => Kind::Gear,
    };
    let weight = system.at("weight");
    let worn = is_set(&system.at("equipped"))?;
    let container = system.member("containerId").text();
    // The system copies a bag's magic to its contents. Where the bag is there to lighten them, they still fill it.
    let is_in_magic_bag = container.is_some_and(|id| magic_bags.contains(id));
    let weightless = is_set(&system.at("containerWeightless"))? && !is_in_magic_bag
        || worn && is_set(&system.at("equippedWeightless"))?;
    let item = Item {
        weight: weight.read()?,
        quantity: quantity(&system.at("quantity"))?,
        worn,

        carried: Carried::unless_denied(system.at("carried").read()?),
        container: (word("subType") == "container").then(|| read_container(&system)).transpose()?,
        weight_factor: if weightless { Amount::ZERO } else { Amount::ONE },
        magical: document.reading.needs_magic && number(system.get("armor.enh")).is_some_and(Amount::is_positive),
        price: document.price(*system, "price"),
        ..Item::new(kind)
    };
    document.add(source, item, &weight, Inside::Id(container)).map(drop)
}

fn read_container(system: &Field) -> Result<Container> {
    let contents_factor = if is_set(&system.at("bagOfHoldingLike"))? { Amount::ZERO } else { Amount::ONE };
    Ok(Container { contents_factor, holds: stated_weight(&system.at("capacity"))?, ..Container::ORDINARY })
}
