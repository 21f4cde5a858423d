//! What a network is told about a skeleton. The trainer gets it from here too.

use super::NO_JOINT;
use crate::coins::LONG;
use crate::coins::skeleton::{self, FIRST_JOINT, GROUND, LOOP, Link};

/// The joints of an empty 10x10 board. The network has seen nothing larger.
const MAX_JOINTS: usize = 100;

/// Lengths from this one up are one kind.
const LONGEST: u32 = 8;
const LENGTHS: usize = LONGEST as usize + 1;

/// Where a link runs. The short cycles are named because they can become loops, which cost more to decline.
#[derive(Clone, Copy)]
enum Course {
    Chain,
    Loop,
    ToGround,
    BackToItsJoint,
    BesideAnother,
    InTriangle,
    BetweenJoints,
}

pub const KINDS: usize = (Course::BetweenJoints as usize + 1) * LENGTHS;

/// What opening a link does at one of its ends. A merged link or a freed chain has one coin, two, or more.
mod effect {
    pub const NONE: u8 = 0;
    pub const JOINT_STAYS: u8 = 1;
    pub const MERGES: u8 = 2;
    pub const FREES_CHAIN: u8 = MERGES + 3;
    pub const FREES_LONG_CHAIN: u8 = FREES_CHAIN + 2;
    pub const FREES_LOOP: u8 = FREES_CHAIN + 3;
    pub const COUNT: u8 = FREES_LOOP + 1;
}

/// One for each pair of ends.
pub const EFFECTS: usize = (effect::COUNT * effect::COUNT) as usize;

/// The facts about the whole position, each a range of alternatives or of amounts.
mod fact {
    /// An alternative that holds.
    pub const ONE: i8 = 4;
    pub const COUNTS: usize = 6;
    pub const SIZES: usize = 16;

    pub const INDEPENDENT: usize = 0;
    pub const PARITY: usize = INDEPENDENT + 2 * super::LENGTHS;
    pub const LONG_CHAINS: usize = PARITY + 2;
    pub const LOOPS: usize = LONG_CHAINS + COUNTS;
    pub const JOINTS: usize = LOOPS + COUNTS;
    /// The coins, and what a player in control would keep of the long links, and of the independent ones alone.
    pub const AMOUNTS: usize = JOINTS + SIZES;
}

pub const FACTS: usize = fact::AMOUNTS + 3;

/// A link between joints that are numbered from 0.
#[derive(Clone, Copy, Default)]
pub struct Edge {
    pub ends: [u8; 2],
    pub kind: u8,
    pub effect: u8,
    /// [`Features::parity`] once it is opened.
    pub parity: u8,
}

impl Edge {
    /// Its coins, up to eight.
    pub fn length(self) -> usize {
        usize::from(self.kind) % LENGTHS
    }
}

#[derive(Clone, Copy, Default)]
struct Joint {
    /// Its neighbours, and those that it has twice.
    neighbours: [u128; 2],
    /// Sums over its links.
    degree: u32,
    coins: u32,
    at_ground: u32,
    returns: u32,
}

pub struct Features {
    pub edges: Vec<Edge>,
    /// In quarters.
    pub facts: [i8; FACTS],
    /// Whether the moves left, not counting the independent long chains and loops, are odd in number.
    /// By the long-chain rule, this and the long chains still to form decide who gets control.
    pub parity: u8,
    joints: Vec<Joint>,
    numbers: Vec<u8>,
}

impl Default for Features {
    fn default() -> Self {
        Self { edges: Vec::new(), facts: [0; FACTS], parity: 0, joints: Vec::new(), numbers: Vec::new() }
    }
}

impl Features {
    /// As the trainer has them.
    #[cfg(test)]
    pub fn given(joints: usize, edges: Vec<Edge>, facts: [i8; FACTS]) -> Self {
        Self { edges, facts, joints: vec![Joint::default(); joints], ..Self::default() }
    }

    pub fn joints(&self) -> usize {
        self.joints.len()
    }

    pub fn highest_degree(&self) -> u32 {
        self.joints.iter().map(|joint| joint.degree).max().unwrap_or(0)
    }

