//! A* in layers of equal f, a tile at a time.
//!
//! A link raises f by 0, 1 or 2, so three stacks of tiles stand in for a priority queue. A visit
//! settles all that the tile's waiting nodes reach at the present f, and passes the rest on. Last
//! in is first out, so within a layer the search dives for the goal, and on an easy map it never
//! builds the tiles off its way.

use super::centre::Centre;
use super::tile::{Nodes, Place, Tile};
use crate::robot::Map;

#[derive(Clone)]
pub struct Search<'a> {
    map: &'a Map,
    /// In the order in which they were first touched, after one that stands for "not built".
    pub tiles: Vec<Tile>,
    /// For each place, row by row from `corner`, where its tile is in `tiles`.
    slots: Vec<u32>,
    corner: Place,
    across: i32,
    /// Tiles with nodes waiting, by f mod 3.
    stacks: [Vec<u32>; 3],
    /// The present layer.
    pub f: usize,
    /// How many tiles had been built when this layer began.
    pub older_tiles: usize,
}

pub enum Status {
    /// A pose on the goal is settled, after `f` moves.
    Arrived,
    /// Nothing is left to visit.
    Dry,
    /// The visits allowed are used up.
    Paused,
}

impl<'a> Search<'a> {
    /// A search with nothing in it yet, and room for the tiles up to one past `last_ring`.
    pub fn empty(map: &'a Map, last_ring: i32) -> Self {
        let (size, goal) = (map.walls.size(), map.goal);
        // One more tile on each side, all wall, saves checking for the edge.
        let tiles = |cells: usize| (cells as i32 / 8).min(last_ring) + 2;
        let corner = Place { row: -tiles(goal.row), col: -tiles(goal.col) };
        let down = tiles(size.rows - goal.row) - corner.row;
        let across = tiles(size.cols - goal.col) - corner.col;
        let mut tiles = Vec::with_capacity(4 * (down + across) as usize);
        tiles.push(Tile { place: corner, open: Nodes::NONE, layers: [Nodes::NONE; 3] });
        let stacks = [(); 3].map(|()| Vec::with_capacity(tiles.capacity()));
        let slots = vec![0; (down * across) as usize];
        Self { map, tiles, slots, corner, across, stacks, f: 0, older_tiles: 1 }
    }

    pub fn from_start(map: &'a Map) -> Self {
        let mut search = Self::empty(map, i32::MAX);
        let start = Centre::of(map.robot).seen_from(map.goal);
        search.f = start.estimate();
        let (place, node) = locate(start);
        search.offer(place, [(search.f % 3, node)]);
        search
    }

    /// Goes on for at most `visits`, passing over the tiles beyond `last_ring`.
    pub fn run(&mut self, visits: usize, last_ring: i32) -> Status {
        let mut now = self.f % 3;
        for _ in 0..visits {
            let slot = loop {
                if let Some(slot) = self.stacks[now].pop() {
                    break slot;
                } else if self.stacks.iter().all(Vec::is_empty) {
                    return Status::Dry;
                }
                (self.f, now, self.older_tiles) = (self.f + 1, [1, 2, 0][now], self.tiles.len());
            };
            if self.visit(slot, now, last_ring) {
                return Status::Arrived;
            }
        }
        Status::Paused
    }

    /// Whether the visit settled a pose on the goal.
    #[inline(always)]
    fn visit(&mut self, slot: u32, now: usize, last_ring: i32) -> bool {
        let tile = &mut self.tiles[slot as usize];
        let (place, waiting) = (tile.place, tile.layers[now] & tile.open);
        if !waiting.any() || place.ring() > last_ring {
            return false;
        }
        let (next, last) = [(1, 2), (2, 0), (0, 1)][now];
        let new = waiting.flood(tile.open);
        tile.open = tile.open & !new;
        tile.layers[now] = tile.layers[now] | new;
        for (layer, nodes) in [next, last].into_iter().zip(new.inside()) {
            tile.layers[layer] = tile.layers[layer] & !new;
            wait(tile, slot, layer, nodes, &mut self.stacks);
        }

        let ([below, far_below], [right, far_right]) = (new.below(), new.rightward());
        self.offer(place.away(1, 0), [(next, below), (last, far_below)]);
        self.offer(place.away(0, 1), [(next, right), (last, far_right)]);
        // The side that is further from the goal goes on the stack last, and so is tried first:
        // near the diagonal the most ways stay open.
        let (rows, cols) = place.depth();
        if rows > cols {
            self.offer_leftward(place, new, now, next);
            self.offer_above(place, new, now, next);
        } else {
            self.offer_above(place, new, now, next);
            self.offer_leftward(place, new, now, next);
        }
        rows == 0 && cols == 0 && (new.horizontal | new.vertical) & 1 == 1
    }

