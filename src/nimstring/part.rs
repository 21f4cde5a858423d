//! The parts that the search works on, and the stacks that hold them.

use super::fact::Fact;
use super::narrow::{Narrow, Piece};
use super::reduce::Reducer;
use crate::coins::narrow::LANES;
use crate::coins::skeleton::{self, FIRST_JOINT, Link};
use crate::coins::{Key, Labeller, Seed};
use crate::search::LinkName;
use fearless_simd::Level;
use std::ops::Range;

/// A reduced, connected skeleton.
pub enum Part {
    Narrow(Narrow),
    /// A range of the stack of links.
    Wide(Range<usize>, Key),
}

impl Part {
    #[inline(always)]
    pub fn key(&self) -> Key {
        match self {
            Self::Narrow(narrow) => narrow.key,
            Self::Wide(_, key) => *key,
        }
    }
}

/// What a move leaves: its largest part, if any, and the nimber of all the others.
pub type Split = (Option<Part>, u32);

/// A [`Split`] as the search lists it.
#[derive(Clone, Copy)]
pub struct Child {
    pub key: Key,
    pub others: u32,
    /// Grows with the size of the search under it.
    pub weight: u32,
    /// What the table said of the largest part when it was last asked.
    pub fact: Fact,
    /// From a narrow parent, the part's place among the pieces. From a wide one, the link to open again.
    pub source: u32,
    pub opened: LinkName,
    /// The child with the least is tried first.
    pub rank: i32,
}

impl Child {
    /// Whether the move leaves ★`nimber` in all, if that is known.
    #[inline(always)]
    pub fn is(&self, nimber: u32) -> Option<bool> {
        self.fact.is(nimber ^ self.others)
    }
}

/// All that lies on the line of play, so that the search does not allocate.
pub struct Stacks {
    pub children: Vec<Child>,
    pub pieces: Vec<Piece>,
    pub links: Vec<Link>,
    pub parts: Vec<Range<usize>>,
    pub reducer: Reducer,
    pub labeller: Labeller,
    pub level: Level,
}

impl Stacks {
    /// Starts with the skeleton `links`.
    pub fn new(links: &[Link], seed: Seed) -> Self {
        let reducer = Reducer::new(skeleton::end_count(links).max(usize::from(FIRST_JOINT) + LANES));
        let ((children, pieces, parts), labeller) = (Default::default(), Labeller::new(seed));
        Self { children, pieces, links: links.to_vec(), parts, reducer, labeller, level: Level::new() }
    }

    #[inline(always)]
    pub fn tops(&self) -> [usize; 4] {
        [self.children.len(), self.pieces.len(), self.links.len(), self.parts.len()]
    }

    #[inline(always)]
    pub fn truncate(&mut self, [children, pieces, links, parts]: [usize; 4]) {
        self.children.truncate(children);
        self.pieces.truncate(pieces);
        self.links.truncate(links);
        self.parts.truncate(parts);
    }

    /// Puts a part's links on top of the stack.
    pub fn push_links(&mut self, part: &Part) {
        match part {
            Part::Narrow(narrow) => narrow.write(&mut self.links),
            Part::Wide(range, _) => self.links.extend_from_within(range.clone()),
        }
    }

    pub fn with_links<T>(&mut self, part: &Part, look: impl FnOnce(&[Link], &mut Labeller) -> T) -> T {
        let top = self.links.len();
        self.push_links(part);
        let seen = look(&self.links[top..], &mut self.labeller);
        self.links.truncate(top);
        seen
    }
}
