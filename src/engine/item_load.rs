//! What each item counts for before any exemption: its weight, its bulk, and the containers around it.

use super::stacks::{self, Stack};
use crate::model::{Actor, Amount, Carried, Container, Item, Kind, Place, Weight};
use crate::rules::Ruleset;

/// Loads are cut to this many places, so that sums are exact and their order can't matter.
pub const PLACES: u32 = 15;

/// What the engine works out about one item. Loads are in the rule set's unit.
#[derive(Clone, Copy, Default)]
pub struct ItemLoad<'r> {
    /// The position of its container.
    pub container: Option<usize>,
    pub carried: bool,
    /// It is carried, there is some of it, and no magic bag takes all its weight away.
    pub borne: bool,
    /// Of one piece, without its bulk.
    pub weight: Amount,
    /// What one piece more or fewer would change, exemptions aside.
    pub piece: Amount,
    /// What one piece would count for outside every container.
    pub loose_piece: Amount,
    /// Of all its pieces, without their contents.
    pub load: Amount,
    /// A further load that counts toward `overloaded` and no other level.
    pub toward_overloaded: Amount,
    /// What a container's contents weigh, before any reduction.
    pub contents: Amount,
    pub overfull: bool,
    /// It has no figure that these rules count.
    pub weight_is_missing: bool,
    /// It counts by the stack, so `piece` and `weight` are only averages.
    pub has_steps: bool,
    /// The container around it, or further out, that ignores a fixed load.
    pub bag: Option<usize>,
    pub equipment: bool,
    /// Whether it would be Equipment without the GM's ruling on it.
    pub equipment_on_sheet: bool,
    /// How many pieces came after the pack went down, and so are carried though they aren't Equipment.
    pub gained: Amount,
    /// How many pieces no exemption has covered.
    pub unexempt: Amount,
    /// The part of `load` that is from the other pieces.
    pub exempt_load: Amount,
    /// It is one of several rows that together count as a fixed load.
    pub pooled: bool,
    /// Why `load` isn't weight × quantity.
    pub note: Option<&'r str>,
}

impl ItemLoad<'_> {
    pub(super) fn with_load(self, load: Amount, item: &Item) -> Self {
        let piece = if item.quantity.is_positive() { load / item.quantity } else { Amount::ZERO };
        Self { weight: piece, piece, ..self }
    }

    /// What all its pieces and their contents would add to a container around them.
    pub fn whole_weight(&self, item: &Item, actor: &Actor, rules: &Ruleset) -> Amount {
        self.weight * item.quantity * item.weight_factor + reduced(self.contents, item, actor, rules)
    }
}

/// The positions of the containers around a row, the nearest first.
pub fn containers_around<'r>(row: &ItemLoad, rows: &'r [ItemLoad]) -> impl Iterator<Item = usize> + use<'r> {
    std::iter::successors(row.container, |outer| rows.get(*outer)?.container)
}

/// With `on_tray`, each loose item is by itself, as something that somebody might take.
pub fn weigh_items<'r>(actor: &Actor, rules: &Ruleset, on_tray: bool) -> Vec<ItemLoad<'r>> {
    let mut rows = weigh_each(actor, rules, on_tray);
    if rules.unit.is_counted() {
        stacks::fill_stacks(&mut rows, actor, rules);
    }
    if actor.items.iter().any(|item| item.depth > 0) {
        sum_contents(&mut rows, actor, rules);
    }
    apply_containers(&mut rows, actor, rules);
    rows
}

/// Each row as if it were loose.
fn weigh_each<'r>(actor: &Actor, rules: &Ruleset, on_tray: bool) -> Vec<ItemLoad<'r>> {
    // The containers around the present item, each with whether its contents can be carried.
    let mut around: Vec<(usize, bool)> = Vec::new();
    let weigh = |(index, item): (usize, &Item)| {
        around.truncate(item.depth);
        let container = around.last().map(|(container, _)| *container);
        let within_reach = around.last().is_none_or(|(_, carried)| *carried);
        around.push((index, within_reach && item.carried != Carried::No));
        let row = ItemLoad { container, unexempt: item.quantity, ..ItemLoad::default() };
        match item.carried {
            Carried::Yes if within_reach && rules.unit.is_counted() => {
                let row = ItemLoad { carried: true, ..row };
                let may_join_others = on_tray && (item.depth == 0 || !rules.counting.stacks_by_container);
                match Stack::of(item, actor.units, rules) {
                    Some(stack) => stacks::count(row, item, stack, may_join_others),
                    None => ItemLoad { weight_is_missing: true, ..row },
                }
            }
            Carried::Yes if within_reach => weigh_piece(ItemLoad { carried: true, ..row }, item, actor, rules),
            Carried::Melded => ItemLoad { note: Some("melded"), ..row },
            _ => ItemLoad { note: Some("not-carried"), ..row },
        }
    };
    actor.items.iter().enumerate().map(weigh).collect()
}

