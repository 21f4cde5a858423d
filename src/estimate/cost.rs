//! What a proof of the outcome is likely to cost: a log-logistic fit to the nodes of positions from played games.

use super::forecast::{ln, logistic};

/// The logarithm of the median nodes: at the least, and for each unit of hardness and of the favourite's log-odds.
const LEAST: f32 = -0.3;
const BY_HARDNESS: f32 = 0.14;
const BY_LOG_ODDS: f32 = -0.2;
/// A little wider than the fit's, since a simple shape or a lead makes some proofs far cheaper than any of those.
const SPREAD: f32 = 0.7;

/// The complexity of a 5x5 position that takes as long to prove. A larger board has more long links to choose from.
pub fn hardness(complexity: i32, coins: i32) -> i32 {
    complexity + (22.0 * ln((coins as f32 / 25.0).max(1.0))) as i32
}

#[derive(Clone, Copy)]
pub struct Cost {
    /// The logarithm of the median nodes.
    middle: f32,
}

impl Cost {
    /// Where the tree gives the player `chance`. A lopsided game is cheaper to prove.
    pub fn of(hardness: i32, chance: f32) -> Self {
        let lopsided = ln(chance.max(1.0 - chance) / (chance.min(1.0 - chance) + 0.001));
        Self { middle: LEAST + BY_HARDNESS * hardness as f32 + BY_LOG_ODDS * lopsided }
    }

    /// The chance that a proof which has had `spent` nodes ends within `more`.
    pub fn ends_within(self, spent: f32, more: f32) -> f32 {
        let lasts = |nodes: f32| logistic((self.middle - ln(nodes + 1.0)) / SPREAD);
        1.0 - lasts(spent + more) / lasts(spent)
    }
}
