//! The flags of `check`.

use std::ffi::OsString;
use std::fs;
use std::path::PathBuf;
use std::time::Duration;

use fewest_present::t;

use crate::error::{Error, Result};
use crate::input::PuzzleName;
use fewest_judge::Settings;
use fewest_runner::{Limits, Submission};

/// A day, and a terabyte: sums of these cannot overflow.
const MAX_SECONDS: f64 = 86_400.0;
const MAX_MEGABYTES: u64 = 1 << 20;

#[derive(clap::Args)]
#[command(allow_negative_numbers = true)]
pub struct Args {
    #[arg(ignore_case = true)]
    pub puzzle: PuzzleName,
    pub file: Option<PathBuf>,
    #[arg(last = true)]
    command: Vec<OsString>,
    #[arg(long)]
    pub json: bool,
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    budget: Duration,
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    pub time_limit: Duration,
    #[arg(long, value_name = "MB", default_value = "1024", value_parser = megabytes)]
    pub memory_limit: u64,
    #[arg(long, value_name = "FILE")]
    pub save: Option<PathBuf>,
}

impl Args {
    pub fn submission(&self) -> Result<Submission> {
        let saved = self.save.as_ref().and_then(|path| fs::canonicalize(path).ok());
        let mut named = self.file.iter().cloned().chain(self.command.iter().map(PathBuf::from));
        if saved.is_some() && named.any(|path| fs::canonicalize(path).ok() == saved) {
            return Err(Error::Message(t!("check.error.save_over_solution")));
        }
        match (&self.file, &self.command[..]) {
            (Some(file), []) => Ok(Submission::File(file.clone())),
            (None, [_, ..]) => Ok(Submission::Command(self.command.clone())),
            _ => Err(Error::Message(t!("check.error.file_or_command"))),
        }
    }

    pub fn settings(&self) -> Settings {
        Settings { seed: self.seed, budget: self.budget, time_limit: self.time_limit }
    }

    pub fn limits(&self, integers: &'static [&str]) -> Limits {
        let (time_limit, memory_limit_mb) = (self.time_limit, self.memory_limit);
        Limits { integers, time_limit, memory_limit_mb }
    }
}

fn seconds(text: &str) -> std::result::Result<Duration, String> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=MAX_SECONDS).contains(seconds));
    let complain = || t!("check.error.seconds", max = MAX_SECONDS);
    seconds.map(Duration::from_secs_f64).ok_or_else(complain)
}

fn megabytes(text: &str) -> std::result::Result<u64, String> {
    let megabytes = text.parse().ok().filter(|number| (1..=MAX_MEGABYTES).contains(number));
    megabytes.ok_or_else(|| t!("check.error.megabytes", max = MAX_MEGABYTES))
}
