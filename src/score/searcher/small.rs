//! The same search for positions of up to seven joints, which are most of its nodes. It leaves out what only larger ones
//! repay, and has a position's entries fetched while the one before it is searched.

use super::{HOPEFUL_MOVES, Searcher, Target};
use crate::coins::narrow::{HALF, LANES};
use crate::score::Bounds;
use crate::score::narrow::{Listing, Narrow};
use crate::score::order::Ranking;
use crate::search::Halt;
use fearless_simd::{Simd, dispatch};

type Small = Listing<HALF>;

/// WebAssembly would wait for the next entries at once, needed or not.
const PREFETCHES: bool = !cfg!(target_family = "wasm");

impl Searcher<'_> {
    pub(super) fn search_small(&mut self, position: Narrow, question: Target) -> Result<Bounds, Halt> {
        let mut own = self.line.spares.take();
        own.options.position = position;
        let bounds = dispatch!(self.line.level, simd => {
            self.start(simd, &mut own, question);
            self.finish(simd, &mut own, question)
        });
        self.line.spares.put_back(own);
        bounds
    }

    #[inline(never)]
    fn start<S: Simd>(&self, simd: S, own: &mut Small, question: Target) {
        simd.vectorize(
            #[inline(always)]
            || own.start(simd, (question.target, question.is_hopeful), &self.worker),
        );
    }

    /// Bounds that settle the question that `own` was started for.
    #[inline(never)]
    fn finish<S: Simd>(&mut self, simd: S, own: &mut Small, question: Target) -> Result<Bounds, Halt> {
        simd.vectorize(
            #[inline(always)]
            || {
                self.worker.spend(LANES)?;
                self.worker.nodes += 1;
                own.finish(simd, question.target, &mut self.worker, &mut self.line.spares)?;
                match own.open {
                    _ if !own.options.fit => Ok(self.try_widened(own.options.position, question)?.bounds),
                    0 => Ok(own.listed.answer.bounds),
                    _ => self.try_open_moves(simd, own, question),
                }
            },
        )
    }

    /// As [`Searcher::try_moves`] and [`Searcher::try_move`].
    #[inline(always)]
    fn try_open_moves<S: Simd>(
        &mut self,
        simd: S,
        own: &mut Small,
        question: Target,
    ) -> Result<Bounds, Halt> {
        let mut ranking = self.order.rank_small(simd, own, question.target);
        let (options, needed, mut bounds) = (&own.options, 1 - question.target, own.listed.answer.bounds);
        let (mut this, mut next) = (self.line.spares.take(), self.line.spares.take());
        let (mut tried, mut is_started) = (0, false);
        while let Some(index) = ranking.take() {
            let (key, offer) = (options.key(index), options.offer(index));
            let coins = i32::from(options.position.coins) - offer.taken as i32;
            let is_hopeful = !question.is_hopeful || tried >= HOPEFUL_MOVES;
            let mut rest = if tried == 0 {
                Bounds::unpack(own.facts[index] as u32, coins)
            } else {
                self.probe(key, coins)
            };
            let mut next_is_started = false;
            while rest.before(offer).reaches(needed).is_none() {
                let (target, declines) = rest.next_target(offer, needed);
                let question =
                    Target { target, is_hopeful: is_hopeful != declines, may_wait: false }.for_coins(coins);
                let nodes_before = self.worker.nodes;
                self.worker.table.expect(key);
                if !is_started {
                    options.write(simd, index, &mut this.options.position);
                }
                let settled = if this.options.position.joints == 0 {
                    Bounds::exactly(self.line.margin_of_loose(&this.options.position))
                } else {
                    if !is_started {
                        self.start(simd, &mut this, question);
                    }
                    // Where this move is expected to fail, the next will be needed.
                    next_is_started = next_is_started
                        || PREFETCHES
                            && is_hopeful
                            && self.start_next(simd, (own, &ranking), needed, &mut next);
                    self.finish(simd, &mut this, question)?
                };
                self.store(key, settled, nodes_before);
                rest = rest.and(settled);
            }
            bounds = bounds.or(rest.before(offer).negated());
            if bounds.lower >= question.target {
                self.order.reward_small(own, index);
                break;
            }
            (tried, is_started) = (tried + 1, next_is_started);
            std::mem::swap(&mut this, &mut next);
        }
        self.line.spares.put_back(next);
        self.line.spares.put_back(this);
        Ok(if ranking.peek().is_some() {
            Bounds { upper: options.position.coins.into(), ..bounds }
        } else {
            bounds
        })
    }

    /// Starts on what the next move leaves, and tells whether it has. A loony move's question is not known yet.
    #[inline(always)]
    fn start_next<S: Simd>(
        &self,
        simd: S,
        (own, ranking): (&Small, &Ranking),
        needed: i32,
        next: &mut Small,
    ) -> bool {
        let Some(index) = ranking.peek().filter(|&index| own.options.declines[index] == 0) else {
            return false;
        };
        own.options.write(simd, index, &mut next.options.position);
        let Narrow { joints, coins, .. } = next.options.position;
        if joints > 0 {
            self.start(
                simd,
                next,
                Target::hopeful(needed - own.options.taken[index]).for_coins(coins.into()),
            );
        }
        joints > 0
    }
}
