//! Deals a chosen haul again, so that the room left comes out as even as it can.

use super::knapsack::{Deal, HAIR, Lot, descending, fitting};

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
    let mut moving = order.len();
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
    if pieces > rooms.len() as f64 {
        // The most room that everyone can be left with while no more than all the pieces are dealt.
        let (mut low, mut high) = (0.0, rooms.iter().copied().fold(0.0, f64::max));
        for _ in 0..60 {
            let middle = (low + high) / 2.0;
            let dealt: f64 = rooms.iter().map(|room| fitting(room - middle, weight)).sum();
            *(if dealt > pieces { &mut low } else { &mut high }) = middle;
        }
        for (pack, room) in rooms.iter_mut().enumerate() {
            let share = fitting(*room - high, weight);
            deals.extend((share > 0.0).then_some(Deal { lot, pack, pieces: share }));
            (*room, pieces) = (*room - share * weight, pieces - share);
        }
    }
    for _ in 0..(pieces as usize).min(rooms.len()) {
        let open = rooms.iter_mut().enumerate().rev().filter(|(_, room)| **room - HAIR >= weight);
        let (pack, room) = open.max_by_key(|(_, room)| room.to_bits())?;
        deals.push(Deal { lot, pack, pieces: 1.0 });
        (*room, pieces) = (*room - weight, pieces - 1.0);
    }
    (pieces < 1.0).then_some(())
}
