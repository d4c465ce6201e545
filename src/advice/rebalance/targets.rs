//! Which stage each member should aim for. `handover` then looks for the moves that get them there.

use super::Score;
use super::goods::Goods;
use super::handover::{Found, Handover};
use crate::advice::every_way::{Trials, each_way};
use crate::advice::{sorted, sorted_by};
use crate::model::{Amount, Level};
use crate::party::{Stock, Transfer};

/// How many moves may be looked at. A party with few things gets more, so that its answer is the best there is.
const WORK: isize = 40_000;
const WORK_FOR_FEW: isize = 3_000_000;
const FEW_GOODS: usize = 14;
/// Even greedy answers stop once they have looked at this many more.
const OVERDRAFT: isize = 20_000_000;
/// How many sets of targets with one sum of levels are thought of.
const MOST_SETS: usize = 150;

/// A stage that a member might aim for.
#[derive(Clone, Copy)]
struct Target {
    level: usize,
    room: f64,
    /// What that adds to the room of the whole party.
    gives: f64,
}

struct Search<'s> {
    goods: &'s Goods<'s>,
    /// The room that the party could gain by using bags, and by giving things to whoever they weigh least for.
    gain: f64,
    best: (Score, Vec<Transfer>),
    work: isize,
}

pub fn best(goods: &Goods) -> Vec<Transfer> {
    let unchanged = Score::of(goods.party, &goods.stages(&vec![0.0; goods.walkers.len()]), 0);
    let mut search = Search { goods, gain: most_gain(goods), best: (unchanged, Vec::new()), work: work_for(goods) };
    let mut paces: Vec<_> = goods.walkers.iter().flat_map(|own| &own.stages).map(|stage| stage.pace).collect();
    paces.retain(|pace| *pace > unchanged.pace.0);
    tiny_sort::stable::sort(&mut paces);
    paces.dedup();
    for pace in paces.into_iter().rev() {
        let loosest: Option<Vec<_>> = search.targets(pace).iter().map(|own| own.last().copied()).collect();
        if loosest.is_some_and(|loosest| search.try_for(&loosest, usize::MAX, 4)) {
            break;
        }
    }
    search.lighten();
    if !goods.exact {
        search.try_every_way();
    }
    search.best.1
}

/// The moves that get one member down to a level, while everyone else stays at theirs.
pub fn relief(goods: &Goods, member: usize, target: Level) -> Vec<Transfer> {
    let room = |(own, rooms): (usize, &Vec<f64>)| {
        let walker = &goods.walkers[own];
        let mut stages = walker.stages.iter().zip(rooms);
        let aim = if own == member {
            stages.rfind(|(stage, _)| stage.level <= target)
        } else {
            stages.find(|(stage, _)| **stage == walker.stage)
        };
        // Nothing is piled on someone just because it can't get any worse for them.
        aim.map_or(
            f64::NEG_INFINITY,
            |(stage, room)| if room.is_finite() && stage.level < Level::Overloaded { *room } else { 0.0 },
        )
    };
    let rooms: Vec<_> = goods.rooms.iter().enumerate().map(room).collect();
    Handover::new(goods, &rooms).search(usize::MAX, WORK, &mut 0).map(|found| found.transfers).unwrap_or_default()
}

fn work_for(goods: &Goods) -> isize {
    if goods.goods.len() <= FEW_GOODS { WORK_FOR_FEW } else { WORK }
}

fn most_gain(goods: &Goods) -> f64 {
    let bags = goods.holds.iter().filter(|hold| hold.bag.is_some()).map(|hold| hold.space * (1.0 - hold.share));
    let lighter = goods.goods.iter().enumerate().map(|(at, good)| {
        let least = (0..goods.holds.len()).map(|hold| goods.cost(at, hold).load).fold(good.saving, f64::min);
        (good.saving - least) * good.pieces
    });
    bags.chain(lighter).sum::<f64>() + 1e-6
}

