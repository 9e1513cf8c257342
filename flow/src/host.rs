//! What a front end gives to a check: the task, a way to run code, and a place for the report.

use std::time::Duration;

use fewest_judge::{Isolation, MemoryCheck, Monitor, Result, Settings, TimeLimits};
use fewest_present::film::Animate;
use fewest_present::input::Format;
use fewest_present::report::{Paste, Report, Reported};
use fewest_present::text::Draw;
use fewest_source::Source;
use fewest_source::protocol::{Reply, Request};

use crate::{PuzzleName, Refusal};

pub struct Task<'a> {
    /// `None` for a command, which the host knows how to start.
    pub source: Option<&'a Source>,
    /// `None` if the signature must tell it. A command always has one.
    pub puzzle: Option<PuzzleName>,
    pub settings: Settings,
    /// The counterexample of the check before, as JSON. It is tried first.
    pub last_counterexample: Option<String>,
    /// The file was found in a folder, which may hold solutions to other problems too.
    pub may_be_other_problem: bool,
}

impl Task<'_> {
    /// The puzzles that the solution may be for.
    pub(crate) fn puzzles(&self) -> Vec<PuzzleName> {
        self.puzzle.map_or(PuzzleName::ALL.into(), |puzzle| vec![puzzle])
    }
}

/// A puzzle that either front end can report on and draw.
pub trait Presentable: Reported + Draw + Animate {}

impl<P: Reported + Draw + Animate> Presentable for P {}

/// The parts of a report, in the order in which they come.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Part {
    /// Why there is no verdict. The summary's `error` says the same as plain text.
    Error,
    /// Whether the last counterexample is fixed.
    Retry,
    /// The counterexample, its cause, or what was tried without finding one.
    Verdict,
    Warnings,
}

/// The command or the page.
#[async_trait::async_trait(?Send)]
pub trait Host: Monitor {
    /// Compiles a file, or with `None` finds the task's command.
    async fn build(&self, source: Option<&Source>) -> Result<Box<dyn Program + '_>, Refusal>;

    /// Draws a part of the report. The page calls `blocks` once for each language.
    fn report<P: Presentable>(&self, part: Part, blocks: impl Fn() -> Report<P>);

    /// The inputs to run in place of a search, if the user gave any.
    fn inputs<P: Presentable>(&self, _puzzle: PuzzleName) -> Result<Option<Vec<P>>, Refusal> {
        Ok(None)
    }

    /// Puts the counterexample where the user can copy it from.
    fn store<P: Presentable>(&self, counterexample: &P) -> Paste {
        Paste::Text(Format::Site.text(counterexample))
    }
}

/// A built solution in its harness. Dropping it ends all that it has started.
#[async_trait::async_trait(?Send)]
pub trait Program {
    async fn ask(
        &mut self,
        request: Request<'_>,
        isolation: Isolation,
        time: TimeLimits,
    ) -> Result<Reply>;

    /// Sentences for the report on how it was built, where that can change the verdict.
    fn build_notes(&self) -> &[String] {
        &[]
    }

    /// Whether the line and the warnings must wait for a compiler. A known mistake is then shown first.
    fn has_other_builds(&self) -> bool {
        false
    }

    /// Makes a call with its indexes and locals checked, and ends within `cutoff`.
    async fn check_memory(&mut self, _input: &str, _cutoff: Duration) -> Result<MemoryCheck> {
        Ok(MemoryCheck::Unknown)
    }
}
