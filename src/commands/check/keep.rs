//! Keeping a counterexample: for the next check under `--watch`, in the file that `--save` names,
//! or in the temporary folder when it is too long to paste.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crate::error::Result;
use crate::save::whole;
use fewest_present::input::{Format, Input};
use fewest_present::report::Paste;
use fewest_puzzles::Reader;

/// A 13x13 map fits.
const LONGEST_PASTE: usize = 400;

/// It is held as text, because a save may change which puzzle the file solves.
pub struct Counterexample {
    json: String,
    pub paste: Option<Paste>,
}

impl Counterexample {
    pub fn new(input: &impl Input, paste: Option<Paste>) -> Self {
        Self { json: Format::Json.text(input), paste }
    }

    /// `None` for the other puzzle, whose JSON has other keys.
    pub fn input<P: Input>(&self) -> Option<P> {
        P::read(&Reader::default(), &self.json).ok()
    }
}

pub fn save(input: &impl Input, path: &Path) -> Result<()> {
    whole(path, &(Format::Json.text(input) + "\n"))
}

/// `file` already holds the input.
pub fn paste(input: &impl Input, file: Option<&Path>) -> Paste {
    let text = Format::Site.text(input);
    if text.len() <= LONGEST_PASTE {
        return Paste::Text(text);
    }
    let path = file.map_or_else(|| temporary(&text), std::path::absolute);
    path.map_or(Paste::Text(text), |path| Paste::File(path.display().to_string()))
}

fn temporary(text: &str) -> io::Result<PathBuf> {
    let mut file = tempfile::Builder::new().prefix("counterexample-").suffix(".txt").tempfile()?;
    writeln!(file, "{text}")?;
    Ok(file.keep()?.1)
}
