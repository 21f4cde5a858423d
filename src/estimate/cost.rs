//! What a proof of the outcome is worth trying with. The constants are fitted to the most close wins kept, in positions
//! from played games.

use super::forecast::ln;
use crate::coins::skeleton::Playable;
use crate::score::Position;

/// The difficulty that is within reach: of one node, of each factor of e more, and for each unit of the favourite's
/// log-odds, since a lopsided game is cheaper to prove.
const LEAST: f32 = 17.0;
const BY_NODES: f32 = 5.5;
const BY_LOG_ODDS: f32 = 2.0;

/// The difficulty that comes of more coins than a 5x5 has, as there are more long links to choose from. This one is fitted
/// to the nodes of proofs.
pub fn by_coins(coins: i32) -> f32 {
    22.0 * ln(coins.max(1) as f32 / 25.0)
}

/// Whether a few times `nodes` are likely to prove a position in which the tree gives the player `chance`.
pub fn is_within_reach(position: &Position, chance: f32, nodes: u64) -> bool {
    let difficulty =
        (position.complexity() + position.links().len() as i32 / 4) as f32 + by_coins(position.coins());
    let lopsided = ln(chance.max(1.0 - chance) / (chance.min(1.0 - chance) + 0.01));
    !position.has_joints() || difficulty <= LEAST + BY_NODES * ln(nodes as f32 + 1.0) + BY_LOG_ODDS * lopsided
}
