//! Where the training games start.

use crate::board::{Board, Sides, Size};
use crate::coins::Coins;
use fastrand::Rng;

/// Board sizes, each with its share of the games. The rest are played on graphs.
const SIZES: [(u64, u64, u32); 9] =
    [(4, 3, 1), (4, 4, 4), (5, 4, 7), (5, 5, 62), (6, 5, 3), (6, 6, 4), (7, 7, 15), (9, 9, 1), (6, 3, 1)];

pub fn start(rng: &mut Rng) -> Option<Coins> {
    let mut draw = rng.u32(..100);
    for (width, height, share) in SIZES {
        match draw.checked_sub(share) {
            Some(rest) => draw = rest,
            None => {
                return Some(Coins::from_board(&board(Size::new(width, height).ok()?, rng)?).captures().rest);
            }
        }
    }
    // Three to five string ends for each coin, and some for the ground, paired at random.
    let mut ends: Vec<u32> = (1..=rng.u32(6..=24)).flat_map(|coin| vec![coin; rng.usize(3..=5)]).collect();
    ends.extend(vec![0; rng.usize(..=ends.len() / 4)]);
    rng.shuffle(&mut ends);
    let strings = ends.as_chunks().0.iter().map(|&[a, b]| (a, b));
    Coins::from_strings(strings.filter(|&string| string != (0, 0))).ok().map(|graph| graph.captures().rest)
}

/// Mostly the empty one; else with cells left out, or sides drawn.
fn board(size: Size, rng: &mut Rng) -> Option<Board> {
    let empty = Board::empty(size);
    match rng.u32(..24) {
        0 => empty.without(empty.squares().filter(|_| rng.u32(..8) == 0)),
        1 => Some(empty.with_sides(rng.choice([Sides::SWEDISH, Sides::ICELANDIC])?)),
        _ => Some(empty),
    }
}
