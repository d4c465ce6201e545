//! The fields of a plain actor. A document's flags and a call's `override` are the same fields, laid on top.

use super::PlainItem;
use super::from_sheet::{ActorFromSheet, WrittenLimitChanges};
use crate::error::Result;
use crate::input::{Entries, ReadSeparately, SingleOr};
use crate::messages::Problem;
use crate::model::{
    Actor, Amount, Capacity, Count, Id, Item, Kind, Movement, Name, Pack, Packed, Place, Positive, Purse, Signed, Size,
    Stored, Strength, Unit, Weight, WeightUnit,
};
use crate::options::IdOr;
use crate::rules::Ruleset;
use serde::Deserialize;

/// A character, beast or cart, written by hand or by your own program. Other keys are ignored, unless they evidently
/// hold load.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, rename_all = "camelCase")]
pub struct PlainActor {
    /// What others in a party know it by.
    pub id: Option<Id>,
    pub name: Option<Name>,
    /// A whole number, or exceptional Strength such as `"18/76"`. Required where the rule set uses it.
    pub strength: Option<Strength>,
    /// Other scores that the rule set goes by, such as `{ "strMod": 4 }` or `{ "con": 14 }`.
    pub stats: Option<Entries<Signed>>,
    /// `fine`, `diminutive`, `tiny`, `small`, `medium` (the default), `large`, `huge`, `gigantic` or `colossal`;
    /// further steps as `tiny-3` or `colossal+1`.
    pub size: Option<Size>,
    /// How many levels worse Fatigue makes the result.
    pub fatigue: Option<Count>,
    /// The unencumbered rate, in the game's own scale.
    pub movement: Option<Amount>,
    /// The smallest step of that rate: 1 by default, 5 where speeds are in feet, 1.5 in metres.
    pub movement_step: Option<Positive>,
    /// An unencumbered human's rate in that scale, if it isn't the rule set's and the step doesn't tell.
    pub human_movement: Option<Positive>,
    /// Load doesn't slow this actor, unless it forbids moving altogether.
    pub unslowed: Option<bool>,
    /// The unit of bare weights; `lb` by default, whatever the rule set.
    pub unit: Option<Unit>,
    /// The loose coins in the pack: how many, or how many of each kind.
    pub coins: Option<SingleOr<Amount, Purse>>,
    /// A burden that stays on when the pack is dropped, such as a fallen friend.
    pub extra_load: Option<Weight>,
    /// A further weight in the pack.
    pub extra_in_pack: Option<Weight>,
    /// A weight to try adding: as an `override`, it asks what would happen if that were picked up.
    pub adding: Option<Weight>,
    pub pack: Option<Pack>,
    /// What the pack held when it went down. Anything more is carried. Without this, all but Equipment is down.
    pub pack_contents: Option<Vec<Packed>>,
    pub in_combat: Option<bool>,
    /// Surprised at the start of this encounter.
    pub surprised: Option<bool>,
    pub own_turn: Option<bool>,
    /// For a beast or cart, instead of Strength.
    pub capacity: Option<Capacity>,
    pub quadruped: Option<bool>,
    /// Counts as one size larger under the 5e rule sets.
    pub powerful_build: Option<bool>,
    /// It counts only toward those who carry this actor. By default it is assumed from size.
    pub body_weight: Option<Weight>,
    /// In a party, the `id` of whoever carries this actor, or a list of those who share that.
    pub carried_by: Option<SingleOr<Id, Vec<Id>>>,
    /// In a party, the `id` of the animal that pulls this cart, or a list of them.
    pub pulled_by: Option<SingleOr<Id, Vec<Id>>>,
    /// Its rule set or house rules, unless the call gives others.
    pub ruleset: Option<ReadSeparately<IdOr<Ruleset>>>,
    pub limit_changes: Option<WrittenLimitChanges>,
    pub from_sheet: Option<ActorFromSheet>,
    pub items: Option<ReadSeparately<Vec<PlainItem>>>,
}

const FROM_STRENGTH: [&str; 3] = ["strMod", "basicLift", "gearSlots"];

impl PlainActor {
    /// What can be seen to be wrong with these fields before there is an actor to lay them over.
    pub(crate) fn check_as_override(&self) -> Result<()> {
        if self.items.is_some() || self.ruleset.is_some() {
            return Err(Problem::NotOverridable.at(if self.items.is_some() { "items" } else { "ruleset" }));
        }
        match self.capacity.and_then(|capacity| capacity.loads()) {
            Some((normal, max)) if normal.unit == max.unit && normal.amount > max.amount => {
                Err(Problem::MaximumBelowNormal.at("capacity.max"))
            }
            _ => Ok(()),
        }
    }

