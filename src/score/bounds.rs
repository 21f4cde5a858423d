//! What is proven about a margin.

use crate::coins::skeleton::Offer;
use crate::search::Entry;
use fearless_simd::i32x8;
use fearless_simd::prelude::*;

/// A margin lies between these two, both included. They have its parity, which is that of the coins left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Bounds {
    /// The player to move gets at least this.
    pub lower: i32,
    /// The player to move gets at most this.
    pub upper: i32,
}

/// A table entry holds two fields: half the margin that each player is sure of, counted from the middle.
const FIELD_BITS: u32 = Entry::FACT_BITS / 2;
const FIELD: u32 = (1 << FIELD_BITS) - 1;
const MIDDLE: i32 = 1 << (FIELD_BITS - 1);

impl Bounds {
    /// The margin, if the bounds have met.
    pub fn exact(self) -> Option<i32> {
        (self.lower == self.upper).then_some(self.lower)
    }

    /// Whether the margin is at least `target`, if the bounds tell.
    #[inline]
    pub fn reaches(self, target: i32) -> Option<bool> {
        (self.lower >= target || self.upper < target).then_some(self.lower >= target)
    }

    #[inline]
    pub(crate) fn exactly(margin: i32) -> Self {
        Self { lower: margin, upper: margin }
    }

    /// What holds of any position with this many coins.
    #[inline]
    pub(crate) fn any(coins: i32) -> Self {
        Self { lower: -coins, upper: coins }
    }

    /// A margin has the parity of the coins, so every other target is the same question as the next.
    #[inline]
    pub(crate) fn target_for(coins: i32, target: i32) -> i32 {
        target + ((target + coins) & 1)
    }

    /// What both tell of one position.
    #[inline]
    pub(crate) fn and(self, other: Self) -> Self {
        Self { lower: self.lower.max(other.lower), upper: self.upper.min(other.upper) }
    }

    /// The bounds of a choice between two.
    #[inline]
    pub(crate) fn or(self, other: Self) -> Self {
        Self { lower: self.lower.max(other.lower), upper: self.upper.max(other.upper) }
    }

    /// The same from the opponent's side.
    #[inline]
    pub(crate) fn negated(self) -> Self {
        Self { lower: -self.upper, upper: -self.lower }
    }

    #[inline]
    pub(crate) fn plus(self, coins: i32) -> Self {
        Self { lower: self.lower + coins, upper: self.upper + coins }
    }

    /// The margin of a player who is made `offer`, where these are the bounds of what is left after it.
    ///
    /// Taking everything and moving gives T + v. Declining c coins gives T − 2c − v, and the better of
    /// the two is never less than T − c.
    #[inline]
    pub(crate) fn before(self, offer: Offer) -> Self {
        let (taken, decline) = (offer.taken as i32, offer.decline as i32);
        let taking = self.plus(taken);
        let least = Self::exactly(taken - decline + (self.lower & 1));
        let choosing = taking.or(self.negated().plus(taken - 2 * decline)).or(least);
        std::hint::select_unpredictable(decline == 0, taking, choosing)
    }

    /// While [`Bounds::before`] leaves `target` open: the target to try next on what is left after `offer`, and
    /// whether that is to see if declining reaches it. Whoever can decline mostly should, so that comes first.
    #[inline]
    pub(crate) fn next_target(self, offer: Offer, target: i32) -> (i32, bool) {
        let (taken, decline) = (offer.taken as i32, offer.decline as i32);
        let declining = 1 + taken - 2 * decline - target;
        let declines = decline > 0 && self.reaches(declining).is_none();
        (if declines { declining } else { target - taken }, declines)
    }

    /// The packed form, in which 0 says nothing. It does not depend on the number of coins, which positions
    /// with one key need not share.
    #[inline]
    pub(crate) fn pack(self) -> u32 {
        let field = |margin: i32| ((margin >> 1) + MIDDLE).clamp(0, FIELD as i32) as u32;
        field(self.lower) << FIELD_BITS | field(-self.upper)
    }

