//! The options of a call.

use crate::error::{Error, ErrorCode, Result};
use crate::input::{Field, ReadSeparately, UnknownKeys, Value, read_json};
use crate::limits;
use crate::member::{Member, among_companions, gather};
use crate::messages::Problem;
use crate::model::{Count, Level, Unit};
use crate::readers::{self, Loot, Mapping, PlainActor, PlainItem, Reader, Reading, WorldSettings};
use crate::rules::{self, Ruleset};
use serde::Deserialize;
use std::sync::Arc;

/// Options, checked and ready for use. [`WrittenOptions`] says what each one means.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Options {
    pub ruleset: Option<Arc<Ruleset>>,
    pub system: Option<Reader>,
    /// Each wins over the input, and over those before it.
    pub overrides: Vec<PlainActor>,
    pub prepared: Option<bool>,
    pub for_player: Option<bool>,
    pub settings: Option<WorldSettings>,
    pub unit: Option<Unit>,
    pub target: Option<Level>,
    pub max_level: Option<Level>,
    pub keep_pace: bool,
    pub relieve: Option<usize>,
    pub loot: Loot,
    pub companions: Vec<Member>,
    pub call: Call,
}

/// What options are for, which decides which of them may be given and what has to be read of an actor.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Call {
    #[default]
    Any,
    Report,
    Drops,
    Loot,
    Party,
    Rebalance,
    /// Moves are applied, or an actor is written out.
    Plain,
    /// One member's own options.
    Member,
}

/// An id, or the thing itself.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(untagged, inline))]
pub enum IdOr<T> {
    Id(String),
    Given(T),
}

/// An unknown key is an error.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Options"))]
#[serde(default, rename_all = "camelCase", deny_unknown_fields)]
pub struct WrittenOptions {
    /// A rule set's id, or house rules. By default the game system's own, or else `fullplate`.
    ruleset: Option<ReadSeparately<IdOr<Ruleset>>>,
    /// A game system's id, or a field mapping. By default it is detected.
    system: Option<ReadSeparately<IdOr<Mapping>>>,
    /// Actor fields other than `items` that win over the input.
    r#override: Option<PlainActor>,
    /// The document's values already include its active effects, as a live actor's do.
    prepared: Option<bool>,
    /// The report is for a player, so an unidentified item gives away neither its name nor its magic.
    for_player: Option<bool>,
    /// Those of the game system's settings that a document doesn't hold.
    settings: Option<WorldSettings>,
    /// The unit of the report's numbers; by default the rule set's. It never changes the level.
    unit: Option<Unit>,
    /// For `computeEncumbrance` and `suggestDrops`: those whom the actor carries or shares a load with.
    companions: Option<ReadSeparately<Vec<serde_json::Value>>>,
    /// For `suggestDrops`, and for `rebalance` with `relieve`: the level to get down to; by default one lighter.
    target: Option<Level>,
    /// For `rebalance`: the position of the one member who hands things over, to those whom that won't slow.
    relieve: Option<Count>,
    /// For `shareLoot`: the level that each member may reach; by default their present one.
    max_level: Option<Level>,
    /// For `shareLoot`: anyone may get heavier while the party's pace holds.
    keep_pace: Option<bool>,
    /// For `applyMoves`: what moves from `"loot"` take from.
    loot: Option<ReadSeparately<Vec<PlainItem>>>,
}

impl Options {
    pub fn from_json(json: &str) -> Result<Self> {
        Self::for_call(json, Call::Any)
    }

    /// As [`Options::from_json`], but refusing those that the call doesn't have.
    pub fn for_call(json: &str, call: Call) -> Result<Self> {
        read_json(json, |value| Self::read(value, call))
    }

    pub(crate) fn read(options: Value, call: Call) -> Result<Self> {
        Self::check(&Field::root(options), call).map_err(|error| error.with_code(ErrorCode::InvalidOptions))
    }

