//! Loading a board from wherever the user has it.

mod flags;
pub mod memory;
mod origin;

use std::borrow::Cow;
use std::ffi::OsString;
use std::io::{self, IsTerminal};
use std::path::Path;

use fewest_present::input::{Input, error};
use fewest_present::t;

use crate::error::{Error, Result};
pub use fewest_flow::PuzzleName;
pub use flags::Flags;
pub use origin::{MAX_BYTES, Origin, too_long};

// The arguments of every verb that takes a board.
#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    #[arg(ignore_case = true, help = t!("help.shared.puzzle"))]
    pub puzzle: PuzzleName,
    #[arg(help = t!("help.shared.input"))]
    input: Option<OsString>,
    #[command(flatten)]
    pub flags: Flags,
}

impl Args {
    /// Whether there is an input to load: an argument, or something on standard input.
    pub fn is_given(&self) -> bool {
        self.input.is_some() || !io::stdin().is_terminal()
    }

    pub fn origin(&self) -> Result<Origin<'_>> {
        match &self.input {
            Some(argument) => Ok(Origin::of(argument)),
            None if self.is_given() => Ok(Origin::Stdin),
            None => Err(t!("input.not_given").into()),
        }
    }

    pub fn file(&self) -> Option<&Path> {
        if let Ok(Origin::File(path)) = self.origin() { Some(path) } else { None }
    }

    /// Reads the input, and fails unless there is the memory to solve it.
    pub fn load<P: Input>(&self) -> Result<P> {
        let puzzle: P = self.read()?;
        memory::require(puzzle.memory())?;
        Ok(puzzle)
    }

    /// The text can be far larger than the board, so it is freed before solving.
    fn read<P: Input>(&self) -> Result<P> {
        let reader = self.flags.reader(self.puzzle)?;
        let origin = self.origin()?;
        let bytes = origin.bytes()?;
        let text = decode(&bytes);
        P::read(&reader, &text)
            .map_err(|error| Error::Message(error::with_excerpt(&error, &text, origin.name())))
    }
}

/// An input's text. Detecting an encoding is slow, so valid UTF-8 is taken as it is.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    match str::from_utf8(bytes) {
        Ok(text) => text.trim_start_matches('\u{feff}').into(),
        Err(_) => fewest_source::decode(bytes),
    }
}
