//! The moves that were played in a position, how they scored, and what the engine thinks of them.

use super::layout::Layout;
use super::seats::{self, Seats};
use super::slips::Slips;
use super::visit::Visit;
use crate::advice::{Worth, shortfall};
use crate::coins::Move;
use crate::engine::Engine;
use crate::formats::Record;
use crate::game::{Game, Player, Standing};
use crate::message;
use crate::score::Outcome;
use crate::search::{Budget, Stopped};
use crate::words::Message;
use serde::Serialize;
use std::cmp::Reverse;
use std::collections::BTreeMap;

/// Of the budget, where the games are reviewed as well.
const SHARE_FOR_OPINIONS: f64 = 0.15;

/// What a collection of games has of one position.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct OpeningTree {
    /// How many games reach it or a mirror image, in any order of moves.
    pub games: usize,
    /// What was played there, the most frequent first.
    pub moves: Vec<Branch>,
    /// Those games.
    pub reached: Vec<Visit>,
    /// Whose games alone count.
    pub player: Option<String>,
    /// On which side alone.
    pub side: Option<Player>,
    /// Of all games. Who played most comes first.
    pub players: Vec<String>,
    /// Where the games first go wrong from here on, if that was asked for.
    pub mistakes: Option<Slips>,
    /// How many of whose games these are.
    pub text: Message,
    /// Why some opinion or mistake is not proven.
    pub stopped: Option<Stopped>,
}

/// A move that was played. Results and opinions are for its player.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Branch {
    /// As it lies in the position asked about.
    #[serde(rename = "move")]
    pub cut: Move,
    /// The other moves that the position's own symmetry makes equal to it, and that count as it.
    pub alike: Vec<Move>,
    /// How many games have it, those without a result included.
    pub games: usize,
    /// How many of them were won.
    pub won: usize,
    /// How many were tied.
    pub tied: usize,
    /// How many were lost.
    pub lost: usize,
    /// How the game ends under best play, if that is proven.
    pub outcome: Option<Outcome>,
    /// Where it is not: an estimate of the chance of winning, from 0 to 1, if there was time for one.
    pub chance: Option<f32>,
}

impl OpeningTree {
    /// Counts, and searches nothing.
    pub(crate) fn of(games: &[Record], seats: &Seats, at: &Record) -> Self {
        let layout = Layout::of(at.game.position());
        let own: Vec<_> = games.iter().enumerate().filter(|(_, game)| seats.has_any(game)).collect();
        let reached: Vec<_> =
            own.iter().filter_map(|&(index, game)| Visit::of(index, game, at, &layout)).collect();
        let mut by_move = BTreeMap::<&[Move], Vec<&Visit>>::new();
        for visit in &reached {
            by_move.entry(&visit.equals).or_default().push(visit);
        }
        let mut moves: Vec<_> = by_move.values().filter_map(|visits| Branch::of(visits)).collect();
        moves.sort_by_key(|branch| Reverse((branch.games, 2 * branch.won + branch.tied)));
        let whose = match (&seats.player, seats.side) {
            (Some(player), Some(side)) => Some(message!("openings-of-side", player, side)),
            (Some(player), None) => Some(message!("openings-of", player)),
            (None, _) => None,
        };
        let count = message!("openings-reached", games = reached.len(), total = own.len());
        let to_move = reached.iter().filter(|visit| seats.has(&games[visit.index], visit.turn)).count();
        let pooled = seats.player.as_ref().filter(|_| (1..reached.len()).contains(&to_move));
        let pooled = pooled.map(|player| message!("openings-both-sides", player, games = to_move));
        Self {
            games: reached.len(),
            moves,
            reached,
            player: seats.player.clone(),
            side: seats.side,
            players: seats::everyone(games),
            mistakes: None,
            text: Message::joined(whose.into_iter().chain([count]).chain(pooled), " "),
            stopped: None,
        }
    }

    /// Adds the engine's opinion of each move.
    pub(crate) fn weigh(&mut self, at: &Record, engine: &Engine, budget: &Budget) {
        let Some(standing) = self.standing(at) else { return };
        let (game, count) = (Game::resumed(at.game.position().clone(), standing, []), self.moves.len());
        for (done, branch) in self.moves.iter_mut().enumerate().take_while(|_| budget.check().is_ok()) {
            let share = budget.with_share(1.0 / (count - done) as f64);
            if let Some(worth) = Worth::of_move(&game, branch.cut, engine, &share) {
                (branch.outcome, branch.chance) = (worth.outcome, worth.chance);
            }
        }
        self.stopped =
            self.moves.iter().any(|branch| branch.outcome.is_none()).then(|| shortfall::of(budget));
    }

    /// As [`OpeningTree::weigh`], and then reviews the games.
    pub(crate) fn review(
        &mut self,
        games: &[Record],
        seats: &Seats,
        at: &Record,
        engine: &Engine,
        budget: &Budget,
    ) {
        self.weigh(at, engine, &budget.with_share(SHARE_FOR_OPINIONS));
        let (slips, stopped) = Slips::of(games, seats, &self.reached, engine, budget);
        (self.mistakes, self.stopped) = (Some(slips), self.stopped.or(stopped));
    }

    /// What `at` leaves open of score and turn, its games tell, if they agree on the lead.
    fn standing(&self, at: &Record) -> Option<Standing> {
        if !at.assumed.score && !at.assumed.turn {
            return Some(at.game.standing());
        }
        let first = self.reached.first()?.standing?;
        self.reached
            .iter()
            .all(|visit| visit.standing.map(Standing::lead) == Some(first.lead()))
            .then_some(first)
    }
}

impl Branch {
    /// `visits` have equal moves, which are named after the first.
    fn of(visits: &[&Visit]) -> Option<Self> {
        let (first, cut) = visits.first().and_then(|first| Some((first, first.cut?)))?;
        let [won, tied, lost] = [Outcome::Win, Outcome::Tie, Outcome::Loss]
            .map(|outcome| visits.iter().filter(|visit| visit.result == Some(outcome)).count());
        let alike = first.equals.iter().copied().filter(|&other| other != cut).collect();
        Some(Self { cut, alike, games: visits.len(), won, tied, lost, outcome: None, chance: None })
    }
}
