//! The robot's workloads.

use fewest_puzzles::robot::{self, Kind, Map, Orientation, Pose};
use fewest_puzzles::{Cell, Puzzle};
use rand::RngExt;
use rand_pcg::Pcg64;

#[derive(Clone, Copy)]
pub enum Family {
    /// Each cell is a wall with this chance.
    Scattered(f64),
    Generated(Kind),
    /// Open, but for the walls around the goal.
    Sealed,
}

impl Family {
    /// A map from corner to corner, or between random cells. All but the sealed have a route.
    pub fn map(self, rng: &mut Pcg64, side: usize, corners: bool) -> Map {
        let map = match self {
            Self::Scattered(share) => scattered(rng, side, share),
            Self::Generated(kind) => robot::generate(kind, side, rng.random()).unwrap(),
            Self::Sealed => scattered(rng, side, 0.0),
        };
        let map = if corners { map } else { between_random_cells(rng, &map) };
        if matches!(self, Self::Sealed) { sealed(&map) } else { map }
    }
}

/// The ends are given no clearing: maps are drawn until one has a route.
fn scattered(rng: &mut Pcg64, side: usize, share: f64) -> Map {
    let mut rows = vec![vec![0; side]; side];
    let mut redrawn = side;
    for attempt in 1.. {
        for (row, cells) in rows.iter_mut().enumerate() {
            if row < redrawn || row >= side - redrawn {
                cells.fill_with(|| u8::from(rng.random_bool(share)));
            }
        }
        match Map::new(&rows) {
            Ok(map) if map.fewest().is_some() => return map,
            // What blocks a route is nearly always next to a corner.
            _ => redrawn = if attempt % 64 == 0 { side } else { 32 },
        }
    }
    unreachable!()
}

pub fn between_random_cells(rng: &mut Pcg64, map: &Map) -> Map {
    let size = map.size();
    loop {
        let orientation =
            if rng.random() { Orientation::Horizontal } else { Orientation::Vertical };
        let mut cell = || Cell::new(rng.random_range(0..size.rows), rng.random_range(0..size.cols));
        match map.with_ends(Pose::new(cell(), orientation), cell()) {
            Ok(map) if map.fewest().is_some() => return map,
            _ => {}
        }
    }
}

/// Walls on the square ring three cells from the goal.
fn sealed(map: &Map) -> Map {
    let (side, goal) = (map.size().rows, map.goal());
    let is_wall = |cell: Cell| {
        cell.row.abs_diff(goal.row).max(cell.col.abs_diff(goal.col)) == 3
            && !map.robot().cells().contains(&cell)
    };
    let cells: Vec<u8> = map.size().cells().map(|cell| is_wall(cell).into()).collect();
    Map::between(&cells.chunks(side).collect::<Vec<_>>(), map.robot(), goal).unwrap()
}

/// A Moving AI map, with the robot on the first two free cells in a row.
pub fn read(path: &std::path::Path) -> Map {
    let text = std::fs::read_to_string(path).unwrap();
    let row = |line: &str| line.bytes().map(|cell| u8::from(!b".GS".contains(&cell))).collect();
    let rows: Vec<Vec<u8>> = text.lines().skip(4).map(row).collect();
    let start = rows.iter().enumerate().find_map(|(row, cells)| {
        Some(Cell::new(row, cells.windows(2).position(|two| two == [0, 0])?))
    });
    let start = start.expect("the map has room for the robot");
    Map::between(&rows, Pose::new(start, Orientation::Horizontal), start).unwrap()
}
