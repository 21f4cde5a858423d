//! The moves of a narrow position, and what they leave.
//!
//! That stays side by side, as the vectors had it: only a position that is searched is taken out.

use super::control;
use super::loose::Loose;
use super::moves::Moves;
use super::play::Played;
use super::{Abreast, EMPTY, MAX_LENGTH, Narrow, ONE_COIN, loose_term, weight};
use crate::coins::narrow::{Bytes, HALF, LANES, SLOTS};
use crate::coins::skeleton::Offer;
use crate::coins::{Key, LONG, Seed};
use crate::score::listed::{Listed, most_from_opening};
use crate::search::LinkName;
use fearless_simd::prelude::*;
use fearless_simd::u8x16;
use std::hint::select_unpredictable;
use std::ops::Range;

/// More than a position has, with those that are played twice. A set of moves has a bit for each index.
pub const MOVES: usize = u64::BITS as usize;
/// With those that only fill a vector.
pub const ROOM: usize = MOVES + HALF;

/// By what `Played::freed` says.
const FREED: [Loose; 256] = {
    let (mut all, mut freed) = ([Loose(0); 256], 0);
    while freed < 256 {
        all[freed] = Loose::of(freed % 2 == 1, freed as u32 / 2);
        freed += 1;
    }
    all
};

type Parts<const PART: usize> = [[u8; PART]; ROOM];

/// For a position with fewer joints than a `PART` has lanes. A move is known by its index.
#[repr(C, align(64))]
pub struct Options<const PART: usize> {
    slots: [Parts<PART>; SLOTS],
    names: Parts<PART>,
    weights: Parts<PART>,
    /// These three are [`Played`]'s.
    opened: Parts<PART>,
    freed: [Parts<PART>; 2],
    joints: Parts<PART>,
    pub position: Narrow,
    /// The moves that have been played, and those of them that leave only a shape (see `control`).
    pub count: usize,
    pub shapes: u64,
    /// Whether all that they leave is narrow. Otherwise the rest says nothing.
    pub fit: bool,
    unplayed: Moves,
    /// By the row of a place in the ground's lane: the offer of a loose link, and what is loose without it.
    loose_moves: [(Offer, Loose); SLOTS],
    places: [u8; ROOM],
    pub taken: [i32; ROOM],
    pub declines: [i32; ROOM],
    pub coins: [i16; ROOM],
    pub loose: [Loose; ROOM],
    /// Apart, so that a compiler does not move a hash into a vector to finish it.
    key_halves: [[u64; ROOM]; 2],
}

impl<const PART: usize> Default for Options<PART> {
    fn default() -> Self {
        let parts = [[0; PART]; ROOM];
        Self {
            slots: [parts; _],
            names: parts,
            weights: parts,
            opened: parts,
            freed: [parts; _],
            joints: parts,
            position: Narrow::default(),
            count: 0,
            shapes: 0,
            fit: true,
            unplayed: Moves::default(),
            loose_moves: Default::default(),
            places: [0; _],
            taken: [0; _],
            declines: [0; _],
            coins: [0; _],
            loose: [Loose::default(); _],
            key_halves: [[0; _]; _],
        }
    }
}

impl<const PART: usize> Options<PART> {
    /// Starts on the moves of [`Options::position`] that may reach `target`, and accounts for the others.
    #[inline(always)]
    pub fn choose<S: Simd>(&mut self, simd: S, target: i32) -> Listed {
        let (position, longest) = (&self.position, (2 - target).clamp(LONG as i32 - 1, MAX_LENGTH as i32));
        let (mut moves, coins) = (Moves::of(simd, position, longest as u8), i32::from(position.coins));
        let [ones, twos] = position.loose.short_chains();
        let mut listed = Listed::new(coins, moves.complexity + (2 * ones + twos) as i32);
        listed.skip(
            most_from_opening(Offer { taken: longest as u32 + 1, decline: 2 }, coins),
            moves.skips_loony,
        );
        for (row, link) in position.loose.shortest().into_iter().enumerate() {
            let offer = Offer { taken: link.coins, decline: link.decline() };
            let most = most_from_opening(offer, coins);
            listed.skip(most, (link.coins > 0) & (most < target));
            moves.places |= u64::from((link.coins > 0) & (most >= target)) << (LANES * row + LANES - 1);
            self.loose_moves[row] = (offer, position.loose.without(link));
        }
        (self.unplayed, self.count, self.shapes, self.fit) = (moves, 0, 0, true);
        listed
    }

    #[inline(always)]
    pub fn are_all_played(&self) -> bool {
        self.unplayed.places == 0
    }

    /// Has some moves played once more, under new indices.
    #[inline(always)]
    pub fn repeat(&mut self, moves: u64) {
        for index in indices(moves) {
            self.unplayed.places |= 1 << self.places[index];
        }
    }

