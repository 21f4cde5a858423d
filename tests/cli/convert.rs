use crate::{answer, run, run_on};

const GRAPH: &str = "graph:0-7,7-9,7-9,9-9,12-30";

fn svg_texts(arguments: &str) -> Vec<String> {
    let svg = run(arguments).stdout;
    let document = roxmltree::Document::parse(&svg).unwrap();
    assert!(!svg.contains("NaN"));
    let texts = document.descendants().filter(|node| node.has_tag_name("text"));
    texts.map(|node| node.text().unwrap().trim().to_owned()).collect()
}

#[test]
fn an_svg_shows_coordinates_owners_and_coin_numbers() {
    assert_eq!(svg_texts("convert 1x1 --to svg-board"), ["a", "b", "1", "2"]);
    assert_eq!(svg_texts("convert 1x1 --to svg"), ["a", "b", "1", "2", "1"]);
    assert_eq!(svg_texts("convert positions/double-deal.txt --to svg-board")[0], "A");
    assert_eq!(svg_texts(&format!("convert {GRAPH} --to svg")), ["7", "9", "12", "30"]);
}

#[test]
fn dot_has_an_edge_for_each_string() {
    for (position, strings, label) in [(GRAPH, 5, "\"9-9\""), ("2x1", 7, "\"b1-b2\"")] {
        let dot = run(&format!("convert {position} --to dot")).stdout;
        assert!(dot.matches(" -- ").count() == strings && dot.contains(label), "{dot}");
    }
}

#[test]
fn the_largest_positions_are_drawn() {
    let chain: Vec<String> = (0..10_000).map(|coin| format!("{coin}-{}", coin + 1)).collect();
    for (position, last_coin) in
        [("25x25".to_owned(), "625"), (format!("graph:{}", chain.join(",")), "10000")]
    {
        for target in ["text", "svg", "dot", "tikz-coins"] {
            let run = run_on(&format!("convert - --to {target}"), &position);
            assert!(run.status == 0 && run.stdout.contains(last_coin), "{target}: {}", run.stderr);
        }
    }
}

#[test]
fn what_is_lost_is_named() {
    let arguments = "convert positions/game-3x3.txt --to line";
    assert!(run(arguments).stderr.contains("warning: the order of the moves is lost"));
    assert_eq!(answer(arguments)["losses"][0], "the order of the moves is lost");
}

#[test]
fn a_format_refuses_what_it_cannot_hold() {
    assert_eq!(run(&format!("convert {GRAPH} --to diagram")).status, 1);
    assert_eq!(run_on("convert - --to svg", "1x1\n2x2\n").status, 1);
    assert_eq!(run_on("convert - --to line", "1x1\n1x2\n").stdout, "1x1:0000\n1x2:0000000\n");
}

#[test]
fn a_name_cannot_put_markup_into_a_picture() {
    let record = r#"{"R": "</title><script>", "B": "a & b", "game": [{"piece": "r(a1,h)"}]}"#;
    let text = run_on("convert - --to svg", record).stdout;
    let picture = roxmltree::Document::parse(&text).unwrap();
    assert!(picture.descendants().all(|node| !node.has_tag_name("script")));
}

#[test]
fn a_doubt_about_the_format_names_the_flag() {
    assert!(run_on("convert -", "3 3").stderr.contains("--from pos or --from edges"));
}

#[test]
fn a_file_of_games_converts_to_a_file_of_games() {
    let links = run_on("convert - --to trmph", ";b[hfa]\n\n;b[vea]\n").stdout;
    assert_eq!(links, "http://www.trmph.com/dnb/board#5,b1\nhttp://www.trmph.com/dnb/board#5,a2\n");
}

#[test]
fn the_bits_count_when_moves_follow_them() {
    let solved = crate::program("solve").arg("2x2:000000000001 a1-b1").output().unwrap();
    assert!(solved.stdout.starts_with(b"+2 "), "{solved:?}");
}

#[test]
fn tikz_has_each_string_and_the_values_that_are_asked() {
    let picture = run(&format!("convert {GRAPH} --to tikz")).stdout;
    assert_eq!(
        [r"\draw[string]", r"\draw[ground]", r"\node[coin]"].map(|part| picture.matches(part).count()),
        [4, 1, 4]
    );
    let margins = run("convert 2x1:1100100 --to tikz --values margin").stdout;
    for option in answer("solve 2x1:1100100 --moves")["moves"].as_array().unwrap() {
        let margin = option["margin"].as_i64().unwrap();
        assert!(
            margins.contains(&if margin == 0 { "{$0$}".into() } else { format!("{{${margin:+}$}}") }),
            "{margins}"
        );
    }
    let values = run("convert graph:0-1,1-2,0-2 --to tikz --values nimstring").stdout;
    assert_eq!((values.matches("{L}").count(), values.matches(r"\node[best]").count()), (2, 1));
    let stopped = run("convert 9x9 --to tikz --values margin --time 10ms");
    assert!(stopped.status == 3 && stopped.stdout.contains("{?}"));
    assert_eq!(run("convert 1x1 --to svg --values margin").status, 2);
}

#[test]
fn a_game_that_was_given_up_keeps_its_winner_until_it_is_cut_short() {
    let given_up = "2x2\n1. A a1-b1\n2. B a1-a2\nScore: 0-0\nWinner: B\n";
    assert_eq!(run_on("convert - --to moves", given_up).stdout, given_up);
    assert!(!run_on("convert - --to moves --ply 1", given_up).stdout.contains("Winner"));
}
