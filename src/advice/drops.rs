//! The least value to leave behind.
//!
//! Most pieces simply weigh what they weigh, which is a knapsack. The rest save something only together: a
//! container with its contents, or all the gear that counts as one. Those bundles are tried in and out around it.

use super::knapsack::{self, HAIR, Lot};
use crate::engine::{Burden, Ladder, assess};
use crate::error::Result;
use crate::model::{Actor, Amount, Item, Level, Unit};
use crate::report::Report;
use crate::rules::Ruleset;
use serde::Serialize;

/// About ten milliseconds of search.
const WORK: usize = 3_000_000;
/// How many steps of the search it takes as long to weigh one item.
const WEIGHING: usize = 60;
/// Past this many bundles, the search couldn't try each even once.
const MOST_BUNDLES: usize = 64;

/// What to leave behind.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct DropAdvice {
    /// False if the target is out of reach without dropping Equipment. Nothing is dropped then.
    pub possible: bool,
    pub drops: Vec<Dropped>,
    /// What the drops that have a price are worth, in gold.
    pub value: Amount,
    /// The state afterwards.
    pub report: Report,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Dropped {
    /// A row of the original report's `items`.
    pub index: u32,
    pub name: Option<String>,
    pub quantity: Amount,
    /// What these pieces are worth in gold; `null` if they have no price.
    pub value: Option<Amount>,
}

/// How many pieces of each row are dropped.
type Drops = Vec<Amount>;
/// Rows, and how many pieces of each go.
type Bundle = Vec<(usize, Amount)>;
/// Pieces with no price, then gold, then weight, then pieces: the less the better, in that order.
type Loss = [Amount; 4];

pub fn suggest_drops(
    mut actor: Actor,
    rules: &Ruleset,
    target: Option<Level>,
    unit: Option<Unit>,
) -> Result<DropAdvice> {
    let (ladder, burden) = (Ladder::of(&actor, rules)?, Burden::of(&actor, rules)?);
    let level = ladder.level(burden.inventory);
    let target = target.or(Level::ALL.into_iter().rfind(|lighter| *lighter < level)).unwrap_or(level);
    let mut search = Search::new(&actor, rules, &ladder, &burden, target);
    search.run()?;

    let (possible, dropped) = search.best.map_or((false, Vec::new()), |(_, drops)| (true, drops));
    let (mut drops, mut total) = (Vec::new(), Amount::ZERO);
    let mut dropped = dropped.into_iter().zip(0..);
    actor.items.retain_mut(|item| {
        let Some((quantity, index)) = dropped.next().filter(|(quantity, _)| quantity.is_positive()) else {
            return true;
        };
        let value = item.value.map(|each| each * quantity);
        drops.push(Dropped { index, name: item.name.clone(), quantity, value });
        total += value.unwrap_or_default();
        item.quantity = item.quantity - quantity;
        item.quantity.is_positive()
    });
    // Rows of no pieces may be left of a dropped container's contents.
    let mut deepest = 0;
    for item in &mut actor.items {
        item.depth = item.depth.min(deepest);
        deepest = item.depth + usize::from(item.container.is_some());
    }
    Ok(DropAdvice { possible, drops, value: total, report: assess(actor, rules, unit)? })
}

struct Search<'s> {
    original: &'s Actor,
    rules: &'s Ruleset,
    ladder: &'s Ladder,
    burden: &'s Burden<'s>,
    target: Level,
    /// The actor, with whatever drops are being tried.
    trial: Actor,
    /// The most pieces of each row that may go, and how many of those can go by themselves.
    most: Vec<(Amount, Amount)>,
    best: Option<(Loss, Drops)>,
    work: usize,
}

