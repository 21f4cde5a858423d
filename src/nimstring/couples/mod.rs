//! The Grundy search, by couples (Lemoine and Viennot, *Nimbers are inevitable*).
//!
//! A mex needs the value of every option. Asking instead "is this part worth ★n?", which is to say "does it
//! lose beside a Nim heap of n?", ends at the first option that is itself worth ★n. Where a move splits a
//! part, the smaller pieces are valued in full and folded into n.

mod choice;
mod ranking;

use super::Memo;
use super::fact::Fact;
use super::options::{LINK_WEIGHT, Options};
use super::order::{Likeliest, Order};
use super::part::{Part, Stacks};
use crate::coins::skeleton::Link;
use crate::coins::{Coins, Effort, Key};
use crate::guide::Guide;
use crate::nim::Nimber;
use crate::search::{Halt, KNOWN_PLIES, Known, OnWorker, Worker};
use std::ops::Range;

/// A narrow part with fewer joints is over too soon to be worth a claim.
const CLAIMED_JOINTS: u8 = 6;
/// A nimber answers every question about a part and settles its parents, so the table keeps it longer.
const EXACT_WORTH: u64 = 8;
/// A narrow part with fewer joints is searched sooner than it is recalled.
const KNOWN_JOINTS: u8 = 9;
/// A part that took this many nodes is worth a place among the known results.
const NOTED_NODES: u64 = 5_000;
/// A part that is this much too heavy to be searched may still be known from a longer search.
const LOOKED_UP_WEIGHT: u32 = 14 * LINK_WEIGHT;

/// One thread's search.
pub struct Couples<'a> {
    worker: Worker<'a>,
    stacks: Stacks,
    memo: &'a Memo,
    order: Order,
    guide: Guide,
    /// The heaviest part that may be searched.
    max_weight: u32,
    ply: usize,
}

impl<'a> OnWorker<'a> for Couples<'a> {
    fn worker(&mut self) -> &mut Worker<'a> {
        &mut self.worker
    }
}

impl<'a> Options<'a> for Couples<'a> {
    #[inline(always)]
    fn stacks(&mut self) -> &mut Stacks {
        &mut self.stacks
    }

    #[inline(always)]
    fn likeliest(&mut self) -> Likeliest {
        self.order.likeliest()
    }

    #[inline(always)]
    fn nimber(&mut self, part: &Part) -> Result<u32, Halt> {
        self.fact(part.key()).nimber().map_or_else(|| self.remembered_nimber(part), Ok)
    }

    fn admit(&mut self, links: Range<usize>) -> Result<(), Halt> {
        let is_beyond = self.max_weight < u32::MAX
            && self.weight(&Part::Wide(links, Key::default())) > self.max_weight + LOOKED_UP_WEIGHT;
        if is_beyond { Err(Halt::Spent) } else { Ok(()) }
    }
}

impl<'a> Couples<'a> {
    fn new(worker: Worker<'a>, memo: &'a Memo, links: &[Link]) -> Self {
        Self {
            stacks: Stacks::new(links, worker.seed()),
            worker,
            memo,
            order: Order::default(),
            guide: Guide::default(),
            max_weight: u32::MAX,
            ply: 0,
        }
    }

    /// The nimber of a skeleton.
    pub fn value(worker: Worker<'a>, memo: &'a Memo, links: &[Link]) -> Result<u32, Halt> {
        let mut this = Self::new(worker, memo, links);
        let (largest, others) = this.split_wide(0)?;
        Ok(others ^ largest.map_or(Ok(0), |part| this.nimber(&part))?)
    }

    /// Whether a skeleton is worth ★`nimber`, which is cheaper to tell than what it is worth.
    #[cfg(feature = "store")]
    pub fn is_worth(worker: Worker<'a>, memo: &'a Memo, links: &[Link], nimber: u32) -> Result<bool, Halt> {
        let mut this = Self::new(worker, memo, links);
        let (largest, others) = this.split_wide(0)?;
        let fact = largest.map_or(Ok(Fact::exactly(0)), |part| this.search(&part, Some(nimber ^ others)))?;
        Ok(fact.is(nimber ^ others) == Some(true))
    }

    /// For many small questions about what follows from `root`.
    pub fn beneath(worker: Worker<'a>, memo: &'a Memo, root: &[Link]) -> Self {
        Self { ply: KNOWN_PLIES + 1, ..Self::new(worker, memo, root) }
    }

    /// Whether the player to move loses after `opened`, if that is given, where about `nodes` are enough to tell.
    /// No part is searched that has more than about `short_links` links to open.
    pub fn try_is_zero(
        &mut self,
        links: &[Link],
        opened: Option<usize>,
        (nodes, short_links): (u64, u32),
    ) -> Result<Option<bool>, Halt> {
        self.stacks.truncate([0; 4]);
        self.stacks.links.extend_from_slice(links);
        self.max_weight = short_links * LINK_WEIGHT;
        self.within(nodes, |this| {
            let split = match opened {
                Some(opened) => this.open_wide(0..links.len(), opened)?,
                None => Some(this.split_wide(0)?),
            };
            let Some((largest, others)) = split else { return Ok(false) };
            let fact = largest.map_or(Ok(Fact::exactly(0)), |part| this.search(&part, Some(others)))?;
            Ok(fact.is(others) == Some(true))
        })
    }

