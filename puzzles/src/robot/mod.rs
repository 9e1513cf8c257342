//! The two-cell robot (Programmers 60063, 블록 이동하기): reach the goal in the fewest seconds.
//!
//! The robot covers two adjacent free cells. In one second it slides one cell in any direction,
//! or makes a quarter turn about either of its cells if the 2x2 square that it sweeps is free.
//! It has arrived when either of its cells is on the goal.

mod generate;
mod map;
mod moves;
mod rules;
mod solve;
mod walls;

pub use generate::{Kind, generate};
pub use map::Map;
pub use moves::{Move, Orientation, Pose, Rotation};
pub(crate) use walls::Walls;

use crate::{BoardError, Puzzle};

/// The most rows or columns that a map may have.
pub const MAX_SIDE: usize = 16_384;

/// The contest's function: the fewest seconds from the top left to the bottom right of `board`.
///
/// With no route it gives 0, as the common solutions do. [`Puzzle::fewest`] tells the two apart.
///
/// ```
/// let board = [
///     [0, 0, 0, 1, 1],
///     [0, 0, 0, 1, 0],
///     [0, 1, 0, 1, 1],
///     [1, 1, 0, 0, 1],
///     [0, 0, 0, 0, 0],
/// ];
/// assert_eq!(fewest_puzzles::robot::solution(&board), Ok(7));
/// ```
pub fn solution<T: Copy + TryInto<u32>>(board: &[impl AsRef<[T]>]) -> Result<usize, BoardError> {
    Ok(Map::new(board)?.fewest().unwrap_or(0))
}
