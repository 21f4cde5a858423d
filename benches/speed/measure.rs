//! Clocks and tables.

use kamertje::engine::Settings;
use std::hint::black_box;
use std::time::Instant;

/// The program under test.
pub const PROGRAM: &str = env!("CARGO_BIN_EXE_kamertje");

pub fn one_thread() -> Settings {
    Settings::default().with_threads(1)
}

/// The result of `work`, and the seconds that it took.
pub fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = Instant::now();
    let result = black_box(work());
    (result, start.elapsed().as_secs_f64())
}

/// The median seconds of a quick piece of work, over rounds that are long enough for the clock.
pub fn typical<T>(work: impl Fn() -> T) -> f64 {
    const ROUND_SECONDS: f64 = 0.02;
    let repeats = (ROUND_SECONDS / timed(&work).1.max(1e-7)).ceil() as u32;
    let round = || timed(|| (0..repeats).for_each(|_| drop(black_box(work())))).1 / f64::from(repeats);
    median((0..9).map(|_| round()).collect())
}

pub fn median(samples: Vec<f64>) -> f64 {
    median_by(samples, |&sample| sample)
}

pub fn median_by<T>(mut samples: Vec<T>, measure: impl Fn(&T) -> f64) -> T {
    samples.sort_by(|a, b| measure(a).total_cmp(&measure(b)));
    samples.swap_remove(samples.len() / 2)
}

pub fn time(seconds: f64) -> String {
    let units = [(1.0, "s"), (1e-3, "ms"), (1e-6, "µs")];
    let (unit, name) = units.into_iter().find(|&(unit, _)| seconds >= unit).unwrap_or((1e-9, "ns"));
    format!("{} {name}", three_digits(seconds / unit))
}

pub fn ratio(figure: f64, baseline: f64) -> String {
    format!("{}x", three_digits(figure / baseline))
}

fn three_digits(number: f64) -> String {
    format!("{number:.*}", usize::from(number < 100.0) + usize::from(number < 10.0))
}

/// Starts a table.
pub fn header(columns: &[&str]) {
    println!("\n| {} |\n|{}", columns.join(" | "), "---|".repeat(columns.len()));
}

pub fn row(cells: &[&dyn std::fmt::Display]) {
    println!("| {} |", cells.iter().map(ToString::to_string).collect::<Vec<_>>().join(" | "));
}
