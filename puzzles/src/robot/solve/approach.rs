//! A look at the goal's surroundings, for when the search is taking long.
//!
//! A* must finish a layer before it starts the next. So a wall just before the goal, which costs
//! one move more, makes it flood the whole map first; and a goal that is sealed in makes it flood
//! every layer. Both can be seen from close by. Start at once from every node of a ring of tiles
//! around the goal: whatever that search must add to f, every route from outside must add too.

use super::atlas::Atlas;
use super::nodes::Nodes;
use super::search::{Status, TileSearch};
use super::tile::Place;
use crate::robot::Map;

pub enum Approach<'a> {
    /// No route leads from the ring to the goal.
    Sealed,
    /// A finished search, whose route meets the lower bound.
    Shortcut(TileSearch<'a>),
    Unknown,
}

pub fn look<'a>(map: &'a Map, search: &TileSearch<'a>, ring: i32) -> Approach<'a> {
    let first_inside = search.atlas.built().iter().position(|tile| tile.place.ring() <= ring);
    // The start's tile is the first that was built.
    if first_inside == Some(0) {
        return Approach::Unknown;
    }
    let Some(detour) = least_detour(map, ring) else { return Approach::Sealed };

    // If this layer is the first to come inside the ring, no route is shorter than f + detour.
    // Leave the rest of the layer, and try for that with the tiles inside alone.
    if detour > 0 && first_inside.is_some_and(|first| first >= search.older_tiles) {
        let mut trial = search.clone();
        if matches!(trial.run(usize::MAX, ring), Status::Arrived) && trial.f == search.f + detour {
            return Approach::Shortcut(trial);
        }
    }
    Approach::Unknown
}

/// The least that f rises between `ring` and the goal.
fn least_detour(map: &Map, ring: i32) -> Option<usize> {
    let mut search = TileSearch::empty(Atlas::new(map, ring));
    for along in !ring..=ring {
        for (row, col) in [(along, ring), (along, !ring), (ring, along), (!ring, along)] {
            search.start_from(Place { row, col }, !Nodes::NONE);
        }
    }
    matches!(search.run(usize::MAX, ring), Status::Arrived).then_some(search.f)
}
