//! Who takes what, so that nobody slows down.

use super::knapsack::{self, Deal, Lot};
use super::spread::spread;
use crate::engine::{Burden, Ladder, assess};
use crate::error::{Error, ErrorCode, Result};
use crate::model::{Actor, Amount, Item, Level, Scales, Unit, Weight};
use crate::report::Report;
use crate::rules::{Exemption, Ruleset};
use serde::Serialize;
use std::rc::Rc;

/// About ten milliseconds of search.
const WORK: usize = 4_000_000;
/// How many items may be weighed in looking for someone to whom a piece is free.
const WEIGHINGS: usize = 200_000;

/// Who takes what.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct LootPlan {
    /// In the actors' order.
    pub shares: Vec<Share>,
    /// What doesn't fit.
    pub left: Vec<Portion>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Share {
    pub items: Vec<Portion>,
    /// The actor with the share.
    pub report: Report,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Portion {
    /// A position in `loot`.
    pub index: u32,
    pub quantity: Amount,
}

pub struct Carrier {
    actor: Actor,
    rules: Rc<Ruleset>,
    ladder: Ladder,
    /// The worst level that they will accept.
    allowed: Level,
    /// Which parcels they take, and how many pieces of each.
    taken: Vec<(usize, Amount)>,
}

/// One entry of the loot, with its contents.
struct Parcel {
    items: Vec<Item>,
    /// What is dealt as one piece: a container goes whole, and so does all that counts as one.
    step: Amount,
    left: Amount,
}

impl Carrier {
    pub fn new(actor: Actor, rules: Rc<Ruleset>) -> Result<Self> {
        let ladder = Ladder::of(&actor, &rules)?;
        let allowed = ladder.level(Burden::of(&actor, &rules)?.inventory);
        Ok(Self { actor, rules, ladder, allowed, taken: Vec::new() })
    }

    /// How much more they can carry, in their rule set's unit; `None` if they take nothing.
    fn room(&self, expecting_more: bool) -> Result<Option<Amount>> {
        let burden = Burden::of(&self.actor, &self.rules)?;
        let total = if expecting_more { burden.with_more(burden.inventory, false) } else { burden.inventory };
        Ok(self.ladder.room(total, self.allowed).filter(|room| room.is_positive()))
    }

    fn pounds(&self, load: Amount) -> f64 {
        self.actor.scales.convert(Weight::new(load, self.rules.unit()), Unit::Lb).to_f64()
    }

    fn pack(&mut self, parcel: &Parcel, quantity: Amount) {
        let piece =
            |item: &Item| Item { quantity: if item.depth == 0 { quantity } else { item.quantity }, ..item.clone() };
        self.actor.items.extend(parcel.items.iter().map(piece));
    }

    /// The most that one piece of a parcel can add to their load, in pounds.
    fn weigh(&self, parcel: &Parcel) -> Result<f64> {
        let mut items = parcel.items.clone();
        if let Some(first) = items.first_mut() {
            first.quantity = parcel.step;
        }
        let alone = Actor { items, scales: self.actor.scales, capacity: self.actor.capacity, ..Actor::default() };
        Ok(self.pounds(Burden::granting(&alone, &self.rules, counts_as_one)?.inventory.load))
    }

    fn weighs_like(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.rules, &other.rules)
            && self.actor.scales == other.actor.scales
            && self.actor.capacity.is_some() == other.actor.capacity.is_some()
    }

    fn exempts(&self, item: &Item, how: fn(&Exemption) -> bool) -> bool {
        self.rules.exemptions.0.iter().any(|(_, exemption)| how(exemption) && exemption.covers(item, &self.actor))
    }
}

fn counts_as_one(exemption: &Exemption) -> bool {
    exemption.together_count_as.is_some()
}

pub fn share_loot(
    mut party: Vec<Carrier>,
    loot: &[Item],
    max_level: Option<Level>,
    unit: Option<Unit>,
) -> Result<LootPlan> {
    for carrier in &mut party {
        let Some(level) = max_level else { break };
        if !carrier.rules.has_limit_above(level) {
            let advice = "under these rules no load is too much for that level; give a lighter one";
            return Err(Error::new(advice).found(level.id()).within("maxLevel").coded(ErrorCode::InvalidOptions));
        }
        carrier.allowed = level;
    }
    let mut parcels = wrap(loot);
    give_what_is_free(&mut party, &mut parcels)?;
    deal_by_weight(&mut party, &mut parcels)?;
    // Whoever now has some gear may take more of it for nothing.
    give_what_is_free(&mut party, &mut parcels)?;

    let portions = |quantities: &mut dyn Iterator<Item = Amount>| {
        let some = quantities.zip(0..).filter(|(quantity, _)| quantity.is_positive());
        some.map(|(quantity, index)| Portion { index, quantity }).collect::<Vec<_>>()
    };
    let mut shares = Vec::new();
    for carrier in party {
        let mut taken = vec![Amount::ZERO; if carrier.taken.is_empty() { 0 } else { parcels.len() }];
        for (index, quantity) in carrier.taken {
            if let Some(taken) = taken.get_mut(index) {
                *taken += quantity;
            }
        }
        shares.push(Share {
            items: portions(&mut taken.into_iter()),
            report: assess(carrier.actor, &carrier.rules, unit)?,
        });
    }
    Ok(LootPlan { shares, left: portions(&mut parcels.iter().map(|parcel| parcel.left)) })
}

