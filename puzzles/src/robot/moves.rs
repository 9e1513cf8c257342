//! Where the robot stands, its slides and turns, and their names.

use std::{fmt, str::FromStr};

use crate::{Cell, Direction, UnknownMove};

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

/// The sense of a turn, as the map is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Rotation {
    /// `cw`: an end that points right comes to point down.
    Clockwise,
    /// `ccw`: an end that points right comes to point up.
    Anticlockwise,
}

/// One second of movement: `up`, `down`, `left`, `right`, `cw@R,C` or `ccw@R,C`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// Both cells move one cell.
    Slide(Direction),
    /// A quarter turn about the given cell, which stays covered.
    Turn(Rotation, Cell),
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Slide(way) => way.fmt(f),
            Self::Turn(Rotation::Clockwise, pivot) => write!(f, "cw@{pivot}"),
            Self::Turn(Rotation::Anticlockwise, pivot) => write!(f, "ccw@{pivot}"),
        }
    }
}

impl FromStr for Move {
    type Err = UnknownMove;

    /// Reads a move's name, in any letter case.
    fn from_str(word: &str) -> Result<Self, UnknownMove> {
        let word = word.to_ascii_lowercase();
        Direction::named(&word).map(Self::Slide).or_else(|| turn(&word)).ok_or(UnknownMove)
    }
}

fn turn(word: &str) -> Option<Move> {
    let (rotation, pivot) = word.split_once('@')?;
    let (row, col) = pivot.split_once(',')?;
    let rotation = match rotation {
        "cw" => Rotation::Clockwise,
        "ccw" => Rotation::Anticlockwise,
        _ => return None,
    };
    Some(Move::Turn(rotation, Cell::new(row.parse().ok()?, col.parse().ok()?)))
}
