//! The null-window search under house rules: does the player to move get a margin of at least t?
//!
//! It answers with bounds that settle the question. A halt leaves the position as it was.

use super::Rules;
use super::strings::Strings;
use crate::coins::skeleton::Code;
use crate::coins::{Coins, Effort, Key, Labeller};
use crate::score::Bounds;
use crate::search::{Halt, OnWorker, Worker};
use std::collections::VecDeque;

/// A position with fewer strings is searched sooner than the threads can share it out.
const SHARED_STRINGS: usize = 12;

/// A move, and the key of what it leaves.
#[derive(Clone, Copy)]
struct Child {
    string: usize,
    key: Key,
}

/// One thread's search.
pub struct Searcher<'a> {
    worker: Worker<'a>,
    rules: Rules,
    position: Strings,
    labeller: Labeller,
    /// A part of every key, which keeps it apart from those of other rules.
    rules_key: Key,
    /// What the lists of moves along the line take.
    line_bytes: usize,
}

impl<'a> OnWorker<'a> for Searcher<'a> {
    fn worker(&mut self) -> &mut Worker<'a> {
        &mut self.worker
    }
}

impl<'a> Searcher<'a> {
    pub fn new(worker: Worker<'a>, rules: Rules, position: &Coins) -> Self {
        // No link has so many coins as this code says.
        let rules_key = worker.seed().key_of_link(Code(u64::MAX - rules as u64));
        let labeller = Labeller::new(worker.seed());
        Self { worker, rules, position: Strings::of(position), labeller, rules_key, line_bytes: 0 }
    }

    /// Tries moves until one reaches `target` or none can. Cutting the string gets at least the lower bound.
    pub fn try_moves(&mut self, target: i32) -> Result<(Bounds, usize), Halt> {
        self.worker.nodes += 1;
        let coins = self.position.coins();
        let mut answer = Answer { bounds: Bounds::exactly(-coins), string: 0 };
        let mut open = VecDeque::new();
        // The table may know a move that is good enough, so it is asked about all before any is searched.
        for string in self.moves() {
            let key = self.after(string, |this| this.key())?;
            let child = Child { string, key };
            let known = self.known(child);
            match known.reaches(target) {
                Some(true) => return Ok((Bounds { upper: coins, ..known }, string)),
                Some(false) => answer.add(known, string),
                None if open.iter().any(|other: &Child| other.key == key) => {}
                None => open.push_back(child),
            }
        }
        let bytes = open.capacity() * size_of::<Child>();
        self.worker.hold(self.line_bytes + bytes)?;
        self.line_bytes += bytes;
        let searched = self.search_moves(open, target, &mut answer);
        self.line_bytes -= bytes;
        searched.map(|()| (answer.bounds, answer.string))
    }

    /// The strings that are worth trying, the likeliest first.
    fn moves(&self) -> Vec<usize> {
        let (position, strings) = (&self.position, 0..self.position.links().len());
        // A player who must take coins keeps the turn until none is left to take. Taking one never saves
        // another, so every order takes the same coins and leaves the same position.
        if self.rules == Rules::Forced
            && let Some(capture) = strings.clone().find(|&string| position.captures(string) > 0)
        {
            return vec![capture];
        }
        let mut moves: Vec<usize> = strings.collect();
        // Of the orders tried on empty boards this did best: captures last, and before them the strings to the ground.
        moves.sort_by_cached_key(|&string| (position.captures(string), position.holds(string).count() == 1));
        moves
    }

    fn search_moves(
        &mut self,
        mut open: VecDeque<Child>,
        target: i32,
        answer: &mut Answer,
    ) -> Result<(), Halt> {
        let count = open.len();
        for index in 0.. {
            let Some(child) = open.pop_front() else { break };
            let captures = self.position.captures(child.string);
            let asked = self.rules.target_after(target, captures);
            // A move that another thread is at is put off once. The first never is: it may settle all.
            let may_wait = 0 < index && index < count;
            let Some(rest) = self.after(child.string, |this| this.search(child.key, asked, may_wait))? else {
                open.push_back(child);
                continue;
            };
            answer.add(self.rules.for_mover(rest, captures), child.string);
            if answer.bounds.lower >= target {
                answer.bounds.upper = self.position.coins();
                break;
            }
        }
        Ok(())
    }

    /// Bounds that settle `target` for the position, whose key this is; `None` if the question is put off.
    fn search(&mut self, key: Key, target: i32, may_wait: bool) -> Result<Option<Bounds>, Halt> {
        let coins = self.position.coins();
        let (target, nodes_before) = (Bounds::target_for(coins, target), self.worker.nodes);
        let settle = |this: &mut Self| {
            let known = Bounds::unpack(this.worker.table.get(key), coins);
            if known.reaches(target).is_some() {
                return Ok(known);
            }
            let bounds = known.and(this.try_moves(target)?.0);
            this.worker.store(key, bounds.pack(), this.worker.nodes - nodes_before, bounds.merger());
            Ok(bounds)
        };
        if self.position.links().len() < SHARED_STRINGS {
            settle(self).map(Some)
        } else if may_wait && self.worker.is_claimed(key, target) {
            Ok(None)
        } else {
            self.claiming(key, target, settle).map(Some)
        }
    }

    /// What the table knows of the margin of a move.
    fn known(&self, Child { string, key }: Child) -> Bounds {
        let captures = self.position.captures(string);
        let rest = Bounds::unpack(self.worker.table.get(key), self.position.coins() - captures as i32);
        self.rules.for_mover(rest, captures)
    }

    fn key(&mut self) -> Result<Key, Halt> {
        self.worker.spend(self.position.links().len())?;
        Ok(self.labeller.key(self.position.links(), Effort::Quick) + self.rules_key)
    }

    /// Makes a move, looks at what it leaves, and takes it back.
    fn after<T>(&mut self, string: usize, look: impl FnOnce(&mut Self) -> T) -> T {
        let link = self.position.cut(string);
        let seen = look(self);
        self.position.tie(string, link);
        seen
    }
}

/// The best of the moves so far.
struct Answer {
    bounds: Bounds,
    /// It gets the lower bound, unless that is no better than losing every coin.
    string: usize,
}

impl Answer {
    fn add(&mut self, bounds: Bounds, string: usize) {
        if bounds.lower > self.bounds.lower {
            self.string = string;
        }
        self.bounds = self.bounds.or(bounds);
    }
}
