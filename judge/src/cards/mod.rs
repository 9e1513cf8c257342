//! What the judge knows of the card puzzle.

mod cases;
mod layout;
mod mistakes;
mod model;
mod walk;

use fewest_puzzles::cards::Board;
use fewest_puzzles::{Cell, Puzzle};
use rand::{RngExt, seq::IndexedRandom};

use crate::mistake::{Experiment, Mistake};
use crate::search::Family;
use crate::{Problem, Rng, Trial, Twist};
use layout::{CELLS, Layout, SYMMETRIES};
pub use model::CardsModel;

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

    fn scale(&self) -> usize {
        self.cards().count() / 2
    }

    fn place(&self) -> Vec<Cell> {
        vec![self.cursor()]
    }

    /// Its labels are other than 1 to n.
    fn is_unusual(&self) -> bool {
        let pairs = self.scale();
        self.cards().any(|(_, label)| label as usize > pairs)
    }

    fn examples() -> Vec<Self> {
        cases::examples()
    }

    fn families(rng: &mut Rng) -> Vec<Family<Self>> {
        cases::families(rng)
    }

    fn unusual(rng: Rng) -> Option<Family<Self>> {
        Some(cases::gapped(rng))
    }

    fn largest() -> Vec<Self> {
        cases::largest()
    }

    fn small(rng: &mut Rng) -> Self {
        cases::with_fewest_lines(if rng.random_ratio(1, 3) { 3 } else { 2 }, 4, rng).board()
    }

    fn ladder(&self) -> Vec<Self> {
        let fewer = |pairs| (pairs..self.scale()).rev().fold(Layout::of(self), Layout::without);
        (1..self.scale()).map(|pairs| fewer(pairs).board()).collect()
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

    fn twins(&self) -> Vec<(Twist, Self)> {
        let layout = Layout::of(self);
        let mut reversed: Vec<_> = (1..=self.scale() as u8).collect();
        let compact = layout.relabelled(&reversed);
        reversed.reverse();
        let relabelled = [compact, layout.relabelled(&reversed)].map(|l| (Twist::Relabelled, l));
        let mirrored = (1..SYMMETRIES).map(|symmetry| (Twist::Mirrored, layout.turned(symmetry)));
        let twins = relabelled.into_iter().chain(mirrored);
        twins.filter(|(_, twin)| *twin != layout).map(|(how, twin)| (how, twin.board())).collect()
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

    fn mistakes() -> Vec<Mistake<Self>> {
        mistakes::mistakes()
    }

    fn experiment(failure: &Trial<Self>, rng: &mut Rng) -> Option<Experiment<Self>> {
        mistakes::experiment(failure, rng)
    }
}
