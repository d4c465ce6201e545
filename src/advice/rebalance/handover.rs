//! The fewest moves that bring every member within a given room.
//!
//! Whoever is furthest over has to give something. The likeliest moves are tried first, so the first answer is a
//! greedy one, and the rest of the work goes into shortening it.

use super::goods::{Good, Goods, Hold};
use crate::advice::{compare, fitting};
use crate::model::Amount;
use crate::party::{Giver, Transfer};

/// The search goes one call deeper for each move.
const MOST_MOVES: usize = 400;
/// Of a stack up to this size, every count is tried.
const FEW_PIECES: f64 = 12.0;

#[derive(Clone, Copy, PartialEq)]
struct Step {
    good: usize,
    hold: usize,
    pieces: f64,
}

/// Some moves, and how many pounds they add to each member.
pub struct Found {
    pub transfers: Vec<Transfer>,
    pub added: Vec<f64>,
}

pub struct Handover<'h> {
    goods: &'h Goods<'h>,
    rooms: &'h [f64],
    added: Vec<f64>,
    /// For each hold.
    spaces: Vec<f64>,
    /// For each good: its pieces not yet handed over, and what has been taken out of it.
    left: Vec<f64>,
    taken_out: Vec<f64>,
    steps: Vec<Step>,
    /// Goods and holds that needn't meet: they have already, or every answer in which they do has been seen.
    barred: Vec<(usize, usize)>,
    /// An answer must have fewer moves than this.
    too_many: usize,
    best: Option<Found>,
    work: isize,
}

impl<'h> Handover<'h> {
    pub fn new(goods: &'h Goods, rooms: &'h [f64]) -> Self {
        Self {
            goods,
            rooms,
            added: vec![0.0; rooms.len()],
            spaces: goods.holds.iter().map(|hold| hold.space).collect(),
            left: goods.goods.iter().map(|good| good.pieces).collect(),
            taken_out: vec![0.0; goods.goods.len()],
            steps: Vec::new(),
            barred: Vec::new(),
            too_many: MOST_MOVES,
            best: None,
            work: 0,
        }
    }

    /// Looks at about `allowance` moves, though the greedy answer is finished in any case, and takes that off `work`.
    pub fn search(mut self, too_many: usize, allowance: isize, work: &mut isize) -> Option<Found> {
        (self.too_many, self.work) = (too_many.min(MOST_MOVES), allowance);
        self.branch();
        *work -= allowance - self.work;
        self.best
    }

    fn excess(&self, member: usize) -> f64 {
        self.added[member] - self.rooms[member]
    }

    /// No answer from here takes fewer moves.
    pub fn fewest_moves(&self) -> usize {
        let needed = |member: usize| {
            let (mut excess, mut moves) = (self.excess(member), 0);
            for good in &self.goods.goods[self.goods.of_member[member].clone()] {
                (excess, moves) = (excess - good.saving * good.pieces, moves + 1);
                if excess <= 0.0 {
                    return moves;
                }
            }
            MOST_MOVES
        };
        // A rider's move can relieve its mount too, so mounts aren't counted.
        (0..self.rooms.len())
            .filter(|member| self.excess(*member) > 0.0 && !self.goods.is_mount[*member])
            .map(needed)
            .sum()
    }

    fn branch(&mut self) {
        let over = self.goods.order.iter().copied().filter(|member| self.excess(*member) > 0.0);
        let Some(member) = over.max_by(|a, b| self.excess(*a).total_cmp(&self.excess(*b))) else {
            self.too_many = self.steps.len();
            self.best = Some(Found {
                transfers: self.steps.iter().map(|step| self.transfer(*step)).collect(),
                added: self.added.clone(),
            });
            return;
        };
        let fewest = self.steps.len() + self.fewest_moves().max(1);
        if fewest >= self.too_many {
            return;
        }
        let (mut options, barred) = (self.options(member), self.barred.len());
        while fewest < self.too_many
            && let Some(next) = (0..options.len()).min_by(|a, b| compare(options[*a].0, options[*b].0))
        {
            let (_, step) = options.remove(next);
            self.work -= 1 + options.len() as isize / 8;
            self.barred.push((step.good, step.hold));
            self.steps.push(step);
            self.shift(step, 1.0);
            self.branch();
            self.shift(step, -1.0);
            self.steps.pop();
            // A container may yet go after something has been taken out of it.
            let is_done = options.iter().all(|(_, own)| (own.good, own.hold) != (step.good, step.hold));
            if !is_done || self.goods.goods[step.good].end.is_some() {
                self.barred.pop();
            }
            if self.work <= 0 {
                break;
            }
        }
        self.barred.truncate(barred);
    }

