use crate::rules::{Oracle, engine, game, gift, outcome, played_out, take_all};
use kamertje::advice::{Digest, MistakeKind, Review, Summary};
use kamertje::board::{Board, Size};
use kamertje::coins::{Coins, Move};
use kamertje::engine::{Engine, Settings};
use kamertje::game::{Assumed, Game};
use kamertje::score::Outcome;
use kamertje::search::Budget;
use serde_json::json;
use std::collections::BTreeSet;

fn is_of_kind(
    kind: MistakeKind,
    position: &Coins,
    [played, better]: [Move; 2],
    keepers: &[Move],
    oracle: &Oracle,
) -> bool {
    let takes = |cut| position.after(cut).unwrap().1 > 0;
    let is_loony = |cut| position.after(cut).unwrap().0.captures().decline.is_some();
    let (offer, has_control) = (take_all(position).0, |cut| oracle.of_move(position, cut).has_control);
    let is_safe = |cut| offer == 0 && gift(position, cut) == 0;
    let has_safe_move = position.moves().into_iter().any(is_safe);
    let is_double_deal =
        |cut| offer > 0 && !takes(cut) && !is_loony(cut) && [2, 4].contains(&gift(position, cut));
    match kind {
        MistakeKind::MissedBox => offer > 0 && !takes(played),
        MistakeKind::MissedDoubleDeal => takes(played) && (takes(better) || is_double_deal(better)),
        MistakeKind::NeedlessDoubleDeal => is_double_deal(played) && takes(better),
        MistakeKind::HalfHeartedHandout => {
            [played, better].map(|cut| (gift(position, cut), is_loony(cut))) == [(2, true), (2, false)]
        }
        MistakeKind::MissedSacrifice => is_safe(played) && !keepers.iter().any(|&cut| is_safe(cut)),
        MistakeKind::BadSacrifice => has_safe_move && !is_safe(played),
        MistakeKind::WrongOpening => offer == 0 && !has_safe_move,
        MistakeKind::LostControl => is_safe(played) && !has_control(played) && has_control(better),
        MistakeKind::TooFewBoxes => is_safe(played) && has_control(played),
        _ => is_safe(played) && is_safe(better),
    }
}

/// Whether each phrase of `text` that says what a move does is true of it.
fn is_true(text: &str, position: &Coins, [played, better]: [Move; 2], oracle: &Oracle) -> bool {
    let after = |cut| position.after(cut).unwrap().0;
    let takes = |cut| position.after(cut).unwrap().1 > 0;
    let is_double_deal =
        |cut| take_all(position).0 > 0 && !takes(cut) && [2, 4].contains(&gift(position, cut));
    let given = |cut| take_all(&after(cut)).1.coins().collect::<Vec<_>>();
    let must_decline_after = |cut| {
        let (taken, rest) = take_all(&after(cut));
        oracle.of(&after(cut)).margin > taken as i32 + oracle.of(&rest).margin
    };
    let has_control = |cut| oracle.of_move(position, cut).has_control;
    let claims = [
        ("the double-deal with", takes(played) && is_double_deal(better)),
        ("That capture spoils", takes(played) && takes(better) && must_decline_after(better)),
        ("That double-deal", is_double_deal(played) && takes(better)),
        ("leaves boxes", !takes(played) && gift(position, played) > 0),
        ("chain of 2", gift(position, played) == 2 && given(played) == given(better)),
        ("plays safe; the sacrifice", gift(position, played) == 0 && gift(position, better) > 0),
        ("That sacrifice", !takes(played) && gift(position, played) > 0),
        ("the wrong boxes", gift(position, played) > 0 && given(played) != given(better)),
        ("loses the fight for control", !has_control(played) && has_control(better)),
        ("keeps control", has_control(played)),
        ("wrong safe move", gift(position, played) == 0 && gift(position, better) == 0),
    ];
    let mut made = claims.into_iter().filter(|(phrase, _)| text.contains(phrase)).peekable();
    text.contains(&better.to_string()) && made.peek().is_some() && made.all(|(_, holds)| holds)
}

