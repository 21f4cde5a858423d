//! The searches of a review.
//!
//! A game is solved backwards from the end: each position's proof is in the table when the one before needs it.
//! The positions that the proofs do not reach get an estimate each.

use crate::advice::Assumed;
use crate::advice::margin::Stakes;
use crate::coins::Move;
use crate::engine::{Engine, for_mover};
use crate::game::Game;
use crate::score::{Bounds, Outcome, Solution};
use crate::search::{Budget, NODES_A_SECOND, Stopped};

/// An estimate takes a glance even when its budget is spent. In a game of up to this many moves that is little
/// enough to give every move one.
const MOVES_ALWAYS_ESTIMATED: usize = 120;
/// What an estimate gets where only the memory limits a review.
const UNLIMITED_NODES: u64 = 1_000_000;

/// What is known of a position, for its player to move.
#[derive(Clone, Copy)]
pub(super) struct Finding {
    pub stakes: Stakes,
    pub bounds: Bounds,
    /// A move that gets the lower bound.
    pub best: Option<Move>,
    /// The estimate's move and chance.
    pub estimate: Option<(Move, f32)>,
}

impl Finding {
    pub fn unknown(stakes: Stakes) -> Self {
        Self { stakes, bounds: Bounds::any(stakes.open as i32), best: None, estimate: None }
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.stakes.outcome(self.bounds)
    }

    /// The chance of the player who moved here, proven or estimated.
    pub fn chance_after(&self, captures: usize) -> Option<f32> {
        let chance = self.outcome().map(Outcome::chance).or(self.estimate.map(|(_, chance)| chance))?;
        Some(if captures > 0 { chance } else { 1.0 - chance })
    }

    fn learn(&mut self, Solution { bounds, best }: Solution) {
        if bounds.lower > self.bounds.lower || bounds.lower == self.bounds.lower && self.best.is_none() {
            self.best = best;
        }
        self.bounds = self.bounds.and(bounds);
    }

    /// A position is worth at least its move `cut`, which leads to `after`.
    pub fn learn_from(&mut self, cut: Move, captures: usize, after: Self) {
        let bounds = Bounds { lower: for_mover(after.bounds, captures).lower, ..self.bounds };
        self.learn(Solution { bounds, best: Some(cut) });
    }

    /// Proves the outcome of `then`, which is this position, if that is within reach, and else estimates it.
    pub fn weigh(&mut self, then: &Game, engine: &Engine, budget: &Budget) {
        if self.outcome().is_some() {
            return;
        }
        let budget = &if is_limited(budget) { budget.clone() } else { budget.with_nodes(UNLIMITED_NODES) };
        let position = then.position().to_coins();
        let mut proof = engine.proof(&position);
        if let Err(opinions) = engine.weigh(&mut proof, self.stakes.lead(), 1, budget)
            && let Some(best) = opinions.first()
        {
            self.estimate = best.first_move(&proof).map(|cut| (cut, best.chance));
        }
        self.learn(proof.solution());
    }
}

pub(super) fn is_limited(budget: &Budget) -> bool {
    budget.nodes_left(NODES_A_SECOND).is_some()
}

/// What is known of a game's positions.
pub(super) struct Findings<'a> {
    pub game: &'a Game,
    pub engine: &'a Engine,
    /// One for the position before each move, and one for the last position.
    pub plies: Vec<Finding>,
}

impl<'a> Findings<'a> {
    pub fn new(game: &'a Game, assumed: Assumed, engine: &'a Engine) -> Self {
        let start = game.start();
        let mut stakes = Stakes::new(start.standing(), start.position().to_coins().coin_count(), assumed);
        let mut plies = vec![Finding::unknown(stakes)];
        for played in game.history() {
            stakes.standing = stakes.standing.after(played.captures);
            stakes.open -= played.captures;
            plies.push(Finding::unknown(stakes));
        }
        Self { game, engine, plies }
    }

    /// Starts from what earlier reviews have kept.
    pub fn recall(&mut self) {
        self.backwards(|finding, then, _, engine| {
            if let Some(Solution { bounds, best }) = engine.recall(&then.position().to_coins()) {
                // A lower bound without its move could not say what was better.
                let lower = if best.is_some() { bounds.lower } else { finding.bounds.lower };
                finding.learn(Solution { bounds: Bounds { lower, ..bounds }, best });
            }
            engine.has_known()
        });
    }

    /// Keeps what is proven for a later review.
    pub fn keep(&mut self) {
        self.backwards(|&mut Finding { bounds, best, .. }, then, _, engine| {
            engine.keep(&then.position().to_coins(), Solution { bounds, best });
            engine.has_known()
        });
    }

    /// Proves margins, as far back as the budget goes.
    pub fn solve(&mut self, budget: &Budget) {
        let is_exact = |finding: &Finding| finding.bounds.exact().is_some();
        self.backwards(|finding, then, _, engine| {
            if !is_exact(finding) && budget.check().is_ok() {
                finding.learn(engine.solve(&then.position().to_coins(), budget));
            }
            is_exact(finding)
        });
    }

    /// Proves outcomes, as far back as the budget goes.
    pub fn decide(&mut self, budget: &Budget) {
        self.backwards(|finding, then, _, engine| {
            if finding.outcome().is_none() && budget.check().is_ok() {
                finding.learn(engine.decide(&then.position().to_coins(), finding.stakes.lead(), budget));
            }
            finding.outcome().is_some()
        });
    }

    /// Shares the budget among the positions whose outcome is open.
    pub fn estimate(&mut self, budget: &Budget) {
        let open = self.plies.iter().rposition(|finding| finding.outcome().is_none());
        let is_short = open < Some(MOVES_ALWAYS_ESTIMATED);
        self.backwards(|finding, then, ply, engine| {
            let goes_on = match budget.check() {
                Ok(()) => true,
                Err(Stopped::Time | Stopped::Nodes) => is_short,
                Err(_) => false,
            };
            if goes_on {
                finding.weigh(then, engine, &budget.with_share(1.0 / (ply + 1) as f64));
            }
            goes_on
        });
    }

    /// Gives each position and its ply to `study`, the last first, until that returns false.
    fn backwards(&mut self, mut study: impl FnMut(&mut Finding, &Game, usize, &Engine) -> bool) {
        let mut then = self.game.clone();
        let mut ply = self.plies.len() - 1;
        while study(&mut self.plies[ply], &then, ply, self.engine)
            && let Some(played) = then.undo()
        {
            let after = self.plies[ply];
            ply -= 1;
            self.plies[ply].learn_from(played.cut, played.captures, after);
        }
    }
}
