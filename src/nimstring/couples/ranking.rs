//! Ranks a part's children for the search for one nimber: by their weights, or in a heavy part by the guide.

use super::Couples;
use crate::coins::LONG;
use crate::guide;
use crate::nimstring::options::Options;
use crate::nimstring::order;
use crate::nimstring::part::{Part, Stacks};
use crate::search::Halt;
#[cfg(feature = "store")]
use crate::{coins::skeleton::Link, nimstring::Memo, search::OnWorker, search::Worker};
use std::ops::Range;

/// What it adds to a rank that the search takes e times the nodes.
const COST_WORTH: f32 = 150.0;
/// What it takes off a rank if its link has always been the option that was sought: by this player, and after this move.
const HISTORY_WORTHS: [i32; 2] = [170, 110];
/// The guide takes as long as several nodes, which pays in a part as heavy as this.
const GUIDED_WEIGHT: u32 = 700;
/// It tells what a move costs now. These favour what later lines will meet again: a share of the plain rank, worths for
/// the histories, and one for each move that the link has refuted.
const PLAIN_SHARE: f32 = 0.3;
const GUIDED_HISTORY_WORTHS: [i32; 2] = [60, 40];
const REFUTATION_WORTH: i32 = 40;

impl Couples<'_> {
    /// Gives each of the children its rank, in the search for an option worth ★`nimber`.
    #[inline(always)]
    pub(super) fn rank(&mut self, part: &Part, children: Range<usize>, nimber: u32) -> Result<(), Halt> {
        if children.len() < 2 {
            return Ok(());
        }
        for child in &mut self.stacks.children[children.clone()] {
            child.rank = order::plain_cost(child.weight, child.fact, nimber ^ child.others);
        }
        if self.weight(part) >= GUIDED_WEIGHT && self.max_weight == u32::MAX {
            return self.ask_guide(part, children, nimber);
        }
        self.order.favour(&mut self.stacks.children[children], HISTORY_WORTHS);
        Ok(())
    }

    #[inline(never)]
    fn ask_guide(&mut self, part: &Part, children: Range<usize>, nimber: u32) -> Result<(), Halt> {
        self.worker.spend(guide::WORK_A_LINK * children.len())?;
        let described = self.describe(part, children.clone(), nimber);
        let is_guided =
            described.and_then(|()| self.guide.judge(&guide::OF_NIMSTRING, &self.worker)).is_some();
        let ranked = &mut self.stacks.children[children.clone()];
        if is_guided {
            for (place, child) in ranked.iter_mut().enumerate() {
                let cost = COST_WORTH * self.guide.verdict(place).cost() + PLAIN_SHARE * child.rank as f32;
                child.rank = cost as i32 - REFUTATION_WORTH * self.order.refutations(child.opened);
            }
        }
        self.order.favour(ranked, if is_guided { GUIDED_HISTORY_WORTHS } else { HISTORY_WORTHS });
        self.order.count_anew();
        #[cfg(feature = "train")]
        self.rehearse(part, children, nimber)?;
        Ok(())
    }

    /// Tells the guide of a question and its moves.
    fn describe(&mut self, part: &Part, children: Range<usize>, nimber: u32) -> Option<()> {
        let top = self.stacks.links.len();
        self.stacks.push_links(part);
        let Stacks { links, pieces, children: all, .. } = &self.stacks;
        let (links, children) = (&links[top..], &all[children]);
        let long_links = links.iter().filter(|link| link.coins >= LONG as u32).count();
        let is_wide = i32::from(matches!(part, Part::Wide(..)));
        let traits = [nimber as i32, long_links as i32 % 8 + 8 * is_wide, children.len() as i32];
        let described = self.guide.describe(links, 0, traits, nimber % 2 == 1);
        let lightest = children.iter().map(|child| child.weight).min().unwrap_or(0);
        for child in children.iter().filter(|_| described.is_some()) {
            let place = match part {
                Part::Wide(..) => child.source as usize,
                Part::Narrow(_) => {
                    let opened = pieces[child.source as usize].opened_link();
                    links.iter().position(|&link| link == opened).unwrap_or_default()
                }
            };
            let (asked, fact) = (nimber ^ child.others, child.fact);
            let known = fact.open_below(asked).min(7)
                + 8 * u32::from(fact.is_open_from(asked))
                + 16 * u32::from(fact.is_blank());
            let [own, as_reply] = self.order.bonuses(child.opened, [24, 16]);
            self.guide.offer(
                place,
                [
                    (child.weight - lightest) as i32 / 12,
                    own,
                    as_reply,
                    asked.min(8) as i32,
                    known as i32,
                    self.order.refutations(child.opened).min(8),
                ],
            );
        }
        self.stacks.links.truncate(top);
        described
    }

    /// Lets a pupil have moves tried. If one works, it comes first.
    #[cfg(feature = "train")]
    fn rehearse(&mut self, part: &Part, children: Range<usize>, nimber: u32) -> Result<(), Halt> {
        let Some(pupil) = self.worker.pupil() else { return Ok(()) };
        let cost = |place: usize| self.stacks.children[children.start + place].rank as f32 / COST_WORTH;
        let Some(lesson) = pupil.lesson(&mut self.guide, cost) else { return Ok(()) };
        let first = pupil.rehearse(self, lesson, |this, place| {
            let child = this.stacks.children[children.start + place];
            Ok(this.search_child(part, child, nimber)?.is(nimber ^ child.others) == Some(true))
        })?;
        first.inspect(|place| self.stacks.children[children.start + place].rank = i32::MIN);
        Ok(())
    }
}

#[cfg(feature = "store")]
impl<'a> Couples<'a> {
    /// The ranks of some moves of a skeleton in the search for ★`nimber`, by the skeletons that they leave. `None` for a
    /// move whose smaller parts take more than `nodes_each` to value.
    pub fn ranks(
        (worker, memo): (Worker<'a>, &'a Memo),
        (links, rests): (&[Link], &[Vec<Link>]),
        nimber: u32,
        nodes_each: u64,
    ) -> Result<Vec<Option<i32>>, Halt> {
        let mut this = Self::new(worker, memo, links);
        let ranked = this.within(nodes_each * rests.len() as u64, |this| {
            let (Some(part), others) = this.split_wide(0)? else { return Ok(Vec::new()) };
            this.push_children(&part, None)?;
            this.rank(&part, 0..this.stacks.children.len(), nimber ^ others)?;
            Ok(this
                .stacks
                .children
                .iter()
                .map(|child| ((child.key, child.others ^ others), child.rank))
                .collect())
        })?;
        let rank = |rest: &Vec<Link>| {
            this.stacks.truncate([0; 4]);
            this.stacks.links.extend_from_slice(rest);
            this.within(nodes_each, |this| {
                let (Some(part), others) = this.split_wide(0)? else { return Ok(i32::MIN) };
                let found = ranked.iter().flatten().find(|(left, _)| *left == (part.key(), others));
                // A move in a smaller part leaves the largest as it is, and comes after all that make it lighter.
                let late = i32::MAX / 2
                    + order::plain_cost(this.weight(&part), this.fact(part.key()), nimber ^ others);
                Ok(found.map_or(late, |&(_, rank)| rank))
            })
        };
        rests.iter().map(rank).collect()
    }
}
