//! `review`

use super::{Inquiry, Pace, Question};
use crate::advice::{self, Digest, Players};
use crate::api::ApiError;
use crate::game::Player;
use crate::message;
use crate::search::Stopped;
use crate::words::Message;
use serde::Serialize;

/// What each move of a game was worth, and its mistakes, as far back as the budget goes.
#[derive(Clone, Debug, Default, serde::Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Review {}

/// What [`Review`] finds.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Reviewed {
    /// The names of A and B.
    pub names: Option<[String; 2]>,
    /// Who won; of an unfinished game or one without a known score, as the record states.
    pub winner: Option<Player>,
    /// The moves.
    #[serde(flatten)]
    pub review: advice::Review,
    /// The game in a few sentences.
    pub text: Message,
    /// What a summary needs of it.
    pub digest: Digest,
}

impl Question for Review {
    type Found = Reviewed;

    fn pace(&self) -> Pace {
        Pace::Deepening
    }

    fn find(&self, Inquiry { record, engine, budget, .. }: Inquiry) -> Result<Reviewed, ApiError> {
        if record.game.history().is_empty() && record.stated_winner.is_none() {
            return Err(message!("review-needs-moves").into());
        }
        let review = advice::Review::assuming(&record.game, record.assumed, engine, budget);
        let (is_counted, names) = (review.finished && !record.assumed.score, record.names.as_ref());
        let winner = record.winner();
        Ok(Reviewed {
            names: record.names.clone(),
            winner,
            text: record.game.coin_names().put_in(review.story(
                &Players::new(names),
                winner,
                !record.assumed.score,
            )),
            digest: Digest::of(&review, names, winner, is_counted && winner.is_none()),
            review,
        })
    }

    fn stopped(reviewed: &Reviewed) -> Option<Stopped> {
        reviewed.review.stopped
    }
}
