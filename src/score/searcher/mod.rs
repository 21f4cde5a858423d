//! The null-window search: does the player to move get a margin of at least t?
//!
//! It plays on skeletons, so a move is a whole chain with the opponent's captures, and every position that it
//! stores has no capturable coin. It answers with bounds that settle the question, as tight as it came to know.

mod convergence;
#[cfg(feature = "train")]
mod rehearsal;
mod small;

use super::listed::{Answer, Child, Listed};
use super::narrow::Narrow;
use super::order::{Advice, Choice, Order};
use super::position::Position;
use super::variation::{Node, Tops, Variation};
use super::{Bounds, Outcome};
use crate::coins::skeleton::{Link, Offer, Playable};
use crate::coins::{Coins, Key};
use crate::search::{Halt, KNOWN_PLIES, OnWorker, Worker};

/// From this complexity on, a position repays a look at the replies to its moves.
const CONVERGENT_COMPLEXITY: i32 = 52;
/// After this many moves have failed, the others are expected to fail too.
const HOPEFUL_MOVES: usize = 2;
/// The first moves are never put off: if one reaches the target, the others need no search at all. So many, where all are
/// expected to fail, and where not.
const JOINED_MOVES: [usize; 2] = [1, 3];

/// What is asked of a position.
#[derive(Clone, Copy)]
struct Target {
    target: i32,
    /// Whether some move is expected to reach the target, as where the opponent's moves are being refuted.
    is_hopeful: bool,
    /// Whether the question can be put off while another thread is at it.
    may_wait: bool,
}

impl Target {
    fn hopeful(target: i32) -> Self {
        Self { target, is_hopeful: true, may_wait: false }
    }

    #[inline(always)]
    fn for_coins(self, coins: i32) -> Self {
        Self { target: Bounds::target_for(coins, self.target), ..self }
    }
}

/// One thread's search.
pub struct Searcher<'a> {
    worker: Worker<'a>,
    line: Variation,
    order: Order<'a>,
}

impl<'a> OnWorker<'a> for Searcher<'a> {
    fn worker(&mut self) -> &mut Worker<'a> {
        &mut self.worker
    }
}

impl<'a> Searcher<'a> {
    /// A search of `root` and of what follows it.
    pub fn new(worker: Worker<'a>, root: &Position) -> Self {
        let line = Variation::new(root, worker.seed());
        Self { worker, order: Order::default(), line }
    }

    pub fn heeding(mut self, advice: &'a Advice) -> Self {
        self.order.heed(advice);
        self
    }

    /// Settles `target`, which has the parity of the coins, by trying moves. Opening the link gives at least the
    /// lower bound.
    pub fn answer(&mut self, position: &mut Position, target: i32) -> Result<(Bounds, Link), Halt> {
        if position.links().is_empty() {
            // Only pairs of short chains were there, if anything, and any of them may be opened.
            return Ok((Bounds::exactly(0), Link::default()));
        }
        let Answer { bounds, opened } = self.try_moves(&mut Node::Wide(position), Target::hopeful(target))?;
        let key = self.line.key_of(position);
        self.store(key, bounds, 0);
        Ok((bounds, position.links()[opened as usize]))
    }

    /// The links that [`Searcher::answer`] would now open, in its order.
    #[cfg(feature = "store")]
    pub fn order(&mut self, position: &mut Position, target: i32) -> Result<Vec<Link>, Halt> {
        let (mut node, question) = (Node::Wide(position), Target::hopeful(target));
        let listed = self.push_moves(&mut node, question)?.filter(|listed| listed.count > 0);
        let Some(Listed { answer, open, .. }) = listed else { return Ok(Vec::new()) };
        let places: Vec<u32> = match answer.bounds.lower >= target {
            true => vec![answer.opened],
            false => (0..open).map(|next| self.pick_simplest(next, open).opened).collect(),
        };
        Ok(places.into_iter().map(|place| position.links()[place as usize]).collect())
    }

    /// Bounds that settle `target`, for a position far beneath the root. A halt leaves the position as it was.
    pub fn bounds(&mut self, position: &mut Position, target: i32) -> Result<Bounds, Halt> {
        self.line.tops = Tops { ply: KNOWN_PLIES + 1, ..Tops::default() };
        let mut node = self.line.enter(position);
        let (key, coins) = (self.line.key(&node), self.line.coins(&node));
        let known = self.probe(key, coins);
        if known.reaches(target).is_some() {
            return Ok(known);
        }
        Ok(self.search(&mut node, key, Target::hopeful(target))?.map_or(known, |settled| known.and(settled)))
    }

