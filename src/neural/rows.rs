//! Vectors, and their products with matrices.
//!
//! A product is taken in 16-bit integers, which is twice as quick as in floats.

use fearless_simd::prelude::*;
use fearless_simd::{f32x16, i16x32, i32x16};

/// The vectors that go through a matrix together, so that each of its weights is loaded once for them all.
pub const BLOCK: usize = 4;
/// The outputs that one pass over the inputs gives.
pub const PART: usize = 16;
/// The integer that stands for an input of 1.
const ONE: f32 = 256.0;

#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Row<const LEN: usize>(pub [f32; LEN]);

/// A row for each alternative.
pub type Table<const LEN: usize> = Vec<Row<LEN>>;

/// A vector as the input of a product.
#[derive(Clone, Copy)]
#[repr(align(32))]
pub struct Rounded<const LEN: usize>([i16; LEN]);

/// For each output of a part, its weights for two inputs.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Pairs([i16; 2 * PART]);

pub struct Matrix<const INPUTS: usize, const OUTPUTS: usize> {
    /// By part, and then by pair of inputs.
    pairs: Vec<Pairs>,
    scales: Row<OUTPUTS>,
}

impl<const LEN: usize> Row<LEN> {
    pub const ZERO: Self = Self([0.0; LEN]);

    #[inline(always)]
    pub fn zip(mut self, other: &Self, combine: impl Fn(f32, f32) -> f32) -> Self {
        for index in 0..LEN {
            self.0[index] = combine(self.0[index], other.0[index]);
        }
        self
    }

    #[inline(always)]
    pub fn plus(self, other: &Self) -> Self {
        self.zip(other, |a, b| a + b)
    }

    #[inline(always)]
    pub fn plus_rectified(self, other: &Self) -> Self {
        self.zip(other, |a, b| a + if b > 0.0 { b } else { 0.0 })
    }

    #[inline(always)]
    pub fn rectified(self) -> Self {
        self.zip(&self, |a, _| if a > 0.0 { a } else { 0.0 })
    }

    #[inline(always)]
    pub fn rounded<S: Simd>(&self, simd: S) -> Rounded<LEN> {
        let mut rounded = Rounded::ZERO;
        for (from, to) in self.0.as_chunks::<PART>().0.iter().zip(rounded.0.as_chunks_mut::<PART>().0) {
            let (low, high) = simd.split_i32x16(simd.cvt_i32_f32x16(f32x16::from_slice(simd, from) * ONE));
            to.copy_from_slice(simd.saturating_narrow_i32x8(low, high).as_slice());
        }
        rounded
    }
}

impl<const LEN: usize> Rounded<LEN> {
    pub const ZERO: Self = Self([0; LEN]);
}

impl<const INPUTS: usize, const OUTPUTS: usize> Matrix<INPUTS, OUTPUTS> {
    /// From a row of weights for each input, and what a weight of 1 stands for at each output.
    pub fn new(weights: &[[i8; OUTPUTS]], scales: Row<OUTPUTS>) -> Self {
        let pairs = |part: usize| {
            let of = move |two: &[[i8; OUTPUTS]; 2]| {
                std::array::from_fn(|at| two[at % 2][part * PART + at / 2].into())
            };
            weights.as_chunks().0.iter().map(of).map(Pairs)
        };
        Self {
            pairs: (0..OUTPUTS / PART).flat_map(pairs).collect(),
            scales: Row(scales.0.map(|scale| scale / ONE)),
        }
    }

    /// One part of the product with each of `inputs`.
    #[inline(always)]
    pub fn part<S: Simd, const COUNT: usize>(
        &self,
        simd: S,
        inputs: &[Rounded<INPUTS>; COUNT],
        part: usize,
    ) -> [f32x16<S>; COUNT] {
        let mut sums = [i32x16::splat(simd, 0); COUNT];
        for (pair, weights) in self.pairs[part * INPUTS / 2..][..INPUTS / 2].iter().enumerate() {
            let weights = i16x32::from_slice(simd, &weights.0);
            for (sum, input) in sums.iter_mut().zip(inputs) {
                let two: i32 = bytemuck::cast(input.0.as_chunks::<2>().0[pair]);
                *sum += simd.pairwise_dot_product_i16x32(weights, i32x16::splat(simd, two).bitcast());
            }
        }
        let mut products = [f32x16::from_slice(simd, &self.scales.0[part * PART..][..PART]); COUNT];
        for (product, sum) in products.iter_mut().zip(sums) {
            *product *= simd.cvt_f32_i32x16(sum);
        }
        products
    }

    /// Adds to each of `sums` the product with its input.
    #[inline(always)]
    pub fn add_to<S: Simd, const COUNT: usize>(
        &self,
        simd: S,
        sums: &mut [Row<OUTPUTS>; COUNT],
        inputs: &[Rounded<INPUTS>; COUNT],
    ) {
        for part in 0..OUTPUTS / PART {
            for (sum, product) in sums.iter_mut().zip(self.part(simd, inputs, part)) {
                let sum = &mut sum.0[part * PART..][..PART];
                sum.copy_from_slice((f32x16::from_slice(simd, sum) + product).as_slice());
            }
        }
    }

    #[inline(always)]
    pub fn times<S: Simd>(&self, simd: S, input: &Row<INPUTS>) -> Row<OUTPUTS> {
        let mut product = [Row::ZERO];
        self.add_to(simd, &mut product, &[input.rounded(simd)]);
        product[0]
    }
}
