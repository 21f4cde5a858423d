//! The fast path: a reduced part of up to 16 joints in 64 bytes, played with vector instructions.
//!
//! It follows the same rules as `reduce`. Nearly every part that the search of a board meets is this small.
//! A slot (see `coins::narrow`) is
//!
//! ```text
//! | to the ground: 1 | empty: 1 | length (0, 1, 2, long): 2 | the other joint's lane: 4 |
//! ```
//!
//! Joints have three or four links. No cycle has fewer than four coins, as on any board, so a link that comes
//! back to its joint is long and there are no short loops to think of.

mod listing;
mod moves;
mod numbering;
mod play;

pub use listing::Listing;

use crate::coins::narrow::{LANE_BITS, LANES, SLOTS, Slots};
use crate::coins::skeleton::{FIRST_JOINT, GROUND, Link};
use crate::coins::{Key, Seed};
use crate::search::LinkName;
use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};

const ONE_COIN: u8 = 0x10;
const TWO_COINS: u8 = 0x20;
const LENGTH_BITS: u8 = 0x30;
const TO_GROUND: u8 = 0x80;
/// A long chain, which always ends at the ground.
const LONG: u8 = TO_GROUND | LENGTH_BITS;
/// No link. It sorts last, and like a long chain it is no move.
const EMPTY: u8 = 0xF0;

type Abreast<S> = crate::coins::narrow::Abreast<S, EMPTY>;

/// A connected part, its joints in the first lanes in canonical order and their slots sorted.
#[derive(Clone, Copy)]
pub struct Narrow {
    slots: Slots,
    /// The low byte of the number that each lane's joint has in the whole game.
    names: [u8; LANES],
    /// 128 bits of XXH3 of the slots.
    pub key: Key,
    pub joints: u8,
    /// Grows with the size of the search under it.
    pub weight: u16,
}

/// One of the pieces that a move leaves. A move that leaves nothing has one of no joints.
#[derive(Clone, Copy)]
pub struct Piece {
    pub part: Narrow,
    /// Whether the move also frees an odd number of short chains, which are worth ★1 each.
    pub is_odd: bool,
    /// Whether the next piece belongs to another move.
    pub is_last: bool,
    /// The link that the move opens.
    pub opened: LinkName,
    /// The same link, as a lane and a slot of the part that the move is made in.
    origin: [u8; 2],
}

impl Narrow {
    /// The reduced part `links`, if it fits.
    pub fn of(links: &[Link], level: Level, seed: Seed) -> Option<Self> {
        let (mut joints, mut used) = ([GROUND; LANES], 0);
        let mut slots = [[EMPTY; LANES]; SLOTS];
        let mut lane_of = |end| {
            let lane = joints[..used].iter().position(|&joint| joint == end).unwrap_or(used);
            *joints.get_mut(lane)? = end;
            used = used.max(lane + 1);
            Some(lane)
        };
        let mut add = |lane: usize, slot: u8| {
            slots.iter_mut().find(|row| row[lane] == EMPTY).map(|row| row[lane] = slot)
        };
        // For each joint, its neighbours across links of no coin, and of at most one.
        let mut near = [[0u16; 2]; LANES];
        for link in links {
            let (b, length) = (lane_of(link.b)?, link.coins as u8 * ONE_COIN);
            if link.a == GROUND {
                add(b, TO_GROUND | length)?;
                continue;
            }
            let (a, coins) = (lane_of(link.a)?, link.coins as usize);
            let has_twin = coins < 2 && near[a][1 - coins] & 1 << b != 0;
            if a == b || has_twin || (coins == 0 && near[a][0] & near[b][0] != 0) {
                return None;
            }
            for (from, to) in [(a, b), (b, a)] {
                add(from, length | to as u8)?;
                near[from][coins..].iter_mut().for_each(|neighbours| *neighbours |= 1 << to);
            }
        }
        let mut pieces = [Piece::new(Slots(slots), joints.map(|joint| joint as u8), used as u8)];
        dispatch!(level, simd => numbering::number(simd, &mut pieces, used, seed));
        Some(pieces[0].part)
    }

    /// Appends the part as links.
    pub fn write(&self, links: &mut Vec<Link>) {
        for (lane, &slot) in self.slots.0.iter().flat_map(|row| (0..).zip(row)) {
            let far_end = slot & (TO_GROUND | LANE_BITS);
            if slot != EMPTY && (far_end == TO_GROUND || far_end < lane) {
                links.push(link(lane, slot));
            }
        }
    }
}

/// Also true of an empty slot.
#[inline(always)]
fn is_long<S: Simd, V: SimdInt<S, Element = u8>>(slot: V) -> V::Mask {
    (slot & LENGTH_BITS).simd_eq(LENGTH_BITS)
}

#[inline(always)]
fn link(lane: u8, slot: u8) -> Link {
    let end = |lane: u8| FIRST_JOINT + u16::from(lane);
    let far_end = if slot < TO_GROUND { end(slot & LANE_BITS) } else { GROUND };
    Link::new(far_end, end(lane), u32::from((slot & LENGTH_BITS) / ONE_COIN))
}

impl Piece {
    /// The link that the move opens, as [`Narrow::write`] has it.
    #[inline(always)]
    pub fn opened_link(&self) -> Link {
        link(self.origin[0], self.origin[1])
    }

    /// A piece that is still to be numbered.
    #[inline(always)]
    fn new(slots: Slots, names: [u8; LANES], joints: u8) -> Self {
        Self {
            part: Narrow { slots, names, key: Key::default(), joints, weight: 0 },
            is_odd: false,
            is_last: true,
            opened: [0; 2],
            origin: [0; 2],
        }
    }
}
