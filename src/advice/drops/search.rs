//! The search for the least to leave behind.
//!
//! Most pieces save what they weigh, and `shedding` chooses among those. Rows that save more only together are tried
//! in and out around it.

use super::shedding::{Row, cheapest};
use crate::Member;
use crate::advice::every_way::{Choice, each_way};
use crate::advice::movable::{Movable, movable};
use crate::advice::worth::{need_for, price_of};
use crate::advice::{MARGIN, sorted_by};
use crate::engine::{JointSaving, Saving, Stack, Thresholds, Weighing};
use crate::error::Result;
use crate::model::{Actor, Amount, Item, Level};
use crate::party::Giver;
use rustc_hash::FxHashSet;

/// How many rows may be weighed in trying joint savings.
const WORK: usize = 20_000;

/// How many pieces of each row are dropped.
type Drops = Vec<Amount>;

/// The less the better, in this order.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Loss {
    unpriced_pieces: Amount,
    gold: Amount,
    load: Amount,
    pieces: Amount,
}

struct Search<'s> {
    member: &'s Member,
    thresholds: &'s Thresholds,
    target: Level,
    /// The loss of one piece of each row.
    losses: Vec<Loss>,
    /// The rows that can go, the cheapest for their load first.
    order: Vec<usize>,
    /// The actor, with whatever drops are being tried.
    trial: Actor,
    tried: FxHashSet<Drops>,
    best: Option<(Loss, Drops)>,
    work: usize,
}

/// `None` if nothing that may be dropped reaches the target.
pub fn cheapest_drops(member: &Member, thresholds: &Thresholds, target: Level) -> Result<Option<Drops>> {
    let Member { actor, rules, .. } = member;
    let weighing = member.weighing()?;
    let nothing = vec![Amount::ZERO; actor.items.len()];
    if thresholds.level(weighing.inventory) <= target {
        return Ok(Some(nothing));
    }
    let loss = |(item, row): (&Item, &crate::engine::ItemLoad)| Loss {
        unpriced_pieces: if item.price.is_none() { Amount::ONE } else { Amount::ZERO },
        gold: price_of(item, rules).unwrap_or_default().max(need_for(item, actor.units)),
        load: row.piece,
        pieces: Amount::ONE,
    };
    let losses: Vec<_> = actor.items.iter().zip(&weighing.rows).map(loss).collect();
    let can_go = movable(actor, &weighing);
    let mut order = sorted_by(losses.len(), |row| {
        // The pieces of one pool take the same room each, though its rows' loads differ.
        let load = if weighing.rows[row].has_steps {
            Stack::of(&actor.items[row], actor.units, rules).map(|own| own.takes / own.per)
        } else {
            None
        };
        let load = load.unwrap_or(losses[row].load).to_f64().max(1e-9);
        [losses[row].unpriced_pieces.to_f64() / load, losses[row].gold.to_f64() / load]
    });
    order.retain(|row| can_go[*row].loose.is_positive() || can_go[*row].whole);
    let (trial, tried) = (actor.clone(), FxHashSet::default());
    let mut search = Search { member, thresholds, target, losses, order, trial, tried, best: None, work: WORK };

    let mut everything = nothing.clone();
    (0..nothing.len()).for_each(|row| search.add_all_of(row, &can_go, &mut everything));
    search.keep_if_enough(&everything)?;
    search.try_from(nothing)?;
    if weighing.savings(actor, rules, &search.order).iter().any(|saving| !saving.exact) {
        search.put_back(&weighing)?;
        search.try_every_way(&can_go);
    }
    Ok(search.best.map(|(_, drops)| drops))
}

