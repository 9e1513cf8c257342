//! A bracketed board in code or prose. In order of precedence:
//!
//! 1. The board is the literal in the one call of `solution`, or else the only literal.
//! 2. A board that is computed from that literal, or [changed](super::uses) later, is refused.
//! 3. The caller's cursor, start and goal win over the text's.
//! 4. The text's are the board's [arguments] and what is given by [name](names). They must agree.
//!
//! No other number is read.

use super::error::{Fault, Reading};
use super::token::{MAX_DEPTH, Token, Tokens};
use super::{Draft, arguments, literal, names, object, uses};

/// A board, and the text on either side of it.
struct Found<'a> {
    draft: Draft<'a>,
    before: &'a str,
    after: Tokens<'a>,
    lead: Lead<'a>,
}

/// What leads up to a token.
#[derive(Clone, Copy, Default)]
struct Lead<'a> {
    /// Whether a literal here would be the board that `solution` is given.
    is_call: bool,
    /// What it would be assigned to. In `b: Grid = ` either word may be the variable.
    names: [&'a str; 2],
}

/// `blank` with the board of `text`, or `None` if there is no literal.
pub(super) fn read<'a>(text: &'a str, blank: &Draft<'a>) -> Reading<'a, Option<Draft<'a>>> {
    let mut found = find(text, blank)?;
    // A lone line that seems all comment, such as `case #1: [[...]]`, can mean nothing else.
    if found.is_none() && memchr::memchr2(b'\n', b'\r', text.trim().as_bytes()).is_none() {
        found = find(&text[text.find(['[', '{', '(']).unwrap_or(0)..], blank)?;
    }
    let Some(Found { mut draft, before, after, lead }) = found else { return Ok(None) };
    literal::check_whole(before, after, &draft.grid)?;
    names::read(before, true, &mut draft)?;
    arguments::read(before, after, lead.is_call, &mut draft)?;
    names::read(after.rest, false, &mut draft)?;
    if !lead.is_call {
        uses::read(after.rest, &lead.names, &mut draft)?;
    }
    Ok(Some(draft))
}

fn find<'a>(code: &'a str, blank: &Draft<'a>) -> Reading<'a, Option<Found<'a>>> {
    // Stopping at the last bracket spares the rows under a title such as `Map (large)`.
    let last_open = memchr::memrchr3(b'[', b'{', b'(', code.as_bytes());
    let end = last_open.max(memchr::memrchr(b']', code.as_bytes())).map_or(0, |at| at + 1);
    let (mut tokens, mut lead, mut depth) = (Tokens::new(code), Lead::default(), 0_usize);
    // The first literal outside a call, and the first in one.
    let mut found: [Option<Reading<Found>>; 2] = [None, None];
    while tokens.since(code).len() < end {
        let (previous, token) = (tokens.last, tokens.take());
        lead = lead.then(previous, token, tokens.last);
        let slot = &mut found[usize::from(lead.is_call)];
        match token {
            Token::Open(_) if depth == MAX_DEPTH => {
                return Err(Fault::TooDeep { max: MAX_DEPTH }.at(tokens.last));
            }
            Token::Open(open) if object::opens(open, tokens) || literal::opens(open, tokens) => {
                if slot.is_none() {
                    let (before, mut draft) = (tokens.before(code), blank.clone());
                    let read = match object::opens(open, tokens) {
                        true => object::read(&mut tokens, &mut draft),
                        false => literal::read(&mut tokens, &mut draft.grid),
                    };
                    *slot = Some(read.map(|()| Found { draft, before, after: tokens, lead }));
                } else {
                    spoil(slot, Fault::SecondBoard, tokens.last);
                    depth += 1;
                }
            }
            Token::Open(_) => depth += 1,
            // The board was closed too early, and has lost rows.
            Token::Close(']') if depth == 0 => spoil(slot, Fault::Unexpected, tokens.last),
            Token::Close(_) => depth = depth.saturating_sub(1),
            _ => {}
        }
    }
    let [outside, called] = found;
    called.or(outside).transpose()
}

fn spoil<'a>(found: &mut Option<Reading<'a, Found<'a>>>, fault: Fault, place: &'a str) {
    if let Some(Ok(_)) = found {
        *found = Some(Err(fault.at(place)));
    }
}

impl<'a> Lead<'a> {
    fn then(self, previous: &'a str, token: Token<'a>, text: &'a str) -> Self {
        let is_call = match token {
            Token::Open('(') if arguments::is_solution(previous) => true,
            Token::Name("board" | "r" | "c") | Token::Word(_) | Token::Open(_) => self.is_call,
            // `solution(r=1, c=0, board=`
            Token::Number(_) => self.is_call && previous.ends_with('='),
            Token::Mark(',') => self.is_call && previous.starts_with(char::is_numeric),
            _ => false,
        };
        let names = match (token, self.names) {
            (Token::Name(_), [_, last]) => [if last.ends_with(':') { last } else { "" }, text],
            (Token::Number(_), [_, last]) if last.ends_with('=') => ["", ""],
            // C++ needs no `=`.
            (Token::Open('{'), _) if previous.ends_with(char::is_alphanumeric) => ["", previous],
            (_, names) => names,
        };
        Self { is_call, names }
    }
}
