//! What the robot and its map look like.

mod scene;
mod text;

use fewest_puzzles::robot::{Map, Move, Pose, Rotation};
use fewest_puzzles::{Cell, IllegalMove, Puzzle, ReadError, Reader};

use crate::input::Input;
use crate::replay::{Frame, Narrate, direction_name};
use crate::report::Reported;

impl Input for Map {
    const INTEGERS: &[&str] = &[];

    fn read(reader: &Reader, text: &str) -> Result<Self, ReadError> {
        reader.robot(text)
    }

    fn number(&self, cell: Cell) -> u32 {
        u32::from(!self.is_free(cell))
    }

    fn own_ends(&self) -> (Option<Pose>, Option<Cell>) {
        let corner = Cell::new(self.size().rows - 1, self.size().cols - 1);
        let (start, goal) = (self.robot(), self.goal());
        ((start != Pose::START).then_some(start), (goal != corner).then_some(goal))
    }
}

impl Reported for Map {
    const FEWEST: &str = "check.fewest_seconds";
    const WHY_SLOW: &str = "check.usual.robot";

    fn scale_label(side: usize) -> String {
        format!("{side}x{side}")
    }
}

impl Narrate for Map {
    const TITLE: &str = "draw.robot.title";
    const ANSWER: &str = "solve.fewest.robot";

    fn focus(&self) -> Cell {
        self.robot().cell
    }

    fn narrate(frame: &Frame<Self>) -> String {
        let [first, second] = frame.after.robot().cells();
        match frame.step {
            Move::Slide(way) => {
                t!("draw.robot.slides", way = direction_name(way), first, second)
            }
            Move::Turn(rotation, pivot) => {
                let cell = if first == pivot { second } else { first };
                match rotation {
                    Rotation::Clockwise => t!("draw.robot.clockwise", pivot, cell),
                    Rotation::Anticlockwise => {
                        t!("draw.robot.anticlockwise", pivot, cell)
                    }
                }
            }
        }
    }
}

/// The wall that makes a move illegal.
fn obstacle(frame: &Frame<Map>) -> Option<Cell> {
    match frame.illegal? {
        IllegalMove::HitsWall(cell) | IllegalMove::SweepsWall(cell) => Some(cell),
        _ => None,
    }
}
