//! Rules that count slots: what an item takes up, and how pieces fill stacks.

use super::{ItemLoad, containers_around};
use crate::model::{Actor, Amount, Item, Kind, Rounding, Space, Stored, Unit, Units, WeightUnit};
use crate::rules::Ruleset;
use rustc_hash::FxHashMap;

/// How an item's pieces count under some rules.
#[derive(Clone, Copy, PartialEq)]
pub struct Stack<'i> {
    /// Of one full stack.
    pub takes: Amount,
    /// How many pieces make one.
    pub per: Amount,
    free: Amount,
    rounding: Rounding,
    key: Option<&'i str>,
}

impl<'i> Stack<'i> {
    /// `None` under rules that weigh, and for an item that has nothing which they count.
    pub fn of(item: &'i Item, units: Units, rules: &Ruleset) -> Option<Self> {
        if !rules.unit.is_counted() {
            return None;
        }
        let counting = &rules.counting;
        let single =
            |takes| Self { takes, per: Amount::ONE, free: Amount::ZERO, rounding: counting.part_stacks, key: None };
        let stack = match item.space.as_deref().filter(|space| !space.is_bulk || rules.unit == Unit::Bulk) {
            Some(space) => {
                let takes = space.takes_unworn.filter(|_| !item.worn).unwrap_or(space.takes);
                Self { per: space.per, free: space.free, key: space.stack.as_deref(), ..single(takes) }
            }
            None if item.kind == Kind::Coins => Self {
                takes: units.coins.weigh,
                per: counting.coins_per_slot.0,
                free: counting.free_coins,
                rounding: counting.part_coins,
                key: Some(Space::COINS),
            },
            None => single(slots_by_weight(item, units, rules)?),
        };
        // Where a part counts as a whole, things of a third of a slot are a stack of three.
        let is_fraction = stack.takes.is_positive() && stack.takes < Amount::ONE && stack.per == Amount::ONE;
        Some(if is_fraction && stack.rounding == Rounding::Up {
            Self { takes: Amount::ONE, per: (Amount::ONE / stack.takes).settled(), ..stack }
        } else {
            stack
        })
    }

    /// Whether pieces count by the stack, so that one more may add nothing.
    pub fn has_steps(self) -> bool {
        self.rounding != Rounding::Exact && self.takes.is_positive() && self.per > Amount::ONE
            || self.free.is_positive()
    }

    fn stacks_of(self, pieces: Amount) -> Amount {
        let stacks = (pieces - self.free).max(Amount::ZERO) / self.per;
        if self.has_steps() { stacks.round_by(self.rounding) } else { stacks }
    }

    fn load_of(self, pieces: Amount) -> Amount {
        let load = self.stacks_of(pieces) * self.takes;
        if self.rounding == Rounding::Up && pieces.floor(0) == pieces { load.round_by(Rounding::Up) } else { load }
    }

    /// The most that some pieces could add to whatever stack they join.
    fn most_added_by(self, pieces: Amount) -> Amount {
        let rounding = if self.rounding == Rounding::Exact { Rounding::Exact } else { Rounding::Up };
        let alone = Self { free: Amount::ZERO, rounding, ..self };
        if self.rounding == Rounding::Up { alone.load_of(pieces) } else { alone.stacks_of(pieces) * self.takes }
    }

    /// The most whole pieces that count as no more than so many stacks.
    pub fn most_in(self, stacks: Amount) -> Amount {
        let up_to = |stacks: Amount| (stacks * self.per + self.free).settled();
        match self.rounding {
            Rounding::Down if self.has_steps() => up_to(stacks.floor(0) + Amount::ONE).ceil(0) - Amount::ONE,
            Rounding::Nearest if self.has_steps() => up_to(stacks.floor(0) + Amount::HALF).ceil(0) - Amount::ONE,
            Rounding::Up if self.has_steps() => up_to(stacks.floor(0)).floor(0),
            _ => up_to(stacks).floor(0),
        }
    }
}

/// A `weight` that is written in slots, or that the rules say how to convert.
fn slots_by_weight(item: &Item, units: Units, rules: &Ruleset) -> Option<Amount> {
    let weight = item.weight?;
    // An item's bare weight is in pounds, but a bare extra load is in whatever the rules count.
    let stated = if matches!(item.stored, Stored::Field(_)) { weight } else { weight.or_in(units.bare) };
    let pounds = |weight| units.convert(weight, Unit::Lb);
    let by_rule = || Some(pounds(weight) / pounds(rules.counting.weight_per_slot?.or_in(Unit::Lb)));
    units.measure(stated, rules.unit).or_else(by_rule)
}

