//! The moves of a position as the search lists them, and what the table says of them.
//!
//! Which moves it settles cannot be predicted, so a move is kept or dropped without a branch.

use super::Bounds;
use crate::coins::Key;
use crate::coins::skeleton::Offer;
use crate::search::{LinkName, Table};
use std::hint::select_unpredictable;

/// A move, and what it leaves.
#[derive(Clone, Copy, Default)]
pub struct Child {
    pub key: Key,
    pub offer: Offer,
    /// In a wide position, the place of the opened link. In a narrow one, where the position after it lies.
    pub opened: u32,
    /// The opened link's, which lasts from one position to the next.
    pub name: LinkName,
    /// What the table had under the key when the move was listed.
    pub fact: u32,
    /// How soon to try the move. Any refutation will do, so that is mostly how much it shrinks the game.
    pub simplicity: i32,
}

impl Child {
    /// What was known of the margin of this move from a position with `coins` coins.
    #[inline(always)]
    pub fn known_margin(self, coins: i32) -> Bounds {
        Bounds::unpack(self.fact, coins - self.offer.taken as i32).before(self.offer).negated()
    }
}

/// What the search of one position found.
#[derive(Clone, Copy)]
pub struct Answer {
    pub bounds: Bounds,
    /// As [`Child::opened`]: a move that gives at least the lower bound, if that says anything.
    pub opened: u32,
}

/// A list of moves.
#[derive(Clone, Copy)]
pub struct Listed {
    /// For all moves that are not open.
    pub answer: Answer,
    /// The moves that were looked up, and those among them that may yet reach the target.
    pub count: usize,
    pub open: usize,
    pub complexity: i32,
    /// Whether one of the open moves is expected to reach the target, once they are ranked.
    pub is_hopeful: bool,
    coins: i32,
}

impl Listed {
    #[inline(always)]
    pub fn new(coins: i32, complexity: i32) -> Self {
        let answer = Answer { bounds: Bounds::exactly(-coins), opened: 0 };
        Self { answer, count: 0, open: 0, complexity, is_hopeful: false, coins }
    }

    /// Accounts for moves that are left out and give `most` at most, if `there_are_any`.
    #[inline(always)]
    pub fn skip(&mut self, most: i32, there_are_any: bool) {
        let upper = self.answer.bounds.upper;
        self.answer.bounds.upper = select_unpredictable(there_are_any, upper.max(most), upper);
    }

    /// Looks the children up, and brings the open ones to the front.
    #[inline(always)]
    pub fn look_up(&mut self, children: &mut [Child], target: i32, table: &Table) {
        let mut best = i64::from(self.answer.bounds.lower) << 32 | i64::from(self.answer.opened);
        for index in 0..children.len() {
            let child = Child { fact: table.get(children[index].key), ..children[index] };
            let bounds = child.known_margin(self.coins);
            let is_open = (bounds.lower < target) & (bounds.upper >= target);
            best = best.max(i64::from(bounds.lower) << 32 | i64::from(child.opened));
            self.skip(bounds.upper, !is_open);
            children[self.open] = child;
            self.open += usize::from(is_open);
        }
        self.count = children.len();
        (self.answer.bounds.lower, self.answer.opened) = ((best >> 32) as i32, best as u32);
    }
}

/// A loony move gives at most c − T, since the opponent may take or decline, so most targets rule it out unseen.
#[inline(always)]
pub fn most_from_opening(offer: Offer, coins: i32) -> i32 {
    let (taken, decline) = (offer.taken as i32, offer.decline as i32);
    select_unpredictable(decline == 0, coins - 2 * taken, decline - taken - ((coins - taken) & 1))
}
