//! The advice in reading order: the plan, its reasons, and what comes of it.

use super::facts::{Facts, MoveAnalysis, Offered};
use super::gift::Gift;
use super::outlook::Outlook;
use super::plan::Plan;
use super::reason::Explanation;
use super::{Advice, Assumed, Disagreement, Points, Reason, Statement};
use crate::coins::Names;
use crate::nimstring::Value;
use crate::score::{Bounds, Outcome};
use std::cmp::Reverse;

pub(super) fn advice(
    facts: &Facts,
    plan: Plan,
    explanation: &Explanation,
    outlook: Option<&Outlook>,
    assumed: Assumed,
    names: &Names,
) -> Vec<Advice> {
    let stakes = facts.stakes;
    let say = |statement, proven| Advice {
        points: points(&statement, facts),
        statement,
        proven,
        stakes,
        names: names.clone(),
    };
    let (fact, guess) = (|statement| say(statement, true), |statement| say(statement, false));
    let (score, turn) = (stakes.standing.score, stakes.standing.turn);
    let Some(play) = plan.first else {
        return vec![fact(Statement::GameOver { score: (!assumed.score).then_some(score) })];
    };
    let mut advice = Vec::new();
    advice.extend(assumed.score.then_some(guess(Statement::AssumedScore { score })));
    advice.extend(assumed.turn.then_some(guess(Statement::AssumedTurn { turn })));
    let is_best = plan.steps.iter().all(|&(_, proven)| proven);
    advice.extend(plan.steps.into_iter().map(|(statement, proven)| say(statement, proven)));
    if !facts.offer.as_ref().is_some_and(Offered::ends_game) {
        let tells_control = explanation.tells_control();
        advice.extend(
            control(facts.valuation.nimstring, plan.keeps_control).filter(|_| !tells_control).map(fact),
        );
        advice.extend(facts.are_moves_alike().then(|| guess(Statement::MovesAlike)));
        advice.extend(outlook.filter(|_| facts.bounds.exact().is_none()).map(|outlook| {
            let control = outlook.control.filter(|_| plan.keeps_control.is_none());
            guess(Statement::Outlook {
                long_chains: outlook.long_chains,
                control: control.map(|own| (10.0 * own).round().clamp(1.0, 9.0) / 10.0),
            })
        }));
        advice.extend(explanation.reasons.iter().map(|why| fact(Statement::Reason(Reason(why.clone())))));
        advice.extend(facts.offer.as_ref().and_then(comparison).map(fact));
        advice
            .extend(disagreement(facts, explanation).map(|reason| fact(Statement::Disagreement { reason })));
    }
    let (margin, outcome) = (facts.bounds.into(), facts.outcome());
    let secured = outcome.filter(|&outcome| outcome > Outcome::Loss && !is_best);
    advice.extend(secured.map(|outcome| fact(Statement::Secures { play, outcome })));
    advice.push(match (facts.bounds.exact(), outcome) {
        (Some(exact), Some(_)) => {
            let [yours, theirs] = stakes.final_score(exact);
            fact(Statement::FinalScore { yours, theirs })
        }
        (Some(exact), None) => {
            let [yours, theirs] = stakes.shares(exact);
            fact(Statement::Shares { yours, theirs })
        }
        (None, Some(outcome)) => fact(Statement::Outcome { outcome, margin }),
        (None, None) => guess(Statement::Undecided { margin, chance: facts.chance() }),
    });
    advice
}

