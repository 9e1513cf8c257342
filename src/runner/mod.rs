//! Runs a learner's unchanged file, or any command, as a [`Solution`].
//!
//! A file is copied to a temporary folder and built there, once, with its language's harness.
//! The harness then answers calls over a pipe (see [`worker`]). Nothing here knows a puzzle:
//! `solution` takes a grid and some integers.

mod command;
mod cpp;
mod ending;
mod family;
mod folder;
mod harnessed;
mod interrupt;
mod javascript;
mod jvm;
mod language;
mod output;
mod process;
mod python;
mod toolchain;
mod worker;

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

pub use interrupt::interrupted;
pub use language::Language;

use crate::call::{Call, Isolation, Run, Solution};
use crate::error::Result;

pub enum Source {
    File(PathBuf),
    /// A program and its arguments.
    Command(Vec<OsString>),
}

#[derive(Clone, Copy, Debug)]
pub struct Settings {
    /// How many integers `solution` takes after the grid.
    pub integers: usize,
    /// Bounds the loading of a file. Each call is given a limit of its own.
    pub time_limit: Duration,
    pub memory_limit_mb: u64,
}

pub enum Prepared {
    Ready(Runner),
    /// `solution` takes a grid and this many integers, which is not what was asked for.
    OtherSignature {
        integers: usize,
    },
    Interrupted,
}

/// Dropping it ends its processes and removes its temporary folder.
pub struct Runner {
    solution: Box<dyn Solution>,
    language: Option<Language>,
}

/// Compiles a file and loads it once, or finds a command. From here on Ctrl-C does not end this
/// process: it ends the running call, and shows in [`interrupted`].
pub fn prepare(source: &Source, settings: Settings) -> Result<Prepared> {
    interrupt::catch();
    let prepared = match source {
        Source::File(path) => harnessed::prepare(path, settings),
        Source::Command(words) => command::prepare(words, settings),
    };
    if interrupted() { Ok(Prepared::Interrupted) } else { prepared }
}

impl Runner {
    /// The file's language, or `None` for a command.
    pub fn language(&self) -> Option<Language> {
        self.language
    }
}

impl Solution for Runner {
    fn run(&mut self, call: &Call, isolation: Isolation, time_limit: Duration) -> Result<Run> {
        self.solution.run(call, isolation, time_limit)
    }
}
