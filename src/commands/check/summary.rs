//! How the check of one solution ended, whichever its puzzle.

use std::path::Path;

use anstream::adapter::strip_str;
use fewest_judge::{Outcome, Stop};
use fewest_present::report::{self, Reported, Row};
use fewest_puzzles::{Puzzle, cards::Board, robot::Map};
use serde_json::Value;

use crate::error::{FAILED, INTERRUPTED};
use crate::input::PuzzleName;

pub struct Summary {
    pub code: u8,
    pub json: Value,
    pub row: Row,
    pub error: Option<String>,
    /// The command that runs the counterexample.
    pub rerun: Option<String>,
    /// The file loaded, and had no `solution`.
    pub lacks_solution: bool,
}

impl Summary {
    pub fn of<P: Reported>(outcome: &Outcome<P>, file: Option<&str>) -> Self {
        let code = match (&outcome.finding, outcome.stop) {
            (Some(_), _) => 1,
            (None, None) => 0,
            (None, Some(Stop::OutOfTime)) => FAILED,
            (None, Some(Stop::Interrupted)) => INTERRUPTED,
        };
        let (json, row) = (report::json(outcome, file), Row::of(outcome));
        Self { code, json, row, error: None, rerun: None, lacks_solution: false }
    }

    /// With no `error`, Ctrl-C came before the solution was run.
    pub fn unjudged(
        puzzle: Option<PuzzleName>,
        file: Option<&Path>,
        error: Option<String>,
    ) -> Self {
        let (puzzle, file) = (puzzle.map(name), file.map(Path::to_string_lossy));
        let plain = error.as_deref().map(|words| strip_str(words).to_string());
        Self {
            code: if error.is_some() { FAILED } else { INTERRUPTED },
            json: report::unjudged_json(puzzle, file.as_deref(), plain.as_deref()),
            row: Row::unjudged(puzzle, plain.as_deref()),
            error,
            rerun: None,
            lacks_solution: false,
        }
    }
}

pub fn name(puzzle: PuzzleName) -> &'static str {
    match puzzle {
        PuzzleName::Cards => Board::NAME,
        PuzzleName::Robot => Map::NAME,
    }
}
