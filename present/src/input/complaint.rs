//! Putting a refused input into words, and pointing at the place.

use std::ops::Range;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use fewest_puzzles::{BoardError, Fault, ReadError, cards};

use crate::words::{cut, printable};

/// A line can be half a gigabyte, so only so many characters are shown: before a place, of the
/// place itself, and in all.
const LEAD: usize = 48;
const QUOTED: usize = 16;
const WINDOW: usize = 68;

/// The cause alone, for JSON.
pub fn in_english(error: &ReadError, text: &str) -> String {
    words(error, text, "en")
}

/// The cause in the user's language, over the line that has it.
pub fn pointing(error: &ReadError, text: &str, file: Option<String>) -> String {
    let words = printable(words(error, text, &crate::words::locale()));
    let words = file.map_or(words.clone(), |file| format!("{file}: {words}"));
    match &error.span {
        Some(span) => format!("{words}\n{}", excerpt(text, span.clone())),
        None => words,
    }
}

fn excerpt(text: &str, span: Range<usize>) -> String {
    let (above, below) = text.split_at(span.start);
    let line = 1 + above.matches('\n').count().max(above.matches('\r').count());
    let lead = cut_start(above.rsplit(['\n', '\r']).next().unwrap_or_default());
    let rest = below.split(['\n', '\r']).next().unwrap_or_default();
    let place = first(&rest[..span.len().min(rest.len())], QUOTED);
    let room = WINDOW.saturating_sub(lead.chars().count() + place.chars().count());
    let [lead, place, tail] = [&lead, place, &cut(&rest[place.len()..], room)].map(printable);

    let mark = AnnotationKind::Primary.span(lead.len()..lead.len() + place.len());
    let snippet = Snippet::source(lead + &place + &tail).line_start(line).annotation(mark);
    Renderer::styled().render(&[Group::with_level(Level::ERROR).element(snippet)])
}

fn first(text: &str, count: usize) -> &str {
    text.char_indices().nth(count).map_or(text, |(end, _)| &text[..end])
}

fn cut_start(text: &str) -> String {
    match text.char_indices().nth_back(LEAD) {
        Some((start @ 1.., _)) => format!("...{}", &text[start..]),
        _ => text.into(),
    }
}

fn words(error: &ReadError, text: &str, locale: &str) -> String {
    let found = cut(&text[error.span.clone().unwrap_or_default()], QUOTED).replace('\n', " ");
    match &error.fault {
        Fault::Invalid(error) => invalid(error, &found, locale),
        Fault::Empty => t!("input.empty", locale = locale),
        Fault::NoBoard => t!("input.no_board", locale = locale),
        Fault::SecondBoard => t!("input.second_board", locale = locale),
        Fault::MissingCell => t!("input.missing_cell", locale = locale),
        Fault::Unexpected => t!("input.unexpected", locale = locale, found = found),
        Fault::Unclosed => t!("input.unclosed", locale = locale),
        Fault::TooDeep { max } => t!("input.too_deep", locale = locale, max = max),
        Fault::TooLarge { max_side } => t!("input.too_large", locale = locale, max = max_side),
        Fault::WrongSize { stated, found } => {
            t!("input.wrong_size", locale = locale, stated = stated, found = found)
        }
        Fault::Ambiguous => t!("input.ambiguous", locale = locale),
        Fault::UnknownKey => t!("input.unknown_key", locale = locale, found = found),
        Fault::NoCursor => t!("input.no_cursor", locale = locale),
        Fault::BadPosition => t!("input.bad_position", locale = locale, found = found),
        Fault::SecondPosition => t!("input.second_position", locale = locale),
        Fault::ExtraNumbers => t!("input.extra_numbers", locale = locale),
        Fault::EmptyRow => t!("input.empty_row", locale = locale),
        Fault::Changed => t!("input.changed", locale = locale),
        Fault::Headings => t!("input.headings", locale = locale),
        other => other.to_string(),
    }
}

/// `found` is the text at fault.
pub fn invalid(error: &BoardError, found: &str, locale: &str) -> String {
    match *error {
        BoardError::NoCells => t!("input.no_cells", locale = locale),
        BoardError::Ragged { row, found, expected } if found < expected => {
            t!("input.short_row", locale = locale, row = row, found = found, expected = expected)
        }
        BoardError::Ragged { row, found, expected } => {
            t!("input.long_row", locale = locale, row = row, found = found, expected = expected)
        }
        BoardError::BadLabel(cell) if found.starts_with('-') => {
            t!("input.negative_label", locale = locale, found = found, cell = cell)
        }
        BoardError::BadLabel(cell) => {
            t!("input.bad_label", locale = locale, found = found, cell = cell, max = u32::MAX)
        }
        BoardError::NotAPair { label, count: 1, .. } => {
            t!("input.no_partner", locale = locale, label = label)
        }
        BoardError::NotAPair { label: 1, count: count @ 5.., .. } => {
            t!("input.looks_like_robot", locale = locale, count = count)
        }
        BoardError::NotAPair { label, count, .. } => {
            t!("input.not_a_pair", locale = locale, label = label, count = count)
        }
        BoardError::TooManyPairs(pairs) => {
            t!("input.too_many_pairs", locale = locale, pairs = pairs, max = cards::MAX_PAIRS)
        }
        BoardError::CursorOffBoard(cell) => t!("input.cursor_off", locale = locale, cell = cell),
        // Only under such a header are these refused.
        BoardError::BadMapCell(cell) if matches!(found, "0" | "1" | "#") => {
            t!("input.not_moving_ai", locale = locale, found = found, cell = cell)
        }
        BoardError::BadMapCell(cell) if matches!(found.as_bytes(), [b'2'..=b'9']) => t!(
            "input.looks_like_cards",
            locale = locale,
            found = found,
            row = cell.row,
            col = cell.col
        ),
        BoardError::BadMapCell(cell) => {
            t!("input.bad_map_cell", locale = locale, found = found, row = cell.row, col = cell.col)
        }
        BoardError::StartOffMap(cell) => t!("input.start_off", locale = locale, cell = cell),
        BoardError::StartOnWall(cell) => t!("input.start_on_wall", locale = locale, cell = cell),
        BoardError::GoalOffMap(cell) => t!("input.goal_off", locale = locale, cell = cell),
        ref other => other.to_string(),
    }
}
