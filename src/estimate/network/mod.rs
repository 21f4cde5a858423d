//! A small graph network that forecasts the margin of a skeleton, and of each of its moves.
//!
//! It guides hints where no proof is in reach. No exact answer depends on it. `docs/network.md` says how its weights are made.

mod layers;
pub(crate) mod shipped;
mod weights;

pub use weights::Weights;

use super::forecast::{Forecast, Spread, exp, logistic};
use crate::coins::skeleton::Link;
use crate::neural::features::Features;
use crate::neural::{OUTPUTS, Row};
use fearless_simd::{Level, dispatch};
use layers::Network;

/// The coins that an output of 1 stands for.
const MEAN_SCALE: f32 = 4.0;

/// Runs the network. It keeps its buffers, so that it does not allocate.
#[derive(Default)]
pub struct Evaluator {
    /// The shipped ones are read when they are first needed, which a small hint never does.
    weights: Option<&'static Weights>,
    features: Features,
    network: Network,
    forecasts: Vec<Forecast>,
}

impl Evaluator {
    /// With these weights, or else the shipped ones.
    pub fn new(weights: Option<&'static Weights>) -> Self {
        Self { weights, ..Self::default() }
    }

    /// The forecast for a skeleton, and one for opening each link. `None` if it is larger than the network knows.
    pub fn evaluate(&mut self, links: &[Link], coins: i32) -> Option<(Forecast, &[Forecast])> {
        self.features.describe(links, coins)?;
        let weights = self.weights.unwrap_or_else(Weights::shipped);
        dispatch!(Level::new(), simd => self.network.run(simd, weights, &self.features));
        let (position, moves) = self.network.outputs.split_first()?;
        self.forecasts.clear();
        let moves = moves.iter().zip(&self.features.edges).zip(links);
        self.forecasts
            .extend(moves.map(|((outputs, edge), link)| forecast(outputs, edge.parity, link.coins)));
        Some((forecast(position, self.features.parity, 0), &self.forecasts))
    }
}

/// The outputs leave out the coins that a move gives away at once.
fn forecast(outputs: &Row<OUTPUTS>, parity: u8, given: u32) -> Forecast {
    let outputs = &outputs.0[usize::from(parity) * OUTPUTS / 2..];
    let margin = |case: usize| Spread {
        mean: MEAN_SCALE * outputs[1 + case] - given as f32,
        sharpness: exp(outputs[3 + case]),
    };
    Forecast { control: logistic(outputs[0]), margins: [margin(0), margin(1)] }
}
