//! Small graph networks that order the moves of a search. No answer depends on them.
//!
//! A position that some move settles mostly has several such moves, whose proofs differ widely in size. In one run a guide
//! estimates for each move whether it is one of them, and what it takes to find out. `docs/network.md` has more.

mod network;
#[cfg(feature = "train")]
pub mod pupil;

pub use network::Weights;

use crate::coins::skeleton::Link;
use crate::neural::features::{Edge, Features};
use crate::neural::{OUTPUTS, Row};
use crate::search::Worker;
use fearless_simd::Level;
use std::sync::LazyLock;

/// The guides have learnt from no larger skeletons, and from none but those of boards.
const MOST_LINKS: usize = 64;
const MOST_LINKS_AT_A_JOINT: u32 = 4;
/// A trait is a small number that a search tells of its question or of a move. Its meaning is that search's own.
const TRAITS: usize = 3;
const MOVE_TRAITS: usize = 6;
const TRAIT_VALUES: usize = 32;
/// What a move that fails has proven is of less use to later lines, so its odds count for this much more.
const CAUTION: f32 = 0.2;
/// A slim guide's time for each link, as [`Worker::spend`] counts it.
pub const WORK_A_LINK: usize = 3;

pub static OF_MARGINS: LazyLock<Weights> = LazyLock::new(|| shipped(include_bytes!("margin.safetensors")));
pub static OF_LARGE_MARGINS: LazyLock<Weights> =
    LazyLock::new(|| shipped(include_bytes!("large_margin.safetensors")));
pub static OF_NIMSTRING: LazyLock<Weights> =
    LazyLock::new(|| shipped(include_bytes!("nimstring.safetensors")));

fn shipped(bytes: &[u8]) -> Weights {
    Weights::read(bytes).expect("a test reads the shipped weights")
}

#[derive(Clone, Copy)]
struct Move {
    /// The opened link's place.
    link: u8,
    traits: [u8; MOVE_TRAITS],
}

#[derive(Default)]
struct Question {
    features: Features,
    traits: [u8; TRAITS],
    /// Whether what is sought swaps the parities, as an odd nimber does.
    is_odd: bool,
    moves: Vec<Move>,
}

impl Question {
    #[inline(always)]
    fn edge(&self, own: &Move) -> Edge {
        self.features.edges[usize::from(own.link)]
    }

    #[inline(always)]
    fn parity(&self, own: &Move) -> u8 {
        self.edge(own).parity ^ u8::from(self.is_odd)
    }
}

/// What is expected of a move.
#[derive(Clone, Copy, Default)]
pub struct Verdict {
    /// That it settles the position.
    pub log_odds: f32,
    /// The logarithms of the nodes that it takes if it does, and if it does not, less a term that all moves share.
    pub if_it_works: f32,
    pub if_it_fails: f32,
}

impl Verdict {
    /// About the logarithm of the nodes that moves like this take, on average, until one works. To try the least first
    /// is best, where moves fare independently.
    #[inline(always)]
    pub fn cost(self) -> f32 {
        let (works, fails) = (self.if_it_works, self.if_it_fails - self.log_odds);
        // About ln(eᵃ + eᵇ), and unlike the system's functions the same on every machine.
        let nearness = (3.0 - (works - fails).abs()).max(0.0);
        works.max(fails) + nearness * nearness / 13.0 - CAUTION * self.log_odds
    }
}

/// Keeps its buffers, so that it does not allocate.
#[derive(Default)]
pub struct Guide {
    question: Question,
    trunks: network::Trunks,
    outputs: Vec<Row<OUTPUTS>>,
}

impl Guide {
    /// Starts a question. `None` if the skeleton is unlike those that the guides know.
    pub fn describe(
        &mut self,
        links: &[Link],
        coins: i32,
        traits: [i32; TRAITS],
        is_odd: bool,
    ) -> Option<()> {
        let question = &mut self.question;
        question.moves.clear();
        (links.len() <= MOST_LINKS).then(|| question.features.describe(links, coins))??;
        (question.traits, question.is_odd) = (traits.map(clamped), is_odd);
        (question.features.highest_degree() <= MOST_LINKS_AT_A_JOINT).then_some(())
    }

    /// Adds the move that opens the link at a place.
    #[inline(always)]
    pub fn offer(&mut self, link: usize, traits: [i32; MOVE_TRAITS]) {
        self.question.moves.push(Move { link: link as u8, traits: traits.map(clamped) });
    }

    /// Runs the network, after which [`Guide::verdict`] tells of each move. `None` before its first training.
    pub fn judge(&mut self, shipped: &'static LazyLock<Weights>, worker: &Worker) -> Option<()> {
        #[cfg(feature = "train")]
        let weights = worker.pupil().map_or_else(|| Some(&**shipped), |pupil| pupil.weights.as_ref())?;
        #[cfg(not(feature = "train"))]
        let (weights, _) = (&**shipped, worker);
        weights.run(Level::new(), &mut self.trunks, &self.question, &mut self.outputs);
        Some(())
    }

    /// By the order in which the moves were offered.
    #[inline(always)]
    pub fn verdict(&self, index: usize) -> Verdict {
        let parity = self.question.parity(&self.question.moves[index]);
        let own = &self.outputs[index].0[usize::from(parity) * OUTPUTS / 2..];
        Verdict { log_odds: own[0], if_it_works: own[1], if_it_fails: own[2] }
    }
}

#[inline(always)]
fn clamped(value: i32) -> u8 {
    value.clamp(0, TRAIT_VALUES as i32 - 1) as u8
}
