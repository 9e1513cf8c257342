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

use crate::mistake::{Experiment, Mistake};
use crate::search::Family;
use crate::{Problem, Rng, Trial, Twist};
use grid::{Grid, MIN_SIDE};
pub use model::RobotModel;

pub enum Cut {
    /// Takes out so many rows from `row` on, and as many columns from `col` on.
    Lines { row: usize, col: usize, count: usize },
    /// Frees these cells, numbered row by row.
    Walls(Range<usize>),
}

impl Problem for Map {
    type Cut = Cut;
    type Model = RobotModel;

    const SMALLEST: usize = MIN_SIDE;
    /// A sound search is linear in the cells, which is a power of 2.
    const STEEP_GROWTH: Option<(&str, f64)> = Some(("slow-growth", 3.0));

    fn scale(&self) -> usize {
        self.size().rows
    }

    fn place(&self) -> Vec<Cell> {
        self.robot().cells().into()
    }

    fn examples() -> Vec<Self> {
        cases::examples()
    }

    fn families(rng: &mut Rng) -> Vec<Family<Self>> {
        cases::families(rng)
    }

    fn largest() -> Vec<Self> {
        cases::largest()
    }

    fn small(rng: &mut Rng) -> Self {
        cases::winding(rng.random_range(5..=9), rng)
    }

    fn ladder(&self) -> Vec<Self> {
        let sides = [5, 6, 7, 8, 10, 12, 14, 17, 20, 25, 30, 40, 50, 70];
        sides.into_iter().take_while(|&side| side < self.scale()).map(cases::open).collect()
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

    fn mistakes() -> Vec<Mistake<Self>> {
        mistakes::mistakes()
    }

    fn experiment(failure: &Trial<Self>, rng: &mut Rng) -> Option<Experiment<Self>> {
        mistakes::experiment(failure, rng)
    }
}
