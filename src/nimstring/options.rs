//! Lists the options of a part, on the narrow path where it fits and on the wide one elsewhere.

use super::couples::Couples;
use super::fact::Fact;
use super::narrow::{LANES, Listing, Narrow, Piece};
use super::reduce::Reducer;
use crate::coins::skeleton::{self, FIRST_JOINT, Link, Playable, Top};
use crate::coins::{Effort, Key, LONG, Labeller};
use crate::search::Halt;
use fearless_simd::Level;
use std::ops::Range;

/// Keeps the keys of wide parts apart from the margin search's in the shared table.
const DOMAIN: Key = Key([0x243F_6A88_85A3_08D3, 0x1319_8A2E_0370_7344]);

/// What a short link adds to the weight of a wide part: about what it does in a narrow one, and not less.
const LINK_WEIGHT: u32 = 10;

/// What it adds to a child's cost that a lower nimber is still open, and that it was never searched at all.
const OPEN_WEIGHT: u32 = 2;
const NEW_WEIGHT: u32 = 16;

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
type Split = (Option<Part>, u32);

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
    source: u32,
}

impl Child {
    /// Grows with the work of asking whether the move leaves ★`nimber`: each lower nimber that is still
    /// possible for its largest part must be ruled out first.
    #[inline(always)]
    pub fn cost(&self, nimber: u32) -> u32 {
        let open = !self.fact.0 & !(u32::MAX << (nimber ^ self.others).min(16));
        self.weight + OPEN_WEIGHT * open.count_ones() + NEW_WEIGHT * u32::from(self.fact.0 == 0)
    }

    /// Whether the move leaves ★`nimber` in all, if that is known.
    #[inline(always)]
    pub fn is(&self, nimber: u32) -> Option<bool> {
        self.fact.is(nimber ^ self.others)
    }
}

/// All that lies on the line of play, so that the search does not allocate.
pub struct Stacks {
    pub children: Vec<Child>,
    pieces: Vec<Piece>,
    links: Vec<Link>,
    parts: Vec<Range<usize>>,
    reducer: Reducer,
    labeller: Labeller,
    level: Level,
}

impl Stacks {
    /// Starts with the skeleton `links`.
    pub fn new(links: &[Link]) -> Self {
        let reducer = Reducer::new(skeleton::end_count(links).max(usize::from(FIRST_JOINT) + LANES));
        let (children, pieces, parts, labeller) = Default::default();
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

    pub fn canonical_key(&mut self, part: &Part, effort: Effort) -> Key {
        let top = self.links.len();
        match part {
            Part::Narrow(narrow) => narrow.write(&mut self.links),
            Part::Wide(range, _) => self.links.extend_from_within(range.clone()),
        }
        let key = self.labeller.key(&self.links[top..], effort);
        self.links.truncate(top);
        key
    }
}

impl Couples<'_> {
    /// Pushes the children of `part`, with what the table knows of each. Stops after one worth `asked`.
    #[inline(always)]
    pub(super) fn push_children(&mut self, part: &Part, asked: Option<u32>) -> Result<(), Halt> {
        match part {
            Part::Narrow(narrow) => self.push_narrow_children(narrow, asked),
            Part::Wide(range, _) => self.push_wide_children(range.clone(), asked),
        }
    }

    /// Returns whether the child is worth `asked`.
    #[inline(always)]
    fn push_child(&mut self, child: Child, asked: Option<u32>) -> bool {
        self.stacks.children.push(child);
        asked.is_some_and(|asked| child.fact.0 == Fact::exactly(asked ^ child.others).0)
    }

