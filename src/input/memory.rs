//! Asking for the solver's memory first, since an allocation that fails within it aborts.

use std::{hint, thread};

use fewest_present::t;
use fewest_puzzles::Puzzle;

const MB: usize = 1_000_000;
/// For each core: a thread's stack, and some room to work in.
const SPARE: usize = 4 * MB;

/// The refusal is in the given language.
pub fn check(puzzle: &impl Puzzle, locale: &str) -> Result<(), String> {
    if puzzle.memory() < MB {
        return Ok(());
    }
    let bytes = puzzle.memory() + SPARE * thread::available_parallelism().map_or(1, usize::from);
    let mut trial = Vec::<u8>::new();
    let granted = trial.try_reserve_exact(bytes);
    // The compiler may otherwise drop the allocation, and take it to succeed.
    hint::black_box(&trial);
    granted.map_err(|_| t!("solve.no_memory", locale = locale, megabytes = bytes.div_ceil(MB)))
}
