//! `kamertje review`

mod graph;
mod moves;
mod summary;

use super::colour::painted;
use super::games::GameFlags;
use super::language::{self, say};
use super::output::{Output, json_line};
use super::research::StoreFlag;
use super::words::{self, paragraph};
use crate::advice::{Digest, Players, Summary};
use crate::api::Answer;
use crate::api::question::{self, Reviewed};
use crate::formats::Record;
use crate::game::Player;
use crate::render::Tone;
use std::io;

/// Go through games: what each move was worth, where they were lost, and by which kind of mistake
///
/// Each game is proven backwards from the end for as long as --time allows, and estimated before that.
/// Several games are summed up for one player.
#[derive(clap::Args)]
#[command(mut_arg("time", |time| time.default_value("5s").help("The most time for each game, such as 100ms, 5s or 2m")))]
#[command(after_help = "Examples:
  kamertje review positions/game-3x3.txt
  kamertje review game.txt --time 1m --store reviews.db
  kamertje review little-golem.txt more/*.txt --player Anna")]
pub struct Review {
    /// Sum up for this player [default: who played most of the games]
    #[arg(long, value_name = "NAME")]
    player: Option<String>,

    /// Give only the summary
    #[arg(long)]
    summary: bool,

    /// List every move even of several games
    #[arg(long, conflicts_with = "summary")]
    moves: bool,

    #[command(flatten)]
    store: StoreFlag,

    #[command(flatten)]
    games: GameFlags,
}

/// The games that have been reviewed.
struct Reviews<'a> {
    flags: &'a Review,
    titles: Vec<String>,
    digests: Vec<Digest>,
}

impl Review {
    pub fn run(&self, output: &mut Output) -> io::Result<()> {
        let mut reviews = Reviews { flags: self, titles: Vec::new(), digests: Vec::new() };
        let unreviewed = self.games.answer(
            &question::Review {},
            &self.store,
            self.player.as_deref(),
            |title, answer| reviews.show(title, &answer),
            output,
        )?;
        let (json, count) = (self.games.is_json(), reviews.digests.len());
        if count == 0 || !self.summary && (json || count == 1 && self.player.is_none()) {
            return Ok(());
        }
        match Summary::of(&reviews.digests, self.player.as_deref()) {
            Ok(summary) if json => output.print(&json_line(&summary)),
            Ok(summary) => {
                output.print(if count == 1 && !self.summary { "\n" } else { "" })?;
                output.print(&summary::text(&summary, &reviews.titles, &unreviewed))
            }
            Err(unknown) => output.fault(unknown.message().into(), json),
        }
    }
}

impl Reviews<'_> {
    fn show(
        &mut self,
        title: Option<&str>,
        answer @ Answer { record, found: reviewed, .. }: &Answer<Reviewed>,
    ) -> String {
        self.titles.push(title.unwrap_or_default().into());
        self.digests.push(reviewed.digest.clone());
        if self.flags.summary {
            return String::new();
        } else if self.flags.games.is_json() {
            return answer.json() + "\n";
        }
        let (names, review) = (Players::new(record.names.as_ref()), &reviewed.review);
        let mut sections = vec![account(record, &names, reviewed)];
        if !review.moves.is_empty() {
            sections.push(graph::graph(review, &names));
            sections
                .extend((title.is_none() || self.flags.moves).then(|| moves::table(record, &names, review)));
        }
        sections.retain(|section| !section.is_empty());
        match title {
            Some(title) => format!("{}\n{}\n", painted(title, Tone::Strong), sections.join("\n")),
            None => sections.join("\n"),
        }
    }
}

fn account(record: &Record, names: &Players, Reviewed { winner, review, text, .. }: &Reviewed) -> String {
    let ([a, b], [a_boxes, b_boxes]) = ([Player::A, Player::B].map(|player| names.of(player)), review.score);
    let seats = record.names.as_ref().map(|_| say!("review-names", a, b) + "\n").unwrap_or_default();
    let result = match winner.map(|winner| names.of(winner)) {
        Some(winner) if review.finished && !record.assumed.score => {
            say!("game-won", winner, most = a_boxes.max(b_boxes), least = a_boxes.min(b_boxes))
        }
        _ if review.finished => words::result(record.game.standing(), !record.assumed.score),
        Some(winner) => say!("review-resigned", a, a_boxes, b, b_boxes, winner),
        None => say!("review-unfinished", a, a_boxes, b, b_boxes),
    };
    let mut story = text.words(language::chosen());
    story.extend(
        review.stopped.map(|stopped| format!(" {}", say!("review-inexact", cause = words::cause(stopped)))),
    );
    format!("{seats}{result}\n{}", paragraph("", &story))
}
