//! Boards of up to 8x8 and 24 pairs, by flooding bitboards.
//!
//! The cursor only ever comes to a subset standing on a card that it has just cleared. So the
//! table keeps the cost to finish from those cells alone: two bytes for each subset and each pair
//! that is not in it, or 403 MB for 24 pairs.
//!
//! For one subset, floods from the cards, eight side by side, measure each card's walk to its
//! partner. That gives the cost of starting with each card. One more flood, which each card joins
//! when the flood's level reaches that cost, carries the costs to the other cells.

use std::sync::atomic::{AtomicU16, AtomicUsize, Ordering::Relaxed};

use fearless_simd::{mask8x64, prelude::*, u8x64, u64x8};
use rayon::prelude::*;

use super::flood::{Edges, Moves};
use super::{ENTER, Progress, for_each_pair, number};
use crate::cards::{Board, MAX_PAIRS};
use crate::set_bits;

/// No walk on an 8x8 board is longer: seven arrows each way.
const LONGEST_WALK: u16 = 14;

/// Subsets that differ only in this many lowest pairs make one piece of work for a thread.
const BLOCK_PAIRS: usize = 8;

/// With fewer pairs, starting threads costs more than it saves.
const THREADED_PAIRS: usize = 14;

#[inline(always)]
pub fn search<S: Simd>(
    simd: S,
    board: &Board,
    progress: Progress,
    keys: Option<&mut Vec<u8>>,
) -> usize {
    let table = CostTable::new(simd, board);
    table.fill(progress);
    let mut unwanted = Vec::new();
    let keys = keys.unwrap_or(&mut unwanted);
    table.play(board, keys);
    keys.len()
}

struct CostTable<S> {
    simd: S,
    edges: Edges,
    pairs: Vec<[usize; 2]>,
    /// See [`CostTable::entry`]. Atomic so that threads may fill it: each entry has one writer, and
    /// is read only after that writer's round has been joined.
    entries: Vec<AtomicU16>,
}

/// A cost for every cell, as `least + above[cell]`.
struct Costs {
    least: u16,
    above: [u8; 64],
}

impl Costs {
    fn at(&self, cell: usize) -> u16 {
        self.least + u16::from(self.above[cell])
    }
}

impl<S: Simd> CostTable<S> {
    fn new(simd: S, board: &Board) -> Self {
        let mut pairs = Vec::with_capacity(MAX_PAIRS);
        for_each_pair::<8>(board, |pair| pairs.push(pair));
        let entries = (0..(pairs.len() << pairs.len()) / 2).map(|_| AtomicU16::new(0)).collect();
        Self { simd, edges: Edges::of(board.size), pairs, entries }
    }

    /// The costs to finish `subset` less `pair` from the two cells of `pair`. One may pass 255,
    /// but they differ by a walk at most, so the first takes 11 bits and the difference 5.
    #[inline(always)]
    fn entry(&self, subset: usize, pair: usize) -> &AtomicU16 {
        let lower = (1 << pair) - 1;
        let others = subset & lower | subset >> 1 & !lower;
        &self.entries[pair << (self.pairs.len() - 1) | others]
    }

    #[inline(always)]
    fn store(&self, subset: usize, pair: usize, [first, second]: [u16; 2]) {
        self.entry(subset, pair).store(first << 5 | (second + LONGEST_WALK - first), Relaxed);
    }

    #[inline(always)]
    fn load(&self, subset: usize, pair: usize) -> [u16; 2] {
        let entry = self.entry(subset, pair).load(Relaxed);
        [entry >> 5, (entry >> 5) + (entry & 31) - LONGEST_WALK]
    }

    fn all(&self) -> usize {
        (1 << self.pairs.len()) - 1
    }

    /// A block depends only on blocks with fewer bits set, so those with equally many are filled in
    /// parallel, as one round.
    fn fill(&self, progress: Progress) {
        if self.pairs.len() < THREADED_PAIRS {
            return self.fill_range(0..self.all());
        }
        let blocks = 1 << (self.pairs.len() - BLOCK_PAIRS);
        let done = AtomicUsize::new(0);
        for round in 0..=(self.pairs.len() - BLOCK_PAIRS) as u32 {
            let ready: Vec<usize> =
                (0..blocks).filter(|block: &usize| block.count_ones() == round).collect();
            ready.into_par_iter().for_each(|block| {
                self.fill_range(block << BLOCK_PAIRS..(block + 1) << BLOCK_PAIRS);
                progress((done.fetch_add(1, Relaxed) + 1) as f64 / blocks as f64);
            });
        }
    }

    fn fill_range(&self, subsets: std::ops::Range<usize>) {
        self.simd.vectorize(
            #[inline(always)]
            || {
                let every_card = self.cards(self.all());
                for subset in subsets {
                    let cards = self.cards(subset);
                    let moves = Moves::among(cards, self.edges);
                    let costs = self.cost_to_finish(subset, &moves, every_card ^ cards);
                    for pair in set_bits(self.all() ^ subset) {
                        let [first, second] = self.pairs[pair];
                        self.store(subset, pair, [costs.at(first), costs.at(second)]);
                    }
                }
            },
        );
    }