fn points(statement: &Statement, facts: &Facts) -> Points {
    let offered = || Gift::on(&facts.position).coins;
    match *statement {
        Statement::TakeAll { first, .. } | Statement::Choice { first, .. } => Points::new([first], offered()),
        Statement::DoubleDeal { first, closing, .. } => {
            Points::new([first].into_iter().chain(closing.filter(|&closing| closing != first)), offered())
        }
        Statement::Sacrifice { play, .. } | Statement::Handout { play } | Statement::Open { play, .. } => {
            let position = facts.offer.as_ref().map_or(&facts.position, |offer| &offer.captures.rest);
            Points::new([play], Gift::after(position, play).coins)
        }
        Statement::SafeMove { play }
        | Statement::Secures { play, .. }
        | Statement::Disagreement { reason: Disagreement::ControlTooDear { play, .. } } => {
            Points::new([play], Vec::new())
        }
        Statement::Disagreement { reason: Disagreement::Traps { ref moves, .. } } => {
            Points::new(moves.clone(), Vec::new())
        }
        Statement::Reason(ref reason) => reason.0.points(),
        _ => Points::default(),
    }
}

fn control(value: Option<Value>, keeps_control: Option<bool>) -> Option<Statement> {
    match (value, keeps_control) {
        (Some(Value::ZERO), _) => Some(Statement::NoControl),
        (_, Some(true)) => Some(Statement::KeepsControl),
        (Some(_), Some(false)) => Some(Statement::GivesUpControl),
        _ => None,
    }
}

fn comparison(offer: &Offered) -> Option<Statement> {
    let (taking, declining) = (offer.taking.bounds.exact()?, offer.declining?.bounds.exact()?);
    (taking != declining).then_some(Statement::TakingOrDeclining { taking, declining })
}

/// Where Nimstring points to a worse outcome, and no reason has told the same.
fn disagreement(facts: &Facts, explanation: &Explanation) -> Option<Disagreement> {
    let (value, lead) = (facts.valuation.nimstring?, facts.stakes.lead());
    let tells_control = explanation.tells_control();
    if facts.offer.is_some() && tells_control {
        return None;
    }
    let of_position = facts.bounds.exact().and_then(|margin| match (value == Value::ZERO, facts.outcome()) {
        (true, Some(Outcome::Win)) if !tells_control => {
            Some(Disagreement::WinsWithoutControl { lead, margin })
        }
        (false, Some(Outcome::Loss)) if !tells_control => {
            Some(Disagreement::LosesWithControl { lead, margin })
        }
        _ => too_dear(facts, margin),
    });
    of_position.or_else(|| traps(facts).filter(|_| !explanation.has_rival()))
}

/// The moves that a player may weigh. One that passes over an offer is not among them: a word about it
/// would be read as one about the same move after the captures, where it may be the best.
fn candidates(facts: &Facts) -> impl Iterator<Item = &MoveAnalysis> {
    let is_candidate = |option: &&MoveAnalysis| {
        facts.offer.as_ref().is_none_or(|offer| offer.ways().any(|way| way.first == option.value.cut))
    };
    facts.moves.iter().filter(is_candidate)
}

fn traps(facts: &Facts) -> Option<Disagreement> {
    let outcome = facts.outcome()?;
    let is_trap = |option: &&MoveAnalysis| {
        let at_best = facts.stakes.outcome(Bounds::exactly(option.margin.bounds().upper));
        option.value.wins_nimstring == Some(true) && at_best < Some(outcome)
    };
    let moves: Vec<_> = candidates(facts).filter(is_trap).map(|option| option.value.cut).collect();
    (!moves.is_empty()).then_some(Disagreement::Traps { moves, outcome })
}

/// A move whose Nimstring value is unknown may be the best that keeps control, so it counts here too.
fn too_dear(facts: &Facts, margin: i32) -> Option<Disagreement> {
    let rivals = candidates(facts).filter(|option| option.value.wins_nimstring != Some(false));
    let best = rivals.min_by_key(|option| Reverse(option.margin.bounds().upper))?;
    let is_worse = |less| facts.stakes.outcome(Bounds::exactly(less)) < facts.outcome();
    let with_control =
        best.margin.exact().filter(|&less| is_worse(less) && best.value.wins_nimstring.is_some())?;
    Some(Disagreement::ControlTooDear { play: best.value.cut, with_control, margin })
}
