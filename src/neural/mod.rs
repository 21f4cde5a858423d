//! What the graph networks share: their arithmetic, their layers and their files.
//!
//! No multiplication is fused with an addition, so that every processor gives the same numbers and a search takes
//! the same course everywhere.

mod file;
mod rows;
mod trunk;

pub use file::{File, WeightsError};
pub use rows::{BLOCK, Matrix, Rounded, Row, Table};
pub use trunk::{Layer, NO_JOINT, Trunk};
