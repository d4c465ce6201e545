//! Who hands what to whom, for the best pace, then the lightest levels, then the fewest moves.

mod goods;
mod handover;
mod targets;

use super::marching::Marching;
use crate::engine::Stage;
use crate::error::{ErrorCode, Result};
use crate::limits;
use crate::member::Member;
use crate::messages::Problem;
use crate::model::{Amount, Level};
use crate::party::{Move, PartyReport, Stock, Transfer, assess_party};
use goods::Goods;
use serde::Serialize;
use std::cmp::Reverse;

/// Who hands what to whom.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Rebalancing {
    /// None if there is nothing to gain.
    pub moves: Vec<Move>,
    pub before: PartyReport,
    pub after: PartyReport,
}

/// The less the better, in this order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Score {
    pace: Reverse<Amount>,
    /// Each member's level as a number from 0 for `none`, added up.
    levels: usize,
    moves: usize,
}

impl Score {
    fn of(party: &Marching, stages: &[Stage], moves: usize) -> Self {
        let pace = Reverse(party.pace(stages.iter().map(|stage| stage.pace)));
        Self { pace, levels: stages.iter().map(|stage| stage.level as usize).sum(), moves }
    }
}

pub fn rebalance(members: &[Member]) -> Result<Rebalancing> {
    limits::check_rebalancing(members.len())?;
    let party = Marching::of(members)?;
    let walkers = party.walkers()?;
    if walkers.iter().all(|walker| walker.stage == walker.stages[0]) {
        return described(members, Vec::new());
    }
    let transfers = targets::best(&Goods::of(&party, &walkers, None));
    let before: Vec<_> = walkers.iter().map(|walker| walker.stage).collect();
    let after = stages_after(members, &transfers)?;
    let is_gain = Score::of(&party, &after, transfers.len()) < Score::of(&party, &before, 0);
    described(members, if is_gain { transfers } else { Vec::new() })
}

/// The fewest moves that get one member down to a level, by default one lighter, and slow nobody else. There are
/// none if that can't be done.
pub fn relieve(members: &[Member], member: usize, target: Option<Level>) -> Result<Rebalancing> {
    let party = Marching::of(members)?;
    let walkers = party.walkers()?;
    let walker =
        walkers.get(member).ok_or_else(|| Problem::NoSuchMember.at("relieve").with_code(ErrorCode::InvalidOptions))?;
    let target = target.unwrap_or(walker.stage.level.one_lighter());
    let transfers = targets::relief(&Goods::of(&party, &walkers, Some(member)), member, target);

    let allowed = |position: usize| if position == member { target } else { walkers[position].stage.level };
    let holds =
        stages_after(members, &transfers)?.iter().enumerate().all(|(position, own)| own.level <= allowed(position));
    described(members, if holds { transfers } else { Vec::new() })
}

/// What the engine makes of some transfers.
fn stages_after(members: &[Member], transfers: &[Transfer]) -> Result<Vec<Stage>> {
    let after = Marching::of(&Stock::of_party(members).party_after(transfers))?;
    Ok(after.walkers()?.iter().map(|walker| walker.stage).collect())
}

fn described(members: &[Member], mut transfers: Vec<Transfer>) -> Result<Rebalancing> {
    Transfer::tidy(&mut transfers);
    let stock = Stock::of_party(members);
    let before = assess_party(members)?;
    let after = if transfers.is_empty() { before.clone() } else { assess_party(&stock.party_after(&transfers))? };
    Ok(Rebalancing { moves: stock.describe(&transfers), before, after })
}
