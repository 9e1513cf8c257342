//! A tile: 8x8 cells of the map, and what the search knows of them.
//!
//! Tiles are laid outwards from the goal, and each is mirrored so that the goal lies up and to its
//! left. One set of shifts then serves all four quadrants.

use super::centre::Centre;
use super::nodes::Nodes;
use crate::robot::Walls;
use crate::{Cell, Direction};

/// Where a tile is, in tiles from the goal. Rows 0 and -1 both begin on the goal's row, and run
/// away from it downwards and upwards. Columns do likewise.
#[derive(Clone, Copy, Default)]
pub struct TilePos {
    pub row: i32,
    pub col: i32,
}

impl TilePos {
    /// The tile and the node of a pose or a square, given as seen from the goal.
    #[inline(always)]
    pub fn of(point: Centre) -> (Self, Nodes) {
        let (row, col) = (point.row.unsigned_abs() / 2, point.col.unsigned_abs() / 2);
        let tiles =
            |cells: u32, side: i32| if side < 0 { !(cells / 8) as i32 } else { cells as i32 / 8 };
        let bit = 1 << (row % 8 * 8 + col % 8);
        let node = match (point.row & 1, point.col & 1) {
            (0, _) => Nodes { horizontal: bit, ..Nodes::NONE },
            (_, 0) => Nodes { vertical: bit, ..Nodes::NONE },
            _ => Nodes { squares: bit, ..Nodes::NONE },
        };
        (Self { row: tiles(row, point.row), col: tiles(col, point.col) }, node)
    }

    /// How many tiles lie between this one and the goal, down and across.
    pub fn depth(self) -> (i32, i32) {
        (self.row.max(!self.row), self.col.max(!self.col))
    }

    /// The square ring of tiles around the goal that this one is in.
    pub fn ring(self) -> i32 {
        self.depth().0.max(self.depth().1)
    }

    /// The next tile on one side, as this tile is mirrored: up and left lead towards the goal.
    pub fn beside(self, side: Direction) -> Self {
        let (Self { row, col }, outward) = (self, |at: i32| if at < 0 { -1 } else { 1 });
        match side {
            Direction::Up => Self { row: row - outward(row), col },
            Direction::Down => Self { row: row + outward(row), col },
            Direction::Left => Self { row, col: col - outward(col) },
            Direction::Right => Self { row, col: col + outward(col) },
        }
    }
}

/// An index into the list of tiles. The default stands for "not built" or "off the map", and
/// is the index of a tile that is all wall.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct TileId(pub u32);

#[derive(Clone, Default)]
pub struct Tile {
    pub place: TilePos,
    /// The nodes that are free of walls, and whose f is not settled.
    pub open: Nodes,
    /// By f mod 3. An open node here waits to be settled at that f; any other has been.
    pub layers: [Nodes; 3],
    /// By f mod 3, whether the tile is stacked for a visit in that layer.
    pub stacked: [bool; 3],
    /// Until its first visit, a tile counts as free of walls. Many are never visited.
    pub has_walls: bool,
    /// The tiles on its four sides, once a visit has settled anything.
    pub neighbours: [TileId; 4],
}

impl Tile {
    pub fn new(place: TilePos) -> Self {
        Self { place, open: !Nodes::NONE, ..Self::default() }
    }

    #[inline(never)]
    pub fn add_walls(&mut self, walls: &Walls, goal: Cell) {
        let place = self.place;
        let free = walls.sides(goal.row as i32 + 8 * place.row, goal.col as i32 + 8 * place.col);
        let mut open = Nodes {
            horizontal: if place.row < 0 { free.bottom } else { free.top },
            vertical: if place.col < 0 { free.right } else { free.left },
            squares: free.top & free.bottom,
        };
        // Reversing the bits mirrors both ways, and reversing the bytes mirrors the rows.
        if place.col < 0 {
            open = open.map(u64::reverse_bits);
        }
        if (place.row < 0) != (place.col < 0) {
            open = open.map(u64::swap_bytes);
        }
        (self.open, self.has_walls) = (open, true);
        self.layers = self.layers.map(|layer| layer & open);
    }

    /// The nodes that were settled at this f, or at one that differs by a multiple of 3.
    #[inline(always)]
    pub fn settled_at(&self, f: usize) -> Nodes {
        self.layers[f % 3] & !self.open
    }

    pub fn settled_poses(&self) -> usize {
        let nodes = (self.layers[0] | self.layers[1] | self.layers[2]) & !self.open;
        (nodes.horizontal.count_ones() + nodes.vertical.count_ones()) as usize
    }

    /// Settles all that the nodes waiting in layer `now` lead to in this tile, and returns it.
    #[inline(always)]
    pub fn settle(&mut self, [now, next, last]: [usize; 3]) -> Nodes {
        let new = (self.layers[now] & self.open).flood(self.open);
        self.open = self.open & !new;
        self.layers[now] = self.layers[now] | new;
        for (layer, nodes) in [next, last].into_iter().zip(new.inside()) {
            self.layers[layer] = self.layers[layer] & !new | nodes & self.open;
        }
        new
    }
}
