//! The code or prose around a board. Its numbers get their meaning from what leads up to them.
//!
//! ```text
//! [[...]], 1, 0      r = 1; c = 0      r, c = 1, 0      solution(board, 1, 0)      goal: 3, 4
//! ```

use super::ends::{NumberRun, index};
use super::error::{Fault, Reading};
use super::grid::Grid;
use super::token::{Token, Tokens};
use super::{Draft, literal, object};

const STARTS: &[&str] = &["start", "시작", "출발"];
const GOALS: &[&str] = &["goal", "end", "target", "목적지", "목표", "도착"];

/// These may stand between a name and its value, as in `val r: Int = 1` or `start position: 1, 0`.
const FILLERS: &[&str] = &["int", "long", "number", "i32", "i64", "usize", "position", "위치"];

fn is_among(names: &[&str], word: &str) -> bool {
    names.iter().any(|name| name.eq_ignore_ascii_case(word))
}

fn names_an_end(word: &str) -> bool {
    is_among(STARTS, word) || is_among(GOALS, word)
}

/// What leads up to the next number.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Lead<'a> {
    /// The board, and nothing since but punctuation.
    Board,
    /// The last two words, in order.
    Names(&'a str, &'a str),
    /// A word and a comma: more names may follow.
    Listed(&'a str),
    /// The number is an operand or a call's first argument, as in `n - 1` or `range(0, 4)`.
    Code,
    Prose,
}

impl<'a> Lead<'a> {
    fn then(self, token: Token<'a>, rest: &str) -> Self {
        match (self, token) {
            (_, Token::Word(word) | Token::Name(word)) if is_among(FILLERS, word) => self,
            // `start = new Point(1, 0)`
            (Self::Names(_, name), Token::Word(word))
                if names_an_end(name) && !names_an_end(word) =>
            {
                self
            }
            (_, Token::Word(word)) if rest.starts_with('(') && !names_an_end(word) => Self::Code,
            (Self::Names(_, one) | Self::Listed(one), Token::Word(two) | Token::Name(two)) => {
                Self::Names(one, two)
            }
            (_, Token::Word(word) | Token::Name(word)) => Self::Names("", word),
            (Self::Names(_, word), Token::Mark(',')) => Self::Listed(word),
            (_, Token::Mark('+' | '-' | '*' | '/')) => Self::Code,
            (Self::Board, _) | (_, Token::Open(_)) => self,
            _ => Self::Prose,
        }
    }
}

/// Reads the board in `code`, and whatever is said of its ends.
pub(super) fn read<'a>(code: &'a str, draft: &mut Draft<'a>) -> Reading<'a> {
    let (mut tokens, mut lead) = (Tokens::new(code), Lead::Prose);
    let mut open_squares = 0_usize;
    loop {
        lead = take_numbers(lead, &mut tokens, draft)?;
        let before = tokens.last;
        match tokens.take() {
            Token::End if draft.grid.size().rows == 0 => return Err(Fault::NoBoard.nowhere()),
            Token::End => return Ok(()),
            Token::Open(open) if literal::opens_object(open, tokens) => {
                object::read(&mut tokens, draft)?;
                lead = Lead::Board;
            }
            Token::Open(open) if literal::opens_board(open, tokens) => {
                literal::read(&mut tokens, &mut draft.grid)?;
                check_whole(before, tokens, &draft.grid)?;
                lead = Lead::Board;
            }
            // The board was closed too early, and has lost rows.
            Token::Close(']') if open_squares == 0 && draft.grid.size().rows > 0 => {
                return Err(Fault::Unexpected.at(tokens.last));
            }
            token => {
                open_squares += usize::from(token == Token::Open('['));
                open_squares -= usize::from(token == Token::Close(']') && open_squares > 0);
                lead = lead.then(token, tokens.rest);
            }
        }
    }
}

/// Reads what a title or a footer says of the ends.
pub(super) fn read_names<'a>(prose: &'a str, draft: &mut Draft<'a>) -> Reading<'a> {
    let (mut tokens, mut lead) = (Tokens::new(prose), Lead::Prose);
    loop {
        lead = take_numbers(lead, &mut tokens, draft)?;
        match tokens.take() {
            Token::End => return Ok(()),
            token => lead = lead.then(token, tokens.rest),
        }
    }
}

