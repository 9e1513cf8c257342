//! Runs a learner's unchanged file, or any command, as a [`Program`](fewest_flow::Program).
//!
//! A file is copied to a temporary folder and built there, once, with its language's harness.
//! The harness then answers calls over a pipe. All that this crate knows of a puzzle is that
//! `solution` takes a square board and some integers.
//!
//! From the first build on, Ctrl-C does not end this process. It ends the running call, and shows
//! in [`interrupted`].
//!
//! This crate is a part of the `fewest` command. Its API is not promised.

mod background;
mod command;
mod cpp;
mod ending;
mod file;
mod folder;
mod jvm;
mod output;
mod process;
mod process_tree;
mod scripts;
mod signals;
mod stopwatch;
mod swift;
mod toolchain;
mod worker;

pub use command::find_command;
pub use file::{build, read_source, read_text};
pub use signals::{cancel, cancelled, interrupted, now};

/// How many solutions can be checked side by side: one a core, if each can have its memory.
pub fn most_jobs(memory_limit_mb: u64) -> usize {
    /// For a runtime, and for a compiler beside it.
    const SPARE_MB: u64 = 512;
    let Ok(mut system) = sysinfo::System::new() else {
        return 1;
    };
    system.refresh_memory();
    let bytes = system
        .cgroup_limits()
        .map_or(u64::MAX, |it| it.total_memory)
        .min(system.available_memory());
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    (((bytes >> 20) / (memory_limit_mb + SPARE_MB)) as usize).clamp(1, cores)
}

/// What a language's `build` function gives.
struct Built {
    workers: Workers,
    /// For a language that does not check indexes itself.
    checked: Option<cpp::Checked>,
    /// For a language whose harness cannot rewrite the file itself.
    recorded: Option<Recorded>,
    /// What the report says of how it was built.
    notes: Vec<String>,
}

/// A build of the rewritten file, whose harness answers requests to record.
struct Recorded {
    /// Empty if the file could not be rewritten.
    sites: Vec<fewest_judge::Site>,
    build: background::Background,
    workers: Workers,
}

/// The harnesses of one build.
struct Workers {
    launch: worker::Launch,
    /// Started ones, which wait for a call that needs only fresh state.
    idle: std::collections::VecDeque<worker::Worker>,
}

impl From<worker::Launch> for Workers {
    fn from(launch: worker::Launch) -> Self {
        Self { launch, idle: Default::default() }
    }
}

impl From<worker::Launch> for Built {
    fn from(launch: worker::Launch) -> Self {
        Self { workers: launch.into(), checked: None, recorded: None, notes: Vec::new() }
    }
}
