//! A valid position: where unchecked rows become a board.

use super::{MAX_PAIRS, MAX_SIDE};
use crate::{BoardError, Cell, Size};

/// Cards in pairs, a cursor, and perhaps one card face up.
///
/// ```
/// use fewest_puzzles::{Cell, Puzzle, cards::Board};
///
/// let board = Board::new(&[[7, 0, 0, 7]], Cell::new(0, 0))?;
/// assert_eq!(board.solve().unwrap().to_string(), "enter ctrl+right enter");
/// # Ok::<(), fewest_puzzles::BoardError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    pub(super) size: Size,
    /// 0 is an empty cell.
    pub(super) labels: [[u32; MAX_SIDE]; MAX_SIDE],
    pub(super) cursor: Cell,
    pub(super) face_up: Option<Cell>,
}

impl Board {
    /// Checks that `rows` make a rectangle within the limits, in which 0 is an empty cell and
    /// every other label is on exactly two cells.
    pub fn new<T: Copy + TryInto<u32>>(
        rows: &[impl AsRef<[T]>],
        cursor: Cell,
    ) -> Result<Self, BoardError> {
        let size = Size::of(rows, MAX_SIDE)?;
        let mut labels = [[0; MAX_SIDE]; MAX_SIDE];
        for cell in size.cells() {
            let label = rows[cell.row].as_ref()[cell.col].try_into();
            labels[cell.row][cell.col] = label.map_err(|_| BoardError::BadLabel(cell))?;
        }
        let board = Self { size, labels, cursor, face_up: None };
        board.check_pairs()?;
        if !size.contains(cursor) {
            return Err(BoardError::CursorOffBoard(cursor));
        }
        Ok(board)
    }

    fn check_pairs(&self) -> Result<(), BoardError> {
        let labels = self.labels[..self.size.rows].as_flattened();
        let cards = labels.iter().filter(|&&label| label != 0);
        for &label in cards.clone() {
            let count = labels.iter().filter(|&&other| other == label).count();
            let cells = self.cards().filter(|&(_, other)| other == label);
            if count != 2
                && let Some((cell, _)) = cells.take(3).last()
            {
                return Err(BoardError::NotAPair { label, count, cell });
            }
        }
        match cards.count() / 2 {
            0..=MAX_PAIRS => Ok(()),
            pairs => Err(BoardError::TooManyPairs(pairs)),
        }
    }

    /// The label of the card on `cell`, face up or not. `None` if no card is there.
    pub fn label(&self, cell: Cell) -> Option<u32> {
        let label = *self.labels.get(cell.row)?.get(cell.col)?;
        (label != 0).then_some(label)
    }

    /// The cards still on the board and their labels, row by row.
    pub fn cards(&self) -> impl Iterator<Item = (Cell, u32)> {
        self.size.cells().filter_map(|cell| Some((cell, self.label(cell)?)))
    }

    /// Where the cursor is.
    pub fn cursor(&self) -> Cell {
        self.cursor
    }

    /// The card that is face up and waiting for a second one.
    pub fn face_up(&self) -> Option<Cell> {
        self.face_up
    }
}
