//! Numbers the joints of narrow skeletons by their surroundings, as `coins::canonical` does in general.
//!
//! Joints that stay alike keep their order, so a symmetric skeleton may have a few numberings. That costs a few
//! entries and confuses nothing, since a key is always that of the whole skeleton.

use super::{Abreast, Bytes, HALF, LANE_BITS, LANES, SLOTS, shifted_down, shifted_up};
use fearless_simd::Bytes as _;
use fearless_simd::prelude::*;
use std::hint::black_box;

/// Arbitrary tables that scramble a byte, by its halves.
const SCRAMBLES: [[u8; 16]; 2] = [
    [0x3A, 0xC7, 0x51, 0x9E, 0x08, 0xF3, 0x6D, 0xA4, 0x2F, 0xB9, 0x75, 0xE0, 0x1B, 0x86, 0x4C, 0xD2],
    [0x95, 0x21, 0xEB, 0x4E, 0x70, 0xBD, 0x07, 0xD8, 0x63, 0xFA, 0x3C, 0x82, 0xC9, 0x16, 0xAF, 0x54],
];
const ROUNDS: usize = 3;

impl<S: Simd, const EMPTY: u8, const PART: usize> Abreast<S, EMPTY, PART> {
    #[inline(always)]
    fn scramble(&self, bytes: Bytes<S>) -> Bytes<S> {
        let low = self.each(SCRAMBLES[0]).swizzle_dyn_within_blocks(bytes & LANE_BITS);
        low ^ self.each(SCRAMBLES[1]).swizzle_dyn_within_blocks((shifted_down::<S>(bytes) + low) & LANE_BITS)
    }

    /// Each joint's colour after the last round, and after the one before.
    #[inline(always)]
    fn colours(&self, kinds: &[Bytes<S>; SLOTS]) -> [Bytes<S>; 2] {
        let mut colours = [self.scramble(kinds[0] + kinds[1] + kinds[2] + kinds[3]); 2];
        for _ in 0..ROUNDS {
            let last = colours[0];
            // Three times the last, in a form that does not become a product, which no machine has for bytes.
            let mut sum = last + shifted_up::<S>(last & 0x7F, 1);
            for (slot, &kind) in kinds.iter().enumerate() {
                sum += self.fetch(last, slot) ^ kind;
            }
            colours = [self.scramble(sum), last];
        }
        colours
    }

    /// The rank of each of the first lanes by its two keys, and the lane that has each rank.
    #[inline(always)]
    fn ranks<const COUNT: usize>(&self, first: S::i8s, second: S::i8s) -> (Bytes<S>, Bytes<S>) {
        let (mut ranks, mut lanes) = (self.all(0), self.lanes());
        // V8 builds a shuffle's constant anew each time, which costs more than a shuffle by what it cannot foresee.
        let first_lanes =
            if cfg!(target_family = "wasm") { black_box(self.first_lanes()) } else { self.first_lanes() };
        for lane in 0..COUNT as u8 {
            let lane = first_lanes | lane;
            let is_second_lower: S::i8s =
                self.bytes(second.swizzle_dyn_within_blocks(lane).simd_lt(second)).bitcast();
            ranks -= self.bytes(first.swizzle_dyn_within_blocks(lane).simd_lt(first - is_second_lower));
        }
        for lane in 0..COUNT as u8 {
            let lane = first_lanes | lane;
            lanes = ranks
                .swizzle_dyn_within_blocks(lane)
                .simd_eq(self.lanes() ^ self.first_lanes())
                .select(lane, lanes);
        }
        (ranks, lanes)
    }

    /// Brings the joints, which lie in the first `lanes` lanes, into canonical order, and sorts each one's slots.
    /// `kinds` has an arbitrary number for each kind of link. Returns the lane that each joint comes from.
    #[inline(always)]
    pub fn renumber(&mut self, kinds: &[Bytes<S>; SLOTS], lanes: usize) -> Bytes<S> {
        let ([last, earlier], is_unused) = (self.colours(kinds), self.slots[0].simd_eq(EMPTY));
        // The first stays below the greatest signed byte, and the second ends in the lane, so that all differ.
        let first: S::i8s = is_unused.select(self.all(126), last & !0x02).bitcast();
        let second: S::i8s = (earlier & !LANE_BITS | self.lanes()).bitcast();
        // A fixed count is unrolled, and the end of a loop that varies is a missed branch.
        let (mut new_lanes, old_lanes) = match lanes {
            ..=4 if PART == HALF => self.ranks::<4>(first, second),
            _ if PART == HALF => self.ranks::<{ HALF - 1 }>(first, second),
            ..=6 => self.ranks::<6>(first, second),
            7..=10 => self.ranks::<10>(first, second),
            _ => self.ranks::<LANES>(first, second),
        };
        if Self::GROUND_IS_A_LANE {
            new_lanes = is_unused.select(self.all(LANE_BITS), new_lanes);
        }
        for slot in 0..SLOTS {
            self.slots[slot] = (self.slots[slot] & !LANE_BITS | self.fetch(new_lanes, slot))
                .swizzle_dyn_within_blocks(old_lanes);
        }
        for (low, high) in [(0, 1), (2, 3), (0, 2), (1, 3), (1, 2)] {
            (self.slots[low], self.slots[high]) =
                (self.slots[low].min(self.slots[high]), self.slots[low].max(self.slots[high]));
        }
        old_lanes
    }
}
