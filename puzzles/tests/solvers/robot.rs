//! The robot: seeded random maps of every shape, and the rules' corners.

use std::collections::HashSet;

use fewest_puzzles::robot::{self, Kind, Map, Move, Orientation, Pose};
use fewest_puzzles::{BoardError, Cell, IllegalMove, Puzzle, Reader, Size};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use crate::{assert_solves, plain_search};

fn random_walls(rng: &mut Pcg64, size: Size, share: f64) -> Vec<Vec<u8>> {
    let mut row = |_| (0..size.cols).map(|_| u8::from(rng.random_bool(share))).collect();
    (0..size.rows).map(&mut row).collect()
}

/// Tries `rows` between random ends, and counts the tries that had a route.
fn assert_optimal(rng: &mut Pcg64, rows: &[Vec<u8>], tries: usize) -> usize {
    let mut routes = 0;
    for _ in 0..tries {
        let orientation =
            if rng.random() { Orientation::Horizontal } else { Orientation::Vertical };
        let mut cell =
            || Cell::new(rng.random_range(0..rows.len()), rng.random_range(0..rows[0].len()));
        if let Ok(map) = Map::between(rows, Pose::new(cell(), orientation), cell()) {
            let expected = plain_search(&map, Map::robot);
            assert_solves(&map, expected);
            routes += usize::from(expected.is_some());
        }
    }
    routes
}

#[test]
fn small_maps_of_every_shape_agree_with_the_plain_search() {
    let mut rng = Pcg64::seed_from_u64(1);
    let mut routes = 0;
    for Cell { row, col } in Size::new(18, 18).cells() {
        for share in [0.0, 0.1, 0.2, 0.3] {
            let rows = random_walls(&mut rng, Size::new(row + 1, col + 1), share);
            routes += assert_optimal(&mut rng, &rows, 6);
        }
    }
    assert!(routes > 3000, "{routes}");
}

#[test]
fn maps_of_many_tiles_agree_with_the_plain_search() {
    let mut rng = Pcg64::seed_from_u64(2);
    let mut routes = 0;
    for (rows, cols) in [(1, 300), (300, 1), (2, 200), (130, 3), (63, 65), (40, 129), (100, 100)] {
        for share in [0.0, 0.05, 0.15, 0.2, 0.25, 0.3] {
            let rows = random_walls(&mut rng, Size::new(rows, cols), share);
            routes += assert_optimal(&mut rng, &rows, 12);
        }
    }
    assert!(routes > 100, "{routes}");
}

#[test]
fn corridors_and_rooms_agree_with_the_plain_search() {
    let mut rng = Pcg64::seed_from_u64(3);
    for kind in [Kind::Maze, Kind::Serpentine, Kind::Weave, Kind::Rooms] {
        for side in [17, 24, 33, 64] {
            let map = robot::generate(kind, side, rng.random()).unwrap();
            assert_solves(&map, plain_search(&map, Map::robot));
            let mut rows = map.rows();
            assert!(assert_optimal(&mut rng, &rows, 40) > 0);
            // Cut in two, so that some searches run dry.
            rows[side / 2].fill(1);
            assert_optimal(&mut rng, &rows, 20);
        }
    }
}

/// Far from the start, a goal in a thicket is what makes the search look at its surroundings.
#[test]
fn goals_behind_walls_agree_with_the_plain_search() {
    let mut rng = Pcg64::seed_from_u64(4);
    let mut routes = 0;
    for round in 0..120 {
        let side = 150;
        let mut rows = random_walls(&mut rng, Size::new(side, side), [0.0, 0.1, 0.2][round % 3]);
        let goal = Cell::new(rng.random_range(120..side), rng.random_range(120..side));
        let (reach, share) = (rng.random_range(2..30), rng.random_range(0.2..0.45));
        for cell in Size::new(side, side).cells() {
            if cell.row.abs_diff(goal.row).max(cell.col.abs_diff(goal.col)) <= reach {
                rows[cell.row][cell.col] = u8::from(cell != goal && rng.random_bool(share));
            }
        }
        rows[..4].iter_mut().for_each(|row| row[..4].fill(0));
        let map = Map::between(&rows, Pose::START, goal).unwrap();
        let expected = plain_search(&map, Map::robot);
        assert_solves(&map, expected);
        routes += usize::from(expected.is_some());
    }
    assert!((40..110).contains(&routes), "{routes}");
}

