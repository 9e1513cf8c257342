//! A* over 8x8 tiles of bits.
//!
//! A plain bit-parallel wavefront gains little, because a front is a thin diagonal: it crosses
//! each tile in many steps of a few poses. A* orders poses by `f = moves made + estimate` instead,
//! and every move towards the goal keeps f. A layer of equal f is then a solid region, which
//! shifts and masks flood many poses at a time, and most of the map is never looked at.
//!
//! [`nodes`] has the bit layout, [`search`] the order of visits, and [`trace`] the way back. When
//! the search takes long it pauses, at doubling intervals, for two checks: [`near_goal`] finds
//! walls close to the goal, and [`corridors`] takes over on maps too narrow for tiles to be faster.
//! The smallest maps go to [`small`] instead, and [`straight`] answers where nothing is in the way.

mod centre;
mod corridors;
mod halves;
mod near_goal;
mod nodes;
mod search;
mod small;
mod squares;
mod straight;
#[cfg(test)]
mod tests;
mod tile;
mod tile_map;
mod trace;

use super::{Map, Move};
use crate::{Puzzle, Route};
use centre::Centre;
use corridors::Corridors;
use near_goal::NearGoal;
use search::{Status, TileSearch};
use small::Small;

/// A visit to a tile takes about as long as this many poses take one at a time.
const POSES_WORTH_A_VISIT: usize = 4;

/// The corridor search sets up every cell, so tiles are tried for one visit per this many cells,
/// and a few more.
const CELLS_A_TRIAL_VISIT: usize = 256;
const EXTRA_TRIAL_VISITS: usize = 8;

enum Finished<'a> {
    Straight([(u8, usize); 2]),
    Tiles(TileSearch<'a>),
    Corridors(Corridors),
}

pub(super) fn fewest(map: &Map) -> Option<usize> {
    if is_small(map) {
        return Some(Small::search(map)?.moves);
    }
    Some(match run_search(map)? {
        Finished::Straight([(_, first), (_, second)]) => first + second,
        Finished::Tiles(search) => search.f,
        Finished::Corridors(search) => search.moves(),
    })
}

pub(super) fn route(map: &Map) -> Option<Route<Move>> {
    let codes = match is_small(map) {
        true => Small::search(map)?.codes(),
        false => match run_search(map)? {
            Finished::Straight([(down, first), (across, second)]) => {
                let mut codes = vec![across; first + second];
                codes[..first].fill(down);
                codes
            }
            Finished::Tiles(search) => trace::codes(&search),
            Finished::Corridors(search) => search.codes(),
        },
    };
    Some(Route::new(Centre::of(map.robot), codes))
}

fn is_small(map: &Map) -> bool {
    map.size().rows.max(map.size().cols) <= small::SIDE
}

fn run_search(map: &Map) -> Option<Finished<'_>> {
    if !map.is_free(map.goal) {
        return None;
    } else if let Some(runs) = straight::runs(map) {
        return Some(Finished::Straight(runs));
    }
    // On such a map a trial of the tiles would cost as much as the whole search.
    if map.walls.is_small_and_narrow() {
        return Corridors::search(map).map(Finished::Corridors);
    }
    let cells = map.walls.size().rows * map.walls.size().cols;
    let mut search = TileSearch::from_start(map);
    // About three times the visits that a straight line to the goal takes.
    let long = 64 + search.f / 3;
    let mut visits = long.min(EXTRA_TRIAL_VISITS + cells / CELLS_A_TRIAL_VISIT);
    loop {
        match search.run(visits, i32::MAX) {
            Status::Arrived => return Some(Finished::Tiles(search)),
            Status::Exhausted => return None,
            Status::Paused => {}
        }
        if visits * CELLS_A_TRIAL_VISIT > cells && search.poses() < POSES_WORTH_A_VISIT * visits {
            drop(search);
            return Corridors::search(map).map(Finished::Corridors);
        }
        if visits < long {
            visits = long.min(2 * visits);
            continue;
        }
        // The ring grows with the work done, so that looking inside it stays a small share.
        match near_goal::probe(map, &search, 1 + visits.isqrt() as i32 / 24) {
            NearGoal::Unreachable => return None,
            NearGoal::Shortcut(finished) => return Some(Finished::Tiles(finished)),
            NearGoal::Unknown => visits *= 2,
        }
    }
}
