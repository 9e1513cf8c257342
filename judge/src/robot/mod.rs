//! What the judge knows of the robot puzzle.

mod broken_moves;
mod cases;
mod free_cells;
mod grid;
mod locate;
mod loops;
mod mistakes;
mod model;
mod motion;
mod rule;
mod slips;
mod tunnels;
mod visited;

use std::ops::Range;

use fewest_puzzles::robot::{Map, Pose};
use fewest_puzzles::{Cell, Puzzle};
use rand::RngExt;

use crate::contest::validate_size;
use crate::{Contest, InvalidInput, Rng, Shrinkable};
use grid::{Grid, MAX_SIDE, MIN_SIDE};

impl Contest for Map {
    const SMALLEST: usize = MIN_SIDE;
    /// A solution that needs 80 s on an open 100x100 map, and so 10 s on 60x60, is reported to pass.
    const LARGE: usize = 50;

    fn scale(&self) -> usize {
        self.size().rows
    }

    fn occupied(&self) -> Vec<Cell> {
        self.robot().cells().into()
    }

    fn validate(&self) -> Result<(), InvalidInput> {
        validate_size(self.size(), MIN_SIDE..=MAX_SIDE)?;
        let corner = Cell::new(self.scale() - 1, self.scale() - 1);
        if (self.robot(), self.goal()) != (Pose::START, corner) {
            return Err(InvalidInput::OwnEnds);
        }
        self.fewest().map(drop).ok_or(InvalidInput::NoRoute)
    }

    fn small(rng: &mut Rng) -> Self {
        cases::winding(rng.random_range(5..=9), rng)
    }
}

pub enum Cut {
    /// Takes out so many rows from `row` on, and as many columns from `col` on.
    Lines { row: usize, col: usize, count: usize },
    /// Frees these cells, numbered row by row.
    Walls(Range<usize>),
}

impl Shrinkable for Map {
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
