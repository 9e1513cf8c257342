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

/// What a language's `build` function gives.
struct Built {
    launch: worker::Launch,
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
    launch: worker::Launch,
}

impl From<worker::Launch> for Built {
    fn from(launch: worker::Launch) -> Self {
        Self { launch, checked: None, recorded: None, notes: Vec::new() }
    }
}
