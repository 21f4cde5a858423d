//! A guide's network and its weights; `train/guide_network.py` is the same in PyTorch.

use super::{MOVE_TRAITS, Move, Question, TRAIT_VALUES, TRAITS};
use crate::neural::{Body, File, OUTPUTS, Row, Table, Trunk, WeightsError};
use fearless_simd::{Level, Simd, dispatch};

const SLIM: usize = 32;
const BROAD: usize = 64;

pub enum Weights {
    Slim(Box<Network<SLIM>>),
    Broad(Box<Network<BROAD>>),
}

/// The buffers for either width.
#[derive(Default)]
pub(super) struct Trunks(Trunk<SLIM>, Trunk<BROAD>);

impl Weights {
    pub fn read(bytes: &[u8]) -> Result<Self, WeightsError> {
        let file = File::new(bytes)?;
        Network::read(&file).map(Self::Slim).or_else(|_| Network::read(&file).map(Self::Broad))
    }

    pub(super) fn run(
        &self,
        level: Level,
        trunks: &mut Trunks,
        question: &Question,
        outputs: &mut Vec<Row<OUTPUTS>>,
    ) {
        match self {
            Self::Slim(network) => {
                dispatch!(level, simd => network.run(simd, &mut trunks.0, question, outputs))
            }
            Self::Broad(network) => {
                dispatch!(level, simd => network.run(simd, &mut trunks.1, question, outputs))
            }
        }
    }
}

pub struct Network<const WIDTH: usize> {
    body: Body<WIDTH>,
    /// These two have a row for each value of each trait.
    traits: Table<WIDTH>,
    move_traits: Table<WIDTH>,
}

impl<const WIDTH: usize> Network<WIDTH> {
    fn read(file: &File) -> Result<Box<Self>, WeightsError> {
        Ok(Box::new(Self {
            body: Body::read(file)?,
            traits: file.table("traits", TRAITS * TRAIT_VALUES)?,
            move_traits: file.table("move_traits", MOVE_TRAITS * TRAIT_VALUES)?,
        }))
    }

    #[inline(always)]
    fn run<S: Simd>(
        &self,
        simd: S,
        trunk: &mut Trunk<WIDTH>,
        question: &Question,
        outputs: &mut Vec<Row<OUTPUTS>>,
    ) {
        let whole = with_traits(Row::ZERO, question.traits, &self.traits);
        let whole = self.body.look(simd, trunk, &question.features, whole);
        outputs.clear();
        self.body.judge(
            simd,
            (trunk, &whole),
            &question.moves,
            #[inline(always)]
            |own: &Move, row| (question.edge(own), with_traits(row, own.traits, &self.move_traits)),
            outputs,
        );
    }
}

#[inline(always)]
fn with_traits<const COUNT: usize, const WIDTH: usize>(
    mut row: Row<WIDTH>,
    traits: [u8; COUNT],
    table: &Table<WIDTH>,
) -> Row<WIDTH> {
    for (index, value) in traits.into_iter().enumerate() {
        row = row.plus(&table[index * TRAIT_VALUES + usize::from(value)]);
    }
    row
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::coins::narrow::levels;
    use crate::guide::{OF_LARGE_MARGINS, OF_MARGINS, OF_NIMSTRING};
    use crate::neural::features::{Edge, Features};

    /// What `train/guide.py` wrote with the weights.
    #[derive(serde::Deserialize)]
    struct Example {
        joints: usize,
        facts: Vec<i8>,
        traits: [u8; TRAITS],
        /// Two ends, kind and effect.
        links: Vec<[u8; 4]>,
        /// One move: its link, parity and traits.
        opened: (u8, usize, [u8; MOVE_TRAITS]),
        outputs: [f32; 3],
    }

    fn assert_outputs(weights: &Weights, example: Example) {
        let edge = |&[a, b, kind, effect]: &[u8; 4]| Edge { ends: [a, b], kind, effect, parity: 0 };
        let (edges, (link, parity, traits)) = (example.links.iter().map(edge).collect(), example.opened);
        let features = Features::given(example.joints, edges, example.facts.try_into().unwrap());
        let question =
            Question { features, traits: example.traits, is_odd: false, moves: vec![Move { link, traits }] };
        let run = |level| {
            let mut outputs = Vec::new();
            weights.run(level, &mut Trunks::default(), &question, &mut outputs);
            outputs[0].0[parity * OUTPUTS / 2..][..3].to_vec()
        };
        let (found, expected): (Vec<_>, _) = (levels().into_iter().map(run).collect(), example.outputs);
        assert!(found.iter().all(|own| *own == found[0]));
        assert!(
            found[0].iter().zip(expected).all(|(a, b)| (a - b).abs() < 0.1 + 0.02 * b.abs()),
            "{found:?} {expected:?}"
        );
    }

    #[test]
    fn every_set_of_instructions_gives_pytorchs_outputs() {
        for (weights, examples) in [
            (&OF_MARGINS, include_str!("margin.jsonl")),
            (&OF_LARGE_MARGINS, include_str!("large_margin.jsonl")),
            (&OF_NIMSTRING, include_str!("nimstring.jsonl")),
        ] {
            assert!(examples.lines().count() >= 3);
            examples.lines().for_each(|line| assert_outputs(weights, serde_json::from_str(line).unwrap()));
        }
    }
}
