//! `kamertje store check`

use super::each_row;
use crate::api::ApiError;
use crate::cli::flags::{JsonFlag, Limits};
use crate::cli::output::{Output, Status, json_line};
use crate::cli::research::reported;
use crate::cli::stopping::{cancel_on_signal, complain_stopped};
use crate::research::store::Recheck;
use crate::search::{Budget, Stopped};
use serde_json::json;
use std::io;
use std::path::PathBuf;

/// Prove a random sample of a store's rows again
#[derive(clap::Args)]
#[command(after_help = "Example:\n  kamertje store check values.db --sample 1000 --time 5s")]
pub struct Check {
    /// The store
    file: PathBuf,
    /// How many rows to prove
    #[arg(long, value_name = "N", default_value_t = 100)]
    sample: usize,
    /// The same seed picks the same rows of a store [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    json: JsonFlag,
    #[command(flatten)]
    limits: Limits,
}

impl Check {
    pub fn run(&self, output: &mut Output) -> io::Result<()> {
        let seed = self.seed.unwrap_or_else(|| fastrand::u32(..).into());
        // Reservoir sampling: after each row, all rows so far are equally likely to be held.
        let (mut rng, mut rows, mut seen) = (fastrand::Rng::with_seed(seed), Vec::new(), 0);
        let read = each_row(&self.file, |row| {
            seen += 1;
            if seen <= self.sample {
                rows.push(row);
            } else if let Some(held) = rows.get_mut(rng.usize(..seen)) {
                *held = row;
            }
        });
        let Some(_) = reported(read, output) else { return Ok(()) };
        let (engine, budget) = (self.limits.engine(), Budget::unlimited().with_cancel(&cancel_on_signal()));
        let (mut confirmed, mut wrong) = (0, 0);
        for row in &rows {
            let timed = self.limits.time.map_or(budget.clone(), |time| budget.with_time(time));
            match timed.check().and_then(|()| row.recheck(&engine, &timed)) {
                Ok(Recheck::Wrong(why)) => {
                    wrong += 1;
                    let fault = ApiError::new(format!(
                        "the {} row of {} is wrong: {why}",
                        row.table.name(),
                        row.position
                    ));
                    output.complain(Status::BadInput, &fault.report());
                }
                Ok(_) => confirmed += 1,
                Err(stopped) => {
                    complain_stopped(stopped, &format!(" on {}", row.position), output);
                    if stopped == Stopped::Cancelled {
                        break;
                    }
                }
            }
        }
        let unproven = rows.len() - confirmed - wrong;
        output.print(&if self.json.json {
            json_line(&json!({ "seed": seed, "confirmed": confirmed, "wrong": wrong, "unproven": unproven }))
        } else {
            format!("{confirmed} confirmed, {wrong} wrong, {unproven} not proven (seed {seed})\n")
        })
    }
}