    /// How the game ends for the player to move, who has `lead` and is made `offer` first.
    pub fn outcome(&mut self, position: &mut Position, offer: Offer, lead: i32) -> Result<Outcome, Halt> {
        let mut rest = Bounds::any(position.coins());
        Outcome::by_asking(lead, |target| {
            loop {
                match rest.before(offer).reaches(target) {
                    Some(reaches) => return Ok(reaches),
                    None => rest = rest.and(self.bounds(position, rest.next_target(offer, target).0)?),
                }
            }
        })
    }

    /// The key that a position shares with most that are isomorphic.
    pub fn key_of(&mut self, position: &Position) -> Key {
        self.line.key_of(position)
    }

    /// What the table knows of a position.
    pub fn known(&mut self, position: &Position) -> Bounds {
        let key = self.line.key_of(position);
        self.probe(key, position.coins())
    }

    #[inline(always)]
    pub fn probe(&self, key: Key, coins: i32) -> Bounds {
        Bounds::unpack(self.worker.table.get(key), coins)
    }

    #[inline(always)]
    fn store(&mut self, key: Key, bounds: Bounds, nodes_before: u64) {
        self.worker.store(key, bounds.pack(), self.worker.nodes - nodes_before, bounds.merger());
    }

    /// Bounds that settle the question, for a position whose entry under the key `listed` is not enough for that.
    /// `None` if the question is put off.
    #[inline(always)]
    fn search(&mut self, node: &mut Node, listed: Key, question: Target) -> Result<Option<Bounds>, Halt> {
        let (question, nodes_before) = (question.for_coins(self.line.coins(node)), self.worker.nodes);
        let (key, target) = (self.line.key(node), question.target);
        let settles = |bounds: &Bounds| bounds.reaches(target).is_some();
        self.worker.table.expect(listed);
        let bounds = if let Some(margin) = self.line.endgame(node) {
            self.worker.spend(self.line.work(node))?;
            Bounds::exactly(margin)
        } else if let Some(kept) = self.line.by_control(node, &mut self.worker)?.filter(settles) {
            kept
        } else if key == listed && !self.line.is_large(node) {
            self.settle(node, question)?
        } else if let Some(known) = self.recall(node).filter(settles) {
            known
        } else {
            match self.search_shared(node, key, question)? {
                Some(bounds) if key != listed => bounds,
                stored => return Ok(stored),
            }
        };
        self.store(listed, bounds, nodes_before);
        Ok(Some(bounds))
    }

    /// What was proven elsewhere.
    fn recall(&mut self, node: &Node) -> Option<Bounds> {
        let known = self.worker.known().filter(|_| self.line.tops.ply <= KNOWN_PLIES)?;
        Some(known.bounds(&Coins::of_skeleton(self.line.links(node)))?.bounds)
    }

    /// Shares a position with those that are isomorphic, and with the other threads.
    fn search_shared(&mut self, node: &mut Node, key: Key, question: Target) -> Result<Option<Bounds>, Halt> {
        self.worker.spend(self.line.work(node))?;
        if question.may_wait && self.worker.is_claimed(key, question.target) {
            return Ok(None);
        }
        let (tops, nodes_before) = (self.line.tops, self.worker.nodes);
        let search = |this: &mut Self| {
            this.line.tops = tops;
            let known = this.probe(key, this.line.coins(node));
            if known.reaches(question.target).is_some() {
                return Ok(known);
            }
            let bounds = known.and(this.settle(node, question)?);
            this.store(key, bounds, nodes_before);
            Ok(bounds)
        };
        self.claiming(key, question.target, search).map(Some)
    }

    #[inline(always)]
    fn settle(&mut self, node: &mut Node, question: Target) -> Result<Bounds, Halt> {
        match *node {
            Node::Narrow(place) if self.line.narrows[place].is_small() => {
                self.search_small(self.line.narrows[place], question)
            }
            _ => Ok(self.try_moves(node, question)?.bounds),
        }
    }

    /// For a position of which some move leaves what is not narrow.
    #[cold]
    fn try_widened(&mut self, position: Narrow, question: Target) -> Result<Answer, Halt> {
        let mut position = self.line.widened(&position);
        self.try_moves(&mut Node::Wide(&mut position), question)
    }

