//! One thread's part in a search: its count of work, its claims, and the moments at which it looks up.

use super::claims::{ClaimKey, Claims};
use super::table::Put;
use super::{Budget, Cancel, Entry, Journal, Known, Proven, Stopped, Table};
use crate::coins::{Key, Seed};
#[cfg(feature = "train")]
use crate::guide::pupil::Pupil;
use std::sync::OnceLock;

/// The work, counted in links handled, between two looks at the clock and the other threads.
const WORK_BETWEEN_POLLS: isize = 1 << 9;
/// A search this small is over before another thread could start.
const NODES_BEFORE_HELP: u64 = 300;

/// Why a thread leaves the line that it was searching.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Halt {
    Stopped(Stopped),
    /// Another thread has answered the whole search, or one of this thread's claims.
    Overtaken,
    /// It would take more than [`OnWorker::within`] allows.
    Spent,
}

/// What the threads of one search share. Aligned, so that it shares no cache line with the stack that it is on.
#[repr(align(128))]
pub(super) struct Team<'a> {
    pub budget: &'a Budget,
    pub finished: Cancel,
    /// Made when help is called.
    pub claims: OnceLock<Claims>,
    /// The bytes that one thread's line of play may take.
    pub line_memory: usize,
    pub seed: Seed,
    pub known: Option<&'a dyn Known>,
    pub journal: Option<&'a Journal>,
    #[cfg(feature = "train")]
    pub pupil: Option<&'a Pupil>,
}

pub struct Worker<'a> {
    pub table: &'a Table,
    team: &'a Team<'a>,
    call_help: Option<&'a dyn Fn()>,
    claims: Option<&'a Claims>,
    /// The claimed questions on this thread's line, the outermost first.
    line: Vec<ClaimKey>,
    /// While unwinding, how many of them are still open.
    still_open: usize,
    pub nodes: u64,
    /// The count of nodes at which the search is [`Halt::Spent`].
    allowance: u64,
    nodes_counted: u64,
    places_filled: usize,
    work_left: isize,
}

impl<'a> Worker<'a> {
    pub(super) fn new(table: &'a Table, team: &'a Team<'a>, call_help: Option<&'a dyn Fn()>) -> Self {
        Self {
            table,
            team,
            call_help,
            claims: team.claims.get(),
            line: Vec::new(),
            still_open: usize::MAX,
            nodes: 0,
            allowance: u64::MAX,
            nodes_counted: 0,
            places_filled: 0,
            work_left: WORK_BETWEEN_POLLS,
        }
    }

    /// Another worker for the same thread, for a search of another kind.
    pub fn sibling(&self) -> Self {
        Self::new(self.table, self.team, None)
    }

    #[inline]
    pub fn seed(&self) -> Seed {
        self.team.seed
    }

