//! Poses as points, and moves as steps between them.
//!
//! A pose is written as its centre, doubled so that it is whole: the sum of its two cells. A
//! horizontal pose then has an even row and an odd column, and a vertical one the reverse. A
//! slide moves the point two units straight, and a turn one unit diagonally. The
//! centre of a 2x2 square has both odd.

use crate::robot::{Move, Pose, Rotation};
use crate::{Cell, Direction, route::Packed};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Centre {
    pub row: i32,
    pub col: i32,
}

/// The way from one point to another, in half cells.
#[derive(Clone, Copy)]
pub struct Offset {
    pub down: i32,
    pub right: i32,
}

pub const fn by(down: i32, right: i32) -> Offset {
    Offset { down, right }
}

/// A move's code in a route is its index here: the slides of [`Direction::ALL`], then the
/// turns. `code ^ 1` undoes `code`.
pub const STEPS: [Offset; 8] =
    [by(-2, 0), by(2, 0), by(0, -2), by(0, 2), by(-1, -1), by(1, 1), by(-1, 1), by(1, -1)];

/// From the middle of the goal to each of the four poses that cover it.
pub const ON_GOAL: [Offset; 4] = [by(-1, 0), by(0, -1), by(0, 1), by(1, 0)];

/// The code of the move that makes this step.
#[inline(always)]
pub const fn code_of(Offset { down, right }: Offset) -> u8 {
    const CODES: [[u8; 5]; 5] = {
        let (mut codes, mut code) = ([[0; 5]; 5], 0);
        while code < STEPS.len() {
            codes[(STEPS[code].down + 2) as usize][(STEPS[code].right + 2) as usize] = code as u8;
            code += 1;
        }
        codes
    };
    CODES[(down + 2) as usize][(right + 2) as usize]
}

impl Centre {
    pub fn of(pose: Pose) -> Self {
        let [first, second] = pose.cells();
        Self { row: (first.row + second.row) as i32, col: (first.col + second.col) as i32 }
    }

    /// This point, with the middle of `cell` as 0,0.
    pub fn seen_from(self, cell: Cell) -> Self {
        Self { row: self.row - 2 * cell.row as i32, col: self.col - 2 * cell.col as i32 }
    }

    /// The moves from here to cover the cell at 0,0 if there were no walls, since none brings the
    /// centre more than two units nearer. A square counts as its far sides do.
    pub fn estimate(self) -> usize {
        (self.row.unsigned_abs() + self.col.unsigned_abs()) as usize / 2
    }

    pub fn is_vertical(self) -> bool {
        self.row & 1 == 1
    }

    /// The signs of the steps that lead away from 0,0.
    pub fn outward(self) -> Offset {
        by(if self.row < 0 { -1 } else { 1 }, if self.col < 0 { -1 } else { 1 })
    }

    pub fn plus(self, Offset { down, right }: Offset) -> Self {
        Self { row: self.row + down, col: self.col + right }
    }
}

impl Packed for Move {
    type Context = Centre;

    fn unpack(code: u8, centre: &mut Centre) -> Self {
        let (from, step) = (*centre, STEPS[usize::from(code)]);
        *centre = from.plus(step);
        if let Some(&way) = Direction::ALL.get(usize::from(code)) {
            return Self::Slide(way);
        }
        // The pivot is in the row of the horizontal pose and the column of the vertical one.
        let (horizontal, vertical) =
            if from.is_vertical() { (*centre, from) } else { (from, *centre) };
        let pivot = Cell::new(horizontal.row as usize / 2, vertical.col as usize / 2);
        let clockwise = (step.down == step.right) == from.is_vertical();
        Self::Turn(if clockwise { Rotation::Clockwise } else { Rotation::Anticlockwise }, pivot)
    }
}
