//! A map as the corridor search sees it: for each 2x2 square, the eight cells around it.
//!
//! ```text
//! . 0 4 .     The number is the cell's bit, which is set if the cell is free. So a way has two
//! 2 Q Q 3     bits, `way` and `way + 4`. Both set make the next square. One lets the robot on
//! 6 Q Q 7     that line slide on, lengthwise.
//! . 1 5 .
//! ```
//!
//! A square or a pose is named by its top-left cell, and a cell by its index in the table.

use crate::Cell;
use crate::robot::Walls;
use crate::set_bits;

/// A direction or a side, as the code of its slide. `way ^ 1` is the opposite one, and `way ^ 2`
/// lies across it.
pub type Way = usize;
pub const UP: Way = 0;
pub const DOWN: Way = 1;
pub const LEFT: Way = 2;

/// The two cells beyond the top side. Those beyond `side` are these, shifted by it.
const BEYOND_TOP: u8 = 0x11;

/// For each side, the two cells that lie in line with the pose there.
const IN_LINE: [u8; 4] = [0x0c, 0xc0, 0x03, 0x30];

pub struct Squares {
    around: Vec<u8>,
    /// What each way adds to a cell's place.
    steps: [isize; 4],
}

impl Squares {
    pub fn new(walls: &Walls) -> Self {
        let (free, row) = walls.bytes();
        let count = free.len() - 3 * row - 1;
        // From the cell above the square.
        let offsets = [0, 3 * row, row - 1, row + 2, 1, 3 * row + 1, 2 * row - 1, 2 * row + 2];
        let bits = offsets.map(|offset| &free[offset..][..count]);
        let mut around = vec![0; free.len()];
        for (at, byte) in around[row..][..count].iter_mut().enumerate() {
            *byte = (0..8).fold(0, |byte, bit| byte | bits[bit][at] << bit);
        }
        Self { around, steps: [-(row as isize), row as isize, -1, 1] }
    }

    pub fn count(&self) -> usize {
        self.around.len()
    }

    pub fn place(&self, cell: Cell) -> usize {
        (cell.row + 2) * self.unit(DOWN) + cell.col + 8
    }

    /// The ways to the next squares, as bits, but for the way `back`.
    #[inline(always)]
    pub fn next_squares(&self, square: usize, back: Way) -> u8 {
        both(self.around[square]) & !(1 << back)
    }

    /// The slides off a square where no square is next, as their side and way. None is from the
    /// side `back`.
    #[inline(always)]
    pub fn exits(&self, square: usize, back: Way) -> impl Iterator<Item = (Way, Way)> + use<> {
        let around = self.around[square];
        let lone = around & !around.rotate_left(4) & !IN_LINE[back % 4];
        set_bits(lone).map(|bit| (first_across(bit) + bit / 4, bit % 4))
    }

    #[inline(always)]
    pub fn can_slide(&self, pose: usize, way: Way) -> bool {
        self.around[pose] >> way & 1 == 1
    }

    /// The ways to the free squares beside a pose that lies along `way`, as bits.
    #[inline(always)]
    pub fn beside(&self, pose: usize, way: Way) -> u8 {
        let cells = |side| self.around[self.square_with(pose, side)] & BEYOND_TOP << side;
        both(cells(first_across(way)) | cells(first_across(way) + 1))
    }

    #[inline(always)]
    pub fn step(&self, place: usize, way: Way) -> usize {
        place.wrapping_add_signed(self.steps[way % 4])
    }

    /// The length of a step along `way`.
    #[inline(always)]
    pub fn unit(&self, way: Way) -> usize {
        self.steps[(way % 4) | 1] as usize
    }

    /// The pose on one side of `square`.
    #[inline(always)]
    pub fn pose_on(&self, square: usize, side: Way) -> usize {
        square + (side & 1) * self.unit(side)
    }

    /// The square that has `pose` on this side.
    #[inline(always)]
    pub fn square_with(&self, pose: usize, side: Way) -> usize {
        pose - (side & 1) * self.unit(side)
    }
}

/// Up for left and right, and left for up and down.
fn first_across(way: Way) -> Way {
    !way & 2
}

/// The ways in which both cells are free.
fn both(around: u8) -> u8 {
    around & around >> 4
}
