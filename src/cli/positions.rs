//! The commands that answer each position of an input, as its lines arrive.

use super::flags::{JsonFlag, Limits};
use super::input::Input;
use super::language::say;
use super::notation;
use super::output::{Output, Status};
use super::research::ResearchFlags;
use super::session::Session;
use super::standing::{self, StandingFlags};
use super::stopping::complain_stopped;
use crate::api::question::Question;
use crate::api::{Answer, ApiError};
use crate::board::Notation;
use crate::formats::Record;
use crate::research::Shard;
use crate::search::Stopped;
use std::io;

#[derive(clap::Args)]
pub struct PositionFlags {
    #[command(flatten)]
    pub input: Input,
    #[command(flatten)]
    pub json: JsonFlag,
    #[command(flatten)]
    pub limits: Limits,
}

/// How a command differs from the others.
#[derive(Default)]
pub struct Manner<'a> {
    pub standing: StandingFlags,
    pub notation: Notation,
    pub research: Option<&'a ResearchFlags>,
    /// Longer answers get an empty line between them.
    pub is_one_line: bool,
    /// Whether to say on standard error that score or turn was assumed, since the text does not.
    pub notes_assumptions: bool,
}

impl PositionFlags {
    /// `text` words an answer for a person, ending in a newline.
    pub fn answer<Q: Question>(
        &self,
        question: &Q,
        Manner { standing, notation, research, is_one_line, notes_assumptions }: Manner,
        text: impl Fn(&Record, &Q::Found) -> String + Sync,
        output: &mut Output,
    ) -> io::Result<()> {
        let store = research.map(|research| &research.store);
        let Some(mut session) = Session::new(&self.limits, store, output) else { return Ok(()) };
        // A wait for standard input is not the program's time.
        session.is_punctual = !self.input.is_stdin();
        let (json, shard) = (self.json.json, research.map_or(Shard::WHOLE, |research| research.shard));
        let show = |answer: Answer<Q::Found>| Shown {
            note: (notes_assumptions && !json).then(|| standing::note(answer.record)).flatten(),
            text: match json {
                true if notation == Notation::Dots => answer.json() + "\n",
                true => notation::in_json(&answer.json(), answer.record.game.coin_names()) + "\n",
                false => text(answer.record, &answer.found),
            },
            stopped: answer.stopped.filter(|&stopped| stopped != Stopped::Cancelled),
        };
        let mut printer = Printer { input: &self.input, json, is_one_line, shard, owes_place: false };
        let entries = self.input.with(standing).in_notation(notation).sharded(shard).open();
        while let Some(chunk) = entries.take(&session.cancel) {
            if !session.ask(question, &chunk, output, show, |number, shown, output| {
                printer.print(number, shown, output)
            })? {
                break;
            }
        }
        session.end(output);
        Ok(())
    }
}

struct Shown {
    note: Option<String>,
    text: String,
    stopped: Option<Stopped>,
}

struct Printer<'a> {
    input: &'a Input,
    json: bool,
    is_one_line: bool,
    shard: Shard,
    /// The first entry was bad. Only a second one shows that it was a line of a batch.
    owes_place: bool,
}

impl Printer<'_> {
    fn print(&mut self, number: u64, shown: Result<Shown, ApiError>, output: &mut Output) -> io::Result<()> {
        // It stands in for the answer to a bad line, so that one-line answers stay in step with their batch.
        let filler = if self.is_one_line && !self.json { "error\n" } else { "" };
        let place = self.shard.index_in_whole(number - 1) + 1;
        if std::mem::replace(&mut self.owes_place, place == 1 && shown.is_err()) {
            output.print(filler)?;
        }
        let Shown { note, text, stopped } = match shown {
            Ok(shown) => shown,
            Err(error) => {
                output.print(if place > 1 { filler } else { "" })?;
                return output.fault(error.within(&self.input.name()), self.json);
            }
        };
        if let Some(note) = note {
            output.complain(Status::Answered, &format!("{}: {note}", say!("kind-note")));
        }
        output.print(if number > 1 && !self.json && !self.is_one_line { "\n" } else { "" })?;
        output.print(&text)?;
        if let Some(stopped) = stopped {
            let place = (place > 1).then(|| format!(" {}", say!("stopped-on-position", number = place)));
            complain_stopped(stopped, &place.unwrap_or_default(), output);
        }
        Ok(())
    }
}
