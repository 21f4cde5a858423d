//! The network itself; `train/network.py` is the same in PyTorch. Besides the moves it judges the position, from the whole.

use super::weights::{WIDTH, Weights};
use crate::neural::features::Features;
use crate::neural::{OUTPUTS, Row, Trunk};
use fearless_simd::Simd;

/// The network's buffers.
#[derive(Default)]
pub struct Network {
    trunk: Trunk<WIDTH>,
    /// For the position, and then for each move.
    pub outputs: Vec<Row<OUTPUTS>>,
}

impl Network {
    #[inline(always)]
    pub fn run<S: Simd>(&mut self, simd: S, weights: &Weights, features: &Features) {
        let whole = weights.body.look(simd, &mut self.trunk, features, Row::ZERO);
        self.outputs.clear();
        self.outputs
            .push(weights.verdict.times(simd, &weights.whole_to_verdict.times(simd, &whole).rectified()));
        let plain = |&edge: &_, row| (edge, row);
        weights.body.judge(simd, (&mut self.trunk, &whole), &features.edges, plain, &mut self.outputs);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::coins::narrow::levels;
    use crate::neural::features::Edge;

    /// Products in 16 bits move the log-odds of control by about 0.07, and the rest by a tenth of that.
    const TOLERANCES: [f32; 5] = [0.25, 0.04, 0.04, 0.04, 0.04];

    /// What `train/train.py` wrote with the weights.
    #[derive(serde::Deserialize)]
    struct Example {
        joints: usize,
        facts: Vec<i8>,
        /// The position and each link: two ends, kind, effect and parity.
        rows: Vec<[u8; 5]>,
        /// Some of those rows, by their places, with PyTorch's outputs.
        outputs: Vec<(usize, [f32; 5])>,
    }

    #[test]
    fn every_set_of_instructions_gives_pytorchs_outputs() {
        let examples: Vec<Example> =
            include_str!("examples.jsonl").lines().map(|line| serde_json::from_str(line).unwrap()).collect();
        assert!(examples.len() >= 5);
        for Example { joints, facts, rows, outputs } in examples {
            let edges = rows[1..].iter().map(|&[a, b, kind, effect, parity]| Edge {
                ends: [a, b],
                kind,
                effect,
                parity,
            });
            let features = Features::given(joints, edges.collect(), facts.try_into().unwrap());
            let run = |level| {
                let mut network = Network::default();
                fearless_simd::dispatch!(level, simd => network.run(simd, Weights::shipped(), &features));
                network.outputs.iter().map(|row| row.0).collect::<Vec<_>>()
            };
            let found: Vec<_> = levels().into_iter().map(run).collect();
            assert!(found.iter().all(|own| *own == found[0]));
            for (row, expected) in outputs {
                let own = &found[0][row][usize::from(rows[row][4]) * OUTPUTS / 2..][..5];
                let is_near = |at: usize| (own[at] - expected[at]).abs() < TOLERANCES[at];
                assert!((0..5).all(is_near), "{own:?} {expected:?}");
            }
        }
    }
}
