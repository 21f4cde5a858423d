//! The search among a part's children for an option of one nimber.

use super::Couples;
use crate::nimstring::fact::Fact;
use crate::nimstring::options::Options;
use crate::nimstring::part::{Child, Part};
use crate::search::Halt;
use std::ops::Range;

impl Couples<'_> {
    /// Whether a move from `part` leaves ★`nimber`. The cheapest children are tried first.
    pub(super) fn has_option(
        &mut self,
        part: &Part,
        children: Range<usize>,
        nimber: u32,
    ) -> Result<bool, Halt> {
        // The open children go to the front, and those that another thread is at are put off to their end.
        let mut open = children.start;
        for index in children.clone() {
            let verdict = self.stacks.children[index].is(nimber);
            if verdict == Some(true) {
                return Ok(true);
            }
            self.stacks.children.swap(open, index);
            open += usize::from(verdict.is_none());
        }
        self.rank(part, children.start..open, nimber)?;
        let (mut next, mut waiting) = (children.start, open);
        while next < open {
            let ranked = |index: usize| i64::from(self.stacks.children[index].rank) << 32 | index as i64;
            let cheapest = (next..waiting).map(ranked).min();
            self.stacks.children.swap(next, cheapest.map_or(next, |cheapest| cheapest as u32 as usize));
            let mut child = self.stacks.children[next];
            child.fact = self.fact(child.key);
            if child.is(nimber).is_none() {
                // The first two children are never put off: if one is the option, the others need no search.
                if children.start + 1 < next && next < waiting && self.worker.is_claimed(child.key, 0) {
                    waiting -= 1;
                    self.stacks.children.swap(next, waiting);
                    continue;
                }
                child.fact = self.search_child(part, child, nimber)?;
            }
            self.stacks.children[next] = child;
            if child.is(nimber) == Some(true) {
                self.order.note(&self.stacks.children[children.start..open], next - children.start);
                return Ok(true);
            }
            next += 1;
        }
        Ok(false)
    }

    pub(super) fn search_child(&mut self, parent: &Part, child: Child, nimber: u32) -> Result<Fact, Halt> {
        let (tops, asked) = (self.stacks.tops(), nimber ^ child.others);
        let Some(part) = self.part_of(parent, child)? else { return Ok(Fact::exactly(0)) };
        let turn = self.order.play(child.opened);
        let fact = self.search(&part, Some(asked));
        self.order.take_back(turn);
        self.stacks.truncate(tops);
        fact
    }
}
