//! Which links have lately settled a position when they were opened. The same few answer many moves, and
//! playing them again also leads back to what is proven already.

const NAMES: usize = 64;
/// A rate of 1.
const ALWAYS_BITS: u32 = 14;
/// Each result counts for 2⁻³ of the average.
const MEMORY_BITS: u32 = 3;

/// A link by the low bytes of the numbers that its ends have in the whole game.
pub type LinkName = [u8; 2];

/// A moving average of each link's success.
pub struct History(Box<[[i16; NAMES]; NAMES]>);

impl Default for History {
    fn default() -> Self {
        Self(Box::new([[0; NAMES]; NAMES]))
    }
}

impl History {
    #[inline(always)]
    fn rate(&mut self, [a, b]: LinkName) -> &mut i16 {
        &mut self.0[usize::from(a.min(b)) % NAMES][usize::from(a.max(b)) % NAMES]
    }

    /// The link's rate of success, times `worth`.
    #[inline(always)]
    pub fn bonus(&mut self, link: LinkName, worth: i32) -> i32 {
        scaled(*self.rate(link), worth)
    }

    /// Takes note of a link that was open in a position which one move settled.
    #[inline(always)]
    pub fn note(&mut self, link: LinkName, was_that_move: bool) {
        average_in(self.rate(link), was_that_move);
    }
}

/// The same for each link as the reply to another. Pairs may share a place.
#[derive(Default)]
pub struct Replies {
    /// Empty until the search is long enough to pay for it.
    rates: Vec<i16>,
    notes: usize,
}

impl Replies {
    const PLACE_BITS: u32 = 16;
    const NOTES_TO_PAY: usize = 2_000;

    #[inline(always)]
    fn place([a, b]: LinkName, [c, d]: LinkName) -> usize {
        let pair = u32::from_le_bytes([a.min(b), a.max(b), c.min(d), c.max(d)]);
        (pair.wrapping_mul(0x9E37_79B9) >> (u32::BITS - Self::PLACE_BITS)) as usize
    }

    #[inline(always)]
    pub fn bonus(&self, last: LinkName, link: LinkName, worth: i32) -> i32 {
        self.rates.get(Self::place(last, link)).map_or(0, |&rate| scaled(rate, worth))
    }

    #[inline(always)]
    pub fn note(&mut self, last: LinkName, link: LinkName, was_that_move: bool) {
        match self.rates.get_mut(Self::place(last, link)) {
            Some(rate) => average_in(rate, was_that_move),
            None if self.notes < Self::NOTES_TO_PAY => self.notes += 1,
            None => self.rates = vec![0; 1 << Self::PLACE_BITS],
        }
    }
}

#[inline(always)]
fn scaled(rate: i16, worth: i32) -> i32 {
    (i32::from(rate) * worth) >> ALWAYS_BITS
}

#[inline(always)]
fn average_in(rate: &mut i16, is_success: bool) {
    *rate += ((i16::from(is_success) << ALWAYS_BITS) - *rate) >> MEMORY_BITS;
}
