//! How far a value reaches. All of it is then used or refused, so `2 - 1` never passes for 2.

use super::ends::End;
use super::token::{Token, Tokens};
use crate::robot::MAX_SIDE;

/// Tokens. No position is nearly so long.
const LONGEST_VALUE: usize = 32;

impl Token<'_> {
    fn is_operand(self) -> bool {
        matches!(self, Self::Number(_) | Self::Word(_) | Self::Name(_) | Self::Open(_))
    }
}

impl<'a> Tokens<'a> {
    /// Takes numbers that stand together, as in `1 | 0 | 14`, and gives their text as well.
    pub fn take_numbers(&mut self) -> (Vec<&'a str>, &'a str) {
        let (start, mut numbers, mut text) = (self.rest, Vec::new(), "");
        while numbers.len() <= MAX_SIDE && matches!(self.peek(), Token::Number(_)) {
            let from = self.rest;
            self.take();
            let (from, mut ahead) = (&from[self.before(from).len()..], *self);
            if !self.ends_line()
                && matches!(ahead.take(), Token::Mark('+' | '-' | '*' | '/' | '%'))
                && ahead.take().is_operand()
            {
                *self = ahead;
            }
            numbers.push(self.since(from));
            text = self.since(start).trim_start();
            self.take_if(|token| matches!(token, Token::Mark(',' | ';' | '|')));
        }
        (numbers, text)
    }

    /// Takes the rest of a statement or an argument list, up to the next name.
    pub fn take_value(&mut self) -> &'a str {
        let (start, mut depth) = (self.rest, 0);
        for count in 0..LONGEST_VALUE {
            let mut ahead = *self;
            let is_over = count > 0 && self.last != "," && self.ends_line();
            match (ahead.take(), ahead.peek()) {
                (Token::Open(_), _) if depth > 0 || !is_over => depth += 1,
                (Token::Close(_), _) if depth > 0 => depth -= 1,
                (Token::Close(_) | Token::End, _) => break,
                _ if depth > 0 => {}
                (Token::Mark(';'), Token::Number(_)) if !ahead.ends_line() => {}
                (Token::Name(_) | Token::Mark(';'), _) => break,
                // `start 0,0 goal 1,1`
                (Token::Word(word), next) if End::named(word).is_some() && next.is_operand() => {
                    break;
                }
                _ if is_over => break,
                _ => {}
            }
            *self = ahead;
        }
        self.since(start).trim()
    }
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