    /// The moves that would relieve a member, each with a key that is less the likelier it is.
    fn options(&mut self, member: usize) -> Vec<([f64; 3], Step)> {
        let goods = self.goods;
        let excess = self.excess(member);
        let mut options = Vec::new();
        let mut is_barred = vec![false; goods.holds.len()];
        for &giver in &goods.order {
            let Some(&(_, share)) = goods.felt_by[giver].iter().find(|(own, _)| *own == member) else { continue };
            for good in goods.of_member[giver].clone() {
                let (own, left) = (&goods.goods[good], self.left[good]);
                let relief = (own.saving - self.taken_out[good]) * share;
                let has_gone = left < 1.0 || own.inside.iter().any(|outer| self.left[*outer] < 1.0);
                if has_gone || relief <= 0.0 || own.is_bag && self.has_filled_a_bag(giver) {
                    continue;
                }
                is_barred.fill(false);
                self.barred.iter().filter(|(own, _)| *own == good).for_each(|(_, hold)| is_barred[*hold] = true);
                let enough = (excess / relief).ceil().min(left);
                for (hold, into) in goods.holds.iter().enumerate() {
                    if is_barred[hold]
                        || into.member == giver
                        || into.bag.is_some() && (own.is_bag || self.has_given_a_bag(into.member))
                    {
                        continue;
                    }
                    let (load, weight) = self.cost(good, hold);
                    let most = fitting(self.spaces[hold], weight).min(left);
                    let room = -self.excess(into.member);
                    let fit = fitting(room, load).min(most);
                    // Someone who is given too much has to give in turn, which is tried only while there is work to spare.
                    let may_overload = self.work > 0 && !goods.of_member[into.member].is_empty();
                    let most = if may_overload { most } else { fit };
                    let mut add = |pieces: f64| {
                        let spare = pieces * relief - excess;
                        let kind = f64::from(pieces > fit) * 2.0 + f64::from(spare < 0.0);
                        options.push((
                            [kind, spare.abs(), -(room - pieces * load).min(f64::MAX)],
                            Step { good, hold, pieces },
                        ));
                    };
                    if most <= FEW_PIECES {
                        (1..=most as u32).for_each(|pieces| add(pieces.into()));
                    } else {
                        let counts = [enough.min(most), fit, most];
                        (0..3)
                            .filter(|nth| counts[*nth] >= 1.0 && !counts[..*nth].contains(&counts[*nth]))
                            .for_each(|nth| add(counts[nth]));
                    }
                }
                self.work -= goods.holds.len() as isize;
            }
        }
        options
    }

    fn has_given_a_bag(&self, member: usize) -> bool {
        self.steps.iter().map(|step| &self.goods.goods[step.good]).any(|good| good.giver == member && good.is_bag)
    }

    fn has_filled_a_bag(&self, member: usize) -> bool {
        self.steps
            .iter()
            .map(|step| &self.goods.holds[step.hold])
            .any(|hold| hold.member == member && hold.bag.is_some())
    }

    /// What one piece adds to the load of a hold's member, and fills of the hold.
    fn cost(&self, good: usize, hold: usize) -> (f64, f64) {
        let cost = self.goods.cost(good, hold);
        let less = if cost.exact { self.taken_out[good] } else { 0.0 };
        ((cost.load - less).max(0.0) * self.goods.holds[hold].share, cost.weight)
    }

    fn shift(&mut self, Step { good, hold, pieces }: Step, sign: f64) {
        let goods = self.goods;
        let (load, weight) = self.cost(good, hold);
        let pieces = pieces * sign;
        let saved = (goods.goods[good].saving - self.taken_out[good]) * pieces;
        for (member, change) in [(goods.goods[good].giver, -saved), (goods.holds[hold].member, load * pieces)] {
            goods.felt_by[member].iter().for_each(|&(bearer, share)| self.added[bearer] += change * share);
        }
        goods.goods[good].inside.iter().for_each(|outer| self.taken_out[*outer] += saved);
        self.spaces[hold] -= weight * pieces;
        self.left[good] -= pieces;
    }

    fn transfer(&self, Step { good, hold, pieces }: Step) -> Transfer {
        let Good { giver, row, step, .. } = &self.goods.goods[good];
        let Hold { member, bag, .. } = &self.goods.holds[hold];
        Transfer {
            into: *bag,
            ..Transfer::new(Giver::Member(*giver), *row, Some(*member), *step * Amount::from(pieces as i64))
        }
    }
}
