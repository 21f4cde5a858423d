//! Runs that use one directory at the same time.

use super::{Proof, nodes};
use crate::{run, spawn};
use std::fs;
use std::process::Child;
use std::thread;
use std::time::Duration;

/// Does each list of runs on a thread of its own, beside two loops of merges. Returns the nodes that each run reports.
fn beside_merges(proof: &Proof, board: &str, lanes: &[Vec<String>]) -> Vec<u64> {
    let go_on = |flags: &str| nodes(&proof.go_on(&format!("{board} --threads 1 {flags}")).1);
    thread::scope(|scope| {
        let lanes: Vec<_> = lanes
            .iter()
            .map(|runs| scope.spawn(|| runs.iter().map(|flags| go_on(flags)).collect::<Vec<_>>()))
            .collect();
        let merge = || {
            let mut seen = 0;
            while !lanes.iter().all(|lane| lane.is_finished()) {
                let now = go_on("--time 0s");
                assert!(now >= seen, "{seen} nodes have become {now}");
                seen = now;
            }
        };
        thread::scope(|scope| drop([scope.spawn(merge), scope.spawn(merge)]));
        lanes.into_iter().flat_map(|lane| lane.join().unwrap()).collect()
    })
}

#[test]
fn merges_beside_a_shard_keep_each_of_its_nodes_once() {
    let proof = Proof::new();
    let reported = beside_merges(&proof, "4x4", &[vec!["--shard 1/2 --nodes 320000".into()]]);
    assert!((320_000..330_000).contains(&reported[0]), "{reported:?}");
    assert_eq!(nodes(&proof.go_on("4x4 --time 0s").1), reported[0]);
    assert_eq!(proof.files(), ["proof.db"]);
}

#[test]
fn shards_whole_runs_and_merges_lose_nothing_to_each_other() {
    let proof = Proof::new();
    proof.go_on("5x5 --threads 1 --shard 1/2 --nodes 20000");
    let before = nodes(&proof.go_on("5x5 --time 0s").1);
    // Runs of one length could write the very same page, which counts once.
    let length = |lane: u64, run: u64| 4000 + 100 * (5 * lane + run);
    let runs = [("--shard 1/2", 0), ("--shard 2/2", 1), ("", 2), ("", 3)]
        .map(|(flags, lane)| (0..5).map(|run| format!("{flags} --nodes {}", length(lane, run))).collect());
    beside_merges(&proof, "5x5", &runs);
    let added = nodes(&proof.go_on("5x5 --time 0s").1) - before;
    let asked: u64 = (0..20).map(|run| length(0, run)).sum();
    // Less than a run, and more than the few nodes of two short pages that are alike.
    assert!(added.abs_diff(asked) < 3000, "{added}");
    assert_eq!(proof.files(), ["proof.db"]);
}

/// A pipe with the name of a log holds up whoever opens it: once as the run reads, and once as it merges.
#[cfg(target_os = "linux")]
#[test]
fn a_merge_that_is_held_up_does_not_undo_a_later_one() {
    let (proof, merge) = (Proof::new(), "5x5 --time 0s");
    proof.go_on(merge);
    let (pipe, gate) = (proof.file("done-0.log"), proof.file("gate"));
    assert!(std::process::Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    let mut slow = spawn(&proof.command(merge));
    drop(fs::File::create(&pipe).unwrap());
    let is_copy = |name: &String| {
        name.starts_with("merge-") && fs::metadata(proof.file(name)).is_ok_and(|file| file.len() > 0)
    };
    while !proof.files().iter().any(is_copy) && slow.try_wait().unwrap().is_none() {
        thread::sleep(Duration::from_millis(10));
    }
    thread::sleep(Duration::from_millis(200));
    fs::rename(&pipe, &gate).unwrap();

    let added = nodes(&proof.go_on("5x5 --threads 1 --nodes 1000").1);
    let _open = fs::File::options().read(true).write(true).open(&gate).unwrap();
    assert_eq!(slow.wait().unwrap().code(), Some(3));
    assert_eq!(nodes(&proof.go_on(merge).1), added);
}

/// A shard that has committed something, and does not end by itself.
fn running(proof: &Proof) -> Child {
    let mut shard = spawn(&proof.command("5x5 --threads 1 --shard 1/2"));
    while proof.go_on("5x5 --time 0s").1["spent"]["nodes"] == 0 {
        assert!(shard.try_wait().unwrap().is_none());
        thread::sleep(Duration::from_millis(10));
    }
    shard
}

#[test]
fn a_shard_that_is_started_twice_says_so_and_one_that_was_killed_goes_on() {
    let (proof, again) = (Proof::new(), "5x5 --threads 1 --shard 1/2 --nodes 1000");
    let mut first = running(&proof);
    let (twin, other) = (run(&proof.command(again)), run(&proof.command(&again.replace("1/2", "2/2"))));
    let is_running = first.try_wait().unwrap().is_none();
    first.kill().unwrap();
    first.wait().unwrap();
    let complaint = format!("shard 1/2 is already running, as process {} on ", first.id());
    assert!(twin.status == 1 && twin.stderr.contains(&complaint), "{}", twin.stderr);
    assert!(is_running && other.status == 3, "{}", other.stderr);

    let left = nodes(&proof.go_on("5x5 --time 0s").1);
    assert!(nodes(&proof.go_on(again).1) >= left + 1000);
    proof.go_on("5x5 --time 0s");
    assert_eq!(proof.files(), ["proof.db"]);
}

#[test]
fn a_shard_that_died_on_another_machine_is_taken_over() {
    let proof = Proof::new();
    fs::write(proof.file("shard-1-of-2.running"), "process 1 on elsewhere\n").unwrap();
    assert!(proof.go_on("2x2 --shard 1/2").0);
    assert!(!fs::exists(proof.file("shard-1-of-2.running")).unwrap());
}

#[test]
fn other_commands_do_not_write_to_the_file_of_a_proof() {
    let proof = Proof::new();
    proof.finish("2x2");
    let (main, other) = (proof.file("proof.db"), proof.file("other"));
    let before = fs::read(&main).unwrap();
    let solved = run(&format!("solve 3x2 --store {main}"));
    assert!(solved.status == 0 && solved.stderr.contains("nothing is added"), "{}", solved.stderr);
    assert_eq!(run(&format!("store merge {other} {main}")).stdout, "added 1 row\n");
    let merged = run(&format!("store merge {main} {other}"));
    assert!(merged.status == 1 && merged.stderr.contains("belongs to a proof"), "{}", merged.stderr);
    assert!(fs::read(&main).unwrap() == before);
}
