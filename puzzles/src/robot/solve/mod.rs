//! A breadth-first search over the rules.

mod centre;

use std::collections::VecDeque;

use super::{Map, Move};
use crate::{Puzzle, Route};
use centre::{Centre, STEPS};

pub(super) fn fewest(map: &Map) -> Option<usize> {
    route(map).map(|route| route.len())
}

pub(super) fn route(map: &Map) -> Option<Route<Move>> {
    let (start, size) = (Centre::of(map.robot), map.size());
    let index = |at: Centre| at.row as usize * 2 * size.cols + at.col as usize;
    let mut came_by = vec![u8::MAX; 4 * size.rows * size.cols];
    let mut queue = VecDeque::from([map.clone()]);
    while let Some(map) = queue.pop_front() {
        let mut at = Centre::of(map.robot);
        if map.is_solved() {
            let mut codes = Vec::new();
            while at != start {
                codes.push(came_by[index(at)]);
                at = at.after(came_by[index(at)] ^ 1);
            }
            codes.reverse();
            return Some(Route::new(start, codes));
        }
        for step in map.moves() {
            let mut next = map.clone();
            if next.play(step).is_ok() && came_by[index(Centre::of(next.robot))] == u8::MAX {
                let to = Centre::of(next.robot);
                came_by[index(to)] =
                    STEPS.iter().position(|&s| s == (to.row - at.row, to.col - at.col))? as u8;
                queue.push_back(next);
            }
        }
    }
    None
}
