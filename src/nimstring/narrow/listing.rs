//! Lists what the moves of a narrow part leave, a few at a time.
//!
//! Most parts are settled by an option that the table already knows, and then the later moves need no playing.

use super::quad::PARTS;
use super::{Narrow, Piece, numbering, play};
use crate::search::Table;
use fearless_simd::{Level, dispatch};

pub struct Listing<'a> {
    part: &'a Narrow,
    level: Level,
    unplayed: play::Moves,
    /// The pieces on the stack below this have their keys.
    numbered: usize,
}

impl<'a> Listing<'a> {
    /// Starts to push the pieces that each distinct move leaves.
    #[inline(always)]
    pub fn new(part: &'a Narrow, level: Level, pieces: &mut Vec<Piece>) -> Self {
        let numbered = pieces.len();
        let unplayed = dispatch!(level, simd => {
            let mut moves = play::Moves::of(simd, &part.slots);
            play::push_pieces(simd, &part.slots, &mut moves, pieces);
            moves
        });
        Self { part, level, unplayed, numbered }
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
            numbering::number(simd, &mut pieces[fresh], self.part.joints.into(), |key| table.prefetch(key));
            if !self.unplayed.is_empty() {
                play::push_pieces(simd, &self.part.slots, &mut self.unplayed, pieces);
            }
        });
        pieces[..self.numbered].iter().rposition(|piece| piece.is_last).map_or(0, |last| last + 1)
    }
}
