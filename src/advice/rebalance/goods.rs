//! What a party could hand round, where it could go, and who feels it.

use crate::advice::every_way::Choice;
use crate::advice::marching::{Cost, Costs, Marching, Walker};
use crate::advice::movable::movable;
use crate::advice::{MARGIN, sorted_by};
use crate::engine::{Saving, Stage};
use crate::model::{Actor, Amount, Item, Stored};
use crate::party::{Destination, Giver};

/// Of a larger pack, only this many rows are thought of: those that save the most.
const MOST_ROWS: usize = 150;

/// Like pieces of one row, or a container with its contents as one piece.
pub struct Good {
    pub giver: usize,
    pub row: usize,
    /// The row after its contents, if they go with it.
    pub end: Option<usize>,
    /// How many are sure to save something.
    pub pieces: f64,
    /// How many can go.
    pub most: f64,
    /// How much of the row is one piece.
    pub step: Amount,
    /// Of one piece, in pounds.
    pub saving: f64,
    /// It lightens its contents, so it mustn't go in another that does.
    pub is_bag: bool,
    /// The goods that have this one among their contents.
    pub inside: Vec<usize>,
}

/// A member's pack, or one of their bags.
pub struct Hold {
    pub member: usize,
    pub bag: Option<Destination>,
    pub space: f64,
    /// The share of what is put here that its member feels.
    pub share: f64,
    scales: usize,
}

pub struct Goods<'g> {
    pub party: &'g Marching,
    pub walkers: &'g [Walker<'g>],
    pub goods: Vec<Good>,
    /// For each member, the positions of their goods, the greatest saving first.
    pub of_member: Vec<std::ops::Range<usize>>,
    pub holds: Vec<Hold>,
    /// For each member, who feels a pound of their load, and how much of it: they themselves, and their carriers.
    pub felt_by: Vec<Vec<(usize, f64)>>,
    /// For each member, whether they carry another.
    pub is_mount: Vec<bool>,
    /// For each member, the most pounds that can be added within each of their stages.
    pub rooms: Vec<Vec<f64>>,
    /// The members in an order that doesn't depend on the party's own.
    pub order: Vec<usize>,
    /// Every saving and cost is exact.
    pub exact: bool,
    costs: Vec<Vec<Cost>>,
}

