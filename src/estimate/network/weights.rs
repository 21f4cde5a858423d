//! The network's weights, as `train/train.py` writes them.

use super::features::{EFFECTS, FACTS, KINDS};
use super::shipped;
use crate::neural::{File, Layer, Matrix, Table, WeightsError};
use std::sync::LazyLock;

pub const WIDTH: usize = 96;
/// Five numbers for each parity, in as many as a vector holds.
pub const OUTPUTS: usize = 16;

pub struct Weights {
    pub facts: Table<WIDTH>,
    /// These two have a row for each kind of link, and then one for each effect.
    pub link_at_joint: Table<WIDTH>,
    pub link_as_move: Table<WIDTH>,
    pub layers: Vec<Layer<WIDTH>>,
    pub whole_to_verdict: Matrix<WIDTH, WIDTH>,
    pub verdict: Matrix<WIDTH, OUTPUTS>,
    pub whole_to_move: Matrix<WIDTH, WIDTH>,
    pub joint_to_move: Matrix<WIDTH, WIDTH>,
    pub move_verdict: Matrix<WIDTH, OUTPUTS>,
}

impl Weights {
    pub fn shipped() -> &'static Self {
        static SHIPPED: LazyLock<Weights> =
            LazyLock::new(|| Weights::read(&shipped::file()).expect("a test reads the shipped weights"));
        &SHIPPED
    }

    pub fn read(bytes: &[u8]) -> Result<Self, WeightsError> {
        let file = File::new(bytes)?;
        Ok(Self {
            facts: file.table("facts", FACTS)?,
            link_at_joint: file.table("link_at_joint", KINDS + EFFECTS)?,
            link_as_move: file.table("link_as_move", KINDS + EFFECTS)?,
            layers: Layer::read_all(&file)?,
            whole_to_verdict: file.matrix("whole_to_verdict")?,
            verdict: file.matrix("verdict")?,
            whole_to_move: file.matrix("whole_to_move")?,
            joint_to_move: file.matrix("joint_to_move")?,
            move_verdict: file.matrix("move_verdict")?,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_short_file_and_a_wrong_shape_are_refused() {
        let bytes = include_bytes!("weights.safetensors");
        assert!(bytes.len() < 1 << 20 && Weights::read(bytes).is_ok());
        assert!(matches!(Weights::read(&bytes[..bytes.len() - 4]), Err(WeightsError::File(_))));
        let wrong = File::new(bytes).unwrap().table::<WIDTH>("verdict", WIDTH);
        assert!(matches!(wrong, Err(WeightsError::Shape { .. })));
    }
}
