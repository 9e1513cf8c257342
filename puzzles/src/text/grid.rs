//! Collecting cells into a rectangle, whichever layout they come from.

use std::{mem, sync::Arc};

use super::error::{Fault, ReadResult};
use super::positions::Positions;
use super::token::whole_number;
use crate::cards::{self, Board};
use crate::robot::{self, Map, Pose, Walls};
use crate::{BoardError, Cell, Size};

/// What the cells may be.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Alphabet {
    Cards,
    Robot,
    MovingAi,
}

impl Alphabet {
    pub fn max_side(self) -> usize {
        if self == Self::Cards { cards::MAX_SIDE } else { robot::MAX_SIDE }
    }

    /// The label that `text` stands for, or 1 for a wall and 0 for a free cell.
    pub fn value(self, text: &str) -> Option<u32> {
        match (self, text) {
            (Self::Cards, _) => whole_number(text),
            (Self::Robot, ".") | (Self::MovingAi, "." | "G" | "S") => Some(0),
            (Self::Robot, "#") | (Self::MovingAi, "@" | "O" | "T" | "W") => Some(1),
            (Self::Robot, _) => whole_number(text).filter(|&bit| bit <= 1),
            (Self::MovingAi, _) => None,
        }
    }
}

/// The top left of any grid is kept cell by cell, with each cell's text. That is the whole of a
/// cards board, and as much of a map as an error about the usual start could point at.
const CORNER: Size = Size::new(cards::MAX_SIDE, cards::MAX_SIDE);

/// What a text says, and where it says it, before the puzzle's own checks.
pub(super) struct Draft<'a> {
    pub grid: Grid<'a>,
    pub positions: Positions<'a>,
}

impl Draft<'_> {
    pub fn new(alphabet: Alphabet) -> Self {
        let grid = Grid {
            alphabet,
            size: Size::new(0, 0),
            labels: Default::default(),
            places: Default::default(),
            row: Vec::new(),
            walls: Walls::new(0),
        };
        Self { grid, positions: Positions::default() }
    }
}

