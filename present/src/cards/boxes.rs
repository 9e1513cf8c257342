//! A board of cards drawn large, for a terminal with room.
//!
//! ```text
//! ╭─────╮         ╔═════╗
//! │ *2* ⇒    ·  ⇒ ║  2  ║     A card that is face up, a jump from it, and the cursor.
//! ╰─────╯         ╚═════╝
//! ```

use anstyle::Style;
use fewest_puzzles::cards::Board;
use fewest_puzzles::{Cell, Direction, Puzzle, Size};

use super::arrows::Arrows;
use super::{label_style, label_width};
use crate::replay::Frame;
use crate::text::{FAINT, STRONG, Window, paint};

/// Four corners, then the top or bottom edge, then a side.
type Border = [char; 6];
const CARD: Border = ['╭', '╮', '╰', '╯', '─', '│'];
const CURSOR: Border = ['╔', '╗', '╚', '╝', '═', '║'];

/// `None` if the whole board does not fit in `room`.
pub fn position(board: &Board, history: &[Frame<Board>], room: Size) -> Option<Vec<String>> {
    // The start's labels set the width, so that it holds when the widest pair has gone.
    let inside = (label_width(history.first().map_or(board, |frame| &frame.before)) + 4) | 1;
    let room = Size::new(room.rows.saturating_sub(1) / 3 + 1, room.cols);
    let mut window = Window::fitting(board.size(), inside + 2, room);
    window.centred = true;
    let arrows = Arrows::of(&history[history.len().saturating_sub(1)..]);
    let line = |row, part: usize| {
        let label = if part == 1 { format!("{row}") } else { String::new() };
        window.line(label, |col| draw(board, &arrows, Cell { row, col }, inside)[part].clone())
    };
    let lines = (0..board.size().rows).flat_map(|row| [0, 1, 2].map(|part| line(row, part)));
    let lines = std::iter::once(window.column_ruler()).chain(lines);
    (window.size == board.size()).then(|| lines.collect())
}

/// A cell's three lines. The last move's arrow is on the side by which the cursor left.
fn draw(board: &Board, arrows: &Arrows, cell: Cell, inside: usize) -> [String; 3] {
    let (style, [top_left, top_right, bottom_left, bottom_right, edge, side]) =
        match board.label(cell) {
            _ if cell == board.cursor() => (STRONG, CURSOR),
            Some(label) => (label_style(label), CARD),
            None => (Style::new(), [' '; 6]),
        };
    let middle = |way, plain| arrows.leaving(cell, way).unwrap_or_else(|| paint(style, plain));
    let border_line = |left: char, way, right: char| {
        let half = edge.to_string().repeat(inside / 2);
        let (left, right) = (format!("{left}{half}"), format!("{half}{right}"));
        format!("{}{}{}", paint(style, left), middle(way, edge), paint(style, right))
    };
    let (text_style, text) = match board.label(cell) {
        Some(label) if board.face_up() == Some(cell) => {
            (label_style(label).invert(), format!("*{label}*"))
        }
        Some(label) => (label_style(label), label.to_string()),
        None => (FAINT, "·".to_owned()),
    };
    let text = paint(text_style, format!("{text:^inside$}"));
    [
        border_line(top_left, Direction::Up, top_right),
        format!("{}{text}{}", middle(Direction::Left, side), middle(Direction::Right, side)),
        border_line(bottom_left, Direction::Down, bottom_right),
    ]
}
