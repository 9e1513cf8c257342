//! Several files, or a folder of them: one table. They are checked side by side, and reported in order.

use std::path::{Path, PathBuf};
use std::sync::{Mutex, RwLock, mpsc};
use std::thread;

use fewest_flow::Refusal;
use fewest_present::messages::{io_cause, printable};
use fewest_present::report::{self, Block};
use fewest_present::t;
use fewest_puzzles::cards::Board;
use fewest_runner::{interrupted, most_jobs, read_text};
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
pub fn run(paths: &[&Path], checker: &Checker) -> u8 {
    let (args, output, progress) = (checker.args, checker.output, Progress::start());
    let lists: Vec<_> = paths.iter().map(|path| entries(path)).collect();
    let (mut summaries, mut reruns, mut highest) = (Vec::new(), Vec::new(), 0);
    let mut reports = String::new();
    let mut conclude = |mut done: Done| {
        if args.markdown {
            // The reports follow the table.
            let file = report::markdown_text(done.summary.file.as_deref().unwrap_or_default());
            reports += &format!("## {file}\n\n{}", std::mem::take(&mut done.markdown));
        }
        highest = highest.max(progress.suspend(|| output.conclude(&done)));
        summaries.push(done.summary);
        reruns.extend(done.rerun);
    };
    check_all(&Vec::from_iter(lists.iter().flatten()), checker, &progress, |results| {
        for (&path, entries) in paths.iter().zip(&lists) {
            let mut is_empty = true;
            for ((file, entry), done) in entries.iter().zip(&mut *results) {
                match done.refusal.as_ref().filter(|_| !matches!(entry, Entry::Named)) {
                    Some(Refusal::NoSolution) => {
                        let file = printable(file.display());
                        progress.suspend(|| print_note(&t!("table.skipped", file)));
                    }
                    Some(Refusal::OtherProblem) => {
                        progress
                            .suspend(|| done.summary.error.iter().for_each(|it| print_note(it)));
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
    });
    drop(progress);
    // It draws no board, so either puzzle's blocks will do.
    let mut blocks = vec![report::table::<Board>(&summaries)];
    if args.markdown {
        output.text((report::markdown(&blocks) + &reports).trim_end());
        return highest;
    } else if !reruns.is_empty() {
        blocks.extend([Block::Heading(t!("table.reruns")), Block::Verbatim(reruns.join("\n"))]);
    }
    output.text(&terminal::report(&blocks));
    highest
}

/// Checks the files on a thread for each job, while `report` takes the results in order.
fn check_all(
    files: &[&(PathBuf, Entry)],
    checker: &Checker,
    progress: &Progress,
    report: impl FnOnce(&mut dyn Iterator<Item = Done>),
) {
    let (args, output) = (checker.args, checker.output);
    let jobs = args.jobs.map_or_else(|| most_jobs(args.settings().memory_limit_mb), usize::from);
    let jobs = jobs.min(files.len());
    // A check holds it to read, and one that must have the machine to itself holds it to write.
    let machine = RwLock::new(());
    let (senders, results): (Vec<_>, Vec<_>) = files.iter().map(|_| mpsc::channel()).unzip();
    let waiting = Mutex::new(files.iter().zip(senders).enumerate());
    let work = |mut checker: Checker| {
        let next = || waiting.lock().expect("taking a file does not panic").next();
        for (at, ((file, entry), sender)) in
            std::iter::from_fn(next).filter(|_| !output.is_closed())
        {
            progress.report(at as f64 / files.len() as f64);
            let label = format!("{}/{} {}: ", at + 1, files.len(), printable(file.display()));
            let row = Row { progress, label, is_from_folder: !matches!(entry, Entry::Named) };
            let done = match entry {
                Entry::NoSolution => Done { refusal: Some(Refusal::NoSolution), ..Done::default() },
                Entry::Unreadable(why) => args.unchecked(Some(file), Some(why.clone())),
                _ if interrupted() => args.unchecked(Some(file), None),
                Entry::Named | Entry::InFolder => {
                    let mut check = || checker.check(Some(file), Some(&row));
                    let done = machine.read().map(|_shared| check()).expect("no check panics");
                    match jobs > 1 && done.summary.may_be_from_load() && !interrupted() {
                        true => machine.write().map(|_alone| check()).expect("no check panics"),
                        false => done,
                    }
                }
            };
            // Nobody waits for it once the output is closed.
            let _ = sender.send(done);
        }
    };
    thread::scope(|scope| {
        for checker in std::iter::repeat_n(checker, jobs).cloned() {
            scope.spawn(|| work(checker));
        }
        report(&mut results.into_iter().map_while(|result| result.recv().ok()));
    });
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
