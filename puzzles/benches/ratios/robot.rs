//! The tables for the robot.

use std::hint::black_box;

use fewest_puzzles::Puzzle;
use fewest_puzzles::robot::{Kind, Map};
use rand::SeedableRng;
use rand_pcg::Pcg64;

use crate::astar::{self, Bits, Bytes};
use crate::grid::Grid;
use crate::maps::{self, Family};
use crate::timing::{Solver, duration, figure, heading, race};
use crate::{Options, bfs};

/// Each solver starts from the walls in its own form, as it would after reading a file.
type Input = (Map, Grid);

const SOLVERS: [(&str, Solver<Input>); 4] = [
    ("ours", |(map, _)| black_box(map.solve()).map(|route| route.len())),
    ("BFS", |(_, grid)| black_box(bfs::solve(grid)).map(|moves| moves.len())),
    ("A\\* bytes", |(_, grid)| black_box(astar::solve::<Bytes>(grid)).map(|moves| moves.len())),
    ("A\\* bits", |(_, grid)| black_box(astar::solve::<Bits>(grid)).map(|moves| moves.len())),
];

type Rows = [(&'static str, Family, &'static [usize])];

const CORRIDORS: &Rows = &[
    ("maze", Family::Generated(Kind::Maze), &[10, 30, 100, 1024, 4096]),
    ("serpentine", Family::Generated(Kind::Serpentine), &[5, 10, 30, 100, 1024, 4096]),
];

const OTHERS: &Rows = &[
    ("open", Family::Scattered(0.0), &[5, 10, 100, 1024]),
    ("10% walls", Family::Scattered(0.1), &[10, 100, 1024]),
    ("20% walls", Family::Scattered(0.2), &[5, 10, 100, 1024]),
    ("25% walls", Family::Scattered(0.25), &[100, 1024]),
    ("rooms", Family::Generated(Kind::Rooms), &[100, 1024]),
    ("sealed goal", Family::Sealed, &[1024]),
];

pub fn tables(options: &Options) {
    generated(options, "Corridors", CORRIDORS);
    generated(options, "Map", OTHERS);
    public(options);
}

fn generated(options: &Options, title: &str, rows: &Rows) {
    heading(&[
        title,
        "Corner to corner",
        "× fastest baseline",
        "Random ends",
        "× fastest baseline",
    ]);
    for &(name, family, sides) in rows {
        for &side in sides {
            let name = format!("{name}, {side}");
            if options.wants("robot", &name) {
                let (count, rounds) = match side {
                    ..=100 => (101, 9),
                    101..=1024 => (11, 3),
                    _ => (3, 2),
                };
                let [corners, random] = [true, false].map(|corners| {
                    let mut rng = Pcg64::seed_from_u64(options.seed << 32 | side as u64);
                    cells((0..count).map(|_| family.map(&mut rng, side, corners)), rounds)
                });
                println!("| {name} | {corners} | {random} |");
            }
        }
    }
}

fn public(options: &Options) {
    let Some(folder) = &options.maps else { return };
    heading(&["Public map", "Random ends", "× fastest baseline"]);
    let entries = folder.read_dir().expect("--maps takes a folder");
    let mut paths: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    for path in paths.iter().filter(|path| path.extension().is_some_and(|kind| kind == "map")) {
        let name = path.file_stem().unwrap().to_string_lossy();
        if options.wants("robot public", &name) {
            let (map, mut rng) = (maps::read(path), Pcg64::seed_from_u64(options.seed));
            let maps = (0..101).map(|_| maps::between_random_cells(&mut rng, &map));
            println!("| {name} | {} |", cells(maps, 3));
        }
    }
}

/// Our time, and our ratio to the baseline that comes closest.
fn cells(maps: impl Iterator<Item = Map>, rounds: usize) -> String {
    let inputs: Vec<_> = maps.map(|map| (map.clone(), Grid::of(&map))).collect();
    let times = race(&inputs, &SOLVERS.map(|(_, solve)| solve), rounds);
    let ratios =
        times.iter().zip(SOLVERS).map(|(baseline, (name, _))| (times[0].against(baseline), name));
    let (ratio, baseline) = ratios.skip(1).min_by(|a, b| a.0.total_cmp(&b.0)).unwrap();
    format!("{} | {} ({baseline})", duration(times[0].median()), figure(ratio))
}
