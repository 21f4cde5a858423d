//! What a guide learns from: a sample of its search's questions, with what some of the moves came to.
//!
//! A search stops at the first move that works. So now and then it rehearses: it tries several, in a blurred order.

use super::{Guide, MOVE_TRAITS, TRAITS, Weights};
use crate::coins::LONG;
use crate::neural::features::FACTS;
use crate::search::{Halt, OnWorker};
use fastrand::Rng;
use std::sync::{Mutex, MutexGuard};

/// Small positions are many. From so many short links on the shares below hold, and for each link less they shrink.
const FULL_SIZE: f32 = 26.0;
/// The share of the questions that are rehearsed, and of those that are only watched; each with how fast it shrinks.
const REHEARSED: (f32, f32) = (0.05, 0.06);
const WATCHED: (f32, f32) = (0.5, 0.3);
/// A rehearsal ends when so many moves have worked, or have been tried.
const WORKING_MOVES: usize = 4;
const TRIED_MOVES: usize = 7;
/// The noise in a rehearsal's order, in logarithms of nodes, and the share of its moves that are drawn blindly.
const BLUR: f32 = 0.6;
const BLIND: f32 = 0.2;

/// The tensors that `train/guide_samples.py` reads.
#[derive(Default)]
pub struct Notes {
    /// By question: its joints, links, short links and moves, and then its traits.
    pub questions: Vec<[u8; 4 + TRAITS]>,
    pub facts: Vec<[i8; FACTS]>,
    /// Two ends, kind and effect.
    pub links: Vec<[u8; 4]>,
    /// Its link and parity, whether it worked, how many before it had failed and had worked, and then its traits.
    pub moves: Vec<[u8; 5 + MOVE_TRAITS]>,
    pub nodes: Vec<[u32; 1]>,
    /// The nodes that only rehearsals took, which are no part of any move's cost.
    surplus: u64,
}

pub struct Pupil {
    /// None before the first round.
    pub weights: Option<Weights>,
    rng: Mutex<Rng>,
    notes: Mutex<Notes>,
}

/// A question, and the moves to try.
pub struct Lesson {
    question: Notes,
    /// Each by the order in which it was offered.
    moves: Vec<usize>,
    working_moves: usize,
}

impl Pupil {
    pub fn new(weights: Option<Weights>, rng: Rng) -> Self {
        Self { weights, rng: rng.into(), notes: Mutex::default() }
    }

    pub fn notes(&self) -> MutexGuard<'_, Notes> {
        self.notes.lock().expect("a pupil has one thread")
    }

    /// Perhaps a lesson on the question that the guide has just had, if any. `cost` is that of each move, as the search orders them.
    pub fn lesson(&self, guide: &mut Guide, cost: impl Fn(usize) -> f32) -> Option<Lesson> {
        let question = &mut guide.question;
        let offered = Some(std::mem::take(&mut question.moves)).filter(|moves| !moves.is_empty())?;
        let (mut rng, edges) = (self.rng.lock().ok()?, &question.features.edges);
        let size = edges.iter().filter(|edge| edge.length() < LONG).count();
        let mut is_drawn = |(share, shrinking): (f32, f32)| {
            rng.f32() < share * (shrinking * (size as f32 - FULL_SIZE)).exp().min(1.0)
        };
        let is_rehearsed = is_drawn(REHEARSED);
        if !is_rehearsed && !is_drawn(WATCHED) {
            return None;
        }
        let blur = if is_rehearsed { BLUR } else { 0.0 };
        let mut left: Vec<_> =
            (0..offered.len()).map(|index| (cost(index) + blur * (-rng.f32().ln()).ln(), index)).collect();
        left.sort_by(|a, b| a.0.total_cmp(&b.0));
        let mut moves = Vec::new();
        while !left.is_empty() && moves.len() < TRIED_MOVES {
            moves.push(
                left.remove(if is_rehearsed && rng.f32() < BLIND { rng.usize(..left.len()) } else { 0 }).1,
            );
        }
        let [a, b, c] = question.traits;
        let describe = |&index: &usize| {
            let own @ super::Move { link, traits: [a, b, c, d, e, f] } = offered[index];
            [link, question.parity(&own), 0, 0, 0, a, b, c, d, e, f]
        };
        let question = Notes {
            questions: vec![[question.features.joints() as u8, edges.len() as u8, size as u8, 0, a, b, c]],
            facts: vec![question.features.facts],
            links: edges.iter().map(|edge| [edge.ends[0], edge.ends[1], edge.kind, edge.effect]).collect(),
            moves: moves.iter().map(describe).collect(),
            ..Notes::default()
        };
        Some(Lesson { question, moves, working_moves: if is_rehearsed { WORKING_MOVES } else { 1 } })
    }

    /// Tries a lesson's moves with `works`, and gives the first that does.
    pub fn rehearse<'a, S: OnWorker<'a>>(
        &self,
        search: &mut S,
        Lesson { mut question, moves, working_moves }: Lesson,
        mut works: impl FnMut(&mut S, usize) -> Result<bool, Halt>,
    ) -> Result<Option<usize>, Halt> {
        let (mut first, mut counts) = (None, [0; 2]);
        let due = |search: &mut S| search.worker().nodes.wrapping_sub(self.notes().surplus);
        for (index, row) in moves.into_iter().zip(&mut question.moves) {
            let before = due(search);
            let has_worked = works(search, index)?;
            let nodes = due(search).wrapping_sub(before);
            self.notes().surplus += first.map_or(0, |_| nodes);
            row[2..5].copy_from_slice(&[has_worked.into(), counts[0], counts[1]]);
            question.nodes.push([nodes.try_into().unwrap_or(u32::MAX)]);
            counts[usize::from(has_worked)] += 1;
            first = first.or(has_worked.then_some(index));
            if usize::from(counts[1]) == working_moves {
                break;
            }
        }
        question.questions[0][3] = question.nodes.len() as u8;
        let mut notes = self.notes();
        notes.moves.extend(&question.moves[..question.nodes.len()]);
        notes.questions.extend(question.questions);
        notes.facts.extend(question.facts);
        notes.links.extend(question.links);
        notes.nodes.extend(question.nodes);
        Ok(first)
    }
}