    fn check(root: &Field, call: Call) -> Result<Self> {
        let written: WrittenOptions = match root.value {
            Value::Missing | Value::Null => return Ok(Self { call, ..Self::default() }),
            Value::Object(_) => root.decode(UnknownKeys::Refuse)?,
            _ => return Err(Problem::OptionsNotObject.into()),
        };
        let only_for: [(_, _, &[Call]); 6] = [
            ("companions", written.companions.is_some(), &[Call::Report, Call::Drops]),
            ("target", written.target.is_some(), &[Call::Drops, Call::Rebalance]),
            ("relieve", written.relieve.is_some(), &[Call::Rebalance]),
            ("maxLevel", written.max_level.is_some(), &[Call::Loot]),
            ("keepPace", written.keep_pace.is_some(), &[Call::Loot]),
            ("loot", written.loot.is_some(), &[Call::Plain]),
        ];
        if let Some((key, ..)) =
            only_for.iter().find(|(_, given, own)| *given && call != Call::Any && !own.contains(&call))
        {
            return Err(Problem::OptionNotForThisCall.at(key));
        }
        if let Some(fields) = &written.r#override {
            fields.check_as_override().map_err(|error| error.within("override"))?;
        }
        let mut options = Self {
            system: written.system.map(|_| Reader::from_option(&root.at("system"))).transpose()?,
            ruleset: written
                .ruleset
                .map(|_| rules::read(&root.at("ruleset"), ErrorCode::InvalidOptions))
                .transpose()?,
            prepared: written.prepared,
            for_player: written.for_player,
            settings: written.settings,
            unit: written.unit,
            target: written.target,
            max_level: written.max_level,
            keep_pace: written.keep_pace.unwrap_or_default(),
            relieve: written.relieve.map(|Count(position)| position as usize),
            loot: written.loot.map(|_| Loot::read(root.member("loot"))).transpose()?.unwrap_or_default(),
            call: Call::Party,
            ..Self::default()
        };
        // Read before the override is added, which is for the actor alone.
        if written.companions.is_some() {
            let companions = root.at("companions").list()?;
            limits::check_party(companions.len())?;
            let read = companions.into_iter().map(|companion| Member::read(companion, &options));
            options.companions = gather(read).map_err(among_companions(0))?;
        }
        Ok(Self { overrides: written.r#override.into_iter().collect(), call, ..options })
    }

    /// If `input` is `{ actor, options }`, the options for its actor: its own, over these.
    pub(crate) fn of_wrapper(&self, input: Value) -> Result<Option<Self>> {
        if !readers::is_wrapper(input) {
            return Ok(None);
        }
        readers::check_wrapper(input)?;
        let own = Self::read(input.member("options"), Call::Member).map_err(|error: Error| error.within("options"))?;
        Ok(Some(Self {
            ruleset: own.ruleset.or_else(|| self.ruleset.clone()),
            system: own.system.or_else(|| self.system.clone()),
            overrides: [self.overrides.clone(), own.overrides].concat(),
            prepared: own.prepared.or(self.prepared),
            for_player: own.for_player.or(self.for_player),
            settings: own.settings.or(self.settings),
            unit: own.unit.or(self.unit),
            // That there are companions is enough to have the actor's links read.
            call: if self.call == Call::Report && !self.companions.is_empty() { Call::Party } else { self.call },
            ..Self::default()
        }))
    }

    pub(crate) fn reading<'o>(&'o self, rules: &'o Ruleset) -> Reading<'o> {
        Reading {
            overrides: &self.overrides,
            prepared: self.prepared.unwrap_or_default(),
            for_player: self.for_player.unwrap_or_default(),
            settings: self.settings.unwrap_or_default(),
            needs_links: self.call != Call::Report || !self.companions.is_empty(),
            needs_prices: !matches!(self.call, Call::Report | Call::Party),
            needs_magic: matches!(self.call, Call::Loot | Call::Rebalance | Call::Plain)
                || rules.exemptions.iter().any(|(_, exemption)| exemption.magical),
            rules_system: rules.system.as_deref(),
            counts_slots: rules.unit.is_counted(),
        }
    }
}
