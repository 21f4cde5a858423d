//! The layers of a graph network; `train/network.py` has the same in PyTorch.
//!
//! Each joint has a vector, and so has the whole position. In each layer a joint hears its neighbours and the whole,
//! and the whole hears all joints.

use super::file::{WeightsError, read_rows};
use super::rows::{BLOCK, Row, Rows, WIDTH, ZERO, add_products, product};
use fearless_simd::Simd;
use safetensors::SafeTensors;

const LAYERS: usize = 4;
/// The width of a message, and the lengths that messages tell apart: no coin, one, two and more.
const MESSAGE: usize = 16;
const LENGTHS: usize = 4;
/// Stands for the ground, and for the ends of a loop. It comes before a link's other end.
pub const NO_JOINT: u8 = u8::MAX;

/// A link's ends and its length.
type Bond = ([u8; 2], usize);

pub struct Layer {
    /// To a message for each length of link.
    to_messages: Rows<{ LENGTHS * MESSAGE }>,
    /// From a joint, and then from what it hears.
    to_joint: Rows,
    whole_to_joint: Rows,
    /// From the whole, and then from all joints.
    to_whole: Rows,
}

impl Layer {
    pub fn read_all(file: &SafeTensors) -> Result<Vec<Self>, WeightsError> {
        let layer = |layer| {
            let name = |part| format!("layers.{layer}.{part}");
            Ok(Self {
                to_messages: read_rows(file, &name("to_messages"), WIDTH)?,
                to_joint: read_rows(file, &name("to_joint"), WIDTH + MESSAGE)?,
                whole_to_joint: read_rows(file, &name("whole_to_joint"), WIDTH)?,
                to_whole: read_rows(file, &name("to_whole"), 2 * WIDTH)?,
            })
        };
        (0..LAYERS).map(layer).collect()
    }
}

/// The layers' buffers, each a whole number of blocks.
#[derive(Default)]
pub struct Trunk {
    /// With one more, which stays zero, for the ground.
    pub joints: Vec<Row>,
    count: usize,
    messages: Vec<Row<{ LENGTHS * MESSAGE }>>,
    heard: Vec<Row<MESSAGE>>,
}

impl Trunk {
    /// Gives each of `count` joints the sum of the vectors of its links.
    #[inline(always)]
    pub fn start<'a>(&mut self, count: usize, links: impl Iterator<Item = ([u8; 2], &'a Row)>) {
        let ground = count.next_multiple_of(BLOCK);
        self.count = count;
        self.joints.clear();
        self.joints.resize(ground + 1, ZERO);
        for (ends, row) in links {
            for end in ends {
                let joint = &mut self.joints[usize::from(end).min(ground)];
                *joint = joint.plus(row);
            }
        }
        self.joints[ground] = ZERO;
    }

    #[inline(always)]
    pub fn at_ends(&self, [a, b]: [u8; 2]) -> Row {
        let ground = self.joints.len() - 1;
        self.joints[usize::from(a).min(ground)].plus(&self.joints[usize::from(b).min(ground)])
    }

    /// Updates the joints, and returns the updated whole.
    #[inline(always)]
    pub fn layer<S: Simd>(
        &mut self,
        simd: S,
        layer: &Layer,
        links: impl Iterator<Item = Bond>,
        whole: Row,
    ) -> Row {
        self.messages.clear();
        for joints in self.joints.as_chunks::<BLOCK>().0 {
            self.messages.extend(add_products(simd, [Row([0.0; _]); BLOCK], joints, &layer.to_messages));
        }
        self.heard.clear();
        self.heard.resize(self.messages.len(), Row([0.0; _]));
        for (ends, length) in links.filter(|(ends, _)| ends[0] != NO_JOINT) {
            let ([a, b], length) = (ends.map(usize::from), length.min(LENGTHS - 1));
            for (from, to) in [(a, b), (b, a)] {
                let message = self.messages[from].0.as_chunks::<MESSAGE>().0[length];
                self.heard[to] = self.heard[to].plus(&Row(message));
            }
        }
        let from_whole = product(simd, whole, &layer.whole_to_joint);
        for (joints, heard) in self.joints.as_chunks_mut::<BLOCK>().0.iter_mut().zip(self.heard.as_chunks().0)
        {
            let sums = add_products(simd, [from_whole; BLOCK], joints, &layer.to_joint);
            let sums = add_products(simd, sums, heard, &layer.to_joint[WIDTH..]);
            for index in 0..BLOCK {
                joints[index] = joints[index].plus_rectified(&sums[index]);
            }
        }
        let mut all_joints = ZERO;
        for joint in &self.joints[..self.count] {
            all_joints = all_joints.plus(joint);
        }
        // Nearly a sum where the joints are few and each one counts, and nearly a mean where they are many.
        let share = 4.0 / (self.count as f32 + 16.0);
        let all_joints = all_joints.zip(&ZERO, |sum, _| sum * share);
        let sum =
            product(simd, whole, &layer.to_whole).plus(&product(simd, all_joints, &layer.to_whole[WIDTH..]));
        whole.plus_rectified(&sum)
    }
}
