//! What a text says even where it is no legal board: its cells, its puzzle and its own answer.
//!
//! The reader refuses such a text, and names the cell at fault. So that cell is emptied, and the
//! text is read again. The puzzle for which it needs fewer such mends is the one that was meant.

use std::cmp::Reverse;

use fewest_present::input::{Input, error};
use fewest_present::messages::printable;
use fewest_puzzles::{BoardError, Cell, Fault, ReadError, Reader, Size};
use fewest_source::definitions;
use serde_json::{Value, json};

use crate::blocks;

/// As many as the largest board of cards has cells.
const MOST_MENDS: usize = 64;
/// No map of the contest is so small, so a board of this size may be cards though it has no cursor.
const CARDS_SIZE: Size = Size::new(4, 4);

struct Mended<P> {
    board: P,
    /// The emptied cells, with what they held.
    cells: Vec<(Cell, u32)>,
    lacks_cursor: bool,
}

fn mended<P: Input>(text: &str) -> Option<Mended<P>> {
    let (mut text, mut reader, mut cells) = (text.to_owned(), Reader::default(), Vec::new());
    for _ in 0..MOST_MENDS {
        match P::read(&reader, &text) {
            Ok(board) => {
                return Some(Mended { board, cells, lacks_cursor: reader.cursor.is_some() });
            }
            Err(ReadError {
                fault: Fault::NoCursor | Fault::Invalid(BoardError::CursorOffBoard(_)),
                ..
            }) => reader.cursor = Some(Cell::new(0, 0)),
            Err(ReadError { fault, span, .. }) => {
                let (cell, span) = cell_of(&fault).zip(span)?;
                let held = &text[span.clone()];
                cells.push((cell, held.parse().unwrap_or(u32::from(held == "#"))));
                text.replace_range(span, "0");
            }
        }
    }
    None
}

fn cell_of(fault: &Fault) -> Option<Cell> {
    use BoardError::{BadLabel, BadMapCell, NotAPair, StartOffMap, StartOnWall};
    match *fault {
        Fault::Invalid(
            BadLabel(cell)
            | BadMapCell(cell)
            | NotAPair { cell, .. }
            | StartOffMap(cell)
            | StartOnWall(cell),
        ) => Some(cell),
        _ => None,
    }
}

/// How far `text` is from being a `P`: the mends that it needs, or how early the reader gives up.
pub fn distance<P: Input>(text: &str) -> (usize, Reverse<usize>) {
    let Some(Mended { board, cells, lacks_cursor }) = mended::<P>(text) else {
        let span = P::read(&Reader::default(), text).err().and_then(|error| error.span);
        return (usize::MAX, Reverse(span.map_or(0, |span| span.start)));
    };
    (cells.len() + usize::from(lacks_cursor && board.size() != CARDS_SIZE), Reverse(0))
}

/// The cells of a text that is refused for `fault`, as JSON, if they make a board of up to `side`.
pub fn sketch<P: Input>(text: &str, fault: Option<&Fault>, side: usize) -> Option<Value> {
    let Some(Mended { board, cells, lacks_cursor }) = mended::<P>(text) else {
        // No cell mends a start that is given by name. The page itself writes those as JSON.
        use BoardError::{StartOffMap, StartOnWall};
        let is_start = matches!(fault, Some(Fault::Invalid(StartOffMap(_) | StartOnWall(_))));
        return text.parse().ok().filter(|json: &Value| is_start && json["board"].is_array());
    };
    let size = board.size();
    let mut json = (size.rows.max(size.cols) <= side).then(|| blocks::board(&board))?;
    for (cell, held) in cells {
        json["board"][cell.row][cell.col] = held.into();
    }
    Some(if lacks_cursor { json!({ "board": json["board"] }) } else { json })
}

/// Why `text` is refused. The span counts in UTF-16, as JavaScript does.
pub fn refusal(error: &ReadError, text: &str) -> Value {
    let offset = |byte: usize| text[..byte].encode_utf16().count();
    json!({
        "words": printable(error::message(error, text)),
        "span": error.span.as_ref().map(|span| [span.start, span.end].map(offset)),
        "cell": cell_of(&error.fault).map(|cell| [cell.row, cell.col]),
    })
}

/// The number that a pasted `board` ends with, if that is no part of it: its expected answer.
pub fn stated_answer<P: Input + PartialEq>(text: &str, board: &P) -> Option<i64> {
    if let Ok(json) = text.parse::<Value>() {
        return json["answer"].as_i64();
    }
    let text = text.trim_end_matches(|symbol: char| !symbol.is_alphanumeric() && symbol != ']');
    let before = text.trim_end_matches(|symbol: char| symbol.is_ascii_digit() || symbol == '-');
    let number: i64 = text[before.len()..].parse().ok()?;
    let other = P::read(&Reader::default(), &format!("{before}{}", number ^ 1));
    (other.is_ok_and(|other| other == *board) && definitions(text).is_empty()).then_some(number)
}
