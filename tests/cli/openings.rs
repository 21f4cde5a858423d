use crate::{answer, each, run, run_on};

const GAME: &str = "positions/game-2x2.txt";

#[test]
fn a_move_is_named_as_it_lies_on_the_board_shown() {
    let tree = run_on(&format!("openings {GAME} --at - --json"), "2x2 c1-c2 c2-c3 b3-c3").json().remove(0);
    assert_eq!(each(&tree["moves"], "move"), ["b1-c1"]);
    assert_eq!([&tree["games"], &tree["moves"][0]["won"]], [1, 1]);
    assert_eq!(answer(&format!("openings positions/game-3x3.txt {GAME} {GAME}"))["games"], 2);
    assert_eq!(answer(&format!("openings {GAME} --at {GAME} --ply 9"))["moves"][0]["move"], "b2-c2");
    assert_eq!(answer(&format!("openings {GAME} --ply 9 --score 1-1"))["games"], 0);
}

#[test]
fn the_text_tells_which_game_to_open_at_which_move() {
    let text = run(&format!("openings {GAME} --side a --mistakes")).stdout;
    for part in [
        "The games of A as A. This position comes up in 1 of 1 game.",
        "a1-a2  1      0    0     1     win",
        "Once: c2-c3 instead of b2-c2, wrong safe move\n  positions/game-2x2.txt, move 5\n",
    ] {
        assert!(text.contains(part), "{text}");
    }
    assert!(run(&format!("openings {GAME} --lang nl")).stdout.contains("komt voor in 1 van 1 partij."));
}

#[test]
fn bad_input_is_named_and_the_other_games_still_count() {
    let mixed = run(&format!("openings positions/double-deal.txt {GAME} --json"));
    assert_eq!((mixed.status, mixed.json()[1]["games"].as_u64()), (1, Some(1)));
    assert!(mixed.stderr.contains("double-deal.txt: this is a position"), "{}", mixed.stderr);
    for (flags, cause) in
        [("--player Anna", "they have A and B"), ("--at nowhere.txt", "nowhere.txt"), ("--ply 13", "13")]
    {
        let refused = run(&format!("openings {GAME} {flags}"));
        assert!(refused.status == 1 && refused.stderr.contains(cause), "{}", refused.stderr);
    }
}

#[test]
fn a_player_on_both_sides_is_not_given_the_results_of_others() {
    let directory = tempfile::tempdir().unwrap();
    let games = directory.path().display();
    for (name, text) in [("1", "\"Ann\" \"Bo\"\n2x2\na1-b1"), ("2", "\"Bo\" \"Ann\"\n2x2\nb3-c3")] {
        std::fs::write(format!("{games}/{name}"), format!("Players: {text}\nWinner: A\n")).unwrap();
    }
    let text = run(&format!("openings {games}/1 {games}/2 --player ann")).stdout.replace('\n', " ");
    for part in ["Ann is to move here in 1 of them", "Bo against Ann  a1-b1  Bo won"] {
        assert!(text.contains(part), "{text}");
    }
    let unknown = run(&format!("review {games}/1 --player Cas --json"));
    assert!(unknown.status == 1 && !unknown.stdout.contains("moves"), "{}", unknown.stdout);
}
