//! What every network does with a skeleton; `train/body.py` is the same in PyTorch.
//!
//! After the layers, each move is judged from the whole, its link and the joints at its ends.

use super::features::{EFFECTS, Edge, FACTS, Features, KINDS};
use super::file::{File, WeightsError};
use super::rows::{BLOCK, Matrix, Rounded, Row, Table};
use super::trunk::{Layer, Trunk};
use fearless_simd::Simd;

/// As many as a vector holds: one half for each parity.
pub const OUTPUTS: usize = 16;

pub struct Body<const WIDTH: usize> {
    facts: Table<WIDTH>,
    /// These two have a row for each kind of link, and then one for each effect.
    link_at_joint: Table<WIDTH>,
    link_as_move: Table<WIDTH>,
    layers: Vec<Layer<WIDTH>>,
    whole_to_move: Matrix<WIDTH, WIDTH>,
    joint_to_move: Matrix<WIDTH, WIDTH>,
    move_verdict: Matrix<WIDTH, OUTPUTS>,
}

impl<const WIDTH: usize> Body<WIDTH> {
    pub fn read(file: &File) -> Result<Self, WeightsError> {
        Ok(Self {
            facts: file.table("facts", FACTS)?,
            link_at_joint: file.table("link_at_joint", KINDS + EFFECTS)?,
            link_as_move: file.table("link_as_move", KINDS + EFFECTS)?,
            layers: Layer::read_all(file)?,
            whole_to_move: file.matrix("whole_to_move")?,
            joint_to_move: file.matrix("joint_to_move")?,
            move_verdict: file.matrix("move_verdict")?,
        })
    }

    /// Takes a skeleton through the layers, and gives the vector of the whole, which starts from `whole`.
    #[inline(always)]
    pub fn look<S: Simd>(
        &self,
        simd: S,
        trunk: &mut Trunk<WIDTH>,
        features: &Features,
        mut whole: Row<WIDTH>,
    ) -> Row<WIDTH> {
        for (row, &quarters) in self.facts.iter().zip(&features.facts) {
            if quarters != 0 {
                whole = whole.zip(row, |sum, weight| sum + weight * (f32::from(quarters) / 4.0));
            }
        }
        trunk.start(features.joints());
        for edge in &features.edges {
            trunk.link(edge.ends, edge.length(), &row_of(edge, &self.link_at_joint));
        }
        trunk.run(simd, &self.layers, whole)
    }

    /// After [`Body::look`], appends the outputs for each move, and some more. A move may bring a vector of its own.
    #[inline(always)]
    pub fn judge<S: Simd, T>(
        &self,
        simd: S,
        (trunk, whole): (&mut Trunk<WIDTH>, &Row<WIDTH>),
        moves: &[T],
        describe: impl Fn(&T, Row<WIDTH>) -> (Edge, Row<WIDTH>),
        outputs: &mut Vec<Row<OUTPUTS>>,
    ) {
        trunk.transform(simd, &self.joint_to_move);
        let from_whole = self.whole_to_move.times(simd, whole);
        for block in moves.chunks(BLOCK) {
            let (mut hidden, mut verdicts) = ([Rounded::ZERO; BLOCK], [Row::ZERO; BLOCK]);
            for (hidden, each) in hidden.iter_mut().zip(block) {
                let (edge, own) = describe(each, from_whole);
                let sum = trunk.at_ends(edge.ends).plus(&row_of(&edge, &self.link_as_move));
                *hidden = sum.plus(&own).rectified().rounded(simd);
            }
            self.move_verdict.add_to(simd, &mut verdicts, &hidden);
            outputs.extend(verdicts);
        }
    }
}

#[inline(always)]
fn row_of<const WIDTH: usize>(edge: &Edge, table: &Table<WIDTH>) -> Row<WIDTH> {
    table[usize::from(edge.kind)].plus(&table[KINDS + usize::from(edge.effect)])
}
