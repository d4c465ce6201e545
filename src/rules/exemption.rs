//! Rules by which some items don't count at their weight.

use crate::model::{Actor, Amount, Count, Item, Kind};
use serde::Deserialize;

/// Which items, and what becomes of them. They are free, unless `togetherCountAs` or `onlyTowardOverloaded` is given.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Exemption {
    /// Required, unless it is inherited.
    #[cfg_attr(feature = "schema", schemars(with = "Option<Kind>"))]
    pub kind: Kind,
    /// Only those that are worn.
    pub worn: Option<bool>,
    /// Only magical ones.
    pub magical: Option<bool>,
    pub except_bulky: Option<bool>,
    pub except_containers: Option<bool>,
    /// Not on an actor with a `capacity`.
    pub except_beasts: Option<bool>,
    /// Only while an item of this kind is worn.
    pub while_wearing: Option<Kind>,
    /// Only this many pieces are free: worn ones first, then the heaviest.
    pub pieces: Option<Count>,
    /// A single piece is free when nothing else counts but worn items of these kinds.
    pub alone_beside: Option<Vec<Kind>>,
    /// All of them together count as this load.
    pub together_count_as: Option<Amount>,
    /// They count toward `overloaded` and no other level.
    pub only_toward_overloaded: Option<bool>,
}

impl Exemption {
    pub fn covers(&self, item: &Item, actor: &Actor) -> bool {
        let unless = |condition: Option<bool>, met: bool| met || condition != Some(true);
        item.kind == self.kind
            && unless(self.worn, item.worn)
            && unless(self.magical, item.magical)
            && unless(self.except_bulky, item.bulk.is_none_or(|bulk| bulk <= Amount::ONE))
            && unless(self.except_containers, item.container.is_none())
            && unless(self.except_beasts, actor.capacity.is_none())
    }
}
