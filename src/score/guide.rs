//! Orders the moves of a large position by the hint's network. No answer depends on it.
//!
//! Most of a proof's nodes lie under moves that fail before another works.

use super::variation::{Node, Variation};
use crate::coins::Key;
use crate::coins::skeleton::Link;
use crate::estimate::forecast::ln;
use crate::estimate::network::Evaluator;
use rustc_hash::FxHashMap;
use std::ops::Range;

/// What it takes from a move's simplicity that its chance is smaller by a factor of e. Moves that are nearly sure
/// then still differ by their simplicity alone, which keeps the lines of a proof together.
const CHANCE_WORTH: f32 = 500.0;
const LEAST_CHANCE: f32 = 0.001;

/// What a tree search expects: by a position's key and a target, the chance that its player reaches that.
pub type Advice = FxHashMap<(Key, i32), f32>;

#[derive(Default)]
pub struct Guide<'a> {
    /// It goes before the network's forecasts.
    pub advice: Option<&'a Advice>,
    evaluator: Evaluator,
    links: Vec<Link>,
}

impl Guide<'_> {
    /// Weighs in each open move's chance of reaching `target`, and gives the best. `None` beyond the network's size.
    #[inline(never)]
    pub fn favour(
        &mut self,
        line: &mut Variation,
        node: &Node,
        open: Range<usize>,
        target: i32,
    ) -> Option<f32> {
        self.links.clear();
        self.links.extend_from_slice(line.links(node));
        let (_, hopes) = self.evaluator.evaluate(&self.links, line.coins(node))?;
        let mut best = 0.0f32;
        for index in open {
            let child = line.children[index];
            let opened = line.opened(node, child);
            let reply = (child.key, 2 - target - child.offer.taken as i32);
            let chance = match self.advice.and_then(|advice| advice.get(&reply)) {
                Some(theirs) if child.offer.decline == 0 => 1.0 - theirs,
                _ => hopes[self.links.iter().position(|&link| link == opened)?].reaches(target),
            };
            line.children[index].simplicity += (CHANCE_WORTH * ln(chance + LEAST_CHANCE)) as i32;
            best = best.max(chance);
        }
        Some(best)
    }
}
