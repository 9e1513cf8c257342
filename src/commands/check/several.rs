//! Several files, or a folder of them: one table. They run one at a time, so that their times
//! can be compared.

use std::io;
use std::path::Path;

use fewest_present::report::{self, Block};
use fewest_present::{t, words::printable};
use fewest_puzzles::cards::Board;
use fewest_runner::{Submission, interrupted};

use super::folder::{self, Entry};
use super::{Checker, Summary};
use crate::error::remark;
use crate::{progress::Progress, terminal};

/// Gives the highest exit code.
pub fn run(paths: &[&Path], checker: &mut Checker) -> io::Result<u8> {
    let (output, puzzle, progress) = (checker.output, checker.args.puzzle(), Progress::start());
    let lists: Vec<_> = paths.iter().map(|path| folder::entries(path)).collect();
    let (total, mut begun) = (lists.iter().map(Vec::len).sum::<usize>(), 0);
    let mut done = Vec::new();
    for (&path, entries) in paths.iter().zip(lists) {
        let before = done.len();
        for (file, entry) in entries {
            progress.report(begun as f64 / total as f64);
            begun += 1;
            let name = printable(file.display());
            let summary = match &entry {
                Entry::Other => None,
                Entry::Unreadable(why) => {
                    Some(Summary::unjudged(puzzle, Some(&file), Some(why.clone())))
                }
                _ if interrupted() => Some(Summary::unjudged(puzzle, Some(&file), None)),
                _ if output.is_closed() => return Ok(highest(&done)),
                Entry::Named | Entry::Found => {
                    let label = format!("{begun}/{total} {name}: ");
                    let summary =
                        checker.check(&Submission::File(file.clone()), &progress, &label)?;
                    Some(summary).filter(|it| !it.lacks_solution || matches!(entry, Entry::Named))
                }
            };
            match summary {
                Some(summary) => {
                    progress.suspend(|| output.conclude(&summary))?;
                    done.push((file.display().to_string(), summary));
                }
                None => progress.suspend(|| remark(&t!("table.skipped", file = name))),
            }
        }
        if done.len() == before {
            let words = t!("check.error.empty_folder", folder = printable(path.display()));
            let summary = Summary::unjudged(puzzle, Some(path), Some(words));
            progress.suspend(|| output.conclude(&summary))?;
            done.push((path.display().to_string(), summary));
        }
    }
    drop(progress);
    let code = highest(&done);
    output.text(&table(done))?;
    Ok(code)
}

fn highest(done: &[(String, Summary)]) -> u8 {
    done.iter().map(|(_, summary)| summary.code).max().unwrap_or(0)
}

fn table(done: Vec<(String, Summary)>) -> String {
    let reruns = Vec::from_iter(done.iter().filter_map(|(_, summary)| summary.rerun.clone()));
    let rows = done.into_iter().map(|(file, summary)| (file, summary.row));
    // It draws no board, so either puzzle's blocks will do.
    let mut blocks = vec![report::table::<Board>(rows.collect())];
    if !reruns.is_empty() {
        blocks.extend([Block::Heading(t!("table.reruns")), Block::Verbatim(reruns.join("\n"))]);
    }
    terminal::report(&blocks)
}