impl<'s> Search<'s> {
    fn new(original: &'s Actor, rules: &'s Ruleset, ladder: &'s Ladder, burden: &'s Burden, target: Level) -> Self {
        let count = original.items.len();
        // For each row, whether it holds anything, and whether that has to stay.
        let (mut most, mut holds) = (vec![Default::default(); count], vec![(false, false); count]);
        for (index, (item, row)) in original.items.iter().zip(&burden.rows).enumerate().rev() {
            let (full, stuck) = holds.get(index).copied().unwrap_or_default();
            let whole = if row.carried && !row.equipment { item.quantity.floor(0) } else { Amount::ZERO };
            let but_one = whole.min((item.quantity - Amount::ONE).floor(0)).max(Amount::ZERO);
            let all = if stuck { but_one } else { whole };
            if let Some(most) = most.get_mut(index) {
                *most = (all, if full { but_one } else { whole });
            }
            if let Some(parent) = row.parent.and_then(|parent| holds.get_mut(parent)) {
                *parent = (parent.0 || full || item.quantity.is_positive(), parent.1 || stuck || all < item.quantity);
            }
        }
        Self { original, rules, ladder, burden, target, trial: original.clone(), most, best: None, work: WORK }
    }

    fn run(&mut self) -> Result<()> {
        let nothing = vec![Amount::ZERO; self.most.len()];
        if self.keep_if_enough(&nothing)?.is_none() {
            return Ok(());
        }
        let everything: Drops = self.most.iter().map(|(all, _)| *all).collect();
        self.keep_if_enough(&everything)?;
        let bundles = self.bundles();
        self.try_bundles(nothing, &bundles)
    }

    /// A row with all that is in it.
    fn whole(&self, index: usize) -> Bundle {
        Item::with_contents(&self.original.items, index).filter_map(|row| Some((row, self.most.get(row)?.0))).collect()
    }

    fn bundles(&self) -> Vec<Bundle> {
        let rows = || self.original.items.iter().zip(&self.burden.rows).enumerate();
        let mut bundles: Vec<Bundle> = Vec::new();
        for (_, exemption) in &self.rules.exemptions.0 {
            let covered = rows().filter(|(_, (item, row))| row.borne && exemption.covers(item, self.original));
            let covered = covered.map(|(index, _)| index);
            if exemption.together_count_as.is_some() {
                bundles.push(covered.flat_map(|index| self.whole(index)).collect());
            } else if exemption.pieces.is_some() {
                bundles.extend(covered.take(MOST_BUNDLES).map(|index| self.whole(index)));
            } else if exemption.alone_beside.is_some() {
                bundles.extend(covered.take(MOST_BUNDLES).map(|index| self.all_but_one_of(index)));
            }
        }
        let saves = |index: usize| self.most.get(index).is_some_and(|(all, alone)| all > alone);
        let containers = rows().filter(|(index, (_, row))| saves(*index) && row.piece.is_positive());
        bundles.extend(containers.take(MOST_BUNDLES).map(|(index, _)| self.whole(index)));
        bundles
    }

    /// All that counts, but for one piece of a row.
    fn all_but_one_of(&self, kept: usize) -> Bundle {
        let mut bundle = Bundle::new();
        for (index, (item, row)) in self.original.items.iter().zip(&self.burden.rows).enumerate() {
            let around_it = index <= kept && Item::with_contents(&self.original.items, index).contains(&kept);
            if around_it {
                let all = self.most.get(index).map_or(Amount::ZERO, |(all, _)| *all);
                bundle.push((index, all.min((item.quantity - Amount::ONE).floor(0))));
            } else if row.load.is_positive() {
                bundle.extend(self.whole(index));
            }
        }
        bundle
    }

    /// Completes `drops`, and then each set that adds some of `bundles` to them.
    fn try_bundles(&mut self, drops: Drops, bundles: &[Bundle]) -> Result<()> {
        if self.best.as_ref().is_some_and(|(best, _)| self.loss(&drops) >= *best) {
            return Ok(());
        }
        self.complete(drops.clone())?;
        for (index, bundle) in bundles.iter().enumerate() {
            if self.work == 0 {
                break;
            }
            self.work = self.work.saturating_sub(drops.len() * WEIGHING / 4);
            let mut more = drops.clone();
            for &(row, pieces) in bundle {
                if let Some(dropped) = more.get_mut(row) {
                    *dropped = pieces.max(*dropped);
                }
            }
            if more != drops {
                self.try_bundles(more, bundles.get(index + 1..).unwrap_or_default())?;
            }
        }
        Ok(())
    }

