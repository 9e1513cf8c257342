//! The cursor's shortest walks, under the real rules for the keys or misread ones.

use std::collections::VecDeque;
use std::iter;

use fewest_puzzles::Direction::{Down, Left, Right, Up};
use fewest_puzzles::cards::Key;
use fewest_puzzles::{Cell, Direction};

use super::layout::{CELLS, Pair, SIDE, cell};
use crate::NO_ROUTE;

const KEYS: [Key; 8] = {
    use Key::{Arrow, Ctrl};
    [
        Arrow(Up),
        Arrow(Down),
        Arrow(Left),
        Arrow(Right),
        Ctrl(Up),
        Ctrl(Down),
        Ctrl(Left),
        Ctrl(Right),
    ]
};

/// What Ctrl does in one direction.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ctrl {
    Real,
    Missing,
    SkipsNeighbour,
    NeedsCard,
    IgnoresCards,
    StuckOnCard,
    StopsBeforeCard,
    StopsBeforeEdge,
    AtMostTwoCells,
    /// On whichever cell suits it.
    StopsAnywhere,
}

/// Whether a walk from the first cell to the last may step from the second to the third.
pub type Course = fn([Cell; 4]) -> bool;

/// The arrays go by direction.
#[derive(Clone, Copy)]
pub struct Keys {
    pub arrows: [bool; 4],
    pub ctrl: [Ctrl; 4],
    /// A bit for each cell that it takes to be off the board.
    pub barred: u16,
    /// The same for Ctrl alone, after its first cell.
    pub barred_to_ctrl: u16,
    /// It takes the directions in this order, and skips Ctrl where the arrow finds nothing new.
    pub skips_ctrl: Option<[Direction; 4]>,
    pub course: Option<Course>,
    /// The keys that it counts for a walk that it cannot make.
    pub lost: i64,
    /// The keys that it counts when it is already there.
    pub standing: i64,
}

/// The walks on one board as its pairs are cleared.
///
/// A set of pairs is a bit mask, in which bit `i` is `pairs[i]`. So is a set of cells.
pub struct Walks {
    pub pairs: Vec<Pair>,
    /// Some walk could not be made, which may crash a solution.
    pub got_lost: bool,
    keys: Keys,
    /// For each set of pairs and each cell, the cells one key away. 0 until it is asked for.
    next: Vec<[u16; CELLS]>,
}

impl Walks {
    pub fn new(pairs: Vec<Pair>, keys: Keys) -> Self {
        Self { next: vec![[0; CELLS]; 1 << pairs.len()], pairs, got_lost: false, keys }
    }

    pub fn all_pairs(&self) -> usize {
        (1 << self.pairs.len()) - 1
    }

    /// The keys that it counts, with the pairs of `seen` stopping Ctrl.
    pub fn between(&mut self, seen: usize, from: usize, to: usize) -> i64 {
        let found =
            if from == to { Some(self.keys.standing) } else { self.flood(seen, [from, from, to]) };
        self.got_lost |= found.is_none_or(|keys| keys == NO_ROUTE);
        found.unwrap_or(self.keys.lost)
    }

    /// The keys that begin a shortest walk from `here`, each with the cell that it leads to.
    pub fn best_keys(&mut self, seen: usize, [from, here, to]: [usize; 3]) -> Vec<(Key, usize)> {
        let (keys, cards) = (self.keys, self.cards(seen));
        let rest = self.flood(seen, [from, here, to]).map(|keys| keys - 1);
        let steps = KEYS
            .into_iter()
            .flat_map(|key| cells(keys.ends(cards, here, key)).map(move |it| (key, it)));
        let steps = steps.filter(|&(_, next)| keys.allows([from, here, next, to]));
        steps
            .filter(|&(_, next)| rest.is_some() && self.flood(seen, [from, next, to]) == rest)
            .collect()
    }

    /// How many shortest walks there are.
    pub fn ways(&mut self, seen: usize, from: usize, to: usize) -> u64 {
        let steps = self.best_keys(seen, [from, from, to]).into_iter();
        steps.map(|(_, next)| self.ways(seen, next, to)).sum::<u64>().max(1)
    }

