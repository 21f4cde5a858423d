use crate::{ENDLESS, run_on, spawn};
use kamertje::board::Line;
use std::io::{BufRead, BufReader, Write};

fn replies(input: &str) -> Vec<String> {
    let run = run_on("engine --threads 1 --memory 16MB", input);
    assert_eq!((run.status, run.stderr.as_str()), (0, ""));
    run.stdout.lines().map(String::from).collect()
}

fn is_move(reply: &str) -> bool {
    reply.strip_prefix("bestmove ").is_some_and(|best| best.parse::<Line>().is_ok())
}

#[test]
fn a_script_is_answered_in_order() {
    let lines =
        replies("hello\r\nisready\n\nposition 1x1 moves a1-b1 a1-a2 a2-b2\ngo\nposition 1x1:1111\ngo\n");
    assert!(lines[0].starts_with("id name kamertje "));
    assert_eq!(lines[5..7], ["hellook", "readyok"]);
    assert!(lines[7].starts_with("info basis proven outcome win "), "{lines:?}");
    assert_eq!([&lines[8], &lines[10]], ["bestmove b1-b2", "bestmove none"]);
}

#[test]
fn candidates_are_reported_during_a_search_and_after_it() {
    let mut child = spawn("engine --memory 64MB");
    let (mut input, output) = (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()));
    let mut lines = output.lines().map(Result::unwrap);
    // With two boxes on offer. On an empty board all moves seem alike, and no play is expected.
    let position = "7x7 moves a1-a2 a1-b1 a2-b2 b1-c1 b2-c2";
    writeln!(input, "setoption name candidates value 2\nposition {position}\ngo infinite").unwrap();
    let early = lines.next().unwrap();
    assert!(early.starts_with("info candidate 1 move ") && early.contains(" chance 0."), "{early}");
    // A mere glance sees no play this far ahead.
    let sees_ahead = lines.by_ref().take(40).any(|line| line.split(' ').count() >= 8 + 3);
    writeln!(input, "quit").unwrap();
    assert!(sees_ahead);
    let rest: Vec<String> = lines.collect();
    let [.., first, second, _, best] = rest.as_slice() else { panic!("{rest:?}") };
    assert_eq!(first.split(' ').nth(4), best.strip_prefix("bestmove "), "{rest:?}");
    assert!(second.starts_with("info candidate 2 move ") && child.wait().unwrap().success());
}

#[test]
fn no_outcome_is_proven_where_a_box_has_no_owner() {
    let start = "position 3x2:11111111111000000";
    let lines =
        replies(&format!("{start}\ngo\n{start}:0-1:A\ngo\nsetoption name level value club\n{start}\ngo\n"));
    let told = [0, 2, 4].map(|index| lines[index].contains("outcome"));
    assert!(told == [false, true, false] && lines[2].contains("outcome tie"), "{lines:?}");
}

#[test]
fn a_capture_is_worth_the_best_that_follows_it() {
    // The table knows one way to go on, a tie, but others win.
    let start = "position 4x3:0010000001010000000100000010011:0-0:A";
    let first = format!("setoption name candidates value 2\n{start} moves d1-e1 c2-d2\ngo nodes 10000000\n");
    let lines = replies(&format!("{first}{start}\ngo nodes 1\n"));
    let capture = lines.iter().rfind(|line| line.starts_with("info candidate 1 move d1-e1")).unwrap();
    assert!(!capture.contains("outcome tie"), "{capture}");
}

#[test]
fn a_search_can_be_stopped_and_asked_whether_it_lives() {
    let mut child = spawn("engine --memory 16MB");
    let (mut input, output) = (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()));
    let mut lines = output.lines().map(Result::unwrap).filter(|line| !line.starts_with("info"));
    for limit in ["infinite", "movetime 3600000"] {
        writeln!(input, "position {ENDLESS}\ngo {limit}\nisready").unwrap();
        assert_eq!(lines.next().unwrap(), "readyok");
        writeln!(input, "stop").unwrap();
        assert!(is_move(&lines.next().unwrap()));
    }
    writeln!(input, "quit").unwrap();
    assert!(child.wait().unwrap().success());
}

#[test]
fn every_limit_and_the_end_of_input_end_a_search() {
    for limit in [
        "infinite",
        "nodes 100",
        "movetime 10",
        "nodes 0 movetime 0",
        "wtime 500 btime 99999999999 binc 9",
        "wtime 0",
    ] {
        assert!(is_move(&replies(&format!("position {ENDLESS}\ngo {limit}\n"))[1]), "{limit}");
    }
}

#[test]
fn tables_last_until_a_new_game() {
    let search = "position 3x2\ngo nodes 100000000\n";
    let lines = replies(&format!("{search}{search}newgame\n{search}"));
    let nodes =
        |line: &str| line.split(' ').skip_while(|&word| word != "nodes").nth(1).unwrap().parse().unwrap();
    let [first, again, afresh]: [u64; 3] = [0, 2, 4].map(|index| nodes(&lines[index]));
    assert!(again < first && again < afresh, "{lines:?}");
}

#[test]
fn the_level_decides_the_move() {
    let lines = replies(
        "position graph:1-2,0-2,0-3,3-4,4-5,5-6,6-7,0-7\ngo\nsetoption name level value novice\ngo\n",
    );
    assert_eq!([&lines[1], &lines[3]], ["bestmove 0-2", "bestmove 1-2"]);
}

#[test]
fn a_bad_line_is_named_and_the_next_is_read() {
    let long = "x".repeat(3 << 20);
    for (line, cause) in [
        ("fly\x1b[2J", "no command"),
        ("position 26x1", "26x1"),
        ("position 2x2 moves a1-b1 a1-b1", "move 2"),
        ("setoption name level value best", "novice"),
        ("position 2x2 moves 12", "actions 0 to 11"),
        ("position 2x2 moves C1 L", "no such box"),
        ("setoption name notation value chess", "codingame"),
        ("setoption name seed value -1", "whole number"),
        (&long, "at most 1 MiB"),
    ] {
        let [error, ready] = replies(&format!("{line}\nisready\n")).try_into().unwrap();
        assert!(
            error.starts_with("error line 1: ") && error.contains(cause) && !error.contains('\x1b'),
            "{error}"
        );
        assert_eq!(ready, "readyok");
    }
}

#[test]
fn a_go_that_cannot_search_is_still_answered() {
    for input in [
        "go\n",
        "position 2x2\ngo nodes many\n",
        "position 2x2 moves a1-b1\ngo wtime 1000\n",
        "position 2x2\nposition 2x2 moves z9\ngo\n",
    ] {
        let lines = replies(input);
        assert!(lines[0].starts_with("error ") && lines.last().unwrap() == "bestmove none", "{lines:?}");
    }
}

#[test]
fn a_move_may_have_any_spelling() {
    let lines = replies("position 1x1 moves h 1 0 v:0:0 1-2\ngo\n");
    assert_eq!(lines.last().unwrap(), "bestmove b1-b2");
}

#[test]
fn a_position_may_have_spaces() {
    let lines = replies("position 2x1 swedish\ngo\nposition 1 + 1 moves 0-1 0-1\ngo\n");
    assert_eq!([&lines[1], &lines[3]], ["bestmove b1-b2", "bestmove 0-2"]);
}
