//! The search's graph inside 8x8 cells, with the goal up and to the left.
//!
//! Each cell names three nodes of the search: the two poses that have it as their first cell, and
//! the 2x2 square that has it as its top-left cell.
//!
//! ```text
//! cell · H ·      A free square links the four poses on its sides: any of them becomes any
//!      V Q v      other in one move, by a turn or a sideways slide. H and V are its near
//!      · h ·      sides; h and v, which belong to the next cells, are its far sides.
//! ```
//!
//! The only other move is a slide along the robot's own length. With `row + col` as the estimate
//! of a pose's moves still to go, a link raises `f = moves made + estimate` by:
//!
//! | By | Link |
//! |---|---|
//! | 0 | far side → square → near side; a lengthwise slide towards the goal |
//! | 1 | near side → square; square → far side |
//! | 2 | a lengthwise slide away from the goal |

use std::ops::{BitAnd, BitOr, Not};

use crate::robot::walls::FIRST_COL;

const FIRST_ROW: u64 = 0xff;

/// A set of a tile's nodes: bit `8·row + col` of three boards.
#[derive(Clone, Copy, Default)]
pub struct Nodes {
    pub horizontal: u64,
    pub vertical: u64,
    pub squares: u64,
}

fn up(bits: u64) -> u64 {
    bits >> 8
}

pub fn down(bits: u64) -> u64 {
    bits << 8
}

fn left(bits: u64) -> u64 {
    (bits & !FIRST_COL) >> 1
}

pub fn right(bits: u64) -> u64 {
    bits << 1 & !FIRST_COL
}

impl Nodes {
    pub const NONE: Self = Self { horizontal: 0, vertical: 0, squares: 0 };

    pub fn any(self) -> bool {
        self.horizontal | self.vertical | self.squares != 0
    }

    /// These nodes, and all the `open` ones that they reach in the tile without raising f.
    #[inline(always)]
    pub fn flood(mut self, open: Self) -> Self {
        loop {
            let Self { horizontal, vertical, .. } = self;
            self.squares |= open.squares & (up(horizontal) | left(vertical));
            self.horizontal |= open.horizontal & (self.squares | left(horizontal));
            self.vertical |= open.vertical & (self.squares | up(vertical));
            if (self.horizontal ^ horizontal) | (self.vertical ^ vertical) == 0 {
                return self;
            }
        }
    }

    /// Where these nodes lead inside the tile, at f + 1 and at f + 2.
    pub fn inside(self) -> [Self; 2] {
        let Self { horizontal, vertical, squares } = self;
        [
            Self {
                horizontal: down(squares),
                vertical: right(squares),
                squares: horizontal | vertical,
            },
            Self { horizontal: right(horizontal), vertical: down(vertical), squares: 0 },
        ]
    }

    /// Where they lead in the tile above, at f.
    pub fn above(self) -> Self {
        Self { squares: self.horizontal << 56, vertical: self.vertical << 56, horizontal: 0 }
    }

    /// Where they lead in the tile to the left, at f.
    pub fn leftward(self) -> Self {
        let wrap = |bits| (bits & FIRST_COL) << 7;
        Self { squares: wrap(self.vertical), horizontal: wrap(self.horizontal), vertical: 0 }
    }

    /// Where they lead in the tile below, at f + 1 and at f + 2.
    pub fn below(self) -> [Self; 2] {
        [
            Self { horizontal: self.squares >> 56, ..Self::NONE },
            Self { vertical: self.vertical >> 56, ..Self::NONE },
        ]
    }

    /// Where they lead in the tile to the right, at f + 1 and at f + 2.
    pub fn rightward(self) -> [Self; 2] {
        let wrap = |bits| bits >> 7 & FIRST_COL;
        [
            Self { vertical: wrap(self.squares), ..Self::NONE },
            Self { horizontal: wrap(self.horizontal), ..Self::NONE },
        ]
    }

    /// Where they lead in the mirror image across the goal's row, at f and at f + 1. A pose that
    /// lies in that row is in both tiles, and one that stands on it slides over to its own image.
    pub fn across_row(self) -> [Self; 2] {
        [
            Self { horizontal: self.horizontal & FIRST_ROW, ..Self::NONE },
            Self { vertical: self.vertical & FIRST_ROW, ..Self::NONE },
        ]
    }

    /// The same across the goal's column.
    pub fn across_col(self) -> [Self; 2] {
        [
            Self { vertical: self.vertical & FIRST_COL, ..Self::NONE },
            Self { horizontal: self.horizontal & FIRST_COL, ..Self::NONE },
        ]
    }

    /// At each cell, the nodes of the cell below it. The last row's are from the tile `below`.
    pub fn pulled_up(self, below: Self) -> Self {
        self.zip(below, |bits, below| up(bits) | below << 56)
    }

    /// The same for the cell to the right.
    pub fn pulled_left(self, beyond: Self) -> Self {
        self.zip(beyond, |bits, beyond| left(bits) | (beyond & FIRST_COL) << 7)
    }

    pub fn map(self, change: impl Fn(u64) -> u64) -> Self {
        self.zip(self, |bits, _| change(bits))
    }

    fn zip(self, other: Self, join: impl Fn(u64, u64) -> u64) -> Self {
        Self {
            horizontal: join(self.horizontal, other.horizontal),
            vertical: join(self.vertical, other.vertical),
            squares: join(self.squares, other.squares),
        }
    }
}

impl BitAnd for Nodes {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        self.zip(other, u64::bitand)
    }
}

impl BitOr for Nodes {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        self.zip(other, u64::bitor)
    }
}

impl Not for Nodes {
    type Output = Self;

    fn not(self) -> Self {
        self.map(u64::not)
    }
}
