//! Puts the report together.

use super::beginnings::{Beginning, Carrier};
use super::effects::effects_of;
use super::equipment::rules_drop_the_pack;
use super::headroom::coins_that_fit;
use super::measure::warning_for;
use super::stacks::has_other_measure;
use super::thresholds::Equipped;
use super::{ItemLoad, Thresholds, Total, Weighing};
use crate::error::{Result, Warning, WarningCode};
use crate::input::Entries;
use crate::messages::Problem;
use crate::model::{Actor, Amount, Item, Level, Signed, Unit, Weight};
use crate::report::{Action, Basis, Column, Columns, DropPack, Headroom, ItemRow, Report, Standing, Threshold};
use crate::rules::{Label, Ruleset};

/// `unit` is that of the report's numbers.
pub fn assess(mut actor: Actor, rules: &Ruleset, unit: Unit) -> Result<Report> {
    let thresholds = Thresholds::of(&actor, rules)?;
    let weighing = Weighing::of(&actor, rules)?;
    let units = actor.units;
    let show =
        |load| if unit == rules.unit { load } else { units.convert(Weight::new(load, rules.unit), unit).round(3) };
    let standing = |total| {
        let level = thresholds.level(total);
        let Label { label, label_key } = rules.label(level);
        Standing { load: show(thresholds.reached(total).0), level, label, label_key }
    };
    let threshold = |&Beginning { level, at, inclusive }: &Beginning| {
        let Label { label, label_key } = rules.label(level);
        Threshold { level, label, label_key, at: show(at), inclusive }
    };

    let Standing { load, level, label, label_key } = standing(weighing.in_force());
    let helpless = thresholds.strengthless && level == Level::Overloaded;
    let stopped = helpless || is_too_heavy_to_drag(weighing.in_force(), &thresholds, &actor, rules);
    let mut effects = effects_of(level, stopped, &actor, rules);
    effects.can_act.0 &= !helpless;

    let headroom = thresholds.next(weighing.in_force()).map(|(next, distance)| {
        let Label { label, label_key } = rules.label(next);
        Headroom {
            load: show(distance),
            coins: coins_that_fit(&actor, rules, &weighing, &thresholds),
            label,
            label_key,
        }
    });
    let may_drop = rules.drop_pack && actor.in_combat && !weighing.pack_is_down && !actor.is_beast();
    let drop_pack = may_drop.then_some(DropPack {
        action: if actor.surprised { Action::Move } else { Action::Free },
        allowed: !actor.surprised || actor.own_turn,
    });

    let mut warnings = std::mem::take(&mut actor.warnings);
    warnings.extend(thresholds.warning.clone());
    if rules_drop_the_pack(&actor, rules) && !weighing.pack_is_down && weighing.inventory.load > weighing.equipment.load
    {
        warnings.push(Problem::NoEquipment.at("items").into_warning(WarningCode::NoEquipment));
    }
    warnings.extend(actor.items.iter().zip(&weighing.rows).filter_map(|(item, row)| item_warning(item, row, rules)));

    let columns = thresholds.equipped.as_ref().map(|Equipped { load: worn, beginnings, level }| {
        let (whole, reached) = thresholds.reached(weighing.in_force());
        let packed = thresholds.beginnings.iter().map(|own| threshold(&Beginning { at: own.at - *worn, ..*own }));
        Columns {
            equipped: Column {
                load: show(*worn),
                level: *level,
                thresholds: beginnings.iter().map(threshold).collect(),
            },
            packed: Column {
                load: show(whole - *worn),
                level: reached.map_or(Level::None, |own| own.level),
                thresholds: packed.collect(),
            },
        }
    });
    let stats = if actor.capacity.is_none() { Carrier::new(&actor, rules).stats() } else { Vec::new() };
    let overloaded = thresholds.reached(weighing.inventory).1.is_some_and(|reached| reached.level == Level::Overloaded);
    let inventory = standing(weighing.inventory);
    let equipment = standing(weighing.equipment);
    Ok(Report {
        level,
        label,
        label_key,
        load,
        basis: if weighing.pack_is_down { Basis::Equipment } else { Basis::Inventory },
        pack_load: inventory.load - equipment.load,
        inventory,
        equipment,
        thresholds: thresholds.beginnings.iter().map(threshold).collect(),
        columns,
        headroom,
        effects,
        drop_pack,
        warnings,
        ruleset: rules.id().into(),
        beast: actor.is_beast(),
        items: actor
            .items
            .into_iter()
            .zip(&weighing.rows)
            .map(|(item, row)| item_row(item, row, overloaded, rules, &show))
            .collect(),
        name: actor.name,
        strength: actor.strength,
        stats: Entries(stats.into_iter().map(|(name, score)| (name, Signed(score))).collect()),
        armor: thresholds.armor,
        money: rules.money.clone(),
        size: actor.size,
        unit,
        bare_unit: units.bare,
        movement: actor.movement.rate,
        fatigue: actor.fatigue,
        pack: actor.pack,
    })
}

fn is_too_heavy_to_drag(total: Total, thresholds: &Thresholds, actor: &Actor, rules: &Ruleset) -> bool {
    let (load, Some(reached)) = thresholds.reached(total) else { return false };
    reached.of_standstill(actor, rules).is_some_and(|standstill| load > standstill.at)
}

fn item_warning(item: &Item, row: &ItemLoad, rules: &Ruleset) -> Option<Warning> {
    if row.weight_is_missing {
        return warning_for(item, rules);
    }
    // Most starting packs are overfull, which changes nothing unless the container lightens its contents.
    let is_overfull = row.overfull && item.container?.lightens();
    is_overfull.then(|| Problem::Overfull.at("items").in_item(item.name.as_deref()).into_warning(WarningCode::Overfull))
}

fn item_row(
    item: Item,
    row: &ItemLoad,
    overloaded: bool,
    rules: &Ruleset,
    show: &impl Fn(Amount) -> Amount,
) -> ItemRow {
    let counts_in_full = overloaded && row.toward_overloaded.is_positive();
    let lack = || if has_other_measure(&item, rules) { "other-measure" } else { "missing-weight" };
    let note = if row.weight_is_missing { Some(lack()) } else { row.note.filter(|_| !counts_in_full) };
    let catalogue = item.listed().and_then(|listed| listed.name.as_deref());
    let note = if catalogue.is_some() && matches!(note, None | Some("gm-value")) { Some("catalogue") } else { note };
    ItemRow {
        catalogue,
        source: item.source(),
        id: item.id,
        name: item.name,
        kind: item.kind,
        quantity: item.quantity,
        load: show(if counts_in_full { row.load + row.toward_overloaded } else { row.load }).round(3),
        equipment: row.equipment && row.carried,
        depth: item.depth as u32,
        note: note.map(String::from),
        name_key: item.name_key,
        carried: (!row.carried).then_some(false),
        gained: row.gained.is_positive().then_some(row.gained),
        overfull: row.overfull.then_some(true),
        equipment_on_sheet: item.ruled_equipment.map(|_| row.equipment_on_sheet),
    }
}
