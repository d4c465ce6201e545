//! How far a party goes in a day.

use super::Links;
use crate::member::Member;
use crate::model::{Amount, Level, Positive, Terrains};
use crate::report::Report;
use crate::rules::{Effects, Ruleset};
use serde::Serialize;

/// How far a party goes in a day.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub struct Travel {
    pub unit: TravelUnit,
    pub day: Distances,
    /// `null` where the rules give no distance for one.
    pub forced_march: Option<Distances>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum TravelUnit {
    Miles,
    Kilometres,
}

/// A distance on each kind of ground; `null` where the rules don't tell that kind apart.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub struct Distances {
    pub normal: Amount,
    pub rugged: Option<Amount>,
    pub very_rugged: Option<Amount>,
}

impl Distances {
    fn of_two_halves(half_day: Terrains) -> Self {
        let Terrains { normal, rugged, very_rugged } = half_day.map(|miles| miles + miles);
        Self { normal, rugged: Some(rugged), very_rugged: Some(very_rugged) }
    }

    fn map(self, change: impl Fn(Amount) -> Amount) -> Self {
        Self {
            normal: change(self.normal),
            rugged: self.rugged.map(&change),
            very_rugged: self.very_rugged.map(&change),
        }
    }

    fn least(self, other: Self) -> Self {
        let least = |own: Option<Amount>, other| Some(own?.min(other?));
        Self {
            normal: self.normal.min(other.normal),
            rugged: least(self.rugged, other.rugged),
            very_rugged: least(self.very_rugged, other.very_rugged),
        }
    }
}

impl Travel {
    fn map(self, change: impl Fn(Amount) -> Amount + Copy) -> Self {
        Self { day: self.day.map(change), forced_march: self.forced_march.map(|forced| forced.map(change)), ..self }
    }

    fn least(self, other: Self) -> Self {
        let forced_march = self.forced_march.zip(other.forced_march).map(|(own, other)| own.least(other));
        Self { day: self.day.least(other.day), forced_march, ..self }
    }

    /// From a table of half-days, if the effects have one.
    fn of_table(effects: &Effects) -> Option<Self> {
        let usual = effects.miles_per_half_day?;
        let forced_march = Some(Distances::of_two_halves(effects.accelerated_miles_per_half_day.unwrap_or(usual)));
        Some(Self { unit: TravelUnit::Miles, day: Distances::of_two_halves(usual), forced_march })
    }

    /// One walker's, in miles.
    fn of_walker(report: &Report, rules: &Ruleset) -> Option<Self> {
        let pace = pace_of(report);
        let Some(rule) = rules.travel else {
            // Where the table has no row for someone, an unencumbered human's serves, in proportion.
            let human = Self::of_table(rules.levels.get(Level::None)?.effects.as_ref()?)?;
            let own = Self::of_table(&report.effects).filter(|_| report.effects.can_move);
            return Some(own.unwrap_or_else(|| human.map(|miles| miles * pace)));
        };
        let normal = rule.miles * pace;
        let [rugged, very_rugged] = [rule.rugged, rule.very_rugged].map(|factor| Some(normal * factor?));
        let day = Distances { normal, rugged, very_rugged };
        Some(Self {
            unit: TravelUnit::Miles,
            day,
            forced_march: rule.forced_march.map(|factor| day.map(|miles| miles * factor)),
        })
    }
}

fn pace_of(report: &Report) -> Amount {
    report.effects.pace.unwrap_or_default()
}

pub fn travel_of(members: &[Member], reports: &[Report], links: &Links) -> Option<Travel> {
    let on_foot = |member: usize| Travel::of_walker(reports.get(member)?, &members.get(member)?.rules);
    let pulling = |cart: usize, animal: usize| {
        let own = pace_of(reports.get(cart)?);
        let full = pace_of(reports.get(animal)?);
        Some(on_foot(animal)?.map(|miles| if own < full { miles * own / full } else { miles }))
    };
    let mut each = Vec::new();
    for (member, animals) in links.animals.iter().enumerate().filter(|(member, _)| !links.is_carried(*member)) {
        each.extend(animals.is_empty().then(|| on_foot(member)));
        each.extend(animals.iter().map(|animal| pulling(member, *animal)));
    }
    let miles = each.into_iter().reduce(|least, own| Some(least?.least(own?)))??;
    let metric =
        members.iter().map(|member| member.rules.travel?.kilometres_per_mile).min_by_key(|own| own.map(|own| own.0))?;
    Some(match metric {
        Some(Positive(factor)) => {
            Travel { unit: TravelUnit::Kilometres, ..miles.map(|miles| (miles * factor).round(1)) }
        }
        None => miles.map(|miles| miles.round(1)),
    })
}