/// Refuses a literal that is only a part of the board, as in `[[0, 0, 0]] * 3`.
fn check_whole<'a>(before: &'a str, mut after: Tokens<'a>, grid: &Grid) -> Reading<'a> {
    if let Some(row) = stray_row(after, grid) {
        return Err(Fault::ExtraNumbers.at(row.text));
    }
    let (is_one_row, rest) = (grid.size().rows == 1, after.rest);
    match (before, after.take()) {
        (_, Token::Mark('+')) => Err(Fault::Unexpected.at(after.last)),
        (_, Token::Mark('*')) if is_one_row => Err(Fault::Unexpected.at(after.last)),
        ("*", _) if is_one_row => Err(Fault::Unexpected.at(before)),
        ("[", _) if !rest.contains(']') => Err(Fault::Unclosed.at(before)),
        _ => Ok(()),
    }
}

/// One more row, right after the board's end. A pair there may be the cursor or the goal.
fn stray_row<'a>(mut after: Tokens<'a>, grid: &Grid) -> Option<NumberRun<'a>> {
    after.skip_comma();
    let Token::Open(_) = literal::after_words(&mut after) else { return None };
    NumberRun::take(&mut after).filter(|run| run.count == grid.size().cols && run.count > 2)
}

/// Takes the numbers that come next, if any do, and gives the lead for what follows.
fn take_numbers<'a>(
    lead: Lead<'a>,
    tokens: &mut Tokens<'a>,
    draft: &mut Draft<'a>,
) -> Reading<'a, Lead<'a>> {
    match NumberRun::take(tokens) {
        Some(run) => bind(lead, &run, tokens, draft).map(|()| Lead::Prose),
        None => Ok(lead),
    }
}

fn bind<'a>(
    lead: Lead,
    run: &NumberRun<'a>,
    tokens: &mut Tokens<'a>,
    draft: &mut Draft<'a>,
) -> Reading<'a> {
    // The arguments may be followed by the answer, as in the statement's table.
    let arguments = if draft.grid.is_cards() { 2 } else { 0 };
    if lead == Lead::Board && run.count > arguments + 1 {
        return Err(Fault::ExtraNumbers.at(run.text));
    }
    if draft.grid.is_cards() {
        return bind_cursor(lead, run, draft);
    }
    match lead {
        _ if run.count == 1 => Ok(()),
        // In `start, goal = (0, 0), (1, 1)` the numbers are not those of the nearest name.
        Lead::Names(one, two) if names_an_end(one) && names_an_end(two) => {
            Err(Fault::Unexpected.at(run.text))
        }
        Lead::Names(_, name) if is_among(STARTS, name) => {
            draft.ends.start.set(run.pose(tokens), run.text)
        }
        Lead::Names(_, name) if is_among(GOALS, name) => draft.ends.goal.set(run.cell(), run.text),
        _ => Ok(()),
    }
}

fn bind_cursor<'a>(lead: Lead, run: &NumberRun<'a>, draft: &mut Draft<'a>) -> Reading<'a> {
    let (Draft { grid, ends }, first) = (draft, run.first);
    match (lead, run.second) {
        (Lead::Names("r" | "row", "c" | "col"), Some(second)) => ends.set_cursor(first, second),
        (Lead::Names("c" | "col", "r" | "row"), Some(second)) => ends.set_cursor(second, first),
        (Lead::Names(_, "r" | "row"), _) => ends.row.set(index(first), first),
        (Lead::Names(_, "c" | "col"), _) => ends.col.set(index(first), first),
        (Lead::Board | Lead::Names(_, "cursor" | "Cursor" | "커서"), Some(second)) => {
            ends.set_cursor(first, second)
        }
        // People use these two names in both orders.
        (Lead::Code | Lead::Names(_, "x" | "y"), _) => Ok(()),
        (_, Some(second)) if grid.size().rows > 0 && run.cell().is_some() => {
            ends.set_cursor(first, second)
        }
        _ => Ok(()),
    }
}
