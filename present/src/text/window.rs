//! Cells laid out as text, between a row ruler and a column ruler.

use fewest_puzzles::{Cell, Size};

use crate::text::{FAINT, paint};

/// The part of a board that is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Window {
    pub corner: Cell,
    pub size: Size,
    ruler_width: usize,
    cell_width: usize,
    /// Whether a cell's symbol is in its middle, and not near its left edge.
    pub centred: bool,
}

impl Window {
    pub fn whole(board: Size, cell_width: usize) -> Self {
        let ruler_width = (board.rows - 1).to_string().len().max(2);
        Self { corner: Cell::new(0, 0), size: board, ruler_width, cell_width, centred: false }
    }

    /// As much of the board as fits, with its rulers, in `room` lines and columns of text.
    pub fn fitting(board: Size, cell_width: usize, room: Size) -> Self {
        let whole = Self::whole(board, cell_width);
        let rows = room.rows.saturating_sub(1);
        let cols = room.cols.saturating_sub(whole.ruler_width + 1) / cell_width;
        Self { size: Size::new(rows.min(board.rows), cols.min(board.cols)), ..whole }
    }

    /// Moved over `board` so that `focus` is in sight. It goes half its size at a time, since
    /// text that scrolls with every move is hard to follow.
    pub fn around(self, focus: Cell, board: Size) -> Self {
        let start = |focus: usize, seen: usize, all: usize| {
            let page = (seen / 2).max(1);
            (focus / page * page).saturating_sub(seen / 4).min(all - seen)
        };
        let row = start(focus.row, self.size.rows, board.rows);
        Self { corner: Cell::new(row, start(focus.col, self.size.cols, board.cols)), ..self }
    }

    /// The column ruler, then a line a row. `draw` gives exactly the width of a cell.
    pub fn lines(self, draw: impl Fn(Cell) -> String) -> Vec<String> {
        let rows = self.corner.row..self.corner.row + self.size.rows;
        let lines = rows.map(|row| self.line(row, |col| draw(Cell { row, col })));
        std::iter::once(self.column_ruler()).chain(lines).collect()
    }

    pub fn line(self, label: impl ToString, draw: impl Fn(usize) -> String) -> String {
        let ruler = paint(FAINT, format!("{:>1$}", label.to_string(), self.ruler_width));
        let cells: String = self.columns().map(draw).collect();
        format!("{ruler} {cells}").trim_end().to_owned()
    }

    fn columns(self) -> std::ops::Range<usize> {
        self.corner.col..self.corner.col + self.size.cols
    }

    /// Every column is numbered if the numbers would not touch, and otherwise every fifth.
    pub fn column_ruler(self) -> String {
        let crowded = self.columns().end.saturating_sub(1).to_string().len() >= self.cell_width;
        let indent =
            if self.centred { (self.cell_width - 1) / 2 } else { usize::from(self.cell_width > 2) };
        let edge = |place| self.ruler_width + 1 + place * self.cell_width;
        let mut ruler = String::new();
        for (place, col) in self.columns().enumerate().filter(|(_, col)| !crowded || col % 5 == 0) {
            let longer = format!("{ruler:0$}{col}", edge(place) + indent);
            if longer.len() <= edge(self.size.cols) {
                ruler = longer;
            }
        }
        paint(FAINT, ruler)
    }
}
