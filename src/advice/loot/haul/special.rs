//! Pieces that change the problem once somebody has them: a free set of clothes, the first piece of gear that counts
//! as one, a bag of holding, a statue between two. The engine is asked about each.

use super::{Dealer, Haul, Take};
use crate::advice::every_way::{Choice, Trials, each_way};
use crate::advice::loot::parcels::Parcel;
use crate::advice::marching::Cost;
use crate::advice::sorted;
use crate::model::Amount;
use crate::party::{Giver, Transfer};

/// How many pieces of each sort are tried at a time.
const LIKELIEST: usize = 2;

impl Dealer<'_> {
    fn cost(&self, haul: &Haul, parcel: usize, member: usize) -> Cost {
        self.costs.by_scales[haul.carriers[member].scales][parcel]
    }

    /// The parcels that a haul leaves some of, the dearest first.
    fn open(&self, haul: &Haul, is_wanted: impl Fn(usize) -> bool) -> Vec<usize> {
        let open: Vec<_> = (0..self.parcels.len()).filter(|own| haul.left[*own] >= 1.0 && is_wanted(*own)).collect();
        sorted(&open, |parcel| [-self.parcels[parcel].value])
    }

    fn takers(&self, haul: &Haul) -> Vec<usize> {
        self.order.iter().copied().filter(|member| self.room(haul, *member).is_some()).collect()
    }

    /// Takes each special piece that adds to a quick packing of the rest.
    pub(super) fn with_first_moves(&mut self) -> Haul {
        let mut haul = self.nothing.clone();
        if let Some(known) = self.first_moves.clone() {
            return known.into_iter().fold(haul, |haul, take| self.with(&haul, &[take]).unwrap_or(haul));
        }
        let all: f64 = self.parcels.iter().map(|parcel| parcel.value * parcel.pieces).sum();
        let (mut value, mut made) = (self.quick_value(&haul), Vec::new());
        // Each member in turn, and then pairs.
        for member in self.takers(&haul).into_iter().map(Some).chain([None]) {
            while value < all - self.tolerance() {
                let takes = member.map_or_else(|| self.moves_for_two(&haul), |member| self.moves_for(member, &haul));
                let mut best = None;
                for take in takes {
                    let Some(more) = (self.work > 0).then(|| self.with(&haul, &[take])).flatten() else { continue };
                    let own = self.quick_value(&more);
                    if own > value + self.tolerance() {
                        (value, best) = (own, Some((take, more)));
                    }
                }
                let Some((take, more)) = best else { break };
                made.push(take);
                haul = more;
            }
        }
        self.first_moves = Some(made);
        haul
    }

    fn quick_value(&mut self, haul: &Haul) -> f64 {
        self.work = self.work.saturating_sub(self.parcels.len() * self.walkers.len());
        self.packed(haul, |packer, empty| packer.quickly(empty)).0
    }

    fn moves_for(&self, member: usize, haul: &Haul) -> Vec<Take> {
        let inexact = self.open(haul, |parcel| !self.cost(haul, parcel, member).exact);
        // Being free is worth most for what is both dear and heavy.
        let gain = |parcel: usize| self.parcels[parcel].value * self.cost(haul, parcel, member).load;
        let heavy = sorted(&inexact, |parcel| [-gain(parcel)]).into_iter().take(LIKELIEST);
        let bags = self.open(haul, |parcel| self.parcels[parcel].is_bag).into_iter().take(LIKELIEST);
        heavy.chain(bags).map(|parcel| self.take(parcel, member, 1.0)).collect()
    }

    fn moves_for_two(&self, haul: &Haul) -> Vec<Take> {
        let room = |member: usize| self.room(haul, member).unwrap_or_default();
        let takers = sorted(&self.takers(haul), |member| [room(member)]);
        let moves = |parcel: usize| {
            let able: Vec<_> =
                takers.iter().copied().filter(|own| self.cost(haul, parcel, *own).load / 2.0 <= room(*own)).collect();
            // The two with the least room for it, and the two with the most.
            [able.first_chunk().copied(), able.last_chunk().copied()].into_iter().flatten().map(
                move |[second, first]| {
                    let (parcel, transfer) = self.take(parcel, first, 1.0);
                    (parcel, Transfer { second_bearer: Some(second), ..transfer })
                },
            )
        };
        self.open(haul, |parcel| self.parcels[parcel].for_two).into_iter().flat_map(moves).take(8 * LIKELIEST).collect()
    }

    /// Adds whatever else the engine finds room for.
    pub(super) fn topped_up(&mut self, mut haul: Haul) -> Haul {
        for member in self.takers(&haul) {
            // Where one piece doesn't fit, no heavier one of its kind will.
            let mut too_heavy = Vec::new();
            let inexact = self.open(&haul, |parcel| !self.cost(&haul, parcel, member).exact);
            for parcel in sorted(&inexact, |parcel| [self.cost(&haul, parcel, member).load]) {
                let kind = self.parcels[parcel].kind;
                while self.work > 0
                    && haul.left[parcel] >= 1.0
                    && !too_heavy.contains(&kind)
                    && !self.cost(&haul, parcel, member).exact
                {
                    match self.with(&haul, &[self.take(parcel, member, 1.0)]) {
                        Some(more) => haul = more,
                        None if kind.is_some() => too_heavy.push(kind),
                        None => break,
                    }
                }
            }
        }
        while self.work > 0
            && let Some(&take) = self.moves_for_two(&haul).first()
            && let Some(more) = self.with(&haul, &[take])
        {
            haul = more;
        }
        haul
    }

    pub(super) fn best_of_every_way(&mut self, haul: Haul) -> Haul {
        let takers = self.takers(&self.nothing);
        let places: Vec<_> = takers.iter().copied().map(Some).collect();
        // A way names parcels by their own positions, since one entry can be two of them.
        let choice = |(index, &Parcel { pieces, .. }): (usize, &Parcel)| Choice {
            from: Giver::Loot,
            index,
            pieces,
            step: Amount::ONE,
            places: places.clone(),
        };
        let mut trials = Trials::new(&self.stock);
        let mut best = (haul.value + self.tolerance(), Vec::new());
        each_way(&self.parcels.iter().enumerate().map(choice).collect::<Vec<_>>(), &mut |way| {
            let value = way.iter().map(|own| own.quantity.to_f64() * self.parcels[own.index].value).sum();
            if value <= best.0 {
                return;
            }
            let takes: Vec<_> =
                way.iter().filter_map(|own| Some(self.take(own.index, own.to?, own.quantity.to_f64()))).collect();
            let transfers: Vec<_> = takes.iter().map(|(_, transfer)| *transfer).collect();
            let mut level =
                |own: usize| Some(self.walkers[own].thresholds.level(trials.inventory_after(own, &transfers)?));
            if takers.iter().all(|own| level(*own).is_some_and(|level| level <= self.limits[*own])) {
                best = (value, takes);
            }
        });
        if best.1.is_empty() { haul } else { self.with(&self.nothing.clone(), &best.1).unwrap_or(haul) }
    }
}
