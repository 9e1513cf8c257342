//! A breadth-first search over the rules.

use std::collections::{HashSet, VecDeque};

use super::{Board, Key};
use crate::Puzzle;

pub(super) fn fewest(board: &Board, progress: &(dyn Fn(f64) + Sync)) -> usize {
    keys(board, progress).len()
}

pub(super) fn keys(board: &Board, _: &(dyn Fn(f64) + Sync)) -> Vec<u8> {
    let mut seen = HashSet::new();
    let mut queue = VecDeque::from([(board.clone(), Vec::new())]);
    while let Some((board, keys)) = queue.pop_front() {
        if board.is_solved() {
            return keys;
        }
        for (code, key) in (0..).zip(Key::ALL) {
            let mut next = board.clone();
            if next.play(key).is_ok() && seen.insert(next.clone()) {
                queue.push_back((next, [&keys[..], &[code]].concat()));
            }
        }
    }
    unreachable!("every board can be cleared")
}
