//! Lists what the moves of a narrow position leave, a few at a time.
//!
//! Most positions are settled by a move that the table already knows, and then the later ones need no playing.

use super::loose::Loose;
use super::moves::Moves;
use super::play::Played;
use super::{EMPTY, MAX_LENGTH, Narrow, ONE_COIN, loose_term};
use crate::coins::narrow::{LANE_BITS, LANES, PARTS, SLOTS, part_of, width};
use crate::coins::skeleton::Offer;
use crate::coins::{LONG, Seed};
use crate::score::listed::{Child, Listed, most_from_opening};
use crate::search::Table;
use fearless_simd::prelude::*;

/// By what `Played::freed` says.
const FREED: [Loose; 256] = {
    let (mut all, mut freed) = ([Loose(0); 256], 0);
    while freed < 256 {
        all[freed] = Loose::of(freed % 2 == 1, freed as u32 / 2);
        freed += 1;
    }
    all
};

/// Writes the moves that may yet reach `target` into `children`, and what they leave into `room`, which they name
/// by its place there plus `first`. Where one `is_hopeful` to reach it, the first few are looked up before the others
/// are played. `None` if some move leaves what is not narrow.
#[inline(always)]
pub fn list<S: Simd>(
    simd: S,
    position: &Narrow,
    (target, is_hopeful): (i32, bool),
    (table, seed): (&Table, Seed),
    (children, room, first): (&mut [Child], &mut [Narrow], u32),
) -> Option<Listed> {
    let coins = i32::from(position.coins);
    let longest = (2 - target).clamp(LONG as i32 - 1, MAX_LENGTH as i32);
    let mut moves = Moves::of(simd, position, longest as u8);
    let [ones, twos] = position.loose.short_chains();
    let mut listed = Listed::new(coins, moves.complexity + (2 * ones + twos) as i32);
    listed.skip(most_from_opening(Offer { taken: longest as u32 + 1, decline: 2 }, coins), moves.skips_loony);

    let mut count = 0;
    for (link, origin) in position.loose.shortest().into_iter().zip((SLOTS * LANES) as u8..) {
        let offer = Offer { taken: link.coins, decline: link.decline() };
        let most = most_from_opening(offer, coins);
        listed.skip(most, (link.coins > 0) & (most < target));
        if (link.coins > 0) & (most >= target) {
            let loose = position.loose.without(link);
            let key = position.key - loose_term(position.loose, seed) + loose_term(loose, seed);
            room[count] =
                Narrow { key, loose, coins: position.coins - link.coins as i16, origin, ..*position };
            children[count] = Child { key, offer, opened: first + count as u32, simplicity: 0 };
            count += 1;
        }
    }
    // Each look waits for the memory once, whatever its size. So there are two at most.
    let mut enough = if is_hopeful { count + PARTS } else { usize::MAX };
    // The memory works while the next moves are played.
    let mut fetched = 0;
    let mut fetch = |children: &[Child]| {
        let fresh = std::mem::replace(&mut fetched, children.len())..;
        table.prefetch(children[fresh].iter().map(|child| child.key));
    };
    loop {
        while moves.places != 0 && count < enough {
            let (places, fresh) = moves.pop::<S>();
            let room = (&mut children[count..][..width::<S>()], &mut room[count..][..width::<S>()]);
            play(simd, position, (places, moves.has_return), seed, room, first + count as u32)?;
            count += fresh;
            fetch(&children[..count]);
        }
        fetch(&children[..count]);
        listed.look_up(&mut children[..count], target, table);
        if moves.places == 0 || listed.answer.bounds.lower >= target {
            listed.skip(coins, moves.places != 0);
            return Some(listed);
        }
        enough = usize::MAX;
    }
}

/// Makes the moves at `places`, and writes them and what they leave as [`list`] does.
#[inline(always)]
fn play<S: Simd>(
    simd: S,
    position: &Narrow,
    (places, has_return): ([u8; PARTS], bool),
    seed: Seed,
    (children, room): (&mut [Child], &mut [Narrow]),
    first: u32,
) -> Option<()> {
    let mut played = Played::new(simd, position, places, has_return);
    if !played.fit {
        return None;
    }
    let names = played.abreast.number(position.names, position.joints);
    let used = played.abreast.slots[0].simd_ne(EMPTY).to_bitmask();
    for (index, left) in room.iter_mut().enumerate() {
        played.abreast.write(index, &mut left.slots);
        left.names = part_of::<S>(&names, index);
    }
    for index in 0..width::<S>() {
        let (left, (lane, slot)) = (&mut room[index], position.at(places[index]));
        let near = played.freed[0][LANES * index + usize::from(lane)];
        let far = played.freed[1][LANES * index + usize::from(slot & LANE_BITS)];
        let (loose, gone) = position.loose.with([FREED[usize::from(near)], FREED[usize::from(far)]]);
        let key = seed.key_of_bytes(bytemuck::cast_ref(&left.slots.0)) + loose_term(loose, seed);
        let taken = u32::from(slot / ONE_COIN);
        (left.key, left.loose, left.origin) = (key, loose, places[index]);
        left.coins = position.coins - taken as i16 - gone as i16;
        left.joints = ((used >> (LANES * index)) as u16).count_ones() as u8;
        let offer = Offer { taken, decline: 2 * u32::from(taken >= LONG as u32) };
        children[index] = Child { key, offer, opened: first + index as u32, simplicity: 0 };
    }
    Some(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::{Board, Size};
    use crate::coins::Coins;
    use crate::coins::narrow::levels;
    use crate::coins::skeleton::Skeleton;
    use fearless_simd::{Level, dispatch};

    fn children(position: &Narrow, level: Level, table: &Table) -> Vec<Narrow> {
        let (mut children, mut room) = ([Child::default(); 80], [Narrow::default(); 80]);
        let listed = dispatch!(level, simd => list(simd, position, (-15, true), (table, Seed::default()), (&mut children, &mut room, 0)));
        room[..listed.map_or(0, |listed| listed.count)].to_vec()
    }

    /// The searches' tests run only the best set.
    #[test]
    fn every_set_of_instructions_lists_the_same_positions() {
        let links = Skeleton::of(&Coins::from_board(&Board::empty(Size::new(5, 3).unwrap()))).links;
        let (table, mut rng) = (Table::new(64).unwrap(), fastrand::Rng::with_seed(1));
        let facts =
            |all: &[Narrow]| -> Vec<_> { all.iter().map(|own| (own.key, own.coins, own.names)).collect() };
        for _ in 0..100 {
            let mut position = Narrow::of(&links, 15, Seed::default()).unwrap();
            while position.joints > 0 {
                let best = children(&position, Level::new(), &table);
                for level in levels() {
                    assert_eq!(facts(&children(&position, level, &table)), facts(&best), "{level:?}");
                }
                position = rng.choice(best).unwrap_or_default();
            }
        }
    }
}
