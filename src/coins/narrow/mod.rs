//! Narrow skeletons, as many side by side as the machine's vectors hold: four with AVX-512, two with AVX2, and one
//! elsewhere. More would not fit its registers.
//!
//! Each joint has a lane, and in it four slots of a byte, one for each link. The low half of a slot is the lane
//! at the link's other end, so it is also the index with which a byte shuffle fetches something from there.
//! The high half is each search's own.

mod numbering;

use fearless_simd::Bytes as _;
use fearless_simd::prelude::*;
use fearless_simd::{u8x16, u8x64};

/// The most whole skeletons that lie side by side.
pub const PARTS: usize = 4;
pub const LANES: usize = 16;
/// Two skeletons with fewer joints than this can share the lanes of one.
pub const HALF: usize = LANES / 2;
pub const SLOTS: usize = 4;
pub const LANE_BITS: u8 = 0x0F;
const EACH_LANE: [u8; LANES] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15];

/// One narrow skeleton.
#[derive(Clone, Copy)]
#[repr(align(16))]
pub struct Slots(pub [[u8; LANES]; SLOTS]);

/// A byte for each lane of each part. As a condition, a byte is 0 or 0xFF.
pub type Bytes<S> = <S as Simd>::u8s;

/// How many parts lie side by side.
#[inline(always)]
pub const fn width<S: Simd>() -> usize {
    Bytes::<S>::LEN / LANES
}

/// `EMPTY` is the slot without a link, which sorts last. If it names the last lane, that lane is the ground.
/// Otherwise a slot goes to the ground if it has its top bit.
///
/// A `PART` has all [`LANES`], or [`HALF`] of them. Two halves are played as one skeleton, with the last lane as the
/// ground of both, and are numbered as two.
#[derive(Clone, Copy)]
pub struct Abreast<S: Simd, const EMPTY: u8, const PART: usize = LANES> {
    pub slots: [Bytes<S>; SLOTS],
    simd: S,
}

impl<S: Simd, const EMPTY: u8> Abreast<S, EMPTY> {
    #[inline(always)]
    pub fn new(simd: S, parts: [&Slots; PARTS]) -> Self {
        let mut slots = [Bytes::<S>::splat(simd, 0); SLOTS];
        for (index, slot) in slots.iter_mut().enumerate() {
            *slot = side_by_side(
                simd,
                [parts[0].0[index], parts[1].0[index], parts[2].0[index], parts[3].0[index]],
            );
        }
        Self { slots, simd }
    }

    /// Writes one part. A copy that is put together first would be read back before its rows are written, which stalls.
    #[inline(always)]
    pub fn write(&self, index: usize, part: &mut Slots) {
        for (row, slot) in part.0.iter_mut().zip(&self.slots) {
            *row = part_of::<S>(slot, index);
        }
    }
}

impl<S: Simd, const EMPTY: u8, const PART: usize> Abreast<S, EMPTY, PART> {
    const GROUND_IS_A_LANE: bool = EMPTY & LANE_BITS == LANE_BITS;

    /// One skeleton in every part.
    #[inline(always)]
    pub fn copies(simd: S, skeleton: &Slots) -> Self {
        let mut this = Self { slots: [Bytes::<S>::splat(simd, 0); SLOTS], simd };
        for slot in 0..SLOTS {
            this.slots[slot] = this.in_each_part(skeleton.0[slot]) | this.first_lanes();
        }
        this
    }

    /// The parts from `first` on, as many as lie side by side.
    #[inline(always)]
    pub fn read<const ROOM: usize>(simd: S, rows: &[[[u8; PART]; ROOM]; SLOTS], first: usize) -> Self {
        let mut slots = [Bytes::<S>::splat(simd, 0); SLOTS];
        for (slot, parts) in slots.iter_mut().zip(rows) {
            *slot = Bytes::<S>::from_slice(simd, &parts[first..].as_flattened()[..Bytes::<S>::LEN]);
        }
        Self { slots, simd }
    }

    /// The first bytes, as many as a part has.
    #[inline(always)]
    pub fn in_each_part(&self, bytes: [u8; LANES]) -> Bytes<S> {
        match PART {
            HALF => S::u64s::splat(self.simd, bytemuck::cast::<_, [u64; 2]>(bytes)[0]).to_bytes(),
            _ => self.each(bytes),
        }
    }

    /// The first lane of each lane's part.
    #[inline(always)]
    pub fn first_lanes(&self) -> Bytes<S> {
        self.lanes() & !(PART as u8 - 1)
    }

    #[inline(always)]
    pub fn all(&self, byte: u8) -> Bytes<S> {
        Bytes::<S>::splat(self.simd, byte)
    }

    /// The same 16 bytes in each part.
    #[inline(always)]
    pub fn each(&self, bytes: [u8; LANES]) -> Bytes<S> {
        Bytes::<S>::block_splat(u8x16::simd_from(self.simd, bytes))
    }

    /// Each lane's own number.
    #[inline(always)]
    pub fn lanes(&self) -> Bytes<S> {
        self.each(EACH_LANE)
    }

    #[inline(always)]
    pub fn bytes(&self, condition: S::mask8s) -> Bytes<S> {
        condition.to_vector().bitcast()
    }

