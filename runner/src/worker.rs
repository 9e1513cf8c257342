//! One running harness, which speaks [`fewest_source::protocol`].

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::Stdio;
use std::time::{Duration, Instant};
use std::{fs, io};

use fewest_judge::{Ending, Error, Isolation, Result};
use fewest_present::t;
use fewest_present::words::{abridged, printable};
use fewest_source::protocol::{Reply, SHARED, WHERE_FILE, parse};

use crate::folder::Folder;
use crate::output::Prints;
use crate::process::{self, NO_LIMIT, Process, Waited, failure};
use crate::{Limits, Signature, ending};

/// How long a harness has to say where its call is, and how long by the clock on a busy machine.
const WHERE_LIMIT: Duration = Duration::from_millis(300);
const WHERE_CUTOFF: Duration = Duration::from_secs(2);

/// How to start a built solution's harness, from within its folder.
pub struct Launch {
    pub program: PathBuf,
    pub arguments: Vec<OsString>,
    pub environment: &'static [(&'static str, &'static str)],
    /// Resident memory allowed beyond the limit, for a runtime that limits its own heap.
    pub headroom_mb: u64,
    /// Whether the harness can give one call after another fresh state.
    pub reusable: bool,
    /// Makes the harness's text for a trace readable. It may take part of that from the prints.
    pub trace: fn(&str, &mut String, Lookup) -> String,
}

/// Where the places of a trace can be looked up, and until when.
#[derive(Clone, Copy)]
pub struct Lookup<'a> {
    pub folder: &'a Folder,
    pub deadline: Instant,
}

pub struct Worker {
    process: Process,
    pub prints: Prints,
    /// Whether it gets no request after this one. Its standard input then ends there.
    single_use: bool,
    ready: bool,
    /// Whether each call has a process of its own, which must say that it is ready.
    forks: bool,
    /// The file that asks where the call is, if the harness watches for it.
    where_file: Option<PathBuf>,
}

impl Worker {
    pub fn start(
        launch: &Launch,
        folder: &Folder,
        signature: Signature,
        limits: Limits,
        isolation: Isolation,
    ) -> Result<Self> {
        let alone = isolation == Isolation::NewProcess;
        let (pipe, writer) = io::pipe().map_err(failure)?;
        let mut command = folder.command(&launch.program);
        command.args(&launch.arguments).envs(launch.environment.iter().copied());
        command.arg(signature.len().to_string()).arg(if alone { "keep" } else { "drop" });
        let single_use = alone || !launch.reusable;
        command.envs((!single_use).then_some((SHARED, "1")));
        command.stdin(Stdio::piped()).stdout(writer.try_clone().map_err(failure)?).stderr(writer);
        let memory_limit_mb = limits.memory_limit_mb.saturating_add(launch.headroom_mb);
        let mut process = Process::spawn(command, memory_limit_mb)?;
        let prints = process.listen(pipe)?;
        let where_file = alone.then(|| folder.path(WHERE_FILE));
        Ok(Self { process, prints, single_use, forks: false, ready: false, where_file })
    }

    /// Calls `solution`, or with no input only loads it. Gives the reply and its CPU time.
    pub fn ask(
        &mut self,
        input: Option<&str>,
        limit: Duration,
        deadline: Instant,
    ) -> Result<(Reply, Duration)> {
        if let Some(waited) = self.get_ready(deadline)? {
            return Ok((self.read(waited, Duration::ZERO, deadline)?, Duration::ZERO));
        }
        self.process.request(&(input.unwrap_or("0").replace('\n', " ") + "\n"), self.single_use);
        let waited = self.process.wait(limit, deadline)?;
        let (elapsed, cpu) = (self.process.stopwatch.elapsed(), self.process.stopwatch.cpu());
        Ok((self.read(waited, elapsed, deadline)?, cpu))
    }

    /// Whether it can take another request.
    pub fn is_reusable(&self) -> bool {
        !self.single_use
    }

    /// A harness that forks shows that at its first call.
    pub fn takes_a_process_a_call(&self) -> bool {
        self.single_use || self.forks
    }

    /// Waits for the runtime, whose start is not the solution's time. Gives what stops the call
    /// from being made, if anything does.
    fn get_ready(&mut self, deadline: Instant) -> Result<Option<Waited>> {
        if !self.ready {
            match self.process.wait(NO_LIMIT, deadline)? {
                Waited::Reply(reply) => {
                    let fork = reply.rsplit(' ').next().and_then(|id| id.parse().ok());
                    fork.into_iter().for_each(|id| self.process.follow(id));
                    (self.ready, self.forks) = (true, fork.is_some());
                }
                waited => return Ok(Some(waited)),
            }
        }
        Ok((Instant::now() >= deadline).then_some(Waited::CutOff))
    }

    fn read(&mut self, waited: Waited, elapsed: Duration, deadline: Instant) -> Result<Reply> {
        let ending = match waited {
            Waited::Reply(reply) => {
                let parsed = parse(&reply).ok_or_else(|| {
                    Error(t!("runner.garbled", reply = printable(abridged(&reply))))
                })?;
                self.ready = !self.forks;
                self.single_use |= matches!(parsed, Reply::Ended(Ending::OutOfMemory, _));
                return Ok(parsed);
            }
            Waited::Exited(status) => ending::death(status, &self.prints.text()),
            Waited::Timeout => Ending::Timeout { trace: self.place(deadline).unwrap_or_default() },
            Waited::CutOff => Ending::CutOff,
            Waited::OutOfMemory => Ending::OutOfMemory,
            Waited::Interrupted => Ending::Interrupted,
        };
        self.single_use = true;
        self.process.stop();
        Ok(Reply::Ended(ending, elapsed))
    }

    /// Asks where the running call is. An answer to the call itself would be too late.
    fn place(&mut self, deadline: Instant) -> Option<String> {
        let file = self.where_file.as_ref()?;
        fs::write(file, "").ok()?;
        self.process.restart_stopwatch();
        let waited = self.process.wait(WHERE_LIMIT, deadline.min(process::deadline(WHERE_CUTOFF)));
        let _ = fs::remove_file(file);
        let Ok(Waited::Reply(reply)) = waited else { return None };
        let Reply::Ended(Ending::Timeout { trace }, _) = parse(&reply)? else { return None };
        Some(trace)
    }
}
