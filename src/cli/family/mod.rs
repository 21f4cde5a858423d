//! `kamertje family`

mod members;
mod patterns;
mod table;

use super::flags::{JsonFlag, Limits};
use super::output::{Output, bad_usage, json_line};
use super::progress::Progress;
use super::research::ResearchFlags;
use super::span::Span;
use super::stopping::{cancel_on_signal, complain_stopped};
use crate::advice::Margin;
use crate::api::ApiError;
use crate::engine::Engine;
use crate::game::Position;
use crate::house::Rules;
use crate::research::{FamilyError, Shard};
use crate::score::Outcome;
use crate::search::{Budget, Stopped};
use members::{MemberFlags, Members};
use patterns::Patterns;
use std::io;
use std::ops::RangeInclusive;
use std::time::Duration;
use table::{Layout, Only, Row, Target};

const DEFAULT_TIME: Duration = Duration::from_secs(10);
/// The rows of a table whose range has no end.
const DEFAULT_ROWS: u32 = 8;

/// Tabulate the Nimstring value and the margin of a family of positions against n, and find their period
///
/// Rows appear as they are proven. One that runs out of time is marked, and the rest go on.
#[derive(clap::Args)]
#[command(
    mut_arg("time", |time| time.help("The most time for each value and each margin [default: 10s]")),
    after_help = "Examples:
  kamertje family wheel 3..12
  kamertje family strip ..6 --height 2 --sides icelandic --time 1m
  kamertje family strip ..12 --sides icelandic --only outcome --rules misere
  kamertje family kayles-vine ..100 --only nimstring --pattern
  kamertje family own ..20 --piece graph:0-1,1-2 --end graph:0-1 --join 2=1 --to latex"
)]
pub struct Family {
    #[command(flatten)]
    members: MemberFlags,

    /// The values of n, such as 5, 3..12 or ..12 [default: the first 8]
    #[arg(value_name = "RANGE")]
    span: Option<Span>,

    /// Ask only one question
    #[arg(long, value_name = "QUESTION")]
    only: Option<Only>,

    /// The rules to play by. Nimstring values belong to the usual ones
    #[arg(long, value_enum, default_value_t)]
    rules: Rules,

    /// Give only the pattern: the period, where it begins, and what it stands on
    #[arg(long, conflicts_with_all = ["to", "shard"])]
    pattern: bool,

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

impl Family {
    pub fn run(&self, output: &mut Output) -> io::Result<()> {
        let only = self.only.or((!self.rules.is_normal()).then_some(Only::Margin));
        if only == Some(Only::Nimstring) && !self.rules.is_normal() {
            bad_usage(
                "there is no Nimstring value under --rules forced or misere: give --only margin or outcome",
            );
        }
        if self.to == Target::BFile && only.is_none() {
            bad_usage("a b-file holds one sequence: give --only nimstring, margin or outcome");
        }
        let members = match self.members.members() {
            Ok(members) => members,
            Err(fault) => return output.fault(fault, self.json.json),
        };
        let (range, table) = (self.range(&members), Layout { to: self.to, only });
        if !self.research.store.open(output) {
            return Ok(());
        }
        let has_table = !self.json.json && !self.pattern;
        if has_table {
            output.print(&table.start())?;
        }
        // The theorems hold under the usual rules.
        let known = members.built_in().filter(|_| self.rules.is_normal());
        let patterns = Patterns::of(&self.tabulate(&members, range, &table, output)?, known);
        if self.pattern {
            output.print(&if self.json.json { json_line(&patterns) } else { patterns.text() })
        } else if has_table && self.to == Target::Text && patterns.is_any_found() {
            output.print(&format!("\n{}", patterns.text()))
        } else {
            output.print(table.end())
        }
    }

    fn range(&self, members: &Members) -> RangeInclusive<u32> {
        let (span, all) = (self.span.unwrap_or_default(), members.range());
        if let Some(n) = span.first.into_iter().chain(span.last).find(|n| !all.contains(n)) {
            bad_usage(FamilyError::OutOfRange(n, all));
        }
        let first = span.first.unwrap_or(*all.start());
        first..=span.last.unwrap_or((first + DEFAULT_ROWS - 1).min(*all.end()))
    }

    /// Prints each row once it is proven and stored, and returns them without their positions.
    fn tabulate(
        &self,
        members: &Members,
        range: RangeInclusive<u32>,
        table: &Layout,
        output: &mut Output,
    ) -> io::Result<Vec<Row>> {
        let budget = Budget::unlimited().with_cancel(&cancel_on_signal());
        let (engine, progress) =
            (self.research.store.ledger().beneath(self.limits.engine()), Progress::new(&budget));
        let is_sequence = self.to == Target::BFile && self.research.shard == Shard::WHOLE;
        let mut rows = Vec::new();
        for (n, _) in range.zip(0..).filter(|&(_, index)| self.research.shard.has(index)) {
            output.flush()?;
            let position = match members.member(n) {
                Ok(position) => position,
                Err(cause) => {
                    output.fault(ApiError::new(format!("n = {n}: {cause}")), self.json.json)?;
                    continue;
                }
            };
            progress.working_on(1);
            let row = self.row(n, &position, table, &engine, &budget);
            progress.clear();
            let is_stored = self.research.store.commit(output);
            if !self.pattern {
                output.print(&if self.json.json { json_line(&row) } else { table.row(&row) })?;
            }
            let interrupted = budget.check().err();
            if let Some(stopped) = interrupted.or(row.stopped) {
                let name =
                    if stopped == Stopped::Contradiction { format!(", {position}") } else { String::new() };
                complain_stopped(stopped, &format!(" at n = {n}{name}"), output);
            } else if self.to == Target::BFile && row.term().is_none() {
                let cause = format!("n = {n} is loony, and a b-file holds only numbers; begin after it");
                output.fault(ApiError::new(cause), false)?;
            }
            // A b-file has no gaps, and a pattern is sought only up to the first.
            let is_gap = is_sequence && row.term().is_none()
                || self.pattern
                    && row.nimstring.flatten().is_none()
                    && row.outcome.flatten().is_none()
                    && row.margin.and_then(Margin::exact).is_none();
            rows.push(Row { position: String::new(), ..row });
            if interrupted.is_some() || !is_stored || is_gap {
                break;
            }
        }
        Ok(rows)
    }

    fn row(&self, n: u32, position: &Position, table: &Layout, engine: &Engine, budget: &Budget) -> Row {
        let (coins, mut stopped) = (position.to_coins(), None);
        let timed = || budget.with_time(self.limits.time.unwrap_or(DEFAULT_TIME));
        let nimstring = table.asks(Only::Nimstring).then(|| {
            let value = engine.value(&coins, &timed());
            stopped = value.err();
            value.ok()
        });
        let margin = table.asks(Only::Margin).then(|| {
            let budget = timed();
            let margin = Margin::from(engine.under(self.rules).solve(&coins, &budget).bounds);
            if margin.exact().is_none() {
                stopped = Some(budget.stopped().unwrap_or(Stopped::Memory));
            }
            margin
        });
        let outcome = table.asks(Only::Outcome).then(|| {
            let budget = timed();
            let outcome = Outcome::of(0, engine.under(self.rules).decide(&coins, 0, &budget).bounds);
            if outcome.is_none() {
                stopped = Some(budget.stopped().unwrap_or(Stopped::Memory));
            }
            outcome
        });
        let (coins, strings) = (coins.coin_count(), coins.string_count());
        Row {
            n,
            position: position.to_string(),
            coins,
            strings,
            nimstring,
            margin,
            outcome,
            rules: self.rules,
            stopped,
        }
    }
}