    #[inline(always)]
    fn push_narrow_children(&mut self, part: &Narrow, asked: Option<u32>) -> Result<(), Halt> {
        self.worker.spend(part.joints.into())?;
        let (mut next, mut ready) = (self.stacks.pieces.len(), 0);
        let mut listing = Listing::new(part, self.stacks.level, &mut self.stacks.pieces);
        while next < self.stacks.pieces.len() {
            while ready <= next {
                ready = listing.advance(&mut self.stacks.pieces, self.worker.table);
            }
            let (mut largest, mut others) = (next, u32::from(self.stacks.pieces[next].is_odd));
            while !self.stacks.pieces[next].is_last {
                next += 1;
                let is_larger =
                    self.stacks.pieces[next].part.weight > self.stacks.pieces[largest].part.weight;
                let smaller = if is_larger { std::mem::replace(&mut largest, next) } else { next };
                others ^= self.nimber(&Part::Narrow(self.stacks.pieces[smaller].part))?;
            }
            next += 1;
            let Narrow { key, joints, weight, .. } = self.stacks.pieces[largest].part;
            let fact = if joints == 0 { Fact::exactly(0) } else { self.fact(key) };
            if self
                .push_child(Child { key, others, weight: weight.into(), fact, source: largest as u32 }, asked)
            {
                break;
            }
        }
        Ok(())
    }

    fn push_wide_children(&mut self, part: Range<usize>, asked: Option<u32>) -> Result<(), Halt> {
        self.worker.hold(2 * (size_of_val(&*self.stacks.links) + size_of_val(&*self.stacks.children)))?;
        // Equal links are one move.
        self.stacks.links[part.clone()].sort_unstable();
        for source in 0..part.len() {
            let (top, place) = (self.stacks.links.len(), part.start + source);
            if source > 0 && self.stacks.links[place] == self.stacks.links[place - 1] {
                continue;
            }
            let Some((largest, others)) = self.open_wide(part.clone(), source)? else { continue };
            let (key, fact) = largest
                .as_ref()
                .map_or((DOMAIN, Fact::exactly(0)), |part| (part.key(), self.fact(part.key())));
            let weight = match largest {
                Some(Part::Narrow(narrow)) => narrow.weight.into(),
                Some(Part::Wide(range, _)) => {
                    self.stacks.links[range].iter().filter(|link| link.coins < LONG as u32).count() as u32
                        * LINK_WEIGHT
                }
                None => 0,
            };
            self.stacks.links.truncate(top);
            if self.push_child(Child { key, others, weight, fact, source: source as u32 }, asked) {
                break;
            }
        }
        Ok(())
    }

    /// The largest part of a child. A wide one is left on top of the stack.
    #[inline(always)]
    pub(super) fn part_of(&mut self, parent: &Part, child: Child) -> Result<Option<Part>, Halt> {
        Ok(match parent {
            Part::Narrow(_) => Some(Part::Narrow(self.stacks.pieces[child.source as usize].part)),
            Part::Wide(range, _) => {
                self.open_wide(range.clone(), child.source as usize)?.and_then(|split| split.0)
            }
        })
    }

    /// `None` for a loony move, which always loses and so is no option.
    fn open_wide(&mut self, part: Range<usize>, opened: usize) -> Result<Option<Split>, Halt> {
        let stack = &mut self.stacks.links;
        if stack[part.start + opened].decline() > 0 {
            return Ok(None);
        }
        let start = stack.len();
        stack.extend_from_within(part);
        if (Top { stack, start }).open(opened).decline > 0 {
            stack.truncate(start);
            return Ok(None);
        }
        self.split_wide(start).map(Some)
    }

    /// Reduces and splits the skeleton on top of the stack, from `start` on.
    pub(super) fn split_wide(&mut self, start: usize) -> Result<Split, Halt> {
        let first = self.stacks.parts.len();
        let mut others = self.stacks.reducer.reduce(&mut self.stacks.links, start, &mut self.stacks.parts);
        self.stacks.parts[first..].sort_unstable_by_key(Range::len);
        let mut largest = None;
        for index in first..self.stacks.parts.len() {
            let range = self.stacks.parts[index].clone();
            // Numbering a long thin part takes about as many rounds as it has links.
            self.worker.spend(range.len() * range.len().div_ceil(32))?;
            let links = &self.stacks.links[range.clone()];
            let part = match Narrow::of(links, self.stacks.level) {
                Some(narrow) => Part::Narrow(narrow),
                None => Part::Wide(range, self.stacks.labeller.key(links, Effort::Quick) + DOMAIN),
            };
            if let Some(smaller) = largest.replace(part) {
                others ^= self.nimber(&smaller)?;
            }
        }
        self.stacks.parts.truncate(first);
        Ok((largest, others))
    }
}
