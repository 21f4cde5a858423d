//! Vectors, and their products with matrices.

use fearless_simd::f32x16;
use fearless_simd::prelude::*;

pub const WIDTH: usize = 48;
const WIDEST: usize = 64;
/// The vectors that go through a matrix together, so that each of its rows is loaded once for them all.
pub const BLOCK: usize = 4;
pub const ZERO: Row = Row([0.0; WIDTH]);

#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Row<const LEN: usize = WIDTH>(pub [f32; LEN]);

/// A matrix with a row for each input, or a table with one for each alternative.
pub type Rows<const LEN: usize = WIDTH> = Vec<Row<LEN>>;

impl<const LEN: usize> Row<LEN> {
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
}

/// Adds to each of `sums` its input times `matrix`.
#[inline(always)]
#[expect(clippy::needless_range_loop, reason = "loops of a constant length unroll into registers")]
pub fn add_products<S: Simd, const COUNT: usize, const INPUTS: usize, const LEN: usize>(
    simd: S,
    sums: [Row<LEN>; COUNT],
    inputs: &[Row<INPUTS>; COUNT],
    matrix: &[Row<LEN>],
) -> [Row<LEN>; COUNT] {
    let part = |row: &Row<LEN>, part: usize| f32x16::from_slice(simd, &row.0[16 * part..16 * part + 16]);
    // So many parts of each sum at a time fit the sixteen registers of AVX2.
    let (mut sums, step) = (sums, if COUNT == 1 { LEN / 16 } else { 1 });
    for pass in 0..LEN / 16 / step {
        let mut parts = [[f32x16::splat(simd, 0.0); WIDEST / 16]; COUNT];
        for (row, input) in matrix[..INPUTS].iter().zip(0..) {
            for index in 0..COUNT {
                for at in 0..step {
                    parts[index][at] += part(row, pass * step + at) * inputs[index].0[input];
                }
            }
        }
        for index in 0..COUNT {
            for at in 0..step {
                let sum = part(&sums[index], pass * step + at) + parts[index][at];
                sums[index].0[16 * (pass * step + at)..][..16].copy_from_slice(sum.as_slice());
            }
        }
        // Finished sums must leave their registers to the next pass.
        std::hint::black_box(&mut sums);
    }
    sums
}

#[inline(always)]
pub fn product<S: Simd, const LEN: usize>(simd: S, input: Row, matrix: &[Row<LEN>]) -> Row<LEN> {
    add_products(simd, [Row([0.0; LEN])], &[input], matrix)[0]
}
