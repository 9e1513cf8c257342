//! How a command ends when it cannot do its job.

use std::io::{self, Write};
use std::process::ExitCode;

use fewest_present::messages::io_cause;
use fewest_present::t;
use fewest_present::text::{BAD, paint};

/// The exit code when the job could not be done.
pub const FAILED: u8 = 2;
/// What shells report for a command that Ctrl-C ended.
pub const INTERRUPTED: u8 = 130;

pub type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Debug)]
pub enum Error {
    /// Words for the user, in their language.
    Message(String),
    /// Results could not be written. Other I/O failures become a `Message` that names the file.
    Output(io::Error),
}

impl Error {
    pub fn message(self) -> String {
        match self {
            Self::Message(words) => words,
            Self::Output(error) => t!("error.output", cause = io_cause(&error)),
        }
    }

    /// Tells the user, and gives the exit code. A closed pipe ends the command quietly.
    pub fn report(self) -> ExitCode {
        if matches!(&self, Self::Output(error) if error.kind() == io::ErrorKind::BrokenPipe) {
            return ExitCode::SUCCESS;
        }
        print_error(&self.message());
        ExitCode::from(FAILED)
    }
}

impl From<String> for Error {
    fn from(message: String) -> Self {
        Self::Message(message)
    }
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

pub fn print_error(words: &str) {
    print_note(&format!("{} {words}", paint(BAD, t!("error.label"))));
}

/// Writes to standard error. With that closed, the exit code is all that can be said.
pub fn print_note(words: &str) {
    let _ = writeln!(anstream::stderr(), "{words}");
}

/// A reader that stops early is no failure, and must not change the exit code.
pub fn unless_closed(written: io::Result<()>) -> Result<()> {
    match written {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    }
}

/// Exit 0 for yes (solved, no fault, finished) and 1 for no.
pub fn exit_code(yes: bool) -> ExitCode {
    ExitCode::from(u8::from(!yes))
}
