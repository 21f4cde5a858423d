//! From the INPUT argument to positions.

use super::queue::{Feed, Queue};
use super::standing::StandingFlags;
use super::usage::{Unfit, unfit};
use crate::api::ApiError;
use crate::api::question::one_of;
use crate::board::{Notation, Sides};
use crate::formats::{self, Format, ReadError, ReadOptions, Record};
use crate::game::{Game, Position};
use crate::message;
use crate::research::{Grounding, Shard};
use crate::search::Cancel;
use crate::words::{Argument, Message, printable};
use clap::Args;
use std::fs::File;
use std::io::{self, BufRead, BufReader};
use std::path::{Path, PathBuf};

/// A position of the input, or what is wrong in its place.
pub type Entry = Result<Record, ApiError>;

#[derive(Args, Clone)]
pub struct Input {
    /// A file, - for standard input, or a position on one line such as 3x3 or graph:0-1,1-2,0-2
    #[arg(value_name = "INPUT")]
    argument: PathBuf,

    /// The input's format, where its content does not tell
    #[arg(long, value_name = "FORMAT", value_parser = one_of(Format::ALL, Format::name))]
    from: Option<Format>,

    /// Take a game record after its first N moves, of which each line drawn is one [default: all of them]
    #[arg(long, value_name = "N")]
    ply: Option<usize>,

    /// Draw a board's rim before play begins: swedish (all of it), icelandic (left and bottom), or some of
    /// left,right,top,bottom
    #[arg(long, value_name = "SIDES", value_parser = parse_sides)]
    sides: Option<Sides>,

    #[command(flatten)]
    ground: GroundFlag,

    #[arg(skip)]
    standing: StandingFlags,

    #[arg(skip)]
    notation: Notation,

    #[arg(skip = Shard::WHOLE)]
    shard: Shard,
}

#[derive(Args, Clone)]
pub struct GroundFlag {
    /// Tie a graph to the ground: all (a string from each coin), fill:4 (until each coin has 4 strings),
    /// 1,3,3 (a string from each of these), or coin:1 (this coin is the ground)
    #[arg(long, value_name = "HOW")]
    pub ground: Option<Grounding>,
}

impl GroundFlag {
    /// The coins 1 to `vertices` count even where they have no string.
    pub fn apply(&self, position: Position, vertices: u32) -> Result<Position, Unfit> {
        match (&self.ground, &position) {
            (None, _) => Ok(position),
            (Some(_), Position::Board(_)) => Err(unfit!("input-ground-on-board")),
            (Some(ground), Position::Graph(coins)) => ground
                .apply(coins, vertices)
                .map(Into::into)
                .map_err(|error| unfit!("usage-ground", cause = error.message())),
        }
    }
}

pub fn parse_sides(text: &str) -> Result<Sides, Unfit> {
    text.parse::<Sides>().map_err(|error| Unfit(error.message()))
}

