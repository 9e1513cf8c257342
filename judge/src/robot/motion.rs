//! The robot's moves as learners write them: two cells, each shifted by a direction.

use fewest_puzzles::Direction::{Down, Left, Right, Up};
use fewest_puzzles::robot::{Move, Rotation};
use fewest_puzzles::{Cell, Direction, Size};

use crate::MoveKind;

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
    pub fn all(flat: bool) -> [Self; 8] {
        let across = if flat { [Up, Down] } else { [Left, Right] };
        std::array::from_fn(|index| match index.checked_sub(4) {
            None => Self { way: Direction::ALL[index], pivot: None, flat },
            Some(turn) => Self { way: across[turn % 2], pivot: Some(turn / 2), flat },
        })
    }

    /// All sixteen.
    pub fn every() -> impl Iterator<Item = Self> {
        [true, false].into_iter().flat_map(Self::all)
    }

    /// A number of its own, below sixteen.
    pub fn index(self) -> usize {
        let turn = |end| 4 + 2 * end + usize::from(self.is_back());
        8 * usize::from(self.flat) + self.pivot.map_or(self.way as usize, turn)
    }

    /// Whether it goes across the robot's length.
    pub fn is_sideways(self) -> bool {
        self.flat == matches!(self.way, Up | Down)
    }

    pub fn is_back(self) -> bool {
        matches!(self.way, Up | Left)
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

    /// About the top or left cell, a clockwise turn swings the other end down or left.
    pub fn is_clockwise(self) -> bool {
        matches!(self.way, Down | Left) == (self.pivot == Some(0))
    }

    /// The move that it is from `body`, whose top or left cell is first.
    pub fn made_from(self, body: Body) -> Move {
        let sense = if self.is_clockwise() { Rotation::Clockwise } else { Rotation::Anticlockwise };
        self.pivot.map_or(Move::Slide(self.way), |end| Move::Turn(sense, body[end]))
    }

    pub fn kind(self) -> MoveKind {
        let Self { way, pivot, flat } = self;
        let turn = |pivot| MoveKind::Turn { flat, way, pivot, clockwise: self.is_clockwise() };
        pivot.map_or(MoveKind::Slide { flat, way }, turn)
    }
}
