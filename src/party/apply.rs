//! What members carry once things have changed hands.

use super::stowing::Stowing;
use super::{Destination, Giver, Move, StoredCoins, Transfer};
use crate::error::{ErrorCode, Result};
use crate::member::Member;
use crate::messages::Problem;
use crate::model::{Actor, Amount, Id, Item, Stored, Unit};
use crate::readers::Loot;
use rustc_hash::{FxHashMap, FxHashSet};

/// The party after the moves. Each move's `index` is of the party as it was before them all.
pub fn apply_moves(members: &[Member], moves: &[Move], loot: &Loot) -> Result<Vec<Member>> {
    let loot = loot.under(&*crate::member::commonest_rules(members)?);
    let stock = Stock::new(members, &loot);
    stock.check(moves).map_err(|error| error.with_code(ErrorCode::InvalidMove))?;
    Ok(stock.party_after(&moves.iter().map(Move::transfer).collect::<Vec<_>>()))
}

/// All that moves can take from.
pub struct Stock<'s> {
    pub members: &'s [Member],
    /// Each entry of the loot, with its contents.
    pub entries: Vec<&'s [Item]>,
}

/// How much of each row is taken in all, and by which transfer last.
type Taken = FxHashMap<(Giver, usize), (Amount, usize)>;

impl<'s> Stock<'s> {
    pub fn new(members: &'s [Member], loot: &'s Loot) -> Self {
        Self { members, entries: loot.entries().collect() }
    }

    pub fn of_party(members: &'s [Member]) -> Self {
        Self { members, entries: Vec::new() }
    }

    /// A row or an entry with its contents, and the unit of its bare weights.
    fn find(&self, from: Giver, index: usize) -> Option<(&'s [Item], Unit)> {
        let Giver::Member(giver) = from else { return Some((self.entries.get(index)?, Unit::Lb)) };
        let Actor { items, units, .. } = &self.members.get(giver)?.actor;
        Some((items.get(Item::with_contents(items, index))?, units.bare))
    }

