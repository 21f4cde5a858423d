//! The engine: the provers and the estimates behind one type, with one table and one source of known results.

mod recall;
mod settings;
mod under;
mod weighing;

pub use settings::Settings;
pub use under::Under;

use crate::coins::{Coins, Move, Seed};
use crate::estimate::{Aim, Estimator, Opinion};
use crate::game::{keeps_turn, margin_after};
use crate::nimstring::{self, Memo, Value};
use crate::score::{Bounds, MoveMargin, Proof, Solution};
use crate::search::{Budget, Journal, Known, Proven, Stopped, Workspace};
use std::fmt;
use std::sync::{Arc, OnceLock};

/// What one item of a batch may search on one thread before it is worth all of them.
const BATCH_NODES: u64 = 5_000;

/// Answers questions about positions, and keeps what it has proven for the next one.
///
/// It is cheap to make: threads and tables come when a search needs them. Threads may share one engine.
///
/// ```
/// use kamertje::{board::{Board, Size}, coins::Coins, engine::Engine, search::Budget};
///
/// let position = Coins::from_board(&Board::empty(Size::new(3, 3)?));
/// assert_eq!(Engine::default().value(&position, &Budget::unlimited())?.to_string(), "*2");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Default)]
pub struct Engine {
    settings: Settings,
    resources: OnceLock<Resources>,
}

#[derive(Clone)]
struct Resources {
    workspace: Workspace,
    memo: Arc<Memo>,
    estimator: Arc<Estimator>,
}

/// The margin of a move for its player, from that of the position which it leaves.
pub(crate) fn for_mover(rest: Bounds, captures: usize) -> Bounds {
    if keeps_turn(captures) { rest.plus(captures as i32) } else { rest.negated() }
}

impl fmt::Debug for Engine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Engine").field("settings", &self.settings).finish_non_exhaustive()
    }
}

impl Engine {
    /// An engine that keeps to `settings`.
    pub fn new(settings: Settings) -> Self {
        Self { settings, resources: OnceLock::new() }
    }

    /// What it keeps to.
    pub fn settings(&self) -> Settings {
        self.settings
    }

    /// An engine with the same table that also asks `known`, and tells it what it proves.
    pub fn with_known(&self, known: Arc<dyn Known>) -> Self {
        let mut resources = self.resources().clone();
        resources.workspace.known = Some(known);
        Self { settings: self.settings, resources: resources.into() }
    }

    /// An engine with the same table that tells `sink` each fact that took `min_nodes` or more to prove.
    pub fn with_journal(&self, min_nodes: u64, sink: Arc<dyn Fn(Proven) + Send + Sync>) -> Self {
        let mut resources = self.resources().clone();
        resources.workspace.journal = Some(Journal { min_nodes, sink });
        Self { settings: self.settings, resources: resources.into() }
    }

    /// Takes in the journal, in its order, of an engine that had the same hash seed.
    pub fn restore(&self, facts: impl IntoIterator<Item = Proven>) {
        self.workspace().restore(facts);
    }

    fn resources(&self) -> &Resources {
        self.resources.get_or_init(|| {
            let threads = self.settings.threads();
            let memory =
                usize::try_from(self.settings.memory()).unwrap_or(usize::MAX).min(isize::MAX as usize);
            // A line of play takes kilobytes on a board of usual size, but megabytes on the largest graphs.
            let (memo, lines) = (memory / 32, memory / 16);
            let line = lines.max(8 << 20) / threads;
            let mut workspace = Workspace::new(threads, memory - memo - lines, line);
            workspace.seed = Seed::new(self.settings.hash_seed);
            // The hint's tree is large where lines are short, so the two have one share.
            Resources {
                workspace,
                memo: Arc::new(Memo::new(memo)),
                estimator: Arc::new(Estimator::new(lines.max(8 << 20))),
            }
        })
    }

    /// The exact Nimstring value of a position.
    pub fn value(&self, position: &Coins, budget: &Budget) -> Result<Value, Stopped> {
        let Resources { workspace, memo, .. } = self.resources();
        nimstring::value(workspace, memo, position, budget)
    }

    /// See [`Estimator::search`].
    pub(crate) fn opinions(&self, proof: &Proof, aim: Aim, budget: &Budget) -> Vec<Opinion> {
        let Resources { workspace, memo, estimator } = self.resources();
        estimator.search((workspace, memo), proof, aim, budget)
    }

    /// See [`nimstring::is_worth`].
    #[cfg(feature = "store")]
    pub(crate) fn is_worth(&self, position: &Coins, nimber: u32, budget: &Budget) -> Result<bool, Stopped> {
        let Resources { workspace, memo, .. } = self.resources();
        nimstring::is_worth(
            workspace,
            memo,
            &crate::coins::skeleton::Skeleton::of(position).links,
            nimber,
            budget,
        )
    }

    /// See [`nimstring::ranks`].
    #[cfg(feature = "store")]
    pub(crate) fn nimstring_ranks(
        &self,
        moves: (&Coins, &[Coins]),
        sought: (u32, u64),
        budget: &Budget,
    ) -> Result<Vec<Option<i32>>, Stopped> {
        let Resources { workspace, memo, .. } = self.resources();
        nimstring::ranks((workspace, memo), moves, sought, budget)
    }

