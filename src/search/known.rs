//! Results that were proven elsewhere or earlier.

use crate::coins::{Coins, Move};
use crate::nim::Nimber;
use crate::score::{Bounds, Solution};

/// A source of exact results, which the engine asks before it searches, and tells what it has proven.
///
/// The searches also ask it about large positions in their first plies. A wrong result in it gives wrong
/// answers, or [`Stopped::Contradiction`](super::Stopped::Contradiction).
pub trait Known: Send + Sync {
    /// The nimber of a component that has no capturable coin.
    fn nimber(&self, component: &Coins) -> Option<Nimber>;

    /// The margin of a position, and a move that reaches it if that is known too.
    fn margin(&self, position: &Coins) -> Option<(i32, Option<Move>)>;

    /// Takes note of what [`Known::nimber`] did not know.
    fn note_nimber(&self, component: &Coins, nimber: Nimber);

    /// Takes note of what [`Known::margin`] did not know.
    fn note_margin(&self, position: &Coins, margin: i32, best: Option<Move>);

    /// What is known of a margin, even if that is not exact. A move, if there is one, gets the lower bound.
    fn bounds(&self, position: &Coins) -> Option<Solution> {
        self.margin(position).map(|(margin, best)| Solution { bounds: Bounds::exactly(margin), best })
    }

    /// Takes note of what a review or a search for puzzles has proven. By default only an exact margin is noted.
    fn note_bounds(&self, position: &Coins, bounds: Bounds, best: Option<Move>) {
        if let Some(margin) = bounds.exact() {
            self.note_margin(position, margin, best);
        }
    }
}

/// How many plies of a search ask what is known. An answer costs as much as a hundred nodes.
pub(crate) const KNOWN_PLIES: usize = 2;
