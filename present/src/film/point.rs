//! Places in a picture. A cell is 100 units wide, so whole numbers are exact enough.

use std::fmt;
use std::ops::{Add, Mul, Sub};

use fewest_puzzles::{Cell, Direction};

use super::timeline::decimal;

pub const CELL: f64 = 100.0;

/// A place or a displacement, shown as SVG takes it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub across: f64,
    pub down: f64,
}

impl Point {
    pub const fn new(across: f64, down: f64) -> Self {
        Self { across, down }
    }

    /// The middle of `cell`.
    pub fn of(cell: Cell) -> Self {
        Self::new(cell.col as f64 + 0.5, cell.row as f64 + 0.5) * CELL
    }

    pub fn coordinates(self) -> [f64; 2] {
        [self.across, self.down]
    }

    /// One unit in that direction.
    pub fn unit(way: Direction) -> Self {
        match way {
            Direction::Up => Self::new(0.0, -1.0),
            Direction::Down => Self::new(0.0, 1.0),
            Direction::Left => Self::new(-1.0, 0.0),
            Direction::Right => Self::new(1.0, 0.0),
        }
    }

    /// The point `share` of the way to `end`.
    pub fn towards(self, end: Self, share: f64) -> Self {
        self + (end - self) * share
    }

    /// Turned clockwise about the origin.
    pub fn turned(self, degrees: f64) -> Self {
        let (sin, cos) = degrees.to_radians().sin_cos();
        Self::new(self.across * cos - self.down * sin, self.across * sin + self.down * cos)
    }

    /// Degrees clockwise from pointing right.
    pub fn angle(self) -> f64 {
        self.down.atan2(self.across).to_degrees()
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.across + other.across, self.down + other.down)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self + other * -1.0
    }
}

impl Mul<f64> for Point {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        Self::new(self.across * factor, self.down * factor)
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", decimal(self.across, 0), decimal(self.down, 0))
    }
}
