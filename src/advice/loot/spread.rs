//! Deals a chosen haul again, the way that players would: stacks together, and the room left as even as it can be.

use super::packing::{Deal, Packer, Packing};
use crate::advice::{compare, fitting, sorted_by};

/// How many parcels times deals may be looked at.
const WORK: usize = 4_000_000;

impl Packer<'_> {
    /// The same pieces, or none fewer.
    pub fn spread(&self, mut packing: Packing) -> Packing {
        let mut taken = vec![0.0; self.parcels.len()];
        packing.deals.iter().for_each(|deal| taken[deal.parcel] += deal.pieces);
        let by_weight = sorted_by(taken.len(), |parcel| [-taken[parcel] * self.sizes[parcel].min(f64::MAX)]);
        let (coins, goods): (Vec<_>, Vec<_>) = by_weight
            .into_iter()
            .filter(|parcel| taken[*parcel] > 0.0)
            .partition(|parcel| self.parcels[*parcel].is_coins());
        // Coins go round everything else, so each change is kept only if they all still fit.
        let with_coins = |mut packing: Packing| {
            coins.iter().all(|&parcel| self.level_off(&mut packing, parcel, taken[parcel])).then_some(packing)
        };
        let mut without_coins = packing.clone();
        self.lift(&mut without_coins, &mut |deal| self.parcels[deal.parcel].is_coins());
        let coins_fit = |packing: &Packing| {
            let mut trial = packing.clone();
            coins.iter().all(|&parcel| {
                let wanted = trial.left[parcel] - taken[parcel];
                self.pour(&mut trial, parcel, taken[parcel]);
                trial.left[parcel] == wanted
            })
        };

        let affordable = WORK / (self.parcels.len() + packing.deals.len() + coins.len() * self.holds.len().pow(2) + 1);
        for &parcel in goods.iter().take(affordable) {
            let mut gathered = without_coins.clone();
            self.lift(&mut gathered, &mut |deal| deal.parcel == parcel);
            let whole = (0..self.holds.len()).filter(|hold| self.fit(&gathered, parcel, *hold) >= taken[parcel]);
            let key = |hold: &usize| (self.holds[*hold].share, -self.capacity(&gathered, *hold));
            let Some(hold) = whole.min_by(|a, b| compare(key(a), key(b))) else {
                continue;
            };
            self.deal(&mut gathered, Deal { parcel, hold, pieces: taken[parcel] });
            if coins_fit(&gathered) {
                without_coins = gathered;
            }
        }
        if coins.len() * self.holds.len() <= WORK / 100 {
            packing = with_coins(without_coins).unwrap_or(packing);
        }
        self.fill(&mut packing);
        packing
    }

    /// Fills bags first. The rest goes as if each coin in turn went to whoever had the most room, but in a time that
    /// doesn't grow with the stack. Returns whether all were dealt.
    fn level_off(&self, packing: &mut Packing, parcel: usize, mut rest: f64) -> bool {
        let give = |packing: &mut Packing, hold: usize, most: f64| {
            let pieces = self.fit(packing, parcel, hold).min(most);
            if pieces >= 1.0 {
                self.deal(packing, Deal { parcel, hold, pieces });
            }
            pieces
        };
        let is_felt = |hold: &usize| self.holds[*hold].bag.is_none() && self.load(parcel, *hold) > 0.0;
        let (packs, bags): (Vec<_>, Vec<_>) = (0..self.holds.len()).partition(is_felt);
        for hold in bags {
            rest -= give(packing, hold, rest);
        }
        let down_to = |packing: &Packing, hold: usize, spare: f64| {
            fitting(self.capacity(packing, hold) - spare, self.load(parcel, hold))
        };
        // Filling every pack down to `high` of room left takes no more than the rest, and down to `low` more.
        let (mut low, mut high) = (0.0, self.capacities(packing).1);
        for _ in 0..48 {
            let middle = f64::midpoint(low, high);
            let dealt: f64 = packs.iter().map(|hold| down_to(packing, *hold, middle)).sum();
            if dealt > rest {
                low = middle;
            } else {
                high = middle;
            }
        }
        for spare in [high, low - 1e-6] {
            for &hold in &packs {
                rest -= give(packing, hold, down_to(packing, hold, spare).min(rest));
            }
        }
        rest < 1.0
    }
}
