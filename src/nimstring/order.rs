//! Which move is tried first. No answer depends on it.
//!
//! A proof is small if its parts are light, and if its lines keep meeting. They meet when a player keeps to the same
//! links, and answers each move in the same way.

use super::fact::Fact;
use super::part::Child;
use crate::search::{History, LinkName, Refutations, Replies};

/// What it adds to a child's cost that a lower nimber is still open, that no higher one is ruled out, and that it
/// was never searched at all.
const OPEN_WEIGHT: u32 = 7;
const TOP_WEIGHT: u32 = 13;
const NEW_WEIGHT: u32 = 38;
/// Moves share this many places for their counters.
const COUNTER_BITS: u32 = 10;

/// Links, each with its lower end first, whose opening is the most likely to lead to a part that the table has.
pub type Likeliest = [LinkName; 4];

/// Grows with the work of asking whether a part is worth ★`asked`: each lower nimber that is still possible must be
/// ruled out first.
#[inline(always)]
pub fn plain_cost(weight: u32, fact: Fact, asked: u32) -> i32 {
    let cost = weight
        + OPEN_WEIGHT * fact.open_below(asked)
        + TOP_WEIGHT * u32::from(fact.is_open_from(asked))
        + NEW_WEIGHT * u32::from(fact.is_blank());
    cost as i32
}

/// How far down the line of play, and after what.
#[derive(Clone, Copy, Default)]
pub struct Turn {
    ply: usize,
    last: LinkName,
}

/// What has worked so far in one thread's search.
pub struct Order {
    turn: Turn,
    histories: [History; 2],
    replies: Replies,
    refutations: Refutations,
    /// By a move and its player: the two links that have refuted it last.
    counters: [[LinkName; 2]; 1 << COUNTER_BITS],
}

impl Default for Order {
    fn default() -> Self {
        let (turn, histories, replies, refutations) = Default::default();
        Self { turn, histories, replies, refutations, counters: [Default::default(); 1 << COUNTER_BITS] }
    }
}

impl Order {
    /// Returns the turn to go back to.
    #[inline(always)]
    pub fn play(&mut self, opened: LinkName) -> Turn {
        let next = Turn { ply: self.turn.ply + 1, last: opened };
        std::mem::replace(&mut self.turn, next)
    }

    #[inline(always)]
    pub fn take_back(&mut self, turn: Turn) {
        self.turn = turn;
    }

    /// How often a link has been the option that was sought, times `worths`: by this player, and after this move.
    #[inline(always)]
    pub fn bonuses(&mut self, link: LinkName, worths: [i32; 2]) -> [i32; 2] {
        let Turn { ply, last } = self.turn;
        [self.histories[ply % 2].bonus(link, worths[0]), self.replies.bonus(last, link, worths[1])]
    }

    /// Lowers the ranks of the moves that have worked.
    #[inline(always)]
    pub fn favour(&mut self, children: &mut [Child], worths: [i32; 2]) {
        for child in children {
            let [own, as_reply] = self.bonuses(child.opened, worths);
            child.rank -= own + as_reply;
        }
    }

    /// How many of the opponent's earlier moves a link has refuted.
    #[inline(always)]
    pub fn refutations(&self, link: LinkName) -> i32 {
        self.refutations.count(self.turn.ply, link)
    }

    /// Starts to count what refutes the moves of this part.
    pub fn count_anew(&mut self) {
        self.refutations.forget(self.turn.ply + 1);
    }

    #[inline(always)]
    pub fn likeliest(&mut self) -> Likeliest {
        let ([a, b], [c, d]) = (*self.counters(), self.refutations.latest(self.turn.ply));
        [a, b, c, d]
    }

    /// Those of the last move.
    #[inline(always)]
    fn counters(&mut self) -> &mut [LinkName; 2] {
        let Turn { ply, last: [a, b] } = self.turn;
        let hash =
            u16::from_le_bytes([a.min(b), a.max(b)]).wrapping_mul(0x9E37) >> (u16::BITS - COUNTER_BITS);
        &mut self.counters[usize::from(hash) ^ (ply % 2)]
    }

    /// Takes note of the link that was the option sought, by a search or by the table.
    #[inline(always)]
    pub fn note_refutation(&mut self, [a, b]: LinkName) {
        let link = [a.min(b), a.max(b)];
        self.refutations.note(self.turn.ply, link);
        let [last, earlier] = *self.counters();
        *self.counters() = [link, std::hint::select_unpredictable(last == link, earlier, last)];
    }

    /// Takes note of which of these children a search found to be the option.
    #[inline(always)]
    pub fn note(&mut self, children: &[Child], option: usize) {
        self.note_refutation(children[option].opened);
        let Turn { ply, last } = self.turn;
        for (index, child) in children.iter().enumerate() {
            self.histories[ply % 2].note(child.opened, index == option);
            self.replies.note(last, child.opened, index == option);
        }
    }
}
