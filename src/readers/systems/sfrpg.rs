//! Starfinder 1e.

use crate::error::{Result, WarningCode};
use crate::input::{Field, Value};
use crate::model::{Amount, Bulk, Capacity, Container, Item, Kind, Movement, Price, Space};
use crate::readers::foundry::sheet::{is_set, number};
use crate::readers::foundry::{Bonuses, Document, Inside, formula, unread_effect};
use crate::readers::system::{ReadBy, System};
use rustc_hash::FxHashMap;

pub const SYSTEMS: &[System] = &[System {
    id: "sfrpg",
    name: "Starfinder 1e",
    ruleset: "starfinder",
    recognised_by: &["abilities.str.base", "currency.upb"],
    read_by: ReadBy::Code(read),
}];

const UPBS_IN_A_BULK: Amount = Amount::whole(1000);
/// From this score an increase adds 1, and not 2.
const HIGH_SCORE: Amount = Amount::whole(17);

fn read(document: &mut Document) -> Result<()> {
    document.refuse_types(&["hazard", "weapon", "equipment", "goods", "consumable", "technological"])?;
    let system = document.system;
    if matches!(document.actor_type(), "starship" | "vehicle") {
        document.actor.capacity = Some(Capacity::Unlimited);
    }
    let modifiers = modifiers_in_force(document)?;
    let strength = system.at("abilities.str");
    let stated = number(strength.member("value")).filter(|_| document.reading.prepared);
    let from_modifier =
        || number(strength.member("base")).or(number(strength.member("mod"))).map(|own| Amount::whole(10) + own + own);
    let score = match stated {
        // A monster has only a modifier, which is stored where a character's score is.
        _ if document.actor_type().starts_with("npc") => from_modifier().or(Some(Amount::whole(10))),
        Some(score) => Some(score),
        None => {
            built_score(*strength, document).map(|score| score + sum(&modifiers, &[("ability-score", "str")], document))
        }
    };
    document.set_strength(&strength, score, Amount::ZERO)?;
    document.actor.limit_changes.strength_bonus =
        sum(&modifiers, &[("bulk", "")], document).to_f64().clamp(-1e3, 1e3) as i64;
    document.actor.size = system.at("traits.size").read().ok().flatten().unwrap_or_default();

    let worn = document
        .items
        .iter()
        .filter(|(item, of_type)| *of_type == "equipment" && item.get("system.equipped").is_true());
    let for_armor: Amount = worn.filter_map(|(armor, _)| number(armor.get("system.armor.speedAdjust"))).sum();
    let bonus = sum(&modifiers, &[("all-speeds", ""), ("specific-speed", "land")], document);
    let speed =
        number(system.get("attributes.speed.land.base")).map(|base| (base + for_armor + bonus).max(Amount::ZERO));
    document.actor.movement = Movement::FEET.at(speed);

    document.add_coins(&system.at("currency.upb"), None, || "system.currency.upb".into(), None)?;
    if let Some(upbs) = document.purse.pop() {
        let space = Space::bulk(Amount::ONE).in_stacks(UPBS_IN_A_BULK, Some("upb")).into();
        document.purse.push(Item { space, ..upbs.named("Name.upb") });
    }
    let places = places_of(&document.items)?;
    document.each_item(|document, source, of_type| {
        if source.get("system.bulk").is_missing() { Ok(()) } else { read_item(document, source, of_type, &places) }
    })
}

/// An export has no score, only what goes into it.
fn built_score(strength: Value, document: &Document) -> Option<Amount> {
    let of_type = |wanted: &'static str| {
        document.items.iter().filter(move |(_, own)| *own == wanted).map(|(item, _)| item.member("system"))
    };
    let racial = of_type("race").flat_map(|race| race.get("abilityMods.parts").values().unwrap_or_default());
    let racial =
        racial.filter(|part| part.member("1").text() == Some("str")).filter_map(|part| number(part.member("0")));
    let themes = of_type("theme").map(|theme| theme.member("abilityMod"));
    let themes =
        themes.filter(|own| own.member("ability").text() == Some("str")).filter_map(|own| number(own.member("mod")));
    let first = number(strength.member("base"))? + racial.chain(themes).sum();
    let increases = of_type("asi").filter(|increase| increase.get("abilities.str").is_true());
    let grown =
        increases.fold(first, |score, _| score + if score < HIGH_SCORE { Amount::whole(2) } else { Amount::ONE });
    let lost =
        ["userPenalty", "drain"].into_iter().filter_map(|key| number(strength.member(key))).map(|loss| loss.max(-loss));
    Some(grown - lost.sum())
}