    #[inline(always)]
    fn cards(&self, subset: usize) -> u64 {
        set_bits(subset)
            .fold(0, |cards, pair| cards | 1 << self.pairs[pair][0] | 1 << self.pairs[pair][1])
    }

    /// The cost to clear `subset`, exact on the `wanted` cells and on the best ways from them.
    #[inline(always)]
    fn cost_to_finish(&self, subset: usize, moves: &Moves, wanted: u64) -> Costs {
        let (mut flips, mut count) = ([(0, 0); 2 * MAX_PAIRS], 0);
        // Beyond the last card, a lane has no cell to get to.
        let mut cells = [0; 2 * MAX_PAIRS];
        for pair in set_bits(subset) {
            let ([a, b], [from_a, from_b]) = (self.pairs[pair], self.load(subset, pair));
            (cells[count], cells[count + 1]) = (1 << a, 1 << b);
            (flips[count], flips[count + 1]) = ((a as u8, 2 + from_b), (b as u8, 2 + from_a));
            count += 2;
        }
        for (flips, cells) in flips[..count].chunks_mut(8).zip(cells.as_chunks().0) {
            for ((_, cost), walk) in flips.iter_mut().zip(self.walks(moves, cells)) {
                *cost += walk as u16;
            }
        }
        self.spread(moves, &flips[..count], wanted)
    }

    /// The keys from each card of four pairs to its partner.
    #[inline(always)]
    fn walks(&self, moves: &Moves, cards: &[u64; 8]) -> [u64; 8] {
        let mut waiting = u64x8::from_fn(self.simd, |lane| cards[lane]);
        let mut reached = u64x8::from_fn(self.simd, |lane| cards[lane ^ 1]);
        let mut walks = u64x8::splat(self.simd, 0);
        // Not `any_false`, on which LLVM crashes in Rust 1.96 for wasm32 with simd128.
        while <[u64; 8]>::from(waiting).iter().fold(0, |all, lane| all | lane) != 0 {
            walks = waiting.simd_eq(0).select(walks, walks + 1);
            reached = moves.expand(reached);
            waiting &= !reached;
        }
        walks.into()
    }

    /// For each cell, the least cost of walking to one of `ends` plus the cost given for that end.
    #[inline(always)]
    fn spread(&self, moves: &Moves, ends: &[(u8, u16)], wanted: u64) -> Costs {
        let Some(least) = ends.iter().map(|&(_, price)| price).min() else {
            return Costs { least: 0, above: [0; 64] };
        };
        let mut joining = [0; LONGEST_WALK as usize + 2];
        for &(cell, price) in ends {
            joining[usize::from((price - least).min(LONGEST_WALK + 1))] |= 1 << cell;
        }
        let (mut reached, mut above) = (0, u8x64::splat(self.simd, 0));
        for cells in joining {
            reached |= cells;
            above = mask8x64::from_bitmask(self.simd, reached).select(above, above + 1);
            if wanted & !reached == 0 {
                break;
            }
            reached = moves.expand(reached);
        }
        Costs { least, above: above.into() }
    }

    /// Plays the game out along the table.
    #[inline(always)]
    fn play(&self, board: &Board, keys: &mut Vec<u8>) {
        let mut left = self.all();
        let mut cursor = number(board.cursor, 8);
        let mut face_up = board.face_up.map(|cell| number(cell, 8));
        while left != 0 {
            let moves = Moves::among(self.cards(left), self.edges);
            let costs = match face_up {
                None => self.cost_to_finish(left, &moves, 1 << cursor),
                Some(first) => self.cost_with_face_up(left, &moves, first, 1 << cursor),
            };
            while let Some(code) =
                (0..ENTER).find(|&it| costs.at(moves.after(cursor, it)) < costs.at(cursor))
            {
                keys.push(code);
                cursor = moves.after(cursor, code);
            }
            keys.push(ENTER);
            let flipped = |first: usize| [first.min(cursor), first.max(cursor)];
            match face_up.take().map(flipped) {
                None => face_up = Some(cursor),
                Some(two) => {
                    left ^=
                        self.pairs.iter().position(|&pair| pair == two).map_or(0, |pair| 1 << pair)
                }
            }
        }
    }

    /// With `first` face up, the next Enter either matches it or turns it back. The second can be
    /// best when a player, not this solver, chose `first`.
    #[inline(always)]
    fn cost_with_face_up(&self, subset: usize, moves: &Moves, first: usize, wanted: u64) -> Costs {
        let turned_back = self.cost_to_finish(subset, moves, self.cards(subset));
        let mut flips = Vec::new();
        for pair in set_bits(subset) {
            let cells = self.pairs[pair];
            let rest = if cells.contains(&first) {
                self.load(subset, pair)
            } else {
                cells.map(|cell| turned_back.at(cell))
            };
            let others = cells.into_iter().zip(rest).filter(|&(cell, _)| cell != first);
            flips.extend(others.map(|(cell, rest)| (cell as u8, 1 + rest)));
        }
        self.spread(moves, &flips, wanted)
    }
}
