//! Where each level begins for one actor: by its scores and size, or by a beast's capacity.

use crate::error::{Error, Found, Result, Warning, WarningCode};
use crate::messages::Problem;
use crate::model::{Actor, Amount, Capacity, Level, Positive, Strength, Unit, Weight};
use crate::rules::{Ruleset, STRENGTH, Stats};

/// Where one level begins, in the rule set's unit.
#[derive(Clone, Copy)]
pub struct Beginning {
    pub level: Level,
    pub at: Amount,
    /// A load of exactly `at` has the level.
    pub inclusive: bool,
}

impl Beginning {
    /// Where a load within this level becomes too heavy to drag along, if any does.
    pub fn of_standstill(self, actor: &Actor, rules: &Ruleset) -> Option<Self> {
        let Positive(times) = rules.levels.get(self.level)?.movement?.stops_above_times?;
        actor.capacity.is_none().then(|| Self::above(self.level, self.at * times))
    }

    pub fn above(level: Level, at: Amount) -> Self {
        Self { level, at, inclusive: false }
    }

    pub fn is_reached_by(self, load: Amount) -> bool {
        if self.inclusive { load >= self.at } else { load > self.at }
    }

    /// Where only whole loads are compared, a limit of 5 isn't passed until 6.
    fn under(self, rules: &Ruleset) -> Self {
        let first_whole = if self.inclusive { self.at.ceil(0) } else { self.at.floor(0) + Amount::ONE };
        if rules.whole_loads { Self { at: first_whole, inclusive: true, ..self } } else { self }
    }
}

pub fn by_capacity(capacity: &Capacity, actor: &Actor, rules: &Ruleset) -> Result<Vec<Beginning>> {
    let Some((normal, max)) = capacity.loads() else { return Ok(Vec::new()) };
    let measure = |load: Weight| match actor.units.measure(load, rules.unit) {
        Some(load) => Ok(load.round(3)),
        None if rules.unit.is_counted() => Ok(rules.counting.capacity_of(actor.units.convert(load, Unit::Lb))),
        None => Err(Problem::ExpectedMeasure { unit: rules.unit.id() }.at("capacity")),
    };
    let (normal, max) = (measure(normal)?, measure(max)?);
    if normal > max {
        return Err(Problem::MaximumBelowNormal.at("capacity.max"));
    }
    let laden = (normal < max).then_some(Beginning::above(Level::Heavy, normal));
    Ok(laden.into_iter().chain([Beginning::above(Level::Overloaded, max)]).map(|own| own.under(rules)).collect())
}

/// An actor who goes by the rule set's own limits.
pub struct Carrier<'c> {
    actor: &'c Actor,
    rules: &'c Ruleset,
    /// With what its sheet adds for carrying.
    strength: Option<Strength>,
}

impl<'c> Carrier<'c> {
    pub fn new(actor: &'c Actor, rules: &'c Ruleset) -> Self {
        let strength = actor.strength.map(|own| {
            let score = (i64::from(own.score) + actor.limit_changes.strength_bonus).clamp(1, Strength::HIGHEST.into());
            Strength::on_sheet(score as u32, own.percentile)
        });
        Self { actor, rules, strength }
    }

    fn given(&self, name: &str) -> Option<Amount> {
        if name == STRENGTH {
            return self.strength.map(|strength| Amount::whole(strength.score));
        }
        self.actor.stats.iter().find(|(own, _)| own.eq_ignore_ascii_case(name)).map(|(_, score)| *score)
    }

    fn missing(&self, name: &str) -> Error {
        if name == STRENGTH {
            return self.about_strength(Problem::NeedsStrength, Found::Missing);
        }
        let problem = Problem::NeedsStat { name: name.into() };
        match self.actor.missing_stats.iter().find(|(own, _)| own.eq_ignore_ascii_case(name)) {
            Some((_, path)) => problem.missing_at(path),
            None => problem.missing_at(name).within("stats"),
        }
    }

    fn about_strength(&self, problem: Problem, found: Found) -> Error {
        Error::from(problem).found(found).within(self.actor.strength_path.as_deref().unwrap_or(STRENGTH))
    }

