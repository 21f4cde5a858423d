//! Which message of the catalogue says each statement.

use super::margin::Stakes;
use super::phrases::{estimate, key, listed, percent, result};
use super::{Advice, Disagreement, Margin, Points, Role, Statement};
use crate::message;
use crate::score::Bounds;
use crate::words::{Language, Message};
use serde::Serialize;

impl Advice {
    /// One or more whole sentences, addressed to the player to move.
    pub fn words(&self, language: Language) -> String {
        self.message().words(language)
    }

    fn message(&self) -> Message {
        let text = self.names.put_in(statement(&self.statement, self.stakes));
        // The other unproven statements say so themselves.
        let is_marked = self.role() != Role::Move || matches!(self.statement, Statement::Choice { .. });
        if self.proven || is_marked { text } else { message!("advice-unproven-move", text) }
    }
}

/// An [`Advice`] as it serialises.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(super) struct Worded<'a> {
    #[serde(flatten)]
    #[cfg_attr(feature = "typescript", ts(skip))]
    statement: &'a Statement,
    proven: bool,
    text: Message,
    role: Role,
    points: &'a Points,
}

impl Serialize for Advice {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { statement, proven, points, .. } = self;
        Worded { statement, proven: *proven, text: self.message(), role: self.role(), points }
            .serialize(serializer)
    }
}

fn statement(statement: &Statement, stakes: Stakes) -> Message {
    match *statement {
        Statement::AssumedScore { score: [a, b] } => message!("advice-assumed-score", a, b),
        Statement::AssumedTurn { turn } => message!("advice-assumed-turn", turn),
        Statement::GameOver { score: None } => message!("game-over"),
        Statement::GameOver { score: Some([a, b]) } if a == b => message!("game-tied", each = a),
        Statement::GameOver { score: Some([a, b]) } => {
            message!("game-won", winner = if a > b { "A" } else { "B" }, most = a.max(b), least = a.min(b))
        }
        Statement::TakeAll { first, boxes, ends_game } => {
            message!("advice-take-all", first, boxes, ends_game)
        }
        Statement::DoubleDeal { first, take: 0, decline, .. } => message!("advice-decline", first, decline),
        Statement::DoubleDeal { first, take, decline, closing: Some(closing) } => {
            message!("advice-double-deal-with", first, boxes = take, decline, closing)
        }
        Statement::DoubleDeal { first, take, decline, .. } => {
            message!("advice-double-deal", first, boxes = take, decline)
        }
        Statement::Choice { first, boxes, decline } => message!("advice-choice", first, boxes, decline),
        Statement::TakingOrDeclining { taking, declining } => {
            let worse = taking.min(declining);
            let (is_taking, result) = (worse == taking, result(worse, stakes));
            message!("advice-other-way", is_taking, result)
        }
        Statement::ControlBy { declining } => message!("advice-control-by", declining),
        Statement::NoSafeMove => message!("advice-no-safe-move"),
        Statement::SafeMove { play } => message!("advice-safe-move", play),
        Statement::Sacrifice { play, boxes, by_choice } => {
            message!("advice-sacrifice", play, boxes, by_choice)
        }
        Statement::Handout { play } => message!("advice-handout", play),
        Statement::Open { play, is_loop, length, boxes, decline } => {
            message!("advice-open", play, is_loop, length, boxes, decline)
        }
        Statement::KeepsControl => message!("advice-keeps-control"),
        Statement::GivesUpControl => message!("advice-gives-up-control"),
        Statement::NoControl => message!("advice-no-control"),
        Statement::MovesAlike => message!("advice-moves-alike"),
        Statement::Outlook { long_chains: [least, most], control } => {
            let chains = match most - least {
                0 => message!("advice-expects-chains", count = most),
                _ => message!("advice-expects-chains-within", least, most),
            };
            let control = control.map(|chance| message!("advice-expects-control", percent = percent(chance)));
            Message::joined([chains].into_iter().chain(control), " ")
        }
        Statement::Disagreement { ref reason } => disagreement(reason, stakes),
        Statement::Secures { play, outcome } => message!("advice-secures", play, outcome = key(outcome)),
        Statement::FinalScore { yours, theirs } => {
            message!(
                "advice-final-score",
                result = result(yours as i32 - theirs as i32 - stakes.lead(), stakes)
            )
        }
        Statement::Shares { yours, theirs } => message!("advice-shares", yours, theirs),
        Statement::Outcome { outcome, margin } => {
            message!("advice-outcome", outcome = key(outcome), range = range(margin, stakes))
        }
        Statement::Undecided { margin, chance } => {
            let undecided = match margin.bounds() == Bounds::any(stakes.open as i32) {
                true => message!("advice-undecided"),
                false => message!("advice-undecided-within", range = range(margin, stakes)),
            };
            let chance = chance.map(|chance| estimate(chance, stakes));
            Message::joined([undecided].into_iter().chain(chance), " ")
        }
        Statement::Reason(ref reason) => reason.0.message(stakes),
    }
}

/// The boxes that the bounds on a margin allow.
fn range(margin: Margin, stakes: Stakes) -> Message {
    let Bounds { lower, upper } = margin.bounds();
    if stakes.is_score_known {
        let [[least, theirs], [most, _]] = [lower, upper].map(|end| stakes.final_score(end));
        message!("range-final", least, most, all = least + theirs)
    } else {
        let [[least, _], [most, _]] = [lower, upper].map(|end| stakes.shares(end));
        message!("range-open", least, most, open = stakes.open)
    }
}

fn disagreement(reason: &Disagreement, stakes: Stakes) -> Message {
    match *reason {
        Disagreement::ControlTooDear { play, with_control, .. } => {
            message!("advice-control-too-dear", play, result = result(with_control, stakes))
        }
        Disagreement::Traps { ref moves, outcome } => {
            message!("advice-traps", moves = listed(moves), outcome = key(outcome))
        }
        Disagreement::WinsWithoutControl { margin: margin @ 1.., .. } => {
            message!("advice-gains-without-control", boxes = margin)
        }
        Disagreement::WinsWithoutControl { lead, margin } => {
            message!("advice-lead-suffices", boxes = lead, gain = -margin)
        }
        Disagreement::LosesWithControl { margin: margin @ ..0, .. } => {
            message!("advice-loses-with-control", boxes = -margin)
        }
        Disagreement::LosesWithControl { lead, margin } => {
            message!("advice-too-far-behind", boxes = -lead, gain = margin)
        }
    }
}
