//! The null-window search: does the player to move get a margin of at least t?
//!
//! It plays on skeletons, so a move is a whole chain with the opponent's captures, and every position that it
//! stores has no capturable coin. It answers with bounds that settle the question, as tight as it came to know.

use super::web::{Child, Web};
use super::{Bounds, Outcome, endgame};
use crate::coins::skeleton::{FIRST_JOINT, LOOP, Link, Playable};
use crate::coins::{Effort, Key, Labeller};
use crate::judge::{Judge, Weights};
use crate::search::{Halt, Searcher, Worker};
use std::hint::select_unpredictable;

/// A position with fewer links is over too soon to be worth a claim.
const CLAIMED_LINKS: usize = 15;
/// A canonical key costs as much as a node, and on a board it seldom finds what the plain key missed.
const CANONICAL_LINKS: usize = 18;
/// From this complexity on, a position's search is so much larger than the network that asking it pays.
const JUDGED_COMPLEXITY: i32 = 42;
/// What the logarithm of a move's chance counts for, against its simplicity.
const CHANCE_WORTH: f32 = 28.0;

/// What the search of one position found.
#[derive(Clone, Copy)]
pub struct Answer {
    pub bounds: Bounds,
    /// A link whose opening gives at least the lower bound.
    pub opened: Link,
}

/// One thread's search.
pub struct Window<'a> {
    worker: Worker<'a>,
    pub web: Web,
    pub judge: Judge,
    /// The open children of the positions on the line of play, up to `top`; the rest is room.
    children: Vec<Child>,
    top: usize,
    labeller: Labeller,
    /// From this many links on, a position is also looked up in its canonical numbering.
    canonical_links: usize,
    /// From this complexity on, the network orders the moves.
    judged_complexity: i32,
}

impl<'a> Searcher<'a> for Window<'a> {
    fn worker(&mut self) -> &mut Worker<'a> {
        &mut self.worker
    }
}

impl<'a> Window<'a> {
    /// A search of the skeleton `links`, which has `coins` coins, and of whatever is played on `web`.
    pub fn new(worker: Worker<'a>, weights: &'static Weights, links: &[Link], coins: i32) -> Self {
        let (web, judge, labeller) = (Web::new(links, coins), Judge::new(weights), Labeller::default());
        // The network has seen only boards.
        let (canonical_links, judged_complexity) =
            if is_dense(links) { (0, i32::MAX) } else { (CANONICAL_LINKS, JUDGED_COMPLEXITY) };
        Self {
            worker,
            web,
            judge,
            children: Vec::new(),
            top: 0,
            labeller,
            canonical_links,
            judged_complexity,
        }
    }

    /// Settles `target`, which has the parity of the coins, by trying moves.
    pub fn answer(&mut self, target: i32) -> Result<Answer, Halt> {
        if self.web.links().is_empty() {
            // Only pairs of short chains were there, if anything, and any of them may be opened.
            return Ok(Answer { bounds: Bounds::exactly(0), opened: Link::default() });
        }
        let answer = self.expand(target)?;
        self.worker.store(self.web.key(), answer.bounds.pack(), self.worker.nodes, Bounds::merge);
        Ok(answer)
    }

    /// Bounds on the position's margin that settle `target`.
    pub fn bounds(&mut self, target: i32) -> Result<Bounds, Halt> {
        let known = self.known_here();
        if known.reaches(target).is_some() {
            return Ok(known);
        }
        Ok(self.settle(target, false)?.map_or(known, |settled| known.and(settled)))
    }

    /// How the game ends for the player to move, who has `lead`.
    pub fn outcome(&mut self, lead: i32) -> Result<Outcome, Halt> {
        Outcome::by_asking(lead, |target| Ok(self.bounds(target)?.lower >= target))
    }

    /// What the table knows of the position.
    pub fn known_here(&self) -> Bounds {
        self.known(self.web.key(), self.web.coins())
    }

    /// What the table knows of the margin of opening each link.
    pub fn known_of_moves(&mut self) -> Vec<Bounds> {
        let children: Vec<Child> =
            (0..self.web.links().len() as u32).map(|opened| self.web.child(opened)).collect();
        children.iter().for_each(|child| self.worker.table.prefetch(child.key));
        let known = |child: &Child| {
            self.known(child.key, self.web.coins() - child.offer.taken as i32).before(child.offer).negated()
        };
        children.iter().map(known).collect()
    }

