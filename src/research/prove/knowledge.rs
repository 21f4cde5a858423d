//! What is proven of a proof's positions, and what follows from that by one move.

use super::positions::{Branch, Id, JobQuestion, Left, Part};
use crate::research::store::Quantity;
use crate::score::Bounds;
use crate::search::Stopped;
use rustc_hash::FxHashMap;

/// The answer to a [`JobQuestion`].
#[derive(Clone, Copy, Debug)]
pub struct Finding {
    pub wins: bool,
    /// The margin is at least this in a win, and at most this in a loss. For Nimstring it is the nimber asked.
    pub bound: i32,
    /// A string to cut for the win, where that is known.
    pub string: Option<usize>,
}

/// What is known of a [`Branch`], for its player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Wins,
    Loses,
    Needs(JobQuestion),
}

#[derive(Default)]
struct Known {
    /// Of the margin. For Nimstring both are the nimber.
    lower: Option<i32>,
    upper: Option<i32>,
    other_nimbers: Vec<i32>,
}

pub struct Knowledge {
    quantity: Quantity,
    known: FxHashMap<Id, Known>,
}

impl Knowledge {
    pub fn new(quantity: Quantity) -> Self {
        Self { quantity, known: FxHashMap::default() }
    }

    pub fn answer(&self, JobQuestion { position, asked }: JobQuestion) -> Option<bool> {
        let known = self.known.get(&position)?;
        match (self.quantity, known.lower) {
            (Quantity::Nimstring, Some(nimber)) => Some(nimber != asked),
            (Quantity::Nimstring, None) => known.other_nimbers.contains(&asked).then_some(true),
            (_, Some(lower)) if lower >= asked => Some(true),
            _ => known.upper.filter(|&upper| upper < asked).map(|_| false),
        }
    }

    /// The answer with the best bound that is known.
    pub fn finding(&self, question: JobQuestion) -> Option<Finding> {
        let (wins, known) = (self.answer(question)?, self.known.get(&question.position)?);
        let bound = match self.quantity {
            Quantity::Nimstring => question.asked,
            _ if wins => known.lower?,
            _ => known.upper?,
        };
        Some(Finding { wins, bound, string: None })
    }

    pub fn learn(&mut self, position: Id, Finding { wins, bound, .. }: Finding) -> Result<(), Stopped> {
        let is_margin = self.quantity == Quantity::Margin;
        if self.answer(JobQuestion { position, asked: bound + i32::from(is_margin && !wins) }) == Some(!wins)
        {
            return Err(Stopped::Contradiction);
        }
        let known = self.known.entry(position).or_default();
        match (is_margin, wins) {
            (true, true) => known.lower = known.lower.max(Some(bound)),
            (true, false) => known.upper = Some(known.upper.map_or(bound, |upper| upper.min(bound))),
            (false, true) => known.other_nimbers.push(bound),
            (false, false) => (known.lower, known.upper) = (Some(bound), Some(bound)),
        }
        Ok(())
    }

    /// The margin or the nimber.
    pub fn exact(&self, position: Id) -> Option<i32> {
        self.known.get(&position).and_then(|known| known.lower.filter(|_| known.lower == known.upper))
    }

    pub fn bounds(&self, part: &Part) -> Bounds {
        let known = self.known.get(&part.position);
        Bounds {
            lower: known.and_then(|known| known.lower).unwrap_or(-part.coins),
            upper: known.and_then(|known| known.upper).unwrap_or(part.coins),
        }
    }

    /// The margin of the player who leaves this.
    pub fn margin_of_leaving(&self, left: &Left) -> Bounds {
        self.bounds(&left.parts[0]).before(left.offer).negated()
    }

    /// The next question towards telling whether the player who finds this gets at least `target`.
    pub fn towards_margin(&self, left: &Left, target: i32) -> JobQuestion {
        let rest = &left.parts[0];
        let asked = self.bounds(rest).next_target(left.offer, target).0;
        // A margin has the parity of the coins, so every other target is the same question.
        JobQuestion { position: rest.position, asked: asked + ((asked + rest.coins) & 1) }
    }

    /// The nimber of a sum, or else the next question towards it.
    pub fn nimber(&self, parts: &[Part]) -> Result<i32, JobQuestion> {
        parts.iter().try_fold(0, |sum, &Part { position, .. }| {
            let mut next = JobQuestion { position, asked: 0 };
            while self.answer(next) == Some(true) {
                next.asked += 1;
            }
            self.exact(position).map(|nimber| sum ^ nimber).ok_or(next)
        })
    }

    pub fn judge(&self, question: JobQuestion, branch: &Branch) -> Verdict {
        let by_leaving = |next| match self.answer(next) {
            Some(false) => Verdict::Wins,
            Some(true) => Verdict::Loses,
            None => Verdict::Needs(next),
        };
        let verdict = |wins| if wins { Verdict::Wins } else { Verdict::Loses };
        match (branch, self.quantity) {
            (&Branch::Heap(asked), _) => by_leaving(JobQuestion { asked, ..question }),
            (Branch::Cut(_, left), Quantity::Margin) => {
                let needs = || Verdict::Needs(self.towards_margin(left, 1 - question.asked));
                self.margin_of_leaving(left).reaches(question.asked).map_or_else(needs, verdict)
            }
            (Branch::Cut(_, left), _) => match left.parts.split_last() {
                None => verdict(question.asked == 0),
                // The smaller components are valued in full, and folded into the heap.
                Some((largest, others)) => self.nimber(others).map_or_else(Verdict::Needs, |others| {
                    by_leaving(JobQuestion { position: largest.position, asked: question.asked ^ others })
                }),
            },
        }
    }

    /// The answer to a question, if one of its branches wins or all lose.
    pub fn infer(&self, question: JobQuestion, branches: &[Branch]) -> Option<Finding> {
        let finding = |branch: &Branch, wins| match branch {
            Branch::Cut(string, left) if self.quantity == Quantity::Margin => {
                let Bounds { lower, upper } = self.margin_of_leaving(left);
                Finding { wins, bound: if wins { lower } else { upper }, string: wins.then_some(*string) }
            }
            Branch::Cut(string, _) => {
                Finding { wins, bound: question.asked, string: wins.then_some(*string) }
            }
            Branch::Heap(_) => Finding { wins, bound: question.asked, string: None },
        };
        let mut is_open = false;
        let winning = branches.iter().filter(|branch| {
            let verdict = self.judge(question, branch);
            is_open |= matches!(verdict, Verdict::Needs(_));
            verdict == Verdict::Wins
        });
        let won = winning.map(|branch| finding(branch, true)).max_by_key(|finding| finding.bound);
        if won.is_some() || is_open {
            return won;
        }
        // Only Nimstring can be without a branch, where every move is loony.
        let bound =
            branches.iter().map(|branch| finding(branch, false).bound).max().unwrap_or(question.asked);
        Some(Finding { wins: false, bound, string: None })
    }
}
