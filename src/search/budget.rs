//! When a search must stop, and how far it has come.

use super::clock;
use super::stopped::{Stopped, Stops};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::Duration;

/// About what one thread searches in a second.
pub(crate) const NODES_A_SECOND: f64 = 1e6;

/// A switch that stops searches from another thread. Its clones are the same switch.
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    /// Stops every search whose budget has this switch.
    pub fn cancel(&self) {
        self.0.store(true, Relaxed);
    }

    /// Whether the switch has been thrown.
    pub fn is_cancelled(&self) -> bool {
        self.0.load(Relaxed)
    }
}

/// The limits on one or more searches; by default there are none.
///
/// Each `with_` method gives a tighter budget that counts its nodes together with this one.
#[derive(Clone, Debug, Default)]
pub struct Budget {
    /// By [`clock::now`].
    deadline: Option<Duration>,
    node_limit: Option<u64>,
    switches: Vec<Cancel>,
    one_thread: bool,
    nodes: Arc<AtomicU64>,
    stops: Stops,
    /// The budget that this is a part of, where the part counts its own nodes.
    whole: Option<Arc<Budget>>,
}

impl Budget {
    /// No limit at all.
    pub fn unlimited() -> Self {
        Self::default()
    }

    /// Also stops once `time` has passed, counted from now.
    pub fn with_time(&self, time: Duration) -> Self {
        let Some(now) = clock::now() else {
            return self.with_nodes((time.as_secs_f64() * NODES_A_SECOND) as u64);
        };
        Self { deadline: now.checked_add(time).into_iter().chain(self.deadline).min(), ..self.anew() }
    }

    /// Also stops after about `nodes` more nodes.
    pub fn with_nodes(&self, nodes: u64) -> Self {
        let limit = self.nodes().saturating_add(nodes).min(self.node_limit.unwrap_or(u64::MAX));
        Self { node_limit: Some(limit), ..self.anew() }
    }

    /// Also stops when `switch` is thrown.
    pub fn with_cancel(&self, switch: &Cancel) -> Self {
        let mut budget = self.anew();
        budget.switches.push(switch.clone());
        budget
    }

    /// Also keeps the search on the calling thread.
    pub fn with_one_thread(&self) -> Self {
        Self { one_thread: true, ..self.anew() }
    }

    /// Also stops after this fraction of the time and the nodes that are left.
    pub fn with_share(&self, fraction: f64) -> Self {
        let fraction = if fraction > 0.0 { fraction.min(1.0) } else { 0.0 };
        let timed =
            self.time_left().map_or_else(|| self.clone(), |left| self.with_time(left.mul_f64(fraction)));
        match self.node_limit {
            Some(limit) => timed.with_nodes((limit.saturating_sub(self.nodes()) as f64 * fraction) as u64),
            None => timed,
        }
    }

    /// The time until the deadline, if there is one.
    pub fn time_left(&self) -> Option<Duration> {
        Some(self.deadline?.saturating_sub(clock::now()?))
    }

    /// The positions expanded so far. Another thread may watch this for progress.
    pub fn nodes(&self) -> u64 {
        self.nodes.load(Relaxed)
    }

    /// Whether there is any budget left.
    pub fn check(&self) -> Result<(), Stopped> {
        if self.switches.iter().any(Cancel::is_cancelled) {
            Err(Stopped::Cancelled)
        } else if self.time_left() == Some(Duration::ZERO) {
            Err(Stopped::Time)
        } else if self.node_limit.is_some_and(|limit| self.nodes() >= limit) {
            Err(Stopped::Nodes)
        } else {
            self.whole.as_ref().map_or(Ok(()), |whole| whole.check())
        }
    }

    /// Why an answer that was sought within this budget is incomplete: the gravest reason for which a search
    /// under it, or under a tighter one made from it, has stopped. Ask this only of an incomplete answer.
    pub fn stopped(&self) -> Option<Stopped> {
        self.stops.gravest(self.check().err())
    }

    /// The same limits for a new question, which [`Budget::stopped`] does not blame for earlier ones.
    pub fn anew(&self) -> Self {
        Self { stops: self.stops.since_now(), ..self.clone() }
    }

    pub(crate) fn note_stop(&self, reason: Stopped) {
        self.stops.note(reason);
        // A part's own limit is none of the whole's.
        if let Some(whole) = self.whole.as_ref().filter(|_| reason != Stopped::Nodes) {
            whole.note_stop(reason);
        }
    }

    /// A budget on one thread for one of several searches that run side by side: it stops after about
    /// `nodes` of its own, whatever the others search.
    pub(crate) fn with_own_nodes(&self, nodes: u64) -> Self {
        let (limit, whole) = (Some(nodes), Some(Arc::new(self.clone())));
        Self {
            node_limit: limit,
            nodes: Arc::default(),
            stops: Stops::default(),
            whole,
            ..self.with_one_thread()
        }
    }

    /// A new, small budget to follow this one. Where this only counts nodes, so does that, and the search
    /// takes the same course on every machine.
    pub(crate) fn overtime(&self, nodes: u64, time: Duration) -> Self {
        let counted = Self::unlimited().with_nodes(nodes);
        if self.deadline.is_none() && self.switches.is_empty() { counted } else { counted.with_time(time) }
    }

    /// About how many nodes are left, if there is a limit.
    pub(crate) fn nodes_left(&self, nodes_a_second: f64) -> Option<f64> {
        let by_time = self.time_left().map(|left| left.as_secs_f64() * nodes_a_second);
        let by_count = self.node_limit.map(|limit| limit.saturating_sub(self.nodes()) as f64);
        by_time.into_iter().chain(by_count).reduce(f64::min)
    }

    pub(crate) fn count(&self, nodes: u64) {
        self.nodes.fetch_add(nodes, Relaxed);
        if let Some(whole) = &self.whole {
            whole.count(nodes);
        }
    }

    pub(crate) fn is_one_thread(&self) -> bool {
        self.one_thread
    }
}
