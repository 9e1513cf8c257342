//! What every part of the judge needs to know of a puzzle's contest inputs.

use fewest_puzzles::{Cell, Puzzle};

use super::Rng;
use crate::call::Call;

/// A change to an input that leaves its answer as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Twist {
    Relabelled,
    Mirrored,
}

/// Every input that these methods return is legal in the contest.
pub trait Contest: Puzzle + Eq + 'static {
    /// The integers that `solution` takes after the board.
    const INTEGERS: usize;

    /// Up to this scale, no program that finishes at all needs long.
    const SMALLEST: usize;

    /// The arguments of `solution`.
    fn call(&self) -> Call;

    /// What a solution's time grows with: the number of pairs, or the side of the map.
    fn scale(&self) -> usize;

    /// The cells that the cursor or the robot is on.
    fn place(&self) -> Vec<Cell>;

    /// Whether the labels are other than 1 to n: legal, but perhaps never tested by the site.
    fn has_gaps(&self) -> bool {
        false
    }

    /// This input with one small random change, unless that made it illegal.
    fn vary(&self, rng: &mut Rng) -> Option<Self>;

    /// Other inputs that are this one in disguise.
    fn twins(&self) -> Vec<(Twist, Self)>;

    /// The right answer.
    fn answer(&self) -> usize {
        self.fewest().expect("a contest input has a route")
    }

    /// Makes `steps` random changes, and keeps each one that does not lower `score`.
    fn climb<S: Ord>(self, steps: usize, rng: &mut Rng, score: impl Fn(&Self) -> S) -> Self {
        let mut best = (score(&self), self);
        for _ in 0..steps {
            let Some(next) = best.1.vary(rng) else { continue };
            let height = score(&next);
            if height >= best.0 {
                best = (height, next);
            }
        }
        best.1
    }
}
