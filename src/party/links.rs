//! Who carries whom, who pulls which cart, and who shares a load.
#![expect(clippy::indexing_slicing, reason = "every list here has a place for each member, and indexes are members")]

use crate::error::{Error, Found, Result, WarningCode};
use crate::limits;
use crate::member::{Member, of_member};
use crate::messages::Problem;
use crate::model::{Amount, Id, Item, Kind, Movement, Place, Stored, Unit, Weight};
use rustc_hash::FxHashMap;

/// Members are given by their positions in the party.
#[derive(Clone)]
pub struct Links {
    /// For each member, those who carry it.
    pub carriers: Vec<Vec<usize>>,
    /// For each cart, its animals.
    pub animals: Vec<Vec<usize>>,
    /// Every member, each before those who carry or pull it.
    pub order: Vec<usize>,
    /// Those who have each id.
    by_id: FxHashMap<String, Vec<usize>>,
}

impl Links {
    pub fn of(members: &[Member]) -> Result<Self> {
        limits::check_party(members.len())?;
        let mut by_id = FxHashMap::<_, Vec<_>>::default();
        for (position, member) in members.iter().enumerate() {
            if let Some(id) = member.actor.id.as_ref().and_then(Id::key) {
                by_id.entry(id).or_default().push(position);
            }
        }
        let mut links = Self { carriers: Vec::new(), animals: Vec::new(), order: Vec::new(), by_id };
        for (position, Member { actor, .. }) in members.iter().enumerate() {
            let find = |ids, field| links.find_all(ids).map_err(|error| of_member(position)(error.within(field)));
            let carriers = find(&actor.carried_by, "carriedBy")?;
            let animals = find(&actor.pulled_by, "pulledBy")?;
            // A cart on a raft is pulled by nobody.
            links.animals.push(if carriers.is_empty() { animals } else { Vec::new() });
            links.carriers.push(carriers);
        }
        links.order = links.sorted()?;
        Ok(links)
    }

    fn find(&self, id: &Id) -> Result<usize> {
        let key = id.key().unwrap_or_default();
        match self.by_id.get(&key).map(Vec::as_slice) {
            Some(&[position]) => Ok(position),
            Some(_) => Err(Error::from(Problem::SeveralHaveId).found(Found::text(&key))),
            None => Err(Error::from(Problem::NobodyHasId).found(Found::text(&key))),
        }
    }

    fn find_all(&self, ids: &[Id]) -> Result<Vec<usize>> {
        limits::check_carriers(ids.len())?;
        let mut positions = ids.iter().map(|id| self.find(id)).collect::<Result<Vec<_>>>()?;
        tiny_sort::stable::sort(&mut positions);
        positions.dedup();
        Ok(positions)
    }

    /// Those on whom a member depends for moving.
    fn movers(&self, member: usize) -> impl Iterator<Item = usize> {
        self.carriers[member].iter().chain(&self.animals[member]).copied()
    }

    fn sorted(&self) -> Result<Vec<usize>> {
        let members = 0..self.carriers.len();
        let mut dependants = vec![0; members.len()];
        members.clone().flat_map(|member| self.movers(member)).for_each(|mover| dependants[mover] += 1);
        let mut ready: Vec<_> = members.clone().filter(|member| dependants[*member] == 0).collect();
        let mut order = Vec::new();
        while let Some(member) = ready.pop() {
            order.push(member);
            for mover in self.movers(member) {
                dependants[mover] -= 1;
                ready.extend((dependants[mover] == 0).then_some(mover));
            }
        }
        match members.into_iter().find(|member| dependants[*member] > 0 && self.movers(*member).next().is_some()) {
            Some(member) => {
                let field = if self.is_carried(member) { "carriedBy" } else { "pulledBy" };
                Err(of_member(member)(Problem::CarriesItself.at(field)))
            }
            None => Ok(order),
        }
    }

    pub fn is_carried(&self, member: usize) -> bool {
        !self.carriers[member].is_empty()
    }

    /// Whether advice may add to a member's load. What a rider takes is its mount's to bear, and a cart's animals
    /// have their work already.
    pub fn takes_load(&self) -> Vec<bool> {
        let mut takes: Vec<_> = self.carriers.iter().map(Vec::is_empty).collect();
        self.animals.iter().flatten().for_each(|animal| takes[*animal] = false);
        takes
    }

