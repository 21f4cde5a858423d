//! The prover and the tree by turns, each with what the other has found.

use super::Engine;
use crate::estimate::cost::is_within_reach;
use crate::estimate::{Aim, Opinion};
use crate::score::{Outcome, Proof};
use crate::search::{Budget, NODES_A_SECOND, Stopped};
use std::time::Duration;

/// Each share is of what is left. A proof goes first, since a lead or a simple shape can settle a position of any size
/// at once; and it gets more where that is likely to be enough.
const FIRST_SHARE: f64 = 0.02;
const NEAR_SHARE: f64 = 0.3;
/// The tree proves what decides between moves, and so finds a better one than a whole proof that does not end. It gets
/// this share, and at least so many nodes' time.
const TREE_SHARE: f64 = 0.3;
const TREE_NODES: f64 = 400_000.0;
/// A whole proof is surer to end. It gets this share, unless it would be out of reach with so many times the budget.
const PROOF_SHARE: f64 = 0.9;
const LUCK: f64 = 16.0;
/// A search without a limit may be stopped at any time, so it has ever larger ones, from so many nodes.
const FIRST_NODES: u64 = 200_000;
/// What a proof gets to be found again in the table, when the budget is gone.
const RECALL_NODES: u64 = 1_000;
const RECALL_TIME: Duration = Duration::from_millis(2);

impl Engine {
    /// The outcome for a player who has `lead`, if it is proven. If not, what the tree thinks of `breadth` moves.
    pub(crate) fn weigh(
        &self,
        proof: &mut Proof,
        lead: i32,
        breadth: usize,
        budget: &Budget,
    ) -> Result<Outcome, Vec<Opinion>> {
        if budget.nodes_left(NODES_A_SECOND).is_some() {
            return self.take_turns(proof, lead, breadth, budget);
        }
        let mut nodes = FIRST_NODES;
        loop {
            let limited = budget.with_nodes(nodes);
            match self.take_turns(proof, lead, breadth, &limited) {
                Err(_) if limited.check() == Err(Stopped::Nodes) => nodes = nodes.saturating_mul(4),
                ended => return ended,
            }
        }
    }

    /// Lets `proof` try first what the tree has come to believe in, for a player who has `lead`.
    pub(crate) fn advise(&self, proof: &mut Proof, lead: i32) {
        proof.heed(self.resources().estimator.advice(proof, lead));
    }

    fn take_turns(
        &self,
        proof: &mut Proof,
        lead: i32,
        breadth: usize,
        budget: &Budget,
    ) -> Result<Outcome, Vec<Opinion>> {
        let aim = Aim { lead, breadth, eagerness: 0, ends_with_outcome: true };
        let (root, speed) =
            (proof.root(), NODES_A_SECOND * self.resources().workspace.threads(budget) as f64);
        let left = || budget.nodes_left(speed).unwrap_or_default();
        let reaches = |chance, times: f64| is_within_reach(&root, chance, (times * left()) as u64);
        let share = if reaches(0.5, NEAR_SHARE) { NEAR_SHARE } else { FIRST_SHARE };
        let mut decided = proof.decide(lead, &budget.with_share(share));
        if matches!(decided, Err(Stopped::Time | Stopped::Nodes)) && left() > TREE_NODES && reaches(1.0, LUCK)
        {
            let opinions = self.opinions(proof, aim, &budget.with_share(TREE_SHARE.max(TREE_NODES / left())));
            if opinions.first().is_some_and(|best| best.outcome.is_some() || reaches(best.chance, LUCK)) {
                self.advise(proof, lead);
                decided = proof.decide(lead, &budget.with_share(PROOF_SHARE));
            }
        }
        if let Ok(outcome) = decided {
            return Ok(outcome);
        }
        let opinions = self.opinions(proof, aim, budget);
        // Where the tree is sure, the proof is in the table.
        let is_sure = opinions.first().is_some_and(|best| best.outcome.is_some());
        let last = match budget.check() {
            Err(_) if is_sure => budget.overtime(RECALL_NODES, RECALL_TIME),
            _ => budget.clone(),
        };
        let recall = |()| {
            self.advise(proof, lead);
            proof.decide(lead, &last)
        };
        last.check().and_then(recall).map_err(|_| opinions)
    }
}
