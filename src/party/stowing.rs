//! Puts what someone is handed among their things: on a like stack, in a container, or loose in the pack.

use super::Destination;
use crate::model::{Id, Item, Stored, Unit};
use rustc_hash::FxHashMap;

/// An item, with how a move would name it as a container.
pub type Row = (Option<Destination>, Item);

pub struct Stowing {
    /// The owner's own rows, and after them each parcel that is no part of a stack.
    rows: Vec<Row>,
    own: usize,
    bare_unit: Unit,
    /// For each of those parcels, its container and its rows.
    parcels: Vec<(Option<Destination>, std::ops::Range<usize>)>,
    /// The first stack of each name in each container.
    stacks: Option<FxHashMap<(Option<Destination>, String), usize>>,
}

impl Stowing {
    pub fn new(rows: Vec<Row>, bare_unit: Unit) -> Self {
        Self { own: rows.len(), rows, bare_unit, parcels: Vec::new(), stacks: None }
    }

    /// `parcel` is a loose item followed by its contents, and `name` is how moves name it.
    pub fn add(&mut self, parcel: Vec<Item>, name: Option<Destination>, into: Option<Destination>) {
        let stacks = self.stacks.get_or_insert_with(|| stacks_in(&self.rows));
        if let [item @ Item { name: Some(label), container: None, .. }] = parcel.as_slice() {
            let stack = *stacks.entry((into, label.clone())).or_insert(self.rows.len());
            if let Some((_, stack)) = self.rows.get_mut(stack).filter(|(_, stack)| goes_on(item, stack, self.bare_unit))
            {
                stack.quantity += item.quantity;
                return;
            }
        }
        let start = self.rows.len();
        self.rows.extend(parcel.into_iter().map(|item| (name.filter(|_| item.depth == 0), item)));
        self.parcels.push((into, start..self.rows.len()));
    }

    /// Contents follow their container, and loose coins come after the items, as every reader has them.
    pub fn finish(mut self) -> Vec<Row> {
        if self.parcels.is_empty() {
            return self.rows;
        }
        let mut arrivals = self.rows.split_off(self.own).into_iter();
        let mut stowed = FxHashMap::<_, Vec<Row>>::default();
        for (into, rows) in self.parcels {
            stowed.entry(into).or_default().extend(arrivals.by_ref().take(rows.len()));
        }
        self.rows.extend(stowed.remove(&None).unwrap_or_default());
        let mut rows = Vec::with_capacity(self.rows.len());
        for (name, item) in self.rows {
            let inside = item.depth + 1;
            let contents = stowed.remove(&name).unwrap_or_default();
            rows.push((name, item));
            rows.extend(contents.into_iter().map(|(name, own)| (name, Item { depth: own.depth + inside, ..own })));
        }
        // What was meant for a container that has gone, or is itself stowed, is loose.
        let mut homeless: Vec<_> = stowed.into_iter().collect();
        tiny_sort::stable::sort_by_key(&mut homeless, |(into, _)| *into);
        rows.extend(homeless.into_iter().flat_map(|(_, own)| own));

        tiny_sort::stable::sort_by_key(&mut rows, |(_, item)| match item.stored {
            Stored::Coins { .. } if item.depth == 0 => (1, item.coin),
            Stored::Field(_) | Stored::Party => (2, None),
            _ => (0, None),
        });
        readdress_coins(&mut rows);
        rows
    }
}

fn stacks_in(rows: &[Row]) -> FxHashMap<(Option<Destination>, String), usize> {
    let (mut stacks, mut around) = (FxHashMap::default(), Vec::new());
    for (index, (name, item)) in rows.iter().enumerate() {
        around.truncate(item.depth);
        if let Some(label) = item.name.clone().filter(|_| !item.worn) {
            stacks.entry((around.last().copied().flatten(), label)).or_insert(index);
        }
        around.push(*name);
    }
    stacks
}

/// An item with an id of its own keeps a row of its own.
fn goes_on(item: &Item, stack: &Item, bare_unit: Unit) -> bool {
    let bare = |own: &Item| Item { quantity: item.quantity, depth: 0, id: None, stored: Stored::Item, ..own.clone() };
    let is_alike = bare(&stack.handed_over(bare_unit)) == bare(item);
    is_alike
        && stack.place == item.place
        && stack.ruled_equipment.is_none()
        && (item.id.is_none() || item.id == stack.id)
}

/// Coins are known by the container that they are in.
fn readdress_coins(rows: &mut [Row]) {
    let mut around = Vec::new();
    for (_, item) in rows {
        around.truncate(item.depth);
        if let Stored::Coins { container, .. } = &mut item.stored {
            *container = around.last().cloned().flatten();
        }
        around.push(item.container.and(item.id.as_ref().and_then(Id::key)));
    }
}
