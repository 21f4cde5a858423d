//! Tries moves for a guide to learn from.

use super::{Searcher, Target};
use crate::score::order::COST_WORTH;
use crate::score::variation::Node;
use crate::search::Halt;
use std::ops::Range;

impl Searcher<'_> {
    /// Whether a pupil has had moves tried, and one has worked. That one then comes first.
    pub(super) fn rehearse(
        &mut self,
        node: &mut Node,
        open: Range<usize>,
        question: Target,
    ) -> Result<bool, Halt> {
        let Some(pupil) = self.worker.pupil() else { return Ok(false) };
        let cost = |place: usize| -self.line.children[open.start + place].simplicity as f32 / COST_WORTH;
        let Some(lesson) = pupil.lesson(&mut self.order.guide, cost) else { return Ok(false) };
        let question = Target { is_hopeful: !question.is_hopeful, ..question };
        let first = pupil.rehearse(self, lesson, |this, place| {
            let bounds = this.try_move(node, this.line.children[open.start + place], question)?;
            Ok(bounds.is_some_and(|bounds| bounds.lower >= question.target))
        })?;
        Ok(first.inspect(|place| self.line.children[open.start + place].simplicity = i32::MAX).is_some())
    }
}
