//! Why a board or a move is refused.

use thiserror::Error;

use crate::{Cell, Size};

/// Why some rows of numbers are not a puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum BoardError {
    /// There are no rows, or the rows are empty.
    #[error("the board has no cells")]
    NoCells,
    /// A row differs in length from the first.
    #[error("row {row} has {found} cells, and row 0 has {expected}")]
    Ragged {
        /// The row that differs.
        row: usize,
        /// Its length.
        found: usize,
        /// The length of the first row.
        expected: usize,
    },
    /// A side is past the puzzle's limit.
    #[error("the board is {size}, and the limit is {max_side}x{max_side}")]
    TooLarge {
        /// The size that was given.
        size: Size,
        /// The longest side allowed.
        max_side: usize,
    },
    /// A card's label is negative, or does not fit in a `u32`.
    #[error("the label at {0} is not from 0 to 4294967295")]
    BadLabel(Cell),
    /// A label is on one cell, or on more than two.
    #[error("label {label} is on {count} cells, not on two")]
    NotAPair {
        /// The label.
        label: u32,
        /// How many cells hold it.
        count: usize,
        /// Its only cell, or its third.
        cell: Cell,
    },
    /// There are more pairs than [`cards::MAX_PAIRS`](crate::cards::MAX_PAIRS).
    #[error("the board has {0} pairs, and the limit is {max}", max = crate::cards::MAX_PAIRS)]
    TooManyPairs(usize),
    /// The cursor is not on the board.
    #[error("the cursor {0} is off the board")]
    CursorOffBoard(Cell),
    /// A map's cell is neither 0 nor 1.
    #[error("the cell at {0} is neither 0 (free) nor 1 (wall)")]
    BadMapCell(Cell),
    /// This cell of the robot is not on the map.
    #[error("the robot starts off the map, at {0}")]
    StartOffMap(Cell),
    /// This cell of the robot is a wall.
    #[error("the robot starts on the wall at {0}")]
    StartOnWall(Cell),
    /// The goal is not on the map.
    #[error("the goal {0} is off the map")]
    GoalOffMap(Cell),
}

/// Why the robot cannot make a move. In cards, every key may be pressed at any time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum IllegalMove {
    /// It would leave the map.
    #[error("the robot would leave the map")]
    OffMap,
    /// It would land on this wall.
    #[error("the robot would land on the wall at {0}")]
    HitsWall(Cell),
    /// Its turn would sweep through this wall.
    #[error("the turn would sweep through the wall at {0}")]
    SweepsWall(Cell),
    /// The pivot is not one of its two cells.
    #[error("the robot is not on {0}, so it cannot turn about it")]
    NotOnPivot(Cell),
}

/// A word that names no move of the puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[error("not a move of this puzzle")]
#[non_exhaustive]
pub struct UnknownMove;

/// Why no input can be generated with the given measures.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum GenerateError {
    /// The side is out of range.
    #[error("the side must be from {min} to {max}")]
    Side {
        /// The shortest side allowed.
        min: usize,
        /// The longest.
        max: usize,
    },
    /// There are no pairs, or more than the board holds or the limit allows.
    #[error("the number of pairs must be from 1 to {max}")]
    Pairs {
        /// The most pairs at this size.
        max: usize,
    },
}
