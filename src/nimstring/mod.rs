//! Nimstring: Strings and Coins in which whoever cannot cut loses. Its winner has control of the endgame.
//!
//! Independent parts add as nimbers, so a position is reduced and split (`reduce`), and each part is
//! searched (`couples`) and remembered (`memo`) on its own.

mod couples;
mod fact;
mod memo;
mod narrow;
mod options;
mod order;
mod part;
mod reduce;
mod value;

pub use value::Value;

pub(crate) use couples::Couples;
pub(crate) use memo::Memo;

use crate::coins::Coins;
#[cfg(feature = "store")]
use crate::coins::skeleton::Link;
use crate::coins::skeleton::Skeleton;
use crate::nim::Nimber;
use crate::search::{Budget, Stopped, Workspace};

/// The exact value of a position.
pub(crate) fn value(
    workspace: &Workspace,
    memo: &Memo,
    position: &Coins,
    budget: &Budget,
) -> Result<Value, Stopped> {
    let captures = position.captures();
    if captures.decline.is_some() {
        return Ok(Value::Loony);
    }
    let search = |part: &Coins| {
        let links = Skeleton::of(part).thinned().links;
        let nimber = workspace.search(budget, links.len(), |worker| Couples::value(worker, memo, &links))?;
        Ok(Nimber(nimber.into()))
    };
    let Some(known) = &workspace.known else { return search(&captures.rest).map(Value::Nimber) };
    captures.rest.components().iter().try_fold(Value::ZERO, |sum, component| {
        let prove = || search(component).inspect(|&nimber| known.note_nimber(component, nimber));
        Ok(sum + Value::Nimber(known.nimber(component).map_or_else(prove, Ok)?))
    })
}

/// Whether a skeleton is worth ★`nimber`.
#[cfg(feature = "store")]
pub(crate) fn is_worth(
    workspace: &Workspace,
    memo: &Memo,
    links: &[Link],
    nimber: u32,
    budget: &Budget,
) -> Result<bool, Stopped> {
    workspace.search(budget, links.len(), |worker| Couples::is_worth(worker, memo, links, nimber))
}

/// Of the moves that may leave ★`nimber`, the search tries first the one with the least of these. Long proofs follow it.
/// See [`Couples::ranks`].
#[cfg(feature = "store")]
pub(crate) fn ranks(
    (workspace, memo): (&Workspace, &Memo),
    (position, rests): (&Coins, &[Coins]),
    (nimber, nodes_each): (u32, u64),
    budget: &Budget,
) -> Result<Vec<Option<i32>>, Stopped> {
    let links = Skeleton::of(position).links;
    let rests: Vec<_> = rests.iter().map(|rest| Skeleton::of(rest).links).collect();
    workspace.search(budget, links.len(), |worker| {
        Couples::ranks((worker, memo), (&links, &rests), nimber, nodes_each)
    })
}
