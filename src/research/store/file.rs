//! Opening a store's file: nothing is written to it until it is known to be a sound store of this format.

use super::claim::{Claim, Claimed};
use super::error::{Cause, Failure};
use super::{Quantity, Store};
use crate::search::Budget;
use rusqlite::{Connection, ErrorCode, OpenFlags, TransactionBehavior};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::time::Duration;

/// `Kmtj`, in the header of every store.
const APPLICATION_ID: u32 = 0x4B6D_746A;
const SCHEMA: &str = include_str!("schema.sql");
/// A store has the first format until it is given a bound, and so stays open to the releases that know no other.
const FIRST_VERSION: u32 = 1;
const BOUNDS_SCHEMA: &str = include_str!("bounds.sql");
/// SQLite's way to files that takes no locks.
const NO_LOCKS: &str = if cfg!(windows) { "win32-none" } else { "unix-none" };
const WRITING: OpenFlags = OpenFlags::SQLITE_OPEN_READ_WRITE.union(OpenFlags::SQLITE_OPEN_NO_MUTEX);
const SETTINGS: &str = "PRAGMA trusted_schema = OFF; PRAGMA cache_size = -4096";

const TRIES_A_SECOND: i32 = 50;
/// The seconds to wait for another process, which may be in the middle of a large merge.
const PATIENCE: i32 = 600;
static ON_WAIT: OnceLock<fn()> = OnceLock::new();

/// Has `notify` called whenever a store of this process has waited a second for a lock.
pub fn on_wait(notify: fn()) {
    ON_WAIT.get_or_init(|| notify);
}

fn wait(tries: i32) -> bool {
    if let Some(notify) = ON_WAIT.get().filter(|_| tries == TRIES_A_SECOND) {
        notify();
    }
    std::thread::sleep(Duration::from_secs(1) / TRIES_A_SECOND as u32);
    tries < PATIENCE * TRIES_A_SECOND
}

/// Where the file system has no locks, a claim stands in for them, and must be kept as long as the connection.
pub fn connect(path: &Path, may_create: bool) -> Result<(Connection, Option<Claim>), Failure> {
    let path = admitted(path, may_create)?;
    let flags = if may_create { WRITING | OpenFlags::SQLITE_OPEN_CREATE } else { WRITING };
    let (mut connection, mut claim) = (Connection::open_with_flags(&path, flags)?, None);
    if !gets_lock(&mut connection) && !has_locks(&path) {
        claim = Some(claim_of(&path)?);
        connection = Connection::open_with_flags_and_vfs(&path, flags, NO_LOCKS)?;
    }
    connection.busy_handler(Some(wait))?;
    // The journal stays the default: a write-ahead log does not work on a cluster's network disk.
    connection.execute_batch(&format!("PRAGMA synchronous = EXTRA; {SETTINGS}"))?;
    if identity(&connection)? == [0, 0] {
        // The file may have become empty just now, as the journal of its first commit was rolled back.
        if may_create { create(&mut connection)? } else { Err(Cause::Empty)? }
    }
    check_identity(identity(&connection)?)?;
    check_structure(&connection)?;
    Ok((connection, claim))
}

/// The path for SQLite, unless it has something else than a store.
fn admitted(path: &Path, may_create: bool) -> Result<PathBuf, Failure> {
    // SQLite gives names such as `:memory:` a meaning of their own.
    let path = std::path::absolute(path)?;
    match path.metadata() {
        Ok(file) if !file.is_file() => Err(io::Error::other("a store must be a regular file"))?,
        Ok(file) if file.len() > 0 => check_identity(peek(&path)?)?,
        Ok(_) if !may_create => Err(Cause::Empty)?,
        Err(error) if error.kind() != io::ErrorKind::NotFound || !may_create => Err(error)?,
        _ => {}
    }
    Ok(path)
}

fn gets_lock(connection: &mut Connection) -> bool {
    let read = connection.busy_timeout(Duration::ZERO).and_then(|()| identity(connection));
    let code = read.err().and_then(|error| error.sqlite_error_code());
    !matches!(code, Some(ErrorCode::DatabaseBusy | ErrorCode::SystemIoFailure))
}

/// SQLite calls a file busy even if there are no locks to be had (ENOLCK). One that nobody else knows tells them apart.
fn has_locks(store: &Path) -> bool {
    let beside = || tempfile::NamedTempFile::new_in(store.canonicalize().ok()?.parent()?).ok();
    beside().is_none_or(|probe| Connection::open(&probe).ok().is_none_or(|mut probe| gets_lock(&mut probe)))
}

fn claim_of(store: &Path) -> Result<Claim, Failure> {
    let mut path = store.canonicalize()?.into_os_string();
    path.push("-in-use");
    match Claim::take(path.as_ref(), &Budget::unlimited())? {
        Claimed::Own(claim) => Ok(claim),
        Claimed::Other(holder) => Err(Cause::InUse(holder).into()),
        Claimed::Undecided => unreachable!("the budget has no end"),
    }
}