fn weigh_piece<'r>(row: ItemLoad<'r>, item: &Item, actor: &Actor, rules: &Ruleset) -> ItemLoad<'r> {
    let measure = |weight| actor.units.measure(weight, rules.unit);
    let weight = item.weight.or((item.kind == Kind::Coins).then_some(Weight::ONE_COIN)).and_then(measure);
    let ruled = item.encumbrance.filter(|_| rules.counts_bulk).and_then(measure);
    let bulk = item.bulk.filter(|bulk| rules.counts_bulk && *bulk != Amount::ONE);
    let (piece, note) = match (weight, ruled, bulk) {
        (_, Some(ruled), _) => (ruled, (weight != Some(ruled)).then_some("gm-value")),
        (None, ..) => return ItemLoad { weight_is_missing: true, ..row },
        (Some(weight), _, Some(bulk)) => (weight * bulk, Some("bulk")),
        (Some(weight), ..) => (weight, None),
    };
    ItemLoad { weight: weight.unwrap_or(piece), piece, note, ..row }
}

/// Gives each container the weight of what is in it, before its own reduction.
fn sum_contents(rows: &mut [ItemLoad], actor: &Actor, rules: &Ruleset) {
    // Going backwards, this is the weight met so far at each depth, which belongs to the next container up.
    let mut pending: Vec<Amount> = Vec::new();
    for (row, item) in rows.iter_mut().zip(&actor.items).rev() {
        pending.resize(item.depth + 2, Amount::ZERO);
        row.contents = pending.pop().unwrap_or_default();
        if let Some(beside) = pending.last_mut().filter(|_| item.depth > 0) {
            *beside += row.whole_weight(item, actor, rules).round(PLACES);
        }
    }
}

/// How much a container takes; `None` if it doesn't say so in what these rules count.
pub fn capacity_of(item: &Item, actor: &Actor, rules: &Ruleset) -> Option<Amount> {
    let holds = actor.units.measure(item.container?.holds?, rules.unit)? * item.quantity.max(Amount::ONE);
    let all_but_one = Amount::ONE - Amount::decimal(1, rules.decimals());
    Some(if rules.whole_loads { holds.floor(0) + all_but_one } else { holds.settled() })
}

fn is_overfull(contents: Amount, item: &Item, actor: &Actor, rules: &Ruleset) -> bool {
    capacity_of(item, actor, rules).is_some_and(|holds| contents.settled() > holds)
}

/// What a container multiplies its contents by, and the load that it then takes off.
pub fn lightening_of(contents: Amount, item: &Item, actor: &Actor, rules: &Ruleset) -> (Amount, Amount) {
    let works = || !(rules.counting.overfull_counts_in_full && is_overfull(contents, item, actor, rules));
    let Container { contents_factor, ignores, .. } = item.container.filter(|_| works()).unwrap_or(Container::ORDINARY);
    (contents_factor, ignores.and_then(|load| actor.units.measure(load, rules.unit)).unwrap_or_default())
}

/// What contents weigh once their container has lightened them.
pub fn reduced(contents: Amount, item: &Item, actor: &Actor, rules: &Ruleset) -> Amount {
    let (factor, ignored) = lightening_of(contents, item, actor, rules);
    (contents * factor - ignored).max(Amount::ZERO)
}

/// A container that lightens what is in it.
struct Lightener {
    row: usize,
    depth: usize,
    factor: Amount,
    /// How much more it will take off. What comes first in it is free.
    ignores: Amount,
    ignores_any: bool,
}

/// Passes each container's reduction down to what is in it, and so settles each row's load.
fn apply_containers(rows: &mut [ItemLoad], actor: &Actor, rules: &Ruleset) {
    let mut around: Vec<Lightener> = Vec::new();
    // The depth of the unidentified container that is open, of whose magic a player mustn't be told.
    let mut secret_from = usize::MAX;
    for (index, (row, item)) in rows.iter_mut().zip(&actor.items).enumerate() {
        around.truncate(around.iter().take_while(|outer| outer.depth < item.depth).count());
        if item.depth <= secret_from {
            secret_from = if item.secret { item.depth } else { usize::MAX };
        }
        let unlightened = row.piece * item.quantity;
        let mut load = unlightened * item.weight_factor;
        row.loose_piece = row.piece * item.weight_factor;
        row.piece = row.loose_piece;
        row.borne = row.carried && item.quantity.is_positive() && item.weight_factor.is_positive();
        for outer in around.iter_mut().rev() {
            let ignored = outer.ignores.min(load * outer.factor);
            load = load * outer.factor - ignored;
            outer.ignores -= ignored;
            row.piece = row.piece * outer.factor;
            row.borne &= outer.factor.is_positive();
            row.bag = row.bag.or(outer.ignores_any.then_some(outer.row));
        }
        row.load = load.round(PLACES);
        if load != unlightened && secret_from == usize::MAX {
            row.note = Some(if item.place == Place::ExtraLoad { "shared" } else { "lightened" });
        }

        let Some(container) = item.container else { continue };
        row.overfull = row.carried && !item.secret && is_overfull(row.contents, item, actor, rules);
        if container.lightens() {
            let (factor, ignores) = lightening_of(row.contents, item, actor, rules);
            around.push(Lightener {
                row: index,
                depth: item.depth,
                factor,
                ignores,
                ignores_any: ignores.is_positive(),
            });
        }
    }
}
