//! Where the results of `check` go: standard output has either the reports or the JSON.

use std::cell::OnceCell;
use std::io::{self, Write};

use anstream::adapter::strip_str;
use fewest_present::report::{Status, Summary};
use fewest_present::words::json_line;

use super::Done;
use crate::error::{FAILED, INTERRUPTED, Result, complain, unless_closed};

pub struct Output {
    is_json: bool,
    /// The first failure to write.
    failure: OnceCell<io::Error>,
}

impl Output {
    pub fn new(is_json: bool) -> Self {
        Self { is_json, failure: OnceCell::new() }
    }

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
    pub fn conclude(&self, Done { summary, unsaved, .. }: &Done) -> u8 {
        self.json(summary);
        summary.error.iter().chain(unsaved).for_each(|words| complain(words));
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

    /// A closed pipe is no error here: as one, it would turn a fault into exit code 0.
    pub fn finish(self) -> Result<()> {
        unless_closed(self.failure.into_inner().map_or(Ok(()), Err))
    }

    fn print(&self, text: &str) {
        if let Err(error) = writeln!(anstream::stdout(), "{text}") {
            self.failure.get_or_init(|| error);
        }
    }
}
