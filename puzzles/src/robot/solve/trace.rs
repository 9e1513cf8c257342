//! Reading the route off a finished search, from the goal back to the start.
//!
//! Each step back takes a neighbour that was settled one move earlier. Tiles keep only f mod 3,
//! and that is enough, because neighbours are one move apart at most.
//!
//! ```text
//! . H . l     A horizontal pose H came lengthwise from l, or through the square Q from one of
//! s Q s .     its other sides s. The same holds to the left and above, but most moves come from
//! . s . .     the sides drawn, which face away from the goal. A point is half a cell.
//! ```

use super::centre::{Centre, ON_GOAL, Offset, by, code_of};
use super::nodes::{Nodes, down, right};
use super::search::TileSearch;
use super::tile::TilePos;
use crate::Direction;

/// The steps back that keep f, as a tile is mirrored. Each is also its half cells to the right.
const DOWN: usize = 0;
const DOWN_RIGHT: usize = 1;
const RIGHT: usize = 2;

/// The codes of the moves that those steps undo, by whether the tile is above the goal and whether
/// it is left of it.
const CODES: [[[u8; 3]; 2]; 2] = {
    const fn codes(down: i32, right: i32) -> [u8; 3] {
        [code_of(by(2 * down, 0)), code_of(by(down, right)), code_of(by(0, 2 * right))]
    }
    [[codes(-1, -1), codes(-1, 1)], [codes(1, -1), codes(1, 1)]]
};

pub fn codes(search: &TileSearch) -> Vec<u8> {
    let mut ends = ON_GOAL.into_iter().map(|offset| Centre { row: 0, col: 0 }.plus(offset));
    let at = ends.find(|&pose| settled(search, pose, search.f)).expect("the search has arrived");
    let mut trace = Trace { at, moves: search.f, codes: vec![0; search.f] };
    while trace.moves > 0 {
        if !trace.back_through_tile(search) {
            let before = any_step_back(search, trace.at, trace.moves - 1);
            trace.back_by(before.expect("a settled pose has a neighbour that was settled earlier"));
        }
    }
    trace.codes
}

/// The pose reached after `moves` moves, and the codes of the moves after those.
struct Trace {
    /// As seen from the goal.
    at: Centre,
    moves: usize,
    codes: Vec<u8>,
}

impl Trace {
    #[inline(always)]
    fn back_by(&mut self, step: Offset) {
        self.at = self.at.plus(step);
        self.moves -= 1;
        self.codes[self.moves] = code_of(by(-step.down, -step.right));
    }

    /// Retraces the moves that kept f, until they leave this tile, and says whether there were
    /// any. Most moves are such, and take no look-up.
    #[inline(always)]
    fn back_through_tile(&mut self, search: &TileSearch) -> bool {
        let (place, node) = TilePos::of(self.at);
        let (tile, f) = (search.tiles.peek(place), self.moves + self.at.estimate());
        let here = tile.settled_at(f);
        let outward = self.at.outward();
        let codes = &CODES[usize::from(outward.down < 0)][usize::from(outward.right < 0)];
        let (mut bit, mut vertical) = (node.horizontal | node.vertical, self.at.is_vertical());
        let (mut way, mut moves) = (by(0, 0), self.moves);
        // Back through the square to one of its far sides, or else lengthwise.
        let mut back = |below: Nodes, beyond: Nodes| {
            let square = here.squares & bit;
            let step;
            (step, bit, vertical) = if below.horizontal & square != 0 {
                (if vertical { DOWN_RIGHT } else { DOWN }, down(bit), false)
            } else if beyond.vertical & square != 0 {
                (if vertical { RIGHT } else { DOWN_RIGHT }, right(bit), true)
            } else if vertical && below.vertical & bit != 0 {
                (DOWN, down(bit), true)
            } else if !vertical && beyond.horizontal & bit != 0 {
                (RIGHT, right(bit), false)
            } else {
                return false;
            };
            (way.down, way.right) = (way.down + 2 - step as i32, way.right + step as i32);
            moves -= 1;
            self.codes[moves] = codes[step];
            true
        };
        while back(here.pulled_up(Nodes::NONE), here.pulled_left(Nodes::NONE)) {}
        // One more step may lead into the next tile.
        let beside = |side: Direction| search.tiles[tile.neighbours[side as usize]].settled_at(f);
        back(here.pulled_up(beside(Direction::Down)), here.pulled_left(beside(Direction::Right)));
        self.at = self.at.plus(by(way.down * outward.down, way.right * outward.right));
        std::mem::replace(&mut self.moves, moves) > moves
    }
}

/// The step from `at` to a neighbour that was settled after `moves` moves.
fn any_step_back(search: &TileSearch, at: Centre, moves: usize) -> Option<Offset> {
    let settled = |step| settled(search, at.plus(step), moves).then_some(step);
    let Offset { down, right } = at.outward();
    // Outwards first.
    for sign in [1, -1] {
        let (square, lengthwise) = match at.is_vertical() {
            true => (by(0, sign * right), by(2 * sign * down, 0)),
            false => (by(sign * down, 0), by(0, 2 * sign * right)),
        };
        if settled(square).is_some() {
            let sides = [by(down, 0), by(0, right), by(-down, 0), by(0, -right)];
            let through = |side: &Offset| by(square.down + side.down, square.right + side.right);
            return sides.iter().map(through).find_map(settled);
        } else if settled(lengthwise).is_some() {
            return Some(lengthwise);
        }
    }
    None
}

/// Whether a pose was settled after `moves` moves, or a square entered from such a pose.
#[inline(always)]
fn settled(search: &TileSearch, point: Centre, moves: usize) -> bool {
    let (place, node) = TilePos::of(point);
    let holds =
        |place| (search.tiles.peek(place).settled_at(moves + point.estimate()) & node).any();
    // A pose on the goal's row or column is in two tiles, and only one may have got to it.
    holds(place)
        || point.row == 0 && holds(place.beside(Direction::Up))
        || point.col == 0 && holds(place.beside(Direction::Left))
}