    /// Plays more moves, up to the index `end`, and gives their keys. Of what has fewer than `shape_lanes` joints, only
    /// the shape is kept.
    #[inline(always)]
    pub fn play<S: Simd>(
        &mut self,
        simd: S,
        end: usize,
        shape_lanes: u8,
        seed: Seed,
    ) -> impl Iterator<Item = Key> {
        let new = self.count..end.min(self.count + self.unplayed.places.count_ones() as usize);
        let (width, mut first) = (Bytes::<S>::LEN / PART, new.start);
        // Each step of a vector waits for the last. So all vectors come first, and the plain work is done meanwhile.
        while first < new.end {
            let places = self.unplayed.pop(width);
            let mut played = Played::<S, PART>::new(simd, &self.position, places, self.unplayed.has_return);
            if PART == HALF {
                played.shorten(shape_lanes);
            }
            self.fit &= played.fit;
            self.places[first..][..8].copy_from_slice(&places.to_le_bytes());
            store::<S, PART>(played.opened, &mut self.opened, first);
            store::<S, PART>(played.freed[0], &mut self.freed[0], first);
            store::<S, PART>(played.freed[1], &mut self.freed[1], first);
            store::<S, PART>(played.joints, &mut self.joints, first);
            store::<S, PART>(
                played.abreast.number(self.position.names, self.position.joints),
                &mut self.names,
                first,
            );
            let ([a, b, c, d], rows) = (played.abreast.slots, &mut self.slots);
            store::<S, PART>(a, &mut rows[0], first);
            store::<S, PART>(b, &mut rows[1], first);
            store::<S, PART>(c, &mut rows[2], first);
            store::<S, PART>(d, &mut rows[3], first);
            first += width;
        }
        self.count = new.end;
        self.describe(new.clone(), shape_lanes, seed);
        new.map(|index| self.key(index))
    }

    /// Finds the offers of moves that were just played, and the loose links and the keys of what they leave.
    #[inline(always)]
    fn describe(&mut self, new: Range<usize>, shape_lanes: u8, seed: Seed) {
        let (mut all, mut shapes) = (0, 0);
        for index in new {
            let (slot, row) = (self.opened[index][0], usize::from(self.places[index]) / LANES % SLOTS);
            let ((offer, without), taken) = (self.loose_moves[row], u32::from(slot / ONE_COIN));
            let decline =
                select_unpredictable(slot == EMPTY, offer.decline, 2 * u32::from(taken >= LONG as u32));
            let taken = select_unpredictable(slot == EMPTY, offer.taken, taken);
            let freed =
                [FREED[usize::from(self.freed[0][index][0])], FREED[usize::from(self.freed[1][index][0])]];
            let (loose, gone) = select_unpredictable(slot == EMPTY, without, self.position.loose).with(freed);
            (self.loose[index], self.coins[index]) =
                (loose, self.position.coins - taken as i16 - gone as i16);
            (self.taken[index], self.declines[index]) = (taken as i32, decline as i32);
            all |= 1 << index;
            shapes |= u64::from(self.joints[index][0] < shape_lanes) << index;
        }
        self.shapes |= shapes;
        for index in indices(all & !shapes) {
            let key = seed.key_of_bytes(self.rows::<LANES>(index).as_flattened())
                + loose_term(self.loose[index], seed);
            self.set_key(index, key);
        }
        for index in indices(shapes) {
            let key = control::key(self.rows(index), self.loose[index], seed);
            self.set_key(index, key);
        }
    }

    #[inline(always)]
    fn rows<const WIDTH: usize>(&self, index: usize) -> [[u8; WIDTH]; SLOTS] {
        let (mut rows, width) = ([[EMPTY; WIDTH]; SLOTS], WIDTH.min(PART));
        for (row, parts) in rows.iter_mut().zip(&self.slots) {
            row[..width].copy_from_slice(&parts[index][..width]);
        }
        rows
    }

    #[inline(always)]
    fn set_key(&mut self, index: usize, key: Key) {
        [self.key_halves[0][index], self.key_halves[1][index]] = key.0;
    }

    #[inline(always)]
    pub fn key(&self, index: usize) -> Key {
        Key([self.key_halves[0][index], self.key_halves[1][index]])
    }

    #[inline(always)]
    pub fn offer(&self, index: usize) -> Offer {
        Offer { taken: self.taken[index] as u32, decline: self.declines[index] as u32 }
    }

    #[inline(always)]
    pub fn name(&self, index: usize) -> LinkName {
        self.position.name_at(self.places[index])
    }

    /// Prepares [`Options::weight`] for some moves.
    #[inline(always)]
    pub fn weigh<S: Simd>(&mut self, simd: S, moves: u64) {
        let width = Bytes::<S>::LEN / PART;
        let mut first = moves.trailing_zeros() as usize / width * width;
        while first < self.count {
            let abreast = Abreast::<S, PART>::read(simd, &self.slots, first);
            store::<S, PART>(weight::of_joints(&abreast), &mut self.weights, first);
            first += width;
        }
    }

    /// Grows with the logarithm of the nodes that a move takes.
    #[inline(always)]
    pub fn weight(&self, index: usize) -> i32 {
        weight::total(&self.weights[index], self.joints[index][0], self.loose[index], self.coins_gone(index))
    }