    /// In each lane, the byte of `values` at the other end of a slot; 0 for a ground that has no lane.
    #[inline(always)]
    pub fn fetch(&self, values: Bytes<S>, slot: usize) -> Bytes<S> {
        let slot = self.slots[slot];
        let fetched = values.swizzle_dyn_within_blocks(slot & LANE_BITS);
        if Self::GROUND_IS_A_LANE { fetched } else { slot.simd_ge(0x80).select(self.all(0), fetched) }
    }

    /// For each joint, how many of its slots have `value` in the bits of `mask`.
    #[inline(always)]
    pub fn count(&self, value: u8, mask: u8) -> Bytes<S> {
        let mut count = self.all(0);
        for slot in self.slots {
            count -= self.bytes((slot & mask).simd_eq(value));
        }
        count
    }

    /// Takes from each joint the first of its sorted slots that equals its byte of `unwanted`; none for 0xFF.
    #[inline(always)]
    pub fn remove(&mut self, unwanted: Bytes<S>) {
        for slot in 0..SLOTS {
            let next = if slot + 1 < SLOTS { self.slots[slot + 1] } else { self.all(EMPTY) };
            self.slots[slot] = self.slots[slot].max(next & self.bytes(self.slots[slot].simd_ge(unwanted)));
        }
    }

    #[inline(always)]
    pub fn clear(&mut self, joints: Bytes<S>) {
        for slot in &mut self.slots {
            *slot = (*slot).max(joints & EMPTY);
        }
    }
}

/// Each byte's high half.
#[inline(always)]
pub fn high_halves<S: Simd>(bytes: Bytes<S>) -> Bytes<S> {
    shifted_down::<S>(bytes) & LANE_BITS
}

/// Each byte's high half, beneath something arbitrary. Few machines shift single bytes.
#[inline(always)]
fn shifted_down<S: Simd>(bytes: Bytes<S>) -> Bytes<S> {
    (S::u16s::from_bytes(bytes) >> 4).to_bytes()
}

/// Shifts bytes of which no bit falls out.
#[inline(always)]
pub fn shifted_up<S: Simd>(bytes: Bytes<S>, bits: u32) -> Bytes<S> {
    (S::u16s::from_bytes(bytes) << bits).to_bytes()
}

/// The sum of a part's bytes. Whole words are added: a byte at a time is far slower.
#[inline(always)]
pub fn total<const PART: usize>(bytes: &[u8; PART]) -> u16 {
    const EACH_HALFWORD: u64 = 0x0001_0001_0001_0001;
    let mut sums = 0;
    for word in bytes.as_chunks().0.iter().copied().map(u64::from_le_bytes) {
        sums += (word & (0xFF * EACH_HALFWORD)) + (word >> 8 & (0xFF * EACH_HALFWORD));
    }
    (sums.wrapping_mul(EACH_HALFWORD) >> 48) as u16
}

/// The first rows, as many as there is room for.
#[inline(always)]
pub fn side_by_side<S: Simd>(simd: S, rows: [[u8; LANES]; PARTS]) -> Bytes<S> {
    Bytes::<S>::from_slice(simd, &end_to_end(simd, rows).as_slice()[..Bytes::<S>::LEN])
}

#[inline(always)]
pub fn end_to_end<S: Simd>(simd: S, [a, b, c, d]: [[u8; LANES]; SLOTS]) -> u8x64<S> {
    let low = u8x16::simd_from(simd, a).combine(u8x16::simd_from(simd, b));
    low.combine(u8x16::simd_from(simd, c).combine(u8x16::simd_from(simd, d)))
}

/// The lane of each slot, where a skeleton's rows lie [`end_to_end`].
#[inline(always)]
pub fn lanes_of_slots<S: Simd>(simd: S) -> u8x64<S> {
    end_to_end(simd, [EACH_LANE; SLOTS])
}

#[inline(always)]
pub fn part_of<S: Simd>(bytes: &Bytes<S>, index: usize) -> [u8; LANES] {
    bytes.as_slice().as_chunks().0[index]
}

/// Every set of vector instructions that this machine has.
#[cfg(test)]
pub fn levels() -> Vec<fearless_simd::Level> {
    use fearless_simd::Level;
    let best = Level::new();
    #[cfg(target_arch = "x86_64")]
    let between = [best.as_sse4_2().map(Level::Sse4_2), best.as_avx2().map(Level::Avx2)];
    #[cfg(not(target_arch = "x86_64"))]
    let between: [Option<Level>; 0] = [];
    [Level::baseline(), best].into_iter().chain(between.into_iter().flatten()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use fearless_simd::dispatch;

    #[test]
    fn every_set_of_instructions_fetches_as_plain_indexing_does() {
        let values: [u8; LANES] = std::array::from_fn(|lane| 100 + lane as u8);
        for (level, slot) in
            levels().into_iter().flat_map(|level| (0..=u8::MAX).map(move |slot| (level, slot)))
        {
            let fetched = dispatch!(level, simd => {
                let abreast = Abreast::<_, 0xF0>::new(simd, [&Slots([[slot; LANES]; SLOTS]); PARTS]);
                abreast.fetch(abreast.each(values), 0).as_slice().to_vec()
            });
            let expected = if slot < 0x80 { values[usize::from(slot & LANE_BITS)] } else { 0 };
            assert!(fetched.iter().all(|&byte| byte == expected), "{level:?} {slot}");
        }
    }
}
