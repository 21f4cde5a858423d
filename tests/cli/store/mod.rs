//! Stores and shards. What goes wrong with a store is in `faults`.

mod faults;
mod reviews;

use crate::{answer, run, run_on};
use rusqlite::Connection;
use serde_json::json;

/// The name of a store that does not exist yet, in a directory that goes when this does.
struct File(tempfile::TempDir);

impl File {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn filled_by(command: &str) -> Self {
        let file = Self::new();
        assert_eq!(run(&format!("{command} --store {file}")).status, 0);
        file
    }

    fn bytes(&self) -> Vec<u8> {
        std::fs::read(self.to_string()).unwrap()
    }

    fn sql(&self, statements: &str) {
        Connection::open(self.to_string()).unwrap().execute_batch(statements).unwrap();
    }

    fn rows(&self) -> Vec<String> {
        let export = run(&format!("store export {self}"));
        assert_eq!(export.status, 0, "{}", export.stderr);
        export.stdout.lines().map(String::from).collect()
    }

    /// Writes a row with the checksum that docs/research.md describes, as a wrong search would.
    fn claim(&self, table: &str, position: &str, [coins, strings, value]: [i32; 3], best: &str) {
        let checksum =
            xxhash_rust::xxh3::xxh3_64(format!("{position}|{coins}|{strings}|{value}|{best}").as_bytes());
        let best = if table != "nimstring" { format!("'{best}', ") } else { String::new() };
        self.sql(&format!(
            "REPLACE INTO {table} VALUES ('{position}', {coins}, {strings}, {value}, {best}{})",
            checksum as u32
        ));
    }
}

impl std::fmt::Display for File {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.0.path().join("values.db").display().fmt(f)
    }
}

/// The components of a board, one a line.
fn batch(board: &str) -> String {
    let listed = run(&format!("census {board} --json")).json();
    listed.iter().map(|component| format!("{}\n", component["position"].as_str().unwrap())).collect()
}

/// A store of format 1 must stay readable, and its rows must be found, for good.
#[test]
fn format_1_is_read() {
    let file = File::new();
    file.sql(include_str!("format-1.sql"));
    assert_eq!(answer(&format!("store check {file}"))["confirmed"], 4);
    let before = file.bytes();
    assert_eq!(answer(&format!("value 3x3 --time 0s --store {file}"))["nimstring"], "*2");
    assert_eq!(answer(&format!("solve 3x3 --time 0s --store {file}"))["margin"], -3);
    assert_eq!(file.bytes(), before);
}

#[test]
fn a_store_changes_no_answer_and_a_second_run_adds_nothing() {
    let positions =
        batch("2x2") + "3x2:01101001001011010\n3x2:11100011110011001\ngraph:5-5,5-9,9-2,2-2,7-8\n1x1:1111\n";
    for command in ["value - --moves --explain", "solve - --moves", "family wheel", "census 3x2"] {
        let file = File::new();
        let answers = |store: &str| {
            let mut answers = run_on(&format!("{command} --json {store}"), &positions).json();
            for answer in answers.iter_mut().filter(|answer| answer["best"].is_string()) {
                // Of several best moves, any may be given.
                let best =
                    answer["moves"].as_array().unwrap().iter().find(|own| own["move"] == answer["best"]);
                answer["best"] = best.unwrap()["margin"].clone();
            }
            answers
        };
        let (plain, first) = (answers(""), answers(&format!("--store {file}")));
        let filled = file.bytes();
        assert!(
            plain.len() >= 8 && plain == first && plain == answers(&format!("--store {file}")),
            "{command}"
        );
        assert!(file.bytes() == filled, "{command}");
        assert_eq!(answer(&format!("store check {file} --sample 5000"))["confirmed"], file.rows().len());
    }
}

#[test]
fn every_search_believes_the_store() {
    let file = File::filled_by("value 1x1");
    file.claim("nimstring", "graph:0-1,0-1", [1, 2, 9], "");
    file.claim("margin", "graph:0-1,0-1", [1, 2, 1], "0-1");
    for (command, key, value) in [
        ("value graph:7-7,0-7,2-3", "nimstring", json!("*9")),
        ("family chain 1", "nimstring", json!("*9")),
        ("family chain 1", "margin", json!(1)),
        ("solve 1x1:0101", "margin", json!(1)),
    ] {
        assert_eq!(answer(&format!("{command} --store {file}"))[key], value, "{command}");
    }
    // A census has its own tables, and so finds the row out.
    let census = run(&format!("census 1x1 --store {file}"));
    assert!(
        census.status == 1 && census.stderr.contains("graph:0-1,0-1: *9 here, and *1"),
        "{}",
        census.stderr
    );
    let check = run(&format!("store check {file} --json"));
    assert_eq!((check.status, &check.json()[0]["wrong"]), (1, &json!(2)));
    assert!(check.stderr.contains("stored as *9, but the search gives *1"), "{}", check.stderr);
}

