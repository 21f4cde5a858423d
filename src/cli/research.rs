//! The flags `--store` and `--shard`.

use super::output::{Output, Status};
use crate::api::ApiError;
use crate::research::Shard;
use crate::research::store::{Ledger, Store, StoreError};
use clap::Args;
use std::path::PathBuf;
use std::sync::OnceLock;

#[derive(Args)]
#[command(next_help_heading = "Research")]
pub struct ResearchFlags {
    #[command(flatten)]
    pub store: StoreFlag,

    /// Do only share K of N of the work, such as 2/8
    #[arg(long, value_name = "K/N", default_value_t = Shard::WHOLE, hide_default_value = true)]
    pub shard: Shard,
}

#[derive(Args)]
pub struct StoreFlag {
    /// Take proven values from this SQLite file, and add new ones to it
    #[arg(long, value_name = "FILE")]
    store: Option<PathBuf>,

    #[arg(skip)]
    ledger: OnceLock<Ledger>,
}

impl StoreFlag {
    /// Opens the store, if there is one. Returns whether the command may go on.
    pub fn open(&self, output: &mut Output) -> bool {
        let Some(path) = &self.store else { return true };
        let Some(store) = reported(Store::open_or_create(path), output) else { return false };
        if store.is_of_proof() {
            output
                .complain(Status::Answered, "note: this store belongs to a proof, so nothing is added to it");
        }
        self.ledger.get_or_init(|| Ledger::new(store));
        true
    }

    pub fn ledger(&self) -> &Ledger {
        self.ledger.get_or_init(Ledger::default)
    }

    /// Commits what has been proven. Returns whether the command may go on.
    pub fn commit(&self, output: &mut Output) -> bool {
        reported(self.ledger().commit(), output).is_some()
    }
}

pub fn note_wait() {
    let note = "note: another process is using the store; waiting for it, 10 minutes at most";
    Output::new().complain(Status::Answered, note);
}

pub fn reported<T>(result: Result<T, StoreError>, output: &mut Output) -> Option<T> {
    result.map_err(|error| output.complain(Status::BadInput, &ApiError::new(error.to_string()).report())).ok()
}
