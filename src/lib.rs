//! An exact analyser of Dots and Boxes and of Strings and Coins.
//!
//! Read a position with [`formats`], or build one from a [`board`] or a graph of [`coins`]. Ask an
//! [`Engine`](engine::Engine) for its Nimstring value, its margin or a hint, within a
//! [`Budget`](search::Budget). [`advice`] explains the answers, and [`render`] draws them. [`api`] gives
//! them in JSON.
//!
//! ```
//! use kamertje::formats::{ReadOptions, parse};
//! use kamertje::{engine::Engine, search::Budget};
//!
//! let position = parse("3x3", &ReadOptions::default())?.game.position().to_coins();
//! let solution = Engine::default().solve(&position, &Budget::unlimited());
//! // The second player wins by three boxes.
//! assert_eq!(solution.bounds.exact(), Some(-3));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Features
//!
//! With `default-features = false` the crate has all of the above and [`research`], without the program's
//! dependencies.
//!
//! | Feature | Adds |
//! |---|---|
//! | `store` | `research::store`: proven values in an SQLite file |
//! | `web` | `web`: the server of the analysis board |
//! | `cli` (default) | both, and the program |
//!
//! The two modules that are hidden from these pages serve tests and training, and may change in any release.

/// The version of petgraph whose graphs this crate takes and gives.
pub use petgraph;

pub mod words;

use words::message;

pub mod nim;

pub mod board;

pub mod coins;

pub mod game;

pub mod search;

mod neural;

mod guide;

pub mod nimstring;

pub mod score;

pub mod house;

mod estimate;

pub mod engine;

pub mod advice;

pub mod research;

// Public only for examples/label.rs.
#[cfg(any(test, feature = "train"))]
#[doc(hidden)]
pub mod train;

pub mod formats;

pub mod render;

// Public only for the tests of its opponents. The course itself is reached through `api`.
#[doc(hidden)]
pub mod course;

pub mod api;

#[cfg(feature = "web")]
pub mod web;

// Here, and not beside main.rs, so that the Python package has the program without a second copy of the engine.
#[cfg(feature = "cli")]
pub mod cli;
