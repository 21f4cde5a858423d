use crate::rules::{Oracle, engine, game, gift, offered, outcome, shaped, take_all};
use kamertje::advice::{Advice, Analysis, Disagreement, Language, Statement};
use kamertje::coins::{Coins, Move};
use kamertje::formats::{ReadOptions, parse};
use kamertje::game::{Assumed, Game};
use kamertje::search::Budget;
use std::collections::BTreeSet;

/// What is left if `take` boxes can be taken so that `closing` then takes none and offers `decline`.
fn double_deal(position: &Coins, take: usize, closing: Move, decline: usize) -> Option<Coins> {
    if take == 0 {
        return position
            .after(closing)
            .filter(|(after, taken)| *taken == 0 && take_all(after).0 == decline)
            .map(|after| after.0);
    }
    let captures = position.moves().into_iter().filter_map(|cut| position.after(cut));
    captures.filter(|after| (1..=take).contains(&after.1)).find_map(|(after, taken)| {
        double_deal(&after, take - taken, closing, decline).filter(|left| left.captures().decline.is_none())
    })
}

/// Follows the advice in a game and asserts each statement.
struct Follower<'a> {
    game: &'a Game,
    start: Coins,
    now: Coins,
    taken: i32,
    oracle: &'a Oracle,
    /// The margin that the advised moves get, once they have ended the turn or chosen to take.
    reached: Option<i32>,
    advised: Vec<Move>,
}

