//! What reviews and searches for puzzles keep in a store.

use super::File;
use crate::{answer, run};
use serde_json::Value;

const GAME: &str = "positions/game-3x3.txt";

fn marks(review: &Value) -> Vec<[Value; 3]> {
    let mark =
        |step: &Value| [&step["played"], &step["possible"], &step["mistake"]["proven"]].map(Value::clone);
    review["moves"].as_array().unwrap().iter().map(mark).collect()
}

#[test]
fn a_review_without_time_is_as_deep_as_the_one_before() {
    let file = File::new();
    let first = answer(&format!("review {GAME} --time 1m --store {file}"));
    assert_eq!(first["exact_from"], 1);
    assert_eq!(marks(&answer(&format!("review {GAME} --time 0s --store {file}"))), marks(&first));
    assert_ne!(marks(&answer(&format!("review {GAME} --time 0s"))), marks(&first));
}

#[test]
fn outcomes_that_puzzles_proved_serve_them_and_a_review_again() {
    let file = File::new();
    let puzzles = |flags: &str| run(&format!("puzzles {GAME} --json {flags}")).stdout;
    let first = puzzles(&format!("--time 1m --store {file}"));
    assert!(!first.is_empty() && puzzles("--time 0s") != first);
    assert_eq!(puzzles(&format!("--time 0s --store {file}")), first);
    let review = answer(&format!("review {GAME} --time 0s --store {file}"));
    assert!(review["proven_from"] == 1 && review["exact_from"] != 1, "{review}");
    let check = answer(&format!("store check {file} --sample 100000"));
    assert!(check["wrong"] == 0 && check["confirmed"] == file.rows().len(), "{check}");
}

#[test]
fn format_1_grows_whole_with_its_first_bound() {
    let file = File::new();
    file.sql(include_str!("format-1.sql"));
    let before = file.rows();
    answer(&format!("solve 2x2 --outcome --store {file}"));
    assert_eq!(answer(&format!("store show {file}"))["format"], 1);
    run(&format!("puzzles {GAME} --time 1m --store {file}"));
    let (shown, after) = (answer(&format!("store show {file}")), file.rows());
    assert!(shown["format"] == 2 && shown["margin_at_least"]["rows"] != 0, "{shown}");
    assert!(before.iter().all(|row| after.contains(row)));
    let merged = File::new();
    assert_eq!(answer(&format!("store merge {merged} {file}"))["added"], after.len());
    assert_eq!(merged.rows(), after);
}

#[test]
fn a_merge_keeps_the_tighter_bound_and_refuses_one_that_crosses() {
    // Two coins in a row, which go to whoever does not open them.
    const CHAIN: &str = "graph:0-1,0-2,1-2";
    let claiming = |table, margin| {
        let file = File::filled_by(&format!("puzzles {GAME} --time 1m"));
        file.sql("DELETE FROM margin; DELETE FROM margin_at_least; DELETE FROM margin_at_most; DELETE FROM nimstring");
        file.claim(table, CHAIN, [2, 3, margin], "1-2");
        file
    };
    let [loose, tight] = [-2, 0].map(|margin| claiming("margin_at_least", margin));
    assert_eq!(run(&format!("store check {tight}")).status, 1);
    for order in [format!("{loose} {tight}"), format!("{tight} {loose}")] {
        let merged = File::new();
        answer(&format!("store merge {merged} {order}"));
        assert_eq!(merged.rows(), tight.rows());
    }
    let exact = claiming("margin", -2);
    let crossing = run(&format!("store merge {tight} {exact}"));
    assert!(crossing.status == 1 && crossing.stderr.contains("0.. here, and -2 in"), "{}", crossing.stderr);
}
