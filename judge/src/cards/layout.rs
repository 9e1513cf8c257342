//! A contest board in a form that is cheap to deal and rearrange. Cells are numbered row by row.

use fewest_puzzles::Cell;
use fewest_puzzles::cards::Board;
use rand::{RngExt, seq::SliceRandom};

use crate::Rng;

pub const SIDE: usize = 4;
pub const CELLS: usize = SIDE * SIDE;
pub const LABELS: [u8; 6] = [1, 2, 3, 4, 5, 6];
/// The ways to turn and mirror a square. Number 0 leaves it alone.
pub const SYMMETRIES: usize = 8;

/// The cells of a pair's two cards, in reading order.
pub type Pair = [usize; 2];

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Layout {
    pub labels: [u8; CELLS],
    pub cursor: usize,
}

pub fn cell(index: usize) -> Cell {
    Cell::new(index / SIDE, index % SIDE)
}

pub fn index(cell: Cell) -> usize {
    cell.row * SIDE + cell.col
}

/// A board from the source code, such as `board("1010/0220/0000/0000 @2,3")`.
pub fn board(text: &str) -> Board {
    text.replace(['/', '@'], "\n").parse().expect("the boards in the source are legal")
}

impl Layout {
    pub fn of(board: &Board) -> Self {
        let labels = std::array::from_fn(|index| board.label(cell(index)).unwrap_or(0) as u8);
        Self { labels, cursor: index(board.cursor()) }
    }

    /// The labels 1 to `pairs` and the cursor, all at random.
    pub fn deal(pairs: usize, rng: &mut Rng) -> Self {
        let mut labels = std::array::from_fn(|i| if i < 2 * pairs { LABELS[i / 2] } else { 0 });
        labels.shuffle(rng);
        Self { labels, cursor: rng.random_range(0..CELLS) }
    }

    pub fn board(&self) -> Board {
        Board::new(self.labels.as_chunks::<SIDE>().0, cell(self.cursor)).expect("cards are paired")
    }

    /// In the order of their labels.
    pub fn pairs(&self) -> Vec<Pair> {
        let pair = |label: &u8| {
            let mut cells = self.labels.iter();
            let last = self.labels.iter().rposition(|other| other == label)?;
            Some([cells.position(|other| other == label)?, last])
        };
        LABELS.iter().filter_map(pair).collect()
    }

    pub fn without(mut self, pair: usize) -> Self {
        self.pairs()[pair].into_iter().for_each(|cell| self.labels[cell] = 0);
        self
    }

    /// Gives the pairs these labels, in order.
    pub fn relabelled(mut self, labels: &[u8]) -> Self {
        for (pair, &label) in self.pairs().into_iter().zip(labels) {
            pair.into_iter().for_each(|cell| self.labels[cell] = label);
        }
        self
    }

    pub fn mirrored(&self, symmetry: usize) -> Self {
        let image = |from: usize| {
            let Cell { row, col } = cell(from);
            let flip = |line, bit| if symmetry & bit == 0 { line } else { SIDE - 1 - line };
            let (row, col) = (flip(row, 1), flip(col, 2));
            index(if symmetry & 4 == 0 { Cell::new(row, col) } else { Cell::new(col, row) })
        };
        let mut labels = [0; CELLS];
        (0..CELLS).for_each(|from| labels[image(from)] = self.labels[from]);
        Self { labels, cursor: image(self.cursor) }
    }
}
