//! The order in a small position, by weights and history alone.

use super::{Order, giving};
use crate::coins::narrow::{HALF, SLOTS};
use crate::score::narrow::{Listing, MOVES, indices};
use fearless_simd::Simd;

/// What it counts for a move if its link has always settled a position.
const HISTORY_WORTH: i32 = 265;

/// The moves that are left to try, each as its simplicity and then its index. Most positions are settled by their first
/// move, so they are not sorted: only the last is the simplest.
pub struct Ranking {
    moves: [i32; SLOTS * HALF],
    count: usize,
}

impl Ranking {
    #[inline(always)]
    pub fn peek(&self) -> Option<usize> {
        self.moves[..self.count].last().map(|&rank| rank as usize % MOVES)
    }

    #[inline(always)]
    pub fn take(&mut self) -> Option<usize> {
        let (simplest, count) = (self.peek()?, std::mem::take(&mut self.count));
        (0..count - 1).for_each(|place| self.push(self.moves[place]));
        Some(simplest)
    }

    #[inline(always)]
    fn push(&mut self, rank: i32) {
        let last = self.count.saturating_sub(1);
        let simplest = if self.count == 0 { rank } else { self.moves[last] };
        (self.moves[last], self.moves[self.count]) = (simplest.min(rank), simplest.max(rank));
        self.count += 1;
    }
}

impl Order<'_> {
    #[inline(always)]
    pub fn rank_small<S: Simd>(&mut self, simd: S, own: &mut Listing<HALF>, target: i32) -> Ranking {
        let mut ranking = Ranking { moves: [0; _], count: 0 };
        if own.listed.open == 1 {
            ranking.push(own.open.trailing_zeros() as i32);
            return ranking;
        }
        let options = &mut own.options;
        options.weigh(simd, own.open);
        for index in indices(own.open) {
            let bonus = self.history.bonus(options.name(index), HISTORY_WORTH);
            let simplicity = bonus - giving(options.offer(index), target) - options.weight(index);
            ranking.push(simplicity * MOVES as i32 + index as i32);
        }
        ranking
    }

    /// As [`Order::reward`].
    #[inline(always)]
    pub fn reward_small(&mut self, own: &Listing<HALF>, best: usize) {
        for index in indices(own.open) {
            self.history.note(own.options.name(index), index == best);
        }
    }
}
