//! What can go wrong with a store.

use super::Store;
use crate::words::printable;
use rusqlite::ErrorCode;
use std::path::{Path, PathBuf};

/// A store that cannot be used, and why. What was committed to it before is still there.
#[derive(Debug, thiserror::Error)]
#[error("{}: {cause}", shown(path))]
#[non_exhaustive]
pub struct StoreError {
    /// The store's file.
    pub path: PathBuf,
    /// What is wrong.
    pub cause: Cause,
}

/// The kinds of [`StoreError`].
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Cause {
    /// The file is something else, such as another program's database.
    #[error("this is no store of kamertje; it was left as it is")]
    Foreign,
    /// The store has this version of the format, which a later release wrote.
    #[error("this store has format {0}, and this kamertje knows none after {known}; it was left as it is", known = Store::VERSION)]
    Newer(u32),
    /// The file or one of its rows is not as it was written.
    #[error("this store is damaged ({}); it was left as it is", printable(.0))]
    Damaged(String),
    /// A new row gives a position another value than the store has. No row was added.
    #[error("two values for {position}: {stored} here, and {offered} {}; nothing was added",
        .from.as_deref().map_or("from this run".into(), |path| format!("in {}", shown(path))))]
    Conflict {
        /// The position's form.
        position: String,
        /// The value that was there, or came from an earlier store of the same merge.
        stored: String,
        /// The other value.
        offered: String,
        /// In a merge, the store that has the other value.
        from: Option<PathBuf>,
    },
    /// The file cannot be opened, read or written: the disk may be full.
    #[error("{0}")]
    Access(Box<dyn std::error::Error + Send + Sync>),
    /// The file has no content, as after a run that was killed at its very start.
    #[error("this file is empty: nothing has been stored in it yet")]
    Empty,
    /// A merge was stopped. No row was added.
    #[error("the merge was interrupted; nothing was added")]
    Interrupted,
    /// The file system has no locks, and this process has the store open.
    #[error("this store is in use by {0}, and its file system has no locks by which to share it")]
    InUse(String),
    /// Rows were to be added to the file of a long proof.
    #[error("this file belongs to a proof, and only `prove` adds to it; merge it into another store")]
    OfProof,
}

fn shown(path: &Path) -> String {
    printable(&path.to_string_lossy())
}

/// An error that `?` can make, which keeps rusqlite's types out of the public interface.
pub(super) enum Failure {
    Own(Cause),
    /// One of another store.
    Other(StoreError),
}

impl Failure {
    pub fn at(self, path: &Path) -> StoreError {
        match self {
            Self::Own(cause) => StoreError { path: path.into(), cause },
            Self::Other(error) => error,
        }
    }
}

impl From<Cause> for Failure {
    fn from(cause: Cause) -> Self {
        Self::Own(cause)
    }
}

impl From<StoreError> for Failure {
    fn from(error: StoreError) -> Self {
        Self::Other(error)
    }
}

impl From<std::io::Error> for Failure {
    fn from(error: std::io::Error) -> Self {
        Self::Own(Cause::Access(error.into()))
    }
}

impl From<rusqlite::Error> for Failure {
    fn from(error: rusqlite::Error) -> Self {
        Self::Own(match error.sqlite_error_code() {
            // An error that is not SQLite's own is a column with the wrong kind of content.
            None | Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase | ErrorCode::Unknown) => {
                Cause::Damaged(error.to_string())
            }
            Some(_) => Cause::Access(error.to_string().into()),
        })
    }
}
