//! The cursor's shortest walks, under the real rules for the keys or misread ones.

use std::collections::VecDeque;

use fewest_puzzles::Direction::{Down, Left, Right, Up};
use fewest_puzzles::cards::Key;
use fewest_puzzles::{Cell, Direction, set_bits};

use super::layout::{CELLS, Pair, SIDE, cell};
use crate::NO_ROUTE;

/// The arrows, and then the same with Ctrl.
fn moving_keys() -> impl Iterator<Item = Key> {
    Direction::ALL.map(Key::Arrow).into_iter().chain(Direction::ALL.map(Key::Ctrl))
}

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

/// Given `[start, here, next, target]`, whether a walk may step from `here` to `next`.
pub type StepFilter = fn([Cell; 4]) -> bool;

/// How a solution takes the keys to work. The arrays are indexed by `Direction as usize`.
#[derive(Clone, Copy)]
pub struct Keys {
    pub arrows: [bool; 4],
    pub ctrl: [Ctrl; 4],
    /// A bit for each cell that it takes to be off the board.
    pub off_board: u16,
    /// The same for Ctrl alone, after its first cell.
    pub off_board_to_ctrl: u16,
    /// It takes the directions in this order, and skips Ctrl where the arrow finds nothing new.
    pub skips_ctrl: Option<[Direction; 4]>,
    /// Which steps it tries, if not all.
    pub step_filter: Option<StepFilter>,
    /// The keys that it counts for a walk that it cannot make.
    pub if_unreachable: i64,
    /// The keys that it counts when it is already there.
    pub if_already_there: i64,
}

/// The fewest keys between two cells, by the real rules, on a board whose cards need not be pairs.
pub fn fewest_keys(labels: &[u8; CELLS], from: usize, to: usize) -> i64 {
    let cards = mask((0..CELLS).filter(|&at| labels[at] != 0));
    let next = |at| moving_keys().fold(0, |next, key| next | Keys::REAL.ends(cards, at, key));
    let (mut reached, mut keys) = (1_u16 << from, 0);
    while reached >> to & 1 == 0 {
        (reached, keys) = (set_bits(reached).map(next).fold(reached, |all, it| all | it), keys + 1);
    }
    keys
}

/// The walks on one board as its pairs are cleared.
///
/// A set of pairs is a bit mask, in which bit `i` is `pairs[i]`. So is a set of cells.
pub struct Walks {
    pub pairs: Vec<Pair>,
    /// Some walk could not be made, which may crash a solution.
    pub any_failed: bool,
    keys: Keys,
    /// For each set of pairs and each cell, the cells one key away. 0 until it is asked for.
    next: Vec<[u16; CELLS]>,
}

impl Walks {
    pub fn new(pairs: Vec<Pair>, keys: Keys) -> Self {
        Self { next: vec![[0; CELLS]; 1 << pairs.len()], pairs, any_failed: false, keys }
    }

    pub fn all_pairs(&self) -> usize {
        (1 << self.pairs.len()) - 1
    }

    /// The keys that it counts, with the pairs of `blockers` stopping Ctrl.
    pub fn between(&mut self, blockers: usize, from: usize, to: usize) -> i64 {
        let found = if from == to {
            Some(self.keys.if_already_there)
        } else {
            self.bfs(blockers, [from, from, to])
        };
        self.any_failed |= found.is_none_or(|keys| keys == NO_ROUTE);
        found.unwrap_or(self.keys.if_unreachable)
    }

    /// The keys that begin a shortest walk from `here`, each with the cell that it leads to.
    pub fn best_keys(
        &mut self,
        blockers: usize,
        [from, here, to]: [usize; 3],
    ) -> Vec<(Key, usize)> {
        let (keys, cards) = (self.keys, self.cards(blockers));
        let rest = self.bfs(blockers, [from, here, to]).map(|keys| keys - 1);
        let steps = moving_keys()
            .flat_map(|key| set_bits(keys.ends(cards, here, key)).map(move |it| (key, it)));
        let steps = steps.filter(|&(_, next)| keys.allows([from, here, next, to]));
        steps
            .filter(|&(_, next)| rest.is_some() && self.bfs(blockers, [from, next, to]) == rest)
            .collect()
    }

    /// How many shortest walks there are.
    pub fn ways(&mut self, blockers: usize, from: usize, to: usize) -> u64 {
        let steps = self.best_keys(blockers, [from, from, to]).into_iter();
        steps.map(|(_, next)| self.ways(blockers, next, to)).sum::<u64>().max(1)
    }

    /// A breadth-first search from `here`, on a walk that began at `from`.
    fn bfs(&mut self, blockers: usize, [from, here, to]: [usize; 3]) -> Option<i64> {
        if self.keys.skips_ctrl.is_some() {
            return self.bfs_skipping_ctrl(self.cards(blockers), here, to);
        }
        let (mut reached, mut frontier, mut keys) = (1_u16 << here, 1_u16 << here, 0);
        while frontier != 0 {
            if frontier >> to & 1 == 1 {
                return Some(keys);
            }
            let mut beyond = 0;
            for at in set_bits(frontier) {
                let next = self.next(blockers, at);
                beyond |= match self.keys.step_filter {
                    None => next,
                    Some(_) => {
                        mask(set_bits(next).filter(|&it| self.keys.allows([from, at, it, to])))
                    }
                };
            }
            (frontier, reached, keys) = (beyond & !reached, beyond | reached, keys + 1);
        }
        None
    }

    fn bfs_skipping_ctrl(&self, cards: u16, from: usize, to: usize) -> Option<i64> {
        let (mut reached, mut queue) = (1 << from, VecDeque::from([(from, 0)]));
        while let Some((here, keys)) = queue.pop_front() {
            if here == to {
                return Some(keys);
            }
            for way in self.keys.skips_ctrl? {
                let ends =
                    [Key::Arrow(way), Key::Ctrl(way)].map(|it| self.keys.ends(cards, here, it));
                for new in ends {
                    if new & !reached == 0 {
                        break;
                    }
                    queue.extend(set_bits(new & !reached).map(|next| (next, keys + 1)));
                    reached |= new;
                }
            }
        }
        None
    }

    fn next(&mut self, blockers: usize, at: usize) -> u16 {
        if self.next[blockers][at] == 0 {
            let cards = self.cards(blockers);
            self.next[blockers][at] =
                moving_keys().fold(0, |all, key| all | self.keys.ends(cards, at, key));
        }
        self.next[blockers][at]
    }

    fn cards(&self, blockers: usize) -> u16 {
        mask(set_bits(blockers as u16).flat_map(|pair| self.pairs[pair]))
    }
}

pub fn mask(cells: impl Iterator<Item = usize>) -> u16 {
    cells.fold(0, |mask, cell| mask | 1 << cell)
}

impl Keys {
    pub const REAL: Self = Self {
        arrows: [true; 4],
        ctrl: [Ctrl::Real; 4],
        off_board: 0,
        off_board_to_ctrl: 0,
        skips_ctrl: None,
        step_filter: None,
        if_unreachable: NO_ROUTE,
        if_already_there: 0,
    };

    fn allows(&self, cells: [usize; 4]) -> bool {
        self.step_filter.is_none_or(|allows| allows(cells.map(cell)))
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
            let off_board =
                if at == from { self.off_board } else { self.off_board | self.off_board_to_ctrl };
            next.filter(|next| off_board >> next & 1 == 0)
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
