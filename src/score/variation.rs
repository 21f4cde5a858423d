//! The line of play that a search is on. Its positions are narrow where they fit, and wide elsewhere.

use super::listed::{Child, Listed};
use super::narrow::{self, Listing, MOVES, Narrow, Spares, Written, control};
use super::position::Position;
use super::{Bounds, endgame, wide};
use crate::coins::narrow::LANES;
use crate::coins::skeleton::{FIRST_JOINT, Link, Playable};
use crate::coins::{Effort, Key, Labeller, Seed};
use crate::search::{Halt, LinkName, Worker};
use fearless_simd::{Level, dispatch};

/// A wide position with fewer links, or a narrow one with fewer joints, is over too soon to be worth a claim.
const CLAIMED_LINKS: usize = 15;
const CLAIMED_JOINTS: u8 = 8;
/// A wide position's canonical key costs as much as a node, and on a board it seldom finds what the plain key missed.
const CANONICAL_LINKS: usize = 18;
/// From this complexity on, and up to this size, a wide position repays canonical keys for all its moves.
const CANONICAL_CHILDREN_COMPLEXITY: i32 = 60;
const CANONICAL_CHILDREN_LINKS: usize = 64;

/// A position on the line.
pub enum Node<'p> {
    Wide(&'p mut Position),
    /// By its place in [`Variation::narrows`].
    Narrow(usize),
}

/// How far the stacks are in use; the rest is room.
#[derive(Clone, Copy, Default)]
pub struct Tops {
    pub children: usize,
    pub narrows: usize,
    pub ply: usize,
}

/// All that lies on the line of play, so that the search does not allocate.
pub struct Variation {
    /// The open moves of each position.
    pub children: Vec<Child>,
    pub narrows: Vec<Narrow>,
    pub tops: Tops,
    pub spares: Spares,
    listing: Option<Box<Listing<LANES>>>,
    /// See [`Variation::keep_listing`].
    kept: Option<Box<Listing<LANES>>>,
    kept_target: Option<i32>,
    links: Vec<Link>,
    written: Written,
    keys: Keys,
    pub level: Level,
}

struct Keys {
    seed: Seed,
    labeller: Labeller,
    can_be_narrow: bool,
    /// From this many links on, a wide position is also looked up in its canonical numbering.
    canonical_links: usize,
}

impl Keys {
    fn narrow(&self, position: &Position) -> Option<Narrow> {
        let may_fit = self.can_be_narrow && position.joints() < LANES;
        may_fit.then(|| Narrow::of(position.links(), position.coins(), self.seed))?
    }

    fn of_wide(&mut self, position: &Position) -> Key {
        let is_canonical = position.links().len() >= self.canonical_links;
        if is_canonical { self.labeller.key(position.links(), Effort::Quick) } else { position.key() }
    }

    fn canonical(&mut self, position: &Position) -> Key {
        self.narrow(position).map_or_else(|| self.of_wide(position), |narrow| narrow.key)
    }
}

impl Variation {
    /// For `root` and what follows it.
    pub fn new(root: &Position, seed: Seed) -> Self {
        let canonical_links = if is_dense(root.links()) { 0 } else { CANONICAL_LINKS };
        let keys = Keys {
            seed,
            labeller: Labeller::new(seed),
            can_be_narrow: Narrow::suits(root.links()),
            canonical_links,
        };
        let (children, narrows, tops, spares, listing, kept, kept_target, links, written) =
            Default::default();
        Self {
            children,
            narrows,
            tops,
            spares,
            listing,
            kept,
            kept_target,
            links,
            written,
            keys,
            level: Level::new(),
        }
    }

    /// Whether the joints have no more links than a board's, on average.
    fn is_sparse(&self) -> bool {
        self.keys.canonical_links > 0
    }

    /// Whether the line's positions are of the kind that boards lead to.
    pub fn is_like_a_board(&self) -> bool {
        self.keys.can_be_narrow && self.is_sparse()
    }

