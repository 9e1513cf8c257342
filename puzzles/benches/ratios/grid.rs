//! A map as the robot's baselines want it: a byte a cell, with a border of walls.

use fewest_puzzles::robot::{Map, Pose};
use fewest_puzzles::{Cell, Puzzle};

pub struct Grid {
    /// 1 on a free cell.
    pub free: Vec<u8>,
    pub stride: usize,
    /// The start and the goal, counted from the border.
    pub start: Pose,
    pub goal: Cell,
}

impl Grid {
    pub fn of(map: &Map) -> Self {
        let inside = |cell: Cell| Cell::new(cell.row + 1, cell.col + 1);
        let stride = map.size().cols + 3;
        let mut grid = Self {
            free: vec![0; (map.size().rows + 3) * stride],
            stride,
            start: Pose::new(inside(map.robot().cell), map.robot().orientation),
            goal: inside(map.goal()),
        };
        for cell in map.size().cells() {
            let index = grid.index(inside(cell));
            grid.free[index] = map.is_free(cell).into();
        }
        grid
    }

    pub fn index(&self, cell: Cell) -> usize {
        cell.row * self.stride + cell.col
    }
}
