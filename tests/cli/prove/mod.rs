//! Long proofs. What goes wrong with one is in `faults`. verify/test_verify.py checks their certificates.

mod faults;
mod overlap;
mod released;
mod shards;

use crate::{ENDLESS, answer, run};
use serde_json::{Value, json};
use std::fs;

/// A position of some ten thousand nodes, and its two values.
const BOARD: &str = "3x3 --threads 1";
const MARGIN: i64 = -3;
const NIMSTRING: &str = "*2";

/// A directory for a proof, which goes when this does.
struct Proof(tempfile::TempDir);

impl Proof {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn command(&self, arguments: &str) -> String {
        format!("prove {arguments} --dir {}", self.0.path().display())
    }

    fn file(&self, name: &str) -> String {
        self.0.path().join(name).display().to_string()
    }

    fn files(&self) -> Vec<String> {
        let names =
            fs::read_dir(&self.0).unwrap().map(|file| file.unwrap().file_name().into_string().unwrap());
        let mut names: Vec<String> = names.collect();
        names.sort();
        names
    }

    /// One run: whether the proof stands, and the answer so far.
    fn go_on(&self, arguments: &str) -> (bool, Value) {
        let run = run(&self.command(&format!("{arguments} --json")));
        assert!(matches!(run.status, 0 | 3), "{}", run.stderr);
        (run.status == 0, run.json().remove(0))
    }

    fn finish(&self, arguments: &str) -> Value {
        answer(&self.command(arguments))
    }
}

fn nodes(answer: &Value) -> u64 {
    answer["spent"]["nodes"].as_u64().unwrap()
}

/// A multigraph that may have loops, several components and coins to take.
fn graph(seed: u64) -> String {
    let mut rng = fastrand::Rng::with_seed(seed);
    let strings: Vec<String> = (0..20).map(|_| format!("{}-{}", rng.u32(0..=9), rng.u32(1..=10))).collect();
    format!("graph:{}", strings.join(","))
}

#[test]
fn a_deep_tree_gives_the_answers_of_solve_and_value() {
    let boards = include_str!("../../search/data/midgame.jsonl").lines();
    let boards = boards.map(|line| line.split('"').nth(3).unwrap().to_owned());
    let mut most_jobs = 0;
    for position in boards.chain((0..12).map(graph)).chain(["1x1:1111".into(), "1x1:1110".into()]) {
        let (proof, tiny) = (Proof::new(), format!("{position} --job-nodes 1 --threads 1"));
        let (proven, solved) = (proof.finish(&tiny), answer(&format!("solve {position} --moves")));
        for key in ["position", "margin", "bounds", "outcome", "stopped"] {
            assert_eq!(proven[key], solved[key], "{key} of {position}");
        }
        let best = solved["moves"].as_array().unwrap().iter().find(|choice| choice["move"] == proven["best"]);
        assert_eq!(
            best.map(|best| &best["margin"]),
            solved["best"].as_str().map(|_| &solved["margin"]),
            "{position}"
        );
        assert_eq!(proven["jobs"]["open"], 0);
        most_jobs = most_jobs.max(proven["jobs"]["done"].as_u64().unwrap());

        let (proven, valued) =
            (proof.finish(&format!("{tiny} --only nimstring")), answer(&format!("value {position}")));
        for key in ["nimstring", "components", "stopped"] {
            assert_eq!(proven[key], valued[key], "{key} of {position}");
        }
    }
    assert!(most_jobs > 100, "{most_jobs}");
}

#[test]
fn jobs_that_ask_the_tree_take_the_pinned_number_of_nodes() {
    let proven = Proof::new().finish("4x3 --threads 1 --memory 256M --job-nodes 40000");
    assert_eq!((&proven["margin"], nodes(&proven)), (&json!(0), 207_406));
}

#[test]
fn the_outcome_counts_the_score() {
    let position = "3x3:100100000000110000000000";
    let margin = answer(&format!("solve {position}"))["margin"].as_i64().unwrap();
    // A graph can have any score.
    let graph = run(&format!("store key {position}")).stdout;
    for (lead, outcome) in [(-1, "loss"), (0, "tie"), (1, "win")] {
        let flags = format!("{} --outcome --score {}-10 --job-nodes 100", graph.trim(), 10 - margin + lead);
        assert_eq!(Proof::new().finish(&flags)["outcome"], outcome);
    }
}

#[test]
fn an_unfinished_proof_says_how_it_stands() {
    let proof = Proof::new();
    let (stands, so_far) = proof.go_on("4x4 --threads 1 --job-nodes 200 --nodes 20000");
    assert_eq!((stands, &so_far["margin"], &so_far["stopped"]), (false, &json!(null), &json!("nodes")));
    assert!(
        so_far["jobs"]["done"].as_u64() > Some(0) && so_far["jobs"]["open"].as_u64() > Some(1),
        "{so_far}"
    );
    assert!(so_far["estimate"]["nodes"].as_u64() > Some(nodes(&so_far)), "{so_far}");
    assert_eq!(proof.go_on("4x4 --time 0s").1["jobs"], so_far["jobs"]);

    let run = run(&Proof::new().command(&format!("{ENDLESS} --only nimstring --time 100ms")));
    assert!(run.status == 3 && run.stdout.starts_with("?\n"), "{}", run.stdout);
    assert!(run.stderr.contains("time ran out; the same command goes on"), "{}", run.stderr);
}

