//! A square map that is still being drawn, and may have no route.

use std::ops::{Index, IndexMut};

use fewest_puzzles::robot::Map;
use fewest_puzzles::{Cell, Puzzle, Size};
use rand::RngExt;

use crate::Rng;

pub const MIN_SIDE: usize = 5;
pub const MAX_SIDE: usize = 100;

/// A cell is `true` if it is free.
#[derive(Clone)]
pub struct Grid {
    pub side: usize,
    free: Vec<bool>,
}

/// A map from the source code, such as `map("00000/00000/00000/00000/00010")`.
pub fn map(rows: &str) -> Map {
    rows.replace('/', "\n").parse().expect("the maps in the source are legal")
}

pub fn open(side: usize) -> Map {
    Grid::from_fn(side, |_| true).map().expect("an open map has a route")
}

impl Grid {
    pub fn from_fn(side: usize, is_free: impl FnMut(Cell) -> bool) -> Self {
        Self { side, free: Size::new(side, side).cells().map(is_free).collect() }
    }

    pub fn of(map: &Map) -> Self {
        Self::from_fn(map.size().rows, |cell| map.is_free(cell))
    }

    /// `None` unless the start is free and there is a route.
    pub fn map(&self) -> Option<Map> {
        let walls: Vec<_> = self.free.iter().map(|&free| u8::from(!free)).collect();
        let map = Map::new(&walls.chunks(self.side).collect::<Vec<_>>()).ok()?;
        map.fewest().map(|_| map)
    }

    pub fn size(&self) -> Size {
        Size::new(self.side, self.side)
    }

    pub fn any_cell(&self, rng: &mut Rng) -> Cell {
        Cell::new(rng.random_range(0..self.side), rng.random_range(0..self.side))
    }

    pub fn transposed(&self) -> Self {
        Self::from_fn(self.side, |cell| self[Cell::new(cell.col, cell.row)])
    }
}

impl Index<Cell> for Grid {
    type Output = bool;

    fn index(&self, cell: Cell) -> &bool {
        &self.free[cell.row * self.side + cell.col]
    }
}

impl IndexMut<Cell> for Grid {
    fn index_mut(&mut self, cell: Cell) -> &mut bool {
        &mut self.free[cell.row * self.side + cell.col]
    }
}
