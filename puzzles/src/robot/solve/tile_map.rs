//! The tiles of a map, each built when it is first touched.

use std::ops::{Index, IndexMut};

use super::tile::{Tile, TileId, TilePos};
use crate::Direction;
use crate::robot::Map;

#[derive(Clone)]
pub struct TileMap<'a> {
    map: &'a Map,
    tiles: Vec<Tile>,
    /// The id of each place, row by row from `corner`. Zeroed pages take no memory until used.
    ids: Vec<u32>,
    corner: TilePos,
    across: i32,
}

impl<'a> TileMap<'a> {
    /// Has room for the tiles of the map up to `last_ring`.
    pub fn new(map: &'a Map, last_ring: i32) -> Self {
        let (size, goal) = (map.walls.size(), map.goal);
        let reach = |cells: usize| (cells as i32 / 8).min(last_ring) + 1;
        let corner = TilePos { row: -reach(goal.row), col: -reach(goal.col) };
        let down = reach(size.rows - 1 - goal.row) - corner.row;
        let across = reach(size.cols - 1 - goal.col) - corner.col;
        let mut tiles = Vec::with_capacity(4 * (down + across) as usize);
        tiles.push(Tile { has_walls: true, ..Tile::default() });
        Self { map, tiles, ids: vec![0; (down * across) as usize], corner, across }
    }

    /// The tiles, in the order in which they were built.
    pub fn built(&self) -> &[Tile] {
        &self.tiles[1..]
    }

    /// The tile at `place`, without building it.
    #[inline(always)]
    pub fn peek(&self, place: TilePos) -> &Tile {
        &self[TileId(self.number(place).map_or(0, |number| self.ids[number]))]
    }

    #[inline(always)]
    pub fn id(&mut self, place: TilePos) -> TileId {
        let Some(number) = self.number(place) else { return TileId::default() };
        if self.ids[number] == 0 {
            self.ids[number] = self.tiles.len() as u32;
            self.tiles.push(Tile::new(place));
        }
        TileId(self.ids[number])
    }

    /// The tile `id`, ready for a visit.
    #[inline(always)]
    pub fn with_walls(&mut self, id: TileId) -> &mut Tile {
        let tile = &mut self.tiles[id.0 as usize];
        if !tile.has_walls {
            tile.add_walls(&self.map.walls, self.map.goal);
        }
        tile
    }

    /// The tiles on the four sides of one, in the order of [`Direction::ALL`].
    #[inline(always)]
    pub fn neighbours(&mut self, of: TileId) -> [TileId; 4] {
        // The tile towards the goal is never off the map.
        if self[of].neighbours[Direction::Up as usize] == TileId::default() {
            self.link(of);
        }
        self[of].neighbours
    }

    #[inline(never)]
    fn link(&mut self, of: TileId) {
        let place = self[of].place;
        for side in Direction::ALL {
            self[of].neighbours[side as usize] = self.id(place.beside(side));
        }
    }

    #[inline(always)]
    fn number(&self, place: TilePos) -> Option<usize> {
        let (row, col) = (place.row - self.corner.row, place.col - self.corner.col);
        let number = (row * self.across + col) as usize;
        ((0..self.across).contains(&col) && number < self.ids.len()).then_some(number)
    }
}

impl Index<TileId> for TileMap<'_> {
    type Output = Tile;

    fn index(&self, id: TileId) -> &Tile {
        &self.tiles[id.0 as usize]
    }
}

impl IndexMut<TileId> for TileMap<'_> {
    fn index_mut(&mut self, id: TileId) -> &mut Tile {
        &mut self.tiles[id.0 as usize]
    }
}
