//! Runs a learner's unchanged file, or any command, as a [`Solution`].
//!
//! A file is copied to a temporary folder and built there, once, with its language's harness.
//! The harness then answers calls over a pipe. All that this crate knows of a puzzle is that
//! `solution` takes a square board and some integers.
//!
//! This crate is a part of the `fewest` command. Its API is not promised.

mod builders;
mod command;
mod cpp;
mod ending;
mod folder;
mod harnessed;
mod interrupt;
mod javascript;
mod jvm;
mod output;
mod process;
mod python;
mod stopwatch;
mod swift;
mod timeout;
mod toolchain;
mod tree;
mod usage;
mod worker;

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use fewest_judge::{Allowance, Bounds, Error, Isolation, Result, Run, Solution};
use fewest_present::input::{Format, Input};
use fewest_source::Language;

pub use crate::harnessed::read as read_source;
pub use crate::interrupt::{cancel, cancelled, interrupted};
use crate::process::deadline;

struct Built {
    launch: worker::Launch,
    /// For a language that does not check indexes itself.
    checked: Option<cpp::Checked>,
}

pub enum Submission {
    File(PathBuf),
    /// A program and its arguments.
    Command(Vec<OsString>),
}

/// The names of the integers that `solution` takes after the board.
pub type Signature = &'static [&'static str];

#[derive(Clone, Copy, Debug)]
pub struct Limits {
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
    /// More than one of the signatures fits.
    Ambiguous,
    /// The file loads, and has no `solution`.
    Missing(Error),
    Interrupted,
}

/// Dropping it ends its processes and removes its temporary folder.
pub struct Runner {
    callee: Box<dyn Callee>,
    /// `None` for a command.
    pub language: Option<&'static Language>,
    /// The one that fits. A command has the first that was asked for.
    pub signature: Signature,
}

trait Callee {
    /// `input` is in [`Format::Stdin`].
    fn run(
        &mut self,
        input: &str,
        isolation: Isolation,
        limit: Duration,
        deadline: Instant,
    ) -> Result<Run>;

    fn bounds(&mut self, _input: &str, _deadline: Instant) -> Result<Bounds> {
        Ok(Bounds::Unknown)
    }
}

/// Compiles a file and finds which of `signatures` it has, or finds a command. From here on Ctrl-C
/// does not end this process: it ends the running call, and shows in [`interrupted`].
pub fn prepare(
    submission: &Submission,
    signatures: &[Signature],
    limits: Limits,
) -> Result<Prepared> {
    interrupt::catch();
    let prepared = match submission {
        Submission::File(path) => harnessed::prepare(path, signatures, limits),
        Submission::Command(words) => command::prepare(words, signatures[0], limits),
    };
    if interrupt::must_stop() { Ok(Prepared::Interrupted) } else { prepared }
}

#[async_trait::async_trait(?Send)]
impl<P: Input> Solution<P> for Runner {
    async fn run(&mut self, input: &P, isolation: Isolation, time: Allowance) -> Result<Run> {
        self.callee.run(&Format::Stdin.text(input), isolation, time.limit, deadline(time.cutoff))
    }

    async fn bounds(&mut self, input: &P, cutoff: Duration) -> Result<Bounds> {
        self.callee.bounds(&Format::Stdin.text(input), deadline(cutoff))
    }
}
