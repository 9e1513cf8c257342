//! Files that hold a counterexample: the one that `--save` names, or one in the temporary folder
//! when it is too long to paste.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crate::error::Result;
use crate::save::whole;
use fewest_present::input::{Format, Input};
use fewest_present::report::Paste;

/// A 13x13 map fits.
const LONGEST_PASTE: usize = 400;

pub fn save(input: &impl Input, path: &Path) -> Result<PathBuf> {
    whole(path, &(Format::Json.text(input) + "\n"))?;
    Ok(path.to_owned())
}

pub fn paste(input: &impl Input, saved: Option<&Path>) -> Paste {
    let text = Format::Site.text(input);
    if text.len() <= LONGEST_PASTE {
        return Paste::Text(text);
    }
    let path = saved.map_or_else(|| temporary(&text), std::path::absolute);
    path.map_or(Paste::Text(text), |path| Paste::File(path.display().to_string()))
}

fn temporary(text: &str) -> io::Result<PathBuf> {
    let mut file = tempfile::Builder::new().prefix("counterexample-").suffix(".txt").tempfile()?;
    writeln!(file, "{text}")?;
    Ok(file.keep()?.1)
}