    /// The Nimstring values of several positions, in their order. The easy ones are done first and side
    /// by side, so that most are known if the budget runs out.
    pub fn values(&self, positions: &[Coins], budget: &Budget) -> Vec<Result<Value, Stopped>> {
        let easy = |position: &Coins| self.value(position, &budget.with_own_nodes(BATCH_NODES));
        let mut values = self.workspace().map(positions, budget, easy);
        let mut hard: Vec<usize> = (0..values.len()).filter(|&index| values[index].is_err()).collect();
        hard.sort_by_key(|&index| positions[index].string_count());
        for index in hard {
            values[index] = budget.check().and_then(|()| self.value(&positions[index], budget));
        }
        values
    }

    pub(crate) fn workspace(&self) -> &Workspace {
        &self.resources().workspace
    }

    /// A proof of the margin of `position`, still to be made.
    pub(crate) fn proof<'a>(&'a self, position: &'a Coins) -> Proof<'a> {
        Proof::new(self.workspace(), position)
    }

    /// The exact margin of a position and a move that reaches it; or, if the budget runs out, the bounds so far.
    pub fn solve(&self, position: &Coins, budget: &Budget) -> Solution {
        self.recall_or(position, true, |proof| proof.close(1, budget))
    }

    /// Only enough of the margin to tell win, tie or loss for a player to move who has `lead`: give the
    /// bounds to [`Outcome::of`](crate::score::Outcome::of). This is a few times cheaper than [`Engine::solve`].
    pub fn decide(&self, position: &Coins, lead: i32, budget: &Budget) -> Solution {
        self.recall_or(position, true, |proof| proof.decide(lead, budget))
    }

    /// The margin of every legal move, in the order of [`Coins::moves`]; or, if the budget runs out, the
    /// bounds so far. The easy ones are done first.
    pub fn solve_moves(&self, position: &Coins, budget: &Budget) -> Vec<MoveMargin> {
        self.solve_moves_from(position, self.solve(position, budget), budget)
    }

    /// As [`Engine::solve_moves`], given what is proven of the position.
    pub(crate) fn solve_moves_from(
        &self,
        position: &Coins,
        whole: Solution,
        budget: &Budget,
    ) -> Vec<MoveMargin> {
        let mut capturing = position.capturing_moves();
        capturing.sort_unstable();
        let solve = |&cut: &Move, budget: &Budget| {
            let captures =
                capturing.partition_point(|&own| own <= cut) - capturing.partition_point(|&own| own < cut);
            // No move does better than the position, and its best move does as well.
            let mut bounds = whole.bounds;
            if Some(cut) != whole.best {
                bounds.lower = 2 * captures as i32 - position.coin_count() as i32;
            }
            if let Some(margin) = bounds.exact() {
                // What this move leaves is proven without a search of its own.
                if let Some(known) = self.known(position, false)
                    && let Some((after, _)) = position.after(cut)
                    && after.string_count() > 0
                    && known.margin(&after).is_none()
                {
                    known.note_margin(&after, margin_after(margin, captures), None);
                }
            } else if budget.check().is_ok()
                && let Some((after, _)) = position.after(cut)
            {
                // Most quiet moves are worth less than the best.
                let guess = margin_after(bounds.upper - if keeps_turn(captures) { 0 } else { 2 }, captures);
                let known = self.known(&after, false).and_then(|known| known.margin(&after));
                let prove = || self.recall_or(&after, false, |proof| proof.close(guess, budget)).bounds;
                let rest = known.map_or_else(prove, |(margin, _)| Bounds::exactly(margin));
                bounds = bounds.and(for_mover(rest, captures));
            }
            MoveMargin { cut, captures, bounds }
        };
        let mut margins = self
            .workspace()
            .map(&position.moves(), budget, |cut| solve(cut, &budget.with_own_nodes(BATCH_NODES)));
        for margin in margins.iter_mut().filter(|margin| margin.bounds.exact().is_none()) {
            margin.bounds = margin.bounds.and(solve(&margin.cut, budget).bounds);
        }
        margins
    }

    /// The moves of both players from here to the end, when both play best; fewer if the budget runs out.
    pub fn best_line(&self, position: &Coins, budget: &Budget) -> Vec<Move> {
        let (mut position, mut guess, mut line) = (position.clone(), 1, Vec::new());
        while budget.check().is_ok() {
            let solution = self.recall_or(&position, false, |proof| proof.close(guess, budget));
            let (Some(margin), Some(best)) = (solution.bounds.exact(), solution.best) else { break };
            let Some((after, captures)) = position.after(best) else { break };
            (position, guess) = (after, margin_after(margin, captures));
            line.push(best);
        }
        line
    }

    /// Runs `work` on the items side by side, each on one thread and with a small share of `budget`.
    /// An item for which that was not enough gives `None`: it deserves all threads and a budget of its own.
    pub(crate) fn batch<T: Sync, R: Send>(
        &self,
        items: &[T],
        budget: &Budget,
        work: impl Fn(&T, &Budget) -> R + Sync,
    ) -> Vec<Option<R>> {
        self.workspace().map(items, budget, |item| {
            let share = budget.with_own_nodes(BATCH_NODES);
            let result = work(item, &share);
            share.check().is_ok().then_some(result)
        })
    }
}
