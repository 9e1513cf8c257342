//! Several files, or a folder of them: one table. They run one at a time, so that their times
//! can be compared.

use std::path::{Path, PathBuf};

use fewest_flow::Refusal;
use fewest_present::messages::{io_cause, printable};
use fewest_present::report::{self, Block};
use fewest_present::t;
use fewest_puzzles::cards::Board;
use fewest_runner::{interrupted, read_text};
use fewest_source::{Language, definitions, without_fence};
use walkdir::{DirEntry, WalkDir};

use super::checker::{Checker, Done, Row};
use crate::error::print_note;
use crate::{progress::Progress, terminal};

/// Other people's code, which tools put beside one's own.
const VENDORED: [&str; 2] = ["node_modules", "site-packages"];
/// The site's other languages, and two that learners also use. Their files get a row that says so.
const UNSUPPORTED: [&str; 7] = ["c", "cs", "go", "rb", "scala", "rs", "ts"];

enum Entry {
    /// It was asked for by name, so it is never skipped.
    Named,
    InFolder,
    /// A source file in a folder whose text defines no `solution`.
    NoSolution,
    /// Why it cannot be read.
    Unreadable(String),
}

/// Gives the highest exit code.
pub fn run(paths: &[&Path], checker: &mut Checker) -> u8 {
    let (args, output, progress) = (checker.args, checker.output, Progress::start());
    let lists: Vec<_> = paths.iter().map(|path| entries(path)).collect();
    let (total, mut begun) = (lists.iter().map(Vec::len).sum::<usize>(), 0);
    let (mut summaries, mut reruns, mut highest) = (Vec::new(), Vec::new(), 0);
    let mut conclude = |done: Done| {
        highest = highest.max(progress.suspend(|| output.conclude(&done)));
        summaries.push(done.summary);
        reruns.extend(done.rerun);
    };
    for (&path, entries) in paths.iter().zip(lists) {
        let mut is_empty = true;
        for (file, entry) in entries.into_iter().take_while(|_| !output.is_closed()) {
            progress.report(begun as f64 / total as f64);
            begun += 1;
            let name = printable(file.display());
            let is_from_folder = !matches!(entry, Entry::Named);
            let label = format!("{begun}/{total} {name}: ");
            let row = Row { progress: &progress, label, is_from_folder };
            let done = match entry {
                Entry::NoSolution => Done { refusal: Some(Refusal::NoSolution), ..Done::default() },
                Entry::Unreadable(why) => args.unchecked(Some(&file), Some(why)),
                _ if interrupted() => args.unchecked(Some(&file), None),
                Entry::Named | Entry::InFolder => checker.check(Some(&file), Some(&row)),
            };
            match done.refusal.as_ref().filter(|_| is_from_folder) {
                Some(Refusal::NoSolution) => {
                    progress.suspend(|| print_note(&t!("table.skipped", file = name)));
                }
                Some(Refusal::OtherProblem) => {
                    progress
                        .suspend(|| done.summary.error.iter().for_each(|words| print_note(words)));
                }
                _ => {
                    is_empty = false;
                    conclude(done);
                }
            }
        }
        if is_empty && !output.is_closed() {
            let words = t!("check.error.empty_folder", folder = printable(path.display()));
            conclude(args.unchecked(Some(path), Some(words)));
        }
    }
    drop(progress);
    // It draws no board, so either puzzle's blocks will do.
    let mut blocks = vec![report::table::<Board>(&summaries)];
    if !reruns.is_empty() {
        blocks.extend([Block::Heading(t!("table.reruns")), Block::Verbatim(reruns.join("\n"))]);
    }
    output.text(&terminal::report(&blocks));
    highest
}

/// `path` itself, or for a folder the source files at any depth, by name.
fn entries(path: &Path) -> Vec<(PathBuf, Entry)> {
    if !path.is_dir() {
        return vec![(path.into(), Entry::Named)];
    }
    let is_own = |entry: &DirEntry| {
        let name = entry.file_name().to_string_lossy();
        entry.depth() == 0 || !name.starts_with('.') && !VENDORED.contains(&&*name)
    };
    let entries = WalkDir::new(path).sort_by_file_name().into_iter().filter_entry(is_own);
    let entries = entries.filter_map(|entry| match entry {
        Ok(entry) => classify(entry.path()).map(|kind| (entry.into_path(), kind)),
        Err(error) => {
            let path = error.path().unwrap_or(path).to_owned();
            let (name, cause) = (printable(path.display()), io_cause(&error.into()));
            Some((path, Entry::Unreadable(t!("input.unreadable", name, cause))))
        }
    });
    entries.collect()
}

/// `None` for what is no source file.
fn classify(path: &Path) -> Option<Entry> {
    let extension = path.extension()?.to_str()?.to_ascii_lowercase();
    let is_source = Language::of(&extension).is_some() || UNSUPPORTED.contains(&&*extension);
    (is_source && path.is_file()).then(|| match read_text(path) {
        Ok(text) if definitions(&without_fence(&text)).is_empty() => Entry::NoSolution,
        Ok(_) => Entry::InFolder,
        Err(why) => Entry::Unreadable(why),
    })
}
