//! The shared table of what the searches have proven.
//!
//! A bucket is one cache line, so a probe costs one miss:
//!
//! ```text
//! | version | 3 entries of 32 bits | 3 whole keys of 128 bits |      an entry: | cost: 4 | fact: 28 |
//! ```
//!
//! The version is a sequence lock: odd while a thread writes, and changed afterwards. A reader that meets a
//! writer sees a miss, and a second writer drops its entry. Forgetting is always safe; a wrong entry never is.
//!
//! The table reserves address space for its full size but starts in a few pages, and grows in place as it
//! fills, so that a small position does not pay for a big table.

use crate::coins::Key;
use memmap2::{MmapMut, MmapOptions};
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicU32, AtomicU64, AtomicUsize, fence};

const WAYS: usize = 3;
const FIRST_BUCKETS: usize = 1 << 10;
const GROWTH: usize = 4;
/// A table up to this size is paged in at once, and a larger one in huge pages.
#[cfg(target_os = "linux")]
const SMALL_BYTES: usize = 4 << 20;
/// The buckets that one step of growth moves: short enough to keep to any deadline.
const MOVE_STEP: usize = 1 << 12;
const MAX_COST: u32 = 15;

/// A proven fact, whose meaning is the search's own, and roughly the logarithm of what it cost to prove.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Entry(u32);

impl Entry {
    pub const FACT_BITS: u32 = 28;

    /// An entry for a fact that took `nodes` to prove.
    #[inline]
    pub fn new(fact: u32, nodes: u64) -> Self {
        debug_assert!(fact >> Self::FACT_BITS == 0);
        let cost = ((nodes | 1).ilog2() + 1).min(MAX_COST);
        Self(cost << Self::FACT_BITS | fact)
    }

    /// 0 stands for "nothing known".
    #[inline]
    pub fn fact(self) -> u32 {
        self.0 & ((1 << Self::FACT_BITS) - 1)
    }

    #[inline]
    fn cost(self) -> u32 {
        self.0 >> Self::FACT_BITS
    }
}

#[repr(C, align(64))]
struct Bucket {
    version: AtomicU32,
    entries: [AtomicU32; WAYS],
    keys: [[AtomicU64; 2]; WAYS],
}

