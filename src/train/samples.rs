//! Labelled positions, as the tensors that `train/samples.py` reads.

use super::owners::Fate;
use crate::coins::skeleton::{Link, Playable};
use crate::neural::features::{FACTS, Features};
use crate::score::Position;
use safetensors::tensor::TensorView;
use safetensors::{Dtype, SafeTensorError};

/// Stands for a part of a label that is not there.
const NONE: i8 = i8::MIN;

/// What a position or a move is to be forecast as, for its player.
#[derive(Clone, Copy)]
pub struct Label {
    pub control: Option<bool>,
    /// Proven, or else drawn from what the search expects.
    pub margin: i32,
    /// Where the margin is not proven: a target, and the search's chance of reaching it.
    pub question: Option<(i32, f32)>,
}

pub struct Sample {
    pub links: Vec<Link>,
    pub coins: i32,
    pub position: Label,
    pub moves: Vec<Option<Label>>,
    /// By end; none where no line was followed from it.
    pub fates: Vec<Fate>,
}

impl Sample {
    pub fn new(position: &Position, label: Label, moves: Vec<Option<Label>>) -> Self {
        Self {
            links: position.links().into(),
            coins: position.coins(),
            position: label,
            moves,
            fates: Vec::new(),
        }
    }
}

/// A position has a row for itself, and then one for each link.
#[derive(Default)]
pub struct Samples {
    features: Features,
    /// By position: its joints, its links and its coins.
    sizes: Vec<[i16; 3]>,
    facts: Vec<[i8; FACTS]>,
    /// By row: two ends, kind, effect, parity and length.
    rows: Vec<[u8; 6]>,
    /// By row: control, margin, target, and chance in hundredths. Margins leave out what a move gives away at once.
    labels: Vec<[i8; 4]>,
    /// By joint: its [`Fate`], with the share in hundredths.
    fates: Vec<[i8; 2]>,
}

impl Samples {
    pub fn push(&mut self, sample: &Sample) -> Option<()> {
        self.features.describe(&sample.links, sample.coins)?;
        self.sizes.push([self.features.joints() as i16, sample.links.len() as i16, sample.coins as i16]);
        self.facts.push(self.features.facts);
        self.rows.push([0, 0, 0, 0, self.features.parity, 0]);
        self.labels.push(numbers(sample.position, 0));
        let mut fates = vec![[NONE; 2]; self.features.joints()];
        for (edge, link) in self.features.edges.iter().zip(&sample.links) {
            for (joint, end) in edge.ends.into_iter().zip([link.a, link.b]) {
                if let Some(own) = fates.get_mut(usize::from(joint))
                    && let Some(fate) = sample.fates.get(usize::from(end))
                {
                    *own = [(100.0 * fate.share) as i8, fate.lot as i8];
                }
            }
        }
        self.fates.extend(fates);
        for ((edge, label), link) in self.features.edges.iter().zip(&sample.moves).zip(&sample.links) {
            self.rows.push([
                edge.ends[0],
                edge.ends[1],
                edge.kind,
                edge.effect,
                edge.parity,
                link.coins as u8,
            ]);
            self.labels.push(label.map_or([NONE; 4], |label| numbers(label, link.coins as i32)));
        }
        Some(())
    }

    pub fn to_bytes(&self) -> Result<Vec<u8>, SafeTensorError> {
        let tensors = [
            ("sizes", view(&self.sizes, Dtype::I16)?),
            ("facts", view(&self.facts, Dtype::I8)?),
            ("rows", view(&self.rows, Dtype::U8)?),
            ("labels", view(&self.labels, Dtype::I8)?),
            ("fates", view(&self.fates, Dtype::I8)?),
        ];
        safetensors::serialize(tensors, None)
    }
}

pub fn view<T: bytemuck::Pod, const LEN: usize>(
    rows: &[[T; LEN]],
    kind: Dtype,
) -> Result<TensorView<'_>, SafeTensorError> {
    TensorView::new(kind, vec![rows.len(), LEN], bytemuck::cast_slice(rows.as_flattened()))
}

fn numbers(Label { control, margin, question }: Label, given: i32) -> [i8; 4] {
    let [target, chance] = question
        .map_or([NONE; 2], |(target, chance)| [(target + given) as i8, (100.0 * chance).round() as i8]);
    [control.map_or(NONE, i8::from), (margin + given) as i8, target, chance]
}
