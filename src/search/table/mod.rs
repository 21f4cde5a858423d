//! The shared table of what the searches have proven.
//!
//! It starts in a few pages and grows in place as it fills, so that a small position does not pay for a big
//! table. Where the system gives no more memory, it stays as large as it is.

mod bucket;
mod segment;

pub use bucket::{Entry, Put};

use crate::coins::Key;
use bucket::{Bucket, WAYS};
use segment::Segment;
use std::sync::Mutex;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicBool, AtomicPtr, AtomicUsize};

const FIRST_BUCKETS: usize = 1 << 10;
const GROWTH: usize = 4;
/// 64 MiB, of which only the pages in use take memory; 2 MiB where all of it does.
const SEGMENT_BUCKETS: usize = if cfg!(target_os = "linux") { 1 << 20 } else { 1 << 15 };
/// The buckets that one step of growth moves: short enough to keep to any deadline. They go to one whole huge page, which
/// two threads would otherwise both have cleared.
const MOVE_STEP: usize = (2 << 20) / size_of::<Bucket>() / GROWTH;
/// How many buckets ahead a step of growth fetches.
const MOVE_AHEAD: usize = 16;

/// A lossy concurrent map from keys to facts, within a fixed amount of memory.
pub struct Table {
    /// The first bucket of each segment, set before `len` reaches it.
    starts: Box<[AtomicPtr<Bucket>]>,
    /// The buckets in use.
    len: AtomicUsize,
    /// The buckets below this still hold entries that are placed for the previous size.
    unmoved: AtomicUsize,
    is_contradicted: AtomicBool,
    growth: Growth,
}

/// Written often, so kept off the cache line that every probe reads.
#[derive(Default)]
#[repr(align(128))]
struct Growth {
    filled: AtomicUsize,
    capacity: AtomicUsize,
    segments: Mutex<Vec<Segment>>,
}

impl Table {
    /// A table of at most `bytes`; `None` if the system gives no memory at all.
    pub fn new(bytes: usize) -> Option<Self> {
        // No machine has more, and the list of segments must stay small.
        let mut capacity = (bytes / size_of::<Bucket>()).clamp(1, SEGMENT_BUCKETS.saturating_mul(1 << 16));
        let first = loop {
            match Segment::new(capacity.min(SEGMENT_BUCKETS)) {
                Some(first) => break first,
                None if capacity > FIRST_BUCKETS => capacity = capacity.min(SEGMENT_BUCKETS) / GROWTH,
                None => return None,
            }
        };
        let starts: Box<[_]> =
            (0..capacity.div_ceil(SEGMENT_BUCKETS)).map(|_| AtomicPtr::default()).collect();
        starts[0].store(first.first().cast_mut(), Relaxed);
        let growth = Growth { capacity: capacity.into(), segments: vec![first].into(), ..Growth::default() };
        let (unmoved, is_contradicted) = Default::default();
        Some(Self { starts, len: capacity.min(FIRST_BUCKETS).into(), unmoved, is_contradicted, growth })
    }

    /// Its present size.
    #[inline]
    pub fn buckets(&self) -> usize {
        self.len.load(Relaxed)
    }

    /// # Safety
    /// `index` must be below a value that `len` has had.
    #[inline]
    unsafe fn at(&self, index: usize) -> &Bucket {
        // SAFETY: a segment's start is set before `len` passes it, and the segment lives as long as `self`.
        // Its buckets are only ever touched through their atomics.
        unsafe {
            &*self.starts.get_unchecked(index / SEGMENT_BUCKETS).load(Relaxed).add(index % SEGMENT_BUCKETS)
        }
    }

    #[inline]
    fn bucket(&self, key: Key) -> &Bucket {
        // SAFETY: the index is below `len`.
        unsafe { self.at(index(key, self.len.load(Acquire))) }
    }

    /// Starts to fetch the buckets of `keys` into the cache. Sixteen take hardly longer than one, but only if
    /// they follow each other closely: in a virtual machine each holds the processor up to translate its address.
    #[inline(always)]
    pub fn prefetch(&self, keys: impl Iterator<Item = Key>) {
        let len = self.len.load(Acquire);
        for key in keys {
            // SAFETY: the index is below `len`.
            unsafe { self.at(index(key, len)) }.prefetch();
        }
    }

    /// Prepares for a [`Table::put`] that is about a node's time away.
    #[inline(always)]
    pub fn expect(&self, key: Key) {
        self.bucket(key).prefetch_to_write();
    }

    /// The fact stored under `key`, or 0.
    #[inline]
    pub fn get(&self, key: Key) -> u32 {
        self.bucket(key).get(key)
    }

    /// Stores an entry, or merges it with the fact already under its key. `merge` gives `None` where the two
    /// cannot both be true.
    #[inline]
    pub fn put(&self, key: Key, entry: Entry, merge: impl FnOnce(u32, u32) -> Option<u32>) -> Put {
        let put = self.bucket(key).put(key, entry, merge);
        if put == Put::Contradicts {
            self.note_contradiction();
        }
        put
    }

