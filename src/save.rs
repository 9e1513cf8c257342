//! Writing a file whole or not at all.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use fewest_present::t;

use crate::error::{Error, Result};
use fewest_present::words::cause;
use fewest_present::words::printable;

/// Writes `text` beside `path`, and then renames it into place.
pub fn whole(path: &Path, text: &str) -> Result<()> {
    replace(path, text).map_err(|error| {
        let path = printable(path.display());
        Error::Message(t!("error.cannot_save", path = path, cause = cause(&error)))
    })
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
    // Opened as any new file is, where a temporary one would be private to its owner.
    let folder = path.parent().unwrap_or(&path);
    let mut file = tempfile::Builder::new().make_in(folder, |name| fs::File::create_new(name))?;
    file.as_file_mut().write_all(text.as_bytes())?;
    if let Some(old) = old {
        file.as_file().set_permissions(old.permissions())?;
    }
    file.as_file().sync_all()?;
    file.persist(&path)?;
    Ok(())
}
