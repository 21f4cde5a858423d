//! Which move to try first. No answer depends on it.
//!
//! Most of a proof's nodes lie under moves that fail before another works. So the larger a position, the more is spent
//! on its order: its moves are weighed, then judged by a guide, then by a larger one, and then also by the hint's network.

mod foresight;
mod guided;
mod small;

pub use foresight::Advice;
#[cfg(feature = "train")]
pub use guided::COST_WORTH;
pub use small::Ranking;

use super::listed::{Child, Listed};
use super::variation::{Node, Variation};
use crate::coins::skeleton::{Link, Offer};
use crate::guide::Guide;
use crate::search::{Halt, History, Refutations, Worker};
use foresight::Foresight;
use std::ops::Range;

/// What it counts against a move that it gives away none, one, two or more coins, and for each coin and each four
/// of the target.
const GIVING: [i32; 4] = [0, 39, 57, 146];
const GIVING_WHAT_IS_NEEDED: i32 = 15;
/// What it counts for a move if its link has always settled a position, and for each move that it has refuted.
const HISTORY_WORTH: i32 = 335;
const REFUTATION_WORTH: i32 = 18;
/// The guide pays from this complexity on: in a position where all moves are expected to fail, and in one where not.
const GUIDED_COMPLEXITY: [i32; 2] = [57, 56];
/// A position with fewer coins is over too soon to gain by it.
const GUIDED_COINS: i32 = 13;
/// What has refuted a move is not noted in smaller positions.
const NOTED_COMPLEXITY: i32 = 36;

/// A position's moves, as the search wants them ranked.
#[derive(Clone)]
pub struct Choice<'a> {
    pub node: &'a Node<'a>,
    pub listed: &'a Listed,
    /// Among [`Variation::children`].
    pub open: Range<usize>,
    pub target: i32,
    /// Whether one is expected to reach the target.
    pub is_hopeful: bool,
}

#[derive(Default)]
pub struct Order<'a> {
    history: History,
    refutations: Refutations,
    pub guide: Guide,
    foresight: Foresight<'a>,
    links: Vec<Link>,
}

impl<'a> Order<'a> {
    pub fn heed(&mut self, advice: &'a Advice) {
        self.foresight.advice = Some(advice);
    }

    /// Gives the open moves their simplicity, and tells whether one is now expected to reach the target. They have a
    /// first part of it already.
    #[inline(always)]
    pub fn rank(&mut self, line: &mut Variation, worker: &mut Worker, choice: Choice) -> Result<bool, Halt> {
        let Choice { node, listed, target, is_hopeful, .. } = choice;
        if let Node::Narrow(_) = node {
            for child in &mut line.children[choice.open.clone()] {
                child.simplicity -= giving(child.offer, target);
            }
        }
        let is_noted = listed.complexity >= NOTED_COMPLEXITY;
        if is_noted {
            self.refutations.forget(line.tops.ply + 1);
        }
        if listed.complexity >= GUIDED_COMPLEXITY[usize::from(is_hopeful)]
            && line.coins(node) >= GUIDED_COINS
            && line.is_like_a_board()
        {
            return self.judge(line, worker, &choice);
        }
        let worth = REFUTATION_WORTH * i32::from(is_noted);
        for child in &mut line.children[choice.open] {
            child.simplicity += self.history.bonus(child.name, HISTORY_WORTH)
                + worth * self.refutations.count(line.tops.ply, child.name);
        }
        Ok(is_hopeful)
    }

    /// Takes note of the move that has settled a position, by a search or by the table.
    #[inline(always)]
    pub fn note_refutation(&mut self, line: &Variation, node: &Node, listed: &Listed, opened: u32) {
        if listed.complexity >= NOTED_COMPLEXITY {
            self.refutations.note(line.tops.ply, line.name(node, opened));
        }
    }

    /// Takes note that of the open moves, a search has found `best` to settle the position.
    #[inline(always)]
    pub fn reward(&mut self, open: &[Child], best: usize) {
        for (index, child) in open.iter().enumerate() {
            self.history.note(child.name, index == best);
        }
    }
}

/// What it counts against a move of a narrow position that it gives coins away.
#[inline(always)]
fn giving(offer: Offer, target: i32) -> i32 {
    let given = offer.taken.min(3);
    GIVING[given as usize] + GIVING_WHAT_IS_NEEDED * given as i32 * target / 4
}
