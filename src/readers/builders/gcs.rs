//! GURPS Character Sheet. Its files hold their own totals, with every modifier in them, so those are what is read.

use super::{Builder, each_item};
use crate::error::Result;
use crate::input::{Field, Value};
use crate::limits;
use crate::model::{Actor, Amount, Container, Item, Kind, Movement, Name, Price, Unit, Units, Weight};
use crate::readers::foundry::sheet::{is_gurps_arms, number, printed_weight, quantity, rate};
use crate::readers::wearing;

pub const BUILDER: Builder = Builder {
    recognises: |input| input.member("calc").is_object() && matches!(input.member("attributes"), Value::List(_)),
    ruleset: |_| "gurps",
    read,
};

fn read(root: &Field) -> Result<(Actor, Vec<Item>)> {
    let mut actor = Actor {
        name: Name::of(root.get("profile.name")),
        movement: Movement::of_scale(Amount::ONE, Amount::whole(5)).at(rate(root.get("calc.move.0"))),
        units: Units { kilograms_per_pound: Amount::HALF, ..Units::default() },
        ..Actor::default()
    };
    each_item(&root.at("attributes"), "attr_id", |attribute| {
        if attribute.member("attr_id").text() == Some("st") {
            actor.strength = attribute.at("calc.value").read()?;
        }
        Ok(())
    })?;
    if let Some(lift) = printed_weight(&root.at("calc.basic_lift"))? {
        actor.set_stat("basicLift", actor.units.convert(lift, Unit::Lb));
    }
    read_rows(&root.at("equipment"), 0, &mut actor)?;
    Ok((actor, Vec::new()))
}

fn read_rows(rows: &Field, depth: usize, actor: &mut Actor) -> Result<()> {
    limits::check_depth(depth).map_err(|error| error.within(&rows.path()))?;
    each_item(rows, "description", |row| read_row(row, depth, actor))
}

fn read_row(row: &Field, depth: usize, actor: &mut Actor) -> Result<()> {
    limits::check_items(actor.items.len() + 1)?;
    let units = actor.units;
    let pounds =
        |field: &Field| -> Result<_> { Ok(printed_weight(field)?.map(|weight| units.convert(weight, Unit::Lb))) };
    let count = quantity(&row.at("quantity"))?;
    let children = row.at("children");
    let whole_field = row.at("calc.extended_weight");
    let (whole, mut contents) = (pounds(&whole_field)?, Amount::ZERO);
    each_item(&children, "description", |child| {
        pounds(&child.at("calc.extended_weight")).map(|own| contents += own.unwrap_or_default())
    })?;

    // Several of one container each hold all its contents, which only a single row can say.
    let opens = |own: &Amount| {
        count == Amount::ONE
            && contents.is_positive()
            && whole.is_some_and(|whole| *own <= whole && whole <= *own + contents)
    };
    let emptied = pounds(&row.at("calc.weight"))?.filter(opens);
    let of_one = |total: Amount| if count.is_positive() { total / count } else { total };
    let price = number(row.get(if emptied.is_some() { "calc.value" } else { "calc.extended_value" }));
    // Nearly everything is marked as equipped, so that says something only of arms and armour.
    let is_worn = row.member("equipped").is_true() && is_gurps_arms(*row.either("tags", "categories"));
    let (worn, place) = wearing(is_worn.then_some(true), Kind::Gear, depth);
    actor.items.push(Item {
        id: row.at("id").read()?,
        name: Name::of(row.member("description")),
        weight: emptied.or(whole.map(of_one)).map(Weight::bare),
        missing_weight_path: whole.is_none().then(|| whole_field.path()),
        quantity: count,
        container: emptied
            .zip(whole)
            .map(|(own, whole)| Container { contents_factor: (whole - own) / contents, ..Container::ORDINARY }),
        price: price.filter(|price| price.is_positive()).map(|price| Price::gold(of_one(price))),
        worn,
        place,
        depth,
        ..Item::new(Kind::Gear)
    });
    if emptied.is_some() { read_rows(&children, depth + 1, actor) } else { Ok(()) }
}
