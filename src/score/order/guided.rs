//! The order in a large position, by the networks. The worths are fitted to the least time on random 5x5 midgames.

use super::{Choice, Order};
use crate::guide::{self, Verdict};
use crate::score::listed::Child;
use crate::score::variation::{Node, Variation};
use crate::search::{Halt, Worker};

/// What it counts against a move that it takes e times the nodes.
pub const COST_WORTH: f32 = 220.0;
/// The guide tells what a move costs now. These favour what later lines will meet again: a share of the plain
/// simplicity, and a worth for each coin given, for a link that has always worked, and for each move that it has refuted.
const PLAIN_SHARE: f32 = 0.47;
const GIVING_WORTH: i32 = 85;
const HISTORY_WORTH: i32 = 115;
const REFUTATION_WORTH: i32 = 10;
/// The pairs are for a position in which all moves are expected to fail, and for one in which they are not. From these
/// complexities on, the large guide pays, and then also the hint's network, which takes as long as 100 nodes.
const LARGE_COMPLEXITY: [i32; 2] = [77, 71];
const FORESEEN_COMPLEXITY: [i32; 2] = [90, 84];
/// Where some move has more than these log-odds, one is expected to work.
const HOPEFUL_LOG_ODDS: [f32; 2] = [-0.7, -1.95];
/// What the guide's log-odds count for beside those of the hint's network, and what these count for.
const SHARES: [f32; 2] = [0.35, 1.2];
/// The large guide's time and that network's, as [`Worker::spend`] counts it.
const LARGE_WORK: usize = 300;
const FORESIGHT_WORK: usize = 1000;

impl Order<'_> {
    /// The rest of [`Order::rank`].
    #[inline(never)]
    pub(super) fn judge(
        &mut self,
        line: &mut Variation,
        worker: &mut Worker,
        choice: &Choice,
    ) -> Result<bool, Halt> {
        let (node, expected) = (choice.node, usize::from(choice.is_hopeful));
        self.links.clear();
        self.links.extend_from_slice(line.links(node));
        // The site's first visit has no room for the large guide's weights.
        let is_large =
            !cfg!(target_family = "wasm") && choice.listed.complexity >= LARGE_COMPLEXITY[expected];
        let (weights, work) = match is_large {
            true => (&guide::OF_LARGE_MARGINS, LARGE_WORK),
            false => (&guide::OF_MARGINS, guide::WORK_A_LINK * self.links.len()),
        };
        let is_foreseen = choice.listed.complexity >= FORESEEN_COMPLEXITY[expected];
        worker.spend(work + usize::from(is_foreseen) * FORESIGHT_WORK)?;
        let is_guided =
            self.describe(line, choice).and_then(|()| self.guide.judge(weights, worker)).is_some();
        let foreseen = is_foreseen.then(|| self.foresight.log_odds(line, &self.links, choice)).flatten();
        let mut best = f32::MIN;
        for (place, index) in choice.open.clone().enumerate() {
            let child @ Child { name, .. } = line.children[index];
            let plain = -child.simplicity as f32 / COST_WORTH;
            let unguided = Verdict { log_odds: 0.0, if_it_works: plain, if_it_fails: plain };
            let mut verdict = if is_guided { self.guide.verdict(place) } else { unguided };
            if let Some(foreseen) = foreseen {
                verdict.log_odds = SHARES[0] * verdict.log_odds + SHARES[1] * foreseen[place];
            }
            best = best.max(verdict.log_odds);
            line.children[index].simplicity = self.history.bonus(name, HISTORY_WORTH)
                + REFUTATION_WORTH * self.refutations.count(line.tops.ply, name)
                + GIVING_WORTH * child.offer.taken as i32
                - (COST_WORTH * (verdict.cost() + PLAIN_SHARE * plain)) as i32;
        }
        Ok(if is_guided || foreseen.is_some() {
            best > HOPEFUL_LOG_ODDS[expected]
        } else {
            choice.is_hopeful
        })
    }

    /// Tells the guide of a question and its moves.
    fn describe(&mut self, line: &Variation, choice: &Choice) -> Option<()> {
        let Choice { node, listed, target, is_hopeful, .. } = *choice;
        let (coins, is_wide) = (line.coins(node), i32::from(matches!(node, Node::Wide(_))));
        let eighths_open = (8 * listed.open / listed.count) as i32;
        let traits = [16 + (target >> 1), i32::from(is_hopeful) + 2 * is_wide, eighths_open];
        self.guide.describe(&self.links, coins, traits, false)?;
        let moves = &line.children[choice.open.clone()];
        let simplest = moves.iter().map(|child| child.simplicity).max()?;
        for &child in moves {
            let (known, name) = (child.known_margin(coins), child.name);
            let traits = [
                (simplest - child.simplicity) / 12,
                self.history.bonus(name, 24),
                ((target - known.lower) / 2).min(8),
                ((known.upper - target) / 2).min(8),
                is_wide,
                self.refutations.count(line.tops.ply, name).min(8),
            ];
            self.guide.offer(line.place_opened(node, child), traits);
        }
        Some(())
    }
}
