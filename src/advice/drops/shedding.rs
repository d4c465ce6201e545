//! The least loss that saves some weight, where a container goes only with all that it holds.
//!
//! Rows are taken in turn, keeping every partial answer that no other beats in both saving and loss. That is exact
//! until there are too many of those. Then ones of nearly the same saving are thinned out.

use crate::advice::{fitting, sorted_by};

/// How many partial answers may be looked at in all, and kept at a time.
const WORK: usize = 1_500_000;
const MOST_KEPT: usize = 2_000;
/// A stack is tried in halves, quarters and so on, this many times over. Any count can still be the last thing to go.
const HALVINGS: usize = 7;

/// One row of an inventory. Its container comes before it.
#[derive(Clone, Copy)]
pub struct Row {
    pub container: Option<usize>,
    pub pieces: f64,
    /// How many can go by themselves.
    pub loose: f64,
    /// Of one piece.
    pub saving: f64,
    /// Of one piece.
    pub loss: f64,
    pub saving_of_all: f64,
    /// It can go with its contents.
    pub whole: bool,
}

#[derive(Clone, Copy, Default)]
struct Outcome {
    saving: f64,
    loss: f64,
}

impl Outcome {
    fn plus(self, other: Self, times: f64) -> Self {
        Self { saving: self.saving + other.saving * times, loss: self.loss + other.loss * times }
    }

    fn loss_per_pound(self) -> f64 {
        self.loss / self.saving.max(f64::MIN_POSITIVE)
    }
}

/// A row in the order of the search, where contents still follow their container.
struct Node {
    row: usize,
    loose: f64,
    each: Outcome,
    /// With its contents, if it can go so.
    whole: Option<Outcome>,
    /// The position after its contents.
    end: usize,
}

/// Some pieces of a node, or with `None` all of it with its contents.
type Step = (usize, Option<f64>);

/// How many pieces of each row go; `None` if all that can go saves too little.
pub fn cheapest(rows: &[Row], needed: f64) -> Option<Vec<f64>> {
    let nodes = in_search_order(rows);
    let (mut steps, loss, rate) = greedy(&nodes, rows, needed)?;
    let most_kept = (WORK / nodes.len()).min(MOST_KEPT);
    if most_kept >= 50 {
        let mut search = Search { nodes: &nodes, needed, rate, most_kept, trail: Vec::new(), best: (loss, None) };
        steps = search.run().unwrap_or(steps);
    }
    Some(counts(&nodes, rows, &steps, needed))
}

/// An order that doesn't depend on the inventory's own. Large stacks come last, so that they make up the exact rest.
fn in_search_order(rows: &[Row]) -> Vec<Node> {
    let mut all: Vec<_> =
        rows.iter().map(|row| Outcome { saving: row.saving_of_all, loss: row.loss * row.pieces }).collect();
    let mut largest_stack: Vec<_> = rows.iter().map(|row| row.loose).collect();
    for (index, row) in rows.iter().enumerate().rev() {
        if let Some(container) = row.container {
            all[container] = all[container].plus(all[index], 1.0);
            largest_stack[container] = largest_stack[container].max(largest_stack[index]);
        }
    }
    let is_large = |row: usize| f64::from(largest_stack[row] >= f64::from(1 << HALVINGS));
    // The last list is of the loose rows.
    let mut contents = vec![Vec::new(); rows.len() + 1];
    for row in
        sorted_by(rows.len(), |row| [is_large(row), all[row].loss_per_pound(), all[row].saving, rows[row].pieces])
    {
        contents[rows[row].container.unwrap_or(rows.len())].push(row);
    }

    fn add(among: usize, contents: &[Vec<usize>], node_of: &dyn Fn(usize) -> Node, nodes: &mut Vec<Node>) {
        for &row in &contents[among] {
            let position = nodes.len();
            nodes.push(node_of(row));
            add(row, contents, node_of, nodes);
            nodes[position].end = nodes.len();
        }
    }
    let node_of = |row: usize| {
        let Row { loose, saving, loss, whole, .. } = rows[row];
        let whole = Some(all[row]).filter(|all| whole && all.saving > 0.0);
        Node { row, loose: if saving > 0.0 { loose } else { 0.0 }, each: Outcome { saving, loss }, whole, end: 0 }
    };
    let mut nodes = Vec::with_capacity(rows.len());
    add(rows.len(), &contents, &node_of, &mut nodes);
    nodes
}

