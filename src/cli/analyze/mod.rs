//! `kamertje analyze`

mod pictures;
pub(super) mod tables;

use super::colour::painted;
use super::language::{self, say};
use super::output::Output;
use super::positions::{Manner, PositionFlags};
use super::standing::StandingFlags;
use super::words::{self, joined, paragraph};
use crate::advice::{Analysis, MoveAnalysis, Role, Tried};
use crate::api::question;
use crate::formats::Record;
use crate::game::{Assumed, Game};
use crate::render::{self, Marks, Tone};

/// Advise a move and say why, and draw the position with the value of every move
#[derive(clap::Args)]
#[command(mut_arg("time", |time| time.default_value("5s")), after_help = "Examples:
  kamertje analyze positions/midgame-5x5.txt
  kamertje analyze positions/double-deal.txt --turn A --try c2-c3
  kamertje analyze diagram.txt --score 3-1 --turn B
  kamertje analyze game.txt --ply 24 --time 1m --lang nl")]
pub struct Analyze {
    #[command(flatten)]
    question: question::Analyze,

    #[command(flatten)]
    standing: StandingFlags,

    #[command(flatten)]
    positions: PositionFlags,
}

impl Analyze {
    pub fn run(&self, output: &mut Output) -> std::io::Result<()> {
        let manner = Manner { standing: self.standing, ..Manner::default() };
        self.positions.answer(&self.question, manner, text, output)
    }
}

fn text(record: &Record, analysis: &Analysis) -> String {
    let game = &record.game;
    if let Some(tried) = &analysis.tried {
        return heading(record, analysis) + "\n" + &what_if(game, tried);
    }
    let mut sections = vec![
        heading(record, analysis),
        advice(analysis),
        tables::candidates(&analysis.candidates, game.coin_names()),
    ];
    sections.push(pictures::pictures(game, analysis));
    sections.extend(game.position().board().map(|board| tables::owners(analysis, board)));
    if !game.position().is_finished() {
        sections.extend([tables::parts(analysis), tables::nim_sum(analysis)]);
        sections
            .extend(game.position().board().is_none().then(|| tables::moves(analysis, game.coin_names())));
        sections.push(summary(game, analysis));
    }
    sections.retain(|section| !section.is_empty());
    sections.join("\n")
}

fn heading(record: &Record, Analysis { score: [a, b], turn, assumed, .. }: &Analysis) -> String {
    let position = record.game.position();
    let name = match position.board() {
        Some(board) if board.is_shaped() => {
            say!("analyze-shape", size = board.size(), boxes = board.squares().count())
        }
        Some(board) => say!("analyze-board", size = board.size()),
        None => say!("analyze-graph"),
    };
    let remark = match assumed {
        _ if position.is_finished() => return name + "\n",
        Assumed { score: true, turn: true } => Some(say!("analyze-assumed-both")),
        Assumed { score: true, .. } => Some(say!("analyze-assumed-score")),
        Assumed { turn: true, .. } => Some(say!("analyze-assumed-turn")),
        _ => None,
    };
    joined([say!("analyze-heading", name, a, b, turn)].into_iter().chain(remark), " ") + "\n"
}

/// The move with its result, and then a reason a row. The heading has told what is assumed.
fn advice(analysis: &Analysis) -> String {
    let said = |role| {
        let own = analysis.advice.iter().filter(move |advice| advice.role() == role);
        own.map(|advice| advice.words(language::chosen()))
    };
    let verdict = paragraph("", &joined(said(Role::Move).chain(said(Role::Result)), " "));
    let trap = analysis.trap.as_ref().map(|trap| trap.words(language::chosen()));
    let reasons: String = said(Role::Reason).chain(trap).map(|reason| paragraph("- ", &reason)).collect();
    painted(verdict.trim_end(), Tone::Strong) + "\n" + &reasons
}

/// What comes of a move, the play up to where that shows, and the position there.
fn what_if(game: &Game, tried: &Tried) -> String {
    let (mut then, mut marks) = (game.clone(), Marks::default());
    let play = words::turns(&mut then, &[&[tried.cut], &tried.line[..tried.shows_after]].concat());
    let open: Vec<u32> = then.position().to_coins().coins().collect();
    let is_whole = |coins: &[u32]| coins.iter().all(|coin| open.contains(coin));
    let shapes: Vec<_> =
        tried.points.shapes.iter().filter(|shape| is_whole(&shape.coin_numbers)).cloned().collect();
    let legend = game.position().board().and_then(|_| pictures::mark_shapes(&mut marks, &shapes));
    let [a, b] = then.standing().score;
    let caption = joined([say!("tried-caption", a, b)].into_iter().chain(legend), " ");
    let picture = render::position(&then, &marks).painted(painted)
        + &painted(paragraph("", &caption).trim_end(), Tone::Faint);
    format!("{}\n{play}\n{picture}\n", paragraph("", &tried.words(language::chosen())))
}

/// The chains and loops by length, and each value that is known with the moves that are proven best by it.
fn summary(game: &Game, analysis: &Analysis) -> String {
    let mut rows = Vec::new();
    for (name, is_loop) in [(say!("analyze-chains"), false), (say!("analyze-loops"), true)] {
        let chains = analysis.chains.iter().filter(|chain| chain.is_loop == is_loop);
        let lengths = joined(chains.map(|chain| chain.coin_numbers.len()).filter(|&length| length > 1), ", ");
        rows.extend((!lengths.is_empty()).then_some((name, lengths)));
    }
    let named = |moves: Vec<&MoveAnalysis>| {
        (!moves.is_empty()).then(|| {
            joined(
                moves.iter().map(|option| painted(game.coin_names().cut(option.value.cut), Tone::Good)),
                " ",
            )
        })
    };
    if let Some(value) = analysis.nimstring {
        let winners = analysis.moves.iter().filter(|option| option.value.wins_nimstring == Some(true));
        let value = painted(value, Tone::Strong);
        let text = named(winners.collect()).map(|moves| say!("analyze-won-by", value, moves));
        rows.push(("Nimstring".into(), text.unwrap_or(value)));
    }
    if analysis.candidates.is_empty() {
        let margin = words::scaled(game, painted(analysis.margin, Tone::Strong));
        let text =
            named(analysis.best_moves().collect()).map(|moves| say!("analyze-reached-by", margin, moves));
        rows.push((say!("column-margin"), text.unwrap_or(margin)));
    }
    words::labelled(&rows)
}
