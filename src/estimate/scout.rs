//! One thread's position, with the means to judge it and to prove small things about it.

use super::forecast::Forecast;
use super::network::{Evaluator, Weights};
use super::playout;
use crate::coins::LONG;
use crate::coins::skeleton::{Link, Playable};
use crate::nimstring::{Couples, Memo};
use crate::score::{Position, Searcher};
use crate::search::{Halt, OnWorker, Worker};

/// The nodes of the margin search that cost as much as judging a position.
pub const NODES_A_JUDGEMENT: u64 = 56;
/// A position with more short links hardly ever falls into parts that Nimstring can value.
const CONTROL_LINKS: usize = 72;

/// What a question to Nimstring may take: nodes, and short links in one part.
pub type Allowance = (u64, u32);

pub struct Scout<'a> {
    pub position: Position,
    pub searcher: Searcher<'a>,
    couples: Couples<'a>,
    evaluator: Evaluator,
}

impl<'a> Scout<'a> {
    /// At the skeleton `links`, which has `coins` coins. For `weights` see [`Evaluator::new`].
    pub fn new(
        worker: Worker<'a>,
        memo: &'a Memo,
        weights: Option<&'static Weights>,
        links: &[Link],
        coins: i32,
    ) -> Self {
        let (position, couples) =
            (Position::new(links, coins, worker.seed()), Couples::beneath(worker.sibling(), memo, links));
        let searcher = Searcher::new(worker, &position);
        Self { position, searcher, couples, evaluator: Evaluator::new(weights) }
    }

    /// The forecast for the position. Those for opening each link take the place of `moves`.
    pub fn judge(&mut self, moves: &mut Vec<Forecast>) -> Result<Forecast, Halt> {
        let (links, worker) = (self.position.links(), self.searcher.worker());
        worker.nodes += NODES_A_JUDGEMENT;
        worker.spend(NODES_A_JUDGEMENT as usize * links.len())?;
        moves.clear();
        match self.evaluator.evaluate(links, self.position.coins()) {
            Some((position, of_moves)) => {
                moves.extend_from_slice(of_moves);
                Ok(position)
            }
            None => playout::evaluate(&mut self.position, worker, moves),
        }
    }

    /// The nodes that Nimstring has searched.
    pub fn control_nodes(&mut self) -> u64 {
        self.couples.worker().nodes
    }

    /// Whether the player to move wins Nimstring, or does so by opening `opened`; if `effort` is enough to tell.
    pub fn has_control(&mut self, opened: Option<usize>, effort: Allowance) -> Result<Option<bool>, Halt> {
        let links = self.position.links();
        if links.iter().filter(|link| link.coins < LONG as u32).count() > CONTROL_LINKS {
            return Ok(None);
        }
        Ok(self.couples.try_is_zero(links, opened, effort)?.map(|is_zero| is_zero == opened.is_some()))
    }
}
