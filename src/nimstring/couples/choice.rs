//! The search among a part's children for an option of one nimber.

use super::Couples;
use crate::nimstring::fact::Fact;
use crate::nimstring::options::Options;
use crate::nimstring::order;
use crate::nimstring::part::{Child, Part};
use crate::search::Halt;
#[cfg(feature = "store")]
use crate::{coins::skeleton::Link, nimstring::Memo, search::Worker};
use std::ops::Range;

/// The guide takes as long as ten nodes to judge a move, which pays only in a part as heavy as this.
const GUIDED_WEIGHT: u32 = 880;
/// The same time, as [`Worker::spend`] counts it.
const GUIDE_WORK: usize = 80;
/// A browser's searches are too short to be worth the download of the guide's weights.
const HAS_GUIDE: bool = !cfg!(target_family = "wasm");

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

    /// Gives each of the children its rank, in the search for an option worth ★`nimber`.
    #[inline(always)]
    fn rank(&mut self, part: &Part, children: Range<usize>, nimber: u32) -> Result<(), Halt> {
        if children.len() < 2 {
            return Ok(());
        }
        for child in &mut self.stacks.children[children.clone()] {
            child.rank = order::plain_cost(child.weight, child.fact, nimber ^ child.others);
        }
        if HAS_GUIDE && self.weight(part) >= GUIDED_WEIGHT && self.max_weight == u32::MAX {
            self.ask_guide(part, children.clone(), nimber)?;
        }
        self.order.favour(&mut self.stacks.children[children]);
        Ok(())
    }

    #[cold]
    fn ask_guide(&mut self, parent: &Part, children: Range<usize>, nimber: u32) -> Result<(), Halt> {
        if !self.stacks.with_links(parent, |links, _| self.guide.knows(links)) {
            return Ok(());
        }
        for index in children {
            let (child, tops) = (self.stacks.children[index], self.stacks.tops());
            self.worker.spend(GUIDE_WORK)?;
            let cost = self.part_of(parent, child)?.and_then(|part| {
                self.stacks
                    .with_links(&part, |links, _| self.guide.cost(links, child.fact, nimber ^ child.others))
            });
            self.stacks.truncate(tops);
            self.stacks.children[index].rank = cost.unwrap_or(child.rank);
        }
        Ok(())
    }

    fn search_child(&mut self, parent: &Part, child: Child, nimber: u32) -> Result<Fact, Halt> {
        let (tops, asked) = (self.stacks.tops(), nimber ^ child.others);
        let Some(part) = self.part_of(parent, child)? else { return Ok(Fact::exactly(0)) };
        #[cfg(feature = "train")]
        let nodes_before = self.worker.nodes;
        let turn = self.order.play(child.opened);
        let fact = self.search(&part, Some(asked));
        self.order.take_back(turn);
        #[cfg(feature = "train")]
        if let Ok(fact) = fact {
            self.teach(&part, child, asked, fact.is(asked) == Some(true), self.worker.nodes - nodes_before);
        }
        self.stacks.truncate(tops);
        fact
    }

    #[cfg(feature = "train")]
    fn teach(&mut self, part: &Part, child: Child, asked: u32, is_worth: bool, nodes: u64) {
        let Some(pupil) = self.guide.pupil.filter(|pupil| pupil.wants(child.weight, is_worth)) else {
            return;
        };
        self.stacks.with_links(part, |links, _| {
            if let Some(question) = self.guide.question(links, child.fact, asked) {
                pupil.note(question, is_worth, nodes);
            }
        });
    }
}

#[cfg(feature = "store")]
impl<'a> Couples<'a> {
    /// The rank, without its history, of a move that leaves this skeleton.
    pub fn cost(worker: Worker<'a>, memo: &'a Memo, links: &[Link], nimber: u32) -> Result<i32, Halt> {
        let mut this = Self::new(worker, memo, links);
        let (Some(part), others) = this.split_wide(0)? else { return Ok(i32::MIN) };
        let (fact, asked) = (this.fact(part.key()), nimber ^ others);
        let guided = this.stacks.with_links(&part, |links, _| this.guide.cost(links, fact, asked));
        Ok(guided.unwrap_or_else(|| order::plain_cost(this.weight(&part), fact, asked)))
    }
}
