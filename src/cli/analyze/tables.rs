//! The components, their sum and the moves, as tables.

use crate::advice::{Analysis, Candidate, ComponentValue, MoveAnalysis, RegionValue};
use crate::board::Board;
use crate::cli::colour::painted;
use crate::cli::language::say;
use crate::cli::tabular::aligned;
use crate::cli::words::{self, joined, paragraph};
use crate::coins::Names;
use crate::nimstring::Value;
use crate::render::{self, Tone};
use std::cmp::Reverse;
use std::collections::BTreeMap;

/// How much of a candidate's line is shown.
const EXPECTED_MOVES: usize = 6;
/// From these chances on, a box is marked with its likely owner in lower case, and in a capital.
const LIKELY: [f32; 2] = [0.7, 0.8];

/// Each component with its regions and their numbers, where it has more than one.
pub fn numbered_regions(analysis: &Analysis) -> Vec<(&ComponentValue, Vec<(&RegionValue, usize)>)> {
    let mut numbers = 1..;
    let components = analysis.components.iter();
    components
        .map(|part| {
            (part, part.regions.iter().filter(|_| part.regions.len() > 1).zip(&mut numbers).collect())
        })
        .collect()
}

/// A single part needs no table.
pub fn parts(analysis: &Analysis) -> String {
    if analysis.components.iter().map(|part| part.regions.len().max(1)).sum::<usize>() < 2 {
        return String::new();
    }
    let [coins, strings] = [say!("column-coins"), say!("column-strings")];
    let mut rows = format!("{}  \t{coins}\t{strings}\t{}\n", say!("column-component"), say!("column-value"));
    let [coins, strings] = [coins, strings].map(|heading| heading.chars().count());
    for (index, (part, regions)) in numbered_regions(analysis).into_iter().enumerate() {
        let label = painted(&part.label, Tone::Part(index));
        rows += &format!(
            "{label}\t{:coins$}\t{:strings$}\t{}\n",
            part.coins,
            part.strings,
            words::value(part.nimstring)
        );
        for (region, number) in regions {
            let label = painted(format!("  {}", say!("analyze-region", number)), Tone::Part(number - 1));
            rows += &format!(
                "{label}\t{:coins$}\t\t{}\n",
                region.coin_numbers.len(),
                words::value(region.nimstring)
            );
        }
    }
    aligned(&rows)
}

/// The binary table of the smallest independent parts, where there are several and all are nimbers.
pub fn nim_sum(analysis: &Analysis) -> String {
    let mut terms = Vec::new();
    for (component, regions) in numbered_regions(analysis) {
        terms.extend(regions.is_empty().then(|| (component.label.clone(), component.nimstring)));
        terms.extend(
            regions.iter().map(|(region, number)| (say!("analyze-region", number), region.nimstring)),
        );
    }
    let row = |(label, value)| match value {
        Some(Value::Nimber(nimber)) => Some((label, nimber)),
        _ => None,
    };
    let rows: Option<Vec<_>> = terms.into_iter().map(row).collect();
    rows.filter(|rows| rows.len() > 1)
        .map(|rows| render::binary_table(&rows, &say!("nim-total")).painted(painted))
        .unwrap_or_default()
}

/// The moves by their margin and by what they take and leave, the best first.
pub fn moves(analysis: &Analysis, names: &Names) -> String {
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    for &MoveAnalysis { value, margin, .. } in &analysis.moves {
        let rank = Reverse((margin.bounds().lower, margin.bounds().upper));
        groups
            .entry((rank, margin.to_string(), value.captures, value.nimstring))
            .or_default()
            .push(value.cut);
    }
    let [margins, takes, leaves] = [say!("column-margin"), say!("column-takes"), say!("column-leaves")];
    let width = groups.keys().map(|key| key.1.len()).fold(margins.len(), usize::max);
    let mut text = format!("{margins:width$}  {takes}  {leaves}  {}\n", say!("column-moves"));
    let [takes, leaves] = [takes, leaves].map(|heading| heading.len());
    for ((_, margin, captures, left), cuts) in groups {
        let lead = format!("{margin:width$}  {captures:<takes$}  {:<leaves$}  ", words::value(left));
        text += &paragraph(&lead, &names.cuts(cuts));
    }
    text
}

/// The estimate's moves, each with its chance, and the score and the play that is expected.
pub fn candidates(candidates: &[Candidate], names: &Names) -> String {
    if candidates.is_empty() {
        return String::new();
    }
    let prospect = match candidates.iter().filter(|candidate| candidate.outcome.is_some()).count() {
        0 => say!("column-estimate"),
        proven if proven == candidates.len() => say!("column-proven-result"),
        _ => say!("column-prospect"),
    };
    let is_scored = candidates.iter().any(|candidate| candidate.expected_score.is_some());
    let expected = if is_scored { say!("column-expected-score") } else { say!("column-expected-margin") };
    let play = candidates.iter().any(|candidate| !candidate.line.is_empty()).then(|| say!("column-expected"));
    let heading = joined(
        [say!("column-move"), prospect, expected, say!("column-visits")].into_iter().chain(play),
        "\t",
    );
    let row = |candidate: &Candidate| {
        let expected = match (candidate.expected_score, candidate.expected_margin) {
            (Some([a, b]), _) => format!("~{a:.1}-{b:.1}"),
            (None, margin) => margin.map(|margin| format!("~{margin:+.1}")).unwrap_or_default(),
        };
        let (cut, prospect) =
            (names.cut(candidate.cut), words::prospect(candidate.outcome, candidate.chance));
        let line = names.cuts(candidate.line.iter().take(EXPECTED_MOVES));
        format!("{cut}\t{prospect}\t{expected}\t{}\t{line}\n", candidate.visits)
    };
    aligned(&format!("{heading}\n{}", joined(candidates.iter().map(row), "")))
}

/// A letter for each box of a board that one player is likely to get, while the outcome is open.
pub fn owners(analysis: &Analysis, board: &Board) -> String {
    if analysis.owners.is_empty() || analysis.candidates.is_empty() {
        return String::new();
    }
    let letter = |coin: u32| match analysis.owners.iter().find(|own| own.coin == coin) {
        Some(own) if own.chance >= LIKELY[1] => own.player.to_string(),
        Some(own) if own.chance >= LIKELY[0] => own.player.to_string().to_lowercase(),
        Some(_) => ".".into(),
        None => " ".into(),
    };
    let letters: Vec<_> = (1..=board.size().square_count() as u32).map(letter).collect();
    let rows = letters
        .chunks(board.size().width().into())
        .map(|row| format!("  {}", row.join(" ")).trim_end().to_owned() + "\n");
    paragraph("", &say!("analyze-owners")) + &joined(rows, "")
}
