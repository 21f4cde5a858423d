//! Of the moves that work, prefers the one whose proof is mostly in the table already.

use super::Searcher;
use crate::score::Bounds;
use crate::score::variation::Node;
use crate::search::Halt;
use std::ops::Range;

/// What it adds to a move's simplicity if the table answers all replies, and if it leaves only one open.
const ANSWERED_WORTH: i32 = 1950;
const ONE_OPEN_WORTH: i32 = 820;
/// A move that is this far behind the best so far is not looked at.
const LOOK_MARGIN: i32 = 750;

impl Searcher<'_> {
    /// Looks up the replies to the simplest of the open moves.
    #[inline(never)]
    pub(super) fn look_ahead(
        &mut self,
        node: &mut Node,
        open: Range<usize>,
        target: i32,
    ) -> Result<(), Halt> {
        let mut best = i32::MIN;
        for index in open.clone() {
            let child = self.pick_simplest(index, open.end);
            if child.simplicity + LOOK_MARGIN < best {
                break;
            }
            if child.offer.decline > 0 {
                continue;
            }
            self.worker.table.expect(child.key);
            let needed = 2 - target - child.offer.taken as i32;
            let list = |this: &mut Self, node: &mut Node| match this.line.endgame(node) {
                Some(_) => Ok(None),
                None => this.line.count_moves(node, needed, &mut this.worker),
            };
            let Some(replies) = self.after(node, child, list)? else { continue };
            let simplicity = &mut self.line.children[index].simplicity;
            if replies.answer.bounds.lower >= needed {
                *simplicity = i32::MIN;
                let coins = self.line.coins(node) - child.offer.taken as i32;
                self.store(child.key, Bounds { upper: coins, ..replies.answer.bounds }, self.worker.nodes);
            } else if replies.open == 0 {
                *simplicity = i32::MAX;
                self.store(child.key, replies.answer.bounds, self.worker.nodes);
                break;
            } else {
                *simplicity += ANSWERED_WORTH * (replies.count - replies.open) as i32 / replies.count as i32
                    + ONE_OPEN_WORTH / replies.open as i32;
                if *simplicity > best {
                    best = *simplicity;
                    self.line.keep_listing(node, needed);
                }
            }
        }
        Ok(())
    }
}
