//! The distinct moves of a narrow part, as a set of places: 16 times a slot plus a lane.

use super::{EMPTY, Narrow, TO_GROUND, is_long};
use crate::coins::narrow::{LANE_BITS, LANES, SLOTS, end_to_end, lanes_of_slots};
use crate::nimstring::order::Likeliest;
use fearless_simd::prelude::*;
use fearless_simd::u8x64;

pub struct Moves {
    places: u64,
    /// Those among them come first.
    likely: u64,
}

impl Moves {
    #[inline(always)]
    pub fn of<S: Simd>(simd: S, part: &Narrow, likeliest: Likeliest) -> Self {
        let [first, second, third, _] = part.slots.0;
        let (slots, previous) =
            (end_to_end(simd, part.slots.0), end_to_end(simd, [[EMPTY; LANES], first, second, third]));
        // A link between joints is listed at the lower one, and equal links once.
        let is_first_end = (slots & (TO_GROUND | LANE_BITS)).simd_gt(lanes_of_slots(simd));
        let places = (is_first_end & !is_long(slots) & slots.simd_ne(previous)).to_bitmask();

        let near = end_to_end(simd, [part.names; SLOTS]);
        let far = near.swizzle_dyn_within_blocks(slots & LANE_BITS);
        let far = slots.simd_ge(TO_GROUND).select(u8x64::splat(simd, 0), far);
        let (lower, higher) = (near.min(far), near.max(far));
        let mut is_likely = lower.simd_eq(likeliest[0][0]) & higher.simd_eq(likeliest[0][1]);
        for [a, b] in &likeliest[1..] {
            is_likely |= lower.simd_eq(*a) & higher.simd_eq(*b);
        }
        Self { places, likely: is_likely.to_bitmask() }
    }

    #[inline(always)]
    pub fn count(&self) -> usize {
        self.places.count_ones() as usize
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.places == 0
    }

    /// Takes out the next move, and gives its slot and its lane. An empty set gives the first place of all.
    #[inline(always)]
    pub fn pop(&mut self) -> (usize, usize) {
        let likely = self.places & self.likely;
        let next = std::hint::select_unpredictable(likely == 0, self.places, likely);
        self.places ^= next & next.wrapping_neg();
        let place = next.trailing_zeros() as usize;
        (place / LANES % SLOTS, place % LANES)
    }
}
