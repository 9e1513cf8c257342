//! A square map that can still be drawn on.

use std::{ops::Range, sync::Arc};

use crate::Cell;
use crate::robot::{Map, Pose, Walls};

/// A byte for each cell, row by row: 0 is free and 1 a wall.
#[derive(Clone)]
pub(super) struct Canvas {
    pub side: usize,
    pub cells: Vec<u8>,
}

impl Canvas {
    pub fn open(side: usize) -> Self {
        Self { side, cells: vec![0; side * side] }
    }

    pub fn solid(side: usize) -> Self {
        Self { side, cells: vec![1; side * side] }
    }

    pub fn clear(&mut self, rows: Range<usize>, cols: Range<usize>) {
        for row in rows {
            self.cells[row * self.side..][cols.clone()].fill(0);
        }
    }

    /// Frees the start and the goal.
    pub fn clear_ends(&mut self) {
        let side = self.side;
        self.clear(0..1, 0..2);
        self.clear(side - 1..side, side - 1..side);
    }

    /// Mirrors the map in the diagonal from the start to the goal, in blocks that fit the cache.
    pub fn transpose(&mut self) {
        const BLOCK: usize = 16;
        for left in (0..self.side).step_by(BLOCK) {
            for row in left..self.side {
                for col in left..row.min(left + BLOCK) {
                    self.cells.swap(row * self.side + col, col * self.side + row);
                }
            }
        }
    }

    pub fn to_map(&self) -> Map {
        let mut walls = Walls::new(self.side);
        self.cells.chunks(self.side).for_each(|row| walls.push_row(row));
        let goal = Cell::new(self.side - 1, self.side - 1);
        Map::on(Arc::new(walls), Pose::START, goal).expect("every canvas keeps the start free")
    }
}
