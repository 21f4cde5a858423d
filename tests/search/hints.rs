//! What a hint says of itself is true, however little it may search.

use crate::check::{engine, value};
use crate::naive::Naive;
use crate::sketch::{self, careful_play, seeds};
use kamertje::advice::{Analysis, Basis};
use kamertje::board::{Board, Size};
use kamertje::coins::{Coins, Move};
use kamertje::engine::Engine;
use kamertje::game::{Assumed, Game};
use kamertje::score::{Bounds, Outcome};
use kamertje::search::{Budget, Cancel};
use std::collections::HashSet;

fn outcome(margin: i32) -> Option<Outcome> {
    Outcome::of(0, Bounds { lower: margin, upper: margin })
}

#[test]
fn with_time_enough_a_hint_is_proven_and_a_win_is_the_widest() {
    for mut rng in seeds(300) {
        let game = Game::new(sketch::any(&mut rng));
        let position = game.position().to_coins();
        let mut naive = Naive::new(&position);
        let (hint, margin) = (engine().hint(&game, &Budget::unlimited()), naive.truth().margin);
        assert_eq!(
            (hint.basis, hint.outcome, hint.bounds.exact()),
            (Basis::Proven, outcome(margin), Some(margin))
        );
        assert_eq!((hint.best.is_none(), hint.chance), (position.string_count() == 0, None));
        if let Some(best) = hint.best.filter(|_| margin >= 0) {
            assert_eq!(naive.play(best).1, margin, "{position}");
        }
    }
}

#[test]
fn each_basis_keeps_its_promise() {
    let mut seen = HashSet::new();
    for mut rng in seeds(12) {
        let mut game = Game::new(careful_play(&mut rng, 4, 4, 29));
        if rng.bool() {
            game.play(sketch::pick(&mut rng, &game.position().to_coins().moves())).unwrap();
        }
        let (position, truth) = (game.position().to_coins(), engine());
        for nodes in [0, 300, 3000, 100_000] {
            let hint = engine().hint(&game, &Budget::unlimited().with_nodes(nodes));
            let (after, captures) = position.after(hint.best.unwrap()).unwrap();
            match hint.basis {
                Basis::Proven => {
                    let rest = truth.solve(&after, &Budget::unlimited()).bounds.lower;
                    assert_eq!(
                        hint.outcome,
                        outcome(truth.solve(&position, &Budget::unlimited()).bounds.lower)
                    );
                    assert_eq!(
                        hint.outcome,
                        outcome(if captures == 0 { -rest } else { captures as i32 + rest })
                    );
                }
                Basis::Nimstring => assert!(value(&truth, &after).wins_after(captures), "{position}"),
                _ => assert!(hint.chance.is_none_or(|chance| 0.0 < chance && chance < 1.0)),
            }
            assert_eq!(hint.outcome.is_some(), hint.basis == Basis::Proven);
            seen.insert(format!("{:?}", hint.basis));
        }
    }
    assert_eq!(seen.len(), 3, "{seen:?}");
}

/// The right answers of a player who has `lead` and is left `position`, if there is a wrong one too.
fn right_answers(position: &Coins, lead: i32) -> Option<usize> {
    let captures = position.captures();
    let (mut naive, answers) = (Naive::new(&captures.rest), captures.rest.moves());
    let right = answers.iter().filter(|&&cut| lead + captures.taken as i32 + naive.play(cut).1 > 0).count();
    (captures.decline.is_none() && right < answers.len()).then_some(right)
}

#[test]
fn a_lost_position_gets_the_move_with_the_fewest_right_answers() {
    let mut with_a_choice = 0;
    for mut rng in seeds(30) {
        let game = Game::new(careful_play(&mut rng, 3, 3, 14));
        let (position, hint) = (game.position().to_coins(), engine().hint(&game, &Budget::unlimited()));
        if hint.outcome == Some(Outcome::Loss) {
            let answers = |cut| right_answers(&position.after(cut).unwrap().0, 0);
            let counts: Vec<usize> = position.moves().into_iter().filter_map(answers).collect();
            assert_eq!(answers(hint.best.unwrap()), counts.iter().copied().min(), "{}", game.position());
            with_a_choice += usize::from(counts.iter().min() < counts.iter().max());
        }
    }
    assert!(with_a_choice >= 3, "{with_a_choice}");
}

