//! What a summary needs of a reviewed game. It can be kept, so that no game is searched twice.

use super::mistake::MistakeKind;
use super::moves::ReviewedMove;
use super::whole::Review;
use crate::game::Player;
use serde::{Deserialize, Serialize};

/// A reviewed game, in short.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "unknown"))]
pub struct Digest {
    /// A's, then B's.
    pub(super) sides: [Side; 2],
    /// Such a game is lost, if at all, by giving up or by a forfeit.
    #[serde(default)]
    pub(super) unfinished: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Side {
    pub name: String,
    /// The record has no names, so `name` is only the seat's letter.
    #[serde(default)]
    pub nameless: bool,
    /// 1 for a win, 0 for a tie and -1 for a loss.
    pub result: Option<i8>,
    pub mistakes: Vec<Slip>,
    /// The mistake that lost the game, which is proven only if it is proven to have done that.
    pub fatal: Option<Slip>,
    /// After how many moves a lost game is proven to be lost for good.
    pub lost_by: Option<usize>,
    /// For each move that only threw boxes away, its kind and those boxes.
    #[serde(default)]
    pub thrown_away: Vec<(MistakeKind, u32)>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Slip {
    pub number: usize,
    pub kind: MistakeKind,
    pub proven: bool,
}

impl Slip {
    fn of(step: &ReviewedMove) -> Option<Self> {
        step.mistake.as_ref().map(|mistake| Self {
            number: step.number,
            kind: mistake.kind,
            proven: mistake.proven,
        })
    }
}

impl Digest {
    /// `winner` is `None` for a tie, and where it is not known.
    pub fn of(review: &Review, names: Option<&[String; 2]>, winner: Option<Player>, is_tie: bool) -> Self {
        let side = |player: Player| {
            let result = winner.map(|winner| if winner == player { 1 } else { -1 }).or(is_tie.then_some(0));
            let fatal = review.fatal_mistake(player).filter(|_| result == Some(-1));
            Side {
                name: names.map_or_else(|| player.to_string(), |names| names[player as usize].clone()),
                nameless: names.is_none(),
                result,
                mistakes: review
                    .moves
                    .iter()
                    .filter(|step| step.player == player)
                    .filter_map(Slip::of)
                    .collect(),
                fatal: fatal.and_then(|(step, proven)| Some(Slip { proven, ..Slip::of(step)? })),
                lost_by: review.lost_by(player).filter(|_| result == Some(-1)),
                thrown_away: review.thrown_away(player).map(|(_, own)| (own.kind, own.boxes)).collect(),
            }
        };
        Self { sides: [Player::A, Player::B].map(side), unfinished: !review.finished }
    }
}
