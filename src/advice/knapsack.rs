//! The most value that fits in some packs. Exact until its work runs out, and good from the start.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// Room ends just short of its number. This is more than floats lose, and less than anything weighs.
pub const HAIR: f64 = 2e-9;
/// The search goes one call deeper for each lot in each pack.
const DEEPEST: usize = 2400;

/// Like pieces, with the weight (above 0) and the value of each.
#[derive(Clone, Copy)]
pub struct Lot {
    pub weight: f64,
    pub value: f64,
    pub pieces: f64,
}

/// Some pieces of a lot, in a pack.
#[derive(Clone, Copy)]
pub struct Deal {
    pub lot: usize,
    pub pack: usize,
    pub pieces: f64,
}

/// Positions in a list of numbers from 0, the largest first and equals in their order.
pub fn descending(numbers: &mut dyn Iterator<Item = f64>) -> Vec<usize> {
    let mut heap: BinaryHeap<_> =
        numbers.enumerate().map(|(index, n)| Reverse((-(n.to_bits() as i64), index))).collect();
    std::iter::from_fn(|| Some(heap.pop()?.0.1)).collect()
}

/// How many pieces of a weight go in a room.
pub fn fitting(room: f64, weight: f64) -> f64 {
    ((room - HAIR) / weight).floor().max(0.0)
}

/// `work` is how many steps the search may still take.
pub fn solve(lots: &[Lot], rooms: &[f64], work: &mut usize) -> Vec<Deal> {
    // Among hauls of one value the heavier wins, by a margin too small to outweigh any price.
    let cheapest = lots.iter().map(|lot| lot.value).filter(|value| *value > 0.0).fold(1.0, f64::min);
    let margin = cheapest * 1e-4 / rooms.iter().fold(1.0, |sum, room| sum + room.max(0.0));
    let lots: Vec<Lot> = lots.iter().map(|lot| Lot { value: lot.value + lot.weight * margin, ..*lot }).collect();
    let by_density = descending(&mut lots.iter().map(|lot| lot.value / lot.weight));
    let mut search = Search {
        by_weight: descending(&mut lots.iter().map(|lot| lot.weight)),
        lots,
        by_density,
        rooms: rooms.to_vec(),
        deals: Vec::new(),
        best: Vec::new(),
        best_value: 0.0,
        work: *work,
    };
    search.begin_greedily();
    if search.lots.len() * rooms.len() <= DEEPEST {
        search.branch(0, 0, 0.0);
    }
    *work = search.work;
    search.best
}

struct Search {
    /// Their pieces are those not yet dealt or given up.
    lots: Vec<Lot>,
    by_weight: Vec<usize>,
    by_density: Vec<usize>,
    rooms: Vec<f64>,
    deals: Vec<Deal>,
    best: Vec<Deal>,
    best_value: f64,
    work: usize,
}

impl Search {
    /// Two quick answers: the best by the pound first; and the same choice with the heaviest pieces placed first,
    /// so that coins don't take the only room that fits a statue.
    fn begin_greedily(&mut self) {
        let (by_density, by_weight) = (self.by_density.clone(), self.by_weight.clone());
        self.finish(&by_density, 0.0);

        let (mut total, largest) = self.open_room(0.0);
        let mut chosen = vec![0.0; self.lots.len()];
        for &index in &by_density {
            if let (Some(lot), Some(chosen)) = (self.lots.get(index), chosen.get_mut(index))
                && lot.weight < largest
            {
                *chosen = lot.pieces.min(fitting(total, lot.weight));
                total -= *chosen * lot.weight;
            }
        }
        let value = by_weight.iter().map(|&lot| self.pour(lot, chosen.get(lot).copied().unwrap_or(0.0))).sum();
        self.finish(&by_density, value);
        self.undo(0);
    }

    /// Deals up to `most` pieces of a lot, into the tightest packs first, and returns their value.
    fn pour(&mut self, lot: usize, mut most: f64) -> f64 {
        let mut value = 0.0;
        while let Some(&Lot { weight, pieces, .. }) = self.lots.get(lot).filter(|lot| lot.pieces.min(most) >= 1.0) {
            self.work = self.work.saturating_sub(self.rooms.len());
            let packs = self.rooms.iter().enumerate().filter(|(_, room)| **room - HAIR >= weight);
            let Some((pack, &room)) = packs.min_by_key(|(_, room)| room.to_bits()) else { break };
            let pieces = pieces.min(most).min(fitting(room, weight).max(1.0));
            value += self.deal(Deal { lot, pack, pieces });
            most -= pieces;
        }
        value
    }

