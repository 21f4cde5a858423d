//! The pruning rules of the margin search, in positions that still have joints.

use crate::check::{assert_all_exact, assert_exact, engine, engine_with, margin, value};
use crate::sketch::{Sketch, careful_board, pick, seeds, shuffled};
use fastrand::Rng;
use kamertje::coins::Coins;

#[test]
fn equal_short_chains_cancel() {
    assert_all_exact(200, |rng| {
        // The web sheds more short chains as it is played.
        let mut sketch = Sketch::web(rng, 2, 3..=3, &[0, 0, 1, 3]);
        for _ in 0..rng.u32(2..=4) {
            sketch.component(false, rng.u32(1..=2));
        }
        sketch.shuffled(rng)
    });
}

#[test]
fn the_shortest_of_a_kind_is_opened_first() {
    assert_all_exact(150, |rng| {
        let mut sketch = Sketch::web(rng, 1, 3..=4, &[0, 1, 2, 3, 4]);
        let (is_loop, shortest) = pick(rng, &[(false, 1), (false, 3), (true, 2), (true, 4)]);
        sketch.component(is_loop, shortest);
        sketch.component(is_loop, shortest + rng.u32(1..=2));
        sketch.component(rng.bool(), rng.u32(2..=5));
        sketch.shuffled(rng)
    });
}

#[test]
fn loony_moves_are_found_where_they_are_best() {
    assert_all_exact(100, |rng| {
        let mut sketch = Sketch::web(rng, 2, 3..=4, &[0, 3, 3, 4, 6]);
        sketch.component(rng.bool(), rng.u32(3..=4));
        sketch.shuffled(rng)
    });
}

#[test]
fn very_long_chains_and_loops_merge() {
    assert_all_exact(60, |rng| {
        let mut sketch = Sketch::web(rng, 1, 4..=4, &[0]);
        let (is_loop, lengths) = pick(rng, &[(false, [3, 4, 5]), (false, [4, 5, 6]), (true, [6, 8, 8])]);
        for _ in 0..2 {
            sketch.component(is_loop, pick(rng, &lengths));
        }
        sketch.shuffled(rng)
    });
}

/// A joint with two links to the ground and one to a second joint, beside a chain that the first move may open.
#[test]
fn the_shorter_of_twin_links_is_enough_where_what_is_left_is_long() {
    assert_all_exact(400, |rng| {
        let mut sketch = Sketch { coins: 2, ..Sketch::default() };
        for (from, to) in [(1, 0), (1, 0), (1, 2), (2, 0), (2, 0), (2, 0)].into_iter().take(rng.usize(5..=6))
        {
            sketch.chain(from, to, pick(rng, &[0, 0, 1, 1, 2, 3]));
        }
        sketch.component(false, rng.u32(1..=3));
        sketch.shuffled(rng)
    });
}

#[test]
fn a_loop_on_a_tail_is_opened_by_its_tail() {
    assert_all_exact(150, |rng| {
        let mut sketch = Sketch { coins: 2, ..Sketch::default() };
        sketch.chain(1, 1, pick(rng, &[3, 3, 5]));
        sketch.chain(1, pick(rng, &[0, 0, 2]), rng.u32(..4));
        for (from, to) in [(2, 0), (2, 0), (pick(rng, &[1, 2, 2]), 0)] {
            sketch.chain(from, to, pick(rng, &[0, 1, 3]));
        }
        sketch.shuffled(rng)
    });
}

/// One engine for all, since only a table that has grown values the largest shapes.
#[test]
fn a_keeper_of_control_gets_all_that_it_does_not_concede() {
    let engine = engine();
    margin(&engine, &careful_board(&mut Rng::with_seed(0), 5, 2, 27));
    for mut rng in seeds(150) {
        let (width, height, free) = pick(&mut rng, &[(4, 3, 18), (4, 4, 22), (5, 4, 25), (5, 5, 29)]);
        assert_exact(&engine, &careful_board(&mut rng, width, height, free));
    }
}

/// A row of joints, with a link that is too long for the fast path.
#[test]
fn a_keeper_of_control_gets_a_very_long_link_too() {
    assert_all_exact(120, |rng| {
        let joints = rng.u32(2..=3);
        let mut sketch = Sketch { coins: joints, ..Sketch::default() };
        let ends = (1..=joints).flat_map(|joint| [(joint, 0), (joint, joint - 1)]).chain([(joints, 0)]);
        let very_long = rng.u32(..=2 * joints);
        for ((from, to), index) in ends.zip(0..) {
            sketch.chain(
                from,
                to,
                if index == very_long { rng.u32(15..=16) } else { pick(rng, &[0, 0, 0, 1, 2]) },
            );
        }
        sketch.component(false, rng.u32(1..=3));
        sketch.shuffled(rng)
    });
}

/// Two loops of two coins cancel, but keep the search off its fast path and the rules that only that has.
#[test]
fn the_fast_path_agrees_with_the_general_one() {
    for mut rng in seeds(40) {
        let (side, free) = pick(&mut rng, &[(4, 26), (5, 33), (6, 44), (7, 57)]);
        let position = careful_board(&mut rng, side, side, free);
        let strings = position.strings().map(|string| (string.ends[0], string.ends[1]));
        let slow = Coins::from_strings(strings.chain([(90, 91), (90, 91), (92, 93), (92, 93)])).unwrap();
        assert_eq!(margin(&engine(), &position), margin(&engine(), &slow), "{position}");
    }
}

#[test]
fn dense_graphs_are_keyed_up_to_isomorphism() {
    assert_all_exact(40, |rng| {
        let pairs = (1..=6).flat_map(|b| (0..b).map(move |a| (a, b)));
        Coins::from_strings(rng.choose_multiple(pairs, 15)).unwrap()
    });
}

/// Beyond the naive solver, where positions are also looked up in their canonical numbering, and in the largest the
/// network orders the moves.
#[test]
fn a_large_margin_is_that_of_its_best_option() {
    for (mut rng, free) in seeds(7).zip([27, 27, 27, 27, 27, 27, 31]) {
        let board = careful_board(&mut rng, 4, 4, free);
        let (position, for_options) = (shuffled(&mut rng, &board), engine());
        let option = |cut| -margin(&for_options, &position.after(cut).unwrap().0);
        assert_eq!(
            Some(margin(&engine(), &board)),
            position.moves().into_iter().map(option).max(),
            "{position}"
        );
    }
}

#[test]
fn a_bundle_that_outlasts_the_rest_counts_by_its_parity() {
    assert_all_exact(150, |rng| {
        let others = rng.usize(0..=3);
        let bundle = vec![(rng.u32(0..=2), 2); 9 + 2 * others + rng.usize(0..=1)];
        let rest = (0..others).map(|_| (rng.u32(0..=3), rng.u32(1..=3)));
        Coins::from_strings(rest.chain(bundle)).unwrap()
    });
}

#[test]
fn ten_thousand_parallel_strings_need_no_memory_to_speak_of() {
    for (ends, strings, nimber, boxes) in
        [((1, 2), 10_000, "*1", -2), ((1, 2), 9_999, "*0", 2), ((0, 1), 10_000, "*1", -1)]
    {
        let (position, engine) = (Coins::from_strings(vec![ends; strings]).unwrap(), engine_with(1, 1 << 20));
        assert_eq!(
            (value(&engine, &position).to_string(), margin(&engine, &position)),
            (nimber.into(), boxes)
        );
    }
}
