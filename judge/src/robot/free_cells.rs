//! The cells that a solution takes to be free, which may not be the map's.

use fewest_puzzles::robot::Map;
use fewest_puzzles::{Cell, Size};

use crate::Contest;

/// How far a search is followed round the back of a map. A row must fit in 128 bits.
const WRAPPED_LINES: usize = 24;

/// What a solution makes of the map's edges.
#[derive(Clone, Copy)]
pub enum Edges {
    /// It has them right.
    Real,
    /// It takes these cells to be off the map.
    Barred(fn(Cell) -> bool),
    /// It has put a border round the map, and left these sides free. Indexed by `Direction as usize`.
    Open { sides: [bool; 4] },
    /// An index below 0 counts from the other end, as in Python.
    Wrapped,
}

/// A square that holds the map, and any cells outside it that the solution can reach.
pub struct FreeCells {
    pub side: usize,
    /// The lines above the map, and left of it.
    margin: usize,
    /// A bit for each free cell, with one line of wall before them and two after.
    rows: Vec<u128>,
}

impl FreeCells {
    pub fn new(map: &Map, edges: Edges) -> Self {
        let size = map.scale();
        let (margin, side) = match edges {
            Edges::Real | Edges::Barred(_) => (0, size),
            Edges::Open { .. } => (1, size + 2),
            Edges::Wrapped => (size.min(WRAPPED_LINES), size + size.min(WRAPPED_LINES)),
        };
        let is_free = |cell @ Cell { row, col }| {
            let line = |line| (line + size - margin) % size;
            let on_map = || map.is_free(Cell::new(line(row), line(col)));
            match edges {
                Edges::Real => map.is_free(cell),
                Edges::Barred(is_barred) => map.is_free(cell) && !is_barred(cell),
                Edges::Wrapped => on_map(),
                Edges::Open { sides } => match [row == 0, row > size, col == 0, col > size] {
                    [false, false, false, false] => on_map(),
                    beyond => {
                        beyond.iter().zip(sides).any(|(&is_beyond, is_open)| is_beyond && is_open)
                    }
                },
            }
        };
        let mut rows = vec![0; side + 3];
        let free = Size::new(side, side).cells().filter(|&cell| is_free(cell));
        free.for_each(|cell| rows[cell.row + 1] |= 2 << cell.col);
        Self { side, margin, rows }
    }

    /// Where this cell of the map is.
    pub fn cell(&self, cell: Cell) -> Cell {
        Cell::new(cell.row + self.margin, cell.col + self.margin)
    }

    /// The free cells round a robot whose top or left end is on `first`, as a rule tests them.
    pub fn window(&self, first: Cell) -> u16 {
        let rows = self.rows[first.row..][..4].iter().rev();
        rows.fold(0, |window, row| window << 4 | (row >> first.col) as u16 & 0xf)
    }
}
