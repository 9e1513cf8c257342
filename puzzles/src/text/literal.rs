//! A bracketed board, in any language. The languages differ only in the brackets and the words.
//!
//! ```text
//! board = OPEN (row ","?)* CLOSE          [[0, 1], [0, 0]]     [[0 1] [0 0]]
//! row   = WORD* OPEN (cell ","?)* CLOSE   arrayOf(intArrayOf(0, 1), intArrayOf(0, 0))
//! ```

use super::context::Context;
use super::error::{Fault, ReadResult};
use super::grid::Grid;
use super::token::{Token, Tokens};

/// Whether a board begins with this bracket. Only a few tokens are tested, so that a mistyped
/// board is still taken for a board, and its fault is reported.
pub(super) fn opens(open: char, mut inside: Tokens) -> bool {
    let Token::Open(row_open) = inside.after_words() else { return false };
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

/// Refuses a literal that is only a part of the board, as in `[[0, 0, 0]] * 3` or `[[...]][::-1]`.
/// Returns what follows it and the `np.array(...)` around it.
pub(super) fn check_whole<'a>(
    before: &'a str,
    mut end: Tokens<'a>,
    context: &Context<'a>,
    grid: &Grid,
) -> ReadResult<'a, Tokens<'a>> {
    let mut row = end;
    row.skip_comma();
    if let (Token::Open(_), (cells, text)) = (row.after_words(), row.take_numbers())
        && cells.len() == grid.size().cols.max(3)
    {
        return Err(Fault::ExtraNumbers.at(text));
    }
    end = if context.is_wrapped() { end.after_close().unwrap_or(end) } else { end };
    let (mut after, sign) = (end, context.before[1]);
    after.skip_while(|token| token == Token::Close(')'));
    // In Markdown, a `*` or `+` has nothing before it on its line.
    let left = before.trim_end().trim_end_matches(sign).trim_end_matches(' ');
    let is_operand = left.ends_with(|end: char| end.is_alphanumeric() || end == ']' || end == ')');
    let touches = after.rest.starts_with(|next: char| next.is_numeric() || next == '[');
    let goes_on = match after.take() {
        Token::Mark('+') => true,
        Token::Mark('*') => !after.ends_line() && after.peek() != Token::Mark('*'),
        Token::Mark('.') => after.rest.starts_with(char::is_alphabetic),
        Token::Mark('-' | '^' | '%' | '/' | '=') => context.is_wrapped() && !end.ends_line(),
        _ => touches,
    };
    match sign {
        _ if goes_on => Err(Fault::Unexpected.at(after.last)),
        "+" | "*" if is_operand => Err(Fault::Unexpected.at(sign)),
        "[" if !end.rest.contains(']') => Err(Fault::Unclosed.at(sign)),
        _ => Ok(end),
    }
}

/// Reads the board whose opening bracket was the last token.
pub(super) fn read<'a>(tokens: &mut Tokens<'a>, grid: &mut Grid<'a>) -> ReadResult<'a> {
    if grid.size().rows > 0 {
        return Err(Fault::SecondBoard.at(tokens.last));
    }
    list(tokens, |tokens, first| {
        let first_text = tokens.last;
        let open = if let Token::Word(_) = first { tokens.after_words() } else { first };
        if !matches!(open, Token::Open(_)) {
            return Err(Fault::Unexpected.at(first_text));
        }
        let inside = tokens.rest;
        if !tokens.take_row_if(|cells| grid.push_digits(cells)) {
            list(tokens, |tokens, cell| match cell {
                Token::Number(text) | Token::Word(text) => grid.push_cell(text),
                Token::Mark(',') => Err(Fault::MissingCell.at(tokens.last)),
                _ => Err(Fault::Unexpected.at(tokens.last)),
            })?;
        }
        let row = tokens.since(inside);
        grid.end_row(&row[..row.len() - 1])
    })
}

/// Reads up to the partner of the bracket that was the last token. `item` is given the first
/// token of each item.
pub(super) fn list<'a>(
    tokens: &mut Tokens<'a>,
    mut item: impl FnMut(&mut Tokens<'a>, Token<'a>) -> ReadResult<'a>,
) -> ReadResult<'a> {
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