/// The cheapest by the pound first. Returns the steps, their loss, and the loss per pound of the last.
fn greedy(nodes: &[Node], rows: &[Row], needed: f64) -> Option<(Vec<Step>, f64, f64)> {
    let loose = nodes.iter().enumerate().filter(|(_, node)| node.loose > 0.0).map(|(at, node)| (at, node.each, false));
    let wholes = nodes.iter().enumerate().filter_map(|(at, node)| Some((at, node.whole?, true)));
    let options: Vec<_> = loose.chain(wholes).collect();
    let (mut steps, mut sum, mut gone) = (Vec::new(), Outcome::default(), vec![0.0; nodes.len()]);
    for option in sorted_by(options.len(), |option| [options[option].1.loss_per_pound()]) {
        let (at, outcome, is_whole) = options[option];
        if is_whole {
            for (node, gone) in nodes[at..nodes[at].end].iter().zip(&mut gone[at..]) {
                let row = rows[node.row];
                if *gone < row.pieces {
                    let all = Outcome { saving: row.saving_of_all, loss: row.loss * row.pieces };
                    (sum, *gone) = (sum.plus(all, 1.0).plus(node.each, -*gone), row.pieces);
                }
            }
            steps.push((at, None));
        } else if gone[at] == 0.0 {
            gone[at] = nodes[at].loose.min(((needed - sum.saving) / outcome.saving).ceil());
            sum = sum.plus(outcome, gone[at]);
            steps.push((at, Some(gone[at])));
        }
        if sum.saving >= needed {
            return Some((steps, sum.loss, outcome.loss_per_pound()));
        }
    }
    None
}

/// The pieces of each row that some steps come to, less whatever needn't go after all, the dearest first.
fn counts(nodes: &[Node], rows: &[Row], steps: &[Step], needed: f64) -> Vec<f64> {
    let (mut gone, mut with_container) = (vec![0.0; rows.len()], vec![false; rows.len()]);
    for &(at, pieces) in steps {
        match pieces {
            Some(pieces) => gone[nodes[at].row] += pieces,
            None => nodes[at..nodes[at].end].iter().for_each(|node| with_container[node.row] = true),
        }
    }
    let saved = |row: usize| if with_container[row] { rows[row].saving_of_all } else { rows[row].saving * gone[row] };
    let mut spare = nodes.iter().map(|node| saved(node.row)).sum::<f64>() - needed;
    for row in sorted_by(nodes.len(), |at| [-nodes[at].each.loss_per_pound()]).into_iter().map(|at| nodes[at].row) {
        if with_container[row] {
            gone[row] = rows[row].pieces;
        } else if gone[row] > 0.0 {
            let back = gone[row].min(fitting(spare, rows[row].saving));
            (gone[row], spare) = (gone[row] - back, spare - back * rows[row].saving);
        }
    }
    gone
}

/// A partial answer, with the position in the trail of its last step.
#[derive(Clone, Copy)]
struct Partial {
    outcome: Outcome,
    last: Option<u32>,
}

struct Search<'s> {
    nodes: &'s [Node],
    needed: f64,
    /// What a pound costs at the margin, by which partial answers of nearly one saving compare.
    rate: f64,
    most_kept: usize,
    /// Every step taken, each with the one before it.
    trail: Vec<(Step, Option<u32>)>,
    /// The least loss so far and, unless it is the greedy answer's, its last step.
    best: (f64, Option<u32>),
}