enum Source<'a> {
    Stdin,
    Argument(&'a str),
    File(&'a Path),
}

/// The error, with the flag that settles a doubt about the format.
fn unread(error: ReadError) -> ApiError {
    let flags = error
        .choices()
        .iter()
        .flat_map(|format| [message!("read-or"), format!("--from {format}").to_message()])
        .skip(1);
    let flags = Message::joined(flags, " ");
    let help = (!error.choices().is_empty()).then(|| message!("input-say-which", flags));
    ApiError::unread(error, help)
}

impl Input {
    /// An INPUT without flags.
    pub fn of(argument: &Path) -> Self {
        let (ground, standing) = (GroundFlag { ground: None }, StandingFlags::default());
        Self {
            argument: argument.into(),
            from: None,
            ply: None,
            sides: None,
            ground,
            standing,
            notation: Notation::default(),
            shard: Shard::WHOLE,
        }
    }

    /// Its position, if it has exactly one.
    pub fn only_record(&self) -> Entry {
        let queue = self.open();
        let mut entries = std::iter::from_fn(|| queue.take(&Cancel::default())).flatten();
        let record = entries.next().ok_or_else(|| self.fault(message!("input-none")))??;
        match entries.next().transpose()? {
            None => Ok(record),
            Some(_) => Err(self.fault(message!("read-several"))),
        }
    }

    /// The same input, with the score and the turn that these flags set.
    pub fn with(&self, standing: StandingFlags) -> Self {
        Self { standing, ..self.clone() }
    }

    /// Another INPUT with the same flags.
    pub fn beside(&self, argument: &Path) -> Self {
        Self { argument: argument.into(), ..self.clone() }
    }

    /// The same input, with its moves called so.
    pub fn in_notation(self, notation: Notation) -> Self {
        Self { notation, ..self }
    }

    /// Another INPUT, with no flag but the same `--sides`.
    pub fn with_same_sides(&self, argument: &Path) -> Self {
        Self { sides: self.sides, ..Self::of(argument) }
    }

    /// The same input, whatever `--ply` says.
    pub fn whole(&self) -> Self {
        Self { ply: None, ..self.clone() }
    }

    pub fn ply(&self) -> Option<usize> {
        self.ply
    }

    /// Only this share of its entries.
    pub fn sharded(self, shard: Shard) -> Self {
        Self { shard, ..self }
    }

    pub fn is_stdin(&self) -> bool {
        matches!(self.source(), Source::Stdin)
    }

    /// Whether it comes from this file, under any name or as standard input.
    pub fn is_read_from(&self, file: &Path) -> bool {
        // Opening anything else, such as a pipe, may wait or take input away.
        let handle = |path: &Path| path.is_file().then(|| same_file::Handle::from_path(path).ok()).flatten();
        let own = match self.source() {
            Source::Stdin => same_file::Handle::stdin().ok(),
            Source::Argument(_) => None,
            Source::File(path) => handle(path),
        };
        own.is_some() && own == handle(file)
    }

    /// Starts to read. Input that cannot be opened is one bad entry.
    pub fn open(&self) -> Queue<Entry> {
        let input = self.clone();
        Queue::fed_by(move |feed| match input.source() {
            Source::Stdin => input.read(io::stdin().lock(), &feed),
            Source::Argument(text) => input.read(text.as_bytes(), &feed),
            Source::File(path) => match File::open(path) {
                Ok(file) => input.read(BufReader::new(file), &feed),
                Err(error) => feed.push(Err(input.unreadable(&error)), 1),
            },
        })
    }

    /// A file goes before a position of the same name.
    fn source(&self) -> Source<'_> {
        match self.argument.to_str() {
            Some("-") => Source::Stdin,
            Some(text) if formats::looks_like_position(text) && !self.argument.is_file() => {
                Source::Argument(text)
            }
            _ => Source::File(&self.argument),
        }
    }

    /// The input as messages name it.
    pub fn name(&self) -> String {
        match self.source() {
            Source::Stdin => "<stdin>".into(),
            Source::Argument(_) => "<argument>".into(),
            Source::File(path) => printable(&path.to_string_lossy()),
        }
    }

    fn unreadable(&self, error: &io::Error) -> ApiError {
        let cause = match error.kind() {
            io::ErrorKind::NotFound => message!("input-not-found"),
            io::ErrorKind::PermissionDenied => message!("input-forbidden"),
            _ => error.to_message(),
        };
        self.fault(cause)
    }

    pub fn fault(&self, cause: impl Argument) -> ApiError {
        ApiError::new(cause).within(&self.name())
    }

    fn read(&self, text: impl BufRead, feed: &Feed<Entry>) {
        let options = ReadOptions::default().with_source(self.name());
        let options = self.from.into_iter().fold(options, ReadOptions::with_format);
        for (read, index) in
            formats::read(text, &options).zip(0..).filter(|&(_, index)| self.shard.has(index))
        {
            let entry = read
                .map_err(unread)
                .and_then(|record| {
                    self.sides
                        .into_iter()
                        .try_fold(record, Record::with_sides)
                        .map_err(|cause| self.fault(cause))
                })
                .and_then(|record| self.at_ply(record))
                .and_then(|record| self.grounded(record, index))
                .and_then(|record| self.standing.apply(record).map_err(|cause| self.fault(cause)))
                .and_then(|record| {
                    let game = record.game.in_notation(self.notation).map_err(|cause| self.fault(cause))?;
                    Ok(Record { game, ..record })
                });
            let weight = entry.as_ref().map_or(0, |record| match record.game.position() {
                Position::Board(board) => board.size().line_count(),
                Position::Graph(coins) => coins.string_count(),
            });
            // Besides its strings, an entry and its answer take about as much room as 20 more.
            feed.push(entry, weight + 20);
        }
    }

    fn grounded(&self, record: Record, index: u64) -> Entry {
        if self.ground.ground.is_none() {
            return Ok(record);
        }
        let position = self.ground.apply(record.game.position().clone(), record.vertices.unwrap_or(0));
        let position = position.map_err(|cause| {
            self.fault(Message::joined([message!("input-position", number = index + 1), cause.0], ": "))
        })?;
        let Record { assumed, doubts, game, .. } = record;
        Ok(Record {
            assumed,
            doubts,
            ..Game::resumed(position, game.standing(), []).with_coin_names(game.coin_names()).into()
        })
    }

    fn at_ply(&self, record: Record) -> Entry {
        let Some(ply) = self.ply else { return Ok(record) };
        if !record.is_record {
            return Err(self.fault(message!("input-ply-needs-record", ply)));
        }
        let length = record.game.history().len();
        record.at_ply(ply).ok_or_else(|| self.fault(message!("input-ply-past-end", ply, length)))
    }
}
