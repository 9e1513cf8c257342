//! Reading a board as people type or paste it.
//!
//! A text has one of two layouts. If it holds a bracketed literal, that is the board, and the
//! code or prose around it is searched for the cursor, the start and the goal. Otherwise it is
//! a row to a line. Both layouts fill the same [`Draft`], which then becomes a valid puzzle.
//!
//! ```text
//! text ─┬─ token ─ code: literal, object, arguments, uses, names ─┬─ grid, positions ─ Board or Map
//!       └─ line ── rows ──────────────────────────────────────────┘
//! ```
//!
//! Nothing is kept for a cell but its bit, so the largest map needs little more than its text.

mod arguments;
mod code;
mod context;
mod error;
mod function;
mod grid;
mod line;
mod literal;
mod names;
mod object;
mod positions;
mod rows;
mod token;
mod uses;

use std::str::FromStr;

pub use error::{Fault, ReadError};

use crate::cards::Board;
use crate::robot::{Map, Pose};
use crate::{BoardError, Cell};
use error::{ReadResult, Refusal};
use grid::{Alphabet, Draft};
use positions::Setting;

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
        self.board(text).map_err(|refusal| refusal.within(text))
    }

    /// Reads a robot's map.
    pub fn robot(&self, text: &str) -> Result<Map, ReadError> {
        self.map(text).map_err(|refusal| refusal.within(text))
    }

    fn board<'a>(&self, text: &'a str) -> ReadResult<'a, Board> {
        let Draft { grid, positions } = draft(text, Alphabet::Cards)?;
        let (row, row_text) = choose(self.cursor.map(|cell| cell.row), positions.row)?;
        let (col, col_text) = choose(self.cursor.map(|cell| cell.col), positions.col)?;
        let cursor = row.zip(col).map(|(row, col)| Cell { row, col });
        // A fault in the cards is reported before a missing cursor, which is easier to fix.
        let board = grid.to_board(cursor.unwrap_or(Cell::new(0, 0))).map_err(|error| {
            let place = match error {
                BoardError::NotAPair { cell, .. } => grid.place(cell),
                BoardError::CursorOffBoard(cell) if cell.row >= grid.size().rows => row_text,
                BoardError::CursorOffBoard(_) => col_text,
                _ => None,
            };
            Refusal { fault: error.into(), place }
        })?;
        cursor.map(|_| board).ok_or(Fault::NoCursor.nowhere())
    }

    fn map<'a>(&self, text: &'a str) -> ReadResult<'a, Map> {
        let Draft { mut grid, positions } = draft(text, Alphabet::Robot)?;
        let (start, start_text) = choose(self.start, positions.start)?;
        let (goal, goal_text) = choose(self.goal, positions.goal)?;
        grid.take_map(start.unwrap_or(Pose::START), goal).map_err(|error| {
            let place = match error {
                BoardError::StartOnWall(cell) => start_text.or(grid.place(cell)),
                BoardError::StartOffMap(_) => start_text,
                BoardError::GoalOffMap(_) => goal_text,
                _ => None,
            };
            Refusal { fault: error.into(), place }
        })
    }
}

fn draft(text: &str, alphabet: Alphabet) -> ReadResult<'_, Draft<'_>> {
    code::read(text, alphabet)?.map_or_else(|| rows::read(text, alphabet), Ok)
}

/// The caller's position if there is one, or else the text's with its place.
fn choose<T>(given: Option<T>, read: Setting<'_, T>) -> ReadResult<'_, (Option<T>, Option<&str>)> {
    if given.is_some() { Ok((given, None)) } else { Ok(read.transpose()?.unzip()) }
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
