//! All that the judge asks of a puzzle.

use fewest_puzzles::{Cell, Puzzle};

use crate::mistake::{Experiment, Mistake};
use crate::search::Family;
use crate::{Model, Rng, Trial};

/// A change to an input that leaves its answer as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Twist {
    Relabelled,
    Mirrored,
}

/// A puzzle as the contest sets it. Every input that these methods return is legal there.
pub trait Problem: Puzzle + Eq + 'static {
    /// One way to make an input smaller.
    type Cut;
    type Model: Model<Self>;

    /// Up to this scale, no program that finishes at all needs long.
    const SMALLEST: usize;
    /// The id of a time that grows faster than this power of the scale.
    const STEEP_GROWTH: Option<(&'static str, f64)> = None;

    /// What a solution's time grows with: the number of pairs, or the side of the map.
    fn scale(&self) -> usize;

    /// The cells that the cursor or the robot is on.
    fn place(&self) -> Vec<Cell>;

    /// Whether it is legal, but of a kind that the site may never test.
    fn is_unusual(&self) -> bool {
        false
    }

    /// The official examples, and one of the very smallest inputs.
    fn examples() -> Vec<Self>;

    /// The inputs to search with. Their shares and that of the unusual ones add up to 100.
    fn families(rng: &mut Rng) -> Vec<Family<Self>>;

    /// Unusual inputs, the simplest first.
    fn unusual(_: Rng) -> Option<Family<Self>> {
        None
    }

    /// The inputs that take the most time and memory.
    fn largest() -> Vec<Self>;

    /// A small input on which almost any slip shows.
    fn small(rng: &mut Rng) -> Self;

    /// Inputs of growing scale below this one's, to show how a solution's time grows.
    fn ladder(&self) -> Vec<Self>;

    /// This input with one small random change, unless that made it illegal.
    fn vary(&self, rng: &mut Rng) -> Option<Self>;

    /// Mirror images and the like, which have the same answer.
    fn twins(&self) -> Vec<(Twist, Self)>;

    /// The ways to make this input smaller, the largest cut first.
    fn cuts(&self) -> Vec<Self::Cut>;

    /// `None` if what is left is not legal.
    fn cut(&self, cut: &Self::Cut) -> Option<Self>;

    /// Where one mistake's answers can pass for another's, the narrower comes first.
    fn mistakes() -> Vec<Mistake<Self>>;

    /// The test for a mistake that has no model, if `failure` looks like one.
    fn experiment(failure: &Trial<Self>, rng: &mut Rng) -> Option<Experiment<Self>>;

    /// The right answer.
    fn answer(&self) -> usize {
        self.fewest().expect("a contest input has a route")
    }

    /// Makes `steps` random changes, and keeps each one that does not lower `score`.
    fn climb<S: Ord>(self, steps: usize, rng: &mut Rng, score: impl Fn(&Self) -> S) -> Self {
        fewest_puzzles::climb(self, steps, |last| last.vary(rng).unwrap_or(last.clone()), score)
    }
}
