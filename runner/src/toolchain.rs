//! Finding the user's compilers and runtimes: where a setting says, or else on PATH.

use std::env;
use std::ffi::OsString;
use std::path::{self, PathBuf};

use fewest_flow::Refusal;
use fewest_present::messages::printable;
use fewest_present::t;

use crate::folder::{Folder, clean_command};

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
    /// Each program that succeeds on the test arguments, with what it printed.
    pub fn find_all(&self, folder: &Folder) -> impl Iterator<Item = (PathBuf, String)> {
        self.candidates().filter_map(|program| {
            let mut test = clean_command(&program);
            test.args(self.test_arguments);
            Some((program, folder.run_tool(test).ok().filter(|output| output.success)?.text))
        })
    }

    pub fn find(&self, folder: &Folder) -> Result<PathBuf, Refusal> {
        Ok(self.find_all(folder).next().ok_or_else(|| self.not_found())?.0)
    }

    /// For a tool whose test prints its own path. That skips a version manager's shim, which is
    /// slow and would choose differently in the temporary folder.
    pub fn find_behind_shim(&self, folder: &Folder) -> Result<PathBuf, Refusal> {
        let (program, output) = self.find_all(folder).next().ok_or_else(|| self.not_found())?;
        Ok(output.lines().map(PathBuf::from).rfind(|path| path.is_file()).unwrap_or(program))
    }

    /// For a tool that is too slow to start twice, or that is tried by its first use.
    pub fn find_untried(&self) -> Result<PathBuf, Refusal> {
        self.candidates().next().ok_or_else(|| self.not_found())
    }

    fn chosen(&self) -> Option<OsString> {
        env::var_os(self.setting).filter(|value| !value.is_empty())
    }

    fn candidates(&self) -> impl Iterator<Item = PathBuf> {
        let names = match self.chosen() {
            Some(name) => vec![name],
            None => self.names.iter().map(OsString::from).collect(),
        };
        let programs = names.into_iter().filter_map(|name| which::which_all(name).ok()).flatten();
        programs.filter_map(|program| path::absolute(program).ok())
    }

    pub fn not_found(&self) -> Refusal {
        let (setting, names) = (self.setting, self.names.join(", "));
        let problem = match self.chosen().map(|value| printable(value.display())) {
            Some(value) => t!("runner.bad_setting", setting = setting, value = value),
            None => t!("runner.no_tool", names = names, setting = setting),
        };
        Refusal::Message(format!("{problem}\n{}", (self.advice)()))
    }
}
