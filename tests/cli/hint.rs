use crate::{ENDLESS, LOST, answer, each, run_on};
use kamertje::board::Line;
use serde_json::json;

#[test]
fn a_hint_comes_with_its_basis() {
    let hint = answer("hint positions/double-deal.txt");
    assert_eq!((hint["best"].as_str(), hint["basis"].as_str()), (Some("d2-d3"), Some("proven")));
}

#[test]
fn running_out_of_time_still_gives_a_move() {
    let hint = answer(&format!("hint {ENDLESS} --time 20ms"));
    assert!(hint["best"].as_str().unwrap().parse::<Line>().is_ok());
    assert!(hint["basis"] == "estimate" && hint["stopped"] == "time", "{hint}");
    let text = run_on(&format!("hint {ENDLESS} --time 20ms"), "").stdout;
    assert!(text.ends_with("the time ran out)\n") && !text.contains("margin"), "{text}");
}

#[test]
fn a_finished_game_gets_its_result() {
    assert!(answer("hint 1x1:1111")["best"].is_null());
    assert_eq!(run_on("hint -", "1x1\na1b1 a1a2 a2b2 b1b2").stdout, "The game is over: B won 1-0.\n");
}

#[test]
fn a_hint_tells_the_result_and_what_it_assumed() {
    let run = run_on("hint positions/double-deal.txt", "");
    assert_eq!(run.stdout, "d2-d3  (proven: A wins 4-2; margin +1 for A over the 5 open boxes)\n");
    assert!(run.stderr.contains("A 1, B 0 with A to move"), "{}", run.stderr);
    let run = run_on("hint positions/double-deal.txt --turn B", "");
    assert!(run.stdout.contains("a tie, 3-3") && run.stderr.is_empty());
}

#[test]
fn candidates_start_with_the_hint_and_count_symmetric_moves_once() {
    // The twelve lines of the empty 2x2 are of two kinds, and only an outer one wins.
    let hint = answer("hint 2x2 --candidates 5 --time 1m");
    let candidates = hint["candidates"].as_array().unwrap();
    assert_eq!(candidates.iter().map(|own| &own["outcome"]).collect::<Vec<_>>(), ["win", "tie"]);
    assert!(candidates[0]["move"] == hint["best"] && candidates[0]["chance"].is_null());
    assert_eq!(candidates[0]["line"].as_array().unwrap().len(), 11);
    assert!(answer("hint 2x2").get("candidates").is_none());
}

#[test]
fn an_open_candidate_is_labelled_as_an_estimate() {
    let hint = answer(&format!("hint {ENDLESS} --candidates 3 --time 50ms"));
    let is_estimate = |own: &serde_json::Value| own["outcome"].is_null() && own["chance"].is_f64();
    assert_eq!(hint["candidates"].as_array().unwrap().iter().filter(|own| is_estimate(own)).count(), 3);
    let text = run_on(&format!("hint {ENDLESS} --candidates 3 --time 50ms"), "").stdout;
    assert!(text.lines().count() == 5 && text.lines().nth(1).unwrap().contains("estimate"), "{text}");
}

#[test]
fn a_trap_tells_what_it_gets_and_which_move_loses_least() {
    let [hint, solved, analysis] = ["hint --time 1m", "solve --moves", "analyze --time 1m"]
        .map(|command| run_on(&format!("{command} - --json --threads 1"), LOST).json().remove(0));
    assert!(hint["best"] == "d1-d2" && hint["final_lead"] == -8 && hint["margin"] == -2, "{hint}");
    let safest = hint["trap"]["safest"].as_str().unwrap();
    assert!(
        solved["moves"].as_array().unwrap().iter().any(|own| own["move"] == safest && own["margin"] == -2)
    );
    assert_eq!(
        run_on("hint - --time 1m --threads 1", LOST).stdout,
        format!(
            "d1-d2  (proven: B wins 10-2; margin -8 for A over the 12 open boxes; \
             a trap, which costs 3 boxes if it is seen; {safest} loses least, 5-7)\n"
        )
    );
    assert!(analysis["final_lead"] == -2 && analysis["trap"]["safest"] == analysis["best"], "{analysis}");
    assert!(analysis["trap"]["move"] == "d1-d2" && analysis["trap"]["final_lead"] == -8, "{analysis}");
    assert!(run_on("analyze - --time 1m", LOST).stdout.contains("- d1-d2 sets a trap"));
}

#[test]
fn a_trap_is_told_in_play_and_in_the_engine_protocol() {
    let moves = LOST.strip_prefix("4x3 ").unwrap();
    let shown = run_on("play 4x3 --two-players --time 1m", &(moves.replace(' ', "\n") + "\nhint\n")).stdout;
    assert!(shown.contains("Hint: d1-d2 (proven: B wins 10-2;") && shown.contains("a trap"), "{shown}");
    let said = run_on("engine --time 1m", &format!("position 4x3 moves {moves}\ngo\n")).stdout;
    assert!(said.contains("lower -2 upper -2 final_lead -8 trap d1-d2 cost 3 safest "), "{said}");
}

#[test]
fn ten_thousand_strings_are_answered_without_tracing_every_capture() {
    let chain: Vec<String> = (0..10_000).map(|coin| format!("{coin}-{}", coin + 1)).collect();
    let ask = |command: &str, strings: &[String]| {
        run_on(&format!("{command} - --json"), &format!("graph:{}", strings.join(","))).json().remove(0)
    };
    let hint = ask("hint --candidates 3 --time 0s", &chain);
    assert!(
        hint["final_lead"] == 10_000 && each(&hint["candidates"], "line")[0].as_array().unwrap().len() < 20
    );
    let tried = &ask("analyze --try 9999-10000 --time 0s", &chain)["tried"];
    assert!(tried["final_lead"] == 10_000 && tried["line"].as_array().unwrap().len() < 20);
    let bundle = vec!["1-2".to_owned(); 10_000];
    assert!(ask("value --memory 1MB", &bundle)["nimstring"] == "*1" && ask("solve", &bundle)["margin"] == -2);
}

#[test]
fn a_candidate_has_an_expected_score_and_the_search_behind_it() {
    let proven = &answer("hint 2x2 --candidates 1 --time 1m")["candidates"][0];
    assert_eq!((&proven["expected_score"], &proven["expected_margin"]), (&json!([3.0, 1.0]), &json!(2.0)));
    // B is to move, and the boxes of A come first.
    let open = &run_on("hint - --candidates 2 --time 100ms --json", "6x6\nc3-d3").json()[0]["candidates"][0];
    let [a, b, margin] = [&open["expected_score"][0], &open["expected_score"][1], &open["expected_margin"]]
        .map(|number| number.as_f64().unwrap());
    assert!(
        (a + b - 36.0).abs() < 0.01 && (b - a - margin).abs() < 0.21 && open["visits"].is_u64(),
        "{open}"
    );
    let assumed = &answer("hint 3x1:1001001100 --candidates 1")["candidates"][0];
    assert!(assumed["expected_score"].is_null() && assumed["expected_margin"].is_number(), "{assumed}");
}
