//! One move by the hint's own tree search. Every position that it visits often is labelled with what it found there
//! (Veness's TreeStrap).

use super::games::draw;
use super::samples::{Label, Sample};
use crate::coins::skeleton::{Offer, Playable};
use crate::estimate::forecast::Forecast;
use crate::estimate::scout::Scout;
use crate::estimate::tree::{Action, Edge, Node, NodeId, Tree};
use crate::estimate::visit::{Turn, Visitor};
use crate::score::Outcome;
use crate::search::Halt;
use fastrand::Rng;
use rustc_hash::FxHashSet;
use std::sync::Mutex;

/// A search has between so many visits and eight times as many.
const LEAST_VISITS: f32 = 60.0;
/// So many random moves get a visit whatever their forecast, so that none goes unchecked.
const CHECKED_MOVES: usize = 6;
/// A position is learnt from more often as its visits go from the first to the second of these.
const KEPT_VISITS: std::ops::Range<u32> = 6..24;
/// A move whose chance is within this of the best one's counts as best.
const NEAR: f32 = 0.04;

pub struct Choice {
    pub opened: u32,
    pub is_best: bool,
}

/// Searches the scout's position, whose sample is the first that is added to `samples`.
pub fn search<'a>(
    mut scout: Scout<'a>,
    rng: &mut Rng,
    samples: &mut Vec<Sample>,
) -> Result<(Scout<'a>, Choice), Halt> {
    let (tree, coins) = (Mutex::new(Tree::default()), scout.position.coins());
    // A lead is made up for which the game is about even, and cannot be tied.
    let forecast = scout.judge(&mut Vec::new())?;
    let doubts = (0..=coins).map(|half| -8.0 * (forecast.reaches(2 * half - coins) - 0.5).abs());
    let doubts = doubts.map(|doubt| if doubt < -3.6 { doubt - 8.0 } else { doubt });
    let turn = Turn::new(1 + coins - 2 * draw(doubts, rng) as i32, Offer::default());
    let mut visitor = Visitor::new(scout, &tree, turn, 0);
    let root = visitor.root()?;
    for visit in 0..(LEAST_VISITS * 8f32.powf(rng.f32())) as usize {
        let edges = &visitor.tree().nodes[root as usize].edges.clone();
        let unchecked = (0..edges.len()).filter(|&index| edges[index].is_open() && edges[index].visits == 0);
        let first = (1..=CHECKED_MOVES).contains(&visit).then(|| rng.choice(unchecked.collect::<Vec<_>>()));
        visitor.visit(root, first.flatten())?;
    }
    let tree = std::mem::take(&mut *visitor.tree());
    let mut harvest = Harvest { visitor, tree: &tree, rng, samples, seen: FxHashSet::default() };
    harvest.gather(root, turn, true);

    let node = &tree.nodes[root as usize];
    let best = &node.edges[node.ranked()[0]];
    let chosen = match best.worth.is_proven || harvest.rng.u8(..4) > 0 {
        true => best,
        false => &node.edges[draw(node.edges.iter().map(|edge| (edge.visits as f32).ln()), harvest.rng)],
    };
    let scout = harvest.visitor.scout;
    let opened = scout.position.links().iter().position(|&link| chosen.action == Action::Open(link));
    let is_best = chosen.worth.chance + NEAR >= best.worth.chance;
    Ok((scout, Choice { opened: opened.unwrap_or_default() as u32, is_best }))
}

struct Harvest<'a, 'w, 't> {
    visitor: Visitor<'w, 't>,
    tree: &'a Tree,
    rng: &'a mut Rng,
    samples: &'a mut Vec<Sample>,
    seen: FxHashSet<NodeId>,
}

impl Harvest<'_, '_, '_> {
    fn gather(&mut self, id: NodeId, turn: Turn, is_root: bool) {
        let node = &self.tree.nodes[id as usize];
        if node.visits < KEPT_VISITS.start && !is_root || !self.seen.insert(id) {
            return;
        }
        if node.forecast.is_some() && (is_root || self.rng.u32(KEPT_VISITS) < node.visits) {
            self.record(node);
        }
        for edge in &node.edges {
            if let Some(next) = edge.leads_to {
                let mark = self.visitor.scout.position.mark();
                let turn = self.visitor.act(edge.action, turn);
                self.gather(next, turn, false);
                self.visitor.scout.position.undo(mark);
            }
        }
    }

    fn record(&mut self, node: &Node) {
        let label = |control, final_lead: i32, chance| Label {
            control,
            margin: final_lead - node.lead,
            question: Some((1 - node.lead, chance)),
        };
        let mut moves = Vec::new();
        for link in self.visitor.scout.position.links().to_vec() {
            let is_seen = |edge: &&Edge| edge.action == Action::Open(link) && edge.leads_to.is_some();
            let seen = node.edges.iter().find(is_seen);
            moves.push(seen.map(|edge| label(edge.control, self.end_after(node, edge), edge.worth.chance)));
        }
        let label = label(node.control, self.end_of(node), node.worth.chance);
        self.samples.push(Sample::new(&self.visitor.scout.position, label, moves));
    }

    /// A final lead for the player of `node`, drawn down the tree with the weights by which chances come up it.
    fn end_of(&mut self, node: &Node) -> i32 {
        let weight = |edge: &Edge| match edge.worth.outcome() {
            Some(Outcome::Win) => 100.0,
            Some(_) => edge.forecast.mean() - 100.0,
            None if edge.visits == 0 => 10.0 * edge.worth.chance - 20.0,
            None => (edge.visits as f32).ln(),
        };
        let lead = match node.forecast {
            Some(forecast) if node.visits < 2 => {
                self.drawn(node, forecast.given(node.control), node.worth.outcome())
            }
            _ => {
                let edge = &node.edges[draw(node.edges.iter().map(weight), self.rng)];
                self.end_after(node, edge)
            }
        };
        within(lead, node.worth.outcome())
    }

    fn end_after(&mut self, node: &Node, edge: &Edge) -> i32 {
        match edge.leads_to.map(|id| &self.tree.nodes[id as usize]).filter(|next| !next.edges.is_empty()) {
            Some(next) if edge.action == Action::Take => within(self.end_of(next), edge.worth.outcome()),
            Some(next) => within(-self.end_of(next), edge.worth.outcome()),
            None => self.drawn(node, edge.forecast.given(edge.control), edge.worth.outcome()),
        }
    }

    /// A final lead from a forecast, on the side that is proven.
    fn drawn(&mut self, node: &Node, forecast: Forecast, outcome: Option<Outcome>) -> i32 {
        let wins = forecast.reaches(1 - node.lead);
        let luck = match outcome {
            None => self.rng.f32(),
            Some(Outcome::Win) => self.rng.f32() * wins,
            Some(_) => wins + self.rng.f32() * (1.0 - wins),
        };
        let reached =
            (1..=node.coins).take_while(|half| forecast.reaches(2 * half - node.coins) > luck).count();
        within(node.lead + 2 * reached as i32 - node.coins, outcome)
    }
}

fn within(final_lead: i32, outcome: Option<Outcome>) -> i32 {
    match outcome {
        None => final_lead,
        Some(Outcome::Win) => final_lead.max(1),
        Some(_) => final_lead.min(-1),
    }
}
