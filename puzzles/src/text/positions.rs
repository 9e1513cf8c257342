//! The cursor, the start and the goal: how each is written, and that it is given only once.

use super::error::{Fault, ReadResult};
use super::token::{Token, Tokens, index};
use crate::Cell;
use crate::robot::{Orientation, Pose};

/// In tokens. No position is nearly so long.
const LONGEST_VALUE: usize = 32;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Position {
    Row,
    Col,
    Cursor,
    Start,
    Goal,
}

impl Position {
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

    pub fn is_for_cards(self) -> bool {
        !matches!(self, Self::Start | Self::Goal)
    }
}

/// A position with its text, or the reason why the text is none. The error is kept for later,
/// since it does not matter if the caller gives the position, or the puzzle has none such.
pub(super) type Setting<'a, T> = Option<ReadResult<'a, (T, &'a str)>>;

#[derive(Default)]
pub(super) struct Positions<'a> {
    pub row: Setting<'a, usize>,
    pub col: Setting<'a, usize>,
    pub start: Setting<'a, Pose>,
    pub goal: Setting<'a, Cell>,
}

impl<'a> Positions<'a> {
    /// All of `text` must be the position, so that `2 - 1` never passes for 2.
    pub fn set(&mut self, position: Position, text: &'a str) {
        let cell = |row, col| Some(Cell::new(index(row)?, index(col)?));
        let pose = |row, col, orientation| Some(Pose::new(cell(row, col)?, orientation));
        match (position, &terms(text)[..]) {
            (Position::Row, &[row]) => record(&mut self.row, index(row), row),
            (Position::Col, &[col]) => record(&mut self.col, index(col), col),
            (Position::Cursor, &[row, col]) => self.set_cursor(row, col),
            (Position::Goal, &[row, col]) => record(&mut self.goal, cell(row, col), text),
            (Position::Start, &[row, col] | &[row, col, "h" | "H" | "horizontal"]) => {
                record(&mut self.start, pose(row, col, Orientation::Horizontal), text)
            }
            (Position::Start, &[row, col, "v" | "V" | "vertical"]) => {
                record(&mut self.start, pose(row, col, Orientation::Vertical), text)
            }
            (Position::Start, _) => record(&mut self.start, None, text),
            (Position::Goal, _) => record(&mut self.goal, None, text),
            _ => record(&mut self.row, None, text),
        }
    }

    pub fn set_cursor(&mut self, row: &'a str, col: &'a str) {
        record(&mut self.row, index(row), row);
        record(&mut self.col, index(col), col);
    }
}

fn record<'a, T: PartialEq>(setting: &mut Setting<'a, T>, value: Option<T>, text: &'a str) {
    *setting = Some(match (&*setting, value) {
        (Some(Err(_)), _) => return,
        (Some(Ok((first, _))), Some(value)) if *first == value => return,
        (Some(Ok(_)), Some(_)) => Err(Fault::SecondPosition.at(text)),
        (None, Some(value)) => Ok((value, text)),
        (_, None) => Err(Fault::BadPosition.at(text)),
    });
}

/// Takes the rest of a statement or an argument list, up to the next name.
pub(super) fn take_value<'a>(tokens: &mut Tokens<'a>) -> &'a str {
    let (start, mut depth) = (tokens.rest, 0);
    for count in 0..LONGEST_VALUE {
        let mut ahead = *tokens;
        let is_over = count > 0 && tokens.last != "," && tokens.ends_line();
        match (ahead.take(), ahead.peek()) {
            (Token::Open(_), _) if depth > 0 || !is_over => depth += 1,
            (Token::Close(_), _) if depth > 0 => depth -= 1,
            (Token::Close(_) | Token::End, _) => break,
            _ if depth > 0 => {}
            (Token::Mark(';'), Token::Number(_)) if !ahead.ends_line() => {}
            (Token::Name(_) | Token::Mark(';'), _) => break,
            // `start 0,0 goal 1,1`
            (Token::Word(word), Token::Number(_) | Token::Word(_) | Token::Open(_))
                if Position::named(word).is_some() =>
            {
                break;
            }
            _ if is_over => break,
            _ => {}
        }
        *tokens = ahead;
    }
    tokens.since(start).trim()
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
