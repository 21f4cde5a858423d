//! One good move, always, within the budget: from a proof where one is found, and else from an estimate.

mod candidates;
mod grounds;
mod resistance;
mod trap;

pub use candidates::Candidate;
pub use trap::Trap;

use super::margin::Stakes;
use super::{Assumed, Margin, shortfall};
use crate::coins::Move;
use crate::engine::Engine;
use crate::estimate::{Aim, Opinion};
use crate::game::{Game, Player};
use crate::score::{Bounds, Outcome, Proof, Solution};
use crate::search::{Budget, NODES_A_SECOND, Stopped};
use serde::{Serialize, Serializer};

/// What a hint stands on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Basis {
    /// The outcome of the game is proven, and the move keeps it. With an assumed score there is no outcome to
    /// prove: the move is proven to get the most boxes.
    Proven,
    /// The move is proven to win Nimstring, and so control; that it wins on boxes is an estimate.
    Nimstring,
    /// Nothing decisive is proven.
    Estimate,
}

/// A move for the player whose turn it is. It serialises as `hint --json` has it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Hint {
    /// The move; `None` once the game is over.
    pub best: Option<Move>,
    /// What it stands on.
    pub basis: Basis,
    /// How the game ends for that player under best play, if that is proven; never with an assumed score.
    pub outcome: Option<Outcome>,
    /// What is proven about the position's margin. A trap may get less.
    #[serde(flatten, serialize_with = "as_margin")]
    pub bounds: Bounds,
    /// That player's lead at the end after `best`, if both play best from there and that is proven.
    pub final_lead: Option<i32>,
    /// Where `best` is a trap in a lost position: what it costs, and the move that loses least.
    pub trap: Option<Trap>,
    /// Where the outcome is not proven: an estimate of the chance of winning, from 0 to 1, a tie counting half.
    pub chance: Option<f32>,
    /// The boxes of A and of B.
    pub score: [u16; 2],
    /// The player to move.
    pub turn: Player,
    /// Which of these two were assumed.
    pub assumed: Assumed,
    /// Why the margin of the position, or of a trap, is not exact.
    pub stopped: Option<Stopped>,
    /// The best moves, if they were asked for; see [`Engine::candidates`].
    #[serde(skip_serializing_if = "Option::is_none")]
    pub candidates: Option<Vec<Candidate>>,
    /// What is proven about the margin of `best`.
    #[serde(skip)]
    own: Bounds,
    #[serde(skip)]
    stakes: Stakes,
}

fn as_margin<S: Serializer>(bounds: &Bounds, serializer: S) -> Result<S::Ok, S::Error> {
    Margin::from(*bounds).serialize(serializer)
}

impl Hint {
    /// [`Engine::hint`] and at most so many `candidates`, from one search. An assumed score only guides the
    /// search, and proves no outcome.
    pub fn of(
        game: &Game,
        assumed: Assumed,
        candidates: Option<usize>,
        engine: &Engine,
        budget: &Budget,
    ) -> Self {
        let position = game.position().to_coins();
        let (mut proof, count) =
            (engine.proof(&position), candidates.unwrap_or(0).min(position.string_count()));
        let stakes = Stakes::new(game.standing(), position.coin_count(), assumed);
        let mut own = if count > 0 { budget.with_share(0.95) } else { budget.clone() };
        // A capture that keeps every choice is right anyway, so only its label is worth some time.
        if is_forced(&proof) && count == 0 {
            own = own.with_share(0.2);
        }
        let (outcome, opinions) = think(engine, &mut proof, stakes.lead(), count, &own);
        let mut hint = match (outcome, opinions.first()) {
            (Some(outcome), _) => Self::proven(outcome, engine, &mut proof, stakes, &own),
            (None, Some(opinion)) => Self::estimated(opinion, &proof, stakes),
            (None, None) => Self::bare(&proof, stakes),
        };
        hint.assumed = assumed;
        hint.trap = hint.trap.map(|trap| trap.named(game.coin_names()));
        hint.final_lead = stakes.final_lead(hint.own);
        hint.stopped = hint.bounds.exact().and(hint.own.exact()).is_none().then(|| shortfall::of(&own));
        hint.candidates =
            candidates.map(|_| candidates::list(engine, &proof, &hint, &opinions, count, budget));
        if assumed.score {
            hint.candidates.iter_mut().flatten().for_each(|candidate| candidate.outcome = None);
            if hint.outcome.take().is_some() && hint.bounds.exact().is_none() {
                hint.basis = Basis::Estimate;
            }
        }
        hint
    }

