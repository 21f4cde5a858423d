//! One proven fact, and how the tables hold it.

use super::error::{Cause, Failure};
use super::file;
use crate::coins::Coins;
use crate::research::Form;
use rusqlite::{Connection, OptionalExtension};
use std::io::Write;
use std::path::Path;

/// What a row says of its position. A store has a table for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Quantity {
    /// The nimbers of components without a coin to take.
    Nimstring,
    /// The margins of whole positions.
    Margin,
    /// Lower bounds on margins, which reviews prove where the margin itself is too dear.
    AtLeast,
    /// Upper bounds.
    AtMost,
}

/// One statement for each table.
macro_rules! sql {
    ($table:expr, select $rest:literal) => {
        match $table {
            Quantity::Nimstring => {
                concat!("SELECT position, coins, strings, nimber, NULL, checksum FROM nimstring ", $rest)
            }
            Quantity::Margin => {
                concat!("SELECT position, coins, strings, margin, best, checksum FROM margin ", $rest)
            }
            Quantity::AtLeast => concat!("SELECT * FROM margin_at_least ", $rest),
            Quantity::AtMost => concat!("SELECT * FROM margin_at_most ", $rest),
        }
    };
}

impl Quantity {
    /// Every table.
    pub const ALL: &'static [Self] = &[Self::Nimstring, Self::Margin, Self::AtLeast, Self::AtMost];

    /// Whether it is a bound. A store gets the tables for those with the first such row.
    pub fn is_bound(self) -> bool {
        matches!(self, Self::AtLeast | Self::AtMost)
    }

    /// Its name in SQL.
    pub fn name(self) -> &'static str {
        match self {
            Self::Nimstring => "nimstring",
            Self::Margin => "margin",
            Self::AtLeast => "margin_at_least",
            Self::AtMost => "margin_at_most",
        }
    }

    pub(in crate::research) fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|quantity| quantity.name() == name && !quantity.is_bound())
    }

    /// A row's value as people write it: `*3`, `-3`, or `+1..` for a lower bound.
    pub fn shown(self, value: i32) -> String {
        let margin = crate::advice::Margin::from(crate::score::Bounds::exactly(value));
        match self {
            Self::Nimstring => format!("*{value}"),
            Self::Margin => margin.to_string(),
            Self::AtLeast => format!("{margin}.."),
            Self::AtMost => format!("..{margin}"),
        }
    }

    fn is_in(self, connection: &Connection) -> rusqlite::Result<bool> {
        if self.is_bound() { file::has_bounds(connection) } else { Ok(true) }
    }

    pub(super) fn get(self, connection: &Connection, position: &str) -> Result<Option<Row>, Failure> {
        if !self.is_in(connection)? {
            return Ok(None);
        }
        let mut select = connection.prepare_cached(sql!(self, select "WHERE position = ?"))?;
        select.query_row([position], |found| Ok(self.read(found))).optional()?.transpose()
    }

    /// The next rows after the position `after`, in order. Reading by pages lets other processes write in between.
    pub(super) fn page(self, connection: &Connection, after: &str) -> Result<Vec<Row>, Failure> {
        if !self.is_in(connection)? {
            return Ok(Vec::new());
        }
        let mut select = connection
            .prepare_cached(sql!(self, select "WHERE position > ? ORDER BY position LIMIT 4096"))?;
        let rows: Vec<Row> =
            select.query_and_then([after], |found| self.read(found))?.collect::<Result<_, _>>()?;
        if !std::iter::once(after).chain(rows.iter().map(|row| &*row.position)).is_sorted_by(|a, b| a < b) {
            return Err(Cause::Damaged("its rows are out of order".into()).into());
        }
        Ok(rows)
    }

    fn read(self, found: &rusqlite::Row) -> Result<Row, Failure> {
        let (position, coins, strings, value, best, checksum): (_, _, _, _, _, u32) = found.try_into()?;
        let row = Row { table: self, position, coins, strings, value, best };
        let is_plain = |text: &str| text.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'-' | b','));
        if row.checksum() != checksum
            || !row.position.strip_prefix("graph:").is_some_and(is_plain)
            || !row.best.as_deref().is_none_or(is_plain)
            || self == Self::Nimstring && value < 0
        {
            let (table, position) = (self.name(), &row.position);
            return Err(Cause::Damaged(format!(
                "the row of {position} in the table {table} has been changed"
            ))
            .into());
        }
        Ok(row)
    }
}

