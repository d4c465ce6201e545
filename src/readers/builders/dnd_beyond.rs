//! D&D Beyond, whose files hold no totals.

use super::{Builder, coins_in, each_item};
use crate::error::Result;
use crate::input::{Field, Scalar, Value};
use crate::model::{Actor, Amount, Container, Denomination, Item, Kind, Movement, Name, Price, Size, Strength, Weight};
use crate::readers::foundry::sheet::{number, quantity, rate};
use crate::readers::wearing;
use rustc_hash::{FxHashMap, FxHashSet};

pub const BUILDER: Builder = Builder {
    recognises: |input| {
        ["inventory", "stats"].iter().all(|key| matches!(character_in(input).member(key), Value::List(_)))
    },
    ruleset: |input| {
        if id_of(character_in(input).get("preferences.encumbranceType")) == Some(VARIANT_RULES) {
            "dnd5e-variant"
        } else {
            "dnd5e"
        }
    },
    read: |root| if root.member("data").is_object() { read(&root.at("data")) } else { read(root) },
};

// The site's own numbers for things.
const VARIANT_RULES: u64 = 3;
const STRENGTH: u64 = 1;
const SHIELD: u64 = 4;
const RENAMED: u64 = 8;
const REWEIGHED: u64 = 22;

fn character_in(input: Value) -> Value {
    Some(input.member("data")).filter(|data| data.is_object()).unwrap_or(input)
}

fn id_of(value: Value) -> Option<u64> {
    match value {
        Value::Number(id) => Some(id as u64),
        _ => value.text()?.parse().ok(),
    }
}

fn read(character: &Field) -> Result<(Actor, Vec<Item>)> {
    let inventory = character.at("inventory").list()?;
    let modifiers = Modifiers::of(character, &inventory)?;
    let purse = |coins: &Field| -> Result<Vec<Item>> {
        let weight = character.get("preferences.ignoreCoinWeight").is_true().then_some(Weight::NOTHING);
        Ok(coins_in(coins, Denomination::key)?.into_iter().map(|row| Item { weight, ..row }).collect())
    };
    let items = read_items(character, purse)?;
    let is_unarmored = !items.iter().any(|item| item.worn && matches!(item.kind, Kind::Armor | Kind::Shield));
    let speeds = ["speed", "speed-walking"].into_iter().chain(is_unarmored.then_some("unarmored-movement"));
    let walk = rate(character.get("race.weightSpeeds.normal.walk"));
    let traits = character.get("race.racialTraits").values()?;
    let actor = Actor {
        name: Name::of(character.member("name")),
        strength: read_strength(character, &modifiers)?,
        size: modifiers.size().unwrap_or_else(|| {
            id_of(character.get("race.sizeId"))
                .filter(|id| (2..=7).contains(id))
                .map_or(Size::default(), |id| Size(id as i32 - 4))
        }),
        powerful_build: modifiers.of_type("carrying-capacity").next().is_some()
            || traits.iter().any(|own| own.get("definition.name").text() == Some("Powerful Build")),
        movement: Movement::FEET.at(
            walk.map(|walk| (walk + speeds.flat_map(|speed| modifiers.values("bonus", speed)).sum()).max(Amount::ZERO))
        ),
        body_weight: number(character.member("weight")).filter(|pounds| pounds.is_positive()).map(Weight::bare),
        items,
        ..Actor::default()
    };
    Ok((actor, purse(&character.at("currencies"))?))
}

/// What race, class, feats and items in use give.
struct Modifiers<'a>(Vec<Value<'a>>);

impl<'a> Modifiers<'a> {
    fn of(character: &Field<'a, '_>, inventory: &[Value]) -> Result<Self> {
        let is_in_use = |item: &&Value| {
            item.member("equipped").is_true()
                && (item.member("isAttuned").is_true() || !item.get("definition.canAttune").is_true())
        };
        let in_use: FxHashSet<_> =
            inventory.iter().filter(is_in_use).map(|item| id_of(item.get("definition.id"))).collect();
        let mut all = Vec::new();
        for (source, list) in character.member("modifiers").entries()? {
            all.extend(
                list.values()?
                    .into_iter()
                    .filter(|own| source != "item" || in_use.contains(&id_of(own.member("componentId")))),
            );
        }
        Ok(Self(all))
    }