    #[inline]
    pub fn known(&self) -> Option<&'a dyn Known> {
        self.team.known
    }

    #[cfg(feature = "train")]
    pub fn pupil(&self) -> Option<&'a Pupil> {
        self.team.pupil
    }

    /// Accounts for handling this many links, and now and then asks whether to go on.
    #[inline]
    pub fn spend(&mut self, work: usize) -> Result<(), Halt> {
        self.work_left -= work as isize;
        if self.work_left < 0 { self.poll() } else { Ok(()) }
    }

    /// Fails if a line of play of this size is more than the thread's share of the memory.
    #[inline]
    pub fn hold(&self, bytes: usize) -> Result<(), Halt> {
        if bytes > self.team.line_memory { Err(Halt::Stopped(Stopped::Memory)) } else { Ok(()) }
    }

    /// Stores a fact that is worth a search of `nodes`.
    #[inline]
    pub fn store(&mut self, key: Key, fact: u32, nodes: u64, merge: impl FnOnce(u32, u32) -> Option<u32>) {
        // Scattered writes would page in all the new memory at once, past any deadline.
        if !self.table.is_growing() {
            let entry = Entry::new(fact, nodes);
            self.places_filled += usize::from(self.table.put(key, entry, merge) == Put::Filled);
        }
        if let Some(journal) = self.team.journal.filter(|journal| nodes >= journal.min_nodes) {
            self.note(journal, Proven { key: key.0, fact, nodes });
        }
    }

    /// Tells the journal all that the table has of a position, unless some fact has proven false.
    #[cold]
    fn note(&self, journal: &Journal, proven: Proven) {
        let merged = self.table.get(Key(proven.key));
        if !self.table.is_contradicted() {
            (journal.sink)(Proven { fact: if merged == 0 { proven.fact } else { merged }, ..proven });
        }
    }

    /// Whether another thread is asking this of a position.
    #[inline]
    pub fn is_claimed(&self, key: Key, asked: i32) -> bool {
        self.claims.is_some_and(|claims| claims.is_claimed(ClaimKey::new(key, asked)))
    }

    #[cold]
    fn poll(&mut self) -> Result<(), Halt> {
        self.work_left = WORK_BETWEEN_POLLS;
        self.report();
        loop {
            self.team.budget.check().map_err(Halt::Stopped)?;
            if !self.table.move_some() {
                break;
            }
        }
        if self.table.is_contradicted() {
            return Err(Halt::Stopped(Stopped::Contradiction));
        }
        if self.team.finished.is_cancelled() {
            self.still_open = usize::MAX;
            return Err(Halt::Overtaken);
        }
        if self.nodes >= NODES_BEFORE_HELP
            && let Some(call_help) = self.call_help.take()
        {
            self.claims = Some(self.team.claims.get_or_init(Claims::default));
            call_help();
            // Start again, this time claiming the whole line.
            self.still_open = usize::MAX;
            return Err(Halt::Overtaken);
        }
        if self.nodes >= self.allowance {
            return Err(Halt::Spent);
        }
        let Some(claims) = self.claims else { return Ok(()) };
        match self.line.iter().position(|&question| !claims.is_claimed(question)) {
            Some(answered) => {
                self.still_open = answered;
                Err(Halt::Overtaken)
            }
            None => Ok(()),
        }
    }

    fn report(&mut self) {
        self.team.budget.count(self.nodes - std::mem::replace(&mut self.nodes_counted, self.nodes));
        self.table.note_filled(std::mem::take(&mut self.places_filled));
    }
}

impl Drop for Worker<'_> {
    fn drop(&mut self) {
        self.report();
        // Searches that are too short to poll must do their share of growing too.
        self.table.move_some();
    }
}

/// A search that runs on a [`Worker`].
pub trait OnWorker<'a>: Sized {
    fn worker(&mut self) -> &mut Worker<'a>;

    /// What `search` finds, unless that takes more than about `nodes`.
    fn within<T>(
        &mut self,
        nodes: u64,
        search: impl FnOnce(&mut Self) -> Result<T, Halt>,
    ) -> Result<Option<T>, Halt> {
        self.worker().allowance = self.worker().nodes.saturating_add(nodes);
        let found = search(self);
        self.worker().allowance = u64::MAX;
        match found {
            Err(Halt::Spent) => Ok(None),
            found => found.map(Some),
        }
    }

    /// Runs `search` under a claim. If another thread answers the same question first, `search` is
    /// broken off and run again, to find that answer in the table.
    #[inline]
    fn claiming<T>(
        &mut self,
        key: Key,
        asked: i32,
        mut search: impl FnMut(&mut Self) -> Result<T, Halt>,
    ) -> Result<T, Halt> {
        let question = ClaimKey::new(key, asked);
        loop {
            let claims = self.worker().claims.filter(|claims| claims.claim(question));
            let Some(claims) = claims else { return search(self) };
            self.worker().line.push(question);
            let result = search(self);
            let worker = self.worker();
            worker.line.pop();
            if !matches!(result, Err(Halt::Overtaken)) || worker.still_open != worker.line.len() {
                claims.release(question);
                return result;
            }
        }
    }
}
