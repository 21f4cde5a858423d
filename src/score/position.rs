//! A position as the searches have it: a skeleton on which moves are made and taken back, and that knows the
//! key of what each move leaves without making it.
//!
//! Every joint keeps sums over its links. When it is left with two, those sums less the opened link's share
//! are exactly what the merge takes out of the key and what it puts in.

use super::listed::Child;
use crate::coins::skeleton::{self, Code, End, FIRST_JOINT, GROUND, LOOP, Link, Offer, Playable};
use crate::coins::{Key, Seed};
use crate::search::LinkName;
use std::hint::select_unpredictable;

/// What counts towards [`Child::simplicity`]: fitted to the fewest nodes on random 5x5 midgames.
mod worth {
    pub const COMPLEXITY: i32 = 40;
    pub const COIN_GIVEN: i32 = -60;
    pub const AT_GROUND: i32 = -40;
    pub const CHAIN_FREED: i32 = 80;
}

/// What one link adds to the sums at each of its ends.
#[derive(Clone, Copy, Default)]
#[repr(C, align(32))]
struct Sums {
    key: Key,
    code: u64,
    /// | links that return to their joint: 16 | complexity: 24 | links: 24 |
    counts: u64,
}

const COUNT_BITS: u32 = 24;
const COUNT: u64 = (1 << COUNT_BITS) - 1;

impl Sums {
    #[inline(always)]
    fn of(link: Link, seed: Seed) -> Self {
        let returns = u64::from((link.a == link.b) & !link.is_independent());
        let counts = (returns << COUNT_BITS | complexity(link.coins) as u64) << COUNT_BITS | 1;
        Self { key: term(link.code(), seed), code: link.code().0, counts }
    }

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        Self {
            key: self.key + other.key,
            code: self.code.wrapping_add(other.code),
            counts: self.counts.wrapping_add(other.counts),
        }
    }

    #[inline(always)]
    fn minus(self, other: Self) -> Self {
        Self {
            key: self.key - other.key,
            code: self.code.wrapping_sub(other.code),
            counts: self.counts.wrapping_sub(other.counts),
        }
    }
}

/// A link's term in a key.
///
/// Two equal independent short chains do not change a margin: whoever is handed one hands back the other.
/// Their terms are therefore single top bits, which vanish when they are added twice.
#[inline(always)]
fn term(code: Code, seed: Seed) -> Key {
    let (Key([low, high]), coins) = (seed.key_of_link(code), u64::from(code.coins()));
    let is_short = code.is_short_chain();
    Key([
        select_unpredictable(is_short, coins << 63, low),
        select_unpredictable(is_short, coins >> 1 << 63, high),
    ])
}

/// How much a link adds to the size of a search: the shorter, the more it can still become.
#[inline(always)]
pub fn complexity(coins: u32) -> i32 {
    3 - coins.min(3) as i32
}

/// A link that was removed from a place, or else added at the end.
#[derive(Clone, Copy)]
struct Change {
    sums: Sums,
    link: Link,
    removed_from: Option<u32>,
}

/// A point in the line of play to go back to.
#[derive(Clone, Copy)]
pub struct Mark {
    changes: usize,
    key: Key,
    coins: i32,
    complexity: i32,
}

pub struct Position {
    seed: Seed,
    links: Vec<Link>,
    shares: Vec<Sums>,
    /// By end.
    sums: Vec<Sums>,
    key: Key,
    coins: i32,
    complexity: i32,
    changes: Vec<Change>,
}

impl Position {
    /// The skeleton `links`, which has `coins` coins, less its pairs of equal short chains.
    pub fn new(links: &[Link], coins: i32, seed: Seed) -> Self {
        let sums = vec![Sums::default(); skeleton::end_count(links)];
        let mut position = Self {
            seed,
            links: Vec::new(),
            shares: Vec::new(),
            sums,
            key: Key::default(),
            coins,
            complexity: 0,
            changes: Vec::new(),
        };
        links.iter().for_each(|&link| position.add(link));
        position.changes.clear();
        position
    }

    /// The key, with the joints numbered as they are.
    #[inline(always)]
    pub fn key(&self) -> Key {
        self.key
    }

    #[inline(always)]
    pub fn coins(&self) -> i32 {
        self.coins
    }

    /// A measure of how hard the position is: the logarithm of its search grows about in step with it.
    #[inline(always)]
    pub fn complexity(&self) -> i32 {
        self.complexity
    }

    #[inline(always)]
    pub fn joints(&self) -> usize {
        self.sums[usize::from(FIRST_JOINT)..].iter().filter(|at| at.counts != 0).count()
    }

    #[inline(always)]
    pub fn has_joints(&self) -> bool {
        self.degree(GROUND) + self.degree(LOOP) != 2 * self.links.len()
    }

