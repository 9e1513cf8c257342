//! The plain way to solve the robot: a breadth-first search whose state is both of its cells.
//!
//! `cargo run -p fewest-puzzles --example robot_bfs -- [MAP]`

use std::collections::{HashSet, VecDeque};

use fewest_puzzles::robot::Map;
use fewest_puzzles::{Cell, Direction, Puzzle, ReadError};

const OFFICIAL: &str = "[[0,0,0,1,1],[0,0,0,1,0],[0,1,0,1,1],[1,1,0,0,1],[0,0,0,0,0]]";

/// The top or left cell comes first.
pub type Cells = [Cell; 2];

fn next_poses(map: &Map, [a, b]: Cells) -> Vec<Cells> {
    let mut poses = Vec::new();
    for way in Direction::ALL {
        let free = |cell| map.size().neighbour(cell, way).filter(|&next| map.is_free(next));
        let Some((next_a, next_b)) = free(a).zip(free(b)) else { continue };
        poses.push([next_a, next_b]);
        // Sideways, those two cells complete the 2x2 square of a turn.
        if next_a != b && next_b != a {
            poses.extend([[a.min(next_a), a.max(next_a)], [b.min(next_b), b.max(next_b)]]);
        }
    }
    poses
}

/// `is_new` marks a pose as visited, and says whether it was not before.
pub fn search(map: &Map, mut is_new: impl FnMut(Cells) -> bool) -> Option<usize> {
    let start = map.robot().cells();
    let mut queue = VecDeque::from([(start, 0)]);
    is_new(start);
    while let Some((pose, seconds)) = queue.pop_front() {
        if pose.contains(&map.goal()) {
            return Some(seconds);
        }
        let new = next_poses(map, pose).into_iter().filter(|&moved| is_new(moved));
        queue.extend(new.map(|moved| (moved, seconds + 1)));
    }
    None
}

pub fn fewest(map: &Map) -> Option<usize> {
    let mut seen = HashSet::new();
    search(map, |pose| seen.insert(pose))
}

fn main() -> Result<(), ReadError> {
    let map = std::env::args().nth(1).as_deref().unwrap_or(OFFICIAL).parse()?;
    println!("{}", fewest(&map).map_or("no route".into(), |seconds| seconds.to_string()));
    Ok(())
}
