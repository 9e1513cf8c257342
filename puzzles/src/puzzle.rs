//! What both puzzles can do.

use std::{fmt, hash::Hash, str::FromStr};

use crate::{IllegalMove, Route, Size, UnknownMove, route::Packed};

/// A position of a puzzle: it can be played by the rules, and solved from where it stands.
///
/// Positions are cheap to clone, so undo is a stack of them, and a hint is the first move of
/// [`solve`](Self::solve). Only this crate implements the trait, so it may gain methods.
pub trait Puzzle: Clone + fmt::Debug + Send + Sync + Sealed {
    /// One key or one second. It is shown and parsed as `ctrl+up` or `cw@2,3`.
    type Move: Packed + Copy + Eq + Hash + fmt::Debug + fmt::Display + FromStr<Err = UnknownMove>;

    /// `cards` or `robot`.
    const NAME: &'static str;

    /// The extent of the board.
    fn size(&self) -> Size;

    /// Every move that could be tried here, legal or not.
    fn moves(&self) -> impl Iterator<Item = Self::Move> + use<Self>;

    /// Makes one move. An illegal one changes nothing.
    fn play(&mut self, step: Self::Move) -> Result<(), IllegalMove>;

    /// Whether the board is cleared, or the goal reached.
    fn is_solved(&self) -> bool;

    /// The fewest moves that finish the puzzle, or `None` if there is no route.
    ///
    /// This is the length of [`solve`](Self::solve), without the time and memory for the moves.
    fn fewest(&self) -> Option<usize> {
        self.fewest_with_progress(&|_| {})
    }

    /// A shortest route to the finish, or `None` if there is none.
    ///
    /// The choice among equally short routes is the same on every CPU, but may differ
    /// between releases.
    fn solve(&self) -> Option<Route<Self::Move>> {
        self.solve_with_progress(&|_| {})
    }

    /// About how many bytes solving takes: the table for cards, and for the robot a search of the
    /// whole map. A solver that cannot get its memory aborts, as any Rust allocation does.
    fn memory(&self) -> usize;

    /// As [`fewest`](Self::fewest). A solver that can tell how far it has come calls
    /// `progress` with the share that is done, from 0 to 1, possibly from other threads.
    fn fewest_with_progress(&self, progress: &(dyn Fn(f64) + Sync)) -> Option<usize>;

    /// As [`solve`](Self::solve), reporting as
    /// [`fewest_with_progress`](Self::fewest_with_progress) does.
    fn solve_with_progress(&self, progress: &(dyn Fn(f64) + Sync)) -> Option<Route<Self::Move>>;
}

pub trait Sealed {}
