//! Advice as data. [`Advice::words`] puts it in a language.

use super::margin::Stakes;
use super::{Margin, Points, Reason};
use crate::coins::{Move, Names};
use crate::game::Player;
use crate::score::Outcome;
use serde::Serialize;

/// One thing to tell the player to move. A box is also a coin, and to have control is to win Nimstring.
///
/// The moves come in the order in which they are played: what follows [`Statement::TakeAll`] is about the
/// position after those captures. Margins, and all from [`Statement::Disagreement`] on, are of the position itself.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant tells what its fields are")]
pub enum Statement {
    /// The score of A and B was assumed.
    AssumedScore { score: [u16; 2] },
    /// The turn was assumed.
    AssumedTurn { turn: Player },
    /// No move is left; the `score` of A and B, if it is known.
    GameOver { score: Option<[u16; 2]> },
    /// Take all the `boxes` on offer, beginning with `first`.
    TakeAll { first: Move, boxes: usize, ends_game: bool },
    /// Take `take` boxes, beginning with `first`, and give the last `decline` away with `closing`.
    DoubleDeal { first: Move, take: usize, decline: usize, closing: Option<Move> },
    /// All `boxes` can be taken, or the last `decline` declined. Which is better is open; `first` is the hint.
    Choice { first: Move, boxes: usize, decline: usize },
    /// The margins of taking all and of declining, which differ.
    TakingOrDeclining { taking: i32, declining: i32 },
    /// Of taking all and declining, the one that keeps control.
    ControlBy { declining: bool },
    /// Every move gives a box away.
    NoSafeMove,
    /// Play a move that gives nothing away.
    SafeMove { play: Move },
    /// Give away `boxes` that cannot be declined; `by_choice` if there is a safe move.
    Sacrifice { play: Move, boxes: usize, by_choice: bool },
    /// Give a chain of two away by its middle, so that it cannot be declined.
    Handout { play: Move },
    /// Open a chain or loop of `length`. The opponent can take `boxes`, or decline the last `decline`.
    Open { play: Move, is_loop: bool, length: usize, boxes: usize, decline: usize },
    /// The advised moves win Nimstring.
    KeepsControl,
    /// The advised moves lose Nimstring, though it could be won.
    GivesUpControl,
    /// Every move loses Nimstring.
    NoControl,
    /// Nearly every safe move seems as good as the advised one.
    MovesAlike,
    /// An estimate of the fewest and the most `long_chains` to come, and of the chance of getting `control`, where
    /// that is not proven.
    Outlook { long_chains: [usize; 2], control: Option<f32> },
    /// Nimstring points one way and the boxes another.
    Disagreement { reason: Disagreement },
    /// The advised move keeps this outcome, though another may get more boxes.
    Secures { play: Move, outcome: Outcome },
    /// The final boxes under best play.
    FinalScore { yours: u32, theirs: u32 },
    /// The outcome under best play, where the margin is not exact.
    Outcome {
        outcome: Outcome,
        #[serde(flatten)]
        margin: Margin,
    },
    /// The outcome is not proven. The `chance` of winning is an estimate.
    Undecided {
        #[serde(flatten)]
        margin: Margin,
        chance: Option<f32>,
    },
    /// How the open boxes are shared under best play, where the score so far is not known.
    Shares { yours: u32, theirs: u32 },
    /// Why the advised moves are right.
    #[serde(untagged)]
    Reason(Reason),
}

/// What a statement is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Role {
    /// What was assumed.
    Note,
    /// What to play.
    Move,
    /// Why.
    Reason,
    /// What comes of it.
    Result,
}

/// How Nimstring and the score disagree.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant tells what its fields are")]
pub enum Disagreement {
    /// No move that wins Nimstring reaches the `margin`. The best of them, `play`, gets `with_control`.
    ControlTooDear { play: Move, with_control: i32, margin: i32 },
    /// These moves win Nimstring, but get less than the `outcome` that other moves do.
    Traps { moves: Vec<Move>, outcome: Outcome },
    /// Nimstring is lost and the game is won, with this `lead` now and this `margin` to come.
    WinsWithoutControl { lead: i32, margin: i32 },
    /// Nimstring is won and the game is lost.
    LosesWithControl { lead: i32, margin: i32 },
}

/// A statement and its standing. It serialises with its `text` in every language.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(as = "super::wording::Worded<'static>"))]
pub struct Advice {
    /// What is said.
    pub statement: Statement,
    /// Whether it is proven; for a move, that none gets more boxes. The words say so where it is not.
    pub proven: bool,
    /// What it is about, on the board.
    pub points: Points,
    pub(super) stakes: Stakes,
    pub(super) names: Names,
}

impl Advice {
    /// What it is for.
    pub fn role(&self) -> Role {
        use Statement::*;
        match self.statement {
            AssumedScore { .. } | AssumedTurn { .. } => Role::Note,
            TakeAll { .. } | DoubleDeal { .. } | Choice { .. } | NoSafeMove => Role::Move,
            SafeMove { .. } | Sacrifice { .. } | Handout { .. } | Open { .. } => Role::Move,
            ControlBy { .. } | KeepsControl | GivesUpControl | NoControl => Role::Reason,
            MovesAlike | Outlook { .. } => Role::Reason,
            TakingOrDeclining { .. } | Disagreement { .. } | Reason(_) => Role::Reason,
            GameOver { .. } | Secures { .. } | FinalScore { .. } | Shares { .. } => Role::Result,
            Outcome { .. } | Undecided { .. } => Role::Result,
        }
    }
}