impl Follower<'_> {
    /// The advised moves have ended the turn, leaving `left`.
    fn hand_over(&mut self, left: Coins, proven: bool) {
        let reached = self.taken - self.oracle.of(&left).margin;
        assert!(!proven || reached == self.oracle.of(&self.start).margin);
        (self.now, self.reached) = (left, Some(reached));
    }

    fn play(&mut self, cut: Move, boxes: usize, is_loony: bool, proven: bool) {
        self.advised.push(cut);
        assert_eq!(gift(&self.now, cut), boxes);
        let (left, captures) = self.now.after(cut).unwrap();
        assert_eq!((captures, left.captures().decline.is_some()), (0, is_loony));
        self.hand_over(left, proven);
    }

    fn has_safe_move(&self) -> bool {
        self.now.moves().into_iter().any(|cut| gift(&self.now, cut) == 0)
    }

    fn check(&mut self, advice: &Advice) {
        let (truth, lead, proven) = (self.oracle.of(&self.start), self.game.standing().lead(), advice.proven);
        let (on_offer, rest) = take_all(&self.start);
        match advice.statement.clone() {
            Statement::TakeAll { first, boxes, ends_game } => {
                assert_eq!((boxes, ends_game), (on_offer, rest.string_count() == 0));
                assert!(self.start.after(first).unwrap().1 > 0);
                self.reached = Some(boxes as i32 + self.oracle.of(&rest).margin);
                assert!(!proven || self.reached == Some(truth.margin));
                self.advised.push(first);
                (self.now, self.taken) = (rest, boxes as i32);
            }
            Statement::DoubleDeal { first, take, decline, closing } => {
                assert!(!proven || self.oracle.of_move(&self.start, first).margin == truth.margin);
                self.advised.extend([first, closing.unwrap()]);
                self.taken = take as i32;
                self.hand_over(double_deal(&self.start, take, closing.unwrap(), decline).unwrap(), proven);
            }
            Statement::Choice { first, boxes, .. } => {
                assert!(boxes == on_offer && !proven);
                self.advised.push(first);
            }
            Statement::TakingOrDeclining { taking, declining } => {
                assert_eq!(taking, on_offer as i32 + self.oracle.of(&rest).margin);
                assert_eq!(taking.max(declining), truth.margin);
            }
            Statement::ControlBy { declining } => assert_eq!(declining, !self.oracle.of(&rest).has_control),
            Statement::NoSafeMove => assert!(!self.has_safe_move()),
            Statement::SafeMove { play } => self.play(play, 0, false, proven),
            Statement::Sacrifice { play, boxes, by_choice } => {
                assert!(by_choice == self.has_safe_move() && boxes > 0);
                self.play(play, boxes, false, proven);
            }
            Statement::Handout { play } => self.play(play, 2, false, proven),
            Statement::Open { play, boxes, length, .. } => {
                assert!(length <= boxes);
                self.play(play, boxes, true, proven);
            }
            Statement::KeepsControl => assert!(!self.oracle.of(&self.now).has_control),
            Statement::GivesUpControl if self.reached.is_none() => {
                assert!(truth.has_control && !self.oracle.of_move(&self.start, self.advised[0]).has_control);
            }
            Statement::GivesUpControl => assert!(truth.has_control && self.oracle.of(&self.now).has_control),
            Statement::NoControl => assert!(!truth.has_control),
            Statement::Disagreement { reason } => self.check_disagreement(reason),
            Statement::Secures { play, outcome: said } => {
                assert_eq!(outcome(lead + self.oracle.of_move(&self.start, play).margin), said);
            }
            Statement::FinalScore { yours, theirs } => {
                let taken: u16 = self.game.standing().score.iter().sum();
                assert_eq!(yours as i32 - theirs as i32, lead + truth.margin);
                assert_eq!((yours + theirs) as usize, usize::from(taken) + self.start.coin_count());
            }
            Statement::Outcome { outcome: said, .. } => assert_eq!(said, outcome(lead + truth.margin)),
            Statement::Undecided { margin, chance } => {
                let [worst, best] = [margin.bounds().lower, margin.bounds().upper].map(|end| lead + end);
                let is_open = worst.signum() < best.signum();
                let is_possible = |chance: f32| (best > 0 || chance <= 0.5) && (worst < 0 || chance >= 0.5);
                assert!(chance.is_none_or(|chance| !is_open || is_possible(chance)));
                let tells_tie = advice.words(Language::English).contains("a tie counting half");
                assert_eq!(tells_tie, chance.is_some() && worst % 2 == 0);
                assert!((margin.bounds().lower..=margin.bounds().upper).contains(&truth.margin) && !proven);
            }
            Statement::AssumedScore { .. } | Statement::Outlook { .. } | Statement::MovesAlike => {
                assert!(!proven)
            }
            Statement::Shares { yours, theirs } => {
                assert_eq!(
                    (yours as i32 - theirs as i32, (yours + theirs) as usize),
                    (truth.margin, self.start.coin_count())
                );
            }
            Statement::Reason(_) => assert!(proven),
            other => panic!("not expected: {other:?}"),
        }
    }

    fn check_disagreement(&mut self, reason: Disagreement) {
        let (truth, true_lead) = (self.oracle.of(&self.start), self.game.standing().lead());
        let options = self.start.moves().into_iter().map(|cut| (cut, self.oracle.of_move(&self.start, cut)));
        let winners: Vec<_> =
            options.filter(|option| option.1.has_control).map(|(cut, t)| (cut, t.margin)).collect();
        match reason {
            Disagreement::ControlTooDear { play, with_control, margin } => {
                assert!(
                    winners.contains(&(play, with_control))
                        && margin == truth.margin
                        && with_control < margin
                );
                assert!(
                    winners.iter().all(|winner| winner.1 <= with_control) && !self.advised.contains(&play)
                );
            }
            Disagreement::Traps { moves, outcome: said } => {
                assert_eq!(said, outcome(true_lead + truth.margin));
                let is_trap =
                    |cut: &Move| winners.iter().any(|w| w.0 == *cut && outcome(true_lead + w.1) < said);
                assert!(moves.iter().all(|cut| is_trap(cut) && !self.advised.contains(cut)));
            }
            Disagreement::WinsWithoutControl { lead, margin } => {
                assert!(
                    (lead, margin) == (true_lead, truth.margin) && lead + margin > 0 && !truth.has_control
                );
            }
            Disagreement::LosesWithControl { lead, margin } => {
                assert!(
                    (lead, margin) == (true_lead, truth.margin) && lead + margin < 0 && truth.has_control
                );
            }
            other => panic!("not expected: {other:?}"),
        }
    }
}

/// Holds the numbers and the sentences of an analysis against the rules and against each other.
fn check_analysis(game: &Game, analysis: &Analysis, oracle: &Oracle) {
    let (start, lead) = (game.position().to_coins(), game.standing().lead());
    let (whole, truth) = (analysis.margin.bounds(), oracle.of(&start).margin);
    assert!((whole.lower..=whole.upper).contains(&truth));
    assert!(analysis.outcome.is_none_or(|said| said == outcome(lead + truth) && !analysis.assumed.score));
    assert!(
        analysis.stopped.is_some() || analysis.moves.iter().all(|option| option.margin.exact().is_some())
    );
    for option in &analysis.moves {
        let own = option.margin.bounds();
        assert!((own.lower..=own.upper).contains(&oracle.of_move(&start, option.value.cut).margin));
        assert!(own.lower <= whole.lower && own.upper <= whole.upper);
        if Some(option.value.cut) == analysis.best {
            assert!(Some(outcome(lead + own.lower)) >= analysis.outcome && own.upper >= whole.lower);
        }
    }
    let now = start.clone();
    let mut follower = Follower { game, start, now, taken: 0, oracle, reached: None, advised: Vec::new() };
    for advice in &analysis.advice {
        follower.check(advice);
        let [english, dutch] = [Language::English, Language::Dutch].map(|language| advice.words(language));
        let is_marked =
            |text: &str, marks: [&str; 3]| marks.iter().any(|mark| text.to_lowercase().contains(mark));
        assert!(advice.proven || is_marked(&english, ["not proven", "assumed", "estimate"]));
        assert!(advice.proven || is_marked(&dutch, ["niet bewezen", "aangenomen", "schatting"]));
        let json = serde_json::to_value(advice).unwrap();
        assert!(json["text"]["en"] == english && json["text"]["nl"] == dutch && english != dutch);
    }
    assert_eq!(follower.advised.first(), analysis.best.as_ref());
    // The whole turn keeps what is claimed, not only its first move.
    assert!(follower.reached.is_none_or(|margin| Some(outcome(lead + margin)) >= analysis.outcome));
}

