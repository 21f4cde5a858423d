//! Proven best play to the end of the game, turn by turn. Of equally good moves it has the plainest.

use super::ChainShape;
use super::gift::{Gift, plain_moves};
use crate::coins::{Coins, Move};
use crate::engine::Engine;
use crate::game::margin_after;
use crate::search::Budget;

/// Each move of a line costs several passes over the position, so a larger one is not played through.
const MOST_STRINGS: usize = 400;

pub(super) struct Playthrough {
    /// The first is that of the player who is advised, and they alternate.
    pub turns: Vec<Turn>,
}

pub(super) struct Turn {
    pub moves: Vec<Move>,
    pub takes: usize,
    pub ending: Ending,
}

pub(super) enum Ending {
    /// The game is over.
    Last,
    /// These many boxes could be taken, and are left to the other player.
    Declines(usize),
    /// A move in the position `before`, in which nothing could be taken.
    Plays { before: Coins, gift: Gift },
}

/// How a long chain or a loop is answered. With `May`, taking all and declining get as many boxes.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Reply {
    Takes,
    MayTake,
    MayDecline,
    Declines,
}

impl Turn {
    /// The move that ends it.
    pub fn last(&self) -> Move {
        *self.moves.last().expect("a turn has a move")
    }

    /// The long chain or loop that it opens.
    pub fn opened(&self) -> Option<ChainShape> {
        let Ending::Plays { gift, .. } = &self.ending else { return None };
        (gift.is_loony() && !gift.is_half_hearted())
            .then(|| ChainShape { coin_numbers: gift.coins.clone(), is_loop: gift.decline == Some(4) })
    }

    pub fn is_loony(&self) -> bool {
        matches!(&self.ending, Ending::Plays { gift, .. } if gift.is_loony())
    }

    /// Whether it opens a long chain or a loop because nothing else is left.
    fn must_open(&self) -> bool {
        let Ending::Plays { before, gift } = &self.ending else { return false };
        gift.is_loony() && plain_moves(before).into_iter().all(|cut| Gift::after(before, cut).is_loony())
    }

    pub fn declined(&self) -> usize {
        if let Ending::Declines(boxes) = self.ending { boxes } else { 0 }
    }
}

impl Playthrough {
    pub fn is_within_reach(position: &Coins) -> bool {
        position.string_count() <= MOST_STRINGS
    }

    /// Begins with the moves `given`, which must get exactly `margin` unless they end the game. `None` if the budget runs out.
    pub fn after(
        position: &Coins,
        given: &[Move],
        mut margin: i32,
        engine: &Engine,
        budget: &Budget,
    ) -> Option<Self> {
        if !Self::is_within_reach(position) {
            return None;
        }
        let (mut position, mut given) = (position.clone(), given.iter().copied());
        let (mut turns, mut moves, mut takes) = (Vec::new(), Vec::new(), 0);
        while position.string_count() > 0 {
            let any_best = || {
                let solution = engine.solve(&position, budget);
                solution.bounds.exact().and(solution.best)
            };
            let plainest =
                || crate::advice::gift::plainest(engine, &position, margin, &budget.with_share(0.3));
            let cut = given.next().or_else(plainest).or_else(any_best)?;
            let (after, captures) = position.after(cut)?;
            moves.push(cut);
            takes += captures;
            margin = margin_after(margin, captures);
            let ending = match captures {
                0 if position.captures().taken > 0 => Some(Ending::Declines(after.captures().taken)),
                0 => Some(Ending::Plays { before: position, gift: Gift::on(&after) }),
                _ => (after.string_count() == 0).then_some(Ending::Last),
            };
            if let Some(ending) = ending {
                turns.push(Turn {
                    moves: std::mem::take(&mut moves),
                    takes: std::mem::take(&mut takes),
                    ending,
                });
            }
            position = after;
        }
        Some(Self { turns })
    }

    pub fn moves(&self) -> Vec<Move> {
        self.turns.iter().flat_map(|turn| turn.moves.iter().copied()).collect()
    }

    /// The coins that the first player takes, where the line begins at `start`.
    pub fn coins_of_first(&self, start: &Coins) -> Vec<u32> {
        let (mut position, mut taken) = (start.clone(), Vec::new());
        for (index, turn) in self.turns.iter().enumerate() {
            let before: Vec<u32> = position.coins().collect();
            position = turn.moves.iter().fold(position, |own, &cut| own.after(cut).expect("a legal move").0);
            if index % 2 == 0 && turn.takes > 0 {
                let left: Vec<u32> = position.coins().collect();
                taken.extend(before.into_iter().filter(|coin| !left.contains(coin)));
            }
        }
        taken
    }

    /// The first turn in which a player has to open a long chain or a loop.
    pub fn endgame(&self) -> Option<usize> {
        self.turns.iter().position(Turn::must_open)
    }

    /// What the player who is opened to in this turn does, and whether the other way would get as much.
    pub fn reply_to(&self, turn: usize) -> Reply {
        let Ending::Plays { gift, .. } = &self.turns[turn].ending else { return Reply::Takes };
        let takes = self.takes(turn + 1..self.turns.len());
        // Taking T gets T + v and declining c gets T − 2c − v, so they are equal just if the best is T − c.
        let is_even = takes[1 - turn % 2] + gift.decline.unwrap_or(0) == takes[turn % 2] + gift.coins.len();
        match self.turns[turn + 1].declined() {
            0 if is_even => Reply::MayTake,
            0 => Reply::Takes,
            _ if is_even => Reply::MayDecline,
            _ => Reply::Declines,
        }
    }

    /// The long chains and loops that are opened from this turn on.
    pub fn opened_from(&self, turn: usize) -> Vec<ChainShape> {
        self.turns[turn..].iter().filter_map(Turn::opened).collect()
    }

    /// The boxes that the advised player and the opponent take in these turns.
    pub fn takes(&self, turns: impl IntoIterator<Item = usize>) -> [usize; 2] {
        let mut takes = [0; 2];
        turns.into_iter().for_each(|turn| takes[turn % 2] += self.turns[turn].takes);
        takes
    }
}