impl Search<'_> {
    /// For each member in the goods' order, what they could aim for at a pace: the lightest first.
    fn targets(&self, pace: Amount) -> Vec<Vec<Target>> {
        let Goods { party, walkers, goods, felt_by, rooms, order, .. } = self.goods;
        let mut relief = vec![0.0; walkers.len()];
        for good in goods.iter().filter(|good| good.inside.is_empty()) {
            felt_by[good.giver].iter().for_each(|&(own, share)| relief[own] += good.saving * good.pieces * share);
        }
        let targets = |&member: &usize| {
            let is_carried = party.links.is_carried(member);
            let mut own = Vec::<Target>::new();
            for (stage, &room) in walkers[member].stages.iter().zip(&rooms[member]) {
                if (is_carried || stage.pace >= pace) && room + relief[member] >= -1e-6 {
                    // What a rider carries is in its mount's load already.
                    let gives = if is_carried {
                        0.0
                    } else if party.takes_load[member] {
                        room.min(1e15)
                    } else {
                        room.min(0.0)
                    };
                    own.pop_if(|lighter| lighter.level == stage.level as usize);
                    own.push(Target { level: stage.level as usize, room, gives });
                }
            }
            own
        };
        order.iter().map(targets).collect()
    }

    fn rooms(&self, targets: &[Target]) -> Vec<f64> {
        let mut rooms = vec![0.0; targets.len()];
        self.goods.order.iter().zip(targets).for_each(|(member, target)| rooms[*member] = target.room);
        rooms
    }

    /// Spends up to one of `parts` of the work that is left. Returns whether the targets were reached.
    fn try_for(&mut self, targets: &[Target], too_many: usize, parts: isize) -> bool {
        if targets.iter().fold(self.gain, |room, target| room + target.gives) < 0.0 || self.work < -OVERDRAFT {
            return false;
        }
        let rooms = self.rooms(targets);
        let found = Handover::new(self.goods, &rooms).search(too_many, self.work / parts, &mut self.work);
        found.map(|Found { transfers, added }| self.keep_if_better(&transfers, &added)).is_some()
    }

    fn keep_if_better(&mut self, transfers: &[Transfer], added: &[f64]) {
        let score = Score::of(self.goods.party, &self.goods.stages(added), transfers.len());
        if score < self.best.0 {
            self.best = (score, transfers.to_vec());
        }
    }

    /// At the best pace found, tries each sum of levels from the least.
    fn lighten(&mut self) {
        let targets = self.targets(self.best.0.pace.0);
        // For the members from each on, and each sum of their levels, the most room that they can give.
        let mut most = vec![vec![f64::NEG_INFINITY; self.best.0.levels + 1]; targets.len() + 1];
        most[targets.len()][0] = self.gain;
        for (member, own) in targets.iter().enumerate().rev() {
            for (target, sum) in
                own.iter().flat_map(|target| (target.level..=self.best.0.levels).map(move |sum| (target, sum)))
            {
                most[member][sum] = most[member][sum].max(target.gives + most[member + 1][sum - target.level]);
            }
        }
        let mut sum = 0;
        while sum <= self.best.0.levels && self.work >= -OVERDRAFT {
            let mut sets = Vec::new();
            sets_of_targets(&targets, &most, sum, 0.0, &mut Vec::new(), &mut sets);
            self.work -= (sets.len() * targets.len()) as isize;
            // The roomiest set is the likeliest to be reached. After it come those that may take the fewest moves.
            let fewest: Vec<_> =
                sets.iter().map(|set| Handover::new(self.goods, &self.rooms(set)).fewest_moves()).collect();
            for (nth, set) in
                sorted_by(sets.len(), |set| [f64::from(set > 0), fewest[set] as f64]).into_iter().enumerate()
            {
                let too_many = if sum == self.best.0.levels { self.best.0.moves } else { usize::MAX };
                if fewest[set] < too_many && sum <= self.best.0.levels && (nth < 2 || self.work > 0) {
                    self.try_for(&sets[set], too_many, 6);
                }
            }
            sum += 1;
        }
    }

    fn try_every_way(&mut self) {
        let goods @ Goods { walkers, felt_by, .. } = self.goods;
        let stock = Stock::of_party(&goods.party.members);
        let mut trials = Trials::new(&stock);
        each_way(&goods.choices(), &mut |way| {
            let mut added = vec![0.0; walkers.len()];
            for (member, walker) in walkers.iter().enumerate() {
                let Some(after) = trials.inventory_after(member, way) else { return };
                let change = walker.pounds(after.load - walker.weighing.inventory.load);
                felt_by[member].iter().for_each(|&(bearer, share)| added[bearer] += change * share);
            }
            self.keep_if_better(way, &added);
        });
    }
}

/// Adds each way to complete `set` whose further levels come to `sum` and which has room enough, the roomiest first.
fn sets_of_targets(
    targets: &[Vec<Target>],
    most: &[Vec<f64>],
    sum: usize,
    room: f64,
    set: &mut Vec<Target>,
    sets: &mut Vec<Vec<Target>>,
) {
    let Some(own) = targets.get(set.len()) else { return sets.extend((sum == 0).then(|| set.clone())) };
    let next = &most[set.len() + 1];
    let at_best = |target: Target| {
        sum.checked_sub(target.level).map_or(f64::NEG_INFINITY, |rest| room + target.gives + next[rest])
    };
    for target in sorted(own, |target| [-at_best(target)]) {
        if at_best(target) >= 0.0 && sets.len() < MOST_SETS {
            set.push(target);
            sets_of_targets(targets, most, sum - target.level, room + target.gives, set, sets);
            set.pop();
        }
    }
}
