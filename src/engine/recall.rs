//! What the engine takes from its known results, and adds to them.

use super::Engine;
use crate::coins::Coins;
use crate::score::{Bounds, Proof, Solution};
use crate::search::{Budget, Known, Stopped};

/// Past this many strings, asking what is known of all that follows a position costs more than it is likely to save.
const FOLLOWED_STRINGS: usize = 300;

impl Engine {
    /// Where results are known: of any position that was asked about, and of a small one that follows it.
    pub(super) fn known(&self, position: &Coins, is_asked: bool) -> Option<&dyn Known> {
        let strings = position.string_count();
        self.workspace().known.as_deref().filter(|_| strings > 0 && (is_asked || strings <= FOLLOWED_STRINGS))
    }

    /// The known solution of a position, or else what `prove` finds.
    pub(super) fn recall_or<T>(
        &self,
        position: &Coins,
        is_asked: bool,
        prove: impl FnOnce(&mut Proof) -> T,
    ) -> Solution {
        let known = self.known(position, is_asked);
        if let Some((margin, best @ Some(_))) = known.and_then(|known| known.margin(position)) {
            return Solution { bounds: Bounds::exactly(margin), best };
        }
        let mut proof = self.proof(position);
        prove(&mut proof);
        let solution = proof.solution();
        if let (Some(known), Some(margin)) = (known, solution.bounds.exact()) {
            known.note_margin(position, margin, solution.best);
        }
        solution
    }

    /// Whether there are known results to ask.
    pub(crate) fn has_known(&self) -> bool {
        self.workspace().known.is_some()
    }

    /// All that is known of a margin without a search.
    pub(crate) fn recall(&self, position: &Coins) -> Option<Solution> {
        self.known(position, false)?.bounds(position)
    }

    /// Keeps what is proven of a margin, even if that is not exact.
    pub(crate) fn keep(&self, position: &Coins, Solution { bounds, best }: Solution) {
        if let Some(known) = self.known(position, false) {
            known.note_bounds(position, bounds, best);
        }
    }

    /// Whether the margin is at least `target`. The answer is kept, and one that was kept needs no budget.
    pub(crate) fn reaches(&self, position: &Coins, target: i32, budget: &Budget) -> Result<bool, Stopped> {
        if let Some(reaches) = self.recall(position).and_then(|known| known.bounds.reaches(target)) {
            return Ok(reaches);
        }
        let mut proof = self.proof(position);
        let reaches = budget.check().and_then(|()| proof.reaches(target, budget))?;
        if self.has_known() {
            self.keep(position, proof.solution());
        }
        Ok(reaches)
    }
}
