//! The guide's network and its weights; `train/guide_network.py` is the same in PyTorch.

use super::inputs::{FACT_VALUES, Inputs, LENGTHS};
use crate::neural::{File, Layer, Matrix, Row, Table, Trunk, WeightsError};
use fearless_simd::Simd;
use std::sync::LazyLock;

pub const WIDTH: usize = 48;
/// As many as a vector holds. Three are used.
const OUTPUTS: usize = 16;
/// The logarithm of a search's nodes grows by about this with each move of the part. The network adds the rest.
const GROWTH: f32 = 0.3;

pub struct Weights {
    facts: Table<WIDTH>,
    link_at_joint: Table<WIDTH>,
    layers: Vec<Layer<WIDTH>>,
    whole_to_verdict: Matrix<WIDTH, WIDTH>,
    verdict: Matrix<WIDTH, OUTPUTS>,
}

impl Weights {
    pub fn shipped() -> &'static Self {
        static SHIPPED: LazyLock<Weights> = LazyLock::new(|| {
            Weights::read(include_bytes!("weights.safetensors")).expect("a test reads the shipped weights")
        });
        &SHIPPED
    }

    pub fn read(bytes: &[u8]) -> Result<Self, WeightsError> {
        let file = File::new(bytes)?;
        Ok(Self {
            facts: file.table("facts", FACT_VALUES.iter().sum::<u8>().into())?,
            link_at_joint: file.table("link_at_joint", (2 * LENGTHS).into())?,
            layers: Layer::read_all(&file)?,
            whole_to_verdict: file.matrix("whole_to_verdict")?,
            verdict: file.matrix("verdict")?,
        })
    }

    /// The log-odds that the answer is yes, and the logarithms of the nodes that a yes and a no would take.
    #[inline(always)]
    pub fn judge<S: Simd>(&self, simd: S, trunk: &mut Trunk<WIDTH>, question: &Inputs) -> [f32; 3] {
        let (mut whole, mut first_row) = (Row::ZERO, 0);
        for (fact, values) in question.facts.into_iter().zip(FACT_VALUES) {
            whole = whole.plus(&self.facts[usize::from(first_row + fact)]);
            first_row += values;
        }
        trunk.start(question.degrees.len());
        for &[a, b, kind] in &question.links {
            trunk.link([a, b], usize::from(kind % LENGTHS), &self.link_at_joint[usize::from(kind)]);
        }
        let verdict = self.whole_to_verdict.times(simd, &trunk.run(simd, &self.layers, whole)).rectified();
        let ([log_odds, yes, no, ..], size) =
            (self.verdict.times(simd, &verdict).0, GROWTH * question.moves() as f32);
        [log_odds, yes + size, no + size]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::coins::narrow::levels;

    /// What `train/guide.py` wrote with the weights: joints, facts, links, and PyTorch's outputs.
    type Example = (usize, [u8; 4], Vec<[u8; 3]>, [f32; 3]);

    #[test]
    fn every_set_of_instructions_gives_pytorchs_outputs() {
        let examples: Vec<Example> =
            include_str!("examples.jsonl").lines().map(|line| serde_json::from_str(line).unwrap()).collect();
        assert!(examples.len() >= 4);
        for (joints, facts, links, expected) in examples {
            let mut question = Inputs::default();
            (question.degrees, question.facts, question.links) = (vec![0; joints], facts, links);
            let judge = |level| fearless_simd::dispatch!(level, simd => Weights::shipped().judge(simd, &mut Trunk::default(), &question));
            let found: Vec<_> = levels().into_iter().map(judge).collect();
            assert!(found.iter().all(|own| *own == found[0]));
            assert!(
                found[0].iter().zip(expected).all(|(a, b)| (a - b).abs() < 0.1),
                "{found:?} {expected:?}"
            );
        }
    }
}