    #[inline(always)]
    pub fn mark(&self) -> Mark {
        Mark { changes: self.changes.len(), key: self.key, coins: self.coins, complexity: self.complexity }
    }

    /// Positions with one key have the same links, though perhaps in another order.
    pub fn place_of(&self, link: Link) -> usize {
        self.links.iter().position(|&other| other == link).unwrap_or_default()
    }

    /// Opens a link, and lets the opponent's coins go.
    pub fn play(&mut self, opened: u32) -> Offer {
        let offer = self.open(opened as usize);
        self.coins -= offer.taken as i32;
        offer
    }

    /// Takes back all since `mark`, and puts the links in the order that they had.
    pub fn undo(&mut self, mark: Mark) {
        while self.changes.len() > mark.changes
            && let Some(Change { sums, link, removed_from }) = self.changes.pop()
        {
            let Some(place) = removed_from else {
                self.links.pop();
                self.shares.pop();
                self.tally(link, |at| at.minus(sums));
                continue;
            };
            let last = self.links.len();
            self.links.push(link);
            self.shares.push(sums);
            self.links.swap(place as usize, last);
            self.shares.swap(place as usize, last);
            self.tally(link, |at| at.plus(sums));
        }
        (self.key, self.coins, self.complexity) = (mark.key, mark.coins, mark.complexity);
    }

    #[inline(always)]
    fn tally(&mut self, link: Link, change: impl Fn(Sums) -> Sums) {
        for end in [link.a, link.b] {
            self.sums[usize::from(end)] = change(self.sums[usize::from(end)]);
        }
    }

    #[inline(always)]
    pub fn name(&self, opened: u32) -> LinkName {
        let link = self.links[opened as usize];
        [link.a as u8, link.b as u8]
    }

    /// What opening a link would leave.
    #[inline(always)]
    pub fn child(&mut self, opened: u32) -> Child {
        let (link, share) = (self.links[opened as usize], self.shares[opened as usize]);
        let mut child = Child {
            key: self.key - share.key,
            offer: Offer { taken: link.coins, decline: link.decline() },
            opened,
            name: self.name(opened),
            fact: 0,
            simplicity: worth::COMPLEXITY * complexity(link.coins)
                + worth::COIN_GIVEN * link.coins as i32
                + worth::AT_GROUND * i32::from(link.a == GROUND),
        };
        let (mut are_weak, mut are_twins, mut returns) = (true, false, 0);
        for (end, far_end) in [(link.a, link.b), (link.b, link.a)] {
            let at = self.sums[usize::from(end)];
            let others = at.minus(share);
            let is_weak = (others.counts & COUNT == 2) & (end >= FIRST_JOINT);
            let merged = Code::merged(others.code, end);
            let (Key([low, high]), mask) =
                (term(merged, self.seed) - others.key, select_unpredictable(is_weak, u64::MAX, 0));
            child.key = child.key + Key([low & mask, high & mask]);
            let simpler = (others.counts >> COUNT_BITS & COUNT) as i32 - complexity(merged.coins());
            let freed = i32::from(merged.is_between_grounds());
            child.simplicity += (worth::COMPLEXITY * simpler + worth::CHAIN_FREED * freed) & mask as i32;
            (are_weak, are_twins) = (are_weak & is_weak, merged.has_end(far_end));
            returns |= at.counts >> (2 * COUNT_BITS);
        }
        // One merge changes the other, or a link counts twice at its joint: make the move to see.
        if (are_weak & are_twins) | (returns != 0) {
            let mark = self.mark();
            (child.offer, child.key) = (self.play(opened), self.key);
            self.undo(mark);
        }
        child
    }
}

impl Playable for Position {
    #[inline(always)]
    fn links(&self) -> &[Link] {
        &self.links
    }

    #[inline(always)]
    fn degree(&self, end: End) -> usize {
        (self.sums[usize::from(end)].counts & COUNT) as usize
    }

    #[inline(always)]
    fn remove(&mut self, index: usize) -> Link {
        let (link, sums) = (self.links.swap_remove(index), self.shares.swap_remove(index));
        self.tally(link, |at| at.minus(sums));
        self.key = self.key - sums.key;
        self.complexity -= complexity(link.coins);
        self.changes.push(Change { sums, link, removed_from: Some(index as u32) });
        link
    }

    #[inline(always)]
    fn add(&mut self, link: Link) {
        if link.code().is_short_chain()
            && let Some(twin) = self.links.iter().rposition(|&other| other == link)
        {
            self.coins -= 2 * self.remove(twin).coins as i32;
            return;
        }
        let sums = Sums::of(link, self.seed);
        self.links.push(link);
        self.shares.push(sums);
        self.tally(link, |at| at.plus(sums));
        self.key = self.key + sums.key;
        self.complexity += complexity(link.coins);
        self.changes.push(Change { sums, link, removed_from: None });
    }
}