    #[inline(always)]
    fn offer_above(&mut self, from: Place, new: Nodes, now: usize, next: usize) {
        if from.depth().0 > 0 {
            self.offer(from.away(-1, 0), [(now, new.above())]);
        } else {
            let [same, slid] = new.across_row();
            self.offer(from.away(-1, 0), [(now, same), (next, slid)]);
        }
    }

    #[inline(always)]
    fn offer_leftward(&mut self, from: Place, new: Nodes, now: usize, next: usize) {
        if from.depth().1 > 0 {
            self.offer(from.away(0, -1), [(now, new.leftward())]);
        } else {
            let [same, slid] = new.across_col();
            self.offer(from.away(0, -1), [(now, same), (next, slid)]);
        }
    }

    /// Lets nodes of the tile at `place` wait in their layers, building it if need be.
    #[inline(always)]
    pub fn offer<const N: usize>(&mut self, place: Place, offers: [(usize, Nodes); N]) {
        if offers.iter().fold(Nodes::NONE, |all, &(_, nodes)| all | nodes).any() {
            let index = self.index(place);
            if self.slots[index] == 0 {
                self.build(place);
            }
            let slot = self.slots[index];
            for (layer, nodes) in offers {
                wait(&mut self.tiles[slot as usize], slot, layer, nodes, &mut self.stacks);
            }
        }
    }

    #[inline(never)]
    fn build(&mut self, place: Place) {
        let index = self.index(place);
        self.slots[index] = self.tiles.len() as u32;
        self.tiles.push(Tile::new(&self.map.walls, self.map.goal, place));
    }

    #[inline(always)]
    fn index(&self, place: Place) -> usize {
        ((place.row - self.corner.row) * self.across + place.col - self.corner.col) as usize
    }

    /// Whether there is room for a tile at `place`.
    pub fn covers(&self, place: Place) -> bool {
        (0..self.across).contains(&(place.col - self.corner.col))
            && self.index(place) < self.slots.len()
    }

    /// Whether the pose or square at `point`, seen from the goal, was settled after `moves`
    /// moves. Only f mod 3 is kept, which is enough: neighbours differ by one move at most.
    #[inline(always)]
    pub fn settled_after(&self, point: Centre, moves: usize) -> bool {
        let (place, node) = locate(point);
        let layer = (moves + point.estimate()) % 3;
        let holds = |place| {
            let tile = &self.tiles[self.slots[self.index(place)] as usize];
            (tile.layers[layer] & !tile.open & node).any()
        };
        holds(place)
            || point.row == 0 && holds(place.away(-1, 0))
            || point.col == 0 && holds(place.away(0, -1))
    }
}

/// Adds the open ones of `nodes` to a layer, and stacks the tile unless it is there already.
#[inline(always)]
fn wait(tile: &mut Tile, slot: u32, layer: usize, nodes: Nodes, stacks: &mut [Vec<u32>; 3]) {
    let (nodes, before) = (nodes & tile.open, tile.layers[layer]);
    tile.layers[layer] = before | nodes;
    if nodes.any() & !(before & tile.open).any() {
        stacks[layer].push(slot);
    }
}

/// The tile and the node of a pose or square, seen from the goal.
#[inline(always)]
fn locate(point: Centre) -> (Place, Nodes) {
    let (row, col) = (point.row.abs() / 2, point.col.abs() / 2);
    let side = |tiles: i32, sign: i32| if sign < 0 { !tiles } else { tiles };
    let place = Place { row: side(row / 8, point.row), col: side(col / 8, point.col) };
    let bit = 1 << (row % 8 * 8 + col % 8);
    let node = match (point.row & 1, point.col & 1) {
        (0, _) => Nodes { horizontal: bit, ..Nodes::NONE },
        (_, 0) => Nodes { vertical: bit, ..Nodes::NONE },
        _ => Nodes { squares: bit, ..Nodes::NONE },
    };
    (place, node)
}
