//! `kamertje census`

mod report;

use super::flags::{JsonFlag, Limits};
use super::input::{Input, parse_sides};
use super::output::{Output, bad_usage};
use super::progress::Progress;
use super::research::ResearchFlags;
use super::span::Span;
use super::stopping::{cancel_on_signal, complain_stopped};
use crate::board::{self, Sides};
use crate::formats::{ReadOptions, parse};
use crate::nim::Nimber;
use crate::research::{self, Component, Shapes};
use crate::search::Budget;
use report::{Report, Target};
use std::io::{self, IsTerminal};
use std::num::NonZero;
use std::ops::ControlFlow;
use std::path::Path;
use std::time::{Duration, Instant};

/// A commit rewrites pages all over a large store. The next waits this long, or twice as long as the last took.
const COMMIT_TIME: Duration = Duration::from_secs(5);

/// List every component that can arise on a board, with its Nimstring value
///
/// A component is connected and has no coin to take. Each is listed once up to isomorphism, with an example on
/// the board, and those with fewer coins come first.
#[derive(clap::Args)]
#[command(
    mut_arg("time", |time| time.help("The most time for the whole census, such as 100ms, 5s or 2m")),
    after_help = "Examples:
  kamertje census 3x3 --summary
  kamertje census any --value 5 --smallest
  kamertje census 5x5 --coins ..8 --value 7 --json
  kamertje census any --coins ..9 --smallest --to html > smallest.html
  kamertje census 5x5 --coins ..8 --shape ring --smallest --to latex
  kamertje census 4x3 --shard 2/8 --store shard-2.db --summary"
)]
pub struct Census {
    /// The board's size, a shape such as 3x3:oox/ooo/ooo or its file, or `any` for the components of all boards
    #[arg(value_name = "WxH", value_parser = parse_board)]
    board: Board,

    /// The sides of the rim that are drawn already: swedish, icelandic, or some of left,right,top,bottom
    #[arg(long, value_name = "SIDES", value_parser = parse_sides)]
    sides: Option<Sides>,

    /// Only with this many coins: 5, 3..8 or ..8. The census stops after the last
    #[arg(long, value_name = "RANGE")]
    coins: Option<Span>,

    /// Only with this many strings
    #[arg(long, value_name = "RANGE")]
    strings: Option<Span>,

    /// Only with these values, such as 7 or *0,*1
    #[arg(long, value_name = "NIMBERS", value_delimiter = ',', value_parser = parse_nimber)]
    value: Vec<Nimber>,

    /// Only with these strings between coins: path, tree, ring, cyclic, or as in a one-line position such as 3x2
    #[arg(long, value_name = "SHAPE", value_parser = parse_shape)]
    shape: Option<Shapes>,

    /// Give only the counts by size and value, and the smallest component of each value
    #[arg(long)]
    summary: bool,

    /// List only the smallest components of each value, with all ties: fewest coins, then fewest strings. With
    /// --value, the census stops once it has them
    #[arg(long, conflicts_with = "summary")]
    smallest: bool,

    /// Stop after N components [default: 1000 for svg, html and latex]
    #[arg(long, value_name = "N", conflicts_with = "summary")]
    first: Option<NonZero<usize>>,

    /// The format to write
    #[arg(long, value_name = "FORMAT", default_value = "text", conflicts_with = "json")]
    to: Target,

    #[command(flatten)]
    json: JsonFlag,

    #[command(flatten)]
    limits: Limits,

    #[command(flatten)]
    research: ResearchFlags,
}

/// `None` is any board.
#[derive(Clone)]
struct Board(Option<board::Board>);

fn parse_board(text: &str) -> Result<Board, String> {
    if text == "any" {
        return Ok(Board(None));
    }
    let record = match text {
        _ if Path::new(text).is_file() => {
            Some(Input::of(text.as_ref()).only_record().map_err(|error| error.to_string())?)
        }
        _ => parse(text, &ReadOptions::default()).ok(),
    };
    match record.as_ref().and_then(|record| record.game.position().board()) {
        Some(board) if research::Census::of_board(board).is_some() => Ok(Board(Some(board.clone()))),
        _ => Err("give a size in boxes from 1x1 to 25x25, or any, or a board with no line drawn but its rim"
            .into()),
    }
}

