//! Reading the route off a finished search, from the goal back to the start.

use super::centre::{Centre, STEPS};
use super::search::Search;

/// The codes of the moves. Each step back takes any neighbour that was settled one move earlier.
pub fn codes(search: &Search) -> Vec<u8> {
    let on_goal = [(0, 1), (0, -1), (1, 0), (-1, 0)].map(|(row, col)| Centre { row, col });
    let arrived = on_goal.into_iter().find(|&pose| search.settled_after(pose, search.f));
    let mut at = arrived.expect("the search has arrived");
    let mut codes = vec![0; search.f];
    for (moves, code) in codes.iter_mut().enumerate().rev() {
        let before = step_back(search, at, moves).expect("a settled pose has a settled neighbour");
        let step = (at.row - before.row, at.col - before.col);
        *code = STEPS.iter().position(|&known| known == step).expect("neighbours are a move apart")
            as u8;
        at = before;
    }
    codes
}

#[inline(always)]
fn step_back(search: &Search, at: Centre, moves: usize) -> Option<Centre> {
    let settled = |from: Centre, (down, right)| {
        let point = Centre { row: from.row + down, col: from.col + right };
        search.settled_after(point, moves).then_some(point)
    };
    // Most moves came from further out, so that way is tried first.
    let (down, right) = (at.row >> 31 | 1, at.col >> 31 | 1);
    let (sideways, lengthwise) =
        if at.is_vertical() { ((0, right), (2 * down, 0)) } else { ((down, 0), (0, 2 * right)) };
    for sign in [1, -1] {
        if let Some(square) = settled(at, (sign * sideways.0, sign * sideways.1)) {
            let sides = [(down, 0), (0, right), (-down, 0), (0, -right)];
            return sides.into_iter().find_map(|side| settled(square, side));
        } else if let Some(pose) = settled(at, (sign * lengthwise.0, sign * lengthwise.1)) {
            return Some(pose);
        }
    }
    None
}
