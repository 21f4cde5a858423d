//! What a move gives away, and the order in which a player would think of the moves.

use crate::coins::skeleton::{Link, Skeleton};
use crate::coins::{Coins, Move};
use crate::engine::Engine;
use crate::game;
use crate::search::{Budget, Stopped};
use std::collections::{HashMap, HashSet};

/// The coins that can be taken at once.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Gift {
    pub coins: Vec<u32>,
    /// How many of them can be declined, if any.
    pub decline: Option<usize>,
}

impl Gift {
    pub fn on(position: &Coins) -> Self {
        let captures = position.captures();
        let staying: HashSet<u32> = captures.rest.coins().collect();
        Self {
            coins: position.coins().filter(|coin| !staying.contains(coin)).collect(),
            decline: captures.decline,
        }
    }

    /// What a legal move leaves to be taken.
    pub fn after(position: &Coins, cut: Move) -> Self {
        Self::on(&position.after(cut).expect("a legal move").0)
    }

    pub fn is_loony(&self) -> bool {
        self.decline.is_some()
    }

    /// Whether it is a chain of two that was opened at its end, so that it can be declined.
    pub fn is_half_hearted(&self) -> bool {
        self.is_loony() && self.coins.len() == 2
    }
}

/// The length of the chain that each move opens, where nothing can be taken. Safe moves are not listed.
pub(super) fn lengths_opened(position: &Coins) -> HashMap<Move, usize> {
    let chains = position.chains();
    chains.iter().flat_map(|chain| chain.moves.iter().map(|&cut| (cut, chain.coins.len()))).collect()
}

/// Whether a move gives nothing away, where nothing can be taken.
pub(super) fn has_safe_move(position: &Coins) -> bool {
    position.chains().iter().map(|chain| chain.moves.len()).sum::<usize>() < position.string_count()
}

/// The moves of which one is best, the plainest first: taking before declining, and else the smallest gift.
pub(crate) fn plain_moves(position: &Coins) -> Vec<Move> {
    plain_moves_by(position, |cut| cut)
}

/// The same, with `tie` deciding among those that are equally plain.
pub(crate) fn plain_moves_by<K: Ord>(position: &Coins, mut tie: impl FnMut(Move) -> K) -> Vec<Move> {
    if let Some(take) = position.next_capture(false) {
        let decline = position.next_capture(true).filter(|&decline| decline != take);
        return std::iter::once(take).chain(decline).collect();
    }
    let Skeleton { links, moves } = Skeleton::of(position);
    // A loop on a tail falls with that tail, as no chain that was there. To open the tail is never worse.
    let has_tail = |link: Link| {
        link.a == link.b
            && !link.is_independent()
            && links.iter().filter(|own| own.a == link.a || own.b == link.a).count() == 2
    };
    let mut moves: Vec<_> = links.iter().copied().zip(moves).collect();
    moves.sort_by_cached_key(|&(link, cut)| (has_tail(link), link.decline() > 0, link.coins, tie(cut)));
    moves.into_iter().map(|(_, cut)| cut).collect()
}

/// Whether a legal move gets a margin of `target` or more, its own captures included.
fn move_reaches(
    engine: &Engine,
    position: &Coins,
    cut: Move,
    target: i32,
    budget: &Budget,
) -> Result<bool, Stopped> {
    let (after, captures) = position.after(cut).expect("a legal move");
    game::move_reaches(target, captures, |next| engine.proof(&after).reaches(next, budget))
}

/// The plainest move that gets `target`, which the position must be proven to get.
pub(super) fn plainest(engine: &Engine, position: &Coins, target: i32, budget: &Budget) -> Option<Move> {
    let moves = plain_moves(position);
    let (&last, others) = moves.split_last()?;
    for &cut in others {
        if budget.check().and_then(|()| move_reaches(engine, position, cut, target, budget)).ok()? {
            return Some(cut);
        }
    }
    Some(last)
}
