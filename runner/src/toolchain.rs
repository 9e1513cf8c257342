//! Finding the user's compilers and runtimes: where a setting says, or else on PATH.

use std::env;
use std::ffi::OsString;
use std::path::{self, Path, PathBuf};

use fewest_flow::Refusal;
use fewest_present::t;
use fewest_present::words::printable;

use crate::folder::{Folder, plain_command};

pub struct Tool {
    /// The environment variable that names it.
    pub setting: &'static str,
    /// What it may be called, the likeliest first.
    pub names: &'static [&'static str],
    /// Arguments on which it succeeds, unlike the stubs that Windows and macOS put on PATH.
    pub test_arguments: &'static [&'static str],
    /// How to get it.
    pub advice: fn() -> String,
}

impl Tool {
    /// The first program that succeeds on the test arguments.
    pub fn find(&self, folder: &Folder) -> Result<PathBuf, Refusal> {
        self.search(|program| self.try_out(&program, folder).map(|_| program))
    }

    /// For a tool whose test prints its own path. That skips a version manager's shim, which is
    /// slow and would choose differently in the temporary folder.
    pub fn find_behind_shim(&self, folder: &Folder) -> Result<PathBuf, Refusal> {
        self.search(|program| {
            let words = self.try_out(&program, folder)?;
            let own_path = words.lines().map(PathBuf::from).rfind(|path| path.is_file());
            Some(own_path.unwrap_or(program))
        })
    }

    /// For a tool that is too slow to start twice, or that is tried by its first use.
    pub fn find_untried(&self) -> Result<PathBuf, Refusal> {
        self.search(Some)
    }

    fn try_out(&self, program: &Path, folder: &Folder) -> Option<String> {
        let mut test = plain_command(program);
        test.args(self.test_arguments);
        folder.run_tool(test).ok().filter(|output| output.success).map(|output| output.words)
    }

    fn search(&self, accept: impl FnMut(PathBuf) -> Option<PathBuf>) -> Result<PathBuf, Refusal> {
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
            Refusal::Worded(format!("{problem}\n{}", (self.advice)()))
        })
    }
}
