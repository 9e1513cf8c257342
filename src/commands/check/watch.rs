//! `--watch`: checks a file again each time that it is saved.

use std::path::Path;

use fewest_present::style::{ACCENT, FAINT, paint};
use fewest_present::{t, words::printable};
use fewest_runner::{Submission, cancelled, interrupted};

use super::Checker;
use super::saves::Saves;
use crate::error::{INTERRUPTED, Result, remark};

pub fn run(file: &Path, checker: &mut Checker) -> Result<u8> {
    // At the start, a file that is not there is a misspelt name and no save in progress.
    fewest_runner::read_source(file)?;
    let (saves, name) = (Saves::watch(file), printable(file.display()));
    loop {
        let summary = checker.check_alone(&Submission::File(file.into()))?;
        if !cancelled() {
            checker.output.conclude(&summary)?;
            if checker.output.is_closed() {
                return Ok(summary.code);
            } else if !interrupted() {
                remark(&format!("\n{}", paint(FAINT, t!("watch.waiting", file = name))));
            }
        }
        if !saves.wait() {
            return Ok(INTERRUPTED);
        }
        remark(&format!("\n{}\n", paint(ACCENT, t!("watch.again", file = name))));
    }
}
