//! A learner's `solution`, as the judge sees it: something that answers one input at a time.

use std::time::Duration;

/// Why a solution could not be run, in words for its author. It is never a verdict.
#[derive(Debug)]
pub struct Error(pub String);

pub type Result<T> = std::result::Result<T, Error>;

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
    Timeout,
    OutOfMemory,
    /// The user pressed Ctrl-C.
    Interrupted,
}

#[derive(Clone, Debug)]
pub struct Run {
    pub ending: Ending,
    /// The call's own time, without starting the runtime.
    pub elapsed: Duration,
    /// The end of what it printed. Only kept for [`Isolation::NewProcess`].
    pub prints: String,
}

#[async_trait::async_trait(?Send)]
pub trait Solution<P> {
    /// Runs one case. It is `async` because a web page may not block while it waits.
    async fn run(&mut self, input: &P, isolation: Isolation, limit: Duration) -> Result<Run>;
}
