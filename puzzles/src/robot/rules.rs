//! The rules, stated plainly. The solver shares no code with them.

use super::{Map, Move, Orientation, Pose, Rotation, solve};
use crate::{Cell, Direction, IllegalMove, Puzzle, Route, Size, puzzle::Sealed};

impl Map {
    fn beside(&self, cell: Cell, way: Direction) -> Result<Cell, IllegalMove> {
        self.size().neighbour(cell, way).ok_or(IllegalMove::OffMap)
    }

    fn landing(&self, cell: Cell, way: Direction) -> Result<Cell, IllegalMove> {
        let next = self.beside(cell, way)?;
        if self.is_free(next) { Ok(next) } else { Err(IllegalMove::HitsWall(next)) }
    }

    fn slide(&self, way: Direction) -> Result<[Cell; 2], IllegalMove> {
        let [first, second] = self.robot.cells();
        Ok([self.landing(first, way)?, self.landing(second, way)?])
    }

    fn turn(&self, rotation: Rotation, pivot: Cell) -> Result<[Cell; 2], IllegalMove> {
        let [first, second] = self.robot.cells();
        if pivot != first && pivot != second {
            return Err(IllegalMove::NotOnPivot(pivot));
        }
        let tip = if pivot == first { second } else { first };
        // Clockwise about the first cell, the tip swings down or left. Changing either the
        // pivot or the sense reverses that.
        let as_clockwise_about_first = (pivot == first) == (rotation == Rotation::Clockwise);
        let way = match (self.robot.orientation, as_clockwise_about_first) {
            (Orientation::Horizontal, true) => Direction::Down,
            (Orientation::Horizontal, false) => Direction::Up,
            (Orientation::Vertical, true) => Direction::Left,
            (Orientation::Vertical, false) => Direction::Right,
        };
        let (landing, corner) = (self.landing(pivot, way)?, self.beside(tip, way)?);
        if self.is_free(corner) {
            Ok([pivot, landing])
        } else {
            Err(IllegalMove::SweepsWall(corner))
        }
    }
}

impl Sealed for Map {}

impl Puzzle for Map {
    type Move = Move;

    const NAME: &'static str = "robot";

    fn size(&self) -> Size {
        self.walls.size()
    }

    fn moves(&self) -> impl Iterator<Item = Move> + use<> {
        let turns = self.robot.cells().into_iter().flat_map(|pivot| {
            [Rotation::Clockwise, Rotation::Anticlockwise].map(|sense| Move::Turn(sense, pivot))
        });
        Direction::ALL.map(Move::Slide).into_iter().chain(turns)
    }

    fn play(&mut self, step: Move) -> Result<(), IllegalMove> {
        let [one, other] = match step {
            Move::Slide(way) => self.slide(way)?,
            Move::Turn(rotation, pivot) => self.turn(rotation, pivot)?,
        };
        let orientation =
            if one.row == other.row { Orientation::Horizontal } else { Orientation::Vertical };
        self.robot = Pose::new(one.min(other), orientation);
        Ok(())
    }

    fn is_solved(&self) -> bool {
        self.robot.cells().contains(&self.goal)
    }

    fn memory(&self) -> usize {
        // Two bytes a cell for the search, and one for the longest route.
        3 * self.size().rows * self.size().cols
    }

    fn fewest_with_progress(&self, _: &(dyn Fn(f64) + Sync)) -> Option<usize> {
        solve::fewest(self)
    }

    fn solve_with_progress(&self, _: &(dyn Fn(f64) + Sync)) -> Option<Route<Move>> {
        solve::route(self)
    }
}
