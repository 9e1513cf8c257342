//! The flags of `check`.

use std::ffi::OsString;
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::{ValueEnum, ValueHint};
use fewest_judge::Settings;
use fewest_present::report::{self, Block, Summary};
use fewest_present::{messages::printable, t};

use fewest_puzzles::cards::Board;

use super::Done;
use crate::error::{Error, Result};
use crate::input::{Flags, PuzzleName};
use crate::save;

/// A day, and a terabyte: sums of these cannot overflow.
const MAX_SECONDS: f64 = 86_400.0;
const MAX_MEGABYTES: u64 = 1 << 20;
const DEFAULT: Settings = Settings::DEFAULT;

#[derive(clap::Args)]
#[command(allow_negative_numbers = true)]
#[command(mut_group("Flags", |flags| flags.requires("input")))]
// The contest has one start and one goal, so these flags can only repeat them.
#[command(mut_arg("start", |flag| flag.hide(true)), mut_arg("goal", |flag| flag.hide(true)))]
pub struct Args {
    // Or the first file.
    #[arg(value_hint = ValueHint::AnyPath, help = t!("help.check.puzzle"))]
    puzzle: Option<OsString>,
    #[arg(help = t!("help.check.file"))]
    file: Vec<PathBuf>,
    #[arg(last = true, help = t!("help.check.command"))]
    pub command: Vec<OsString>,
    #[arg(long, value_hint = ValueHint::FilePath, help = t!("help.check.input"))]
    pub input: Option<OsString>,
    #[arg(long, help = t!("help.check.watch"))]
    pub watch: bool,
    #[arg(long, help = t!("help.check.json"))]
    pub json: bool,
    #[arg(long, conflicts_with = "json", help = t!("help.check.markdown"))]
    pub markdown: bool,
    #[arg(long, value_name = "N", default_value_t = DEFAULT.seed, help = t!("help.check.seed"))]
    seed: u64,
    #[arg(long, value_name = "SECONDS", default_value = text(DEFAULT.budget), value_parser = seconds)]
    #[arg(help = t!("help.check.budget"))]
    budget: Duration,
    #[arg(long, value_name = "SECONDS", default_value = text(DEFAULT.time_limit), value_parser = seconds)]
    #[arg(help = t!("help.check.time_limit"))]
    time_limit: Duration,
    #[arg(long, value_name = "MB", default_value_t = DEFAULT.memory_limit_mb, value_parser = megabytes)]
    #[arg(help = t!("help.check.memory_limit"))]
    memory_limit: u64,
    #[arg(long, value_name = "N", help = t!("help.check.jobs"))]
    pub jobs: Option<NonZero<usize>>,
    #[arg(long, value_name = "FILE", help = t!("help.check.save"))]
    pub save: Option<PathBuf>,
    #[command(flatten)]
    pub flags: Flags,
}

/// What is to be checked.
pub enum Target<'a> {
    /// A file, or with `None` the command.
    One(Option<&'a Path>),
    Watched(&'a Path),
    /// Files and folders.
    Several(Vec<&'a Path>),
}

impl Args {
    pub fn puzzle(&self) -> Option<PuzzleName> {
        PuzzleName::from_str(self.puzzle.as_ref()?.to_str()?, true).ok()
    }

    pub fn paths(&self) -> Vec<&Path> {
        let first = self.puzzle.iter().filter(|_| self.puzzle().is_none()).map(Path::new);
        first.chain(self.file.iter().map(PathBuf::as_path)).collect()
    }

    pub fn target(&self) -> Result<Target<'_>> {
        let paths = self.paths();
        if let Some(path) = &self.save {
            let others = self.command.iter().chain(&self.input).map(Path::new);
            let inputs = Vec::from_iter(paths.iter().copied().chain(others));
            save::check_replaceable(path, save::Kind::Input, &inputs)?;
        }
        let is_misspelt = |word: &Path| {
            self.puzzle().is_none() && word.file_stem() == Some(word.as_os_str()) && !word.exists()
        };
        let refusal = match (&paths[..], &self.command[..]) {
            ([first, ..], _) if is_misspelt(first) => {
                t!("check.error.first_word", word = printable(first.display()))
            }
            ([], []) | ([_, ..], [_, ..]) => t!("check.error.file_or_command"),
            ([], _) if self.puzzle().is_none() => t!("check.error.puzzle_for_command"),
            ([], _) if !self.watch => return Ok(Target::One(None)),
            ([file], _) if !file.is_dir() && self.watch => return Ok(Target::Watched(file)),
            ([file], _) if !file.is_dir() => return Ok(Target::One(Some(file))),
            _ if self.watch => t!("check.error.one_file", flag = "--watch"),
            _ if self.save.is_some() => t!("check.error.one_file", flag = "--save"),
            _ => return Ok(Target::Several(paths)),
        };
        Err(Error::Message(refusal))
    }

    pub fn settings(&self) -> Settings {
        let Self { seed, budget, time_limit, memory_limit: memory_limit_mb, .. } = *self;
        Settings { seed, budget, time_limit, memory_limit_mb, ..DEFAULT }
    }

    /// For a file that no check began on. With no `error`, Ctrl-C came first.
    pub fn unchecked(&self, file: Option<&Path>, error: Option<String>) -> Done {
        let words = Vec::from_iter(error.clone().map(Block::<Board>::Verbatim));
        let markdown = if self.markdown { report::markdown(&words) } else { String::new() };
        let summary = Summary {
            puzzle: self.puzzle().map(PuzzleName::name),
            file: file.map(|file| file.display().to_string()),
            is_interrupted: error.is_none(),
            ..Summary::unjudged(error)
        };
        Done { summary, markdown, ..Done::default() }
    }

    /// The `fewest check` that runs `input` alone, on the same solution and under the same limits.
    pub fn rerun(&self, puzzle: &str, file: Option<&str>, input: &str) -> String {
        let (time, memory) = (text(self.time_limit), self.memory_limit.to_string());
        let mut words = vec!["check"];
        words.extend(self.puzzle().map(|_| puzzle).into_iter().chain(file));
        words.extend(["--input", input]);
        if self.time_limit != DEFAULT.time_limit {
            words.extend(["--time-limit", &time]);
        }
        if self.memory_limit != DEFAULT.memory_limit_mb {
            words.extend(["--memory-limit", &memory]);
        }
        let command = Vec::from_iter(self.command.iter().map(|word| word.to_string_lossy()));
        words.extend(file.is_none().then_some("--"));
        report::command(words.into_iter().chain(command.iter().map(AsRef::as_ref)))
    }
}

fn text(time: Duration) -> String {
    time.as_secs_f64().to_string()
}

fn seconds(text: &str) -> std::result::Result<Duration, String> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=MAX_SECONDS).contains(seconds));
    let message = || t!("check.error.seconds", max = MAX_SECONDS);
    seconds.map(Duration::from_secs_f64).ok_or_else(message)
}

fn megabytes(text: &str) -> std::result::Result<u64, String> {
    let megabytes = text.parse().ok().filter(|number| (1..=MAX_MEGABYTES).contains(number));
    megabytes.ok_or_else(|| t!("check.error.megabytes", max = MAX_MEGABYTES))
}
