//! A review in a few sentences.

use super::moves::ReviewedMove;
use super::players::Players;
use super::whole::Review;
use crate::advice::phrases::key;
use crate::game::Player;
use crate::message;
use crate::words::Message;
use std::cmp::Reverse;

impl Review {
    /// Where the game was decided, the boxes that were thrown away, and how far the proof reaches.
    pub(crate) fn story(&self, names: &Players, winner: Option<Player>, is_score_known: bool) -> Message {
        let why = |step: &ReviewedMove| step.mistake.as_ref().map(|mistake| mistake.text.clone());
        let mut story = Vec::new();
        // A change before the proofs begin is not known to be the last.
        let turning_point =
            self.turning_point.filter(|&number| self.proven_from.is_some_and(|from| from <= number));
        if let Some(step) = turning_point.map(|number| &self.moves[number - 1]) {
            let (number, cut, outcome) = (step.number, step.cut, step.possible.outcome.map_or("win", key));
            story.push(message!("review-turned", number, cut, player = names.of(step.player), outcome));
            story.extend(why(step));
        } else {
            story.push(self.unturned(names, is_score_known));
            if let Some((step, _)) = winner.and_then(|winner| self.fatal_mistake(winner.opponent())) {
                let (number, cut, player) = (step.number, step.cut, names.of(step.player));
                story.push(message!("review-seems-lost", number, cut, player));
                story.extend(why(step));
            }
        }
        story.extend([Player::A, Player::B].into_iter().filter_map(|player| self.waste(player, names)));
        story.extend(
            self.proven_from.filter(|&number| number > 1).map(|number| message!("review-reach", number)),
        );
        Message::joined(story, " ")
    }

    /// What is proven of a game in which no move is known to be the last to change the result.
    fn unturned(&self, names: &Players, is_score_known: bool) -> Message {
        match (self.loser().and_then(|loser| Some((loser, self.lost_by(loser)?))), self.proven_from) {
            (Some((loser, number @ 1..)), _) => message!("review-lost-by", player = names.of(loser), number),
            (_, Some(number)) => message!("review-never-turned", number),
            _ if self.moves.is_empty() => message!("review-no-moves"),
            _ if is_score_known => message!("review-nothing-proven"),
            _ => message!("review-no-score"),
        }
    }

    fn waste(&self, player: Player, names: &Players) -> Option<Message> {
        let (step, worst) = self.thrown_away(player).min_by_key(|(_, own)| Reverse(own.boxes))?;
        let boxes: u32 = self.thrown_away(player).map(|(_, own)| own.boxes).sum();
        let exact = self.thrown_away(player).all(|(_, own)| own.exact);
        Some(message!(
            "review-thrown-away",
            player = names.of(player),
            boxes = message!("boxes-lost", boxes, exact),
            moves = self.thrown_away(player).count(),
            number = step.number,
            cut = step.cut,
            better = worst.better
        ))
    }
}