    #[cold]
    pub fn note_contradiction(&self) {
        self.is_contradicted.store(true, Relaxed);
    }

    /// Whether two facts have disagreed. Any entry may rest on the wrong one.
    pub fn is_contradicted(&self) -> bool {
        self.is_contradicted.load(Relaxed)
    }

    /// Counts newly filled places, and starts to grow when half of all are filled.
    pub fn note_filled(&self, places: usize) {
        let filled = self.growth.filled.fetch_add(places, Relaxed) + places;
        let len = self.len.load(Relaxed);
        if 2 * filled >= WAYS * len && len < self.growth.capacity.load(Relaxed) && !self.is_growing() {
            self.grow(len);
        }
    }

    fn grow(&self, len: usize) {
        let Ok(mut segments) = self.growth.segments.try_lock() else { return };
        if self.len.load(Relaxed) != len {
            return;
        }
        let capacity = self.growth.capacity.load(Relaxed);
        let mut new_len = (len * GROWTH).min(capacity);
        while let held = segments.len() * SEGMENT_BUCKETS
            && held < new_len
        {
            let Some(segment) = Segment::new(SEGMENT_BUCKETS.min(capacity - held)) else {
                self.growth.capacity.store(held, Relaxed);
                new_len = held;
                break;
            };
            self.starts[segments.len()].store(segment.first().cast_mut(), Relaxed);
            segments.push(segment);
        }
        segments.iter().for_each(|segment| segment.prepare(new_len));
        self.len.store(new_len, Release);
        self.unmoved.store(if new_len > len { len } else { 0 }, Release);
    }

    /// Whether entries still wait to be moved.
    #[inline]
    pub fn is_growing(&self) -> bool {
        self.unmoved.load(Relaxed) > 0
    }

    /// Moves some entries to their places in a table that has grown. Returns whether there were any.
    pub fn move_some(&self) -> bool {
        let step = |top: usize| (top > 0).then(|| top.saturating_sub(MOVE_STEP));
        let Ok(top) = self.unmoved.fetch_update(Acquire, Relaxed, step) else { return false };
        for index in (top.saturating_sub(MOVE_STEP)..top).rev() {
            // SAFETY: `unmoved` starts from a value of `len`, and only falls.
            let (own, later) = unsafe { (self.at(index), self.at(index.saturating_sub(MOVE_AHEAD))) };
            later.prefetch_to_write();
            for (key, entry) in own.take() {
                self.put(key, entry, |_, moved| Some(moved));
            }
        }
        true
    }
}

/// Scales a key to below `len`, so that growing moves an entry only upwards.
#[inline(always)]
fn index(key: Key, len: usize) -> usize {
    // Half the bits do for a 32-bit machine, where a wider product is a call.
    let high = (key.0[0] >> (u64::BITS - usize::BITS)) as usize;
    ((high as u128 * len as u128) >> usize::BITS) as usize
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
            table.note_filled(usize::from(
                table.put(key(seed), Entry::new(seed as u32, 1), |_, new| Some(new)) == Put::Filled,
            ));
            while table.move_some() {}
        }
    }

    #[test]
    fn growing_keeps_the_entries() {
        let table = Table::new(5_000_000).unwrap();
        fill(&table, 1..30_000);
        let kept = (1..30_000).filter(|&seed| table.get(key(seed)) == seed as u32).count();
        assert!(table.len.load(Relaxed) >= 16 * FIRST_BUCKETS && kept > 24_000, "{kept} kept");
    }

    #[test]
    fn a_costly_entry_outlasts_cheap_ones() {
        let table = Table::new(256).unwrap();
        table.put(key(0), Entry::new(7, 1_000_000), |_, new| Some(new));
        fill(&table, 1..1000);
        assert_eq!(table.get(key(0)), 7);
    }

    #[test]
    fn a_stale_entry_gives_way_in_the_end() {
        let table = Table::new(64).unwrap();
        table.put(key(0), Entry::new(7, 16), |_, new| Some(new));
        fill(&table, 1..3);
        assert_eq!(table.get(key(0)), 7);
        fill(&table, 3..100);
        assert_eq!(table.get(key(0)), 0);
    }

    #[test]
    fn racing_threads_never_read_another_keys_fact() {
        let table = Table::new(64).unwrap();
        std::thread::scope(|scope| {
            for thread in 0..4 {
                let table = &table;
                scope.spawn(move || {
                    for round in 0..200_000 {
                        let seed = 1 + (round + thread) % 7;
                        assert!([0, seed as u32].contains(&table.get(key(seed))));
                        table.put(key(seed), Entry::new(seed as u32, 1), |_, new| Some(new));
                    }
                });
            }
        });
    }
}
