//! The engine as a proof uses it: to answer a question, and for opinions on which no answer depends.

use super::knowledge::Finding;
use super::positions::{Branch, JobQuestion, Positions};
use super::subset::Whole;
use crate::engine::{Engine, Settings};
use crate::estimate::Aim;
use crate::game::{Game, Player, Standing};
use crate::research::store::Quantity;
use crate::score::{Outcome, Proof};
use crate::search::{Budget, NODES_A_SECOND, Stopped};
use rustc_hash::FxHashMap;

/// What one opinion may search.
const OPINION_NODES: u64 = 1_000;
const OPINION_MEMORY: u64 = 16 << 20;
/// The share of a job's budget for a first try, and then for the hint's tree.
const ADVICE_SHARE: f64 = 1.0 / 30.0;
/// With a smaller budget the tree would see no further than the search's own order.
const LEAST_ADVISED_NODES: f64 = 30_000.0;

/// The lead with which reaching `target` is winning the game.
fn winning_lead(target: i32) -> i32 {
    1 - target
}

/// An estimate of how a question will go.
#[derive(Clone, Copy, Debug)]
pub struct Prospect {
    /// The chance that the player to move wins.
    wins: f64,
    /// In that case, the chance that the next branch fails all the same.
    misses: f64,
}

impl Prospect {
    /// Nothing foretells a nimber, and most are not the one asked.
    const NIMSTRING: Self = Self { wins: 0.7, misses: 0.8 };

    /// The chance that the first `count` branches all fail.
    pub fn of_failing(self, count: usize) -> f64 {
        1.0 - self.wins + self.wins * self.misses.powi(count as i32)
    }
}

pub struct Solver {
    pub engine: Engine,
    /// With a table of its own, so that a look at the progress does not change the course of the proof.
    estimator: Engine,
}

impl Solver {
    pub fn new(engine: Engine) -> Self {
        Self {
            engine,
            estimator: Engine::new(Settings::default().with_threads(1).with_memory(OPINION_MEMORY)),
        }
    }

    pub fn solve(
        &self,
        positions: &Positions,
        question: JobQuestion,
        budget: &Budget,
    ) -> Result<Finding, Stopped> {
        let (coins, asked) = (positions.coins(question.position), question.asked);
        if positions.quantity == Quantity::Nimstring {
            let is_worth = self.engine.is_worth(&coins, asked as u32, budget)?;
            return Ok(Finding { wins: !is_worth, bound: asked, string: None });
        }
        let mut proof = self.engine.proof(&coins);
        let (wins, solution) = (self.reaches(&mut proof, asked, budget)?, proof.solution());
        let bound = if wins { solution.bounds.lower } else { solution.bounds.upper };
        Ok(Finding { wins, bound, string: solution.best.filter(|_| wins).map(Whole::place) })
    }

    /// A job that does not end soon asks the hint's tree, since a wrong move near the top of a long proof costs most.
    fn reaches(&self, proof: &mut Proof, target: i32, budget: &Budget) -> Result<bool, Stopped> {
        if budget.nodes_left(NODES_A_SECOND).is_some_and(|left| left >= LEAST_ADVISED_NODES) {
            match proof.reaches(target, &budget.with_share(ADVICE_SHARE)) {
                Err(Stopped::Nodes | Stopped::Time) if budget.check().is_ok() => {}
                ended => return ended,
            }
            let lead = winning_lead(target);
            self.engine.opinions(
                proof,
                Aim { lead, breadth: 1, eagerness: 0, ends_with_outcome: false },
                &budget.with_share(ADVICE_SHARE),
            );
            self.engine.advise(proof, lead);
        }
        proof.reaches(target, budget)
    }

    /// Puts branches in the order in which the search would try them: it favours what the table has half proven.
    pub fn sort(
        &self,
        positions: &Positions,
        question: JobQuestion,
        branches: &mut [Branch],
        budget: &Budget,
    ) {
        let (coins, asked) = (positions.coins(question.position), question.asked);
        // A search takes a node before it looks at its budget, and a run that only merges must take none.
        let brief = || budget.check().map(|()| budget.with_one_thread().with_nodes(OPINION_NODES));
        if positions.quantity == Quantity::Margin {
            let advised = |brief| {
                let mut proof = self.engine.proof(&coins);
                self.engine.advise(&mut proof, winning_lead(asked));
                proof.order(asked, &brief)
            };
            let order = brief().and_then(advised).unwrap_or_default();
            return branches.sort_by_cached_key(|branch| {
                let is_own = |&cut| matches!(branch, Branch::Cut(string, _) if *string == Whole::place(cut));
                order.iter().position(is_own).unwrap_or(usize::MAX)
            });
        }
        let rest = |branch: &Branch| {
            let Branch::Cut(string, left) = branch else { return None };
            Some((
                *string,
                positions.whole.coins(|string| left.parts.iter().any(|part| part.strings.has(string))),
            ))
        };
        let (strings, rests): (Vec<_>, Vec<_>) = branches.iter().filter_map(rest).unzip();
        let ranks = budget.check().and_then(|()| {
            let sought = (asked as u32, OPINION_NODES);
            self.engine.nimstring_ranks((&coins, &rests), sought, &budget.with_one_thread())
        });
        let ranks: FxHashMap<_, _> = strings.into_iter().zip(ranks.unwrap_or_default()).collect();
        branches.sort_by_cached_key(|branch| match branch {
            // An option worth an odd nimber is found sooner than the even nimber below it is proven.
            &Branch::Heap(lower) => (if lower % 2 == 0 && lower + 1 == asked { 2 } else { 0 }, 0),
            Branch::Cut(string, _) => (1, ranks.get(string).copied().flatten().unwrap_or(i32::MAX)),
        });
    }

    pub fn prospect(&self, positions: &Positions, JobQuestion { position, asked }: JobQuestion) -> Prospect {
        if positions.quantity == Quantity::Nimstring {
            return Prospect::NIMSTRING;
        }
        let score = [winning_lead(asked), -winning_lead(asked)].map(|lead| lead.max(0) as u16);
        let game = Game::resumed(positions.coins(position), Standing { score, turn: Player::A }, []);
        let hint = self.estimator.hint(&game, &Budget::unlimited().with_nodes(OPINION_NODES));
        let chance = hint.outcome.map(Outcome::chance).or(hint.chance).unwrap_or(0.5);
        Prospect { wins: f64::from(chance).clamp(0.02, 0.95), misses: 0.4 }
    }
}
