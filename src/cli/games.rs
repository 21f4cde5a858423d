//! The commands that go through the games of several inputs.

use super::flags::Limits;
use super::input::{Entry, Input};
use super::language::say;
use super::output::Output;
use super::positions::PositionFlags;
use super::research::StoreFlag;
use super::session::Session;
use crate::advice::Seats;
use crate::api::Answer;
use crate::api::question::Question;
use crate::search::Cancel;
use std::io;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct GameFlags {
    #[command(flatten)]
    first: PositionFlags,

    /// Further inputs. Each may hold several games, as a download from Little Golem does
    #[arg(value_name = "MORE")]
    more: Vec<PathBuf>,
}

impl GameFlags {
    pub fn is_json(&self) -> bool {
        self.first.json.json
    }

    pub fn limits(&self) -> &Limits {
        &self.first.limits
    }

    /// The first one, which has the flags.
    pub fn input(&self) -> &Input {
        &self.first.input
    }

    /// Each game after its title, with all its moves.
    pub fn whole(&self, cancel: &Cancel) -> Vec<(String, Entry)> {
        let (titles, games) = self.read(&self.first.input.whole(), cancel);
        titles.into_iter().zip(games).collect()
    }

    /// Prints what `show` makes of each answer; a game has a title where there are several. Gives the titles of the
    /// games that were refused, or that a signal left undone. A `player` must have one of the games.
    pub fn answer<Q: Question>(
        &self,
        question: &Q,
        store: &StoreFlag,
        player: Option<&str>,
        mut show: impl FnMut(Option<&str>, Answer<Q::Found>) -> String,
        output: &mut Output,
    ) -> io::Result<Vec<String>> {
        let Some(mut session) = Session::new(&self.first.limits, Some(store), output) else {
            return Ok(Vec::new());
        };
        let (titles, games) = self.read(&self.first.input, &session.cancel);
        let records: Vec<_> = games.iter().flatten().filter(|_| player.is_some()).cloned().collect();
        if !records.is_empty()
            && let Err(unknown) = Seats::new(&records, player, None)
        {
            return output.fault(unknown.into(), self.is_json()).map(|()| Vec::new());
        }
        let mut left_out: Vec<_> = titles.iter().map(Some).collect();
        let print = |number: u64, answer: Result<_, _>, output: &mut Output| {
            let title = &titles[number as usize - 1];
            let answer: Answer<_> = match answer {
                Ok(answer) => answer,
                Err(error) => {
                    return output.fault(crate::api::ApiError::within(error, title), self.is_json());
                }
            };
            left_out[number as usize - 1] = None;
            output.print(&show((titles.len() > 1).then_some(title), answer))
        };
        session.ask(question, &games, output, |answer| answer, print)?;
        session.end(output);
        Ok(left_out.into_iter().flatten().cloned().collect())
    }

    /// Every game, and its title: the name of its input and, where that has several, its number there.
    fn read(&self, first: &Input, cancel: &Cancel) -> (Vec<String>, Vec<Entry>) {
        let more = self.more.iter().map(|argument| first.beside(argument));
        let (mut titles, mut games) = (Vec::new(), Vec::new());
        for input in [first.clone()].into_iter().chain(more) {
            let (queue, file) = (input.open(), input.name());
            games.extend(std::iter::from_fn(|| queue.take(cancel)).flatten());
            match games.len() - titles.len() {
                1 => titles.push(file),
                count => titles.extend((1..=count).map(|number| say!("games-title", file, number))),
            }
        }
        (titles, games)
    }
}
