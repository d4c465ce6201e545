//! How heavy each member may get, and how few of them need to.

use super::haul::{Dealer, Haul};
use crate::Options;
use crate::advice::marching::{Marching, Walker};
use crate::advice::sorted;
use crate::error::{Error, ErrorCode, Found, Result};
use crate::messages::Problem;
use crate::model::Level;
use crate::party::Transfer;
use crate::readers::Loot;
use crate::rules::Ruleset;

/// How many members times entries of loot may be dealt again in sparing somebody, and how many times at most.
const WORK: usize = 150_000;
const MOST_TRIES: usize = 40;

/// How much the party will be slowed for the sake of loot. By default, not at all.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Slowing {
    /// Each member may reach this level, or stay at a worse one.
    pub max_level: Option<Level>,
    /// Anyone may get heavier while the party's pace holds.
    pub keep_pace: bool,
}

impl From<&Options> for Slowing {
    fn from(options: &Options) -> Self {
        Self { max_level: options.max_level, keep_pace: options.keep_pace }
    }
}

impl Slowing {
    /// For each member, the levels that they might have, from their present one to the worst allowed.
    fn levels(self, party: &Marching, walkers: &[Walker]) -> Result<Vec<Vec<Level>>> {
        let has_no_limit = |level: &Level| walkers.iter().all(|own| !own.member.rules.has_limit_above(*level));
        if let Some(level) = self.max_level.filter(|level| !walkers.is_empty() && has_no_limit(level)) {
            let error = Error::from(Problem::LevelHasNoLimit).found(Found::literal(level.id()));
            return Err(error.within("maxLevel").with_code(ErrorCode::InvalidOptions));
        }
        let pace = party.pace(walkers.iter().map(|walker| walker.stage.pace));
        let worst = self.max_level.unwrap_or(if self.keep_pace { Level::Severe } else { Level::None });
        let levels = |walker: &Walker| {
            let worse = walker.stages.iter().filter(|stage| stage.level > walker.stage.level && stage.level <= worst);
            let allowed = worse.filter(|stage| stage.room.is_some() && (!self.keep_pace || stage.pace >= pace));
            [walker.stage.level].into_iter().chain(allowed.map(|stage| stage.level)).collect()
        };
        Ok(walkers.iter().map(levels).collect())
    }
}

/// The best haul, and of equal ones that which slows the fewest, the least.
pub fn slowing_fewest(
    party: &Marching,
    walkers: &[Walker],
    loot: &Loot,
    rules: &Ruleset,
    slowing: Slowing,
) -> Result<Vec<Transfer>> {
    let levels = slowing.levels(party, walkers)?;
    let loosest: Vec<_> = levels.iter().map(|own| own[own.len() - 1]).collect();
    let mut dealer = Dealer::new(party, walkers, loot, rules, &loosest);
    let haul = dealer.best_haul(&loosest, 0.0);

    // Those who gain the least room by slowing are the likeliest to be spared.
    let gain = |own: usize| {
        let room = |level| walkers[own].room(walkers[own].weighing.inventory, level).unwrap_or_default();
        room(loosest[own]) - room(levels[own][0])
    };
    let slowable: Vec<_> = dealer.order.iter().copied().filter(|own| levels[*own].len() > 1).collect();
    let slowable = sorted(&slowable, |member| [gain(member)]);
    let tries = (WORK / (walkers.len() * loot.items.len() + 1)).clamp(1, MOST_TRIES);
    let mut sparing = Sparing { dealer, levels: &levels, tries, spared: 0, limits: loosest.clone(), haul };

    let present: Vec<_> = levels.iter().map(|own| own[0]).collect();
    if slowable.is_empty() || sparing.keep_if_as_good(&present, slowable.len()) {
        return Ok(sparing.haul.transfers);
    }
    sparing.spare_some(&slowable, &mut loosest.clone(), 0);
    sparing.tries += tries / 2;
    for &member in &slowable {
        for &level in levels[member].iter().skip(1).filter(|level| **level < loosest[member]) {
            let mut limits = sparing.limits.clone();
            limits[member] = level;
            if sparing.limits[member] <= level || sparing.keep_if_as_good(&limits, sparing.spared) {
                break;
            }
        }
    }
    Ok(sparing.haul.transfers)
}

struct Sparing<'s> {
    dealer: Dealer<'s>,
    levels: &'s [Vec<Level>],
    tries: usize,
    /// The best so far: how many it spares, the levels that it allows, and its haul.
    spared: usize,
    limits: Vec<Level>,
    haul: Haul,
}

impl Sparing<'_> {
    /// Whether the haul is as good within these limits. It is kept unless an earlier one spared more.
    fn keep_if_as_good(&mut self, limits: &[Level], spared: usize) -> bool {
        let Some(tries) = self.tries.checked_sub(1) else { return false };
        self.tries = tries;
        let wanted = self.haul.value - self.dealer.tolerance();
        let haul = self.dealer.best_haul(limits, wanted);
        let is_as_good = haul.value >= wanted;
        if is_as_good && spared >= self.spared {
            (self.spared, self.limits, self.haul) = (spared, limits.to_vec(), haul);
        }
        is_as_good
    }

    /// Tries sparing each of `members` as well as the `spared` whom `limits` spares already.
    fn spare_some(&mut self, members: &[usize], limits: &mut [Level], spared: usize) {
        for (nth, &member) in members.iter().enumerate() {
            if spared + members.len() - nth <= self.spared {
                return;
            }
            let loosest = std::mem::replace(&mut limits[member], self.levels[member][0]);
            if self.keep_if_as_good(limits, spared + 1) {
                self.spare_some(&members[nth + 1..], limits, spared + 1);
            }
            limits[member] = loosest;
        }
    }
}
