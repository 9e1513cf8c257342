//! 8x8 cells of the map, mirrored so that the goal always lies up and to the left.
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

use crate::Cell;
use crate::robot::walls::{FIRST_COL, Walls};

const FIRST_ROW: u64 = 0xff;

/// A set of a tile's nodes: bit `8·row + col` of three boards.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Nodes {
    pub horizontal: u64,
    pub vertical: u64,
    pub squares: u64,
}

fn up(bits: u64) -> u64 {
    bits >> 8
}

fn down(bits: u64) -> u64 {
    bits << 8
}

fn left(bits: u64) -> u64 {
    (bits & !FIRST_COL) >> 1
}

fn right(bits: u64) -> u64 {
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

    fn map(self, change: impl Fn(u64) -> u64) -> Self {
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

/// Where a tile is, in tiles from the goal. Rows 0 and -1 both begin on the goal's row, and run
/// away from it downwards and upwards. Columns do likewise.
#[derive(Clone, Copy, PartialEq)]
pub struct Place {
    pub row: i32,
    pub col: i32,
}

impl Place {
    /// How many tiles lie between this one and the goal, down and across.
    pub fn depth(self) -> (i32, i32) {
        (self.row.max(!self.row), self.col.max(!self.col))
    }

    /// The square ring of tiles around the goal that this one is in.
    pub fn ring(self) -> i32 {
        self.depth().0.max(self.depth().1)
    }

    /// The tile so many steps further from the goal.
    pub fn away(self, rows: i32, cols: i32) -> Self {
        let outward = |at: i32| at >> 31 | 1;
        Self { row: self.row + rows * outward(self.row), col: self.col + cols * outward(self.col) }
    }
}

#[derive(Clone)]
pub struct Tile {
    pub place: Place,
    /// The nodes that are free of walls, and whose f is not settled.
    pub open: Nodes,
    /// By f mod 3. An open node here waits to be settled at that f; any other has been.
    pub layers: [Nodes; 3],
}

impl Tile {
    pub fn new(walls: &Walls, goal: Cell, place: Place) -> Self {
        let [[a, b], [c, d]] =
            walls.corners(goal.row as i32 + 8 * place.row, goal.col as i32 + 8 * place.col);
        let mut open = Nodes {
            horizontal: if place.row < 0 { c & d } else { a & b },
            vertical: if place.col < 0 { b & d } else { a & c },
            squares: a & b & c & d,
        };
        // Reversing the bits mirrors both ways, and reversing the bytes mirrors the rows.
        if place.col < 0 {
            open = open.map(u64::reverse_bits);
        }
        if (place.row < 0) != (place.col < 0) {
            open = open.map(u64::swap_bytes);
        }
        Self { place, open, layers: [Nodes::NONE; 3] }
    }

    pub fn settled(&self) -> Nodes {
        (self.layers[0] | self.layers[1] | self.layers[2]) & !self.open
    }
}
