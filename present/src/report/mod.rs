//! Puts the judge's findings into words, as [`Block`]s for a terminal or a page to draw.

mod block;
mod cause;
mod fault;
mod given;
mod names;
mod no_fault;
mod paste;
mod picture;
mod summary;
mod warning;

use std::time::Duration;

use fewest_judge::{Problem, Settings, Stage, Trace};

use crate::input::Input;
pub use block::{Block, Report, Span, Tone};
pub use fault::{counterexample, explanation};
pub use given::{given, invalid_input, retried};
pub use names::{fault as fault_words, note};
pub use no_fault::no_fault;
pub use paste::{Paste, Rerun};
pub use summary::{Status, Summary, table};
pub use warning::warnings;

/// How the check was run.
pub struct Context {
    /// The solution is a command, and no file.
    pub is_command: bool,
    pub elapsed: Duration,
    pub settings: Settings,
    pub test_lines: Option<TestLines>,
}

/// The test code at the top level of the file.
pub struct TestLines {
    pub excerpt: Trace,
    pub reads_input: bool,
}

/// The words that differ between the puzzles.
pub trait Reported: Problem + Input {
    /// The heading of the right answer.
    fn fewest_label() -> String;

    fn scale_words(scale: usize) -> String;
}

pub fn stage(stage: Stage) -> String {
    match stage {
        Stage::Searching { cases } => t!("check.stage.searching", cases = cases),
        Stage::Timing => t!("check.stage.timing"),
        Stage::Shrinking => t!("check.stage.shrinking"),
        Stage::Diagnosing => t!("check.stage.diagnosing"),
    }
}

fn time(duration: Duration) -> String {
    match duration.as_secs_f64() {
        seconds @ ..0.1 => t!("check.milliseconds", n = format!("{:.1}", 1000.0 * seconds)),
        seconds => t!("check.seconds", n = format!("{seconds:.1}")),
    }
}

/// A limit, exactly as it was given.
fn limit(duration: Duration) -> String {
    t!("check.seconds", n = duration.as_secs_f64())
}
