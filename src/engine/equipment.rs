//! What stays on the body when the pack goes down.

use super::item_load::{ItemLoad, PLACES, capacity_of, reduced};
use crate::model::{Actor, Amount, Pack, Place, Unit, Weight};
use crate::rules::Ruleset;
use rustc_hash::FxHashMap;

/// A container that holds this much is a pack, not a pouch.
const PACK: Weight = Weight::new(Amount::whole(10), Unit::Lb);

pub fn mark(rows: &mut [ItemLoad], actor: &Actor, rules: &Ruleset) {
    // For each container around the present item, whether it is Equipment.
    let mut around: Vec<bool> = Vec::new();
    for (row, item) in rows.iter_mut().zip(&actor.items) {
        around.truncate(item.depth);
        let contents = || reduced(row.contents, item, actor, rules).settled();
        let holds = || capacity_of(item, actor, rules).unwrap_or_else(contents);
        row.equipment_on_sheet = match (item.place, around.last()) {
            (Place::Equipped | Place::ExtraLoad, _) => true,
            (_, Some(&container_is_equipment)) => container_is_equipment,
            (Place::AtHand, None) => true,
            (Place::BySize, None) => holds() < actor.units.convert(PACK, rules.unit).settled(),
            (Place::Pack, None) => false,
        };
        row.equipment = item.ruled_equipment.unwrap_or(row.equipment_on_sheet);
        around.push(row.equipment);
    }
}

/// Whether the rules put this actor's pack down now, without being asked.
pub fn rules_drop_the_pack(actor: &Actor, rules: &Ruleset) -> bool {
    rules.drop_pack && actor.in_combat && actor.pack == Pack::Auto && !actor.surprised && !actor.is_beast()
}

/// Whether anything shows which items are Equipment. If nothing does, a fight would take everything off the actor.
pub fn is_told_from_the_pack(rows: &[ItemLoad], actor: &Actor) -> bool {
    let mut belongings =
        rows.iter().zip(&actor.items).filter(|(_, item)| item.place != Place::ExtraLoad && !item.natural);
    actor.pack_is_marked || belongings.any(|(row, item)| row.equipment && row.carried && item.quantity.is_positive())
}

/// A pack that is down holds what it held then. Anything more was gained since, and is carried.
pub fn mark_gains(rows: &mut [ItemLoad], actor: &Actor) {
    let Some(contents) = &actor.pack_contents else { return };
    let held: FxHashMap<String, Amount> =
        contents.iter().filter_map(|packed| Some((packed.id.key()?, packed.quantity))).collect();
    for (row, item) in rows.iter_mut().zip(&actor.items).filter(|(row, _)| row.carried && !row.equipment) {
        let packed = item.key().and_then(|key| held.get(&key).copied()).unwrap_or_default();
        row.gained = (item.quantity - packed).max(Amount::ZERO);
    }
}

/// A magic bag that is down can't lighten what was gained since, wherever the sheet puts that. Returns the load that
/// this adds to each such row.
pub fn gains_outside_their_bags(rows: &[ItemLoad], actor: &Actor) -> Vec<(usize, Amount)> {
    // For each container around the present item, whether the nearest that lightens it is down.
    let mut around: Vec<bool> = Vec::new();
    let mut added = Vec::new();
    for (index, (row, item)) in rows.iter().zip(&actor.items).enumerate() {
        around.truncate(item.depth);
        let bag_is_down = around.last().copied().unwrap_or_default();
        if bag_is_down && row.gained.is_positive() {
            added.push((index, ((row.loose_piece - row.load / item.quantity) * row.gained).round(PLACES)));
        }
        around.push(if item.lightens() { !row.equipment && row.gained.is_zero() } else { bag_is_down });
    }
    added
}
