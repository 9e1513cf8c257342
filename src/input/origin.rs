//! Where an input comes from: a file, the argument itself, or standard input.

use std::borrow::Cow;
use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use fewest_present::messages::{io_cause, printable};
use fewest_present::t;

use crate::error::{Error, Result};

/// The most bytes in one input.
pub const MAX_BYTES: u64 = 1 << 30;

#[derive(Clone)]
pub enum Origin<'a> {
    File(&'a Path),
    Argument(Cow<'a, str>),
    Stdin,
}

impl<'a> Origin<'a> {
    pub fn of(argument: &'a OsStr) -> Self {
        let (path, text) = (Path::new(argument), argument.to_string_lossy());
        if argument == "-" {
            Self::Stdin
        } else if path.exists() || !looks_like_a_board(&text) {
            Self::File(path)
        } else {
            Self::Argument(text)
        }
    }

    /// The file's name, safe to show.
    pub fn name(&self) -> Option<String> {
        if let Self::File(path) = self { Some(printable(path.display())) } else { None }
    }

    pub fn open(&self) -> Result<Box<dyn Read + '_>> {
        Ok(match self {
            Self::File(path) => Box::new(File::open(path).map_err(|error| self.failed(&error))?),
            Self::Argument(text) => Box::new(text.as_bytes()),
            Self::Stdin => Box::new(io::stdin().lock()),
        })
    }

    /// Reads the whole input, up to [`MAX_BYTES`].
    pub fn bytes(&self) -> Result<Vec<u8>> {
        let length = match self {
            Self::File(path) => path.metadata().map_or(0, |file| file.len()),
            _ => 0,
        };
        if length > MAX_BYTES {
            return Err(Error::Message(too_long()));
        }
        let (mut bytes, mut stream) = (Vec::new(), self.open()?);
        bytes.try_reserve_exact(length as usize).map_err(|error| self.failed(&error.into()))?;
        let read = stream.by_ref().take(MAX_BYTES).read_to_end(&mut bytes);
        // A terminal would wait to be read a second time, so only a full buffer asks for more.
        if read.map_err(|error| self.failed(&error))? as u64 == MAX_BYTES
            && stream.read_exact(&mut [0]).is_ok()
        {
            return Err(Error::Message(too_long()));
        }
        Ok(bytes)
    }

    pub fn failed(&self, error: &io::Error) -> Error {
        let name = self.name().unwrap_or_else(|| t!("input.stdin"));
        Error::Message(t!("input.unreadable", name, cause = io_cause(error)))
    }
}

pub fn too_long() -> String {
    t!("input.too_long", gib = MAX_BYTES >> 30)
}

/// For an argument that names no file: is it the board itself, or a file that is missing?
fn looks_like_a_board(text: &str) -> bool {
    let is_extension =
        |end: &str| end.starts_with(char::is_alphabetic) && end.chars().all(char::is_alphanumeric);
    let has_extension = text.rsplit_once('.').is_some_and(|(_, end)| is_extension(end));
    text.contains(['\n', '\r'])
        || (text.contains(['[', '{', '(']) && (text.contains(',') || !has_extension))
        || !text.contains(|symbol: char| symbol.is_alphabetic() || symbol == '/')
}
