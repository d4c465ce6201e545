//! Turns a document's flat list, whose items name their containers, into contents after their container.

use crate::error::{Error, Result, Warning, WarningCode};
use crate::limits;
use crate::model::{Amount, Container, Item, Place};
use rustc_hash::FxHashMap;

#[derive(Clone, Copy)]
pub enum Holder<'a> {
    /// The id of its container. With none, or one that no item has, it is loose.
    Id(Option<&'a str>),
    /// Its container's place among the entries.
    Entry(usize),
}

pub struct Entry<'a> {
    pub item: Item,
    pub id: Option<&'a str>,
    pub holder: Holder<'a>,
    /// The GM has said whether it is Equipment.
    pub ruled: bool,
    pub reduces_only_children: Option<Amount>,
}

impl Entry<'_> {
    pub fn inside(holder: usize, item: Item) -> Self {
        Self { item, id: None, holder: Holder::Entry(holder), ruled: false, reduces_only_children: None }
    }
}

#[derive(Clone, Copy, Default)]
struct Links {
    parent: Option<usize>,
    first_child: Option<usize>,
    next_sibling: Option<usize>,
    /// The entry from which a walk up the containers first came by.
    walked_from: Option<usize>,
}

pub fn arrange(entries: Vec<Entry>, warnings: &mut Vec<Warning>) -> Result<Vec<Item>> {
    let mut links = find_parents(&entries);
    if let Some(entry) = break_cycles(&mut links).and_then(|index| entries.get(index)) {
        let fault = Error::new("containers hold each other, so each counts once, as loose").within("items");
        warnings.push(fault.in_item(entry.item.name.as_deref()).into_warning(WarningCode::ContainerCycle));
    }
    let mut first_loose = None;
    for index in (0..links.len()).rev() {
        let parent = links.get(index).and_then(|link| link.parent).and_then(|parent| links.get_mut(parent));
        let next = parent.map_or(&mut first_loose, |parent| &mut parent.first_child).replace(index);
        if let Some(link) = links.get_mut(index) {
            link.next_sibling = next;
        }
    }
    let mut items = Vec::with_capacity(entries.len() + 5);
    let mut entries: Vec<_> = entries.into_iter().map(Some).collect();
    place(first_loose, 0, Amount::ONE, &links, &mut entries, &mut items)?;
    Ok(items)
}

fn find_parents(entries: &[Entry]) -> Vec<Links> {
    let mut by_id = FxHashMap::default();
    by_id.extend(entries.iter().enumerate().filter_map(|(index, entry)| Some((entry.id?, index))));
    let parent = |entry: &Entry| match entry.holder {
        Holder::Id(id) => by_id.get(id?).copied(),
        Holder::Entry(index) => Some(index),
    };
    entries.iter().map(|entry| Links { parent: parent(entry), ..Links::default() }).collect()
}

/// Makes every member of a cycle loose, and returns one of them.
fn break_cycles(links: &mut [Links]) -> Option<usize> {
    let mut found = None;
    for start in 0..links.len() {
        let mut at = Some(start);
        while let Some(link) = at.and_then(|at| links.get_mut(at)).filter(|link| link.walked_from.is_none()) {
            link.walked_from = Some(start);
            at = link.parent;
        }
        if at.and_then(|at| links.get(at)).is_some_and(|link| link.walked_from == Some(start)) {
            found = found.or(at);
            while let Some(link) = at.and_then(|at| links.get_mut(at)) {
                at = link.parent.take();
            }
        }
    }
    found
}

fn place(
    mut next: Option<usize>,
    depth: usize,
    factor: Amount,
    links: &[Links],
    entries: &mut [Option<Entry>],
    items: &mut Vec<Item>,
) -> Result<()> {
    while let Some((link, entry)) = next.and_then(|at| Some((links.get(at)?, entries.get_mut(at)?.take()?))) {
        limits::check_depth(depth).map_err(|error| error.within("items"))?;
        let mut item = Item { depth, factor: entry.item.factor * factor, ..entry.item };
        // Whatever holds something is a container, whether or not its sheet has such a type.
        if link.first_child.is_some() && item.container.is_none() {
            item.container = Some(Container::PLAIN);
            item.place = if entry.ruled { item.place } else { Place::BySize };
        }
        items.push(item);
        place(link.first_child, depth + 1, entry.reduces_only_children.unwrap_or(Amount::ONE), links, entries, items)?;
        next = link.next_sibling;
    }
    Ok(())
}
