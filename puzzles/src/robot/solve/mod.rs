//! The robot's solver.

mod approach;
mod centre;
mod search;
mod tile;
mod trace;

use super::{Map, Move};
use crate::Route;
use approach::Finding;
use centre::Centre;
use search::{Search, Status};

pub(super) fn fewest(map: &Map) -> Option<usize> {
    finish(map).map(|search| search.f)
}

pub(super) fn route(map: &Map) -> Option<Route<Move>> {
    finish(map).map(|search| Route::new(Centre::of(map.robot), trace::codes(&search)))
}

fn finish(map: &Map) -> Option<Search<'_>> {
    if !map.is_free(map.goal) {
        return None;
    }
    let mut search = Search::from_start(map);
    let mut visits = 64 + search.f / 3;
    loop {
        match search.run(visits, i32::MAX) {
            Status::Arrived => return Some(search),
            Status::Dry => return None,
            Status::Paused => {}
        }
        match approach::look(map, &search, 1 + visits.isqrt() as i32 / 16) {
            Finding::Sealed => return None,
            Finding::Shortcut(finished) => return Some(finished),
            Finding::Nothing => visits *= 2,
        }
    }
}
