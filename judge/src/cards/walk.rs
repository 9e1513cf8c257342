//! The cursor's shortest walks, under the real rules for the keys or misread ones.

use fewest_puzzles::cards::Key;
use fewest_puzzles::{Cell, Direction};

use super::layout::{CELLS, Pair, SIDE, cell};
use crate::NO_ROUTE;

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
    /// On whichever cell suits it.
    StopsAnywhere,
}

/// Whether a walk from the first cell to the last may step from the second to the third.
pub type Course = fn([Cell; 4]) -> bool;

/// The arrays go by [`Direction`].
#[derive(Clone, Copy)]
pub struct Keys {
    pub arrows: [bool; 4],
    pub ctrl: [Ctrl; 4],
    /// A bit for each cell that it takes to be off the board.
    pub barred: u16,
    pub course: Option<Course>,
    /// The keys that it counts for a walk that it cannot make.
    pub lost: i64,
    /// The keys that it counts when it is already there.
    pub standing: i64,
}

/// The shortest walks from one cell to another.
#[derive(Clone, Copy)]
pub struct Walk {
    pub keys: i64,
    /// How many there are.
    pub ways: u64,
    /// The last key of one of them, and the cell that it is pressed on.
    last: Option<(Key, u8)>,
}

/// The walks on one board as its pairs are cleared, worked out as they are asked for.
///
/// A set of pairs is a bit mask: bit `i` is `pairs[i]`.
pub struct Walks {
    pub pairs: Vec<Pair>,
    /// Some walk could not be made, which may crash a solution.
    pub got_lost: bool,
    keys: Keys,
    known: Vec<Option<Box<[Walk; CELLS]>>>,
}

impl Walks {
    pub fn new(pairs: Vec<Pair>, keys: Keys) -> Self {
        Self { known: vec![None; CELLS << pairs.len()], pairs, got_lost: false, keys }
    }

    pub fn all_pairs(&self) -> usize {
        (1 << self.pairs.len()) - 1
    }

    /// With the pairs of `seen` stopping Ctrl.
    pub fn between(&mut self, seen: usize, from: usize, to: usize) -> Walk {
        let mut walk = self.flood(seen, from, to)[to];
        if walk.ways == 0 {
            (walk.keys, self.got_lost) = (self.keys.lost, true);
        } else if from == to {
            walk.keys = self.keys.standing;
            self.got_lost |= walk.keys == NO_ROUTE;
        }
        walk
    }

    /// The keys of one shortest walk, each with the cell that it leads to.
    pub fn keys(&mut self, seen: usize, from: usize, mut to: usize) -> Vec<(Key, usize)> {
        let (walks, mut keys) = (self.flood(seen, from, to), Vec::new());
        while let Some((key, before)) = walks[to].last {
            keys.insert(0, (key, to));
            to = before.into();
        }
        keys
    }

    fn flood(&mut self, seen: usize, from: usize, to: usize) -> &[Walk; CELLS] {
        // With a course, the flood holds for one target only.
        let known = &mut self.known[seen * CELLS + from];
        known.take_if(|_| self.keys.course.is_some());
        known.get_or_insert_with(|| {
            let present = self.pairs.iter().enumerate().filter(|(pair, _)| seen >> pair & 1 == 1);
            let cards = present.fold(0, |cards, (_, [one, other])| cards | 1 << one | 1 << other);
            Box::new(self.keys.flood(cards, from, to))
        })
    }
}

impl Keys {
    pub const REAL: Self = Self {
        arrows: [true; 4],
        ctrl: [Ctrl::Real; 4],
        barred: 0,
        course: None,
        lost: NO_ROUTE,
        standing: 0,
    };

    /// A breadth-first search. `cards` has a bit for each cell.
    fn flood(&self, cards: u16, from: usize, target: usize) -> [Walk; CELLS] {
        let mut walks = [Walk { keys: NO_ROUTE, ways: 0, last: None }; CELLS];
        walks[from] = Walk { keys: 0, ways: 1, last: None };
        let (mut queue, mut head, mut tail) = ([from; CELLS], 0, 1);
        while head < tail {
            let here = queue[head];
            let Walk { keys, ways, .. } = walks[here];
            for &key in Direction::ALL.map(|it| [Key::Arrow(it), Key::Ctrl(it)]).as_flattened() {
                let mut ends = self.ends(cards, here, key);
                while ends != 0 {
                    let to = ends.trailing_zeros() as usize;
                    ends &= ends - 1;
                    if self.course.is_some_and(|allows| !allows([from, here, to, target].map(cell)))
                    {
                        continue;
                    } else if walks[to].ways == 0 {
                        walks[to] = Walk { keys: keys + 1, ways, last: Some((key, here as u8)) };
                        queue[tail] = to;
                        tail += 1;
                    } else if walks[to].keys == keys + 1 {
                        walks[to].ways += ways;
                    }
                }
            }
            head += 1;
        }
        walks
    }

    /// A bit for each cell that `key` can lead to from `from`.
    #[inline]
    pub fn ends(&self, cards: u16, from: usize, key: Key) -> u16 {
        let (Key::Arrow(way) | Key::Ctrl(way)) = key else { return 1 << from };
        let is_card = |at: usize| cards >> at & 1 == 1;
        let ahead = |at: usize| {
            let next = match way {
                Direction::Up => at.checked_sub(SIDE),
                Direction::Down => (at + SIDE < CELLS).then_some(at + SIDE),
                Direction::Left => (!at.is_multiple_of(SIDE)).then(|| at - 1),
                Direction::Right => (!(at + 1).is_multiple_of(SIDE)).then_some(at + 1),
            };
            next.filter(|next| self.barred >> next & 1 == 0)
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
