use crate::rules::{Oracle, engine, game, outcome};
use kamertje::advice::{Analysis, Language};
use kamertje::game::Assumed;
use kamertje::search::Budget;

#[test]
fn a_tried_move_agrees_with_the_rules_and_with_solve_whatever_the_budget() {
    let (mut refuted, mut estimated) = (0, 0);
    for seed in 0..90 {
        let game = game(seed, if seed < 80 { 12 } else { 23 });
        let (position, lead, you) =
            (game.position().to_coins(), game.standing().lead(), game.standing().turn);
        let oracle = Oracle::new(&position);
        for solved in engine().solve_moves(&position, &Budget::unlimited()) {
            let (cut, truth) = (solved.cut, oracle.of_move(&position, solved.cut).margin);
            assert_eq!(solved.bounds.exact(), Some(truth));
            for budget in [Budget::unlimited(), Budget::unlimited().with_nodes(seed)] {
                let analysis = Analysis::trying(&game, cut, Assumed::default(), &engine(), &budget).unwrap();
                let (tried, cost) =
                    (analysis.tried.unwrap(), oracle.of(&position).margin.abs_diff(truth) / 2);
                println!("seed {seed}: {} {cut} {tried:?}", game.position());
                assert!(
                    tried.outcome.is_none_or(|said| said == outcome(lead + truth) && tried.chance.is_none())
                );
                assert!(tried.final_lead.is_none_or(|said| said == lead + truth));
                assert!(
                    tried.cost.is_none_or(|said| said == cost) && (cost > 0 || tried.refutation.is_none())
                );
                assert!(tried.outcome.is_some() || tried.words(Language::English).contains("not proven"));
                let mut end = game.clone();
                let played: Vec<_> =
                    [cut].iter().chain(&tried.line).map(|&cut| end.play(cut).unwrap()).collect();
                assert!(tried.shows_after <= tried.line.len());
                estimated += usize::from(tried.chance.is_some());
                if analysis.stopped.is_some() {
                    continue;
                }
                let [yours, theirs] =
                    [you, you.opponent()].map(|side| i32::from(end.standing().boxes_of(side)));
                assert!(end.position().is_finished() && tried.final_lead == Some(yours - theirs));
                let reply = played.iter().find(|played| played.player != you).map(|played| played.cut);
                assert_eq!(tried.refutation, reply.filter(|_| cost > 0));
                assert!(tried.words(Language::Dutch).contains(&format!("{yours}-{theirs}")));
                refuted += usize::from(tried.refutation.is_some());
            }
        }
    }
    assert!(refuted > 100 && estimated > 0, "{refuted} {estimated}");
}
