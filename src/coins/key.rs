//! The 128-bit key of a skeleton.
//!
//! A skeleton is the multiset of its links, and its key is the sum of a pseudo-random 128-bit number for
//! each (Zobrist hashing, with addition so that parallel links do not cancel). A move therefore changes the
//! key by a few terms. Two given skeletons share a key with odds of about 2⁻¹²⁸, so a search that makes
//! 10¹³ probes, each against three entries with 30 index bits in common, goes wrong with odds under 10⁻¹⁵.

use super::skeleton::Code;
use std::iter::Sum;
use std::ops::{Add, Sub};

/// Two independent 64-bit halves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Key(pub [u64; 2]);

/// Chooses the hash. Only keys of one seed can be compared.
#[derive(Clone, Copy, Debug, Default)]
pub struct Seed(u64);

impl Seed {
    pub fn new(number: u64) -> Self {
        Self(mix(number))
    }

    /// The term for one link.
    #[inline]
    pub fn key_of_link(self, Code(code): Code) -> Key {
        // Outputs 2·code + 1 and 2·code + 2 of the SplitMix64 generator.
        const STEP: u64 = 0x9E37_79B9_7F4A_7C15;
        let state = code.wrapping_mul(STEP.wrapping_mul(2)).wrapping_add(STEP.wrapping_add(self.0));
        Key([mix(state), mix(state.wrapping_add(STEP))])
    }

    /// The key of what fits two words. Each step can be undone, so no two of those share a key.
    #[inline(always)]
    pub fn key_of_words(self, [a, b]: [u64; 2]) -> Key {
        let first = mix(a.wrapping_add(self.0));
        Key([mix(b ^ first), first])
    }

    /// The key of a skeleton that is packed into bytes: their XXH3 hash.
    #[inline(always)]
    pub fn key_of_bytes(self, bytes: &[u8]) -> Key {
        let hash = xxhash_rust::xxh3::xxh3_128_with_seed(bytes, self.0);
        Key([hash as u64, (hash >> 64) as u64])
    }
}

/// SplitMix64's output function (Steele, Lea and Flood; Stafford's constants).
#[inline]
pub(super) fn mix(x: u64) -> u64 {
    let x = (x ^ x >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    let x = (x ^ x >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
    x ^ x >> 31
}

impl Add for Key {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self([self.0[0].wrapping_add(other.0[0]), self.0[1].wrapping_add(other.0[1])])
    }
}

impl Sub for Key {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self([self.0[0].wrapping_sub(other.0[0]), self.0[1].wrapping_sub(other.0[1])])
    }
}

impl Sum for Key {
    #[inline]
    fn sum<I: Iterator<Item = Self>>(keys: I) -> Self {
        keys.fold(Self::default(), Add::add)
    }
}
