//! The layers of a graph network; `train/layers.py` has the same in PyTorch.
//!
//! Each joint has a vector, and so has the whole position. In each layer a joint hears its neighbours and the whole,
//! and the whole hears all joints.

use super::file::{File, WeightsError};
use super::rows::{BLOCK, Matrix, PART, Rounded, Row};
use fearless_simd::prelude::*;

/// The width of a message, and the lengths that messages tell apart: no coin, one, two and more.
const MESSAGE: usize = PART;
const LENGTHS: usize = 4;
/// Stands for the ground, and for the ends of a loop. It comes before a link's other end.
pub const NO_JOINT: u8 = u8::MAX;

pub struct Layer<const WIDTH: usize> {
    /// To a message for each length of link.
    to_messages: Matrix<WIDTH, { LENGTHS * MESSAGE }>,
    heard_to_joint: Matrix<MESSAGE, WIDTH>,
    joint_to_joint: Matrix<WIDTH, WIDTH>,
    whole_to_joint: Matrix<WIDTH, WIDTH>,
    joints_to_whole: Matrix<WIDTH, WIDTH>,
    whole_to_whole: Matrix<WIDTH, WIDTH>,
}

impl<const WIDTH: usize> Layer<WIDTH> {
    pub fn read_all(file: &File) -> Result<Vec<Self>, WeightsError> {
        let name = |layer: usize, part: &str| format!("layers.{layer}.{part}");
        let read = |layer| {
            Ok(Self {
                to_messages: file.matrix(&name(layer, "to_messages"))?,
                heard_to_joint: file.matrix(&name(layer, "heard_to_joint"))?,
                joint_to_joint: file.matrix(&name(layer, "joint_to_joint"))?,
                whole_to_joint: file.matrix(&name(layer, "whole_to_joint"))?,
                joints_to_whole: file.matrix(&name(layer, "joints_to_whole"))?,
                whole_to_whole: file.matrix(&name(layer, "whole_to_whole"))?,
            })
        };
        (0..).take_while(|&layer| layer == 0 || file.has(&name(layer, "to_messages"))).map(read).collect()
    }
}

/// The layers' buffers. Those by joint have a whole number of blocks.
#[derive(Default)]
pub struct Trunk<const WIDTH: usize> {
    /// With one more, which stays zero, for the ground.
    joints: Vec<Row<WIDTH>>,
    rounded: Vec<Rounded<WIDTH>>,
    count: usize,
    /// Each way along each link between joints: from, to, and the length.
    ways: Vec<[usize; 3]>,
    /// By block, the set of lengths for which it sends a message.
    lengths: Vec<u8>,
    messages: Vec<[Row<MESSAGE>; LENGTHS]>,
    heard: Vec<Row<MESSAGE>>,
}

impl<const WIDTH: usize> Trunk<WIDTH> {
    /// Starts `count` joints from nothing.
    #[inline(always)]
    pub fn start(&mut self, count: usize) {
        let places = count.next_multiple_of(BLOCK);
        self.count = count;
        self.joints.clear();
        self.joints.resize(places + 1, Row::ZERO);
        self.rounded.resize(places, Rounded::ZERO);
        self.ways.clear();
        self.lengths.clear();
        self.lengths.resize(places / BLOCK, 0);
        self.messages.resize(places, [Row::ZERO; LENGTHS]);
        self.heard.resize(places, Row::ZERO);
    }

    /// Adds a link, and its vector to the joints at its ends.
    #[inline(always)]
    pub fn link(&mut self, ends: [u8; 2], length: usize, row: &Row<WIDTH>) {
        let ([a, b], length) = (ends.map(usize::from), length.min(LENGTHS - 1));
        for (from, to) in [(a, b), (b, a)].into_iter().filter(|&(from, _)| from < self.count) {
            self.joints[from] = self.joints[from].plus(row);
            if to < self.count {
                self.ways.push([from, to, length]);
                self.lengths[from / BLOCK] |= 1 << length;
            }
        }
    }

