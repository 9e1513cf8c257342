//! A baseline for the robot: a breadth-first search over a table of one byte a pose.

#![allow(unsafe_code, reason = "a baseline is given every advantage, unchecked indexing too")]

use fewest_puzzles::robot::Orientation;

use crate::grid::Grid;

/// Pose table entries. `REACHED + k` means "first reached by move k": four slides, then four turns.
/// `k ^ 1` undoes `k`.
const BLOCKED: u8 = 0;
const UNSEEN: u8 = 1;
const REACHED: u8 = 2;

/// The moves of a shortest route. A pose is twice its first cell, plus 1 if it is vertical.
pub fn solve(grid: &Grid) -> Option<Vec<u8>> {
    let vertical = grid.start.orientation == Orientation::Vertical;
    let start = 2 * grid.index(grid.start.cell) + usize::from(vertical);
    let free = &grid.free;
    let mut table: Vec<u16> = (free.iter().zip(&free[1..]).zip(&free[grid.stride..]))
        .map(|((&a, &right), &below)| ((a & right) as u16 | ((a & below) as u16) << 8).to_le())
        .collect();
    // SAFETY: the same allocation, seen as bytes; `table` is not used again.
    let state: &mut [u8] =
        unsafe { std::slice::from_raw_parts_mut(table.as_mut_ptr().cast(), 2 * table.len()) };
    let s = 2 * grid.stride;
    let g = 2 * grid.index(grid.goal);
    assert!(state[start] == UNSEEN);
    state[start] = REACHED;

    let goals = [g, g - 2, g + 1, g + 1 - s];
    let (mut level, mut next) = (vec![start as u32], Vec::<u32>::new());
    let mut depth = 0;
    while !level.is_empty() {
        if let Some(&end) = goals.iter().find(|&&p| state[p] >= REACHED) {
            return Some(trace(state, s as isize, end, depth));
        }
        next.clear();
        next.reserve(8 * level.len());
        let (out, mut count) = (next.as_mut_ptr(), 0);
        for &p in &level {
            let p = p as usize;
            macro_rules! visit {
                ($($to:expr => $k:expr),*) => {{$(
                    let to = $to;
                    if *state.get_unchecked(to) == UNSEEN {
                        *state.get_unchecked_mut(to) = REACHED + $k;
                        out.add(count).write(to as u32);
                        count += 1;
                    }
                )*}};
            }
            // A valid sideways pose means a free 2x2 square, which allows both turns too.
            // SAFETY: p is a valid pose, so the border keeps its neighbours inside the
            // table, and `next` has room for eight per pose.
            unsafe {
                if p & 1 == 0 {
                    visit!(p + 2 => 0, p - 2 => 1);
                    if *state.get_unchecked(p + s) != BLOCKED {
                        visit!(p + s => 2, p + 3 => 4, p + 1 => 6);
                    }
                    if *state.get_unchecked(p - s) != BLOCKED {
                        visit!(p - s => 3, p + 1 - s => 5, p + 3 - s => 7);
                    }
                } else {
                    visit!(p + s => 2, p - s => 3);
                    if *state.get_unchecked(p + 2) != BLOCKED {
                        visit!(p + 2 => 0, p + s - 1 => 4, p - 1 => 7);
                    }
                    if *state.get_unchecked(p - 2) != BLOCKED {
                        visit!(p - 2 => 1, p - 3 => 5, p + s - 3 => 6);
                    }
                }
            }
        }
        // SAFETY: exactly `count` entries were written.
        unsafe { next.set_len(count) };
        std::mem::swap(&mut level, &mut next);
        depth += 1;
    }
    None
}

fn trace(state: &[u8], s: isize, mut pose: usize, depth: usize) -> Vec<u8> {
    let offset = [[2, -2, s, -s, 3, 1 - s, 1, 3 - s], [2, -2, s, -s, s - 1, -3, s - 3, -1]];
    let mut moves = vec![0; depth];
    for slot in moves.iter_mut().rev() {
        *slot = (state[pose] - REACHED) & 7;
        pose = pose.wrapping_add_signed(offset[pose & 1][*slot as usize ^ 1]);
    }
    moves
}
