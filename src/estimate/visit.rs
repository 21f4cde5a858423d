//! One visit to the tree: to a new position, which the network judges, or to a known one that the provers study.
//!
//! The provers' work on a node keeps in step with its visits, so the most promising moves are proven first, and
//! more time always reaches further. Most of a close midgame's time goes into these proofs.

use super::cost::is_within_reach;
use super::forecast::Forecast;
use super::scout::{Allowance, Scout};
use super::tree::{Action, Edge, Name, Node, NodeId, Step, Task, Tree, Worth};
use crate::coins::skeleton::{Offer, Playable};
use crate::score::{Mark, Outcome, Position};
use crate::search::{Halt, OnWorker};
use std::sync::{Mutex, MutexGuard, PoisonError};

/// The most links of a position whose moves are looked up in the table, or compared with each other.
const COMPARED_LINKS: usize = 300;
/// No hint proves a larger position, so the table is not worth the key.
const KNOWN_COMPLEXITY: i32 = 110;
/// The nodes that the margin search and Nimstring get for a new position.
const FIRST_PROOF_NODES: u64 = 16;
const FIRST_CONTROL_NODES: u64 = 75;
/// The nodes that they get for each visit to a known one; Nimstring gets more at the root.
const PROOF_NODES_A_VISIT: u64 = 1400;
const CONTROL_NODES_A_VISIT: [u64; 2] = [4, 24];
/// A proof that seemed within reach may take this many times its nodes.
const OVERRUN: u64 = 4;
/// What the margin search gets for a node whose moves it has proven.
const CONFIRMING_NODES: u64 = 200;
/// From these visits on, the margin search is tried on a node, and its moves are looked up in the table.
const PROOF_VISITS: u32 = 4;
const LOOK_UP_VISITS: u32 = 8;
/// Beneath the root, Nimstring is asked only where its answer moves the chance by more than this.
const CONTROL_MATTERS: f32 = 0.2;

/// So many nodes, for parts that they mostly suffice for.
fn control_effort(nodes: u64) -> Allowance {
    (nodes, (22 + 3 * (nodes | 1).ilog2()) / 2)
}

/// Whose turn it is and with what, besides the scout's position.
#[derive(Clone, Copy)]
pub struct Turn {
    pub lead: i32,
    /// Nothing, unless some of it can be declined.
    offer: Offer,
}

impl Turn {
    /// For a player who has `lead` and is made `offer`.
    pub fn new(lead: i32, offer: Offer) -> Self {
        let taken = Self { lead: lead + offer.taken as i32, offer: Offer::default() };
        if offer.decline > 0 { Self { lead, offer } } else { taken }
    }

    pub fn name(self, position: &Position) -> Name {
        (position.key(), self.lead, [self.offer.taken, self.offer.decline])
    }
}

pub struct Visitor<'a, 't> {
    pub scout: Scout<'a>,
    tree: &'t Mutex<Tree>,
    turn: Turn,
    /// The nodes that a proof of one of the root's moves may take at once.
    eagerness: u64,
    path: Vec<Step>,
    /// The nodes of a visit, with the way back to each.
    trail: Vec<(NodeId, Mark, Turn)>,
    forecasts: Vec<Forecast>,
}

impl<'a, 't> Visitor<'a, 't> {
    pub fn new(scout: Scout<'a>, tree: &'t Mutex<Tree>, turn: Turn, eagerness: u64) -> Self {
        Self { scout, tree, turn, eagerness, path: Vec::new(), trail: Vec::new(), forecasts: Vec::new() }
    }

    pub fn tree(&self) -> MutexGuard<'t, Tree> {
        self.tree.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The node at which the scout stands. It has edges, of which those that leave the same game count once.
    pub fn root(&mut self) -> Result<NodeId, Halt> {
        let name = self.name(self.turn);
        let found = {
            let mut tree = self.tree();
            let found = tree.find(name).filter(|&id| !tree.nodes[id as usize].edges.is_empty());
            found.inspect(|&id| tree.nodes[id as usize].visits += 1)
        };
        let id = match found {
            Some(id) => id,
            None => {
                let node = Node { visits: 1, ..self.judge(self.turn, None)? };
                self.tree().insert(name, node)
            }
        };
        let mut node = self.tree().nodes[id as usize].clone();
        let games = self.look_up_moves(&mut node);
        let mut tree = self.tree();
        tree.learn(id, &node);
        let root = &mut tree.nodes[id as usize];
        for (index, game) in games.iter().enumerate() {
            let first = games.iter().position(|other| other == game).unwrap_or(index);
            // What is known of either holds for both.
            if root.edges[index].worth.is_proven {
                root.edges[first].worth = root.edges[index].worth;
            }
            root.edges[index].is_twin = first < index;
        }
        Ok(id)
    }

