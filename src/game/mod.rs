//! A game in progress: a position with its score, turn and history.

mod assumed;
mod position;
mod standing;
mod turn;
mod uncut;

pub use assumed::Assumed;
pub use position::{MoveError, Position};
pub use standing::{Player, Standing};

pub(crate) use turn::{keeps_turn, margin_after, move_reaches};

use crate::board::Notation;
use crate::coins::{Move, Names};
use crate::message;
use crate::words::Message;
use std::collections::BTreeMap;
use std::sync::OnceLock;
use uncut::Uncut;

/// A move that was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Played {
    /// The line drawn or the string cut.
    pub cut: Move,
    /// Who made it.
    pub player: Player,
    /// The boxes that it took, 0 to 2.
    pub captures: usize,
}

/// A starting position and the moves made since, played by the rules.
///
/// Making a move or taking one back does not go through the whole position.
#[derive(Clone, Debug)]
pub struct Game {
    start: Setup,
    history: Vec<Played>,
    /// For each move, the standing after it and the coins that it took.
    outcomes: Vec<(Standing, Vec<u32>)>,
    /// Who took which coin since the start.
    taken: BTreeMap<u32, Player>,
    /// From the first move on.
    now: Option<Now>,
    coin_names: Names,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Setup {
    position: Position,
    standing: Standing,
    /// By coin number. A box that was finished before the start may have no known owner.
    owners: BTreeMap<u32, Player>,
}

#[derive(Clone, Debug)]
struct Now {
    /// A board changes in place. A graph is built anew, and only when it is asked for.
    position: OnceLock<Position>,
    uncut: Uncut,
}

/// All else follows from the start and the moves, or is only a name.
impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        (&self.start, &self.history) == (&other.start, &other.history)
    }
}

impl Eq for Game {}

impl Game {
    /// A game from `position` at 0–0, with A to move.
    pub fn new(position: impl Into<Position>) -> Self {
        Self::resumed(position, Standing::default(), [])
    }

    /// A game taken up midway, with the owners of those finished boxes that are known, by coin number.
    pub fn resumed(
        position: impl Into<Position>,
        standing: Standing,
        owners: impl IntoIterator<Item = (u32, Player)>,
    ) -> Self {
        Self::starting(Setup { position: position.into(), standing, owners: owners.into_iter().collect() })
    }

    fn starting(start: Setup) -> Self {
        Self {
            start,
            history: Vec::new(),
            outcomes: Vec::new(),
            taken: BTreeMap::new(),
            now: None,
            coin_names: Names::default(),
        }
    }

    /// The same with these names for a graph's coins, which its pictures and the sentences about it then use.
    pub fn with_coin_names(self, names: &Names) -> Self {
        Self { coin_names: names.clone(), ..self }
    }

    /// The same, with [`Game::coin_names`] calling the lines so. Refused if the notation lacks names for its moves.
    pub fn in_notation(self, notation: Notation) -> Result<Self, Message> {
        let name = notation.name();
        match self.first_position().board().map(|board| board.size()) {
            _ if notation == Notation::Dots => Ok(self),
            Some(size) if notation.suits(size) => Ok(self.with_coin_names(&Names::of_lines(notation, size))),
            Some(size) => Err(message!("rule-notation-size", name, size)),
            None => Err(message!("rule-notation-graph", name)),
        }
    }

    /// What the user calls the coins, unless that is their numbers.
    pub fn coin_names(&self) -> &Names {
        &self.coin_names
    }

    /// The position now.
    pub fn position(&self) -> &Position {
        let Some(Now { position, uncut }) = &self.now else { return &self.start.position };
        position.get_or_init(|| Position::Graph(uncut.left_of(&self.start.position.to_coins())))
    }

    /// The score and the turn now.
    pub fn standing(&self) -> Standing {
        self.outcomes.last().map_or(self.start.standing, |&(standing, _)| standing)
    }

    /// Who took a coin or its box, if that is known.
    pub fn owner(&self, coin: u32) -> Option<Player> {
        self.taken.get(&coin).or_else(|| self.start.owners.get(&coin)).copied()
    }

    /// The coins of which the owner is known, by number.
    pub(crate) fn owners(&self) -> BTreeMap<u32, Player> {
        self.start.owners.iter().chain(&self.taken).map(|(&coin, &owner)| (coin, owner)).collect()
    }

    /// The position before the first move. It tells the kind of game, and so the notation, at no cost.
    pub(crate) fn first_position(&self) -> &Position {
        &self.start.position
    }

    /// Reads a move as [`Position::parse_move`] does, without building the position now.
    pub fn parse_move(&self, text: &str) -> Result<Move, MoveError> {
        self.start.position.parse_move(text)
    }

    /// The moves made since the start.
    pub fn history(&self) -> &[Played] {
        &self.history
    }

    /// Makes a move for the player whose turn it is. An illegal move changes nothing.
    pub fn play(&mut self, cut: impl Into<Move>) -> Result<Played, MoveError> {
        let cut = cut.into();
        let now = self.now.get_or_insert_with(|| match &self.start.position {
            Position::Graph(coins) => Now { position: OnceLock::new(), uncut: Uncut::of(coins) },
            board => Now { position: board.clone().into(), uncut: Uncut::default() },
        });
        let taken = if let (Some(Position::Board(board)), Move::Line(line)) = (now.position.get_mut(), cut) {
            board.draw(line)?.into_iter().filter_map(|square| board.size().coin_of(square)).collect()
        } else {
            let taken = now.uncut.cut(cut).ok_or(MoveError::NoSuchString(cut))?;
            now.position.take();
            taken
        };
        let played = Played { cut, player: self.standing().turn, captures: taken.len() };
        self.taken.extend(taken.iter().map(|&coin| (coin, played.player)));
        self.outcomes.push((self.standing().after(played.captures), taken));
        self.history.push(played);
        Ok(played)
    }

    /// Takes back the last move and returns it; `None` at the start.
    pub fn undo(&mut self) -> Option<Played> {
        let (last, (_, taken), now) = (self.history.pop()?, self.outcomes.pop()?, self.now.as_mut()?);
        for coin in taken {
            self.taken.remove(&coin);
        }
        if let (Some(Position::Board(board)), Move::Line(line)) = (now.position.get_mut(), last.cut) {
            board.erase(line);
        } else {
            now.uncut.tie(last.cut);
            now.position.take();
        }
        Some(last)
    }

    /// The game before its first move.
    pub fn start(&self) -> Self {
        Self::starting(self.start.clone()).with_coin_names(&self.coin_names)
    }

    /// The game as it stood after its first `ply` moves; `None` if it has fewer.
    pub fn at_ply(&self, ply: usize) -> Option<Self> {
        let mut game = self.start();
        for played in self.history.get(..ply)? {
            game.play(played.cut).ok()?;
        }
        Some(game)
    }
}
