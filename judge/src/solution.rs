//! A learner's `solution`, as the judge sees it: something that answers one input at a time.

use std::time::Duration;

/// Why a solution could not be run, in words for its author. It is never a verdict.
#[derive(Debug)]
pub struct Error(pub String);

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// How far a call is kept apart from the ones before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Isolation {
    /// Fresh globals, by whatever is cheap in the language.
    FreshState,
    /// A process of its own, as on the site. Only such a run may accuse a solution.
    NewProcess,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Ending {
    /// A number that equals this integer: `14` or `14.0`.
    Integer(i64),
    /// Any other value, as the language shows it: `"14"` with its quotes, `inf`, `[7]`.
    Other(String),
    /// `None`, `undefined` or `null`, or a command that printed nothing.
    Nothing,
    /// An exception, a signal, or an exit without returning.
    Crash {
        /// The solution's own stack trace, or what ended it.
        trace: String,
        stack_overflow: bool,
    },
    /// Past [`Allowance::limit`] by the clock, and either by its CPU time too or while asleep.
    Timeout {
        /// Where in the solution it was stopped, like a crash's trace. Empty if that is not known.
        trace: String,
    },
    /// Stopped at [`Allowance::cutoff`], which says nothing about the solution.
    CutOff,
    OutOfMemory,
    /// The user pressed Ctrl-C.
    Interrupted,
}

/// How long a call may take.
#[derive(Clone, Copy, Debug)]
pub struct Allowance {
    /// On a busy machine a call goes on past this, until it has had as much CPU time.
    pub limit: Duration,
    /// By the clock alone, starting the runtime included. It may be less than `limit`.
    pub cutoff: Duration,
}

#[derive(Clone, Debug)]
pub struct Run {
    pub ending: Ending,
    /// The call's own time by the clock, without starting the runtime.
    pub elapsed: Duration,
    /// The CPU time of all its threads during the call.
    pub cpu: Duration,
    /// The end of what it printed. Only kept for [`Isolation::NewProcess`].
    pub prints: String,
}

/// Whether a call stayed inside its arrays and vectors.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Bounds {
    /// The language checks that itself, or the call could not be watched to its end.
    Unknown,
    Kept,
    /// The trace leads to the line.
    Left {
        trace: String,
    },
}

#[async_trait::async_trait(?Send)]
pub trait Solution<P> {
    /// Runs one case. It is `async` because a web page may not block while it waits.
    async fn run(&mut self, input: &P, isolation: Isolation, time: Allowance) -> Result<Run>;

    /// Runs one case with its indexes checked, and ends within `cutoff`.
    async fn bounds(&mut self, _input: &P, _cutoff: Duration) -> Result<Bounds> {
        Ok(Bounds::Unknown)
    }
}
