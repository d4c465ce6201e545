//! The best haul for a party whose members may each reach a given level.
//!
//! `search` deals pieces that add what they weigh, and `special` tries the rest.

mod special;

use super::packing::{Hold, Packer, Packing};
use super::parcels::{Parcel, parcels, tray};
use crate::advice::marching::{Bag, Costs, Marching, Walker};
use crate::advice::{sorted, sorted_by};
use crate::engine::{Total, Weighing};
use crate::model::{Amount, Level};
use crate::party::{Destination, Giver, Stock, Transfer};
use crate::readers::Loot;
use crate::rules::Ruleset;

/// How many rows and parcels may be looked at in trying single pieces.
const WORK: usize = 1_000_000;

/// A member with what they have taken.
#[derive(Clone)]
struct Carrier {
    /// As it would stand once anything more were carried.
    total: Total,
    bags: Vec<Bag>,
    scales: usize,
}

/// Some of the loot, dealt and passed by the engine.
#[derive(Clone)]
pub struct Haul {
    pub transfers: Vec<Transfer>,
    pub value: f64,
    /// For each parcel.
    left: Vec<f64>,
    carriers: Vec<Carrier>,
}

/// Pieces of a parcel, and who takes them.
type Take = (usize, Transfer);

pub struct Dealer<'d> {
    party: &'d Marching,
    walkers: &'d [Walker<'d>],
    stock: Stock<'d>,
    parcels: Vec<Parcel>,
    costs: Costs<'d>,
    nothing: Haul,
    /// The members in an order that doesn't depend on the party's own.
    pub order: Vec<usize>,
    /// The worst level that each member may reach.
    limits: Vec<Level>,
    work: usize,
    /// Those of the first haul, which later ones start from.
    first_moves: Option<Vec<Take>>,
}

impl<'d> Dealer<'d> {
    /// `loosest` are the worst levels that will be asked for.
    pub fn new(party: &'d Marching, walkers: &'d [Walker], loot: &'d Loot, rules: &Ruleset, loosest: &[Level]) -> Self {
        let carrier = |walker @ Walker { member, weighing, .. }: &Walker| {
            let bags = walker.bags(&member.actor, weighing, |row| Some(Destination::Row(row)));
            Carrier { total: weighing.expecting_more(false), bags, scales: 0 }
        };
        let mut carriers: Vec<_> = walkers.iter().map(carrier).collect();
        let rooms_of = |(member, carrier): (usize, &Carrier)| {
            let room = |level| {
                walkers[member]
                    .room(carrier.total, level)
                    .filter(|_| party.takes_load[member])
                    .unwrap_or_default()
                    .max(0.0)
            };
            let space = carrier.bags.iter().map(|bag| bag.space * (1.0 - bag.share)).sum::<f64>();
            [room(loosest[member]), room(walkers[member].stage.level), space]
        };
        let rooms: Vec<_> = carriers.iter().enumerate().map(rooms_of).collect();
        // Sorted, so that the last digits of the sum don't depend on the party's order.
        let in_all = sorted(&rooms, |own| own).iter().map(|[room, _, in_bags]| room + in_bags).sum();
        let parcels = parcels(loot, rules, in_all);
        let mut costs = Costs::new(tray(loot, &parcels));
        for (carrier, walker) in carriers.iter_mut().zip(walkers) {
            carrier.scales = costs.scales_of(walker, &walker.member.actor, &walker.weighing);
        }
        let scales: Vec<f64> =
            costs.by_scales.iter().map(|costs| costs.iter().map(|cost| (cost.load * 1e6).round()).sum()).collect();
        let order =
            sorted_by(walkers.len(), |own| [rooms[own][0], rooms[own][1], rooms[own][2], scales[carriers[own].scales]]);
        let nothing =
            Haul { transfers: Vec::new(), value: 0.0, left: parcels.iter().map(|own| own.pieces).collect(), carriers };
        let stock = Stock::new(&party.members, loot);
        Self {
            party,
            walkers,
            stock,
            parcels,
            costs,
            nothing,
            order,
            limits: Vec::new(),
            work: WORK,
            first_moves: None,
        }
    }

    /// Less than the worth of any piece.
    pub fn tolerance(&self) -> f64 {
        self.parcels.iter().map(|own| own.worth).filter(|worth| *worth > 0.0).fold(1.0, f64::min) * 1e-3
    }

    /// The search is cut short where it can be seen that no haul is worth `wanted`.
    pub fn best_haul(&mut self, limits: &[Level], wanted: f64) -> Haul {
        self.limits = limits.to_vec();
        if !self.has_special_pieces() {
            return self.completed(self.nothing.clone(), wanted);
        }
        let first = self.with_first_moves();
        if self.packed(&first, |packer, empty| packer.at_most(empty)).0 < wanted {
            return self.best_of_every_way(first);
        }
        let mut haul = self.completed(first, wanted);
        // What has been taken may have left more room than was foretold, or brought a bag along.
        for _ in 0..4 {
            let before = haul.value;
            haul = self.completed(haul, 0.0);
            haul = self.topped_up(haul);
            if haul.value <= before {
                break;
            }
        }
        self.best_of_every_way(haul)
    }

