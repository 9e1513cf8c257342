//! What the judge knows of the card puzzle.

mod cases;
mod choice;
mod distance;
mod layout;
mod locate;
mod mistakes;
mod model;
mod solver;
mod unrestored;
mod walk;
mod wrong_distance;
mod wrong_game;

use std::sync::LazyLock;

use fewest_puzzles::cards::Board;
use fewest_puzzles::{Cell, Puzzle};
use rand::RngExt;

use crate::contest::validate_size;
use crate::growth::Series;
use crate::{
    Case, Contest, Diagnosable, InvalidInput, Note, Rng, Searchable, Shrinkable, Suite, Timeable,
    suite,
};
use layout::{LABELS, Layout, SIDE};

impl Contest for Board {
    const SMALLEST: usize = 2;
    const LARGE: usize = 6;

    fn scale(&self) -> usize {
        self.cards().count() / 2
    }

    fn occupied(&self) -> Vec<Cell> {
        vec![self.cursor()]
    }

    fn validate(&self) -> Result<(), InvalidInput> {
        validate_size(self.size(), SIDE..=SIDE)?;
        let found = self.cards().map(|(_, label)| label).max().ok_or(InvalidInput::NoCards)?;
        let max = LABELS.len() as u32;
        if found > max { Err(InvalidInput::Label { found, max }) } else { Ok(()) }
    }

    /// Its labels are other than 1 to n.
    fn is_unusual(&self) -> bool {
        let pairs = self.scale();
        self.cards().any(|(_, label)| label as usize > pairs)
    }

    fn small(rng: &mut Rng) -> Self {
        cases::with_fewest_routes([1, 2, 2, 2, 3, 3][rng.random_range(0..6)], 4, rng).board()
    }
}

impl Suite for Board {
    fn suite() -> &'static [Case<Self>] {
        static SUITE: LazyLock<Vec<Case<Board>>> = LazyLock::new(|| {
            let faults = Vec::from_iter(Board::mistakes().into_iter().map(|it| it.fault));
            let largest = Board::largest().map(|input| (Note::Largest, input));
            suite::gather(include_str!("suite.txt"), layout::board, &faults, largest)
        });
        &SUITE
    }
}

impl Timeable for Board {
    fn series(&self) -> Vec<Series<Self>> {
        let fewer = |pairs| (pairs..self.scale()).rev().fold(Layout::of(self), Layout::without);
        let boards: Vec<_> = (1..self.scale()).map(|pairs| fewer(pairs).board()).collect();
        vec![Series { kind: None, inputs: Box::new(boards.into_iter()) }]
    }
}

/// Takes one pair away.
pub enum Cut {
    /// It labels the others from 1 up.
    Relabelling(usize),
    /// It leaves a gap in the labels, for a fault that needs a high one.
    LeavingGap(usize),
}

impl Shrinkable for Board {
    type Cut = Cut;

    fn cuts(&self) -> Vec<Cut> {
        let pairs = || (0..self.scale()).rev();
        pairs().map(Cut::Relabelling).chain(pairs().map(Cut::LeavingGap)).collect()
    }

    fn cut(&self, cut: &Cut) -> Option<Self> {
        let rest = match *cut {
            Cut::Relabelling(pair) => Layout::of(self).without(pair).relabelled(&LABELS),
            Cut::LeavingGap(pair) => Layout::of(self).without(pair),
        };
        Some(rest.board()).filter(|board| !board.is_solved())
    }
}