    /// Deals all that fits of some lots, keeps the result if it is the best yet, and takes those deals back.
    fn finish(&mut self, order: &[usize], value: f64) {
        let mark = self.deals.len();
        let value = order.iter().fold(value, |value, &lot| value + self.pour(lot, f64::INFINITY));
        if value > self.best_value {
            (self.best_value, self.best) = (value, self.deals.clone());
        }
        self.undo(mark);
    }

    fn deal(&mut self, deal: Deal) -> f64 {
        self.deals.push(deal);
        self.shift(deal, 1.0)
    }

    fn undo(&mut self, mark: usize) {
        while self.deals.len() > mark
            && let Some(deal) = self.deals.pop()
        {
            self.shift(deal, -1.0);
        }
    }

    fn shift(&mut self, deal: Deal, sign: f64) -> f64 {
        let (Some(lot), Some(room)) = (self.lots.get_mut(deal.lot), self.rooms.get_mut(deal.pack)) else { return 0.0 };
        lot.pieces -= sign * deal.pieces;
        *room -= sign * deal.pieces * lot.weight;
        deal.pieces * lot.value
    }

    /// The room in all the packs that can take a piece of some weight, and in the largest.
    fn open_room(&self, lightest: f64) -> (f64, f64) {
        let open = self.rooms.iter().filter(|room| **room > lightest);
        open.fold((0.0, 0.0), |(total, largest), room| (total + room, room.max(largest)))
    }

    /// The value that the undealt pieces would add if they could be cut and the packs were one.
    fn bound(&mut self, lightest: f64) -> f64 {
        self.work = self.work.saturating_sub(self.lots.len() + self.rooms.len());
        let ((mut total, largest), mut value) = (self.open_room(lightest), 0.0);
        for lot in self.by_density.iter().filter_map(|lot| self.lots.get(*lot)).filter(|lot| lot.weight < largest) {
            if lot.pieces * lot.weight >= total {
                return value + total / lot.weight * lot.value;
            }
            total -= lot.pieces * lot.weight;
            value += lot.pieces * lot.value;
        }
        value
    }

    /// Tries each number of pieces of the lot at `rank`, heaviest first, in `pack` and the packs after it.
    fn branch(&mut self, rank: usize, pack: usize, value: f64) {
        let lot_at = |rank: usize| self.by_weight.get(rank).and_then(|&index| Some((index, *self.lots.get(index)?)));
        let lightest = lot_at(self.by_weight.len().saturating_sub(1)).map_or(0.0, |(_, lot)| lot.weight);
        let Some((index, lot)) = lot_at(rank).filter(|(_, lot)| lot.weight > lightest) else {
            // What is left all weighs the same, as coins do, so the dearest first is the best there is.
            let order = std::mem::take(&mut self.by_density);
            self.work = self.work.saturating_sub(order.len());
            self.finish(&order, value);
            self.by_density = order;
            return;
        };
        let Some(&room) = self.rooms.get(pack).filter(|_| lot.pieces >= 1.0) else {
            self.set_pieces(index, 0.0);
            if value + self.bound(lightest) > self.best_value {
                self.branch(rank + 1, 0, value);
            }
            return self.set_pieces(index, lot.pieces);
        };
        let (mut pieces, mark) = (lot.pieces.min(fitting(room, lot.weight)), self.deals.len());
        while pieces >= 0.0 && self.work > 0 {
            let value = value + if pieces > 0.0 { self.deal(Deal { lot: index, pack, pieces }) } else { 0.0 };
            if value + self.bound(lightest) > self.best_value {
                self.branch(rank, pack + 1, value);
            }
            self.undo(mark);
            pieces -= 1.0;
        }
    }

    fn set_pieces(&mut self, lot: usize, pieces: f64) {
        if let Some(lot) = self.lots.get_mut(lot) {
            lot.pieces = pieces;
        }
    }
}
