//! Searches of random positions, for a guide to learn from.

use super::LabelError;
use super::samples::view;
use crate::board::{Board, Size};
use crate::coins::Coins;
use crate::guide::Weights;
use crate::guide::pupil::Pupil;
use crate::nimstring::{self, Memo};
use crate::score::Proof;
use crate::search::{Budget, Workspace};
use fastrand::Rng;
use safetensors::Dtype;
use std::ops::RangeInclusive;
use std::str::FromStr;
use std::sync::Arc;

/// Board sizes, each with the numbers of lines that are drawn on it for Nimstring.
const STARTS: [(u64, u64, RangeInclusive<usize>); 11] = [
    (5, 4, 0..=4),
    (5, 4, 3..=8),
    (5, 5, 10..=14),
    (5, 5, 12..=16),
    (5, 5, 14..=18),
    (6, 4, 9..=15),
    (5, 3, 0..=1),
    (6, 3, 0..=5),
    (4, 4, 0..=2),
    (6, 6, 28..=34),
    (9, 2, 0..=5),
];
/// A margin takes about as long with so many lines more.
const MORE_FOR_MARGINS: usize = 3;

/// The search whose guide learns.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Search {
    /// `margin`
    Margin,
    /// `nimstring`
    Nimstring,
}

impl FromStr for Search {
    type Err = &'static str;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        match name {
            "margin" => Ok(Self::Margin),
            "nimstring" => Ok(Self::Nimstring),
            _ => Err("the searches are margin and nimstring"),
        }
    }
}

/// A board after random lines that give no box away.
fn start(search: Search, rng: &mut Rng) -> Option<Coins> {
    let (width, height, lines) = rng.choice(STARTS)?;
    let size = Size::new(width, height).ok()?;
    let mut board = Board::empty(size);
    let more = if search == Search::Margin && rng.u8(..4) > 0 { MORE_FOR_MARGINS } else { 0 };
    for _ in 0..rng.usize(lines) + more {
        let is_safe = |&line: &_| size.squares_beside(line).all(|square| board.sides_drawn(square) < 2);
        let safe: Vec<_> = board.free_lines().filter(is_safe).collect();
        board.draw(rng.choice(safe)?).ok()?;
    }
    Some(Coins::from_board(&board))
}

/// Searches random positions, each for at most `nodes_each`, until `nodes` are spent. Gives a sample of their questions
/// as a safetensors file. Without `weights` the searches have no guide.
pub fn trials(
    search: Search,
    weights: Option<&[u8]>,
    seed: u64,
    [nodes, nodes_each]: [u64; 2],
) -> Result<Vec<u8>, LabelError> {
    let mut rng = Rng::with_seed(seed);
    let pupil = Arc::new(Pupil::new(weights.map(Weights::read).transpose()?, rng.fork()));
    let all = Budget::unlimited().with_nodes(nodes);
    while all.check().is_ok() {
        let Some(position) = start(search, &mut rng) else { continue };
        let (mut workspace, budget) = (Workspace::new(1, 1 << 30, usize::MAX), all.with_nodes(nodes_each));
        workspace.pupil = Some(Arc::clone(&pupil));
        // A search that runs out has answered questions too.
        match search {
            Search::Margin => drop(Proof::new(&workspace, &position).close(1, &budget)),
            Search::Nimstring => drop(nimstring::value(&workspace, &Memo::new(64 << 20), &position, &budget)),
        }
    }
    let notes = pupil.notes();
    let tensors = [
        ("questions", view(&notes.questions, Dtype::U8)?),
        ("facts", view(&notes.facts, Dtype::I8)?),
        ("links", view(&notes.links, Dtype::U8)?),
        ("moves", view(&notes.moves, Dtype::U8)?),
        ("nodes", view(&notes.nodes, Dtype::U32)?),
    ];
    Ok(safetensors::serialize(tensors, None)?)
}
