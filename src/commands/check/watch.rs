//! `--watch`: checks a file again each time that it is saved. A save cancels the running check.

use std::path::{self, Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, mpsc};
use std::time::{Duration, SystemTime};
use std::{fs, thread};

use fewest_present::style::{ACCENT, FAINT, paint};
use fewest_present::{t, words::printable};
use fewest_runner::{cancel, cancelled, interrupted};
use notify::{RecursiveMode, Watcher};

use super::Checker;
use crate::error::{Error, INTERRUPTED, Result, remark};

/// Some drives send no events, such as Windows' as WSL sees them. They are looked at this often.
const POLL: Duration = Duration::from_millis(500);
/// An editor saves in steps. It has finished when nothing has changed for this long.
const QUIET: Duration = Duration::from_millis(100);
const TICK: Duration = Duration::from_millis(20);

pub fn run(file: &Path, checker: &mut Checker) -> Result<u8> {
    // At the start, a file that is not there is a misspelt name and no save in progress.
    fewest_runner::read_text(file).map_err(Error::Message)?;
    let (saves, name) = (Saves::watch(file), printable(file.display()));
    loop {
        let done = checker.check(Some(file), None);
        if !cancelled() {
            let code = checker.output.conclude(&done);
            if checker.output.is_closed() {
                return Ok(code);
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

/// A file's time and length, if it is there.
type Stamp = Option<(SystemTime, u64)>;

struct Saves {
    file: PathBuf,
    /// The file as it was when the latest check began.
    checked: Mutex<Stamp>,
}

impl Saves {
    fn watch(file: &Path) -> Arc<Self> {
        let saves = Arc::new(Self { file: file.into(), checked: Mutex::new(stamp(file)) });
        let watched = saves.clone();
        thread::spawn(move || watched.notice());
        saves
    }

    /// Waits for a save since the latest check began, and for its end. `false` after Ctrl-C.
    fn wait(&self) -> bool {
        while !cancelled() && !interrupted() {
            thread::sleep(TICK);
        }
        while !interrupted() {
            let before = stamp(&self.file);
            thread::sleep(QUIET);
            let mut checked = self.checked();
            if stamp(&self.file) == before {
                *checked = before;
                cancel(false);
                break;
            }
        }
        !interrupted()
    }

    /// Watches the folder, because a save by renaming puts another file in this one's place.
    fn notice(&self) {
        let (sender, events) = mpsc::channel();
        // Without a watcher, a save is only noticed later.
        let _watcher = notify::recommended_watcher(sender.clone()).and_then(|mut watcher| {
            let file = path::absolute(&self.file)?;
            watcher.watch(file.parent().unwrap_or(&file), RecursiveMode::NonRecursive)?;
            Ok(watcher)
        });
        loop {
            let _ = events.recv_timeout(POLL);
            let checked = self.checked();
            if stamp(&self.file) != *checked {
                cancel(true);
            }
        }
    }

    fn checked(&self) -> MutexGuard<'_, Stamp> {
        self.checked.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn stamp(file: &Path) -> Stamp {
    let metadata = fs::metadata(file).ok()?;
    Some((metadata.modified().ok()?, metadata.len()))
}
