//! Where a function or a class ends, by its braces or its indentation.

use super::line::lines;
use super::token::{MAX_DEPTH, Token, Tokens};

/// What follows the function that comes next. The head of an `if` or a loop is skipped too, but
/// not its body. If the text `is_above` the board, a function that is still open holds the board.
pub(super) fn skip(mut tokens: Tokens<'_>, is_above: bool) -> Option<Tokens<'_>> {
    let (start, starts_line) = (tokens, tokens.last.is_empty() || tokens.ends_line());
    match tokens.take() {
        Token::Word("if" | "else" | "for" | "while" | "try" | "do") => {
            tokens = group(tokens, '(').unwrap_or(tokens);
            tokens.take_if(|token| token == Token::Open('{'));
            Some(tokens)
        }
        Token::Word("def" | "class" | "fun" | "async" | "data") if starts_line => {
            let indent = tokens.before(start.rest).rsplit(['\n', '\r']).next()?.len();
            tokens.take_if(|token| matches!(token, Token::Word("def" | "class")));
            let is_class = matches!(tokens.take(), Token::Name(_)) && tokens.ends_line();
            let head = if is_class { tokens } else { group(tokens, '(')? };
            body(head).or_else(|| indented(head.rest, indent, is_above))
        }
        Token::Open('(') => body(group(start, '(')?),
        _ => group(start, '{'),
    }
}

/// What follows the brackets that come next.
fn group(mut tokens: Tokens<'_>, open: char) -> Option<Tokens<'_>> {
    let mut depth = (tokens.take() == Token::Open(open)).then_some(1)?;
    while depth > 0 {
        match tokens.take() {
            Token::Open(_) if depth < MAX_DEPTH => depth += 1,
            Token::Close(_) => depth -= 1,
            Token::Open(_) | Token::End => return None,
            _ => {}
        }
    }
    Some(tokens)
}

/// What follows the braces after some parameters, and after `: Int` or `=>`.
fn body(mut tokens: Tokens<'_>) -> Option<Tokens<'_>> {
    let is_type =
        |token: Token| matches!(token, Token::Word(_) | Token::Mark(':' | '-' | '=' | '>'));
    while !tokens.ends_line() && tokens.take_if(is_type) {}
    group(tokens, '{')
}

fn indented(text: &str, indent: usize, is_above: bool) -> Option<Tokens<'_>> {
    let offset = |line: &str| line.as_ptr().addr() - text.as_ptr().addr();
    let is_outside = |line: &&str| {
        let (code, is_last) = (line.trim_start(), offset(line) + line.len() == text.len());
        line.len() - code.len() <= indent && (is_last || !code.is_empty() && !code.starts_with('#'))
    };
    let end = lines(text).skip(1).find(is_outside).map(offset);
    Some(Tokens::new(&text[end.or((!is_above).then_some(text.len()))?..]))
}
