//! A game as the page needs it, so that the page knows no rules.

use super::scene::Scene;
use crate::coins::Move;
use crate::formats::{self, Format, Record, WriteError, one_line};
use crate::game::{Assumed, Player};
use crate::words::Language;
use serde::Serialize;

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct View {
    /// The record without its moves. With the moves after it, it is the record again.
    start: String,
    moves: Vec<Step>,
    ply: usize,
    names: Option<[String; 2]>,
    notes: Vec<String>,
    score: [u16; 2],
    turn: Player,
    assumed: Assumed,
    finished: bool,
    /// Whether the game is finished after all its moves.
    complete: bool,
    leader: Option<Player>,
    /// Of a game that was given up.
    winner: Option<Player>,
    #[serde(flatten)]
    scene: Scene,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct Step {
    #[serde(rename = "move")]
    cut: Move,
    player: Player,
    captures: usize,
}

impl View {
    /// `now` is `whole` after some of its moves.
    pub fn of(now: &Record, whole: &Record, language: Language) -> Result<Self, WriteError> {
        let game = whole.game.start();
        let (complete, standing) = (whole.game.position().is_finished(), now.game.standing());
        let winner = whole.stated_winner.filter(|_| !complete);
        let start = Record { game, stated_winner: winner, ..whole.clone() };
        let steps = whole.game.history().iter();
        Ok(Self {
            start: start_text(&start)?,
            moves: steps
                .map(|step| Step { cut: step.cut, player: step.player, captures: step.captures })
                .collect(),
            ply: now.game.history().len(),
            names: whole.names.clone(),
            notes: whole.doubts.iter().map(|doubt| doubt.words(language)).collect(),
            score: standing.score,
            turn: standing.turn,
            assumed: whole.assumed,
            finished: now.game.position().is_finished(),
            complete,
            leader: standing.leader(),
            winner,
            scene: Scene::of(start.game.position(), &now.game),
        })
    }
}

/// The one-line form leaves out 0-0 and A's turn, which would then read back as assumed.
fn start_text(start: &Record) -> Result<String, WriteError> {
    let text = formats::write(start, Format::Moves)?.text;
    let (line, standing) = (format!("Start: {}", one_line(&start.game)), start.game.standing());
    let score = if !start.assumed.score && standing.score == [0, 0] { ":0-0" } else { "" };
    let turn = if !start.assumed.turn && standing.turn == Player::A { ":A" } else { "" };
    let spelled_out = |own: &str| if own == line { format!("{own}{score}{turn}") } else { own.to_owned() };
    Ok(text.lines().map(spelled_out).collect::<Vec<_>>().join("\n"))
}
