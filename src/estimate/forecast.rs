//! What is expected of a margin.
//!
//! Who gets control is what a network is worst at, and what the Nimstring search can often prove. So a forecast
//! has a margin for either case, and the case is filled in when it is known.

/// A logistic distribution.
#[derive(Clone, Copy, Debug, Default)]
pub struct Spread {
    pub mean: f32,
    /// The log-odds that each coin adds.
    pub sharpness: f32,
}

/// The margin of a position or of a move, for its player.
#[derive(Clone, Copy, Debug, Default)]
pub struct Forecast {
    /// The chance of winning Nimstring.
    pub control: f32,
    /// Without control, and with it.
    pub margins: [Spread; 2],
}

impl Forecast {
    /// The same whoever has control.
    pub fn plain(margin: Spread) -> Self {
        Self { control: 0.5, margins: [margin; 2] }
    }

    /// With what is proven about control.
    pub fn given(self, has_control: Option<bool>) -> Self {
        Self { control: has_control.map_or(self.control, f32::from), ..self }
    }

    /// The expected margin.
    pub fn mean(self) -> f32 {
        self.average(|margin| margin.mean)
    }

    /// The chance of a margin of at least `target`, which has the parity of the coins.
    pub fn reaches(self, target: i32) -> f32 {
        self.average(|margin| logistic(margin.sharpness * (margin.mean - (target - 1) as f32)))
    }

    /// The chance of winning for a player who has `lead` with `coins` to go. A tie counts half.
    pub fn chance(self, lead: i32, coins: i32) -> f32 {
        match (lead + coins) & 1 {
            1 => self.reaches(1 - lead),
            _ => (self.reaches(-lead) + self.reaches(2 - lead)) / 2.0,
        }
    }

    fn average(self, of: impl Fn(Spread) -> f32) -> f32 {
        (1.0 - self.control) * of(self.margins[0]) + self.control * of(self.margins[1])
    }
}

/// The chance that log-odds stand for.
pub fn logistic(log_odds: f32) -> f32 {
    1.0 / (1.0 + exp(-log_odds))
}

/// Within 1% from −4 to 4. Unlike the system's, it gives the same on every machine, and so the same search.
pub fn exp(power: f32) -> f32 {
    let step = power.clamp(-16.0, 16.0) / 32.0;
    (0..5).fold(1.0 + step + step * step / 2.0, |root, _| root * root)
}

/// Within 0.01, and the same on every machine.
pub fn ln(number: f32) -> f32 {
    // A float's bits are its binary logarithm, but for a slight bend between two powers.
    let straight = (number.to_bits() as i32 - 1f32.to_bits() as i32) as f32 / (1 << 23) as f32;
    let fraction = (number.to_bits() & 0x7F_FFFF) as f32 / (1 << 23) as f32;
    (straight + 0.346 * fraction * (1.0 - fraction)) * std::f32::consts::LN_2
}
