//! Move lists: a size or a starting position, then the moves in the order played.

mod list;

use super::caption::{self, Heading, tag};
use super::record::owners;
use super::size::{self, size_line};
use super::text::{TextLine, filled, has_word};
use super::token::{Token, has_move, is_midpoints, is_numbered_dots, tokens};
use super::writer::{Refusal, opening_size};
use super::{Codec, Fit, ReadError, Reader, Record, line, one_line};
use crate::board::Sides;
use crate::game::Player;
use crate::message;
use crate::words::Message;
use list::List;

pub(super) const CODEC: Codec =
    Codec { names: &["moves"], reader: Reader::Whole { fit, read }, write, drops: &[] };

fn start_tag(text: &str) -> Option<&str> {
    tag(text, "start").filter(|position| line::is_meant(position))
}

/// The position in `WxH:BITS a1-b1`, and the moves after it.
fn position_then_moves(text: &str) -> Option<(&str, &str)> {
    let (position, moves) = line::split_at_moves(text);
    let (head, fields) = position.split_once(':')?;
    // After a size and a colon may also come a move, or its number.
    let has_bits = fields.contains(':') || fields.matches(['0', '1']).count() >= 4;
    let is_position = line::is_meant(head) && has_bits && !has_move(fields);
    (is_position && !moves.is_empty()).then_some((position, moves))
}

/// Whether the moves follow this line, or start on it.
fn is_head(text: &str) -> bool {
    start_tag(text).is_some() || size_line(text).is_some_and(|(.., rest)| has_move(rest) || !has_word(rest))
}

fn starts_with_move(text: &str) -> bool {
    let mut tokens = tokens(without_tag(text)).map(|(token, _)| token);
    tokens.find(|token| !matches!(token, Token::Number(_) | Token::Player(_))) == Some(Token::Line)
        || is_midpoints(without_tag(text))
}

fn without_tag(text: &str) -> &str {
    tag(text, "moves").unwrap_or(text)
}

fn fit(lines: &[TextLine]) -> Fit {
    let mut texts = filled(lines).map(TextLine::content);
    if texts.clone().any(|text| start_tag(text).is_some()) {
        return Fit::Certain;
    }
    if texts.clone().any(has_move) {
        return Fit::Good;
    }
    let after_size = |text| size_line(text).map_or(without_tag(text), |(.., rest)| rest);
    if let Some(midpoints) = texts.clone().find(|&text| is_midpoints(after_size(text))) {
        let has_size = texts.any(|text| size_line(text).is_some());
        return if has_size { Fit::Good } else { Fit::Weak.when(midpoints.starts_with("1.")) };
    }
    let is_numbered = |text| is_numbered_dots(after_size(text)) && line::fit(text) < Fit::Good;
    if texts.clone().any(is_numbered) && texts.clone().any(is_head) {
        return Fit::Good;
    }
    // A size with nothing after it is a one-line position, unless it has a label or a heading.
    let Some((head, (.., ""))) = texts.find_map(|text| Some((text, size_line(text)?))) else {
        return Fit::No;
    };
    let is_bare = matches!(size::leading_size(head), Some((_, "")));
    Fit::Weak.when(texts.next().is_some() || !is_bare || filled(lines).any(Heading::fits))
}

fn read(lines: &[TextLine]) -> Result<Record, ReadError> {
    let winner = |line: &TextLine| tag(line.content(), "winner").and_then(caption::player);
    let stated_winner = filled(lines).find_map(winner);
    let (heading, lines) = Heading::among(filled(lines).filter(|line| winner(line).is_none()))?;
    let at = lines.iter().position(|line| is_head(line.content()) || starts_with_move(line.content()));
    let (titles, body) = lines.split_at(at.unwrap_or(0));
    let (head, body) = body.split_first().ok_or_else(|| ReadError::new(message!("read-no-size")))?;
    let position =
        tag(head.content(), "start").map(line::split_at_moves).or(position_then_moves(head.content()));
    let (start, rest) = match (position, size_line(head.content())) {
        (Some((position, rest)), _) => (line::read(head, position)?, rest),
        (_, Some((sides, own, rest))) => (Record::opening_on(size::opening(sides, head, own)?), rest),
        _ => {
            return Err(head.error(message!("read-moves-without-size")));
        }
    };
    let texts = body.iter().map(|line| without_tag(line.content())).chain([rest]);
    let mut list = List::new(heading.onto(Record { is_record: true, ..start }), texts);
    list.read_moves(head, rest)?;

    // A greeting or a signature may follow the last move.
    let end = body.iter().rposition(|line| !list.is_remark(line.content())).map_or(0, |last| last + 1);
    let mut skipped = titles.iter().find(|line| has_move(line.content()));
    for (index, line) in body.iter().enumerate() {
        if list.read_statement(line)? {
            continue;
        }
        if index >= end && list.has_begun() {
            skipped = skipped.or(Some(line));
        } else {
            list.read_moves(line, without_tag(line.content()))?;
        }
    }
    let size_doubt = list.size_doubt().filter(|_| position.is_none());
    let mut record = list.finish(titles)?;
    if !record.game.position().is_finished() {
        record.stated_winner = stated_winner;
    }
    record.doubts.extend(skipped.map(|line| message!("note-remark", line = line.number)));
    record.doubts.extend(size_doubt);
    record.doubts.extend(titles.iter().find_map(|line| unheeded(line, &record)));
    Ok(record)
}

/// A title that names a rim or a house rule sets neither.
fn unheeded(title: &TextLine, record: &Record) -> Option<Message> {
    let start = record.game.first_position().board();
    let is_unheeded = |word: &&str| match Sides::named(word) {
        Some(sides) => start.is_some_and(|board| *board != board.with_sides(sides)),
        None => ["misere", "misère"].contains(&word.to_lowercase().as_str()),
    };
    let word = title.content().split(|c: char| !c.is_alphabetic()).find(is_unheeded)?;
    Some(message!("note-title-unheeded", line = title.number, word))
}

fn write(record: &Record) -> Result<String, Refusal> {
    let game = &record.game;
    let start = game.start();
    let mut text = caption::write_heading(record);
    text += &match opening_size(&start) {
        Some(size) => format!("{size}\n"),
        None => format!("Start: {}\n", one_line(&start)),
    };
    let owners = owners(&start);
    if !owners.is_empty() {
        text += "Owners:";
        for group in [Player::A, Player::B] {
            text += &format!(" {group}");
            text.extend(
                owners.iter().filter(|(_, owner)| *owner == group).map(|(coin, _)| format!(" {coin}")),
            );
        }
        text += "\n";
    }
    for (number, played) in (1..).zip(game.history()) {
        text += &format!("{number}. {} {}\n", played.player, played.cut);
    }
    if let [a, b] = game.standing().score
        && !game.history().is_empty()
    {
        text += &format!("Score: {a}-{b}\n");
    }
    if let Some(winner) = record.stated_winner.filter(|_| !game.position().is_finished()) {
        text += &format!("Winner: {winner}\n");
    }
    Ok(text)
}
