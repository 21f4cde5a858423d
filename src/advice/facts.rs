//! The searches of an analysis, and the one set of facts that they leave. The advice reads nothing else.

use super::margin::Stakes;
use super::{Assumed, Candidate, Detail, Margin, MoveValue, Valuation, shortfall};
use crate::coins::{Captures, Coins, Move};
use crate::engine::Engine;
use crate::game::Game;
use crate::nimstring::Value;
use crate::score::{Bounds, Outcome, Proof};
use crate::search::{Budget, Stopped};
use serde::Serialize;

/// How many moves are estimated while the outcome is not proven.
const CANDIDATES: usize = 5;

/// A move with both its values.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct MoveAnalysis {
    /// The move, and what it does in Nimstring.
    #[serde(flatten)]
    pub value: MoveValue,
    /// The margin for its player, its own captures included.
    #[serde(flatten)]
    pub margin: Margin,
}

pub(super) struct Facts {
    pub position: Coins,
    pub stakes: Stakes,
    pub valuation: Valuation,
    /// Some move is sure of the lower bound, and with boxes on offer so is one of the two ways.
    pub bounds: Bounds,
    pub moves: Vec<MoveAnalysis>,
    /// The estimate's best moves, where the outcome was out of reach.
    pub candidates: Vec<Candidate>,
    pub offer: Option<Offered>,
    pub stopped: Option<Stopped>,
}

/// Boxes on offer. It is always best to take them all, or else all but those of a double-deal.
pub(super) struct Offered {
    pub captures: Captures,
    pub taking: Way,
    /// `None` where nothing can be declined, or nothing would be left to decline for.
    pub declining: Option<Way>,
    /// Whether it is declining that keeps control.
    pub rest_is_zero: Option<bool>,
    /// The move after taking all that gets the lower bound of that way, and whether it keeps control.
    pub sequel: Option<(Move, Option<bool>)>,
}

/// A way to deal with an offer: its first move, and the margin of whoever sees it through.
#[derive(Clone, Copy)]
pub(super) struct Way {
    pub first: Move,
    pub bounds: Bounds,
}

impl Facts {
    /// The budget is shared out so that a hard question starves no easy one.
    pub fn find(game: &Game, assumed: Assumed, engine: &Engine, budget: &Budget) -> Self {
        let position = game.position().to_coins();
        let stakes = Stakes::new(game.standing(), position.coin_count(), assumed);
        let detail = Detail::default().with_regions(true).with_moves(true);
        let mut valuation = Valuation::of(&position, detail, engine, &budget.with_share(0.25));
        let (mut proof, to_win) = (engine.proof(&position), 1 - stakes.lead());
        let mut candidates = Vec::new();
        // A margin that is near is settled in passing. Else the outcome comes first, with the tree's help.
        let is_open = proof.close(to_win, &budget.with_share(0.05)).is_err()
            && engine.weigh(&mut proof, stakes.lead(), CANDIDATES, &budget.with_share(0.6)).is_err();
        if is_open {
            candidates = engine.candidates(game, CANDIDATES, &budget.with_share(0.4));
            // What that search has proven is in the table.
            let _ = proof.decide(stakes.lead(), &budget.with_share(0.3));
        } else {
            let _ = proof.close(to_win, &budget.with_share(0.5));
        }
        let margins = engine.solve_moves_from(&position, proof.solution(), &budget.with_share(0.8));
        if valuation.stopped.is_some() && budget.check().is_ok() {
            let more = Valuation::of(&position, detail, engine, &budget.with_share(0.8));
            // A second try has less time, and a small table may have lost what the first one found.
            valuation = std::cmp::max_by_key(valuation, more, known_values);
        }
        let values = valuation.moves.take().into_iter().flatten();
        let mut moves: Vec<MoveAnalysis> = values
            .zip(margins)
            .map(|(value, own)| MoveAnalysis { value, margin: own.bounds.into() })
            .collect();
        let offer = Offered::find(&mut proof, to_win, &moves, engine, budget);
        let bounds = match &offer {
            Some(offer) => offer.bounds(),
            None => moves.iter().map(|own| own.margin.bounds()).reduce(Bounds::or).unwrap_or(proof.bounds()),
        };
        for option in &mut moves {
            // That a capture is good is of no use to a player who is not told how to go on.
            let Bounds { lower, upper } = option.margin.bounds();
            let ways = offer.iter().flat_map(Offered::ways).filter(|way| way.first == option.value.cut);
            let lower = ways.map(|way| way.bounds.lower).fold(lower.min(bounds.lower), i32::max);
            option.margin = Bounds { lower, upper: upper.min(bounds.upper) }.into();
        }
        let is_complete = valuation.stopped.is_none()
            && moves.iter().all(|option| option.margin.exact().is_some())
            && offer.as_ref().is_none_or(Offered::is_complete);
        let stopped = (!is_complete).then(|| shortfall::of(budget));
        let mut facts =
            Self { position, stakes, valuation, bounds, moves, candidates: Vec::new(), offer, stopped };
        facts.candidates = candidates.into_iter().filter_map(|candidate| facts.admit(candidate)).collect();
        facts
    }

