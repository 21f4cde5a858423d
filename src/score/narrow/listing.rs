//! Lists what the moves of a narrow position leave, a few at a time.
//!
//! Most positions are settled by a move that the table already knows, and then the later ones need no playing.

use super::loose::Loose;
use super::moves::Moves;
use super::play::Played;
use super::{EMPTY, MAX_LENGTH, Narrow, ONE_COIN, loose_term};
use crate::coins::narrow::{LANE_BITS, LANES, PARTS, SLOTS};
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
/// by its place there plus `first`. `None` if some move leaves what is not narrow.
#[inline(always)]
pub fn list<S: Simd>(
    simd: S,
    position: &Narrow,
    target: i32,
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
            table.prefetch(key);
            room[count] =
                Narrow { key, loose, coins: position.coins - link.coins as i16, origin, ..*position };
            children[count] = Child { key, offer, opened: first + count as u32, simplicity: 0 };
            count += 1;
        }
    }
    let (mut places, mut fresh) = moves.pop();
    let mut played = Played::new(simd, position, places, moves.has_return);
    loop {
        if fresh > 0 && !played.fit {
            return None;
        }
        let names = played.four.number(position.names, position.joints);
        let (parts, used) = (played.four.parts(), played.four.slots[0].simd_ne(EMPTY).to_bitmask());
        let (new_children, new_room) = (&mut children[count..count + PARTS], &mut room[count..count + PARTS]);
        for index in 0..PARTS {
            let (lane, slot) = position.at(places[index]);
            let [near, far] = [
                played.freed[0][index][usize::from(lane)],
                played.freed[1][index][usize::from(slot & LANE_BITS)],
            ];
            let (loose, gone) = position.loose.with([FREED[usize::from(near)], FREED[usize::from(far)]]);
            let key = seed.key_of_bytes(bytemuck::cast_ref(&parts[index].0)) + loose_term(loose, seed);
            table.prefetch(key);
            let taken = u32::from(slot / ONE_COIN);
            new_room[index] = Narrow {
                slots: parts[index],
                names: names[index],
                key,
                loose,
                coins: position.coins - taken as i16 - gone as i16,
                joints: ((used >> (LANES * index)) as u16).count_ones() as u8,
                origin: places[index],
            };
            let offer = Offer { taken, decline: 2 * u32::from(taken >= LONG as u32) };
            new_children[index] = Child { key, offer, opened: first + (count + index) as u32, simplicity: 0 };
        }
        count += fresh;
        table.touch(children[listed.count..count].iter().map(|child| child.key));
        // The next moves are played while the table's lines are on their way.
        (places, fresh) = moves.pop();
        if fresh > 0 {
            played = Played::new(simd, position, places, moves.has_return);
        }
        listed.look_up(&mut children[..count], target, table);
        if fresh == 0 || listed.answer.bounds.lower >= target {
            listed.skip(coins, fresh > 0);
            return Some(listed);
        }
    }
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
        let listed = dispatch!(level, simd => list(simd, position, -15, (table, Seed::default()), (&mut children, &mut room, 0)));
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