fn wrap(loot: &[Item]) -> Vec<Parcel> {
    // Loot is weighed in pounds and true kilograms, whatever its carrier's sheet does.
    let in_pounds =
        |weight: Option<Weight>| weight.map(|w| Weight::new(Scales::default().convert(w, Unit::Lb), Unit::Lb));
    let parcel = |items: &[Item]| {
        let left = items.first().map_or(Amount::ZERO, |item| item.quantity);
        let own = |item: &Item| Item {
            weight: in_pounds(item.weight),
            encumbrance: in_pounds(item.encumbrance),
            ..item.clone()
        };
        Parcel { items: items.iter().map(own).collect(), step: if items.len() > 1 { left } else { Amount::ONE }, left }
    };
    loot.chunk_by(|_, next| next.depth > 0).map(parcel).collect()
}

impl Parcel {
    fn pieces(&self) -> Amount {
        if self.step.is_zero() { Amount::ZERO } else { (self.left / self.step).floor(0) }
    }

    fn value(&self) -> f64 {
        let worth =
            |item: &Item| item.value.unwrap_or_default() * if item.depth == 0 { self.step } else { item.quantity };
        self.items.iter().map(|item| worth(item).to_f64()).sum()
    }
}

/// Hands out what an exemption makes free to somebody: a whole stack if it can, or else one piece.
fn give_what_is_free(party: &mut [Carrier], parcels: &mut [Parcel]) -> Result<()> {
    let mut weighings = WEIGHINGS;
    for (index, parcel) in parcels.iter_mut().enumerate() {
        for carrier in party.iter_mut() {
            let may_be_free =
                parcel.items.first().is_some_and(|item| carrier.exempts(item, |e| e.alone_beside.is_none()));
            if !may_be_free || parcel.pieces().is_zero() || weighings == 0 {
                continue;
            }
            let own = carrier.actor.items.len();
            weighings = weighings.saturating_sub(3 * (own + parcel.items.len()));
            let Some(before) = carrier.room(false)? else { continue };
            for quantity in [parcel.pieces() * parcel.step, parcel.step] {
                carrier.pack(parcel, quantity);
                if carrier.room(false)? >= Some(before) {
                    carrier.taken.push((index, quantity));
                    parcel.left = parcel.left - quantity;
                    break;
                }
                carrier.actor.items.truncate(own);
            }
        }
    }
    Ok(())
}

fn deal_by_weight(party: &mut [Carrier], parcels: &mut [Parcel]) -> Result<()> {
    let (mut rooms, mut weighers) = (Vec::new(), Vec::<&Carrier>::new());
    for carrier in party.iter() {
        let room = carrier.room(true)?;
        rooms.push(room.map_or(0.0, |room| carrier.pounds(room)));
        if room.is_some() && !weighers.iter().any(|other| other.weighs_like(carrier)) {
            weighers.push(carrier);
        }
    }
    let (mut indices, mut lots) = (Vec::new(), Vec::new());
    for (index, parcel) in parcels.iter_mut().enumerate().filter(|(_, parcel)| parcel.pieces().is_positive()) {
        let as_one = |item| weighers.iter().all(|carrier| carrier.exempts(item, counts_as_one));
        if parcel.items.first().is_some_and(as_one) {
            parcel.step = parcel.pieces() * parcel.step;
        }
        // Where the party's rules differ, a piece is taken at the most that it weighs for anyone.
        let weight =
            weighers.iter().try_fold(0.0, |most: f64, carrier| Ok::<_, Error>(most.max(carrier.weigh(parcel)?)))?;
        let pieces = parcel.pieces().to_f64();
        indices.push(index);
        // What weighs nothing is given a trace of weight, so that it is dealt like the rest.
        lots.push(Lot { weight: if weight > 0.0 { weight } else { 1e-12 / pieces }, value: parcel.value(), pieces });
    }

    let deals = spread(knapsack::solve(&lots, &rooms, &mut { WORK }), &lots, &rooms);
    let mut shares = vec![Vec::new(); party.len()];
    for Deal { lot, pack, pieces } in deals {
        let (Some(&index), Some(share)) = (indices.get(lot), shares.get_mut(pack)) else { continue };
        match share.last_mut() {
            Some((last, so_far)) if *last == index => *so_far += pieces,
            _ => share.push((index, pieces)),
        }
    }
    for (carrier, share) in party.iter_mut().zip(shares) {
        for (index, pieces) in share {
            let Some(parcel) = parcels.get_mut(index) else { continue };
            let quantity = parcel.step * (pieces as i64).into();
            carrier.pack(parcel, quantity);
            carrier.taken.push((index, quantity));
            parcel.left = parcel.left - quantity;
        }
    }
    Ok(())
}
