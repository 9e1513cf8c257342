//! The tiles of a map, each built when it is first touched.

use std::ops::{Index, IndexMut};

use super::tile::{Place, Tile};
use crate::Direction;
use crate::robot::Map;

/// Where a tile is kept. The default stands for "not built" or "off the map", and holds a tile
/// that is all wall.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Slot(u32);

#[derive(Clone)]
pub struct Atlas<'a> {
    map: &'a Map,
    tiles: Vec<Tile>,
    /// The slot of each place, row by row from `corner`. Zeroed pages take no memory until used.
    slots: Vec<u32>,
    corner: Place,
    across: i32,
}

impl<'a> Atlas<'a> {
    /// Has room for the tiles of the map up to `last_ring`.
    pub fn new(map: &'a Map, last_ring: i32) -> Self {
        let (size, goal) = (map.walls.size(), map.goal);
        let reach = |cells: usize| (cells as i32 / 8).min(last_ring) + 1;
        let corner = Place { row: -reach(goal.row), col: -reach(goal.col) };
        let down = reach(size.rows - 1 - goal.row) - corner.row;
        let across = reach(size.cols - 1 - goal.col) - corner.col;
        let mut tiles = Vec::with_capacity(4 * (down + across) as usize);
        tiles.push(Tile { has_walls: true, ..Tile::default() });
        Self { map, tiles, slots: vec![0; (down * across) as usize], corner, across }
    }

    /// The tiles, in the order in which they were built.
    pub fn built(&self) -> &[Tile] {
        &self.tiles[1..]
    }

    /// The tile at `place`, without building it.
    #[inline(always)]
    pub fn peek(&self, place: Place) -> &Tile {
        &self[Slot(self.number(place).map_or(0, |number| self.slots[number]))]
    }

    #[inline(always)]
    pub fn slot(&mut self, place: Place) -> Slot {
        let Some(number) = self.number(place) else { return Slot::default() };
        if self.slots[number] == 0 {
            self.slots[number] = self.tiles.len() as u32;
            self.tiles.push(Tile::new(place));
        }
        Slot(self.slots[number])
    }

    /// The tile in `slot`, ready for a visit.
    #[inline(always)]
    pub fn with_walls(&mut self, slot: Slot) -> &mut Tile {
        let tile = &mut self.tiles[slot.0 as usize];
        if !tile.has_walls {
            tile.add_walls(&self.map.walls, self.map.goal);
        }
        tile
    }

    /// The tiles on the four sides of one, in the order of [`Direction::ALL`].
    #[inline(always)]
    pub fn neighbours(&mut self, of: Slot) -> [Slot; 4] {
        // The tile towards the goal is never off the map.
        if self[of].neighbours[Direction::Up as usize] == Slot::default() {
            self.link(of);
        }
        self[of].neighbours
    }

    #[inline(never)]
    fn link(&mut self, of: Slot) {
        let place = self[of].place;
        for side in Direction::ALL {
            self[of].neighbours[side as usize] = self.slot(place.beside(side));
        }
    }

    #[inline(always)]
    fn number(&self, place: Place) -> Option<usize> {
        let (row, col) = (place.row - self.corner.row, place.col - self.corner.col);
        let number = (row * self.across + col) as usize;
        ((0..self.across).contains(&col) && number < self.slots.len()).then_some(number)
    }
}

impl Index<Slot> for Atlas<'_> {
    type Output = Tile;

    fn index(&self, slot: Slot) -> &Tile {
        &self.tiles[slot.0 as usize]
    }
}

impl IndexMut<Slot> for Atlas<'_> {
    fn index_mut(&mut self, slot: Slot) -> &mut Tile {
        &mut self.tiles[slot.0 as usize]
    }
}
