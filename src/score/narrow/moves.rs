//! The links of a narrow position that are worth opening, as a set of places: 16 times a slot plus a lane.
//! The places in the ground's lane are left for the loose links.

use super::{EMPTY, Narrow, ONE_COIN};
use crate::coins::LONG;
use crate::coins::narrow::{LANE_BITS, LANES, SLOTS, end_to_end, lanes_of_slots};
use fearless_simd::prelude::*;

/// Multiplies a set of lanes into the set of all their slots.
const EACH_SLOT: u64 = 0x0001_0001_0001_0001;
const FIRST_SLOTS: u64 = 0xFFFF;
/// The place in the ground's lane that no loose link has.
const NOWHERE: usize = SLOTS * LANES - 1;

#[derive(Clone, Copy, Default)]
pub struct Moves {
    pub places: u64,
    /// Whether a link was left out only because it is loony.
    pub skips_loony: bool,
    /// Whether one of the links returns to its joint.
    pub has_return: bool,
    /// As `Position::complexity`, of the links at joints.
    pub complexity: i32,
}

impl Moves {
    /// The moves that give away at most `longest` coins, which is two or more.
    #[inline(always)]
    pub fn of<S: Simd>(simd: S, position: &Narrow, longest: u8) -> Self {
        let [first, second, third, _] = position.slots.0;
        let lanes = lanes_of_slots(simd);
        let slots = end_to_end(simd, position.slots.0);
        let previous = end_to_end(simd, [[EMPTY; LANES], first, second, third]);
        let far_ends = slots & LANE_BITS;
        let empty = slots.simd_eq(EMPTY).to_bitmask();
        let none = slots.simd_lt(ONE_COIN).to_bitmask();
        let at_most_one = slots.simd_lt(2 * ONE_COIN).to_bitmask();
        let short = slots.simd_lt(LONG as u8 * ONE_COIN).to_bitmask();
        // A link is listed at its lower end, and equal links once.
        let links = far_ends.simd_ge(lanes).to_bitmask() & !empty;
        let distinct = links & slots.simd_ne(previous).to_bitmask();

        let of_three = (empty >> (3 * LANES)) * EACH_SLOT;
        // Opening a loop that hangs on a tail gives both away. Opening the tail does no worse, since the
        // opponent, to move or not, gains at most the loop's coins from its being left.
        let returns = far_ends.simd_eq(lanes).to_bitmask();
        // Of two links with the same ends at a joint of three, the longer need not be opened if what that leaves
        // is long. The shorter gives k coins fewer, and leaves the same game with k more in a long chain.
        let as_first = far_ends.simd_eq(end_to_end(simd, [first; SLOTS]) & LANE_BITS).to_bitmask();
        let as_second = far_ends.simd_eq(previous & LANE_BITS).to_bitmask();
        let longer_twins = (as_first | as_second) & !FIRST_SLOTS;
        let others_at_most_one = at_most_one >> (2 * LANES) << LANES | (at_most_one >> LANES) << (2 * LANES);
        let leaves_short = ((none & FIRST_SLOTS) * EACH_SLOT) & others_at_most_one;
        let undominated = distinct & !(of_three & (returns | longer_twins & !leaves_short));

        let places = undominated & slots.simd_lt((longest + 1) * ONE_COIN).to_bitmask();
        let complexity =
            (links & none).count_ones() + (links & at_most_one).count_ones() + (links & short).count_ones();
        Self {
            places,
            skips_loony: places != undominated,
            has_return: places & returns != 0,
            complexity: complexity as i32,
        }
    }

    /// Takes out so many, at most, and gives their places as little-endian bytes. What follows the last opens nothing.
    #[inline(always)]
    pub fn pop(&mut self, count: usize) -> u64 {
        let mut places = 0_u64;
        for _ in 0..count {
            places = (places | u64::from((self.places | 1 << NOWHERE).trailing_zeros())).rotate_right(8);
            self.places &= self.places.wrapping_sub(1);
        }
        places >> (64 - 8 * count)
    }
}
