//! What the hint's network expects of a large position's moves. It sees further than the guide, and takes far longer.

use super::Choice;
use crate::coins::Key;
use crate::coins::skeleton::Link;
use crate::estimate::forecast::ln;
use crate::estimate::network::Evaluator;
use crate::score::variation::Variation;
use rustc_hash::FxHashMap;

/// No chance is taken to be nearer than this to 0 or 1.
const DOUBT: f32 = 0.001;

/// What a tree search expects: by a position's key and a target, the chance that its player reaches that.
pub type Advice = FxHashMap<(Key, i32), f32>;

#[derive(Default)]
pub struct Foresight<'a> {
    /// It goes before the network's forecasts.
    pub advice: Option<&'a Advice>,
    evaluator: Evaluator,
    log_odds: Vec<f32>,
}

impl Foresight<'_> {
    /// For each open move, the log-odds that it reaches the target. `None` beyond the network's size.
    #[inline(never)]
    pub fn log_odds(&mut self, line: &Variation, links: &[Link], choice: &Choice) -> Option<&[f32]> {
        let Choice { node, target, .. } = *choice;
        let (_, hopes) = self.evaluator.evaluate(links, line.coins(node))?;
        self.log_odds.clear();
        for &child in &line.children[choice.open.clone()] {
            let reply = (child.key, 2 - target - child.offer.taken as i32);
            let chance = match self.advice.and_then(|advice| advice.get(&reply)) {
                Some(theirs) if child.offer.decline == 0 => 1.0 - theirs,
                _ => hopes[line.place_opened(node, child)].reaches(target),
            };
            self.log_odds.push(ln((chance + DOUBT) / (1.0 - chance + DOUBT)));
        }
        Some(&self.log_odds)
    }
}
