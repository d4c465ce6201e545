//! A party as advice sees it: on the march, with every pack picked up and every rider mounted.

use super::{MARGIN, sorted};
use crate::engine::{Addition, Scales, Stage, Thresholds, Total, Weighing, stages};
use crate::error::Result;
use crate::member::{Member, of_member};
use crate::model::{Actor, Amount, Level, Pack, Unit, Weight};
use crate::party::{Destination, Links, with_rates};

#[derive(Clone)]
pub struct Marching {
    pub members: Vec<Member>,
    pub links: Links,
    /// Whether each may be given more.
    pub takes_load: Vec<bool>,
}

impl Marching {
    pub fn of(members: &[Member]) -> Result<Self> {
        let (links, mut members) = (Links::of(members)?, with_rates(members));
        members.iter_mut().for_each(|member| member.actor.pack = Pack::Kept);
        Ok(Self { members: links.laden(members)?, takes_load: links.takes_load(), links })
    }

    pub fn walkers(&self) -> Result<Vec<Walker<'_>>> {
        self.members
            .iter()
            .enumerate()
            .map(|(position, member)| Walker::of(member).map_err(of_member(position)))
            .collect()
    }

    /// The least pace of those who aren't carried, given each member's.
    pub fn pace(&self, paces: impl Iterator<Item = Amount>) -> Amount {
        paces
            .enumerate()
            .filter(|(member, _)| !self.links.is_carried(*member))
            .map(|(_, pace)| pace)
            .min()
            .unwrap_or_default()
    }
}

/// One member, weighed.
pub struct Walker<'m> {
    pub member: &'m Member,
    pub thresholds: Thresholds,
    pub weighing: Weighing<'m>,
    pub stages: Vec<Stage>,
    /// The one that it is in now.
    pub stage: Stage,
}

impl<'m> Walker<'m> {
    fn of(member: &'m Member) -> Result<Self> {
        let (thresholds, weighing) = (member.thresholds()?, member.weighing()?);
        let stages = stages(&member.actor, &member.rules, &thresholds, weighing.inventory);
        let present = stages.iter().position(|stage| stage.room.is_none_or(Amount::is_positive));
        Ok(Self { member, thresholds, weighing, stage: stages[present.unwrap_or(stages.len() - 1)], stages })
    }

    pub fn pounds(&self, load: Amount) -> f64 {
        self.member.actor.units.convert(Weight::new(load, self.member.rules.unit), Unit::Lb).to_f64()
    }

    /// The most pounds that can be added to a total within a level; `None` if the level has no end.
    pub fn room(&self, total: Total, level: Level) -> Option<f64> {
        self.thresholds.room(total, level).map(|room| self.pounds(room) - MARGIN)
    }

    /// Its bags as `actor` has them, given how moves name each of that actor's rows.
    pub fn bags(&self, actor: &Actor, weighing: &Weighing, name: impl Fn(usize) -> Option<Destination>) -> Vec<Bag> {
        let bags = weighing.bags(actor, &self.member.rules).into_iter();
        let in_pounds = |bag: crate::engine::Bag| {
            Some(Bag { name: name(bag.row)?, space: self.pounds(bag.space) + MARGIN, share: bag.share.to_f64() })
        };
        let bags: Vec<_> = bags.filter_map(in_pounds).collect();
        sorted(&bags, |bag| [bag.share, bag.space])
    }
}

/// A container that lightens what is put in it, with its space in pounds.
#[derive(Clone, Copy)]
pub struct Bag {
    pub name: Destination,
    pub space: f64,
    pub share: f64,
}

/// What one piece adds to somebody's load and fills of a bag, in pounds.
#[derive(Clone, Copy)]
pub struct Cost {
    pub load: f64,
    pub weight: f64,
    pub exact: bool,
}

/// What each of some things costs to carry. Most of a party have the same scales, so each kind is asked once.
pub struct Costs<'m> {
    tray: Actor,
    scales: Vec<Scales<'m>>,
    /// For each of the scales, a cost for each loose item on the tray.
    pub by_scales: Vec<Vec<Cost>>,
}

impl<'m> Costs<'m> {
    pub fn new(tray: Actor) -> Self {
        Self { tray, scales: Vec::new(), by_scales: Vec::new() }
    }

    /// The position in `by_scales` for a walker who is now `actor`.
    pub fn scales_of(&mut self, walker: &Walker<'m>, actor: &Actor, weighing: &Weighing<'m>) -> usize {
        let scales = weighing.scales(actor, &walker.member.rules);
        self.scales.iter().position(|known| *known == scales).unwrap_or_else(|| {
            let in_pounds = |Addition { load, weight, exact }| Cost {
                load: walker.pounds(load),
                weight: walker.pounds(weight),
                exact,
            };
            self.by_scales.push(scales.weigh(&mut self.tray).into_iter().map(in_pounds).collect());
            self.scales.push(scales);
            self.scales.len() - 1
        })
    }
}
