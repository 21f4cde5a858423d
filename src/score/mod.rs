//! The margin: the coins that the player to move takes from here on, less those that the opponent takes,
//! when both play best. Unlike nimbers, margins do not add, so the whole position is searched.

mod bounds;
pub(crate) mod endgame;
mod listed;
mod narrow;
mod order;
mod outcome;
mod position;
mod proof;
mod searcher;
mod solution;
mod variation;
mod wide;

pub use bounds::Bounds;
pub use outcome::Outcome;
pub use solution::{MoveMargin, Solution};

pub(crate) use order::Advice;
pub(crate) use position::{Mark, Position};
pub(crate) use proof::Proof;
pub(crate) use searcher::Searcher;
