//! One row of a solution's table of moves: which cells it tests, and where the robot lands.
//!
//! ```text
//! . . . .     All that a move can touch is in this window, which has a bit for each cell.
//! . A B .     The robot A B turns down about A: it tests the cell beside each end, a and b,
//! . a b .     and lands on A and a. Cells are counted from A, its top or left end.
//! . . . .
//! ```

use fewest_puzzles::{Cell, Direction, Size};

use super::motion::{Body, Motion};

/// Rows down and columns right.
pub type Offset = (i8, i8);

#[derive(Clone, Copy)]
pub struct Rule {
    pub motion: Motion,
    pub is_made: bool,
    /// The [`bit`] beside each end, and a third that the real rules do not ask for. 0 is no test.
    pub tests: [u16; 3],
    /// One free cell among those tested is enough.
    pub one_free_is_enough: bool,
    /// It never moves onto the last line in its direction.
    pub stops_short_of_edge: bool,
    /// Where each end goes.
    pub lands: [Offset; 2],
}

pub fn bit((down, right): Offset) -> u16 {
    1 << (4 * (down + 1) + right + 1)
}

/// The robot's own cells.
pub fn ends(flat: bool) -> [Offset; 2] {
    [(0, 0), if flat { (0, 1) } else { (1, 0) }]
}

impl Rule {
    /// The same geometry as [`Motion::apply`], as data that a mistake can change.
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
        let tests = [bit(beside[0]), bit(beside[1]), 0];
        let (one_free_is_enough, stops_short_of_edge) = (false, false);
        Self { motion, is_made: true, tests, one_free_is_enough, stops_short_of_edge, lands }
    }

    /// A turn no longer tests the cell that it sweeps, which is beside the end that moves.
    pub fn skip_corner_test(&mut self) {
        self.motion.pivot.into_iter().for_each(|pivot| self.tests[1 - pivot] = 0);
    }

    /// Whether the test of this end is of a new cell. A slide along the robot has only one.
    pub fn tests_new_cell(&self, end: usize) -> bool {
        !ends(self.motion.flat).map(bit).contains(&self.tests[end])
    }

    /// Where it takes the robot whose top or left end is on `first`, if it allows the move.
    #[inline]
    pub fn apply(&self, first: Cell, window: u16, side: usize) -> Option<Body> {
        let tested = self.tests[0] | self.tests[1] | self.tests[2];
        let is_clear =
            if self.one_free_is_enough { window & tested != 0 } else { window & tested == tested };
        if !self.is_made || !is_clear {
            return None;
        }
        let shift =
            |line: usize, by: i8| line.checked_add_signed(by.into()).filter(|&it| it < side);
        let at = |(down, right): Offset| {
            Some(Cell { row: shift(first.row, down)?, col: shift(first.col, right)? })
        };
        let next = [at(self.lands[0])?, at(self.lands[1])?];
        let is_on_edge = |&cell| Size::new(side, side).neighbour(cell, self.motion.way).is_none();
        (!self.stops_short_of_edge || !next.iter().any(is_on_edge)).then_some(next)
    }
}
