use super::{File, batch};
use crate::{run, spawn};
use kamertje::research::store::Store;
use rusqlite::Connection;
use std::io::{BufRead, BufReader, Write};
use std::process::Child;

fn assert_refused_untouched(file: &File, cause: &str) {
    let (before, other) = (file.bytes(), File::filled_by("value 1x1"));
    for command in [
        format!("value 2x1 --store {file}"),
        format!("census 1x1 --store {file}"),
        format!("store show {file}"),
        format!("store merge {file} {other}"),
        format!("store merge {other} {file}"),
    ] {
        let run = run(&command);
        assert_eq!((run.status, run.stdout.as_str()), (1, ""), "{command}");
        assert!(run.stderr.contains(cause) && run.stderr.contains(&file.to_string()), "{}", run.stderr);
        assert!(file.bytes() == before && file.0.path().read_dir().unwrap().count() == 1, "{command}");
    }
}

#[test]
fn other_files_are_refused() {
    let (text, database, newer) = (File::new(), File::new(), File::filled_by("value 1x1"));
    std::fs::write(text.to_string(), "3x3\n").unwrap();
    database.sql("PRAGMA journal_mode = WAL; CREATE TABLE guests (name)");
    newer.sql("PRAGMA user_version = 3");
    assert_refused_untouched(&text, "no store");
    assert_refused_untouched(&database, "no store");
    assert_refused_untouched(&newer, "format 3");
    let missing = File::new();
    assert_eq!(run(&format!("store show {missing}")).status, 1);
    assert_eq!(missing.0.path().read_dir().unwrap().count(), 0);
}

#[test]
fn a_damaged_store_is_refused() {
    let sound = File::filled_by("census 3x2").bytes();
    let damages: [fn(&mut Vec<u8>); 3] = [
        |bytes| bytes.truncate(bytes.len() / 2),
        |bytes| bytes[5 * 4096..6 * 4096].fill(0),
        |bytes| *bytes.last_mut().unwrap() ^= 1,
    ];
    for damage in damages {
        let (file, mut bytes) = (File::new(), sound.clone());
        damage(&mut bytes);
        std::fs::write(file.to_string(), bytes).unwrap();
        assert_refused_untouched(&file, "damaged");
    }
    for edit in ["UPDATE nimstring SET nimber = 5", "UPDATE nimstring SET coins = 'one'", "DROP TABLE margin"]
    {
        let file = File::filled_by("value 1x1");
        file.sql(edit);
        assert_refused_untouched(&file, "damaged");
    }
}

#[test]
fn views_and_indices_may_be_added() {
    let file = File::filled_by("value 1x1");
    file.sql("CREATE INDEX by_value ON nimstring (nimber); CREATE VIEW zeros AS SELECT * FROM nimstring WHERE nimber = 0");
    assert_eq!((run(&format!("value 2x2 --store {file}")).status, file.rows().len()), (0, 2));
}

#[test]
fn a_merge_that_finds_two_values_adds_nothing() {
    let (target, sound, wrong) = ["census 1x1", "census 2x2", "value 2x1"].map(File::filled_by).into();
    wrong.claim("nimstring", "graph:0-1,0-1", [1, 2, 9], "");
    let (before, merge) = (target.bytes(), run(&format!("store merge {target} {sound} {wrong}")));
    assert!(merge.status == 1 && target.bytes() == before);
    assert!(merge.stderr.contains(&format!("graph:0-1,0-1: *1 here, and *9 in {wrong}")), "{}", merge.stderr);

    let new = File::new();
    for (source, blamed) in [(wrong.to_string(), new.to_string()), ("missing.db".into(), "missing.db".into())]
    {
        let merge = run(&format!("store merge {new} {sound} {source}"));
        assert!(
            merge.status == 1 && merge.stderr.starts_with(&format!("error: {blamed}:")),
            "{}",
            merge.stderr
        );
        assert_eq!(new.0.path().read_dir().unwrap().count(), 0);
    }
}

#[test]
fn a_killed_run_keeps_all_that_it_printed() {
    let (file, positions) = (File::new(), batch("4x2"));
    for lines in [1, 2000, 5000] {
        let mut child = spawn(&format!("value - --store {file}"));
        let (mut input, answers) =
            (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()));
        std::thread::scope(|scope| {
            scope.spawn(|| input.write_all(positions.as_bytes()));
            assert_eq!(answers.lines().take(lines).count(), lines);
            child.kill().unwrap();
        });
        child.wait().unwrap();
        assert!(file.rows().len() >= lines);
    }
}

