//! Everything that estimates: the network, and the tree search that it guides. They order the prover's
//! moves too, but no exact answer depends on them.

pub mod cost;
pub mod forecast;
pub mod network;
mod opinion;
mod playout;
pub mod scout;
pub mod tree;
pub mod visit;

pub use opinion::{Aim, Estimator, Opinion};
pub use tree::Action;
