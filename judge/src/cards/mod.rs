//! What the judge knows of the card puzzle.

mod cases;
mod layout;
mod mistakes;
mod model;
mod solver;
mod unrestored;
mod walk;

use std::sync::LazyLock;

use fewest_puzzles::cards::{Board, Key};
use fewest_puzzles::{Cell, Puzzle};
use rand::{RngExt, seq::IndexedRandom};

use crate::growth::Ladder;
use crate::mistake::{Experiment, Mistake};
use crate::search::Family;
use crate::{Case, InvalidInput, Problem, Rng, Trial, contest};
use layout::{CELLS, Layout, SYMMETRIES};
pub use layout::{LABELS, SIDE};
use model::CardsModel;

pub enum Cut {
    /// Takes a pair away, and labels the others from 1 up.
    Close(usize),
    /// Takes a pair away, and leaves a gap: for a fault that needs a high label.
    Open(usize),
}

impl Problem for Board {
    type Cut = Cut;
    type Model = CardsModel;

    const SMALLEST: usize = 2;
    const LARGE: usize = 6;

    fn scale(&self) -> usize {
        self.cards().count() / 2
    }

    fn place(&self) -> Vec<Cell> {
        vec![self.cursor()]
    }

    fn move_name(&self, key: Key) -> String {
        key.to_string()
    }

    /// Its labels are other than 1 to n.
    fn is_unusual(&self) -> bool {
        let pairs = self.scale();
        self.cards().any(|(_, label)| label as usize > pairs)
    }

    fn validate(&self) -> Result<(), InvalidInput> {
        contest::of_board(self).map_or(Ok(()), Err)
    }

    fn traits(&self) -> Vec<&'static str> {
        let starts_on_card = self.label(self.cursor()).is_some();
        let traits = [
            ("label_6", self.cards().any(|(_, label)| label == 6)),
            ("starts_on_card", starts_on_card),
            ("starts_on_empty", !starts_on_card),
        ];
        traits.into_iter().filter_map(|(name, holds)| holds.then_some(name)).collect()
    }

    fn suite() -> &'static [Case<Self>] {
        static SUITE: LazyLock<Vec<Case<Board>>> = LazyLock::new(cases::suite);
        &SUITE
    }

    fn families(rng: &mut Rng) -> Vec<Family<Self>> {
        cases::families(rng)
    }

    fn unusual(rng: Rng) -> Option<Family<Self>> {
        Some(cases::gapped(rng))
    }

    fn largest() -> [Self; 2] {
        cases::largest()
    }

    fn small(rng: &mut Rng) -> Self {
        cases::with_fewest_lines([1, 2, 2, 2, 3, 3][rng.random_range(0..6)], 4, rng).board()
    }

    fn ladders(&self) -> Vec<Ladder<Self>> {
        let fewer = |pairs| (pairs..self.scale()).rev().fold(Layout::of(self), Layout::without);
        let boards: Vec<_> = (1..self.scale()).map(|pairs| fewer(pairs).board()).collect();
        vec![Ladder { kind: "fewer_pairs", inputs: Box::new(boards.into_iter()) }]
    }

    fn vary(&self, rng: &mut Rng) -> Option<Self> {
        let mut layout = Layout::of(self);
        let cell = rng.random_range(0..CELLS);
        if rng.random_ratio(1, 4) {
            layout.cursor = cell;
        } else {
            let card = *layout.pairs().as_flattened().choose(rng)?;
            layout.labels.swap(card, cell);
        }
        Some(layout.board())
    }

    fn twins(&self) -> Vec<Self> {
        let layout = Layout::of(self);
        let mirrored = (1..SYMMETRIES).map(|symmetry| layout.turned(symmetry));
        mirrored.map(|it| it.board()).chain(self.reordered()).collect()
    }

    fn reordered(&self) -> Option<Self> {
        let reversed: Vec<_> = (1..=self.scale() as u8).rev().collect();
        Some(Layout::of(self).relabelled(&reversed).board()).filter(|board| board != self)
    }

    fn is_bare(&self) -> bool {
        self.scale() == 1
    }

    fn cuts(&self) -> Vec<Cut> {
        let pairs = || (0..self.scale()).rev();
        pairs().map(Cut::Close).chain(pairs().map(Cut::Open)).collect()
    }

    fn cut(&self, cut: &Cut) -> Option<Self> {
        let rest = match *cut {
            Cut::Close(pair) => Layout::of(self).without(pair).relabelled(&layout::LABELS),
            Cut::Open(pair) => Layout::of(self).without(pair),
        };
        Some(rest.board()).filter(|board| !board.is_solved())
    }

    fn mistakes() -> Vec<Mistake<CardsModel>> {
        mistakes::mistakes()
    }

    fn experiment(failure: &Trial<Self>, rng: &mut Rng) -> Option<Experiment<Self>> {
        Some(mistakes::gaps(&failure.input, rng))
    }
}
