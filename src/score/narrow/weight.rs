//! What a narrow position is likely to cost to search. The numbers are fitted to the least work on thousands of
//! random 5x5 midgames, by simultaneous perturbation (Spall).

use super::control::SHAPE_JOINTS;
use super::loose::Loose;
use super::{Abreast, EMPTY, GROUND_LANE};
use crate::coins::narrow::{self, Bytes, LANE_BITS, high_halves};
use fearless_simd::prelude::*;

/// What a link adds at each of its joints, by | the joint has four: 1 | to the ground: 1 | length up to 3: 2 |.
/// An empty slot looks like a long chain to the ground.
const OF_LINK: [u8; 16] = [15, 18, 17, 3, 0, 13, 25, 0, 16, 23, 38, 19, 6, 18, 25, 6];
/// What a joint adds, by its short links: one for each to another joint, and four for each to the ground.
const OF_JOINT: [u8; 16] = [0, 28, 17, 3, 14, 24, 11, 24, 0, 12, 11, 5, 2, 0, 0, 0];
const SHORT_LINKS: [u8; 16] = [1, 1, 1, 0, 4, 4, 4, 0, 1, 1, 1, 0, 4, 4, 4, 0];
const OF_ANY_JOINT: u8 = 64;
/// By whether there is a loose 1-chain, and whether there is a 2-chain.
const OF_SHORT_CHAINS: [[i32; 2]; 2] = [[0, 10], [25, 16]];
/// For there being loose long links, and for each coin that declining them costs.
const OF_LONG_LINKS: [i32; 2] = [-20, 6];
/// For each coin that has just cancelled or merged: what is left has then often been met in another way.
const OF_COIN_GONE: i32 = -12;
/// For a position whose shape has failed to settle it.
const OF_CLOSE_CALL: i32 = 29;

/// What each lane adds.
#[inline(always)]
pub fn of_joints<S: Simd, const PART: usize>(abreast: &Abreast<S, PART>) -> Bytes<S> {
    let of_four = abreast.bytes(abreast.slots[3].simd_ne(EMPTY)) & 8;
    let mut weights = abreast.bytes(abreast.slots[0].simd_ne(EMPTY)) & OF_ANY_JOINT;
    let mut short_links = abreast.all(0);
    for row in abreast.slots {
        let at_ground = abreast.bytes((row & LANE_BITS).simd_eq(GROUND_LANE)) & 4;
        let kind = high_halves::<S>(row).min(abreast.all(3)) | at_ground | of_four;
        weights += abreast.each(OF_LINK).swizzle_dyn_within_blocks(kind);
        short_links += abreast.each(SHORT_LINKS).swizzle_dyn_within_blocks(kind);
    }
    weights + abreast.each(OF_JOINT).swizzle_dyn_within_blocks(short_links.min(abreast.all(15)))
}

/// Grows with the logarithm of the nodes that a position takes.
#[inline(always)]
pub fn total<const PART: usize>(lanes: &[u8; PART], joints: u8, loose: Loose, coins_gone: i32) -> i32 {
    let [ones, twos] = loose.short_chains();
    i32::from(narrow::total(lanes))
        + OF_SHORT_CHAINS[ones as usize][twos as usize]
        + OF_LONG_LINKS[0] * i32::from(loose.has_long())
        + OF_LONG_LINKS[1] * loose.declined() as i32
        + OF_COIN_GONE * coins_gone
        + OF_CLOSE_CALL * i32::from(usize::from(joints) <= SHAPE_JOINTS)
}