#[test]
fn each_proven_mistake_is_one_of_its_kind_and_is_told_truly() {
    let (mut kinds, mut spoiled, mut thrown) = (BTreeSet::new(), 0, 0);
    for seed in 0..1500 {
        let game = played_out(&game(seed / 3, 14), seed);
        let review = Review::assuming(&game, Assumed::default(), &engine(), &Budget::unlimited());
        if review.moves.iter().all(|step| step.played == step.possible) {
            assert!(review.moves.iter().all(|step| step.mistake.is_none() && step.thrown_away.is_none()));
            continue;
        }
        let oracle = Oracle::new(&game.start().position().to_coins());
        for step in &review.moves {
            let before = game.at_ply(step.number - 1).unwrap();
            let (position, lead) = (before.position().to_coins(), before.standing().lead());
            let (best, margin) = (oracle.of(&position).margin, |cut| oracle.of_move(&position, cut).margin);
            let keeps_outcome = |cut| outcome(lead + margin(cut)) == outcome(lead + best);
            assert_eq!(step.mistake.is_none(), keeps_outcome(step.cut), "seed {seed}");
            let mut keepers = position.moves();
            let (kind, better, told) = match (&step.mistake, &step.thrown_away) {
                (Some(mistake), _) => {
                    assert!(mistake.proven, "seed {seed}");
                    keepers.retain(|&cut| keeps_outcome(cut));
                    (mistake.kind, mistake.better, json!(mistake))
                }
                (None, Some(own)) => {
                    thrown += 1;
                    keepers.retain(|&cut| margin(cut) == best);
                    (own.kind, own.better, json!(own))
                }
                (None, None) => continue,
            };
            let (moves, text) = ([step.cut, better], told["text"]["en"].as_str().unwrap());
            assert!(
                keepers.contains(&better)
                    && is_of_kind(kind, &position, moves, &keepers, &oracle)
                    && is_true(text, &position, moves, &oracle),
                "{} {step:?}: {text}",
                before.position()
            );
            kinds.insert(kind);
            spoiled += usize::from(text.contains("spoils"));
        }
    }
    assert!(kinds.len() == 10 && spoiled > 0 && thrown > 100, "{kinds:?} {spoiled} {thrown}");
}

#[test]
fn a_hurried_review_marks_real_mistakes_and_else_says_by_when_a_game_was_lost() {
    let prover = Engine::new(Settings::default().with_memory(64 << 20).with_threads(1));
    let (mut real, mut unreal, mut undated) = (0, 0, 0);
    for seed in 0..10 {
        let whole = played_out(&Game::new(Board::empty(Size::new(4, 4).unwrap())), seed);
        let mut game = whole.at_ply(9).unwrap();
        game = Game::resumed(game.position().clone(), game.standing(), []);
        // Best play after a few moves puts the last mistake where the proofs end.
        for played in &whole.history()[9..10 + seed as usize] {
            game.play(played.cut).unwrap();
        }
        for cut in prover.best_line(&game.position().to_coins(), &Budget::unlimited()) {
            game.play(cut).unwrap();
        }
        let truth = Review::assuming(&game, Assumed::default(), &prover, &Budget::unlimited());
        for nodes in [200, 2_000, 6_000] {
            let budget = Budget::unlimited().with_nodes(nodes);
            let review = Review::assuming(&game, Assumed::default(), &engine(), &budget);
            for (step, truth) in review.moves.iter().zip(&truth.moves) {
                let Some(mistake) = &step.mistake else { continue };
                assert!(!mistake.proven || truth.changes_outcome(), "seed {seed}");
                real += usize::from(!mistake.proven && truth.changes_outcome());
                unreal += usize::from(!truth.changes_outcome());
            }
            let Some(winner) = game.standing().leader() else { continue };
            let loser = winner.opponent();
            let digest = Digest::of(&review, None, Some(winner), false);
            let summed = Summary::of(&[digest], Some(&loser.to_string())).unwrap().games.remove(0);
            let number = summed.lost_by.unwrap();
            for step in &truth.moves[number.saturating_sub(1)..] {
                let lost = if step.player == loser { Outcome::Loss } else { Outcome::Win };
                assert_eq!(step.played.outcome, Some(lost), "seed {seed}");
            }
            if summed.proven == Some(true) {
                assert_eq!(summed.lost_at, truth.turning_point, "seed {seed}");
            } else if number > 0 {
                assert!(summed.text.english().contains(&format!("lost by move {number} at the latest")));
                undated += 1;
            }
        }
    }
    assert!(real >= 3 && 4 * unreal <= real && undated > 0, "{real} real, {unreal} not, {undated} undated");
}

#[test]
fn every_move_of_a_long_game_has_a_proof_or_an_estimate() {
    let game = played_out(&Game::new(Board::empty(Size::new(5, 5).unwrap())), 1);
    let review =
        Review::assuming(&game, Assumed::default(), &engine(), &Budget::unlimited().with_nodes(20_000));
    assert!(review.proven_from > Some(1));
    for step in &review.moves {
        for worth in [step.played, step.possible] {
            assert!(
                worth.outcome.is_some() != worth.chance.is_some_and(|chance| (0.0..=1.0).contains(&chance)),
                "{step:?}"
            );
        }
        assert!(
            step.mistake
                .as_ref()
                .is_none_or(|mistake| mistake.proven == step.changes_outcome() && mistake.better != step.cut)
        );
    }
}