    /// A position in its fastest form, which lasts until the tops are set back.
    #[inline]
    pub fn enter<'p>(&mut self, position: &'p mut Position) -> Node<'p> {
        let Some(narrow) = self.keys.narrow(position) else { return Node::Wide(position) };
        self.narrows.resize(self.narrows.len().max(self.tops.narrows + 1), Narrow::default());
        self.narrows[self.tops.narrows] = narrow;
        self.tops.narrows += 1;
        Node::Narrow(self.tops.narrows - 1)
    }

    #[inline(always)]
    pub fn coins(&self, node: &Node) -> i32 {
        match node {
            Node::Wide(position) => position.coins(),
            Node::Narrow(place) => self.narrows[*place].coins.into(),
        }
    }

    /// The key that a position shares with those that are isomorphic, where that is worth finding.
    #[inline(always)]
    pub fn key(&mut self, node: &Node) -> Key {
        match node {
            Node::Wide(position) => self.keys.of_wide(position),
            Node::Narrow(place) => self.narrows[*place].key,
        }
    }

    /// The key that [`Variation::key`] gives once a position is entered.
    pub fn key_of(&mut self, position: &Position) -> Key {
        self.keys.canonical(position)
    }

    /// Whether a position is worth sharing with the other threads.
    #[inline(always)]
    pub fn is_large(&self, node: &Node) -> bool {
        match node {
            Node::Wide(position) => position.links().len() >= CLAIMED_LINKS,
            Node::Narrow(place) => self.narrows[*place].joints >= CLAIMED_JOINTS,
        }
    }

    /// About the work of numbering a position, or of a sum of its chains, in links handled.
    #[inline(always)]
    pub fn work(&self, node: &Node) -> usize {
        match node {
            Node::Wide(position) => position.links().len() * position.links().len().div_ceil(32),
            Node::Narrow(_) => 0,
        }
    }

    /// The margin, if only chains and loops are left.
    #[inline(always)]
    pub fn endgame(&mut self, node: &Node) -> Option<i32> {
        let has_joints = match node {
            Node::Wide(position) => position.has_joints(),
            Node::Narrow(place) => self.narrows[*place].joints > 0,
        };
        (!has_joints).then(|| endgame::margin(self.links(node)))
    }

    /// Bounds by the cost of keeping control, for a position whose links are too long for it to be narrow. A narrow one
    /// has had them when it was listed.
    #[inline(always)]
    pub fn by_control(&mut self, node: &Node, worker: &mut Worker) -> Result<Option<Bounds>, Halt> {
        match node {
            Node::Wide(position)
                if self.keys.can_be_narrow
                    && position.joints() < control::shape_lanes(worker.table).into() =>
            {
                control::of_links((position.links(), position.coins()), worker, &mut self.spares).map(Some)
            }
            _ => Ok(None),
        }
    }

    pub fn links<'a>(&'a mut self, node: &'a Node) -> &'a [Link] {
        match node {
            Node::Wide(position) => position.links(),
            Node::Narrow(place) => {
                self.written = self.narrows[*place].write(&mut self.links);
                &self.links
            }
        }
    }

    /// The place of the link that a move opens, just after [`Variation::links`] has given the position's.
    #[inline(always)]
    pub fn place_opened(&self, node: &Node, child: Child) -> usize {
        match node {
            Node::Wide(_) => child.opened as usize,
            Node::Narrow(_) => self.written.opened_for(&self.narrows[child.opened as usize]),
        }
    }

    /// [`Child::name`] by [`Child::opened`].
    #[inline(always)]
    pub fn name(&self, node: &Node, opened: u32) -> LinkName {
        match node {
            Node::Wide(position) => position.name(opened),
            Node::Narrow(place) => self.narrows[*place].name_opened_for(&self.narrows[opened as usize]),
        }
    }

    /// The margin of a position without joints.
    pub fn margin_of_loose(&mut self, position: &Narrow) -> i32 {
        position.write(&mut self.links);
        endgame::margin(&self.links)
    }

    /// A narrow position as a wide one.
    #[cold]
    pub fn widened(&mut self, position: &Narrow) -> Position {
        position.write(&mut self.links);
        Position::new(&self.links, position.coins.into(), self.keys.seed)
    }

    /// Pushes the moves that the table leaves open for `target`. `None` if a narrow position must be widened first.
    #[inline(always)]
    pub fn push_moves(
        &mut self,
        node: &mut Node,
        (target, is_hopeful): (i32, bool),
        worker: &mut Worker,
    ) -> Result<Option<Listed>, Halt> {
        let (first, table) = (self.tops.children, worker.table);
        let size = if let Node::Wide(position) = node { position.links().len() } else { MOVES };
        if self.children.len() <= first + size {
            worker.hold((first + size) * size_of::<Child>())?;
            self.children.resize(first + size + 1, Child::default());
        }
        let listed = match node {
            Node::Wide(position) => {
                let is_canonical = self.is_sparse()
                    && size <= CANONICAL_CHILDREN_LINKS
                    && position.complexity() >= CANONICAL_CHILDREN_COMPLEXITY;
                worker.spend(if is_canonical { size * size / 4 } else { size })?;
                worker.nodes += 1;
                let better_key = is_canonical.then_some(|position: &Position| self.keys.canonical(position));
                Some(wide::list(position, target, table, better_key, &mut self.children[first..]))
            }
            Node::Narrow(place) => {
                self.list_narrow(*place, (target, is_hopeful), worker)?.map(|listed| self.push_open(listed))
            }
        };
        self.tops.children += listed.as_ref().map_or(0, |listed| listed.open);
        Ok(listed)
    }

    /// As [`Variation::push_moves`], where only their number and the bounds are needed, and none is expected to work.
    pub fn count_moves(
        &mut self,
        node: &mut Node,
        target: i32,
        worker: &mut Worker,
    ) -> Result<Option<Listed>, Halt> {
        match *node {
            Node::Wide(_) => self.push_moves(node, (target, false), worker),
            Node::Narrow(place) => self.list_narrow(place, (target, false), worker),
        }
    }

    /// Keeps the last listing, of what a move of `node` leaves, in case that is searched for the same target.
    pub fn keep_listing(&mut self, node: &Node, target: i32) {
        if let Node::Narrow(_) = node {
            std::mem::swap(&mut self.kept, &mut self.listing);
            self.kept_target = Some(target);
        }
    }

    #[inline(never)]
    fn list_narrow(
        &mut self,
        place: usize,
        question: (i32, bool),
        worker: &mut Worker,
    ) -> Result<Option<Listed>, Halt> {
        if let Some(kept) = &self.kept
            && (kept.options.position.key, self.kept_target) == (self.narrows[place].key, Some(question.0))
        {
            let listed = kept.listed;
            std::mem::swap(&mut self.kept, &mut self.listing);
            self.kept_target = None;
            return Ok(Some(listed));
        }
        worker.spend(LANES)?;
        worker.nodes += 1;
        let own = self.listing.get_or_insert_with(Box::default);
        own.options.position = self.narrows[place];
        dispatch!(self.level, simd => {
            own.start(simd, question, worker);
            own.finish(simd, question.0, worker, &mut self.spares)
        })?;
        Ok(own.options.fit.then_some(own.listed))
    }

    /// Pushes what the open moves of the last listing leave, after what the best of the others does.
    #[inline(always)]
    fn push_open(&mut self, mut listed: Listed) -> Listed {
        let Tops { children, narrows: top, .. } = self.tops;
        if self.narrows.len() <= top + MOVES {
            self.narrows.resize(top + MOVES + 1, Narrow::default());
        }
        let Listing { options, open, facts, .. } = &mut **self.listing.get_or_insert_with(Box::default);
        dispatch!(self.level, simd => {
            options.write(simd, listed.answer.opened as usize, &mut self.narrows[top]);
            options.weigh(simd, *open);
            for (place, index) in narrow::indices(*open).enumerate() {
                let opened = top + 1 + place;
                options.write(simd, index, &mut self.narrows[opened]);
                self.children[children + place] = Child {
                    key: options.key(index),
                    offer: options.offer(index),
                    opened: opened as u32,
                    name: options.name(index),
                    fact: facts[index] as u32,
                    simplicity: -options.weight(index),
                };
            }
        });
        (listed.answer.opened, self.tops.narrows) = (top as u32, top + 1 + listed.open);
        listed
    }
}

/// Whether the joints average more links than a board's can have. Play on such a graph comes to the same
/// shapes on many different joints.
fn is_dense(links: &[Link]) -> bool {
    let mut ends: Vec<_> =
        links.iter().flat_map(|link| [link.a, link.b]).filter(|&end| end >= FIRST_JOINT).collect();
    let link_ends = ends.len();
    ends.sort_unstable();
    ends.dedup();
    link_ends > 4 * ends.len()
}
