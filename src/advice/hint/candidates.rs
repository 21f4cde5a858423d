//! The best few moves, each with its outcome or its chance.

use super::{Hint, bounds_of};
use crate::advice::margin::Stakes;
use crate::coins::skeleton::{Link, Skeleton};
use crate::coins::{Coins, Move};
use crate::engine::Engine;
use crate::estimate::{Action, Opinion};
use crate::game::{Player, Standing};
use crate::score::{Bounds, Outcome, Proof};
use crate::search::Budget;

/// The most moves of a line, besides those that finish a capture.
const LINE_MOVES: usize = 16;
/// Beyond this a canonical form can take longer than a hint may.
const COMPARED_STRINGS: usize = 150;
/// Each move of a line costs a few passes over the position. When the budget is gone, the lines of all candidates
/// together still get this many strings' worth, which is enough on a board.
const SPARE_STRINGS: usize = 100_000;

/// A move that is worth a thought.
#[derive(Clone, Debug, PartialEq, serde::Serialize)]
#[non_exhaustive]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Candidate {
    /// The move.
    #[serde(rename = "move")]
    pub cut: Move,
    /// How the game ends for its player under best play, if that is proven.
    pub outcome: Option<Outcome>,
    /// Where that is not proven: an estimate of the chance of winning, from 0 to 1, a tie counting half.
    pub chance: Option<f32>,
    /// An estimate of its margin, within what is proven; `None` if there was no time for one.
    pub expected_margin: Option<f32>,
    /// The same as the final boxes of A and of B, if the score is known.
    pub expected_score: Option<[f32; 2]>,
    /// How often the tree search has tried it, which is how much stands behind its estimates.
    pub visits: u32,
    /// The play that is expected after it. There is none where nearly all safe moves seem alike.
    pub line: Vec<Move>,
    #[serde(skip)]
    pub(in crate::advice) is_one_of_many: bool,
}

impl Candidate {
    /// Keeps the expected margin within what is proven of the move, and gives the score that it comes to.
    pub(in crate::advice) fn expect_within(&mut self, own: Bounds, stakes: Stakes) {
        let rounded = |boxes: f32| (10.0 * boxes).round() / 10.0;
        let margin = own.exact().map(|margin| margin as f32).or(self.expected_margin);
        self.expected_margin =
            margin.map(|margin| rounded(margin.max(own.lower as f32).min(own.upper as f32)));
        self.expected_score = self.expected_margin.filter(|_| stakes.is_score_known).map(|margin| {
            let (Standing { score: [a, b], turn, .. }, open) = (stakes.standing, stakes.open as f32);
            let of_a = rounded((open + if turn == Player::A { margin } else { -margin }) / 2.0);
            [f32::from(a) + of_a, f32::from(b) + open - of_a].map(rounded)
        });
    }
}

pub(super) fn list(
    engine: &Engine,
    proof: &Proof,
    hint: &Hint,
    opinions: &[Opinion],
    count: usize,
    budget: &Budget,
) -> Vec<Candidate> {
    let (Some(best), position) = (hint.best.filter(|_| count > 0), proof.position()) else {
        return Vec::new();
    };
    let mut spare = SPARE_STRINGS;
    let mut may_trace = || {
        spare = spare.saturating_sub(position.string_count());
        spare > 0 || budget.check().is_ok()
    };
    let mut candidates: Vec<_> = opinions
        .iter()
        .filter_map(|opinion| candidate(proof, opinion, hint.stakes, &mut may_trace))
        .collect();
    if hint.outcome.is_some() || candidates.is_empty() {
        // The proof's move comes first, in the place of any that leaves the same game.
        let game = |cut| position.after(cut).map(|(after, _)| after.canonical().to_string());
        let same = (position.string_count() <= COMPARED_STRINGS).then(|| game(best)).flatten();
        let is_same = |other: &Candidate| other.cut == best || same.is_some() && game(other.cut) == same;
        let own = candidates.iter().find(|other| is_same(other));
        let first = Candidate {
            cut: best,
            outcome: hint.outcome,
            chance: hint.chance,
            // A win that nothing more is known of is most often the narrowest.
            expected_margin: own
                .and_then(|own| own.expected_margin)
                .or(hint.outcome.map(|_| -hint.stakes.lead() as f32)),
            expected_score: None,
            visits: own.map_or(0, |own| own.visits),
            line: own.filter(|own| own.cut == best).map(|own| own.line.clone()).unwrap_or_default(),
            is_one_of_many: false,
        };
        candidates.retain(|other| !is_same(other));
        candidates.insert(0, first);
        candidates.truncate(count);
    }
    for (index, candidate) in candidates.iter_mut().enumerate() {
        if hint.outcome == Some(Outcome::Loss) {
            (candidate.outcome, candidate.chance) = (hint.outcome, None);
        }
        let own = if candidate.cut == best { hint.own } else { bounds_of(candidate.cut, proof) };
        candidate.chance = candidate.chance.map(|chance| hint.stakes.chance_within(chance, own));
        candidate.expect_within(own, hint.stakes);
        if candidate.outcome.is_some()
            && budget.check().is_ok()
            && let Some((after, _)) = position.after(candidate.cut)
        {
            let proven = engine.best_line(&after, &budget.with_share(1.0 / (count - index) as f64));
            if !proven.is_empty() {
                candidate.line = proven;
            }
        }
    }
    // The tree ranks by visits too, which only the choice of the first needs.
    let prospect = |own: &Candidate| own.outcome.map(Outcome::chance).or(own.chance).unwrap_or_default();
    candidates[1..].sort_by(|a, b| prospect(b).total_cmp(&prospect(a)));
    candidates
}

fn candidate(
    proof: &Proof,
    opinion: &Opinion,
    stakes: Stakes,
    may_trace: impl FnMut() -> bool,
) -> Option<Candidate> {
    let cut = opinion.first_move(proof)?;
    let actions = std::iter::once(opinion.action).chain(opinion.line.iter().copied());
    let line = moves_of(proof.position(), actions, may_trace).into_iter().skip(1).collect();
    let chance = opinion.outcome.is_none().then_some(opinion.chance);
    let Opinion { outcome, visits, is_one_of_many, .. } = *opinion;
    let expected_margin = Some(opinion.final_lead - stakes.lead() as f32);
    Some(Candidate {
        cut,
        outcome,
        chance,
        expected_margin,
        expected_score: None,
        visits,
        line,
        is_one_of_many,
    })
}

/// The moves that carry out `actions`, with the captures between them, for as long as `may_trace` allows.
fn moves_of(
    position: &Coins,
    actions: impl Iterator<Item = Action>,
    mut may_trace: impl FnMut() -> bool,
) -> Vec<Move> {
    let (mut position, mut moves) = (position.clone(), Vec::new());
    for action in actions {
        loop {
            if !may_trace() {
                return moves;
            }
            let capture = position.next_capture(action == Action::Decline);
            let next = match action {
                Action::Open(link) if capture.is_none() => opening(&position, link),
                _ if capture.is_none() => break,
                _ => capture,
            };
            let Some((cut, (after, _))) = next.and_then(|cut| Some((cut, position.after(cut)?))) else {
                return moves;
            };
            position = after;
            moves.push(cut);
            if capture.is_none() {
                break;
            }
        }
        if moves.len() >= LINE_MOVES {
            break;
        }
    }
    moves
}

fn opening(position: &Coins, link: Link) -> Option<Move> {
    let Skeleton { links, moves } = Skeleton::of(position);
    links.iter().position(|&other| other == link).map(|place| moves[place])
}
