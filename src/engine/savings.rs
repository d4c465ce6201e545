//! What one piece fewer would save, so that advice needn't know what exemptions and stacks are.
//!
//! They make a piece's load depend on the others. So a saving here is the least that it can be, and says whether it
//! is exact.

use super::item_load::{containers_around, reduced};
use super::stacks::pools;
use super::{ItemLoad, Weighing, exemptions};
use crate::model::{Actor, Amount, Item};
use crate::rules::{Exemption, Ruleset, Treatment};
use rustc_hash::FxHashMap;

/// What taking pieces of a row away saves.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Saving {
    /// How many pieces go at a time: one, or a stack.
    pub step: Amount,
    /// Of one step.
    pub each: Amount,
    /// How many steps save that much. Any others may save nothing.
    pub steps: Amount,
    /// Fewer pieces than a step that save as much, once: a stack that isn't full.
    pub odd_pieces: Option<Amount>,
    /// Of the whole row.
    pub all: Amount,
    pub exact: bool,
}

/// Rows that may save more when they all go than their pieces do one by one.
#[derive(Clone, Debug, PartialEq)]
pub enum JointSaving {
    AllOf(Vec<usize>),
    /// Everything that counts, but for one piece of this row.
    AllBut(usize),
    /// So many pieces of each of these rows, which empty a stack between them.
    Pieces(Vec<(usize, Amount)>),
}

/// A pool has five kinds of coin at most, and any further rows are much like those.
const MOST_RUNS: usize = 6;

/// For each row, its place in `order`. One that isn't in it comes after all that are.
fn ranks(order: &[usize]) -> impl Fn(usize) -> usize {
    let mut ranks = vec![usize::MAX; order.iter().max().map_or(0, |last| last + 1)];
    for (rank, row) in order.iter().enumerate() {
        if let Some(own) = ranks.get_mut(*row) {
            *own = rank;
        }
    }
    move |row| ranks.get(row).copied().unwrap_or(usize::MAX)
}

fn depends_on_others(exemption: &Exemption) -> bool {
    exemption.treatment() != Treatment::All
}

