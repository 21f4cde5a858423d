//! Gives narrow parts their canonical numbering, their weights and their keys.

use super::{Abreast, Piece};
use crate::coins::Seed;
use crate::coins::narrow::{high_halves, part_of, side_by_side, total, width};
use fearless_simd::prelude::*;

/// By a slot's high four bits: an arbitrary number for each kind of link.
const KINDS: [u8; 16] = [0x1D, 0x6B, 0xB2, 0, 0, 0, 0, 0, 0x47, 0xD9, 0x8E, 0x35, 0, 0, 0, 0];
/// Likewise: what a link adds to the weight at each of its joints. A long chain is no move, and adds nothing.
const WEIGHTS: [u8; 16] = [13, 17, 18, 0, 0, 0, 0, 0, 20, 28, 27, 0, 0, 0, 0, 0];

/// Brings pieces, whose joints lie in the first `lanes` lanes, into canonical order, and gives them their keys.
#[inline(always)]
pub fn number<S: Simd>(simd: S, pieces: &mut [Piece], lanes: usize, seed: Seed) {
    for pieces in pieces.chunks_mut(width::<S>()) {
        let part = |index: usize| &pieces[index.min(pieces.len() - 1)].part;
        let mut abreast =
            Abreast::new(simd, [&part(0).slots, &part(1).slots, &part(2).slots, &part(3).slots]);
        let names = side_by_side(simd, [part(0).names, part(1).names, part(2).names, part(3).names]);
        let (mut kinds, mut weights) = (abreast.slots, abreast.all(0));
        for kind in &mut kinds {
            let high = high_halves::<S>(*kind);
            weights += abreast.each(WEIGHTS).swizzle_dyn_within_blocks(high);
            *kind = abreast.each(KINDS).swizzle_dyn_within_blocks(high);
        }
        let names = names.swizzle_dyn_within_blocks(abreast.renumber(&kinds, lanes));
        for index in 0..width::<S>() {
            if let Some(piece) = pieces.get_mut(index) {
                abreast.write(index, &mut piece.part.slots);
                piece.part.names = part_of::<S>(&names, index);
                piece.part.weight = total(&part_of::<S>(&weights, index));
            }
        }
    }
    for piece in pieces {
        piece.part.key = seed.key_of_bytes(piece.part.slots.0.as_flattened());
    }
}