#[test]
fn turns_go_the_way_that_they_are_drawn() {
    let open = |start| Map::between(&[[0; 3]; 3], start, Cell::new(0, 0)).unwrap();
    let lying = |row, col| Pose::new(Cell::new(row, col), Orientation::Horizontal);
    let standing = |row, col| Pose::new(Cell::new(row, col), Orientation::Vertical);
    for (from, turn, to) in [
        (lying(1, 1), "cw@1,1", standing(1, 1)),
        (lying(1, 1), "ccw@1,1", standing(0, 1)),
        (lying(1, 1), "cw@1,2", standing(0, 2)),
        (standing(1, 1), "cw@1,1", lying(1, 0)),
        (standing(1, 1), "CW@2,1", lying(2, 1)),
    ] {
        let mut map = open(from);
        map.play(turn.parse().unwrap()).unwrap();
        assert_eq!(map.robot(), to, "{turn}");
    }
}

#[test]
fn an_illegal_move_says_why_and_changes_nothing() {
    let mut map = Map::new(&[[0, 0, 0], [0, 1, 0]]).unwrap();
    let wall = Cell::new(1, 1);
    for (step, why) in [
        ("up", IllegalMove::OffMap),
        ("down", IllegalMove::HitsWall(wall)),
        ("cw@0,0", IllegalMove::SweepsWall(wall)),
        ("cw@1,0", IllegalMove::NotOnPivot(Cell::new(1, 0))),
    ] {
        assert_eq!(map.play(step.parse::<Move>().unwrap()), Err(why));
        assert_eq!(map.robot(), Pose::START);
    }
}

#[test]
fn the_contest_function_gives_zero_for_no_route_and_refuses_invalid_maps() {
    assert_eq!(robot::solution(&[[0, 0, 1, 0]]), Ok(0));
    assert_eq!(robot::solution(&[[0, 0, 2]]), Err(BoardError::BadMapCell(Cell::new(0, 2))));
    assert_eq!(robot::solution(&[[0, 1]]), Err(BoardError::StartOnWall(Cell::new(0, 1))));
    assert_eq!(robot::solution(&[[0], [0]]), Err(BoardError::StartOffMap(Cell::new(0, 1))));
    let far = Cell::new(1, 0);
    assert_eq!(Map::between(&[[0, 0]], Pose::START, far), Err(BoardError::GoalOffMap(far)));
}

#[test]
fn a_map_of_any_shape_comes_back_from_its_rows_and_from_its_text() {
    let mut rng = Pcg64::seed_from_u64(5);
    for Cell { row, col } in Size::new(12, 12).cells() {
        for share in [0.0, 0.3, 0.7, 1.0] {
            let mut rows = random_walls(&mut rng, Size::new(row + 1, col + 2), share);
            rows[0][..2].fill(0);
            let map = Map::new(&rows).unwrap();
            assert_eq!(map.rows(), rows);
            assert_eq!(map.to_string().parse(), Ok(map));
        }
    }
}

#[test]
fn other_ends_make_another_map_with_the_same_text() {
    let map = Map::new(&[[0, 0, 1], [0, 0, 0]]).unwrap();
    let moved = map.with_ends(Pose::START, (1, 0).into()).unwrap();
    assert_eq!(moved.goal(), Cell::new(1, 0));
    assert_eq!(moved.to_string(), "001\n000");

    let mut reader = Reader::default();
    reader.goal = Some(moved.goal());
    let read = reader.robot(&moved.to_string()).unwrap();
    assert_eq!(read, moved);
    assert_eq!(HashSet::from([map, moved, read]).len(), 2);
}

#[test]
fn a_route_of_no_moves_is_shown_as_nothing() {
    assert_eq!(Map::new(&[[0, 0]]).unwrap().solve().unwrap().to_string(), "");
}
