//! Inputs as text: writing them in each format, and saying why one cannot be read.

pub mod complaint;
mod format;

use fewest_puzzles::robot::Pose;
use fewest_puzzles::{Cell, Puzzle, ReadError, Reader};

pub use format::{Format, Literal, Marks};

/// What reading and writing need of a puzzle.
pub trait Input: Puzzle {
    /// What `solution` takes after the board.
    const INTEGERS: &[&str];

    fn read(reader: &Reader, text: &str) -> Result<Self, ReadError>;

    /// The number that the contest's `board` has at `cell`.
    fn number(&self, cell: Cell) -> u32;

    /// The contest's `r` and `c`.
    fn cursor(&self) -> Option<Cell> {
        None
    }

    /// The start and the goal, where they are not the contest's.
    fn own_ends(&self) -> (Option<Pose>, Option<Cell>) {
        (None, None)
    }
}