impl<'s> Search<'s> {
    /// Completes `drops`, and then each set that adds a joint saving to them.
    fn try_from(&mut self, drops: Drops) -> Result<()> {
        if !self.is_better(&drops) || !self.tried.insert(drops.clone()) {
            return Ok(());
        }
        let Some(weighing) = self.keep_if_enough(&drops)? else { return Ok(()) };
        let joint = weighing.joint_savings(&self.trial, &self.member.rules, &self.order);
        let can_go = movable(&self.trial, &weighing);
        self.complete(drops.clone())?;

        let affordable = self.work / (drops.len() + 1) + 1;
        let further: Vec<_> =
            joint.iter().take(affordable).map(|joint| self.with(joint, &drops, &can_go, &weighing)).collect();
        let key = |at: usize| {
            let Loss { unpriced_pieces, gold, load, pieces } = self.loss(&further[at]);
            [unpriced_pieces, gold, load, pieces].map(Amount::to_f64)
        };
        for (nth, at) in sorted_by(further.len(), key).into_iter().enumerate() {
            // The one saving of a large inventory is tried even when the work has run out.
            if self.work > 0 || nth == 0 && self.tried.len() == 1 {
                self.try_from(further[at].clone())?;
            }
        }
        Ok(())
    }

    fn with(&self, joint: &JointSaving, drops: &Drops, can_go: &[Movable], weighing: &Weighing) -> Drops {
        let mut more = vec![Amount::ZERO; drops.len()];
        match *joint {
            JointSaving::AllOf(ref rows) => rows.iter().for_each(|row| self.add_all_of(*row, can_go, &mut more)),
            JointSaving::Pieces(ref pieces) => {
                pieces.iter().for_each(|&(row, pieces)| more[row] = pieces.ceil(0).min(can_go[row].loose))
            }
            JointSaving::AllBut(kept) => {
                let spared: Vec<_> = std::iter::successors(Some(kept), |row| weighing.rows[*row].container).collect();
                for row in (0..drops.len()).filter(|row| weighing.rows[*row].load.is_positive()) {
                    if spared.contains(&row) {
                        let left = self.member.actor.items[row].quantity - drops[row];
                        more[row] = can_go[row].loose.min((left - Amount::ONE).ceil(0).max(Amount::ZERO));
                    } else {
                        self.add_all_of(row, can_go, &mut more);
                    }
                }
            }
        }
        let items = &self.member.actor.items;
        drops.iter().zip(more).zip(items).map(|((before, more), item)| (*before + more).min(item.quantity)).collect()
    }

    /// Drops as much of a row as can go, with its contents if that is all of it.
    fn add_all_of(&self, row: usize, can_go: &[Movable], drops: &mut Drops) {
        let items = &self.member.actor.items;
        if !can_go[row].whole {
            drops[row] = drops[row].max(can_go[row].loose);
        } else if drops[row] < items[row].quantity {
            Item::with_contents(items, row).for_each(|own| drops[own] = items[own].quantity);
        }
    }

    /// Adds the cheapest pieces that shed the rest. Where savings aren't exact, that can take another round.
    fn complete(&mut self, mut drops: Drops) -> Result<()> {
        for _ in 0..4 {
            let Some(weighing) = self.keep_if_enough(&drops)? else { break };
            let excess = -self.thresholds.room(weighing.inventory, self.target).unwrap_or_default();
            let savings = weighing.savings(&self.trial, &self.member.rules, &self.order);
            let Some(shed) = cheapest(&self.rows(&weighing, &savings), excess.to_f64() + MARGIN) else { break };
            for (row, steps) in shed.into_iter().enumerate() {
                drops[row] += (Amount::from(steps as i64) * savings[row].step).min(self.trial.items[row].quantity);
            }
        }
        Ok(())
    }

    /// Where savings were only the least that they could be, some of the best drops may be needless. The dearest go back
    /// first.
    fn put_back(&mut self, weighing: &Weighing) -> Result<()> {
        let Some((_, mut drops)) = self.best.clone() else { return Ok(()) };
        let items = &self.member.actor.items;
        self.work += WORK;
        for row in self.order.clone().into_iter().rev() {
            let has_gone = |outer: usize| drops[outer].is_positive() && drops[outer] >= items[outer].quantity;
            if !drops[row].is_positive() || self.work == 0 || weighing.rows[row].container.is_some_and(has_gone) {
                continue;
            }
            // Dropping `enough` pieces reaches the target, and `too_few` doesn't.
            let (mut too_few, mut enough) = (-Amount::ONE, drops[row]);
            let mut next = (enough - Amount::ONE).ceil(0);
            while next > too_few {
                drops[row] = next;
                if self.keep_if_enough(&drops)?.is_none() {
                    enough = next;
                } else {
                    too_few = next;
                }
                next = ((too_few + enough) * Amount::HALF).floor(0);
            }
            drops[row] = enough;
        }
        Ok(())
    }