    /// The scores other than Strength that its limits go by, but for those that are only a default of 0.
    pub fn stats(&self) -> Vec<(String, Amount)> {
        let stats = Stats { rules: &self.rules.stats, given: &|name| self.given(name) };
        let mut found: Vec<(String, Amount)> = Vec::new();
        for (name, from) in self.rules.stats_used().filter(|(name, _)| *name != STRENGTH) {
            let score = stats.get(name).ok().filter(|score| from.is_some() || !score.is_zero());
            if found.iter().all(|(known, _)| known != name) {
                found.extend(score.map(|score| (name.into(), score)));
            }
        }
        found
    }

    pub fn beginnings(&self) -> Result<(Vec<Beginning>, Option<Warning>)> {
        let Self { actor, rules, strength } = *self;
        if strength.is_none() && rules.has_table() {
            return Err(self.missing(STRENGTH));
        }
        let table = if actor.size.0 < 0 && !rules.small_table.is_empty() { &rules.small_table } else { &rules.table };
        let row = strength.and_then(|strength| table.find(strength, rules.beyond_table));
        let allowance = strength.and_then(|strength| rules.allowance.find(strength, rules.beyond_table));
        let off_table =
            row.as_ref().is_some_and(|row| row.off_table) || allowance.as_ref().is_some_and(|row| row.off_table);
        let (row, row_times) = row.map_or((&[][..], Amount::ONE), |found| (found.row, found.times));
        let allowance = allowance.map_or(Amount::ZERO, |found| found.row.0 * found.times);
        let changes = &actor.limit_changes;
        let times = rules.size.as_ref().map_or(Amount::ONE, |size| size.factor(actor))
            * changes.overall.times
            * rules.limits_times();
        let bonus_unit = if matches!(rules.unit, Unit::Gp | Unit::Cn) { Unit::Lb } else { rules.unit };
        let stats = Stats { rules: &rules.stats, given: &|name| self.given(name) };

        let mut beginnings = Vec::with_capacity(5);
        for (level, rule) in rules.each_level().filter(|(level, _)| rules.begins(*level)) {
            let printed = rules.beginning(level, row, row_times, stats).map_err(|name| self.missing(name))?;
            let change = changes.at(level);
            let at = (printed + allowance) * times * change.times;
            let at = if rules.rounds_limits { at.round(rules.decimals()) } else { at.settled() };
            let bonus = actor.units.convert(Weight::new(change.plus + changes.overall.plus, bonus_unit), rules.unit);
            let at = (at + bonus).max(Amount::ZERO);
            beginnings.push(Beginning { level, at, inclusive: rule.inclusive }.under(rules));
        }
        // A sheet's effect may lift one level past the next. It then begins where that one does.
        let mut ceiling = None;
        for beginning in beginnings.iter_mut().rev() {
            beginning.at = ceiling.map_or(beginning.at, |ceiling| beginning.at.min(ceiling));
            ceiling = Some(beginning.at);
        }
        Ok((beginnings, strength.and_then(|strength| self.table_warning(strength, off_table))))
    }

    /// Where levels begin for what is equipped, under rules that count that apart.
    pub fn equipped_beginnings(&self) -> Result<Vec<Beginning>> {
        let stats = Stats { rules: &self.rules.stats, given: &|name| self.given(name) };
        let limits = self.rules.each_level().filter_map(|(level, rule)| Some((level, rule.equipped.as_ref()?)));
        limits
            .map(|(level, own)| {
                let at = (own.limit + stats.sum(&own.per_stat).map_err(|name| self.missing(name))?)
                    * self.rules.limits_times();
                Ok(Beginning::above(level, at.settled().max(Amount::ZERO)).under(self.rules))
            })
            .collect()
    }

    fn table_warning(&self, strength: Strength, off_table: bool) -> Option<Warning> {
        let (code, problem) = if off_table {
            (WarningCode::StrengthOffTable, Problem::OffTable)
        } else if self.rules.extrapolated.iter().flatten().any(|scores| scores.contains(strength)) {
            (WarningCode::Extrapolated, Problem::Extrapolated)
        } else {
            return None;
        };
        Some(self.about_strength(problem, Found::literal(strength)).into_warning(code))
    }
}
