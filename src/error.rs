//! How a command ends when it cannot do its job.

use std::io::{self, Write};
use std::process::ExitCode;

use rust_i18n::t;

use crate::style::{BAD, paint};

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Debug)]
pub enum Error {
    /// Words for the user, in their language.
    Message(String),
    /// Results could not be written. Other I/O failures become a `Message` that names the file.
    Output(io::Error),
}

impl Error {
    pub fn message(words: impl Into<String>) -> Self {
        Self::Message(words.into())
    }

    /// Tells the user, and gives the exit code. A closed pipe ends the command quietly.
    pub fn report(self) -> ExitCode {
        let words = match self {
            Self::Message(words) => words,
            Self::Output(error) if error.kind() == io::ErrorKind::BrokenPipe => {
                return ExitCode::SUCCESS;
            }
            Self::Output(error) => t!("error.output", cause = cause(&error)).into(),
        };
        // With standard error closed too, the exit code is all that can be said.
        let _ = writeln!(anstream::stderr(), "{} {words}", paint(BAD, t!("error.label")));
        ExitCode::from(2)
    }
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

/// The cause of an I/O failure, in the user's language where it is a common one.
pub fn cause(error: &io::Error) -> String {
    match error.kind() {
        io::ErrorKind::NotFound => t!("error.io.not_found").into(),
        io::ErrorKind::PermissionDenied => t!("error.io.denied").into(),
        io::ErrorKind::IsADirectory => t!("error.io.folder").into(),
        io::ErrorKind::StorageFull => t!("error.io.full").into(),
        _ => error.to_string(),
    }
}

/// Exit 0 for yes (solved, no fault, finished) and 1 for no.
pub fn exit_code(yes: bool) -> ExitCode {
    ExitCode::from(u8::from(!yes))
}
