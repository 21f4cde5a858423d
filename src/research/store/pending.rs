//! Rows that wait for a commit.
//!
//! All but the last few wait in a temporary table, which SQLite keeps and sorts on disk. So they take little memory
//! and no lock, and a commit passes through the store once, in its order.

use super::{Quantity, Row, Store, StoreError, file};

/// The most rows in memory.
const HELD: usize = 4096;

#[derive(Debug, Default)]
pub struct Pending {
    held: Vec<Row>,
    spilled: usize,
    has_bounds: bool,
}

impl Pending {
    pub fn len(&self) -> usize {
        self.held.len() + self.spilled
    }

    pub fn push(&mut self, row: Row, store: &Store) -> Result<(), StoreError> {
        self.has_bounds |= row.table.is_bound();
        self.held.push(row);
        if self.held.len().is_multiple_of(HELD) { self.spill(store) } else { Ok(()) }
    }

    fn spill(&mut self, store: &Store) -> Result<(), StoreError> {
        store.with(|connection| {
            let transaction = connection.transaction()?;
            transaction.execute_batch(
                "CREATE TEMP TABLE IF NOT EXISTS pending (quantity, position, coins, strings, value, best)",
            )?;
            let mut insert =
                transaction.prepare_cached("INSERT INTO temp.pending VALUES (?, ?, ?, ?, ?, ?)")?;
            for Row { table, position, coins, strings, value, best } in &self.held {
                insert.execute((*table as u8, position, coins, strings, value, best))?;
            }
            drop(insert);
            Ok(transaction.commit()?)
        })?;
        self.spilled += self.held.drain(..).len();
        Ok(())
    }

    /// Writes all in one transaction. If that fails they go on waiting.
    pub fn commit(&mut self, store: &Store) -> Result<(), StoreError> {
        if self.len() == 0 {
            return Ok(());
        }
        self.spill(store)?;
        store.write(|connection| {
            // No table can be added while rows are being read.
            if self.has_bounds {
                file::add_bounds(connection)?;
            }
            let mut select = connection.prepare_cached("SELECT * FROM temp.pending ORDER BY position")?;
            let mut found = select.query([])?;
            while let Some(found) = found.next()? {
                let (quantity, position, coins, strings, value, best): (u8, _, _, _, _, _) =
                    found.try_into()?;
                let table = Quantity::ALL[usize::from(quantity)];
                Row { table, position, coins, strings, value, best }.insert(connection, None)?;
            }
            Ok(connection.execute_batch("DELETE FROM temp.pending")?)
        })?;
        self.spilled = 0;
        Ok(())
    }
}
