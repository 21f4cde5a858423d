//! The end of a game, in which positions and their likeliest moves get their proven margins.

use super::games::draw;
use super::owners::{Ply, fates};
use super::samples::{Label, Sample};
use crate::coins::skeleton::Playable;
use crate::estimate::cost::by_coins;
use crate::estimate::forecast::Forecast;
use crate::estimate::scout::{Allowance, Scout};
use crate::score::{Bounds, Position, Searcher};
use crate::search::{Halt, OnWorker};
use fastrand::Rng;

/// Beneath this the hint's search proves a position sooner than it judges it.
const LEAST_HARDNESS: i32 = 18;
/// Small positions are many and cheap. From this hardness on, all are kept.
const FULL_HARDNESS: i32 = 38;
/// A position from this hardness on is dear enough to be learnt from without its moves too.
const DEAR_HARDNESS: i32 = 52;
const PROOF_NODES: u64 = 40_000_000;
const CONTROL_EFFORT: Allowance = (1_000_000, 60);
/// So many moves of a position are proven, drawn with odds of e to the power of their forecast over this many coins.
const PROVEN_MOVES: usize = 6;
const PROVEN_MOVES_NOISE: f32 = 1.2;
/// Where the network gave the true margin less than this chance, a second line of play is followed.
const SURPRISING: f32 = 0.2;

/// The complexity of a 5x5 position that takes as long to prove.
pub fn hardness(position: &Position) -> i32 {
    position.complexity() + by_coins(position.coins()).max(0.0) as i32
}

pub struct Prover<'a, 'w> {
    scout: &'a mut Scout<'w>,
    rng: &'a mut Rng,
    samples: &'a mut Vec<Sample>,
}

impl<'a, 'w> Prover<'a, 'w> {
    pub fn new(scout: &'a mut Scout<'w>, rng: &'a mut Rng, samples: &'a mut Vec<Sample>) -> Self {
        Self { scout, rng, samples }
    }

    /// Labels the position and lines of play from it. Gives its label, unless that takes too long.
    pub fn end_game(&mut self) -> Result<Option<Label>, Halt> {
        match self.follow() {
            Err(Halt::Spent) => Ok(None),
            followed => followed.map(|(label, _)| Some(label)),
        }
    }

    /// A best line to the end, backwards.
    fn finish(&mut self, margin: i32) -> Result<Vec<Ply>, Halt> {
        let Scout { position, searcher, .. } = &mut *self.scout;
        if position.links().is_empty() {
            return Ok(Vec::new());
        }
        let (opened, mark) = (searcher.answer(position, margin)?.1, position.mark());
        let offer = position.play(position.place_of(opened) as u32);
        let rest = self.margin(-margin as f32)?;
        let mut line = self.finish(rest)?;
        self.scout.position.undo(mark);
        line.push(Ply::new(opened, offer, rest));
        Ok(line)
    }

    /// The position's label, and the best of the lines that were followed, backwards.
    fn follow(&mut self) -> Result<(Label, Vec<Ply>), Halt> {
        let (mut hopes, own) = (Vec::new(), hardness(&self.scout.position));
        let forecast = self.scout.judge(&mut hopes)?;
        let label = self.label(forecast.mean())?;
        if own < LEAST_HARDNESS || !self.scout.position.has_joints() {
            return Ok((label, self.finish(label.margin)?));
        }
        let (mut kept, mut best) = (None, (i32::MIN, Vec::new()));
        let mut scores: Vec<f32> = hopes.iter().map(|hope| hope.mean()).collect();
        if self.rng.i32(LEAST_HARDNESS - 4..FULL_HARDNESS) < own {
            let moves = self.label_moves(&hopes, label)?;
            // Mostly a best move is played, and else one that the network is wrong to like.
            for (score, label) in scores.iter_mut().zip(&moves) {
                *score = label.map_or(*score - 2.0, |label| (*score + label.margin as f32) / 2.0);
            }
            kept = Some(self.samples.len());
            self.samples.push(Sample::new(&self.scout.position, label, moves));
        }
        let is_surprising = forecast.reaches(label.margin) - forecast.reaches(label.margin + 2) < SURPRISING;
        let lines = 1 + u32::from(is_surprising && own >= FULL_HARDNESS || own >= DEAR_HARDNESS);
        for _ in 0..lines {
            let (opened, mark) =
                (draw(scores.iter().map(|score| 2.0 * score), self.rng), self.scout.position.mark());
            scores[opened] = f32::MIN;
            let link = self.scout.position.links()[opened];
            let offer = self.scout.position.play(opened as u32);
            let (rest, mut line) = self.follow()?;
            self.scout.position.undo(mark);
            line.push(Ply::new(link, offer, rest.margin));
            let margin = -Bounds::exactly(rest.margin).before(offer).lower;
            if margin > best.0 {
                best = (margin, line);
            }
        }
        if let Some(kept) = kept {
            self.samples[kept].fates = fates(self.scout.position.links(), best.1.iter().rev().copied());
        }
        Ok((label, best.1))
    }

    /// The moves are drawn by the forecasts alone, since a choice that knew their margins would teach a bias.
    fn label_moves(&mut self, hopes: &[Forecast], position: Label) -> Result<Vec<Option<Label>>, Halt> {
        let mut moves = vec![None; hopes.len()];
        let mut scores: Vec<f32> = hopes.iter().map(|hope| hope.mean() / PROVEN_MOVES_NOISE).collect();
        for turn in 0..PROVEN_MOVES.min(hopes.len()) {
            // Now and then the last is any move at all, so that no forecast goes unchecked.
            let sharpness = if turn + 1 == PROVEN_MOVES && self.rng.bool() { 0.01 } else { 1.0 };
            let opened = draw(scores.iter().map(|score| sharpness * score), self.rng);
            scores[opened] = f32::MIN;
            let mark = self.scout.position.mark();
            let offer = self.scout.position.play(opened as u32);
            let rest = self.label(-hopes[opened].mean().min(position.margin as f32) - offer.taken as f32)?;
            if hardness(&self.scout.position) >= DEAR_HARDNESS + 8 {
                let none = vec![None; self.scout.position.links().len()];
                self.samples.push(Sample::new(&self.scout.position, rest, none));
            }
            self.scout.position.undo(mark);
            let control = if offer.decline > 0 { Some(false) } else { rest.control.map(|theirs| !theirs) };
            let margin = -Bounds::exactly(rest.margin).before(offer).lower;
            moves[opened] = Some(Label { control, margin, question: None });
        }
        Ok(moves)
    }

    fn label(&mut self, guess: f32) -> Result<Label, Halt> {
        let margin = self.margin(guess)?;
        Ok(Label { control: self.scout.has_control(None, CONTROL_EFFORT)?, margin, question: None })
    }

    /// The position's margin, which is sought from `guess` outwards.
    fn margin(&mut self, guess: f32) -> Result<i32, Halt> {
        let Scout { position, searcher, .. } = &mut *self.scout;
        let close = |searcher: &mut Searcher| {
            let mut bounds = searcher.known(position);
            while bounds.exact().is_none() {
                let target = (guess.round() as i32).clamp(bounds.lower + 2, bounds.upper);
                bounds = bounds.and(searcher.bounds(position, target)?);
            }
            Ok(bounds.lower)
        };
        searcher.within(PROOF_NODES, close)?.ok_or(Halt::Spent)
    }
}
