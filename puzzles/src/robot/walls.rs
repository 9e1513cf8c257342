//! A map's cells at one bit each, in blocks of 8x8: bit `8·row + col` is set on a free cell.
//!
//! The solver lays its tiles out from the goal, so a tile may begin anywhere in a block. It is cut
//! from four blocks: each column of two is shifted up, and then the two are joined side by side.
//!
//! ```text
//! . . . . | . . . .
//! . . t t | t t . .     t: the tile, drawn with blocks of 4x2
//! --------+--------
//! . . t t | t t . .
//! . . . . | . . . .
//! ```

use std::fmt;
use std::ops::RangeInclusive;

use crate::{Cell, Size};

/// Bit 0 of every byte: a block's first column.
pub(super) const FIRST_COL: u64 = 0x0101_0101_0101_0101;

/// Multiplying by this gathers bit 0 of each of eight bytes in the top byte.
const GATHER: u64 = 0x0102_0408_1020_4080;

/// Eight bits as eight bytes.
static SPREAD: [[u8; 8]; 256] = {
    let (mut table, mut at) = ([[0; 8]; 256], 0);
    while at < 8 * 256 {
        table[at / 8][at % 8] = ((at / 8) >> (at % 8)) as u8 & 1;
        at += 1;
    }
    table
};

/// At each cell's bit, whether the robot fits on this side of the 2x2 square that begins there.
pub(super) struct Sides {
    pub top: u64,
    pub bottom: u64,
    pub left: u64,
    pub right: u64,
}

/// A rectangle of cells, filled row by row from the top.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Walls {
    size: Size,
    blocks: Vec<u64>,
}

impl Walls {
    /// No rows yet.
    pub(crate) fn new(cols: usize) -> Self {
        Self { size: Size::new(0, cols), blocks: Vec::new() }
    }

    /// Adds a row of exactly `cols` cells. Odd bytes are walls, so both `1` and `b'1'` are.
    pub(crate) fn push_row(&mut self, cells: &[u8]) {
        assert_eq!(cells.len(), self.size.cols);
        let (row, across) = (self.size.rows, self.blocks_across());
        self.blocks.resize((row / 8 + 1) * across, 0);
        let (whole, rest) = cells.as_chunks();
        let bits = |eight: u64| (!eight & FIRST_COL).wrapping_mul(GATHER) >> 56 << (row % 8 * 8);
        let blocks = &mut self.blocks[row / 8 * across..];
        for (block, eight) in blocks.iter_mut().zip(whole) {
            *block |= bits(u64::from_le_bytes(*eight));
        }
        if let Some(last) = blocks.get_mut(whole.len()) {
            *last |= bits(rest.iter().rfold(u64::MAX, |eight, &cell| eight << 8 | u64::from(cell)));
        }
        self.size.rows += 1;
    }

    pub(crate) fn size(&self) -> Size {
        self.size
    }

    pub(crate) fn is_free(&self, cell: Cell) -> bool {
        let block = self.block(cell.row / 8, cell.col / 8);
        block >> (cell.row % 8 * 8 + cell.col % 8) & 1 == 1
    }

    /// Whether these cells, which are on the map, are all free.
    pub(super) fn is_clear(
        &self,
        rows: RangeInclusive<usize>,
        cols: RangeInclusive<usize>,
    ) -> bool {
        // Each block along `lines`, with the first and the last of its eight that are among them.
        let blocks = |lines: &RangeInclusive<usize>| {
            let (first, last) = (*lines.start(), *lines.end());
            (first / 8..last / 8 + 1)
                .map(move |at| (at, first.saturating_sub(8 * at), (last - 8 * at).min(7)))
        };
        blocks(&rows).all(|(row, top, bottom)| {
            let in_rows = u64::MAX << (8 * top) & u64::MAX >> (8 * (7 - bottom));
            blocks(&cols).all(|(col, left, right)| {
                let in_cols = FIRST_COL * (0xff << left & 0xff >> (7 - right));
                in_rows & in_cols & !self.block(row, col) == 0
            })
        })
    }

    /// The first 16 cells of a row, as bits that are set on the free ones.
    #[inline(always)]
    pub(super) fn row(&self, row: usize) -> u16 {
        u16::from_le_bytes([0, 1].map(|col| self.block(row / 8, col).to_le_bytes()[row % 8]))
    }

    /// Whether it is at most 64 blocks, and under one free cell in 16 begins a free 3x3 square.
    pub(super) fn is_small_and_narrow(&self) -> bool {
        let room = |&block: &u64| {
            let threes = block & block >> 1 & block >> 2 & (FIRST_COL * 0x3f);
            let squares = threes & threes >> 8 & threes >> 16;
            16 * squares.count_ones() as i32 - block.count_ones() as i32
        };
        self.blocks.len() <= 64 && self.blocks.iter().map(room).sum::<i32>() < 0
    }

    /// Each row as `0` (free) and `1` (wall).
    pub(super) fn lines(&self) -> impl Iterator<Item = String> {
        let digit = |row, col| if self.is_free(Cell { row, col }) { '0' } else { '1' };
        let line = move |row| (0..self.size.cols).map(|col| digit(row, col)).collect();
        (0..self.size.rows).map(line)
    }

    /// A byte a cell, 1 if it is free, and the bytes in a row. Two rows of wall lie above the cells
    /// and three or more below, and eight bytes of wall before each row.
    pub(super) fn bytes(&self) -> (Vec<u8>, usize) {
        let across = self.blocks_across();
        let mut eights = vec![[0; 8]; (8 * self.size.rows.div_ceil(8) + 5) * (across + 1)];
        let bands = eights[2 * (across + 1)..].chunks_exact_mut(8 * (across + 1));
        for (band, blocks) in bands.zip(self.blocks.chunks(across)) {
            for (row, eights) in band.chunks_exact_mut(across + 1).enumerate() {
                for (eight, block) in eights[1..].iter_mut().zip(blocks) {
                    *eight = SPREAD[usize::from(block.to_le_bytes()[row])];
                }
            }
        }
        (eights.into_flattened(), 8 * (across + 1))
    }

    /// The squares of the 8x8 cells from `row,col` on. All is wall outside the map.
    #[inline(always)]
    pub(super) fn sides(&self, row: i32, col: i32) -> Sides {
        // A negative place wraps to a huge one, which is outside too.
        let block =
            |down, right| self.block(((row >> 3) + down) as usize, ((col >> 3) + right) as usize);
        let strip = |right| u128::from(block(1, right)) << 64 | u128::from(block(0, right));
        let (left, right) = (strip(0) >> (8 * (row & 7)), strip(1) >> (8 * (row & 7)));
        let join = |left: u128, right: u128, shift: i32| {
            let from_left = FIRST_COL * (0xff >> shift);
            (left as u64) >> shift & from_left | (right as u64) << (8 - shift) & !from_left
        };
        let both = |left, right| [join(left, right, col & 7), join(left, right, (col & 7) + 1)];
        // The four cells of each square: `a b` above `c d`.
        let ([a, b], [c, d]) = (both(left, right), both(left >> 8, right >> 8));
        Sides { top: a & b, bottom: c & d, left: a & c, right: b & d }
    }

    fn blocks_across(&self) -> usize {
        self.size.cols.div_ceil(8)
    }

    #[inline(always)]
    fn block(&self, row: usize, col: usize) -> u64 {
        let across = self.blocks_across();
        let block = self.blocks.get(row.wrapping_mul(across).wrapping_add(col));
        block.copied().filter(|_| col < across).unwrap_or(0)
    }
}

impl fmt::Debug for Walls {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.lines()).finish()
    }
}
