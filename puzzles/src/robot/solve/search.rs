//! A* in layers of equal f, a tile at a time.
//!
//! A link raises f by 0, 1 or 2, so no priority queue is needed: each tile keeps the nodes that
//! wait for those three layers, and two stacks list the tiles to visit in this layer and the next.
//! A visit settles all that the waiting nodes reach in the tile at the present f, and passes the
//! rest on. Last in is first out, so within a layer the search heads straight for the goal, and on
//! an easy map it never builds the tiles far off its way.

use super::centre::Centre;
use super::nodes::Nodes;
use super::tile::{Tile, TileId, TilePos};
use super::tile_map::TileMap;
use crate::robot::Map;

#[derive(Clone)]
pub struct TileSearch<'a> {
    pub tiles: TileMap<'a>,
    /// The present layer.
    pub f: usize,
    /// How many tiles had been built when this layer began.
    pub tiles_before_layer: usize,
    /// The tiles to visit in this layer, and in the next.
    stacks: [Vec<TileId>; 2],
    visits: usize,
}

pub enum Status {
    /// A pose on the goal is settled, after `f` moves.
    Arrived,
    /// Nothing is left to visit.
    Exhausted,
    /// The visits allowed are used up.
    Paused,
}

impl<'a> TileSearch<'a> {
    pub fn empty(tiles: TileMap<'a>) -> Self {
        let stacks = [Vec::with_capacity(64), Vec::with_capacity(64)];
        Self { tiles, f: 0, tiles_before_layer: 0, stacks, visits: 0 }
    }

    pub fn from_start(map: &'a Map) -> Self {
        let start = Centre::of(map.robot).seen_from(map.goal);
        let (place, node) = TilePos::of(start);
        let mut search = Self { f: start.estimate(), ..Self::empty(TileMap::new(map, i32::MAX)) };
        search.start_from(place, node);
        search
    }

    /// Lets `nodes` of the tile at `place` wait in the present layer.
    pub fn start_from(&mut self, place: TilePos, nodes: Nodes) {
        let id = self.tiles.id(place);
        let tile = &mut self.tiles[id];
        tile.layers[self.f % 3] = nodes & tile.open;
        stack_if(true, &mut self.stacks[0], id, &mut tile.stacked[self.f % 3]);
    }

    /// How many poses are settled.
    pub fn poses(&self) -> usize {
        self.tiles.built().iter().map(Tile::settled_poses).sum()
    }

    /// Goes on until it has made `visits` in all, passing over the tiles beyond `last_ring`.
    pub fn run(&mut self, visits: usize, last_ring: i32) -> Status {
        while !self.stacks[0].is_empty() {
            // With the layers as constants, a visit finds its boards at fixed places.
            let stop = match self.f % 3 {
                0 => self.run_layer::<0, 1, 2>(visits, last_ring),
                1 => self.run_layer::<1, 2, 0>(visits, last_ring),
                _ => self.run_layer::<2, 0, 1>(visits, last_ring),
            };
            if let Some(status) = stop {
                return status;
            }
            self.stacks.swap(0, 1);
            (self.f, self.tiles_before_layer) = (self.f + 1, self.tiles.built().len());
        }
        Status::Exhausted
    }

    fn run_layer<const NOW: usize, const NEXT: usize, const LAST: usize>(
        &mut self,
        visits: usize,
        last_ring: i32,
    ) -> Option<Status> {
        while self.visits < visits {
            let id = self.stacks[0].pop()?;
            let tile = self.tiles.with_walls(id);
            let (rows, cols) = tile.place.depth();
            if rows.max(cols) > last_ring {
                continue;
            }
            let new = tile.settle([NOW, NEXT, LAST]);
            tile.stacked[NOW] = false;
            let waiting = (tile.layers[NEXT] | tile.layers[LAST]) & tile.open;
            stack_if(waiting.any(), &mut self.stacks[1], id, &mut tile.stacked[NEXT]);
            if !new.any() {
                continue;
            }
            self.visits += 1;
            let [above, below, left, right] = self.tiles.neighbours(id);

            self.pass(below, 1, [NEXT, LAST], new.below());
            self.pass(right, 1, [NEXT, LAST], new.rightward());
            let height = self.stacks[0].len();
            match rows {
                0 => self.pass(above, 0, [NOW, NEXT], new.across_row()),
                _ => self.pass(above, 0, [NOW], [new.above()]),
            }
            match cols {
                0 => self.pass(left, 0, [NOW, NEXT], new.across_col()),
                _ => self.pass(left, 0, [NOW], [new.leftward()]),
            }
            // The tile nearer to the goal's diagonal comes first: there the most ways stay open.
            if rows > cols && self.stacks[0].len() == height + 2 {
                self.stacks[0].swap(height, height + 1);
            }
            if (rows, cols) == (0, 0) && (new.horizontal | new.vertical) & 1 == 1 {
                return Some(Status::Arrived);
            }
        }
        if self.stacks[0].is_empty() { None } else { Some(Status::Paused) }
    }

    /// Lets each set of `nodes` wait in its layer, in the tile `id`. That tile goes on
    /// `stack`, for the first of the layers; its visit then stacks it for the second. Passing
    /// nothing costs less than a branch, which could not be predicted.
    #[inline(always)]
    fn pass<const N: usize>(
        &mut self,
        id: TileId,
        stack: usize,
        layers: [usize; N],
        nodes: [Nodes; N],
    ) {
        let tile = &mut self.tiles[id];
        let mut any_open = false;
        for (layer, nodes) in layers.into_iter().zip(nodes) {
            let open = nodes & tile.open;
            tile.layers[layer] = tile.layers[layer] | open;
            any_open |= open.any();
        }
        stack_if(any_open, &mut self.stacks[stack], id, &mut tile.stacked[layers[0]]);
    }
}

/// Without a branch, as this is the least predictable choice of the search.
#[inline(always)]
fn stack_if(wanted: bool, stack: &mut Vec<TileId>, id: TileId, stacked: &mut bool) {
    let height = stack.len() + usize::from(wanted & !*stacked);
    *stacked |= wanted;
    stack.push(id);
    stack.truncate(height);
}