    #[inline(always)]
    fn known(&self, key: Key, coins: i32) -> Bounds {
        Bounds::unpack(self.worker.table.get(key), coins)
    }

    /// Bounds that settle `target`, for a position whose own key is not enough for that.
    /// `None` if `may_wait` and another thread is at it.
    #[inline(always)]
    fn settle(&mut self, target: i32, may_wait: bool) -> Result<Option<Bounds>, Halt> {
        // A margin has the parity of the coins, so every other target is the same question.
        let target = target + ((target + self.web.coins()) & 1);
        let (nodes_before, size) = (self.worker.nodes, self.web.links().len());
        let bounds = if !self.web.has_joints() {
            self.worker.spend(size * size.div_ceil(32))?;
            Bounds::exactly(endgame::margin(self.web.links()))
        } else if size < CLAIMED_LINKS.min(self.canonical_links) {
            self.expand(target)?.bounds
        } else {
            let Some(bounds) = self.settle_large(target, may_wait)? else { return Ok(None) };
            bounds
        };
        self.worker.store(self.web.key(), bounds.pack(), self.worker.nodes - nodes_before, Bounds::merge);
        Ok(Some(bounds))
    }

    fn settle_large(&mut self, target: i32, may_wait: bool) -> Result<Option<Bounds>, Halt> {
        let links = self.web.links();
        let is_canonical = links.len() >= self.canonical_links;
        let key = if is_canonical { self.labeller.key(links, Effort::Quick) } else { self.web.key() };
        self.worker.spend(links.len() * links.len().div_ceil(32))?;
        if may_wait && self.worker.is_claimed(key, target) {
            return Ok(None);
        }
        let (mark, top, nodes_before) = (self.web.mark(), self.top, self.worker.nodes);
        let search = |this: &mut Self| {
            this.web.undo(mark);
            this.top = top;
            let known = this.known(key, this.web.coins());
            if known.reaches(target).is_some() {
                return Ok(known);
            }
            let bounds = known.and(this.expand(target)?.bounds);
            this.worker.store(key, bounds.pack(), this.worker.nodes - nodes_before, Bounds::merge);
            Ok(bounds)
        };
        self.claiming(key, target, search).map(Some)
    }

    /// Tries the moves of a position until one reaches `target` or none can.
    fn expand(&mut self, target: i32) -> Result<Answer, Halt> {
        let (first, size) = (self.top, self.web.links().len());
        self.worker.nodes += 1;
        self.worker.spend(size)?;
        if self.children.len() <= first + size {
            self.worker.hold((first + size) * size_of::<Child>())?;
            self.children.resize(first + size + 1, Child::default());
        }
        let mut answer = self.list(target);
        if answer.bounds.lower < target
            && self.top > first + 1
            && self.web.complexity() >= self.judged_complexity
        {
            self.ask_judge(first, target);
        }
        let (mut next, mut waiting) = (first, self.top);
        while answer.bounds.lower < target && next < self.top {
            // Most positions are settled by their first move, so the moves are picked and not sorted.
            let simplest = (next..waiting)
                .map(|index| i64::from(self.children[index].simplicity) << 32 | index as i64)
                .max();
            self.children.swap(next, simplest.map_or(next, |simplest| simplest as u32 as usize));
            let child = self.children[next];
            // The first move is never put off: if it reaches the target, the others need no search at all.
            let Some(bounds) = self.try_child(child, target, first < next && next < waiting)? else {
                waiting -= 1;
                self.children.swap(next, waiting);
                continue;
            };
            if bounds.lower > answer.bounds.lower {
                answer.opened = self.web.links()[child.opened as usize];
            }
            answer.bounds = answer.bounds.or(bounds);
            next += 1;
        }
        if next < self.top {
            answer.bounds.upper = self.web.coins();
        }
        self.top = first;
        Ok(answer)
    }

