//! Where a function or a class ends, by its braces or its indentation.

use super::context::is_in;
use super::line::lines;
use super::positions::take_value;
use super::token::{Token, Tokens};

/// The brackets that follow one of these hold no parameters.
pub(super) const CONTROL: &str = "if for in while switch when with guard";

/// If a function or a class begins with the last token of `code`: its head, and the code after its
/// body. If the code `is_above` the board, a function that has not ended holds the board.
pub(super) fn split<'a>(
    code: &'a str,
    mut tokens: Tokens<'a>,
    before: [&str; 2],
    is_above: bool,
) -> Option<(&'a str, &'a str)> {
    let (above, mut indent) = (tokens.before(code), None);
    match tokens.last {
        "def" | "class" | "fun" | "struct" => {
            let margin = above.trim_end_matches("async ").trim_end_matches("data ");
            let lines_above = margin.trim_end_matches([' ', '\t', '\u{feff}']);
            let starts_line = lines_above.is_empty() || lines_above.ends_with(['\n', '\r']);
            let is_bare_class = matches!(tokens.take(), Token::Name(_)) && tokens.ends_line();
            let has_parameters = tokens.take_if(|token| token == Token::Open('('));
            tokens = if has_parameters { tokens.after_close()? } else { tokens };
            if starts_line && (is_bare_class || has_parameters) {
                indent = Some(margin[lines_above.len()..].matches([' ', '\t']).count());
            }
        }
        "(" if !before.iter().any(|word| is_in(CONTROL, word)) => tokens = tokens.after_close()?,
        _ if tokens.rest.trim_start().starts_with("=>") => {}
        _ => return None,
    }
    let rest = after_body(tokens).or_else(|| after_indented(tokens.rest, indent?, is_above))?;
    Some((tokens.since(&code[above.len()..]), rest))
}

/// A body is in braces, perhaps after a return type, or is the expression after `=>`.
fn after_body(mut tokens: Tokens<'_>) -> Option<&str> {
    let is_arrow = tokens.rest.trim_start().starts_with("=>");
    while !tokens.ends_line() || tokens.peek() == Token::Open('{') {
        match (tokens.last, tokens.take()) {
            (_, Token::Open('{')) => return Some(tokens.after_close()?.rest),
            (">", _) if is_arrow => {
                take_value(&mut tokens);
                return Some(tokens.rest);
            }
            (">", Token::Open(_)) => tokens = tokens.after_close()?,
            (_, Token::Word(_) | Token::Mark(':' | '-' | '=' | '>' | '?')) => {}
            _ => break,
        }
    }
    None
}

fn after_indented(text: &str, indent: usize, is_above: bool) -> Option<&str> {
    let offset = |line: &str| line.as_ptr().addr() - text.as_ptr().addr();
    let is_outside = |line: &&str| {
        let (code, is_last) = (line.trim_start(), offset(line) + line.len() == text.len());
        line.len() - code.len() <= indent && (is_last || !code.is_empty() && !code.starts_with('#'))
    };
    let end = lines(text).skip(1).find(is_outside).map(offset);
    Some(&text[end.or((!is_above).then_some(text.len()))?..])
}
