//! Writing a file whole or not at all.

use std::fs;
use std::io::{self, BufWriter, Write};
use std::path::Path;

use fewest_present::t;
use tempfile::NamedTempFile;

use crate::error::{Error, Result};
use fewest_present::words::cause;
use fewest_present::words::printable;

/// Writes `text` beside `path`, and then renames it into place.
pub fn whole(path: &Path, text: &str) -> Result<()> {
    replace(path, text).map_err(|error| failed(path, &error))
}

/// Like [`whole`], but it makes the folder, and fails if the file exists.
pub fn new(path: &Path, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
    create(path, write).map_err(|error| failed(path, &error))
}

fn failed(path: &Path, error: &io::Error) -> Error {
    Error::Message(t!("error.cannot_save", path = printable(path.display()), cause = cause(error)))
}

fn create(path: &Path, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    let mut file = BufWriter::new(beside(path)?);
    write(&mut file)?;
    file.into_inner()?.persist_noclobber(path)?;
    Ok(())
}

/// Opened as any new file is, where a temporary one would be private to its owner.
fn beside(path: &Path) -> io::Result<NamedTempFile> {
    tempfile::Builder::new()
        .make_in(path.parent().unwrap_or(path), |name| fs::File::create_new(name))
}

fn replace(path: &Path, text: &str) -> io::Result<()> {
    // Through a link to its file, as an ordinary write would go.
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let old = fs::metadata(&path).ok();
    match &old {
        Some(old) if old.is_dir() => return Err(io::ErrorKind::IsADirectory.into()),
        Some(old) if !old.is_file() || old.permissions().readonly() => {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        _ => {}
    }
    let mut file = beside(&path)?;
    file.as_file_mut().write_all(text.as_bytes())?;
    if let Some(old) = old {
        file.as_file().set_permissions(old.permissions())?;
    }
    file.as_file().sync_all()?;
    file.persist(&path)?;
    Ok(())
}