    /// Adds the cheapest loose pieces that shed the rest. A bag that hides a fixed weight can take another round.
    fn complete(&mut self, mut drops: Drops) -> Result<()> {
        for _ in 0..4 {
            let Some((burden, excess)) = self.keep_if_enough(&drops)? else { break };
            let (mut rows, mut lots) = (Vec::new(), Vec::new());
            for (index, (((item, row), dropped), (_, alone))) in
                self.trial.items.iter().zip(&burden.rows).zip(&drops).zip(&self.most).enumerate()
            {
                let counted = match row.note.filter(|note| self.rules.exemptions.0.iter().any(|(own, _)| own == note)) {
                    Some(note) if self.rules.exemptions.find(note).is_some_and(|e| e.together_count_as.is_some()) => {
                        Amount::ZERO
                    }
                    Some(_) => (row.load / row.piece).settled().floor(0),
                    None => item.quantity,
                };
                let pieces = (*alone - *dropped).min(counted);
                if pieces.is_positive() && row.load.is_positive() {
                    rows.push(index);
                    lots.push(Lot {
                        weight: row.piece.to_f64(),
                        value: item.value.map_or(-1.0, Amount::to_f64),
                        pieces: pieces.to_f64(),
                    });
                }
            }
            // A piece with no price is dearer than all that have one.
            let priceless = lots.iter().fold(1.0, |sum, lot| sum + lot.value.max(0.0) * lot.pieces);
            lots.iter_mut().filter(|lot| lot.value < 0.0).for_each(|lot| lot.value = priceless);
            let weight: f64 = lots.iter().map(|lot| lot.weight * lot.pieces).sum();
            let room = weight * (1.0 - 1e-14) - excess.to_f64();
            if room < HAIR {
                break;
            }
            let mut share = self.work / 2;
            self.work -= share;
            for kept in knapsack::solve(&lots, &[room], &mut share) {
                if let Some(lot) = lots.get_mut(kept.lot) {
                    lot.pieces -= kept.pieces;
                }
            }
            self.work += share;
            for (row, lot) in rows.into_iter().zip(lots) {
                if let Some(dropped) = drops.get_mut(row) {
                    *dropped += (lot.pieces as i64).into();
                }
            }
        }
        Ok(())
    }

    /// Asks the engine. If the drops aren't enough, returns what is then carried and by how much it is too heavy.
    fn keep_if_enough(&mut self, drops: &Drops) -> Result<Option<(Burden<'s>, Amount)>> {
        self.work = self.work.saturating_sub(drops.len() * WEIGHING);
        for ((item, original), dropped) in self.trial.items.iter_mut().zip(&self.original.items).zip(drops) {
            item.quantity = original.quantity - *dropped;
        }
        let burden = Burden::of(&self.trial, self.rules)?;
        if self.ladder.level(burden.inventory) > self.target {
            let excess = -self.ladder.room(burden.inventory, self.target).unwrap_or_default();
            return Ok(Some((burden, excess)));
        }
        let loss = self.loss(drops);
        if self.best.as_ref().is_none_or(|(best, _)| loss < *best) {
            self.best = Some((loss, drops.clone()));
        }
        Ok(None)
    }

    fn loss(&self, drops: &Drops) -> Loss {
        let [mut unpriced, mut gold, mut weight, mut pieces] = Loss::default();
        let rows = self.original.items.iter().zip(&self.burden.rows);
        for ((item, row), &dropped) in rows.zip(drops).filter(|(_, dropped)| dropped.is_positive()) {
            match item.value {
                Some(each) => gold += each * dropped,
                None => unpriced += dropped,
            }
            weight += row.piece * dropped;
            pieces += dropped;
        }
        [unpriced, gold, weight, pieces]
    }
}
