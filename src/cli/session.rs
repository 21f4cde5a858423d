//! Asking a question of each entry of an input: in order, within the limits, and until a signal.

use super::flags::Limits;
use super::input::Entry;
use super::language;
use super::output::Output;
use super::research::StoreFlag;
use super::stopping::{cancel_on_signal, complain_stopped};
use crate::api::question::Question;
use crate::api::{Answer, Api, ApiError, ErrorKind, Request};
use crate::formats::Record;
use crate::search::{Budget, Cancel, Stopped};
use std::io;
use std::sync::LazyLock;
use std::time::{Duration, Instant};

/// When the program began.
pub static STARTED: LazyLock<Instant> = LazyLock::new(Instant::now);

pub struct Session<'a> {
    api: Api,
    time: Option<Duration>,
    store: Option<&'a StoreFlag>,
    budget: Budget,
    /// A signal throws it.
    pub cancel: Cancel,
    /// Whether the time for the first entry counts from the start of the program.
    pub is_punctual: bool,
    /// The entries that have been shown.
    done: u64,
}

impl<'a> Session<'a> {
    /// `None` if the store cannot be opened.
    pub fn new(limits: &Limits, store: Option<&'a StoreFlag>, output: &mut Output) -> Option<Self> {
        let engine = match store {
            Some(store) => store.open(output).then(|| store.ledger().beneath(limits.engine()))?,
            None => limits.engine(),
        };
        let cancel = cancel_on_signal();
        let budget = Budget::unlimited().with_cancel(&cancel);
        output.watch(&budget);
        Some(Self {
            api: Api::new(engine),
            time: limits.time,
            store,
            budget,
            cancel,
            is_punctual: false,
            done: 0,
        })
    }

    /// Gives `print` what `show` makes of each answer, with the entry's number from 1. What is printed has been
    /// committed to the store first. Returns false if the store failed, or results contradict each other.
    pub fn ask<'r, Q: Question, R: Send>(
        &mut self,
        question: &'r Q,
        entries: &'r [Entry],
        output: &mut Output,
        show: impl Fn(Answer<'r, Q::Found>) -> R + Sync,
        mut print: impl FnMut(u64, Result<R, ApiError>, &mut Output) -> io::Result<()>,
    ) -> io::Result<bool> {
        let time = self.time.or(question.usual_time());
        let request = |record| Request::new(question, record).with_time(time).in_language(language::chosen());
        let mut requests: Vec<_> = entries.iter().flatten().map(request).collect();
        if let Some(first) = requests.first_mut().filter(|_| self.is_punctual && self.done == 0) {
            first.time = first.time.map(|time| time.saturating_sub(STARTED.elapsed()));
        }
        output.working_on(self.done + 1);
        let mut answers = self.api.ask_all(&requests, &self.budget, |answer| answer.map(&show));
        for entry in entries {
            self.done += 1;
            for doubt in entry.iter().flat_map(Record::doubts_beside_names) {
                output.warn(&doubt.words(language::chosen()));
            }
            if entry.is_ok() && answers.is_next_hard() {
                output.flush()?;
                output.working_on(self.done);
            }
            let answer = match entry {
                Ok(_) => answers.next().expect("each record has a request"),
                Err(error) => Err(error.clone()),
            };
            let is_sound = !answer.as_ref().is_err_and(|error| error.kind() == ErrorKind::Contradiction);
            let is_stored = self.store.is_none_or(|store| store.commit(output));
            print(self.done, answer, output)?;
            if !is_sound || !is_stored {
                return Ok(false);
            }
            if self.cancel.is_cancelled() {
                break;
            }
        }
        output.flush().map(|()| true)
    }

    pub fn end(self, output: &mut Output) {
        if self.cancel.is_cancelled() {
            complain_stopped(Stopped::Cancelled, "", output);
        }
    }
}
