//! A store as the engine's source of known results.

use super::pending::Pending;
use super::{Quantity, Row, Store, StoreError};
use crate::coins::{Coins, Move, Strand};
use crate::nim::Nimber;
use crate::research::Form;
use crate::score::{Bounds, Solution};
use crate::search::Known;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

#[derive(Debug)]
pub struct Stored {
    store: Store,
    notes: Mutex<Notes>,
}

#[derive(Debug, Default)]
struct Notes {
    rows: Pending,
    /// What went wrong in the middle of a search, for the next commit to report.
    failure: Option<StoreError>,
}

/// A string's name in the store.
fn name(form: &Form, string: Strand) -> String {
    let [a, b] = form.renumbered(string.ends);
    format!("{a}-{b}")
}

fn best_of(row: &Row, position: &Coins, form: &Form) -> Option<Move> {
    let best = row.best.as_ref()?;
    position.strings().find(|&string| name(form, string) == *best).map(|string| string.cut)
}

impl Stored {
    pub fn new(store: Store) -> Self {
        Self { store, notes: Mutex::default() }
    }

    pub fn uncommitted(&self) -> usize {
        self.notes().rows.len()
    }

    pub fn commit(&self) -> Result<(), StoreError> {
        let mut notes = self.notes();
        notes.failure.take().map_or_else(|| notes.rows.commit(&self.store), Err)
    }

    fn notes(&self) -> MutexGuard<'_, Notes> {
        self.notes.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn row(&self, quantity: Quantity, form: &Form) -> Option<Row> {
        let position = form.to_string();
        let found = self.store.with(|connection| quantity.get(connection, &position));
        found.map_err(|error| self.notes().failure = Some(error)).ok()?
    }

    fn note(&self, quantity: Quantity, position: &Coins, value: i32, best: Option<Move>) {
        let Some(form) = Form::of(position) else { return };
        let best = best.and_then(|best| position.strings().find(|string| string.cut == best));
        let row =
            Row { best: best.map(|best| name(&form, best)), ..Row::new(quantity, position, &form, value) };
        let noted = if self.store.is_of_proof() {
            let old = self.row(quantity, &form);
            self.store.with(|_| Ok(old.map_or(Ok(()), |old| row.agrees_with(&old, None))?))
        } else {
            self.notes().rows.push(row, &self.store)
        };
        if let Err(error) = noted {
            self.notes().failure = Some(error);
        }
    }
}

impl Known for Stored {
    fn nimber(&self, component: &Coins) -> Option<Nimber> {
        self.row(Quantity::Nimstring, &Form::of(component)?).map(|row| Nimber(row.value as u64))
    }

    fn margin(&self, position: &Coins) -> Option<(i32, Option<Move>)> {
        let form = Form::of(position)?;
        let row = self.row(Quantity::Margin, &form)?;
        Some((row.value, best_of(&row, position, &form)))
    }

    fn bounds(&self, position: &Coins) -> Option<Solution> {
        let form = Form::of(position)?;
        let rows =
            [Quantity::AtLeast, Quantity::AtMost, Quantity::Margin].map(|table| self.row(table, &form));
        let tighten = |known: Solution, row: &Row| {
            let [lower, upper] = row.range();
            let own = (lower >= known.bounds.lower).then(|| best_of(row, position, &form)).flatten();
            let best = own.or(known.best.filter(|_| lower <= known.bounds.lower));
            Solution { bounds: known.bounds.and(Bounds { lower, upper }), best }
        };
        let any = Solution { bounds: Bounds::any(position.coin_count() as i32), best: None };
        rows.iter().any(Option::is_some).then(|| rows.iter().flatten().fold(any, tighten))
    }

    fn note_bounds(&self, position: &Coins, Bounds { lower, upper }: Bounds, best: Option<Move>) {
        let coins = position.coin_count() as i32;
        if lower == upper {
            return self.note_margin(position, lower, best);
        }
        if lower > -coins {
            self.note(Quantity::AtLeast, position, lower, best);
        }
        if upper < coins {
            self.note(Quantity::AtMost, position, upper, None);
        }
    }

    fn note_nimber(&self, component: &Coins, nimber: Nimber) {
        self.note(Quantity::Nimstring, component, nimber.0 as i32, None);
    }

    fn note_margin(&self, position: &Coins, margin: i32, best: Option<Move>) {
        self.note(Quantity::Margin, position, margin, best);
    }
}

/// A store that tells nothing, so that all is searched anew and then compared with it.
pub struct Withheld(pub Arc<Stored>);

impl Known for Withheld {
    fn nimber(&self, _: &Coins) -> Option<Nimber> {
        None
    }

    fn margin(&self, _: &Coins) -> Option<(i32, Option<Move>)> {
        None
    }

    fn note_nimber(&self, component: &Coins, nimber: Nimber) {
        self.0.note_nimber(component, nimber);
    }

    fn note_margin(&self, position: &Coins, margin: i32, best: Option<Move>) {
        self.0.note_margin(position, margin, best);
    }

    fn note_bounds(&self, position: &Coins, bounds: Bounds, best: Option<Move>) {
        self.0.note_bounds(position, bounds, best);
    }
}
