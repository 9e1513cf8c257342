//! Which search a map is given to. The answers alone cannot tell, as all are exact.

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use super::*;
use crate::robot::{Kind, Orientation, Pose, generate};
use crate::{Cell, Puzzle};

const SIDE: usize = 400;

/// Open, but for this drawing in the goal's corner.
fn ending_in(corner: &[&str]) -> Map {
    let mut rows = vec![vec![0; SIDE]; SIDE];
    for (row, line) in rows.iter_mut().rev().zip(corner.iter().rev()) {
        for (cell, drawn) in row.iter_mut().rev().zip(line.bytes().rev()) {
            *cell = u8::from(drawn == b'#');
        }
    }
    Map::new(&rows).unwrap()
}

#[test]
fn corridors_are_given_to_the_corridor_search_and_open_maps_are_not() {
    for side in [30, 100, 300] {
        let in_corridors = |kind| {
            matches!(run_search(&generate(kind, side, 1).unwrap()), Some(Finished::Corridors(_)))
        };
        let kinds = [Kind::Maze, Kind::Serpentine, Kind::Weave, Kind::Open];
        assert_eq!(kinds.map(in_corridors), [true, true, true, false], "{side}");
    }
}

#[test]
fn a_wall_before_the_goal_is_passed_without_flooding_the_map() {
    #[rustfmt::skip]
    let map = ending_in(&[
        "#####..",
        "#......",
        "#......",
        "#..####",
        "#......",
        "#......",
    ]);
    let Some(Finished::Tiles(shortcut)) = run_search(&map) else { panic!("not found by tiles") };
    let mut plain = TileSearch::from_start(&map);
    plain.run(usize::MAX, i32::MAX);
    assert_eq!(shortcut.f, plain.f);
    assert!(shortcut.poses() < plain.poses() / 4, "{} of {}", shortcut.poses(), plain.poses());
}

#[test]
fn a_sealed_goal_is_seen_from_close_by() {
    let map = ending_in(&["###", "#..", "#.."]);
    assert!(matches!(
        near_goal::probe(&map, &TileSearch::from_start(&map), 1),
        NearGoal::Unreachable
    ));
}

/// Scattered walls have every kind of corner, and changed mazes have corridors that meet again.
fn narrow_cells(rng: &mut Pcg64) -> (Vec<u8>, usize) {
    let (rows, cols) = (rng.random_range(1..26), rng.random_range(1..26));
    let share = rng.random_range(0.0..0.35);
    if rng.random() {
        return ((0..rows * cols).map(|_| rng.random_bool(share).into()).collect(), cols);
    }
    let maze = generate([Kind::Maze, Kind::Weave][rows % 2], cols + 5, rng.random()).unwrap();
    let is_wall = |cell| maze.is_free(cell) == rng.random_bool(share / 3.0);
    (maze.size().cells().map(is_wall).map(u8::from).collect(), cols + 5)
}

/// Few of these maps would be given to it.
#[test]
fn the_corridor_search_agrees_with_the_tiles() {
    let mut rng = Pcg64::seed_from_u64(1);
    let mut routes = 0;
    for _ in 0..60_000 {
        let (cells, cols) = narrow_cells(&mut rng);
        let rows = cells.len() / cols;
        let lie = if rng.random() { Orientation::Horizontal } else { Orientation::Vertical };
        let mut cell = || Cell::new(rng.random_range(0..rows), rng.random_range(0..cols));
        let map =
            Map::between(&cells.chunks(cols).collect::<Vec<_>>(), Pose::new(cell(), lie), cell());
        let Some(map) = map.ok().filter(|map| !map.is_solved()) else { continue };

        let mut tiles = TileSearch::from_start(&map);
        let arrived = matches!(tiles.run(usize::MAX, i32::MAX), Status::Arrived);
        let found = Corridors::search(&map);
        assert_eq!(found.as_ref().map(|it| it.moves()), arrived.then_some(tiles.f), "{map:?}");
        if let Some(found) = found {
            let mut position = map.clone();
            for step in &Route::<Move>::new(Centre::of(map.robot), found.codes()) {
                assert_eq!(position.play(step), Ok(()), "{map:?}");
            }
            assert!(position.is_solved(), "{map:?}");
            routes += 1;
        }
    }
    assert!(routes > 10_000, "{routes}");
}
