//! The best-first search for positions that are out of a proof's reach, and what it thinks of their moves.
//!
//! It is a Monte Carlo tree search without playouts, over chains rather than lines, in which all threads grow one
//! tree. What the provers find on the way is final, and is carried up as a proof.

use super::forecast::logistic;
use super::scout::Scout;
use super::tree::{Action, Node, Tree, Worth};
use super::visit::{Turn, Visitor};
use crate::coins::Move;
use crate::nimstring::Memo;
use crate::score::{Advice, Outcome, Proof};
use crate::search::{Budget, Halt, Stopped, Worker, Workspace};
use rustc_hash::FxHashSet;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};
use std::time::Duration;

/// What the search gets when the budget is gone before its first look, which is far better than none.
const GLANCE_NODES: u64 = 500;
const GLANCE_TIME: Duration = Duration::from_millis(5);
/// An estimate never claims to be sure.
const LEAST_CHANCE: f32 = 0.01;

/// What the search thinks of one way to go on.
pub struct Opinion {
    pub action: Action,
    pub outcome: Option<Outcome>,
    /// An estimate, from 0 to 1 with a tie at a half.
    pub chance: f32,
    /// The lead that its player can expect at the end.
    pub final_lead: f32,
    pub visits: u32,
    /// Whether nearly every safe move seems as good as the best.
    pub is_one_of_many: bool,
    /// Whether it is proven to win Nimstring.
    pub has_control: bool,
    /// The play that is expected after it.
    pub line: Vec<Action>,
}

impl Opinion {
    /// The move with which it starts. A link is opened only when all that is on offer is taken.
    pub fn first_move(&self, proof: &Proof) -> Option<Move> {
        match self.action {
            Action::Open(link) if proof.offer().taken == 0 => proof.move_of(link),
            action => proof.position().next_capture(action == Action::Decline),
        }
    }
}

/// Keeps the tree from one search to the next, within its memory.
pub struct Estimator {
    tree: Mutex<Arc<Mutex<Tree>>>,
    bytes: usize,
}

/// What a search is for.
#[derive(Clone, Copy)]
pub struct Aim {
    /// Of the player to move.
    pub lead: i32,
    /// How many of the best moves must be looked into.
    pub breadth: usize,
    /// The nodes that a proof of one of them may take at once.
    pub eagerness: u64,
    /// Whether the position's outcome is all that is sought, where that can be proven.
    pub ends_with_outcome: bool,
}

impl Estimator {
    pub fn new(bytes: usize) -> Self {
        Self { tree: Mutex::default(), bytes }
    }

    fn tree(&self) -> Arc<Mutex<Tree>> {
        let mut tree = self.tree.lock().unwrap_or_else(PoisonError::into_inner);
        // With no other search at it, a tree that is half full makes way.
        if Arc::strong_count(&tree) == 1 && !tree.lock().is_ok_and(|tree| 2 * tree.bytes() < self.bytes) {
            *tree = Arc::default();
        }
        Arc::clone(&tree)
    }

    /// What the searches so far expect of what follows the position of `proof`, for a player who has `lead`.
    pub fn advice(&self, proof: &Proof, lead: i32) -> Advice {
        let (tree, mut advice) = (self.tree(), Advice::default());
        let tree = tree.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(root) = tree.find(Turn::new(lead, proof.offer()).name(&proof.root())) {
            tree.advise(root, &mut advice);
        }
        advice
    }

