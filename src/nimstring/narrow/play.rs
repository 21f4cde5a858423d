//! Makes several moves of a narrow part at once, reduces what they leave, and splits it.

use super::moves::Moves;
use super::{Abreast, EMPTY, LENGTH_BITS, LONG, Narrow, ONE_COIN, Piece, TO_GROUND, TWO_COINS, is_long};
use crate::coins::narrow::{Bytes, LANE_BITS, LANES, PARTS, SLOTS, part_of, side_by_side, width};
use fearless_simd::prelude::*;
use fearless_simd::u8x16;

/// Takes as many of `moves` as are played side by side, and pushes the pieces, not yet numbered, that they leave of `part`.
#[inline(always)]
pub fn push_pieces<S: Simd>(simd: S, part: &Narrow, moves: &mut Moves, pieces: &mut Vec<Piece>) {
    let count = width::<S>().min(moves.count());
    let (mut lanes, mut slots) = ([[0; LANES]; PARTS], [[0; LANES]; PARTS]);
    let mut opened = [([0; 2], [0; 2]); PARTS];
    // What follows the last move is played too, and thrown away.
    for index in 0..width::<S>() {
        let (slot, lane) = moves.pop();
        let slot = part.slots.0[slot][lane];
        (lanes[index], slots[index]) = ([lane as u8; LANES], [slot; LANES]);
        let far_end = part.names[usize::from(slot & LANE_BITS)] * u8::from(slot < TO_GROUND);
        opened[index] = ([part.names[lane], far_end], [lane as u8, slot]);
    }
    let mut abreast = Abreast::copies(simd, &part.slots);
    let freed = abreast.open(side_by_side(simd, lanes), side_by_side(simd, slots));
    let (highest, used) = (abreast.piece_names(), abreast.slots[0].simd_ne(EMPTY).to_bitmask());
    for (index, &(opened, origin)) in opened.iter().enumerate().take(count) {
        let is_odd = ((freed >> (LANES * index)) as u16).count_ones() % 2 == 1;
        let mut whole = Piece { is_odd, opened, origin, ..Piece::new(part.slots, part.names, 0) };
        abreast.write(index, &mut whole.part.slots);
        split(simd, &whole, part_of::<S>(&highest, index), (used >> (LANES * index)) as u16, pieces);
    }
}

#[inline(always)]
fn split<S: Simd>(
    simd: S,
    whole: &Piece,
    highest: [u8; LANES],
    mut lanes_left: u16,
    pieces: &mut Vec<Piece>,
) {
    loop {
        let is_in_piece = u8x16::simd_from(simd, highest).simd_eq((lanes_left | 1).ilog2() as u8);
        let lanes = is_in_piece.to_bitmask() as u16 & lanes_left;
        let mut slots = whole.part.slots;
        for row in &mut slots.0 {
            *row = is_in_piece.select(u8x16::simd_from(simd, *row), u8x16::splat(simd, EMPTY)).to_array();
        }
        lanes_left &= !lanes;
        let part = Narrow { slots, joints: lanes.count_ones() as u8, ..whole.part };
        pieces.push(Piece { part, is_last: lanes_left == 0, ..*whole });
        if lanes_left == 0 {
            return;
        }
    }
}

impl<S: Simd> Abreast<S> {
    /// In each part, opens the link that `slot` is at `lane`, and reduces. Returns a bit for each lane at
    /// which an odd number of short chains came free.
    #[inline(always)]
    fn open(&mut self, lane: Bytes<S>, slot: Bytes<S>) -> u64 {
        let at_near_end = self.bytes(self.lanes().simd_eq(lane));
        let at_far_end = self.bytes(self.lanes().simd_eq(slot & (TO_GROUND | LANE_BITS)));
        self.remove((slot | !at_near_end) & (slot & LENGTH_BITS | lane | !at_far_end));

        let mut freed = self.all(0);
        let mut weak = self.bytes(self.slots[2].simd_eq(EMPTY)) & (at_near_end | at_far_end);
        if (weak & (self.fetch(weak, 0) | self.fetch(weak, 1))).simd_ne(0).any_true() {
            // Two ends are still neighbours, so they must go one after the other.
            freed = self.dissolve(weak & at_near_end);
            weak &= at_far_end;
        }
        freed ^= self.dissolve(weak);
        freed ^= self.ground();
        self.round_lengths();
        freed.simd_ge(TO_GROUND).to_bitmask()
    }

    /// Merges the two links of each `weak` joint, no two of which are neighbours. Sets the top bit
    /// where that makes a short chain from ground to ground.
    #[inline(always)]
    fn dissolve(&mut self, weak: Bytes<S>) -> Bytes<S> {
        let [first, second, ..] = self.slots;
        let length = ((first & LENGTH_BITS) + (second & LENGTH_BITS) + ONE_COIN).min(self.all(LENGTH_BITS));
        // Both ends at once: a neighbour cancels its own lane, and is left with the other end.
        let merged = ((first ^ second) & (TO_GROUND | LANE_BITS) | length) & weak;
        for slot in 0..SLOTS {
            let link = self.fetch(merged, slot);
            let renewed = is_long(link).select(self.all(LONG), link ^ self.lanes());
            self.slots[slot] = link.simd_eq(0).select(self.slots[slot], renewed);
        }
        self.clear(weak);
        first & second & weak & self.bytes(!is_long(length))
    }

    /// Turns the joints with two long chains into ground. Sets the top bit where that frees an odd number
    /// of short links.
    #[inline(always)]
    fn ground(&mut self) -> Bytes<S> {
        let grounded = self.bytes(self.count(LONG, 0xFF).simd_ge(2));
        let mut freed = self.all(0);
        for index in 0..SLOTS {
            let (slot, to_grounded) = (self.slots[index], self.fetch(grounded, index));
            // A link between two such joints is counted at the lower one.
            let is_first_end = self.bytes((slot & LANE_BITS).simd_gt(self.lanes()));
            freed ^= to_grounded & is_first_end | slot & self.bytes(!is_long(slot));
            self.slots[index] = slot & !(to_grounded & LANE_BITS) | to_grounded & TO_GROUND;
        }
        self.clear(grounded);
        freed & grounded
    }

    /// Makes every short link two coins long that cannot merge into another short one.
    #[inline(always)]
    fn round_lengths(&mut self) {
        let (none, at_most_one) = (self.count(0, LENGTH_BITS), self.count(0, TWO_COINS));
        let keeps = self.bytes(self.count(LONG, 0xFF).simd_eq(0) & none.simd_ne(0) & at_most_one.simd_ge(2));
        for index in 0..SLOTS {
            let slot = self.slots[index];
            let rounded = slot & !LENGTH_BITS | TWO_COINS;
            self.slots[index] = slot.max(rounded & !(keeps | self.fetch(keeps, index)));
        }
    }

    /// For each joint, the highest lane of its piece.
    #[inline(always)]
    fn piece_names(&self) -> Bytes<S> {
        let mut names = self.lanes();
        loop {
            let mut before = names;
            // Several steps cost less than a missed branch.
            for _ in 0..3 {
                before = names;
                let further = self
                    .fetch(names, 0)
                    .max(self.fetch(names, 1))
                    .max(self.fetch(names, 2).max(self.fetch(names, 3)));
                names = names.max(further);
            }
            if names.simd_eq(before).all_true() {
                return names;
            }
        }
    }
}