    /// A breadth-first search from `here`, on a walk that began at `from`.
    fn flood(&mut self, seen: usize, [from, here, to]: [usize; 3]) -> Option<i64> {
        if let Some(order) = self.keys.skips_ctrl {
            return self.flood_skipping(order, seen, here, to);
        }
        let (mut reached, mut frontier, mut keys) = (1_u16 << here, 1_u16 << here, 0);
        while frontier != 0 {
            if frontier >> to & 1 == 1 {
                return Some(keys);
            }
            let mut beyond = 0;
            for at in cells(frontier) {
                let next = self.next(seen, at);
                beyond |= match self.keys.course {
                    None => next,
                    Some(_) => mask(cells(next).filter(|&it| self.keys.allows([from, at, it, to]))),
                };
            }
            (frontier, reached, keys) = (beyond & !reached, beyond | reached, keys + 1);
        }
        None
    }

    fn flood_skipping(
        &self,
        order: [Direction; 4],
        seen: usize,
        from: usize,
        to: usize,
    ) -> Option<i64> {
        let (cards, mut reached, mut queue) =
            (self.cards(seen), 1 << from, VecDeque::from([(from, 0)]));
        while let Some((here, keys)) = queue.pop_front() {
            if here == to {
                return Some(keys);
            }
            for way in order {
                let ends =
                    [Key::Arrow(way), Key::Ctrl(way)].map(|it| self.keys.ends(cards, here, it));
                for new in ends {
                    if new & !reached == 0 {
                        break;
                    }
                    queue.extend(cells(new & !reached).map(|next| (next, keys + 1)));
                    reached |= new;
                }
            }
        }
        None
    }

    fn next(&mut self, seen: usize, at: usize) -> u16 {
        if self.next[seen][at] == 0 {
            let cards = self.cards(seen);
            self.next[seen][at] =
                KEYS.iter().fold(0, |all, &key| all | self.keys.ends(cards, at, key));
        }
        self.next[seen][at]
    }

    fn cards(&self, seen: usize) -> u16 {
        mask(cells(seen as u16).flat_map(|pair| self.pairs[pair]))
    }
}

fn cells(mut mask: u16) -> impl Iterator<Item = usize> {
    iter::from_fn(move || {
        let first = (mask != 0).then_some(mask.trailing_zeros() as usize);
        mask &= mask.wrapping_sub(1);
        first
    })
}

pub fn mask(cells: impl Iterator<Item = usize>) -> u16 {
    cells.fold(0, |mask, cell| mask | 1 << cell)
}

impl Keys {
    pub const REAL: Self = Self {
        arrows: [true; 4],
        ctrl: [Ctrl::Real; 4],
        barred: 0,
        barred_to_ctrl: 0,
        skips_ctrl: None,
        course: None,
        lost: NO_ROUTE,
        standing: 0,
    };

    fn allows(&self, cells: [usize; 4]) -> bool {
        self.course.is_none_or(|allows| allows(cells.map(cell)))
    }

    /// A bit for each cell that `key` can lead to from `from`.
    #[inline]
    pub fn ends(&self, cards: u16, from: usize, key: Key) -> u16 {
        let (Key::Arrow(way) | Key::Ctrl(way)) = key else { return 1 << from };
        let is_card = |at: usize| cards >> at & 1 == 1;
        let ahead = |at: usize| {
            let next = match way {
                Up => at.checked_sub(SIDE),
                Down => (at + SIDE < CELLS).then_some(at + SIDE),
                Left => (!at.is_multiple_of(SIDE)).then(|| at - 1),
                Right => (!(at + 1).is_multiple_of(SIDE)).then_some(at + 1),
            };
            let barred = if at == from { self.barred } else { self.barred | self.barred_to_ctrl };
            next.filter(|next| barred >> next & 1 == 0)
        };
        if key == Key::Arrow(way) {
            return ahead(from).filter(|_| self.arrows[way as usize]).map_or(0, |next| 1 << next);
        }
        let (ctrl, mut here, mut passed) = (self.ctrl[way as usize], from, 0);
        if ctrl == Ctrl::Missing || ctrl == Ctrl::StuckOnCard && is_card(from) {
            return 0;
        }
        while let Some(next) = ahead(here) {
            match ctrl {
                Ctrl::StopsBeforeEdge if ahead(next).is_none() => return 1 << here,
                Ctrl::AtMostTwoCells if u16::count_ones(passed) == 2 => return 1 << here,
                Ctrl::IgnoresCards | Ctrl::StopsAnywhere => {}
                Ctrl::SkipsNeighbour if here == from => {}
                Ctrl::StopsBeforeCard if is_card(next) => return 1 << here,
                _ if is_card(next) => return 1 << next,
                _ => {}
            }
            (here, passed) = (next, passed | 1 << next);
        }
        match ctrl {
            Ctrl::NeedsCard => 0,
            Ctrl::StopsAnywhere => passed,
            _ => 1 << here,
        }
    }
}