#[test]
fn a_hint_tells_what_its_own_move_gets() {
    let (mut costly, mut unproven) = (0, 0);
    for mut rng in seeds(60) {
        let game = Game::new(careful_play(&mut rng, 3, 3, 14));
        let position = game.position().to_coins();
        let mut naive = Naive::new(&position);
        for nodes in [30, 100, 300, 1000, 10_000_000] {
            let hint = engine().hint(&game, &Budget::unlimited().with_nodes(nodes));
            let (best, margin) = (hint.best.unwrap(), naive.truth().margin);
            let own = naive.play(best).1;
            assert!(hint.final_lead.map_or(hint.stopped.is_some(), |lead| lead == own), "{position}");
            let (words, open) = (hint.grounds().english(), position.coin_count() as i32);
            let score = format!("wins {}-{}", (open + own.abs()) / 2, (open - own.abs()) / 2);
            assert_eq!(words.contains(&score), hint.final_lead.is_some() && own != 0, "{words}");
            let Some(trap) = hint.trap else { continue };
            assert!(trap.cut == best && margin < 0 && trap.final_lead == hint.final_lead);
            assert!(trap.cost.is_none_or(|cost| 2 * cost as i32 == margin - own), "{position}");
            assert!(trap.safest.is_none_or(|safest| naive.play(safest).1 == margin), "{position}");
            let right = right_answers(&position.after(best).unwrap().0, 0);
            assert!(trap.wrong_answers.is_none_or(|wrong| Some(trap.answers - wrong) == right), "{position}");
            costly += usize::from(trap.cost > Some(0));
            unproven += usize::from(trap.cost.is_none());
        }
    }
    assert!(costly >= 3 && unproven >= 1, "{costly} {unproven}");
}

#[test]
fn a_hint_that_is_stopped_at_once_opens_no_long_chain() {
    let (switch, game) =
        (Cancel::default(), Game::new(careful_play(&mut fastrand::Rng::with_seed(1), 7, 7, 90)));
    switch.cancel();
    let hint = engine().hint(&game, &Budget::unlimited().with_cancel(&switch));
    assert_eq!(game.position().to_coins().after(hint.best.unwrap()).unwrap().0.captures().decline, None);
}

/// Each move of a line costs a pass over the position, so a line of all these captures takes many seconds.
#[test]
fn no_long_line_is_traced_once_the_client_has_left() {
    let game = Game::new(Coins::from_strings((0..10_000).map(|coin| (coin, coin + 1))).unwrap());
    let (switch, engine) = (Cancel::default(), engine());
    switch.cancel();
    let budget = Budget::unlimited().with_cancel(&switch);
    let candidates = engine.candidates(&game, 3, &budget);
    assert!(candidates.len() == 1 && candidates[0].line.len() < 20, "{}", candidates[0].line.len());
    let tried =
        Analysis::trying(&game, candidates[0].cut, Assumed::default(), &engine, &budget).unwrap().tried;
    assert!(tried.is_some_and(|tried| tried.line.len() < 20 && tried.final_lead == Some(10_000)));
}

#[test]
fn a_budget_that_ends_during_the_first_look_still_gives_an_estimate() {
    // Too many joints for the network, so that one look is a whole game.
    let game = Game::new(Board::empty(Size::new(12, 12).unwrap()));
    for nodes in [0, 4, 16] {
        assert!(engine().hint(&game, &Budget::unlimited().with_nodes(nodes)).chance.is_some(), "{nodes}");
    }
}

