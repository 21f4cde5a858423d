//! Opponents of several strengths. The weak ones follow a beginner's habits, and err as a beginner does.

use super::Hint;
use super::habits::{Glance, Habit};
use crate::coins::Move;
use crate::engine::Engine;
use crate::game::Game;
use crate::message;
use crate::search::Budget;
use crate::words::Message;
use fastrand::Rng;
use std::fmt;
use std::str::FromStr;
use std::time::Duration;

/// A node costs more in a larger position, so beyond this many strings a level gets fewer.
const USUAL_STRINGS: u64 = 100;
/// With more strings than any board has, a single node can be slow, so the clock limits a level too.
const HUGE_STRINGS: u64 = 1_300;
const HUGE_TIME: Duration = Duration::from_millis(200);

/// How well the engine plays. Levels compare by strength.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize,
)]
#[serde(rename_all = "lowercase", try_from = "String")]
#[non_exhaustive]
pub enum Level {
    /// Takes every box, and mostly draws a line without seeing what it gives away.
    Novice,
    /// Takes every box, now and then overlooks the box on a line's other side, and opens any chain.
    Beginner,
    /// Takes every box, gives none away unawares, and opens the shortest chain, but may miscount by one.
    Casual,
    /// Searches a little: it double-deals, and sees through a simple endgame.
    Club,
    /// Searches fifty times as far.
    Expert,
    /// Plays [`Engine::hint`] with the whole budget.
    #[default]
    Full,
}

/// The move of a [`Level`].
#[derive(Clone, Debug, PartialEq, serde::Serialize)]
#[non_exhaustive]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "Chosen"))]
pub struct Choice {
    /// The move; `None` once the game is over.
    #[serde(rename = "move")]
    pub cut: Option<Move>,
    /// What the search found, if the move came from one.
    #[serde(skip)]
    pub hint: Option<Hint>,
}

impl Level {
    /// Every level, the weakest first.
    pub const ALL: &'static [Self] =
        &[Self::Novice, Self::Beginner, Self::Casual, Self::Club, Self::Expert, Self::Full];

    /// The name that [`FromStr`] reads and [`Display`](fmt::Display) writes.
    pub fn name(self) -> &'static str {
        match self {
            Self::Novice => "novice",
            Self::Beginner => "beginner",
            Self::Casual => "casual",
            Self::Club => "club",
            Self::Expert => "expert",
            Self::Full => "full",
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

crate::words::verbatim!(Level);

/// Reads a level's name, in any case.
impl FromStr for Level {
    type Err = UnknownLevel;

    fn from_str(name: &str) -> Result<Self, UnknownLevel> {
        Self::ALL.iter().copied().find(|level| level.name().eq_ignore_ascii_case(name)).ok_or(UnknownLevel)
    }
}

impl TryFrom<String> for Level {
    type Error = UnknownLevel;

    fn try_from(name: String) -> Result<Self, UnknownLevel> {
        name.parse()
    }
}

/// A name that belongs to no [`Level`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message().english())]
#[non_exhaustive]
pub struct UnknownLevel;

impl UnknownLevel {
    pub(crate) fn message(&self) -> Message {
        message!("request-level", all = Message::joined(Level::ALL, ", "))
    }
}

impl Choice {
    /// See [`Engine::choose`].
    pub(super) fn of(game: &Game, level: Level, seed: u64, engine: &Engine, budget: &Budget) -> Self {
        let search = |budget: &Budget| {
            let hint = engine.hint(game, budget);
            Self { cut: hint.best, hint: Some(hint) }
        };
        let position = game.position().to_coins();
        let strings = position.string_count() as u64;
        let mut glance = Glance::new(&position, Rng::with_seed(Rng::with_seed(seed).u64(..) ^ strings));
        let mut by_habit = |habit| Self { cut: glance.habit(habit), hint: None };
        let nodes = match level {
            Level::Novice => return by_habit(Habit::Novice),
            Level::Beginner => return by_habit(Habit::Beginner),
            Level::Casual => return by_habit(Habit::Casual),
            Level::Club => 230,
            Level::Expert => 8_000,
            Level::Full => return search(budget),
        };
        match glance.routine() {
            Some(cut) => Self { cut: Some(cut), hint: None },
            None => {
                let nodes = nodes * USUAL_STRINGS / strings.max(USUAL_STRINGS);
                let budget = budget.with_one_thread().with_nodes(nodes);
                search(&if strings > HUGE_STRINGS { budget.with_time(HUGE_TIME) } else { budget })
            }
        }
    }
}
