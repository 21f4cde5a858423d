//! Proving a row again.

use super::{Quantity, Row};
use crate::coins::Coins;
use crate::engine::Engine;
use crate::game::move_reaches;
use crate::nimstring::Value;
use crate::research::Form;
use crate::search::{Budget, Stopped};

/// What a new search says of a row.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Recheck {
    /// All of it is right.
    Confirmed,
    /// It is wrong, in this way.
    Wrong(String),
}

impl Row {
    /// Searches the row's position again, and checks its form, its counts, its value and its move.
    pub fn recheck(&self, engine: &Engine, budget: &Budget) -> Result<Recheck, Stopped> {
        let wrong = |why: &str| Ok(Recheck::Wrong(why.into()));
        let Some(position) = self.parsed() else { return wrong("it is no position") };
        if Form::of(&position).is_some_and(|form| form.to_string() != self.position) {
            return wrong("it is not in its form");
        }
        if [position.coin_count(), position.string_count()] != [self.coins as usize, self.strings as usize] {
            return wrong("its coins or strings are miscounted");
        }
        let reaches = |position: &Coins, target| engine.proof(position).reaches(target, budget);
        let found = match self.table {
            Quantity::AtLeast if reaches(&position, self.value)? => self.value,
            Quantity::AtMost if !reaches(&position, self.value.saturating_add(1))? => self.value,
            Quantity::AtLeast | Quantity::AtMost => {
                return wrong(&format!("the margin is not within {}", self.table.shown(self.value)));
            }
            Quantity::Margin => engine.proof(&position).close(1, budget)?,
            Quantity::Nimstring => match engine.value(&position, budget)? {
                Value::Loony => return wrong("it is loony"),
                Value::Nimber(nimber) => nimber.0 as i32,
            },
        };
        if found != self.value {
            let [stored, found] = [self.value, found].map(|value| self.table.shown(value));
            return wrong(&format!("it is stored as {stored}, but the search gives {found}"));
        }
        let Some(best) = &self.best else { return Ok(Recheck::Confirmed) };
        let cut = position.moves().into_iter().find(|cut| cut.to_string() == *best);
        let Some((after, captures)) = cut.and_then(|cut| position.after(cut)) else {
            return wrong(&format!("it has no string {best}"));
        };
        let is_reached = move_reaches(found, captures, |next| reaches(&after, next))?;
        if is_reached { Ok(Recheck::Confirmed) } else { wrong(&format!("{best} is not a best move")) }
    }

    fn parsed(&self) -> Option<Coins> {
        let string = |text: &str| text.split_once('-').and_then(|(a, b)| a.parse().ok().zip(b.parse().ok()));
        let strings: Option<Vec<_>> = self.position.strip_prefix("graph:")?.split(',').map(string).collect();
        Coins::from_strings(strings?).ok()
    }
}
