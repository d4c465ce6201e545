//! Parcels, the places that they can be put in, and one way of putting them there.

use super::parcels::Parcel;
use crate::advice::marching::Cost;
use crate::advice::{fitting, sorted_by};
use crate::party::Destination;

/// A member's pack, or one of their bags.
#[derive(Clone, Copy)]
pub struct Hold<'p> {
    pub member: usize,
    pub bag: Option<Destination>,
    /// The share of what is put here that its member feels.
    pub share: f64,
    /// For each parcel.
    pub costs: &'p [Cost],
}

#[derive(Clone, Copy)]
pub struct Deal {
    pub parcel: usize,
    pub hold: usize,
    pub pieces: f64,
}

/// What has been dealt so far, and the room that this leaves.
#[derive(Clone)]
pub struct Packing {
    /// For each member.
    pub rooms: Vec<f64>,
    /// For each hold.
    pub spaces: Vec<f64>,
    /// For each parcel.
    pub left: Vec<f64>,
    pub deals: Vec<Deal>,
    pub value: f64,
}

pub struct Packer<'p> {
    pub parcels: &'p [Parcel],
    pub holds: Vec<Hold<'p>>,
    /// For each parcel, the least room that one piece takes anywhere.
    pub sizes: Vec<f64>,
    /// The parcels that fit somewhere, the best by the pound first.
    pub by_density: Vec<usize>,
    /// The same, the largest first.
    pub by_size: Vec<usize>,
}

impl<'p> Packer<'p> {
    pub fn new(parcels: &'p [Parcel], holds: Vec<Hold<'p>>, empty: &Packing) -> Self {
        let mut packer = Self { parcels, holds, sizes: Vec::new(), by_density: Vec::new(), by_size: Vec::new() };
        let size = |parcel: usize| {
            let open = (0..packer.holds.len()).filter(|hold| packer.fit(empty, parcel, *hold) >= 1.0);
            let size_in = |hold: usize| {
                let Cost { load, weight, .. } = packer.cost(parcel, hold);
                if packer.holds[hold].bag.is_some() { load.min(weight) } else { load }
            };
            open.map(size_in).fold(f64::INFINITY, f64::min)
        };
        let sizes: Vec<_> = (0..parcels.len()).map(size).collect();
        let in_order = |key: &dyn Fn(usize) -> f64| {
            sorted_by(parcels.len(), |parcel| [key(parcel)])
                .into_iter()
                .filter(|parcel| sizes[*parcel].is_finite())
                .collect()
        };
        packer.by_density = in_order(&|parcel| sizes[parcel] / parcels[parcel].value);
        packer.by_size = in_order(&|parcel| -sizes[parcel]);
        Self { sizes, ..packer }
    }

    pub fn cost(&self, parcel: usize, hold: usize) -> Cost {
        self.holds[hold].costs[parcel]
    }

    /// What a member feels of one piece in a hold.
    pub fn load(&self, parcel: usize, hold: usize) -> f64 {
        self.cost(parcel, hold).load * self.holds[hold].share
    }

    /// Most holds are full for most of a search, and this is much quicker to ask than `fit`.
    fn could_bear(&self, packing: &Packing, parcel: usize, hold: usize) -> bool {
        let load = self.load(parcel, hold);
        load <= packing.rooms[self.holds[hold].member] || load == 0.0
    }

    /// How many of a parcel's remaining pieces go in a hold.
    pub fn fit(&self, packing: &Packing, parcel: usize, hold: usize) -> f64 {
        let Hold { member, bag, .. } = self.holds[hold];
        let in_bag = match bag {
            Some(_) if self.parcels[parcel].is_bag => 0.0,
            Some(_) => fitting(packing.spaces[hold], self.cost(parcel, hold).weight),
            None => f64::INFINITY,
        };
        packing.left[parcel].min(in_bag).min(fitting(packing.rooms[member], self.load(parcel, hold)))
    }

    fn shift(&self, packing: &mut Packing, Deal { parcel, hold, pieces }: Deal) {
        packing.rooms[self.holds[hold].member] -= pieces * self.load(parcel, hold);
        packing.spaces[hold] -= pieces * self.cost(parcel, hold).weight;
        packing.left[parcel] -= pieces;
        packing.value += pieces * self.parcels[parcel].value;
    }

