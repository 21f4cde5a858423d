//! What the table holds about a part.

use crate::search::Entry;

/// A part's nimber under a flag, or else one bit for each nimber that it is known not to have.
#[derive(Clone, Copy, Default)]
pub struct Fact(pub u32);

impl Fact {
    const EXACT: u32 = 1 << (Entry::FACT_BITS - 1);

    #[inline]
    pub fn exactly(nimber: u32) -> Self {
        Self(Self::EXACT | nimber)
    }

    /// Says nothing of a nimber too large to have a bit.
    #[inline]
    pub fn not(nimber: u32) -> Self {
        Self(1u32.checked_shl(nimber).unwrap_or(0) & (Self::EXACT - 1))
    }

    #[inline]
    pub fn nimber(self) -> Option<u32> {
        (self.0 & Self::EXACT != 0).then_some(self.0 & !Self::EXACT)
    }

    /// Whether the part has this nimber, if that is known.
    #[inline]
    pub fn is(self, nimber: u32) -> Option<bool> {
        match self.nimber() {
            Some(known) => Some(known == nimber),
            None => (self.0 & Self::not(nimber).0 != 0).then_some(false),
        }
    }

    #[inline]
    pub fn is_blank(self) -> bool {
        self.0 == 0
    }

    /// For a part whose nimber is not known: how many below this one it may still have, counted up to 16.
    #[inline]
    pub fn open_below(self, nimber: u32) -> u32 {
        (!self.0 & !(u32::MAX << nimber.min(16))).count_ones()
    }

    /// Likewise: whether it may have every nimber from this one on.
    #[inline]
    pub fn is_open_from(self, nimber: u32) -> bool {
        self.0 >> nimber.min(16) == 0
    }

    /// Both facts, as they are packed; `None` where they disagree.
    #[inline]
    pub fn merge(a: u32, b: u32) -> Option<u32> {
        match Self(a.max(b)).nimber() {
            Some(nimber) => (Self(a.min(b)).is(nimber) != Some(false)).then_some(a.max(b)),
            None => Some(a | b),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn facts_merge_unless_they_disagree() {
        let (two, merge) = (Fact::exactly(2), |a: Fact, b: Fact| Fact::merge(a.0, b.0));
        assert_eq!([two, Fact::not(1), Fact::default()].map(|other| merge(other, two)), [Some(two.0); 3]);
        assert_eq!([Fact::exactly(3), Fact::not(2)].map(|other| merge(two, other)), [None; 2]);
    }
}
