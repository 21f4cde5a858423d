//! Estimated chances against the outcomes that are proven afterwards.

use crate::Flags;
use crate::measure::{header, one_thread, row};
use crate::sketch::{careful_play, pick};
use fastrand::Rng;
use kamertje::engine::Engine;
use kamertje::game::Game;
use kamertje::score::Outcome;
use kamertje::search::Budget;
use rayon::prelude::*;

const POSITIONS: u64 = 2400;
/// About those of a hint of 100 ms, and those for each move that leads to a played position.
const NODES: u64 = 100_000;
const PLAYING_NODES: u64 = 1_000;
const BANDS: usize = 5;
/// Most estimates lie in the outer bands, so only one in this many of those is proven.
const OUTER_FOR_ONE: u8 = 3;

fn engine() -> Engine {
    Engine::new(one_thread().with_memory(1 << 30))
}

/// A 5x5 position with 40 to 44 free lines: played by the engine after four random lines, or all random. The last line
/// may be careless.
fn position(rng: &mut Rng) -> Game {
    let is_careless = rng.u8(..4) == 0;
    let free = rng.usize(40..=44) + usize::from(is_careless);
    let (random_until, engine) = (if rng.bool() { 56 } else { free }, engine());
    let mut game = Game::new(careful_play(rng, 5, 5, random_until));
    while game.position().to_coins().moves().len() > free {
        let hint = engine.hint(&game, &Budget::unlimited().with_nodes(PLAYING_NODES));
        game.play(hint.best.unwrap()).unwrap();
    }
    if is_careless {
        game.play(pick(rng, &game.position().to_coins().moves())).unwrap();
    }
    game
}

fn band(chance: f32) -> usize {
    (chance * BANDS as f32) as usize
}

/// The estimate for a position that the hint does not prove, and whether it is truly won.
fn estimate_and_truth(seed: u64) -> Option<(f32, bool)> {
    let mut rng = Rng::with_seed(seed);
    let (game, engine) = (position(&mut rng), engine());
    let chance = engine.hint(&game, &Budget::unlimited().with_nodes(NODES)).chance?;
    if [0, BANDS - 1].contains(&band(chance)) && rng.u8(..OUTER_FOR_ONE) > 0 {
        return None;
    }
    let lead = game.standing().lead();
    let bounds = engine.decide(&game.position().to_coins(), lead, &Budget::unlimited()).bounds;
    Some((chance, Outcome::of(lead, bounds) == Some(Outcome::Win)))
}

pub fn run(_: &Flags) {
    let mut bands = [(0u32, 0.0f32, 0u32); BANDS];
    let judged: Vec<_> = (0..POSITIONS).into_par_iter().filter_map(estimate_and_truth).collect();
    for (chance, is_won) in judged {
        let (count, chances, wins) = &mut bands[band(chance)];
        (*count, *chances, *wins) = (*count + 1, *chances + chance, *wins + u32::from(is_won));
    }
    header(&["Positions", "Mean estimate", "Won"]);
    for (count, chances, wins) in bands.into_iter().filter(|band| band.0 > 0) {
        let percent = |sum: f32| format!("{:.0}%", 100.0 * sum / count as f32);
        row(&[&count, &percent(chances), &percent(wins as f32)]);
    }
}
