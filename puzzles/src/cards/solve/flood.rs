//! The cursor's moves on a board of up to 8x8, as shifts of a 64-bit board: bit `8·row + col`.
//!
//! Floods run backwards, from where the cursor wants to be to where it may start.
//!
//! ```text
//! # . . . # . . .     cards
//! . . . . t . . .     a target on a card, so that Ctrl stops there
//! . f f f t . . .     filled leftwards through the empty cells, in three doubling shifts
//! s s s s . . . .     one more step: Right or Ctrl+Right reaches the target from these
//! ```

use std::ops::{BitAnd, BitOr, Shl, Shr};

use fearless_simd::{Simd, u64x8};

use crate::Size;

/// One board, or a vector of boards that are flooded side by side.
pub trait Boards:
    Copy
    + BitOr<Output = Self>
    + BitAnd<u64, Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
}

impl Boards for u64 {}
impl<S: Simd> Boards for u64x8<S> {}

/// What the arrows add to a cell's number, in the order of their codes.
const STEPS: [isize; 4] = [-8, 8, -1, 1];

/// The cells from which `count` steps along `way` lead into `cells`, if no edge is between.
#[inline(always)]
fn predecessors<B: Boards>(cells: B, way: usize, count: u32) -> B {
    let shift = STEPS[way].unsigned_abs() as u32 * count;
    if STEPS[way] < 0 { cells << shift } else { cells >> shift }
}

/// For each arrow, the cells from which it moves the cursor.
#[derive(Clone, Copy)]
pub struct Edges([u64; 4]);

impl Edges {
    pub fn of(size: Size) -> Self {
        let rectangle = |rows: usize, cols: usize| {
            (0..rows).fold(0, |cells, row| cells | ((1 << cols) - 1) << (8 * row))
        };
        let down = rectangle(size.rows - 1, size.cols);
        let right = rectangle(size.rows, size.cols - 1);
        Self([down << 8, down, right << 1, right])
    }
}

/// The moves among one set of cards.
pub struct Moves {
    can_move: [u64; 4],
    /// For each way, the cells that begin a run of 1, 2 and 4 cells which Ctrl passes over.
    empty_runs: [[u64; 3]; 4],
}

impl Moves {
    #[inline(always)]
    pub fn among(cards: u64, Edges(can_move): Edges) -> Self {
        let mut empty_runs = [[0; 3]; 4];
        for way in 0..4 {
            let one = can_move[way] & !cards;
            let two = one & predecessors(one, way, 1);
            empty_runs[way] = [one, two, two & predecessors(two, way, 2)];
        }
        Self { can_move, empty_runs }
    }

    /// `targets`, and the cells that are one key from them.
    #[inline(always)]
    pub fn expand<B: Boards>(&self, targets: B) -> B {
        let mut cells = targets;
        for (way, empty_runs) in self.empty_runs.iter().enumerate() {
            let mut filled = targets & !empty_runs[0];
            for (doubling, &run) in empty_runs.iter().enumerate() {
                filled = filled | predecessors(filled, way, 1 << doubling) & run;
            }
            cells = cells | predecessors(filled | targets, way, 1) & self.can_move[way];
        }
        cells
    }

    /// Where the key with this code leads from `cell`.
    pub fn after(&self, mut cell: usize, code: u8) -> usize {
        let (way, ctrl) = (usize::from(code % 4), code >= 4);
        let mut goes_on = self.can_move[way];
        while goes_on >> cell & 1 == 1 {
            cell = cell.wrapping_add_signed(STEPS[way]);
            goes_on = if ctrl { self.empty_runs[way][0] } else { 0 };
        }
        cell
    }
}
