//! An actor together with the rules that apply to it.

use crate::catalogue;
use crate::engine::{self, Thresholds, Weighing};
use crate::error::{Error, ErrorCode, Result};
use crate::input::{Field, Value, read_json};
use crate::model::{Actor, Item, Unit};
use crate::options::Options;
use crate::party::Links;
use crate::readers::{self, Builder, Reader};
use crate::report::Report;
use crate::rules::{self, Ruleset};
use std::sync::Arc;

/// An actor together with the rules that apply to it. Each member of a party may have different ones.
#[derive(Clone, Debug, PartialEq)]
pub struct Member {
    pub actor: Actor,
    pub rules: Arc<Ruleset>,
    /// The unit of its reports.
    pub unit: Unit,
    pub(crate) rules_from: RulesFrom,
    /// The unit that its options ask for.
    given_unit: Option<Unit>,
}

/// How a member came by its rules.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum RulesFrom {
    Given,
    GameSystem,
    Default,
}

impl Member {
    pub fn new(mut actor: Actor, rules: Arc<Ruleset>) -> Self {
        actor.units = rules.units_for(actor.units);
        catalogue::fill(&mut actor.items, &rules);
        Self { actor, unit: rules.unit, rules, rules_from: RulesFrom::Given, given_unit: None }
    }

    /// Reads a plain actor, a Foundry document, or `{ "actor": …, "options": … }`, whose own options win.
    pub fn from_json(json: &str, options: &Options) -> Result<Self> {
        read_json(json, |value| Self::read(value, options))
    }

    pub(crate) fn read(input: Value, options: &Options) -> Result<Self> {
        match options.of_wrapper(input)? {
            Some(own) => Self::read_actor(input.member("actor"), &own).map_err(|error| error.within("actor")),
            None => Self::read_actor(input, options),
        }
    }

    pub(crate) fn read_actor(input: Value, options: &Options) -> Result<Self> {
        let reader = match &options.system {
            Some(reader) => Some(reader.clone()),
            None => Reader::detect(input)?,
        };
        let own = Field::named("ruleset", if reader.is_none() { input.member("ruleset") } else { Value::Missing });
        let builder = if reader.is_none() { Builder::detect(input) } else { None };
        let usual = reader.as_ref().map(Reader::ruleset).or_else(|| Some(builder?.ruleset(input)));
        let (rules, rules_from) = match (&options.ruleset, usual) {
            (Some(rules), _) => (rules.clone(), RulesFrom::Given),
            (None, Some(id)) => (Ruleset::built_in(id)?, RulesFrom::GameSystem),
            (None, None) if own.is_absent() => (Ruleset::built_in(Ruleset::DEFAULT)?, RulesFrom::Default),
            (None, None) => (rules::read(&own, ErrorCode::InvalidActor)?, RulesFrom::Given),
        };
        let member = Self::new(readers::read(input, reader.as_ref(), builder, &options.reading(&rules))?, rules);
        Ok(Self { unit: unit_under(&member.rules, options.unit), given_unit: options.unit, rules_from, ..member })
    }

    /// The member with what it bears for its companions: a rider, say.
    pub fn among(self, companions: &[Self]) -> Result<Self> {
        engine::check_measure(&self.actor, &self.rules)?;
        if companions.is_empty() {
            return Ok(self);
        }
        let party: Vec<_> = [self].into_iter().chain(companions.iter().cloned()).collect();
        let laden = Links::of(&party).and_then(|links| links.laden(party));
        Ok(laden.map_err(among_companions(1))?.swap_remove(0))
    }

    pub(crate) fn with_items(&self, items: Vec<Item>) -> Self {
        Self { actor: self.actor.with_items(items), rules: self.rules.clone(), ..*self }
    }

    fn play_by(&mut self, rules: &Arc<Ruleset>) {
        self.actor.units = rules.units_for(self.actor.units);
        catalogue::refill(&mut self.actor.items, rules);
        self.unit = unit_under(rules, self.given_unit);
        (self.rules, self.rules_from) = (rules.clone(), RulesFrom::GameSystem);
    }

    pub(crate) fn weighing(&self) -> Result<Weighing<'_>> {
        Weighing::of(&self.actor, &self.rules)
    }

    pub(crate) fn thresholds(&self) -> Result<Thresholds> {
        Thresholds::of(&self.actor, &self.rules)
    }

    pub fn report(&self) -> Result<Report> {
        self.clone().into_report()
    }

    pub fn into_report(self) -> Result<Report> {
        engine::assess(self.actor, &self.rules, self.unit)
    }
}

/// Slots have no other unit, and a weight is never shown in slots.
fn unit_under(rules: &Ruleset, wanted: Option<Unit>) -> Unit {
    wanted.filter(|unit| !unit.is_counted() && !rules.unit.is_counted()).unwrap_or(rules.unit)
}

/// Puts the place of the member at `position` in an error.
pub(crate) fn of_member(position: usize) -> impl Fn(Error) -> Error {
    move |error| error.within(&format!("actors[{position}]"))
}

/// Puts the place in `companions` in an error that has one in a party, where they begin at `first`. Before them stands
/// the actor itself.
pub(crate) fn among_companions(first: usize) -> impl Fn(Error) -> Error {
    move |mut error| {
        let path = std::mem::take(&mut error.fault.path);
        let placed = path.strip_prefix("actors[").and_then(|rest| rest.split_once(']'));
        let Some((position, inner)) = placed else { return error.within(&path) };
        let error = error.within(inner.trim_start_matches('.'));
        match position.parse().ok().and_then(|position: usize| position.checked_sub(first)) {
            Some(companion) => error.within(&format!("companions[{companion}]")),
            None => error,
        }
    }
}

/// Collects a party as it is read, so that one which is too large is refused before the rest is. Plain members who
/// were given no rules take those of the party's documents, if these agree.
pub fn gather(members: impl Iterator<Item = Result<Member>>) -> Result<Vec<Member>> {
    let mut items = 0;
    let mut admit = |member: Member| {
        items += member.actor.items.len();
        crate::limits::check_items(items).map(|()| member)
    };
    let placed = |(position, member): (usize, Result<Member>)| member.and_then(&mut admit).map_err(of_member(position));
    let mut party = members.enumerate().map(placed).collect::<Result<Vec<_>>>()?;

    let mut played =
        party.iter().filter(|member| member.rules_from == RulesFrom::GameSystem).map(|member| &member.rules);
    if let Some(rules) = played.next().filter(|first| played.all(|other| other.id == first.id)).cloned() {
        party
            .iter_mut()
            .filter(|member| member.rules_from == RulesFrom::Default)
            .for_each(|member| member.play_by(&rules));
    }
    for (position, Member { actor, rules, .. }) in party.iter().enumerate() {
        engine::check_measure(actor, rules).map_err(of_member(position))?;
    }
    Ok(party)
}

/// The rules by which loot is looked up and priced.
pub(crate) fn commonest_rules(members: &[Member]) -> Result<Arc<Ruleset>> {
    let players = |rules: &Ruleset| members.iter().filter(|member| member.rules.id == rules.id).count();
    let commonest = members
        .iter()
        .map(|member| &member.rules)
        .max_by_key(|rules| (rules.unit.is_counted(), players(rules), rules.id()));
    commonest.map_or_else(|| Ruleset::built_in(Ruleset::DEFAULT), |rules| Ok(rules.clone()))
}
