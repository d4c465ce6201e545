//! Applies a rule set's exemptions, once, over all that is carried.

use super::row::{PLACES, Row};
use crate::model::{Actor, Amount, Count, Item, Kind};
use crate::rules::{Exemption, Ruleset};
use std::collections::BinaryHeap;
use std::mem::take;

/// Returns the row that is free only for being alone, and what it would count for.
pub fn apply<'r>(
    rows: &mut [Row<'r>],
    actor: &Actor,
    rules: &'r Ruleset,
    granted: fn(&Exemption) -> bool,
) -> Option<(usize, Amount)> {
    let exemptions = || rules.exemptions.0.iter().filter(|(_, exemption)| granted(exemption));
    for (note, exemption) in exemptions().filter(|(_, exemption)| exemption.alone_beside.is_none()) {
        if !in_force(exemption, rows, actor) {
            continue;
        }
        let covered = |(row, item): &(&mut Row, &Item)| row.borne && exemption.covers(item, actor);
        let mut covered: Vec<_> = rows.iter_mut().zip(&actor.items).filter(covered).collect();
        match (exemption.pieces, exemption.together_count_as) {
            (Some(Count(pieces)), _) => free_pieces(&mut covered, Amount::whole(pieces), note),
            (_, Some(load)) => count_together(&mut covered, load, note),
            _ => {
                for (row, _) in covered {
                    let load = take(&mut row.load);
                    row.reserve += if exemption.only_toward_overloaded == Some(true) { load } else { Amount::ZERO };
                    row.note = Some(note);
                }
            }
        }
    }
    // Whether anything else counts is known only after the others.
    exemptions().find_map(|(note, exemption)| free_if_alone(rows, actor, exemption, note))
}

fn in_force(exemption: &Exemption, rows: &[Row], actor: &Actor) -> bool {
    let wears =
        |kind: Kind| rows.iter().zip(&actor.items).any(|(row, item)| row.borne && item.worn && item.kind == kind);
    exemption.while_wearing.is_none_or(wears)
}

fn free_pieces<'r>(covered: &mut [(&mut Row<'r>, &Item)], mut pieces: Amount, note: &'r str) {
    let rank =
        |(index, (row, item)): (usize, &(&mut Row, &Item))| (item.worn, row.piece, item.quantity, row.equipment, index);
    let mut ranked: BinaryHeap<_> = covered.iter().enumerate().map(rank).collect();
    while pieces.is_positive()
        && let Some((row, item)) = ranked.pop().and_then(|(.., index)| covered.get_mut(index))
    {
        let free = pieces.min(item.quantity);
        row.load = (row.load * (item.quantity - free) / item.quantity).round(PLACES);
        row.note = Some(note);
        pieces = pieces - free;
    }
}

/// The whole load is put on one row: on Equipment if there is any, since it then stays when the pack goes.
fn count_together<'r>(covered: &mut [(&mut Row<'r>, &Item)], load: Amount, note: &'r str) {
    let bearer = covered.iter().position(|(row, _)| row.equipment).unwrap_or(0);
    for (index, (row, _)) in covered.iter_mut().enumerate() {
        row.load = if index == bearer { load } else { Amount::ZERO };
        row.note = Some(note);
    }
}

fn free_if_alone<'r>(
    rows: &mut [Row<'r>],
    actor: &Actor,
    exemption: &Exemption,
    note: &'r str,
) -> Option<(usize, Amount)> {
    let beside = exemption.alone_beside.as_ref().filter(|_| in_force(exemption, rows, actor))?;
    let counts = |row: &Row, item: &Item| row.load.is_positive() && !(item.worn && beside.contains(&item.kind));
    let mut counted = rows.iter_mut().zip(&actor.items).enumerate().filter(|(_, (row, item))| counts(row, item));
    let (index, (row, item)) = counted.next()?;
    if counted.next().is_some() || item.quantity > Amount::ONE || !exemption.covers(item, actor) {
        return None;
    }
    row.note = Some(note);
    Some((index, take(&mut row.load)))
}
