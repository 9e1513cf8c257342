//! Finds the faulty line of a solution to the robot puzzle.

use std::sync::LazyLock;

use fewest_puzzles::robot::{Map, Move, Orientation, Pose};
use fewest_puzzles::{Cell, Puzzle};

use super::grid::open;
use super::slips;
use crate::Tester;
use crate::locate::{Inputs, Locatable, Located, Recorder, slip};

/// On this a list of visited poses gets long, and is still quick to scan.
static OPEN: LazyLock<Map> = LazyLock::new(|| open(12));

impl Locatable for Map {
    const IS_ROBOT: bool = true;

    fn medium() -> Self {
        OPEN.clone()
    }

    fn moved_to(&self, cells: &[Cell]) -> Option<Self> {
        let &[first, second] = cells else { return None };
        let lying =
            if first.row == second.row { Orientation::Horizontal } else { Orientation::Vertical };
        let pose = Some(Pose::new(first, lying))
            .filter(|it| self.size().contains(first) && it.cells() == [first, second]);
        self.with_ends(pose?, self.goal()).ok()
    }

    fn move_towards(&self, cells: &[Cell]) -> Option<Move> {
        let (&[first, second], [own, other]) = (cells, self.robot().cells()) else { return None };
        // On an open map with the robot in its middle, every move is legal.
        let shifted = |cell: Cell| {
            Some(Cell::new(
                (cell.row + 1).checked_sub(own.row)?,
                (cell.col + 1).checked_sub(own.col)?,
            ))
        };
        let (start, end) = (
            OPEN.moved_to(&[shifted(own)?, shifted(other)?])?,
            [shifted(first)?, shifted(second)?],
        );
        let nth = start.moves().position(|step| {
            let mut next = start.clone();
            next.play(step).is_ok() && next.robot().cells() == end
        });
        self.moves().nth(nth?)
    }

    fn is_taken(&self, cell: Cell) -> bool {
        !self.is_free(cell)
    }

    fn finish_cell(&self) -> Option<Cell> {
        Some(self.goal())
    }

    fn moves_to(&self, target: Cell) -> Option<usize> {
        self.with_ends(self.robot(), target).ok()?.fewest()
    }

    async fn locate(
        recorder: &mut Recorder<'_, '_, Self>,
        inputs: &Inputs<'_, Self>,
    ) -> Located<Self> {
        Located {
            locations: slip::in_whole_run(recorder, inputs).await.unwrap_or_default(),
            cleared: None,
        }
    }

    async fn after_slips(tester: &mut Tester<'_, Self>) -> Vec<Self> {
        slips::maps(tester).await.unwrap_or_default()
    }
}