pub(super) struct Grid<'a> {
    pub alphabet: Alphabet,
    size: Size,
    labels: [[u32; CORNER.cols]; CORNER.rows],
    places: [[Option<&'a str>; CORNER.cols]; CORNER.rows],
    /// The unfinished row: a byte for each cell, odd for a wall.
    row: Vec<u8>,
    walls: Walls,
}

impl<'a> Grid<'a> {
    /// The extent of the finished rows.
    pub fn size(&self) -> Size {
        self.size
    }

    pub fn is_cards(&self) -> bool {
        self.alphabet == Alphabet::Cards
    }

    pub fn place(&self, cell: Cell) -> Option<&'a str> {
        *self.places.get(cell.row)?.get(cell.col)?
    }

    /// Refuses a board that would reach `size`.
    pub fn check_limit(&self, size: Size, place: &'a str) -> ReadResult<'a> {
        let max_side = self.alphabet.max_side();
        if size.rows.max(size.cols) > max_side {
            return Err(Fault::TooLarge { max_side }.at(place));
        }
        Ok(())
    }

    pub fn push_cell(&mut self, text: &'a str) -> ReadResult<'a> {
        let cell = Cell::new(self.size.rows, self.row.len());
        self.check_limit(Size::new(cell.row + 1, cell.col + 1), text)?;
        let Some(value) = self.alphabet.value(text) else {
            let error = if self.is_cards() { BoardError::BadLabel } else { BoardError::BadMapCell };
            return Err(Fault::from(error(cell)).at(text));
        };
        if CORNER.contains(cell) {
            self.labels[cell.row][cell.col] = value;
            self.places[cell.row][cell.col] = Some(text);
        }
        self.row.push(u8::from(value != 0));
        Ok(())
    }

    /// Adds the cells of a row such as `0,1,0`, `0, 1, 0` or `0 1 0`, as [`push_cell`](Self::push_cell)
    /// would. It adds none if the row is any other, or would be refused. Says whether it did.
    pub fn push_digits(&mut self, text: &'a str) -> bool {
        let (row, bytes) = (self.size.rows, text.as_bytes());
        let stride = match *bytes {
            [_, b',', b' ', ..] => push_values(&mut self.row, bytes, *b"0, "),
            [_, between @ (b',' | b' '), ..] => push_values(&mut self.row, bytes, [b'0', between]),
            _ => return false,
        };
        let most = self.row.iter().fold(0, |most, &value| most.max(value));
        let is_valid = match self.alphabet {
            Alphabet::Cards => most <= 9,
            Alphabet::Robot => most <= 1,
            Alphabet::MovingAi => false,
        };
        if !is_valid || self.check_limit(Size::new(row + 1, self.row.len()), text).is_err() {
            self.row.clear();
            return false;
        }
        for (col, &value) in
            self.row.iter().enumerate().take_while(|it| CORNER.contains(Cell::new(row, it.0)))
        {
            self.labels[row][col] = u32::from(value);
            self.places[row][col] = Some(&text[stride * col..][..1]);
        }
        true
    }

    /// Adds a whole row if it is only a map's symbols and below [`CORNER`]. Says whether it did.
    pub fn push_plain_row(&mut self, text: &str) -> bool {
        let fits = (CORNER.rows..robot::MAX_SIDE).contains(&self.size.rows)
            && self.alphabet == Alphabet::Robot
            && text.len() == self.size.cols
            && is_plain(text);
        if fits {
            // In ASCII, `1` and `#` are odd, and `0` and `.` even.
            self.walls.push_row(text.as_bytes());
            self.size.rows += 1;
        }
        fits
    }

    pub fn end_row(&mut self, place: &'a str) -> ReadResult<'a> {
        let (row, found, expected) = (self.size.rows, self.row.len(), self.size.cols);
        if row == 0 {
            (self.size.cols, self.walls) = (found, Walls::new(found));
        } else if found != expected {
            return Err(Fault::from(BoardError::Ragged { row, found, expected }).at(place));
        }
        if found == 0 {
            return Err(Fault::from(BoardError::NoCells).at(place));
        }
        if !self.is_cards() {
            self.walls.push_row(&self.row);
        }
        self.row.clear();
        self.size.rows += 1;
        Ok(())
    }

    pub fn to_board(&self, cursor: Cell) -> Result<Board, BoardError> {
        let rows = self.labels.each_ref().map(|row| &row[..self.size.cols]);
        Board::new(&rows[..self.size.rows], cursor)
    }

    pub fn take_map(&mut self, start: Pose, goal: Option<Cell>) -> Result<Map, BoardError> {
        let Size { rows, cols } = self.size.within(robot::MAX_SIDE)?;
        let walls = mem::replace(&mut self.walls, Walls::new(0));
        Map::on(Arc::new(walls), start, goal.unwrap_or(Cell::new(rows - 1, cols - 1)))
    }
}

/// Whether `text` is nothing but a map's symbols. It has no early exit, so that it is vectorised.
pub(super) fn is_plain(text: &str) -> bool {
    let is_symbol = |byte: u8| (byte | 1 == b'1') | (byte == b'.') | (byte == b'#');
    text.bytes().fold(true, |plain, byte| plain & is_symbol(byte))
}

/// Adds the digit of each copy of `item`, and a last one, or 255 for anything else. Gives the length
/// of an item. It has no branch, so that it is vectorised.
fn push_values<const N: usize>(values: &mut Vec<u8>, bytes: &[u8], item: [u8; N]) -> usize {
    let (items, last) = bytes.as_chunks::<N>();
    values.extend(items.iter().map(|it| {
        let head = u16::from_le_bytes([it[0], it[1]]) ^ u16::from_le_bytes([item[0], item[1]]);
        if it[2..] == item[2..] { head.min(255) as u8 } else { 255 }
    }));
    values.push(if let [digit] = last { digit ^ b'0' } else { 255 });
    N
}
