//! A puzzle and its moves as lines of text, coloured for a terminal.

mod narrow;
mod window;

use std::fmt::Display;

use anstyle::{AnsiColor, Style};
use fewest_puzzles::{Cell, Direction, Size};

use crate::replay::{Frame, Grade, Narrate, Replay, Review};
pub use narrow::{SUPERSCRIPT_DIGITS, ambiguous, narrow};
pub use window::Window;

// The command drops the colours where they are not wanted.
pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();
pub const ACCENT: Style = AnsiColor::Cyan.on_default().bold();
pub const STRONG: Style = Style::new().bold();
pub const FAINT: Style = Style::new().dimmed();

pub fn paint(style: Style, text: impl Display) -> String {
    format!("{style}{text}{style:#}")
}

/// The most lines in a list of moves.
const LIST_LINES: usize = 30;
/// The most rows in a picture: the contest's largest map.
const PICTURE_ROWS: usize = 100;

/// What a puzzle looks like in text.
pub trait Draw: Narrate {
    /// The message key of what the marks of [`route_text`](Self::route_text) mean.
    const LEGEND: &str;

    /// The terminal columns that one cell takes.
    fn cell_width(&self) -> usize;

    /// This position as text, with the frames that start from it drawn as a route. A map also
    /// has dots on the cells that a search has `reached`.
    fn route_text(&self, frames: &[Frame<Self>], reached: &[Cell]) -> Vec<String>;

    /// A move as an arrow, or a key as it is labelled.
    fn symbol(step: Self::Move) -> String;

    /// This position as text within `room` lines and columns, with traces of the frames that
    /// led to it.
    fn position_text(&self, history: &[Frame<Self>], room: Size) -> Vec<String>;

    /// One line in place of a picture that is too large.
    fn summary(&self) -> String;

    /// `moves` in readable groups, one a line. The lines are made as they are asked for.
    fn groups(&self, moves: impl Iterator<Item = Self::Move>) -> impl Iterator<Item = String>;
}

pub fn arrow(way: Direction) -> char {
    ['↑', '↓', '←', '→'][way as usize]
}

/// The board with its rulers, the route of `moves` up to the first illegal one, and a legend.
/// A board that is wider than `columns` gets one line, and `moves` is then never read.
pub fn picture<P: Draw>(
    puzzle: &P,
    moves: impl Iterator<Item = P::Move>,
    columns: usize,
) -> Vec<String> {
    let (size, room) = (puzzle.size(), Size::new(PICTURE_ROWS + 1, columns));
    if Window::fitting(size, puzzle.cell_width(), room).size != size {
        return vec![puzzle.summary()];
    }
    [puzzle.route_text(Replay::of(puzzle, moves).frames(), &[]), vec![paint(FAINT, t!(P::LEGEND))]]
        .concat()
}

/// `moves` in readable groups. Only the start of a long route is read and listed.
pub fn move_list<P: Draw>(puzzle: &P, moves: impl Iterator<Item = P::Move>) -> Vec<String> {
    let mut groups = puzzle.groups(moves);
    let mut lines: Vec<_> = groups.by_ref().take(LIST_LINES).collect();
    lines.extend(groups.next().map(|_| paint(FAINT, t!("draw.more_moves"))));
    lines
}

impl<P: Narrate> Frame<P> {
    /// The move's name and its narration.
    pub fn caption(&self) -> String {
        match self.illegal {
            Some(_) => paint(BAD, format!("✗ {}: {}", self.step, self.narration())),
            None => format!("{}  {}", paint(STRONG, self.step), paint(FAINT, self.narration())),
        }
    }
}

impl Review {
    /// The sentences, the first in colour, and then up to `most` wasted moves.
    pub fn lines(&self, most: usize) -> Vec<String> {
        let mut lines = [self.sentences.clone(), self.waste_sentences(most)].concat();
        match self.grade {
            Grade::Finished => lines[0] = paint(GOOD, &lines[0]),
            Grade::Failed => lines[0] = paint(BAD, &lines[0]),
            Grade::Helped | Grade::Withheld => {}
        }
        lines
    }
}

#[cfg(test)]
mod tests;
