//! What the graph networks share: their inputs, their arithmetic, their layers and their files.
//!
//! No multiplication is fused with an addition, so that every processor gives the same numbers and a search takes
//! the same course everywhere.

mod body;
pub mod features;
mod file;
mod rows;
mod trunk;

pub use body::{Body, OUTPUTS};
pub use file::{File, WeightsError};
pub use rows::{Matrix, Row, Table};
pub use trunk::{NO_JOINT, Trunk};
