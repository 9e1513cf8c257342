//! Finding the user's compilers and runtimes: where a setting says, or else on PATH.

use std::env;
use std::ffi::{OsStr, OsString};
use std::path::{self, Path, PathBuf};
use std::process::Command;

use fewest_present::t;

use crate::folder::Folder;
use fewest_judge::{Error, Result};
use fewest_present::words::printable;

/// Options could set heap sizes that clash with ours, and a JVM prints that it obeys them. Reading
/// certificates can be most of Node's start.
const UNWANTED_SETTINGS: [&str; 5] = [
    "_JAVA_OPTIONS",
    "JAVA_TOOL_OPTIONS",
    "JDK_JAVA_OPTIONS",
    "NODE_OPTIONS",
    "NODE_EXTRA_CA_CERTS",
];

/// A command that the user's settings for a runtime do not reach.
pub fn plain_command(program: impl AsRef<OsStr>) -> Command {
    let mut command = Command::new(program);
    for variable in UNWANTED_SETTINGS {
        command.env_remove(variable);
    }
    command
}

pub struct Tool {
    /// The environment variable that names it.
    pub setting: &'static str,
    /// What it may be called, the likeliest first.
    pub names: &'static [&'static str],
    /// Arguments on which it succeeds, unlike the stubs that Windows and macOS put on PATH.
    pub trial: &'static [&'static str],
    /// How to get it.
    pub advice: fn() -> String,
}

impl Tool {
    /// The first program that passes the trial.
    pub fn find(&self, folder: &Folder) -> Result<PathBuf> {
        self.search(|program| self.try_out(&program, folder).map(|_| program))
    }

    /// For a tool whose trial prints its own path. That skips a version manager's shim, which is
    /// slow and would choose differently in the temporary folder.
    pub fn find_behind_shim(&self, folder: &Folder) -> Result<PathBuf> {
        self.search(|program| {
            let words = self.try_out(&program, folder)?;
            let own_path = words.lines().map(PathBuf::from).rfind(|path| path.is_file());
            Some(own_path.unwrap_or(program))
        })
    }

    /// For a tool that is too slow to start twice, or that is tried by its first use.
    pub fn find_untried(&self) -> Result<PathBuf> {
        self.search(Some)
    }

    fn try_out(&self, program: &Path, folder: &Folder) -> Option<String> {
        let mut trial = plain_command(program);
        trial.args(self.trial);
        folder.run_tool(trial).ok().filter(|output| output.success).map(|output| output.words)
    }

    fn search(&self, accept: impl FnMut(PathBuf) -> Option<PathBuf>) -> Result<PathBuf> {
        let chosen = env::var_os(self.setting).filter(|value| !value.is_empty());
        let names = match &chosen {
            Some(name) => vec![name.clone()],
            None => self.names.iter().map(OsString::from).collect(),
        };
        let programs = names.iter().filter_map(|name| which::which_all(name).ok()).flatten();
        let found = programs.filter_map(|program| path::absolute(program).ok()).find_map(accept);
        found.ok_or_else(|| {
            let (setting, names) = (self.setting, self.names.join(", "));
            let problem = match chosen.map(|value| printable(value.display())) {
                Some(value) => t!("runner.bad_setting", setting = setting, value = value),
                None => t!("runner.no_tool", names = names, setting = setting),
            };
            Error(format!("{problem}\n{}", (self.advice)()))
        })
    }
}
