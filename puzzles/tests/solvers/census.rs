//! Whole families of inputs, counted by their answers, against counts made by another program.

use std::collections::BTreeMap;

use fewest_puzzles::{Cell, Puzzle, Size, cards, robot};
use rayon::prelude::*;

type Census = BTreeMap<i64, u64>;

fn merge(mut all: Census, part: Census) -> Census {
    for (answer, count) in part {
        *all.entry(answer).or_default() += count;
    }
    all
}

/// The last two columns of the rows of `table` that begin with `prefix`.
fn expected(table: &str, prefix: &str) -> Census {
    let rows = table.lines().skip(1).filter_map(|row| row.strip_prefix(prefix)?.split_once('\t'));
    rows.map(|(answer, count)| (answer.parse().unwrap(), count.parse().unwrap())).collect()
}

#[test]
fn every_map_of_five_by_five_matches_the_census() {
    let count = |mut census: Census, walls: u32| {
        // The first two cells and the last are free.
        let cells: [u32; 25] = std::array::from_fn(|cell| walls << 2 >> cell & 1);
        let seconds = robot::Map::new(cells.as_chunks::<5>().0).unwrap().fewest();
        *census.entry(seconds.map_or(-1, |seconds| seconds as i64)).or_default() += 1;
        census
    };
    let census = (0..1 << 22).into_par_iter().fold(Census::new, count).reduce(Census::new, merge);
    assert_eq!(census, expected(include_str!("../data/robot-census.tsv"), ""));
}

/// Visits every way to pair up the cells of `unpaired`.
fn each_pairing(board: &mut [u8; 16], unpaired: u16, visit: &mut impl FnMut(&[u8; 16])) {
    if unpaired == 0 {
        return visit(board);
    }
    let first = unpaired.trailing_zeros() as usize;
    for second in (first + 1..16).filter(|cell| unpaired >> cell & 1 == 1) {
        (board[first], board[second]) = (first as u8 + 1, first as u8 + 1);
        each_pairing(board, unpaired ^ 1 << first ^ 1 << second, visit);
    }
}

/// Solves every board of `pairs` pairs from each of `cursors`, which counts for so many inputs.
fn assert_cards_census(pairs: u32, cursors: &[(Cell, u64)]) {
    let count = |mut census: Census, occupied: u16| {
        each_pairing(&mut [0; 16], occupied, &mut |board| {
            for &(Cell { row, col }, weight) in cursors {
                let keys = cards::solution(board.as_chunks::<4>().0, row, col).unwrap();
                *census.entry(keys as i64).or_default() += weight;
            }
        });
        census
    };
    let layouts = (0..=u16::MAX).into_par_iter().filter(|cells| cells.count_ones() == 2 * pairs);
    let census = layouts.fold(Census::new, count).reduce(Census::new, merge);
    let table = include_str!("../data/cards-census.tsv");
    assert_eq!(census, expected(table, &format!("{pairs}\t")), "{pairs} pairs");
}

#[test]
fn every_input_of_up_to_three_pairs_matches_the_census() {
    let cursors: Vec<_> = Size::new(4, 4).cells().map(|cell| (cell, 1)).collect();
    (1..=3).for_each(|pairs| assert_cards_census(pairs, &cursors));
}

/// Turning or mirroring an input keeps its answer, so one corner, one side cell and one middle
/// cell stand for all 16 cursors.
#[test]
#[ignore = "takes minutes: cargo test --release -p fewest-puzzles --test solvers -- --ignored"]
fn all_447_416_160_contest_inputs_match_the_census() {
    let cursors = [(Cell::new(0, 0), 4), (Cell::new(0, 1), 8), (Cell::new(1, 1), 4)];
    (1..=6).for_each(|pairs| assert_cards_census(pairs, &cursors));
}
