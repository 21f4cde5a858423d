//! Puzzles: the moments of a game at which few moves keep a proven win.

mod theme;

pub use theme::Theme;

use super::gift::{Gift, has_safe_move, lengths_opened, plain_moves};
use super::{Points, shortfall};
use crate::coins::{Coins, Move};
use crate::engine::Engine;
use crate::game::{Game, move_reaches};
use crate::nimstring::Value;
use crate::search::{Budget, Stopped};

/// The most choices that are not loony, for the grades 1 to 4.
const CHOICES_BY_GRADE: [usize; 4] = [2, 5, 9, 15];

/// A won position in which most of the moves that come to mind do not win.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Puzzle {
    /// The position with its score and turn, and no moves before it.
    pub game: Game,
    /// Every move that keeps the win.
    pub winning: Vec<Move>,
    /// What the plainest of them is.
    pub theme: Theme,
    /// From 1 to 5, by the number of choices that are still open.
    pub grade: u8,
    /// Where in a game it arose.
    pub occasion: Option<Occasion>,
}

/// The move of a game that a puzzle asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Occasion {
    /// Its number, from 1.
    pub number: usize,
    /// What was played; `None` if the game stops there.
    pub played: Option<Move>,
}

/// The puzzles of a game.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Puzzles {
    /// In the order of play.
    pub puzzles: Vec<Puzzle>,
    /// Why the search did not reach back to the first move.
    pub stopped: Option<Stopped>,
}

impl Puzzle {
    /// The puzzle in the game as it stands, if there is one.
    pub fn of(game: &Game, engine: &Engine, budget: &Budget) -> Result<Option<Self>, Stopped> {
        let (position, to_win) = (game.position().to_coins(), 1 - game.standing().lead());
        let offer = Gift::on(&position);
        // A capture that keeps every choice is no puzzle.
        if offer.coins.len() != offer.decline.unwrap_or(0) || !engine.reaches(&position, to_win, budget)? {
            return Ok(None);
        }
        let (moves, mut winning) = (position.moves(), Vec::new());
        for &cut in &moves {
            let (after, captures) = position.after(cut).expect("a legal move");
            let wins = move_reaches(to_win, captures, |next| engine.reaches(&after, next, budget))?;
            winning.extend(wins.then_some(cut));
        }
        let tempting = tempting_moves(&position, &offer);
        let tempting_wins = tempting.iter().filter(|cut| winning.contains(cut)).count();
        if 3 * winning.len() > moves.len().max(3) || 2 * tempting_wins > tempting.len() || winning.is_empty()
        {
            return Ok(None);
        }
        let Some(theme) = theme(&position, &winning, engine, budget)? else { return Ok(None) };
        let game =
            Game::resumed(game.position().clone(), game.standing(), []).with_coin_names(game.coin_names());
        Ok(Some(Self::new(game, winning, theme)))
    }

    /// A puzzle that was proven before.
    pub(crate) fn new(game: Game, winning: Vec<Move>, theme: Theme) -> Self {
        let rest = game.position().to_coins().captures().rest;
        let choices =
            plain_moves(&rest).into_iter().filter(|&cut| !Gift::after(&rest, cut).is_loony()).count();
        let grade = 1 + CHOICES_BY_GRADE.partition_point(|&most| most < choices) as u8;
        Self { game, winning, theme, grade, occasion: None }
    }

    /// Whether the player in the game let the win go.
    pub fn was_missed(&self) -> Option<bool> {
        self.occasion?.played.map(|played| !self.winning.contains(&played))
    }

    /// For a hint: the boxes beside a winning move.
    pub fn points(&self) -> Points {
        let position = self.game.position().to_coins();
        let string = position.strings().find(|string| Some(string.cut) == plainest(&position, &self.winning));
        Points::new([], string.into_iter().flat_map(|string| string.coins()).collect())
    }
}

impl Puzzles {
    /// Looks at each position of `game`, backwards from the end, for as long as the budget goes.
    pub fn of(game: &Game, engine: &Engine, budget: &Budget) -> Self {
        let (mut then, mut played, mut puzzles) = (game.clone(), None, Vec::new());
        let stopped = loop {
            // What an earlier search has kept needs no budget.
            let may_go_on = budget.check().or_else(|stopped| match stopped {
                Stopped::Time | Stopped::Nodes if engine.has_known() => Ok(()),
                _ => Err(stopped),
            });
            let Ok(puzzle) = may_go_on.and_then(|()| Puzzle::of(&then, engine, budget)) else {
                break Some(shortfall::of(budget));
            };
            let occasion = Some(Occasion { number: then.history().len() + 1, played });
            puzzles.extend(puzzle.map(|puzzle| Puzzle { occasion, ..puzzle }));
            let Some(undone) = then.undo() else { break None };
            played = Some(undone.cut);
        };
        puzzles.reverse();
        // Who has found one double-deal need not be asked for each that follows.
        let mut has_dealt = [false; 2];
        puzzles.retain(|puzzle| {
            let is_routine = puzzle.theme == Theme::DoubleDeal && puzzle.was_missed() == Some(false);
            !is_routine || !std::mem::replace(&mut has_dealt[puzzle.game.standing().turn as usize], true)
        });
        Self { puzzles, stopped }
    }
}

/// The two ways to deal with an offer, or else the moves that give least away.
fn tempting_moves(position: &Coins, offer: &Gift) -> Vec<Move> {
    if offer.is_loony() {
        return plain_moves(position);
    }
    let (lengths, mut moves) = (lengths_opened(position), position.moves());
    let least = moves.iter().map(|cut| lengths.get(cut)).min().flatten();
    moves.retain(|cut| lengths.get(cut) == least);
    moves
}

fn plainest(position: &Coins, winning: &[Move]) -> Option<Move> {
    plain_moves(position).into_iter().find(|cut| winning.contains(cut))
}

/// `None` for a capture that nobody would think of declining.
fn theme(
    position: &Coins,
    winning: &[Move],
    engine: &Engine,
    budget: &Budget,
) -> Result<Option<Theme>, Stopped> {
    let Some(cut) = plainest(position, winning) else { return Ok(None) };
    let (captures, (after, taken)) = (position.captures(), position.after(cut).expect("a legal move"));
    let gift = Gift::on(&after);
    let is_handout =
        |other: &Move| !winning.contains(other) && Gift::after(position, *other).coins == gift.coins;
    Ok(match (captures.taken > 0, gift.coins.is_empty()) {
        (true, _) if taken == 0 => Some(Theme::DoubleDeal),
        (true, _) => {
            captures.rest.chains().iter().any(|chain| chain.coins.len() >= 3).then_some(Theme::TakeAll)
        }
        (false, true) if engine.value(&after, budget)? == Value::ZERO => Some(Theme::ChainCount),
        (false, true) => Some(Theme::Counting),
        _ if has_safe_move(position) => Some(Theme::Sacrifice),
        _ if position.moves().iter().any(is_handout) => Some(Theme::Handout),
        _ => Some(Theme::OpeningOrder),
    })
}
