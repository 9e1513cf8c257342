//! Reading the route off a finished search, from the goal back to the start.
//!
//! Each step back takes a neighbour that was settled one move earlier. Tiles keep only f mod 3,
//! and that is enough, because neighbours are one move apart at most.

use super::centre::{Centre, code_of};
use super::nodes::{down, right};
use super::search::Search;
use super::tile::Place;
use crate::Direction;

pub fn codes(search: &Search) -> Vec<u8> {
    let arrived = Centre::ON_GOAL.into_iter().find(|&pose| settled(search, pose, search.f));
    let at = arrived.expect("the search has arrived");
    let mut walk = Walk { at, moves: search.f, codes: vec![0; search.f] };
    while walk.moves > 0 {
        if !walk.back_through_tile(search) {
            let before = any_step_back(search, walk.at, walk.moves - 1);
            walk.back_by(before.expect("a settled pose has a neighbour that was settled earlier"));
        }
    }
    walk.codes
}

/// The pose reached after `moves` moves, and the codes of the moves after those.
struct Walk {
    /// As seen from the goal.
    at: Centre,
    moves: usize,
    codes: Vec<u8>,
}

impl Walk {
    #[inline(always)]
    fn back_by(&mut self, (down, right): (i32, i32)) {
        self.at = self.at.plus((down, right));
        self.moves -= 1;
        self.codes[self.moves] = code_of((-down, -right));
    }

    /// Retraces the moves that kept f inside this tile, and says whether there were any. Most
    /// moves are such, and take no look-up.
    #[inline(always)]
    fn back_through_tile(&mut self, search: &Search) -> bool {
        let (place, node) = Place::of(self.at);
        let layer = search.atlas.peek(place).settled_at(self.moves + self.at.estimate());
        let (out_down, out_right) = self.at.outward();
        let (mut bit, moves) = (node.horizontal | node.vertical, self.moves);
        loop {
            let vertical = i32::from(self.at.is_vertical());
            let (horizontal, square) = (1 - vertical, layer.squares & bit);
            let step;
            (bit, step) = if layer.horizontal & down(square) != 0 {
                (down(bit), (1 + horizontal, vertical))
            } else if layer.vertical & right(square) != 0 {
                (right(bit), (horizontal, 1 + vertical))
            } else if vertical == 1 && layer.vertical & down(bit) != 0 {
                (down(bit), (2, 0))
            } else if vertical == 0 && layer.horizontal & right(bit) != 0 {
                (right(bit), (0, 2))
            } else {
                return self.moves < moves;
            };
            self.back_by((step.0 * out_down, step.1 * out_right));
        }
    }
}

/// The step from `at` to a neighbour that was settled after `moves` moves.
fn any_step_back(search: &Search, at: Centre, moves: usize) -> Option<(i32, i32)> {
    let settled = |step| settled(search, at.plus(step), moves).then_some(step);
    let (down, right) = at.outward();
    // Most moves came from further out, so that way is tried first.
    for sign in [1, -1] {
        let (square, lengthwise) = match at.is_vertical() {
            true => ((0, sign * right), (2 * sign * down, 0)),
            false => ((sign * down, 0), (0, 2 * sign * right)),
        };
        if settled(square).is_some() {
            let sides = [(down, 0), (0, right), (-down, 0), (0, -right)];
            return sides.iter().find_map(|side| settled((square.0 + side.0, square.1 + side.1)));
        } else if settled(lengthwise).is_some() {
            return Some(lengthwise);
        }
    }
    None
}

/// Whether a pose was settled after `moves` moves, or a square entered from such a pose.
#[inline(always)]
fn settled(search: &Search, point: Centre, moves: usize) -> bool {
    let (place, node) = Place::of(point);
    let holds =
        |place| (search.atlas.peek(place).settled_at(moves + point.estimate()) & node).any();
    // A pose on the goal's row or column is in two tiles, and only one may have got to it.
    holds(place)
        || point.row == 0 && holds(place.beside(Direction::Up))
        || point.col == 0 && holds(place.beside(Direction::Left))
}
