//! One game of a match, from its opening.

use super::bot::{Bot, Failure};
use super::{Match, NAMES};
use crate::board::{Board, Line, Size};
use crate::cli::notation;
use crate::formats::one_line;
use crate::game::{Game, Player};
use crate::message;
use crate::search::Cancel;
use crate::words::Message;
use std::collections::HashSet;
use std::time::Duration;

/// How often to draw again for an opening that is new. A small board runs out of them.
const TRIES: usize = 50;

/// Bots are counted 0 and 1, in the order of the command line.
pub struct Report {
    pub game: Game,
    /// How many of its moves the referee made.
    opening: usize,
    /// The side of bot 0.
    pub side: Player,
    pub failure: Option<(Player, Failure)>,
    pub slowest: [Duration; 2],
    /// The bot, the position and its chance there.
    pub chances: Vec<(usize, String, f64)>,
}

impl Report {
    pub fn bot_of(&self, player: Player) -> usize {
        usize::from(player != self.side)
    }

    /// Of A and B.
    pub fn names(&self) -> [&'static str; 2] {
        [Player::A, Player::B].map(|player| NAMES[self.bot_of(player)])
    }

    /// The game from the end of its opening, for which no bot is to blame.
    pub fn played(&self) -> Game {
        let start = self.game.at_ply(self.opening).expect("the game begins with its opening");
        let mut game = Game::resumed(start.position().clone(), start.standing(), []);
        for played in &self.game.history()[self.opening..] {
            game.play(played.cut).expect("it was played");
        }
        game
    }

    pub fn winner(&self) -> Option<Player> {
        self.failure.as_ref().map(|(loser, _)| loser.opponent()).or(self.game.standing().leader())
    }

    /// Who lost without playing on, and why.
    pub fn forfeit(&self) -> Option<Message> {
        self.failure.as_ref().map(|(loser, failure)| failure.message(NAMES[self.bot_of(*loser)]))
    }

    /// 1 for a win, 0.5 for a tie and 0 for a loss; `None` for a forfeit, which tells nothing of a chance.
    pub fn points(&self, bot: usize) -> Option<f64> {
        let points = self.winner().map_or(0.5, |winner| f64::from(self.bot_of(winner) == bot));
        self.failure.is_none().then_some(points)
    }
}

/// Openings of up to `lines` random lines that offer no box, all different where the board allows.
pub fn openings(size: Size, lines: usize, seed: u64) -> impl Iterator<Item = Game> {
    let (mut rng, mut seen) = (fastrand::Rng::with_seed(seed), HashSet::new());
    let mut draw = move || {
        let mut game = Game::new(Board::empty(size));
        while game.history().len() < lines
            && let Some(board) = game.position().board()
        {
            let is_safe =
                |&line: &Line| size.squares_beside(line).all(|square| board.sides_drawn(square) < 2);
            let Some(line) = rng.choice(board.free_lines().filter(is_safe).collect::<Vec<_>>()) else {
                break;
            };
            game.play(line).expect("the line is free");
        }
        game
    };
    std::iter::repeat_with(move || {
        (0..TRIES).map(|_| draw()).find(|game| seen.insert(one_line(game))).unwrap_or_else(&mut draw)
    })
}

/// Both bots start afresh, so that neither remembers the opening from its other side. `cancel` leaves the game
/// unfinished.
pub fn play(
    rules: &Match,
    opening: Game,
    side: Player,
    seed: u64,
    cancel: &Cancel,
) -> Result<Report, Message> {
    let mut bots = [Bot::start(&rules.bot1)?, Bot::start(&rules.bot2)?];
    let mut report = Report {
        opening: opening.history().len(),
        game: opening,
        side,
        failure: None,
        slowest: Default::default(),
        chances: Vec::new(),
    };
    let greetings = [Player::A, Player::B]
        .map(|player| bots[report.bot_of(player)].greet(seed).map_err(|failure| (player, failure)));
    report.failure = match greetings {
        [Err(_), Err(_)] => return Err(message!("match-no-greeting")),
        [first, second] => {
            first.and(second).and_then(|()| referee(rules, &mut bots, &mut report, cancel)).err()
        }
    };
    Ok(report)
}

fn referee(
    rules: &Match,
    bots: &mut [Bot; 2],
    report: &mut Report,
    cancel: &Cancel,
) -> Result<(), (Player, Failure)> {
    let (mut clocks, increment) = (rules.clock.map(|time| [time; 2]), rules.increment.unwrap_or_default());
    while !report.game.position().is_finished() && !cancel.is_cancelled() {
        let player = report.game.standing().turn;
        let bot = report.bot_of(player);
        let (limit, patience) = match clocks {
            Some(left) => {
                let [a, b] = [Player::A, Player::B].map(|player| left[report.bot_of(player)].as_millis());
                (format!("wtime {a} btime {b} winc {0} binc {0}", increment.as_millis()), left[bot])
            }
            None => (format!("movetime {}", rules.time.as_millis()), rules.time.saturating_add(rules.grace)),
        };
        let game = &mut report.game;
        let answer = bots[bot].go(game, &limit, patience).map_err(|failure| (player, failure))?;
        if let Some(left) = &mut clocks {
            left[bot] = left[bot].saturating_sub(answer.time).saturating_add(increment);
        }
        report.slowest[bot] = report.slowest[bot].max(answer.time);
        report.chances.extend(answer.chance.map(|chance| (bot, one_line(game), chance)));
        notation::play(game, &answer.best).map_err(|error| (player, Failure::Illegal(answer.best, error)))?;
    }
    Ok(())
}

#[test]
fn openings_are_seeded_varied_and_offer_nothing() {
    let draw = |seed| openings(Size::new(3, 3).unwrap(), 6, seed).take(40).collect::<Vec<_>>();
    let games = draw(1);
    assert!(games == draw(1) && games != draw(2));
    assert_eq!(games.iter().map(one_line).collect::<HashSet<_>>().len(), 40);
    assert!(games.iter().all(|game| game.position().to_coins().captures().taken == 0));
}
