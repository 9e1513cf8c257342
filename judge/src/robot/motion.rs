//! The robot's moves as learners write them: two cells, each shifted by a direction.

use fewest_puzzles::robot::{Move, Rotation};
use fewest_puzzles::{Cell, Direction, Size};

/// The robot's two cells, in the order in which a solution keeps them.
pub type Body = [Cell; 2];

pub const START: Body = [Cell::new(0, 0), Cell::new(0, 1)];

/// A slide, or a turn that swings the other end towards `way`.
#[derive(Clone, Copy)]
pub struct Motion {
    pub way: Direction,
    /// The end that stays put: 0 or 1.
    pub pivot: Option<usize>,
    /// Whether the robot lies along a row beforehand.
    pub flat: bool,
}

pub fn is_flat(body: Body) -> bool {
    body[0].row == body[1].row
}

pub fn sorted(body: Body) -> Body {
    [body[0].min(body[1]), body[0].max(body[1])]
}

impl Motion {
    /// The four slides and the four turns.
    pub fn all(flat: bool) -> Vec<Self> {
        let motions = [None, Some(0), Some(1)]
            .into_iter()
            .flat_map(|pivot| Direction::ALL.map(|way| Self { way, pivot, flat }));
        motions.filter(|motion| motion.pivot.is_none() || motion.is_sideways()).collect()
    }

    pub fn is_sideways(self) -> bool {
        self.flat == matches!(self.way, Direction::Up | Direction::Down)
    }

    pub fn is_back(self) -> bool {
        matches!(self.way, Direction::Up | Direction::Left)
    }

    /// Where it takes `body`, walls aside, and the corner that a turn sweeps. Each end keeps its
    /// place in the order.
    pub fn apply(self, body: Body, size: Size) -> Option<(Body, Option<Cell>)> {
        let mut next = [size.neighbour(body[0], self.way)?, size.neighbour(body[1], self.way)?];
        let Some(pivot) = self.pivot else { return Some((next, None)) };
        let corner = next[1 - pivot];
        (next[pivot], next[1 - pivot]) = (body[pivot], next[pivot]);
        Some((next, Some(corner)))
    }

    /// Its name when made from `body`.
    pub fn name(self, body: Body) -> Move {
        let Some(end) = self.pivot else { return Move::Slide(self.way) };
        // About the top or left cell, a clockwise turn swings the other end down or left.
        let down_or_left = matches!(self.way, Direction::Down | Direction::Left);
        let clockwise = down_or_left == (body[end] < body[1 - end]);
        Move::Turn(if clockwise { Rotation::Clockwise } else { Rotation::Anticlockwise }, body[end])
    }
}
