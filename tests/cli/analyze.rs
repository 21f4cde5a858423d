use crate::{answer, each, run, run_on};

#[test]
fn a_component_lists_its_regions() {
    let components = &answer("analyze positions/midgame-5x5.txt")["components"];
    assert_eq!(each(components, "label"), ["a", "b", "c"]);
    assert_eq!(each(components, "coins"), [3, 20, 2]);
    assert_eq!(each(&components[1]["regions"], "nimstring"), ["*1", "*0", "*1"]);
}

#[test]
fn labels_go_on_after_z() {
    let strings: Vec<String> = (1..=28).map(|coin| format!("0-{coin}")).collect();
    let answer = answer(&format!("analyze graph:{}", strings.join(",")));
    assert_eq!(each(&answer["components"], "label")[25..], ["z", "aa", "ab"]);
}

#[test]
fn a_lost_position_names_no_winning_move() {
    let text = run("analyze positions/long-chains.txt").stdout;
    assert!(text.contains("Nimstring  *0\n") && !text.contains("won by"), "{text}");
}

#[test]
fn a_finished_game_gets_its_result_only_if_the_score_is_known() {
    let tie = run_on("analyze -", "2x1\na1b1 a2b2 a1a2 b1c1 b1b2 b2c2 c1c2").stdout;
    assert!(tie.contains("a tie, 1-1") && tie.contains("|[A]|[B]|"), "{tie}");
    assert!(run("analyze 1x1:1111").stdout.contains("The game is over.\n"));
}

#[test]
fn what_is_assumed_is_said_until_a_flag_sets_it() {
    let kinds = |flags| each(&answer(&format!("analyze 2x1:1010110 {flags}"))["advice"], "kind")[0].clone();
    assert_eq!(kinds(""), "assumed_score");
    assert_eq!(kinds("--score 0-1"), "assumed_turn");
    assert_eq!(kinds("--score 0-1 --turn B"), "safe_move");
}

#[test]
fn the_advice_comes_in_dutch_too() {
    assert!(run("analyze positions/double-deal.txt --lang nl").stdout.contains("kamertjes af met d2-d3"));
}

#[test]
fn an_empty_board_gets_advice_that_is_marked_unproven() {
    let run = run("analyze 25x25 --time 100ms --json");
    let analysis = &run.json()[0];
    assert!(run.status == 3 && analysis["best"].is_string() && analysis["margin"].is_null());
    assert_eq!(analysis["stopped"], "time");
    let is_rule = |advice: &serde_json::Value| advice["kind"] == "chain_rule";
    let advice = analysis["advice"].as_array().unwrap();
    assert!(advice.len() >= 3 && advice.iter().all(|own| own["proven"] == is_rule(own)), "{analysis}");
    assert_eq!(analysis["candidates"][0]["move"], analysis["best"]);
}

#[test]
fn a_move_that_follows_the_captures_is_not_warned_against() {
    let analysis = answer("analyze positions/free-box.txt --turn A");
    let kinds = each(&analysis["advice"], "kind");
    assert!(kinds[0] == "take_all" && kinds.iter().all(|&kind| kind != "disagreement"), "{kinds:?}");
    assert!(analysis["stopped"].is_null());
}

#[test]
fn the_advice_comes_first_and_a_change_of_the_result_is_said() {
    let text = run("analyze positions/control-too-dear.txt --turn A").stdout;
    let words = text.split_whitespace().collect::<Vec<_>>().join(" ");
    let (advice, rest) = words.split_once('+').unwrap();
    assert!(advice.contains("With best play you win 5-4.") && advice.contains("you lose 4-5"), "{text}");
    assert!(rest.contains("+1 for A over the 9 open boxes") && !words.contains("disagree"), "{text}");
}

#[test]
fn a_single_component_gets_no_table_and_a_lone_box_is_no_chain() {
    let text = run("analyze 2x2:100001100000").stdout;
    assert!(
        text.contains("Nimstring") && !text.contains("component") && !text.contains("\nchains"),
        "{text}"
    );
}

#[test]
fn an_open_position_gets_candidates_in_place_of_empty_bounds() {
    let text = run("analyze 7x7 --time 100ms").stdout;
    assert!(
        text.contains("estimate") && text.contains('~') && !text.contains("-49") && !text.contains("0 to 49"),
        "{text}"
    );
}

#[test]
fn a_move_to_try_must_be_legal_and_may_use_the_coins_names() {
    let drawn = run("analyze positions/double-deal.txt --try a3-b3");
    assert!(
        drawn.status == 1 && drawn.stderr.contains("cannot be played: a3-b3 is already drawn"),
        "{}",
        drawn.stderr
    );
    let named = run_on("analyze - --try bo-ada", "ada bo\nbo ground\nada ground\n").stdout;
    assert!(named.contains("ada-bo is a best move"), "{named}");
}

#[test]
fn no_winner_is_proven_where_a_box_has_no_owner() {
    let position = "2x1:1010110";
    for command in ["analyze", "hint"] {
        let found = answer(&format!("{command} {position}"));
        assert!(found["outcome"].is_null() && found["margin"] == 1, "{found}");
        assert_eq!(answer(&format!("{command} {position} --score 0-1"))["outcome"], "tie");
    }
    let record = format!("Start: {position}\nb1-c1 b2-c2 c1-c2");
    let review = &run_on("review - --json", &record).json()[0];
    assert!(review["winner"].is_null() && review["proven_from"].is_null() && review["exact_from"] == 1);
    for (command, input) in [("analyze", ""), ("hint", ""), ("play", "hint\n"), ("review", &record)] {
        let source = if command == "review" { "-" } else { position };
        let text = run_on(&format!("{command} {source}"), input).stdout;
        let claims = ["A wins", "B wins", "you win", "you lose", "proven:", " won "];
        let text = text.replace("won by", "");
        assert!(!text.is_empty() && !claims.iter().any(|claim| text.contains(claim)), "{text}");
    }
}
