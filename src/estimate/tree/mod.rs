//! The tree of a best-first search. Move orders that meet share one node, and so do the threads and the
//! searches of one game.

mod node;

pub use node::{Action, Edge, Node, NodeId, Worth};

use crate::coins::Key;
use crate::score::{Advice, Bounds, Outcome};
use rustc_hash::{FxHashMap, FxHashSet};

/// A position's key, the lead of its player, and the coins that are on offer to take and to decline.
pub type Name = (Key, i32, [u32; 2]);

/// What a node takes besides its edges, in lists that double as they grow.
const NODE_BYTES: usize = 2 * (size_of::<Node>() + size_of::<(Name, u64)>());

/// The provers get another turn at a node when it has so many fifths of its visits.
const DUE_FIFTHS: u32 = 12;
/// From these visits on, a node is shared with a prover that works beside the tree.
const SHARED_VISITS: u32 = 3;
/// A line that has less of the search than this share is not followed for its expected lead.
const LEAST_SHARE: f32 = 0.02;

/// A node, and the edge by which a visit leaves it.
#[derive(Clone, Copy)]
pub struct Step {
    pub node: NodeId,
    pub edge: usize,
    pub action: Action,
}

/// What is to be done at the end of a path.
pub enum Task {
    /// Judge the position, of which it may be known whether its player has control.
    Judge(Option<bool>),
    /// Let the provers work on a node, of which this is a copy.
    Study(NodeId, Node),
    /// Nothing: its worth is final, or other threads have all its moves.
    Leave(NodeId),
}

#[derive(Default)]
pub struct Tree {
    pub nodes: Vec<Node>,
    ids: FxHashMap<Name, NodeId>,
    edges: usize,
}

impl Tree {
    pub fn bytes(&self) -> usize {
        self.nodes.len() * NODE_BYTES + self.edges * size_of::<Edge>()
    }

    /// Drops the edges of the nodes that were judged and never visited again, which are most.
    pub fn thin_out(&mut self) {
        for node in self.nodes.iter_mut().filter(|node| node.visits == 0) {
            self.edges -= std::mem::take(&mut node.edges).len();
        }
    }

    /// The node of this name, unless it must be judged again to have edges.
    pub fn find(&self, name: Name) -> Option<NodeId> {
        let &id = self.ids.get(&name)?;
        let node = &self.nodes[id as usize];
        (node.worth.is_proven || !node.edges.is_empty()).then_some(id)
    }

    pub fn insert(&mut self, name: Name, node: Node) -> NodeId {
        let id = *self.ids.entry(name).or_insert_with(|| {
            self.nodes.push(Node::default());
            self.nodes.len() as NodeId - 1
        });
        let held = &mut self.nodes[id as usize];
        // Another thread may have been first, and be on its way through the edges.
        if held.edges.is_empty() {
            self.edges += node.edges.len();
            *held = Node { worth: if held.worth.is_proven { held.worth } else { node.worth }, ..node };
        }
        id
    }

    /// Follows the most appealing edges from `root`, or first the edge `first`, and writes them into `path`.
    pub fn descend(&mut self, root: NodeId, mut first: Option<usize>, path: &mut Vec<Step>) -> Task {
        let (mut id, mut control) = (root, None);
        path.clear();
        loop {
            let node = &mut self.nodes[id as usize];
            if node.worth.is_proven && first.is_none() {
                return Task::Leave(id);
            } else if node.edges.is_empty() {
                return Task::Judge(control);
            }
            node.learn_control(control);
            node.visits += 1;
            if (node.visits >= node.due || node.wants_help) && !node.worth.is_proven {
                // The first thread sets the next turn and asks for help, which the second gives.
                if !node.wants_help {
                    node.due = (DUE_FIFTHS * node.visits).div_ceil(5);
                }
                node.wants_help = !node.wants_help;
                return Task::Study(id, node.clone());
            }
            let Some(index) = first.take().or_else(|| node.most_appealing()) else { return Task::Leave(id) };
            let edge = &mut node.edges[index];
            path.push(Step { node: id, edge: index, action: edge.action });
            (edge.visits, control) = (edge.visits + 1, edge.next_control());
            let Some(next) = edge.leads_to else {
                edge.is_busy = true;
                return Task::Judge(control);
            };
            id = next;
        }
    }

    /// Carries the worth of `end`, to which `path` leads, up to the root. Without an end the visit was broken off.
    pub fn back_up(&mut self, path: &[Step], mut end: Option<NodeId>) {
        for step in path.iter().rev() {
            let worth = end.map(|id| self.nodes[id as usize].worth);
            let node = &mut self.nodes[step.node as usize];
            let edge = &mut node.edges[step.edge];
            (edge.leads_to, edge.is_busy) = (end.or(edge.leads_to), false);
            if let Some(worth) = worth.filter(|_| !edge.worth.is_proven) {
                edge.worth = edge.turned(worth);
            }
            node.back_up();
            end = Some(step.node);
        }
    }

