//! The code around a board. It is not run, so the board's variable may only be printed, measured,
//! converted by `np.array` or passed to `solution`. Any other use could change the board.

use std::{collections::BTreeSet, ptr};

use super::context::{Context, OPERATORS, is_in, is_solution, is_word, is_wrapper, variable};
use super::error::{Fault, ReadResult};
use super::grid::Draft;
use super::token::{Token, Tokens, identifiers, starts_assignment};
use super::{arguments, function, names};

/// Members that give a board's length, or its text.
const HARMLESS_MEMBERS: &str = "length size count len shape join toString contentDeepToString";

#[derive(Default)]
pub(super) struct Scanner<'a> {
    /// The variables that hold the board. Each is the slice of text where it is assigned.
    variables: BTreeSet<&'a str>,
    pub context: Context<'a>,
    pub defines_solution: bool,
}

impl<'a> Scanner<'a> {
    pub fn new(variables: &[&'a str]) -> Self {
        let variables = variables.iter().copied().filter(|name| !name.is_empty()).collect();
        Self { variables, ..Self::default() }
    }

    /// Checks every use of the board, and reads the positions that are named outside functions.
    /// `is_above` says that the board comes right after `code`.
    pub fn scan(&mut self, code: &'a str, is_above: bool, draft: &mut Draft<'a>) -> ReadResult<'a> {
        // Positions are not read in a function, nor twice: only in the last `unread` bytes.
        let (mut tokens, mut unread) = (Tokens::new(code), code.len());
        while self.context.take(&mut tokens) != Token::End {
            let before = self.context.before;
            if let Some((head, rest)) = function::split(code, tokens, before, is_above) {
                let name = if before[1] == "function" { before[0] } else { before[1] };
                self.defines_solution |= identifiers(head).take(2).chain([name]).any(is_solution);
                unread = unread.min(rest.len());
                // A parameter of the board's name is another variable. A default value is not.
                let parameters = head.split(',').flat_map(|it| it.split('=').next());
                if parameters.flat_map(identifiers).any(|name| self.variables.contains(name)) {
                    tokens = Tokens::new(rest);
                }
            }
            let is_use =
                |name: &&str| self.variables.get(name).is_some_and(|it| !ptr::eq(*it, *name));
            if let Some(name) = identifiers(tokens.last).find(is_use) {
                let after = &code[name.as_ptr().addr() - code.as_ptr().addr() + name.len()..];
                if !self.is_harmless(name, Tokens::new(after), draft)? {
                    return Err(Fault::Changed.at(name));
                }
            } else if tokens.rest.len() < unread {
                unread = names::read(tokens, &self.context, &mut draft.positions).len();
            }
        }
        Ok(())
    }

    /// `after` is the code that follows one use of the variable `name`.
    fn is_harmless(
        &mut self,
        name: &str,
        mut after: Tokens<'a>,
        draft: &mut Draft<'a>,
    ) -> ReadResult<'a, bool> {
        let (context, is_whole) = (&self.context, !after.rest.starts_with('['));
        while after.rest.starts_with('[') {
            after.take();
            let Some(end) = after.after_close() else { return Ok(false) };
            after = end;
        }
        let mut ahead = after;
        let next = ahead.take();
        if next == Token::Mark('.') && ahead.rest.starts_with(char::is_alphabetic) {
            let member = identifiers(ahead.rest).next().unwrap_or_default();
            let is_set = starts_assignment(&ahead.rest[member.len()..]);
            return Ok(is_in(HARMLESS_MEMBERS, member) && !is_set);
        }
        let ends_argument =
            |after: Tokens| matches!(after.peek(), Token::Mark(',') | Token::Close(_));
        let (previous, is_assigned) = (context.before[1], starts_assignment(after.rest));
        if context.is_wrapped() && ends_argument(after) {
            after = after.after_close().unwrap_or(after);
        }
        Ok(match context.receiver() {
            _ if context.is_printed() => is_whole || ends_argument(after),
            _ if !is_whole => false,
            // `solution(board=`, or Swift's `solution(board:`
            callee if is_solution(callee) && (is_assigned || after.rest.starts_with(':')) => true,
            callee if is_solution(callee) => {
                arguments::read_call(after, draft)?;
                previous.ends_with(['(', ',', '=', ':']) && ends_argument(after)
            }
            // The two sides of `board = np.array(board)`.
            "" if is_assigned => identifiers(after.rest).skip(1).take(2).eq(["array", name]),
            "" if is_wrapper(context.before[0]) && previous == "(" && after.ends_line() => {
                self.variables.extend(context.targets.map(variable));
                true
            }
            // Otherwise only a sentence may name it, as in `the board is small`.
            _ if !context.receivers.is_empty() || is_in(OPERATORS, previous) => false,
            _ if !previous.is_empty() && !is_word(previous) => false,
            _ => {
                matches!(next, Token::Mark('.' | ':'))
                    || !matches!(next, Token::Mark(_) | Token::Open('['))
            }
        })
    }
}
