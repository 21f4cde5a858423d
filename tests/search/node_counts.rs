//! One thread's node counts. A change that should not alter a search must leave them as they are; a change
//! that should, brings its new counts here.

use crate::check::engine;
use kamertje::formats::{ReadOptions, parse};
use kamertje::search::Budget;

/// Each position with its nodes for Nimstring and for the margin.
const PINNED: [(&str, u64, u64); 4] = [
    ("3x3", 9382, 12570),
    ("5x2", 18115, 44885),
    ("5x5:000010111011100000001100101000001010000001010110001001000010", 789, 14009),
    ("graph:1-2,1-3,1-4,1-5,1-6,2-3,2-4,2-5,2-6,3-4,3-5,3-6,4-5,4-6,5-6", 48, 114),
];

#[test]
fn the_searches_take_the_pinned_number_of_nodes() {
    let count = |(text, ..): (&'static str, u64, u64)| {
        let position = parse(text, &ReadOptions::default()).unwrap().game.position().to_coins();
        let (nimstring, margin) = (Budget::unlimited(), Budget::unlimited());
        engine().value(&position, &nimstring).unwrap();
        engine().solve(&position, &margin);
        (text, nimstring.nodes(), margin.nodes())
    };
    assert_eq!(PINNED.map(count), PINNED);
}

#[test]
fn a_board_that_is_heavy_enough_for_the_guide_takes_the_pinned_number_of_nodes() {
    let position = parse("5x3", &ReadOptions::default()).unwrap().game.position().to_coins();
    let budget = Budget::unlimited();
    assert_eq!(
        (engine().value(&position, &budget).unwrap().to_string(), budget.nodes()),
        ("*0".into(), 275_874)
    );
}
