//! The temporary folder in which a solution is built and run.
//!
//! Tools run inside it and are given short ASCII names, so that no path can upset them. The
//! user's own file name is put back into whatever they say.

use std::env;
use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use fewest_flow::Refusal;
use fewest_judge::{Error, Result};
use fewest_present::messages::printable;
use fewest_present::t;
use fewest_source::Language;
use tempfile::TempDir;

use crate::process::{NO_LIMIT, Process, Waited, deadline};

const TOOL_TIME_LIMIT: Duration = Duration::from_secs(180);
pub const TOOL_MEMORY_LIMIT_MB: u64 = 4096;
/// How much of a tool's output is read.
const TOOL_OUTPUT_BYTES: u64 = 64 << 10;

/// Heap sizes in these could clash with ours, and a JVM prints that it obeys them. Reading
/// certificates can be most of Node's start.
const UNWANTED_SETTINGS: [&str; 5] = [
    "_JAVA_OPTIONS",
    "JAVA_TOOL_OPTIONS",
    "JDK_JAVA_OPTIONS",
    "NODE_OPTIONS",
    "NODE_EXTRA_CA_CERTS",
];
/// These say where Python and its packages are. Its other settings change how code runs.
const PYTHON_PATHS: [&str; 3] = ["PYTHONHOME", "PYTHONPATH", "PYTHONUSERBASE"];

pub struct Folder {
    temporary: TempDir,
    pub temp_name: &'static str,
    users_name: String,
}

/// What a tool said, and whether it succeeded.
pub struct ToolOutput {
    pub success: bool,
    pub text: String,
}

impl Folder {
    /// It holds the language's harness.
    pub fn new(users_name: &str, language: &Language) -> Result<Self> {
        let (temp_name, users_name) = (language.temp_name, users_name.into());
        let temporary = tempfile::Builder::new().prefix("fewest-").tempdir().map_err(unwritable)?;
        let folder = Self { temporary, temp_name, users_name };
        language.harness.iter().try_for_each(|(name, text)| folder.write(name, text))?;
        Ok(folder)
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.temporary.path().join(name)
    }

    pub fn write(&self, name: &str, text: &str) -> Result<()> {
        let path = self.path(name);
        path.parent().map_or(Ok(()), fs::create_dir_all).map_err(unwritable)?;
        fs::write(path, text).map_err(unwritable)
    }

    pub fn write_solution(&self, text: &str) -> Result<()> {
        self.write(self.temp_name, text)
    }

    /// A command that runs in the folder.
    pub fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = clean_command(&program);
        command.current_dir(&self.temporary);
        if cfg!(windows) {
            command.envs(path_from(Path::new(&program)).map(|path| ("PATH", path)));
        }
        command
    }

    /// The same, for a tool with scratch files. They then have ASCII paths, and go with the folder.
    pub fn compiler(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = self.command(program);
        command.envs(["TMPDIR", "TMP", "TEMP"].map(|variable| (variable, ".")));
        command
    }

    /// Runs a compiler or the like to its end.
    pub fn run_tool(&self, tool: Command) -> Result<ToolOutput, Refusal> {
        self.run_tool_until(tool, deadline(TOOL_TIME_LIMIT))
    }

    pub fn run_tool_until(
        &self,
        mut tool: Command,
        deadline: Instant,
    ) -> Result<ToolOutput, Refusal> {
        let program = printable(tool.get_program().display());
        let log = File::create(self.path("tool.log")).map_err(unwritable)?;
        tool.stdin(Stdio::null()).stdout(log.try_clone().map_err(unwritable)?).stderr(log);
        let Waited::Exited(status) =
            Process::spawn(tool, TOOL_MEMORY_LIMIT_MB)?.wait(NO_LIMIT, deadline)?
        else {
            let (seconds, mb) = (TOOL_TIME_LIMIT.as_secs(), TOOL_MEMORY_LIMIT_MB);
            let text = t!("runner.tool_stopped", program, seconds, mb);
            return Err(Refusal::Message(text));
        };
        let mut bytes = Vec::new();
        File::open(self.path("tool.log"))
            .and_then(|log| log.take(TOOL_OUTPUT_BYTES).read_to_end(&mut bytes))
            .map_err(unwritable)?;
        Ok(ToolOutput { success: status.success(), text: String::from_utf8_lossy(&bytes).into() })
    }

    /// Runs a compiler, whose failure is the solution's compile error.
    pub fn compile(&self, compiler: Command) -> Result<(), Refusal> {
        let output = self.run_tool(compiler)?;
        if output.success {
            Ok(())
        } else {
            Err(Refusal::DoesNotCompile(self.restore_name(&output.text).into()))
        }
    }

    /// `text` with the user's file in place of its copy.
    pub fn restore_name(&self, text: &str) -> String {
        let text = text.replace(&self.path("").display().to_string(), "");
        text.replace(&format!("./{}", self.temp_name), self.temp_name)
            .replace(self.temp_name, &self.users_name)
    }
}

/// A command that the user's settings for a runtime do not reach.
pub fn clean_command(program: impl AsRef<OsStr>) -> Command {
    let mut command = Command::new(program);
    for (name, _) in env::vars_os() {
        let upper = name.to_string_lossy().to_uppercase();
        let is_pythons = upper.starts_with("PYTHON") && !PYTHON_PATHS.contains(&&*upper);
        if is_pythons || UNWANTED_SETTINGS.contains(&&*upper) {
            command.env_remove(name);
        }
    }
    command
}

/// PATH with the program's own folder first. GCC's inner programs find their libraries only so.
fn path_from(program: &Path) -> Option<OsString> {
    let own = program.parent().filter(|_| program.is_absolute())?.to_owned();
    let path = env::var_os("PATH").unwrap_or_default();
    env::join_paths([own].into_iter().chain(env::split_paths(&path))).ok()
}

pub fn unwritable(error: io::Error) -> Error {
    Error::TemporaryFolder(env::temp_dir().display().to_string(), error)
}
