//! Loot as it is dealt, with what each piece is worth taking.

use crate::advice::sorted_by;
use crate::advice::worth::{need_for, pounds_of, price_of};
use crate::engine::Stack;
use crate::model::{Actor, Amount, CoinWeight, Denomination, Item, Kind, Price, Unit, Units, Weight};
use crate::readers::Loot;
use crate::rules::Ruleset;

/// What has no price and weighs no more than this may be a ring or a wand, and is taken early.
const SMALL: f64 = 5.0;
/// The share of the party's room that such things may take.
const ROOM_FOR_SMALL: f64 = 0.25;

/// Like pieces of one entry of the loot. A container with its contents is one piece.
#[derive(Clone, Copy)]
pub struct Parcel {
    pub index: usize,
    pub pieces: f64,
    /// How much of the entry is one piece.
    pub step: Amount,
    /// Of one piece, in gold.
    pub worth: f64,
    /// The same, and more than all lesser loot together for what goes first.
    pub value: f64,
    /// A container with its contents has none.
    pub kind: Option<Kind>,
    /// It lightens its contents, so it can be filled and mustn't go in another that does.
    pub is_bag: bool,
    pub for_two: bool,
}

impl Parcel {
    pub fn is_coins(&self) -> bool {
        self.kind == Some(Kind::Coins)
    }
}

/// One piece of each parcel, for weighing.
pub fn tray(loot: &Loot, parcels: &[Parcel]) -> Actor {
    let entries: Vec<_> = loot.entries().collect();
    let piece = |parcel: &Parcel| {
        let (entry, step) = (entries[parcel.index], parcel.step);
        entry.iter().map(move |item| Item {
            quantity: if item.depth == 0 { step } else { item.quantity },
            ..item.handed_over(Unit::Lb)
        })
    };
    Actor { items: parcels.iter().flat_map(piece).collect(), ..Actor::default() }
}

/// Where pieces count by the stack they are dealt so: the full stacks, and then the rest as one.
fn in_stacks(parcel: Parcel, stack: Option<Stack>) -> impl Iterator<Item = Parcel> {
    let per = stack
        .filter(|stack| stack.has_steps() && parcel.kind.is_some())
        .map_or(1.0, |stack| stack.per.floor(0).to_f64().max(1.0));
    let of = move |pieces: f64, size: f64| {
        let step = parcel.step * Amount::from(size as i64);
        Parcel { pieces, step, worth: parcel.worth * size, value: parcel.value * size, ..parcel }
    };
    [of((parcel.pieces / per).floor(), per), of(f64::from(parcel.pieces % per > 0.0), parcel.pieces % per)].into_iter()
}

/// In an order that doesn't depend on the loot's own. `room` is the party's, in pounds.
pub fn parcels(loot: &Loot, rules: &Ruleset, room: f64) -> Vec<Parcel> {
    // Where coins weigh nothing, their usual weight still says what a pound of silver is worth.
    let units =
        Units { coins: CoinWeight { weigh: Amount::ONE, ..rules.coin_weight() }, ..rules.units_for(Units::default()) };
    let pound_of_silver = rules.in_gold(Price::of_one(Denomination::Sp)) / units.convert(Weight::ONE_COIN, Unit::Lb);
    let worth_of = |item: &Item| {
        price_of(item, rules).unwrap_or_else(|| pounds_of(item, units) * pound_of_silver).max(need_for(item, units))
    };
    let entries: Vec<_> = loot.entries().collect();
    let of_one = |index: usize, measure: &dyn Fn(&Item) -> Amount| match entries[index] {
        [item] => measure(item).to_f64(),
        entry => entry.iter().map(|item| measure(item) * item.quantity).sum::<Amount>().to_f64(),
    };
    let pounds: Vec<_> = (0..entries.len()).map(|index| of_one(index, &|item| pounds_of(item, units))).collect();
    let parcel = |(index, entry): (usize, &&[Item])| {
        let (item, worth) = (&entry[0], of_one(index, &worth_of));
        let is_whole = entry.len() > 1;
        Parcel {
            index,
            pieces: if is_whole { f64::from(item.quantity.is_positive()) } else { item.quantity.floor(0).to_f64() },
            step: if is_whole { item.quantity } else { Amount::ONE },
            worth,
            value: worth,
            kind: (!is_whole).then_some(item.kind),
            is_bag: entry.iter().any(Item::lightens),
            for_two: item.for_two,
        }
    };
    let all: Vec<_> = entries.iter().enumerate().map(parcel).collect();
    let key = |at: usize| {
        let Parcel { worth, pieces, for_two, .. } = all[at];
        let item = &entries[at][0];
        [pounds[at], -worth, pieces, item.kind as u8 as f64, item.bulk.unwrap_or_default().to_f64(), f64::from(for_two)]
    };

    // Of hauls of one worth the heavier wins, by a margin too small to outweigh any price.
    let least_worth = all.iter().map(|own| own.worth).filter(|worth| *worth > 0.0).fold(1.0, f64::min);
    let for_a_pound = least_worth * 1e-4 / (room + 1.0);
    let above_priced = all.iter().fold(1.0, |sum, own| sum + own.worth * own.pieces).min(1e12);
    let mut parcels = Vec::new();
    let mut small_room = room * ROOM_FOR_SMALL;
    let mut small_pieces = 0.0;
    for at in sorted_by(all.len(), key) {
        let mut parcel = Parcel { value: all[at].worth + (pounds[at] + 0.01) * for_a_pound, ..all[at] };
        if pounds[at] <= SMALL && entries[at].iter().all(|item| item.price.is_none() && !item.keep) {
            let pieces = parcel.pieces.min(crate::advice::fitting(small_room, pounds[at]));
            parcels.push(Parcel { pieces, value: parcel.value + above_priced, ..parcel });
            (parcel.pieces, small_room, small_pieces) =
                (parcel.pieces - pieces, small_room - pieces * pounds[at], small_pieces + pieces);
        }
        parcels.push(parcel);
    }
    for parcel in parcels.iter_mut().filter(|own| entries[own.index].iter().any(|item| item.keep)) {
        parcel.value += above_priced * (small_pieces + 1.0);
    }
    let stacked = |parcel: Parcel| in_stacks(parcel, Stack::of(&entries[parcel.index][0], units, rules));
    parcels.into_iter().flat_map(stacked).filter(|parcel| parcel.pieces >= 1.0).collect()
}
