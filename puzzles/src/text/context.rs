//! What stands before a token of code: the call that it is in, and the variable that it goes to.

use super::token::{Token, Tokens, identifiers};

/// Functions that only print their argument, or take its length.
const PRINTERS: &str = "print println printf pprint log table WriteLine len";

/// Functions whose result is their argument's cells in the same order.
const WRAPPERS: &str = "array asarray tensor of asList arrayOf listOf mutableListOf deepToString";

/// What comes after one of these is a part of a longer expression, or is handed on.
pub(super) const OPERATORS: &str = "+ - * ^ ~ ? in or and else return yield";

#[derive(Default)]
pub(super) struct Context<'a> {
    /// The two tokens before the last one.
    pub before: [&'a str; 2],
    /// For each open bracket, the function or operator that gets its contents, or `""`.
    pub receivers: Vec<&'a str>,
    /// The tokens that the statement assigns to. In `input: b =` either may be the variable.
    pub targets: [&'a str; 2],
}

impl<'a> Context<'a> {
    /// Takes the next token, and adds the one before it to the context.
    pub fn take(&mut self, tokens: &mut Tokens<'a>) -> Token<'a> {
        let ([third, second], last) = (self.before, tokens.last);
        match last {
            ")" | "]" | "}" => drop(self.receivers.pop()),
            "(" | "[" | "{" => self.receivers.push(match last {
                "(" if is_wrapper(second) && !is_in(OPERATORS, third) => self.receiver(),
                "(" if is_word(second) => variable(second),
                "(" | "[" if is_in(OPERATORS, second) => second,
                // The body of a function or a loop.
                "{" if second == ")" || second == ">" => "",
                _ => self.receiver(),
            }),
            _ => {}
        }
        let is_name = last.len() > 1 && last.ends_with(['=', ':']);
        let is_type = last.starts_with(char::is_uppercase) || last.contains('[');
        let ends_statement = last == ";" || tokens.ends_line() && !last.ends_with(['=', '(']);
        self.targets = match self.targets {
            _ if ends_statement => ["", ""],
            // `b: Grid =`
            [_, name] if name.ends_with(':') && name.starts_with(char::is_lowercase) && is_type => {
                self.targets
            }
            // `b, n =`
            _ if is_name && second == "," && is_word(third) => [third, last],
            // `b =` or `a = b =`
            [_, name] if is_name => [if second == name { name } else { "" }, last],
            // `int b[N][N] =`
            ["", ""] if last == "[" && is_word(second) => ["", second],
            targets => targets,
        };
        self.before = [second, last];
        tokens.take()
    }

    pub fn receiver(&self) -> &'a str {
        self.receivers.last().unwrap_or(&"")
    }

    pub fn is_printed(&self) -> bool {
        is_in(PRINTERS, self.receiver())
    }

    /// Whether the last token is the first in a call such as `np.array(`.
    pub fn is_wrapped(&self) -> bool {
        self.before[1] == "(" && is_wrapper(self.before[0])
    }
}

/// Whether `token` is in a list that is separated by spaces.
pub(super) fn is_in(list: &str, token: &str) -> bool {
    list.split(' ').any(|item| item == token)
}

pub(super) fn is_word(token: &str) -> bool {
    token.starts_with(|first: char| first.is_alphabetic() || first == '_')
        && !token.ends_with(['=', ':'])
}

/// A word that ends in `>` is a generic type.
pub(super) fn is_wrapper(token: &str) -> bool {
    is_word(token) && (token.ends_with('>') || is_in(WRAPPERS, variable(token)))
}

pub(super) fn is_solution(token: &str) -> bool {
    variable(token).eq_ignore_ascii_case("solution")
}

/// The variable or function that a token names: `board` for `self.board[0] =`.
pub(super) fn variable(token: &str) -> &str {
    identifiers(token).rfind(|part| !part.starts_with(char::is_numeric)).unwrap_or_default()
}
