//! The network itself; `train/network.py` is the same in PyTorch.
//!
//! After the layers of `neural`, the position is judged from the whole, and each move from the whole, its link and the
//! joints at its ends.

use super::features::{Edge, Features, KINDS};
use super::weights::{OUTPUTS, WIDTH, Weights};
use crate::neural::{BLOCK, Rounded, Row, Table, Trunk};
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
        let mut whole = Row::ZERO;
        for (row, &quarters) in weights.facts.iter().zip(&features.facts) {
            if quarters != 0 {
                whole = whole.zip(row, |sum, weight| sum + weight * (f32::from(quarters) / 4.0));
            }
        }
        self.trunk.start(features.joints());
        for edge in &features.edges {
            self.trunk.link(edge.ends, edge.length(), &row_of(edge, &weights.link_at_joint));
        }
        let whole = self.trunk.run(simd, &weights.layers, whole);

        self.outputs.clear();
        self.outputs
            .push(weights.verdict.times(simd, &weights.whole_to_verdict.times(simd, &whole).rectified()));
        self.trunk.transform(simd, &weights.joint_to_move);
        let from_whole = weights.whole_to_move.times(simd, &whole);
        for edges in features.edges.chunks(BLOCK) {
            let (mut moves, mut outputs) = ([Rounded::ZERO; BLOCK], [Row::ZERO; BLOCK]);
            for (own, edge) in moves.iter_mut().zip(edges) {
                let sum = self.trunk.at_ends(edge.ends).plus(&row_of(edge, &weights.link_as_move));
                *own = sum.plus(&from_whole).rectified().rounded(simd);
            }
            weights.move_verdict.add_to(simd, &mut outputs, &moves);
            self.outputs.extend(outputs);
        }
    }
}

#[inline(always)]
fn row_of(edge: &Edge, table: &Table<WIDTH>) -> Row<WIDTH> {
    table[usize::from(edge.kind)].plus(&table[KINDS + usize::from(edge.effect)])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::coins::narrow::levels;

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