/// Rows whose pieces fill stacks together.
pub struct Pool<'i> {
    pub stack: Stack<'i>,
    pub rows: Vec<usize>,
    pub pieces: Amount,
    /// It is outside every container that would keep it apart, and isn't worn: what is picked up joins it.
    is_loose: bool,
}

impl Pool<'_> {
    pub fn stacks(&self) -> Amount {
        self.stack.stacks_of(self.pieces)
    }

    /// The fewest pieces more than `gone` whose going saves a further stack.
    pub fn next_saving(&self, gone: Amount) -> Option<Amount> {
        let stacks = self.stack.stacks_of(self.pieces - gone);
        stacks.is_positive().then(|| self.pieces - self.stack.most_in((stacks - Amount::ONE).max(Amount::ZERO)))
    }
}

/// Those of the carried rows that count by the stack.
pub fn pools<'i>(rows: &[ItemLoad], actor: &'i Actor, rules: &Ruleset) -> Vec<Pool<'i>> {
    let mut pools = Vec::<Pool>::new();
    let mut by_key = FxHashMap::default();
    let by_column = rules.has_equipped_limits();
    for (index, (row, item)) in rows.iter().zip(&actor.items).enumerate().filter(|(_, (row, _))| row.has_steps) {
        let Some(stack) = Stack::of(item, actor.units, rules) else { continue };
        let place = (keeper_of(row, rows, actor, rules), item.worn && by_column);
        let key = stack.key.map(|key| (key, stack.per, stack.takes, place));
        let position = key.map_or(pools.len(), |key| *by_key.entry(key).or_insert(pools.len()));
        if position == pools.len() {
            pools.push(Pool { stack, rows: Vec::new(), pieces: Amount::ZERO, is_loose: place == (None, false) });
        }
        if let Some(pool) = pools.get_mut(position) {
            pool.rows.push(index);
            pool.pieces += item.quantity;
        }
    }
    pools
}

/// The nearest container around a row that keeps its stacks apart from others.
fn keeper_of(row: &ItemLoad, rows: &[ItemLoad], actor: &Actor, rules: &Ruleset) -> Option<usize> {
    let keeps_apart = |outer: &usize| {
        let container = actor.items.get(*outer).and_then(|item| item.container);
        container.is_some_and(|own| own.lightens() || rules.counting.stacks_by_container && !own.is_only_a_label)
    };
    containers_around(row, rows).find(keeps_apart)
}

/// The pool that an item would join if it were picked up.
pub fn pool_for<'i>(item: &'i Item, rows: &[ItemLoad], actor: &'i Actor, rules: &Ruleset) -> Option<Pool<'i>> {
    let stack = Stack::of(item, actor.units, rules).filter(|stack| stack.has_steps())?;
    let joins = |pool: &Pool| pool.is_loose && stack.key.is_some() && pool.stack == stack;
    let new = Pool { stack, rows: Vec::new(), pieces: Amount::ZERO, is_loose: true };
    Some(pools(rows, actor, rules).into_iter().find(joins).unwrap_or(new))
}

/// Each row as if it were alone. With `on_tray`, it is the most that a row could add to someone who takes it.
pub fn count<'r>(row: ItemLoad<'r>, item: &Item, stack: Stack, on_tray: bool) -> ItemLoad<'r> {
    let load = if on_tray { stack.most_added_by(item.quantity) } else { stack.load_of(item.quantity) };
    ItemLoad { has_steps: stack.has_steps() && !on_tray, ..row.with_load(load, item) }
}

/// Gives each row of a pool what it adds to those before it. Worn rows go first, since they stay on in a fight.
pub fn fill_stacks(rows: &mut [ItemLoad], actor: &Actor, rules: &Ruleset) {
    for Pool { stack, rows: mut members, .. } in pools(rows, actor, rules) {
        tiny_sort::stable::sort_by_key(&mut members, |index| actor.items.get(*index).map(|item| !item.worn));
        let mut pieces = Amount::ZERO;
        for index in members {
            let (Some(row), Some(item)) = (rows.get_mut(index), actor.items.get(index)) else { continue };
            *row = row.with_load(stack.load_of(pieces + item.quantity) - stack.load_of(pieces), item);
            pieces += item.quantity;
        }
    }
}

/// Whether an item that these rules can't measure has a figure in the other measure.
pub fn has_other_measure(item: &Item, rules: &Ruleset) -> bool {
    // Where bulk multiplies a weight, a number for it is no size.
    let is_size = |space: &Space| space.takes.is_positive() && !(space.is_bulk && rules.counts_bulk);
    item.space.as_deref().is_some_and(is_size) || item.weight.is_some_and(|weight| weight.unit != WeightUnit::Coins)
}
