//! One player's games together: where they were lost, and by which kind of mistake.

use super::digest::{Digest, Side, Slip};
use super::habit::{Habit, habits};
use super::mistake::MistakeKind;
use crate::advice::phrases::{key, listed};
use crate::game::Player;
use crate::message;
use crate::score::Outcome;
use crate::words::Message;
use serde::Serialize;
use std::cmp::Reverse;
use std::collections::BTreeMap;

/// One player's games together.
#[derive(Clone, Debug, Serialize)]
#[allow(missing_docs, reason = "the fields are the JSON keys in docs/json.md")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Summary {
    pub player: String,
    /// Who played most comes first.
    pub players: Vec<String>,
    pub won: usize,
    pub tied: usize,
    pub lost: usize,
    pub games: Vec<SummedGame>,
    /// The games that others played.
    pub left_out: Vec<LeftOut>,
    pub thrown_away: u64,
    /// What lost most games comes first.
    pub mistakes: Vec<Habit>,
    pub text: Message,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct SummedGame {
    pub index: usize,
    pub side: Player,
    pub opponent: String,
    pub result: Option<Outcome>,
    pub lost_at: Option<usize>,
    pub kind: Option<MistakeKind>,
    pub proven: Option<bool>,
    pub lost_by: Option<usize>,
    pub thrown_away: u64,
    pub text: Message,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct LeftOut {
    pub index: usize,
    pub names: [String; 2],
    pub text: Message,
}

/// None of the games has the player that was asked for.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct UnknownPlayer {
    players: Vec<String>,
}

impl UnknownPlayer {
    /// What to tell.
    pub fn message(&self) -> Message {
        match self.players.is_empty() {
            true => message!("summary-no-games"),
            false => message!("summary-no-such-player", players = listed(&self.players)),
        }
    }
}

impl Summary {
    /// Sums up for `player`, in any case of letters, or else for whoever played most of the games.
    pub fn of(digests: &[Digest], player: Option<&str>) -> Result<Self, UnknownPlayer> {
        let players = players(digests);
        let exactly = players.iter().find(|name| player.is_none_or(|player| player == *name));
        let loosely = || {
            players
                .iter()
                .find(|name| player.is_some_and(|player| player.trim().to_lowercase() == name.to_lowercase()))
        };
        let Some(player) = exactly.or_else(loosely).cloned() else { return Err(UnknownPlayer { players }) };
        // Someone who is called B is not whoever had that seat in a game without names.
        let is_seat =
            digests.iter().flat_map(|digest| &digest.sides).all(|side| side.nameless || side.name != player);
        let is_own = |side: &Side| side.name == player && side.nameless == is_seat;
        let seats = digests.iter().enumerate().filter_map(|(index, digest)| {
            let side =
                [Player::A, Player::B].into_iter().find(|&side| is_own(&digest.sides[side as usize]))?;
            Some((SummedGame::of(index, digest, side), &digest.sides[side as usize]))
        });
        let (games, sides): (Vec<_>, Vec<_>) = seats.unzip();
        let [won, tied, lost] = [Outcome::Win, Outcome::Tie, Outcome::Loss]
            .map(|outcome| games.iter().filter(|game| game.result == Some(outcome)).count());
        let mistakes = habits(&sides);
        let results = message!("summary-results", player, games = games.len(), won, tied, lost);
        let left_out = LeftOut::all(digests, is_own);
        let thrown_away: u64 = games.iter().map(|game| game.thrown_away).sum();
        let worst = mistakes.first().map_or_else(
            || message!("summary-no-mistakes"),
            |Habit { name, text, lesson, .. }| message!("summary-worst", name, text, lesson),
        );
        let text = [
            Some(results),
            (!left_out.is_empty()).then(|| message!("summary-left-out", games = left_out.len())),
            (thrown_away > 0).then(|| message!("summary-thrown-away", player, boxes = thrown_away)),
            Some(worst),
        ];
        Ok(Self {
            text: Message::joined(text.into_iter().flatten(), " "),
            left_out,
            thrown_away,
            player,
            players,
            won,
            tied,
            lost,
            games,
            mistakes,
        })
    }
}

impl SummedGame {
    fn of(index: usize, digest: &Digest, side: Player) -> Self {
        let (own, opponent) =
            (&digest.sides[side as usize], digest.sides[side.opponent() as usize].name.clone());
        let result = own.result.map(|sign| Outcome::of_final(sign.into()));
        let at_the_latest = own.lost_by.map(|number| message!("summary-lost-by", number));
        let mut text = match (own.fatal, result) {
            (Some(Slip { number, kind, proven }), _) => {
                let lost_at = message!("summary-lost-at", number, name = kind.name(), proven);
                at_the_latest.filter(|_| !proven).into_iter().chain([lost_at]).collect()
            }
            (None, Some(Outcome::Loss)) if digest.unfinished => {
                let lost = at_the_latest.unwrap_or(message!("summary-result", outcome = key(Outcome::Loss)));
                vec![lost, message!("summary-unfinished")]
            }
            (None, Some(Outcome::Loss)) => vec![at_the_latest.unwrap_or(message!("summary-lost-slowly"))],
            (None, result) => vec![message!("summary-result", outcome = result.map_or("open", key))],
        };
        let boxes: u64 = own.thrown_away.iter().map(|&(_, boxes)| u64::from(boxes)).sum();
        text.extend((boxes > 0).then(|| message!("habit-thrown-away", boxes)));
        Self {
            index,
            side,
            opponent,
            result,
            lost_at: own.fatal.map(|slip| slip.number),
            kind: own.fatal.map(|slip| slip.kind),
            proven: own.fatal.map(|slip| slip.proven),
            lost_by: own.lost_by,
            thrown_away: boxes,
            text: Message::joined(text, "; "),
        }
    }
}

impl LeftOut {
    fn all(digests: &[Digest], is_own: impl Fn(&Side) -> bool) -> Vec<Self> {
        let others = digests.iter().enumerate().filter(|(_, digest)| !digest.sides.iter().any(&is_own));
        let others =
            others.map(|(index, digest)| (index, digest.sides.each_ref().map(|side| side.name.clone())));
        let left_out = |(index, names): (usize, [String; 2])| Self {
            index,
            text: message!("summary-other-game", a = names[0], b = names[1]),
            names,
        };
        others.map(left_out).collect()
    }
}

fn players(digests: &[Digest]) -> Vec<String> {
    let mut seen = BTreeMap::new();
    for (order, side) in digests.iter().flat_map(|digest| &digest.sides).enumerate() {
        seen.entry(&side.name).or_insert((0, order)).0 += 1;
    }
    let mut players: Vec<_> = seen.into_iter().collect();
    players.sort_by_key(|&(_, (games, order))| (Reverse(games), order));
    players.into_iter().map(|(name, _)| name.clone()).collect()
}