    /// Tries the moves of a position until one reaches the target or none can.
    fn try_moves(&mut self, node: &mut Node, question: Target) -> Result<Answer, Halt> {
        let (tops, target) = (self.line.tops, question.target);
        let Some(listed) = self.push_moves(node, question)? else {
            let Node::Narrow(place) = *node else {
                unreachable!("a wide position's moves are always listed")
            };
            return self.try_widened(self.line.narrows[place], question);
        };
        let (mut answer, open) = (listed.answer, tops.children..self.line.tops.children);
        let (mut next, mut waiting) = (open.start, open.end);
        let joined = JOINED_MOVES[usize::from(listed.is_hopeful)];
        while answer.bounds.lower < target && next < open.end {
            let child = self.pick_simplest(next, waiting);
            let may_wait = open.start + joined <= next && next < waiting;
            let is_hopeful = !question.is_hopeful || next >= open.start + HOPEFUL_MOVES;
            let Some(bounds) = self.try_move(node, child, Target { target, is_hopeful, may_wait })? else {
                waiting -= 1;
                self.line.children.swap(next, waiting);
                continue;
            };
            if bounds.lower > answer.bounds.lower {
                answer.opened = child.opened;
            }
            if bounds.lower >= target {
                self.order.reward(&self.line.children[open.clone()], next - open.start);
            }
            answer.bounds = answer.bounds.or(bounds);
            next += 1;
        }
        if answer.bounds.lower >= target && listed.count > 0 {
            self.order.note_refutation(&self.line, node, &listed, answer.opened);
        }
        if next < open.end {
            answer.bounds.upper = self.line.coins(node);
        }
        self.line.tops = tops;
        Ok(answer)
    }

    /// Pushes the moves that the table leaves open, each with its simplicity. See [`Variation::push_moves`].
    #[inline(always)]
    fn push_moves(&mut self, node: &mut Node, question: Target) -> Result<Option<Listed>, Halt> {
        let (first, target) = (self.line.tops.children, question.target);
        let mut listed = self.line.push_moves(node, (target, question.is_hopeful), &mut self.worker)?;
        if let Some(listed) =
            listed.as_mut().filter(|listed| listed.answer.bounds.lower < target && listed.open > 1)
        {
            let open = first..first + listed.open;
            let choice = Choice { node, listed, open: open.clone(), target, is_hopeful: question.is_hopeful };
            let is_hopeful = self.order.rank(&mut self.line, &mut self.worker, choice)?;
            #[cfg(feature = "train")]
            let is_hopeful = !self.rehearse(node, open.clone(), question)? && is_hopeful;
            listed.is_hopeful = is_hopeful;
            if is_hopeful && listed.complexity >= CONVERGENT_COMPLEXITY {
                self.look_ahead(node, open, target)?;
            }
        }
        Ok(listed)
    }

    /// Brings the simplest child before `end` to `next`. Most positions are settled by their first move, so the
    /// moves are picked and not sorted.
    #[inline(always)]
    fn pick_simplest(&mut self, next: usize, end: usize) -> Child {
        let children = &mut self.line.children;
        let simplest =
            (next..end).map(|index| i64::from(children[index].simplicity) << 32 | index as i64).max();
        children.swap(next, simplest.map_or(next, |simplest| simplest as u32 as usize));
        children[next]
    }

    /// Bounds on the margin of a move that settle `question.target`; the rest of the question is the opponent's.
    #[inline(always)]
    fn try_move(&mut self, node: &mut Node, child: Child, question: Target) -> Result<Option<Bounds>, Halt> {
        let mut rest = self.probe(child.key, self.line.coins(node) - child.offer.taken as i32);
        // The move reaches t unless the opponent reaches 1 − t, by taking or else by declining.
        let needed = 1 - question.target;
        while rest.before(child.offer).reaches(needed).is_none() {
            let (target, declines) = rest.next_target(child.offer, needed);
            let question = Target { target, is_hopeful: question.is_hopeful != declines, ..question };
            let Some(settled) =
                self.after(node, child, |this, node| this.search(node, child.key, question))?
            else {
                return Ok(None);
            };
            rest = rest.and(settled);
        }
        Ok(Some(rest.before(child.offer).negated()))
    }

    /// Makes a move, looks at what it leaves, and takes it back.
    #[inline(always)]
    fn after<T>(&mut self, node: &mut Node, child: Child, look: impl FnOnce(&mut Self, &mut Node) -> T) -> T {
        let tops = self.line.tops;
        self.line.tops.ply += 1;
        let (mark, mut left) = match node {
            Node::Narrow(_) => (None, Node::Narrow(child.opened as usize)),
            Node::Wide(position) => {
                let mark = position.mark();
                position.play(child.opened);
                (Some(mark), self.line.enter(position))
            }
        };
        let seen = look(self, &mut left);
        if let (Some(mark), Node::Wide(position)) = (mark, node) {
            position.undo(mark);
        }
        self.line.tops = tops;
        seen
    }
}
