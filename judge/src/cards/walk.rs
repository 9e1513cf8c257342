//! The cursor's shortest walks, under the real rule for Ctrl or a misread one.

use fewest_puzzles::cards::Key;
use fewest_puzzles::{Direction, Size};

use super::layout::{CELLS, Pair, SIDE, cell, index};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ctrl {
    Real,
    SkipsNeighbour,
    NeedsCard,
    IgnoresCards,
    StopsAtRemoved,
}

/// The shortest walks from one cell to another.
#[derive(Clone, Copy)]
pub struct Walk {
    pub keys: usize,
    /// How many there are.
    pub ways: u64,
    /// The last key of one of them, and the cell that it is pressed on.
    last: Option<(Key, usize)>,
}

/// The walks on one board as its pairs are cleared, worked out as they are asked for.
///
/// A set of pairs is a bit mask: bit `i` is `pairs[i]`.
pub struct Walks {
    pub pairs: Vec<Pair>,
    ctrl: Ctrl,
    known: Vec<Option<Box<[Walk; CELLS]>>>,
}

impl Walks {
    pub fn new(pairs: Vec<Pair>, ctrl: Ctrl) -> Self {
        Self { known: vec![None; CELLS << pairs.len()], pairs, ctrl }
    }

    pub fn all_pairs(&self) -> usize {
        (1 << self.pairs.len()) - 1
    }

    /// With the pairs of `left` on the board.
    pub fn between(&mut self, left: usize, from: usize, to: usize) -> Walk {
        let left = if self.ctrl == Ctrl::StopsAtRemoved { self.all_pairs() } else { left };
        let walks = self.known[left * CELLS + from].get_or_insert_with(|| {
            let present = self.pairs.iter().enumerate().filter(|(pair, _)| left >> pair & 1 == 1);
            let cards = present.fold(0, |cards, (_, [one, other])| cards | 1 << one | 1 << other);
            Box::new(self.ctrl.flood(cards, from))
        });
        walks[to]
    }

    /// The keys of one shortest walk, each with the cell that it leads to.
    pub fn keys(&mut self, left: usize, from: usize, mut to: usize) -> Vec<(Key, usize)> {
        let mut keys = Vec::new();
        while let Some((key, before)) = self.between(left, from, to).last {
            keys.insert(0, (key, to));
            to = before;
        }
        keys
    }
}

impl Ctrl {
    /// A breadth-first search. `cards` has a bit for each cell.
    fn flood(self, cards: u16, from: usize) -> [Walk; CELLS] {
        let mut walks = [Walk { keys: usize::MAX, ways: 0, last: None }; CELLS];
        walks[from] = Walk { keys: 0, ways: 1, last: None };
        let (mut queue, mut queued) = ([from; CELLS], 1);
        for head in 0..CELLS {
            let here = queue[head];
            let Walk { keys, ways, .. } = walks[here];
            for way in Direction::ALL {
                let Some(next) = neighbour(here, way) else { continue };
                let stop = self.stop(cards, next, way).unwrap_or(here);
                for (key, to) in [(Key::Arrow(way), next), (Key::Ctrl(way), stop)] {
                    if walks[to].keys == usize::MAX {
                        walks[to] = Walk { keys: keys + 1, ways, last: Some((key, here)) };
                        queue[queued] = to;
                        queued += 1;
                    } else if walks[to].keys == keys + 1 {
                        walks[to].ways += ways;
                    }
                }
            }
        }
        walks
    }

    /// Where Ctrl stops, given the first cell that it passes. `None` if it does nothing.
    fn stop(self, cards: u16, first: usize, way: Direction) -> Option<usize> {
        let mut here = first;
        loop {
            let unseen =
                self == Self::IgnoresCards || self == Self::SkipsNeighbour && here == first;
            if cards >> here & 1 == 1 && !unseen {
                return Some(here);
            }
            match neighbour(here, way) {
                Some(next) => here = next,
                None => return (self != Self::NeedsCard).then_some(here),
            }
        }
    }
}

fn neighbour(from: usize, way: Direction) -> Option<usize> {
    Size::new(SIDE, SIDE).neighbour(cell(from), way).map(index)
}
