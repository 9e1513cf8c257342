//! The error message for an input that cannot be read, with an excerpt that marks the place.

use std::ops::Range;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use fewest_puzzles::{BoardError, Fault, ReadError, cards};

use crate::messages::{cut, printable};

/// A line can be half a gigabyte, so an excerpt shows only so many characters: before the faulty
/// text, of that text itself, and in all.
const CHARS_BEFORE: usize = 48;
const CHARS_QUOTED: usize = 16;
const CHARS_IN_ALL: usize = 68;

/// The cause, above an excerpt of the text that marks the place.
pub fn with_excerpt(error: &ReadError, text: &str, file: Option<String>) -> String {
    let words = printable(message(error, text));
    let words = file.map_or(words.clone(), |file| format!("{file}: {words}"));
    match &error.span {
        Some(span) => {
            format!("{words}\n{}", excerpt(text, span.clone(), CHARS_QUOTED, &Renderer::styled()))
        }
        None => words,
    }
}

/// The first line of `span`, with up to so many of its characters marked.
pub(crate) fn excerpt(
    text: &str,
    span: Range<usize>,
    marked: usize,
    renderer: &Renderer,
) -> String {
    let (above, below) = text.split_at(span.start);
    let line = 1 + above.matches('\n').count().max(above.matches('\r').count());
    let before = cut_start(above.rsplit(['\n', '\r']).next().unwrap_or_default());
    let rest = below.split(['\n', '\r']).next().unwrap_or_default();
    let whole = &rest[..span.len().min(rest.len())];
    let place = first(whole, marked);
    let room = (CHARS_IN_ALL + marked - CHARS_QUOTED)
        .saturating_sub(before.chars().count() + place.chars().count());
    // The text ends with its mark, or the rest would look as if it were not meant.
    let room = if place == whole { room } else { 0 };
    let [before, place, tail] = [&before, place, &cut(&rest[place.len()..], room)].map(printable);

    let mark = AnnotationKind::Primary.span(before.len()..before.len() + place.len());
    let snippet = Snippet::source(before + &place + &tail).line_start(line).annotation(mark);
    renderer.render(&[Group::with_level(Level::ERROR).element(snippet)])
}

fn first(text: &str, count: usize) -> &str {
    text.char_indices().nth(count).map_or(text, |(end, _)| &text[..end])
}

fn cut_start(text: &str) -> String {
    match text.char_indices().nth_back(CHARS_BEFORE) {
        Some((start @ 1.., _)) => format!("...{}", &text[start..]),
        _ => text.into(),
    }
}

/// The cause alone.
pub fn message(error: &ReadError, text: &str) -> String {
    let found = cut(&text[error.span.clone().unwrap_or_default()], CHARS_QUOTED).replace('\n', " ");
    match &error.fault {
        Fault::Invalid(error) => invalid(error, &found),
        Fault::Empty => t!("input.empty"),
        Fault::NoBoard => t!("input.no_board"),
        Fault::SecondBoard => t!("input.second_board"),
        Fault::MissingCell => t!("input.missing_cell"),
        Fault::Unexpected => t!("input.unexpected", found),
        Fault::Unclosed => t!("input.unclosed"),
        Fault::TooDeep { max } => t!("input.too_deep", max),
        Fault::TooLarge { max_side } => t!("input.too_large", max = max_side),
        Fault::WrongSize { stated, found } => {
            t!("input.wrong_size", stated, found)
        }
        Fault::Ambiguous => t!("input.ambiguous"),
        Fault::UnknownKey => t!("input.unknown_key", found),
        Fault::NoCursor => t!("input.no_cursor"),
        Fault::BadPosition => t!("input.bad_position", found),
        Fault::SecondPosition => t!("input.second_position"),
        Fault::ExtraNumbers => t!("input.extra_numbers"),
        Fault::EmptyRow => t!("input.empty_row"),
        Fault::Changed => t!("input.changed"),
        Fault::Headings => t!("input.headings"),
        other => other.to_string(),
    }
}

/// `found` is the text at fault.
pub fn invalid(error: &BoardError, found: &str) -> String {
    match *error {
        BoardError::NoCells => t!("input.no_cells"),
        BoardError::Ragged { row, found, expected } if found < expected => {
            t!("input.short_row", row, found, expected)
        }
        BoardError::Ragged { row, found, expected } => {
            t!("input.long_row", row, found, expected)
        }
        BoardError::BadLabel(cell) if found.starts_with('-') => {
            t!("input.negative_label", found, cell)
        }
        BoardError::BadLabel(cell) => {
            t!("input.bad_label", found, cell, max = u32::MAX)
        }
        BoardError::NotAPair { label, count: 1, cell } => {
            t!("input.no_partner", label, row = cell.row, col = cell.col)
        }
        BoardError::NotAPair { label: 1, count: count @ 5.., .. } => {
            t!("input.looks_like_robot", count)
        }
        BoardError::NotAPair { label, count, .. } => {
            t!("input.not_a_pair", label, count)
        }
        BoardError::TooManyPairs(pairs) => {
            t!("input.too_many_pairs", pairs, max = cards::MAX_PAIRS)
        }
        BoardError::CursorOffBoard(cell) => t!("input.cursor_off", cell),
        // These symbols are refused only under the header of a Moving AI map.
        BoardError::BadMapCell(cell) if matches!(found, "0" | "1" | "#") => {
            t!("input.not_moving_ai", found, cell)
        }
        BoardError::BadMapCell(cell) if matches!(found.as_bytes(), [b'2'..=b'9']) => {
            t!("input.looks_like_cards", found, row = cell.row, col = cell.col)
        }
        BoardError::BadMapCell(cell) => {
            t!("input.bad_map_cell", found, row = cell.row, col = cell.col)
        }
        BoardError::StartOffMap(cell) => t!("input.start_off", cell),
        BoardError::StartOnWall(cell) => t!("input.start_on_wall", cell),
        BoardError::GoalOffMap(cell) => t!("input.goal_off", cell),
        ref other => other.to_string(),
    }
}
