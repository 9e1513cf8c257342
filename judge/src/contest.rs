//! What every stage of a check needs to know of a puzzle, as the contest sets it.

use std::ops::RangeInclusive;

use fewest_puzzles::{Cell, Puzzle, Size};

use crate::Rng;

/// An input of a puzzle. Each stage has a trait of its own on top of this one, and every input that
/// their methods return is one that the contest could give.
pub trait Contest: Puzzle + Eq + 'static {
    /// Up to this scale, no program that finishes at all needs long.
    const SMALLEST: usize;
    /// From this scale on, the site may accept a solution that is too slow here.
    const LARGE: usize;

    /// What a solution's time grows with: the number of pairs, or the side of the map.
    fn scale(&self) -> usize;

    /// The cells that the cursor or the robot is on.
    fn occupied(&self) -> Vec<Cell>;

    /// Whether the contest could give this input. No other may be used to fail a solution.
    fn validate(&self) -> Result<(), InvalidInput>;

    /// Whether it is legal, but of a kind that the site may never test.
    fn is_unusual(&self) -> bool {
        false
    }

    /// Every modelled mistake shows on such an input, and on larger ones the models are slow.
    fn suits_models(&self) -> bool {
        self.scale() < Self::LARGE && !self.is_unusual()
    }

    /// A random small input, on which almost any fault shows.
    fn small(rng: &mut Rng) -> Self;

    /// The right answer.
    fn answer(&self) -> usize {
        self.fewest().expect("a contest input has a route")
    }
}

/// Why the contest could not give an input.
#[derive(Debug, PartialEq, Eq)]
pub enum InvalidInput {
    /// It is not a square with one of these sides.
    Size { found: Size, sides: RangeInclusive<usize> },
    /// A card's label is too high.
    Label { found: u32, max: u32 },
    /// The board is empty.
    NoCards,
    /// The robot's start or goal is not the contest's.
    OwnEnds,
    /// The robot cannot reach its goal.
    NoRoute,
}

pub fn validate_size(found: Size, sides: RangeInclusive<usize>) -> Result<(), InvalidInput> {
    let fits = found.rows == found.cols && sides.contains(&found.rows);
    if fits { Ok(()) } else { Err(InvalidInput::Size { found, sides }) }
}
