//! An input as JSON, or as a Python or JavaScript object. Here every key must be a known one, so
//! that a misspelt key cannot change the result in silence.

use super::ends::{NumberRun, index};
use super::error::{Fault, Reading};
use super::token::{Token, Tokens};
use super::{Draft, literal};

/// Reads the object whose opening brace was the last token.
pub(super) fn read<'a>(tokens: &mut Tokens<'a>, draft: &mut Draft<'a>) -> Reading<'a> {
    let Draft { grid, ends } = draft;
    literal::list(tokens, |tokens, token| {
        let Token::Name(key) = token else { return Err(Fault::Unexpected.at(tokens.last)) };
        if key == "board" {
            return match tokens.take() {
                Token::Open(_) => literal::read(tokens, grid),
                _ => Err(Fault::NoBoard.at(tokens.last)),
            };
        }
        let value = take_value(tokens);
        match (key, grid.is_cards()) {
            ("r", true) => ends.row.set(whole(value, |run, _| single(run)), value),
            ("c", true) => ends.col.set(whole(value, |run, _| single(run)), value),
            ("start", false) => ends.start.set(whole(value, NumberRun::pose), value),
            ("goal", false) => ends.goal.set(whole(value, |run, _| run.cell()), value),
            ("puzzle" | "answer" | "note", _) => Ok(()),
            _ => Err(Fault::UnknownKey.at(key)),
        }
    })
}

fn single(run: &NumberRun) -> Option<usize> {
    index(run.first).filter(|_| run.count == 1)
}

/// What `meaning` makes of the numbers in `value`, if it holds nothing else but brackets.
fn whole<'a, T>(
    value: &'a str,
    meaning: impl Fn(&NumberRun<'a>, &mut Tokens<'a>) -> Option<T>,
) -> Option<T> {
    let mut tokens = Tokens::new(value);
    tokens.take_if(|token| matches!(token, Token::Open(_)));
    let meant = meaning(&NumberRun::take(&mut tokens)?, &mut tokens);
    tokens.take_if(|token| matches!(token, Token::Close(_)));
    meant.filter(|_| tokens.take() == Token::End)
}

/// The text up to the comma or brace that ends a value. A note may hold anything in its quotes.
/// A colon ends it too, so that a lost comma cannot hide the next key.
fn take_value<'a>(tokens: &mut Tokens<'a>) -> &'a str {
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