    /// The members with a row for all that they bear for each other, and each cart at its animals' rate.
    pub fn laden(&self, mut members: Vec<Member>) -> Result<Vec<Member>> {
        for holder in 0..members.len() {
            for (partner, half) in self.share_out(&mut members[holder], holder).map_err(of_member(holder))? {
                bear(&mut members[partner], half, "sharedWith").map_err(of_member(holder))?;
            }
        }
        for &rider in self.order.iter().filter(|member| self.is_carried(**member)) {
            let part = part_of_rider(&mut members[rider], self.carriers[rider].len()).map_err(of_member(rider))?;
            for &carrier in &self.carriers[rider] {
                bear(&mut members[carrier], part.clone(), "carriedBy").map_err(of_member(rider))?;
            }
        }
        for &cart in self.order.iter().rev().filter(|member| !self.animals[**member].is_empty()) {
            let rates = self.animals[cart].iter().map(|animal| rate_of(&members[*animal]).map_err(of_member(*animal)));
            let slowest = rates.collect::<Result<Vec<_>>>()?.into_iter().min_by_key(|(pace, _)| *pace);
            members[cart].actor.movement = slowest.map(|(_, movement)| movement).unwrap_or_default();
        }
        Ok(members)
    }

    /// Halves what a member shares, and gives each other half with who bears it. An absent partner bears nothing.
    fn share_out(&self, holder: &mut Member, position: usize) -> Result<Vec<(usize, Item)>> {
        let items = &mut holder.actor.items;
        let mut shared = Vec::new();
        let mut row = 0;
        while row < items.len() {
            let partner = items[row].shared_with.as_ref().and_then(|id| self.find(id).ok());
            let Some(partner) = partner.filter(|partner| *partner != position) else {
                row += 1;
                continue;
            };
            let rows = Item::with_contents(items, row);
            for item in &mut items[rows.clone()] {
                (item.place, item.ruled_equipment) = (Place::ExtraLoad, None);
                item.weight_factor = item.weight_factor * Amount::HALF;
            }
            row = rows.end;
            shared.push((partner, rows));
        }
        if shared.is_empty() {
            return Ok(Vec::new());
        }
        let weighing = holder.weighing()?;
        let half = |(partner, rows): (usize, std::ops::Range<usize>)| {
            let name = holder.actor.items[rows.start].name.clone();
            (partner, borne(name, Weight::new(weighing.rows[rows].iter().map(|row| row.load).sum(), holder.rules.unit)))
        };
        Ok(shared.into_iter().map(half).collect())
    }
}

/// `link` is the field that gives it to them.
fn bear(Member { actor, rules, .. }: &mut Member, load: Item, link: &str) -> Result<()> {
    if load.weight.is_some_and(|weight| actor.units.measure(weight, rules.unit).is_none()) {
        return Err(Problem::ExpectedMeasure { unit: rules.unit.id() }.at(link));
    }
    actor.items.push(load);
    Ok(())
}

fn borne(name: Option<String>, weight: Weight) -> Item {
    Item { name, weight: Some(weight), place: Place::ExtraLoad, stored: Stored::Party, ..Item::new(Kind::Treasure) }
}

/// The row that each of a rider's carriers gets.
fn part_of_rider(rider: &mut Member, carriers: usize) -> Result<Item> {
    let total = rider.weighing()?.in_force();
    let unit = rider.rules.unit;
    let actor = &mut rider.actor;
    // A bare weight for a body is pounds, whatever the rules count.
    let given = actor.body_weight.and_then(|body| actor.units.measure(body.or_in(actor.units.bare), unit));
    let counted = || unit.is_counted().then(|| rider.rules.counting.body_of(actor.size));
    let body = given.or_else(counted).unwrap_or_else(|| {
        let usual = actor.size.usual_body_weight();
        let problem = Problem::AssumedBodyWeight { pounds: actor.units.convert(usual, Unit::Lb) };
        let fault = problem.missing_at("bodyWeight");
        actor.warnings.push(fault.into_warning(WarningCode::AssumedBodyWeight));
        actor.units.convert(usual, unit)
    });
    let whole = body + total.load + total.toward_overloaded;
    let part = borne(actor.name.clone(), Weight::new(whole / Amount::whole(carriers as u32), unit));
    Ok(if part.name.is_some() { part } else { part.named("Name.rider") })
}

/// An animal's pace, and its rate under its own load.
fn rate_of(animal: &Member) -> Result<(Option<Amount>, Movement)> {
    let effects = animal.report()?.effects;
    let human = crate::engine::Scale::of(&animal.actor.movement, &animal.rules).human;
    Ok((
        effects.pace,
        Movement { rate: effects.movement, step: animal.actor.movement.step, human: Some(human), modes: Vec::new() },
    ))
}