impl<'g> Goods<'g> {
    /// With `only_giver`, nobody else's things are thought of.
    pub fn of(party: &'g Marching, walkers: &'g [Walker<'g>], only_giver: Option<usize>) -> Self {
        let mut goods = Vec::new();
        let mut of_member = Vec::new();
        let mut tray = Vec::new();
        let mut exact = true;
        for (member, walker) in walkers.iter().enumerate() {
            let first = goods.len();
            if only_giver.is_none_or(|giver| giver == member) {
                exact &= add_goods(member, walker, &mut goods);
            }
            of_member.push(first..goods.len());
            let Actor { items, units, .. } = &walker.member.actor;
            for &Good { row, end, step, .. } in &goods[first..] {
                let loose = |item: &Item| Item { depth: item.depth - items[row].depth, ..item.handed_over(units.bare) };
                tray.push(Item { quantity: step, weight_factor: Amount::ONE, ..loose(&items[row]) });
                tray.extend(items[row + 1..end.unwrap_or(row + 1)].iter().map(loose));
            }
        }

        let room =
            |walker: &Walker, stage: &Stage| stage.room.map_or(f64::INFINITY, |room| walker.pounds(room) - MARGIN);
        let rooms: Vec<Vec<_>> =
            walkers.iter().map(|own| own.stages.iter().map(|stage| room(own, stage)).collect()).collect();
        let order = sorted_by(walkers.len(), |own| {
            [rooms[own][0], walkers[own].pounds(walkers[own].weighing.inventory.load), of_member[own].len() as f64]
        });
        let mut costs = Costs::new(Actor { items: tray, ..Actor::default() });
        let mut holds = Vec::new();
        for &member in &order {
            let walker @ Walker { member: own, weighing, .. } = &walkers[member];
            let scales = costs.scales_of(walker, &own.actor, weighing);
            // Anything more would cost a lone item its exemption, which no cost allows for.
            exact &= !weighing.has_lone_item();
            let takes_load = party.takes_load[member] && !weighing.has_lone_item();
            let bags = walker.bags(&own.actor, weighing, |row| Some(Destination::Row(row))).into_iter();
            let usable =
                bags.filter(|bag| takes_load || bag.share == 0.0).map(|bag| (Some(bag.name), bag.space, bag.share));
            let all = usable.chain(takes_load.then_some((None, f64::INFINITY, 1.0)));
            holds.extend(all.map(|(bag, space, share)| Hold { member, bag, space, share, scales }));
        }
        exact &= costs.by_scales.iter().flatten().all(|cost| cost.exact);
        let mut is_mount = vec![false; walkers.len()];
        party.links.carriers.iter().flatten().for_each(|carrier| is_mount[*carrier] = true);
        Self {
            party,
            walkers,
            goods,
            is_mount,
            of_member,
            holds,
            felt_by: felt_by(party),
            rooms,
            order,
            exact,
            costs: costs.by_scales,
        }
    }

    pub fn cost(&self, good: usize, hold: usize) -> Cost {
        self.costs[self.holds[hold].scales][good]
    }

    /// Each member's stage, given how many pounds have been added to each.
    pub fn stages(&self, added: &[f64]) -> Vec<Stage> {
        let stage = |(member, rooms): (usize, &Vec<f64>)| {
            self.walkers[member].stages[rooms.iter().position(|room| added[member] <= *room).unwrap_or(rooms.len() - 1)]
        };
        self.rooms.iter().enumerate().map(stage).collect()
    }

    /// Where each good might go, loose.
    pub fn choices(&self) -> Vec<Choice> {
        let choice = |&Good { giver, row, most: pieces, step, .. }: &Good| {
            let others = self.order.iter().copied().filter(|own| *own != giver && self.party.takes_load[*own]);
            Choice { from: Giver::Member(giver), index: row, pieces, step, places: others.map(Some).collect() }
        };
        self.goods.iter().map(choice).collect()
    }
}

/// Returns whether their savings are exact.
fn add_goods(giver: usize, walker @ Walker { member, weighing, .. }: &Walker, all: &mut Vec<Good>) -> bool {
    let items = &member.actor.items;
    let can_go = movable(&member.actor, weighing);
    // The fewest moves come of the heaviest rows.
    let mut order = sorted_by(items.len(), |row| [-(weighing.rows[row].piece * items[row].quantity).to_f64()]);
    order.retain(|row| can_go[*row].loose.is_positive() || can_go[*row].whole);
    let savings = weighing.savings(&member.actor, &member.rules, &order);

    let mut goods = Vec::new();
    for (row, can_go) in can_go.into_iter().enumerate() {
        let rows = if can_go.whole { Item::with_contents(items, row) } else { row..row + 1 };
        let is_exact = savings[rows.clone()].iter().all(|saving| saving.exact);
        let is_bag = items[rows.clone()].iter().any(Item::lightens);
        let Saving { step, each, steps, odd_pieces, .. } = savings[row];
        // Each is how many save something, how many can go, how much of the row one is, and what it saves.
        let mut parts = Vec::new();
        if can_go.whole {
            parts.push((
                Amount::ONE,
                Amount::ONE,
                items[row].quantity,
                savings[rows.clone()].iter().map(|own| own.all).sum(),
            ));
        } else {
            let odd = odd_pieces.filter(|odd| *odd <= can_go.loose);
            let most = ((can_go.loose - odd.unwrap_or_default()) / step).floor(0);
            parts.extend(odd.map(|odd| (Amount::ONE, Amount::ONE, odd, each)));
            parts.push((most.min(steps.floor(0)), most, step, each));
        }
        for (pieces, most, step, saving) in parts {
            // A weight that stands in a field of the actor is nothing that could be handed over.
            if most.is_positive()
                && (saving.is_positive() || !is_exact)
                && !matches!(items[row].stored, Stored::Field(_))
            {
                let end = can_go.whole.then_some(rows.end);
                let saving = walker.pounds(saving);
                let (pieces, most) = (pieces.to_f64(), most.to_f64());
                goods.push(Good { giver, row, end, pieces, most, step, saving, is_bag, inside: Vec::new() });
            }
        }
    }
    let order = sorted_by(goods.len(), |at| [-goods[at].saving * goods[at].pieces, goods[at].pieces]);
    let mut goods: Vec<_> = goods.into_iter().map(Some).collect();
    let first = all.len();
    all.extend(order.into_iter().take(MOST_ROWS).filter_map(|at| goods[at].take()));
    for good in first..all.len() {
        let holds_it =
            |outer: &usize| all[*outer].end.is_some_and(|end| (all[*outer].row + 1..end).contains(&all[good].row));
        all[good].inside = (first..all.len()).filter(holds_it).collect();
    }
    savings.iter().all(|saving| saving.exact)
}

fn felt_by(party: &Marching) -> Vec<Vec<(usize, f64)>> {
    let mut felt_by = vec![Vec::new(); party.members.len()];
    for &member in party.links.order.iter().rev() {
        let carriers = &party.links.carriers[member];
        let mut own = vec![(member, 1.0)];
        for &(bearer, share) in carriers.iter().flat_map(|carrier| &felt_by[*carrier]) {
            let share: f64 = share / carriers.len() as f64;
            match own.iter_mut().find(|(known, _)| *known == bearer) {
                Some((_, sum)) => *sum += share,
                None => own.push((bearer, share)),
            }
        }
        felt_by[member] = own;
    }
    felt_by
}
