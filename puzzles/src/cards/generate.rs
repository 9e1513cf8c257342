//! Boards from a seed: dealt at random, or rearranged until they take many keys.

use rand::{RngExt, SeedableRng, seq::SliceRandom};
use rand_pcg::Pcg64;

use super::{Board, MAX_PAIRS, MAX_SIDE};
use crate::{Cell, GenerateError, Puzzle, Size, climb};

/// What sort of board [`generate`] makes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Kind {
    /// Every arrangement of the cards and the cursor is equally likely.
    Random,
    /// The result of a search for the most keys. On 4x4 it is within one key of the most there is.
    Hard,
}

/// The most keys that any 4x4 board takes, for 1 to 8 pairs.
const RECORDS_4X4: [usize; 8] = [6, 12, 17, 23, 28, 33, 39, 44];

/// With more pairs than this, too few boards can be solved in time to search by answers alone.
const CHEAP_PAIRS: usize = 10;

/// A `side` by `side` board with the labels 1 to `pairs`.
///
/// Within a release, the same arguments give the same board on every machine.
///
/// ```
/// use fewest_puzzles::{Puzzle, cards};
///
/// let board = cards::generate(cards::Kind::Hard, 4, 6, 7)?;
/// assert!(board.fewest() >= Some(32));
/// # Ok::<(), fewest_puzzles::GenerateError>(())
/// ```
pub fn generate(kind: Kind, side: usize, pairs: usize, seed: u64) -> Result<Board, GenerateError> {
    if !(2..=MAX_SIDE).contains(&side) {
        return Err(GenerateError::Side { min: 2, max: MAX_SIDE });
    }
    let max = MAX_PAIRS.min(side * side / 2);
    if !(1..=max).contains(&pairs) {
        return Err(GenerateError::Pairs { max });
    }
    let rng = &mut Pcg64::seed_from_u64(seed);
    Ok(match kind {
        Kind::Random => deal(side, pairs, rng),
        Kind::Hard => hard(side, pairs, rng),
    })
}

fn deal(side: usize, pairs: usize, rng: &mut Pcg64) -> Board {
    let mut labels: Vec<_> = (1..=pairs).flat_map(|label| [label; 2]).collect();
    labels.resize(side * side, 0);
    labels.shuffle(rng);
    let rows: Vec<_> = labels.chunks(side).collect();
    Board::new(&rows, any_cell(Size::new(side, side), rng)).expect("every label was dealt twice")
}

fn hard(side: usize, pairs: usize, rng: &mut Pcg64) -> Board {
    // Solving takes twice as long with each pair, so the search gets half the steps.
    let steps = ((1 << 20) >> pairs).min(200 * pairs);
    loop {
        let mut board = deal(side, pairs, rng);
        if pairs > CHEAP_PAIRS {
            board = climb(board, 2_000, |board| mutate(board, rng), partners_apart);
        }
        board = climb(board, steps, |board| mutate(board, rng), Board::fewest);
        if side != 4 || board.fewest() >= Some(RECORDS_4X4[pairs - 1] - 1) {
            return board;
        }
    }
}

/// A cheap stand-in for the answer. Ctrl covers a straight line at once, so what counts is how
/// far apart two partners are in rows and in columns both.
fn partners_apart(board: &Board) -> usize {
    let mut first_seen = [None; MAX_PAIRS + 1];
    let apart = |(cell, label): (Cell, u32)| {
        let partner = *first_seen[label as usize].get_or_insert(cell);
        partner.row.abs_diff(cell.row).min(3) * partner.col.abs_diff(cell.col).min(3)
    };
    board.cards().map(apart).sum()
}

/// Moves the cursor, or swaps two cells.
fn mutate(board: &Board, rng: &mut Pcg64) -> Board {
    let mut next = board.clone();
    let (one, other) = (any_cell(board.size, rng), any_cell(board.size, rng));
    if rng.random_ratio(1, 8) {
        next.cursor = one;
    } else {
        next.labels[one.row][one.col] = board.labels[other.row][other.col];
        next.labels[other.row][other.col] = board.labels[one.row][one.col];
    }
    next
}

fn any_cell(size: Size, rng: &mut Pcg64) -> Cell {
    Cell::new(rng.random_range(0..size.rows), rng.random_range(0..size.cols))
}
