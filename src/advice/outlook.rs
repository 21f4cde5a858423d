//! What an open position is expected to come to, by games that the network plays out from it.

use super::facts::Facts;
use super::playthrough::Playthrough;
use crate::coins::skeleton::Skeleton;
use crate::coins::{Coins, Move};
use crate::engine::{Engine, Settings};
use crate::estimate::network::Evaluator;
use crate::game::Player;
use crate::score::Outcome;
use crate::search::Budget;
use fastrand::Rng;
use std::collections::BTreeMap;

const GAMES: usize = 32;
/// Where the time is too short for all games, the owners need so many, and the chance of control so many.
const FEWEST_GAMES: [usize; 2] = [5, 16];
/// A larger position is beyond the network.
const MOST_STRINGS: usize = 220;
/// So many moves of the expected play begin each game. The later ones have had few visits.
const FOLLOWED_MOVES: usize = 4;
/// A game is proven from where its position is this simple, and this many nodes are enough.
const PROVEN_COMPLEXITY: i32 = 26;
const PROOF_NODES: u64 = 1_000;
const TABLE_BYTES: u64 = 16 << 20;
/// The coins by which a move may seem worse than the best, and still be played.
const NOISE: f32 = 0.3;

/// Who is expected to get a box.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
#[non_exhaustive]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Ownership {
    /// Its number.
    pub coin: u32,
    /// The likelier owner.
    pub player: Player,
    /// An estimate of that player's chance of getting it, from a half to 1.
    pub chance: f32,
}

pub(super) struct Outlook {
    pub owners: Vec<Ownership>,
    /// The fewest and the most, in the middle half of the games.
    pub long_chains: [usize; 2],
    /// The share of the games in which the opponent has to open the first long chain or loop, unless most have none.
    pub control: Option<f32>,
}

impl Outlook {
    /// Plays games from the advised move `first`. They are seeded, and have an engine of their own, so that with time
    /// for them all the same advice has the same outlook in every run.
    pub fn find(facts: &Facts, first: Move, budget: &Budget) -> Option<Self> {
        let position = &facts.position;
        if position.string_count() > MOST_STRINGS {
            return None;
        }
        let advised = facts.candidates.iter().find(|candidate| candidate.cut == first);
        let line = advised.iter().flat_map(|own| own.line.iter().take(FOLLOWED_MOVES)).copied();
        let given: Vec<_> = std::iter::once(first).chain(line).filter(|_| !facts.are_moves_alike()).collect();
        let engine = Engine::new(Settings::default().with_threads(1).with_memory(TABLE_BYTES));
        let budget = &budget.with_share(0.85);
        let play = |seed| {
            let moves = played_out(position, &given, &engine, seed, budget)?;
            Playthrough::after(position, &moves, 0, &engine, budget)
        };
        let games: Vec<_> = (0..).map_while(play).take(GAMES).collect();
        if games.len() < FEWEST_GAMES[0] {
            return None;
        }
        let outlook = Self::of(games.iter().zip(weights(&games, facts)).collect(), facts);
        Some(Self { control: outlook.control.filter(|_| games.len() >= FEWEST_GAMES[1]), ..outlook })
    }

    /// Of one game, such as the proven line.
    pub fn of_line(facts: &Facts, line: &[Move], engine: &Engine, budget: &Budget) -> Option<Self> {
        Some(Self::of(vec![(&Playthrough::after(&facts.position, line, 0, engine, budget)?, 1.0)], facts))
    }

    fn of(mut games: Vec<(&Playthrough, f32)>, facts: &Facts) -> Self {
        let mut shares: BTreeMap<u32, f32> = facts.position.coins().map(|coin| (coin, 0.0)).collect();
        for &(game, weight) in &games {
            for coin in game.coins_of_first(&facts.position) {
                shares.entry(coin).and_modify(|share| *share += weight);
            }
        }
        let turn = facts.stakes.standing.turn;
        let owner = |(coin, share): (u32, f32)| {
            let player = if share >= 0.5 { turn } else { turn.opponent() };
            Ownership { coin, player, chance: (100.0 * share.max(1.0 - share)).round() / 100.0 }
        };
        let chains = |game: &Playthrough| game.opened_from(0).iter().filter(|shape| !shape.is_loop).count();
        games.sort_by_cached_key(|&(game, _)| chains(game));
        let long_chains = [0.25, 0.75].map(|mut quantile| {
            let reached = games.iter().find(|(_, weight)| {
                quantile -= weight;
                quantile <= 0.0
            });
            reached.map_or(0, |&(game, _)| chains(game))
        });
        let share = |player| -> f32 {
            let opens = |game: &Playthrough| game.endgame().is_some_and(|turn| turn % 2 == player);
            games.iter().filter(|(game, _)| opens(game)).map(|(_, weight)| weight).sum()
        };
        let (own, theirs) = (share(0), share(1));
        let control = (own + theirs > 0.5).then(|| theirs / (own + theirs));
        Self { owners: shares.into_iter().map(owner).collect(), long_chains, control }
    }
}

/// The search sees further than the network alone, so the won games together count for the chance that it gives.
fn weights(games: &[Playthrough], facts: &Facts) -> Vec<f32> {
    let points = |game: &Playthrough| {
        let [own, theirs] = game.takes(0..game.turns.len());
        Outcome::of_final(facts.stakes.lead() + own as i32 - theirs as i32).chance()
    };
    let found = games.iter().map(points).sum::<f32>() / games.len() as f32;
    let chance = facts.outcome().map(Outcome::chance).or(facts.chance()).filter(|_| !facts.are_moves_alike());
    let wanted = chance.map_or(found, |chance| (10.0 * chance).round() / 10.0).clamp(0.01, 0.99);
    let found = found.clamp(0.01, 0.99);
    let weight = |game| points(game) * wanted / found + (1.0 - points(game)) * (1.0 - wanted) / (1.0 - found);
    let all: f32 = games.iter().map(weight).sum();
    games.iter().map(|game| weight(game) / all).collect()
}

/// The moves of a game for the most boxes, which begins with `given`.
fn played_out(
    position: &Coins,
    given: &[Move],
    engine: &Engine,
    seed: u64,
    budget: &Budget,
) -> Option<Vec<Move>> {
    let (mut position, mut moves) = (position.clone(), Vec::new());
    let (mut evaluator, mut rng) = (Evaluator::default(), Rng::with_seed(seed));
    while position.string_count() > 0 {
        budget.check().ok()?;
        let cut = match given.get(moves.len()) {
            Some(&cut) => cut,
            None => next_move(&position, engine, &mut evaluator, &mut rng)?,
        };
        position = position.after(cut)?.0;
        moves.push(cut);
    }
    Some(moves)
}

fn next_move(position: &Coins, engine: &Engine, evaluator: &mut Evaluator, rng: &mut Rng) -> Option<Move> {
    let mut proof = engine.proof(position);
    let (offer, (_, coins)) = (proof.offer(), proof.rest());
    if offer.taken != offer.decline {
        return position.next_capture(false);
    }
    if proof.complexity() <= PROVEN_COMPLEXITY
        && proof.close(0, &Budget::unlimited().with_nodes(PROOF_NODES)).is_ok()
    {
        return proof.solution().best;
    }
    let Skeleton { links, moves } = Skeleton::of(&position.captures().rest);
    let (rest, hopes) = evaluator.evaluate(&links, coins)?;
    if offer.decline > 0 {
        return position.next_capture(rest.mean() < -(offer.decline as f32));
    }
    let noisy = hopes.iter().map(|hope| hope.mean() + NOISE * rng.f32()).zip(moves);
    noisy.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, cut)| cut)
}
