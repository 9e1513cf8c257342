//! Pictures of a puzzle and its moves. The library's rules turn moves into a [`Replay`], and
//! every form is drawn from that.

mod cards;
pub mod film;
mod frame;
mod grid;
mod robot;
pub mod screen;
mod verdict;

use std::borrow::Borrow;
use std::io;

use fewest_puzzles::{Cell, Puzzle, Size};
use rust_i18n::t;
use terminal_size::{Width, terminal_size_of};

use crate::style::{FAINT, paint};
use film::{Scene, Timeline};
pub use frame::{Frame, Replay, why_illegal};
use grid::Window;
pub use verdict::{Verdict, moves};

/// The most lines in a list of moves.
const LIST_LINES: usize = 30;
/// The most rows in a picture: the contest's largest map.
const PICTURE_ROWS: usize = 100;
/// The width assumed of a file or a pipe.
const PIPE_COLUMNS: usize = 120;

/// What a puzzle looks like.
pub trait Draw: Puzzle {
    /// The puzzle's name for people.
    fn title() -> String;

    /// The cell that a view of part of the board keeps in sight.
    fn focus(&self) -> Cell;

    /// What a legal move did, in a few words.
    fn narrate(frame: &Frame<Self>) -> String;

    /// The terminal columns that one cell takes.
    fn cell_width(&self) -> usize;

    /// This position as text, with the frames that start from it drawn as a route.
    fn route_text(&self, frames: &[Frame<Self>]) -> Vec<String>;

    /// What the marks of [`route_text`](Self::route_text) mean.
    fn legend() -> String;

    /// This position as text within `room` lines and columns, with traces of the frames that
    /// led to it.
    fn position_text(&self, history: &[Frame<Self>], room: Size) -> Vec<String>;

    /// The animated picture of a replay.
    fn scene(timeline: &Timeline<Self>) -> askama::Result<Scene>;

    /// One line in place of a picture that is too large.
    fn summary(&self) -> String;

    /// `moves` in readable groups, one a line. The lines are made as they are asked for.
    fn groups(&self, moves: impl Iterator<Item = Self::Move>) -> impl Iterator<Item = String>;
}

/// The board with its rulers and the route of `moves`, which ends at the first illegal one.
/// A board that is too wide gets one line, and `moves` is then never read.
pub fn picture<P: Draw>(
    puzzle: &P,
    moves: impl IntoIterator<Item: Borrow<P::Move>>,
) -> Vec<String> {
    if !fits(puzzle) {
        return vec![puzzle.summary()];
    }
    let moves = moves.into_iter().map(|step| *step.borrow());
    puzzle.route_text(Replay::of(puzzle, moves).frames())
}

/// Whether [`picture`] draws this board, and does not just sum it up.
pub fn fits(puzzle: &impl Draw) -> bool {
    let columns = terminal_size_of(io::stdout()).map_or(PIPE_COLUMNS, |(Width(n), _)| n.into());
    let size = puzzle.size();
    Window::fitting(size, puzzle.cell_width(), Size::new(PICTURE_ROWS + 1, columns)).size == size
}

/// `moves` in readable groups. Only the start of a long route is read and listed.
pub fn move_list<P: Draw>(
    puzzle: &P,
    moves: impl IntoIterator<Item: Borrow<P::Move>>,
) -> Vec<String> {
    let mut groups = puzzle.groups(moves.into_iter().map(|step| *step.borrow()));
    let mut lines: Vec<_> = groups.by_ref().take(LIST_LINES).collect();
    lines.extend(groups.next().map(|_| paint(FAINT, t!("draw.more_moves"))));
    lines
}

#[cfg(test)]
mod tests;