    /// Takes in what the provers found on a copy of a node.
    pub fn learn(&mut self, id: NodeId, studied: &Node) {
        let (node, mut is_news) = (&mut self.nodes[id as usize], false);
        for (edge, studied) in node.edges.iter_mut().zip(&studied.edges) {
            // That a move fails to win control is what was mostly expected; its own node takes that in.
            is_news |= edge.control.is_none()
                && studied.control.is_some()
                && (studied.control == Some(true) || edge.visits == 0);
            edge.control = edge.control.or(studied.control);
            edge.worth = if studied.worth.is_proven { studied.worth } else { edge.worth };
        }
        node.worth = if studied.worth.is_proven { studied.worth } else { node.worth };
        node.wants_help = false;
        node.learn_control(studied.control);
        if is_news { node.start_anew() } else { node.back_up() }
    }

    /// Takes in what a prover has found beneath `root`, of which `known` tells by a key and the coins.
    pub fn absorb(
        &mut self,
        root: NodeId,
        known: &impl Fn(Key, i32) -> Bounds,
        seen: &mut FxHashSet<NodeId>,
    ) {
        let node = &mut self.nodes[root as usize];
        if let Some(outcome) = node.key.and_then(|key| Outcome::of(node.lead, known(key, node.coins))) {
            // The root's moves are still to be told apart.
            if !seen.is_empty() {
                node.worth = Worth::proven(outcome);
            }
        }
        if node.worth.is_proven || node.visits < SHARED_VISITS || !seen.insert(root) {
            return;
        }
        for index in 0..node.edges.len() {
            let edge = self.nodes[root as usize].edges[index];
            if let Some(next) = edge.leads_to.filter(|_| edge.is_open() && edge.visits > 0) {
                self.absorb(next, known, seen);
                self.nodes[root as usize].edges[index].worth = edge.turned(self.nodes[next as usize].worth);
            }
        }
        self.nodes[root as usize].back_up();
    }

    /// The chances of the well-visited nodes from `root` on, for a prover.
    pub fn advise(&self, root: NodeId, advice: &mut Advice) {
        let node = &self.nodes[root as usize];
        let target = Bounds::target_for(node.coins, 1 - node.lead);
        if node.key.is_some_and(|key| advice.insert((key, target), node.worth.chance).is_some()) {
            return;
        }
        let visited = node.edges.iter().filter(|edge| edge.is_open() && edge.visits >= SHARED_VISITS);
        visited.filter_map(|edge| edge.leads_to).for_each(|next| self.advise(next, advice));
    }

    /// The chance of an edge, which for taking is that of the best move after it. A node's own worth is a mean over
    /// its moves, and so too low for a player who is about to choose.
    pub fn chance_of(&self, edge: &Edge) -> f32 {
        let next = edge.leads_to.map(|id| &self.nodes[id as usize]);
        let own = next.filter(|next| edge.action == Action::Take && edge.is_open() && !next.worth.is_proven);
        own.and_then(|own| Some(&own.edges[*own.ranked().first()?])).unwrap_or(edge).worth.chance
    }

    /// The final lead that the player of `node` can expect from `edge`, which has `share` of the search.
    pub fn expected_lead(&self, node: &Node, edge: &Edge, share: f32) -> f32 {
        let next = edge.leads_to.map(|id| &self.nodes[id as usize]).filter(|next| !next.edges.is_empty());
        let lead = match next.filter(|_| share >= LEAST_SHARE) {
            None => node.lead as f32 + edge.forecast.given(edge.control).mean(),
            Some(next) => {
                let weight = |edge: &Edge| (edge.visits as f32).powi(2) * f32::from(!edge.worth.is_proven);
                let weights: f32 = next.edges.iter().map(weight).sum();
                let theirs = if next.worth.is_proven || weights == 0.0 {
                    self.expected_lead(next, &next.edges[next.ranked()[0]], share)
                } else {
                    let part = |edge: &Edge| {
                        (edge.visits > 0).then(|| {
                            let own = weight(edge) / weights;
                            own * self.expected_lead(next, edge, share * own)
                        })
                    };
                    next.edges.iter().filter_map(part).sum()
                };
                if edge.action == Action::Take { theirs } else { -theirs }
            }
        };
        match edge.worth.outcome() {
            None => lead,
            Some(Outcome::Win) => lead.max(1.0),
            Some(Outcome::Tie) => 0.0,
            Some(Outcome::Loss) => lead.min(-1.0),
        }
    }

    /// The play that is expected after an edge, as far as the search has looked at it.
    pub fn line(&self, edge: &Edge) -> Vec<Action> {
        let next = |edge: &&Edge| {
            let node = &self.nodes[edge.leads_to? as usize];
            node.ranked()
                .first()
                .map(|&best| &node.edges[best])
                .filter(|best| best.visits > 0 || best.worth.is_proven)
        };
        std::iter::successors(Some(edge), next).skip(1).map(|edge| edge.action).collect()
    }
}
