//! Writing a file whole or not at all, and never over a file that the user would miss.

use std::fs::{self, File};
use std::io::{self, BufWriter, Read, Write};
use std::path::Path;

use fewest_present::messages::{io_cause, printable};
use fewest_present::t;
use fewest_puzzles::{cards::Board, robot::Map};
use same_file::Handle;
use serde_json::Value;
use tempfile::NamedTempFile;

use crate::error::{Error, Result};
use crate::input;

/// How much of a file is read to recognise it. A counterexample is under 30 kB, and a replay is
/// known by its head.
const RECOGNISED_BYTES: u64 = 1 << 20;

/// What a command saves.
pub enum Kind {
    Input,
    Replay,
}

/// Refuses to replace a file unless it is empty or of the same `kind`. Neither standard input nor
/// one of `inputs` is ever replaced, under any name.
pub fn check_replaceable(path: &Path, kind: Kind, inputs: &[&Path]) -> Result<()> {
    if !exists(path).map_err(|error| failed(path, &error))? {
        return Ok(());
    }
    let (mut head, name) = (Vec::new(), printable(path.display()));
    let saved = Handle::from_path(path)
        .and_then(|file| file.as_file().take(RECOGNISED_BYTES).read_to_end(&mut head).map(|_| file))
        .map_err(|error| failed(path, &error))?;
    // Opening a named pipe would wait for its writer.
    let read = inputs.iter().filter(|file| file.is_file()).map(Handle::from_path);
    let text = input::decode(&head);
    Err(Error::Message(match kind {
        _ if read.chain([Handle::stdin()]).flatten().any(|file| file == saved) => {
            t!("error.save.over_input", path = name)
        }
        Kind::Input if !head.is_empty() && !is_json_input(&text) => {
            t!("error.save.not_an_input", path = name)
        }
        Kind::Replay if !head.is_empty() && !is_replay(&text) => {
            t!("error.save.not_a_replay", path = name)
        }
        _ => return Ok(()),
    }))
}

fn is_json_input(text: &str) -> bool {
    text.parse::<Value>().is_ok_and(|json| json.is_object())
        && (text.parse::<Board>().is_ok() || text.parse::<Map>().is_ok())
}

/// The templates `picture.svg` and `page.html` must keep these marks, which every release wrote.
fn is_replay(text: &str) -> bool {
    let page_marks = ["script-src 'unsafe-inline'\">", r#"<body class="film">"#];
    text.starts_with(r#"<svg xmlns="http://www.w3.org/2000/svg" class="film" lang=""#)
        || text.starts_with("<!doctype html>") && page_marks.iter().all(|it| text.contains(it))
}

/// Whether there is a file to replace. A folder, a device or a read-only file is an error.
fn exists(path: &Path) -> io::Result<bool> {
    match fs::metadata(path) {
        Ok(old) if old.is_dir() => Err(io::ErrorKind::IsADirectory.into()),
        Ok(old) if !old.is_file() || old.permissions().readonly() => {
            Err(io::ErrorKind::PermissionDenied.into())
        }
        old => Ok(old.is_ok()),
    }
}

/// Writes `text` beside `path`, and then renames it into place.
pub fn whole(path: &Path, text: &str) -> Result<()> {
    replace(path, text).map_err(|error| failed(path, &error))
}

/// Like [`whole`], but it makes the folder, and fails if the file exists.
pub fn new(path: &Path, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
    create(path, write).map_err(|error| failed(path, &error))
}

fn failed(path: &Path, error: &io::Error) -> Error {
    Error::Message(t!(
        "error.cannot_save",
        path = printable(path.display()),
        cause = io_cause(error)
    ))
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
    tempfile::Builder::new().make_in(path.parent().unwrap_or(path), |name| File::create_new(name))
}

fn replace(path: &Path, text: &str) -> io::Result<()> {
    // Through a link to its file, as an ordinary write would go.
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let old = exists(&path)?.then(|| fs::metadata(&path)).transpose()?;
    let mut file = beside(&path)?;
    file.as_file_mut().write_all(text.as_bytes())?;
    if let Some(old) = old {
        file.as_file().set_permissions(old.permissions())?;
    }
    file.as_file().sync_all()?;
    file.persist(&path)?;
    Ok(())
}