/// A row of a store.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Row {
    /// What is proven.
    pub table: Quantity,
    /// The position's [`Form`].
    pub position: String,
    /// How many coins it has.
    pub coins: u32,
    /// How many strings it has.
    pub strings: u32,
    /// Its nimber, its margin or the bound on that.
    pub value: i32,
    /// A move that reaches the margin or the lower bound, in the numbers of the form, if one is known.
    pub best: Option<String>,
}

impl Row {
    pub(in crate::research) fn new(table: Quantity, position: &Coins, form: &Form, value: i32) -> Self {
        let (coins, strings) = (position.coin_count() as u32, position.string_count() as u32);
        Self { table, position: form.to_string(), coins, strings, value, best: None }
    }

    /// SQLite notices damage to its own structures, but not to the content of a row.
    fn checksum(&self) -> u32 {
        let Self { position, coins, strings, value, best, .. } = self;
        let mut text = Vec::with_capacity(position.len() + 32);
        let _ = write!(text, "{position}|{coins}|{strings}|{value}|{}", best.as_deref().unwrap_or_default());
        xxhash_rust::xxh3::xxh3_64(&text) as u32
    }

    /// Adds the row, and tells whether its position is new. The tighter of two bounds stays, and of two best moves
    /// the one that sorts first, so that the order of a merge does not matter.
    pub(super) fn insert(&self, connection: &Connection, from: Option<&Path>) -> Result<bool, Failure> {
        let Self { table, position, coins, strings, value, best } = self;
        let write = |sql| {
            connection.prepare_cached(sql)?.execute((position, coins, strings, value, best, self.checksum()))
        };
        if *table == Quantity::Nimstring {
            let added =
                write("INSERT INTO nimstring VALUES (?1, ?2, ?3, ?4, ?6) ON CONFLICT (position) DO NOTHING")?;
            let old = if added == 0 { table.get(connection, position)? } else { None };
            return Ok(old.map_or(Ok(true), |old| self.agrees_with(&old, from).map(|()| false))?);
        }
        if table.is_bound() {
            file::add_bounds(connection)?;
        }
        let mut own = None;
        for other in [Quantity::Margin, Quantity::AtLeast, Quantity::AtMost] {
            let old = other.get(connection, position)?;
            old.iter().try_for_each(|old| self.agrees_with(old, from))?;
            own = if other == *table { old } else { own };
        }
        if own.as_ref().is_none_or(|old| self.rank() > old.rank()) {
            write(match table {
                Quantity::AtLeast => "REPLACE INTO margin_at_least VALUES (?1, ?2, ?3, ?4, ?5, ?6)",
                Quantity::AtMost => "REPLACE INTO margin_at_most VALUES (?1, ?2, ?3, ?4, ?5, ?6)",
                _ => "REPLACE INTO margin VALUES (?1, ?2, ?3, ?4, ?5, ?6)",
            })?;
        }
        Ok(own.is_none())
    }

    /// Of two rows of one position and table, the higher stays.
    fn rank(&self) -> impl Ord {
        let tightness =
            if self.table == Quantity::AtMost { -i64::from(self.value) } else { self.value.into() };
        (tightness, self.best.as_ref().map(std::cmp::Reverse))
    }

    /// The least and the most that it allows its position to be worth.
    pub(super) fn range(&self) -> [i32; 2] {
        match self.table {
            Quantity::AtLeast => [self.value, i32::MAX],
            Quantity::AtMost => [i32::MIN, self.value],
            _ => [self.value; 2],
        }
    }

    /// `old` is a row that a store has for the same position.
    pub(super) fn agrees_with(&self, old: &Self, from: Option<&Path>) -> Result<(), Cause> {
        let ([lower, upper], [old_lower, old_upper]) = (self.range(), old.range());
        let is_possible = lower.max(old_lower) <= upper.min(old_upper);
        if is_possible && (old.coins, old.strings) == (self.coins, self.strings) {
            return Ok(());
        }
        let [stored, offered] = [old, self].map(|row| match is_possible {
            true => format!("{} coins and {} strings", row.coins, row.strings),
            false => row.table.shown(row.value),
        });
        Err(Cause::Conflict { position: self.position.clone(), stored, offered, from: from.map(Into::into) })
    }
}