impl Bucket {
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
    /// way in the end. The highest cost stays.
    #[inline]
    fn age(&self, luck: u32) {
        let highest = (2 + luck.trailing_zeros() * 4 / 3).min(MAX_COST - 1);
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

/// A lossy concurrent map from keys to facts, within a fixed amount of memory.
pub struct Table {
    memory: MmapMut,
    capacity: usize,
    /// The buckets in use.
    len: AtomicUsize,
    growth: Growth,
}

/// Written often, so kept off the cache line that every probe reads.
#[derive(Default)]
#[repr(align(128))]
struct Growth {
    filled: AtomicUsize,
    /// The buckets below this still hold entries that are placed for the previous size.
    unmoved: AtomicUsize,
}

impl Table {
    /// A table of at most `bytes`, or less where the system refuses that much address space.
    pub fn new(bytes: usize) -> Self {
        let mut capacity = (bytes / size_of::<Bucket>()).max(1);
        let memory = loop {
            match MmapOptions::new().len(capacity * size_of::<Bucket>()).no_reserve_swap().map_anon() {
                Ok(memory) => break memory,
                Err(_) if capacity > 1 => capacity /= 4.min(capacity),
                Err(_) => std::alloc::handle_alloc_error(std::alloc::Layout::new::<Bucket>()),
            }
        };
        Self {
            memory,
            capacity,
            len: AtomicUsize::new(capacity.min(FIRST_BUCKETS)),
            growth: Growth::default(),
        }
    }

    #[inline]
    fn buckets(&self) -> &[Bucket] {
        // SAFETY: the mapping is page-aligned, holds `capacity` buckets and lives as long as `self`.
        // It starts as zeros, which are valid atomics, and is only ever touched through them.
        unsafe { std::slice::from_raw_parts(self.memory.as_ptr().cast(), self.capacity) }
    }

    /// Scales the key to the size, so that growing moves an entry only upwards.
    #[inline]
    fn bucket(&self, key: Key) -> &Bucket {
        let index = (u128::from(key.0[0]) * self.len.load(Relaxed) as u128) >> 64;
        // SAFETY: the index is below `len`, which never passes `capacity`.
        unsafe { self.buckets().get_unchecked(index as usize) }
    }

    /// Starts to fetch the bucket of `key` into the cache.
    #[inline]
    pub fn prefetch(&self, key: Key) {
        let bucket: *const Bucket = self.bucket(key);
        #[cfg(target_arch = "x86_64")]
        // SAFETY: a prefetch has no effect on the program's state, and every x86-64 processor has it.
        unsafe {
            std::arch::x86_64::_mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T0 }>(bucket.cast());
        }
        #[cfg(target_arch = "aarch64")]
        // SAFETY: as above, for every 64-bit ARM processor.
        unsafe {
            std::arch::asm!("prfm pldl1keep, [{}]", in(reg) bucket, options(nostack, readonly, preserves_flags));
        }
        let _ = bucket;
    }

    /// The fact stored under `key`, or 0.
    #[inline]
    pub fn get(&self, key: Key) -> u32 {
        let bucket = self.bucket(key);
        let version = bucket.version.load(Acquire);
        // Without branches: whether and where a key is found cannot be predicted.
        let mut found = 0;
        for way in 0..WAYS {
            let Key([low, high]) = bucket.key(way);
            let differs = (low ^ key.0[0]) | (high ^ key.0[1]);
            found = std::hint::select_unpredictable(differs == 0, bucket.entry(way).0, found);
        }
        fence(Acquire);
        if bucket.version.load(Relaxed) == version & !1 { Entry(found).fact() } else { 0 }
    }

    /// Stores an entry, or merges it with the fact already under its key. In a full bucket the cheapest
    /// entry gives way. Returns whether an empty place was filled.
    #[inline]
    pub fn put(&self, key: Key, entry: Entry, merge: impl FnOnce(u32, u32) -> u32) -> bool {
        let bucket = self.bucket(key);
        let filled = bucket.try_write(|| {
            if let Some(way) = (0..WAYS).find(|&way| bucket.key(way) == key) {
                let old = bucket.entry(way);
                let cost = old.cost().max(entry.cost());
                bucket.entries[way]
                    .store(cost << Entry::FACT_BITS | merge(old.fact(), entry.fact()), Relaxed);
                return false;
            }
            // Ties go by the new key, so that no way is the only one ever replaced.
            let first = key.0[1] as usize % WAYS;
            let ways = (0..WAYS).map(|step| (first + step) % WAYS);
            let way = ways.min_by_key(|&way| bucket.entry(way).cost()).unwrap_or(first);
            let was_empty = bucket.entry(way) == Entry::default();
            if !was_empty {
                bucket.age((key.0[1] >> 32) as u32);
            }
            bucket.set(way, key, entry);
            was_empty
        });
        filled == Some(true)
    }

    /// Counts newly filled places, and starts to grow when half of all are filled.
    pub fn note_filled(&self, places: usize) {
        let filled = self.growth.filled.fetch_add(places, Relaxed) + places;
        let len = self.len.load(Relaxed);
        if 2 * filled < WAYS * len || len == self.capacity || self.is_growing() {
            return;
        }
        let new_len = (len * GROWTH).min(self.capacity);
        #[cfg(target_os = "linux")]
        self.prepare(new_len * size_of::<Bucket>());
        if self.len.compare_exchange(len, new_len, Relaxed, Relaxed).is_ok() {
            self.growth.unmoved.store(len, Relaxed);
        }
    }

    /// Advises the system of the bytes that will be used. The table works the same if it does not listen.
    #[cfg(target_os = "linux")]
    fn prepare(&self, bytes: usize) {
        use memmap2::Advice::{HugePage, PopulateWrite};
        if bytes >= SMALL_BYTES {
            // Huge pages save most address translations.
            let _ = self.memory.advise_range(HugePage, 0, bytes);
        }
        // A page that is read before it is written faults twice, and the second fault interrupts every thread.
        let _ = self.memory.advise_range(PopulateWrite, 0, bytes.min(SMALL_BYTES));
    }

    /// Whether entries still wait to be moved.
    #[inline]
    pub fn is_growing(&self) -> bool {
        self.growth.unmoved.load(Relaxed) > 0
    }

    /// Moves some entries to their places in a table that has grown. Returns whether there were any.
    pub fn move_some(&self) -> bool {
        let step = |top: usize| (top > 0).then(|| top.saturating_sub(MOVE_STEP));
        let Ok(top) = self.growth.unmoved.fetch_update(Relaxed, Relaxed, step) else { return false };
        for bucket in self.buckets()[top.saturating_sub(MOVE_STEP)..top].iter().rev() {
            if (0..WAYS).all(|way| bucket.entry(way) == Entry::default()) {
                continue;
            }
            let take = |way| {
                let held = (bucket.key(way), bucket.entry(way));
                bucket.set(way, Key::default(), Entry::default());
                held
            };
            let held: Option<[_; WAYS]> = bucket.try_write(|| std::array::from_fn(take));
            for (key, entry) in held.into_iter().flatten().filter(|(_, entry)| *entry != Entry::default()) {
                self.put(key, entry, |_, moved| moved);
            }
        }
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn key(seed: u64) -> Key {
        let mut rng = fastrand::Rng::with_seed(seed);
        Key([rng.u64(..), rng.u64(..)])
    }

    fn fill(table: &Table, seeds: std::ops::Range<u64>) {
        for seed in seeds {
            table.note_filled(table.put(key(seed), Entry::new(seed as u32, 1), |_, new| new).into());
            while table.move_some() {}
        }
    }

    #[test]
    fn growing_keeps_the_entries() {
        let table = Table::new(5_000_000);
        fill(&table, 1..30_000);
        let kept = (1..30_000).filter(|&seed| table.get(key(seed)) == seed as u32).count();
        assert!(table.len.load(Relaxed) >= 16 * FIRST_BUCKETS && kept > 24_000, "{kept} kept");
    }

    #[test]
    fn a_costly_entry_outlasts_cheap_ones() {
        let table = Table::new(256);
        table.put(key(0), Entry::new(7, 1_000_000), |_, new| new);
        fill(&table, 1..1000);
        assert_eq!(table.get(key(0)), 7);
    }

    #[test]
    fn a_stale_entry_gives_way_in_the_end() {
        let table = Table::new(64);
        table.put(key(0), Entry::new(7, 16), |_, new| new);
        fill(&table, 1..3);
        assert_eq!(table.get(key(0)), 7);
        fill(&table, 3..100);
        assert_eq!(table.get(key(0)), 0);
    }

    #[test]
    fn racing_threads_never_read_another_keys_fact() {
        let table = Table::new(64);
        std::thread::scope(|scope| {
            for thread in 0..4 {
                let table = &table;
                scope.spawn(move || {
                    for round in 0..200_000 {
                        let seed = 1 + (round + thread) % 7;
                        assert!([0, seed as u32].contains(&table.get(key(seed))));
                        table.put(key(seed), Entry::new(seed as u32, 1), |_, new| new);
                    }
                });
            }
        });
    }
}