#[test]
fn a_line_of_play_is_stored_and_what_is_not_proven_is_not() {
    let file = File::new();
    let line = || answer(&format!("solve 2x2 --line --store {file}"))["line"].as_array().unwrap().len();
    assert_eq!((line(), line(), file.rows().len()), (12, 12, 12));
    for command in ["value", "solve"] {
        assert_eq!(run(&format!("{command} {} --time 50ms --store {file}", crate::ENDLESS)).status, 3);
    }
    assert_eq!(file.rows().len(), 12);
}

#[test]
fn show_and_export() {
    let file = File::filled_by("family chain ..2");
    let shown = answer(&format!("store show {file}"));
    assert_eq!(
        shown["nimstring"],
        json!({ "rows": 2, "values": [{ "nimstring": "*1", "rows": 2, "coins": [1, 2] }] })
    );
    let csv = run(&format!("store export {file} --to csv")).stdout;
    assert_eq!(csv.lines().last(), Some("\"graph:0-1,0-2,1-2\",2,3,,-2,1-2"));
    let row = json!({ "position": "graph:0-1,0-1", "coins": 1, "strings": 2, "nimstring": "*1" });
    assert_eq!(run(&format!("store export {file} --json")).json()[0], row);
}

#[test]
fn merged_shards_equal_the_unsharded_run() {
    let positions = batch("3x2").replacen('\n', "\nno position\n", 1);
    for command in ["census 3x2 --json", "value -"] {
        let (whole, merged, files) = (File::new(), File::new(), [(); 3].map(|()| File::new()));
        let printed = |flags: String| run_on(&format!("{command} {flags}"), &positions).stdout;
        let shards =
            [0, 1, 2].map(|index| printed(format!("--shard {}/3 --store {}", index + 1, files[index])));
        let all = printed(format!("--store {whole}"));
        let (mut expected, mut dealt): (Vec<_>, Vec<_>) = (all.lines().collect(), Vec::new());
        for index in 0..expected.len() {
            dealt.extend(shards.iter().filter_map(|shard| shard.lines().nth(index)));
        }
        // A batch is dealt line by line, and a census in blocks.
        if command.starts_with("census") {
            expected.sort_unstable();
            dealt.sort_unstable();
        }
        assert_eq!(dealt, expected);
        let [a, b, c] = &files;
        assert_eq!(answer(&format!("store merge {merged} {a} {b} {merged} {c} {a}"))["added"], 866);
        assert_eq!(merged.rows(), whole.rows());
    }
}

#[test]
fn a_file_that_a_release_wrote_keeps_its_rows() {
    let file = File::new();
    std::fs::write(file.to_string(), include_bytes!("released.db")).unwrap();
    let before = file.rows();
    assert_eq!(answer(&format!("store check {file}"))["confirmed"], 69);
    answer(&format!("solve 4x1 --store {file}"));
    let after = file.rows();
    assert!(after.len() > before.len() && before.iter().all(|row| after.contains(row)));
}

#[test]
fn another_hash_seed_searches_anew_and_checks_the_store() {
    for (command, table) in
        [("solve 2x2", "margin"), ("value 2x2", "nimstring"), ("family board 2", "margin")]
    {
        let (file, key) = (File::filled_by(command), run("store key 2x2").stdout);
        let seeded = format!("{command} --store {file} --hash-seed 7");
        assert_eq!(run(&seeded).status, 0);
        file.claim(table, key.trim(), [4, 12, 4], if table == "margin" { "0-1" } else { "" });
        let (believed, checked) = (run(&format!("{command} --store {file}")), run(&seeded));
        assert_eq!((believed.status, checked.status), (0, 1), "{}", believed.stderr);
        assert!(checked.stderr.contains("two values"), "{}", checked.stderr);
    }
}
