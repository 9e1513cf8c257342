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

/// The same for each set of sides.
const LINES: [u8; 16] = {
    let (mut lines, mut at) = ([0; 16], 0);
    while at < 64 {
        lines[at / 4] |= IN_LINE[at % 4] * ((at / 4) >> (at % 4) & 1) as u8;
        at += 1;
    }
    lines
};

pub struct Squares {
    around: Vec<u8>,
    /// What each way adds to a cell's place.
    steps: [isize; 4],
    /// What each side adds to a square's place, to give that of the pose there.
    far: [usize; 4],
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
        Self { around, steps: [-(row as isize), row as isize, -1, 1], far: [0, row, 0, 1] }
    }

    pub fn count(&self) -> usize {
        self.around.len()
    }

    pub fn place(&self, cell: Cell) -> usize {
        (cell.row + 2) * self.unit(DOWN) + cell.col + 8
    }

    /// The ways to the next squares, as bits.
    #[inline(always)]
    pub fn next_squares(&self, square: usize) -> u8 {
        both(self.around[square])
    }

    /// The lanes that begin at a square, as their side and way, but for the [`exit`] `back`. A slide
    /// is no lane if it leads from the side of one square to the same side of the next.
    #[inline(always)]
    pub fn exits(&self, square: usize, back: u8) -> impl Iterator<Item = (Way, Way)> + use<> {
        let around = self.around[square];
        let lone = around & !around.rotate_left(4);
        let corner = |side: Way| self.around[self.step(square, side)] & IN_LINE[side];
        let corners = corner(0) | corner(1) | corner(2) | corner(3);
        let beside_squares = corners & LINES[usize::from(both(around))];
        set_bits(lone & !beside_squares & !back).map(|bit| (across(bit) + bit / 4, bit % 4))
    }

    #[inline(always)]
    pub fn can_slide(&self, pose: usize, way: Way) -> bool {
        self.around[pose] >> way & 1 == 1
    }

    /// The ways to the free squares beside a pose that lies along `way`, as bits.
    #[inline(always)]
    pub fn beside(&self, pose: usize, way: Way) -> u8 {
        let cells = |side| self.around[self.square_with(pose, side)] & BEYOND_TOP << side;
        both(cells(across(way)) | cells(across(way) + 1))
    }

    #[inline(always)]
    pub fn step(&self, place: usize, way: Way) -> usize {
        self.leap(place, way, 1)
    }

    /// `count` steps.
    #[inline(always)]
    pub fn leap(&self, place: usize, way: Way, count: u16) -> usize {
        place.wrapping_add_signed(self.steps[way % 4] * count as isize)
    }

    /// The length of a step along `way`.
    #[inline(always)]
    pub fn unit(&self, way: Way) -> usize {
        self.steps[(way % 4) | 1] as usize
    }

    /// The pose on one side of `square`.
    #[inline(always)]
    pub fn pose_on(&self, square: usize, side: Way) -> usize {
        square + self.far[side % 4]
    }

    /// The square that has `pose` on this side.
    #[inline(always)]
    pub fn square_with(&self, pose: usize, side: Way) -> usize {
        pose - self.far[side % 4]
    }
}

/// Up for left and right, and left for up and down.
pub fn across(way: Way) -> Way {
    !way & 2
}

/// The two sides on which the robot lies along `way`, as bits.
pub fn sides_along(way: Way) -> u8 {
    [0b1100, 0b1100, 0b0011, 0b0011][way % 4]
}

/// The bit of the cell that the robot on `side` of a square comes to, if it slides along `way`.
pub fn exit(side: Way, way: Way) -> u8 {
    1 << (side % 2 * 4 + way)
}

/// The ways in which both cells are free.
fn both(around: u8) -> u8 {
    around & around >> 4
}
