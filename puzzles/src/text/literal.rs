//! A bracketed board, in any language. The languages differ only in the brackets and the words.
//!
//! ```text
//! board = OPEN (row ","?)* CLOSE          [[0, 1], [0, 0]]     [[0 1] [0 0]]
//! row   = WORD* OPEN (cell ","?)* CLOSE   arrayOf(intArrayOf(0, 1), intArrayOf(0, 0))
//! ```

use super::error::{Fault, Reading};
use super::grid::Grid;
use super::token::{Token, Tokens};

const MAX_DEPTH: usize = 64;

/// The part of `text` to read as code, if it holds a literal or an object.
pub(super) fn holding(text: &str) -> Reading<'_, Option<&str>> {
    let Some(first_bracket) = memchr::memchr3(b'[', b'{', b'(', text.as_bytes()) else {
        return Ok(None);
    };
    if has_literal(text)? {
        return Ok(Some(text));
    }
    // A lone line that seems all comment, such as `case #1: [[...]]`, can mean nothing else.
    let uncommented = &text[first_bracket..];
    let is_one_line = !text.trim().contains(['\n', '\r']);
    Ok((is_one_line && has_literal(uncommented)?).then_some(uncommented))
}

fn has_literal(text: &str) -> Reading<'_, bool> {
    // Stopping at the last bracket spares the rows under a title such as `Map (large)`.
    let last_bracket = memchr::memrchr3(b'[', b'{', b'(', text.as_bytes()).unwrap_or(0);
    let (mut tokens, mut depth) = (Tokens::new(text), 0_usize);
    while text.len() - tokens.rest.len() <= last_bracket {
        match tokens.take() {
            Token::Open(_) if depth == MAX_DEPTH => {
                return Err(Fault::TooDeep { max: MAX_DEPTH }.at(tokens.last));
            }
            Token::Open(open) if opens_board(open, tokens) || opens_object(open, tokens) => {
                return Ok(true);
            }
            Token::Open(_) => depth += 1,
            Token::Close(_) => depth = depth.saturating_sub(1),
            Token::End => break,
            _ => {}
        }
    }
    Ok(false)
}

/// Whether this is `{"key":` or `{key:`, and not a block of code.
pub(super) fn opens_object(open: char, mut inside: Tokens) -> bool {
    open == '{' && matches!(inside.take(), Token::Name(_)) && inside.last.ends_with(':')
}

/// Whether a board begins with this bracket. The look is brief and forgiving, so that a mistyped
/// board is still a board, and its fault is reported.
pub(super) fn opens_board(open: char, mut inside: Tokens) -> bool {
    let Token::Open(row_open) = after_words(&mut inside) else { return false };
    let is_doubled = open == row_open && open != '(';
    match inside.take() {
        // `[[O, 1` is a typo, where `[[Int]]` and `[[i32; 4]; 4]` are types.
        Token::Word(_) | Token::Mark(_) => {
            is_doubled && matches!(inside.take(), Token::Mark(',') | Token::Number(_))
        }
        Token::Close(_) => is_doubled,
        // `print(max(1, 0))` has the shape of a single row, so there it takes a second one.
        Token::Number(_) => is_doubled || has_second_row(inside),
        _ => false,
    }
}

/// Whether another row opens after this one, before the brackets around them close.
fn has_second_row(mut tokens: Tokens) -> bool {
    let mut is_past_first = false;
    loop {
        match tokens.take() {
            Token::Open(_) if !is_past_first => return false,
            Token::Open(_) if matches!(tokens.peek(), Token::Number(_)) => return true,
            Token::Close(_) if !is_past_first => is_past_first = true,
            Token::Close(_) | Token::End => return false,
            _ => {}
        }
    }
}

/// The first token past a constructor, such as `new int[]`.
pub(super) fn after_words<'a>(tokens: &mut Tokens<'a>) -> Token<'a> {
    loop {
        match tokens.take() {
            Token::Word(_) => {}
            token => return token,
        }
    }
}

/// Reads the board whose opening bracket was the last token.
pub(super) fn read<'a>(tokens: &mut Tokens<'a>, grid: &mut Grid<'a>) -> Reading<'a> {
    if grid.size().rows > 0 {
        return Err(Fault::SecondBoard.at(tokens.last));
    }
    list(tokens, |tokens, first| {
        let first_text = tokens.last;
        let open = if let Token::Word(_) = first { after_words(tokens) } else { first };
        if !matches!(open, Token::Open(_)) {
            return Err(Fault::Unexpected.at(first_text));
        }
        let inside = tokens.rest;
        list(tokens, |tokens, cell| match cell {
            Token::Number(text) | Token::Word(text) => grid.push_cell(text),
            Token::Mark(',') => Err(Fault::MissingCell.at(tokens.last)),
            _ => Err(Fault::Unexpected.at(tokens.last)),
        })?;
        let row = tokens.since(inside);
        grid.end_row(&row[..row.len() - 1])
    })
}

/// Reads up to the partner of the bracket that was the last token. `item` is given the first
/// token of each item.
pub(super) fn list<'a>(
    tokens: &mut Tokens<'a>,
    mut item: impl FnMut(&mut Tokens<'a>, Token<'a>) -> Reading<'a>,
) -> Reading<'a> {
    let open = tokens.last;
    let mut token = tokens.take();
    loop {
        match (open, token) {
            ("[", Token::Close(']')) | ("{", Token::Close('}')) | ("(", Token::Close(')')) => {
                return Ok(());
            }
            (_, Token::Close(_) | Token::End) => return Err(Fault::Unclosed.at(open)),
            _ => item(tokens, token)?,
        }
        token = tokens.take();
        if token == Token::Mark(',') {
            token = tokens.take();
        }
    }
}
