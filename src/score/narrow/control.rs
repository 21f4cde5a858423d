//! Bounds on a margin, by what it costs to keep control.
//!
//! A *keeper* never opens a long chain or a loop. So it gets all their coins but those that it declines, and concedes the
//! same however long they are. What it concedes is therefore found for a *shape*, which has no link longer than three,
//! and holds for every position of that shape. In most of a proof somebody is so far ahead that this is enough.
//!
//! Of the loose long chains and loops, a shape has one 3-chain, for the last to be opened. The keeper declines the others,
//! and what that costs is added.

use super::Narrow;
use super::listing::Spares;
use super::loose::{self, Loose};
use super::options::{MOVES, Options};
use crate::coins::narrow::{LANES, SLOTS};
use crate::coins::skeleton::{Link, Offer};
use crate::coins::{Key, LONG, Seed};
use crate::score::Bounds;
use crate::search::{Entry, Halt, Table, Worker};
use fearless_simd::{Level, Simd, dispatch};
use std::hint::select_unpredictable;

/// The most that a shape has. Larger ones are not met again often enough.
pub const SHAPE_JOINTS: usize = 4;
/// A shape is valued without and with a loose 1-chain and 2-chain. Each variant is known by their coins.
const VARIANTS: usize = 4;
const VARIANT_BITS: u32 = Entry::FACT_BITS / VARIANTS as u32;
const CODES: i32 = 1 << VARIANT_BITS;
/// A fact has both players' costs if both are less than this. Otherwise it has the lesser.
const PAIRED: i32 = 8;
/// More than any position has, for a player who cannot keep control.
const NEVER: i32 = loose::MAX_COINS + 1;
/// A shape's entry serves many positions, so it is kept as if it had taken this many times its nodes.
const USES: u64 = 32;

/// Shapes with fewer joints than this are valued. So is all that follows from them, which takes a table that can hold it.
#[inline(always)]
pub fn shape_lanes(table: &Table) -> u8 {
    match table.buckets() {
        ..1024 => 0,
        1024..4096 => SHAPE_JOINTS as u8,
        _ => SHAPE_JOINTS as u8 + 1,
    }
}

/// The costs of the shape that a move leaves.
#[inline(always)]
pub fn costs<S: Simd, const PART: usize>(
    simd: S,
    (options, index): (&Options<PART>, usize),
    worker: &mut Worker,
    spares: &mut Spares,
) -> Result<Costs, Halt> {
    match worker.table.get(options.key(index)) {
        0 => value(simd, worker, spares, |shape| options.write(simd, index, shape)),
        fact => Ok(Costs(fact)),
    }
}

/// Bounds for a skeleton that [`Narrow::suits`] and has no more joints than a shape, however long its links are.
pub fn of_links(
    (links, coins): (&[Link], i32),
    worker: &mut Worker,
    spares: &mut Spares,
) -> Result<Bounds, Halt> {
    let shortened = |&link: &Link| match link.is_independent() {
        true => link,
        false => Link { coins: link.coins.min(LONG as u32), ..link },
    };
    let Some(mut own) = Narrow::numbered(links.iter().map(shortened), coins) else {
        return Ok(Bounds::any(coins));
    };
    own.key = key(own.slots.0.map(|row| std::array::from_fn(|lane| row[lane])), own.loose, worker.seed());
    let costs = match worker.table.get(own.key) {
        0 => dispatch!(Level::new(), simd => value(simd, worker, spares, |shape| *shape = own))?,
        fact => Costs(fact),
    };
    Ok(costs.bounds(own.loose, own.coins.into()).and(Bounds::any(coins)))
}

#[inline(always)]
pub fn key(rows: [[u8; SHAPE_JOINTS]; SLOTS], loose: Loose, seed: Seed) -> Key {
    let [first, second]: [u64; 2] = bytemuck::cast(rows);
    // No slot of a shape differs from another only in its top bit.
    seed.key_of_words([first ^ u64::from(loose.has_long()) << 7, second])
}

