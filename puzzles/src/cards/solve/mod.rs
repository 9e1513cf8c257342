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
//! Both then find the keys by always pressing one that lowers the cost in the table.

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

/// The two cells of each pair, numbered row by row with `stride` cells to a row.
fn pairs(board: &Board, stride: usize) -> Vec<[usize; 2]> {
    let mut cards = Vec::with_capacity(board.size.rows * board.size.cols);
    board.cards().for_each(|(cell, label)| cards.push((label, number(cell, stride))));
    cards.sort_unstable();
    cards.chunks(2).map(|pair| [pair[0].1, pair[1].1]).collect()
}

fn number(cell: Cell, stride: usize) -> usize {
    cell.row * stride + cell.col
}

/// Presses keys while they lower `cost`, and then Enter: where none does, the cost can only have
/// come from flipping the card there. `after(cell, code)` is where a key leads.
#[inline(always)]
fn walk_downhill(
    cost: &[u8],
    cursor: &mut usize,
    after: impl Fn(usize, u8) -> usize,
    keys: &mut Vec<u8>,
) {
    while let Some(code) = (0..ENTER).find(|&code| cost[after(*cursor, code)] < cost[*cursor]) {
        keys.push(code);
        *cursor = after(*cursor, code);
    }
    keys.push(ENTER);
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
