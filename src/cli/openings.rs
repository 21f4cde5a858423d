//! `kamertje openings`

use super::colour::painted;
use super::games::GameFlags;
use super::input::Entry;
use super::language::{self, say};
use super::output::Output;
use super::research::StoreFlag;
use super::session::Session;
use super::standing::{StandingFlags, parse_player};
use super::tabular::aligned;
use super::words::{self, joined, paragraph};
use crate::advice::{Branch, OpeningTree, Players, Slip, Slips, Visit};
use crate::api::{Answer, ApiError, question};
use crate::coins::Names;
use crate::game::Player;
use crate::render::{self, Marks, Tone};
use crate::score::Outcome;
use std::io;
use std::path::PathBuf;

/// Of a longer list of games or mistakes, only the JSON has all.
const LISTED: usize = 10;

/// Show what was played in a position of your games, how it scored, and what the engine thinks of it
///
/// Games that reach the position in another order of moves, or as a mirror image, count too.
#[derive(clap::Args)]
#[command(mut_arg("time", |time| time.help("The most time for the engine [default: 1s, or 5s with --mistakes]")))]
#[command(mut_arg("ply", |ply| ply.help("Take the game of --at, or else the first game, after N moves")))]
#[command(after_help = "Examples:
  kamertje openings little-golem.txt --player Anna --side B
  kamertje openings games/*.txt --at today.txt --ply 12
  kamertje openings games/*.txt --player Anna --mistakes --time 1m")]
pub struct Openings {
    /// The position to show [default: the board on which most games start]
    #[arg(long, value_name = "INPUT")]
    at: Option<PathBuf>,

    /// Only the games of this player
    #[arg(long, value_name = "NAME")]
    player: Option<String>,

    /// Only the games in which the player was A, or B [default player: who was that most often]
    #[arg(long, value_name = "SIDE", value_parser = parse_player)]
    side: Option<Player>,

    /// Also review the games, and show where they first go wrong
    #[arg(long)]
    mistakes: bool,

    #[command(flatten)]
    standing: StandingFlags,

    #[command(flatten)]
    store: StoreFlag,

    #[command(flatten)]
    games: GameFlags,
}

impl Openings {
    pub fn run(&self, output: &mut Output) -> io::Result<()> {
        let Some(mut session) = Session::new(self.games.limits(), Some(&self.store), output) else {
            return Ok(());
        };
        let (mut question, mut titles, json) =
            (question::Openings::default(), Vec::new(), self.games.is_json());
        (question.player, question.side, question.mistakes) = (self.player.clone(), self.side, self.mistakes);
        for (title, entry) in self.games.whole(&session.cancel) {
            for doubt in entry.iter().flat_map(|record| record.doubts_beside_names()) {
                output.warn(&format!("{title}: {}", doubt.words(language::chosen())));
            }
            match entry.and_then(|game| question.add(game)) {
                Ok(()) => titles.push(title),
                Err(error) => output.fault(error.within(&title), json)?,
            }
        }
        if !titles.is_empty() {
            let show = |answer: Answer<OpeningTree>| {
                if json { answer.json() + "\n" } else { text(&answer, &titles) }
            };
            let print = |_, shown: Result<String, ApiError>, output: &mut Output| match shown {
                Ok(text) => output.print(&text),
                Err(error) => output.fault(error, json),
            };
            session.ask(&question, &[self.position(&question)], output, show, print)?;
        }
        session.end(output);
        Ok(())
    }

    fn position(&self, question: &question::Openings) -> Entry {
        let input = self.games.input();
        let at = self.at.as_ref().map(|at| input.with_same_sides(at).only_record()).transpose()?;
        let mut record = self.standing.apply(question.position(at, input.ply())?)?;
        // Those of a game have been told.
        record.doubts.retain(|_| self.at.is_some());
        Ok(record)
    }
}

fn text(Answer { record, found: tree, .. }: &Answer<OpeningTree>, titles: &[String]) -> String {
    let names = record.game.coin_names();
    let mut sections = vec![
        render::position(&record.game, &Marks::default()).painted(painted),
        paragraph("", &tree.text.words(language::chosen())),
        moves(&tree.moves, names),
        listed(&tree.reached, |visit| game_row(visit, &tree.moves, titles, names)),
    ];
    sections.extend(tree.mistakes.iter().map(|slips| mistakes(slips, titles, names)));
    let stopped = tree.stopped.filter(|_| tree.mistakes.is_some());
    sections.extend(
        stopped.map(|stopped| paragraph("", &say!("openings-stopped", cause = words::cause(stopped)))),
    );
    sections.retain(|section| !section.is_empty());
    sections.join("\n")
}

fn moves(branches: &[Branch], names: &Names) -> String {
    if branches.is_empty() {
        return String::new();
    }
    let heading = [
        say!("column-move"),
        say!("column-games"),
        say!("column-won"),
        say!("column-tied"),
        say!("column-lost"),
        say!("column-engine"),
    ];
    let rows = branches.iter().map(|&Branch { cut, games, won, tied, lost, outcome, chance, .. }| {
        format!("{}\t{games}\t{won}\t{tied}\t{lost}\t{}\n", names.cut(cut), words::prospect(outcome, chance))
    });
    aligned(&format!("{}\n{}", heading.join("\t"), rows.collect::<String>()))
        + &painted(paragraph("", &say!("openings-legend")).trim_end(), Tone::Faint)
        + "\n"
}

fn game_row(visit: &Visit, branches: &[Branch], titles: &[String], names: &Names) -> String {
    let players = Players::new(visit.names.as_ref());
    let seats = say!("openings-seats", a = players.of(Player::A), b = players.of(Player::B));
    let as_listed = |cut| branches.iter().find(|own| own.alike.contains(&cut)).map_or(cut, |own| own.cut);
    let cut = visit.cut.map(|cut| names.cut(as_listed(cut))).unwrap_or_default();
    let result = visit.result.map(|result| match result {
        Outcome::Win => say!("openings-won", winner = players.of(visit.turn)),
        Outcome::Tie => words::outcome(result),
        Outcome::Loss => say!("openings-won", winner = players.of(visit.turn.opponent())),
    });
    format!("{}\t{seats}\t{cut}\t{}\n", titles[visit.index], result.unwrap_or_default())
}

fn mistakes(slips: &Slips, titles: &[String], names: &Names) -> String {
    let row = |Slip { cut, mistake, games, .. }: &Slip| {
        let what = say!(
            "openings-slip",
            games = games.len(),
            cut = names.cut(*cut),
            better = names.cut(mistake.better),
            name = mistake.kind.name(),
            proven = mistake.proven
        );
        let places = games
            .iter()
            .take(LISTED)
            .map(|own| say!("openings-place", title = titles[own.index], number = own.number));
        format!("{what}\n  {}\n", joined(places.chain(more(games.len())), "\n  "))
    };
    painted(paragraph("", &slips.text.words(language::chosen())).trim_end(), Tone::Strong)
        + "\n"
        + &listed(&slips.first, row)
}

fn listed<T>(items: &[T], row: impl Fn(&T) -> String) -> String {
    let rows: String = items.iter().take(LISTED).map(row).collect();
    aligned(&rows) + &more(items.len()).map(|more| more + "\n").unwrap_or_default()
}

fn more(count: usize) -> Option<String> {
    (count > LISTED).then(|| say!("list-more", count = count - LISTED))
}
