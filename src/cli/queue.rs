//! Reading ahead on another thread, so that answers never wait for slow input.

use super::stopping::start_reader;
use crate::search::Cancel;
use std::sync::mpsc::{Receiver, RecvTimeoutError, SyncSender, sync_channel};
use std::time::Duration;

/// The reader pauses when this many slots are full, which keeps the memory constant.
const SLOTS: usize = 512;
const SLOT_WEIGHT: usize = 100;
const CANCEL_POLL: Duration = Duration::from_millis(50);

/// Boxed, since every start of the program pages in all the slots.
type Slot<T> = Option<Box<T>>;

/// The reader's end.
pub struct Feed<T>(SyncSender<Slot<T>>);

impl<T> Feed<T> {
    /// A heavy item fills further slots with nothing.
    pub fn push(&self, item: T, weight: usize) {
        let mut slots = std::iter::once(Some(Box::new(item))).chain((1..weight / SLOT_WEIGHT).map(|_| None));
        // The queue is gone only when the program is about to end.
        let _ = slots.try_for_each(|slot| self.0.send(slot));
    }
}

pub struct Queue<T>(Receiver<Slot<T>>);

impl<T: Send + 'static> Queue<T> {
    pub fn fed_by(read: impl FnOnce(Feed<T>) + Send + 'static) -> Self {
        let (sender, receiver) = sync_channel(SLOTS);
        start_reader(move || read(Feed(sender)));
        Self(receiver)
    }

    /// Waits for one item and takes all that are there; `None` at the end, or once cancelled.
    pub fn take(&self, cancel: &Cancel) -> Option<Vec<T>> {
        while !cancel.is_cancelled() {
            match self.0.recv_timeout(CANCEL_POLL) {
                Ok(Some(first)) => {
                    let all = [first].into_iter().chain(self.0.try_iter().take(SLOTS).flatten());
                    return Some(all.map(|item| *item).collect());
                }
                Ok(None) | Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => break,
            }
        }
        None
    }
}