    /// The coins that cancel or merge after a move.
    #[inline(always)]
    pub fn coins_gone(&self, index: usize) -> i32 {
        i32::from(self.position.coins - self.coins[index]) - self.taken[index]
    }

    /// Writes what a move leaves.
    #[inline(always)]
    pub fn write<S: Simd>(&self, simd: S, index: usize, left: &mut Narrow) {
        for (row, parts) in left.slots.0.iter_mut().zip(&self.slots) {
            *row = padded(simd, &parts[index..], EMPTY);
        }
        (left.names, left.joints) = (padded(simd, &self.names[index..], 0), self.joints[index][0]);
        (left.key, left.loose) = (self.key(index), self.loose[index]);
        (left.coins, left.origin) = (self.coins[index], self.places[index]);
    }
}

#[inline(always)]
fn store<S: Simd, const PART: usize>(bytes: Bytes<S>, parts: &mut Parts<PART>, first: usize) {
    bytes.store_slice(&mut parts[first..].as_flattened_mut()[..Bytes::<S>::LEN]);
}

/// The first part in all lanes. That is put together in a vector, since two writes that are read back as one stall.
#[inline(always)]
fn padded<S: Simd, const PART: usize>(simd: S, parts: &[[u8; PART]], beyond: u8) -> [u8; LANES] {
    let is_own = u8x16::from_fn(simd, |lane| lane as u8).simd_lt(PART as u8);
    is_own
        .select(u8x16::from_slice(simd, &parts.as_flattened()[..LANES]), u8x16::splat(simd, beyond))
        .to_array()
}

/// The indices in a set of moves.
#[inline(always)]
pub fn indices(mut moves: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let index = (moves != 0).then(|| moves.trailing_zeros() as usize);
        moves &= moves.wrapping_sub(1);
        index
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::{Board, Size};
    use crate::coins::Coins;
    use crate::coins::narrow::levels;
    use crate::coins::skeleton::{FIRST_JOINT, Playable, Skeleton};
    use crate::score::Position;
    use fearless_simd::{Level, dispatch};

    fn children<const PART: usize>(position: Narrow, level: Level) -> Vec<Narrow> {
        let mut options = Options::<PART> { position, ..Options::default() };
        dispatch!(level, simd => {
            options.choose(simd, -15);
            let mut all = vec![Narrow::default(); options.play(simd, MOVES, 0, Seed::default()).count()];
            all.iter_mut().enumerate().for_each(|(index, left)| options.write(simd, index, left));
            if options.fit { all } else { Vec::new() }
        })
    }

    #[test]
    fn the_written_link_that_a_move_names_leaves_what_the_move_does() {
        let links = Skeleton::of(&Coins::from_board(&Board::empty(Size::new(5, 3).unwrap()))).links;
        let (mut rng, mut written) = (fastrand::Rng::with_seed(2), Vec::new());
        let lengths = |position: &Narrow| {
            let mut links = Vec::new();
            position.write(&mut links);
            let mut lengths: Vec<_> =
                links.iter().map(|link| (link.coins, link.a.min(FIRST_JOINT))).collect();
            lengths.sort_unstable();
            lengths
        };
        for _ in 0..100 {
            let mut position = Narrow::of(&links, 15, Seed::default()).unwrap();
            while position.joints > 0 {
                let (all, places) = (children::<LANES>(position, Level::new()), position.write(&mut written));
                for child in &all {
                    let mut wide = Position::new(&written, position.coins.into(), Seed::default());
                    wide.play(places.opened_for(child) as u32);
                    let left = Narrow::of(wide.links(), wide.coins(), Seed::default()).unwrap();
                    assert_eq!((left.coins, lengths(&left)), (child.coins, lengths(child)));
                }
                position = rng.choice(all).unwrap_or_default();
            }
        }
    }

    /// The searches' tests run only the best set.
    #[test]
    fn every_set_of_instructions_leaves_the_same_positions_in_halves_as_in_whole_parts() {
        let links = Skeleton::of(&Coins::from_board(&Board::empty(Size::new(5, 3).unwrap()))).links;
        let mut rng = fastrand::Rng::with_seed(1);
        let whole =
            |all: &[Narrow]| -> Vec<_> { all.iter().map(|own| (own.key, own.coins, own.names)).collect() };
        let in_use = |all: &[Narrow]| -> Vec<_> {
            all.iter().map(|own| (own.key, own.coins, own.names[..own.joints.into()].to_vec())).collect()
        };
        for _ in 0..100 {
            let mut position = Narrow::of(&links, 15, Seed::default()).unwrap();
            while position.joints > 0 {
                let best = children::<LANES>(position, Level::new());
                for level in levels() {
                    assert_eq!(whole(&children::<LANES>(position, level)), whole(&best), "{level:?}");
                    if position.is_small() {
                        assert_eq!(in_use(&children::<HALF>(position, level)), in_use(&best), "{level:?}");
                    }
                }
                position = rng.choice(best).unwrap_or_default();
            }
        }
    }
}
