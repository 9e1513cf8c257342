//! One running harness, which speaks [`fewest_source::protocol`].

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::Stdio;
use std::time::{Duration, Instant};
use std::{fs, io};

use fewest_judge::{Ending, Error, Isolation, Result, Run, Trace};
use fewest_source::protocol::{Reply, Request, SHARED, WHERE_FILE, parse};

use crate::ending::ending;
use crate::folder::Folder;
use crate::output::Prints;
use crate::process::{self, NO_LIMIT, Process, Waited};
use crate::signals;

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
    /// Completes a trace that holds only addresses. It may take a message out of the prints.
    pub read_trace: fn(&mut Trace, &mut String, Lookup),
}

impl Launch {
    pub fn of(program: PathBuf) -> Self {
        let (arguments, read_trace) = (Vec::new(), |_: &mut _, _: &mut _, _: Lookup| {});
        Self { program, arguments, environment: &[], headroom_mb: 0, reusable: true, read_trace }
    }
}

/// Where the addresses of a trace can be looked up, and until when.
#[derive(Clone, Copy)]
pub struct Lookup<'a> {
    pub folder: &'a Folder,
    pub deadline: Instant,
}

pub struct Worker {
    process: Process,
    program: PathBuf,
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
        memory_limit_mb: u64,
        isolation: Isolation,
    ) -> Result<Self> {
        let is_new_process = isolation == Isolation::NewProcess;
        let single_use = is_new_process || !launch.reusable;
        let (pipe, writer) = io::pipe().map_err(Error::System)?;
        let mut command = folder.command(&launch.program);
        command.args(&launch.arguments).arg(if is_new_process { "keep" } else { "drop" });
        command
            .envs(launch.environment.iter().copied().chain((!single_use).then_some((SHARED, "1"))));
        command.stdout(writer.try_clone().map_err(Error::System)?).stderr(writer);
        command.stdin(Stdio::piped());
        let mut process = Process::spawn(command, memory_limit_mb + launch.headroom_mb)?;
        let (prints, program) = (process.listen(pipe)?, launch.program.clone());
        let where_file = is_new_process.then(|| folder.path(WHERE_FILE));
        Ok(Self { process, program, prints, single_use, forks: false, ready: false, where_file })
    }

    pub fn ask(&mut self, request: Request, limit: Duration, deadline: Instant) -> Result<Reply> {
        if let Some(waited) = self.wait_until_ready(deadline)? {
            return Ok(Reply::Ended(Run::new(self.end(waited, deadline), Duration::ZERO)));
        }
        self.process.request(&(request.line() + "\n"), self.single_use);
        let waited = self.process.wait(limit, deadline)?;
        let (elapsed, cpu) = (self.process.stopwatch.elapsed(), self.process.stopwatch.cpu());
        let mut reply = match waited {
            Waited::Reply(reply) => parse(&reply)?,
            waited => Reply::Ended(Run::new(self.end(waited, deadline), elapsed)),
        };
        self.ready = !self.forks;
        if let Reply::Ended(Run { elapsed: reported, .. })
        | Reply::Loaded { elapsed: reported, .. } = &mut reply
        {
            // The harness's own clock goes on during Ctrl-Z.
            *reported = elapsed.min(*reported);
        }
        if let Reply::Ended(run) = &mut reply {
            run.cpu = cpu;
            self.single_use |= run.ending == Ending::OutOfMemory;
        }
        Ok(reply)
    }

    /// Whether it can take another request.
    pub fn is_reusable(&self) -> bool {
        !self.single_use
    }

    /// For a harness that forks, this is known only after its first call.
    pub fn takes_a_process_a_call(&self) -> bool {
        self.single_use || self.forks
    }

    /// Waits for the runtime, whose start is not the solution's time. Gives what stops the call
    /// from being made, if anything does.
    fn wait_until_ready(&mut self, deadline: Instant) -> Result<Option<Waited>> {
        if !self.ready {
            match self.process.wait(NO_LIMIT, deadline)? {
                Waited::Reply(reply) => {
                    let fork = reply.rsplit(' ').next().and_then(|id| id.parse().ok());
                    fork.into_iter().for_each(|id| self.process.follow(id));
                    (self.ready, self.forks) = (true, fork.is_some());
                }
                Waited::Exited(status) => {
                    let program =
                        self.program.file_name().unwrap_or_default().display().to_string();
                    let prints = format!("{}\n{status}", self.prints.text().trim_end());
                    return Err(Error::EndedEarly { program, prints });
                }
                waited => return Ok(Some(waited)),
            }
        }
        Ok((signals::now() >= deadline).then_some(Waited::CutOff))
    }

    /// Ends a process that has given no reply.
    fn end(&mut self, waited: Waited, deadline: Instant) -> Ending {
        let trace = matches!(waited, Waited::Timeout).then(|| self.ask_where(deadline)).flatten();
        self.single_use = true;
        self.process.stop();
        trace.map_or_else(|| ending(waited, &self.prints.text()), |trace| Ending::Timeout { trace })
    }

    /// Asks where the running call is. An answer to the call itself would be too late.
    fn ask_where(&mut self, deadline: Instant) -> Option<Trace> {
        let file = self.where_file.as_ref()?;
        fs::write(file, "").ok()?;
        self.process.restart_stopwatch();
        let waited = self.process.wait(WHERE_LIMIT, deadline.min(process::deadline(WHERE_CUTOFF)));
        let _ = fs::remove_file(file);
        let Ok(Waited::Reply(reply)) = waited else { return None };
        match parse(&reply) {
            Ok(Reply::Ended(Run { ending: Ending::Timeout { trace }, .. })) => Some(trace),
            _ => None,
        }
    }
}