/// A store that nothing writes, and that therefore needs no lock.
pub fn unchanging(path: &Path) -> Result<Connection, Failure> {
    let connection = immutable(&admitted(path, false)?)?;
    connection.execute_batch(SETTINGS)?;
    check_structure(&connection)?;
    Ok(connection)
}

/// A file that is empty or the copy of a sound store, and that counts for nothing until its one user has synced and
/// renamed it. It needs no lock and no journal.
pub fn draft(path: &Path) -> Result<Connection, Failure> {
    let mut connection = Connection::open_with_flags_and_vfs(std::path::absolute(path)?, WRITING, NO_LOCKS)?;
    connection.execute_batch(&format!("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; {SETTINGS}"))?;
    create(&mut connection)?;
    Ok(connection)
}

/// An empty store in a file without a name, which goes however the process ends.
pub fn nameless() -> Result<Connection, Failure> {
    let mut connection = Connection::open("")?;
    create(&mut connection)?;
    Ok(connection)
}

/// SQLite then takes no lock, and neither repairs the file nor makes one beside it.
fn immutable(path: &Path) -> rusqlite::Result<Connection> {
    let name: String =
        path.as_os_str().as_encoded_bytes().iter().map(|byte| format!("%{byte:02X}")).collect();
    let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI;
    Connection::open_with_flags(format!("file:{name}?immutable=1"), flags)
}

/// The identity in a file's header. Nothing but SQLite may open it, since closing it drops the locks of the whole
/// process ("How To Corrupt", 2.2).
fn peek(path: &Path) -> rusqlite::Result<[u32; 2]> {
    let connection = immutable(path)?;
    // This lets a file be shorter than its header says, as it is in the middle of a commit.
    connection.execute_batch("PRAGMA writable_schema = ON")?;
    match identity(&connection) {
        Err(error) if error.sqlite_error_code() == Some(ErrorCode::NotADatabase) => Ok([0, 0]),
        identity => identity,
    }
}

fn identity(connection: &Connection) -> rusqlite::Result<[u32; 2]> {
    let field = |name| connection.pragma_query_value(None, name, |row| row.get(0).map(i32::cast_unsigned));
    // A store gets both in one commit, so one that has the first has the second.
    let id = field("application_id")?;
    Ok([id, if id == APPLICATION_ID { field("user_version")? } else { 0 }])
}

fn check_identity(identity: [u32; 2]) -> Result<(), Cause> {
    match identity {
        [APPLICATION_ID, FIRST_VERSION..=Store::VERSION] => Ok(()),
        [APPLICATION_ID, 0] => Err(Cause::Damaged("it has no version".into())),
        [APPLICATION_ID, version] => Err(Cause::Newer(version)),
        _ => Err(Cause::Foreign),
    }
}

fn create(connection: &mut Connection) -> rusqlite::Result<()> {
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    // Another process may have been first.
    if transaction.query_row("SELECT count(*) = 0 FROM sqlite_schema", [], |row| row.get(0))? {
        transaction.execute_batch(SCHEMA)?;
        transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
        transaction.pragma_update(None, "user_version", FIRST_VERSION)?;
    }
    transaction.commit()
}

/// Another process may change it at any time.
pub fn version(connection: &Connection) -> rusqlite::Result<u32> {
    connection.prepare_cached("PRAGMA user_version")?.query_row([], |row| row.get(0))
}

pub fn has_bounds(connection: &Connection) -> rusqlite::Result<bool> {
    Ok(version(connection)? > FIRST_VERSION)
}

/// Brings a store to the format that has bounds, in the caller's transaction.
pub fn add_bounds(connection: &Connection) -> rusqlite::Result<()> {
    if !has_bounds(connection)? {
        connection.execute_batch(BOUNDS_SCHEMA)?;
        connection.pragma_update(None, "user_version", Store::VERSION)?;
    }
    Ok(())
}

fn check_structure(connection: &Connection) -> Result<(), Failure> {
    let mut definition =
        connection.prepare("SELECT coalesce(max(sql), '') FROM sqlite_schema WHERE name = ?")?;
    let schema = [SCHEMA, if has_bounds(connection)? { BOUNDS_SCHEMA } else { "" }].concat();
    for (table, expected) in Quantity::ALL.iter().zip(schema.trim_end().split_terminator(';')) {
        let found: String = definition.query_row([table.name()], |row| row.get(0))?;
        if found.split_whitespace().ne(expected.split_whitespace()) {
            return Err(Cause::Damaged(format!("the table {} is missing or altered", table.name())).into());
        }
    }
    match connection.query_row("PRAGMA quick_check(1)", [], |row| row.get::<_, String>(0))? {
        verdict if verdict == "ok" => Ok(()),
        verdict => Err(Cause::Damaged(verdict).into()),
    }
}
