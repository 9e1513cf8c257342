//! A board of cards as text.
//!
//! ```text
//!     0     1     2
//!  0  1²  ⇐ ·   ⇐ 1¹     A route has room between the cells for its arrows. A raised number
//!                 ↑      says when a card is turned.
//!  1  ·     ·    [·]
//! ```

use std::collections::HashMap;

use anstyle::{AnsiColor, Style};
use fewest_puzzles::cards::{Board, Key};
use fewest_puzzles::{Cell, Direction, Puzzle};

use super::Effect;
use crate::draw::{Draw, Frame, grid::Window};
use crate::style::{ACCENT, FAINT, paint};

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
    let (links, order) = (Links::of(frames), order(frames));
    let order_width = order.values().map(|mark| mark.chars().count()).max().unwrap_or(0);
    let cell_width = width + order_width + 4;
    let window = Window::whole(board.size(), cell_width);
    let mut lines = Vec::new();
    let rows = window.lines(|cell| {
        let mark = order.get(&cell).map_or("", String::as_str);
        let padding = " ".repeat(order_width - mark.chars().count());
        let link = links.arrow(cell, Direction::Right, [" →←↔", " ⇒⇐⇔"]);
        format!("{}{padding}{link} ", bracketed(board, cell, width, mark))
    });
    for (index, line) in rows.into_iter().enumerate() {
        if let Some(above) = index.checked_sub(2) {
            lines.push(window.line("", |col| {
                let link = links.arrow(Cell::new(above, col), Direction::Down, [" ↓↑↕", " ⇓⇑⇕"]);
                format!(" {link}{}", " ".repeat(cell_width - 2))
            }));
        }
        lines.push(line);
    }
    lines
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

fn label_style(label: u32) -> Style {
    LABEL_COLOURS[label as usize % LABEL_COLOURS.len()].on_default().bold()
}

/// For each card that is turned, its place in the order of turning, in raised digits.
fn order(frames: &[Frame<Board>]) -> HashMap<Cell, String> {
    const RAISED: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
    let raise =
        |place: usize| place.to_string().bytes().map(|d| RAISED[usize::from(d - b'0')]).collect();
    let turns = frames.iter().filter(|frame| Effect::of(frame).turns_a_card());
    turns.zip(1..).map(|(frame, place)| (frame.after.cursor(), raise(place))).collect()
}

/// The cell borders that the cursor crosses, by the cell that it leaves and the way that it
/// goes. The value says whether it ever does so with Ctrl.
struct Links(HashMap<(Cell, Direction), bool>);

impl Links {
    fn of(frames: &[Frame<Board>]) -> Self {
        let mut links = HashMap::new();
        for Frame { before, step, after, .. } in frames {
            let (Key::Arrow(way) | Key::Ctrl(way)) = *step else { continue };
            let line = std::iter::successors(Some(before.cursor()), |&cell| {
                before.size().neighbour(cell, way)
            });
            for cell in line.take_while(|&cell| cell != after.cursor()) {
                *links.entry((cell, way)).or_default() |= matches!(step, Key::Ctrl(_));
            }
        }
        Self(links)
    }

    /// The arrow between `cell` and the next one to the right or below. `arrows` holds none,
    /// forth, back and both: first for plain keys, then for Ctrl.
    fn arrow(&self, cell: Cell, way: Direction, arrows: [&str; 2]) -> String {
        let back = match way {
            Direction::Right => (Cell::new(cell.row, cell.col + 1), Direction::Left),
            _ => (Cell::new(cell.row + 1, cell.col), Direction::Up),
        };
        let (forth, back) = (self.0.get(&(cell, way)), self.0.get(&back));
        let with_ctrl = forth == Some(&true) || back == Some(&true);
        let index = usize::from(forth.is_some()) + 2 * usize::from(back.is_some());
        match arrows[usize::from(with_ctrl)].chars().nth(index) {
            Some(arrow) if index > 0 => paint(ACCENT, arrow),
            _ => " ".to_owned(),
        }
    }
}
