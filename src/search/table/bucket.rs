//! One cache line of the table, so that a probe costs one miss:
//!
//! ```text
//! | version | 3 entries of 32 bits | 3 whole keys of 128 bits |      an entry: | cost: 4 | fact: 28 |
//! ```
//!
//! The version is a sequence lock: odd while a thread writes, and changed afterwards. A reader that meets a
//! writer sees a miss, and a second writer drops its entry. Forgetting is always safe; a wrong entry never is.

use crate::coins::Key;
use std::hint::select_unpredictable;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicU32, AtomicU64, fence};

pub const WAYS: usize = 3;
const MAX_COST: u32 = 15;

/// A proven fact, whose meaning is the search's own, and a class of what it cost to prove.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Entry(u32);

impl Entry {
    pub const FACT_BITS: u32 = 28;

    /// An entry for a fact that took `nodes` to prove.
    #[inline]
    pub fn new(fact: u32, nodes: u64) -> Self {
        debug_assert!(fact >> Self::FACT_BITS == 0);
        Self(cost_class((nodes | 1).ilog2()) << Self::FACT_BITS | fact)
    }

    /// 0 stands for "nothing known".
    #[inline]
    fn fact(self) -> u32 {
        self.0 & ((1 << Self::FACT_BITS) - 1)
    }

    #[inline]
    fn cost(self) -> u32 {
        self.0 >> Self::FACT_BITS
    }
}

/// A class for each doubling up to 2⁸ nodes, where nearly all entries are, and for each fourth up to 2³².
#[inline]
fn cost_class(doublings: u32) -> u32 {
    (1 + doublings).min(7 + doublings / 4).min(MAX_COST)
}

/// What storing an entry did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Put {
    /// It took an empty place.
    Filled,
    /// It was merged, took another's place, or was dropped.
    Done,
    /// It cannot be true together with the fact under its key.
    Contradicts,
}

#[derive(Default)]
#[repr(C, align(64))]
pub struct Bucket {
    version: AtomicU32,
    entries: [AtomicU32; WAYS],
    keys: [[AtomicU64; 2]; WAYS],
}