/// Those of the actor and of its items. The conditions for load are left out, or their slowing would count twice.
fn modifiers_in_force<'a>(document: &mut Document<'a>) -> Result<Vec<Value<'a>>> {
    let mut modifiers = document.system.member("modifiers").values()?;
    for (item, _) in document.items.clone() {
        let own = item.get("system.modifiers").values()?;
        let is_for_load = || matches!(item.member("name").text(), Some("Encumbered" | "Overburdened"));
        if own.is_empty() || item.get("system.equipped").is_false() || is_for_load() {
            continue;
        }
        if own.iter().any(|modifier| modifier.member("effectType").text() == Some("bulk")) {
            document.empowering.extend(item.member("_id").text());
        }
        modifiers.extend(own);
    }
    modifiers.retain(|modifier| modifier.member("enabled").is_true());
    Ok(modifiers)
}

/// The modifiers with one of these effects and values.
fn sum(modifiers: &[Value], wanted: &[(&str, &str)], document: &mut Document) -> Amount {
    let mut bonuses = Bonuses::default();
    for modifier in modifiers {
        let text = |key| modifier.member(key).text().unwrap_or_default();
        let effect = text("effectType");
        if !wanted.iter().any(|&(own, value)| own == effect && (value.is_empty() || value == text("valueAffected"))) {
            continue;
        }
        match formula::evaluate(modifier.member("modifier"), &|_| None) {
            Some(amount) => {
                let stacks = !amount.is_positive() || matches!(text("type"), "untyped" | "circumstance" | "");
                bonuses.add(amount, (!stacks).then(|| text("type")));
            }
            None => {
                let fault = unread_effect(effect, modifier.member("modifier"))
                    .within("items")
                    .in_item(modifier.member("name").text());
                document.warn(WarningCode::UnreadEffect, fault);
            }
        }
    }
    bonuses.sum()
}

/// For each item in a container, that container's id and whether it counts there.
type Places<'a> = FxHashMap<&'a str, (&'a str, bool)>;

fn places_of<'a>(items: &[(Value<'a>, &str)]) -> Result<Places<'a>> {
    let mut places = Places::default();
    for (item, _) in items {
        let container = item.get("system.container");
        for content in container.member("contents").values()? {
            let storage =
                container.member("storage").member(&number(content.member("index")).unwrap_or_default().to_string());
            if let (Some(id), Some(holder)) = (content.member("id").text(), item.member("_id").text()) {
                places.insert(id, (holder, !storage.member("affectsEncumbrance").is_false()));
            }
        }
    }
    Ok(places)
}

fn read_item<'a>(
    document: &mut Document<'a>,
    source: &Field<'a, '_>,
    of_type: &str,
    places: &Places<'a>,
) -> Result<()> {
    let system = source.at("system");
    let kind = match of_type {
        "weapon" => Kind::Weapon,
        "equipment" => Kind::Armor,
        "shield" => Kind::Shield,
        "ammunition" => Kind::Ammunition,
        "goods" if source.member("name").text().is_some_and(|name| name.contains("Ration")) => Kind::Supplies,
        _ => Kind::Gear,
    };
    let bulk = system.at("bulk");
    let worn = is_set(&system.at("equipped"))?;
    let id = source.member("_id").text();
    let unworn = bulk.read::<Bulk>()?.and_then(|bulk| bulk.takes).unwrap_or_default();
    let is_powered = || {
        system.get("armor.type").text() == Some("power")
            && number(system.get("capacity.value")).is_some_and(Amount::is_positive)
    };
    let factor =
        if worn && is_powered() { Some(Amount::ZERO) } else { number(system.member("equippedBulkMultiplier")) };
    let at_least_one = |key| number(system.member(key)).filter(|count| count.is_positive()).unwrap_or(Amount::ONE);
    let per = at_least_one("quantityPerPack");
    let place = id.and_then(|id| places.get(id));
    let takes = unworn * factor.map_or(Amount::ONE, |factor| factor.floor(0).max(Amount::ZERO));
    let space = Space { takes_unworn: (takes != unworn).then_some(unworn), ..Space::bulk(takes) };
    let item = Item {
        space: space.in_stacks(per, id.filter(|_| per > Amount::ONE)).into(),
        quantity: at_least_one("quantity"),
        worn,
        weight_factor: if place.is_some_and(|(_, counts)| !counts) { Amount::ZERO } else { Amount::ONE },
        container: (of_type == "container").then_some(Container::ORDINARY),
        price: document.price(*system, "price").map(|price: Price| price.for_one_of(per)),
        ..Item::new(kind)
    };
    document.add(source, item, &bulk, Inside::Id(place.map(|(holder, _)| *holder))).map(drop)
}
