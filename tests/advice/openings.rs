//! The opening tree, against a search through every position of every game in every symmetry.

use crate::rules::engine;
use kamertje::advice::OpeningTree;
use kamertje::api::{Api, Request, question::Openings};
use kamertje::board::{Board, Line, Size, Square};
use kamertje::coins::Move;
use kamertje::formats::{self, Record};
use kamertje::game::{Game, Player};
use kamertje::score::Outcome;
use kamertje::search::{Budget, Cancel};
use serde_json::{Value, json};

const NAMES: [&str; 3] = ["Anna", "Bo", "Cas"];

/// A board as a picture with a character for each dot, line and cell. A `*` is a move.
type Picture = Vec<Vec<char>>;

fn picture(board: &Board, cut: Option<Move>) -> Picture {
    let [width, height] = [board.size().width(), board.size().height()].map(usize::from);
    let mut rows = vec![vec![' '; 2 * width + 1]; 2 * height + 1];
    for Square { column, row } in board.squares() {
        rows[usize::from(2 * row + 1)][usize::from(2 * column + 1)] = 'o';
    }
    let mut mark = |line: Line, mark| {
        let (a, b) = (line.start, line.end());
        rows[usize::from(a.row + b.row)][usize::from(a.column + b.column)] = mark;
    };
    board.drawn_lines().for_each(|line| mark(line, '#'));
    if let Some(Move::Line(line)) = cut {
        mark(line, '*');
    }
    rows
}

fn images(game: &Game, cut: Option<Move>) -> Vec<Picture> {
    let mut all = vec![picture(game.position().board().unwrap(), cut)];
    for step in 0..7 {
        let last = &all[step];
        let next: Picture = match step % 2 {
            0 => last.iter().rev().cloned().collect(),
            _ => (0..last[0].len()).map(|column| last.iter().map(|row| row[column]).collect()).collect(),
        };
        all.push(next);
    }
    all
}

fn random_game(random: &mut fastrand::Rng) -> Record {
    let (width, height, off) = [
        (2, 2, None),
        (2, 1, None),
        (1, 2, None),
        (2, 2, Some((0, 0))),
        (2, 2, Some((1, 0))),
        (3, 2, Some((1, 1))),
    ][random.usize(..6)];
    let board = Board::empty(Size::new(width, height).unwrap());
    let board = board.without(off.map(|(column, row)| Square { column, row })).unwrap();
    let mut lines: Vec<_> = board.free_lines().collect();
    random.shuffle(&mut lines);
    lines.truncate(if random.u8(..5) == 0 { random.usize(1..lines.len()) } else { lines.len() });
    let mut game = Game::new(board);
    for line in lines {
        game.play(line).unwrap();
    }
    let mut record = Record::from(game);
    let first = random.usize(..3);
    record.names = Some([first, (first + random.usize(1..3)) % 3].map(|own| NAMES[own].into()));
    record
}

fn ask(api: &Api, question: &Openings, at: &Record, budget: &Budget) -> OpeningTree {
    api.ask(Request::new(question, at), budget).unwrap().found
}

#[test]
fn the_counts_are_those_of_a_naive_search() {
    let (mut random, api, cancel) = (fastrand::Rng::with_seed(30), Api::new(engine()), Cancel::default());
    cancel.cancel();
    let games: Vec<_> = (0..200).map(|_| random_game(&mut random)).collect();
    let (mut question, mut other_standings) = (Openings::default(), 0);
    games.iter().for_each(|game| question.add(game.clone()).unwrap());
    let positions: Vec<_> = (games.iter().enumerate())
        .flat_map(|(index, record)| (0..).map_while(move |ply| Some((index, ply, record.game.at_ply(ply)?))))
        .map(|(index, ply, then)| (index, ply, images(&then, None), then))
        .collect();
    for _ in 0..300 {
        let (_, _, shown, game) = &positions[random.usize(..positions.len())];
        let is_bare = random.u8(..4) == 0 && !game.history().is_empty();
        let at = if is_bare { Record::bare(game.position().clone()) } else { game.clone().into() };
        question.player = random.bool().then(|| NAMES[random.usize(..3)].into());
        question.side =
            [None, Some(Player::A), Some(Player::B)][random.usize(..3)].filter(|_| question.player.is_some());
        let is_chosen = |index: usize| {
            [Player::A, Player::B].into_iter().any(|seat| {
                let name = &games[index].names.as_ref().unwrap()[seat as usize];
                question.player.as_ref().is_none_or(|own| own == name)
                    && question.side.is_none_or(|own| own == seat)
            })
        };
        let mut there: Vec<_> = positions
            .iter()
            .filter(|(index, _, images, _)| is_chosen(*index) && images.contains(&shown[0]))
            .collect();
        other_standings +=
            there.extract_if(.., |(.., then)| !is_bare && then.standing() != game.standing()).count();

        let tree = ask(&api, &question, &at, &Budget::unlimited().with_cancel(&cancel));
        let reached: Vec<_> = tree.reached.iter().map(|visit| (visit.index, visit.ply)).collect();
        assert_eq!(reached, there.iter().map(|&&(index, ply, ..)| (index, ply)).collect::<Vec<_>>());
        assert_eq!(tree.games, there.len());
        let next = |index: usize, ply: usize| games[index].game.history().get(ply).map(|played| played.cut);
        let going_on = there.iter().filter(|(index, ply, ..)| next(*index, *ply).is_some()).count();
        assert_eq!(tree.moves.iter().map(|branch| branch.games).sum::<usize>(), going_on);
        for branch in &tree.moves {
            let (marked, mut counts) = (images(game, Some(branch.cut)).swap_remove(0), [0; 4]);
            for (index, ply, _, then) in &there {
                if images(then, next(*index, *ply)).contains(&marked) {
                    let (end, mover) = (&games[*index].game, then.standing().turn);
                    let column =
                        end.standing().leader().map_or(2, |winner| if winner == mover { 1 } else { 3 });
                    counts[0] += 1;
                    counts[column] += usize::from(end.position().is_finished());
                }
            }
            assert_eq!(
                [branch.games, branch.won, branch.tied, branch.lost],
                counts,
                "{}",
                formats::one_line(game)
            );
            let free = game.position().to_coins().moves().into_iter();
            let equals = free.filter(|&cut| images(game, Some(cut)).contains(&marked));
            assert_eq!(equals.count(), branch.alike.len() + 1);
        }
    }
    assert!(
        other_standings > 100,
        "the same lines came with another score or turn only {other_standings} times"
    );
}

