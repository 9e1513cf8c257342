//! Dynamic programming over the subsets of pairs that are still on the board.
//!
//! Flipping a card that will not be matched changes nothing, so a best game clears one pair after
//! another: walk to a card, Enter, walk to its partner, Enter. Between two clearings the board
//! stands still, and all that matters is the subset of pairs left and the cursor:
//!
//! ```text
//! finish(left, cursor) = min over cards a in left, with partner b, of
//!     walk(cursor → a) + 1 + walk(a → b) + 1 + finish(left without a and b, b)
//! ```
//!
//! [`shuffles`] fills that table for the contest's 4x4 board, and [`bitboards`] for any other.
//! Both then find the keys by always pressing one that lowers the cost in the table. Where none
//! does, the cost can only have come from flipping the card there.

mod bitboards;
mod flood;
mod shuffles;

use fearless_simd::{Level, dispatch};

use super::Board;
use crate::{Cell, Size};

/// The code of Enter. Codes 0 to 3 are the arrows, and 4 to 7 the same with Ctrl.
const ENTER: u8 = 8;

type Progress<'a> = &'a (dyn Fn(f64) + Sync);

pub(super) fn fewest(board: &Board, progress: Progress) -> usize {
    search(Level::new(), board, progress, None)
}

pub(super) fn keys(board: &Board, progress: Progress) -> Vec<u8> {
    let mut keys = Vec::with_capacity(64);
    search(Level::new(), board, progress, Some(&mut keys));
    keys
}

fn search(level: Level, board: &Board, progress: Progress, keys: Option<&mut Vec<u8>>) -> usize {
    if board.size == Size::new(4, 4) && board.face_up.is_none() {
        dispatch!(level, simd => shuffles::search(simd, board, keys))
    } else {
        dispatch!(level, simd => bitboards::search(simd, board, progress, keys))
    }
}

/// Calls `found` with the two cells of each pair, numbered row by row with `SIDE` cells to a row.
#[inline(always)]
fn for_each_pair<const SIDE: usize>(board: &Board, mut found: impl FnMut([usize; 2])) {
    let label = |cell: usize| board.labels[cell / SIDE][cell % SIDE];
    let holding = |wanted: u32| {
        (0..SIDE * SIDE).fold(0, |cells, cell| cells | u64::from(label(cell) == wanted) << cell)
    };
    let mut cards = holding(0) ^ u64::MAX >> (64 - SIDE * SIDE);
    while cards != 0 {
        let first = cards.trailing_zeros() as usize;
        let both = holding(label(first));
        found([first, both.ilog2() as usize]);
        cards ^= both;
    }
}

fn number(cell: Cell, stride: usize) -> usize {
    cell.row * stride + cell.col
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_keys_are_the_same_without_the_newer_vector_instructions() {
        let small = [[1, 2, 3, 4], [5, 6, 1, 2], [3, 4, 5, 6], [0, 0, 0, 0]].map(Vec::from);
        let large = [[1, 0, 3, 0, 4], [5, 2, 0, 1, 2], [0, 0, 0, 0, 0], [3, 4, 0, 5, 0]];
        for rows in [small, large.map(Vec::from)] {
            for cursor in Size::new(4, 4).cells() {
                let board = Board::new(&rows, cursor).unwrap();
                let mut plain = Vec::new();
                search(Level::baseline(), &board, &|_| {}, Some(&mut plain));
                assert_eq!(keys(&board, &|_| {}), plain);
            }
        }
    }
}
