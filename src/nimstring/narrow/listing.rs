//! Lists what the moves of a narrow part leave, a few at a time.
//!
//! Most parts are settled by an option that the table already knows, and then the later moves need no playing.

use super::moves::Moves;
use super::{Narrow, Piece, numbering, play};
use crate::coins::Seed;
use crate::coins::narrow::{PARTS, width};
use crate::nimstring::order::Likeliest;
use crate::search::Table;
use fearless_simd::{Level, Simd, dispatch};

/// Each look waits for the memory, and once the likeliest moves have failed, any other is as good as the next.
const LATER_BATCH: usize = 3 * PARTS;

pub struct Listing<'a> {
    part: &'a Narrow,
    level: Level,
    seed: Seed,
    unplayed: Moves,
    /// The pieces on the stack below this have their keys.
    numbered: usize,
    /// How many more to play before the next look.
    batch: usize,
}

impl<'a> Listing<'a> {
    /// For the pieces that each distinct move leaves, on a stack that holds `numbered` so far.
    #[inline(always)]
    pub fn new(part: &'a Narrow, likeliest: Likeliest, level: Level, seed: Seed, numbered: usize) -> Self {
        let unplayed = dispatch!(level, simd => Moves::of(simd, part, likeliest));
        Self { part, level, seed, unplayed, numbered, batch: PARTS }
    }

    #[inline(always)]
    pub fn has_unplayed(&self) -> bool {
        !self.unplayed.is_empty()
    }

    /// Plays a few more moves, gives pieces their keys, and returns the end of those whose move is ready to be looked up.
    #[inline(always)]
    pub fn advance(&mut self, pieces: &mut Vec<Piece>, table: &Table) -> usize {
        dispatch!(self.level, simd => self.play_and_number(simd, pieces, table));
        pieces[..self.numbered].iter().rposition(|piece| piece.is_last).map_or(0, |last| last + 1)
    }

    #[inline(always)]
    fn play_and_number<S: Simd>(&mut self, simd: S, pieces: &mut Vec<Piece>, table: &Table) {
        while self.has_unplayed() && pieces.len() < self.numbered + self.batch {
            play::push_pieces(simd, self.part, &mut self.unplayed, pieces);
        }
        let fresh = &mut pieces[self.numbered..];
        // Those that would leave a vector half empty wait for the next.
        let count = fresh.len() - if self.has_unplayed() { fresh.len() % width::<S>() } else { 0 };
        numbering::number(simd, &mut fresh[..count], self.part.joints.into(), self.seed);
        table.prefetch(fresh[..count].iter().map(|piece| piece.part.key));
        (self.numbered, self.batch) = (self.numbered + count, LATER_BATCH);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::{Board, Size};
    use crate::coins::Coins;
    use crate::coins::narrow::levels;
    use crate::coins::skeleton::Skeleton;

    fn list(part: &Narrow, level: Level, table: &Table) -> Vec<Piece> {
        let mut pieces = Vec::new();
        let mut listing = Listing::new(part, [[0, 3], [4, 5], [6, 9], [0, 0]], level, Seed::default(), 0);
        while listing.advance(&mut pieces, table) < pieces.len() || listing.has_unplayed() {}
        pieces
    }

    /// The searches' tests run only the best set.
    #[test]
    fn every_set_of_instructions_lists_the_same_pieces() {
        let links = Skeleton::of(&Coins::from_board(&Board::empty(Size::new(4, 4).unwrap()))).links;
        let (table, mut rng) = (Table::new(64).unwrap(), fastrand::Rng::with_seed(1));
        let facts = |pieces: &[Piece]| -> Vec<_> {
            pieces
                .iter()
                .map(|piece| (piece.part.key, piece.part.weight, piece.is_odd, piece.is_last))
                .collect()
        };
        for _ in 0..100 {
            let mut part = Narrow::of(&links, Level::baseline(), Seed::default()).unwrap();
            while part.joints > 0 {
                let pieces = list(&part, Level::new(), &table);
                for level in levels() {
                    assert_eq!(facts(&list(&part, level, &table)), facts(&pieces), "{level:?}");
                }
                part = rng.choice(&pieces).unwrap().part;
            }
        }
    }
}
