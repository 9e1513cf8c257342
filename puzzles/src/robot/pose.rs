//! Where the robot stands.

use crate::Cell;

/// Which way the robot lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Orientation {
    /// Along a row.
    Horizontal,
    /// Along a column.
    Vertical,
}

/// The two cells that the robot covers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pose {
    /// Its top or left cell.
    pub cell: Cell,
    /// Whether the other cell is to the right or below.
    pub orientation: Orientation,
}

impl Pose {
    /// The contest's start: on 0,0 and 0,1.
    pub const START: Self = Self::new(Cell::new(0, 0), Orientation::Horizontal);

    /// The pose whose top or left cell is `cell`.
    pub const fn new(cell: Cell, orientation: Orientation) -> Self {
        Self { cell, orientation }
    }

    /// Both cells, the top or left one first.
    pub fn cells(self) -> [Cell; 2] {
        let Cell { row, col } = self.cell;
        match self.orientation {
            Orientation::Horizontal => [self.cell, Cell::new(row, col.saturating_add(1))],
            Orientation::Vertical => [self.cell, Cell::new(row.saturating_add(1), col)],
        }
    }
}
