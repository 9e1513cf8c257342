//! A learner's `solution`, as the judge sees it: something that answers one input at a time.

use std::io;
use std::time::Duration;

use crate::{Log, Recording, Site};

/// Why a solution could not be run. It is never a verdict.
#[derive(Debug)]
pub enum Error {
    /// The system would not start this program.
    CannotStart(String, io::Error),
    /// This program ended before any of the solution had run, and printed this.
    EndedEarly { program: String, prints: String },
    /// The system would not give a pipe, a thread or the like.
    System(io::Error),
    /// The temporary folder with this path cannot be written in.
    TemporaryFolder(String, io::Error),
    /// The solution needs this built-in, which the site has and the runtime here is too old for.
    OldRuntime(String),
    /// The harness sent this, which is no reply to the request.
    Garbled(String),
    /// The harness sent more than the protocol allows.
    ReplyTooLong,
}

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// How far a call is kept apart from the ones before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Isolation {
    /// Fresh globals, by whatever is cheap in the language. The process may have run other calls.
    FreshState,
    /// A process of its own, as on the site. Only a failure in such a run is reported.
    NewProcess,
}

/// Lines of the solution's file. They count from 1, and `end_line` is included.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    pub line: usize,
    pub end_line: usize,
    pub function: Option<String>,
    /// The characters before it on its first line, and before its end on its last, if known.
    pub columns: Option<[usize; 2]>,
}

impl Place {
    /// One line. `function` is empty at the top level, or where it has no name.
    pub fn new(line: usize, function: &str) -> Self {
        let function = (!function.is_empty()).then(|| function.into());
        Self { line, end_line: line, function, columns: None }
    }
}

/// Where something happened in the solution.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Trace {
    /// What to show: the runtime's own message and stack. It may be empty.
    pub text: String,
    /// The solution's frames, innermost first, as far as they are known.
    pub places: Vec<Place>,
}

impl From<String> for Trace {
    fn from(text: String) -> Self {
        Self { text, places: Vec::new() }
    }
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
    Crash { trace: Trace, stack_overflow: bool },
    /// Past [`TimeLimits::limit`] by the clock, and either by its CPU time too or while asleep.
    Timeout { trace: Trace },
    /// Stopped at [`TimeLimits::cutoff`], which says nothing about the solution.
    CutOff,
    /// Past the memory limit.
    OutOfMemory,
    /// The user pressed Ctrl-C.
    Interrupted,
}

/// How long a call may take.
#[derive(Clone, Copy, Debug)]
pub struct TimeLimits {
    /// On a busy machine a call goes on past this, until it has had as much CPU time.
    pub limit: Duration,
    /// By the clock alone, starting the runtime included. It may be less than `limit`.
    pub cutoff: Duration,
}

/// One call of the solution.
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

impl Run {
    /// Its CPU time, up to its time by the clock. A runtime's helper threads may use more.
    pub fn busy_time(&self) -> Duration {
        self.cpu.min(self.elapsed)
    }

    /// A call that printed nothing, and had a core for all of its time.
    pub fn new(ending: Ending, elapsed: Duration) -> Self {
        Self { ending, elapsed, cpu: elapsed, prints: String::new() }
    }
}

/// What a call did with its memory, in a language that does not check that itself.
#[derive(Clone, Debug, PartialEq)]
pub enum MemoryCheck {
    /// The call could not be watched to its end.
    Unknown,
    /// It ended with an answer, and no error was seen.
    Clean,
    /// It used an index outside an array or a container here.
    OutOfBounds(Trace),
    /// The local declared at `trace` decides between these `endings`, by starting as zeros or ones.
    Uninitialised { trace: Trace, endings: [Ending; 2] },
}

#[async_trait::async_trait(?Send)]
pub trait Solution<P> {
    /// Runs one case. It is `async` because a web page may not block while it waits.
    async fn run(&mut self, input: &P, isolation: Isolation, time: TimeLimits) -> Result<Run>;

    /// Runs one case with its indexes and locals checked, and ends within `cutoff`.
    async fn check_memory(&mut self, _input: &P, _cutoff: Duration) -> Result<MemoryCheck> {
        Ok(MemoryCheck::Unknown)
    }

    /// The spots in its source that log. `None` if it cannot be recorded.
    async fn sites(&mut self, _time: TimeLimits) -> Option<Vec<Site>> {
        None
    }

    /// Runs one case with a log. `None` if that fails in any way.
    async fn record(&mut self, _input: &P, _: &Recording, _time: TimeLimits) -> Option<Log> {
        None
    }

    /// A copy without the file's test code, such as a sample call at the top level, if it has any.
    fn without_tests(&mut self) -> Option<&mut dyn Solution<P>> {
        None
    }
}
