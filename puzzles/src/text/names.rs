//! The cursor, the start and the goal by name, outside functions that do not hold the board.
//!
//! ```text
//! r = 1; c = 0      c, r = 0, 1      val goal: Point = Point(3, 4)      start at 2, 3, v
//! ```

use super::ends::{End, terms};
use super::error::Reading;
use super::token::{QUOTES, Token, Tokens};
use super::{Draft, function};

/// `is_above` says that the board comes right after `code`.
pub(super) fn read<'a>(code: &'a str, is_above: bool, draft: &mut Draft<'a>) -> Reading<'a> {
    let (mut tokens, is_cards) = (Tokens::new(code), draft.grid.is_cards());
    // What the words of a list such as `r, c` stand for, so far.
    let mut listed = Vec::new();
    loop {
        while let Some(past) = function::skip(tokens, is_above) {
            tokens = past;
        }
        let token = tokens.take();
        let (Token::Word(word) | Token::Name(word)) = token else {
            if token == Token::End {
                return Ok(());
            }
            listed.clear();
            continue;
        };
        let end = End::named(word).filter(|end| end.is_of(is_cards));
        listed.push(end);
        if token == Token::Name(word) || (listed.len() > 1 && closes_list(&mut tokens)) {
            assign(&listed, tokens, draft)?;
        } else if let Some((end, value)) = end.and_then(|end| Some((end, mention(end, tokens)?))) {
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
    if is_print || value.contains("()") || (opens_block && name.ends_with(':')) {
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

/// The value in `row 1`, `goal,3,4`, `start position: 0, 1` or `Point start(0, 1)`.
fn mention(end: End, mut tokens: Tokens<'_>) -> Option<&str> {
    let is_number = matches!(end, End::Row | End::Col);
    let is_link = |token: Token| matches!(token, Token::Word(_) | Token::Name(_) | Token::Mark(_));
    (!tokens.ends_line()).then(|| !is_number && tokens.take_if(is_link))?;
    let mut ahead = tokens;
    ahead.take_if(|token| !is_number && matches!(token, Token::Open(_)));
    (ahead.take_numbers().0.len() > usize::from(!is_number)).then(|| tokens.take_value())
}
