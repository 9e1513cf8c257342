//! A board of cards as text.
//!
//! ```text
//!     0     1     2
//!  0  1² ⇐  ·  ⇐  1¹     A route has room between the cells for its arrows. A superscript
//!                 ↑      number says when a card is turned.
//!  1  ·     ·    [·]
//! ```

use fewest_puzzles::cards::{Board, Key};
use fewest_puzzles::{Cell, Direction, Puzzle, Size};

use super::arrows::Arrows;
use super::{Effect, boxes, flip_order, label_style, label_width};
use crate::replay::Frame;
use crate::text::{ACCENT, Draw, FAINT, STRONG, SUPERSCRIPT_DIGITS, Window, arrow, paint};

impl Draw for Board {
    const LEGEND: &str = "draw.cards.legend";

    fn cell_width(&self) -> usize {
        label_width(self) + 2
    }

    /// The board with the cursor's route between its cells.
    fn route_text(&self, frames: &[Frame<Board>], _: &[Cell]) -> Vec<String> {
        let width = label_width(self);
        if frames.is_empty() {
            let window = Window::whole(self.size(), self.cell_width());
            return window.lines(|cell| bracketed(self, cell, width, ""));
        }
        let (arrows, order) = (Arrows::of(frames), flip_order(frames));
        let order_width = order.values().max().map_or(0, |last| last.to_string().len());
        let cell_width = width + order_width + 4;
        let window = Window::whole(self.size(), cell_width);
        let mut lines = Vec::new();
        let rows = window.lines(|cell| {
            let mark = order.get(&cell).copied().map(superscript).unwrap_or_default();
            let padding = " ".repeat(order_width - mark.chars().count());
            let arrow = arrows.between(cell, Direction::Right);
            format!("{}{padding}{arrow} ", bracketed(self, cell, width, &mark))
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

    fn symbol(key: Key) -> String {
        match key {
            Key::Arrow(way) => arrow(way).into(),
            Key::Ctrl(way) => format!("Ctrl {}", arrow(way)),
            Key::Enter => "Enter".into(),
        }
    }

    /// Drawn large if there is room. Otherwise a line a row, with `*` on the card that is face up.
    fn position_text(&self, history: &[Frame<Self>], room: Size) -> Vec<String> {
        if let Some(large) = boxes::position(self, history, room) {
            return large;
        }
        let window = Window::fitting(self.size(), self.cell_width() + 1, room);
        window.around(self.cursor(), self.size()).lines(|cell| {
            let (mark, padding) = if self.face_up() == Some(cell) { ("*", "") } else { ("", " ") };
            bracketed(self, cell, label_width(self), mark) + padding
        })
    }

    fn summary(&self) -> String {
        t!("draw.cards.summary", size = self.size(), cursor = self.cursor())
    }

    /// A line for each pair: its label, the count of keys, and the keys.
    fn groups(&self, mut keys: impl Iterator<Item = Key>) -> impl Iterator<Item = String> {
        let (mut board, width) = (self.clone(), label_width(self));
        std::iter::from_fn(move || {
            let (mut names, mut cleared) = (Vec::new(), None);
            for key in keys.by_ref() {
                let frame = Frame::new(&board, key);
                names.push(key.to_string());
                board = frame.after.clone();
                if let Effect::Matched(label) = Effect::of(&frame) {
                    cleared = Some(label.to_string());
                    break;
                }
            }
            let label = format!("{:>width$}", cleared.as_deref().unwrap_or("-"));
            let pair = paint(STRONG, t!("draw.cards.pair", label));
            let count = paint(FAINT, format!("{:>3}", format!("+{}", names.len())));
            (!names.is_empty()).then(|| format!("{pair} {count}  {}", names.join(" ")))
        })
    }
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

/// `place` in superscript digits.
fn superscript(place: usize) -> String {
    place.to_string().bytes().map(|digit| SUPERSCRIPT_DIGITS[usize::from(digit - b'0')]).collect()
}
