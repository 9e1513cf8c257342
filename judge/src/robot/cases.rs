//! The maps that a robot solution is searched with.

use std::iter;
use std::ops::RangeInclusive;
use std::sync::LazyLock;

use fewest_puzzles::robot::{Kind, Map, generate};
use fewest_puzzles::{Cell, Puzzle};
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

use super::grid::{Grid, MAX_SIDE, map, open};
use super::loops::loops;
use super::tunnels::{eroded, tunnels};
use crate::growth::Series;
use crate::sampler::exposing;
use crate::search::Family;
use crate::{
    Case, Contest, Diagnosable, FamilyName, Note, Rng, Searchable, Suite, Timeable, suite,
};

type Maker = fn(usize, &mut Rng) -> Map;

impl Suite for Map {
    fn suite() -> &'static [Case<Self>] {
        static SUITE: LazyLock<Vec<Case<Map>>> = LazyLock::new(|| {
            let faults = Vec::from_iter(Map::mistakes().into_iter().map(|it| it.fault));
            let borders = [1, 2].map(borders).into_iter().flat_map(|it| [it.transposed(), it]);
            let borders = borders.filter_map(|grid| Some((Note::Borders, grid.map()?)));
            let largest = extremes().map(|input| (Note::Largest, input));
            suite::gather(include_str!("suite.txt"), map, &faults, borders.chain(largest))
        });
        &SUITE
    }
}

/// The largest map, with corridors of this width down the first column, up the middle and down the
/// last. A key or an array that is one too small mixes up the first and the last.
fn borders(width: usize) -> Grid {
    let (middle, last) = (MAX_SIDE / 2, MAX_SIDE - 1);
    Grid::from_fn(MAX_SIDE, |Cell { row, col }| {
        let across = [col, col.wrapping_sub(middle), last - col].into_iter().min().unwrap_or(col);
        let along = if col <= middle + 1 { last - row } else { row };
        let is_start_or_bend = across < 2 && (along < 2 || row < 2);
        across < width || along < width || is_start_or_bend
    })
}

impl Searchable for Map {
    /// Corridors and open maps are apart, because a solution may be slow on just one of them.
    fn families(rng: &mut Rng) -> Vec<Family<Map>> {
        let exposing = exposing(Rng::from_rng(rng));
        let loops = Box::new(loops(Rng::from_rng(rng)));
        let either: Maker =
            |side, rng| if rng.random() { corridors(side, rng) } else { open_map(side, rng) };
        let largest = extremes().chain(every_side(MAX_SIDE..=MAX_SIDE, either, Rng::from_rng(rng)));
        let mut family = |name, share, every, sides, make: Maker| {
            let inputs = Box::new(every_side(sides, make, Rng::from_rng(rng)));
            Family { name, share, every, inputs }
        };
        vec![
            Family { name: FamilyName::Mistakes, share: 6, every: 4, inputs: exposing },
            Family { name: FamilyName::Winding, share: 10, every: 2, inputs: loops },
            family(FamilyName::Winding, 14, 1, 5..=7, winding),
            family(FamilyName::Winding, 11, 2, 8..=14, winding),
            family(FamilyName::Corridors, 10, 6, 11..=40, corridors),
            family(FamilyName::Open, 9, 8, 5..=40, open_map),
            family(FamilyName::Corridors, 16, 40, 41..=MAX_SIDE, corridors),
            family(FamilyName::Open, 14, 60, 41..=MAX_SIDE, open_map),
            Family { name: FamilyName::Largest, share: 10, every: 100, inputs: Box::new(largest) },
        ]
    }

    fn largest() -> [Map; 2] {
        let mut extremes = extremes();
        [(); 2].map(|()| extremes.next().expect("there are five"))
    }
}

impl Timeable for Map {
    /// A sound search is linear in the cells, which is the power 2. The rest allows for caches.
    const STEEP_GROWTH: Option<(&str, f64)> = Some(("slow-growth", 2.6));

    /// The kind that is most like this map in its free cells and its answer, and then open maps,
    /// which have the most poses.
    fn series(&self) -> Vec<Series<Self>> {
        const SIDES: [usize; 17] = [5, 6, 7, 8, 9, 10, 12, 14, 17, 20, 25, 32, 40, 50, 63, 80, 100];
        const KINDS: [Kind; 6] =
            [Kind::Open, Kind::Random, Kind::Rooms, Kind::Maze, Kind::Serpentine, Kind::Weave];
        let make = |kind, side| generated(kind, side, &mut Rng::seed_from_u64(0));
        let shape =
            |map: &Map| [map.size().cells().filter(|&it| map.is_free(it)).count(), map.answer()];
        let unlikeness = |kind| {
            let ratios = shape(self).into_iter().zip(shape(&make(kind, self.scale())));
            ratios.map(|(one, other)| 1000 * one.max(other) / one.min(other)).sum::<usize>()
        };
        let alike = KINDS.into_iter().min_by_key(|&kind| unlikeness(kind));
        let kinds = alike.filter(|&alike| alike != Kind::Open).into_iter().chain([Kind::Open]);
        let inputs = |kind| Box::new(SIDES.into_iter().map(move |side| make(kind, side)));
        kinds.map(|kind| Series { kind: Some(kind), inputs: inputs(kind) }).collect()
    }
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
pub fn corridors(side: usize, rng: &mut Rng) -> Map {
    match [Some(Kind::Serpentine), Some(Kind::Weave), Some(Kind::Maze), None, None].choose(rng) {
        Some(&Some(kind)) => generated(kind, side, rng),
        _ => tunnels(side, rng),
    }
}

/// Many poses, and many ways to each.
fn open_map(side: usize, rng: &mut Rng) -> Map {
    match rng.random_range(0..8) {
        0 => open(side),
        1..3 => generated(Kind::Rooms, side, rng),
        _ => scattered(side, rng),
    }
}