impl<'r> Weighing<'r> {
    pub(super) fn covered_by<'w>(&'w self, exemption: &'w Exemption, actor: &'w Actor) -> impl Iterator<Item = usize> {
        let rows = self.rows.iter().zip(&actor.items).enumerate();
        rows.filter(move |(_, (row, item))| row.borne && exemption.covers(item, actor)).map(|(index, _)| index)
    }

    /// One for each row. Where only some of several rows can save anything, those first in `order` do.
    pub fn savings(&self, actor: &Actor, rules: &Ruleset, order: &[usize]) -> Vec<Saving> {
        let exemptions = exemptions::in_force(&self.rows, actor, rules);
        let is_in_bag = |row: &ItemLoad| {
            containers_around(row, &self.rows).any(|outer| {
                actor.items.get(outer).and_then(|own| own.container).is_some_and(|own| own.ignores.is_some())
            })
        };
        let saving = |(row, item): (&ItemLoad, &Item)| {
            let steps = if row.pooled || !row.load.is_positive() { Amount::ZERO } else { row.unexempt };
            let all = if steps.is_positive() { row.load - row.exempt_load } else { Amount::ZERO };
            let depends = exemptions.iter().any(|(_, own)| depends_on_others(own) && own.covers(item, actor));
            let each = if steps.is_positive() { all / steps } else { Amount::ZERO };
            Saving {
                step: Amount::ONE,
                each,
                steps,
                odd_pieces: None,
                all,
                exact: !(depends || row.has_steps || is_in_bag(row)),
            }
        };
        let mut savings: Vec<_> = self.rows.iter().zip(&actor.items).map(saving).collect();
        self.share_out_bags(&mut savings, actor, rules, order);
        self.save_by_the_stack(&mut savings, actor, rules, order);
        savings
    }

    /// In a bag that ignores a fixed load, anything saves what it weighs, but only until the rest is ignored.
    fn share_out_bags(&self, savings: &mut [Saving], actor: &Actor, rules: &Ruleset, order: &[usize]) {
        let mut counted: FxHashMap<usize, Amount> = FxHashMap::default();
        for &index in order {
            let (Some(row), Some(item), Some(saving)) =
                (self.rows.get(index), actor.items.get(index), savings.get_mut(index))
            else {
                continue;
            };
            let Some(bag) = row.bag.filter(|_| !row.pooled && row.unexempt == item.quantity) else { continue };
            let of_bag = || Some(reduced(self.rows.get(bag)?.contents, actor.items.get(bag)?, actor, rules));
            let left = counted.entry(bag).or_insert_with(|| of_bag().unwrap_or_default());
            let all = (row.piece * item.quantity).settled().min(*left);
            let each = row.piece.min(*left);
            let steps = if each.is_positive() { (all / each).settled() } else { Amount::ZERO };
            (*saving, *left) = (Saving { each, steps, all, ..*saving }, *left - all);
        }
    }

    fn save_by_the_stack(&self, savings: &mut [Saving], actor: &Actor, rules: &Ruleset, order: &[usize]) {
        let (pools, rank) = (pools(&self.rows, actor, rules), ranks(order));
        for pool in pools {
            let mut odd = pool.next_saving(Amount::ZERO).filter(|odd| *odd < pool.stack.per);
            let mut rows = pool.rows.clone();
            tiny_sort::stable::sort_by_key(&mut rows, |row| rank(*row));
            // Any of its rows can save what the pool counts for.
            let mut left: Amount = rows.iter().filter_map(|row| savings.get(*row)).map(|saving| saving.all).sum();
            let each = pool.stack.takes.min(left / pool.stacks().max(Amount::ONE)).settled();
            for index in rows {
                let (Some(item), Some(saving)) = (actor.items.get(index), savings.get_mut(index)) else { continue };
                let odd_pieces = odd.take_if(|odd| *odd <= item.quantity && each.is_positive());
                left -= odd_pieces.map_or(Amount::ZERO, |_| each);
                let step = pool.stack.per.ceil(0);
                let most = if each.is_positive() { (left / each).settled() } else { Amount::ZERO };
                let steps = ((item.quantity - odd_pieces.unwrap_or_default()) / step).min(most).floor(0);
                left -= steps * each;
                *saving = Saving { step, each, steps, odd_pieces, ..*saving };
            }
        }
    }

    /// For each pool: its odd pieces, and then each run of its rows with the pieces that complete a stack.
    fn emptied_stacks(&self, actor: &Actor, rules: &Ruleset, order: &[usize]) -> Vec<JointSaving> {
        let (mut joint, rank) = (Vec::new(), ranks(order));
        for pool in pools(&self.rows, actor, rules) {
            let has_some = |row: &usize| {
                Some((*row, actor.items.get(*row)?.quantity))
                    .filter(|(row, has)| has.is_positive() && rank(*row) < usize::MAX)
            };
            let mut rows: Vec<_> = pool.rows.iter().filter_map(has_some).collect();
            tiny_sort::stable::sort_by_key(&mut rows, |(row, _)| rank(*row));
            let mut before = Amount::ZERO;
            for &(_, has) in rows.iter().take(MOST_RUNS) {
                let is_odd = |pieces: &Amount| before.is_positive() || *pieces < pool.stack.per || *pieces > has;
                if let Some(mut wanted) = pool.next_saving(before).filter(is_odd) {
                    let take = |&(row, has): &(usize, Amount)| {
                        let taken = wanted.min(has);
                        wanted -= taken;
                        (row, taken)
                    };
                    joint.push(JointSaving::Pieces(rows.iter().map(take).collect()));
                }
                before += has;
            }
        }
        joint
    }

    /// `order` is of the rows that may go, the most readily first.
    pub fn joint_savings(&self, actor: &Actor, rules: &Ruleset, order: &[usize]) -> Vec<JointSaving> {
        let mut joint = self.emptied_stacks(actor, rules, order);
        for (name, exemption) in exemptions::in_force(&self.rows, actor, rules) {
            let covered = self.covered_by(exemption, actor);
            let is_exempt = |index: &usize| self.rows.get(*index).is_some_and(|row| row.note == Some(name));
            match exemption.treatment() {
                Treatment::Together(_) => joint.push(JointSaving::AllOf(covered.collect())),
                // Once an exempt piece has gone, another takes its place.
                Treatment::Pieces(_) => {
                    joint.extend(covered.filter(is_exempt).map(|row| JointSaving::AllOf(vec![row])))
                }
                Treatment::OnlyTowardOverloaded => joint.extend(covered.map(|row| JointSaving::AllOf(vec![row]))),
                Treatment::Alone(_) => joint.extend(covered.map(JointSaving::AllBut)),
                Treatment::All | Treatment::Minus(_) => {}
            }
        }
        joint
    }
}
