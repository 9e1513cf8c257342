//! The cursor, the start and the goal: how each is written, and that it is given only once.

use super::Reader;
use super::error::{Fault, Reading};
use super::token::{Token, Tokens, whole_number};
use crate::Cell;
use crate::robot::{Orientation, Pose};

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
    pub fn set(&mut self, value: Option<T>, place: &'a str) -> Reading<'a> {
        match (*self, value) {
            (Self::Fixed(_), _) => {}
            (_, None) => return Err(Fault::BadPosition.at(place)),
            (Self::Empty, Some(value)) => *self = Self::Read(value, place),
            (Self::Read(first, _), Some(value)) if first == value => {}
            (Self::Read(..), _) => return Err(Fault::SecondPosition.at(place)),
        }
        Ok(())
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

/// Numbers that stand together, as in `1, 0` or `1 | 0 | 14`.
pub(super) struct NumberRun<'a> {
    pub first: &'a str,
    pub second: Option<&'a str>,
    pub count: usize,
    pub text: &'a str,
}

impl<'a> NumberRun<'a> {
    /// Takes the run that comes next, if one does.
    pub fn take(tokens: &mut Tokens<'a>) -> Option<Self> {
        let start = tokens.rest;
        let first = term(tokens)?;
        let mut run = Self { first, second: None, count: 1, text: first };
        loop {
            let mut ahead = *tokens;
            ahead.take_if(|token| matches!(token, Token::Mark(',' | ';' | '|')));
            let Some(next) = term(&mut ahead) else { return Some(run) };
            *tokens = ahead;
            run.second.get_or_insert(next);
            run.count += 1;
            run.text = tokens.since(start).trim_start();
        }
    }

    pub fn cell(&self) -> Option<Cell> {
        Some(Cell::new(index(self.first)?, index(self.second?)?)).filter(|_| self.count == 2)
    }

    /// The pose that this run begins, with the `h` or `v` that may come next.
    pub fn pose(&self, tokens: &mut Tokens<'a>) -> Option<Pose> {
        let mut ahead = *tokens;
        ahead.skip_comma();
        let Token::Word(word) = ahead.take() else {
            return Some(Pose::new(self.cell()?, Orientation::Horizontal));
        };
        let orientation = match word {
            "h" | "H" | "horizontal" => Orientation::Horizontal,
            "v" | "V" | "vertical" => Orientation::Vertical,
            _ if matches!(ahead.peek(), Token::Close(_)) => return None,
            _ => return Some(Pose::new(self.cell()?, Orientation::Horizontal)),
        };
        *tokens = ahead;
        Some(Pose::new(self.cell()?, orientation))
    }
}

/// A number, with any arithmetic that follows: `2 - 1` must not pass for 2.
fn term<'a>(tokens: &mut Tokens<'a>) -> Option<&'a str> {
    let start = tokens.rest;
    tokens.take_if(|token| matches!(token, Token::Number(_)))?;
    let mut ahead = *tokens;
    if matches!(ahead.take(), Token::Mark('+' | '-' | '*' | '/'))
        && matches!(ahead.take(), Token::Number(_))
    {
        *tokens = ahead;
        return Some(tokens.since(start).trim_start());
    }
    Some(tokens.last)
}
