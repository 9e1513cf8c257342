//! The cursor, the start and the goal: how each is written, and that it is given only once.

use super::Reader;
use super::error::{Fault, Reading};
use super::token::{Token, Tokens, whole_number};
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
    /// `R` and `C` are usually the board's size, so only longer names may have capitals.
    pub fn named(word: &str) -> Option<Self> {
        match (word, &*word.get(..word.len().min(12))?.to_ascii_lowercase()) {
            ("r" | "row" | "행", _) => Some(Self::Row),
            ("c" | "col" | "column" | "열", _) => Some(Self::Col),
            (_, "cursor" | "커서") => Some(Self::Cursor),
            (_, "start" | "시작" | "출발") => Some(Self::Start),
            (_, "goal" | "end" | "target" | "목적지" | "목표" | "도착") => Some(Self::Goal),
            _ => None,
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

/// The first few terms of `value`, without its constructor and punctuation: `Point(1, 0)` has two.
pub(super) fn terms(value: &str) -> Vec<&str> {
    let (mut tokens, mut terms) = (Tokens::new(value), Vec::new());
    let mut ahead = tokens;
    if let Token::Open(_) = ahead.after_words() {
        tokens = ahead;
    }
    while terms.len() < 4 {
        match tokens.take() {
            Token::End => break,
            Token::Open(_) | Token::Close(_) | Token::Mark(',' | ';' | '|' | '.') => {}
            _ => terms.push(tokens.last),
        }
    }
    terms
}
