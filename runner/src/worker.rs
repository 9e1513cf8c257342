//! One running harness, which speaks [`fewest_source::protocol`].

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::Stdio;
use std::time::{Duration, Instant};

use fewest_present::t;

use super::{Limits, ending};
use crate::folder::Folder;
use crate::output::Prints;
use crate::process::{Process, Waited, failure};
use fewest_judge::{Ending, Isolation};
use fewest_judge::{Error, Result};
use fewest_present::words::{abridged, printable};
use fewest_source::protocol::{Reply, parse};

/// For the runtime to start, which is not the solution's time.
const START_LIMIT: Duration = Duration::from_secs(30);

/// How to start a built solution's harness, from within its folder.
pub struct Launch {
    pub program: PathBuf,
    pub arguments: Vec<OsString>,
    pub environment: &'static [(&'static str, &'static str)],
    /// Resident memory allowed beyond the limit, for a runtime that limits its own heap.
    pub headroom_mb: u64,
    /// Whether the harness can give one call after another fresh state.
    pub reusable: bool,
    /// Makes the harness's text for a crash readable.
    pub trace: fn(&str, &Folder) -> String,
}

pub struct Worker {
    process: Process,
    pub prints: Prints,
    /// Whether it gets one request only. Its standard input then ends there.
    single_use: bool,
    ready: bool,
}

impl Worker {
    pub fn start(
        launch: &Launch,
        folder: &Folder,
        limits: Limits,
        isolation: Isolation,
    ) -> Result<Self> {
        let alone = isolation == Isolation::NewProcess;
        let (pipe, writer) = io::pipe().map_err(failure)?;
        let mut command = folder.command(&launch.program);
        command.args(&launch.arguments).envs(launch.environment.iter().copied());
        command.arg(limits.integers.len().to_string()).arg(if alone { "keep" } else { "drop" });
        command.stdin(Stdio::piped()).stdout(writer.try_clone().map_err(failure)?).stderr(writer);
        let memory_limit_mb = limits.memory_limit_mb.saturating_add(launch.headroom_mb);
        let mut process = Process::spawn(command, memory_limit_mb)?;
        let prints = process.listen(pipe)?;
        Ok(Self { process, prints, single_use: alone || !launch.reusable, ready: false })
    }

    /// Calls `solution`, or with no input only loads it.
    pub fn ask(&mut self, input: Option<&str>, time_limit: Duration) -> Result<Reply> {
        if !self.ready {
            match self.process.wait(START_LIMIT)? {
                Waited::Reply(_) => self.ready = true,
                // C++ sets up its globals before the harness runs.
                waited => return self.read(waited, Duration::ZERO),
            }
        }
        let request = input.unwrap_or("0").replace('\n', " ") + "\n";
        let started = Instant::now();
        if let Some(stdin) = self.process.stdin() {
            // If the process has died, the wait tells how.
            let _ = stdin.write_all(request.as_bytes());
        }
        if self.single_use {
            self.process.stdin().take();
        }
        let waited = self.process.wait(time_limit)?;
        self.read(waited, started.elapsed())
    }

    /// Whether it can take another request.
    pub fn is_reusable(&self) -> bool {
        self.ready && !self.single_use
    }

    fn read(&mut self, waited: Waited, elapsed: Duration) -> Result<Reply> {
        let ending = match waited {
            Waited::Reply(reply) => {
                let parsed = parse(&reply).ok_or_else(|| {
                    Error(t!("runner.garbled", reply = printable(abridged(&reply))))
                })?;
                self.ready &= !matches!(parsed, Reply::Ended(Ending::OutOfMemory, _));
                return Ok(parsed);
            }
            Waited::Exited(status) => ending::death(status, &self.prints.text()),
            Waited::Timeout => Ending::Timeout { trace: String::new() },
            Waited::OutOfMemory => Ending::OutOfMemory,
            Waited::Interrupted => Ending::Interrupted,
        };
        self.ready = false;
        Ok(Reply::Ended(ending, elapsed))
    }
}
