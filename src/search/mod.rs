//! What both searches share: the budget, the table, the threads and what is known already.

mod budget;
mod claims;
mod clock;
mod cores;
mod history;
mod journal;
mod known;
pub(crate) mod machine;
mod refutations;
mod stopped;
mod table;
mod worker;
mod workspace;

#[cfg(all(target_family = "wasm", feature = "weights-apart"))]
pub use crate::estimate::network::shipped::set_weights;
pub(crate) use budget::NODES_A_SECOND;
pub use budget::{Budget, Cancel};
#[cfg(all(target_family = "wasm", target_os = "unknown"))]
pub use clock::set_clock;
pub use journal::Proven;
pub use known::Known;
pub use stopped::Stopped;

pub(crate) use history::{History, LinkName, Replies};
pub(crate) use journal::Journal;
pub(crate) use known::KNOWN_PLIES;
pub(crate) use refutations::Refutations;
pub(crate) use table::{Entry, Table};
pub(crate) use worker::{Halt, OnWorker, Worker};
pub(crate) use workspace::Workspace;
