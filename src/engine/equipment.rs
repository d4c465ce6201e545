//! What stays on the body when the pack goes down.

use super::row::Row;
use crate::model::{Actor, Amount, Place, Unit, Weight};

/// A container that holds this much is a pack, not a pouch.
const PACK: Weight = Weight::new(Amount::whole(10), Unit::Lb);

pub fn decide(rows: &mut [Row], actor: &Actor, unit: Unit) {
    let convert = |weight| actor.scales.convert(weight, unit).settled();
    let mut around: Vec<bool> = Vec::new();
    for (row, item) in rows.iter_mut().zip(&actor.items) {
        around.truncate(item.depth);
        let holds = || item.container.and_then(|c| c.capacity).map_or(row.contents.settled(), convert);
        row.equipment = match (item.place, around.last()) {
            (Place::Ruled(equipment), _) => equipment,
            (Place::Arms, _) => true,
            (_, Some(&inside_equipment)) => inside_equipment,
            (Place::AtHand, None) => true,
            (Place::BySize, None) => holds() < convert(PACK),
            (Place::Pack, None) => false,
        };
        around.push(row.equipment);
    }
}
