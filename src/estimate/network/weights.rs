//! The network's weights, as `train/train.py` writes them.

use super::features::{EFFECTS, FACTS, KINDS};
use crate::neural::{Layer, Rows, WIDTH, WeightsError, read_rows};
use safetensors::SafeTensors;
use std::sync::LazyLock;

/// Five numbers for each parity, in as many as a vector holds.
pub const OUTPUTS: usize = 16;

pub struct Weights {
    pub facts: Rows,
    pub link_at_joint: Rows,
    pub layers: Vec<Layer>,
    pub whole_to_verdict: Rows,
    pub verdict: Rows<OUTPUTS>,
    pub whole_to_move: Rows,
    pub joint_to_move: Rows,
    pub link_as_move: Rows,
    pub effect_of_move: Rows,
    pub move_verdict: Rows<OUTPUTS>,
}

impl Weights {
    pub fn shipped() -> &'static Self {
        static SHIPPED: LazyLock<Weights> = LazyLock::new(|| {
            Weights::read(include_bytes!("weights.safetensors")).expect("a test reads the shipped weights")
        });
        &SHIPPED
    }

    pub fn read(bytes: &[u8]) -> Result<Self, WeightsError> {
        let file = SafeTensors::deserialize(bytes)?;
        Ok(Self {
            facts: read_rows(&file, "facts", FACTS)?,
            link_at_joint: read_rows(&file, "link_at_joint", KINDS)?,
            layers: Layer::read_all(&file)?,
            whole_to_verdict: read_rows(&file, "whole_to_verdict", WIDTH)?,
            verdict: read_rows(&file, "verdict", WIDTH)?,
            whole_to_move: read_rows(&file, "whole_to_move", WIDTH)?,
            joint_to_move: read_rows(&file, "joint_to_move", WIDTH)?,
            link_as_move: read_rows(&file, "link_as_move", KINDS)?,
            effect_of_move: read_rows(&file, "effect_of_move", EFFECTS)?,
            move_verdict: read_rows(&file, "move_verdict", WIDTH)?,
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
        let wrong = read_rows::<WIDTH>(&SafeTensors::deserialize(bytes).unwrap(), "verdict", WIDTH);
        assert!(matches!(wrong, Err(WeightsError::Shape { .. })));
    }
}