#[test]
fn a_free_box_gives_the_same_chance_before_it_is_taken_as_after() {
    let best = |game: &Game| engine().candidates(game, 1, &Budget::unlimited().with_nodes(5_000)).remove(0);
    let mut compared = 0;
    for mut rng in seeds(12) {
        let mut game = Game::new(careful_play(&mut rng, 5, 5, 48));
        let position = game.position().to_coins();
        let gives_one = |&cut: &Move| position.after(cut).unwrap().0.captures().taken == 1;
        let Some(gift) = position.moves().into_iter().find(gives_one) else { continue };
        game.play(gift).unwrap();
        let capture = best(&game);
        assert_eq!(game.play(capture.cut).unwrap().captures, 1);
        assert_eq!(capture.chance, best(&game).chance);
        compared += usize::from(capture.chance.is_some_and(|chance| chance < 0.99));
    }
    assert!(compared >= 3, "{compared}");
}

#[test]
fn what_a_candidate_claims_is_true_and_its_line_can_be_played() {
    let (mut proven, mut estimated) = (0, 0);
    let mut check = |game: Game, margin_after: &mut dyn FnMut(Move) -> i32| {
        for nodes in [0, 30, 300, 100_000] {
            let candidates = engine().candidates(&game, 4, &Budget::unlimited().with_nodes(nodes));
            assert_eq!(candidates.is_empty(), game.position().is_finished());
            for candidate in candidates {
                let truth = outcome(game.standing().lead() + margin_after(candidate.cut));
                assert!(candidate.outcome.is_none() || candidate.outcome == truth);
                assert!(candidate.outcome.is_none() || candidate.chance.is_none());
                let mut played = game.clone();
                for &cut in std::iter::once(&candidate.cut).chain(&candidate.line) {
                    played.play(cut).unwrap();
                }
                proven += usize::from(candidate.outcome.is_some());
                estimated += usize::from(candidate.chance.is_some());
            }
        }
    };
    for mut rng in seeds(150) {
        let game = Game::new(sketch::any(&mut rng));
        let mut naive = Naive::new(&game.position().to_coins());
        check(game, &mut |cut| naive.play(cut).1);
    }
    // What the naive solver can do is proven at a glance, so estimates need larger positions.
    for mut rng in seeds(10) {
        let (game, judge) = (Game::new(careful_play(&mut rng, 5, 5, 35)), engine());
        let position = game.position().to_coins();
        check(game, &mut |cut| {
            let (after, taken) = position.after(cut).unwrap();
            let margin = judge.solve(&after, &Budget::unlimited()).bounds.exact().unwrap();
            if taken > 0 { taken as i32 + margin } else { -margin }
        });
    }
    assert!(proven > 100 && estimated > 5, "{proven} and {estimated}");
}

#[test]
fn a_proven_win_is_converted_with_hardly_any_more_search() {
    for mut rng in seeds(10) {
        let (mut game, winner, opponent) = (Game::new(careful_play(&mut rng, 5, 5, 33)), engine(), engine());
        let is_won = winner.hint(&game, &Budget::unlimited()).outcome == Some(Outcome::Win);
        let side = game.standing().turn;
        while is_won && !game.position().is_finished() {
            let (player, nodes) =
                if game.standing().turn == side { (&winner, 2_000) } else { (&opponent, 50_000) };
            game.play(player.hint(&game, &Budget::unlimited().with_nodes(nodes)).best.unwrap()).unwrap();
        }
        assert!(!is_won || game.standing().leader() == Some(side));
    }
}

#[test]
fn the_tree_is_kept_from_one_hint_to_the_next() {
    let (game, kept) = (Game::new(careful_play(&mut fastrand::Rng::with_seed(1), 6, 6, 70)), engine());
    let visits = |engine: &Engine, nodes| {
        let candidates = engine.candidates(&game, 3, &Budget::unlimited().with_nodes(nodes));
        candidates.into_iter().map(|candidate| candidate.visits).sum::<u32>()
    };
    let (long, again, afresh) = (visits(&kept, 10_000), visits(&kept, 0), visits(&engine(), 0));
    assert!(again >= long && long > 4 * afresh, "{long} {again} {afresh}");
}
