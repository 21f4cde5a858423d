//! All that is known of a position: Nimstring, margins and advice.

use super::facts::Facts;
use super::margin::Stakes;
use super::outlook::{Outlook, Ownership};
use super::plan::Plan;
use super::reason::Explanation;
use super::tried::Attempt;
use super::{Advice, Assumed, Basis, Candidate, ChainShape, ComponentValue, Margin, MoveAnalysis, Tried};
use super::{Trap, shortfall, verdict};
use crate::coins::{Coins, Move};
use crate::engine::Engine;
use crate::game::{Game, MoveError, Player};
use crate::nimstring::Value;
use crate::score::{Outcome, Solution};
use crate::search::{Budget, Stopped};
use serde::Serialize;

/// A position, analysed as far as a budget goes. All is exact but what is marked as an estimate or unproven.
///
/// ```
/// use kamertje::advice::{Analysis, Language};
/// use kamertje::game::Assumed;
/// use kamertje::{coins::Coins, engine::Engine, game::Game, search::Budget};
///
/// let game = Game::new(Coins::from_strings([(0, 1)])?);
/// let analysis = Analysis::of(&game, Assumed::default(), &Engine::default(), &Budget::unlimited());
/// assert_eq!(analysis.advice[0].words(Language::English), "Take the box with 0-1.");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Analysis {
    /// The boxes of A and of B.
    pub score: [u16; 2],
    /// The player to move.
    pub turn: Player,
    /// Which of these two were assumed.
    pub assumed: Assumed,
    /// The Nimstring value; `None` where the budget ran out.
    pub nimstring: Option<Value>,
    /// The margin for the player to move.
    #[serde(flatten)]
    pub margin: Margin,
    /// How the game ends for that player, if that is proven; never with an assumed score.
    pub outcome: Option<Outcome>,
    /// The advised move; `None` once the game is over.
    pub best: Option<Move>,
    /// What it stands on.
    pub basis: Basis,
    /// The lead at the end after `best`, if both play best from there and that is proven.
    pub final_lead: Option<i32>,
    /// In a lost position `best` loses least, and this is the move that [`Engine::hint`] would try in its place.
    pub trap: Option<Trap>,
    /// Where the outcome is not proven: an estimate of the chance of winning, from 0 to 1, a tie counting half.
    pub chance: Option<f32>,
    /// The connected parts, with their regions.
    pub components: Vec<ComponentValue>,
    /// The chains and loops once all captures are made, the shortest first, each from one end to the other.
    pub chains: Vec<ChainShape>,
    /// Every legal move.
    pub moves: Vec<MoveAnalysis>,
    /// What to tell the player to move, in reading order.
    pub advice: Vec<Advice>,
    /// Proven best play to the end, beginning with the advised moves; empty unless the margin is exact.
    pub line: Vec<Move>,
    /// While the outcome is not proven: the most promising moves, the best first.
    pub candidates: Vec<Candidate>,
    /// An estimate for each open box; empty if there was no time for it.
    pub owners: Vec<Ownership>,
    /// What comes of the move that was given to [`Analysis::trying`].
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub tried: Option<Tried>,
    /// Why some value is missing.
    pub stopped: Option<Stopped>,
}

impl Analysis {
    /// Analyses a game. The advised move keeps whatever outcome is proven, however early the budget ends.
    pub fn of(game: &Game, assumed: Assumed, engine: &Engine, budget: &Budget) -> Self {
        let (facts, standing) =
            (Facts::find(game, assumed, engine, &budget.with_share(0.8)), game.standing());
        let (plan, outcome) = (Plan::of(&facts), facts.outcome());
        let explanation = Explanation::find(&facts, &plan, engine, budget);
        let outlook = plan.first.and_then(|first| match explanation.line.is_empty() {
            true => Outlook::find(&facts, first, budget),
            false => Outlook::of_line(&facts, &explanation.line, engine, budget),
        });
        let wins_control = facts
            .moves
            .iter()
            .any(|own| Some(own.value.cut) == plan.first && own.value.wins_nimstring == Some(true));
        let basis = match wins_control {
            _ if outcome.is_some() || facts.bounds.exact().is_some() => Basis::Proven,
            true => Basis::Nimstring,
            false => Basis::Estimate,
        };
        let is_complete = facts.stopped.is_none() && !explanation.is_cut_short;
        let seeks_trap = is_complete && outcome == Some(Outcome::Loss);
        let whole = Solution { bounds: facts.bounds, best: plan.first };
        let trap =
            || Trap::beside(&facts.position, whole, |cut| facts.bounds_of(cut), facts.stakes, engine, budget);
        let trap = seeks_trap.then(trap).flatten().map(|trap| trap.named(game.coin_names()));
        let is_cut_short = explanation.is_cut_short || seeks_trap && budget.check().is_err();
        Self {
            score: standing.score,
            turn: standing.turn,
            assumed,
            nimstring: facts.valuation.nimstring,
            margin: facts.bounds.into(),
            outcome,
            best: plan.first,
            basis,
            final_lead: plan
                .first
                .map_or(Some(facts.bounds), |cut| facts.bounds_of(cut))
                .and_then(|own| facts.stakes.final_lead(own)),
            trap,
            chance: facts.chance(),
            advice: verdict::advice(&facts, plan, &explanation, outlook.as_ref(), assumed, game.coin_names()),
            chains: chains(&facts.position),
            components: facts.valuation.components,
            moves: facts.moves,
            line: explanation.line,
            candidates: facts.candidates,
            owners: outlook.map(|outlook| outlook.owners).unwrap_or_default(),
            tried: None,
            stopped: facts.stopped.or_else(|| is_cut_short.then(|| shortfall::of(budget))),
        }
    }

    /// As [`Analysis::of`], and with what comes of `cut`, unless that is illegal.
    pub fn trying(
        game: &Game,
        cut: Move,
        assumed: Assumed,
        engine: &Engine,
        budget: &Budget,
    ) -> Result<Self, MoveError> {
        game.clone().play(cut)?;
        let mut analysis = Self::of(game, assumed, engine, &budget.with_share(0.6));
        let option = analysis.moves.iter().find(|option| option.value.cut == cut);
        let attempt = Attempt {
            cut,
            stakes: Stakes::new(game.standing(), game.position().to_coins().coin_count(), assumed),
            own: option.ok_or(MoveError::NoSuchString(cut))?.margin.bounds(),
            whole: analysis.margin.bounds(),
            best: analysis.best.unwrap_or(cut),
        };
        let (tried, is_complete) = Tried::of(game, attempt, engine, budget);
        analysis.tried = Some(tried.named(game.coin_names()));
        analysis.stopped = analysis.stopped.or_else(|| (!is_complete).then(|| shortfall::of(budget)));
        Ok(analysis)
    }

    /// The moves that are proven to reach the exact margin.
    pub fn best_moves(&self) -> impl Iterator<Item = &MoveAnalysis> {
        self.moves.iter().filter(|option| self.margin.exact().is_some() && option.margin == self.margin)
    }
}

fn chains(position: &Coins) -> Vec<ChainShape> {
    let mut chains = position.captures().rest.chains();
    chains.sort_by_key(|chain| chain.coins.len());
    chains.into_iter().map(|chain| ChainShape { coin_numbers: chain.coins, is_loop: chain.is_loop }).collect()
}
