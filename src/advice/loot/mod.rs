//! Who takes what of a hoard.

mod even;
mod haul;
mod levels;
mod packing;
mod parcels;
mod part_stacks;
mod search;
mod spread;

pub use levels::Slowing;

use super::marching::Marching;
use super::worth::price_of;
use crate::error::{Result, Warning};
use crate::member::{Member, commonest_rules, of_member};
use crate::model::{Amount, Item};
use crate::party::{Move, Stock, Transfer};
use crate::readers::Loot;
use crate::report::Report;
use serde::Serialize;

/// Who takes what.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub struct LootPlan {
    /// Each entry of the loot, as it was understood.
    pub entries: Vec<LootEntry>,
    /// In the actors' order.
    pub shares: Vec<Share>,
    /// What doesn't fit.
    pub left: Vec<Portion>,
    /// What is taken, as moves.
    pub moves: Vec<Move>,
    /// What that is worth in gold, as far as it has a price.
    pub value_taken: Amount,
    /// The same for what is left.
    pub value_left: Amount,
    /// The positions in the loot of what has no price, so that its worth was guessed at.
    pub guessed: Vec<u32>,
    /// Prices that couldn't be read, and weights that are missing.
    pub warnings: Vec<Warning>,
    /// The positions of the characters whose level would get worse if instead they all, beasts and riders aside, took equal
    /// parts of everything.
    pub slowed_by_even_split: Vec<u32>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct LootEntry {
    pub name: Option<String>,
    /// The key under which `name` is translated, where the name is ours.
    #[serde(rename = "nameKey", skip_serializing_if = "Option::is_none")]
    pub name_key: Option<&'static str>,
    pub quantity: Amount,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Share {
    /// A piece that two bear is half a piece for each.
    pub items: Vec<Portion>,
    /// The actor with the share.
    pub report: Report,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Portion {
    /// A position in `loot`.
    pub index: u32,
    pub quantity: Amount,
}

pub fn share_loot(members: &[Member], loot: &Loot, slowing: Slowing) -> Result<LootPlan> {
    crate::limits::check_loot(members.len(), loot.items.len()).map_err(|error| error.within("loot"))?;
    let rules = commonest_rules(members)?;
    let loot = &loot.under(&rules);
    let party = Marching::of(members)?;
    let stock = Stock::new(members, loot);
    let walkers = party.walkers()?;
    let mut transfers = part_stacks::haul(&party, &walkers, loot, &rules, slowing)?;
    Transfer::tidy(&mut transfers);

    let left = part_stacks::left_by(&stock, &transfers);
    let mut portions = vec![Vec::new(); members.len()];
    for transfer in &transfers {
        for bearer in [transfer.to, transfer.second_bearer].into_iter().flatten() {
            add(&mut portions[bearer], transfer.index, transfer.quantity * transfer.part_of(bearer));
        }
    }
    let after = party.links.laden(stock.party_after(&transfers))?.into_iter().zip(portions).enumerate();
    let share = |(position, (member, items)): (usize, (Member, _))| {
        Ok(Share { items, report: member.into_report().map_err(of_member(position))? })
    };
    let value = |entry: &[Item], quantity: Amount| {
        let of = |item: &Item, quantity| price_of(item, &rules).unwrap_or_default() * quantity;
        let contents = entry[1..].iter().filter(|_| quantity.is_positive()).map(|item| of(item, item.quantity));
        of(&entry[0], quantity) + contents.sum()
    };
    let value_of_all: Amount = stock.entries.iter().map(|entry| value(entry, entry[0].quantity)).sum();
    let value_left = stock.entries.iter().zip(&left).map(|(entry, left)| value(entry, *left)).sum();
    let is_guessed = |(entry, _): &(&&[Item], u32)| entry.iter().any(|item| item.price.is_none() && !item.keep);
    Ok(LootPlan {
        entries: stock
            .entries
            .iter()
            .map(|entry| LootEntry {
                name: entry[0].name.clone(),
                name_key: entry[0].name_key,
                quantity: entry[0].quantity,
            })
            .collect(),
        shares: after.map(share).collect::<Result<_>>()?,
        left: left.into_iter().enumerate().fold(Vec::new(), |mut portions, (index, quantity)| {
            add(&mut portions, index, quantity);
            portions
        }),
        moves: stock.describe(&transfers),
        value_taken: value_of_all - value_left,
        value_left,
        guessed: stock.entries.iter().zip(0..).filter(is_guessed).map(|(_, index)| index).collect(),
        warnings: [loot.warnings.clone(), crate::engine::loot_warnings(&loot.items, &rules)].concat(),
        slowed_by_even_split: even::slowed_by_even_split(&party, &walkers, loot),
    })
}

/// Entries come in their order.
fn add(portions: &mut Vec<Portion>, index: usize, quantity: Amount) {
    match portions.last_mut() {
        Some(last) if last.index == index as u32 => last.quantity += quantity,
        _ if quantity.is_positive() => portions.push(Portion { index: index as u32, quantity }),
        _ => {}
    }
}
