//! The review of a whole game: how its budget is spent, and which moves are marked.

use super::findings::{Findings, is_limited};
use super::mistake::{Mistake, ThrownAway};
use super::moves::{self, ReviewedMove};
use super::suspicion::Suspicions;
use super::worth::Worth;
use crate::advice::{Assumed, shortfall};
use crate::engine::Engine;
use crate::game::Game;
use crate::score::Outcome;
use crate::search::{Budget, Stopped};
use serde::Serialize;
use std::time::Duration;

/// Each of these is a share of what the steps before it have left.
const SHARE_FOR_MARGINS: f64 = 0.15;
const SHARE_FOR_OUTCOMES: f64 = 0.35;
const SHARE_FOR_ESTIMATES: f64 = 0.3;
/// The rest is for telling the kinds of the mistakes.
const SHARE_FOR_SEARCHES: f64 = 0.95;
/// What telling those kinds may search, even when the budget is spent.
const KIND_NODES: u64 = 200_000;
const KIND_TIME: Duration = Duration::from_millis(100);

/// What each move of a game was worth: proven as far back as a budget goes, and estimated before that.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Review {
    /// The moves, in the order of play.
    pub moves: Vec<ReviewedMove>,
    /// The number of the first move from which on every margin is exact.
    pub exact_from: Option<usize>,
    /// The number of the first move from which on every outcome is proven.
    pub proven_from: Option<usize>,
    /// The number of the last move that is proven to have changed the outcome.
    pub turning_point: Option<usize>,
    /// The boxes of A and of B after the last move.
    pub score: [u16; 2],
    /// Whether no move is left.
    pub finished: bool,
    /// Why the exact margins do not reach back to the first move.
    pub stopped: Option<Stopped>,
}

impl Review {
    /// Reviews the moves of `game`. Once the exact margin is out of reach, it goes on with the outcome alone,
    /// and then with estimates. With an assumed score there are margins alone.
    pub fn assuming(game: &Game, assumed: Assumed, engine: &Engine, budget: &Budget) -> Self {
        let mut findings = Findings::new(game, assumed, engine);
        findings.recall();
        let suspicions = search(&mut findings, assumed, &budget.with_share(SHARE_FOR_SEARCHES));
        findings.keep();
        let mut moves = moves::of(&findings);
        mark(&mut moves, &findings, &suspicions, budget);
        let first_of = |holds: fn(Worth) -> bool| {
            let last_ones = moves.iter().rev().take_while(|step| holds(step.played) && holds(step.possible));
            last_ones.last().map(|step| step.number)
        };
        let exact_from = first_of(|worth| worth.margin.exact().is_some());
        Self {
            exact_from,
            stopped: (!moves.is_empty() && exact_from != Some(1)).then(|| shortfall::of(budget)),
            proven_from: first_of(|worth| worth.outcome.is_some()),
            turning_point: moves.iter().rfind(|step| step.changes_outcome()).map(|step| step.number),
            moves,
            score: game.standing().score,
            finished: game.position().is_finished(),
        }
    }
}

fn search(findings: &mut Findings, assumed: Assumed, budget: &Budget) -> Suspicions {
    // Without the score there is no winning to prove or to estimate.
    if assumed.score {
        findings.solve(budget);
        return Suspicions::default();
    }
    findings.solve(&budget.with_share(SHARE_FOR_MARGINS));
    findings.decide(&budget.with_share(SHARE_FOR_OUTCOMES));
    findings.estimate(&budget.with_share(SHARE_FOR_ESTIMATES));
    let suspicions = Suspicions::examine(findings, budget);
    if is_limited(budget) {
        findings.decide(budget);
        findings.solve(budget);
    }
    suspicions
}

fn mark(moves: &mut [ReviewedMove], findings: &Findings, suspicions: &Suspicions, budget: &Budget) {
    let (engine, mut before, mut overtime) = (findings.engine, findings.game.clone(), None);
    for step in moves.iter_mut().rev() {
        before.undo();
        let (proven, rival) = (step.changes_outcome(), suspicions.confirmed(step));
        let best = findings.plies[step.number - 1].best.filter(|_| step.cost() > 0);
        let Some(better) = rival.or(best) else { continue };
        let budget = match budget.check() {
            Ok(()) => budget.with_share(0.5),
            Err(Stopped::Time | Stopped::Nodes) => {
                overtime.get_or_insert_with(|| budget.overtime(KIND_NODES, KIND_TIME)).with_share(0.5)
            }
            Err(_) => budget.clone(),
        };
        let position = before.position().to_coins();
        let least = match proven {
            true => i32::from(step.possible.outcome == Some(Outcome::Win)) - before.standing().lead(),
            false => step.possible.margin.bounds().lower,
        };
        // A sacrifice is missed only if no safe move would have done.
        let plainest = rival
            .is_none()
            .then(|| crate::advice::gift::plainest(engine, &position, least, &budget.with_share(0.5)));
        let better = plainest.flatten().unwrap_or(better);
        let mistake = Mistake::of(&before, [step.cut, better], rival.is_none(), engine, &budget);
        if proven || rival.is_some() {
            step.mistake = Some(mistake);
        } else {
            let is_exact = step.played.margin.exact().and(step.possible.margin.exact()).is_some();
            step.thrown_away = Some(ThrownAway::new(mistake, step.cost(), is_exact));
        }
    }
}
