//! What reading and writing need to know of each puzzle.

use fewest_puzzles::cards::Board;
use fewest_puzzles::robot::{Map, Pose};
use fewest_puzzles::{Cell, Puzzle, ReadError, Reader};

pub trait Input: Puzzle {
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

impl Input for Board {
    fn read(reader: &Reader, text: &str) -> Result<Self, ReadError> {
        reader.cards(text)
    }

    fn number(&self, cell: Cell) -> u32 {
        self.label(cell).unwrap_or(0)
    }

    fn cursor(&self) -> Option<Cell> {
        Some(self.cursor())
    }
}

impl Input for Map {
    fn read(reader: &Reader, text: &str) -> Result<Self, ReadError> {
        reader.robot(text)
    }

    fn number(&self, cell: Cell) -> u32 {
        u32::from(!self.is_free(cell))
    }

    fn own_ends(&self) -> (Option<Pose>, Option<Cell>) {
        let corner = Cell::new(self.size().rows - 1, self.size().cols - 1);
        let (start, goal) = (self.robot(), self.goal());
        ((start != Pose::START).then_some(start), (goal != corner).then_some(goal))
    }
}
