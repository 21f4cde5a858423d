//! Makes several moves of a narrow position at once, and numbers what they leave.

use super::{Abreast, EMPTY, GROUND_LANE, LENGTH_BITS, Narrow, ONE_COIN};
use crate::coins::narrow::{Bytes, LANE_BITS, LANES, PARTS, SLOTS, side_by_side, width};
use fearless_simd::prelude::*;

/// By length: an arbitrary number for each kind of link, and what the ground adds to it.
const KINDS: [u8; 16] =
    [0x1D, 0x6B, 0xB2, 0x47, 0xD9, 0x8E, 0x35, 0xF4, 0x58, 0xA3, 0x0F, 0xC6, 0x7A, 0x91, 0x2C, 0xE7];
const AT_GROUND: u8 = 0x5B;

/// Positions that are still to be numbered.
pub struct Played<S: Simd> {
    pub abreast: Abreast<S>,
    /// At each end of the opened link, in that end's lane: the chain or loop that came free, as twice its length,
    /// and one more for a loop; or 0.
    pub freed: [Bytes<S>; 2],
    /// Whether all their links fit a slot.
    pub fit: bool,
}

impl<S: Simd> Played<S> {
    #[inline(always)]
    pub fn new(simd: S, position: &Narrow, places: [u8; PARTS], has_return: bool) -> Self {
        let (mut lanes, mut slots) = ([[0; LANES]; PARTS], [[0; LANES]; PARTS]);
        for index in 0..width::<S>() {
            let (lane, slot) = position.at(places[index]);
            (lanes[index], slots[index]) = ([lane; LANES], [slot; LANES]);
        }
        let (lane, slot) = (side_by_side(simd, lanes), side_by_side(simd, slots));
        let mut abreast = Abreast::new(simd, [&position.slots; PARTS]);
        let at_near_end = abreast.bytes(abreast.lanes().simd_eq(lane));
        let at_far_end = abreast.bytes(abreast.lanes().simd_eq(slot & LANE_BITS));
        abreast.remove((slot | !at_near_end) & (slot & LENGTH_BITS | lane | !at_far_end));
        if has_return {
            abreast.remove(slot | !(at_near_end & at_far_end));
        }
        // The two ends may still be neighbours, so they go one after the other.
        let (near, near_length) = abreast.merge_at(at_near_end);
        let (far, far_length) = abreast.merge_at(at_far_end & !at_near_end);
        let fit = !near_length.max(far_length).simd_ge(LENGTH_BITS).any_true();
        Self { abreast, freed: [near, far], fit }
    }
}

impl<S: Simd> Abreast<S> {
    /// Merges the links of each of `joints` that has two left. Returns what came free, and the other merged lengths.
    #[inline(always)]
    fn merge_at(&mut self, joints: Bytes<S>) -> (Bytes<S>, Bytes<S>) {
        let [first, second, third, _] = self.slots;
        let weak = joints & self.bytes(third.simd_eq(EMPTY) & first.simd_ne(EMPTY));
        let is_loop = self.bytes((first & LANE_BITS).simd_eq(self.lanes()));
        let coins = ((first >> 4) + (second >> 4 & !is_loop) + 1) & weak;
        let length = coins.min(self.all(LENGTH_BITS / ONE_COIN)) << 4;
        // Both ends at once: a neighbour cancels its own lane, and is left with the other end.
        let merged = (first ^ second) & LANE_BITS & weak | length;
        for slot in 0..SLOTS {
            let link = self.fetch(merged, slot);
            self.slots[slot] = link.simd_eq(0).select(self.slots[slot], link ^ self.lanes());
        }
        self.clear(weak);
        let is_chain = self.bytes((first & second & LANE_BITS).simd_eq(GROUND_LANE));
        let is_freed = is_chain | is_loop;
        ((coins + coins - is_loop) & is_freed & weak, length & !is_freed)
    }

    /// Numbers the joints, of which there were `joints` before the moves, and gives their names in the new order.
    #[inline(always)]
    pub(super) fn number(&mut self, names: [u8; LANES], joints: u8) -> Bytes<S> {
        let mut kinds = self.slots;
        for kind in &mut kinds {
            let at_ground = self.bytes((*kind & LANE_BITS).simd_eq(GROUND_LANE)) & AT_GROUND;
            *kind = self.each(KINDS).swizzle_dyn_within_blocks(*kind >> 4) + at_ground;
        }
        let old_lanes = self.renumber(&kinds, joints.into());
        self.each(names).swizzle_dyn_within_blocks(old_lanes)
    }
}