    /// The best ways to go on from what is left after the captures, the best first; or to take and to decline, where
    /// there is that choice. Nothing if there was no time to look at all.
    pub fn search(
        &self,
        (workspace, memo): (&Workspace, &Memo),
        proof: &Proof,
        aim: Aim,
        budget: &Budget,
    ) -> Vec<Opinion> {
        let ((links, coins), tree, root) = (proof.rest(), self.tree(), OnceLock::new());
        let grow = |worker: Worker<'_>| {
            let scout = Scout::new(worker, memo, None, &links, coins);
            let mut visitor = Visitor::new(scout, &tree, Turn::new(aim.lead, proof.offer()), aim.eagerness);
            let id = root.get().copied().map_or_else(|| visitor.root(), Ok)?;
            if root.set(id).is_ok() {
                let known = |key, coins| visitor.scout.searcher.probe(key, coins);
                visitor.tree().absorb(id, &known, &mut FxHashSet::default());
            }
            for round in 0.. {
                let first = {
                    let mut tree = visitor.tree();
                    if tree.bytes() > self.bytes {
                        tree.thin_out();
                        if 8 * tree.bytes() > 7 * self.bytes {
                            return Err(Halt::Stopped(Stopped::Memory));
                        }
                    }
                    let node = &tree.nodes[id as usize];
                    let neglected = (aim.breadth > 1 && (round % 2 == 1 || node.worth.is_proven))
                        .then(|| neglected(node, aim.breadth));
                    if node.worth.is_proven && (aim.ends_with_outcome || neglected.flatten().is_none())
                        || node.edges.is_empty()
                    {
                        break;
                    }
                    neglected.flatten()
                };
                visitor.visit(id, first)?;
            }
            Ok(())
        };
        // However the search ends, the tree has what it found.
        let _ = budget.check().and_then(|()| workspace.search(budget, links.len(), grow));
        if root.get().is_none() {
            let glance = budget.overtime(GLANCE_NODES, GLANCE_TIME).with_one_thread();
            let _ = workspace.search(&glance, links.len(), grow);
        }
        let tree = tree.lock().unwrap_or_else(PoisonError::into_inner);
        let Some(node) = root.get().map(|&id| &tree.nodes[id as usize]) else { return Vec::new() };
        // Every way to go on then starts with the same capture, which is worth what the position is.
        let is_forced = proof.offer().taken != proof.offer().decline;
        let is_one_of_many = node.are_moves_alike();
        let opinion = |index: usize| {
            let edge = &node.edges[index];
            let worth = match node.worth.outcome() {
                Some(outcome) if is_forced || outcome == Outcome::Loss => node.worth,
                _ => Worth { chance: tree.chance_of(edge), is_proven: edge.worth.is_proven && !is_forced },
            };
            Opinion {
                action: edge.action,
                outcome: worth.outcome(),
                chance: calibrated(worth.chance, coins),
                final_lead: tree.expected_lead(node, edge, 1.0),
                visits: edge.visits,
                is_one_of_many,
                has_control: edge.control == Some(true),
                line: if is_one_of_many { Vec::new() } else { tree.line(edge) },
            }
        };
        node.ranked().into_iter().take(if is_forced { 1 } else { aim.breadth }).map(opinion).collect()
    }
}

/// The least visited of the best few moves that are not proven.
fn neglected(node: &Node, breadth: usize) -> Option<usize> {
    let open = node.ranked().into_iter().take(breadth).filter(|&index| node.edges[index].is_open());
    open.min_by_key(|&index| node.edges[index].visits).filter(|_| node.worth.outcome() != Some(Outcome::Loss))
}

/// The tree's chance, as one of winning under best play. The tree averages over imperfect play, so it is too near
/// a half, and too low for the player to move. Both are a logistic fit to 5x5 positions that were solved afterwards.
fn calibrated(chance: f32, coins: i32) -> f32 {
    const SHARPENING: f32 = 2.8;
    const LOG_ODDS_OF_THE_TURN: f32 = 0.15;
    /// With more coins the network has had few games and fewer proofs, and its confidence is not earned.
    const CHECKED_COINS: i32 = 25;
    let trust = CHECKED_COINS as f32 / coins.max(CHECKED_COINS) as f32;
    let chance = chance.clamp(1e-4, 1.0 - 1e-4);
    let log_odds = SHARPENING * (chance / (1.0 - chance)).ln() + LOG_ODDS_OF_THE_TURN;
    logistic(trust * log_odds).clamp(LEAST_CHANCE, 1.0 - LEAST_CHANCE)
}