    /// [`Bounds::pack`] for margins of less than 2¹⁴ either way.
    #[inline(always)]
    pub(crate) fn pack_small(self) -> u32 {
        (((self.lower >> 1) + MIDDLE) << FIELD_BITS | ((-self.upper >> 1) + MIDDLE)) as u32
    }

    /// What `fact` says of a position with this many coins.
    #[inline]
    pub(crate) fn unpack(fact: u32, coins: i32) -> Self {
        let margin = |field: u32| {
            std::hint::select_unpredictable(
                field == 0,
                -coins,
                (2 * (field as i32 - MIDDLE) + (coins & 1)).max(-coins),
            )
        };
        Self { lower: margin(fact >> FIELD_BITS), upper: -margin(fact & FIELD) }
    }

    /// The lower and the upper bounds of moves from a position with `coins` coins, by the facts of what they leave:
    /// [`Bounds::unpack`], [`Bounds::before`] and [`Bounds::negated`] for several at once.
    #[inline(always)]
    pub(crate) fn of_moves<S: Simd>(
        facts: i32x8<S>,
        coins: i32,
        taken: i32x8<S>,
        decline: i32x8<S>,
    ) -> [i32x8<S>; 2] {
        let (least, can_decline) = (taken - coins, decline.simd_ne(0));
        let (parity, nothing) = (least & 1, i32x8::splat(facts.simd, i32::MIN / 2));
        let own = ((((facts >> FIELD_BITS) - MIDDLE) << 1) + parity).max(least);
        let other = ((((facts & FIELD as i32) - MIDDLE) << 1) + parity).max(least);
        let choosing = can_decline.select(parity - decline, nothing);
        let declining = can_decline.select(-(decline + decline), nothing);
        [
            -(taken + (-other).max(declining - own).max(choosing)),
            -(taken + own.max(declining + other).max(choosing)),
        ]
    }

    /// [`Bounds::and`] of two packed forms for the position that these bounds are of; `None` where they cross.
    #[inline]
    pub(crate) fn merger(self) -> impl FnOnce(u32, u32) -> Option<u32> {
        move |a, b| {
            let [own, other] = [(a >> FIELD_BITS).max(b >> FIELD_BITS), (a & FIELD).max(b & FIELD)];
            // The two players cannot together be sure of more than nothing.
            ((own + other) as i32 + (self.lower & 1) <= 2 * MIDDLE).then_some(own << FIELD_BITS | other)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn several_moves_at_once_get_the_bounds_of_one_at_a_time() {
        let mut rng = fastrand::Rng::with_seed(1);
        for _ in 0..2000 {
            let (taken, left) = (rng.i32(0..9), rng.i32(0..12));
            let offer = Offer { taken: taken as u32, decline: 2 * rng.u32(..=taken as u32 / 2).min(2) };
            let [a, b] = [(); 2].map(|()| 2 * rng.i32(0..=left) - left);
            let fact = if rng.u8(..5) == 0 { 0 } else { Bounds { lower: a.min(b), upper: a.max(b) }.pack() };
            let [lower, upper] = fearless_simd::dispatch!(fearless_simd::Level::new(), simd => {
                let [facts, taken, decline] = [fact as i32, taken, offer.decline as i32].map(|all| i32x8::splat(simd, all));
                Bounds::of_moves(facts, offer.taken as i32 + left, taken, decline).map(|all| all.to_array()[7])
            });
            assert_eq!(Bounds { lower, upper }, Bounds::unpack(fact, left).before(offer).negated());
        }
    }

    #[test]
    fn packed_bounds_merge_unless_they_cross() {
        for coins in [8, 9] {
            let margins = || (-coins..=coins).step_by(2);
            for (lower, upper) in margins().flat_map(|lower| margins().map(move |upper| (lower, upper))) {
                let (at_least, at_most) = (Bounds { lower, upper: coins }, Bounds { lower: -coins, upper });
                let merged = at_least.merger()(at_least.pack(), at_most.pack());
                let expected = (lower <= upper).then_some(Bounds { lower, upper });
                assert_eq!(merged.map(|fact| Bounds::unpack(fact, coins)), expected);
            }
        }
    }
}