    /// Visits `root`, by the edge `first` if that is given.
    pub fn visit(&mut self, root: NodeId, first: Option<usize>) -> Result<(), Halt> {
        let task = self.tree().descend(root, first, &mut self.path);
        let (mark, mut turn) = (self.scout.position.mark(), self.turn);
        self.trail.clear();
        for index in 0..self.path.len() {
            self.trail.push((self.path[index].node, self.scout.position.mark(), turn));
            turn = self.act(self.path[index].action, turn);
        }
        let end = match task {
            Task::Leave(id) => Ok(id),
            Task::Judge(control) => self.add(turn, control),
            Task::Study(id, mut node) => {
                self.trail.push((id, self.scout.position.mark(), turn));
                let studied = self.study(turn, &mut node);
                self.tree().learn(id, &node);
                studied.map(|()| id)
            }
        };
        self.tree().back_up(&self.path, end.ok());
        let end = end.and_then(|_| self.confirm());
        self.scout.position.undo(mark);
        self.scout.searcher.worker().nodes += 1;
        end.and_then(|()| self.scout.searcher.worker().spend(self.path.len() + 1))
    }

    /// Has the margin search prove, by the table, what the visit has settled on its way. Its later proofs then end there.
    fn confirm(&mut self) -> Result<(), Halt> {
        while let Some((id, mark, Turn { lead, offer })) = self.trail.pop() {
            if !self.tree().nodes[id as usize].worth.is_proven {
                break;
            }
            let Scout { position, searcher, .. } = &mut self.scout;
            position.undo(mark);
            searcher.within(CONFIRMING_NODES, |searcher| searcher.outcome(position, offer, lead))?;
        }
        Ok(())
    }

    /// Plays on the scout's position.
    pub fn act(&mut self, action: Action, Turn { lead, offer }: Turn) -> Turn {
        let (taken, decline) = (offer.taken as i32, offer.decline as i32);
        match action {
            Action::Open(link) => {
                Turn::new(-lead, self.scout.position.play(self.scout.position.place_of(link) as u32))
            }
            Action::Take => Turn::new(lead + taken, Offer::default()),
            Action::Decline => Turn::new(2 * decline - taken - lead, Offer::default()),
        }
    }

    fn name(&self, turn: Turn) -> Name {
        turn.name(&self.scout.position)
    }

    fn add(&mut self, turn: Turn, control: Option<bool>) -> Result<NodeId, Halt> {
        let name = self.name(turn);
        if let Some(id) = self.tree().find(name) {
            return Ok(id);
        }
        let nodes = if self.path.len() == 1 { self.eagerness } else { 0 };
        let node = match self.prove(turn, 0.5, nodes.max(FIRST_PROOF_NODES))? {
            Some(outcome) => Node { worth: Worth::proven(outcome), ..Node::default() },
            None => self.judge(turn, control)?,
        };
        Ok(self.tree().insert(name, node))
    }

    /// The outcome, if the table knows it, or if it is likely to be proven within `nodes` and is.
    fn prove(
        &mut self,
        Turn { lead, offer }: Turn,
        chance: f32,
        nodes: u64,
    ) -> Result<Option<Outcome>, Halt> {
        let Scout { position, searcher, .. } = &mut self.scout;
        if !is_within_reach(position, chance, nodes) {
            return Ok((position.complexity() <= KNOWN_COMPLEXITY)
                .then(|| Outcome::of(lead, searcher.known(position).before(offer)))
                .flatten());
        }
        searcher.within(nodes.saturating_mul(OVERRUN), |searcher| searcher.outcome(position, offer, lead))
    }

