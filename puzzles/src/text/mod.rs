//! Reading a board as people type or paste it.
//!
//! A text has one of two layouts. If it holds a bracketed literal, that is the board, and the
//! code or prose around it is searched for the cursor, the start and the goal. Otherwise it is
//! a row to a line. Both layouts fill the same [`Draft`], which then becomes a valid puzzle.
//!
//! ```text
//! text ─┬─ token ─ code: literal, object, arguments, names, uses ─┬─ grid, ends ─ Board or Map
//!       └─ line ── rows: outline ─────────────────────────────────┘
//! ```
//!
//! Nothing is kept for a cell but its bit, so the largest map needs little more than its text.

mod arguments;
mod code;
mod ends;
mod error;
mod function;
mod grid;
mod line;
mod literal;
mod names;
mod object;
mod outline;
mod rows;
mod token;
mod uses;
mod value;

use std::str::FromStr;

pub use error::{Fault, ReadError};

use crate::cards::Board;
use crate::robot::{Map, Pose};
use crate::{BoardError, Cell};
use ends::Ends;
use error::Refusal;
use grid::{Alphabet, Grid};

/// Reads boards and maps from text: an array literal of any common language with the code around
/// it, a JSON object, rows of digits, or a Moving AI map. What is ambiguous is refused.
///
/// A field that is set here wins over the text. With none set, [`str::parse`] does the same.
///
/// ```
/// use fewest_puzzles::{Cell, Puzzle, Reader, robot::Map};
///
/// let mut reader = Reader::default();
/// reader.cursor = Some(Cell::new(0, 3));
/// assert_eq!(reader.cards("int[][] board = {{7, 0, 0, 7}};")?.fewest(), Some(3));
///
/// let typo = "000\n0O0".parse::<Map>().unwrap_err();
/// assert_eq!(typo.span, Some(5..6));
/// # Ok::<(), fewest_puzzles::ReadError>(())
/// ```
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Reader {
    /// The cursor of a cards board. It must be given here or in the text.
    pub cursor: Option<Cell>,
    /// Where the robot starts. By default, [`Pose::START`].
    pub start: Option<Pose>,
    /// The robot's goal. By default, the bottom right cell.
    pub goal: Option<Cell>,
}

impl Reader {
    /// Reads a board of cards and its cursor.
    pub fn cards(&self, text: &str) -> Result<Board, ReadError> {
        let board = self.draft(text, Alphabet::Cards).and_then(Draft::into_board);
        board.map_err(|refusal| refusal.within(text))
    }

    /// Reads a robot's map.
    pub fn robot(&self, text: &str) -> Result<Map, ReadError> {
        let map = self.draft(text, Alphabet::Robot).and_then(Draft::into_map);
        map.map_err(|refusal| refusal.within(text))
    }

    fn draft<'a>(&self, text: &'a str, alphabet: Alphabet) -> Result<Draft<'a>, Refusal<'a>> {
        let mut draft = Draft { grid: Grid::new(alphabet), ends: Ends::new(self) };
        match code::read(text, &draft)? {
            Some(filled) => Ok(filled),
            None => rows::read(text, &mut draft).map(|()| draft),
        }
    }
}

impl FromStr for Board {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        Reader::default().cards(text)
    }
}

impl FromStr for Map {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        Reader::default().robot(text)
    }
}

/// What a text says, and where it says it, before the puzzle's own checks.
#[derive(Clone)]
struct Draft<'a> {
    grid: Grid<'a>,
    ends: Ends<'a>,
}

impl<'a> Draft<'a> {
    fn into_board(self) -> Result<Board, Refusal<'a>> {
        let Self { grid, ends: Ends { row, col, .. } } = self;
        let cursor = row.value().zip(col.value()).map(|(row, col)| Cell { row, col });
        // A fault in the cards is reported before a missing cursor, which is easier to fix.
        let board = grid.to_board(cursor.unwrap_or(Cell::new(0, 0))).map_err(|error| {
            let place = match error {
                BoardError::NotAPair { cell, .. } => grid.place(cell),
                BoardError::CursorOffBoard(cell) if cell.row >= grid.size().rows => row.place(),
                BoardError::CursorOffBoard(_) => col.place(),
                _ => None,
            };
            Refusal { fault: error.into(), place }
        })?;
        cursor.map(|_| board).ok_or(Fault::NoCursor.nowhere())
    }

    fn into_map(self) -> Result<Map, Refusal<'a>> {
        let Self { mut grid, ends: Ends { start, goal, .. } } = self;
        grid.take_map(start.value().unwrap_or(Pose::START), goal.value()).map_err(|error| {
            let place = match error {
                BoardError::StartOnWall(cell) => start.place().or(grid.place(cell)),
                BoardError::StartOffMap(_) => start.place(),
                BoardError::GoalOffMap(_) => goal.place(),
                _ => None,
            };
            Refusal { fault: error.into(), place }
        })
    }
}