    fn apply_to(&self, actor: &mut Actor) {
        if let Some(Name(Some(name))) = &self.name {
            actor.name = Some(name.clone());
        }
        if self.strength.is_some() {
            (actor.strength, actor.strength_path) = (self.strength, None);
            // What a sheet has worked out from its own Strength no longer holds.
            actor.stats.retain(|(name, _)| !FROM_STRENGTH.contains(&name.as_str()));
        }
        for (name, Signed(score)) in self.stats.iter().flat_map(Entries::iter) {
            actor.set_stat(name, *score);
        }
        if self.movement.is_some() {
            (actor.movement.rate, actor.movement.modes) = (self.movement, Vec::new());
        }
        actor.movement.step = self.movement_step.map(|Positive(step)| step).or(actor.movement.step);
        actor.movement.human = self.human_movement.map(|Positive(rate)| rate).or(actor.movement.human);
        actor.unslowed = self.unslowed.unwrap_or(actor.unslowed);
        actor.size = self.size.unwrap_or(actor.size);
        actor.fatigue = self.fatigue.map_or(actor.fatigue, |Count(levels)| levels);
        actor.units.bare = self.unit.unwrap_or(actor.units.bare);
        actor.pack = self.pack.unwrap_or(actor.pack);
        actor.pack_contents = self.pack_contents.clone().or(actor.pack_contents.take());
        actor.in_combat = self.in_combat.unwrap_or(actor.in_combat);
        actor.surprised = self.surprised.unwrap_or(actor.surprised);
        actor.own_turn = self.own_turn.unwrap_or(actor.own_turn);
        actor.capacity = self.capacity.or(actor.capacity);
        actor.quadruped = self.quadruped.unwrap_or(actor.quadruped);
        actor.powerful_build = self.powerful_build.unwrap_or(actor.powerful_build);
        actor.id = self.id.clone().or(actor.id.take());
        actor.body_weight = self.body_weight.or(actor.body_weight);
        for (written, ids) in [(&self.carried_by, &mut actor.carried_by), (&self.pulled_by, &mut actor.pulled_by)] {
            match written {
                Some(SingleOr::Single(id)) => *ids = vec![id.clone()],
                Some(SingleOr::Several(several)) => ids.clone_from(several),
                None => {}
            }
        }
        if let Some(changes) = &self.limit_changes {
            actor.limit_changes = changes.into();
        }
        if let Some(sheet) = &self.from_sheet {
            sheet.apply_to(actor);
        }
    }

    /// A row for each kind of coin that it has, if it says.
    pub(super) fn purse(&self) -> Option<Vec<Item>> {
        let counts = match self.coins.as_ref()? {
            SingleOr::Single(count) => vec![(None, *count)],
            SingleOr::Several(Purse(counts)) => counts.iter().map(|&(coin, count)| (Some(coin), count)).collect(),
        };
        let some = counts.into_iter().filter(|(_, count)| count.is_positive());
        Some(some.map(|(coin, count)| Item::plain_coins(coin, count, None)).collect())
    }
}

/// Lays an actor's own fields over it, and then the overrides. `purse` is the loose coins on its sheet.
pub fn apply_fields(actor: &mut Actor, purse: Vec<Item>, own: &PlainActor, overrides: &[PlainActor]) {
    let layers = || [own].into_iter().chain(overrides);
    layers().for_each(|fields| fields.apply_to(actor));
    if let (None, Some(Capacity::Animal(animal))) = (actor.movement.rate, actor.capacity) {
        actor.movement = Movement::INCHES.at(Some(animal.unladen.normal));
    }
    Item::pass_bulk_down(&mut actor.items);

    actor.items.extend(layers().filter_map(PlainActor::purse).next_back().unwrap_or(purse));
    let last = |field: fn(&PlainActor) -> Option<Weight>| layers().filter_map(field).next_back();
    actor.items.extend(
        [
            further_load(last(|fields| fields.extra_in_pack), "extraInPack", "Name.extraInPack", Place::Pack),
            further_load(last(|fields| fields.extra_load), "extraLoad", "Name.extraLoad", Place::ExtraLoad),
            further_load(last(|fields| fields.adding), "adding", "Name.adding", Place::ExtraLoad),
        ]
        .into_iter()
        .flatten(),
    );
}

/// The row for a weight that is given in a field of the actor.
fn further_load(weight: Option<Weight>, field: &'static str, name: &'static str, place: Place) -> Option<Item> {
    let weight = weight.filter(|weight| weight.amount.is_positive())?;
    let item = match weight.unit {
        // As coins, they have whatever exemption coins have.
        WeightUnit::Coins => Item { quantity: weight.amount, ..Item::new(Kind::Coins) },
        _ => Item { weight: Some(weight), ..Item::new(Kind::Treasure) },
    };
    Some(Item { place, stored: Stored::Field(field), ..item }.named(name))
}
