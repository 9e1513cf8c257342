//! The robot: against the tuned scalar search and `pathfinding`.

use std::hint::black_box;

use fewest_puzzles::robot::{Map, Orientation};
use fewest_puzzles::{Cell, Puzzle};
use pathfinding::prelude::{astar, bfs};
use rand::SeedableRng;
use rand_pcg::Pcg64;

use crate::timing::{Timing, duration, heading};
use crate::{Options, maps, scalar};

pub fn against_peers(options: &Options) {
    heading(&["Robot", "Ours", "× scalar", "× `bfs`", "× `astar`"]);
    for (ends, corners) in [("corners", true), ("random ends", false)] {
        for (family_name, family) in maps::FAMILIES {
            for (side, count) in [(100, 51), (1024, 15), (4096, 5)] {
                let name = format!("robot {family_name}, {side}, {ends}");
                if options.wants(&name) {
                    let mut rng = Pcg64::seed_from_u64(side as u64);
                    let maps = (0..count).map(|_| family.map(&mut rng, side, corners));
                    row(options, &name, maps);
                }
            }
        }
    }
    let folder = options.maps.iter().flat_map(|folder| folder.read_dir().expect("--maps"));
    let mut paths: Vec<_> = folder.map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    for path in paths.iter().filter(|path| path.extension().is_some_and(|kind| kind == "map")) {
        let name = format!("robot {}, random ends", path.file_name().unwrap().display());
        if options.wants(&name) {
            let map = maps::read(path);
            let mut rng = Pcg64::seed_from_u64(0);
            row(options, &name, (0..101).map(|_| maps::between_random_cells(&mut rng, &map)));
        }
    }
}

fn row(options: &Options, name: &str, maps: impl Iterator<Item = Map>) {
    // Each solver starts from the walls in its own form, as it would after reading a file.
    let inputs: Vec<_> = maps.map(|map| (scalar::Grid::of(&map), Padded::of(&map), map)).collect();
    let ours = Timing::of(&inputs, |(.., map)| black_box(map.solve()).map(|route| route.len()));
    let scalar = ours.against(&Timing::of(&inputs, |(grid, _, map)| grid.solve(map)));
    let [bfs, astar] = [Padded::bfs, Padded::astar].map(|solve| match options.no_pathfinding {
        true => "-".to_owned(),
        false => ours.against(&Timing::of(&inputs, |(_, padded, _)| solve(padded))),
    });
    println!("| {name} | {} | {scalar} | {bfs} | {astar} |", duration(ours.median()));
}

/// The map for `pathfinding`: a border of walls, and a pose as `2 * cell + vertical` in a `u32`.
struct Padded {
    free: Vec<bool>,
    stride: u32,
    start: u32,
    goal: u32,
}

impl Padded {
    fn of(map: &Map) -> Self {
        let stride = map.size().cols + 2;
        let number = |cell: Cell| (cell.row + 1) * stride + cell.col + 1;
        let mut free = vec![false; (map.size().rows + 2) * stride];
        map.size().cells().for_each(|cell| free[number(cell)] = map.is_free(cell));
        let vertical = usize::from(map.robot().orientation == Orientation::Vertical);
        let start = (2 * number(map.robot().cell) + vertical) as u32;
        Self { free, stride: stride as u32, start, goal: number(map.goal()) as u32 }
    }

    /// The first cell, and the steps along the robot and across it.
    fn unpack(&self, pose: u32) -> (u32, u32, u32) {
        if pose & 1 == 1 { (pose / 2, self.stride, 1) } else { (pose / 2, 1, self.stride) }
    }

    fn successors(&self, pose: u32) -> impl Iterator<Item = u32> + use<> {
        let (cell, along, across) = self.unpack(pose);
        let free = |cell: u32| self.free[cell as usize];
        let (same, turned) = (|cell| 2 * cell + (pose & 1), |cell| 2 * cell + (!pose & 1));
        let (mut next, mut count) = ([0; 8], 0);
        let mut add = |poses: &[u32]| {
            next[count..count + poses.len()].copy_from_slice(poses);
            count += poses.len();
        };
        if free(cell - along) {
            add(&[same(cell - along)]);
        }
        if free(cell + 2 * along) {
            add(&[same(cell + along)]);
        }
        for (beside, corner) in [(cell - across, cell - across), (cell + across, cell)] {
            if free(beside) && free(beside + along) {
                add(&[same(beside), turned(corner), turned(corner + along)]);
            }
        }
        next.into_iter().take(count)
    }

    fn arrived(&self, pose: u32) -> bool {
        let (cell, along, _) = self.unpack(pose);
        cell == self.goal || cell + along == self.goal
    }

    fn bfs(&self) -> Option<usize> {
        bfs(&self.start, |&pose| self.successors(pose), |&pose| self.arrived(pose))
            .map(|path| path.len() - 1)
    }

    /// The same estimate as ours: the nearer cell's distance to the goal, walls aside.
    fn astar(&self) -> Option<usize> {
        let (goal_row, goal_col) = (self.goal / self.stride, self.goal % self.stride);
        let estimate = |&pose: &u32| {
            let (row, col, vertical) = (pose / 2 / self.stride, pose / 2 % self.stride, pose & 1);
            ((2 * row + vertical).abs_diff(2 * goal_row)
                + (2 * col + 1 - vertical).abs_diff(2 * goal_col))
                / 2
        };
        let successors = |&pose: &u32| self.successors(pose).map(|next| (next, 1));
        astar(&self.start, successors, estimate, |&pose| self.arrived(pose))
            .map(|(path, _)| path.len() - 1)
    }
}
