//! What the judge knows of the card puzzle.

mod cases;
mod layout;
mod mistakes;
mod model;
mod walk;

use fewest_puzzles::cards::Board;
use fewest_puzzles::{Cell, Puzzle};
use rand::{RngExt, seq::IndexedRandom};

use super::{Contest, Rng, Shrink, Twist};
use crate::call::Call;
use layout::{CELLS, Layout, SIDE, SYMMETRIES};
#[cfg(test)]
pub use model::Model;

impl Contest for Board {
    const INTEGERS: usize = 2;
    const SMALLEST: usize = 2;

    fn call(&self) -> Call {
        let label = |row, col| self.label(Cell { row, col }).unwrap_or(0) as i32;
        let grid = (0..SIDE).map(|row| (0..SIDE).map(|col| label(row, col)).collect()).collect();
        Call { grid, integers: vec![self.cursor().row as i32, self.cursor().col as i32] }
    }

    fn scale(&self) -> usize {
        self.cards().count() / 2
    }

    fn place(&self) -> Vec<Cell> {
        vec![self.cursor()]
    }

    fn has_gaps(&self) -> bool {
        let pairs = self.scale();
        self.cards().any(|(_, label)| label as usize > pairs)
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
}

pub enum Cut {
    /// Takes a pair away, and labels the others from 1 up.
    Close(usize),
    /// Takes a pair away, and leaves a gap: for a fault that needs a high label.
    Open(usize),
}

impl Shrink for Board {
    type Cut = Cut;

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
}