/// Finds and stores the costs of the shape that `write` gives, with its key and all that is loose.
#[inline(never)]
fn value<S: Simd>(
    simd: S,
    worker: &mut Worker,
    spares: &mut Spares,
    write: impl FnOnce(&mut Narrow),
) -> Result<Costs, Halt> {
    simd.vectorize(
        #[inline(always)]
        || {
            worker.spend(LANES)?;
            let (nodes_before, mut spare) = (worker.nodes, spares.take());
            let (options, coins) = (&mut spare.options, loose::MAX_COINS);
            worker.nodes += 1;
            write(&mut options.position);
            let Narrow { key, loose, .. } = options.position;
            worker.table.expect(key);
            options.position.loose = Loose::of(false, LONG as u32 * u32::from(loose.has_long()));
            options.position.coins = coins as i16;
            options.choose(simd, -coins);
            worker.table.prefetch(options.play(simd, MOVES, u8::MAX, worker.seed()));

            let mut variants = [Keepers { mover: NEVER, other: 0 }; VARIANTS];
            if options.count == 0 {
                variants[0].mover = 0;
            }
            for index in 0..options.count {
                let costs = costs(simd, (options, index), worker, spares)?;
                let (offer, loose) = (options.offer(index), options.loose[index]);
                // Of what cancels or merges, each player gets half.
                let paid = beforehand(loose) + options.coins_gone(index) / 2;
                let freed = variant(loose);
                for (own, shorts) in variants.iter_mut().zip(0..) {
                    own.allow(offer, costs.of(shorts ^ freed).plus(paid + (shorts & freed) as i32));
                }
            }
            for shorts in 1..VARIANTS {
                let shortest = 1 << shorts.trailing_zeros();
                let after = variants[shorts - shortest];
                variants[shorts].allow(Offer { taken: shortest as u32, decline: 0 }, after);
            }
            spares.put_back(spare);
            let (costs, nodes) = (Costs::pack(variants), USES * (worker.nodes - nodes_before));
            worker.store(key, costs.0, nodes, |old, new| (old == new).then_some(new));
            Ok(costs)
        },
    )
}

#[inline(always)]
fn variant(loose: Loose) -> u32 {
    let [ones, twos] = loose.short_chains();
    ones + 2 * twos
}

/// What the keeper concedes of loose links, beyond the 3-chain that stands for them.
#[inline(always)]
fn beforehand(loose: Loose) -> i32 {
    loose.declined() as i32 - 2 * i32::from(loose.has_long())
}

/// The coins that each player concedes at most, as the keeper.
#[derive(Clone, Copy)]
struct Keepers {
    mover: i32,
    other: i32,
}

impl Keepers {
    #[inline(always)]
    fn plus(self, coins: i32) -> Self {
        Self { mover: self.mover + coins, other: self.other + coins }
    }

    /// Accounts for a move. The other player takes all and moves, or else declines.
    #[inline(always)]
    fn allow(&mut self, Offer { taken, decline }: Offer, after: Self) {
        let (given, declined) =
            select_unpredictable(decline == 0, (taken as i32, NEVER), (NEVER, decline as i32));
        self.mover = self.mover.min(given + after.other);
        self.other = self.other.max(after.mover.min(declined + after.other));
    }
}

/// The table's fact of a shape: a code for each variant. 0 is unused, and the last says that nobody keeps control.
#[derive(Clone, Copy)]
pub struct Costs(pub u32);

impl Costs {
    #[inline(always)]
    fn pack(variants: [Keepers; VARIANTS]) -> Self {
        let mut fact = 0;
        for Keepers { mover, other } in variants.into_iter().rev() {
            let alone = PAIRED * PAIRED + 2 * mover.min(other) + i32::from(mover < other);
            let code = if mover.max(other) < PAIRED { PAIRED * mover + other } else { alone };
            fact = fact << VARIANT_BITS | (1 + code).min(CODES - 1) as u32;
        }
        Self(fact)
    }

    #[inline(always)]
    fn of(self, variant: u32) -> Keepers {
        const BY_CODE: [Keepers; CODES as usize] = {
            let (mut all, mut code) = ([Keepers { mover: NEVER, other: NEVER }; _], 0);
            while code < CODES - 2 {
                let alone = code - PAIRED * PAIRED;
                all[1 + code as usize] = match alone % 2 {
                    _ if alone < 0 => Keepers { mover: code / PAIRED, other: code % PAIRED },
                    0 => Keepers { mover: NEVER, other: alone / 2 },
                    _ => Keepers { mover: alone / 2, other: NEVER },
                };
                code += 1;
            }
            all
        };
        BY_CODE[(self.0 >> (VARIANT_BITS * variant)) as usize % BY_CODE.len()]
    }

    /// For a position of the shape, by what is loose in it and its coins. They may be wider than the coins allow.
    #[inline(always)]
    pub fn bounds(self, loose: Loose, coins: i32) -> Bounds {
        let (keepers, paid) = (self.of(variant(loose)), beforehand(loose));
        let margin = |cost: i32| coins - 2 * (cost + paid);
        Bounds { lower: margin(keepers.mover), upper: -margin(keepers.other) }
    }
}
