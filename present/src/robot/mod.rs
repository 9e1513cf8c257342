//! What the robot and its map look like.

mod scene;
mod text;

use fewest_puzzles::robot::{Map, Move, Pose, Rotation};
use fewest_puzzles::{Cell, IllegalMove, Puzzle, ReadError, Reader, Size};

use crate::input::Input;
use crate::replay::{Frame, Narrate, direction_words};
use crate::report::Reported;
use crate::style::{FAINT, paint};
use crate::text::Draw;

/// How many runs of one move share a line of the list.
const RUNS_A_LINE: usize = 6;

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
    fn fewest_label() -> String {
        t!("check.fewest_seconds")
    }

    fn scale_words(side: usize) -> String {
        format!("{side}x{side}")
    }
}

impl Narrate for Map {
    fn title() -> String {
        t!("draw.robot.title")
    }

    fn answer_words(count: usize) -> String {
        t!("solve.fewest.robot", count = count)
    }

    fn focus(&self) -> Cell {
        self.robot().cell
    }

    fn narrate(frame: &Frame<Self>) -> String {
        let [first, second] = frame.after.robot().cells();
        match frame.step {
            Move::Slide(way) => {
                t!("draw.robot.slides", way = direction_words(way), first = first, second = second)
            }
            Move::Turn(rotation, pivot) => {
                let cell = if first == pivot { second } else { first };
                match rotation {
                    Rotation::Clockwise => t!("draw.robot.clockwise", pivot = pivot, cell = cell),
                    Rotation::Anticlockwise => {
                        t!("draw.robot.anticlockwise", pivot = pivot, cell = cell)
                    }
                }
            }
        }
    }
}

impl Draw for Map {
    fn cell_width(&self) -> usize {
        if self.size().cols <= 20 { 3 } else { 2 }
    }

    fn route_text(&self, frames: &[Frame<Self>]) -> Vec<String> {
        text::route(self, frames)
    }

    fn legend() -> String {
        t!("draw.robot.legend")
    }

    fn position_text(&self, history: &[Frame<Self>], room: Size) -> Vec<String> {
        text::position(self, history, room)
    }

    fn summary(&self) -> String {
        let [first, second] = self.robot().cells();
        let (size, goal) = (self.size(), self.goal());
        t!("draw.robot.summary", size = size, first = first, second = second, goal = goal)
    }

    /// Each line opens with the number of its first move, and folds repeats as `down×3`.
    fn groups(&self, moves: impl Iterator<Item = Move>) -> impl Iterator<Item = String> {
        let (mut moves, mut listed) = (moves.peekable(), 0);
        std::iter::from_fn(move || {
            moves.peek()?;
            let mut line = paint(FAINT, format!("{:>3}.", listed + 1));
            for _ in 0..RUNS_A_LINE {
                let Some(step) = moves.next() else { break };
                let count = 1 + std::iter::from_fn(|| moves.next_if_eq(&step)).count();
                line += &if count == 1 { format!(" {step}") } else { format!(" {step}×{count}") };
                listed += count;
            }
            Some(line)
        })
    }
}

/// The wall that makes a move illegal.
fn obstacle(frame: &Frame<Map>) -> Option<Cell> {
    match frame.illegal? {
        IllegalMove::HitsWall(cell) | IllegalMove::SweepsWall(cell) => Some(cell),
        _ => None,
    }
}
