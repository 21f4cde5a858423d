//! `kamertje match`

mod bot;
mod game;
mod tally;

use super::flags::{JsonFlag, parse_count, parse_time};
use super::language;
use super::output::{Output, json_line};
use super::stopping::{cancel_on_signal, complain_stopped};
use super::usage::{Unfit, unfit};
use crate::api::ApiError;
use crate::board::Size;
use crate::formats::{self, Format, Record};
use crate::game::Player;
use crate::message;
use crate::search::{Cancel, Stopped};
use crate::words::{Argument, Message};
use game::Report;
use std::fs::{self, File};
use std::io::{self, Write};
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, mpsc};
use std::time::Duration;
use tally::Tally;

/// The bots, in the order of the command line.
const NAMES: [&str; 2] = ["bot1", "bot2"];

/// Play two bots against each other, each opening from both sides
///
/// They speak the protocol of `kamertje engine`. A bot that crashes, stalls or plays an illegal move loses that game.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  kamertje match ./my-bot \"kamertje engine --level club\" --games 20 --save games
  kamertje match \"python3 bot.py\" \"kamertje engine --threads 1\" --clock 10s --increment 100ms")]
pub struct Match {
    /// The command of the bot whose score is given
    bot1: String,
    /// The command of its opponent
    bot2: String,
    /// The board, in boxes
    #[arg(long, default_value = "5x5", value_parser = parse_size)]
    size: Size,
    /// The number of games, which is even
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = parse_games)]
    games: usize,
    /// The time for each move
    #[arg(long, default_value = "100ms", value_parser = parse_time)]
    time: Duration,
    /// How much later than that an answer counts as a stall
    #[arg(long, value_name = "TIME", default_value = "2s", value_parser = parse_time)]
    grace: Duration,
    /// Give each bot this time for the whole game instead; to use it up is a stall
    #[arg(long, value_name = "TIME", value_parser = parse_time, conflicts_with_all = ["time", "grace"])]
    clock: Option<Duration>,
    /// Add this to a bot's clock for each line that it draws
    #[arg(long, value_name = "TIME", value_parser = parse_time, requires = "clock")]
    #[arg(conflicts_with_all = ["time", "grace"])]
    increment: Option<Duration>,
    /// The random lines that open each game
    #[arg(long, value_name = "LINES", default_value_t = 4)]
    opening: usize,
    /// Decides the openings, and the seeds that the bots get
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// The games to play at once; give each a core
    #[arg(long, value_name = "N", default_value = "1", value_parser = parse_count)]
    jobs: NonZero<usize>,
    /// Save each game for `review` in this directory, which must be new or empty
    #[arg(long, value_name = "DIRECTORY")]
    save: Option<PathBuf>,
    /// Log each chance that a bot reports to this new or empty file, one JSON object a line
    #[arg(long, value_name = "FILE")]
    chances: Option<PathBuf>,

    #[command(flatten)]
    json: JsonFlag,
}

fn parse_size(text: &str) -> Result<Size, Unfit> {
    let sides = text.split_once(['x', 'X', '×']);
    let sides = sides.and_then(|(width, height)| width.parse().ok().zip(height.parse().ok()));
    let (width, height) = sides.ok_or_else(|| unfit!("match-size"))?;
    Size::new(width, height).map_err(|error| Unfit(error.message()))
}

fn parse_games(text: &str) -> Result<usize, Unfit> {
    let games = text.parse().ok().filter(|&games: &usize| games > 0 && games.is_multiple_of(2));
    games.ok_or_else(|| unfit!("match-games"))
}

/// Why a match ends early.
enum Halt {
    Fault(ApiError),
    Output(io::Error),
}

fn fault_at(path: &Path, cause: impl Argument) -> Halt {
    Halt::Fault(ApiError::new(cause).within(&path.to_string_lossy()))
}

