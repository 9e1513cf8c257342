//! The tiles of a map, each built when it is first touched.

use std::ops::{Index, IndexMut};

use super::tile::{Place, Tile};
use crate::Direction;
use crate::robot::Map;

/// Where a tile is kept. The default stands for "not built", and holds a tile that is all wall.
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
    /// Has room for the tiles of the map up to `last_ring`, and one more on each side, which
    /// saves checking for the edge.
    pub fn new(map: &'a Map, last_ring: i32) -> Self {
        let (size, goal) = (map.walls.size(), map.goal);
        let reach = |cells: usize| (cells as i32 / 8).min(last_ring) + 2;
        let corner = Place { row: -reach(goal.row), col: -reach(goal.col) };
        let down = reach(size.rows - goal.row) - corner.row;
        let across = reach(size.cols - goal.col) - corner.col;
        let mut tiles = Vec::with_capacity(4 * (down + across) as usize);
        tiles.push(Tile::default());
        Self { map, tiles, slots: vec![0; (down * across) as usize], corner, across }
    }

    /// The tiles, in the order in which they were built.
    pub fn built(&self) -> &[Tile] {
        &self.tiles[1..]
    }

    pub fn has_room_for(&self, place: Place) -> bool {
        (0..self.across).contains(&(place.col - self.corner.col))
            && self.number(place) < self.slots.len()
    }

    /// The tile at `place`, without building it.
    #[inline(always)]
    pub fn peek(&self, place: Place) -> &Tile {
        &self[Slot(self.slots[self.number(place)])]
    }

    #[inline(never)]
    pub fn slot(&mut self, place: Place) -> Slot {
        let number = self.number(place);
        if self.slots[number] == 0 {
            self.slots[number] = self.tiles.len() as u32;
            self.tiles.push(Tile::new(&self.map.walls, self.map.goal, place));
        }
        Slot(self.slots[number])
    }

    #[inline(always)]
    pub fn beside(&mut self, from: Slot, side: Direction) -> Slot {
        if self[from].neighbours[side as usize] == Slot::default() {
            self[from].neighbours[side as usize] = self.slot(self[from].place.beside(side));
        }
        self[from].neighbours[side as usize]
    }

    #[inline(always)]
    fn number(&self, place: Place) -> usize {
        ((place.row - self.corner.row) * self.across + place.col - self.corner.col) as usize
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
