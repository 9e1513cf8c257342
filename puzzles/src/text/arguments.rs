//! The numbers that follow a board directly: the cursor of cards, and then perhaps the answer.

use super::error::{Fault, ReadResult};
use super::grid::Draft;
use super::positions::{Position, take_value, terms};
use super::token::{Token, Tokens, index};

/// `tokens` stand just past the board, in a call of `solution`.
pub(super) fn read_call<'a>(mut tokens: Tokens<'a>, draft: &mut Draft<'a>) -> ReadResult<'a> {
    // What is passed and is not numbers must be `r, c`, or those names would give another cursor.
    if !read_numbers(tokens, false, draft)? && tokens.skip_comma() {
        let passed = take_value(&mut tokens);
        let names = Vec::from_iter(terms(passed).into_iter().map(Position::named));
        if !matches!(names[..], [] | [Some(Position::Row), Some(Position::Col)]) {
            draft.positions.set(Position::Cursor, passed);
        }
    }
    Ok(())
}

/// `tokens` stand just past a board that may be in a table, and `before` is the text up to it.
pub(super) fn read_table<'a>(
    before: &'a str,
    tokens: Tokens<'a>,
    draft: &mut Draft<'a>,
) -> ReadResult<'a> {
    let is_cards = draft.grid.is_cards();
    let (above, left) = before.rsplit_once(['\n', '\r']).unwrap_or_default();
    let is_swapped = is_swapped(heading_line(above), is_cards);
    let has_cursor = read_numbers(tokens, matches!(is_swapped, Ok(true)), draft)?;
    match is_swapped {
        Err(refusal) if has_cursor => draft.positions.row = Some(Err(refusal)),
        Err(refusal) if !is_cards && left.contains(char::is_numeric) => return Err(refusal),
        _ => {}
    }
    Ok(())
}

/// Says whether the numbers were a cursor.
fn read_numbers<'a>(
    mut tokens: Tokens<'a>,
    is_swapped: bool,
    draft: &mut Draft<'a>,
) -> ReadResult<'a, bool> {
    tokens.skip_while(|token| matches!(token, Token::Close(_) | Token::Mark(',' | ';' | '|')));
    let most = if tokens.take_if(|token| matches!(token, Token::Open(_))) { 2 } else { 3 };
    let (numbers, text) = tokens.take_numbers();
    match numbers[..] {
        [] | [_] => return Ok(false),
        _ if numbers.len() > most || !draft.grid.is_cards() => {
            return Err(Fault::ExtraNumbers.at(text));
        }
        [col, row, ..] if is_swapped => draft.positions.set_cursor(row, col),
        [row, col, ..] => draft.positions.set_cursor(row, col),
    }
    Ok(true)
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
fn is_swapped(line: &str, is_cards: bool) -> ReadResult<'_, bool> {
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
    let position = |heading: &str| {
        let heading = heading.to_lowercase();
        let words = heading.split(|symbol: char| !symbol.is_alphanumeric());
        let words = Vec::from_iter(words.filter(|word| !word.is_empty()).take(3));
        let mut named = words.iter().filter_map(|word| Position::named(word));
        named
            .rfind(|it| words.len() < 3 && it.is_for_cards() == is_cards && *it != Position::Cursor)
    };
    // People use `x` and `y` in both orders.
    let is_position =
        |heading| position(heading).is_some() || is_cards && ["x", "X"].contains(&heading);
    let Some(first) = headings().position(is_position) else {
        return Ok(false);
    };
    let follows_board = headings().position(is_board).map_or(first > 0, |at| at + 1 == first);
    match Vec::from_iter(headings().skip(first).take(2).map(position))[..] {
        [Some(Position::Row), Some(Position::Col)] if follows_board => Ok(false),
        [Some(Position::Col), Some(Position::Row)] if follows_board => Ok(true),
        _ => Err(Fault::Headings.at(line)),
    }
}
