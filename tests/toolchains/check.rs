//! A learner's folder, and `fewest check` run in it.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use serde_json::Value;
use tempfile::TempDir;

/// A time limit that a loaded machine does not reach.
pub const AMPLE_SECONDS: &str = "100";

/// A folder for the user's files beside a temporary folder, both with Korean names.
pub struct Workspace(TempDir);

impl Workspace {
    pub fn new() -> Self {
        let workspace = Self(TempDir::new().unwrap());
        for folder in [workspace.home(), workspace.temporary(), workspace.tools()] {
            fs::create_dir(folder).unwrap();
        }
        workspace
    }

    pub fn home(&self) -> PathBuf {
        self.0.path().join("바탕 화면")
    }

    fn temporary(&self) -> PathBuf {
        self.0.path().join("임시 폴더")
    }

    pub fn tools(&self) -> PathBuf {
        self.0.path().join("tools")
    }

    pub fn save(&self, name: &str, bytes: impl AsRef<[u8]>) {
        let path = self.home().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }

    /// A shell script in [`Self::tools`].
    #[cfg(unix)]
    pub fn tool(&self, name: &str, script: &str) -> PathBuf {
        // Written by a child: were it open here, another test's child could inherit it, and it
        // could then not be run.
        let path = self.tools().join(name);
        let write = r#"printf '#!/bin/sh\n%s\n' "$2" > "$1" && chmod +x "$1""#;
        let status = Command::new("sh").args(["-c", write, "sh"]).arg(&path).arg(script).status();
        assert!(status.unwrap().success());
        path
    }

    /// `fewest check`, in English, without colour, and in a locale that knows only ASCII.
    pub fn check(&self, first_word: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_fewest"));
        command.args(["check", first_word, "--lang", "en", "--color", "never"]).env("LC_ALL", "C");
        command.envs(["TMPDIR", "TMP", "TEMP"].map(|variable| (variable, self.temporary())));
        command.current_dir(self.home());
        command
    }

    /// Runs `command`, and makes sure that it leaves no file behind.
    pub fn run(&self, command: &mut Command) -> Finished {
        let before = files(&self.home());
        let output = command.output().unwrap();
        assert_eq!(files(&self.home()), before);
        self.assert_temporary_folder_is_empty();
        Finished(output)
    }

    pub fn assert_temporary_folder_is_empty(&self) {
        assert_eq!(files(&self.temporary()), [] as [PathBuf; 0]);
    }
}

pub struct Finished(pub Output);

impl Finished {
    pub fn code(&self) -> Option<i32> {
        self.0.status.code()
    }

    /// Both streams.
    pub fn text(&self) -> String {
        String::from_utf8_lossy(&[&self.0.stdout[..], &self.0.stderr].concat()).into()
    }

    pub fn json(&self) -> Value {
        serde_json::from_slice(&self.0.stdout).unwrap_or_else(|_| panic!("{}", self.text()))
    }

    pub fn assert_verdict(&self, verdict: &str) {
        assert_eq!(self.json()["verdict"], verdict, "{}", self.text());
        assert_eq!(self.code(), Some(i32::from(verdict != "passed")));
    }
}

/// All that is in `folder`, at any depth, in order.
pub fn files(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path());
    let mut all: Vec<_> = entries.flat_map(|path| [files(&path), vec![path]].concat()).collect();
    all.sort();
    all
}