fn parse_shape(text: &str) -> Result<Shapes, &'static str> {
    let position = || Some(parse(text, &ReadOptions::default()).ok()?.game.position().to_coins());
    match Shapes::named(text).or_else(|| position().map(Shapes::Like)) {
        Some(Shapes::Like(coins)) if coins.components().len() != 1 => Err("a shape is one component"),
        shapes => shapes.ok_or("give path, tree, ring, cyclic, or a one-line position such as 3x2"),
    }
}

fn parse_nimber(text: &str) -> Result<Nimber, &'static str> {
    text.strip_prefix(['*', '★'])
        .unwrap_or(text)
        .parse()
        .map(Nimber)
        .map_err(|_| "give a nimber, such as 7 or *7")
}

impl Census {
    fn board(&self) -> Option<board::Board> {
        Some(self.board.0.as_ref()?.with_sides(self.sides.unwrap_or_default()))
    }

    fn census(&self) -> research::Census {
        let census = self
            .board()
            .as_ref()
            .and_then(research::Census::of_board)
            .unwrap_or_else(research::Census::of_any_board)
            .with_coins(self.coins.unwrap_or_default().range())
            .with_strings(self.strings.unwrap_or_default().range())
            .with_shard(self.research.shard);
        let census = self.shape.iter().cloned().fold(census, research::Census::with_shapes);
        let census = if self.smallest { census.until_found() } else { census };
        if self.value.is_empty() { census } else { census.with_values(self.value.iter().copied()) }
    }

    pub fn run(&self, output: &mut Output) -> io::Result<()> {
        if self.summary && self.to.is_gallery() {
            bad_usage("a summary has no pictures; --smallest gives those of the smallest components");
        }
        if self.sides.is_some() && self.board.0.is_none() {
            bad_usage("--sides is for one board; give its size in the place of any");
        }
        if (self.summary || self.smallest) && self.research.shard.count() > 1 {
            output.warn("the counts and the smallest components are those of this shard alone");
        }
        if !self.research.store.open(output) {
            return Ok(());
        }
        let budget = Budget::unlimited().with_cancel(&cancel_on_signal());
        let budget = self.limits.time.map_or(budget.clone(), |time| budget.with_time(time));
        let (ledger, progress) = (self.research.store.ledger(), Progress::new(&budget));
        let mut report = Report::start(self, output)?;
        let (mut written, mut is_stored, mut next_commit) = (Ok(()), true, Instant::now() + COMMIT_TIME);
        let (is_listed, shares_screen) = (!self.summary && !self.smallest, io::stdout().is_terminal());
        let prepare = |found: &[Component]| (is_listed && !found.is_empty()).then(|| self.lines(found));
        let visit = |found: &[Component], lines: Option<String>| {
            if shares_screen && lines.is_some() {
                progress.clear();
            }
            written = report.add(found, lines, output);
            let start = Instant::now();
            if start >= next_commit {
                progress.clear();
                is_stored = self.research.store.commit(output);
                next_commit = Instant::now() + COMMIT_TIME.max(2 * start.elapsed());
            }
            progress.working_on(1);
            if written.is_ok() && is_stored && !report.is_full() {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            }
        };
        progress.working_on(1);
        let finished = self.census().run_with(
            ledger.known(self.limits.settings()),
            self.limits.settings(),
            &budget,
            prepare,
            visit,
        );
        drop(progress);
        if !is_stored || !self.research.store.commit(output) {
            return written;
        }
        written.and_then(|()| report.finish(finished.err(), output))?;
        if let Err(unfinished) = finished {
            let place =
                format!(" among the components of {} coins, after all smaller ones", unfinished.coins);
            complain_stopped(unfinished.cause, &place, output);
        }
        Ok(())
    }
}
