//! The packing of the most value: a good one at once, then better by repacking a few members at a time, and on small
//! input the best there is.

use super::packing::{Deal, Packer, Packing};
use crate::advice::fitting;
use fastrand::Rng;

/// The search ends once it is within this share of the most that could be taken.
const CLOSE_ENOUGH: f64 = 0.002;
/// A repacking may be this share worse than the best and still be built on.
const LEEWAY: f64 = 0.003;
/// How many parcels times holds may be looked at in repacking.
const WORK: usize = 100_000_000;
/// Up to this many parcels times holds, every branch is tried, as far as `BRANCHES` goes.
const FEW: usize = 100;
const BRANCHES: usize = 40_000;

impl Packer<'_> {
    /// The better of two quick answers.
    pub fn quickly(&self, empty: &Packing) -> Packing {
        let mut densest_first = empty.clone();
        let mut largest_first = empty.clone();
        self.fill(&mut densest_first);
        self.choose_then_pack(&mut largest_first, &mut || false);
        self.fill(&mut largest_first);
        if largest_first.value > densest_first.value { largest_first } else { densest_first }
    }

    /// Chooses by the pound but places the largest first, so that coins don't take the only room that fits a statue.
    fn choose_then_pack(&self, packing: &mut Packing, skips: &mut dyn FnMut() -> bool) {
        let (mut room, largest) = self.capacities(packing);
        let mut chosen = vec![0.0; self.parcels.len()];
        for &parcel in &self.by_density {
            let size = self.sizes[parcel];
            if packing.left[parcel] >= 1.0 && size <= room.min(largest) && !skips() {
                chosen[parcel] = packing.left[parcel].min(fitting(room, size));
                room -= chosen[parcel] * size;
            }
        }
        let order: Vec<_> = self.by_size.iter().copied().filter(|parcel| chosen[*parcel] > 0.0).collect();
        self.pour_all(packing, &order, &mut |parcel| chosen[parcel]);
    }

    /// A packing of nothing more, with the value that none could pass.
    pub fn at_most(&self, empty: &Packing) -> Packing {
        Packing { value: empty.value + self.bound(empty, |own| own.value), ..empty.clone() }
    }

    /// Unless no packing could reach `wanted`, the best that can be found.
    pub fn thoroughly(&self, empty: &Packing, wanted: f64) -> Packing {
        let mut best = self.quickly(empty);
        let ceiling = self.at_most(empty).value;
        let worth = self.bound(empty, |own| own.worth);
        if ceiling < wanted || self.by_density.iter().all(|parcel| best.left[*parcel] < 1.0) {
            return best;
        }
        let size = self.by_density.len() * self.holds.len();
        // The same seed gives the same answer every time.
        let (mut dice, mut current) = (Rng::with_seed(1), best.clone());
        for _ in 0..(self.by_density.len() * (14 + self.holds.len())).min(WORK / size) {
            if ceiling - best.value <= worth * CLOSE_ENOUGH {
                break;
            }
            let mut next = current.clone();
            self.repack(&mut next, &mut dice);
            if next.value > best.value {
                best = next.clone();
            }
            if next.value >= best.value - worth * LEEWAY {
                current = next;
            }
        }
        if size <= FEW {
            let mut branches = BRANCHES;
            self.branch(&mut empty.clone(), 0, 0, &mut best, &mut branches);
            // Branching sets aside what it has given up, so the deals are made afresh.
            let deals = std::mem::replace(&mut best, empty.clone()).deals;
            deals.into_iter().for_each(|deal| self.deal(&mut best, deal));
            self.fill(&mut best);
        }
        best
    }

    /// Empties a few holds, wholly or partly, and fills them again with a little chance.
    fn repack(&self, packing: &mut Packing, dice: &mut Rng) {
        let mut any_of = |count: usize| dice.u32(..count as u32) as usize;
        let holds: Vec<_> = (0..=any_of(3)).map(|_| any_of(self.holds.len())).collect();
        let style = any_of(3);
        let stray = self.by_density[any_of(self.by_density.len())];
        let stray_hold = any_of(self.holds.len());
        let share_lifted = 0.3 + dice.f64();
        let share_skipped = dice.f64() * 0.3;
        // A piece that the search would never place first may be just what is missing.
        let places_stray = dice.bool();
        self.lift(packing, &mut |deal| {
            let is_in_the_way = places_stray && (deal.parcel == stray || deal.hold == stray_hold);
            // What is put in a bag may take room from its member's pack.
            let is_pack_of = |hold: &usize| {
                self.holds[deal.hold].bag.is_none() && self.holds[*hold].member == self.holds[deal.hold].member
            };
            is_in_the_way
                || holds.iter().any(|hold| *hold == deal.hold || is_pack_of(hold)) && dice.f64() < share_lifted
        });
        let most = self.fit(packing, stray, stray_hold);
        if places_stray && most >= 1.0 {
            self.deal(packing, Deal { parcel: stray, hold: stray_hold, pieces: (dice.f64() * most).floor() + 1.0 });
        }
        let mut skips = || dice.f64() < share_skipped;
        match style {
            0 => self.choose_then_pack(packing, &mut skips),
            _ => {
                let order = if style == 1 { &self.by_density } else { &self.by_size };
                self.pour_all(packing, order, &mut |_| if skips() { 0.0 } else { f64::INFINITY });
            }
        }
        self.fill(packing);
    }

    /// Tries each number of pieces of the parcel at `rank`, the largest first, in `hold` and those after it.
    fn branch(&self, packing: &mut Packing, rank: usize, hold: usize, best: &mut Packing, branches: &mut usize) {
        if *branches == 0 || packing.value + self.bound(packing, |own| own.value) <= best.value {
            return;
        }
        *branches -= 1;
        let kept = packing.deals.len();
        let smallest = self.by_size.last().map_or(0.0, |parcel| self.sizes[*parcel]);
        let Some(&parcel) = self.by_size.get(rank).filter(|parcel| self.sizes[**parcel] > smallest) else {
            // What is left all weighs the same, as coins do, so the dearest first is the best there is.
            self.fill(packing);
            if packing.value > best.value {
                best.clone_from(packing);
            }
            return self.undo(packing, kept);
        };
        if hold == self.holds.len() {
            let given_up = std::mem::take(&mut packing.left[parcel]);
            self.branch(packing, rank + 1, 0, best, branches);
            packing.left[parcel] = given_up;
            return;
        }
        let mut pieces = self.fit(packing, parcel, hold);
        while pieces >= 0.0 && *branches > 0 {
            if pieces > 0.0 {
                self.deal(packing, Deal { parcel, hold, pieces });
            }
            self.branch(packing, rank, hold + 1, best, branches);
            self.undo(packing, kept);
            (pieces, *branches) = (pieces - 1.0, branches.saturating_sub(1));
        }
    }
}
