//! What becomes of each joint's coin in a line of play. It tells the network where on the board a margin comes from.

use crate::coins::skeleton::{End, FIRST_JOINT, LOOP, Link, Offer, Playable, end_count};

/// A link that is opened, and whether the opponent declines the last of its coins.
#[derive(Clone, Copy)]
pub struct Ply {
    pub opened: Link,
    pub is_declined: bool,
}

impl Ply {
    /// With the best answer to `offer`, where `rest` is the margin of what is left after it.
    pub fn new(opened: Link, offer: Offer, rest: i32) -> Self {
        Self { opened, is_declined: offer.decline > 0 && rest < -(offer.decline as i32) }
    }
}

/// What a coin is taken as a part of.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Lot {
    Sacrifice,
    LongChain,
    Loop,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fate {
    /// Of the coins that are taken with it, the share of the player who moves first.
    pub share: f32,
    pub lot: Lot,
}

/// By end. A line leaves out pairs of equal short chains, of which each player gets one.
pub fn fates(links: &[Link], line: impl Iterator<Item = Ply>) -> Vec<Fate> {
    let mut fates = vec![Fate { share: 0.5, lot: Lot::Sacrifice }; end_count(links)];
    let mut game =
        Tracked { links: links.into(), inside: vec![Vec::new(); links.len()], removed: Vec::new() };
    let mut is_first = true;
    for Ply { opened, is_declined } in line {
        let Some(place) = game.links.iter().rposition(|&link| link == opened) else { break };
        let offer = game.open(place);
        let declined = if is_declined { offer.decline as f32 / offer.taken as f32 } else { 0.0 };
        let share = if is_first { declined } else { 1.0 - declined };
        let lot = match offer.decline {
            0 => Lot::Sacrifice,
            2 => Lot::LongChain,
            _ => Lot::Loop,
        };
        game.removed.drain(..).flatten().for_each(|end| fates[usize::from(end)] = Fate { share, lot });
        is_first = is_first == is_declined;
    }
    fates
}

/// A skeleton that knows which of its first joints lie inside each link.
struct Tracked {
    links: Vec<Link>,
    inside: Vec<Vec<End>>,
    /// The same for each link that was removed, and is not yet part of another.
    removed: Vec<Vec<End>>,
}

impl Playable for Tracked {
    fn links(&self) -> &[Link] {
        &self.links
    }

    fn remove(&mut self, index: usize) -> Link {
        let (link, mut inside) = (self.links.swap_remove(index), self.inside.swap_remove(index));
        inside
            .extend([link.a, link.b].into_iter().filter(|&end| end >= FIRST_JOINT && self.degree(end) == 0));
        self.removed.push(inside);
        link
    }

    /// A loop is made of the last link that was removed, and a chain of the last two.
    fn add(&mut self, link: Link) {
        let first = self.removed.len() - if link.a == LOOP { 1 } else { 2 };
        let inside = self.removed.drain(first..).flatten().filter(|&end| end != link.a && end != link.b);
        self.inside.push(inside.collect());
        self.links.push(link);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::coins::skeleton::GROUND;

    #[test]
    fn a_joint_shares_the_fate_of_the_chain_or_loop_that_it_becomes_part_of() {
        let ground = |end, coins| Link::new(GROUND, end, coins);
        let tree = [ground(2, 0), ground(2, 1), ground(2, 3)];
        let ring = [ground(3, 0), ground(4, 0), Link::new(3, 4, 1), Link::new(3, 4, 5)];
        let lollipop = [ground(5, 0), Link::new(5, 5, 3)];
        let line = [
            (tree[0], false),
            (ring[0], false),
            (ring[1], false),
            (ground(GROUND, 5), true),
            (Link::new(LOOP, LOOP, 8), false),
            (lollipop[1], false),
        ];
        let line = line.into_iter().map(|(opened, is_declined)| Ply { opened, is_declined });
        let found = fates(&[&tree[..], &ring, &lollipop].concat(), line);
        let expected = [(0.6, Lot::LongChain), (1.0, Lot::Loop), (1.0, Lot::Loop), (0.0, Lot::LongChain)];
        assert_eq!(found[2..], expected.map(|(share, lot)| Fate { share, lot }));
    }
}