#[test]
fn processes_share_a_new_store() {
    let (file, input) = (File::new(), File::new());
    std::fs::write(input.to_string(), batch("4x2")).unwrap();
    let commands = ["--shard 1/2", "--shard 2/2", "--shard 1/3"]
        .map(|shard| format!("value {input} {shard} --store {file}"));
    std::thread::scope(|scope| {
        for run in commands.map(|command| scope.spawn(move || run(&command))).map(|run| run.join().unwrap()) {
            assert_eq!(run.status, 0, "{}", run.stderr);
        }
    });
    assert_eq!(file.rows(), File::filled_by("census 4x2").rows());
}

/// A limit on the size of files stands in for the full disk.
#[cfg(unix)]
#[test]
fn a_full_disk_loses_nothing_that_was_committed() {
    let file = File::filled_by("census 2x2");
    let (before, program) = (file.rows(), env!("CARGO_BIN_EXE_kamertje"));
    let script = format!("trap '' XFSZ; ulimit -f 100; exec '{program}' census 4x2 --summary --store {file}");
    let done = std::process::Command::new("sh").args(["-c", &script]).output().unwrap();
    assert_eq!(done.status.code(), Some(1));
    assert!(String::from_utf8(done.stderr).unwrap().contains(&file.to_string()));
    assert_eq!(file.rows(), before);
}

#[test]
fn an_empty_file_is_called_empty_and_can_be_filled() {
    let (file, target) = (File::new(), File::new());
    std::fs::write(file.to_string(), "").unwrap();
    for command in [format!("store show {file}"), format!("store merge {target} {file}")] {
        let run = run(&command);
        assert!(run.status == 1 && run.stderr.contains("is empty"), "{}", run.stderr);
    }
    assert_eq!((run(&format!("value 1x1 --store {file}")).status, file.rows().len()), (0, 1));
}

fn locked(file: &File, how: &str) -> Connection {
    let lock = Connection::open(file.to_string()).unwrap();
    lock.execute_batch(&format!("BEGIN {how}")).unwrap();
    lock
}

/// Starts a command, and returns once it has said that it waits for a lock.
fn waiting(command: &str) -> Child {
    let (mut child, mut note) = (spawn(command), String::new());
    BufReader::new(child.stderr.as_mut().unwrap()).read_line(&mut note).unwrap();
    assert!(note.contains("waiting"), "{note}");
    child
}

#[test]
fn opening_a_store_keeps_the_locks_of_the_process() {
    let file = File::filled_by("value 1x1");
    let lock = locked(&file, "IMMEDIATE");
    drop(Store::open(file.to_string()).unwrap());
    let mut child = waiting(&format!("value 2x1 --store {file}"));
    drop(lock);
    assert_eq!((child.wait().unwrap().code(), file.rows().len()), (Some(0), 2));
}

#[cfg(unix)]
#[test]
fn a_stopped_merge_leaves_nothing() {
    for (signal, status) in [("TERM", Some(130)), ("KILL", None)] {
        let (target, first, second) =
            (File::new(), File::filled_by("census 2x2"), File::filled_by("value 3x1"));
        let lock = locked(&second, "EXCLUSIVE");
        let mut child = waiting(&format!("store merge {target} {first} {second}"));
        crate::signal(&child, signal);
        drop(lock);
        assert_eq!((child.wait().unwrap().code(), target.0.path().read_dir().unwrap().count()), (status, 0));
    }
}

#[cfg(unix)]
#[test]
fn a_terminated_census_stores_all_that_it_listed() {
    let file = File::new();
    let mut child = spawn(&format!("census 9x9 --json --store {file}"));
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    let early = lines.by_ref().take(5000).count();
    crate::signal(&child, "TERM");
    let listed = early + lines.count();
    assert_eq!(child.wait().unwrap().code(), Some(130));
    assert!(listed >= 5000 && file.rows().len() >= listed);
}

#[test]
fn rows_that_count_a_position_differently_do_not_merge() {
    let (target, wrong) = (File::filled_by("census 1x1"), File::filled_by("census 1x1"));
    wrong.claim("nimstring", "graph:0-1,0-1", [1, 3, 1], "");
    let merge = run(&format!("store merge {target} {wrong}"));
    assert!(merge.status == 1 && merge.stderr.contains("graph:0-1,0-1: "), "{}", merge.stderr);
}
