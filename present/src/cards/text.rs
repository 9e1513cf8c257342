//! A board of cards as text.
//!
//! ```text
//!     0     1     2
//!  0  1² ⇐  ·  ⇐  1¹     A route has room between the cells for its arrows. A superscript
//!                 ↑      number says when a card is turned.
//!  1  ·     ·    [·]
//! ```

use anstyle::{AnsiColor, Style};
use fewest_puzzles::cards::Board;
use fewest_puzzles::{Cell, Direction, Puzzle, Size};

use super::{arrows::Arrows, flip_order};
use crate::replay::Frame;
use crate::style::{ACCENT, FAINT, paint};
use crate::text::{Draw, SUPERSCRIPT_DIGITS, Window};

const LABEL_COLOURS: [AnsiColor; 6] = {
    use AnsiColor::{Blue, Cyan, Green, Magenta, Red, Yellow};
    [Cyan, Red, Blue, Green, Yellow, Magenta]
};

pub fn label_width(board: &Board) -> usize {
    board.cards().map(|(_, label)| label.to_string().len()).max().unwrap_or(1)
}

/// The board with the cursor's way between its cells.
pub fn route(board: &Board, frames: &[Frame<Board>]) -> Vec<String> {
    let width = label_width(board);
    if frames.is_empty() {
        let window = Window::whole(board.size(), board.cell_width());
        return window.lines(|cell| bracketed(board, cell, width, ""));
    }
    let (arrows, order) = (Arrows::of(frames), flip_order(frames));
    let order_width = order.values().max().map_or(0, |last| last.to_string().len());
    let cell_width = width + order_width + 4;
    let window = Window::whole(board.size(), cell_width);
    let mut lines = Vec::new();
    let rows = window.lines(|cell| {
        let mark = order.get(&cell).copied().map(superscript).unwrap_or_default();
        let padding = " ".repeat(order_width - mark.chars().count());
        let arrow = arrows.between(cell, Direction::Right);
        format!("{}{padding}{arrow} ", bracketed(board, cell, width, &mark))
    });
    for (index, line) in rows.into_iter().enumerate() {
        if let Some(above) = index.checked_sub(2) {
            lines.push(window.line("", |col| {
                let arrow = arrows.between(Cell::new(above, col), Direction::Down);
                format!(" {arrow}{}", " ".repeat(cell_width - 2))
            }));
        }
        lines.push(line);
    }
    lines
}

/// A line a row, with `*` on the card that is face up.
pub fn position(board: &Board, room: Size) -> Vec<String> {
    let window = Window::fitting(board.size(), board.cell_width() + 1, room);
    window.around(board.cursor(), board.size()).lines(|cell| {
        let (mark, padding) = if board.face_up() == Some(cell) { ("*", "") } else { ("", " ") };
        bracketed(board, cell, label_width(board), mark) + padding
    })
}

/// A cell's label and `mark`, in square brackets if the cursor is there.
fn bracketed(board: &Board, cell: Cell, width: usize, mark: &str) -> String {
    let (style, label) = match board.label(cell) {
        Some(label) => (label_style(label), label.to_string()),
        None => (FAINT, "·".to_owned()),
    };
    let padding = " ".repeat(width.saturating_sub(label.chars().count()));
    let label = paint(style, label);
    if cell == board.cursor() {
        format!("{}{label}{mark}{}{padding}", paint(ACCENT, '['), paint(ACCENT, ']'))
    } else {
        format!(" {label}{mark} {padding}")
    }
}

pub fn label_style(label: u32) -> Style {
    LABEL_COLOURS[label as usize % LABEL_COLOURS.len()].on_default().bold()
}

/// `place` in superscript digits.
fn superscript(place: usize) -> String {
    place.to_string().bytes().map(|digit| SUPERSCRIPT_DIGITS[usize::from(digit - b'0')]).collect()
}
