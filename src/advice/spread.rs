//! Deals a chosen haul again, so that the room left comes out as even as it can.

use super::knapsack::{Deal, HAIR, Lot, descending, fitting};

/// Each lot that moves may end up in every pack, and each of those is a row of a report.
const MOST_PLACES: usize = 40_000;

/// The same pieces as `deals`, spread evenly. Where that doesn't fit, the heavier lots stay where they were.
pub fn spread(deals: Vec<Deal>, lots: &[Lot], rooms: &[f64]) -> Vec<Deal> {
    let mut chosen = vec![0.0; lots.len()];
    for deal in &deals {
        if let Some(chosen) = chosen.get_mut(deal.lot) {
            *chosen += deal.pieces;
        }
    }
    let mut order = descending(&mut lots.iter().map(|lot| lot.weight));
    order.retain(|lot| chosen.get(*lot).is_some_and(|pieces| *pieces > 0.0));
    let mut moving = order.len().min(MOST_PLACES / rooms.len().max(1));
    while moving > 0 {
        let lighter = order.get(order.len() - moving..).unwrap_or_default();
        if let Some(even) = deal_again(&deals, lighter, &chosen, lots, rooms.to_vec()) {
            return even;
        }
        moving /= 2;
    }
    deals
}

fn deal_again(
    deals: &[Deal],
    moving: &[usize],
    chosen: &[f64],
    lots: &[Lot],
    mut rooms: Vec<f64>,
) -> Option<Vec<Deal>> {
    let mut stays = vec![true; lots.len()];
    for lot in moving {
        *stays.get_mut(*lot)? = false;
    }
    let mut even: Vec<Deal> = deals.iter().filter(|deal| stays.get(deal.lot) == Some(&true)).copied().collect();
    for deal in &even {
        *rooms.get_mut(deal.pack)? -= deal.pieces * lots.get(deal.lot)?.weight;
    }
    for &lot in moving {
        level_off(lot, *chosen.get(lot)?, lots.get(lot)?.weight, &mut rooms, &mut even)?;
    }
    Some(even)
}

/// As if each piece in turn went to whoever had the most room, but in a time that doesn't grow with the stack.
fn level_off(lot: usize, mut pieces: f64, weight: f64, rooms: &mut [f64], deals: &mut Vec<Deal>) -> Option<()> {
    // Filling every pack down to `high` of room left takes no more than all the pieces, and down to `low` more.
    let (mut low, mut high) = (0.0, rooms.iter().copied().fold(0.0, f64::max));
    for _ in 0..48 {
        let middle = (low + high) / 2.0;
        let dealt: f64 = rooms.iter().map(|room| fitting(room - middle, weight)).sum();
        *(if dealt > pieces { &mut low } else { &mut high }) = middle;
    }
    for spare in [high, (low - HAIR).max(0.0)] {
        for (pack, room) in rooms.iter_mut().enumerate() {
            let share = fitting(*room - spare, weight).min(pieces);
            deals.extend((share > 0.0).then_some(Deal { lot, pack, pieces: share }));
            (*room, pieces) = (*room - share * weight, pieces - share);
        }
    }
    (pieces < 1.0).then_some(())
}
