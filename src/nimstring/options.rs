//! Lists the options of a part, on the narrow path where it fits and on the wide one elsewhere.

use super::fact::Fact;
use super::narrow::{Listing, Narrow};
use super::order::Likeliest;
use super::part::{Child, Part, Split, Stacks};
use crate::coins::skeleton::{Playable, Top};
use crate::coins::{Effort, Key, LONG};
use crate::search::{Halt, OnWorker};
use std::ops::Range;

/// Keeps the keys of wide parts apart from the margin search's in the shared table.
const DOMAIN: Key = Key([0x243F_6A88_85A3_08D3, 0x1319_8A2E_0370_7344]);

/// What a short link adds to the weight of a wide part: about what it does in a narrow one, and not less.
pub const LINK_WEIGHT: u32 = 33;

/// A search that lists options. Where a move splits a part, it must value the smaller pieces to do so.
pub trait Options<'a>: OnWorker<'a> {
    fn stacks(&mut self) -> &mut Stacks;

    fn likeliest(&mut self) -> Likeliest;

    fn nimber(&mut self, part: &Part) -> Result<u32, Halt>;

    /// Halts if a part is too heavy to be worth a key.
    fn admit(&mut self, links: Range<usize>) -> Result<(), Halt>;

    #[inline(always)]
    fn fact(&mut self, key: Key) -> Fact {
        Fact(self.worker().table.get(key))
    }

    /// Pushes the children of `part`, with what the table knows of each. Stops after one worth `asked`.
    #[inline(always)]
    fn push_children(&mut self, part: &Part, asked: Option<u32>) -> Result<(), Halt> {
        match part {
            Part::Narrow(narrow) => self.push_narrow_children(narrow, asked),
            Part::Wide(range, _) => self.push_wide_children(range.clone(), asked),
        }
    }

    /// Returns whether the child is worth `asked`.
    #[inline(always)]
    fn push_child(&mut self, child: Child, asked: Option<u32>) -> bool {
        self.stacks().children.push(child);
        asked.is_some_and(|asked| child.fact.0 == Fact::exactly(asked ^ child.others).0)
    }

    #[inline(always)]
    fn push_narrow_children(&mut self, part: &Narrow, asked: Option<u32>) -> Result<(), Halt> {
        self.worker().spend(part.joints.into())?;
        let (mut next, mut ready) = (self.stacks().pieces.len(), 0);
        let (level, seed, table) = (self.stacks().level, self.worker().seed(), self.worker().table);
        let mut listing = Listing::new(part, self.likeliest(), level, seed, next);
        while next < self.stacks().pieces.len() || listing.has_unplayed() {
            while ready <= next {
                ready = listing.advance(&mut self.stacks().pieces, table);
            }
            let (mut largest, mut others) = (next, u32::from(self.stacks().pieces[next].is_odd));
            while !self.stacks().pieces[next].is_last {
                next += 1;
                let is_larger =
                    self.stacks().pieces[next].part.weight > self.stacks().pieces[largest].part.weight;
                let smaller = if is_larger { std::mem::replace(&mut largest, next) } else { next };
                let smaller = Part::Narrow(self.stacks().pieces[smaller].part);
                others ^= self.nimber(&smaller)?;
            }
            next += 1;
            let Narrow { key, joints, weight, .. } = self.stacks().pieces[largest].part;
            let opened = self.stacks().pieces[largest].opened;
            let fact = if joints == 0 { Fact::exactly(0) } else { self.fact(key) };
            if self.push_child(
                Child { key, others, weight: weight.into(), fact, source: largest as u32, opened, rank: 0 },
                asked,
            ) {
                break;
            }
        }
        Ok(())
    }

    fn push_wide_children(&mut self, part: Range<usize>, asked: Option<u32>) -> Result<(), Halt> {
        let Stacks { links, children, .. } = self.stacks();
        let bytes = size_of_val(&**links) + size_of_val(&**children);
        self.worker().hold(2 * bytes)?;
        // Equal links are one move.
        self.stacks().links[part.clone()].sort_unstable();
        for source in 0..part.len() {
            let (top, place) = (self.stacks().links.len(), part.start + source);
            let links = &self.stacks().links;
            if source > 0 && links[place] == links[place - 1] {
                continue;
            }
            let opened = [links[place].a as u8, links[place].b as u8];
            let Some((largest, others)) = self.open_wide(part.clone(), source)? else { continue };
            let (key, fact) = largest
                .as_ref()
                .map_or((DOMAIN, Fact::exactly(0)), |part| (part.key(), self.fact(part.key())));
            let weight = largest.map_or(0, |part| self.weight(&part));
            self.stacks().links.truncate(top);
            if self.push_child(
                Child { key, others, weight, fact, source: source as u32, opened, rank: 0 },
                asked,
            ) {
                break;
            }
        }
        Ok(())
    }

    /// See [`Child::weight`].
    fn weight(&mut self, part: &Part) -> u32 {
        match part {
            Part::Narrow(narrow) => narrow.weight.into(),
            Part::Wide(range, _) => {
                let links = &self.stacks().links[range.clone()];
                links.iter().filter(|link| link.coins < LONG as u32).count() as u32 * LINK_WEIGHT
            }
        }
    }

    /// The largest part of a child. A wide one is left on top of the stack.
    #[inline(always)]
    fn part_of(&mut self, parent: &Part, child: Child) -> Result<Option<Part>, Halt> {
        Ok(match parent {
            Part::Narrow(_) => Some(Part::Narrow(self.stacks().pieces[child.source as usize].part)),
            Part::Wide(range, _) => {
                self.open_wide(range.clone(), child.source as usize)?.and_then(|split| split.0)
            }
        })
    }

    /// `None` for a loony move, which always loses and so is no option.
    fn open_wide(&mut self, part: Range<usize>, opened: usize) -> Result<Option<Split>, Halt> {
        let stack = &mut self.stacks().links;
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
    fn split_wide(&mut self, start: usize) -> Result<Split, Halt> {
        let Stacks { links, parts, reducer, .. } = self.stacks();
        let first = parts.len();
        let mut others = reducer.reduce(links, start, parts);
        parts[first..].sort_unstable_by_key(Range::len);
        let mut largest = None;
        for index in first..self.stacks().parts.len() {
            let range = self.stacks().parts[index].clone();
            self.admit(range.clone())?;
            // Numbering a long thin part takes about as many rounds as it has links.
            self.worker().spend(range.len() * range.len().div_ceil(32))?;
            let (seed, Stacks { links, labeller, level, .. }) = (self.worker().seed(), self.stacks());
            let links = &links[range.clone()];
            let part = match Narrow::of(links, *level, seed) {
                Some(narrow) => Part::Narrow(narrow),
                None => Part::Wide(range, labeller.key(links, Effort::Quick) + DOMAIN),
            };
            if let Some(smaller) = largest.replace(part) {
                others ^= self.nimber(&smaller)?;
            }
        }
        self.stacks().parts.truncate(first);
        Ok((largest, others))
    }
}
