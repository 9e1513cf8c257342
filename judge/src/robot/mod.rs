//! What the judge knows of the robot puzzle.

mod cases;
mod grid;
mod ground;
mod loops;
mod mistakes;
mod model;
mod motion;
mod moves;
mod rule;
mod tunnels;
mod visited;

use std::ops::Range;
use std::sync::LazyLock;

use fewest_puzzles::robot::{Map, Move};
use fewest_puzzles::{Cell, Puzzle};
use rand::RngExt;

use crate::growth::Ladder;
use crate::mistake::{Experiment, Mistake};
use crate::search::Family;
use crate::{Case, InvalidInput, Problem, Rng, Trial, contest};
use grid::Grid;
pub use grid::{MAX_SIDE, MIN_SIDE};
use model::RobotModel;
use motion::{Motion, is_flat};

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
    /// A solution that needs 80 s on an open 100x100 map, and so 10 s on 60x60, is reported to pass.
    const LARGE: usize = 50;
    /// A sound search is linear in the cells, which is a power of 2.
    const STEEP_GROWTH: Option<(&str, f64)> = Some(("slow-growth", 2.6));

    fn scale(&self) -> usize {
        self.size().rows
    }

    fn place(&self) -> Vec<Cell> {
        self.robot().cells().into()
    }

    fn move_name(&self, step: Move) -> String {
        let body = self.robot().cells();
        let motion = Motion::all(is_flat(body)).into_iter().find(|it| it.made_from(body) == step);
        motion.map_or_else(|| step.to_string(), Motion::name)
    }

    fn validate(&self) -> Result<(), InvalidInput> {
        contest::of_map(self).map_or(Ok(()), Err)
    }

    fn traits(&self) -> Vec<&'static str> {
        let above_goal = Cell::new(self.goal().row - 1, self.goal().col);
        let beside_goal = Cell::new(self.goal().row, self.goal().col - 1);
        let traits = [("wall_above_goal", above_goal), ("wall_beside_goal", beside_goal)];
        traits.into_iter().filter(|&(_, cell)| !self.is_free(cell)).map(|(name, _)| name).collect()
    }

    fn suite() -> &'static [Case<Self>] {
        static SUITE: LazyLock<Vec<Case<Map>>> = LazyLock::new(cases::suite);
        &SUITE
    }

    fn families(rng: &mut Rng) -> Vec<Family<Self>> {
        cases::families(rng)
    }

    fn largest() -> [Self; 2] {
        cases::largest()
    }

    fn small(rng: &mut Rng) -> Self {
        cases::winding(rng.random_range(5..=9), rng)
    }

    fn ladders(&self) -> Vec<Ladder<Self>> {
        cases::ladders(self)
    }

    fn vary(&self, rng: &mut Rng) -> Option<Self> {
        let mut grid = Grid::of(self);
        for _ in 0..rng.random_range(1..=2) {
            let cell = grid.any_cell(rng);
            grid[cell] = !grid[cell];
        }
        grid.map()
    }

    fn twins(&self) -> Vec<Self> {
        Grid::of(self).transposed().map().into_iter().collect()
    }

    fn is_bare(&self) -> bool {
        self.size().cells().all(|cell| self.is_free(cell))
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

    fn mistakes() -> Vec<Mistake<RobotModel>> {
        mistakes::mistakes()
    }

    fn experiment(failure: &Trial<Self>, rng: &mut Rng) -> Option<Experiment<Self>> {
        failure.overflowed().then(|| mistakes::deep_recursion(&failure.input, rng))
    }
}
