//! What to leave behind, and the state afterwards.

mod search;
mod shedding;

use super::worth::price_of;
use crate::Member;
use crate::engine::containers_around;
use crate::error::{Result, Warning};
use crate::model::{Amount, Level};
use crate::party::{Giver, Move, Stock, Transfer};
use crate::report::Report;
use serde::Serialize;

/// What to leave behind.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct DropAdvice {
    /// False if the target is out of reach without dropping Equipment or keepsakes. Nothing is dropped then.
    pub possible: bool,
    /// What keeps the target out of reach, if anything does.
    pub obstacle: Option<Obstacle>,
    /// Every row that loses something, the contents of containers included.
    pub drops: Vec<Dropped>,
    /// The same as moves, from member 0. A container's takes its contents along.
    pub moves: Vec<Move>,
    /// What the drops that have a price are worth, in gold.
    pub value: Amount,
    /// Prices that couldn't be read.
    pub warnings: Vec<Warning>,
    /// The state afterwards.
    pub report: Report,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum Obstacle {
    Fatigue,
    Equipment,
    Keepsakes,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Dropped {
    /// A row of the original report's `items`.
    pub index: u32,
    pub name: Option<String>,
    /// The key under which `name` is translated, where the name is ours.
    #[serde(rename = "nameKey", skip_serializing_if = "Option::is_none")]
    pub name_key: Option<&'static str>,
    pub quantity: Amount,
    /// What these pieces are worth in gold; `null` if they have no price.
    pub value: Option<Amount>,
}

pub fn suggest_drops(member: &Member, target: Option<Level>) -> Result<DropAdvice> {
    let thresholds = member.thresholds()?;
    let weighing = member.weighing()?;
    let items = &member.actor.items;
    let target = target.unwrap_or(thresholds.level(weighing.inventory).one_lighter());
    let cheapest = search::cheapest_drops(member, &thresholds, target)?;
    let obstacle = match cheapest {
        Some(_) => None,
        None if member.actor.fatigue > 0 && thresholds.outcome(Level::None) > target => Some(Obstacle::Fatigue),
        None if thresholds.level(weighing.equipment) > target => Some(Obstacle::Equipment),
        None if items.iter().zip(&weighing.rows).any(|(item, row)| item.keep && !row.equipment) => {
            Some(Obstacle::Keepsakes)
        }
        None => Some(Obstacle::Equipment),
    };

    let quantities = cheapest.unwrap_or_default();
    let (mut drops, mut transfers) = (Vec::new(), Vec::new());
    for (index, &quantity) in quantities.iter().enumerate().filter(|(_, quantity)| quantity.is_positive()) {
        let value = price_of(&items[index], &member.rules).map(|each| each * quantity);
        drops.push(Dropped {
            index: index as u32,
            name: items[index].name.clone(),
            name_key: items[index].name_key,
            quantity,
            value,
        });
        let has_gone = |container: usize| {
            quantities[container].is_positive() && quantities[container] >= items[container].quantity
        };
        if !containers_around(&weighing.rows[index], &weighing.rows).any(has_gone) {
            transfers.push(Transfer::new(Giver::Member(0), index, None, quantity));
        }
    }
    let stock = Stock::of_party(std::slice::from_ref(member));
    Ok(DropAdvice {
        possible: obstacle.is_none(),
        obstacle,
        value: drops.iter().filter_map(|dropped| dropped.value).sum(),
        drops,
        moves: stock.describe(&transfers),
        warnings: member.actor.price_warnings.clone(),
        report: stock.party_after(&transfers).swap_remove(0).into_report()?,
    })
}
