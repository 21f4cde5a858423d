//! Proven values in an SQLite file. docs/research.md describes the format.
//!
//! A [`Store`] is the file. A [`Ledger`] puts one beneath an engine, which asks it and adds what it proves.

pub(super) mod claim;
mod error;
mod file;
mod known;
mod ledger;
pub(super) mod logbook;
mod merge;
pub(super) mod page;
mod pending;
mod recheck;
mod row;

pub use error::{Cause, StoreError};
pub use file::on_wait;
pub use ledger::Ledger;
pub use recheck::Recheck;
pub use row::{Quantity, Row};

use claim::Claim;
use error::Failure;
use rusqlite::{Connection, TransactionBehavior};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

/// An open store. Several processes may use one file; the threads of one process should share one `Store`. On a
/// file system without locks, a file that is open is refused to all others.
#[derive(Debug)]
pub struct Store {
    path: PathBuf,
    connection: Mutex<Connection>,
    /// Keeps other processes out where the file system has no locks.
    claim: Option<Claim>,
    is_of_proof: bool,
}

impl Store {
    /// The latest version of the format.
    pub const VERSION: u32 = 2;

    /// Opens a store, and reads all of it to make sure that it is sound.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, StoreError> {
        Self::connect(path.as_ref(), false)
    }

    /// The same, but a missing or empty file becomes an empty store.
    pub fn open_or_create(path: impl AsRef<Path>) -> Result<Self, StoreError> {
        Self::connect(path.as_ref(), true)
    }

    fn connect(path: &Path, may_create: bool) -> Result<Self, StoreError> {
        let (connection, claim) = file::connect(path, may_create).map_err(|failure| failure.at(path))?;
        let store = Self { claim, ..Self::on(path, connection) }.checked()?;
        let is_of_proof = store.with(|connection| Ok(connection.table_exists(None, "proof_page")?))?;
        Ok(Self { is_of_proof, ..store })
    }

    fn on(path: &Path, connection: Connection) -> Self {
        Self { path: path.into(), connection: Mutex::new(connection), claim: None, is_of_proof: false }
    }

    fn checked(self) -> Result<Self, StoreError> {
        self.rows().try_for_each(|row| row.map(drop))?;
        Ok(self)
    }

    /// Undoes a commit that was cut short, as opening does.
    pub(super) fn roll_back(path: &Path) -> Result<(), StoreError> {
        match Self::open(path) {
            Err(StoreError { cause: Cause::Empty, .. }) => Ok(()),
            opened => opened.map(drop),
        }
    }

    /// Whether this is the file of a [long proof](super::prove). Its runs read it without locks, so nothing else may
    /// write to it: a [`Ledger`] only compares its results with it, and a merge into it is refused.
    pub fn is_of_proof(&self) -> bool {
        self.is_of_proof
    }

    /// The version of the format that this store has now.
    pub fn version(&self) -> Result<u32, StoreError> {
        self.with(|connection| Ok(file::version(connection)?))
    }

    fn with<T>(&self, work: impl FnOnce(&mut Connection) -> Result<T, Failure>) -> Result<T, StoreError> {
        let mut connection = self.connection.lock().unwrap_or_else(PoisonError::into_inner);
        work(&mut connection).map_err(|failure| failure.at(&self.path))
    }

    /// Runs `work` in one transaction: all of it is committed, or none.
    fn write<T>(&self, work: impl FnOnce(&Connection) -> Result<T, Failure>) -> Result<T, StoreError> {
        self.with(|connection| {
            if self.is_of_proof {
                return Err(Cause::OfProof.into());
            }
            self.check_claim()?;
            let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
            let result = work(&transaction)?;
            self.check_claim()?;
            transaction.commit()?;
            Ok(result)
        })
    }

    fn check_claim(&self) -> Result<(), Cause> {
        let is_own = self.claim.as_ref().is_none_or(Claim::is_held);
        if is_own { Ok(()) } else { Err(Cause::InUse("another process".into())) }
    }

    /// Every row, by table and then by position. It ends after the first error.
    pub fn rows(&self) -> impl Iterator<Item = Result<Row, StoreError>> {
        let (mut tables, mut after, mut page) = (Quantity::ALL, String::new(), Vec::new().into_iter());
        std::iter::from_fn(move || {
            while page.len() == 0 {
                let (table, rest) = tables.split_first()?;
                match self.with(|connection| table.page(connection, &after)) {
                    Ok(rows) => {
                        after = rows.last().map(|row| row.position.clone()).unwrap_or_default();
                        tables = if rows.is_empty() { rest } else { tables };
                        page = rows.into_iter();
                    }
                    Err(error) => {
                        tables = &[];
                        return Some(Err(error));
                    }
                }
            }
            page.next().map(Ok)
        })
    }
}
