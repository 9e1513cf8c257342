//! What the code after a board does with its variable: changes it, or passes it to `solution`.

use std::collections::HashSet;

use super::error::{Fault, Reading};
use super::token::{Token, Tokens};
use super::{Draft, arguments, function};

/// The methods that are known to change nothing.
const HARMLESS: [&str; 8] = ["size", "len", "count", "copy", "clone", "slice", "map", "join"];

/// The functions that are known to change their first argument.
const CHANGERS: [&str; 5] = ["fill", "swap", "memset", "reverse", "shuffle"];

/// A subscript is followed no further than this, so that a stray bracket costs little.
const LONGEST_PATH: usize = 200;

pub(super) fn read<'a>(code: &'a str, names: &[&'a str], draft: &mut Draft<'a>) -> Reading<'a> {
    let is_board = |word: &str| {
        !word.is_empty() && (word == "board" || names.iter().any(|name| variable(name) == word))
    };
    // `lead` is the last two tokens. An alias shares its cells, as `row` does in `for row in board`.
    let (mut tokens, mut lead, mut aliases) = (Tokens::new(code), [""; 2], HashSet::new());
    while tokens.peek() != Token::End {
        // A parameter of the same name is another variable.
        if let Some(past) = function::skip(tokens, false)
            && let Some((head, _)) = past.since(tokens.rest).split_once(')')
            && head.split(|symbol| !is_in_variable(symbol)).any(is_board)
            && !head.contains('{')
        {
            tokens = past;
            continue;
        }
        let token = tokens.take();
        let (name, used) = split(code, tokens);
        let is_watched = is_board(name) || aliases.contains(name) && used.starts_with('[');
        if is_watched && !is_keyword(name, used) && (is_handed_over(lead) || changes(used)) {
            return Err(Fault::Changed.at(name));
        }
        match lead {
            _ if !is_board(name) => {}
            [callee, "("] if token == Token::Word(name) && arguments::is_solution(callee) => {
                arguments::read("", tokens, true, draft)?;
            }
            [alias, "in" | "of"] | [_, alias] if !variable(alias).is_empty() => {
                aliases.insert(variable(alias));
            }
            _ => {}
        }
        lead = [lead[1], tokens.last];
    }
    Ok(())
}

/// `solution(board=board)` assigns nothing.
fn is_keyword(name: &str, used: &str) -> bool {
    let rest = used.trim_start_matches([' ', '=']).strip_prefix(name);
    rest.is_some_and(|rest| rest.starts_with([',', ')']))
}

/// Whether the two tokens before a variable are like `del` or `swap(`.
fn is_handed_over([callee, last]: [&str; 2]) -> bool {
    last == "del" || last == "(" && CHANGERS.iter().any(|name| callee.ends_with(name))
}

/// The variable that the last token starts with, and all of `code` after it.
pub(super) fn split<'a>(code: &'a str, tokens: Tokens<'a>) -> (&'a str, &'a str) {
    code[tokens.before(code).len()..].split_at(variable(tokens.last).len())
}

fn is_in_variable(symbol: char) -> bool {
    symbol.is_alphanumeric() || symbol == '_'
}

pub(super) fn variable(text: &str) -> &str {
    text.split(|symbol| !is_in_variable(symbol)).next().unwrap_or_default()
}

/// Whether what follows a variable is like `[r][c] = 1`, ` += rows` or `.reverse()`.
pub(super) fn changes(used: &str) -> bool {
    let mut depth = 0;
    let end = used.char_indices().take(LONGEST_PATH).find(|&(at, symbol)| {
        depth += i32::from(symbol == '[') - i32::from(symbol == ']');
        let goes_on =
            is_in_variable(symbol) || ".]".contains(symbol) || used[at..].starts_with(" [");
        depth < 0 || depth == 0 && !goes_on || symbol == '\n' || symbol == '\r'
    });
    let (path, rest) = used.split_at(end.map_or(0, |(at, _)| at));
    let sign = rest.trim_start_matches([' ', '\t']).as_bytes();
    let is_method = path.rsplit_once('.').is_some_and(|(_, method)| !HARMLESS.contains(&method));
    match sign {
        [b'=', b'=' | b'>', ..] | [b'<' | b'>' | b'!' | b':', ..] => false,
        [b'(', ..] => is_method,
        // `board[0][0], old = 1, 0`
        [b',', more @ ..] if path.ends_with(']') => {
            let end = more.iter().take(LONGEST_PATH).position(|byte| b"=();\r\n".contains(byte));
            end.is_some_and(|end| more[..=end].ends_with(b" ="))
        }
        [b'=', ..] | [b'+', b'+', ..] | [b'-', b'-', ..] => true,
        _ => matches!(sign, [sign, b'=', ..] if sign.is_ascii_punctuation()),
    }
}
