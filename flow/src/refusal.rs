//! Why a solution gets no verdict, and the words for that.

use std::time::Duration;

use fewest_judge::{Error, Trace};
use fewest_present::messages::{io_cause, printable};
use fewest_present::t;
use fewest_source::protocol::Difference;

use crate::{PuzzleName, Task};

#[derive(Debug)]
pub enum Refusal {
    /// What only one front end meets, such as a missing compiler. It is ready to show.
    Message(String),
    CannotRun(Error),
    /// The compiler fails even with a trivial solution.
    BrokenCompiler(Trace),
    DoesNotCompile(Trace),
    CrashesOnLoad(Trace),
    /// It was still loading after so long.
    SlowLoad(Duration, Trace),
    /// The machine gave it too little CPU time to load in so long.
    BusyMachine(Duration),
    NoSolution,
    /// `solution` has the parameters of this other puzzle, or of neither.
    OtherSignature(Option<PuzzleName>),
    /// Its parameters fit both puzzles.
    EitherPuzzle,
    /// Its parameters have other names than the site's, and it answers no official example.
    OtherProblem,
    /// Loading failed in a way that it may not on the site.
    FailsOnlyHere(Difference, Trace),
    Interrupted,
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        Self::CannotRun(error)
    }
}

impl Refusal {
    /// What is wrong, and the details to show below that. `None` if nothing is known to be wrong.
    pub fn message(&self, task: &Task) -> Option<(String, Trace)> {
        let file = task.source.map(|source| printable(&source.name)).unwrap_or_default();
        let plain = |words| (words, Trace::default());
        Some(match self {
            Self::Message(words) => plain(words.clone()),
            Self::CannotRun(error) => cannot_run(error, &file),
            Self::BrokenCompiler(trace) => (t!("load.broken_compiler", file), trace.clone()),
            Self::DoesNotCompile(trace) => (t!("load.no_compile", file), trace.clone()),
            Self::CrashesOnLoad(trace) => (t!("load.crash", file), trace.clone()),
            Self::SlowLoad(limit, trace) => {
                (t!("load.slow", file, seconds = limit.as_secs_f64()), trace.clone())
            }
            Self::BusyMachine(wait) => plain(t!("load.busy", file, seconds = wait.as_secs())),
            Self::NoSolution => (t!("load.no_solution", file), signatures(task).into()),
            Self::OtherSignature(Some(other)) => {
                let (other, title) = (other.name(), other.title());
                plain(t!("load.other_puzzle", file, other, title, calls = calls(task)))
            }
            Self::OtherSignature(None) => plain(t!("load.signature", file, calls = calls(task))),
            Self::EitherPuzzle => plain(t!("load.either_puzzle", file)),
            Self::OtherProblem => plain(t!("load.other_problem", file)),
            Self::FailsOnlyHere(..) | Self::Interrupted => return None,
        })
    }
}

fn cannot_run(error: &Error, file: &str) -> (String, Trace) {
    let words = match error {
        Error::CannotStart(program, error) => {
            t!("runner.cannot_start", program = printable(program), cause = io_cause(error))
        }
        Error::EndedEarly { program, prints } => {
            let words = t!("runner.ended_early", file, program = printable(program));
            return (words, prints.clone().into());
        }
        Error::System(error) => t!("runner.system", cause = io_cause(error)),
        Error::TemporaryFolder(folder, error) => {
            t!("runner.temporary", folder = printable(folder), cause = io_cause(error))
        }
        Error::OldRuntime(name) => t!("runner.old_runtime", file, name = printable(name)),
        Error::Garbled(reply) => return (t!("runner.garbled"), reply.clone().into()),
        Error::ReplyTooLong => t!("runner.reply_too_long"),
    };
    (words, Trace::default())
}

/// The site's signature of each puzzle that the file may be for, in the file's language.
fn signatures(task: &Task) -> String {
    let Some(source) = task.source else { return String::new() };
    let line = |puzzle: PuzzleName| format!("  {}", source.language.signature(puzzle.integers()));
    Vec::from_iter(task.puzzles().into_iter().map(line)).join("\n")
}

fn calls(task: &Task) -> String {
    let call = |puzzle: PuzzleName| {
        let parameters = [&["board"], puzzle.integers()].concat().join(", ");
        t!("load.calls", puzzle = puzzle.name(), title = puzzle.title(), parameters)
    };
    Vec::from_iter(task.puzzles().into_iter().map(call)).join("; ")
}