    fn completed(&mut self, haul: Haul, wanted: f64) -> Haul {
        let (_, takes) = self.packed(&haul, |packer, empty| {
            let best = packer.thoroughly(empty, wanted);
            if best.value < wanted && !self.has_special_pieces() { empty.clone() } else { packer.spread(best) }
        });
        self.with_those_that_fit(haul, takes)
    }

    fn has_special_pieces(&self) -> bool {
        self.parcels.iter().any(|own| own.is_bag || own.for_two)
            || self.costs.by_scales.iter().flatten().any(|cost| !cost.exact)
    }

    fn room(&self, haul: &Haul, member: usize) -> Option<f64> {
        let room = self.walkers[member].room(haul.carriers[member].total, self.limits[member]);
        room.filter(|_| self.party.takes_load[member]).map(|room| room.max(0.0))
    }

    fn take(&self, parcel: usize, member: usize, pieces: f64) -> Take {
        let Parcel { index, step, .. } = self.parcels[parcel];
        (parcel, Transfer::new(Giver::Loot, index, Some(member), step * Amount::from(pieces as i64)))
    }

    /// Packs what a haul leaves into the room that it leaves. Returns the value in all, and what to take.
    fn packed(&self, haul: &Haul, pack: impl FnOnce(&Packer, &Packing) -> Packing) -> (f64, Vec<Take>) {
        let (mut holds, mut spaces, mut rooms) = (Vec::new(), Vec::new(), vec![0.0; self.walkers.len()]);
        for &member in &self.order {
            let Carrier { bags, scales, .. } = &haul.carriers[member];
            let room = self.room(haul, member);
            let costs = self.costs.by_scales[*scales].as_slice();
            rooms[member] = room.unwrap_or_default();
            let usable = bags.iter().filter(|bag| room.is_some() || bag.share == 0.0);
            let pack = room.map(|_| (None, 1.0, f64::INFINITY));
            for (bag, share, space) in usable.map(|bag| (Some(bag.name), bag.share, bag.space)).chain(pack) {
                holds.push(Hold { member, bag, share, costs });
                spaces.push(space);
            }
        }
        let empty = Packing { rooms, spaces, left: haul.left.clone(), deals: Vec::new(), value: haul.value };
        let packer = Packer::new(&self.parcels, holds, &empty);
        let packing = pack(&packer, &empty);
        let takes = packing.deals.iter().map(|deal| {
            let Hold { member, bag, .. } = packer.holds[deal.hold];
            let (parcel, transfer) = self.take(deal.parcel, member, deal.pieces);
            (parcel, Transfer { into: bag, ..transfer })
        });
        (packing.value, takes.collect())
    }

    /// The haul with more taken, unless the engine finds that this slows somebody.
    fn with(&mut self, haul: &Haul, takes: &[Take]) -> Option<Haul> {
        let (mut more, mut members) = (haul.clone(), Vec::new());
        for &(parcel, transfer) in takes {
            let pieces = (transfer.quantity / self.parcels[parcel].step).to_f64();
            more.transfers.push(transfer);
            more.left[parcel] -= pieces;
            more.value += pieces * self.parcels[parcel].value;
            for member in [transfer.to, transfer.second_bearer].into_iter().flatten() {
                if !members.contains(&member) {
                    members.push(member);
                }
            }
        }
        for member in members {
            let walker = &self.walkers[member];
            let (after, names) = self.stock.member_after(member, &more.transfers)?;
            let weighing = Weighing::of(&after.actor, &walker.member.rules).ok()?;
            self.work = self.work.saturating_sub(after.actor.items.len());
            if walker.thresholds.level(weighing.inventory) > self.limits[member] {
                return None;
            }
            let bags = walker.bags(&after.actor, &weighing, |row| names[row]);
            let scales = self.costs.scales_of(walker, &after.actor, &weighing);
            more.carriers[member] = Carrier { total: weighing.expecting_more(false), bags, scales };
        }
        Some(more)
    }

    /// Odd house rules can make a piece add more than the engine foretold. Its taker then gets less.
    fn with_those_that_fit(&mut self, mut haul: Haul, mut takes: Vec<Take>) -> Haul {
        if let Some(all) = self.with(&haul, &takes) {
            return all;
        }
        tiny_sort::stable::sort_by_key(&mut takes, |(_, transfer)| transfer.to);
        for mut own in takes.chunk_by(|a, b| a.1.to == b.1.to) {
            while !own.is_empty() {
                match self.with(&haul, own) {
                    Some(more) => (haul, own) = (more, &[]),
                    None => own = &own[..own.len() / 2],
                }
            }
        }
        haul
    }
}
