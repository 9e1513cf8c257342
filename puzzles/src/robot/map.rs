//! A valid position: where unchecked rows become a map.

use std::{fmt, sync::Arc};

use super::{MAX_SIDE, Pose, Walls};
use crate::{BoardError, Cell, Size};

/// Walls, the robot and its goal. Clones share the walls.
///
/// ```
/// use fewest_puzzles::{Puzzle, robot::Map};
///
/// let map = Map::new(&[
///     [0, 0],
///     [0, 0],
///     [1, 0],
/// ])?;
/// assert_eq!(map.solve().unwrap().to_string(), "ccw@0,1 down");
/// # Ok::<(), fewest_puzzles::BoardError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Map {
    pub(super) walls: Arc<Walls>,
    pub(super) robot: Pose,
    pub(super) goal: Cell,
}

impl Map {
    /// A map of 0 (free) and 1 (wall), with the contest's start and goal: the robot on 0,0 and
    /// 0,1, and the goal at the bottom right.
    pub fn new<T: Copy + TryInto<u32>>(rows: &[impl AsRef<[T]>]) -> Result<Self, BoardError> {
        let size = Size::of(rows, MAX_SIDE)?;
        Self::between(rows, Pose::START, Cell::new(size.rows - 1, size.cols - 1))
    }

    /// A map with any start and goal. The goal may be a wall; there is then no route.
    pub fn between<T: Copy + TryInto<u32>>(
        rows: &[impl AsRef<[T]>],
        start: Pose,
        goal: Cell,
    ) -> Result<Self, BoardError> {
        let size = Size::of(rows, MAX_SIDE)?;
        let mut walls = Walls::new(size.cols);
        let mut bits = vec![0; size.cols];
        for (row, cells) in rows.iter().enumerate() {
            for (col, &cell) in cells.as_ref().iter().enumerate() {
                bits[col] = match cell.try_into() {
                    Ok(bit @ 0..=1) => bit as u8,
                    _ => return Err(BoardError::BadMapCell(Cell { row, col })),
                };
            }
            walls.push_row(&bits);
        }
        Self::on(Arc::new(walls), start, goal)
    }

    /// The same walls, with another start and goal.
    pub fn with_ends(&self, start: Pose, goal: Cell) -> Result<Self, BoardError> {
        Self::on(Arc::clone(&self.walls), start, goal)
    }

    pub(crate) fn on(walls: Arc<Walls>, start: Pose, goal: Cell) -> Result<Self, BoardError> {
        let size = walls.size().within(MAX_SIDE)?;
        for cell in start.cells() {
            if !size.contains(cell) {
                return Err(BoardError::StartOffMap(cell));
            } else if !walls.is_free(cell) {
                return Err(BoardError::StartOnWall(cell));
            }
        }
        if !size.contains(goal) {
            return Err(BoardError::GoalOffMap(goal));
        }
        Ok(Self { walls, robot: start, goal })
    }

    /// Whether `cell` is on the map and is no wall.
    pub fn is_free(&self, cell: Cell) -> bool {
        self.walls.is_free(cell)
    }

    /// The cells as 0 (free) and 1 (wall), which [`new`](Self::new) and
    /// [`between`](Self::between) accept.
    pub fn rows(&self) -> Vec<Vec<u8>> {
        self.walls.lines().map(|line| line.bytes().map(|digit| digit - b'0').collect()).collect()
    }

    /// Where the robot is.
    pub fn robot(&self) -> Pose {
        self.robot
    }

    /// The cell that it must reach.
    pub fn goal(&self) -> Cell {
        self.goal
    }
}

/// Rows of digits, with a newline between them. The robot and the goal are not shown, so the text
/// parses back with the contest's start and goal. Give any others to a [`Reader`](crate::Reader).
impl fmt::Display for Map {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.walls.lines().collect::<Vec<_>>().join("\n"))
    }
}
