//! One row of a solution's table of moves: which cells it tests, and where the robot lands.
//!
//! ```text
//! A B     The robot A B turns down about A. It tests the cell beside each end, a and b,
//! a b     and lands on A and a. Cells are counted from A, its top or left end.
//! ```

use fewest_puzzles::robot::Map;
use fewest_puzzles::{Cell, Direction, Puzzle};

use super::motion::{Body, Motion};

/// Rows down and columns right.
pub type Offset = (i8, i8);

#[derive(Clone, Copy)]
pub struct Rule {
    pub motion: Motion,
    pub is_made: bool,
    /// Beside each end, and a third that the real rules do not ask for.
    pub tests: [Option<Offset>; 3],
    /// One free cell among those tested is enough.
    pub needs_one: bool,
    /// It never moves onto the last line in its direction.
    pub shuns_edge: bool,
    /// Where each end goes.
    pub lands: [Offset; 2],
}

/// The robot's own cells.
pub fn ends(flat: bool) -> [Offset; 2] {
    [(0, 0), if flat { (0, 1) } else { (1, 0) }]
}

impl Rule {
    pub fn real(motion: Motion) -> Self {
        let own = ends(motion.flat);
        let beside = own.map(|(down, right)| match motion.way {
            Direction::Up => (down - 1, right),
            Direction::Down => (down + 1, right),
            Direction::Left => (down, right - 1),
            Direction::Right => (down, right + 1),
        });
        let lands = match motion.pivot {
            None => beside,
            Some(0) => [own[0], beside[0]],
            Some(_) => [beside[1], own[1]],
        };
        let tests = [Some(beside[0]), Some(beside[1]), None];
        Self { motion, is_made: true, tests, needs_one: false, shuns_edge: false, lands }
    }

    /// Where it takes the robot whose top or left end is on `first`, if it allows the move.
    pub fn apply(&self, first: Cell, map: &Map, is_free: impl Fn(Cell) -> bool) -> Option<Body> {
        let at = |(down, right): Offset| {
            let shift = |line: usize, by: i8| line.wrapping_add_signed(by.into());
            Cell::new(shift(first.row, down), shift(first.col, right))
        };
        let (size, next) = (map.size(), [at(self.lands[0]), at(self.lands[1])]);
        let mut tests = self.tests.iter().flatten().map(|&offset| is_free(at(offset)));
        let is_on_edge = |&cell| size.neighbour(cell, self.motion.way).is_none();
        let is_allowed = self.is_made
            && next.iter().all(|&cell| size.contains(cell))
            && if self.needs_one { tests.any(|free| free) } else { tests.all(|free| free) }
            && !(self.shuns_edge && next.iter().any(is_on_edge));
        is_allowed.then_some(next)
    }
}
