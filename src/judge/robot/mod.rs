//! What the judge knows of the robot puzzle.

mod cases;
mod grid;
mod loops;
mod mistakes;
mod model;
mod motion;
mod tunnels;
mod visited;

use std::ops::Range;

use fewest_puzzles::robot::Map;
use fewest_puzzles::{Cell, Puzzle};
use rand::RngExt;

use super::{Contest, Rng, Shrink, Twist};
use crate::call::Call;
use grid::{Grid, MIN_SIDE};
#[cfg(test)]
pub use model::Model;

impl Contest for Map {
    const INTEGERS: usize = 0;
    const SMALLEST: usize = MIN_SIDE;

    fn call(&self) -> Call {
        let side = self.scale();
        let wall = |row, col| i32::from(!self.is_free(Cell { row, col }));
        let grid = (0..side).map(|row| (0..side).map(|col| wall(row, col)).collect()).collect();
        Call { grid, integers: Vec::new() }
    }

    fn scale(&self) -> usize {
        self.size().rows
    }

    fn place(&self) -> Vec<Cell> {
        self.robot().cells().into()
    }

    fn vary(&self, rng: &mut Rng) -> Option<Self> {
        let mut grid = Grid::of(self);
        for _ in 0..rng.random_range(1..=2) {
            let cell = grid.any_cell(rng);
            grid[cell] = !grid[cell];
        }
        grid.map()
    }

    /// The robot starts lying down, so a mirror image may have another answer, and is then no twin.
    fn twins(&self) -> Vec<(Twist, Self)> {
        let mirrored = Grid::of(self).transposed().map();
        let twin = mirrored.filter(|twin| twin != self && twin.answer() == self.answer());
        twin.map(|twin| (Twist::Mirrored, twin)).into_iter().collect()
    }
}

pub enum Cut {
    /// Takes out so many rows from `row` on, and as many columns from `col` on.
    Lines { row: usize, col: usize, count: usize },
    /// Frees these cells, numbered row by row.
    Walls(Range<usize>),
}

impl Shrink for Map {
    type Cut = Cut;

    fn cuts(&self) -> Vec<Cut> {
        let (side, mut cuts) = (self.scale(), Vec::new());
        // Lanes repeat every two to six lines, so those counts keep a pattern whole.
        for count in [48, 24, 12, 6, 4, 3, 2, 1].into_iter().filter(|n| n + MIN_SIDE <= side) {
            let last = side - count;
            let starts = || (0..last).step_by(1 + last / 10).chain([last]).rev();
            let corners = starts().flat_map(|row| starts().map(move |col| (row, col)));
            cuts.extend(corners.map(|(row, col)| Cut::Lines { row, col, count }));
        }
        let mut run = side * side;
        while run > 0 {
            cuts.extend((0..side * side).step_by(run).map(|start| Cut::Walls(start..start + run)));
            run = if run > 3 { run / 4 } else { usize::from(run > 1) };
        }
        cuts
    }

    fn cut(&self, cut: &Cut) -> Option<Self> {
        let side = self.scale();
        let grid = match *cut {
            Cut::Lines { row, col, count } => {
                let past = |line, start| if line < start { line } else { line + count };
                let source = |cell: Cell| Cell::new(past(cell.row, row), past(cell.col, col));
                Grid::from_fn(side - count, |cell| self.is_free(source(cell)))
            }
            Cut::Walls(ref run) => {
                let mut cells = run.clone().map(|index| Cell::new(index / side, index % side));
                cells.find(|&cell| cell.row < side && !self.is_free(cell))?;
                let freed = |cell: Cell| run.contains(&(cell.row * side + cell.col));
                Grid::from_fn(side, |cell| self.is_free(cell) || freed(cell))
            }
        };
        grid.map()
    }
}
