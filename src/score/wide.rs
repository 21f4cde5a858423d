//! Lists the moves of a position of any size.

use super::listed::{Child, Listed, most_from_opening};
use super::position::Position;
use crate::coins::Key;
use crate::coins::skeleton::{LOOP, Link, Offer, Playable};
use crate::search::Table;
use std::hint::select_unpredictable;

/// Writes the moves that may yet reach `target` into `room`. They are looked up by `better_key` of what they leave,
/// if that is given.
#[inline(always)]
pub fn list(
    position: &mut Position,
    target: i32,
    table: &Table,
    mut better_key: Option<impl FnMut(&Position) -> Key>,
    room: &mut [Child],
) -> Listed {
    let mut listed = Listed::new(position.coins(), position.complexity());
    let count = choose(position, target, &mut listed, room);
    for child in &mut room[..count] {
        *child = position.child(child.opened);
        if let Some(better_key) = &mut better_key {
            let mark = position.mark();
            position.play(child.opened);
            child.key = better_key(position);
            position.undo(mark);
        }
    }
    table.prefetch(room[..count].iter().map(|child| child.key));
    listed.look_up(&mut room[..count], target, table);
    listed
}

/// Names the links that are worth opening in `room`, and returns their number.
#[inline(always)]
fn choose(position: &Position, target: i32, listed: &mut Listed, room: &mut [Child]) -> usize {
    let (mut count, mut shortest) = (0, Shortest::default());
    for (&link, opened) in position.links().iter().zip(0..) {
        let most = most_from_opening(Offer { taken: link.coins, decline: link.decline() }, position.coins());
        listed.skip(most, most < target);
        shortest.offer(link, opened, link.is_independent() & (most >= target));
        room[count].opened = opened;
        count += usize::from(!link.is_independent() & (most >= target));
    }
    for ranked in shortest.of_each_kind() {
        room[count].opened = ranked as u32;
        count += usize::from(ranked != u64::MAX);
    }
    count
}

/// Of the independent short chains, long chains and long loops, only the shortest of each is worth opening:
/// a coin more in what is left changes its margin by one at most, and costs one now.
struct Shortest([u64; 8]);

impl Default for Shortest {
    #[inline(always)]
    fn default() -> Self {
        Self([u64::MAX; 8])
    }
}

impl Shortest {
    #[inline(always)]
    fn offer(&mut self, link: Link, opened: u32, is_eligible: bool) {
        let kind = (link.decline() as usize + usize::from(link.a == LOOP)) % 8;
        let ranked = u64::from(link.coins) << 32 | u64::from(opened);
        self.0[kind] = self.0[kind].min(select_unpredictable(is_eligible, ranked, u64::MAX));
    }

    /// Length and place; `u64::MAX` where there is none of a kind.
    #[inline(always)]
    fn of_each_kind(&self) -> [u64; 4] {
        [self.0[0], self.0[1], self.0[2], self.0[5]]
    }
}