    /// Reorders the children from `first` on by their chance of reaching `target` against their cost.
    fn ask_judge(&mut self, first: usize, target: i32) {
        let Some(opinion) = self.judge.judge(self.web.links(), self.web.coins(), 1 - target) else { return };
        for child in &mut self.children[first..self.top] {
            let log_odds = opinion.moves[child.opened as usize];
            // Close to the logarithm of the chance.
            let log_chance = (log_odds - (log_odds * log_odds + 2.0).sqrt()) / 2.0;
            child.simplicity += (CHANCE_WORTH * log_chance) as i32;
        }
    }

    /// Pushes the children that the table leaves open, and answers for the others.
    /// Which those are cannot be predicted, so the loops keep or drop a child without a branch.
    #[inline(always)]
    fn list(&mut self, target: i32) -> Answer {
        let (coins, table) = (self.web.coins(), self.worker.table);
        let children = &mut self.children[self.top..];
        let (mut upper, mut count) = (-coins, 0);
        let mut shortest = [u64::MAX; 8];
        for (&link, opened) in self.web.links().iter().zip(0..) {
            // A loony move gives at most c − T, so most targets rule it out unseen.
            let (taken, decline) = (link.coins as i32, link.decline() as i32);
            let most = select_unpredictable(
                decline == 0,
                coins - 2 * taken,
                decline - taken - ((coins - taken) & 1),
            );
            upper = select_unpredictable(most < target, upper.max(most), upper);
            // Of the independent short chains, long chains and long loops, only the shortest of each is worth
            // opening: a coin more in what is left changes its margin by one at most, and costs one now.
            let kind = (decline as usize + usize::from(link.a == LOOP)) % 8;
            let ranked = u64::from(link.coins) << 32 | u64::from(opened);
            shortest[kind] = shortest[kind].min(select_unpredictable(
                link.is_independent() & (most >= target),
                ranked,
                u64::MAX,
            ));
            children[count].opened = opened;
            count += usize::from(!link.is_independent() & (most >= target));
        }
        for ranked in [shortest[0], shortest[1], shortest[2], shortest[5]] {
            children[count].opened = ranked as u32;
            count += usize::from(ranked != u64::MAX);
        }
        let children = &mut children[..count];
        for child in &mut *children {
            *child = self.web.child(child.opened);
            table.prefetch(child.key);
        }

        let (mut best, mut open) = (i64::from(-coins) << 32, 0);
        for index in 0..count {
            let child = children[index];
            let rest = Bounds::unpack(table.get(child.key), coins - child.offer.taken as i32);
            let bounds = rest.before(child.offer).negated();
            let is_open = (bounds.lower < target) & (bounds.upper >= target);
            best = best.max(i64::from(bounds.lower) << 32 | i64::from(child.opened));
            upper = select_unpredictable(is_open, upper, upper.max(bounds.upper));
            children[open] = child;
            open += usize::from(is_open);
        }
        self.top += open;
        Answer {
            bounds: Bounds { lower: (best >> 32) as i32, upper },
            opened: self.web.links()[best as u32 as usize],
        }
    }

    /// Bounds on the margin of a move that settle `target`; `None` as for [`Window::settle`].
    #[inline(always)]
    fn try_child(&mut self, child: Child, target: i32, may_wait: bool) -> Result<Option<Bounds>, Halt> {
        let mut rest = self.known(child.key, self.web.coins() - child.offer.taken as i32);
        let mark = self.web.mark();
        // The move reaches t unless the opponent reaches 1 − t, by taking or else by declining.
        while rest.before(child.offer).reaches(1 - target).is_none() {
            self.web.play(child.opened);
            debug_assert_eq!(self.web.key(), child.key);
            let asked = rest.next_target(child.offer, 1 - target);
            let settled = self.settle(asked, may_wait)?;
            self.web.undo(mark);
            let Some(settled) = settled else { return Ok(None) };
            rest = rest.and(settled);
        }
        Ok(Some(rest.before(child.offer).negated()))
    }
}

/// Whether the joints average more links than a board's can have. Play on such a graph comes to the same
/// shapes on many different joints.
fn is_dense(links: &[Link]) -> bool {
    let mut ends: Vec<_> =
        links.iter().flat_map(|link| [link.a, link.b]).filter(|&end| end >= FIRST_JOINT).collect();
    let link_ends = ends.len();
    ends.sort_unstable();
    ends.dedup();
    link_ends > 4 * ends.len()
}
