//! The numbers that follow a board directly: the cursor of cards, and then perhaps the answer.

use super::Draft;
use super::ends::{End, index};
use super::error::{Fault, Reading};
use super::token::{Token, Tokens};
use super::value::terms;

pub(super) fn is_solution(word: &str) -> bool {
    word.rsplit(['.', ':']).next().is_some_and(|name| name.eq_ignore_ascii_case("solution"))
}

/// `tokens` stand just past a board or its name, and `before` is the text up to it.
pub(super) fn read<'a>(
    before: &'a str,
    mut tokens: Tokens<'a>,
    is_call: bool,
    draft: &mut Draft<'a>,
) -> Reading<'a> {
    let (is_cards, mut in_call) = (draft.grid.is_cards(), tokens);
    tokens.skip_while(|token| matches!(token, Token::Close(_) | Token::Mark(',' | ';' | '|')));
    let is_bracketed = tokens.take_if(|token| matches!(token, Token::Open(_)));
    let (numbers, text) = tokens.take_numbers();
    let (above, lead) = before.rsplit_once(['\n', '\r']).unwrap_or_default();
    let is_table = if is_cards { numbers.len() > 1 } else { lead.contains(char::is_numeric) };
    let is_swapped = is_table
        && !is_call
        && !draft.ends.row.is_fixed()
        && is_swapped(heading_line(above), is_cards)?;
    match numbers[..] {
        [col, row] | [col, row, _] if is_swapped => draft.ends.set_cursor(row, col),
        [row, col] if is_cards => draft.ends.set_cursor(row, col),
        [row, col, _] if is_cards && !is_bracketed => draft.ends.set_cursor(row, col),
        [_, _, ..] => Err(Fault::ExtraNumbers.at(text)),
        // Whatever else a call passes must be `r, c`, or those names would give another cursor.
        _ if is_cards && is_call && in_call.skip_comma() => {
            let passed = in_call.take_value();
            match Vec::from_iter(terms(passed).into_iter().map(End::named))[..] {
                [] | [Some(End::Row), Some(End::Col)] => Ok(()),
                _ => draft.ends.set(End::Cursor, passed),
            }
        }
        _ => Ok(()),
    }
}

/// The last line of words. A table copied from a page may have a heading to a line instead.
fn heading_line(above: &str) -> &str {
    let above = above.trim_end_matches(|symbol: char| !symbol.is_alphanumeric());
    let words = above.trim_end_matches(|symbol: char| {
        symbol.is_alphabetic() || symbol == '\n' || symbol == '\r'
    });
    let start = match above[words.len()..].find(['\n', '\r']) {
        Some(_) if words.is_empty() => 0,
        Some(at) => words.len() + at,
        None => words.rfind(['\n', '\r']).unwrap_or(0),
    };
    above[start..].trim()
}

/// Whether the headings over the board put the column first. Any other order is refused.
fn is_swapped(line: &str, is_cards: bool) -> Reading<'_, bool> {
    let is_board = |text: &str| text.to_lowercase().contains("board") || text.contains("보드");
    let marks: &[char] = match line.contains(['|', ',', ';', '\t']) {
        true => &['|', ',', ';', '\t'],
        false if line.split_whitespace().next().is_some_and(is_board) => &[' ', '\n', '\r'],
        false => &[],
    };
    let headings = || line.split(marks).map(str::trim).filter(|heading| !heading.is_empty());
    if marks.is_empty() || line.contains('=') || headings().any(|text| index(text).is_some()) {
        return Ok(false);
    }
    // `c`, `Col`, `**c**` and `cursor_c` all head the column, and a sentence heads nothing.
    let end = |heading: &str| {
        let heading = heading.to_lowercase();
        let words = heading.split(|symbol: char| !symbol.is_alphanumeric());
        let words = Vec::from_iter(words.filter(|word| !word.is_empty()).take(3));
        let mut ends = words.iter().filter_map(|word| End::named(word));
        ends.rfind(|end| words.len() < 3 && end.is_of(is_cards) && *end != End::Cursor)
    };
    // People use `x` and `y` in both orders.
    let is_position = |heading| end(heading).is_some() || is_cards && ["x", "X"].contains(&heading);
    let Some(first) = headings().position(is_position) else {
        return Ok(false);
    };
    let follows_board = headings().position(is_board).map_or(first > 0, |at| at + 1 == first);
    match Vec::from_iter(headings().skip(first).take(2).map(end))[..] {
        [Some(End::Row), Some(End::Col)] if follows_board => Ok(false),
        [Some(End::Col), Some(End::Row)] if follows_board => Ok(true),
        _ => Err(Fault::Headings.at(line)),
    }
}
