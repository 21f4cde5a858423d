//! A guide's network and its weights; `train/guide_network.py` is the same in PyTorch.

use super::{MOVE_TRAITS, Move, Question, TRAIT_VALUES, TRAITS};
use crate::neural::{Body, File, OUTPUTS, Row, Table, Trunk, WeightsError};
use fearless_simd::Simd;

pub const WIDTH: usize = 32;

pub struct Weights {
    body: Body<WIDTH>,
    /// These two have a row for each value of each trait.
    traits: Table<WIDTH>,
    move_traits: Table<WIDTH>,
}

impl Weights {
    pub fn read(bytes: &[u8]) -> Result<Self, WeightsError> {
        let file = File::new(bytes)?;
        Ok(Self {
            body: Body::read(&file)?,
            traits: file.table("traits", TRAITS * TRAIT_VALUES)?,
            move_traits: file.table("move_traits", MOVE_TRAITS * TRAIT_VALUES)?,
        })
    }

    #[inline(always)]
    pub(super) fn run<S: Simd>(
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
fn with_traits<const COUNT: usize>(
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
    use crate::guide::{OF_MARGINS, OF_NIMSTRING};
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
            fearless_simd::dispatch!(level, simd => weights.run(simd, &mut Trunk::default(), &question, &mut outputs));
            outputs[0].0[parity * OUTPUTS / 2..][..3].to_vec()
        };
        let (found, expected): (Vec<_>, _) = (levels().into_iter().map(run).collect(), example.outputs);
        assert!(found.iter().all(|own| *own == found[0]));
        assert!(found[0].iter().zip(expected).all(|(a, b)| (a - b).abs() < 0.1), "{found:?} {expected:?}");
    }

    #[test]
    fn every_set_of_instructions_gives_pytorchs_outputs() {
        for (weights, examples) in
            [(&OF_MARGINS, include_str!("margin.jsonl")), (&OF_NIMSTRING, include_str!("nimstring.jsonl"))]
        {
            assert!(examples.lines().count() >= 3);
            examples.lines().for_each(|line| assert_outputs(weights, serde_json::from_str(line).unwrap()));
        }
    }
}
