//! Which move is tried first. No answer depends on it.
//!
//! A proof is small if its parts are light, and if its lines keep meeting. They meet when a player keeps to the same
//! links, and answers each move in the same way.

use super::fact::Fact;
use super::part::Child;
use crate::search::{History, LinkName, Replies};

/// What it adds to a child's cost that a lower nimber is still open, that no higher one is ruled out, and that it
/// was never searched at all.
const OPEN_WEIGHT: u32 = 7;
const TOP_WEIGHT: u32 = 13;
const NEW_WEIGHT: u32 = 38;
/// What it takes off that cost if its link has always been the option that was sought: by this player, and after
/// this move.
const HISTORY_WEIGHT: i32 = 130;
const REPLY_WEIGHT: i32 = 70;

/// Grows with the work of asking whether a part is worth ★`asked`: each lower nimber that is still possible must be
/// ruled out first.
#[inline(always)]
pub fn plain_cost(weight: u32, fact: Fact, asked: u32) -> i32 {
    let cost = weight
        + OPEN_WEIGHT * fact.open_below(asked)
        + TOP_WEIGHT * u32::from(fact.is_open_from(asked))
        + NEW_WEIGHT * u32::from(fact.is_blank());
    cost as i32
}

/// Who is to move, and after what.
#[derive(Clone, Copy, Default)]
pub struct Turn {
    player: usize,
    last: LinkName,
}

/// What has worked so far in one thread's search.
#[derive(Default)]
pub struct Order {
    turn: Turn,
    histories: [History; 2],
    replies: Replies,
}

impl Order {
    /// Returns the turn to go back to.
    #[inline(always)]
    pub fn play(&mut self, opened: LinkName) -> Turn {
        let next = Turn { player: 1 - self.turn.player, last: opened };
        std::mem::replace(&mut self.turn, next)
    }

    #[inline(always)]
    pub fn take_back(&mut self, turn: Turn) {
        self.turn = turn;
    }

    /// Lowers the ranks of the moves that have worked.
    #[inline(always)]
    pub fn favour(&mut self, children: &mut [Child]) {
        let Turn { player, last } = self.turn;
        for child in children {
            child.rank -= self.histories[player].bonus(child.opened, HISTORY_WEIGHT)
                + self.replies.bonus(last, child.opened, REPLY_WEIGHT);
        }
    }

    /// Takes note of which of these children was the option.
    #[inline(always)]
    pub fn note(&mut self, children: &[Child], option: usize) {
        let Turn { player, last } = self.turn;
        for (index, child) in children.iter().enumerate() {
            self.histories[player].note(child.opened, index == option);
            self.replies.note(last, child.opened, index == option);
        }
    }
}