impl Search<'_> {
    /// `None` if nothing beats the greedy answer.
    fn run(&mut self) -> Option<Vec<Step>> {
        let nodes = self.nodes;
        // The most that the nodes from each on could save.
        let mut rest = vec![0.0; nodes.len() + 1];
        for (at, node) in nodes.iter().enumerate().rev() {
            let whole = node.whole.map_or(0.0, |whole| whole.saving + rest[node.end]);
            rest[at] = whole.max(node.loose * node.each.saving + rest[at + 1]);
        }
        // For each position, those that reach it by dropping a container with its contents.
        let mut arriving = vec![Vec::new(); nodes.len() + 1];
        let mut partials = vec![Partial { outcome: Outcome::default(), last: None }];
        for (at, node) in nodes.iter().enumerate() {
            partials = self.merged(partials, std::mem::take(&mut arriving[at]), self.needed - rest[at]);
            if let Some(whole) = node.whole {
                let earlier = std::mem::take(&mut arriving[node.end]);
                let more = self.extended(&partials, (at, None), whole);
                arriving[node.end] = self.merged(earlier, more, 0.0);
            }
            self.finish_with(&partials, at);
            let mut left = node.loose;
            for halving in (0..HALVINGS).rev() {
                let pieces = if halving == 0 { left } else { (left / 2.0).ceil() };
                if pieces > 0.0 {
                    let more = self.extended(&partials, (at, Some(pieces)), Outcome::default().plus(node.each, pieces));
                    (partials, left) = (self.merged(partials, more, self.needed - rest[at]), left - pieces);
                }
            }
        }
        let trail = |last: Option<u32>| last.map(|last| self.trail[last as usize]);
        Some(
            std::iter::successors(Some(trail(self.best.1)?), |(_, before)| trail(*before))
                .map(|(step, _)| step)
                .collect(),
        )
    }

    fn record(&mut self, step: Step, before: Option<u32>) -> Option<u32> {
        self.trail.push((step, before));
        Some(self.trail.len() as u32 - 1)
    }

    /// Tries making up each one's rest with pieces of one node.
    fn finish_with(&mut self, partials: &[Partial], at: usize) {
        let Node { loose, each, .. } = self.nodes[at];
        for partial in partials.iter().rev() {
            let pieces = ((self.needed - partial.outcome.saving) / each.saving).ceil();
            if pieces > loose {
                break;
            }
            let loss = partial.outcome.loss + pieces * each.loss;
            if loss < self.best.0 {
                self.best = (loss, self.record((at, Some(pieces)), partial.last));
            }
        }
    }

    /// Each with one step more, but for those that are then finished or hopeless.
    fn extended(&mut self, partials: &[Partial], step: Step, gain: Outcome) -> Vec<Partial> {
        let mut extended = Vec::with_capacity(partials.len());
        for partial in partials {
            let outcome = partial.outcome.plus(gain, 1.0);
            if outcome.loss >= self.best.0 {
                break;
            }
            let last = self.record(step, partial.last);
            if outcome.saving >= self.needed {
                self.best = (outcome.loss, last);
            } else {
                extended.push(Partial { outcome, last });
            }
        }
        extended
    }

    /// Of two lists in order of saving, those that save at least `least` and that no other beats.
    fn merged(&self, mut first: Vec<Partial>, mut second: Vec<Partial>, least: f64) -> Vec<Partial> {
        let mut kept: Vec<Partial> = Vec::with_capacity(first.len() + second.len());
        let saving = |list: &[Partial]| list.last().map_or(f64::NEG_INFINITY, |own| own.outcome.saving);
        while let Some(next) = if saving(&first) >= saving(&second) { first.pop() } else { second.pop() } {
            let Outcome { saving, loss } = next.outcome;
            if saving < least - 1e-6 || loss >= kept.last().map_or(self.best.0, |own| own.outcome.loss) {
                continue;
            }
            // Sums of the same weights in another order differ in their last digits.
            kept.pop_if(|own| own.outcome.saving - saving < 1e-10);
            kept.push(next);
        }
        kept.reverse();
        if kept.len() > self.most_kept { self.thinned(&kept) } else { kept }
    }

    fn thinned(&self, partials: &[Partial]) -> Vec<Partial> {
        let least = partials[0].outcome.saving;
        let most = partials[partials.len() - 1].outcome.saving;
        let band = |own: &Partial| ((own.outcome.saving - least) / (most - least) * self.most_kept as f64) as usize;
        let excess = |own: &&Partial| own.outcome.loss - self.rate * own.outcome.saving;
        let bands = partials.chunk_by(|a, b| band(a) == band(b));
        bands.filter_map(|band| band.iter().min_by(|a, b| excess(a).total_cmp(&excess(b))).copied()).collect()
    }
}
