//! The cursor, the start and the goal by name.
//!
//! ```text
//! r = 1; c = 0      c, r = 0, 1      val goal: Point = Point(3, 4)      start at 2, 3, v
//! ```

use super::context::{Context, is_in};
use super::function::CONTROL;
use super::positions::{Position, Positions, take_value, terms};
use super::token::{Token, Tokens, starts_assignment};

/// The most words and marks between a name and its numbers, where there is no `=` or `:`.
const MOST_FILLERS: usize = 3;

/// Reads the position that the last token names, if it does. Returns the text that is left.
pub(super) fn read<'a>(
    mut tokens: Tokens<'a>,
    context: &Context,
    positions: &mut Positions<'a>,
) -> &'a str {
    let (start, token) = (tokens, Tokens::new(tokens.last).take());
    let (Token::Word(word) | Token::Name(word)) = token else { return tokens.rest };
    let Some(first) = word.split(['[', '.']).next().and_then(Position::named) else {
        return tokens.rest;
    };
    // Neither `print(x, end="")` nor `for (int r = 0; ...)` gives a position.
    if context.is_printed() || is_in(CONTROL, context.receiver()) {
        return tokens.rest;
    }
    let others = take_left_side(&mut tokens);
    if !tokens.last.ends_with(['=', ':']) {
        let is_argument = matches!(context.before[1], "(" | ",");
        // `c += 1` or `goal.reverse()`. A `row` is more often a list than the cursor's.
        let is_method = word.contains('.') && start.rest.starts_with('(');
        let is_changed = (is_method || starts_assignment(start.rest)) && !word.starts_with("row");
        let changed = is_changed.then_some(word);
        if let Some(text) = changed.or_else(|| numbers_after(first, start, is_argument)) {
            positions.set(first, text);
        }
        return start.rest;
    }
    let (left_side, next) = (tokens.last, tokens.peek());
    // In `cursor: r=1, c=2` the names that follow give it.
    if first == Position::Cursor && matches!(next, Token::Name(it) if Position::named(it).is_some())
    {
        return tokens.rest;
    }
    skip_type(&mut tokens);
    let opens_block = left_side.ends_with(':')
        && tokens.ends_line()
        && !matches!(next, Token::Number(_) | Token::Open(_));
    let (rest, value) = (tokens.rest, take_value(&mut tokens));
    match (first, &others[..], &terms(value)[..]) {
        // `if here == goal:`, `start = time.time()` and `row[0] = 1` give no position.
        _ if opens_block
            || value.ends_with("()") && !value.contains(',')
            || word.starts_with("row[") => {}
        (Position::Row, [Some(Position::Col)], &[row, col])
        | (Position::Col, [Some(Position::Row)], &[col, row]) => positions.set_cursor(row, col),
        (_, [], [_, ..]) if !word.contains(['[', '.']) => positions.set(first, value),
        _ => positions.set(first, left_side),
    }
    rest
}

/// Takes the rest of a list such as `r, c =` or `(r, c) =`, and returns what its words name.
fn take_left_side(tokens: &mut Tokens) -> Vec<Option<Position>> {
    let mut others = Vec::new();
    while others.len() < MOST_FILLERS && !tokens.last.ends_with(['=', ':']) && tokens.skip_comma() {
        let (Token::Word(word) | Token::Name(word)) = tokens.take() else { return others };
        others.push(Position::named(word));
    }
    if !others.is_empty()
        && tokens.take_if(|token| matches!(token, Token::Close(_)))
        && starts_assignment(tokens.rest)
    {
        tokens.take();
    }
    others
}

/// Skips the `Int =` of `val r: Int = 1`.
fn skip_type(tokens: &mut Tokens) {
    let mut ahead = *tokens;
    while tokens.last.ends_with(':') && !ahead.ends_line() {
        match ahead.take() {
            _ if ahead.last.ends_with('=') => *tokens = ahead,
            Token::Word(_) | Token::Open(_) | Token::Close(_) | Token::Mark(',') => {}
            _ => return,
        }
    }
}

/// The value in `row 1`, `goal,3,4`, `the start is at 0, 1` or `Point start(0, 1)`.
fn numbers_after(position: Position, mut tokens: Tokens<'_>, is_argument: bool) -> Option<&str> {
    let is_cell = !matches!(position, Position::Row | Position::Col);
    for _ in 0..=MOST_FILLERS {
        let mut ahead = Some(tokens).filter(|tokens| !tokens.ends_line())?;
        ahead.take_if(|token| is_cell && matches!(token, Token::Open(_)));
        if ahead.take_numbers().0.len() > usize::from(is_cell) {
            return Some(take_value(&mut tokens));
        }
        let is_filler = match tokens.take() {
            Token::Mark(',' | ';') => !is_argument && matches!(tokens.peek(), Token::Number(_)),
            Token::Word(word) | Token::Name(word) => Position::named(word).is_none(),
            token => matches!(token, Token::Mark(_)),
        };
        (is_cell && is_filler).then_some(())?;
    }
    None
}
