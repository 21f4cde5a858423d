//! A position in the tree, and the ways on from it.

use crate::coins::Key;
use crate::coins::skeleton::{Link, Offer};
use crate::estimate::forecast::{Forecast, Spread, exp, ln};
use crate::score::Outcome;

pub type NodeId = u32;

/// How much a little-tried move is worth a visit, against a move that looks good.
const CURIOSITY: f32 = 0.5;
/// What an untried move gets on top of its forecast, which is less sure than a judgement of where it leads.
const OPTIMISM: f32 = 0.09;
/// A node's own judgement counts for so many visits.
const JUDGED_VISITS: f32 = 6.0;
/// A move's share of the curiosity is its odds, times e to this power for each coin of its margin.
const COIN_POWER: f32 = 0.2;
/// Moves are alike if their chances and their margins are within so much of the best.
const ALIKE: [f32; 2] = [0.08, 1.0];
const FEWEST_ALIKE: usize = 6;

/// A chance of winning, from 0 to 1 with a tie at a half.
#[derive(Clone, Copy, Debug, Default)]
pub struct Worth {
    pub chance: f32,
    pub is_proven: bool,
}

impl Worth {
    pub fn proven(outcome: Outcome) -> Self {
        Self { chance: outcome.chance(), is_proven: true }
    }

    pub fn outcome(self) -> Option<Outcome> {
        self.is_proven.then(|| Outcome::of_final((2.0 * self.chance) as i32 - 1))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Open(Link),
    Take,
    Decline,
}

#[derive(Clone, Copy)]
pub struct Edge {
    pub action: Action,
    /// For its player: from the forecast until it is visited, and then from where it leads.
    pub worth: Worth,
    pub visits: u32,
    /// Its share of the curiosity.
    prior: f32,
    pub leads_to: Option<NodeId>,
    /// Whether it wins Nimstring, if that is proven.
    pub control: Option<bool>,
    /// Whether a thread is judging where it leads.
    pub is_busy: bool,
    /// Whether an earlier edge leaves the same game.
    pub is_twin: bool,
    pub forecast: Forecast,
}

impl Edge {
    pub fn new(action: Action, forecast: Forecast) -> Self {
        let control = matches!(action, Action::Open(link) if link.decline() > 0).then_some(false);
        let (worth, visits, prior, leads_to, is_busy, is_twin) = Default::default();
        Self { action, worth, visits, prior, leads_to, control, is_busy, is_twin, forecast }
    }

    /// The ways to answer an offer, where `rest` is the forecast for what is left after it.
    pub fn answers(offer: Offer, rest: Forecast) -> [Self; 2] {
        let (taken, decline) = (offer.taken as f32, offer.decline as f32);
        let taking = rest.margins.map(|margin| Spread { mean: taken + margin.mean, ..margin });
        let [without, with] =
            rest.margins.map(|margin| Spread { mean: taken - 2.0 * decline - margin.mean, ..margin });
        [
            Self::new(Action::Take, Forecast { margins: taking, ..rest }),
            Self::new(Action::Decline, Forecast { control: 1.0 - rest.control, margins: [with, without] }),
        ]
    }

    /// What holds for the player who moves next, as it holds for this edge's; or the reverse.
    pub fn turned(&self, worth: Worth) -> Worth {
        if self.action == Action::Take { worth } else { Worth { chance: 1.0 - worth.chance, ..worth } }
    }

    /// Whether the player who moves next has control.
    pub fn next_control(&self) -> Option<bool> {
        self.control.map(|control| control == (self.action == Action::Take))
    }

    pub fn is_open(&self) -> bool {
        !self.worth.is_proven && !self.is_twin
    }

    /// Its chance, less a margin for doubt that shrinks with its visits.
    pub fn merit(&self) -> f32 {
        match self.worth.outcome() {
            Some(outcome) => 0.5 + (outcome.chance() - 0.5) * 4.0,
            None => self.worth.chance - 0.8 / (1.0 + self.visits as f32).sqrt(),
        }
    }
}

/// A position without capturable coins, or one with the choice of declining, and the lead of its player.
#[derive(Clone, Default)]
pub struct Node {
    pub worth: Worth,
    /// None where it is proven without them, or they were dropped to save memory.
    pub edges: Box<[Edge]>,
    pub visits: u32,
    /// At this many visits the provers get another turn.
    pub due: u32,
    /// Whether a thread is at that alone. The next one to come helps it.
    pub wants_help: bool,
    /// Whether its player wins Nimstring, if that is proven.
    pub control: Option<bool>,
    pub lead: i32,
    pub coins: i32,
    /// `None` for a choice, which is worth its better answer.
    pub forecast: Option<Forecast>,
    /// The chance that the forecasts give.
    pub judged: f32,
    /// The prover's key, unless there is a choice or the position is out of its reach.
    pub key: Option<Key>,
}

impl Node {
    /// Takes in that the player has control or not. Without it, no move has it.
    pub fn learn_control(&mut self, control: Option<bool>) {
        if self.control.is_none() && control.is_some() {
            self.control = control;
            self.edges
                .iter_mut()
                .for_each(|edge| edge.control = edge.control.or(control.filter(|&has| !has)));
            self.start_anew();
        }
    }

