//! Narrows the margin of a position, one null-window search after another.

use super::position::complexity;
use super::{Advice, Bounds, Outcome, Position, Searcher, Solution, endgame};
use crate::coins::skeleton::{Link, Offer, Skeleton};
use crate::coins::{Coins, Move};
use crate::search::{Budget, Stopped, Workspace};
use std::sync::Arc;

/// A position and what has been proven about it so far.
pub struct Proof<'a> {
    workspace: &'a Workspace,
    position: &'a Coins,
    /// What can be taken at once. The other fields are of what is left after that.
    offer: Offer,
    links: Arc<[Link]>,
    moves: Vec<Move>,
    coins: i32,
    rest: Bounds,
    /// The link whose opening gets `rest.lower`.
    best: usize,
    advice: Advice,
}

impl<'a> Proof<'a> {
    pub fn new(workspace: &'a Workspace, position: &'a Coins) -> Self {
        let captures = position.captures();
        let Skeleton { links, moves } = Skeleton::of(&captures.rest).thinned();
        let coins = captures.rest.coin_count() as i32;
        let offer = captures.offer();
        // Without captures the search of an endgame's few moves is still needed, to name the best one.
        let is_known = offer.taken > 0 && links.iter().all(|link| link.is_independent());
        let rest = if is_known { Bounds::exactly(endgame::margin(&links)) } else { Bounds::any(coins) };
        let best = (0..links.len()).min_by_key(|&index| links[index].coins).unwrap_or(0);
        Self {
            workspace,
            position,
            offer,
            links: links.into(),
            moves,
            coins,
            rest,
            best,
            advice: Advice::default(),
        }
    }

    pub fn position(&self) -> &'a Coins {
        self.position
    }

    /// Tries first, from now on, the moves that a tree search believes in.
    pub fn heed(&mut self, advice: Advice) {
        self.advice = advice;
    }

    pub fn offer(&self) -> Offer {
        self.offer
    }

    /// The skeleton of what is left after the offer, and its coins.
    pub fn rest(&self) -> (Arc<[Link]>, i32) {
        (Arc::clone(&self.links), self.coins)
    }

    /// [`Proof::rest`] as the searches have it.
    pub fn root(&self) -> Position {
        Position::new(&self.links, self.coins, self.workspace.seed)
    }

    /// The move that opens a link of [`Proof::rest`].
    pub fn move_of(&self, opened: Link) -> Option<Move> {
        self.place_of(opened).map(|place| self.moves[place])
    }

    fn place_of(&self, link: Link) -> Option<usize> {
        self.links.iter().position(|&other| other == link)
    }

    /// See [`Position::complexity`].
    pub fn complexity(&self) -> i32 {
        self.links.iter().map(|link| complexity(link.coins)).sum()
    }

    /// Bounds whose lower end a known way of playing gets.
    pub fn bounds(&self) -> Bounds {
        let bounds = self.rest.before(self.offer);
        // That taking or else declining is good is of no use to a player who cannot tell which.
        self.declining()
            .map_or(bounds, |declining| Bounds { lower: declining.or(self.taking()).lower, ..bounds })
    }

    /// The margin of taking all T coins and moving: T + v, where v is that of the rest.
    pub fn taking(&self) -> Bounds {
        self.rest.plus(self.offer.taken as i32)
    }

    /// The margin of declining the last c coins, where that is possible: T − 2c − v.
    pub fn declining(&self) -> Option<Bounds> {
        let (taken, decline) = (self.offer.taken as i32, self.offer.decline as i32);
        (decline > 0).then(|| self.rest.negated().plus(taken - 2 * decline))
    }

    pub fn solution(&self) -> Solution {
        let best = if self.offer.taken == 0 {
            self.moves.get(self.best).copied()
        } else {
            self.position.next_capture(self.declining().is_some_and(|way| way.lower > self.taking().lower))
        };
        Solution { bounds: self.bounds(), best }
    }

    /// The move after the captures that gets the lower bound of [`Proof::taking`].
    pub fn after_taking(&mut self, budget: &Budget) -> Option<Move> {
        if self.links.iter().all(|link| link.is_independent()) {
            // The closed form of an endgame names no move, so its lower bound is proven again by one.
            let known = std::mem::replace(&mut self.rest.lower, -self.coins);
            let asked = self.ask(known, budget);
            self.rest.lower = known;
            asked.ok()?;
        }
        self.moves.get(self.best).copied()
    }

    /// Finds out whether the margin is at least `target`.
    pub fn reaches(&mut self, target: i32, budget: &Budget) -> Result<bool, Stopped> {
        loop {
            match self.bounds().reaches(target) {
                Some(reaches) => return Ok(reaches),
                None => self.ask(self.rest.next_target(self.offer, target).0, budget)?,
            }
        }
    }

    /// Finds out how the game ends for the player to move, who has `lead`.
    pub fn decide(&mut self, lead: i32, budget: &Budget) -> Result<Outcome, Stopped> {
        Outcome::by_asking(lead, |target| self.reaches(target, budget))
    }

    /// Finds the margin, starting from a guess. The further a target is from the margin the cheaper it is,
    /// and each answer fills the table for the next.
    pub fn close(&mut self, guess: i32, budget: &Budget) -> Result<i32, Stopped> {
        let mut target = guess;
        loop {
            let Bounds { lower, upper } = self.bounds();
            if lower == upper {
                return Ok(lower);
            }
            target = target.clamp(lower + 2, upper);
            self.reaches(target, budget)?;
        }
    }

    /// The moves that a search for `target` in [`Proof::rest`] would now try, in its order. Long proofs follow it.
    #[cfg(feature = "store")]
    pub fn order(&self, target: i32, budget: &Budget) -> Result<Vec<Move>, Stopped> {
        let links = self.workspace.search(budget, self.links.len(), |worker| {
            let mut position = self.root();
            Searcher::new(worker, &position).heeding(&self.advice).order(&mut position, target)
        })?;
        Ok(links.into_iter().filter_map(|link| self.move_of(link)).collect())
    }

    fn ask(&mut self, target: i32, budget: &Budget) -> Result<(), Stopped> {
        let target = Bounds::target_for(self.coins, target);
        let (bounds, opened) = self.workspace.search(budget, self.links.len(), |worker| {
            let mut position = self.root();
            Searcher::new(worker, &position).heeding(&self.advice).answer(&mut position, target)
        })?;
        if bounds.lower > self.rest.upper || bounds.upper < self.rest.lower {
            return Err(self.workspace.contradiction(budget));
        }
        if bounds.lower > self.rest.lower {
            self.best = self.place_of(opened).unwrap_or(self.best);
        }
        self.rest = self.rest.and(bounds);
        Ok(())
    }
}
