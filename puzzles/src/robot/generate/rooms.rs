//! Rooms and mazes: a lattice of rooms, with doors that join them all.
//!
//! A room is at least 2x2, so the robot can turn in it and pass lengthwise through any door. A
//! maze is the smallest rooms, with wide doors and no more of them than it takes.

use std::ops::Range;

use rand::{RngExt, seq::IndexedRandom};
use rand_pcg::Pcg64;

use super::{Canvas, spread_lines};
use crate::{Cell, Direction, Size};

pub(super) fn maze(side: usize, rng: &mut Pcg64) -> Canvas {
    let mut lattice = Lattice::new(side, 2, 2, rng);
    lattice.join_all(rng);
    lattice.canvas
}

pub(super) fn rooms(side: usize, rng: &mut Pcg64) -> Canvas {
    let room_side = rng.random_range(3..=(side / 4).clamp(3, 15)).min((side - 1) / 2).max(2);
    let mut lattice = Lattice::new(side, room_side, 1, rng);
    lattice.join_all(rng);
    let size = lattice.size();
    for room in size.cells() {
        for way in [Direction::Down, Direction::Right] {
            if let Some(next) = size.neighbour(room, way).filter(|_| rng.random()) {
                lattice.join(room, next, rng);
            }
        }
    }
    lattice.canvas
}

/// A room is named by its place in the lattice: `row,col` covers `rows[row]` by `cols[col]`.
struct Lattice {
    canvas: Canvas,
    rows: Vec<Range<usize>>,
    cols: Vec<Range<usize>>,
    door_width: usize,
}

impl Lattice {
    fn new(side: usize, room_side: usize, door_width: usize, rng: &mut Pcg64) -> Self {
        let [rows, cols] = [(); 2].map(|()| spans(side, room_side, rng));
        let mut canvas = Canvas::solid(side);
        for row in &rows {
            cols.iter().for_each(|col| canvas.clear(row.clone(), col.clone()));
        }
        Self { canvas, rows, cols, door_width }
    }

    fn size(&self) -> Size {
        Size::new(self.rows.len(), self.cols.len())
    }

    /// Opens a door between two neighbouring rooms.
    fn join(&mut self, one: Cell, other: Cell, rng: &mut Pcg64) {
        let room = one.min(other);
        let (rows, cols) = (&self.rows[room.row], &self.cols[room.col]);
        let mut door = |wall: &Range<usize>| {
            let start = rng.random_range(wall.start..=wall.end - self.door_width);
            start..start + self.door_width
        };
        if one.row == other.row {
            self.canvas.clear(door(rows), cols.end..cols.end + 1);
        } else {
            self.canvas.clear(rows.end..rows.end + 1, door(cols));
        }
    }

    /// Walks at random, depth first, opening a door into each room that it has not yet seen.
    fn join_all(&mut self, rng: &mut Pcg64) {
        let size = self.size();
        let index = |room: Cell| room.row * size.cols + room.col;
        let mut seen = vec![false; size.rows * size.cols];
        let (mut stack, mut unseen) = (vec![Cell::new(0, 0)], Vec::new());
        while let Some(&room) = stack.last() {
            seen[index(room)] = true;
            let around = Direction::ALL.into_iter().filter_map(|way| size.neighbour(room, way));
            unseen.splice(.., around.filter(|&next| !seen[index(next)]));
            if let Some(&next) = unseen.choose(rng) {
                self.join(room, next, rng);
                stack.push(next);
            } else {
                stack.pop();
            }
        }
    }
}

/// Divides a side into spans of `room_side` or a little more, with a wall between each two.
fn spans(side: usize, room_side: usize, rng: &mut Pcg64) -> Vec<Range<usize>> {
    let starts = spread_lines(0, side + 1, (side + 1) / (room_side + 1) + 1, rng);
    starts.windows(2).map(|pair| pair[0]..pair[1] - 1).collect()
}