    /// `None` if the skeleton has too many joints.
    pub fn describe(&mut self, links: &[Link], coins: i32) -> Option<()> {
        self.number_joints(links)?;
        self.facts = [0; FACTS];
        let loose =
            |decline| links.iter().filter(|link| link.is_independent() && link.decline() == decline).count();
        let (long_chains, loops, mut kept) = (loose(2), loose(4), [0; 2]);
        // Every move takes one from the links less the joints.
        self.parity = ((links.len() + self.joints() + long_chains + loops) % 2) as u8;
        for (index, &link) in links.iter().enumerate() {
            let ends = self.edges[index].ends;
            let kind = (self.course(link, ends) as usize * LENGTHS) as u8 + link.coins.min(LONGEST) as u8;
            let [a, b] = ends.map(|end| self.effect(link, end));
            let parity = self.parity
                ^ 1
                ^ u8::from(a == effect::FREES_LONG_CHAIN)
                ^ u8::from(b == effect::FREES_LONG_CHAIN);
            self.edges[index] = Edge { ends, kind, effect: a.min(b) * effect::COUNT + a.max(b), parity };
            let keeps = if link.decline() > 0 { link.coins as i32 - 2 * link.decline() as i32 } else { 0 };
            kept[0] += keeps;
            if link.is_independent() {
                let count = &mut self.facts[fact::INDEPENDENT + usize::from(kind)];
                (*count, kept[1]) = (count.saturating_add(fact::ONE), kept[1] + keeps);
            }
        }
        for holds in [
            fact::PARITY + usize::from(self.parity),
            fact::LONG_CHAINS + long_chains.min(fact::COUNTS - 1),
            fact::LOOPS + loops.min(fact::COUNTS - 1),
            fact::JOINTS + (self.joints() / 2).min(fact::SIZES - 1),
        ] {
            self.facts[holds] = fact::ONE;
        }
        self.facts[fact::AMOUNTS..]
            .copy_from_slice(&[coins / 4, kept[0], kept[1]].map(|amount| amount.clamp(-60, 60) as i8));
        Some(())
    }

    fn course(&self, link: Link, [a, b]: [u8; 2]) -> Course {
        let neighbours = |joint: u8| self.joints[usize::from(joint)].neighbours;
        match link.a {
            GROUND if link.b == GROUND => Course::Chain,
            GROUND => Course::ToGround,
            LOOP => Course::Loop,
            _ if a == b => Course::BackToItsJoint,
            _ if neighbours(a)[1] >> b & 1 == 1 => Course::BesideAnother,
            _ if neighbours(a)[0] & neighbours(b)[0] != 0 => Course::InTriangle,
            _ => Course::BetweenJoints,
        }
    }

    fn effect(&self, link: Link, end: u8) -> u8 {
        let Some(joint) = self.joints.get(usize::from(end)).filter(|_| link.a != link.b) else {
            return effect::NONE;
        };
        let length = (joint.coins - link.coins).min(LONG as u32 - 1) as u8;
        match (joint.degree, joint.returns, joint.at_ground - u32::from(link.a == GROUND)) {
            (4.., ..) => effect::JOINT_STAYS,
            (_, 1.., _) => effect::FREES_LOOP,
            (.., 2) => effect::FREES_CHAIN + length,
            _ => effect::MERGES + length,
        }
    }

    fn number_joints(&mut self, links: &[Link]) -> Option<()> {
        if links.len() > 3 * MAX_JOINTS {
            return None;
        }
        self.numbers.clear();
        self.numbers.resize(skeleton::end_count(links), NO_JOINT);
        self.joints.clear();
        self.edges.clear();
        for link in links {
            for end in [link.a, link.b] {
                if end >= FIRST_JOINT && self.numbers[usize::from(end)] == NO_JOINT {
                    if self.joints.len() == MAX_JOINTS {
                        return None;
                    }
                    self.numbers[usize::from(end)] = self.joints.len() as u8;
                    self.joints.push(Joint::default());
                }
            }
            let ends @ [a, b] = [self.numbers[usize::from(link.a)], self.numbers[usize::from(link.b)]];
            for (from, to) in [(a, b), (b, a)] {
                let Some(joint) = self.joints.get_mut(usize::from(from)) else { continue };
                (joint.degree, joint.coins) = (joint.degree + 1, joint.coins + link.coins);
                joint.at_ground += u32::from(to == NO_JOINT);
                joint.returns += u32::from(to == from);
                if to != NO_JOINT && to != from {
                    let [once, twice] = &mut joint.neighbours;
                    *twice |= *once & 1 << to;
                    *once |= 1 << to;
                }
            }
            self.edges.push(Edge { ends, ..Edge::default() });
        }
        Some(())
    }
}
