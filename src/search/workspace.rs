//! The table and the threads, and how one search is spread over them. No thread outlives its call.

use super::cores::Core;
use super::worker::Team;
use super::{Budget, Cancel, Entry, Halt, Journal, Known, Proven, Stopped, Table, Worker};
use crate::coins::{Key, Seed};
use rayon::prelude::*;
use rayon::{ThreadBuilder, ThreadPoolBuilder};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};
use std::thread;

/// What a thread's stack has for itself, and for each move of a line. Only the part in use takes memory.
const STACK_BYTES: usize = 4 << 20;
const STACK_BYTES_A_MOVE: usize = 6 << 10;
/// A line of play this long fits on any thread's stack. WebAssembly has no other thread to turn to.
const SHALLOW: usize = if cfg!(target_family = "wasm") { 1_300 } else { 200 };

/// Everything that outlives one search. Nothing is allocated until it is needed, and clones share it all.
#[derive(Clone)]
pub struct Workspace {
    threads: usize,
    table_bytes: usize,
    line_bytes: usize,
    table: Arc<OnceLock<Table>>,
    pub seed: Seed,
    pub known: Option<Arc<dyn Known>>,
    pub journal: Option<Journal>,
    #[cfg(feature = "train")]
    pub pupil: Option<Arc<crate::guide::pupil::Pupil>>,
}

impl Workspace {
    /// `line_bytes` is for the line of play of each thread.
    pub fn new(threads: usize, table_bytes: usize, line_bytes: usize) -> Self {
        Self {
            threads,
            table_bytes,
            line_bytes,
            table: Arc::default(),
            seed: Seed::default(),
            known: None,
            journal: None,
            #[cfg(feature = "train")]
            pupil: None,
        }
    }

    fn table(&self) -> Result<&Table, Stopped> {
        if let Some(table) = self.table.get() {
            return Ok(table);
        }
        let table = Table::new(self.table_bytes).ok_or(Stopped::Memory)?;
        Ok(self.table.get_or_init(|| table))
    }

    /// Puts the facts of a journal into the table.
    pub fn restore(&self, facts: impl IntoIterator<Item = Proven>) {
        let Ok(table) = self.table() else { return };
        for Proven { key, fact, nodes } in
            facts.into_iter().filter(|proven| proven.fact >> Entry::FACT_BITS == 0)
        {
            table.put(Key(key), Entry::new(fact, nodes), |_, later| Some(later));
            // Counted many times over, the table grows before costly facts crowd each other out.
            table.note_filled(8);
            while table.move_some() {}
        }
    }

    /// The threads that a search within `budget` may have.
    pub fn threads(&self, budget: &Budget) -> usize {
        if budget.is_one_thread() { 1 } else { self.threads }
    }

    /// Runs `search`, whose lines have at most `depth` moves. The calling thread starts alone; if the search
    /// is not small, other threads run it too, sharing the work through the table and the claims. The first
    /// to finish has the answer.
    pub fn search<T: Send>(
        &self,
        budget: &Budget,
        depth: usize,
        search: impl Fn(Worker<'_>) -> Result<T, Halt> + Sync,
    ) -> Result<T, Stopped> {
        let outcome = self.table().and_then(|table| {
            let outcome = self.spread(table, budget, depth, &search);
            if table.is_contradicted() { Err(Stopped::Contradiction) } else { outcome }
        });
        outcome.inspect_err(|&reason| budget.note_stop(reason))
    }

    fn spread<T: Send>(
        &self,
        table: &Table,
        budget: &Budget,
        depth: usize,
        search: &(dyn Fn(Worker<'_>) -> Result<T, Halt> + Sync),
    ) -> Result<T, Stopped> {
        let team = Team {
            budget,
            finished: Cancel::default(),
            claims: OnceLock::new(),
            line_memory: self.line_bytes,
            seed: self.seed,
            known: self.known.as_deref(),
            journal: self.journal.as_ref(),
            #[cfg(feature = "train")]
            pupil: self.pupil.as_deref(),
        };
        let first = Mutex::new(None);
        let work = |mut call_help: Option<&dyn Fn()>| {
            while !team.finished.is_cancelled() {
                let outcome = match search(Worker::new(table, &team, call_help.take())) {
                    Ok(answer) => Ok(answer),
                    Err(Halt::Stopped(reason)) => Err(reason),
                    Err(Halt::Spent) => Err(Stopped::Nodes),
                    Err(Halt::Overtaken) => continue,
                };
                first.lock().unwrap_or_else(PoisonError::into_inner).get_or_insert(outcome);
                team.finished.cancel();
            }
        };
        let builder = || thread::Builder::new().stack_size(STACK_BYTES + depth * STACK_BYTES_A_MOVE);
        let helpers = self.threads(budget) - 1;
        let lead = || match helpers {
            0 => work(None),
            _ => thread::scope(|scope| {
                let (work, callers) = (&work, Core::current());
                work(Some(&|| {
                    for _ in 0..helpers {
                        // A helper that cannot start leaves more to the others.
                        let _ = builder().spawn_scoped(scope, move || {
                            callers.leave();
                            work(None);
                        });
                    }
                    // A helper that starts on this core must run once to leave it.
                    thread::yield_now();
                }));
            }),
        };
        if depth <= SHALLOW {
            lead();
        } else if !cfg!(target_family = "wasm") {
            thread::scope(|scope| drop(builder().spawn_scoped(scope, lead)));
        }
        // Only a thread that could not start leaves no outcome.
        first.into_inner().unwrap_or_else(PoisonError::into_inner).unwrap_or(Err(Stopped::Memory))
    }

    /// Reports two results that cannot both be true.
    pub fn contradiction(&self, budget: &Budget) -> Stopped {
        self.table.get().inspect(|table| table.note_contradiction());
        budget.note_stop(Stopped::Contradiction);
        Stopped::Contradiction
    }

    /// Maps `items` in order, on rayon's workers unless the budget is for one thread or the system gives none.
    pub fn map<T: Sync, R: Send>(
        &self,
        items: &[T],
        budget: &Budget,
        work: impl Fn(&T) -> R + Sync,
    ) -> Vec<R> {
        let (threads, callers) = (self.threads(budget).min(items.len()), Core::current());
        let start = |thread: ThreadBuilder| {
            // The caller only waits, so one worker takes its core. Otherwise that core may stay idle.
            if thread.index() == 0 {
                callers.enter()
            } else {
                callers.leave()
            }
            thread.run();
        };
        let in_parallel = || {
            let pool = ThreadPoolBuilder::new().num_threads(threads).stack_size(2 * STACK_BYTES);
            // Items differ too much in cost to be dealt in runs.
            let all = || items.par_iter().with_max_len(1).map(&work).collect();
            pool.build_scoped(start, |pool| pool.install(all)).ok()
        };
        (threads > 1).then(in_parallel).flatten().unwrap_or_else(|| items.iter().map(&work).collect())
    }
}
