//! Reads weights from a safetensors file. They have eight bits each, and a scale for each column.

use super::rows::{Matrix, Row, Table};
use safetensors::{Dtype, SafeTensorError, SafeTensors};

/// Why a file does not hold a network's weights.
#[derive(Debug, thiserror::Error)]
pub enum WeightsError {
    #[error(transparent)]
    File(#[from] SafeTensorError),
    #[error("the weights {name} are {found:?}, not {expected:?}")]
    Shape { name: String, found: (Dtype, Vec<usize>), expected: (Dtype, Vec<usize>) },
}

pub struct File<'a>(SafeTensors<'a>);

impl<'a> File<'a> {
    pub fn new(bytes: &'a [u8]) -> Result<Self, WeightsError> {
        Ok(Self(SafeTensors::deserialize(bytes)?))
    }

    pub fn has(&self, name: &str) -> bool {
        self.0.tensor(name).is_ok()
    }

    pub fn table<const LEN: usize>(&self, name: &str, rows: usize) -> Result<Table<LEN>, WeightsError> {
        let (weights, scales) = self.scaled(name, rows)?;
        Ok(weights.iter().map(|row| Row(row.map(f32::from)).zip(&scales, |a, b| a * b)).collect())
    }

    pub fn matrix<const INPUTS: usize, const OUTPUTS: usize>(
        &self,
        name: &str,
    ) -> Result<Matrix<INPUTS, OUTPUTS>, WeightsError> {
        self.scaled(name, INPUTS).map(|(weights, scales)| Matrix::new(weights, scales))
    }

    fn scaled<const LEN: usize>(
        &self,
        name: &str,
        rows: usize,
    ) -> Result<(&'a [[i8; LEN]], Row<LEN>), WeightsError> {
        let weights = bytemuck::cast_slice(self.bytes(name, Dtype::I8, &[rows, LEN])?);
        let scales = self.bytes(&format!("{name}.scales"), Dtype::F32, &[LEN])?.as_chunks().0;
        Ok((weights.as_chunks().0, Row(std::array::from_fn(|column| f32::from_le_bytes(scales[column])))))
    }

    fn bytes(&self, name: &str, kind: Dtype, shape: &[usize]) -> Result<&'a [u8], WeightsError> {
        let tensor = self.0.tensor(name)?;
        let (found, expected) = ((tensor.dtype(), tensor.shape().to_vec()), (kind, shape.to_vec()));
        if found == expected {
            Ok(tensor.data())
        } else {
            Err(WeightsError::Shape { name: name.into(), found, expected })
        }
    }
}
