//! The cursor, the start and the goal by name, outside functions that do not hold the board.
//!
//! ```text
//! r = 1; c = 0      c, r = 0, 1      val goal: Point = Point(3, 4)      start at 2, 3, v
//! ```

use super::ends::End;
use super::error::Reading;
use super::token::{QUOTES, Token, Tokens};
use super::value::terms;
use super::{Draft, function, uses};

/// The most words and marks between a name and its numbers, where there is no `=` or `:`.
const MOST_LINKS: usize = 3;

/// `is_above` says that the board comes right after `code`.
pub(super) fn read<'a>(code: &'a str, is_above: bool, draft: &mut Draft<'a>) -> Reading<'a> {
    let (mut tokens, is_cards) = (Tokens::new(code), draft.grid.is_cards());
    // What the words of a list such as `r, c` stand for, so far.
    let mut listed = Vec::new();
    loop {
        while let Some(past) = function::skip(tokens, is_above) {
            tokens = past;
        }
        let (previous, token) = (tokens.last, tokens.take());
        let (Token::Word(word) | Token::Name(word)) = token else {
            if token == Token::End {
                return Ok(());
            }
            listed.clear();
            continue;
        };
        let end = End::named(word).filter(|end| end.is_of(is_cards));
        listed.push(end);
        if (token == Token::Name(word) && word == uses::variable(word))
            || (listed.len() > 1 && closes_list(&mut tokens))
        {
            assign(&listed, tokens, draft)?;
        } else if let Some(changed) = changed(code, tokens).filter(|end| end.is_of(is_cards)) {
            draft.ends.set(changed, tokens.last)?;
        } else if let Some(end) = end
            && let Some(value) = mention(end, tokens, previous == "(" || listed.len() > 1)
        {
            draft.ends.set(end, value)?;
        } else if tokens.skip_comma() {
            continue;
        }
        listed.clear();
    }
}

/// Takes the end of `(r, c) =`.
fn closes_list(tokens: &mut Tokens) -> bool {
    let mut ahead = *tokens;
    let closes = matches!(ahead.take(), Token::Close(_)) && ahead.take() == Token::Mark('=');
    (closes && !ahead.rest.starts_with(['=', '>'])).then(|| *tokens = ahead).is_some()
}

fn assign<'a>(ends: &[Option<End>], mut tokens: Tokens<'a>, draft: &mut Draft<'a>) -> Reading<'a> {
    let Some(&first) = ends.iter().flatten().next() else { return Ok(()) };
    let is_print = matches!(tokens.last, "end=" | "sep=") && tokens.rest.starts_with(QUOTES);
    let (name, next) = (tokens.last, tokens.peek());
    if first == End::Cursor && matches!(next, Token::Name(name) if End::named(name).is_some()) {
        return Ok(());
    }
    skip_type(&mut tokens);
    let opens_block = tokens.ends_line() && !matches!(next, Token::Number(_) | Token::Open(_));
    let value = tokens.take_value();
    // `start = time.time()` is no position, nor is `if here == goal:`.
    let is_clock = value.ends_with("()") && !value.contains(',');
    if is_print || is_clock || (opens_block && name.ends_with(':')) {
        return Ok(());
    }
    let is_last = ends.iter().position(Option::is_some) == Some(ends.len() - 1);
    match (ends, &terms(value)[..]) {
        ([Some(End::Row), Some(End::Col)], &[row, col])
        | ([Some(End::Col), Some(End::Row)], &[col, row]) => draft.ends.set_cursor(row, col),
        (_, [_, ..]) if is_last => draft.ends.set(first, value),
        _ => draft.ends.set(first, name),
    }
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

/// What `c += 1` or `goal[0] = 2` changes. A `row` is more often a list than the cursor's.
fn changed(code: &str, tokens: Tokens) -> Option<End> {
    let (name, used) = uses::split(code, tokens);
    End::named(name).filter(|_| name != "row" && uses::changes(used))
}

/// The value in `row 1`, `goal,3,4`, `the start is at 0, 1` or `Point start(0, 1)`.
fn mention(end: End, mut tokens: Tokens<'_>, is_listed: bool) -> Option<&str> {
    let is_place = !matches!(end, End::Row | End::Col);
    for _ in 0..=MOST_LINKS {
        let mut ahead = Some(tokens).filter(|tokens| !tokens.ends_line())?;
        ahead.take_if(|token| is_place && matches!(token, Token::Open(_)));
        if ahead.take_numbers().0.len() > usize::from(is_place) {
            return Some(tokens.take_value());
        }
        let is_link = match tokens.take() {
            Token::Mark(',' | ';') => !is_listed && matches!(tokens.peek(), Token::Number(_)),
            Token::Word(word) | Token::Name(word) => End::named(word).is_none(),
            token => matches!(token, Token::Mark(_)),
        };
        (is_place && is_link).then_some(())?;
    }
    None
}
