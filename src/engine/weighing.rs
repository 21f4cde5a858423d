//! The prover and the tree by turns, each with what the other has found.

use super::Engine;
use crate::estimate::{Aim, Cost, Opinion, hardness};
use crate::score::{Outcome, Proof};
use crate::search::{Budget, NODES_A_SECOND, Stopped};
use std::time::Duration;

/// Each share is of what is left. A proof goes first, since a lead or a simple shape can settle a position of any size
/// at once; and it gets more if it is likely to take less than a tenth of the budget.
const FIRST_SHARE: f64 = 0.02;
const NEAR_SHARE: f64 = 0.3;
/// The shares of the tree and then of the prover. In all the prover gets four fifths, and the tree has the last word.
const TURNS: [(f64, f64); 3] = [(0.1, 0.4), (0.1, 0.6), (0.15, 0.85)];
/// The prover passes its turn if its chance of ending within the budget is less than this.
const LEAST_HOPE: f32 = 0.04;
/// The most that the tree makes of a position that it has not proven.
const SUREST: f32 = 0.99;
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
        let workspace = &self.resources().workspace;
        let (aim, speed) =
            (Aim { lead, breadth, eagerness: 0 }, NODES_A_SECOND * workspace.threads(budget) as f64);
        let (hardness, mut spent) = (hardness(proof.complexity(), proof.rest().1), 0.0);
        let left = || budget.nodes_left(speed).unwrap_or_default() as f32;
        let is_near = Cost::of(hardness, 0.5).ends_within(0.0, 0.1 * left()) > 0.7;
        let mut decided =
            proof.decide(lead, &budget.with_share(if is_near { NEAR_SHARE } else { FIRST_SHARE }));
        for (tree_share, proof_share) in TURNS {
            let has_hope = |chance| Cost::of(hardness, chance).ends_within(spent, left()) >= LEAST_HOPE;
            if !matches!(decided, Err(Stopped::Time | Stopped::Nodes))
                || budget.check().is_err()
                || !has_hope(SUREST)
            {
                break;
            }
            let opinions = self.opinions(proof, aim, &budget.with_share(tree_share));
            if opinions.first().is_some_and(|best| best.outcome.is_some() || has_hope(best.chance)) {
                let before = left();
                self.advise(proof, lead);
                decided = proof.decide(lead, &budget.with_share(proof_share));
                spent += before - left();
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
        last.check().and_then(|()| proof.decide(lead, &last)).map_err(|_| opinions)
    }
}
