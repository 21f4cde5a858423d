//! The fast path: a position of up to 15 joints in 64 bytes and a word, played with vector instructions and
//! always numbered canonically. Nearly every position that the search of a board meets is this small.
//!
//! A slot (see `coins::narrow`) is
//!
//! ```text
//! | length, 0 to 14: 4 | the other end's lane, the last for the ground: 4 |
//! ```
//!
//! Joints have three or four links, and every cycle has an even number of coins, four or more.

pub mod control;
mod listing;
mod loose;
mod moves;
mod options;
mod play;
mod weight;

pub use listing::{Listing, Spares};
pub use options::{MOVES, indices};

use crate::coins::narrow::{HALF, LANE_BITS, LANES, SLOTS, Slots, part_of};
use crate::coins::skeleton::{self, Code, End, FIRST_JOINT, GROUND, LOOP, Link};
use crate::coins::{Key, Seed};
use crate::search::LinkName;
use fearless_simd::{Level, Simd, dispatch};
use loose::Loose;
use petgraph::unionfind::UnionFind;

const GROUND_LANE: u8 = LANE_BITS;
const ONE_COIN: u8 = 0x10;
const LENGTH_BITS: u8 = 0xF0;
const MAX_LENGTH: u32 = 14;
/// With more coins in its links, a position too often leads to a link that is too long, unless any two can still merge.
const FEW_COINS_IN_LINKS: u32 = 22;
/// No link. No link is this long.
const EMPTY: u8 = 0xFF;

type Abreast<S, const PART: usize = LANES> = crate::coins::narrow::Abreast<S, EMPTY, PART>;

#[derive(Clone, Copy)]
#[repr(C)]
pub struct Narrow {
    /// The joints lie in the first lanes, in canonical order, with their slots sorted.
    slots: Slots,
    /// The low byte of the number that each lane's joint has in the whole game.
    names: [u8; LANES],
    /// 128 bits of XXH3 of the slots, plus a term for what is loose.
    pub key: Key,
    loose: Loose,
    pub coins: i16,
    pub joints: u8,
    /// The move that made it: its place in the parent (see `moves`).
    origin: u8,
}

/// By slot, where [`Narrow::write`] has put each link that a move can open.
#[derive(Default)]
pub struct Written([[u8; LANES]; SLOTS]);

impl Written {
    /// The place of the link that was opened to make `child`.
    #[inline(always)]
    pub fn opened_for(&self, child: &Narrow) -> usize {
        self.0.as_flattened()[usize::from(child.origin)].into()
    }
}

impl Default for Narrow {
    fn default() -> Self {
        let (names, key, loose) = Default::default();
        Self { slots: Slots([[EMPTY; LANES]; SLOTS]), names, key, loose, coins: 0, joints: 0, origin: 0 }
    }
}

impl Narrow {
    /// Whether what follows from this skeleton can be narrow: as on a board, its cycles are even and not short.
    pub fn suits(links: &[Link]) -> bool {
        // Each joint twice, once for each colour of a chessboard.
        let mut colours = UnionFind::<u32>::new(2 * skeleton::end_count(links));
        let mut direct: Vec<_> = links.iter().filter(|link| link.a != GROUND && link.coins == 0).collect();
        direct.sort_unstable();
        direct.windows(2).all(|pair| pair[0] != pair[1])
            && links.iter().all(|link| match (link.a, link.b) {
                (GROUND, _) => true,
                (LOOP, _) => link.coins % 2 == 0 && link.coins >= 4,
                (a, b) => {
                    let (first, second) = (2 * u32::from(a), 2 * u32::from(b) + 1 - link.coins % 2);
                    colours.union(first, second);
                    colours.union(first ^ 1, second ^ 1);
                    !colours.equiv(first, first ^ 1) && (a != b || link.coins >= 3)
                }
            })
    }

    /// A skeleton that [`Narrow::suits`], with its `coins`, if it fits.
    pub fn of(links: &[Link], coins: i32, seed: Seed) -> Option<Self> {
        let (mut at_joints, mut longest, mut second) = (0, 0, 0);
        for Link { coins, .. } in links.iter().filter(|link| !link.is_independent()) {
            (at_joints, longest, second) =
                (at_joints + coins, longest.max(*coins), second.max(longest.min(*coins)));
        }
        if at_joints > FEW_COINS_IN_LINKS && longest + second >= MAX_LENGTH {
            return None;
        }
        let this = Self::numbered(links.iter().copied(), coins)?;
        Some(Self {
            key: seed.key_of_bytes(this.slots.0.as_flattened()) + loose_term(this.loose, seed),
            ..this
        })
    }

