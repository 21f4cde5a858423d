//! Makes several moves of a narrow position at once, and numbers what they leave.

use super::{Abreast, EMPTY, GROUND_LANE, LENGTH_BITS, Narrow, ONE_COIN};
use crate::coins::LONG;
use crate::coins::narrow::{Bytes, LANE_BITS, LANES, SLOTS, high_halves, shifted_up};
use fearless_simd::Bytes as _;
use fearless_simd::prelude::*;

/// By length: an arbitrary number for each kind of link, and what the ground adds to it.
const KINDS: [u8; 16] =
    [0x1D, 0x6B, 0xB2, 0x47, 0xD9, 0x8E, 0x35, 0xF4, 0x58, 0xA3, 0x0F, 0xC6, 0x7A, 0x91, 0x2C, 0xE7];
const AT_GROUND: u8 = 0x5B;

/// Positions that are still to be numbered.
pub struct Played<S: Simd, const PART: usize> {
    pub abreast: Abreast<S, PART>,
    /// These three have the same byte in all lanes of a part. The slot of the opened link; none for a loose one.
    pub opened: Bytes<S>,
    /// At each of its ends: the chain or loop that came free, as twice its length, and one more for a loop; or 0.
    pub freed: [Bytes<S>; 2],
    /// How many joints are left.
    pub joints: Bytes<S>,
    /// Whether all their links fit a slot.
    pub fit: bool,
}

impl<S: Simd, const PART: usize> Played<S, PART> {
    /// `places` are those of `Moves::pop`.
    #[inline(always)]
    pub fn new(simd: S, position: &Narrow, places: u64, has_return: bool) -> Self {
        let mut abreast = Abreast::<S, PART>::copies(simd, &position.slots);
        let parts = Bytes::<S>::from_fn(simd, |lane| (lane / PART) as u8);
        let place = S::u64s::splat(simd, places.to_le()).to_bytes().swizzle_dyn_within_blocks(parts);
        let lane = place & LANE_BITS | abreast.first_lanes();
        let mut slot = abreast.slots[0].swizzle_dyn_within_blocks(lane);
        for row in 1..SLOTS {
            let own = abreast.slots[row].swizzle_dyn_within_blocks(lane);
            slot = place.simd_ge((row * LANES) as u8).select(own, slot);
        }
        let at_near_end = abreast.bytes(abreast.lanes().simd_eq(lane));
        let at_far_end = abreast.bytes(abreast.lanes().simd_eq(slot & LANE_BITS));
        abreast.remove((slot | !at_near_end) & (slot & LENGTH_BITS | lane | !at_far_end));
        if has_return {
            abreast.remove(slot | !(at_near_end & at_far_end));
        }
        // The two ends may still be neighbours, so they go one after the other.
        let (near, near_length, near_gone) = abreast.merge_at(at_near_end);
        let (far, far_length, far_gone) = abreast.merge_at(at_far_end & !at_near_end);
        abreast.clear(near_gone | far_gone);
        let fit = !near_length.max(far_length).simd_ge(LENGTH_BITS).any_true();
        let freed = [near.swizzle_dyn_within_blocks(lane), far.swizzle_dyn_within_blocks(slot & LANE_BITS)];
        let gone =
            near_gone.swizzle_dyn_within_blocks(lane) + far_gone.swizzle_dyn_within_blocks(slot & LANE_BITS);
        Self { abreast, opened: slot, freed, joints: gone + position.joints, fit }
    }

    /// Makes shapes of those with fewer joints than `shape_lanes`.
    #[inline(always)]
    pub fn shorten(&mut self, shape_lanes: u8) {
        let is_shape = self.joints.simd_lt(shape_lanes);
        let longest = is_shape.select(self.abreast.all(LONG as u8 * ONE_COIN), self.abreast.all(LENGTH_BITS));
        for row in 0..SLOTS {
            let slot = self.abreast.slots[row];
            let is_empty = self.abreast.bytes(slot.simd_eq(EMPTY));
            self.abreast.slots[row] = slot.min(slot & LANE_BITS | longest) | is_empty;
        }
    }
}

impl<S: Simd, const PART: usize> Abreast<S, PART> {
    /// Merges the links of each of `joints` that has two left. Returns what came free, the other merged lengths,
    /// and those joints, which are still to be cleared.
    #[inline(always)]
    fn merge_at(&mut self, joints: Bytes<S>) -> (Bytes<S>, Bytes<S>, Bytes<S>) {
        let [first, second, third, _] = self.slots;
        let weak = joints & self.bytes(third.simd_eq(EMPTY) & first.simd_ne(EMPTY));
        let is_loop = self.bytes((first & LANE_BITS).simd_eq(self.lanes()));
        let coins = (high_halves::<S>(first) + (high_halves::<S>(second) & !is_loop) + 1) & weak;
        let length = shifted_up::<S>(coins.min(self.all(LENGTH_BITS / ONE_COIN)), 4);
        // Both ends at once: a neighbour cancels its own lane, and is left with the other end. The new link is the longer.
        let merged = (first ^ second) & LANE_BITS & weak | length;
        for slot in 0..SLOTS {
            self.slots[slot] = (self.slots[slot] ^ self.lanes()).max(self.fetch(merged, slot)) ^ self.lanes();
        }
        let is_chain = self.bytes((first & second & LANE_BITS).simd_eq(GROUND_LANE));
        let is_freed = is_chain | is_loop;
        ((shifted_up::<S>(coins, 1) - is_loop) & is_freed & weak, length & !is_freed, weak)
    }

    /// Numbers the joints, of which there were `joints` before the moves, and gives their names in the new order.
    #[inline(always)]
    pub(super) fn number(&mut self, names: [u8; LANES], joints: u8) -> Bytes<S> {
        let mut kinds = self.slots;
        for kind in &mut kinds {
            let at_ground = self.bytes((*kind & LANE_BITS).simd_eq(GROUND_LANE)) & AT_GROUND;
            *kind = self.each(KINDS).swizzle_dyn_within_blocks(high_halves::<S>(*kind)) + at_ground;
        }
        let old_lanes = self.renumber(&kinds, joints.into());
        self.in_each_part(names).swizzle_dyn_within_blocks(old_lanes)
    }
}
