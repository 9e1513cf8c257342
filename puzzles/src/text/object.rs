//! An input as JSON, or as a Python or JavaScript object. Here every key must be a known one, so
//! that a misspelt key cannot change the result in silence.

use super::error::{Fault, ReadResult};
use super::grid::Draft;
use super::literal;
use super::positions::Position;
use super::token::{Token, Tokens};

/// Whether this is `{"key":` or `{key:`, and not a block of code.
pub(super) fn opens(open: char, mut inside: Tokens) -> bool {
    open == '{' && matches!(inside.take(), Token::Name(_)) && inside.last.ends_with(':')
}

/// Reads the object whose opening brace was the last token.
pub(super) fn read<'a>(tokens: &mut Tokens<'a>, draft: &mut Draft<'a>) -> ReadResult<'a> {
    let Draft { grid, positions } = draft;
    literal::list(tokens, |tokens, token| {
        let Token::Name(key) = token else { return Err(Fault::Unexpected.at(tokens.last)) };
        match (key, Position::named(key).filter(|it| it.is_for_cards() == grid.is_cards())) {
            ("board", _) => match tokens.take() {
                Token::Open(_) => literal::read(tokens, grid),
                _ => Err(Fault::NoBoard.at(tokens.last)),
            },
            ("r" | "c" | "start" | "goal", Some(position)) => {
                positions.set(position, take_member(tokens));
                Ok(())
            }
            ("puzzle" | "answer" | "note", _) => {
                take_member(tokens);
                Ok(())
            }
            _ => Err(Fault::UnknownKey.at(key)),
        }
    })?;
    if grid.size().rows == 0 { Err(Fault::NoBoard.nowhere()) } else { Ok(()) }
}

/// The text up to the comma or brace that ends a value. A note may hold anything in its quotes.
/// A colon ends it too, so that a lost comma cannot hide the next key.
fn take_member<'a>(tokens: &mut Tokens<'a>) -> &'a str {
    let (mut depth, mut quote, mut escaped) = (0_usize, None, false);
    let ends_value = |byte: u8| {
        match (quote, byte) {
            _ if escaped => escaped = false,
            (Some(_), b'\\') => escaped = true,
            (Some(open), _) => quote = (byte != open).then_some(open),
            (None, b'"' | b'\'') => quote = Some(byte),
            (None, b',' | b':' | b']' | b'}' | b')') if depth == 0 => return true,
            (None, b'[' | b'{' | b'(') => depth += 1,
            (None, b']' | b'}' | b')') => depth -= 1,
            (None, _) => {}
        }
        false
    };
    let end = tokens.rest.bytes().position(ends_value).unwrap_or(tokens.rest.len());
    let value;
    (value, tokens.rest) = tokens.rest.split_at(end);
    value.trim()
}
