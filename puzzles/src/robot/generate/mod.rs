//! Square maps from a seed. Each has a route from the contest's start to its goal.

mod lanes;
mod rooms;
mod search;

use std::{ops::Range, sync::Arc};

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use super::{MAX_SIDE, Map, Pose, Walls};
use crate::{Cell, GenerateError};

/// What sort of map [`generate`] makes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Kind {
    /// Scattered walls, on up to 40% of the cells.
    Random,
    /// The result of a search for the longest route.
    Hard,
    /// No walls, whatever the seed.
    Open,
    /// Rooms joined by narrow doors, with many ways round.
    Rooms,
    /// Corridors two cells wide, with dead ends and one way through.
    Maze,
    /// One corridor that runs to and fro over the whole map. Under 5 a side, it is open.
    Serpentine,
    /// Two serpentines, one across and one down, that cross where the robot cannot turn: nearly
    /// a move for every cell. Under 9 a side there is room for only one.
    Weave,
}

impl Kind {
    /// About how many bytes [`generate`] takes for a map of this kind. It aborts if it cannot get
    /// them, as any Rust allocation does.
    pub fn memory(self, side: usize) -> usize {
        // Drawing takes a byte a cell, and the finished map up to a quarter more.
        let quarters_a_cell = match self {
            Self::Open | Self::Serpentine | Self::Weave => 5,
            // The stack of the depth-first walk that joins the rooms.
            Self::Rooms | Self::Maze => 5 + 5,
            // A search for a route, and for `Hard` a second drawing.
            Self::Random => 5 + 12,
            Self::Hard => 5 + 12 + 4,
        };
        side.saturating_pow(2).saturating_mul(quarters_a_cell) / 4
    }
}

/// A `side` by `side` map that has a route.
///
/// Within a release, the same arguments give the same map on every machine.
///
/// ```
/// use fewest_puzzles::{Puzzle, robot};
///
/// let map = robot::generate(robot::Kind::Weave, 100, 7)?;
/// assert!(map.fewest() > Some(9_000));
/// # Ok::<(), fewest_puzzles::GenerateError>(())
/// ```
pub fn generate(kind: Kind, side: usize, seed: u64) -> Result<Map, GenerateError> {
    if !(2..=MAX_SIDE).contains(&side) {
        return Err(GenerateError::Side { min: 2, max: MAX_SIDE });
    }
    let rng = &mut Pcg64::seed_from_u64(seed);
    let canvas = match kind {
        Kind::Random => search::random(side, rng),
        Kind::Hard => search::hard(side, rng),
        Kind::Open => Canvas::open(side),
        Kind::Rooms => rooms::rooms(side, rng),
        Kind::Maze => rooms::maze(side, rng),
        Kind::Serpentine => lanes::serpentine(side, rng),
        Kind::Weave => lanes::weave(side, rng),
    };
    Ok(canvas.to_map())
}

/// `count` lines from `first` to `last`, evenly spread. Cells left over widen random gaps.
fn spread_lines(first: usize, last: usize, count: usize, rng: &mut Pcg64) -> Vec<usize> {
    let mut gaps = vec![(last - first) / (count - 1); count - 1];
    for _ in 0..(last - first) % gaps.len() {
        gaps[rng.random_range(0..count - 1)] += 1;
    }
    let mut spread_lines = vec![first];
    for gap in gaps {
        spread_lines.push(spread_lines[spread_lines.len() - 1] + gap);
    }
    spread_lines
}

/// A square map that is being drawn. It has a byte for each cell, row by row: 0 is free and 1 a wall.
#[derive(Clone)]
struct Canvas {
    side: usize,
    cells: Vec<u8>,
}

impl Canvas {
    fn open(side: usize) -> Self {
        Self { side, cells: vec![0; side * side] }
    }

    fn solid(side: usize) -> Self {
        Self { side, cells: vec![1; side * side] }
    }

    fn clear(&mut self, rows: Range<usize>, cols: Range<usize>) {
        for row in rows {
            self.cells[row * self.side..][cols.clone()].fill(0);
        }
    }

    /// Frees the start and the goal.
    fn clear_ends(&mut self) {
        let side = self.side;
        self.clear(0..1, 0..2);
        self.clear(side - 1..side, side - 1..side);
    }

    /// Mirrors the map in the diagonal from the start to the goal, in blocks that fit the cache.
    fn transpose(&mut self) {
        const BLOCK: usize = 16;
        for left in (0..self.side).step_by(BLOCK) {
            for row in left..self.side {
                for col in left..row.min(left + BLOCK) {
                    self.cells.swap(row * self.side + col, col * self.side + row);
                }
            }
        }
    }

    fn to_map(&self) -> Map {
        let mut walls = Walls::new(self.side);
        self.cells.chunks(self.side).for_each(|row| walls.push_row(row));
        let goal = Cell::new(self.side - 1, self.side - 1);
        Map::on(Arc::new(walls), Pose::START, goal).expect("every canvas keeps the start free")
    }
}
