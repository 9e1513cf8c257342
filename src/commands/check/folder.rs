//! The files of a folder that may be solutions.

use std::path::{Path, PathBuf};

use fewest_present::t;
use fewest_present::words::{cause, printable};
use fewest_source::{is_source, may_define_solution};
use walkdir::{DirEntry, WalkDir};

/// Other people's code, which tools put beside one's own.
const VENDORED: [&str; 2] = ["node_modules", "site-packages"];

pub enum Entry {
    /// It was asked for by name, so it is never skipped.
    Named,
    Found,
    /// A source file whose text defines no `solution`.
    Other,
    /// Why it cannot be looked into.
    Unreadable(String),
}

/// `path` itself, or for a folder the source files at any depth, by name.
pub fn entries(path: &Path) -> Vec<(PathBuf, Entry)> {
    if !path.is_dir() {
        return vec![(path.into(), Entry::Named)];
    }
    let walk = WalkDir::new(path).sort_by_file_name().into_iter();
    let entries = walk.filter_entry(|entry| entry.depth() == 0 || is_own(entry));
    let entries = entries.filter_map(|entry| match entry {
        Ok(entry) => glance(entry.path()).map(|kind| (entry.into_path(), kind)),
        Err(error) => {
            let path = error.path().unwrap_or(path).to_owned();
            let (name, cause) = (printable(path.display()), cause(&error.into()));
            Some((path, Entry::Unreadable(t!("input.unreadable", name = name, cause = cause))))
        }
    });
    entries.collect()
}

fn is_own(entry: &DirEntry) -> bool {
    let name = entry.file_name().to_string_lossy();
    !name.starts_with('.') && !VENDORED.contains(&&*name)
}

fn glance(path: &Path) -> Option<Entry> {
    let is_source = is_source(path.extension()?.to_str()?) && path.is_file();
    is_source.then(|| match fewest_runner::read_source(path) {
        Ok(text) if may_define_solution(&text) => Entry::Found,
        Ok(_) => Entry::Other,
        Err(error) => Entry::Unreadable(error.0),
    })
}
