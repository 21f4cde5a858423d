//! Reads weights from a safetensors file.

use super::rows::{Row, Rows};
use safetensors::{Dtype, SafeTensorError, SafeTensors};

/// Why a file does not hold a network's weights.
#[derive(Debug, thiserror::Error)]
pub enum WeightsError {
    #[error(transparent)]
    File(#[from] SafeTensorError),
    #[error("the weights {name} are {found:?} of {kind}, not {expected:?} of F32")]
    Shape { name: String, found: Vec<usize>, kind: Dtype, expected: [usize; 2] },
}

pub fn read_rows<const LEN: usize>(
    file: &SafeTensors,
    name: &str,
    count: usize,
) -> Result<Rows<LEN>, WeightsError> {
    let (tensor, expected) = (file.tensor(name)?, [count, LEN]);
    if tensor.shape() != expected || tensor.dtype() != Dtype::F32 {
        return Err(WeightsError::Shape {
            name: name.into(),
            found: tensor.shape().into(),
            kind: tensor.dtype(),
            expected,
        });
    }
    let rows = tensor.data().as_chunks().0.as_chunks::<LEN>().0;
    Ok(rows.iter().map(|row| Row(row.map(f32::from_le_bytes))).collect())
}
