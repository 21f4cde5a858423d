//! The faulty bots are shell scripts.
#![cfg(unix)]

use crate::{Run, program, run};
use serde_json::json;
use std::fs;

fn engine(level: &str) -> String {
    format!("'{}' engine --threads 1 --memory 16MB --level {level}", env!("CARGO_BIN_EXE_kamertje"))
}

/// A bot that greets, and does this for a `go`.
fn script(go: &str) -> String {
    let cases = format!("hello) echo hellook;; isready) echo readyok;; go) {go};;");
    format!("sh -c 'while read word rest; do case $word in {cases} esac; done'")
}

fn play(bots: [&str; 2], flags: &str) -> Run {
    let done = program(&format!("match {flags}")).args(bots).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { status: done.status.code().unwrap(), stdout: text(done.stdout), stderr: text(done.stderr) }
}

#[test]
fn each_opening_is_played_from_both_sides_and_saved_for_review() {
    let directory = tempfile::tempdir().unwrap();
    let games = directory.path().display();
    let flags = format!("--size 3x3 --games 4 --jobs 2 --time 1m --save {games} --json");
    let [score] = play([&engine("expert"), &engine("novice")], &flags).json().try_into().unwrap();
    assert_eq!([&score["won"], &score["tied"], &score["lost"]], [4, 0, 0]);
    assert!(
        score["share"] == 1.0 && (0.50..0.52).contains(&score["interval"][0].as_f64().unwrap()),
        "{score}"
    );

    let files = [1, 2, 3, 4].map(|number| format!("{games}/000{number}.txt"));
    let texts = files.each_ref().map(|file| fs::read_to_string(file).unwrap());
    let openings =
        texts.each_ref().map(|text| text.lines().find(|line| line.starts_with("Start: 3x3:")).unwrap());
    assert!(openings[0] == openings[1] && openings[1] != openings[2] && openings[2] == openings[3]);
    let reviews = run(&format!("review {} --json", files.join(" "))).json();
    assert_eq!(
        [&reviews[0]["names"], &reviews[1]["names"]],
        [&json!(["bot1", "bot2"]), &json!(["bot2", "bot1"])]
    );
    assert_eq!([&reviews[0]["winner"], &reviews[1]["winner"]], ["A", "B"]);

    let again = play([&engine("club"), &engine("club")], &flags);
    assert!(again.status == 1 && fs::read_to_string(&files[0]).unwrap() == texts[0]);
}

/// Checks that `bot` loses both games of a pair in this way, also in the saved game.
fn forfeits(bot: &str, flags: &str, cause: &str, counts: &str) {
    let directory = tempfile::tempdir().unwrap();
    let games = directory.path().display();
    let done =
        play([bot, &engine("novice")], &format!("--size 3x3 --games 2 --jobs 2 --save {games} {flags}"));
    assert_eq!(
        (done.status, done.stdout.matches(&format!("; bot1 loses: {cause}")).count()),
        (0, 2),
        "{}",
        done.stdout
    );
    for told in ["bot1 won 0, tied 0 and lost 2", &format!("bot1: {counts}")] {
        assert!(done.stdout.contains(told), "{}", done.stdout);
    }
    let review = run(&format!("review {games}/0001.txt --time 10ms --player bot1"));
    assert!(
        ["the record gives it to bot2", "not played to the end"]
            .iter()
            .all(|told| review.stdout.contains(told))
            && review.stderr.is_empty(),
        "{}",
        review.stderr
    );
}

#[test]
fn a_crash_is_a_loss() {
    for bot in [script("exit 1"), "false".into()] {
        forfeits(&bot, "--time 1m", "it crashed", "crashes 2, stalls 0, illegal moves 0");
    }
}

#[test]
fn a_stall_is_a_loss() {
    for limit in ["--grace 3s", "--clock 3s"] {
        forfeits(
            &script("echo info"),
            limit,
            "it gave no answer in time",
            "crashes 0, stalls 2, illegal moves 0",
        );
    }
}

#[test]
fn an_illegal_move_is_a_loss() {
    // The first is legal once at most.
    for best in ["a1-b1", "a1-c3", "99", "none", ""] {
        let bot = script(&format!("echo bestmove {best}"));
        forfeits(
            &bot,
            "--time 1m",
            &format!("its move `{best}` is illegal"),
            "crashes 0, stalls 0, illegal moves 2",
        );
    }
}

#[test]
fn bots_may_play_by_a_clock_and_in_any_notation() {
    let bots = ["codingame", "openspiel"].map(|notation| format!("{} --notation {notation}", engine("full")));
    let flags = "--size 2x2 --games 2 --opening 0 --clock 1h --increment 1s --json";
    let [score] = play([&bots[0], &bots[1]], flags).json().try_into().unwrap();
    // The first player wins 2x2.
    assert_eq!([&score["won"], &score["lost"], &score["bots"][0]["illegal_moves"]], [1, 1, 0]);
}

#[test]
fn a_bot_that_cannot_start_is_an_error() {
    let done = play(["./no-such-bot", &engine("novice")], "--lang nl");
    assert!(done.status == 1 && done.stdout.is_empty(), "{}", done.stdout);
    assert!(done.stderr.contains("`./no-such-bot` start niet"), "{}", done.stderr);
    let directory = tempfile::tempdir().unwrap();
    let flags = format!("--size 2x2 --games 2 --chances {}/chances", directory.path().display());
    let neither = play(["false", "false"], &flags);
    assert!(neither.status == 1 && neither.stderr.contains("neither bot answers"), "{}", neither.stderr);
    assert_eq!(play([&engine("novice"), &engine("novice")], &flags).status, 0);
    assert_eq!(run("match a b --games 3").status, 2);
}