    /// The move that gets the lower bound of `proof`, and nothing more.
    fn bare(proof: &Proof, stakes: Stakes) -> Self {
        let Solution { bounds, best } = proof.solution();
        Self {
            best,
            basis: Basis::Estimate,
            outcome: None,
            bounds,
            final_lead: None,
            trap: None,
            chance: None,
            score: stakes.standing.score,
            turn: stakes.standing.turn,
            assumed: Assumed::default(),
            stopped: None,
            candidates: None,
            own: bounds,
            stakes,
        }
    }

    fn proven(outcome: Outcome, engine: &Engine, proof: &mut Proof, stakes: Stakes, budget: &Budget) -> Self {
        let lead = stakes.lead();
        let is_lost = outcome == Outcome::Loss && stakes.is_score_known;
        let resistance =
            is_lost.then(|| resistance::find(engine, proof, lead, &budget.with_share(0.7))).flatten();
        let share = budget.with_share(if resistance.is_some() { 0.6 } else { 1.0 });
        let _ = share.check().and_then(|()| proof.close(-lead, &share));
        let hint = Self { basis: Basis::Proven, outcome: Some(outcome), ..Self::bare(proof, stakes) };
        let Some(resistance) = resistance else { return hint };
        let mut own = bounds_of(resistance.cut, proof);
        if own.exact().is_none()
            && budget.check().is_ok()
            && let Some((after, _)) = proof.position().after(resistance.cut)
        {
            // A trap takes nothing, so the opponent is to move.
            let mut rest = engine.proof(&after);
            let _ = rest.close(2 - own.upper, budget);
            own = own.and(rest.bounds().negated());
        }
        let trap = Trap::new(resistance, own, proof.solution(), stakes);
        Self { best: Some(trap.cut), trap: Some(trap), own, ..hint }
    }

    fn estimated(opinion: &Opinion, proof: &Proof, stakes: Stakes) -> Self {
        let (offer, best) = (proof.offer(), opinion.first_move(proof));
        // Whoever keeps the choice of declining wins Nimstring, whatever the rest is worth.
        let keeps_choice = offer.taken > offer.decline && offer.decline > 0;
        let own = best.map_or(proof.bounds(), |best| bounds_of(best, proof));
        Self {
            best,
            basis: if opinion.has_control || keeps_choice { Basis::Nimstring } else { Basis::Estimate },
            chance: Some(stakes.chance_within(opinion.chance, own)),
            own,
            ..Self::bare(proof, stakes)
        }
    }
}

/// Whether there is a capture that keeps every choice.
fn is_forced(proof: &Proof) -> bool {
    proof.offer().taken != proof.offer().decline
}

/// What `proof` tells of a move: none does better than the position, and only its own is sure of the lower bound.
fn bounds_of(cut: Move, proof: &Proof) -> Bounds {
    let Solution { bounds, best } = proof.solution();
    if best == Some(cut) {
        bounds
    } else {
        Bounds { lower: -(proof.position().coin_count() as i32), ..bounds }
    }
}

/// The outcome for a player who has `lead`, if it is proven, and what the tree thinks of at least `breadth` moves.
fn think(
    engine: &Engine,
    proof: &mut Proof,
    lead: i32,
    breadth: usize,
    budget: &Budget,
) -> (Option<Outcome>, Vec<Opinion>) {
    match engine.weigh(proof, lead, breadth.max(1), budget) {
        Err(opinions) => (None, opinions),
        Ok(outcome) if breadth == 0 => (Some(outcome), Vec::new()),
        Ok(outcome) => {
            let nodes = budget.nodes_left(NODES_A_SECOND);
            let eagerness = nodes.map_or(u64::MAX, |nodes| nodes as u64 / (8 * breadth as u64));
            (
                Some(outcome),
                engine.opinions(
                    proof,
                    Aim { lead, breadth, eagerness, ends_with_outcome: false },
                    &budget.with_share(0.7),
                ),
            )
        }
    }
}
