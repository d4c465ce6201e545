//! Where loot counts by the stack, whole stacks are dealt. This fills the stacks that members have begun.

use super::levels::{Slowing, slowing_fewest};
use crate::advice::marching::{Marching, Walker};
use crate::advice::sorted_by;
use crate::advice::worth::price_of;
use crate::engine::Stack;
use crate::error::Result;
use crate::model::{Amount, Item, Unit, Units};
use crate::party::{Giver, Stock, Transfer};
use crate::readers::Loot;
use crate::rules::Ruleset;

/// How many rows may be weighed in filling stacks.
const WORK: usize = 400_000;

/// The best haul, with every stack as full as the loot allows.
pub fn haul(
    party: &Marching,
    walkers: &[Walker],
    loot: &Loot,
    rules: &Ruleset,
    slowing: Slowing,
) -> Result<Vec<Transfer>> {
    let stock = Stock::new(&party.members, loot);
    let mut plain = slowing_fewest(party, walkers, loot, rules, slowing)?;
    let stacked = stacked_entries(&stock, rules);
    if stacked.is_empty() || left_by(&stock, &plain).iter().all(|left| *left < Amount::ONE) {
        return Ok(plain);
    }
    // Filling stacks first scatters them, so it is done only when room is short.
    let mut transfers = Vec::new();
    fill(party, &stock, &stacked, &mut transfers)?;
    if transfers.is_empty() {
        fill(party, &stock, &stacked, &mut plain)?;
        return Ok(plain);
    }
    let mut rest = loot.clone();
    let mut left = left_by(&stock, &transfers).into_iter();
    for item in rest.items.iter_mut().filter(|item| item.depth == 0) {
        item.quantity = left.next().unwrap_or_default();
    }
    let fuller = Marching { members: stock.party_after(&transfers), ..party.clone() };
    transfers.extend(slowing_fewest(&fuller, &fuller.walkers()?, &rest, rules, slowing)?);
    fill(party, &stock, &stacked, &mut transfers)?;
    Ok(transfers)
}

/// The positions of the entries that count by the stack, the dearest first.
fn stacked_entries(stock: &Stock, rules: &Ruleset) -> Vec<usize> {
    let has_steps =
        |item: &Item| Stack::of(item, rules.units_for(Units::default()), rules).is_some_and(Stack::has_steps);
    let worth = |item: &Item| {
        [-f64::from(item.keep), -price_of(item, rules).unwrap_or_default().to_f64(), item.quantity.to_f64()]
    };
    let mut order = sorted_by(stock.entries.len(), |entry| worth(&stock.entries[entry][0]));
    order.retain(|entry| matches!(stock.entries[*entry], [item] if has_steps(item)));
    order
}

pub fn left_by(stock: &Stock, transfers: &[Transfer]) -> Vec<Amount> {
    let mut left: Vec<_> = stock.entries.iter().map(|entry| entry[0].quantity).collect();
    transfers.iter().for_each(|transfer| left[transfer.index] -= transfer.quantity);
    left
}

/// Adds the pieces that add to nobody's load.
fn fill(party: &Marching, stock: &Stock, stacked: &[usize], transfers: &mut Vec<Transfer>) -> Result<()> {
    let (mut left, mut work) = (left_by(stock, transfers), WORK);
    let after = |member, transfers: &[Transfer]| stock.member_after(member, transfers).map(|(after, _)| after);
    for member in (0..party.members.len()).filter(|member| party.takes_load[*member]) {
        let Some(mut now) = after(member, transfers) else { continue };
        for &entry in stacked {
            if left[entry] < Amount::ONE {
                continue;
            }
            let Some(rest) = work.checked_sub(now.actor.items.len() + 1) else { return Ok(()) };
            work = rest;
            let weighing = now.weighing()?;
            let item = stock.entries[entry][0].handed_over(Unit::Lb);
            let load = weighing.inventory.load;
            let pieces = weighing.spare_in_stack(&item, &now.actor, &now.rules).min(left[entry].floor(0));
            if !pieces.is_positive() {
                continue;
            }
            transfers.push(Transfer::new(Giver::Loot, entry, Some(member), pieces));
            match after(member, transfers)
                .filter(|more| more.weighing().is_ok_and(|own| own.inventory.load.settled() <= load.settled()))
            {
                Some(more) => (now, left[entry]) = (more, left[entry] - pieces),
                None => {
                    transfers.pop();
                }
            }
        }
    }
    Ok(())
}
