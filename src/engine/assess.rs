//! Puts the report together.

use super::burden::UNWEIGHED;
use super::effects::effects_of;
use super::{Burden, Ladder, Total};
use crate::error::{Error, Result, Warning, WarningCode};
use crate::model::{Actor, Amount, Level, Pack, Place, Positive, Unit, Weight};
use crate::report::{Action, Basis, DropPack, Headroom, ItemRow, Report, Standing, Threshold};
use crate::rules::Ruleset;

/// `unit` is that of the report's numbers; by default the rule set's.
pub fn assess(mut actor: Actor, rules: &Ruleset, unit: Option<Unit>) -> Result<Report> {
    let mut ladder = Ladder::of(&actor, rules)?;
    let burden = Burden::of(&actor, rules)?;
    let mut warnings = std::mem::take(&mut actor.warnings);
    warnings.append(&mut ladder.warnings);

    let (unit, scales) = (unit.unwrap_or(rules.unit()), actor.scales);
    let show = |load: Amount| match unit == rules.unit() {
        true => load,
        false => scales.convert(Weight::new(load, rules.unit()), unit).round(3),
    };
    let standing = |total| {
        let level = ladder.level(total);
        Standing { load: show(ladder.reached(total).0), level, label: rules.label(level).into() }
    };

    let basis = basis(&actor, rules, &burden, &mut warnings);
    let total = if basis == Basis::Equipment { burden.equipment } else { burden.inventory };
    let Standing { load, level, label } = standing(total);
    let mut effects =
        effects_of(level, ladder.helpless || too_heavy_to_drag(total, &ladder, &actor, rules), &actor, rules);
    effects.can_act.0 &= !ladder.helpless;

    let headroom = ladder.next(total).map(|(rung, distance)| Headroom {
        load: show(distance),
        coins: coins_that_fit(total, basis, &burden, &ladder),
        label: rules.label(rung.level).into(),
    });
    let drop_pack =
        (rules.drop_pack == Some(true) && actor.in_combat && basis == Basis::Inventory).then_some(DropPack {
            action: if actor.surprised { Action::Move } else { Action::Free },
            allowed: !actor.surprised || actor.own_turn,
        });
    let mut thresholds = Vec::with_capacity(ladder.rungs.len());
    for rung in &ladder.rungs {
        let label = rules.label(rung.level).into();
        thresholds.push(Threshold { level: rung.level, label, at: show(rung.at), inclusive: rung.inclusive });
    }

    let overloaded = ladder.reached(burden.inventory).1.is_some_and(|rung| rung.level == Level::Overloaded);
    let mut items = Vec::with_capacity(actor.items.len());
    for (item, row) in actor.items.into_iter().zip(&burden.rows) {
        if let Some(path) = item.weight_path.as_ref().filter(|_| row.note == Some(UNWEIGHED)) {
            let fault = Error::new("it counts as 0").found("missing").within(path).in_item(item.name.as_deref());
            warnings.push(fault.into_warning(WarningCode::MissingWeight));
        }
        let in_full = overloaded && row.reserve.is_positive();
        items.push(ItemRow {
            id: item.id,
            name: item.name,
            kind: item.kind,
            quantity: item.quantity,
            load: show(if in_full { row.load + row.reserve } else { row.load }).round(3),
            equipment: row.equipment && row.carried,
            depth: item.depth as u32,
            note: row.note.filter(|_| !in_full).map(String::from),
        });
    }

    Ok(Report {
        level,
        label,
        load,
        basis,
        inventory: standing(burden.inventory),
        equipment: standing(burden.equipment),
        thresholds,
        headroom,
        effects,
        drop_pack,
        items,
        warnings,
        ruleset: rules.id().into(),
        name: actor.name,
        strength: actor.strength,
        size: actor.size,
        unit,
        movement: actor.movement,
        fatigue: actor.fatigue,
        pack: actor.pack,
    })
}

fn basis(actor: &Actor, rules: &Ruleset, burden: &Burden, warnings: &mut Vec<Warning>) -> Basis {
    let by_itself = actor.pack == Pack::Auto && rules.drop_pack == Some(true) && actor.in_combat && !actor.surprised;
    let mut own = burden.rows.iter().zip(&actor.items).filter(|(_, item)| item.place != Place::Arms);
    if by_itself && !own.any(|(row, item)| row.equipment && row.carried && item.quantity.is_positive()) {
        let fault = Error::new("nothing is marked as Equipment, so the whole load counts in a fight").within("items");
        warnings.push(fault.into_warning(WarningCode::NoEquipment));
        return Basis::Inventory;
    }
    if by_itself || actor.pack == Pack::Dropped { Basis::Equipment } else { Basis::Inventory }
}

fn too_heavy_to_drag(total: Total, ladder: &Ladder, actor: &Actor, rules: &Ruleset) -> bool {
    let (load, Some(rung)) = ladder.reached(total) else { return false };
    let most = rules.levels.get(rung.level).and_then(|rule| rule.movement?.stops_above_times);
    actor.capacity.is_none() && most.is_some_and(|Positive(times)| load > rung.at * times)
}

fn coins_that_fit(total: Total, basis: Basis, burden: &Burden, ladder: &Ladder) -> Option<Amount> {
    let reached = ladder.reached(total).1.map(|rung| rung.level);
    let room =
        ladder.room_before(burden.with_more(total, basis == Basis::Equipment), &|level| Some(level) > reached)?;
    burden.coin.is_positive().then(|| ((room / burden.coin).settled().ceil(0) - Amount::ONE).max(Amount::ZERO))
}
