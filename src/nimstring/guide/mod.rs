//! A small graph network that orders the moves of a heavy part. No answer depends on it.
//!
//! Such a part mostly has many options of the nimber that is sought, and their proofs differ widely in size. For each
//! move the guide estimates whether it is one of them, and what it takes to find out. `docs/network.md` has more.

mod inputs;
mod network;

pub use inputs::Inputs;
#[cfg(feature = "train")]
pub use inputs::MOST_LINKS;
pub use network::Weights;

use super::fact::Fact;
use crate::coins::skeleton::Link;
use crate::neural::Trunk;
use fearless_simd::{Level, dispatch};

/// What it adds to a cost that the search takes e times the nodes.
const COST_SCALE: f32 = 150.0;

/// Collects questions that a search has answered, to learn from.
#[cfg(feature = "train")]
pub trait Pupil {
    /// Whether to note a question about a part of this weight, with this answer.
    fn wants(&self, weight: u32, is_worth: bool) -> bool;

    fn note(&self, question: &Inputs, is_worth: bool, nodes: u64);
}

/// Keeps its buffers, so that it does not allocate.
#[derive(Default)]
pub struct Guide<'a> {
    /// The shipped ones are read when they are first needed, which a small search never does.
    weights: Option<&'a Weights>,
    /// It knows no part, as in the first round of its training.
    is_untaught: bool,
    question: Inputs,
    trunk: Trunk<{ network::WIDTH }>,
    #[cfg(feature = "train")]
    pub pupil: Option<&'a dyn Pupil>,
}

impl<'a> Guide<'a> {
    #[cfg(feature = "train")]
    pub fn in_training(weights: Option<&'a Weights>, pupil: &'a dyn Pupil) -> Self {
        Self { weights, is_untaught: weights.is_none(), pupil: Some(pupil), ..Self::default() }
    }

    /// Whether a reduced part is like those that it has learnt from. If so, all that its moves leave is too.
    pub fn knows(&mut self, links: &[Link]) -> bool {
        !self.is_untaught && self.question(links, Fact::default(), 0).is_some()
    }

    pub fn question(&mut self, links: &[Link], fact: Fact, asked: u32) -> Option<&Inputs> {
        self.question.describe(links, fact, asked).map(|()| &self.question)
    }

    /// Grows with the logarithm of the nodes that it takes, on average, to find a part like this that is worth ★`asked`.
    pub fn cost(&mut self, links: &[Link], fact: Fact, asked: u32) -> Option<i32> {
        self.question.describe(links, fact, asked)?;
        let weights = self.weights.unwrap_or_else(|| Weights::shipped());
        let [log_odds, yes, no] =
            dispatch!(Level::new(), simd => weights.judge(simd, &mut self.trunk, &self.question));
        Some((COST_SCALE * log_of_sum(yes, no - log_odds)) as i32)
    }
}

/// About ln(eᵃ + eᵇ), and unlike the system's functions the same on every machine.
fn log_of_sum(a: f32, b: f32) -> f32 {
    let nearness = (3.0 - (a - b).abs()).max(0.0);
    a.max(b) + nearness * nearness / 13.0
}
