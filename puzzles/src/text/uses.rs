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
        // Names are passed over until no more than `unread` bytes are left.
        let (mut tokens, mut unread) = (Tokens::new(code), code.len());
        while self.context.take(&mut tokens) != Token::End {
            let before = self.context.before;
            if let Some((head, rest)) = function::split(code, tokens, before, is_above) {
                let name = if before[1] == "function" { before[0] } else { before[1] };
                self.defines_solution |= identifiers(head).take(2).chain([name]).any(is_solution);
                unread = unread.min(rest.len());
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

    fn is_harmless(
        &mut self,
        name: &str,
        mut after: Tokens<'a>,
        draft: &mut Draft<'a>,
    ) -> ReadResult<'a, bool> {
        let (context, is_whole) = (&self.context, !after.rest.starts_with('['));
        while let Some(end) =
            after.rest.strip_prefix('[').and_then(|it| Tokens::new(it).after_close())
        {
            after = end;
        }
        let member = after
            .rest
            .strip_prefix('.')
            .and_then(|it| it.split(|c: char| !c.is_alphabetic()).next());
        if let Some(member) = member.filter(|member| !member.is_empty()) {
            return Ok(is_in(HARMLESS_MEMBERS, member)
                && !starts_assignment(&after.rest[1 + member.len()..]));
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
            // A sentence, such as `the board is small`.
            _ => {
                let follows_word =
                    previous.is_empty() || is_word(previous) && !is_in(OPERATORS, previous);
                follows_word
                    && context.receivers.is_empty()
                    && !matches!(after.peek(), Token::Mark(',') | Token::Open('['))
            }
        })
    }
}