#[test]
fn an_opinion_is_proven_or_else_an_estimate() {
    let (mut random, api) = (fastrand::Rng::with_seed(31), Api::new(engine()));
    for _ in 0..60 {
        let (record, mut question) = (random_game(&mut random), Openings::default());
        let then = record.game.at_ply(random.usize(1..=record.game.history().len()) - 1).unwrap();
        question.add(record).unwrap();
        // The game tells the score and the turn that this leaves out.
        let tree = ask(&api, &question, &Record::bare(then.position().clone()), &Budget::unlimited());
        let margins = api.engine().solve_moves(&then.position().to_coins(), &Budget::unlimited());
        let bounds = margins.iter().find(|own| own.cut == tree.moves[0].cut).unwrap().bounds;
        assert_eq!(
            (tree.moves[0].outcome, tree.moves[0].chance),
            (Outcome::of(then.standing().lead(), bounds), None)
        );
    }
    let open = answer(&json!({ "input": "5x5 c3-d3" }), &Budget::unlimited().with_nodes(2_000));
    assert!(open["moves"][0]["outcome"].is_null() && open["moves"][0]["chance"].is_f64(), "{open}");
}

fn answer(request: &Value, budget: &Budget) -> Value {
    serde_json::from_str(&Api::new(engine()).answer("openings", &request.to_string(), budget).unwrap())
        .unwrap()
}

#[test]
fn the_same_first_mistake_in_a_mirror_image_counts_twice() {
    let games = json!([
        "Players: Bo, Anna\n2x2 a1-a2 a2-a3 a3-b3 a1-b1 c2-c3",
        "Players: Anna, Bo\n2x2 a1-a2 a2-a3 a3-b3 a1-b1 c2-c3 b3-c3",
        "Players: Anna, Cas\n2x2 c2-c3 c1-c2 b3-c3 b1-c1 a2-a3",
        "3x3 a1-a2",
    ]);
    let request = json!({ "input": games.to_string(), "player": "anna", "mistakes": true });
    let tree = answer(&request, &Budget::unlimited());
    let told = "The games of Anna. This position comes up in 3 of 3 games. Anna is to move here in 2";
    assert!(tree["text"]["en"].as_str().unwrap().starts_with(told), "{tree}");
    let [slip] = &tree["mistakes"]["first"].as_array().unwrap()[..] else { panic!("{tree}") };
    assert_eq!(slip["games"], json!([{ "index": 1, "number": 5 }, { "index": 2, "number": 5 }]));
    assert_eq!((&slip["move"], &slip["mistake"]["proven"]), (&json!("c2-c3"), &json!(true)));
}

#[test]
fn games_on_a_graph_transpose_too() {
    let games = ["0-1 1-2 0-2", "1-2 0-1 0-1", "0-1 0-2 1-2"]
        .map(|moves| format!("Start: graph:0-1,0-1,1-2,0-2,0-2\n{moves}"));
    let tree = answer(&json!({ "input": json!(games).to_string(), "ply": 2 }), &Budget::unlimited());
    assert_eq!((&tree["games"], tree["moves"].as_array().unwrap().len()), (&json!(2), 2));
}
