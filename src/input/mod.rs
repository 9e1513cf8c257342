//! Boards as text: loading them from wherever the user has them, and writing them back.

mod complaint;
mod flags;
mod format;
mod puzzle;
mod source;

use std::ffi::OsString;
use std::io::{self, IsTerminal};
use std::path::Path;

use rust_i18n::t;

use crate::cli::PuzzleName;
use crate::error::{Error, Result};
pub use complaint::in_english;
pub use format::Format;
pub use puzzle::Input;
pub use source::{MAX_BYTES, Source, too_long};

// The arguments of every verb that takes a board.
#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    #[arg(ignore_case = true)]
    pub puzzle: PuzzleName,
    input: Option<OsString>,
    #[command(flatten)]
    pub flags: flags::Flags,
}

impl Args {
    /// Whether there is an input to load: an argument, or something on standard input.
    pub fn is_given(&self) -> bool {
        self.input.is_some() || !io::stdin().is_terminal()
    }

    pub fn source(&self) -> Result<Source<'_>> {
        match &self.input {
            Some(argument) => Ok(Source::of(argument)),
            None if self.is_given() => Ok(Source::Stdin),
            None => Err(Error::message(t!("input.not_given"))),
        }
    }

    pub fn file(&self) -> Option<&Path> {
        if let Ok(Source::File(path)) = self.source() { Some(path) } else { None }
    }

    /// Reads the one input. Its text, which can be far larger than it, is freed on return.
    pub fn load<P: Input>(&self) -> Result<P> {
        let reader = self.flags.reader(self.puzzle)?;
        let source = self.source()?;
        let bytes = source.bytes()?;
        let (text, _, _) = encoding_rs::UTF_8.decode(&bytes);
        P::read(&reader, &text)
            .map_err(|error| Error::message(complaint::pointing(&error, &text, source.name())))
    }

    /// Puts the cursor, the start and the goal of a generated puzzle where the flags say.
    pub fn place<P: Input>(&self, generated: P) -> Result<P> {
        let text = Format::Json.text(&generated);
        P::read(&self.flags.reader(self.puzzle)?, &text)
            .map_err(|error| Error::message(complaint::pointing(&error, &text, None)))
    }
}
