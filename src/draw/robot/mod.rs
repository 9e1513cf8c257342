//! What the robot and its map look like.

mod text;

use fewest_puzzles::Puzzle;
use fewest_puzzles::robot::{Map, Move};
use rust_i18n::t;

use super::{Draw, Frame};
use crate::style::{FAINT, paint};

/// How many runs of one move share a line of the list.
const RUNS_A_LINE: usize = 6;

impl Draw for Map {
    fn cell_width(&self) -> usize {
        if self.size().cols <= 20 { 3 } else { 2 }
    }

    fn route_text(&self, frames: &[Frame<Self>]) -> Vec<String> {
        text::route(self, frames)
    }

    fn legend() -> String {
        t!("draw.robot.legend").into()
    }

    fn summary(&self) -> String {
        let [first, second] = self.robot().cells();
        let (size, goal) = (self.size(), self.goal());
        t!("draw.robot.summary", size = size, first = first, second = second, goal = goal).into()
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
