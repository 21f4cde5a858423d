//! Who moves next: whoever takes a coin moves again.

/// Whether the player of a move that takes this many coins also makes the next.
pub(crate) fn keeps_turn(captures: usize) -> bool {
    captures > 0
}

/// Whether a move that makes `captures` gets `target` or more. `next_reaches` tells the same of whoever moves next.
pub(crate) fn move_reaches<E>(
    target: i32,
    captures: usize,
    next_reaches: impl FnOnce(i32) -> Result<bool, E>,
) -> Result<bool, E> {
    if keeps_turn(captures) { next_reaches(target - captures as i32) } else { Ok(!next_reaches(1 - target)?) }
}

/// The margin that is left for whoever moves next, after a move that is worth `margin` to its player.
pub(crate) fn margin_after(margin: i32, captures: usize) -> i32 {
    if keeps_turn(captures) { margin - captures as i32 } else { -margin }
}
