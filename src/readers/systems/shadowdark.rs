//! Shadowdark, versions 3 and 4.

use crate::error::Result;
use crate::input::{Field, Value};
use crate::model::{Amount, Carried, Denomination, Item, Kind, Positive, Space};
use crate::readers::foundry::sheet::{is_set, number, price_in_coins, quantity};
use crate::readers::foundry::{ActiveEffects, Document, Inside};
use crate::readers::system::{ReadBy, System};

pub const SYSTEMS: &[System] = &[System {
    id: "shadowdark",
    name: "Shadowdark",
    ruleset: "shadowdark",
    recognised_by: &["abilities.str", "coins.gp", "luck"],
    read_by: ReadBy::Code(read),
}];

const PHYSICAL: [&str; 7] = ["Armor", "Basic", "Gem", "Potion", "Scroll", "Wand", "Weapon"];
const HAULER: &str = "system.bonuses.hauler";
/// The key for extra slots in version 3, and in version 4.
const EXTRA_SLOTS: [&str; 2] = ["system.bonuses.gearSlots", "system.slots"];
const GEMS_IN_A_SLOT: Amount = Amount::whole(10);

fn read(document: &mut Document) -> Result<()> {
    document.refuse_types(&["Light"]).and(document.refuse_types(&PHYSICAL))?;
    let system = document.system;
    let is_version_3 = !system.get("abilities.str.base").is_missing();
    let is_score =
        |key: &str| ["system.abilities.str.", "system.abilities.con."].iter().any(|start| key.starts_with(start));
    let wanted = |key: &str| is_score(key) || key == HAULER || EXTRA_SLOTS.contains(&key);
    let effects = ActiveEffects::of(document, &wanted, if is_version_3 { |_, _| true } else { is_in_use })?;

    let strength = system.at("abilities.str");
    let constitution = system.at("abilities.con");
    let score = score_of(&strength, &effects, document)?;
    document.set_strength(&strength, score, Amount::ZERO)?;
    if document.is_under_rules_of("shadowdark") {
        let modifier = score_of(&constitution, &effects, document)?.map(modifier_of);
        let references = |name: &str| modifier.filter(|_| name == "abilities.con.mod");
        // A live actor's `system.slots` is the whole limit, so the effects are applied afresh.
        let stored = number(effects.stored(document).get("system.bonuses.gearSlots")).unwrap_or_default();
        let extra = effects.on_stored(&EXTRA_SLOTS, stored, Some(&references), document);
        let hauls = effects.switch(HAULER, document.root.get(HAULER).is_true());
        document.actor.limit_changes.overall.plus =
            extra + modifier.filter(|_| hauls).unwrap_or_default().max(Amount::ZERO);
    }
    let root = document.root;
    for coin in [Denomination::Gp, Denomination::Sp, Denomination::Cp] {
        let path = format!("system.coins.{}", coin.key());
        document.add_coins(&root.at(&path), Some(coin), || path.clone(), None)?;
    }
    document.each_item_of(&PHYSICAL, |document, source, of_type| read_item(document, source, of_type, is_version_3))
}

fn is_in_use(item: Value, _effect: Value) -> bool {
    let system = item.member("system");
    let needs_equipping =
        matches!(item.member("type").text(), Some("Armor" | "Weapon")) || system.member("canBeEquipped").is_true();
    !(system.member("stashed").is_true() || needs_equipping && system.member("equipped").is_false())
}

/// Version 3 has a base and a bonus, and a monster has only a modifier.
fn score_of(ability: &Field, effects: &ActiveEffects, document: &mut Document) -> Result<Option<Amount>> {
    let [base, bonus, value, modifier] =
        ["base", "bonus", "value", "mod"].map(|part| effects.score(&ability.at(part), document));
    let from_modifier = modifier?.map(|modifier| Amount::whole(10) + modifier + modifier);
    let bonus = bonus?.unwrap_or_default();
    Ok(base?.map(|base| base + bonus).or(value?).or(from_modifier))
}

fn modifier_of(score: Amount) -> Amount {
    ((score - Amount::whole(10)) * Amount::HALF).floor(0).min(Amount::whole(4))
}

fn read_item<'a>(document: &mut Document<'a>, source: &Field<'a, '_>, of_type: &str, is_version_3: bool) -> Result<()> {
    let system = source.at("system");
    let slots = system.at("slots.slots_used");
    let name = source.member("name").text();
    let kind = match of_type {
        "Weapon" => Kind::Weapon,
        "Armor" => Kind::Armor,
        "Potion" => Kind::Potion,
        "Gem" => Kind::Treasure,
        _ if system.member("treasure").is_true() => Kind::Treasure,
        _ if system.member("isAmmunition").is_true() => Kind::Ammunition,
        _ if name == Some("Rations") => Kind::Supplies,
        _ => Kind::Gear,
    };
    let is_gem = of_type == "Gem";
    let per = system.at("slots.per_slot").read().ok().flatten().map_or(Amount::ONE, |Positive(per)| per);
    let free = system.at("slots.free_carry").read::<Amount>()?.unwrap_or_default() * per;
    // Each item fills its own stacks, but those of one name share what is free.
    let stack = if free.is_positive() { name } else { source.member("_id").text().filter(|_| per > Amount::ONE) };
    let space = match slots.read()? {
        _ if is_gem => Some(Space::slots(Amount::ONE).in_stacks(GEMS_IN_A_SLOT, Some("gems"))),
        takes => takes.map(|takes| Space { free, ..Space::slots(takes).in_stacks(per, stack) }),
    };
    let is_stashed = is_set(&system.at("stashed"))? && !(is_gem && is_version_3);
    let price = document.wants_price(*system).then(|| price_in_coins(system.member("cost"))).flatten();
    let item = Item {
        space: space.map(Box::new),
        quantity: if is_gem { Amount::ONE } else { quantity(&system.at("quantity"))? },
        worn: is_set(&system.at("equipped"))?,
        carried: Carried::unless_denied(Some(!is_stashed)),
        // A sheet gives the price of a full stack.
        price: price.map(|price| price.for_one_of(if is_gem { Amount::ONE } else { per })),
        ..Item::new(kind)
    };
    document.add(source, item, &slots, Inside::Id(None)).map(drop)
}
