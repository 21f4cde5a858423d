//! `kamertje store`

mod check;

use super::flags::JsonFlag;
use super::input::Input;
use super::output::{Output, Status, json_line};
use super::research::reported;
use super::stopping::cancel_on_signal;
use super::tabular::{TableFormat, csv_line};
use super::words::count;
use crate::research::Form;
use crate::research::store::{self, Cause, Quantity, Row, StoreError};
use crate::search::Cancel;
use check::Check;
use serde_json::json;
use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};

/// Show, export, merge or check the stores that --store keeps
#[derive(clap::Args)]
#[command(after_help = "Examples:
  kamertje store show values.db
  kamertje store merge all.db shard-*.db")]
pub struct Store {
    #[command(subcommand)]
    action: Action,
}

#[derive(clap::Subcommand)]
enum Action {
    /// Count a store's rows by value
    #[command(after_help = "Example:\n  kamertje store show values.db")]
    Show {
        /// The store
        file: PathBuf,
        #[command(flatten)]
        json: JsonFlag,
    },
    /// Print every row, in a fixed order
    #[command(after_help = "Example:\n  kamertje store export values.db --to csv > values.csv")]
    Export {
        /// The store
        file: PathBuf,
        /// The format to write
        #[arg(long, value_name = "FORMAT", default_value = "text", conflicts_with = "json")]
        to: TableFormat,
        #[command(flatten)]
        json: JsonFlag,
    },
    /// Add the rows of other stores to one: all of them, or none if two differ on a position
    #[command(after_help = "Example:\n  kamertje store merge all.db shard-*.db")]
    Merge {
        /// The store to add to; it is made if it does not exist
        target: PathBuf,
        /// The stores to read
        #[arg(required = true)]
        sources: Vec<PathBuf>,
        #[command(flatten)]
        json: JsonFlag,
    },
    Check(Check),
    /// Give the form under which a store keeps a position, for use in SQL
    #[command(after_help = "Example:\n  kamertje store key 3x3")]
    Key {
        #[command(flatten)]
        input: Input,
        #[command(flatten)]
        json: JsonFlag,
    },
}

impl Store {
    pub fn run(&self, output: &mut Output) -> io::Result<()> {
        match &self.action {
            Action::Show { file, json } => show(file, json.json, output),
            Action::Export { file, to, json } => export(file, *to, json.json, output),
            Action::Merge { target, sources, json } => merge(target, sources, json.json, output),
            Action::Check(check) => check.run(output),
            Action::Key { input, json } => keys(input, json.json, output),
        }
    }
}

fn merge(target: &Path, sources: &[PathBuf], is_json: bool, output: &mut Output) -> io::Result<()> {
    let merged = store::Store::merge_into(target, sources, &cancel_on_signal());
    if let Err(error @ StoreError { cause: Cause::Interrupted, .. }) = &merged {
        output.complain(Status::Interrupted, &format!("stopped: {error}"));
        return Ok(());
    }
    let Some(added) = reported(merged, output) else { return Ok(()) };
    let text = format!("added {}\n", count(added as usize, "row", "rows"));
    output.print(&if is_json { json_line(&json!({ "added": added })) } else { text })
}

/// Reads a whole store, and gives the version of its format.
fn each_row(file: &Path, mut visit: impl FnMut(Row)) -> Result<u32, StoreError> {
    let store = store::Store::open(file)?;
    store.rows().try_for_each(|row| row.map(&mut visit))?;
    store.version()
}

/// A row's value as the other commands give it in JSON.
fn json_value(table: Quantity, value: i32) -> serde_json::Value {
    if table == Quantity::Nimstring { table.shown(value).into() } else { value.into() }
}

fn show(file: &Path, is_json: bool, output: &mut Output) -> io::Result<()> {
    // The rows of each value, and the fewest and the most coins among them.
    let mut groups = BTreeMap::new();
    let read = each_row(file, |row| {
        let (rows, fewest, most) = groups.entry((row.table, row.value)).or_insert((0, row.coins, row.coins));
        (*rows, *fewest, *most) = (*rows + 1, row.coins.min(*fewest), row.coins.max(*most));
    });
    let Some(format) = reported(read, output) else { return Ok(()) };
    let (mut text, mut object) = (format!("format {format}\n"), json!({ "format": format }));
    for &table in Quantity::ALL.iter().filter(|table| format > 1 || !table.is_bound()) {
        let own = || groups.iter().filter(|(key, _)| key.0 == table).map(|(key, &group)| (key.1, group));
        let rows: usize = own().map(|(_, group)| group.0).sum();
        text += &format!("\n{}: {}\n", table.name(), count(rows, "row", "rows"));
        text += if rows > 0 { "value       rows  coins\n" } else { "" };
        let mut values = Vec::new();
        for (value, (rows, fewest, most)) in own() {
            text += &format!("{:>5}  {rows:9}  {fewest}..{most}\n", table.shown(value));
            values.push(
                json!({ table.name(): json_value(table, value), "rows": rows, "coins": [fewest, most] }),
            );
        }
        object[table.name()] = json!({ "rows": rows, "values": values });
    }
    output.print(&if is_json { json_line(&object) } else { text })
}

fn export(file: &Path, to: TableFormat, is_json: bool, output: &mut Output) -> io::Result<()> {
    let Some(store) = reported(store::Store::open(file), output) else { return Ok(()) };
    if to == TableFormat::Csv {
        output.print("position,coins,strings,nimstring,margin,best\n")?;
    }
    for row in store.rows() {
        let Some(Row { table, position, coins, strings, value, best, .. }) = reported(row, output) else {
            break;
        };
        output.print(&if is_json {
            let mut object = json!({ "position": position, "coins": coins, "strings": strings });
            object[table.name()] = json_value(table, value);
            if matches!(table, Quantity::Margin | Quantity::AtLeast) {
                object["best"] = best.into();
            }
            json_line(&object)
        } else if to == TableFormat::Csv {
            let [nimber, margin] = match table {
                Quantity::Nimstring => [table.shown(value), String::new()],
                Quantity::AtLeast => [String::new(), format!("at least {value}")],
                Quantity::AtMost => [String::new(), format!("at most {value}")],
                _ => [String::new(), value.to_string()],
            };
            csv_line(&[
                &position,
                &coins.to_string(),
                &strings.to_string(),
                &nimber,
                &margin,
                &best.unwrap_or_default(),
            ])
        } else {
            format!("{:9}  {:>4}  {position}\n", table.name(), table.shown(value))
        })?;
    }
    Ok(())
}

fn keys(input: &Input, is_json: bool, output: &mut Output) -> io::Result<()> {
    let entries = input.open();
    while let Some(chunk) = entries.take(&Cancel::default()) {
        for entry in chunk {
            let too_large = || input.fault("this position is too large for a store");
            match entry.and_then(|record| Form::of(&record.game.position().to_coins()).ok_or_else(too_large))
            {
                Ok(form) if is_json => output.print(&json_line(&json!({ "position": form.to_string() })))?,
                Ok(form) => output.print(&format!("{form}\n"))?,
                Err(fault) => {
                    output.print(if is_json { "" } else { "error\n" })?;
                    output.fault(fault, is_json)?;
                }
            }
        }
        output.flush()?;
    }
    Ok(())
}
