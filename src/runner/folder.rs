//! The temporary folder in which a solution is built and run.
//!
//! Tools run inside it and are given short ASCII names, so that no path can upset them. The
//! user's own file name is put back into whatever they say.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use rust_i18n::t;
use tempfile::TempDir;

use super::process::{Outcome, Process};
use super::{Language, ending};
use crate::error::{Error, Result, cause};
use crate::style::inert;

const TOOL_TIME_LIMIT: Duration = Duration::from_secs(180);
const TOOL_MEMORY_LIMIT_MB: u64 = 4096;
/// How much of a tool's output is read.
const TOOL_WORDS_BYTES: u64 = 64 << 10;

pub struct Folder {
    temporary: TempDir,
    copy_name: &'static str,
    users_name: String,
}

/// What a tool said, and whether it succeeded.
pub struct Verdict {
    pub success: bool,
    pub words: String,
}

impl Folder {
    pub fn new(file: &Path, language: Language) -> Result<Self> {
        let (copy_name, users_name) = (language.copy_name(), file.display().to_string());
        Ok(Self { temporary: temporary()?, copy_name, users_name })
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.temporary.path().join(name)
    }

    pub fn write(&self, name: &str, text: &str) -> Result<()> {
        let path = self.path(name);
        path.parent().map_or(Ok(()), fs::create_dir_all).map_err(unwritable)?;
        fs::write(path, text).map_err(unwritable)
    }

    pub fn write_copy(&self, text: &str) -> Result<()> {
        self.write(self.copy_name, text)
    }

    /// A command that runs in the folder.
    pub fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(program);
        command.current_dir(&self.temporary);
        command
    }

    /// Runs a compiler or the like to its end.
    pub fn run_tool(&self, mut tool: Command) -> Result<Verdict> {
        let program = inert(tool.get_program().display());
        let log = File::create(self.path("tool.log")).map_err(unwritable)?;
        tool.stdin(Stdio::null()).stdout(log.try_clone().map_err(unwritable)?).stderr(log);
        let Outcome::Exited(status) =
            Process::spawn(tool, TOOL_MEMORY_LIMIT_MB)?.wait(TOOL_TIME_LIMIT)?
        else {
            let (seconds, mb) = (TOOL_TIME_LIMIT.as_secs(), TOOL_MEMORY_LIMIT_MB);
            let words = t!("runner.tool_stopped", program = program, seconds = seconds, mb = mb);
            return Err(Error::message(words));
        };
        let mut words = Vec::new();
        File::open(self.path("tool.log"))
            .and_then(|log| log.take(TOOL_WORDS_BYTES).read_to_end(&mut words))
            .map_err(unwritable)?;
        Ok(Verdict { success: status.success(), words: String::from_utf8_lossy(&words).into() })
    }

    /// Runs a compiler, whose failure is the solution's compile error.
    pub fn compile(&self, compiler: Command) -> Result<()> {
        let verdict = self.run_tool(compiler)?;
        if verdict.success { Ok(()) } else { Err(self.compile_error(&verdict.words)) }
    }

    pub fn compile_error(&self, words: &str) -> Error {
        let words = inert(ending::abridged(&self.restore_name(words)));
        Error::message(format!("{}\n{words}", t!("runner.no_compile", file = self.file_name())))
    }

    /// The user's file, as they named it, fit for a message.
    pub fn file_name(&self) -> String {
        inert(&self.users_name)
    }

    /// `words` with the user's file in place of its copy.
    pub fn restore_name(&self, words: &str) -> String {
        let words = words.replace(&self.path("").display().to_string(), "");
        words
            .replace(&format!("./{}", self.copy_name), self.copy_name)
            .replace(self.copy_name, &self.users_name)
    }
}

pub fn temporary() -> Result<TempDir> {
    tempfile::Builder::new().prefix("fewest-").tempdir().map_err(unwritable)
}

pub fn unwritable(error: io::Error) -> Error {
    let folder = inert(std::env::temp_dir().display());
    Error::message(t!("runner.temporary", folder = folder, cause = cause(&error)))
}