    fn judge(&mut self, Turn { lead, offer }: Turn, control: Option<bool>) -> Result<Node, Halt> {
        let forecast = self.scout.judge(&mut self.forecasts)?;
        let coins = self.scout.position.coins() + offer.taken as i32;
        let mut node = Node { lead, coins, due: 1, ..Node::default() };
        if offer.decline > 0 {
            node.edges = Edge::answers(offer, forecast).into();
        } else {
            let links = self.scout.position.links();
            // Equal links are one move.
            let is_new = |&index: &usize| !links[index.saturating_sub(32)..index].contains(&links[index]);
            let mut edges = Vec::with_capacity(links.len());
            edges.extend(
                (0..links.len())
                    .filter(is_new)
                    .map(|index| Edge::new(Action::Open(links[index]), self.forecasts[index])),
            );
            (node.forecast, node.edges, node.control) = (Some(forecast), edges.into(), control);
            let Scout { position, searcher, .. } = &mut self.scout;
            node.key = (position.complexity() <= KNOWN_COMPLEXITY).then(|| searcher.key_of(position));
        }
        self.find_control(&mut node, control_effort(FIRST_CONTROL_NODES))?;
        if node.control == Some(false) {
            node.edges.iter_mut().for_each(|edge| edge.control = Some(false));
        }
        node.start_anew();
        Ok(node)
    }

    /// Asks Nimstring who has control, where that matters. Of a choice, it asks which answer keeps it.
    fn find_control(&mut self, node: &mut Node, effort: Allowance) -> Result<(), Halt> {
        match (node.forecast, &mut *node.edges) {
            (Some(forecast), _)
                if node.control.is_none() && self.asks_control(forecast, node.lead, node.coins) =>
            {
                node.control = self.scout.has_control(None, effort)?;
            }
            (None, [taking, declining]) if taking.control.is_none() => {
                taking.control = self.scout.has_control(None, effort)?;
                declining.control = taking.control.map(|control| !control);
            }
            _ => {}
        }
        Ok(())
    }

    /// Whether Nimstring is worth asking of a position or a move. At the root it is, since a hint tells of control.
    fn asks_control(&self, forecast: Forecast, lead: i32, coins: i32) -> bool {
        let [without, with] = [false, true].map(|control| forecast.given(Some(control)).chance(lead, coins));
        self.path.is_empty() || (with - without).abs() > CONTROL_MATTERS
    }

    /// Lets the provers work on a node, in proportion to its visits.
    fn study(&mut self, turn: Turn, node: &mut Node) -> Result<(), Halt> {
        let visits = u64::from(node.visits);
        let rate = CONTROL_NODES_A_VISIT[usize::from(self.path.is_empty())];
        let mut effort = control_effort(FIRST_CONTROL_NODES + visits * rate);
        self.find_control(node, effort)?;
        if node.control == Some(true) {
            for index in node.ranked() {
                let edge = &mut node.edges[index];
                if let Action::Open(link) = edge.action
                    && edge.control.is_none()
                    && self.asks_control(edge.forecast, node.lead, node.coins)
                {
                    let before = self.scout.control_nodes();
                    edge.control =
                        self.scout.has_control(Some(self.scout.position.place_of(link)), effort)?;
                    // Once the nodes are gone, only the table is asked.
                    effort.0 = effort.0.saturating_sub(self.scout.control_nodes() - before);
                    effort.1 *= u32::from(effort.0 > 0);
                }
            }
        }
        if node.visits >= PROOF_VISITS {
            if let Some(outcome) = self.prove(turn, node.worth.chance, visits * PROOF_NODES_A_VISIT)? {
                node.worth = Worth::proven(outcome);
            }
            if node.visits >= LOOK_UP_VISITS && self.scout.position.complexity() <= KNOWN_COMPLEXITY {
                self.look_up_moves(node);
            }
        }
        Ok(())
    }

    /// Marks the moves whose outcome the table knows. Gives, for each, the canonical name of what it leaves.
    fn look_up_moves(&mut self, node: &mut Node) -> Vec<Name> {
        let mut games = Vec::new();
        for edge in node
            .edges
            .iter_mut()
            .filter(|_| self.scout.position.links().len() <= COMPARED_LINKS)
            .collect::<Vec<_>>()
        {
            let Action::Open(link) = edge.action else { break };
            let (mark, place) = (self.scout.position.mark(), self.scout.position.place_of(link));
            let Scout { position, searcher, .. } = &mut self.scout;
            let offer = position.play(place as u32);
            if let Some(outcome) = Outcome::of(node.lead, searcher.known(position).before(offer).negated()) {
                edge.worth = Worth::proven(outcome);
            }
            games.push((searcher.key_of(position), node.lead, [offer.taken, offer.decline]));
            position.undo(mark);
        }
        games
    }
}
