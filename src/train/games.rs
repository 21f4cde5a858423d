//! One game of self-play for the most coins. The network alone opens it, the tree search plays the middle, and the
//! prover ends it.

use super::proofs::{Prover, hardness};
use super::samples::{Label, Sample};
use super::{openings, searches};
use crate::coins::skeleton::{Link, Offer, Playable, Skeleton};
use crate::estimate::network::Weights;
use crate::estimate::scout::Scout;
use crate::nimstring::Memo;
use crate::score::Bounds;
use crate::search::{Budget, Halt, Worker, Workspace};
use fastrand::Rng;

/// The least hardness at which the prover takes over, and the most. A proof takes twice as long for each 3.2 more.
const HORIZONS: [f32; 2] = [44.0, 90.0];
/// The games that go so much further than the least are fewer by a factor of e, so far horizons get about as much
/// time as near ones.
const HORIZON_SCALE: f32 = 6.5;
/// One game in so many has searched moves, and those end further off, where the search has less to add.
const GAMES_FOR_A_SEARCHED_ONE: u32 = 4;
const SEARCHED_HORIZON: i32 = 4;
/// How often a margin comes from later in the game, in place of the search.
const HINDSIGHT: f32 = 0.9;

/// Plays one seeded game and gives its samples.
pub fn play(workspace: &Workspace, memo: &Memo, weights: &'static Weights, seed: u64) -> Vec<Sample> {
    let mut rng = Rng::with_seed(seed);
    let is_searched = rng.u32(..GAMES_FOR_A_SEARCHED_ONE) == 0;
    let Some(position) = openings::start(&mut rng) else { return Vec::new() };
    let (links, coins) = (Skeleton::of(&position).links, position.coin_count() as i32);
    let game = move |worker: Worker<'_>| {
        let (mut scout, rng) = (Scout::new(worker, memo, Some(weights), &links, coins), &mut rng.clone());
        let horizon = (HORIZONS[0] - HORIZON_SCALE * rng.f32().ln()).min(HORIZONS[1]) as i32
            + SEARCHED_HORIZON * i32::from(is_searched);
        let before_horizon = (hardness(&scout.position) - horizon).max(0) as f32;
        // A search of a large board takes longer for each of more moves, so it mostly starts later.
        let share = rng.f32().powf(coins as f32 / 20.0) * 1.15 * f32::from(is_searched);
        open(&mut scout, rng, horizon + (share * before_horizon) as i32)?;
        let (mut samples, mut played) = (Vec::new(), Vec::new());
        while hardness(&scout.position) > horizon && scout.position.has_joints() {
            let first = samples.len();
            let choice;
            (scout, choice) = searches::search(scout, rng, &mut samples)?;
            played.push((first, choice.is_best, scout.position.play(choice.opened)));
        }
        let Some(mut later) = Prover::new(&mut scout, rng, &mut samples).end_game()? else {
            return Ok(samples);
        };
        for (place, is_best, offer) in played.into_iter().rev() {
            let label = &mut samples[place].position;
            if is_best && rng.f32() < HINDSIGHT {
                look_back(label, offer, later);
            }
            later = *label;
        }
        Ok(samples)
    };
    workspace.search(&Budget::unlimited().with_one_thread(), 0, game).unwrap_or_default()
}

/// Gives a position the margin that its move, which made `offer`, came to (Sutton's temporal differences).
fn look_back(label: &mut Label, offer: Offer, later: Label) {
    label.margin = -Bounds::exactly(later.margin).before(offer).lower;
    label.control = label.control.or(later.control.map(|theirs| !theirs && offer.decline == 0));
}

/// Plays until the hardness is at most `until`: a few casual moves, now and then many, and then the network's.
fn open(scout: &mut Scout, rng: &mut Rng, until: i32) -> Result<(), Halt> {
    let mut casual = (scout.position.coins() as f32 * rng.f32().powi(3)) as u32;
    let (mut hopes, noise) = (Vec::new(), 0.05 + 0.4 * rng.f32().powi(2));
    while hardness(&scout.position) > until && scout.position.has_joints() {
        let opened = if casual > 0 {
            casual -= 1;
            casual_move(scout.position.links(), rng)
        } else {
            scout.judge(&mut hopes)?;
            draw(hopes.iter().map(|hope| hope.mean() / noise), rng)
        };
        scout.position.play(opened as u32);
    }
    Ok(())
}

/// A random move that mostly gives away as little as it can.
fn casual_move(links: &[Link], rng: &mut Rng) -> usize {
    draw(links.iter().map(|link| -6.0 * link.coins as f32), rng)
}

/// The place of one of `scores`, with odds of e to its power.
pub fn draw(scores: impl Iterator<Item = f32>, rng: &mut Rng) -> usize {
    let noisy = scores.map(|score| score - (-rng.f32().ln()).ln()).zip(0..);
    noisy.max_by(|a, b| a.0.total_cmp(&b.0)).map_or(0, |(_, place)| place)
}
