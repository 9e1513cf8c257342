//! A small search near the goal, for when the main search is taking long.
//!
//! A* must finish a layer before it starts the next. So a wall just before the goal, which costs
//! one move more, makes it flood the whole map first; and a goal that is walled in makes it flood
//! every layer. Both can be seen from close by. Start at once from every node of a ring of tiles
//! around the goal: whatever that search must add to f, every route from outside must add too.

use super::nodes::Nodes;
use super::search::{Status, TileSearch};
use super::tile::TilePos;
use super::tile_map::TileMap;
use crate::robot::Map;

pub enum NearGoal<'a> {
    /// No route leads from the ring to the goal.
    Unreachable,
    /// A finished search, whose route meets the lower bound.
    Shortcut(TileSearch<'a>),
    Unknown,
}

pub fn probe<'a>(map: &'a Map, search: &TileSearch<'a>, ring: i32) -> NearGoal<'a> {
    let first_inside = search.tiles.built().iter().position(|tile| tile.place.ring() <= ring);
    // The start's tile is the first that was built.
    if first_inside == Some(0) {
        return NearGoal::Unknown;
    }
    let Some(detour) = least_detour(map, ring) else { return NearGoal::Unreachable };

    // If this layer is the first to come inside the ring, no route is shorter than f + detour.
    // Leave the rest of the layer, and try for that with the tiles inside alone.
    if detour > 0 && first_inside.is_some_and(|first| first >= search.tiles_before_layer) {
        let mut trial = search.clone();
        if matches!(trial.run(usize::MAX, ring), Status::Arrived) && trial.f == search.f + detour {
            return NearGoal::Shortcut(trial);
        }
    }
    NearGoal::Unknown
}

/// The least that f rises between `ring` and the goal.
fn least_detour(map: &Map, ring: i32) -> Option<usize> {
    let mut search = TileSearch::empty(TileMap::new(map, ring));
    for along in !ring..=ring {
        for (row, col) in [(along, ring), (along, !ring), (ring, along), (!ring, along)] {
            search.start_from(TilePos { row, col }, !Nodes::NONE);
        }
    }
    matches!(search.run(usize::MAX, ring), Status::Arrived).then_some(search.f)
}