#[test]
fn short_runs_add_up_though_no_job_fits_in_one() {
    for (question, value) in [("margin", json!(MARGIN)), ("nimstring", json!(NIMSTRING))] {
        let command = format!("{BOARD} --only {question}");
        let (proof, whole) = (Proof::new(), nodes(&Proof::new().finish(&command)));
        let mut runs = (0..40).map(|_| proof.go_on(&format!("{command} --nodes {}", whole / 10)));
        let (_, last) = runs.find(|(stands, _)| *stands).expect("the runs get nowhere");
        assert_eq!(last[question], value);
        assert_eq!(nodes(&proof.finish(&command)), nodes(&last), "a proof that stands is searched again");
    }
}

#[test]
fn another_hash_seed_proves_all_again_beside_the_first() {
    let (proof, command) = (Proof::new(), format!("{BOARD} --job-nodes 100"));
    let (first, seeded) = (proof.finish(&command), format!("{command} --hash-seed 7"));
    let (stands, start) = proof.go_on(&format!("{seeded} --time 0s"));
    assert_eq!((stands, nodes(&start), &start["jobs"]["done"]), (false, 0, &json!(0)));
    let half = proof.go_on(&format!("{seeded} --nodes {}", nodes(&first) / 2)).1;
    assert_eq!(proof.go_on(&format!("{seeded} --time 0s")).1["jobs"], half["jobs"]);
    assert_eq!(proof.finish(&seeded)["margin"], MARGIN);
    assert_eq!(proof.finish(&format!("{command} --time 0s"))["spent"]["nodes"], first["spent"]["nodes"]);
}

#[test]
fn seeds_that_disagree_are_an_error() {
    let proof = Proof::new();
    proof.finish("2x2");
    let (key, main) = (run("store key 2x2").stdout, proof.file("proof.db"));
    let checksum = xxhash_rust::xxh3::xxh3_64(format!("{}|4|12|4|", key.trim()).as_bytes()) as u32;
    let forge = format!("UPDATE margin SET margin = 4, best = NULL, checksum = {checksum}");
    rusqlite::Connection::open(&main).unwrap().execute_batch(&forge).unwrap();
    for command in [format!("solve 2x2 --store {main} --hash-seed 7"), proof.command("2x2 --hash-seed 7")] {
        let run = run(&command);
        assert!(run.status == 1 && run.stderr.contains("+4 here, and +2"), "{}", run.stderr);
    }
}

#[test]
fn the_main_file_is_a_store() {
    let proof = Proof::new();
    proof.finish(&format!("{BOARD} --job-nodes 100"));
    proof.finish(&format!("{BOARD} --job-nodes 100 --only nimstring"));
    let store = proof.file("proof.db");
    let key = run("store key 3x3").stdout;
    let rows = run(&format!("store export {store}")).stdout;
    assert_eq!(rows.matches(key.trim()).count(), 2, "{rows}");
    assert_eq!(run(&format!("store check {store}")).status, 0);
}

#[test]
fn a_certificate_is_written_only_once_the_proof_stands() {
    let proof = Proof::new();
    let (file, command) =
        (proof.file("certificate"), format!("2x2 --certificate {}", proof.file("certificate")));
    assert!(!proof.go_on(&format!("{command} --time 0s")).0 && !fs::exists(&file).unwrap());
    proof.finish(&command);
    let text = fs::read_to_string(&file).unwrap();
    assert!(
        text.starts_with("{\"position\":\"2x2:000000000000\",\"margin\":2}\n") && !text.contains("trust")
    );

    let run = run(&proof.command(&format!("{command} --certificate-moves 10")));
    assert!(run.status == 0 && run.stderr.contains("on trust"), "{}", run.stderr);
}

#[test]
fn a_certificate_never_trusts_its_root() {
    for (flags, root) in [("3x3", "ffffff"), ("3x3 --only nimstring", "ffffff"), ("2x2 --outcome", "fff")] {
        let proof = Proof::new();
        let file = proof.file("certificate");
        assert_eq!(proof.finish(flags)["jobs"]["open"], 0);
        proof.finish(&format!("{flags} --time 0s --certificate {file} --certificate-moves 0"));
        let text = fs::read_to_string(&file).unwrap();
        let trusted: Vec<_> =
            text.lines().filter_map(|line| line.strip_prefix("trust ")?.split(' ').nth(1)).collect();
        assert!(!trusted.is_empty() && !trusted.contains(&root), "{text}");
        let first: Value = serde_json::from_str(text.lines().next().unwrap()).unwrap();
        assert_eq!(first["trusted"], trusted.len());
    }
}

#[test]
fn a_position_of_too_many_moves_gets_no_certificate() {
    let chains = |count: u32, length: u32| {
        let chain = |first: u32| {
            (0..=length).map(move |at| {
                [at, (at + 1) % (length + 1)].map(|coin| if coin == 0 { 0 } else { first + coin })
            })
        };
        let strings = (0..count).flat_map(|index| chain(index * length)).map(|[a, b]| format!("{a}-{b}"));
        format!("graph:{}", strings.collect::<Vec<_>>().join(","))
    };
    for (position, status) in [(chains(1, 500), 0), (chains(300, 3), 3)] {
        let proof = Proof::new();
        let file = proof.file("certificate");
        let run = run(&proof.command(&format!("{position} --certificate {file}")));
        assert_eq!((run.status, run.stderr.contains("too large")), (status, status == 3), "{}", run.stderr);
        assert_eq!(fs::read_to_string(&file).is_ok_and(|text| !text.contains("trust")), status == 0);
    }
}