    #[inline(always)]
    fn store(&mut self, part: &Part, fact: Fact, nodes: u64) {
        let worth = if fact.nimber().is_some() { EXACT_WORTH * nodes } else { nodes };
        self.worker.store(part.key(), fact.0, worth, Fact::merge);
    }

    /// The nimber of a part that the table does not know: from the memo, or else by a search.
    #[cold]
    fn remembered_nimber(&mut self, part: &Part) -> Result<u32, Halt> {
        let canonical = self.stacks.with_links(part, |links, labeller| labeller.key(links, Effort::Bounded));
        if let Some(nimber) = self.memo.get(canonical) {
            self.store(part, Fact::exactly(nimber), 1);
            return Ok(nimber);
        }
        let nodes_before = self.worker.nodes;
        let nimber = self.search(part, None)?.nimber().expect("an open question ends with the nimber");
        self.memo.insert(canonical, nimber, self.worker.nodes - nodes_before);
        Ok(nimber)
    }

    /// Finds out whether a part is worth `asked`, or without that, what it is worth.
    fn search(&mut self, part: &Part, asked: Option<u32>) -> Result<Fact, Halt> {
        let tops = self.stacks.tops();
        let is_large = !matches!(part, Part::Narrow(narrow) if narrow.joints < KNOWN_JOINTS);
        let known = self.worker.known().filter(|_| is_large && self.ply <= KNOWN_PLIES);
        let search = |this: &mut Self| {
            this.ply += 1;
            let result = match known {
                Some(known) => this.recall_or_mex(known, part, asked),
                None => this.mex(part, asked),
            };
            this.ply -= 1;
            this.stacks.truncate(tops);
            result
        };
        let is_small = matches!(part, Part::Narrow(narrow) if narrow.joints < CLAIMED_JOINTS);
        if is_small { search(self) } else { self.claiming(part.key(), 0, search) }
    }

    #[cold]
    fn recall_or_mex(&mut self, known: &dyn Known, part: &Part, asked: Option<u32>) -> Result<Fact, Halt> {
        let component = self.stacks.with_links(part, |links, _| Coins::of_skeleton(links));
        if let Some(Nimber(nimber)) = known.nimber(&component) {
            let fact = Fact::exactly(nimber as u32);
            self.store(part, fact, NOTED_NODES);
            return Ok(fact);
        }
        let nodes_before = self.worker.nodes;
        let fact = self.mex(part, asked)?;
        if let Some(nimber) = fact.nimber().filter(|_| self.worker.nodes - nodes_before >= NOTED_NODES) {
            known.note_nimber(&component, Nimber(nimber.into()));
        }
        Ok(fact)
    }

    fn mex(&mut self, part: &Part, asked: Option<u32>) -> Result<Fact, Halt> {
        let mut known = self.fact(part.key());
        let is_settled =
            |known: Fact| known.nimber().is_some() || asked.is_some_and(|asked| known.is(asked).is_some());
        if is_settled(known) {
            return Ok(known);
        }
        if self.max_weight < u32::MAX && self.weight(part) > self.max_weight {
            return Err(Halt::Spent);
        }
        let (nodes_before, first) = (self.worker.nodes, self.stacks.children.len());
        self.worker.nodes += 1;
        self.worker.table.expect(part.key());
        self.push_children(part, asked)?;
        for child in &self.stacks.children[first..] {
            // A part is never worth what one of its options is worth.
            known.0 |= child.fact.nimber().map_or(0, |nimber| Fact::not(nimber ^ child.others).0);
        }
        let children = first..self.stacks.children.len();
        match self.stacks.children[first..].last().zip(asked) {
            Some((last, asked)) if last.is(asked) == Some(true) => self.order.note_refutation(last.opened),
            _ => known = self.narrow_down(part, children, known, asked)?,
        }
        self.store(part, known, self.worker.nodes - nodes_before);
        Ok(known)
    }

    /// Rules out one nimber after another, until `asked` is among them or one has no option.
    #[inline(always)]
    fn narrow_down(
        &mut self,
        part: &Part,
        children: Range<usize>,
        mut known: Fact,
        asked: Option<u32>,
    ) -> Result<Fact, Halt> {
        for nimber in 0..=asked.unwrap_or(u32::MAX) {
            // A part worth an even nimber mostly has options worth the next, and to find one of those is
            // cheaper than to show that none is worth the even one.
            if nimber % 2 == 0
                && asked == Some(nimber + 1)
                && self.has_option(part, children.clone(), nimber + 1)?
            {
                return Ok(Fact(known.0 | Fact::not(nimber + 1).0));
            }
            if known.is(nimber).is_none() && !self.has_option(part, children.clone(), nimber)? {
                return Ok(Fact::exactly(nimber));
            }
            known.0 |= Fact::not(nimber).0;
        }
        Ok(known)
    }
}