    /// A candidate in agreement with what is proven, unless that leaves nothing to estimate or rules it out.
    fn admit(&self, mut candidate: Candidate) -> Option<Candidate> {
        let own = self.bounds_of(candidate.cut)?;
        let chance = candidate.chance.or(candidate.outcome.map(Outcome::chance));
        candidate.outcome = self.stakes.outcome(own);
        candidate.chance = chance
            .filter(|_| candidate.outcome.is_none())
            .map(|chance| self.stakes.chance_within(chance, own));
        candidate.expect_within(own, self.stakes);
        (self.outcome().is_none() && self.bounds.exact().is_none() && self.is_sound(own)).then_some(candidate)
    }

    /// What is proven about the margin of a legal move.
    pub fn bounds_of(&self, cut: Move) -> Option<Bounds> {
        self.moves.iter().find(|option| option.value.cut == cut).map(|option| option.margin.bounds())
    }

    /// The estimate's move.
    pub fn hinted(&self) -> Option<Move> {
        self.candidates.first().map(|candidate| candidate.cut)
    }

    /// Whether nearly every safe move seems as good as the estimate's.
    pub fn are_moves_alike(&self) -> bool {
        self.candidates.first().is_some_and(|candidate| candidate.is_one_of_many)
    }

    /// The estimated chance of the player to move, where the outcome is open.
    pub fn chance(&self) -> Option<f32> {
        let chance = self.candidates.iter().find_map(|candidate| candidate.chance)?;
        Some(self.stakes.chance_within(chance, self.bounds))
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.stakes.outcome(self.bounds)
    }

    /// Whether a move with these bounds is proven to get the most boxes.
    pub fn is_best(&self, own: Bounds) -> bool {
        own.lower >= self.bounds.upper
    }

    /// Whether a move with these bounds may be advised: it keeps the outcome that is proven, another is not
    /// sure of all that it can hope for, and it does not lose while another may not.
    pub fn is_sound(&self, own: Bounds) -> bool {
        let at = |margin| self.stakes.outcome(Bounds::exactly(margin));
        let is_outdone = own.lower < self.bounds.lower && own.upper <= self.bounds.lower;
        let is_hopeless = at(own.upper) == Some(Outcome::Loss) && at(self.bounds.upper) > at(own.upper);
        at(own.lower) >= self.outcome() && !is_outdone && !is_hopeless
    }
}

impl Offered {
    fn find(
        proof: &mut Proof,
        guess: i32,
        moves: &[MoveAnalysis],
        engine: &Engine,
        budget: &Budget,
    ) -> Option<Self> {
        let take = proof.position().next_capture(false)?;
        // The searches of the moves have left what they found in the table.
        let _ = proof.close(guess, &budget.with_share(0.5));
        let way = |first: Move, bounds: Bounds| {
            let own = moves.iter().find(|option| option.value.cut == first);
            let upper = own.map_or(bounds.upper, |own| own.margin.bounds().upper.min(bounds.upper));
            Way { first, bounds: Bounds { upper, ..bounds } }
        };
        let is_zero =
            |position: &Coins| Some(engine.value(position, &budget.with_share(0.5)).ok()? == Value::ZERO);
        let captures = proof.position().captures();
        let declining = proof.declining().filter(|_| captures.rest.string_count() > 0);
        let declining = declining.and_then(|bounds| Some(way(proof.position().next_capture(true)?, bounds)));
        let rest_margin = proof.taking().exact().map(|margin| margin - captures.taken as i32);
        let sequel = rest_margin.and_then(|margin| {
            crate::advice::gift::plainest(engine, &captures.rest, margin, &budget.with_share(0.3))
        });
        let sequel = sequel.or_else(|| proof.after_taking(&budget.with_share(0.5)));
        Some(Self {
            taking: way(take, proof.taking()),
            declining,
            rest_is_zero: declining.and_then(|_| is_zero(&captures.rest)),
            sequel: sequel.map(|cut| (cut, captures.rest.after(cut).and_then(|(after, _)| is_zero(&after)))),
            captures,
        })
    }

    pub fn ways(&self) -> impl Iterator<Item = Way> {
        std::iter::once(self.taking).chain(self.declining)
    }

    pub fn ends_game(&self) -> bool {
        self.captures.rest.string_count() == 0
    }

    fn bounds(&self) -> Bounds {
        self.ways().map(|way| way.bounds).fold(self.taking.bounds, Bounds::or)
    }

    fn is_complete(&self) -> bool {
        self.declining.is_some() == self.rest_is_zero.is_some()
            && (self.ends_game() || matches!(self.sequel, Some((_, Some(_)))))
    }
}

fn known_values(valuation: &Valuation) -> (usize, usize) {
    let regions = valuation.components.iter().flat_map(|component| &component.regions);
    let moves = valuation.moves.iter().flatten();
    (regions.filter_map(|region| region.nimstring).count(), moves.filter_map(|cut| cut.nimstring).count())
}
