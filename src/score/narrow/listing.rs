//! What the table says of the moves of a narrow position.
//!
//! Most positions are settled by a move that it already knows, and then the later ones need no playing.

use super::control::{self, Costs};
use super::options::{MOVES, Options, ROOM, indices};
use crate::coins::narrow::HALF;
use crate::score::Bounds;
use crate::score::listed::Listed;
use crate::search::{Halt, Table, Worker};
use fearless_simd::i32x8;
use fearless_simd::prelude::*;

/// The moves that are looked up first. In WebAssembly, playing a move costs more than waiting for the memory.
const FIRST_LOOK: usize = if cfg!(target_family = "wasm") { 4 } else { 8 };

/// Listings of small positions that are not in use, so that the search does not allocate.
#[derive(Default)]
pub struct Spares(Vec<Box<Listing<HALF>>>);

impl Spares {
    #[inline(always)]
    pub fn take(&mut self) -> Box<Listing<HALF>> {
        self.0.pop().unwrap_or_else(Self::another)
    }

    /// Apart, so that no frame of the search has room for one.
    #[cold]
    #[inline(never)]
    fn another() -> Box<Listing<HALF>> {
        Box::default()
    }

    #[inline(always)]
    pub fn put_back(&mut self, listing: Box<Listing<HALF>>) {
        self.0.push(listing);
    }
}

pub struct Listing<const PART: usize> {
    pub options: Options<PART>,
    pub listed: Listed,
    /// The moves that may yet reach the target.
    pub open: u64,
    /// Of what each move leaves.
    pub facts: [i32; ROOM],
}

impl<const PART: usize> Default for Listing<PART> {
    fn default() -> Self {
        Self { options: Options::default(), listed: Listed::new(0, 0), open: 0, facts: [0; _] }
    }
}

impl<const PART: usize> Listing<PART> {
    /// Plays the moves that may reach `target`, or the first few where one `is_hopeful` to, and has their entries fetched.
    #[inline(always)]
    pub fn start<S: Simd>(&mut self, simd: S, (target, is_hopeful): (i32, bool), worker: &Worker) {
        (self.listed, self.open) = (self.options.choose(simd, target), 0);
        let (end, shape_lanes) =
            (if is_hopeful { FIRST_LOOK } else { MOVES }, Self::shape_lanes(worker.table));
        worker.table.prefetch(self.options.play(simd, end, shape_lanes, worker.seed()));
    }

    /// Looks the moves up, until one reaches the target. Each look waits for the memory once, whatever its size, so they
    /// are few: at the first moves, at the rest, and at those whose shapes did not tell.
    #[inline(always)]
    pub fn finish<S: Simd>(
        &mut self,
        simd: S,
        target: i32,
        worker: &mut Worker,
        spares: &mut Spares,
    ) -> Result<(), Halt> {
        while self.options.fit {
            self.recall(simd, worker, spares)?;
            self.sort_out(simd, target);
            let (untold, mut shape_lanes) =
                (self.open & self.options.shapes, Self::shape_lanes(worker.table));
            if self.listed.answer.bounds.lower >= target {
                self.listed.skip(
                    self.options.position.coins.into(),
                    self.open != 0 || !self.options.are_all_played(),
                );
                self.open = 0;
                break;
            } else if self.options.are_all_played() {
                if untold == 0 {
                    break;
                }
                self.options.repeat(untold);
                (self.open, shape_lanes) = (self.open & !untold, 0);
            }
            worker.table.prefetch(self.options.play(simd, MOVES, shape_lanes, worker.seed()));
        }
        self.listed.open = self.open.count_ones() as usize;
        Ok(())
    }

    /// No move of a larger position leaves a shape.
    #[inline(always)]
    fn shape_lanes(table: &Table) -> u8 {
        if PART == HALF { control::shape_lanes(table) } else { 0 }
    }

    /// Finds the facts of the moves that are new.
    #[inline(always)]
    fn recall<S: Simd>(&mut self, simd: S, worker: &mut Worker, spares: &mut Spares) -> Result<(), Halt> {
        let (options, first) = (&self.options, self.listed.count);
        for index in first..options.count {
            self.facts[index] = worker.table.get(options.key(index)) as i32;
        }
        for index in indices(options.shapes >> first << first) {
            let costs = match self.facts[index] {
                0 => control::costs(simd, (options, index), worker, spares)?,
                fact => Costs(fact as u32),
            };
            self.facts[index] =
                costs.bounds(options.loose[index], options.coins[index].into()).pack_small() as i32;
        }
        Ok(())
    }

    /// The rest of [`Listed::look_up`], for eight moves at once.
    #[inline(always)]
    fn sort_out<S: Simd>(&mut self, simd: S, target: i32) {
        let (options, answer, nothing) =
            (&self.options, &mut self.listed.answer, i32x8::splat(simd, i32::MIN));
        let (mut best, mut most) = (nothing, nothing);
        for first in (self.listed.count..options.count).step_by(8) {
            let facts = i32x8::from_slice(simd, &self.facts[first..][..8]);
            let taken = i32x8::from_slice(simd, &options.taken[first..][..8]);
            let declines = i32x8::from_slice(simd, &options.declines[first..][..8]);
            let [lower, upper] = Bounds::of_moves(facts, options.position.coins.into(), taken, declines);
            let indices = i32x8::from_fn(simd, |index| index as i32) + first as i32;
            let is_move = indices.simd_lt(options.count as i32);
            let is_open = is_move & lower.simd_lt(target) & upper.simd_ge(target);
            best = best.max(is_move.select(lower * MOVES as i32 + indices, nothing));
            most = most.max((is_move & !is_open).select(upper, nothing));
            self.open |= is_open.to_bitmask() << first;
        }
        let best = best.reduce_max().max(answer.bounds.lower * MOVES as i32 + answer.opened as i32);
        (answer.bounds.lower, answer.opened) = (best >> MOVES.ilog2(), best as u32 % MOVES as u32);
        answer.bounds.upper = answer.bounds.upper.max(most.reduce_max());
        self.listed.count = options.count;
    }
}
