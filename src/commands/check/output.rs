//! Where the results of `check` go: standard output has either the reports or the JSON.

use std::cell::Cell;
use std::io::{self, Write};

use fewest_present::words::json_line;
use serde_json::Value;

use super::Summary;
use crate::error::complain;

pub struct Output {
    is_json: bool,
    is_closed: Cell<bool>,
}

impl Output {
    pub fn new(is_json: bool) -> Self {
        Self { is_json, is_closed: Cell::new(false) }
    }

    pub fn text(&self, text: &str) -> io::Result<()> {
        if self.is_json { Ok(()) } else { self.print(text) }
    }

    pub fn json(&self, line: &Value) -> io::Result<()> {
        if self.is_json { self.print(&json_line(line)) } else { Ok(()) }
    }

    /// The last that is said of one solution.
    pub fn conclude(&self, summary: &Summary) -> io::Result<()> {
        self.json(&summary.json)?;
        summary.error.iter().for_each(|words| complain(words));
        Ok(())
    }

    /// Whether the reader has gone, as `head` does.
    pub fn is_closed(&self) -> bool {
        self.is_closed.get()
    }

    /// A closed pipe is no error here: as one, it would turn a fault into exit code 0.
    fn print(&self, text: &str) -> io::Result<()> {
        match writeln!(anstream::stdout(), "{text}") {
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => self.is_closed.set(true),
            result => result?,
        }
        Ok(())
    }
}
