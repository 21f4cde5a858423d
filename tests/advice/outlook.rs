//! What an analysis expects of a position.

use kamertje::advice::{Analysis, Statement};
use kamertje::engine::{Engine, Settings};
use kamertje::formats::{ReadOptions, parse};
use kamertje::game::{Assumed, Player};
use kamertje::search::Budget;

fn analysis(text: &str, nodes: u64) -> Analysis {
    let (game, engine) = (
        parse(text, &ReadOptions::default()).unwrap().game,
        Engine::new(Settings::default().with_threads(1)),
    );
    Analysis::of(&game, Assumed::default(), &engine, &Budget::unlimited().with_nodes(nodes))
}

fn outlook(analysis: &Analysis) -> Option<&Statement> {
    let mut guesses = analysis.advice.iter().filter(|advice| !advice.proven).map(|advice| &advice.statement);
    guesses.find(|statement| matches!(statement, Statement::Outlook { .. }))
}

#[test]
fn the_owners_of_a_proven_line_make_its_score() {
    // B is to move, and loses 1-3.
    let analysis = analysis("2x2\na1-b1", 100_000);
    let of_a = analysis.owners.iter().filter(|own| own.player == Player::A && own.chance == 1.0).count();
    assert_eq!((analysis.owners.len(), of_a, outlook(&analysis)), (4, 3, None));
}

#[test]
fn a_long_chain_that_is_there_already_is_expected_and_has_one_owner() {
    // The chance of control is only given after enough games.
    let analysis =
        analysis("6x6\na1-b1 a2-b2 b1-c1 b2-c2 c1-d1 c2-d2 d1-e1 d2-e2 e1-f1 e2-f2 f1-g1 f2-g2", 100_000);
    assert!(matches!(
        outlook(&analysis),
        Some(Statement::Outlook { long_chains: [(1..), _], control: Some(_) })
    ));
    let middle: Vec<_> = analysis.owners.iter().filter(|own| (33..=34).contains(&own.coin)).collect();
    assert!(analysis.owners.len() == 36 && middle[0].player == middle[1].player, "{middle:?}");
}

#[test]
fn where_moves_are_alike_nothing_that_is_expected_depends_on_the_budget() {
    let [short, long] = [20_000, 45_000].map(|nodes| analysis("7x7", nodes));
    for analysis in [&short, &long] {
        assert!(
            analysis.advice.iter().any(|advice| advice.statement == Statement::MovesAlike && !advice.proven)
        );
        assert!(analysis.candidates.len() == 5 && analysis.candidates.iter().all(|own| own.line.is_empty()));
    }
    assert!(outlook(&short).is_some() && (outlook(&short), &short.owners) == (outlook(&long), &long.owners));
}
