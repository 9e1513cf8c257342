//! Cells, directions and rectangles.

use std::fmt;

use crate::BoardError;

/// A place on a board: `board[row][col]`, counted from 0 at the top left. Shown as `row,col`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// Rows below the top one.
    pub row: usize,
    /// Columns to the right of the first one.
    pub col: usize,
}

impl Cell {
    /// The cell `board[row][col]`.
    pub const fn new(row: usize, col: usize) -> Self {
        Self { row, col }
    }
}

impl From<(usize, usize)> for Cell {
    fn from((row, col): (usize, usize)) -> Self {
        Self { row, col }
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.row, self.col)
    }
}

/// A direction on the board as it is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    /// Towards row 0.
    Up,
    /// Away from row 0.
    Down,
    /// Towards column 0.
    Left,
    /// Away from column 0.
    Right,
}

impl Direction {
    /// Up, down, left and right.
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    fn name(self) -> &'static str {
        match self {
            Self::Up => "up",
            Self::Down => "down",
            Self::Left => "left",
            Self::Right => "right",
        }
    }

    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|way| way.name() == name)
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// The extent of a board. Shown as `rowsxcols`, such as `4x4`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    /// The number of rows.
    pub rows: usize,
    /// The number of columns.
    pub cols: usize,
}

impl Size {
    /// A rectangle of `rows` by `cols` cells.
    pub const fn new(rows: usize, cols: usize) -> Self {
        Self { rows, cols }
    }

    /// Whether `cell` lies inside.
    pub fn contains(self, cell: Cell) -> bool {
        cell.row < self.rows && cell.col < self.cols
    }

    /// Every cell, row by row.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.rows).flat_map(move |row| (0..self.cols).map(move |col| Cell { row, col }))
    }

    /// The cell next to `cell`, or `None` at the edge.
    pub fn neighbour(self, cell: Cell, way: Direction) -> Option<Cell> {
        let Cell { row, col } = cell;
        let next = match way {
            Direction::Up => Cell::new(row.checked_sub(1)?, col),
            Direction::Down => Cell::new(row.checked_add(1)?, col),
            Direction::Left => Cell::new(row, col.checked_sub(1)?),
            Direction::Right => Cell::new(row, col.checked_add(1)?),
        };
        self.contains(next).then_some(next)
    }

    /// The size of `rows`, if they make a rectangle with sides from 1 to `max_side`.
    pub(crate) fn of<T>(rows: &[impl AsRef<[T]>], max_side: usize) -> Result<Self, BoardError> {
        let expected = rows.first().map_or(0, |row| row.as_ref().len());
        let mut lengths = rows.iter().map(|row| row.as_ref().len()).enumerate();
        match lengths.find(|&(_, found)| found != expected) {
            Some((row, found)) => Err(BoardError::Ragged { row, found, expected }),
            None => Self::new(rows.len(), expected).within(max_side),
        }
    }

    pub(crate) fn within(self, max_side: usize) -> Result<Self, BoardError> {
        if self.rows == 0 || self.cols == 0 {
            Err(BoardError::NoCells)
        } else if self.rows > max_side || self.cols > max_side {
            Err(BoardError::TooLarge { size: self, max_side })
        } else {
            Ok(self)
        }
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.rows, self.cols)
    }
}