    fn item(&self, from: Giver, index: usize) -> Option<&'s Item> {
        match from {
            Giver::Member(giver) => self.members.get(giver)?.actor.items.get(index),
            Giver::Loot => self.entries.get(index)?.first(),
        }
    }

    /// Whether a transfer takes something out of a container.
    pub fn is_contents(&self, transfer: &Transfer) -> bool {
        self.item(transfer.from, transfer.index).is_some_and(|item| item.depth > 0)
    }

    pub fn describe(&self, transfers: &[Transfer]) -> Vec<Move> {
        transfers.iter().filter_map(|transfer| self.as_move(transfer)).collect()
    }

    fn as_move(&self, transfer: &Transfer) -> Option<Move> {
        let &Transfer { from, index, to, into, second_bearer, quantity } = transfer;
        let item = self.item(from, index)?;
        let coins = match item.stored.clone() {
            Stored::Coins { container, path } => Some(StoredCoins { coin: item.coin, container, path }),
            _ => None,
        };
        let container = match into {
            Some(Destination::Row(row)) => to.and_then(|to| self.item(Giver::Member(to), row)),
            Some(Destination::Loot(entry)) => self.item(Giver::Loot, entry),
            _ => None,
        };
        Some(Move {
            into_name: container.and_then(|own| own.name.clone()),
            from,
            to,
            index,
            id: item.id.clone(),
            name: item.name.clone(),
            quantity,
            of: item.quantity,
            name_key: item.name_key,
            coins,
            into: if let Some(Destination::Row(row)) = into { Some(row) } else { None },
            into_loot: if let Some(Destination::Loot(entry)) = into { Some(entry) } else { None },
            second_bearer,
        })
    }

    fn check(&self, moves: &[Move]) -> Result<()> {
        let transfers: Vec<_> = moves.iter().map(Move::transfer).collect();
        let taken = taken_by(&transfers);
        let whole_loot: FxHashSet<_> = transfers
            .iter()
            .filter(|own| own.from == Giver::Loot && own.second_bearer.is_none())
            .map(|own| (own.index, own.to))
            .collect();
        let is_container = |from, index| self.item(from, index).is_some_and(|item| item.container.is_some());
        for (position, (own, transfer)) in moves.iter().zip(&transfers).enumerate() {
            let refuse = |problem: Problem, key| Err(problem.at(&format!("moves[{position}].{key}")));
            let giver = if let Giver::Member(giver) = own.from { Some(giver) } else { None };
            for (key, member) in [("from", giver), ("to", own.to), ("secondBearer", own.second_bearer)] {
                if member.is_some_and(|member| member >= self.members.len()) {
                    return refuse(Problem::NoSuchMember, key);
                }
            }
            let Some(item) = self.item(own.from, own.index) else { return refuse(Problem::NoSuchRow, "index") };
            let id = own.id.as_ref().and_then(Id::key);
            if id.is_some() && id != item.id.as_ref().and_then(Id::key) {
                return refuse(Problem::RowHasAnotherId, "id");
            }
            if taken.get(&(own.from, own.index)).is_some_and(|(all, _)| all.settled() > item.quantity.settled()) {
                return refuse(Problem::MoreThanThereIs { most: item.quantity }, "quantity");
            }
            match (transfer.into, own.to) {
                (Some(Destination::Row(row)), Some(to)) if is_container(Giver::Member(to), row) => {}
                (Some(Destination::Loot(entry)), to)
                    if is_container(Giver::Loot, entry) && whole_loot.contains(&(entry, to)) => {}
                (Some(_), _) => return refuse(Problem::NotAContainer, "into"),
                (None, _) => {}
            }
        }
        Ok(())
    }

    pub fn party_after(&self, transfers: &[Transfer]) -> Vec<Member> {
        let mut incoming = vec![Vec::new(); self.members.len()];
        for (position, transfer) in transfers.iter().enumerate() {
            let second = transfer.second_bearer.filter(|second| Some(*second) != transfer.to);
            for bearer in [transfer.to, second].into_iter().flatten() {
                if let Some(own) = incoming.get_mut(bearer) {
                    own.push((position, *transfer));
                }
            }
        }
        let taken = taken_by(transfers);
        let after = |(position, incoming): (usize, Vec<_>)| Some(self.after(position, &incoming, &taken)?.0);
        incoming.into_iter().enumerate().filter_map(after).collect()
    }

    /// One member afterwards, and for each of its rows how a move would name it as a container.
    pub fn member_after(&self, member: usize, transfers: &[Transfer]) -> Option<(Member, Vec<Option<Destination>>)> {
        let incoming = transfers.iter().copied().enumerate().filter(|(_, own)| own.part_of(member).is_positive());
        self.after(member, &incoming.collect::<Vec<_>>(), &taken_by(transfers))
    }

    fn after(
        &self,
        position: usize,
        incoming: &[(usize, Transfer)],
        taken: &Taken,
    ) -> Option<(Member, Vec<Option<Destination>>)> {
        let member = self.members.get(position)?;
        let kept = remaining(&member.actor.items, Giver::Member(position), 0, taken);
        let mut stowing = Stowing::new(
            kept.map(|(index, item)| (Some(Destination::Row(index)), item)).collect(),
            member.actor.units.bare,
        );
        for (order, transfer) in incoming {
            let name = (transfer.from == Giver::Loot).then_some(Destination::Loot(transfer.index));
            let into = transfer.into.filter(|_| transfer.to == Some(position));
            stowing.add(self.parcel(transfer, *order, transfer.part_of(position), taken)?, name, into);
        }
        let (names, items) = stowing.finish().into_iter().unzip();
        Some((member.with_items(items), names))
    }

    /// What a transfer brings to someone who gets this `part` of it: loose, and followed by its contents.
    fn parcel(&self, transfer: &Transfer, order: usize, part: Amount, taken: &Taken) -> Option<Vec<Item>> {
        let &Transfer { from, index, quantity, .. } = transfer;
        let (rows, unit) = self.find(from, index)?;
        let (item, contents) = rows.split_first()?;
        let loose =
            |own: &Item| Item { depth: own.depth - item.depth, quantity: own.quantity * part, ..own.handed_over(unit) };
        // Whatever lightened it where it was does so no more.
        let weight_factor = if item.depth > 0 { Amount::ONE } else { item.weight_factor };
        let mut parcel = vec![Item { quantity: quantity * part, weight_factor, ..loose(item) }];
        // The contents go with the last piece.
        if taken.get(&(from, index)).is_some_and(|&(all, last)| all >= item.quantity && last == order) {
            match from {
                Giver::Loot => parcel.extend(contents.iter().map(loose)),
                Giver::Member(_) => {
                    parcel.extend(remaining(contents, from, index + 1, taken).map(|(_, own)| loose(&own)))
                }
            }
        }
        Some(parcel)
    }
}

fn taken_by(transfers: &[Transfer]) -> Taken {
    let mut taken = Taken::default();
    for (order, transfer) in transfers.iter().enumerate().filter(|(_, own)| own.quantity.is_positive()) {
        let (all, last) = taken.entry((transfer.from, transfer.index)).or_default();
        (*all, *last) = (*all + transfer.quantity, order);
    }
    taken
}

/// What stays of a giver's rows from `first` on, each with its position.
fn remaining(rows: &[Item], giver: Giver, first: usize, taken: &Taken) -> impl Iterator<Item = (usize, Item)> {
    // The depth of the container that has just gone.
    let mut gone = usize::MAX;
    (first..).zip(rows).filter_map(move |(index, item)| {
        if item.depth > gone {
            return None;
        }
        let left = taken.get(&(giver, index)).map(|(all, _)| item.quantity - *all);
        gone = if left.is_some_and(|left| !left.is_positive()) { item.depth } else { usize::MAX };
        (gone == usize::MAX).then(|| (index, Item { quantity: left.unwrap_or(item.quantity), ..item.clone() }))
    })
}
