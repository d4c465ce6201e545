//! Pathfinder 1e. Its compendium actors leave out every field that has its default.

mod changes;

use crate::error::Result;
use crate::input::Field;
use crate::limits;
use crate::model::{Amount, Carried, Container, Item, Kind, Movement, Signed, Size, Weight};
use crate::readers::foundry::sheet::{number, quantity, rate, stated_weight};
use crate::readers::foundry::{Document, Inside};
use crate::readers::system::{ReadBy, System};
use changes::Changes;

pub const SYSTEMS: &[System] = &[System {
    id: "pf1",
    name: "Pathfinder 1e",
    ruleset: "d20",
    recognised_by: &["abilities", "attributes.speed.burrow.base"],
    read_by: ReadBy::Code(read),
}];

const PHYSICAL: [&str; 6] = ["weapon", "equipment", "consumable", "loot", "implant", "container"];

fn read(document: &mut Document) -> Result<()> {
    document.refuse_types(&PHYSICAL)?;
    let system = document.system;
    let changes = Changes::gather(document)?;
    let strength = system.at("abilities.str.value");
    let total = system.at("abilities.str.total");
    let score = match total.read::<Signed>()?.filter(|_| document.reading.prepared) {
        Some(Signed(total)) => Some(total),
        None => {
            let base = if strength.is_missing() { Some(Signed(Amount::whole(10))) } else { strength.read()? };
            let drain = number(system.get("abilities.str.drain")).unwrap_or_default();
            base.map(|Signed(base)| changes.apply(&["str"], base - drain, document))
        }
    };
    document.set_strength(&strength, score, Amount::ZERO)?;

    let capacity = |path| number(system.member("details").member("carryCapacity").get(path));
    document.actor.limit_changes.strength_bonus =
        changes.apply(&["carryStr"], capacity("bonus.user").unwrap_or_default(), document).to_f64() as i64;
    let times = capacity("multiplier.base").unwrap_or(Amount::ONE) + capacity("multiplier.user").unwrap_or_default();
    document.actor.limit_changes.overall.times = changes.apply(&["carryMult"], times, document);
    let size: Size = system.either("traits.size.base", "traits.size").read()?.unwrap_or_default();
    // Gear stays the size that it was: a buff that changes size allows for that in its own changes.
    let steps = changes.apply(&["size"], Amount::ZERO, document).to_f64().clamp(-8.0, 8.0) as i32;
    document.actor.size = Size(if steps == 0 { size.0 } else { (size.0 + steps).clamp(-4, 4) });
    let is_animal = |race: &Field| {
        let types = race.get("system.creatureTypes").values()?;
        Ok(Some(types.into_iter().chain([race.get("system.creatureType")]).any(|own| own.text() == Some("animal"))))
    };
    document.actor.beast = document.first_item("race", is_animal)? == Some(true);
    let of_race = || document.first_item("race", |race| race.at("system.quadruped").read());
    document.actor.quadruped = system.at("attributes.quadruped").read()?.or(of_race()?).unwrap_or(false);
    let base = rate(system.get("attributes.speed.land.base")).unwrap_or(Amount::whole(30));
    document.actor.movement =
        Movement::FEET.at(Some(changes.apply(&["landSpeed", "allSpeeds"], base, document).max(Amount::ZERO)));
    // The system shows a pound as half a kilogram.
    document.actor.units.kilograms_per_pound = Amount::HALF;

    document.add_currency(&system, None)?;

    document.each_item(|document, source, _| read_item(document, source, size, None))
}

/// What arms and armour made for a size weigh, against those for a medium creature.
fn size_factor(size: Size) -> Amount {
    match size.0 {
        ..=-2 => Amount::decimal(1, 1),
        -1 => Amount::HALF,
        0 => Amount::ONE,
        1 => Amount::whole(2),
        2 => Amount::whole(5),
        3 => Amount::whole(8),
        4.. => Amount::whole(12),
    }
}

/// `inside` is the container's entry and how deep its contents lie.
fn read_item<'a>(
    document: &mut Document<'a>,
    source: &Field<'a, '_>,
    owner: Size,
    inside: Option<(usize, usize)>,
) -> Result<()> {
    let Some(of_type) = source.member("type").text().filter(|of_type| PHYSICAL.contains(of_type)) else {
        return Ok(());
    };
    // A live item's prepared weight is scaled already, and its contents are moved elsewhere.
    let system = source.either("_source.system", "system");
    let word = |key| system.member(key).text().unwrap_or_default();
    let kind = match (of_type, word("subType")) {
        ("weapon", _) => Kind::Weapon,
        ("equipment", "armor" | "") => Kind::Armor,
        ("equipment", "shield") => Kind::Shield,
        ("equipment", "clothing") => Kind::Clothing,
        ("equipment", _) if word("slot") == "head" => Kind::Helmet,
        ("loot", "ammo") => Kind::Ammunition,
        ("consumable", "potion" | "") => Kind::Potion,
        ("loot", "food") => Kind::Supplies,
        ("loot", "reagent") => Kind::SpellComponent,
        ("loot", "treasure" | "tradeGoods") => Kind::Treasure,
        _ => Kind::Gear,
    };
    let size = if system.member("resizing").is_true() { owner } else { system.at("size").read()?.unwrap_or_default() };
    let scale = if matches!(kind, Kind::Weapon | Kind::Armor | Kind::Shield) { size_factor(size) } else { Amount::ONE };
    let weight = system.at(if system.member("weight").is_object() { "weight.value" } else { "weight" });
    let is_container = of_type == "container";
    let item = Item {
        weight: Some(weight.read()?.unwrap_or(Weight::NOTHING).times(scale)),
        quantity: if is_container { Amount::ONE } else { quantity(&system.at("quantity"))? },
        worn: system.at("equipped").read()?.unwrap_or(inside.is_none()),

        carried: Carried::unless_denied(system.at("carried").read()?),
        container: if is_container { Some(read_container(&system)?) } else { None },
        magical: document.reading.needs_magic && number(system.get("armor.enh")).is_some_and(Amount::is_positive),
        price: document.price(*system, "price"),
        ..Item::new(kind)
    };
    let entry =
        document.add(source, item, &weight, inside.map_or(Inside::Id(None), |(entry, _)| Inside::Entry(entry)))?;
    if !is_container {
        return Ok(());
    }

    let contents = system.either("items", "inventoryItems");
    let depth = inside.map_or(1, |(_, depth)| depth + 1);
    // They were once a list, and are now an object by id.
    let listed =
        contents.elements()?.into_iter().flatten().enumerate().map(|(index, value)| contents.element(index, value));
    for content in listed.chain(contents.entries()?.into_iter().map(|(key, value)| contents.keyed(key, value))) {
        limits::check_depth(depth).map_err(|error| error.within("items"))?;

        read_item(document, &content, owner, Some((entry, depth)))
            .map_err(|error| error.in_item(document.name_of(*content)))?;
    }
    document.add_currency(&system, Some(entry))
}

fn read_container(system: &Field) -> Result<Container> {
    let percent = system.at("weight.reduction.percent").read()?.unwrap_or_default();
    let ignores = stated_weight(&system.at("weight.reduction.value"))?;
    Ok(Container { ignores, holds: stated_weight(&system.at("maxWeight"))?, ..Container::reducing_by_percent(percent) })
}
