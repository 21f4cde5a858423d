//! Writes a finished proof as steps that verify/verify.py checks. docs/proofs.md gives the format.
//!
//! The proof is made once more from the rules alone, with the search only to tell which moves win. So a fault of the
//! search cannot pass into a certificate, except through a step that is marked as trusted.

use super::goal::{self, Goal};
use super::knowledge::{Finding, Knowledge, Verdict};
use super::positions::{Branch, JobQuestion, Left, Part};
use super::subset::Subset;
use super::tree::Tree;
use crate::research::store::Quantity;
use crate::score::Bounds;
use crate::search::{Budget, Stopped};
use rustc_hash::FxHashSet;
use serde_json::json;
use std::fmt::{Arguments, Write};

/// A move in a position with more strings than this counts for more, with the square of their number.
const USUAL_STRINGS: u64 = 40;

/// A proof that can be checked without the engine.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Certificate {
    /// The content of its file.
    pub text: String,
    /// How many steps it has.
    pub steps: usize,
    /// How many of those only repeat the result of a job.
    pub trusted: usize,
}

/// Why a proof that stands has no certificate.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Uncertified {
    /// The budget ran out.
    #[error("{0}")]
    Stopped(Stopped),
    /// Not even the first moves can be listed, so that a certificate would take all on trust.
    #[error("this position is too large for a certificate")]
    TooLarge,
}

impl From<Stopped> for Uncertified {
    fn from(stopped: Stopped) -> Self {
        Self::Stopped(stopped)
    }
}

/// The whole proof if it looks at no more than `most_moves` moves, and else the tree with its jobs as leaves. The root
/// is never a leaf: if it was one job, what its moves leave is searched now.
pub fn write(
    tree: &mut Tree,
    position: &str,
    most_moves: u64,
    budget: &Budget,
) -> Result<Certificate, Uncertified> {
    let mut moves_left = Some(most_moves);
    loop {
        let (shown, aliases) = (Knowledge::new(tree.positions.quantity), FxHashSet::default());
        let certificate = Certificate { text: String::new(), steps: 0, trusted: 0 };
        match (Writer { tree, budget, moves_left, shown, aliases, certificate }).finish(position) {
            Err(Uncertified::TooLarge) if moves_left.is_some() => moves_left = None,
            written => return written,
        }
    }
}

struct Writer<'a> {
    tree: &'a mut Tree,
    budget: &'a Budget,
    /// `None` where jobs are leaves.
    moves_left: Option<u64>,
    /// What the steps so far tell the checker.
    shown: Knowledge,
    /// The subsets that the checker knows to be isomorphic to another.
    aliases: FxHashSet<Subset>,
    certificate: Certificate,
}