    /// Goes back to the forecasts, with what is now known of control. The visits so far did not know it.
    pub fn start_anew(&mut self) {
        let (mut best, mut most) = (0.0f32, f32::MIN);
        for edge in self.edges.iter_mut().filter(|edge| edge.is_open()) {
            let forecast = edge.forecast.given(edge.control);
            (edge.worth.chance, edge.visits) = (forecast.chance(self.lead, self.coins), 0);
            let odds = (edge.worth.chance + 0.002) / (1.002 - edge.worth.chance);
            edge.prior = ln(odds) + COIN_POWER * forecast.mean();
            (best, most) = (best.max(edge.worth.chance), most.max(edge.prior));
        }
        let mut total = 0.0;
        for edge in self.edges.iter_mut().filter(|edge| edge.is_open()) {
            edge.prior = exp((edge.prior - most).max(-6.0));
            total += edge.prior;
        }
        self.edges.iter_mut().for_each(|edge| edge.prior /= total);
        self.judged =
            self.forecast.map_or(best, |forecast| forecast.given(self.control).chance(self.lead, self.coins));
        self.back_up();
    }

    /// The open edge that looks best or is least tried (PUCT, after Rosin).
    pub fn most_appealing(&self) -> Option<usize> {
        let visits: u32 = self.edges.iter().map(|edge| edge.visits).sum();
        let (curiosity, mut best) = (CURIOSITY * (1.0 + visits as f32).sqrt(), (f32::MIN, None));
        for (index, edge) in self.edges.iter().enumerate() {
            let hope = edge.worth.chance + if edge.visits == 0 { OPTIMISM } else { 0.0 };
            let appeal = hope + curiosity * edge.prior / (1 + edge.visits) as f32;
            if edge.is_open() && !edge.is_busy && appeal > best.0 {
                best = (appeal, Some(index));
            }
        }
        best.1
    }

    /// A node is worth the mean of its moves, weighted by their visits, or what a proof says.
    pub fn back_up(&mut self) {
        if self.worth.is_proven || self.edges.is_empty() {
            return;
        }
        let (mut sum, mut visits, mut all_fail, mut sure_of, mut is_proven) = (0.0, 0.0, 1.0, 0.0f32, true);
        for edge in self.edges.iter().filter(|edge| !edge.is_twin) {
            if edge.worth.is_proven {
                sure_of = sure_of.max(edge.worth.chance);
            } else {
                let weight = edge.visits as f32;
                (sum, visits, is_proven) = (sum + weight * edge.worth.chance, visits + weight, false);
                all_fail *= 1.0 - edge.worth.chance;
            }
        }
        let is_proven = is_proven || sure_of == 1.0;
        // Whatever it was judged, a position is no better than the chance that one of its moves works.
        let mean = (sum + JUDGED_VISITS * self.judged.min(1.0 - all_fail)) / (visits + JUDGED_VISITS);
        self.worth = Worth { chance: if is_proven { sure_of } else { sure_of.max(mean) }, is_proven };
    }

    /// Whether there are many safe moves, of which four in five seem as good as the best.
    pub fn are_moves_alike(&self) -> bool {
        let Some(best) = self.ranked().first().map(|&index| &self.edges[index]) else { return false };
        let is_safe =
            |edge: &&Edge| !edge.is_twin && matches!(edge.action, Action::Open(link) if link.coins == 0);
        let is_alike = |edge: &&Edge| {
            best.worth.chance - edge.worth.chance < ALIKE[0]
                && best.forecast.mean() - edge.forecast.mean() < ALIKE[1]
        };
        let safe = self.edges.iter().filter(is_safe);
        let alike = safe.clone().filter(is_alike).count();
        !self.worth.is_proven && alike >= FEWEST_ALIKE && 5 * alike >= 4 * safe.count()
    }

    /// The distinct edges, the best first.
    pub fn ranked(&self) -> Vec<usize> {
        let mut order: Vec<usize> =
            (0..self.edges.len()).filter(|&index| !self.edges[index].is_twin).collect();
        let rank = |&index: &usize| (self.edges[index].merit(), self.edges[index].forecast.mean());
        order.sort_by(|a, b| rank(b).partial_cmp(&rank(a)).unwrap_or(std::cmp::Ordering::Equal));
        order
    }
}
