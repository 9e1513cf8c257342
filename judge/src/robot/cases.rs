//! The maps that a robot solution is searched with.

use std::iter;
use std::ops::RangeInclusive;

use fewest_puzzles::robot::{Kind, Map, generate};
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

use super::grid::{Grid, MAX_SIDE, MIN_SIDE, map};
use super::loops::loops;
use super::tunnels::{eroded, tunnels};
use crate::mistake::exposing;
use crate::search::Family;
use crate::{Problem, Rng};

type Maker = fn(usize, &mut Rng) -> Map;

pub fn examples() -> Vec<Map> {
    vec![map("00011/00010/01011/11001/00000"), open(MIN_SIDE)]
}

/// Corridors and open ground are apart, because a solution may be slow on just one of them.
pub fn families(rng: &mut Rng) -> Vec<Family<Map>> {
    let exposing = exposing(6, 4, Rng::from_rng(rng));
    let loops = Box::new(loops(Rng::from_rng(rng)));
    let either: Maker = |side, rng| if rng.random() { lanes(side, rng) } else { ground(side, rng) };
    let largest = extremes().chain(every_side(MAX_SIDE..=MAX_SIDE, either, Rng::from_rng(rng)));
    let mut family = |name, share, every, sides, make: Maker| {
        let inputs = Box::new(every_side(sides, make, Rng::from_rng(rng)));
        Family { name, share, every, inputs }
    };
    vec![
        exposing,
        Family { name: "winding", share: 10, every: 2, inputs: loops },
        family("winding", 14, 1, 5..=7, winding),
        family("winding", 11, 2, 8..=14, winding),
        family("corridors", 10, 6, 11..=40, lanes),
        family("ground", 9, 8, 5..=40, ground),
        family("corridors", 16, 40, 41..=MAX_SIDE, lanes),
        family("ground", 14, 60, 41..=MAX_SIDE, ground),
        Family { name: "largest", share: 10, every: 100, inputs: Box::new(largest) },
    ]
}

pub fn largest() -> Vec<Map> {
    extremes().take(4).collect()
}

/// The longest routes and the most poses, whatever the seed.
fn extremes() -> impl Iterator<Item = Map> {
    let mut rng = Rng::seed_from_u64(0);
    let kinds = [Kind::Weave, Kind::Open, Kind::Random, Kind::Serpentine, Kind::Maze];
    kinds.into_iter().map(move |kind| generated(kind, MAX_SIDE, &mut rng))
}

/// Every side in a random order, again and again.
fn every_side(
    sides: RangeInclusive<usize>,
    make: Maker,
    mut rng: Rng,
) -> impl Iterator<Item = Map> {
    let mut waiting = Vec::new();
    iter::from_fn(move || {
        if waiting.is_empty() {
            waiting.extend(sides.clone());
            waiting.shuffle(&mut rng);
        }
        Some(make(waiting.pop()?, &mut rng))
    })
}

pub fn open(side: usize) -> Map {
    Grid::from_fn(side, |_| true).map().expect("an open map has a route")
}

pub fn generated(kind: Kind, side: usize, rng: &mut Rng) -> Map {
    generate(kind, side, rng.random()).expect("the contest's sides are within the limits")
}

pub fn scattered(side: usize, rng: &mut Rng) -> Map {
    generated(Kind::Random, side, rng)
}

/// A small map whose route has to wind, with or without walls that tempt a short cut.
pub fn winding(side: usize, rng: &mut Rng) -> Map {
    match rng.random_range(0..8) {
        0 => scattered(side, rng),
        1..4 => scattered(side, rng).climb(rng.random_range(20..150), rng, Map::answer),
        4..6 => tunnels(side, rng),
        _ => eroded(tunnels(side, rng), rng.random_range(0..2 * side * side), rng),
    }
}

/// Long routes through narrow places.
pub fn lanes(side: usize, rng: &mut Rng) -> Map {
    match [Some(Kind::Serpentine), Some(Kind::Weave), Some(Kind::Maze), None, None].choose(rng) {
        Some(&Some(kind)) => generated(kind, side, rng),
        _ => tunnels(side, rng),
    }
}

/// Many poses, and many ways to each.
fn ground(side: usize, rng: &mut Rng) -> Map {
    match rng.random_range(0..8) {
        0 => open(side),
        1..3 => generated(Kind::Rooms, side, rng),
        _ => scattered(side, rng),
    }
}
