//! The plain way to solve cards: try every order of the pairs, and both orders within each pair.
//!
//! `cargo run -p fewest-puzzles --example cards_permutations -- [BOARD]`

use std::collections::VecDeque;

use fewest_puzzles::cards::Board;
use fewest_puzzles::{Cell, Direction, Puzzle, ReadError, Size};

const OFFICIAL: &str = "[[1,0,0,3],[2,0,0,0],[0,0,0,2],[3,0,1,0]], 1, 0";

/// A breadth-first search. Ctrl stops on any of the `cards`.
fn keys_between(size: Size, cards: &[(Cell, u32)], start: Cell, end: Cell) -> usize {
    let (mut queue, mut seen) = (VecDeque::from([(start, 0)]), vec![false; size.rows * size.cols]);
    while let Some((cell, keys)) = queue.pop_front() {
        if cell == end {
            return keys;
        }
        for way in Direction::ALL {
            let Some(step) = size.neighbour(cell, way) else { continue };
            let mut jump = step;
            while let Some(next) = size.neighbour(jump, way)
                && cards.iter().all(|card| card.0 != jump)
            {
                jump = next;
            }
            for next in [step, jump] {
                if !std::mem::replace(&mut seen[next.row * size.cols + next.col], true) {
                    queue.push_back((next, keys + 1));
                }
            }
        }
    }
    unreachable!("the arrows lead to every cell")
}

/// Any card may be flipped first. That tries each pair, in both of its orders.
fn clear(size: Size, cards: &[(Cell, u32)], cursor: Cell) -> usize {
    let beginning_with = |&(first, label): &(Cell, u32)| {
        let &(second, _) = cards.iter().find(|card| card.1 == label && card.0 != first)?;
        let keys =
            keys_between(size, cards, cursor, first) + keys_between(size, cards, first, second);
        let rest = Vec::from_iter(cards.iter().copied().filter(|card| card.1 != label));
        Some(keys + 2 + clear(size, &rest, second))
    };
    cards.iter().filter_map(beginning_with).min().unwrap_or(0)
}

pub fn fewest(board: &Board) -> usize {
    clear(board.size(), &Vec::from_iter(board.cards()), board.cursor())
}

fn main() -> Result<(), ReadError> {
    let board = std::env::args().nth(1).as_deref().unwrap_or(OFFICIAL).parse()?;
    println!("{}", fewest(&board));
    Ok(())
}
