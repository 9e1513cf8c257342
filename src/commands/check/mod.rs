//! `fewest check`: runs solutions on many inputs, and reports a small one that breaks each.
//!
//! ```text
//! one file or command ──────┐
//! several files, or folders ┼─▶ Checker ─▶ fewest_flow::check ─▶ Output
//! a file, at every save ────┘
//! ```

mod args;
mod checker;
mod inputs;
mod several;
mod watch;

use std::io::{self, Write};
use std::process::ExitCode;
use std::sync::OnceLock;

use anstream::adapter::strip_str;
use fewest_present::messages::{json_line, set_locale};
use fewest_present::report::{Status, Summary};

use crate::error::{Error, FAILED, INTERRUPTED, Result, print_error, unless_closed};
pub use args::Args;
use args::Target;
use checker::{Checker, Done};

pub fn run(args: &Args) -> Result<ExitCode> {
    if args.json {
        // Errors are worded where they arise, and JSON is the same in every language.
        set_locale("en");
    }
    let output = Output { is_json: args.json, failure: OnceLock::new() };
    let code = check(args, &output);
    if let Err(Error::Message(words)) = &code {
        // An error that stops the whole command still gives each file its line of JSON.
        let mut files: Vec<_> = args.paths().into_iter().map(Some).collect();
        files.extend(files.is_empty().then_some(None));
        for file in files {
            output.json(&args.unchecked(file, Some(words.clone())).summary);
        }
    }
    // A closed pipe is no error here: as one, it would turn a fault into exit code 0.
    unless_closed(output.failure.into_inner().map_or(Ok(()), Err))?;
    code.map(ExitCode::from)
}

fn check(args: &Args, output: &Output) -> Result<u8> {
    let target = args.target()?;
    let mut checker = Checker::new(args, output)?;
    match target {
        Target::One(file) => Ok(output.conclude(&checker.check(file, None))),
        Target::Watched(file) => watch::run(file, &mut checker),
        Target::Several(paths) => Ok(several::run(&paths, &checker)),
    }
}

/// Where the results go: standard output has either the reports or the JSON.
pub struct Output {
    is_json: bool,
    /// The first failure to write.
    failure: OnceLock<io::Error>,
}

impl Output {
    pub fn text(&self, text: &str) {
        if !self.is_json {
            self.print(text);
        }
    }

    pub fn json(&self, summary: &Summary) {
        let mut line = serde_json::to_value(summary).expect("it holds only JSON's own types");
        if let Some(error) = &summary.error {
            line["error"] = strip_str(error).to_string().into();
        }
        if self.is_json {
            self.print(&json_line(&line));
        }
    }

    /// Says the last of one solution, and gives its exit code.
    pub fn conclude(&self, Done { summary, unsaved, markdown, .. }: &Done) -> u8 {
        if !markdown.is_empty() {
            self.print(markdown.trim_end_matches('\n'));
        }
        self.json(summary);
        summary.error.iter().chain(unsaved).for_each(|words| print_error(words));
        match summary.verdict {
            _ if summary.is_interrupted => INTERRUPTED,
            _ if unsaved.is_some() => FAILED,
            Status::Passed => 0,
            Status::Wrong | Status::Crash | Status::Slow | Status::Memory => 1,
            Status::Inconclusive | Status::Error => FAILED,
        }
    }

    /// Whether nothing more can be written, as when `head` has read enough.
    pub fn is_closed(&self) -> bool {
        self.failure.get().is_some()
    }

    fn print(&self, text: &str) {
        if let Err(error) = writeln!(anstream::stdout(), "{text}") {
            self.failure.get_or_init(|| error);
        }
    }
}