#[test]
fn every_statement_is_true_wherever_the_search_stops() {
    let mut kinds = BTreeSet::new();
    for seed in 0..=320 {
        let game = match seed {
            0..190 => game(seed, 12),
            190..230 => game(seed, 19),
            230..260 => offered(seed),
            260..320 => shaped(seed, 12),
            _ => {
                parse(include_str!("../../positions/control-too-dear.txt"), &ReadOptions::default())
                    .unwrap()
                    .game
            }
        };
        let (oracle, assumed) =
            (Oracle::new(&game.position().to_coins()), Assumed { score: seed % 10 == 9, turn: false });
        // Every count up to 40 nodes, and then ever larger steps until nothing is cut short.
        let limits = std::iter::successors(Some(0), |nodes| Some(nodes + 1 + nodes / 40 * 12));
        for nodes in limits {
            let analysis = Analysis::of(&game, assumed, &engine(), &Budget::unlimited().with_nodes(nodes));
            println!("seed {seed}, {nodes} nodes: {} {:?}", game.position(), analysis.best);
            check_analysis(&game, &analysis, &oracle);
            for json in analysis.advice.iter().map(|advice| serde_json::to_value(advice).unwrap()) {
                kinds.extend(
                    [&json["kind"], &json["reason"]["kind"]].map(|kind| kind.as_str().map(str::to_owned)),
                );
            }
            if analysis.stopped.is_none() {
                break;
            }
        }
    }
    let expected = "take_all double_deal choice taking_or_declining no_safe_move safe_move sacrifice handout open \
        keeps_control gives_up_control no_control control_too_dear traps wins_without_control loses_with_control \
        secures final_score shares outcome undecided";
    for kind in expected.split_whitespace() {
        assert!(kinds.contains(&Some(kind.into())), "no position tested {kind}");
    }
}

/// Too large for the oracle. Here the searches of the moves can prove the win before that of the position.
#[test]
fn a_win_that_a_stopped_search_claims_is_kept_by_its_move() {
    let text = "5x5:010011000000000011001001001100000101001001010100010101010011";
    let game = parse(text, &ReadOptions::default()).unwrap().game;
    let whole = Budget::unlimited();
    let truth = Analysis::of(&game, Assumed::default(), &engine(), &whole);
    let mut claims = 0;
    for nodes in (1..=12).map(|share| whole.nodes() * share / 15) {
        let analysis =
            Analysis::of(&game, Assumed::default(), &engine(), &Budget::unlimited().with_nodes(nodes));
        if let Some(claimed) = analysis.outcome {
            let advised = truth.moves.iter().find(|option| Some(option.value.cut) == analysis.best).unwrap();
            assert_eq!(outcome(advised.margin.exact().unwrap()), claimed, "{nodes} nodes");
            claims += 1;
        }
    }
    assert!(claims > 0);
}

#[test]
fn a_chance_says_that_a_tie_counts_half_only_where_there_can_be_one() {
    for (size, may_tie) in [("6x6", true), ("7x7", false)] {
        let game = parse(size, &ReadOptions::default()).unwrap().game;
        let budget = || Budget::unlimited().with_nodes(200);
        let cut = game.position().to_coins().moves()[0];
        let analysis = Analysis::trying(&game, cut, Assumed::default(), &engine(), &budget()).unwrap();
        for text in [
            analysis.advice.last().unwrap().words(Language::English),
            analysis.tried.unwrap().words(Language::English),
            engine().hint(&game, &budget()).grounds().english(),
        ] {
            assert!(text.contains('%') && text.contains("a tie counting half") == may_tie, "{text}");
        }
    }
}
