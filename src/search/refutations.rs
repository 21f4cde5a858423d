//! The links that have refuted the opponent's earlier moves, at each ply of the line of play.
//!
//! Where such a link is opened again, that earlier move is a reply which the table has answered already.

use super::LinkName;

/// How many are kept for a ply.
const KEPT: usize = 16;
/// Deeper plies share the places of others, which costs only a little order.
const PLIES: usize = 32;

/// The latest first, each by its [`code`], with 0 for none.
#[derive(Default)]
pub struct Refutations([[u16; KEPT]; PLIES]);

impl Refutations {
    /// For when the position one ply above is a new one.
    #[inline(always)]
    pub fn forget(&mut self, ply: usize) {
        self.0[ply % PLIES] = [0; KEPT];
    }

    #[inline(always)]
    pub fn note(&mut self, ply: usize, link: LinkName) {
        let own = &mut self.0[ply % PLIES];
        own.copy_within(..KEPT - 1, 1);
        own[0] = code(link);
    }

    /// How many moves a link has refuted.
    #[inline(always)]
    pub fn count(&self, ply: usize, link: LinkName) -> i32 {
        self.0[ply % PLIES].iter().map(|&other| u16::from(other == code(link))).sum::<u16>().into()
    }

    /// The last two, each with its lower end first.
    #[inline(always)]
    pub fn latest(&self, ply: usize) -> [LinkName; 2] {
        [0, 1].map(|age| (!self.0[ply % PLIES][age]).to_le_bytes())
    }
}

#[inline(always)]
fn code([a, b]: LinkName) -> u16 {
    !u16::from_le_bytes([a.min(b), a.max(b)])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_counts_from_either_end_and_only_at_its_ply() {
        let mut refutations = Refutations::default();
        for link in [[3, 0], [5, 7], [0, 3]] {
            refutations.note(4, link);
        }
        assert_eq!([4, 5].map(|ply| refutations.count(ply, [3, 0])), [2, 0]);
        assert_eq!(refutations.latest(4), [[0, 3], [5, 7]]);
        refutations.forget(4);
        assert_eq!(refutations.count(4, [3, 0]), 0);
    }
}