impl Bucket {
    /// Starts to fetch it into the cache.
    #[inline(always)]
    pub fn prefetch(&self) {
        cfg_select! {
            target_arch = "x86_64" => {
                use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
                // SAFETY: a prefetch has no effect on the program's state, and every x86-64 processor has it.
                unsafe { _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(self).cast()) }
            }
            target_arch = "aarch64" => {
                // SAFETY: as above, for every 64-bit ARM processor.
                unsafe { std::arch::asm!("prfm pldl1keep, [{}]", in(reg) self, options(nostack, readonly, preserves_flags)) }
            }
            // WebAssembly has no prefetch. Loads that follow each other at least wait for the memory together.
            _ => {
                std::hint::black_box(self.version.load(Relaxed));
            }
        }
    }

    /// Starts to take it from the other cores' caches, which a write would otherwise wait for.
    #[inline(always)]
    pub fn prefetch_to_write(&self) {
        cfg_select! {
            target_arch = "x86_64" => {
                if is_x86_feature_detected!("ssse3") {
                    // SAFETY: a prefetch has no effect on the program's state. Only processors that are older than
                    // SSSE3 may refuse this one.
                    unsafe { std::arch::asm!("prefetchw [{}]", in(reg) self, options(nostack, readonly, preserves_flags)) }
                }
            }
            target_arch = "aarch64" => {
                // SAFETY: as above, and every 64-bit ARM processor has it.
                unsafe { std::arch::asm!("prfm pstl1keep, [{}]", in(reg) self, options(nostack, readonly, preserves_flags)) }
            }
            _ => {}
        }
    }

    /// The fact stored under `key`, or 0.
    #[inline]
    pub fn get(&self, key: Key) -> u32 {
        let version = self.version.load(Acquire);
        // Without branches: whether and where a key is found cannot be predicted.
        let mut found = 0;
        for way in 0..WAYS {
            let Key([low, high]) = self.key(way);
            let differs = (low ^ key.0[0]) | (high ^ key.0[1]);
            found = select_unpredictable(differs == 0, self.entry(way).0, found);
        }
        fence(Acquire);
        if self.version.load(Relaxed) == version & !1 { Entry(found).fact() } else { 0 }
    }

    /// Stores an entry, or merges it with the fact under its key. The cheapest entry gives way.
    #[inline]
    pub fn put(&self, key: Key, entry: Entry, merge: impl FnOnce(u32, u32) -> Option<u32>) -> Put {
        let write = || {
            if let Some(way) = (0..WAYS).find(|&way| self.key(way) == key) {
                let old = self.entry(way);
                let Some(fact) = merge(old.fact(), entry.fact()) else { return Put::Contradicts };
                self.entries[way].store(old.cost().max(entry.cost()) << Entry::FACT_BITS | fact, Relaxed);
                return Put::Done;
            }
            // Ties go by the new key, so that no way is the only one ever replaced.
            let first = (key.0[1] % WAYS as u64) as usize;
            let ways = (0..WAYS).map(|step| (first + step) % WAYS);
            let way = ways.min_by_key(|&way| self.entry(way).cost()).unwrap_or(first);
            let was_empty = self.entry(way) == Entry::default();
            if !was_empty {
                self.age((key.0[1] >> 32) as u32);
            }
            self.set(way, key, entry);
            if was_empty { Put::Filled } else { Put::Done }
        };
        self.try_write(write).unwrap_or(Put::Done)
    }

    /// Empties the bucket, and gives what it held.
    pub fn take(&self) -> impl Iterator<Item = (Key, Entry)> {
        let take = |way| {
            let held = (self.key(way), self.entry(way));
            self.set(way, Key::default(), Entry::default());
            held
        };
        let is_used = (0..WAYS).any(|way| self.entry(way) != Entry::default());
        let held: Option<[_; WAYS]> = is_used.then(|| self.try_write(|| std::array::from_fn(take))).flatten();
        held.into_iter().flatten().filter(|(_, entry)| *entry != Entry::default())
    }

    #[inline]
    fn key(&self, way: usize) -> Key {
        Key([self.keys[way][0].load(Relaxed), self.keys[way][1].load(Relaxed)])
    }

    #[inline]
    fn entry(&self, way: usize) -> Entry {
        Entry(self.entries[way].load(Relaxed))
    }

    #[inline]
    fn set(&self, way: usize, key: Key, entry: Entry) {
        self.keys[way][0].store(key.0[0], Relaxed);
        self.keys[way][1].store(key.0[1], Relaxed);
        self.entries[way].store(entry.0, Relaxed);
    }

    /// Lowers the costs, a high one more seldom by `luck`, so that what the search has left behind gives
    /// way in the end.
    #[inline]
    fn age(&self, luck: u32) {
        let highest = cost_class(1 + luck.trailing_zeros() * 4 / 3);
        for way in 0..WAYS {
            let entry = self.entry(way);
            let lowered = u32::from((2..=highest).contains(&entry.cost()));
            self.entries[way].store(entry.0 - (lowered << Entry::FACT_BITS), Relaxed);
        }
    }

    /// Runs `write` alone in this bucket, unless another thread is writing.
    #[inline]
    fn try_write<T>(&self, write: impl FnOnce() -> T) -> Option<T> {
        let version = self.version.fetch_or(1, Acquire);
        if version & 1 == 1 {
            return None;
        }
        fence(Release);
        let result = write();
        self.version.store(version.wrapping_add(2), Release);
        Some(result)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_dearest_of_very_dear_entries_stay() {
        let (bucket, key) = (Bucket::default(), |doublings: u64| Key([doublings, doublings << 32 | 1 << 32]));
        for doublings in [32, 16, 28, 24] {
            bucket.put(key(doublings), Entry::new(7, 1 << doublings), |_, new| Some(new));
        }
        assert_eq!([16, 24, 28, 32].map(|doublings| bucket.get(key(doublings))), [0, 7, 7, 7]);
    }
}