    /// Takes the joints and `whole` through the layers, and returns the whole.
    #[inline(always)]
    pub fn run<S: Simd>(&mut self, simd: S, layers: &[Layer<WIDTH>], mut whole: Row<WIDTH>) -> Row<WIDTH> {
        // Nearly a sum where the joints are few and each one counts, and nearly a mean where they are many.
        let share = 4.0 / (self.count as f32 + 16.0);
        for layer in layers {
            self.round(simd);
            self.hear(simd, layer);
            self.update_joints(simd, layer, layer.whole_to_joint.times(simd, &whole));
            let mut all_joints = Row::ZERO;
            for joint in &self.joints[..self.count] {
                all_joints = all_joints.plus(joint);
            }
            let from_joints =
                layer.joints_to_whole.times(simd, &all_joints.zip(&Row::ZERO, |sum, _| sum * share));
            whole = whole.plus_rectified(&layer.whole_to_whole.times(simd, &whole).plus(&from_joints));
        }
        whole
    }

    /// Puts each joint's product with `matrix` in its place.
    #[inline(always)]
    pub fn transform<S: Simd>(&mut self, simd: S, matrix: &Matrix<WIDTH, WIDTH>) {
        self.round(simd);
        for (joints, rounded) in
            self.joints.as_chunks_mut::<BLOCK>().0.iter_mut().zip(self.rounded.as_chunks().0)
        {
            *joints = [Row::ZERO; BLOCK];
            matrix.add_to(simd, joints, rounded);
        }
    }

    #[inline(always)]
    pub fn at_ends(&self, [a, b]: [u8; 2]) -> Row<WIDTH> {
        let ground = self.joints.len() - 1;
        self.joints[usize::from(a).min(ground)].plus(&self.joints[usize::from(b).min(ground)])
    }

    #[inline(always)]
    fn round<S: Simd>(&mut self, simd: S) {
        for (rounded, joint) in self.rounded.iter_mut().zip(&self.joints) {
            *rounded = joint.rounded(simd);
        }
    }

    #[inline(always)]
    fn hear<S: Simd>(&mut self, simd: S, layer: &Layer<WIDTH>) {
        let blocks = self.rounded.as_chunks::<BLOCK>().0.iter().zip(self.messages.as_chunks_mut::<BLOCK>().0);
        for ((joints, messages), &(mut lengths)) in blocks.zip(&self.lengths) {
            while lengths != 0 {
                let length = lengths.trailing_zeros() as usize;
                lengths &= lengths - 1;
                for (messages, sent) in messages.iter_mut().zip(layer.to_messages.part(simd, joints, length))
                {
                    messages[length].0.copy_from_slice(sent.as_slice());
                }
            }
        }
        self.heard.fill(Row::ZERO);
        for &[from, to, length] in &self.ways {
            self.heard[to] = self.heard[to].plus(&self.messages[from][length]);
        }
    }

    #[inline(always)]
    fn update_joints<S: Simd>(&mut self, simd: S, layer: &Layer<WIDTH>, from_whole: Row<WIDTH>) {
        let inputs = self.rounded.as_chunks().0.iter().zip(self.heard.as_chunks::<BLOCK>().0);
        for (joints, (own, [a, b, c, d])) in self.joints.as_chunks_mut::<BLOCK>().0.iter_mut().zip(inputs) {
            let mut sums = [from_whole; BLOCK];
            layer.joint_to_joint.add_to(simd, &mut sums, own);
            let heard = [a.rounded(simd), b.rounded(simd), c.rounded(simd), d.rounded(simd)];
            layer.heard_to_joint.add_to(simd, &mut sums, &heard);
            for (joint, sum) in joints.iter_mut().zip(&sums) {
                *joint = joint.plus_rectified(sum);
            }
        }
    }
}
