//! All that the judge asks of a puzzle.

use fewest_puzzles::{Cell, Puzzle};

use crate::growth::Ladder;
use crate::mistake::{Experiment, Mistake};
use crate::search::Family;
use crate::{Case, InvalidInput, Model, Rng, Trial};

/// A puzzle as the contest sets it. Every input that these methods return is legal there.
pub trait Problem: Puzzle + Eq + 'static {
    /// One way to make an input smaller.
    type Cut;
    type Model: Model<Self>;

    /// Up to this scale, no program that finishes at all needs long.
    const SMALLEST: usize;
    /// From this scale on, the site may accept a solution that is too slow here.
    const LARGE: usize;
    /// The id of a time that grows faster than this power of the scale.
    const STEEP_GROWTH: Option<(&'static str, f64)> = None;

    /// What a solution's time grows with: the number of pairs, or the side of the map.
    fn scale(&self) -> usize;

    /// The cells that the cursor or the robot is on.
    fn place(&self) -> Vec<Cell>;

    /// What `rules` in the JSON calls this move from this position.
    fn move_name(&self, step: Self::Move) -> String;

    /// Why the contest could not give this input, if it could not.
    fn validate(&self) -> Result<(), InvalidInput>;

    /// Whether it is legal, but of a kind that the site may never test.
    fn is_unusual(&self) -> bool {
        false
    }

    /// The names of what is true of this input, and might set failures apart from passes.
    fn traits(&self) -> Vec<&'static str>;

    /// The tests that we would set: the official examples, and then the easiest first.
    fn suite() -> &'static [Case<Self>];

    /// The inputs to search with. Their shares and that of the unusual ones add up to 100.
    fn families(rng: &mut Rng) -> Vec<Family<Self>>;

    fn unusual(_: Rng) -> Option<Family<Self>> {
        None
    }

    /// The two inputs that take the most time and memory.
    fn largest() -> [Self; 2];

    /// A small input on which almost any slip shows.
    fn small(rng: &mut Rng) -> Self;

    /// Series of inputs to time a solution on. The first is of this input's kind.
    fn ladders(&self) -> Vec<Ladder<Self>>;

    /// This input with one small random change, unless that made it illegal.
    fn vary(&self, rng: &mut Rng) -> Option<Self>;

    /// Mirror images and the like.
    fn twins(&self) -> Vec<Self>;

    /// The same input, with its parts numbered in the reverse order.
    fn reordered(&self) -> Option<Self> {
        None
    }

    /// Whether it leaves a solution nothing to choose or avoid: one pair, or no walls.
    fn is_bare(&self) -> bool;

    /// The ways to make this input smaller, the largest cut first.
    fn cuts(&self) -> Vec<Self::Cut>;

    /// `None` if what is left is not legal.
    fn cut(&self, cut: &Self::Cut) -> Option<Self>;

    /// Of two that explain the same answers the earlier is named, so the narrower comes first.
    fn mistakes() -> Vec<Mistake<Self::Model>>;

    /// The test for a mistake that has no model, if it is worth making after this `failure`.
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