    fn of_type(&self, kind: &'static str) -> impl Iterator<Item = &Value<'a>> {
        self.0.iter().filter(move |own| own.member("type").text() == Some(kind))
    }

    fn values(&self, kind: &'static str, target: &'static str) -> impl Iterator<Item = Amount> {
        self.of_type(kind)
            .filter(move |own| own.member("subType").text() == Some(target))
            .filter_map(|own| number(own.member("value")))
    }

    fn size(&self) -> Option<Size> {
        self.of_type("size").find_map(|own| Size::parse(own.member("subType").scalar()).ok())
    }
}

fn read_strength(character: &Field, modifiers: &Modifiers) -> Result<Option<Strength>> {
    let stat = |list| -> Result<_> {
        let own = character.at(list).list()?.into_iter().find(|stat| id_of(stat.member("id")) == Some(STRENGTH));
        Ok(own.and_then(|stat| number(stat.member("value"))))
    };
    let bonus = stat("bonusStats")?.unwrap_or_default() + modifiers.values("bonus", "strength-score").sum();
    // A belt of giant strength does nothing for someone who is stronger already.
    let natural = stat("stats")?.map(|base| modifiers.values("set", "strength-score").fold(base + bonus, Amount::max));
    let score = stat("overrideStats")?.filter(|score| score.is_positive()).or(natural);
    let parse = |score: Amount| {
        Strength::parse(Scalar::Number(score.to_f64().max(0.0))).map_err(|problem| character.at("stats").error(problem))
    };
    score.map(parse).transpose()
}

/// Each loose item, followed by its contents. The site doesn't nest containers.
fn read_items(character: &Field, purse: impl Fn(&Field) -> Result<Vec<Item>>) -> Result<Vec<Item>> {
    let key = |own: &Value| (id_of(own.member("typeId")), id_of(own.member("valueId")));
    let customised: FxHashMap<_, _> =
        character.at("characterValues").list()?.iter().map(|own| (key(own), own.member("value"))).collect();
    let (mut rows, mut defined) = (Vec::new(), FxHashSet::default());
    each_item(&character.at("inventory"), "definition.name", |row| {
        let id = id_of(row.member("id"));
        let mut item = read_item(row, &row.at("definition"))?;
        let custom = |kind| customised.get(&(Some(kind), id)).copied();
        item.name = custom(RENAMED).and_then(Name::of).or(item.name);
        item.weight =
            custom(REWEIGHED).and_then(number).filter(|own| *own >= Amount::ZERO).map(Weight::bare).or(item.weight);
        let in_container =
            |own: Item| Item { weight: own.weight, ..Item::plain_coins(own.coin, own.quantity, item.key()) };
        let coins: Vec<_> = purse(&row.at("currency"))?.into_iter().map(in_container).collect();
        defined.insert(id_of(row.get("definition.id")));
        rows.push((id, id_of(row.member("containerEntityId")), item, coins));
        Ok(())
    })?;
    let ids: FxHashSet<_> = rows.iter().filter_map(|(id, ..)| *id).collect();
    let is_loose = |inside: &Option<u64>| inside.is_none_or(|id| !ids.contains(&id));
    let loose: FxHashSet<_> =
        rows.iter().filter(|(_, inside, ..)| is_loose(inside)).filter_map(|(id, ..)| *id).collect();

    let mut contents = FxHashMap::<_, Vec<Item>>::default();
    let mut outer = Vec::new();
    for (id, inside, item, coins) in rows {
        match inside.filter(|inside| loose.contains(inside) && id.is_none_or(|id| !loose.contains(&id))) {
            Some(_) => contents.entry(inside).or_default().extend([item].into_iter().chain(coins)),
            None => outer.push((id, item, coins)),
        }
    }
    let mut items = Vec::new();
    for (id, item, coins) in outer {
        let inside = [contents.remove(&id).unwrap_or_default(), coins].concat();
        items.push(Item { container: item.container.or((!inside.is_empty()).then_some(Container::ORDINARY)), ..item });
        items.extend(inside.into_iter().map(|own| Item { depth: 1, ..own }));
    }
    // Newer files list a custom item in the inventory as well.
    each_item(&character.at("customItems"), "name", |row| {
        if !defined.contains(&id_of(row.member("id"))) {
            items.push(read_item(row, row)?);
        }
        Ok(())
    })?;
    Ok(items)
}

fn kind_of(definition: Value) -> Kind {
    match (definition.member("filterType").text(), definition.member("subType").text()) {
        (Some("Weapon"), _) => Kind::Weapon,
        (Some("Armor"), _) if id_of(definition.member("armorTypeId")) == Some(SHIELD) => Kind::Shield,
        (Some("Armor"), _) => Kind::Armor,
        (Some("Potion"), _) | (_, Some("Potion")) => Kind::Potion,
        (_, Some("Ammunition")) => Kind::Ammunition,
        _ if definition.member("name").text().is_some_and(|name| name.starts_with("Rations")) => Kind::Supplies,
        _ => Kind::Gear,
    }
}

fn read_item(row: &Field, definition: &Field) -> Result<Item> {
    let kind = kind_of(**definition);
    let bundle = number(definition.member("bundleSize")).unwrap_or_default().max(Amount::ONE);
    let is_container = definition.member("isContainer").is_true();
    let container = Container {
        contents_factor: definition.at("weightMultiplier").read()?.unwrap_or(Amount::ONE).min(Amount::ONE),
        holds: number(definition.member("capacityWeight")).filter(|pounds| pounds.is_positive()).map(Weight::bare),
        ..Container::ORDINARY
    };
    // An equipped backpack is still the pack.
    let (worn, place) = wearing((row.member("equipped").is_true() && !is_container).then_some(true), kind, 1);
    Ok(Item {
        id: row.at("id").read()?,
        name: Name::of(definition.member("name")),
        // The site shows a blank weight as none.
        weight: Some(Weight::bare(definition.at("weight").read::<Amount>()?.unwrap_or_default() / bundle)),
        quantity: quantity(&row.at("quantity"))?,
        container: is_container.then_some(container),
        price: number(definition.member("cost"))
            .filter(|gold| gold.is_positive())
            .map(|gold| Price::gold(gold).for_one_of(bundle)),
        magical: definition.member("magic").is_true(),
        worn,
        place,
        ..Item::new(kind)
    })
}
