//! An actor's load: what each item counts for, and the two sums.

use super::item_load::{ItemLoad, PLACES, weigh_items};
use super::{equipment, exemptions};
use crate::error::Result;
use crate::limits::{self, LARGEST_LOAD};
use crate::messages::Problem;
use crate::model::{Actor, Amount, Pack};
use crate::rules::Ruleset;

#[derive(Clone, Copy, Default)]
pub struct Total {
    pub load: Amount,
    /// A further load that counts toward `overloaded` and no other level.
    pub toward_overloaded: Amount,
}

pub struct Weighing<'r> {
    /// One for each of the actor's items.
    pub rows: Vec<ItemLoad<'r>>,
    pub inventory: Total,
    /// What stays on when the pack is down.
    pub equipment: Total,
    pub pack_is_down: bool,
    /// The row that is exempt only while nothing else counts, and the load that it is spared.
    pub(super) lone_item: Option<(usize, Amount)>,
}

impl<'r> Weighing<'r> {
    pub fn of(actor: &Actor, rules: &'r Ruleset) -> Result<Self> {
        let mut rows = weigh_items(actor, rules, false);
        equipment::mark(&mut rows, actor, rules);
        let pack_is_down = actor.pack == Pack::Dropped
            || equipment::rules_drop_the_pack(actor, rules) && equipment::is_told_from_the_pack(&rows, actor);
        let mut unlightened = Vec::new();
        if pack_is_down {
            equipment::mark_gains(&mut rows, actor);
            unlightened = equipment::gains_outside_their_bags(&rows, actor);
        }
        let lone_item = exemptions::apply(&mut rows, actor, rules);

        let mut inventory = Total::default();
        let mut equipment = Total::default();
        for (row, item) in rows.iter().zip(&actor.items) {
            inventory.add(row, |load| load);
            if row.equipment || row.pooled && row.gained.is_positive() {
                equipment.add(row, |load| load);
            } else if row.gained.is_positive() {
                equipment.add(row, |load| (load * row.gained / item.quantity).round(PLACES));
            }
        }
        for (index, load) in unlightened {
            if let Some(row) = rows.get_mut(index) {
                (row.load, row.note) = (row.load + load, None);
            }
            inventory.load += load;
            equipment.load += load;
        }
        if inventory.load + inventory.toward_overloaded > LARGEST_LOAD.into() {
            return Err(limits::too_large(Problem::LoadTooLarge).within("items"));
        }
        Ok(Self { rows, inventory, equipment, pack_is_down, lone_item })
    }

    /// The load of what is worn or held, without what is in it.
    pub fn equipped(&self, actor: &Actor) -> Amount {
        let rows = self.rows.iter().zip(&actor.items);
        rows.filter(|(row, item)| item.worn && row.equipment).map(|(row, _)| row.load).sum::<Amount>().settled()
    }

    /// The total that decides the level.
    pub fn in_force(&self) -> Total {
        if self.pack_is_down { self.equipment } else { self.inventory }
    }

    /// A total as it would stand once anything more were carried, which would end a lone item's exemption.
    pub fn expecting_more(&self, equipment_only: bool) -> Total {
        let total = if equipment_only { self.equipment } else { self.inventory };
        let stays_on = |index: usize| self.rows.get(index).is_some_and(|row| row.equipment || row.gained.is_positive());
        let spared = self.lone_item.filter(|(index, _)| !equipment_only || stays_on(*index));
        Total { load: total.load + spared.map_or(Amount::ZERO, |(_, load)| load), ..total }
    }
}

impl Total {
    fn add(&mut self, row: &ItemLoad, part: impl Fn(Amount) -> Amount) {
        self.load += part(row.load);
        self.toward_overloaded += part(row.toward_overloaded);
    }
}
