//! `kamertje puzzles`

use super::colour::painted;
use super::games::GameFlags;
use super::language::{self, say};
use super::output::{Output, json_line};
use super::research::StoreFlag;
use super::words::{self, joined, paragraph};
use crate::api::question::{self, Collection, Posed};
use crate::render::{self, Marks, Tone};
use std::io;

/// Find the moments in games at which few moves kept a proven win
///
/// It works backwards from the end of each game for as long as --time allows. The solutions come last.
#[derive(clap::Args)]
#[command(mut_arg("time", |time| time.default_value("5s").help("The most time for each game, such as 100ms, 5s or 2m")))]
#[command(after_help = "Examples:
  kamertje puzzles positions/game-3x3.txt
  kamertje puzzles games/*.txt --missed
  kamertje puzzles --set --theme sacrifice")]
#[command(mut_args(optional_with_set))]
pub struct Puzzles {
    /// Give the graded set that comes with the program, in place of puzzles from games
    #[arg(long, conflicts_with_all = ["argument", "missed"])]
    set: bool,

    #[command(flatten)]
    question: question::Puzzles,

    #[command(flatten)]
    store: StoreFlag,

    #[command(flatten)]
    games: GameFlags,
}

/// `mut_arg` would move INPUT behind MORE.
fn optional_with_set(arg: clap::Arg) -> clap::Arg {
    match arg.get_id() == "argument" {
        true => arg.required(false).required_unless_present("set").default_value_if("set", "true", "-"),
        false => arg,
    }
}

/// The puzzles as they are printed, and the solutions that are kept for the end.
struct Sheet<'a> {
    flags: &'a Puzzles,
    solutions: Vec<String>,
}

impl Puzzles {
    pub fn run(&self, output: &mut Output) -> io::Result<()> {
        let mut sheet = Sheet { flags: self, solutions: Vec::new() };
        match self.set {
            true => output.print(&sheet.pose_all(None, Collection::shipped(self.question.theme)))?,
            false => drop(self.games.answer(
                &self.question,
                &self.store,
                None,
                |title, answer| sheet.show(title, answer.found),
                output,
            )?),
        }
        if sheet.solutions.is_empty() {
            return Ok(());
        }
        output.print(&format!(
            "{}\n{}",
            painted(say!("puzzles-solutions"), Tone::Strong),
            sheet.solutions.concat()
        ))
    }
}

impl Sheet<'_> {
    fn show(&mut self, title: Option<&str>, found: Collection) -> String {
        if found.puzzles.is_empty() && !self.flags.games.is_json() {
            let cause = found.stopped.map(|stopped| say!("puzzles-stopped", cause = words::cause(stopped)));
            let text = joined([say!("puzzles-none")].into_iter().chain(cause), " ");
            return paragraph("", &title.map_or(text.clone(), |title| format!("{title}: {text}\n")));
        }
        self.pose_all(title, found)
    }

    fn pose_all(&mut self, title: Option<&str>, collection: Collection) -> String {
        match self.flags.games.is_json() {
            true => collection.puzzles.iter().map(json_line).collect(),
            false => collection.puzzles.iter().map(|puzzle| self.pose(title, puzzle)).collect(),
        }
    }

    fn pose(&mut self, title: Option<&str>, puzzle: &Posed) -> String {
        let count = self.solutions.len() + 1;
        let theme = puzzle.theme.name().words(language::chosen());
        let names = puzzle.game.coin_names();
        let mut solution = format!("{} ({theme})", names.cuts(&puzzle.winning));
        if let Some((played, missed)) = puzzle.played.zip(puzzle.missed) {
            solution += &format!("; {}", say!("puzzles-played", played = names.cut(played), missed));
        }
        self.solutions.push(paragraph(&format!("{count:3}  "), &solution));

        let heading = painted(say!("puzzles-heading", count, grade = puzzle.grade), Tone::Strong);
        let source = title
            .map(String::from)
            .into_iter()
            .chain(puzzle.number.map(|number| say!("puzzles-move", number)));
        let task = puzzle.text.words(language::chosen());
        let picture = render::position(&puzzle.game, &Marks::default()).painted(painted);
        let heading = joined([heading].into_iter().chain(source), ", ");
        format!("{heading}\n{task}\n\n{picture}{}\n\n", painted(&puzzle.position, Tone::Faint))
    }
}
