//! Card matching (Programmers 72415, 카드 짝 맞추기): clear a board of pairs in the fewest keys.
//!
//! An arrow moves the cursor one cell. Ctrl+arrow moves it to the nearest card that way or, if
//! there is none, to the edge. Enter turns a card face up; when two are up they vanish if they
//! match, and otherwise both turn back.

mod board;
mod generate;
mod key;
mod rules;
mod solve;

pub use board::Board;
pub use generate::{Kind, generate};
pub use key::Key;

use crate::{BoardError, Cell};

/// The most rows or columns that a board may have.
pub const MAX_SIDE: usize = 8;

/// The most pairs that a board may hold. Time and memory double with each pair.
pub const MAX_PAIRS: usize = 24;

/// The contest's function: the fewest keys that clear `board`, with the cursor on `board[r][c]`.
///
/// ```
/// let board = [
///     [3, 0, 0, 2],
///     [0, 0, 1, 0],
///     [0, 1, 0, 0],
///     [2, 0, 0, 3],
/// ];
/// assert_eq!(fewest_puzzles::cards::solution(&board, 0, 1), Ok(16));
/// ```
pub fn solution<T: Copy + TryInto<u32>>(
    board: &[impl AsRef<[T]>],
    r: usize,
    c: usize,
) -> Result<usize, BoardError> {
    Ok(solve::fewest(&Board::new(board, Cell::new(r, c))?, &|_| {}))
}
