//! What a text says: a game, and what is known around it.

use super::Format;
use super::text::shortened;
use crate::board::{Board, Sides, Size};
use crate::coins::Names;
use crate::game::{Assumed, Game, Player, Position, Standing};
use crate::message;
use crate::words::{Message, printable};

const MAX_NAME_CHARS: usize = 80;

/// A position or a game as it was read, or as it is to be written.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Record {
    /// The position after all the moves.
    pub game: Game,
    /// The format that it was read from.
    pub format: Format,
    /// The names of A and B, without control codes. They may hold `<` and `&`: markup must escape them.
    pub names: Option<[String; 2]>,
    /// Which of the score and the turn the text does not tell.
    pub assumed: Assumed,
    /// Whether the text gives an order of moves.
    pub is_record: bool,
    /// The score of A and B that a record states. The moves lead to it, or the record would be refused.
    pub stated_score: Option<[u16; 2]>,
    /// The winner that a record states. With the game unfinished, the other player gave up or forfeited.
    pub stated_winner: Option<Player>,
    /// The occasion of a recorded game.
    pub event: Option<String>,
    /// Its date, as the record writes it.
    pub date: Option<String>,
    /// The vertices that graph6 or sparse6 declares. Those without an edge are no coins of the position.
    pub vertices: Option<u32>,
    /// Doubts about the reading that the user should see, such as a size that seems to count dots.
    pub doubts: Vec<Message>,
}

impl From<Game> for Record {
    fn from(game: Game) -> Self {
        let is_record = !game.history().is_empty();
        Self {
            game,
            format: if is_record { Format::Moves } else { Format::Line },
            names: None,
            assumed: Assumed::default(),
            is_record,
            stated_score: None,
            stated_winner: None,
            event: None,
            date: None,
            vertices: None,
            doubts: Vec::new(),
        }
    }
}

impl Record {
    /// The same with these names for the coins' numbers.
    pub fn with_coin_names<'a>(self, names: impl IntoIterator<Item = (u32, &'a str)>) -> Self {
        let names = names.into_iter().map(|(coin, name)| (coin, printable(name)));
        Self { game: self.game.with_coin_names(&Names::new(names.collect())), ..self }
    }

    /// The same game on its board with these sides drawn from the start.
    pub fn with_sides(mut self, sides: Sides) -> Result<Self, Message> {
        let start = self.game.start();
        let before = start.position().board().ok_or_else(|| message!("input-sides-on-graph"))?;
        let board = before.with_sides(sides);
        if board == *before {
            return Ok(self);
        }
        self.assumed.score |= board.finished_squares().count() > before.finished_squares().count();
        let mut game = Game::resumed(board, start.standing(), owners(&start));
        for played in self.game.history() {
            game.play(played.cut).map_err(|_| message!("input-sides-played", line = played.cut))?;
        }
        self.doubts.retain(|doubt| !doubt.is("help-rim-unused"));
        Ok(Self { game, stated_score: None, ..self })
    }

    /// The doubts, less the one that only tells which name has which number.
    pub fn doubts_beside_names(&self) -> impl Iterator<Item = &Message> {
        self.doubts.iter().filter(|doubt| !doubt.is("note-numbering"))
    }

    /// The same after so many of its moves, if it has them. What it states of the end goes with the last move.
    pub fn at_ply(&self, ply: usize) -> Option<Self> {
        let is_whole = ply == self.game.history().len();
        let (stated_score, stated_winner) =
            (self.stated_score.filter(|_| is_whole), self.stated_winner.filter(|_| is_whole));
        Some(Self { game: self.game.at_ply(ply)?, stated_score, stated_winner, ..self.clone() })
    }

    /// Who won: by the boxes if the game is over and the score known, or else as the record states.
    pub(crate) fn winner(&self) -> Option<Player> {
        let is_counted = self.game.position().is_finished() && !self.assumed.score;
        if is_counted { self.game.standing().leader() } else { self.stated_winner }
    }

    /// A game of which the text gives the moves, before the first of them.
    pub(super) fn opening(size: Size) -> Self {
        Self::opening_on(Board::empty(size))
    }

    /// The same on a board that may have a shape or a drawn rim.
    pub(super) fn opening_on(board: Board) -> Self {
        Self { is_record: true, ..Self::midway(board.into(), None, Some(Player::A), Vec::new()) }
    }

    /// Takes the players' names, unless the text has none of its own for either.
    pub(super) fn with_names(self, [a, b]: [Option<String>; 2]) -> Self {
        let names = [a.unwrap_or("A".into()), b.unwrap_or("B".into())];
        Self { names: (names != ["A", "B"]).then_some(names), ..self }
    }

    /// A position of which the text tells neither score nor turn. They are known only where the position shows them.
    pub fn bare(position: impl Into<Position>) -> Self {
        Self::midway(position.into(), None, None, Vec::new())
    }

    /// A position with whatever the text tells. A stated score has passed [`check_score`].
    pub(super) fn midway(
        position: Position,
        score: Option<[u16; 2]>,
        turn: Option<Player>,
        owners: Vec<(u32, Player)>,
    ) -> Self {
        let board = position.board();
        let finished = board.map_or(0, |board| board.finished_squares().count());
        let is_untouched = board.is_some_and(|board| board.drawn_lines().next().is_none());
        let standing =
            Standing { score: score.unwrap_or_else(|| tally(&owners)), turn: turn.unwrap_or_default() };
        let assumed = Assumed {
            score: score.is_none() && owners.len() != finished,
            turn: turn.is_none() && !is_untouched,
        };
        Self { assumed, ..Game::resumed(position, standing, owners).into() }
    }

    /// Whether the score has to be written down, as a reader would not get it from `owners` alone.
    pub(super) fn needs_score(&self, owners: &[(u32, Player)]) -> bool {
        self.game.standing().score != tally(owners)
    }
}

/// The coins of which the owner is known.
pub(super) fn owners(game: &Game) -> Vec<(u32, Player)> {
    game.owners().into_iter().collect()
}

/// The highest number of a coin that can have an owner at the start.
pub(super) fn last_coin(position: &Position) -> u32 {
    position.board().map_or(u16::MAX.into(), |board| board.size().square_count() as u32)
}

fn tally(owners: &[(u32, Player)]) -> [u16; 2] {
    [Player::A, Player::B].map(|player| owners.iter().filter(|(_, owner)| *owner == player).count() as u16)
}

/// Refuses a score that the finished boxes and their owners rule out.
pub(super) fn check_score(
    position: &Position,
    [a, b]: [u16; 2],
    owners: &[(u32, Player)],
) -> Result<(), Message> {
    let [marked_a, marked_b] = tally(owners);
    let total = usize::from(a) + usize::from(b);
    match position.board().map(|board| board.finished_squares().count()) {
        Some(finished) if total > finished => Err(message!("read-score-too-high", a, b, finished)),
        _ if a < marked_a || b < marked_b => {
            Err(message!("read-score-below-owners", a, b, marked_a, marked_b))
        }
        _ => Ok(()),
    }
}

/// A name, an event or a date, fit to be shown.
pub(super) fn clean_name(name: &str) -> String {
    printable(&shortened(name.trim(), MAX_NAME_CHARS))
}
