//! What a search remembers of where the robot has been: the right thing, or too little.

use std::collections::HashSet;

use super::motion::{Body, is_flat, sorted};

/// Below this side, every coordinate has one digit or is 10, and joined keys cannot collide.
const FIRST_COLLISION: usize = 11;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Marking {
    /// Both cells, in the order in which they are kept.
    Ends,
    /// Both cells, in no order.
    Pose,
    /// Each cell by itself. A pose is skipped when both of its cells are marked.
    Cells,
    /// The same, with one table for each orientation.
    CellsByOrientation,
    /// This end alone, with no orientation.
    OneEnd(usize),
    /// The digits of these numbers, joined, with rows and columns counted from `base`.
    Joined { parts: &'static [Part], base: usize },
}

/// A number in a joined key. The ends are 0 and 1.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Part {
    Row(usize),
    Col(usize),
    Orientation,
}

/// A number below 4 x `side` x `side` that no other body has.
#[inline]
pub fn slot(body: Body, side: usize) -> usize {
    4 * (body[0].row * side + body[0].col)
        + 2 * usize::from(body[0] > body[1])
        + usize::from(is_flat(body))
}

pub struct Visited {
    marking: Marking,
    side: usize,
    marks: Vec<bool>,
    /// Joined keys, which are too large to index by.
    joined: HashSet<usize>,
}

impl Visited {
    pub fn new(marking: Marking, side: usize) -> Self {
        let cannot_collide = matches!(marking, Marking::Joined { .. }) && side < FIRST_COLLISION;
        let marking = if cannot_collide { Marking::Ends } else { marking };
        Self { marking, side, marks: vec![false; 4 * side * side], joined: HashSet::new() }
    }

    pub fn contains(&self, body: Body) -> bool {
        let is_marked =
            |key| self.marks.get(key).copied().unwrap_or_else(|| self.joined.contains(&key));
        self.keys(body).into_iter().all(is_marked)
    }

    pub fn mark(&mut self, body: Body) {
        for key in self.keys(body) {
            match self.marks.get_mut(key) {
                Some(mark) => *mark = true,
                None => _ = self.joined.insert(key),
            }
        }
    }

    fn keys(&self, body: Body) -> [usize; 2] {
        let upright = usize::from(!is_flat(body));
        let cell = |end: usize| 4 * (body[end].row * self.side + body[end].col);
        match self.marking {
            Marking::Ends => [slot(body, self.side); 2],
            Marking::Pose => [slot(sorted(body), self.side); 2],
            Marking::Cells => [cell(0), cell(1)],
            Marking::CellsByOrientation => [cell(0) + upright, cell(1) + upright],
            Marking::OneEnd(end) => [cell(end); 2],
            Marking::Joined { parts, base } => {
                let numbers = parts.iter().map(|part| match *part {
                    Part::Row(end) => body[end].row + base,
                    Part::Col(end) => body[end].col + base,
                    Part::Orientation => upright,
                });
                let append = |digits: usize, number: usize| {
                    digits * 10_usize.pow(number.checked_ilog10().unwrap_or(0) + 1) + number
                };
                // The leading 1 keeps leading zeros.
                [numbers.fold(1, append); 2]
            }
        }
    }
}
