//! The cursor, the start and the goal: how each is written, and that it is given only once.

use super::Reader;
use super::error::{Fault, Reading};
use super::token::whole_number;
use super::value::terms;
use crate::Cell;
use crate::robot::{Orientation, Pose};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum End {
    Row,
    Col,
    Cursor,
    Start,
    Goal,
}

impl End {
    /// `R` and `C` are usually the board's size, so only longer names may have capitals. A Korean
    /// name may have an ending, as in `목적지는` or `시작점`.
    pub fn named(word: &str) -> Option<Self> {
        let is = |names: &[&str]| {
            let matches = |name: &&str| {
                word.eq_ignore_ascii_case(name) || !name.is_ascii() && word.starts_with(name)
            };
            names.iter().any(matches)
        };
        match word {
            "r" | "row" | "행" => Some(Self::Row),
            "c" | "col" | "column" | "열" => Some(Self::Col),
            _ if is(&["cursor", "커서"]) => Some(Self::Cursor),
            _ if is(&["start", "시작", "출발"]) => Some(Self::Start),
            _ => is(&["goal", "end", "target", "목적지", "목표", "도착"]).then_some(Self::Goal),
        }
    }

    pub fn is_of(self, is_cards: bool) -> bool {
        is_cards != matches!(self, Self::Start | Self::Goal)
    }
}

#[derive(Clone)]
pub(super) struct Ends<'a> {
    pub row: Setting<'a, usize>,
    pub col: Setting<'a, usize>,
    pub start: Setting<'a, Pose>,
    pub goal: Setting<'a, Cell>,
}

impl<'a> Ends<'a> {
    pub fn new(reader: &Reader) -> Self {
        Self {
            row: Setting::new(reader.cursor.map(|cell| cell.row)),
            col: Setting::new(reader.cursor.map(|cell| cell.col)),
            start: Setting::new(reader.start),
            goal: Setting::new(reader.goal),
        }
    }

    /// Records `value`, all of which must be the position.
    pub fn set(&mut self, end: End, value: &'a str) -> Reading<'a> {
        let cell = |row, col| Some(Cell::new(index(row)?, index(col)?));
        let pose = |row, col, lying| Some(Pose::new(cell(row, col)?, lying));
        match (end, &terms(value)[..]) {
            (End::Row, &[row]) => self.row.set(index(row), row),
            (End::Col, &[col]) => self.col.set(index(col), col),
            (End::Cursor, &[row, col]) => self.set_cursor(row, col),
            (End::Goal, &[row, col]) => self.goal.set(cell(row, col), value),
            (End::Start, &[row, col] | &[row, col, "h" | "H" | "horizontal"]) => {
                self.start.set(pose(row, col, Orientation::Horizontal), value)
            }
            (End::Start, &[row, col, "v" | "V" | "vertical"]) => {
                self.start.set(pose(row, col, Orientation::Vertical), value)
            }
            (End::Start, _) => self.start.set(None, value),
            (End::Goal, _) => self.goal.set(None, value),
            _ => self.row.set(None, value),
        }
    }

    pub fn set_cursor(&mut self, row: &'a str, col: &'a str) -> Reading<'a> {
        self.row.set(index(row), row)?;
        self.col.set(index(col), col)
    }
}

#[derive(Clone, Copy)]
pub(super) enum Setting<'a, T> {
    Empty,
    /// Set by the caller. What the text says does not matter.
    Fixed(T),
    Read(T, &'a str),
}

impl<'a, T: Copy + PartialEq> Setting<'a, T> {
    fn new(fixed: Option<T>) -> Self {
        fixed.map_or(Self::Empty, Self::Fixed)
    }

    /// Records what the text says at `place`. `None` is something that is no position.
    fn set(&mut self, value: Option<T>, place: &'a str) -> Reading<'a> {
        match (*self, value) {
            (Self::Fixed(_), _) => {}
            (_, None) => return Err(Fault::BadPosition.at(place)),
            (Self::Empty, Some(value)) => *self = Self::Read(value, place),
            (Self::Read(first, _), Some(value)) if first == value => {}
            (Self::Read(..), _) => return Err(Fault::SecondPosition.at(place)),
        }
        Ok(())
    }

    pub fn is_fixed(self) -> bool {
        matches!(self, Self::Fixed(_))
    }

    pub fn value(self) -> Option<T> {
        match self {
            Self::Empty => None,
            Self::Fixed(value) | Self::Read(value, _) => Some(value),
        }
    }

    pub fn place(self) -> Option<&'a str> {
        if let Self::Read(_, place) = self { Some(place) } else { None }
    }
}

pub(super) fn index(text: &str) -> Option<usize> {
    whole_number(text).map(|number| number as usize)
}