    /// All but the key.
    fn numbered(links: impl Iterator<Item = Link>, coins: i32) -> Option<Self> {
        if coins > loose::MAX_COINS {
            return None;
        }
        let (mut this, mut ends) = (Self { coins: coins as i16, ..Self::default() }, [GROUND; LANES - 1]);
        let mut degrees = [0; LANES];
        for link in links {
            if link.is_independent() {
                let (loose, gone) =
                    this.loose.with([Loose::of(link.a == LOOP, link.coins), Loose::default()]);
                (this.loose, this.coins) = (loose, this.coins - gone as i16);
                continue;
            }
            let mut lane_of = |end: End| {
                if end == GROUND {
                    return Some(GROUND_LANE);
                }
                let lane = ends.iter().position(|&other| other == end || other == GROUND)?;
                (ends[lane], this.names[lane]) = (end, end as u8);
                Some(lane as u8)
            };
            let (a, b) = (lane_of(link.a)?, lane_of(link.b)?);
            let length = (link.coins <= MAX_LENGTH).then(|| link.coins as u8 * ONE_COIN)?;
            for (from, to) in [(a, b), (b, a)].into_iter().filter(|&(from, _)| from != GROUND_LANE) {
                let lane = usize::from(from);
                this.slots.0.get_mut(degrees[lane])?[lane] = length | to;
                degrees[lane] += 1;
            }
        }
        this.joints = degrees.iter().filter(|&&degree| degree > 0).count() as u8;
        dispatch!(Level::new(), simd => this.number(simd));
        Some(this)
    }

    #[inline(always)]
    fn number<S: Simd>(&mut self, simd: S) {
        let mut abreast = Abreast::<S>::copies(simd, &self.slots);
        self.names = part_of::<S>(&abreast.number(self.names, self.joints), 0);
        abreast.write(0, &mut self.slots);
    }

    /// Whether it fits half of the lanes.
    #[inline(always)]
    pub fn is_small(&self) -> bool {
        usize::from(self.joints) < HALF
    }

    fn end(&self, lane: u8) -> End {
        if lane == GROUND_LANE { GROUND } else { FIRST_JOINT + End::from(lane) }
    }

    /// Writes the position as links, with its joints numbered by their lanes.
    pub fn write(&self, links: &mut Vec<Link>) -> Written {
        let mut written = Written::default();
        links.clear();
        self.loose.write(links);
        for (row, shortest) in self.loose.shortest().into_iter().enumerate() {
            let place = links.iter().position(|&link| link == shortest).unwrap_or_default();
            written.0[row][usize::from(GROUND_LANE)] = place as u8;
        }
        for lane in 0..self.joints {
            // A link that returns to its joint has two slots there.
            let mut is_second = true;
            for (row, places) in self.slots.0.iter().zip(&mut written.0) {
                let slot = row[usize::from(lane)];
                places[usize::from(lane)] = links.len() as u8;
                is_second ^= slot & LANE_BITS == lane;
                if slot != EMPTY && (slot & LANE_BITS > lane || (slot & LANE_BITS == lane && is_second)) {
                    links.push(self.link(lane, slot));
                }
            }
        }
        written
    }

    fn link(&self, lane: u8, slot: u8) -> Link {
        Link::new(self.end(lane), self.end(slot & LANE_BITS), (slot / ONE_COIN).into())
    }

    /// The lane and the slot at a place.
    #[inline(always)]
    fn at(&self, place: u8) -> (u8, u8) {
        let (row, lane) = (usize::from(place) / LANES % SLOTS, place % LANES as u8);
        (lane, self.slots.0[row][usize::from(lane)])
    }

    /// The link that was opened to make `child`, by names that its ends keep from one position to the next.
    #[inline(always)]
    pub fn name_opened_for(&self, child: &Self) -> LinkName {
        self.name_at(child.origin)
    }

    #[inline(always)]
    fn name_at(&self, place: u8) -> LinkName {
        let (lane, slot) = self.at(place);
        let ends = [lane, slot & LANE_BITS].map(|lane| self.names[usize::from(lane)]);
        std::hint::select_unpredictable(slot == EMPTY, [place; 2], ends)
    }
}

#[inline(always)]
fn loose_term(loose: Loose, seed: Seed) -> Key {
    seed.key_of_link(Code(loose.0))
}