    pub fn deal(&self, packing: &mut Packing, deal: Deal) {
        self.shift(packing, deal);
        packing.deals.push(deal);
    }

    /// Takes back the deals that `is_chosen` picks.
    pub fn lift(&self, packing: &mut Packing, is_chosen: &mut dyn FnMut(&Deal) -> bool) {
        let mut deals = std::mem::take(&mut packing.deals);
        for deal in deals.extract_if(.., |deal| is_chosen(deal)) {
            self.shift(packing, Deal { pieces: -deal.pieces, ..deal });
        }
        packing.deals = deals;
    }

    /// Takes back all but the first `kept` deals.
    pub fn undo(&self, packing: &mut Packing, kept: usize) {
        while packing.deals.len() > kept
            && let Some(deal) = packing.deals.pop()
        {
            self.shift(packing, Deal { pieces: -deal.pieces, ..deal });
        }
    }

    /// How much a hold could still take, in pounds.
    pub fn capacity(&self, packing: &Packing, hold: usize) -> f64 {
        let Hold { member, share, .. } = self.holds[hold];
        if share > 0.0 { packing.spaces[hold].min(packing.rooms[member] / share) } else { packing.spaces[hold] }
    }

    /// What all the holds could still take together, and the largest alone.
    pub fn capacities(&self, packing: &Packing) -> (f64, f64) {
        (0..self.holds.len()).fold((0.0, 0.0), |(total, largest), hold| {
            let Hold { bag, share, .. } = self.holds[hold];
            let own = self.capacity(packing, hold).max(0.0);
            // The share that is felt comes out of the pack's room, which is counted already.
            (total + if bag.is_some() { own * (1.0 - share) } else { own }, own.max(largest))
        })
    }

    /// Deals up to `most` pieces: where they weigh least, in one place if they can be, and else the tightest.
    pub fn pour(&self, packing: &mut Packing, parcel: usize, mut most: f64) {
        while most.min(packing.left[parcel]) >= 1.0 {
            let mut best: Option<((f64, bool, f64), Deal)> = None;
            for hold in (0..self.holds.len()).filter(|hold| self.could_bear(packing, parcel, *hold)) {
                let pieces = self.fit(packing, parcel, hold).min(most);
                if pieces < 1.0 {
                    continue;
                }
                let key =
                    (self.load(parcel, hold), pieces < most.min(packing.left[parcel]), self.capacity(packing, hold));
                if best.is_none_or(|(best, _)| key < best) {
                    best = Some((key, Deal { parcel, hold, pieces }));
                }
            }
            let Some((_, deal)) = best else { return };
            self.deal(packing, deal);
            most -= deal.pieces;
        }
    }

    /// Pours each parcel in turn, up to the count that `most` gives for it.
    pub fn pour_all(&self, packing: &mut Packing, order: &[usize], most: &mut dyn FnMut(usize) -> f64) {
        let mut largest = self.capacities(packing).1;
        for &parcel in order {
            if packing.left[parcel] >= 1.0 && self.sizes[parcel] <= largest {
                self.pour(packing, parcel, most(parcel));
                largest = self.capacities(packing).1;
            }
        }
    }

    /// Deals whatever still fits.
    pub fn fill(&self, packing: &mut Packing) {
        self.pour_all(packing, &self.by_density, &mut |_| f64::INFINITY);
    }

    /// The most that the undealt pieces could add if they could be cut and the holds were one, by some measure.
    pub fn bound(&self, packing: &Packing, measure: fn(&Parcel) -> f64) -> f64 {
        let ((mut room, largest), mut sum) = (self.capacities(packing), 0.0);
        for &parcel in self.by_density.iter().filter(|parcel| self.sizes[**parcel] <= largest) {
            let pieces = packing.left[parcel];
            let size = self.sizes[parcel];
            let each = measure(&self.parcels[parcel]);
            if pieces * size > room {
                return sum + room / size * each;
            }
            (room, sum) = (room - pieces * size, sum + pieces * each);
        }
        sum
    }
}
