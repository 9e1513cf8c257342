//! A baseline for cards: a search over (pairs left, cursor) that remembers its answers.
//!
//! Each subset's moves and its walks between partners are found once, and a walk is a
//! breadth-first search whose levels are bit masks. It gives the count alone. The tests use it too.

use fewest_puzzles::cards::Board;
use fewest_puzzles::{Cell, Puzzle};

const UNKNOWN: u8 = u8::MAX;

/// For a square board of 4, 6 or 8 a side.
pub fn fewest(board: &Board) -> Option<usize> {
    Some(match board.size().cols {
        4 => Search::<4, 16>::run(board),
        6 => Search::<6, 36>::run(board),
        _ => Search::<8, 64>::run(board),
    })
}

struct Search<const SIDE: usize, const CELLS: usize> {
    pairs: Vec<[usize; 2]>,
    subsets: Vec<Option<Subset<CELLS>>>,
}

#[derive(Clone)]
struct Subset<const CELLS: usize> {
    cards: u64,
    /// From each cell, the cells that one key leads to.
    moves: [u64; CELLS],
    /// On each card, the keys to finish if it is flipped first, and the least of those.
    from_flip: [u8; CELLS],
    least: u8,
}

impl<const SIDE: usize, const CELLS: usize> Search<SIDE, CELLS> {
    fn run(board: &Board) -> usize {
        let number = |cell: Cell| cell.row * SIDE + cell.col;
        let mut cards: Vec<_> = board.cards().map(|(cell, label)| (label, number(cell))).collect();
        cards.sort_unstable();
        let pairs: Vec<_> = cards.chunks(2).map(|pair| [pair[0].1, pair[1].1]).collect();
        let all = (1 << pairs.len()) - 1;
        let mut search = Self { pairs, subsets: vec![None; all + 1] };
        search.finish(all, number(board.cursor())).into()
    }

    /// The fewest keys that clear the pairs `left`.
    fn finish(&mut self, left: usize, cursor: usize) -> u8 {
        if left == 0 {
            return 0;
        }
        if self.subsets[left].is_none() {
            self.subsets[left] = Some(self.subset(left));
        }
        let subset = self.subsets[left].as_ref().unwrap();
        let mut best = UNKNOWN;
        for (keys, level) in (0..).zip(levels(&subset.moves, cursor)) {
            best = bits(level & subset.cards)
                .fold(best, |best, card| best.min(keys + subset.from_flip[card]));
            if best <= keys + 1 + subset.least {
                break;
            }
        }
        best
    }

    fn subset(&mut self, left: usize) -> Subset<CELLS> {
        let cards = bits(left as u64).flat_map(|pair| self.pairs[pair]).map(|cell| 1 << cell).sum();
        let (moves, mut from_flip) = (Self::moves(cards), [UNKNOWN; CELLS]);
        for pair in bits(left as u64) {
            let [a, b] = self.pairs[pair];
            for (first, second) in [(a, b), (b, a)] {
                let walk = levels(&moves, first).position(|level| level >> second & 1 == 1);
                from_flip[first] = walk.unwrap() as u8 + 2 + self.finish(left ^ 1 << pair, second);
            }
        }
        Subset { cards, moves, from_flip, least: from_flip.into_iter().min().unwrap() }
    }

    /// Sweeps each row and column both ways, carrying the cell where Ctrl would stop.
    fn moves(cards: u64) -> [u64; CELLS] {
        let mut moves = [0; CELLS];
        let mut sweep = |line: [usize; SIDE]| {
            let mut stop = 1 << line[0];
            for at in 1..SIDE {
                let before = 1 << line[at - 1];
                stop = std::hint::select_unpredictable(cards & before != 0, before, stop);
                moves[line[at]] |= before | stop;
            }
        };
        for line in 0..SIDE {
            sweep(std::array::from_fn(|at| line * SIDE + at));
            sweep(std::array::from_fn(|at| line * SIDE + SIDE - 1 - at));
            sweep(std::array::from_fn(|at| at * SIDE + line));
            sweep(std::array::from_fn(|at| (SIDE - 1 - at) * SIDE + line));
        }
        moves
    }
}

/// The cells within 0, 1, 2... keys of `from` and no fewer. Each level is found when asked for.
fn levels(moves: &[u64], from: usize) -> impl Iterator<Item = u64> {
    let (mut seen, mut level) = (0, 0);
    std::iter::repeat_with(move || {
        level = bits(level).fold(1 << from, |next, cell| next | moves[cell]) & !seen;
        seen |= level;
        level
    })
}

fn bits(mut mask: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (mask != 0).then(|| mask.trailing_zeros() as usize);
        mask &= mask.wrapping_sub(1);
        bit
    })
}
