//! What one piece more would add, so that advice needn't know what exemptions and stacks are. An addition here is the
//! most that it can be, and says whether it is exact.

use super::item_load::{capacity_of, containers_around, weigh_items};
use super::measure::is_in_other_measure;
use super::stacks::pool_for;
use super::{ItemLoad, Weighing, exemptions};
use crate::model::{Actor, Amount, Item, Units};
use crate::rules::{Exemption, Ruleset, Treatment};

/// A container that lightens what is put in it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bag {
    pub row: usize,
    /// How much more weight it takes.
    pub space: Amount,
    /// The share of that which counts.
    pub share: Amount,
}

/// What taking something on adds.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Addition {
    pub load: Amount,
    /// What it fills of a container.
    pub weight: Amount,
    pub exact: bool,
}

/// More than any room.
const UNBEARABLE: Amount = Amount::whole(u32::MAX);

impl<'r> Weighing<'r> {
    /// How many pieces of an item could be picked up without adding to the load, by filling a stack.
    pub fn spare_in_stack(&self, item: &Item, actor: &Actor, rules: &Ruleset) -> Amount {
        let pool = pool_for(item, &self.rows, actor, rules);
        pool.map_or(Amount::ZERO, |pool| (pool.stack.most_in(pool.stacks()) - pool.pieces).floor(0))
    }

    /// Those that say how much they hold, and have space left.
    pub fn bags(&self, actor: &Actor, rules: &Ruleset) -> Vec<Bag> {
        let measure = |weight| actor.units.measure(weight, rules.unit);
        let bag = |(index, (row, item)): (usize, (&ItemLoad, &Item))| {
            let container = item.container.filter(|own| own.lightens() && row.carried && !item.secret)?;
            let space = capacity_of(item, actor, rules).filter(|_| item.quantity >= Amount::ONE)? - row.contents;
            let factor = container.contents_factor;
            // One that ignores a fixed weight is as good as weightless until that is used up.
            let ignored = container.ignores.and_then(measure).map(|ignored| ignored - row.contents * factor);
            let (space, share) = match ignored.filter(|ignored| ignored.is_positive() && factor.is_positive()) {
                Some(ignored) => (space.min(ignored / factor), Amount::ZERO),
                None => (space, factor),
            };
            // Filling a bag within a bag could overfill the outer one.
            let is_nested =
                containers_around(row, &self.rows).any(|outer| actor.items.get(outer).is_some_and(Item::lightens));
            (space.is_positive() && share < Amount::ONE && !is_nested).then_some(Bag { row: index, space, share })
        };
        self.rows.iter().zip(&actor.items).enumerate().filter_map(bag).collect()
    }

    /// Whether anything added would end an exemption.
    pub fn has_lone_item(&self) -> bool {
        self.lone_item.is_some()
    }

    pub fn scales(&self, actor: &Actor, rules: &'r Ruleset) -> Scales<'r> {
        let item = |index: usize| actor.items.get(index);
        let grant = |exemption: &'r Exemption| match exemption.treatment() {
            Treatment::Together(_) => Some((exemption, self.covered_by(exemption, actor).next().is_some())),
            // Worn pieces come first, so they can leave nothing for what is taken on.
            Treatment::Pieces(pieces) => {
                let worn = self.covered_by(exemption, actor).filter_map(item).filter(|item| item.worn);
                let worn: Amount = worn.map(|item| item.quantity).sum();
                let used = if exemption.one_of_each_worn { Amount::whole(worn.is_positive().into()) } else { worn };
                (used < pieces).then_some((exemption, false))
            }
            Treatment::Alone(_) => {
                let mut rows = self.rows.iter().zip(&actor.items);
                rows.all(|(row, item)| item.worn || row.load.is_zero()).then_some((exemption, false))
            }
            Treatment::All | Treatment::OnlyTowardOverloaded | Treatment::Minus(_) => Some((exemption, false)),
        };
        let in_force = exemptions::in_force(&self.rows, actor, rules).into_iter();
        let exemptions = in_force.filter_map(|(_, exemption)| grant(exemption)).collect();
        Scales { rules, units: actor.units, beast: actor.is_beast(), exemptions }
    }
}

/// How one actor's rules weigh whatever it takes on. Equal scales give equal answers.
#[derive(Clone)]
pub struct Scales<'r> {
    rules: &'r Ruleset,
    units: Units,
    beast: bool,
    /// Those that could touch something new, each with whether it is a fixed load that the actor bears already.
    exemptions: Vec<(&'r Exemption, bool)>,
}

impl PartialEq for Scales<'_> {
    fn eq(&self, other: &Self) -> bool {
        let own = |scales: &Self| (std::ptr::from_ref(scales.rules), scales.units, scales.beast);
        own(self) == own(other) && self.exemptions == other.exemptions
    }
}

impl Scales<'_> {
    /// What each loose item of `tray` would add, with its contents. Of `tray`, only the items matter.
    pub fn weigh(&self, tray: &mut Actor) -> Vec<Addition> {
        (tray.units, tray.beast) = (self.units, self.beast);
        let mut additions: Vec<Addition> = Vec::new();
        for (row, item) in weigh_items(tray, self.rules, true).iter().zip(&tray.items) {
            if item.depth == 0 {
                let weight = row.whole_weight(item, tray, self.rules);
                additions.push(Addition { load: Amount::ZERO, weight, exact: true });
            }
            let Some(addition) = additions.last_mut().filter(|_| row.borne) else { continue };
            // What these rules can't measure mustn't pass for weightless.
            let mut load = if row.weight_is_missing && is_in_other_measure(item, self.units, self.rules) {
                UNBEARABLE
            } else {
                row.load
            };
            addition.weight += load - row.load;
            for &(exemption, is_paid) in self.exemptions.iter().filter(|(own, _)| own.covers(item, tray)) {
                match exemption.treatment() {
                    Treatment::All => load = load * exemption.share(),
                    Treatment::Together(_) if is_paid => load = Amount::ZERO,
                    Treatment::Together(whole) => (load, addition.exact) = (whole, false),
                    _ => (load, addition.exact) = (load * exemption.share().max(Amount::ONE), false),
                }
            }
            addition.load += load;
        }
        additions
    }
}
