//! The route of two straight runs: up or down, and then across. Every move leads towards the goal,
//! so if no wall is in the way, none is shorter and there is nothing to search for.

use super::centre::{by, code_of};
use crate::robot::Map;

/// The code and the length of each run.
pub fn runs(map: &Map) -> Option<[(u8, usize); 2]> {
    let ([first, last], goal) = (map.robot.cells(), map.goal);
    // How far the nearer of two lines is from `to`, and its sign.
    let shift = |first: usize, last: usize, to: usize| to as isize - to.clamp(first, last) as isize;
    let (down, right) =
        (shift(first.row, last.row, goal.row), shift(first.col, last.col, goal.col));
    let [top, bottom] = [first.row, last.row].map(|row| row.wrapping_add_signed(down));
    let is_clear =
        map.walls.is_clear(first.row.min(top)..=last.row.max(bottom), first.col..=last.col)
            && map.walls.is_clear(top..=bottom, first.col.min(goal.col)..=last.col.max(goal.col));
    let run = |down: isize, right: isize| {
        let code = code_of(by(2 * down.signum() as i32, 2 * right.signum() as i32));
        (code, (down + right).unsigned_abs())
    };
    is_clear.then(|| [run(down, 0), run(0, right)])
}
