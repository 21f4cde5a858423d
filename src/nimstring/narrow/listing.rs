//! Lists what the moves of a narrow part leave, a few at a time.
//!
//! Most parts are settled by an option that the table already knows, and then the later moves need no playing.

use super::{Narrow, Piece, numbering, play};
use crate::coins::Seed;
use crate::coins::narrow::PARTS;
use crate::search::Table;
use fearless_simd::{Level, dispatch};

pub struct Listing<'a> {
    part: &'a Narrow,
    level: Level,
    seed: Seed,
    unplayed: play::Moves,
    /// The pieces on the stack below this have their keys.
    numbered: usize,
}

impl<'a> Listing<'a> {
    /// Starts to push the pieces that each distinct move leaves.
    #[inline(always)]
    pub fn new(part: &'a Narrow, level: Level, seed: Seed, pieces: &mut Vec<Piece>) -> Self {
        let numbered = pieces.len();
        let unplayed = dispatch!(level, simd => {
            let mut moves = play::Moves::of(simd, &part.slots);
            play::push_pieces(simd, part, &mut moves, pieces);
            moves
        });
        Self { part, level, seed, unplayed, numbered }
    }

    /// Gives more pieces their keys, and returns the end of those whose move is ready to be looked up.
    /// The next moves are played while the table's lines are on their way.
    #[inline(always)]
    pub fn advance(&mut self, pieces: &mut Vec<Piece>, table: &Table) -> usize {
        let waiting = pieces.len() - self.numbered;
        let count = if self.unplayed.is_empty() { waiting } else { waiting / PARTS * PARTS };
        let fresh = self.numbered..self.numbered + count;
        self.numbered += count;
        dispatch!(self.level, simd => {
            numbering::number(simd, &mut pieces[fresh.clone()], self.part.joints.into(), self.seed, |key| table.prefetch(key));
            table.touch(pieces[fresh].iter().map(|piece| piece.part.key));
            if !self.unplayed.is_empty() {
                play::push_pieces(simd, self.part, &mut self.unplayed, pieces);
            }
        });
        pieces[..self.numbered].iter().rposition(|piece| piece.is_last).map_or(0, |last| last + 1)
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
        let mut listing = Listing::new(part, level, Seed::default(), &mut pieces);
        while listing.advance(&mut pieces, table) < pieces.len() {}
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