impl Match {
    pub fn run(&self, output: &mut Output) -> io::Result<()> {
        let (mut tally, cancel) = (Tally::default(), cancel_on_signal());
        let played = self.play(&mut tally, &cancel, output);
        if let Some(score) = tally.score() {
            output.print(&if self.json.json { json_line(&score) } else { score.text() })?;
        }
        if cancel.is_cancelled() {
            complain_stopped(Stopped::Cancelled, "", output);
        }
        match played {
            Ok(()) => Ok(()),
            Err(Halt::Fault(error)) => output.fault(error, self.json.json),
            Err(Halt::Output(error)) => Err(error),
        }
    }

    fn play(&self, tally: &mut Tally, cancel: &Cancel, output: &mut Output) -> Result<(), Halt> {
        self.prepare_files()?;
        let pairs = game::openings(self.size, self.opening, self.seed)
            .flat_map(|opening| [(opening.clone(), Player::A), (opening, Player::B)]);
        let schedule = Mutex::new((1..=self.games).zip(pairs));
        let next = || schedule.lock().ok()?.next();
        std::thread::scope(|scope| {
            let (sender, reports) = mpsc::channel();
            for sender in std::iter::repeat_n(sender, self.jobs.get().min(self.games)) {
                scope.spawn(move || {
                    while let Some((number, (opening, side))) = next() {
                        let report =
                            game::play(self, opening, side, self.seed.wrapping_add(number as u64), cancel);
                        // Ctrl-C reaches the bots too, which is no crash of theirs.
                        if cancel.is_cancelled() || sender.send((number, report)).is_err() {
                            break;
                        }
                    }
                });
            }
            reports.into_iter().try_for_each(|(number, report)| {
                let report = report.map_err(|cause| Halt::Fault(ApiError::new(cause)))?;
                tally.add(&report);
                if !self.json.json {
                    output
                        .print(&result(number, &report))
                        .and_then(|()| output.flush())
                        .map_err(Halt::Output)?;
                }
                self.save(number, &report)?;
                self.log_chances(number, &report)
            })
        })
    }

    /// Nothing is overwritten, and what cannot be written shows before the first game.
    fn prepare_files(&self) -> Result<(), Halt> {
        if let Some(directory) = &self.save {
            let files = fs::create_dir_all(directory).and_then(|()| fs::read_dir(directory));
            if files.map_err(|error| fault_at(directory, error))?.next().is_some() {
                return Err(fault_at(directory, message!("match-not-empty")));
            }
        }
        let Some(path) = &self.chances else { return Ok(()) };
        let log = File::options().append(true).create(true).open(path).and_then(|log| log.metadata());
        match log.map_err(|error| fault_at(path, error))?.len() {
            0 => Ok(()),
            _ => Err(fault_at(path, message!("match-not-empty"))),
        }
    }

    fn save(&self, number: usize, report: &Report) -> Result<(), Halt> {
        let Some(directory) = &self.save else { return Ok(()) };
        let mut record = Record::from(report.played());
        record.names = Some(report.names().map(String::from));
        record.stated_winner = report.winner();
        let mut text = formats::write(&record, Format::Moves).expect("a move list holds any game").text;
        if let Some(forfeit) = report.forfeit() {
            text += &format!("# {}\n", forfeit.words(language::chosen()));
        }
        let path = directory.join(format!("{number:04}.txt"));
        fs::write(&path, text).map_err(|error| fault_at(&path, error))
    }

    fn log_chances(&self, number: usize, report: &Report) -> Result<(), Halt> {
        let Some(path) = &self.chances else { return Ok(()) };
        let entry = |&(bot, ref position, chance): &(usize, String, f64)| {
            json_line(&serde_json::json!({
                "game": number, "engine": NAMES[bot], "position": position, "chance": chance,
                "points": report.points(bot),
            }))
        };
        let text: String = report.chances.iter().map(entry).collect();
        let written =
            File::options().append(true).open(path).and_then(|mut log| log.write_all(text.as_bytes()));
        written.map_err(|error| fault_at(path, error))
    }
}

fn result(number: usize, report: &Report) -> String {
    let ([a, b], [a_boxes, b_boxes]) = (report.names(), report.game.standing().score);
    let score = message!("match-game", number, a, a_boxes, b, b_boxes);
    let line = Message::joined([score].into_iter().chain(report.forfeit()), "; ");
    line.words(language::chosen()) + "\n"
}
