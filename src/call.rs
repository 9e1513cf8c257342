//! One call of a learner's `solution`: all that the judge and the runner know of each other.

use std::time::Duration;

/// The arguments: a square grid, then some integers.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Call {
    pub grid: Vec<Vec<i32>>,
    pub integers: Vec<i32>,
}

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

pub trait Solution {
    /// Runs one case. An error is the runner's own failure, never the solution's.
    fn run(
        &mut self,
        call: &Call,
        isolation: Isolation,
        time_limit: Duration,
    ) -> crate::error::Result<Run>;
}
