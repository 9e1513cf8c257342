//! `--watch`: checks a file again each time that it is saved. A save cancels the running check.

use std::path::Path;
use std::sync::{Arc, Mutex};
use std::time::{Duration, SystemTime};
use std::{fs, thread};

use fewest_present::text::{ACCENT, FAINT, paint};
use fewest_present::{messages::printable, t};
use fewest_runner::{cancel, cancelled, interrupted};

use super::Checker;
use crate::error::{INTERRUPTED, Result, print_note};

/// The file is polled, since some drives send no events, such as Windows' as WSL sees them.
const POLL: Duration = Duration::from_millis(50);
/// An editor saves in steps. It has finished when nothing has changed for this long.
const QUIET: Duration = Duration::from_millis(100);

/// A file's modification time and length, if it is there.
type Stamp = Option<(SystemTime, u64)>;

pub fn run(file: &Path, checker: &mut Checker) -> Result<u8> {
    // At the start, a file that is not there is a misspelt name and no save in progress.
    fewest_runner::read_text(file)?;
    let (checked, name) = (cancel_on_save(file), printable(file.display()));
    loop {
        let done = checker.check(Some(file), None);
        if !cancelled() {
            let code = checker.output.conclude(&done);
            if checker.output.is_closed() {
                return Ok(code);
            } else if !interrupted() {
                print_note(&format!("\n{}", paint(FAINT, t!("watch.waiting", file = name))));
            }
        }
        if !wait_for_save(file, &checked) {
            return Ok(INTERRUPTED);
        }
        print_note(&format!("\n{}\n", paint(ACCENT, t!("watch.again", file = name))));
    }
}

/// Starts a thread that cancels the running check once the file differs from the stamp returned,
/// which is that of the file as it was when the check began.
fn cancel_on_save(file: &Path) -> Arc<Mutex<Stamp>> {
    let checked = Arc::new(Mutex::new(stamp(file)));
    let (file, shared) = (file.to_owned(), checked.clone());
    thread::spawn(move || {
        while let Ok(checked) = shared.lock() {
            cancel(cancelled() || stamp(&file) != *checked);
            drop(checked);
            thread::sleep(POLL);
        }
    });
    checked
}

/// Waits for a save since the last check began, and for the end of that save. `false` after Ctrl-C.
fn wait_for_save(file: &Path, checked: &Mutex<Stamp>) -> bool {
    while !interrupted() {
        let before = stamp(file);
        thread::sleep(QUIET);
        let mut checked = checked.lock().expect("nothing panics with the lock held");
        if cancelled() && stamp(file) == before {
            *checked = before;
            cancel(false);
            return true;
        }
    }
    false
}

fn stamp(file: &Path) -> Stamp {
    let metadata = fs::metadata(file).ok()?;
    Some((metadata.modified().ok()?, metadata.len()))
}
