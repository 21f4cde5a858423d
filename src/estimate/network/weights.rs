//! The network's weights, as `train/train.py` writes them.

use super::shipped;
use crate::neural::{Body, File, Matrix, OUTPUTS, WeightsError};
use std::sync::LazyLock;

pub const WIDTH: usize = 96;

pub struct Weights {
    pub body: Body<WIDTH>,
    pub whole_to_verdict: Matrix<WIDTH, WIDTH>,
    pub verdict: Matrix<WIDTH, OUTPUTS>,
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
            body: Body::read(&file)?,
            whole_to_verdict: file.matrix("whole_to_verdict")?,
            verdict: file.matrix("verdict")?,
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
