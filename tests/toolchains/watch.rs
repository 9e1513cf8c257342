//! `check --watch`, beside an editor that saves by renaming.

use std::cell::Cell;
use std::fs::{self, File};
use std::process::{Child, Command};

use libtest_mimic::Trial;

use crate::check::Workspace;
use crate::needs::trial;
use crate::processes::{SLEEPERS, assert_all_ended, eventually, noted_ids};

const SOLVER: &str = include_str!("solvers/keys.py");
const WAITING: &str = "Watching mine.py";

pub fn trials() -> Vec<Trial> {
    vec![
        trial("watch: from failing to passing".into(), &["py"], from_failing_to_passing),
        trial("watch: a save ends a running check".into(), &["py"], a_save_ends_a_running_check),
    ]
}

struct Watch {
    workspace: Workspace,
    child: Child,
    /// How much of the output has been seen.
    read: Cell<usize>,
}

impl Watch {
    fn start(text: &str, budget: &str) -> Self {
        let workspace = Workspace::new();
        workspace.save("mine.py", text);
        let log = File::create(workspace.tools().join("log")).unwrap();
        let mut check = workspace.check("mine.py");
        check.args(["--watch", "--time-limit=600", "--budget", budget]);
        check
            .env("IDS", workspace.tools().join("ids"))
            .stdout(log.try_clone().unwrap())
            .stderr(log);
        Self { child: check.spawn().unwrap(), workspace, read: Cell::new(0) }
    }

    fn save(&self, text: &str) -> &Self {
        self.workspace.save("mine.py~", text);
        fs::rename(self.workspace.home().join("mine.py~"), self.workspace.home().join("mine.py"))
            .unwrap();
        self
    }

    /// Waits for each of `texts`, in order.
    fn says(&self, texts: &[&str]) {
        for text in texts {
            eventually(text, || {
                let log = fs::read(self.workspace.tools().join("log")).unwrap();
                let new = String::from_utf8_lossy(&log[self.read.get()..]);
                new.find(text).map(|at| self.read.update(|read| read + at + text.len())).is_some()
            });
        }
    }

    fn interrupt(mut self) {
        let kill = format!("kill -INT {}", self.child.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        assert_eq!(self.child.wait().unwrap().code(), Some(130));
        self.workspace.assert_temporary_folder_is_empty();
    }
}

/// A failed test must not leave it running.
impl Drop for Watch {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

fn from_failing_to_passing() {
    let watch = Watch::start("def solution(board, r, c): return 0", "0.1");
    watch.says(&["Wrong answer", WAITING]);
    watch.save("def solution(board, r,").says(&["does not compile", WAITING]);
    fs::remove_file(watch.workspace.home().join("mine.py")).unwrap();
    watch.says(&["cannot read", WAITING]);
    watch.save("def solution(board, r, c): return 1");
    watch.says(&["still fails: your answer is 1", "Wrong answer", WAITING]);
    watch.save(&format!("{SOLVER}solution = fewest_keys"));
    watch.says(&["now passes", "No fault found", WAITING]);
    watch.interrupt();
}

fn a_save_ends_a_running_check() {
    let watch = Watch::start(SLEEPERS, "6000");
    eventually("the sleepers have started", || noted_ids(&watch.workspace).len() >= 3);
    // In place, as other editors save.
    watch.workspace.save("mine.py", "def solution(");
    watch.says(&["has changed", "does not compile", WAITING]);
    assert_all_ended(&noted_ids(&watch.workspace));
    watch.interrupt();
}
