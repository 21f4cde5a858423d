//! Makes the positions that the networks learn from, for the scripts in `train/`. This is a tool for the crate's
//! developers, and no part of its promised interface.

mod games;
mod openings;
mod owners;
mod proofs;
mod samples;
mod searches;
#[cfg(feature = "train")]
mod trials;

#[cfg(feature = "train")]
pub use trials::{Search, trials};

use crate::estimate::network::Weights;
use crate::neural::WeightsError;
use crate::nimstring::Memo;
use crate::search::Workspace;
use samples::Samples;
use std::ops::Range;

/// Why no positions were made.
#[derive(Debug, thiserror::Error)]
pub enum LabelError {
    /// The weights to play with are faulty.
    #[error(transparent)]
    Weights(#[from] WeightsError),
    /// The positions could not be written.
    #[error(transparent)]
    Output(#[from] safetensors::SafeTensorError),
}

/// Plays one game for each seed with these `weights`, and gives the labelled positions as a safetensors file.
pub fn label(weights: &[u8], seeds: Range<u64>) -> Result<Vec<u8>, LabelError> {
    let weights = &*Box::leak(Box::new(Weights::read(weights)?));
    let (workspace, memo) = (Workspace::new(1, 256 << 20, usize::MAX), Memo::new(64 << 20));
    let mut samples = Samples::default();
    for sample in seeds.flat_map(|seed| games::play(&workspace, &memo, weights, seed)) {
        samples.push(&sample);
    }
    Ok(samples.to_bytes()?)
}
