//! Maps dug by the robot itself, so that the route needs every kind of move.
//!
//! On scattered walls a best route runs down and right, and has many equals, so a solution that
//! lacks some move gets by. Here the robot wanders through solid rock and frees only the cells
//! that it needs, away from where it has been. That leaves few ways round any move.

use fewest_puzzles::robot::Map;
use fewest_puzzles::{Cell, Direction};
use rand::{RngExt, seq::SliceRandom};

use super::grid::Grid;
use super::motion::{Body, Motion, START, is_flat};
use crate::{Contest, Rng};

pub fn tunnels(side: usize, rng: &mut Rng) -> Map {
    let mut grid = Grid::from_fn(side, |cell| START.contains(&cell));
    let motions = [false, true].map(Motion::all);
    let mut trail = vec![START];
    while let Some(&body) = trail.last() {
        let mut choices = motions[usize::from(is_flat(body))];
        choices.shuffle(rng);
        match choices.into_iter().find_map(|motion| dig(&mut grid, body, motion)) {
            Some(next) => {
                // Having dug a whole square, the robot may as well turn in it.
                trail.extend(turns_in_place(&grid, next, rng));
                trail.push(next);
            }
            None => _ = trail.pop(),
        }
    }
    for hall in 1.. {
        if let Some(map) = grid.map() {
            return map;
        }
        grid = Grid::from_fn(side, |cell| grid[cell] || cell.row.min(cell.col) + hall >= side);
    }
    unreachable!("the hall around the goal grows until it is the whole map")
}

/// Makes `motion` if it frees some cell, and none that touches an older tunnel.
fn dig(grid: &mut Grid, body: Body, motion: Motion) -> Option<Body> {
    let (next, corner) = motion.apply(body, grid.size())?;
    let rock: Vec<_> = next.into_iter().chain(corner).filter(|&cell| !grid[cell]).collect();
    let is_near = |cell: Cell| {
        body.iter().any(|end| end.row.abs_diff(cell.row) <= 1 && end.col.abs_diff(cell.col) <= 1)
    };
    let around = |&cell| Direction::ALL.map(|way| grid.size().neighbour(cell, way));
    let breaks_through = rock.iter().flat_map(around).flatten().any(|c| grid[c] && !is_near(c));
    if rock.is_empty() || breaks_through {
        return None;
    }
    rock.into_iter().for_each(|cell| grid[cell] = true);
    Some(next)
}

fn turns_in_place(grid: &Grid, body: Body, rng: &mut Rng) -> Option<Body> {
    let motion = Motion::all(is_flat(body))[rng.random_range(0..8)];
    let (next, corner) = motion.apply(body, grid.size())?;
    next.into_iter().chain(corner).all(|cell| grid[cell]).then_some(next)
}

/// Frees walls at random wherever that does not shorten the route. What is left are the walls
/// that tempt a solution into an illegal short cut.
pub fn eroded(map: Map, tries: usize, rng: &mut Rng) -> Map {
    let (answer, mut grid, mut best) = (map.answer(), Grid::of(&map), map);
    for _ in 0..tries {
        let cell = grid.any_cell(rng);
        if !grid[cell] {
            grid[cell] = true;
            match grid.map().filter(|map| map.answer() == answer) {
                Some(map) => best = map,
                None => grid[cell] = false,
            }
        }
    }
    best
}
