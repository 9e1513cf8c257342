//! A map's cells, at one bit each.

use crate::{Cell, Size};

/// Rows of bits, filled from the top.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Walls {
    size: Size,
    /// A set bit is a free cell.
    free: Vec<u8>,
}

impl Walls {
    /// No rows yet.
    pub(crate) fn new(cols: usize) -> Self {
        Self { size: Size::new(0, cols), free: Vec::new() }
    }

    /// Adds a row of exactly `cols` cells. Odd bytes are walls, so both `1` and `b'1'` are.
    pub(crate) fn push_row(&mut self, cells: &[u8]) {
        assert_eq!(cells.len(), self.size.cols);
        let pack = |eight: &[u8]| eight.iter().rev().fold(0, |bits, cell| bits << 1 | !cell & 1);
        self.free.extend(cells.chunks(8).map(pack));
        self.size.rows += 1;
    }

    pub(crate) fn size(&self) -> Size {
        self.size
    }

    pub(crate) fn is_free(&self, cell: Cell) -> bool {
        self.size.contains(cell)
            && self.free[cell.row * self.size.cols.div_ceil(8) + cell.col / 8] >> (cell.col % 8) & 1
                == 1
    }
}