impl Writer<'_> {
    fn finish(mut self, position: &str) -> Result<Certificate, Uncertified> {
        let (goal, root) = (self.tree.goal, self.tree.root.clone());
        let guess = if goal == Goal::Margin { goal::margin(&root, &self.tree.proven).0.lower } else { 0 };
        while let Some(question) = goal.next(&root, &self.shown, guess) {
            self.show(question)?;
        }
        root.parts.iter().for_each(|part| self.alias(part));
        let (key, claim) = match goal {
            Goal::Nimstring => match self.shown.nimber(&root.parts) {
                Ok(nimber) if root.offer.decline == 0 => ("nimstring", json!(format!("*{nimber}"))),
                _ => ("nimstring", json!("loony")),
            },
            _ => match goal::margin(&root, &self.shown).0 {
                Bounds { lower, upper } if lower == upper => ("margin", json!(lower)),
                bounds => ("bounds", json!(bounds)),
            },
        };
        let Certificate { text, steps, trusted } = &mut self.certificate;
        let trust = if *trusted > 0 { format!(",\"trusted\":{trusted}") } else { String::new() };
        text.insert_str(0, &format!("{{\"position\":{},\"{key}\":{claim}{trust}}}\n", json!(position)));
        *text += &format!("end {steps}\n");
        Ok(self.certificate)
    }

    /// Adds the steps that answer a question.
    fn show(&mut self, question: JobQuestion) -> Result<(), Uncertified> {
        self.budget.check()?;
        let truth = self.truth(question)?;
        let is_root = self.tree.root.parts.iter().any(|part| part.position == question.position);
        let may_trust = self.moves_left.is_none() && !is_root;
        if may_trust && !self.tree.is_split(question) {
            return self.trust(question, truth);
        }
        if !self.tree.positions.can_list_moves(question.position) {
            return Err(Uncertified::TooLarge);
        }
        let mut branches = self.tree.positions.branches(question);
        if let Some(left) = self.moves_left {
            let size = (self.tree.positions.strings(question.position).len() as u64).div_ceil(USUAL_STRINGS);
            self.moves_left =
                Some(left.checked_sub(branches.len() as u64 * size * size).ok_or(Uncertified::TooLarge)?);
        } else if may_trust && self.tree.proven.infer(question, &branches).is_none() {
            return self.trust(question, truth);
        }
        if truth.wins && self.shown.infer(question, &branches).is_none() {
            branches = vec![self.winner(question, branches)?];
        }
        let is_known = truth.wins && self.shown.infer(question, &branches).is_some_and(|found| found.wins);
        for branch in branches.iter().filter(|_| !is_known) {
            while let Verdict::Needs(next) = self.shown.judge(question, branch) {
                self.show(next)?;
            }
        }
        // Lowering the heap wins because the position has the lower nimber, and that step says it all.
        if self.shown.answer(question).is_some() {
            return Ok(());
        }
        let finding = self.shown.infer(question, &branches).filter(|found| found.wins == truth.wins);
        let finding = finding.ok_or(Stopped::Contradiction)?;
        for branch in &branches {
            match branch {
                Branch::Cut(string, left) if finding.string.is_none_or(|best| best == *string) => {
                    self.introduce(left, finding);
                }
                _ => {}
            }
        }
        self.claim("", question, finding)
    }

    /// The answer, from the tree or else from a search.
    fn truth(&mut self, question: JobQuestion) -> Result<Finding, Stopped> {
        let Tree { positions, proven, solver, .. } = &mut *self.tree;
        // A whole proof asks many small questions, and a leaf may be as hard as a job.
        let budget =
            if self.moves_left.is_some() { self.budget.with_one_thread() } else { self.budget.clone() };
        let search = || solver.solve(positions, question, &budget);
        match proven.finding(question) {
            Some(finding) => Ok(finding),
            None => search().and_then(|finding| proven.learn(question.position, finding).map(|()| finding)),
        }
    }

    fn winner(&mut self, question: JobQuestion, mut branches: Vec<Branch>) -> Result<Branch, Stopped> {
        let Tree { positions, proven, solver, .. } = &*self.tree;
        if self.moves_left.is_some() || !self.tree.is_split(question) {
            solver.sort(positions, question, &mut branches, self.budget);
        }
        branches.sort_by_key(|branch| proven.judge(question, branch) != Verdict::Wins);
        for branch in branches {
            loop {
                match self.tree.proven.judge(question, &branch) {
                    Verdict::Wins => return Ok(branch),
                    Verdict::Loses => break,
                    Verdict::Needs(next) => drop(self.truth(next)?),
                }
            }
        }
        Err(Stopped::Contradiction)
    }

    /// Lets the checker find what is known of all that a move leaves, unless the claim holds whatever that is worth.
    fn introduce(&mut self, left: &Left, Finding { wins, bound, .. }: Finding) {
        let is_plain = self.tree.positions.quantity == Quantity::Margin && {
            let Bounds { lower, upper } = Knowledge::new(Quantity::Margin).margin_of_leaving(left);
            if wins { lower >= bound } else { upper <= bound }
        };
        left.parts.iter().filter(|_| !is_plain).for_each(|part| self.alias(part));
    }

    fn alias(&mut self, Part { position, strings, .. }: &Part) {
        let positions = &self.tree.positions;
        let first = positions.strings(*position).clone();
        if first == *strings || !self.aliases.insert(strings.clone()) {
            return;
        }
        let [own, theirs] = [strings, &first].map(|strings| positions.coins_by_name(strings));
        let mut pairs: Vec<(u32, u32)> = own.into_iter().zip(theirs).collect();
        pairs.sort_unstable();
        let images: String = pairs.iter().map(|(_, image)| format!(" {image}")).collect();
        self.step(format_args!("same {strings} {first}{images}"));
    }

    fn trust(&mut self, question: JobQuestion, finding: Finding) -> Result<(), Uncertified> {
        self.certificate.trusted += 1;
        self.claim("trust ", question, Finding { string: None, ..finding })
    }

    fn claim(
        &mut self,
        lead: &str,
        JobQuestion { position, .. }: JobQuestion,
        finding: Finding,
    ) -> Result<(), Uncertified> {
        let kind = match (self.tree.positions.quantity, finding.wins) {
            (Quantity::Margin, true) => "at-least",
            (Quantity::Margin, false) => "at-most",
            (_, true) => "is-not",
            (_, false) => "is",
        };
        let strings = self.tree.positions.strings(position).clone();
        let cut = finding.string.map(|string| format!(" {string}")).unwrap_or_default();
        self.step(format_args!("{lead}{kind} {strings} {}{cut}", finding.bound));
        Ok(self.shown.learn(position, finding)?)
    }

    fn step(&mut self, step: Arguments) {
        self.certificate.steps += 1;
        let _ = writeln!(self.certificate.text, "{step}");
    }
}