    /// Each row of the trial in its steps, with its loss as one number.
    fn rows(&self, weighing: &Weighing, savings: &[Saving]) -> Vec<Row> {
        let items = &self.trial.items;
        let in_all = |part: fn(&Loss) -> Amount| {
            self.losses
                .iter()
                .zip(items)
                .fold(1.0, |sum, (loss, item)| sum + part(loss).to_f64() * item.quantity.to_f64())
        };
        // Each part of a loss is scaled so that no amount of it outweighs the least of the part before.
        let least_gold =
            self.losses.iter().map(|loss| loss.gold.to_f64()).filter(|gold| *gold > 0.0).fold(1.0, f64::min);
        let for_unpriced = in_all(|loss| loss.gold);
        let for_load = least_gold * 1e-3 / in_all(|loss| loss.load);
        let for_piece = for_load * 1e-2 / in_all(|loss| loss.pieces);

        let can_go = movable(&self.trial, weighing);
        let described = |row: usize| {
            let Loss { unpriced_pieces, gold, load, .. } = self.losses[row];
            let saving = savings[row];
            let loss = unpriced_pieces.to_f64() * for_unpriced + gold.to_f64() + load.to_f64() * for_load + for_piece;
            let pieces = (items[row].quantity / saving.step).ceil(0);
            // The last stack may not be full.
            let step =
                if saving.step > Amount::ONE && pieces == Amount::ONE { items[row].quantity } else { saving.step };
            Row {
                container: weighing.rows[row].container,
                loss: loss * step.to_f64(),
                saving: saving.each.to_f64(),
                loose: (can_go[row].loose / saving.step).min(saving.steps).floor(0).to_f64(),
                pieces: pieces.to_f64(),
                saving_of_all: saving.all.to_f64(),
                whole: can_go[row].whole,
            }
        };
        (0..items.len()).map(described).collect()
    }

    fn try_every_way(&mut self, can_go: &[Movable]) {
        let items = &self.member.actor.items;
        let choice = |(index, own): (usize, &Movable)| {
            let pieces = if own.whole { items[index].quantity } else { own.loose }.to_f64();
            Choice { from: Giver::Member(0), index, pieces, step: Amount::ONE, places: vec![None] }
        };
        each_way(&can_go.iter().enumerate().map(choice).collect::<Vec<_>>(), &mut |way| {
            let mut drops = vec![Amount::ZERO; items.len()];
            for transfer in way {
                drops[transfer.index] = drops[transfer.index].max(transfer.quantity);
                if transfer.quantity > can_go[transfer.index].loose {
                    Item::with_contents(items, transfer.index).for_each(|row| drops[row] = items[row].quantity);
                }
            }
            if self.is_better(&drops) {
                // Less than was weighed already can't be too much to weigh.
                self.keep_if_enough(&drops).ok();
            }
        });
    }

    /// Asks the engine. If the drops aren't enough, returns what is then carried.
    fn keep_if_enough(&mut self, drops: &Drops) -> Result<Option<Weighing<'s>>> {
        self.work = self.work.saturating_sub(drops.len());
        for ((item, original), dropped) in self.trial.items.iter_mut().zip(&self.member.actor.items).zip(drops) {
            item.quantity = original.quantity - *dropped;
        }
        let weighing = Weighing::of(&self.trial, &self.member.rules)?;
        if self.thresholds.level(weighing.inventory) > self.target {
            return Ok(Some(weighing));
        }
        if self.is_better(drops) {
            self.best = Some((self.loss(drops), drops.clone()));
        }
        Ok(None)
    }

    fn is_better(&self, drops: &Drops) -> bool {
        self.best.as_ref().is_none_or(|(best, _)| self.loss(drops) < *best)
    }

    fn loss(&self, drops: &Drops) -> Loss {
        let mut sum = Loss::default();
        for (each, &pieces) in self.losses.iter().zip(drops).filter(|(_, pieces)| pieces.is_positive()) {
            sum.unpriced_pieces += each.unpriced_pieces * pieces;
            sum.gold += each.gold * pieces;
            sum.load += each.load * pieces;
            sum.pieces += pieces;
        }
        sum
    }
}
