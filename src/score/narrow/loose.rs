//! The independent chains and even loops of a narrow position, counted in one word:
//!
//! ```text
//! | loops' excess: 10 | 6-loops: 10 | 4-loops: 10 | chains' excess: 10 | 3-chains: 10 | flags: 4 × 2 |
//! ```
//!
//! The flags tell whether there is a 1-chain, a 2-chain, a chain of four or more, and a loop of eight or more.
//! One of each is all that a position needs:
//!
//! - **Equal short chains cancel:** whoever is handed one hands back the other.
//! - **Very long chains merge:** a and b coins, each four or more, are worth one chain of a + b − 4 (Buzzard and
//!   Ciere). A coin more in a long chain changes a margin by one at most. So opening a never does better than the
//!   merged position does; and where opening the merged chain is best, opening b is best without a, and a then b
//!   costs the same. Likewise for loops, with eight.

use crate::coins::skeleton::{GROUND, LOOP, Link};

/// The most coins that the fields can count.
pub const MAX_COINS: i32 = (1 << FIELD_BITS) - 1;
const FIELD_BITS: u32 = 10;

const ONE: u64 = 1;
const TWO: u64 = 1 << 2;
const VERY_LONG_CHAIN: u64 = 1 << 4;
const VERY_LONG_LOOP: u64 = 1 << 6;
const THREE: u64 = 1 << 8;
const CHAIN_EXCESS: u64 = THREE << FIELD_BITS;
const FOUR_LOOP: u64 = CHAIN_EXCESS << FIELD_BITS;
const SIX_LOOP: u64 = FOUR_LOOP << FIELD_BITS;
const LOOP_EXCESS: u64 = SIX_LOOP << FIELD_BITS;

#[derive(Clone, Copy, Default)]
pub struct Loose(pub u64);

impl Loose {
    /// One chain or loop; nothing, for no coins.
    pub const fn of(is_loop: bool, coins: u32) -> Self {
        Self(match (is_loop, coins as u64) {
            (false, 0) | (true, ..4) => 0,
            (false, 1) => ONE,
            (false, 2) => TWO,
            (false, 3) => THREE,
            (false, coins) => VERY_LONG_CHAIN + (coins - 4) * CHAIN_EXCESS,
            (true, 4..6) => FOUR_LOOP,
            (true, 6..8) => SIX_LOOP,
            (true, coins) => VERY_LONG_LOOP + (coins - 8) * LOOP_EXCESS,
        })
    }

    /// With one or two more, and the coins that cancelling and merging take out of the game.
    #[inline(always)]
    pub fn with(self, [first, second]: [Self; 2]) -> (Self, i32) {
        /// By the sum of the flags: what must go from it, and the coins that go with that.
        const SETTLED: [(u8, u8); 256] = {
            let (mut settled, mut flags) = ([(0, 0); 256], 0);
            while flags < 256 {
                let (ones, twos) = (flags as u8 & 2, (flags >> 2) as u8 & 2);
                let (chains, loops) =
                    (((flags >> 4) as u8 & 3).saturating_sub(1), ((flags >> 6) as u8).saturating_sub(1));
                settled[flags] =
                    (ones | twos << 2 | chains << 4 | loops << 6, ones + 2 * twos + 4 * chains + 8 * loops);
                flags += 1;
            }
            settled
        };
        let sum = self.0 + first.0 + second.0;
        let (surplus, coins) = SETTLED[usize::from(sum as u8)];
        (Self(sum - u64::from(surplus)), coins.into())
    }

    #[inline(always)]
    pub fn without(self, link: Link) -> Self {
        Self(self.0 - Self::of(link.a == LOOP, link.coins).0)
    }

    #[inline(always)]
    fn count(self, field: u64) -> u32 {
        (self.0 / field) as u32 & MAX_COINS as u32
    }

    #[inline(always)]
    fn has(self, flag: u64) -> u32 {
        u32::from(self.0 & flag != 0)
    }

    /// How many of the short chains there are.
    #[inline(always)]
    pub fn short_chains(self) -> [u32; 2] {
        [self.has(ONE), self.has(TWO)]
    }

    /// Whether there is a long chain or a loop.
    #[inline(always)]
    pub fn has_long(self) -> bool {
        self.0 >= VERY_LONG_CHAIN
    }

    /// The coins that a player concedes who declines them all.
    #[inline(always)]
    pub fn declined(self) -> u32 {
        let loops = self.count(FOUR_LOOP) + self.count(SIX_LOOP) + self.has(VERY_LONG_LOOP);
        2 * (self.count(THREE) + self.has(VERY_LONG_CHAIN)) + 4 * loops
    }

    /// The shortest short chain, long chain and loop; of no coins where there is none.
    #[inline(always)]
    pub fn shortest(self) -> [Link; 3] {
        let first =
            |is_there: bool, coins, or_else| std::hint::select_unpredictable(is_there, coins, or_else);
        let short = first(self.has(ONE) > 0, 1, 2 * self.has(TWO));
        let chain = first(self.count(THREE) > 0, 3, self.very_long_chain());
        let a_loop =
            first(self.count(FOUR_LOOP) > 0, 4, first(self.count(SIX_LOOP) > 0, 6, self.very_long_loop()));
        [Link::new(GROUND, GROUND, short), Link::new(GROUND, GROUND, chain), Link::new(LOOP, LOOP, a_loop)]
    }

    #[inline(always)]
    fn very_long_chain(self) -> u32 {
        4 * self.has(VERY_LONG_CHAIN) + self.count(CHAIN_EXCESS)
    }

    #[inline(always)]
    fn very_long_loop(self) -> u32 {
        8 * self.has(VERY_LONG_LOOP) + self.count(LOOP_EXCESS)
    }

    /// Appends them as links.
    pub fn write(self, links: &mut Vec<Link>) {
        for (end, coins, count) in [
            (GROUND, 1, self.has(ONE)),
            (GROUND, 2, self.has(TWO)),
            (GROUND, 3, self.count(THREE)),
            (GROUND, self.very_long_chain(), self.has(VERY_LONG_CHAIN)),
            (LOOP, 4, self.count(FOUR_LOOP)),
            (LOOP, 6, self.count(SIX_LOOP)),
            (LOOP, self.very_long_loop(), self.has(VERY_LONG_LOOP)),
        ] {
            links.extend(std::iter::repeat_n(Link::new(end, end, coins), count as usize));
        }
    }
}
