//! A bracketed board in code or prose. In order of precedence:
//!
//! 1. The board is the literal in the one call of `solution`, or else the only literal.
//! 2. It is refused unless every [use](super::uses) of it is known to be harmless.
//! 3. The caller's cursor, start and goal win over the text's.
//! 4. The text's are the board's [arguments] and what is [named](super::names). They must agree.

use super::context::{Context, is_solution, is_word, is_wrapper, variable};
use super::error::{Fault, ReadResult};
use super::grid::{Alphabet, Draft};
use super::token::{MAX_DEPTH, Token, Tokens};
use super::uses::Scanner;
use super::{arguments, literal, object};

/// A board, and the text on either side of it.
struct Found<'a> {
    draft: Draft<'a>,
    before: &'a str,
    after: Tokens<'a>,
    /// The variables that it may be assigned to.
    variables: [&'a str; 2],
}

/// `None` if there is no literal.
pub(super) fn read(text: &str, alphabet: Alphabet) -> ReadResult<'_, Option<Draft<'_>>> {
    // A line of JSON has no code around it to search.
    if let Some(inside) = text.strip_prefix('{').filter(|it| it.starts_with("\"board\":")) {
        let (mut tokens, mut draft) =
            (Tokens { rest: inside, last: &text[..1] }, Draft::new(alphabet));
        if object::read(&mut tokens, &mut draft).is_ok() && tokens.rest.trim_ascii().is_empty() {
            return Ok(Some(draft));
        }
    }
    let mut found = find(text, alphabet)?;
    // A lone line that seems all comment, such as `case #1: [[...]]`, can mean nothing else.
    if found.is_none() && memchr::memchr2(b'\n', b'\r', text.trim().as_bytes()).is_none() {
        found = find(&text[text.find(['[', '{', '(']).unwrap_or(0)..], alphabet)?;
    }
    let Some(Found { mut draft, before, after, variables }) = found else { return Ok(None) };
    let mut scanner = Scanner::new(&variables);
    scanner.scan(before, true, &mut draft)?;
    let is_call = is_solution(scanner.context.receiver());
    let end = literal::check_whole(before, after, &scanner.context, &draft.grid)?;
    match is_call {
        true => arguments::read_call(end, &mut draft)?,
        false => arguments::read_table(before, end, &mut draft)?,
    }
    scanner.scan(after.rest, false, &mut draft)?;
    if scanner.defines_solution {
        (draft.positions.start, draft.positions.goal) = (None, None);
    }
    Ok(Some(draft))
}

fn find(code: &str, alphabet: Alphabet) -> ReadResult<'_, Option<Found<'_>>> {
    // Stopping at the last bracket spares the rows under a title such as `Map (large)`.
    let last_open = memchr::memrchr3(b'[', b'{', b'(', code.as_bytes());
    let end = last_open.max(memchr::memrchr(b']', code.as_bytes())).map_or(0, |at| at + 1);
    let (mut tokens, mut context) = (Tokens::new(code), Context::default());
    // The first literal outside a call of `solution`, and the first in one.
    let mut found: [Option<ReadResult<Found>>; 2] = [None, None];
    while tokens.since(code).len() < end {
        let (previous, token) = (tokens.last, context.take(&mut tokens));
        let is_later_argument = previous.ends_with([',', '=']) && variable(previous) != "board";
        let slot = &mut found[usize::from(is_solution(context.receiver()) && !is_later_argument)];
        match token {
            Token::Open(_) if context.receivers.len() == MAX_DEPTH => {
                return Err(Fault::TooDeep { max: MAX_DEPTH }.at(tokens.last));
            }
            Token::Open(open) if object::opens(open, tokens) || literal::opens(open, tokens) => {
                match slot {
                    None => *slot = Some(take_board(code, &mut tokens, &context, alphabet)),
                    Some(Ok(_)) => *slot = Some(Err(Fault::SecondBoard.at(tokens.last))),
                    Some(Err(_)) => {}
                }
            }
            // The board was closed too early, and has lost rows.
            Token::Close(']') if context.receivers.is_empty() && matches!(slot, Some(Ok(_))) => {
                *slot = Some(Err(Fault::Unexpected.at(tokens.last)));
            }
            _ => {}
        }
    }
    let [outside, called] = found;
    called.or(outside).transpose()
}

/// Reads the board whose opening bracket was the last token, unless a function may change it.
fn take_board<'a>(
    code: &'a str,
    tokens: &mut Tokens<'a>,
    context: &Context<'a>,
    alphabet: Alphabet,
) -> ReadResult<'a, Found<'a>> {
    let (before, open, previous) = (tokens.before(code), tokens.last, context.before[1]);
    let mut draft = Draft::new(alphabet);
    match open == "{" && object::opens('{', *tokens) {
        true => object::read(tokens, &mut draft)?,
        false => literal::read(tokens, &mut draft.grid)?,
    }
    *tokens = Tokens::new(tokens.rest);
    // In `zip([0, 1], [0, 0])` the board's own brackets are those of a call.
    let is_call = open == "(" && is_word(previous) && before.ends_with(previous);
    let receiver = match previous {
        "in" | "return" => previous,
        _ if is_call && !is_wrapper(previous) => previous,
        _ => context.receiver(),
    };
    if !receiver.is_empty() && !is_solution(receiver) && !context.is_printed() {
        return Err(Fault::Changed.at(receiver));
    }
    // C++ needs no `=`.
    let is_declared = open == "{" && is_word(previous) && context.targets == ["", ""];
    let targets = if is_declared { ["", previous] } else { context.targets };
    let variables = if receiver.is_empty() { targets.map(variable) } else { ["", ""] };
    Ok(Found { draft, before, after: *tokens, variables })
}
