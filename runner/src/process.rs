//! A child process under limits of time and memory. Dropping it ends it and all that it started.
//!
//! It leads a process group on Unix and a job on Windows. Memory is watched as resident size,
//! because a limit on address space stops the JVM and Node from starting.

use std::io::{PipeReader, Write};
use std::process::{Command, ExitStatus};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};

use fewest_judge::{Error, Result};
use process_wrap::std::{ChildWrapper, CommandWrap};

use crate::output::{self, Event, Prints};
use crate::process_tree::{self, ProcessTree};
use crate::signals;
use crate::stopwatch::Stopwatch;

/// How often the limits and Ctrl-C are looked at.
const TICK: Duration = Duration::from_millis(5);
/// How long the pipes of an ended process may stay open. Only an escaped descendant holds them.
const PIPE_WAIT: Duration = Duration::from_secs(1);

/// For a wait that only its deadline ends.
pub const NO_LIMIT: Duration = Duration::MAX;

/// What ended a wait.
pub enum Waited {
    Reply(String),
    Exited(ExitStatus),
    Timeout,
    CutOff,
    OutOfMemory,
    Interrupted,
}

pub struct Process {
    child: Box<dyn ChildWrapper>,
    /// The process that is timed and measured: the child, or its latest fork.
    followed: u32,
    memory_limit_mb: u64,
    /// Runs from the spawn, or from the latest request.
    pub stopwatch: Stopwatch,
    /// Once it has exited, the CPU time of its whole life and of the children that it waited for.
    pub total_cpu: Duration,
    /// Made at the first tick, which most short-lived processes never see.
    tree: Option<ProcessTree>,
    sender: Sender<Event>,
    events: Receiver<Event>,
    open_pipes: usize,
    stopped: bool,
}

impl Process {
    pub fn spawn(command: Command, memory_limit_mb: u64) -> Result<Self> {
        let program = command.get_program().display().to_string();
        let mut job_control = signals::job_control();
        let child =
            in_own_group(command).spawn().map_err(|error| Error::CannotStart(program, error))?;
        job_control.process_groups.push(child.id());
        drop(job_control);
        let (sender, events) = mpsc::channel();
        Ok(Self {
            stopwatch: Stopwatch::start(child.id()),
            total_cpu: Duration::ZERO,
            followed: child.id(),
            child,
            memory_limit_mb,
            tree: None,
            sender,
            events,
            open_pipes: 0,
            stopped: false,
        })
    }

    /// Writes to its standard input, which is closed after the last request.
    pub fn request(&mut self, line: &str, is_last: bool) {
        self.restart_stopwatch();
        if let Some(stdin) = self.child.stdin() {
            // If the process has died, the wait tells how.
            let _ = stdin.write_all(line.as_bytes());
        }
        self.child.stdin().take_if(|_| is_last);
    }

    pub fn restart_stopwatch(&mut self) {
        self.stopwatch = Stopwatch::start(self.followed);
    }

    /// From now on, the limits hold for this fork of the child.
    pub fn follow(&mut self, fork: u32) {
        (self.followed, self.tree) = (fork, None);
    }

    /// Starts reading a pipe that the process writes to.
    pub fn listen(&mut self, pipe: PipeReader) -> Result<Prints> {
        let prints = Prints::default();
        let (kept, sender) = (prints.clone(), self.sender.clone());
        thread::Builder::new()
            .spawn(move || output::drain(pipe, &kept, &sender))
            .map_err(Error::System)?;
        self.open_pipes += 1;
        Ok(prints)
    }

    /// Waits for a reply or an exit, until the stopwatch is past `limit` or the deadline has come.
    /// Unless it has exited, the process goes on.
    pub fn wait(&mut self, limit: Duration, deadline: Instant) -> Result<Waited> {
        let mut pause = TICK;
        while !signals::must_stop() {
            let event = self.events.recv_timeout(pause);
            self.stopwatch.update_cpu();
            match event {
                Ok(Event::Reply(reply)) => return Ok(Waited::Reply(reply)),
                // The exit is usually microseconds behind.
                Ok(Event::Closed) => (self.open_pipes, pause) = (self.open_pipes - 1, TICK / 128),
                Err(_) => pause = TICK.min(pause * 2),
            }
            if let Some(status) = self.reap()? {
                self.tree = None;
                return Ok(self.stop().map_or(Waited::Exited(status), Waited::Reply));
            }
            if pause == TICK {
                let usage = self.tree.get_or_insert_with(|| ProcessTree::of(self.followed)).usage();
                self.stopwatch.record(&usage);
                if usage.resident_bytes >> 20 > self.memory_limit_mb {
                    return Ok(Waited::OutOfMemory);
                }
            }
            if self.stopwatch.is_past(limit) {
                return Ok(Waited::Timeout);
            } else if signals::now() >= deadline {
                return Ok(Waited::CutOff);
            }
        }
        Ok(Waited::Interrupted)
    }

    /// Its exit status, if it has exited. This does not wait.
    pub fn reap(&mut self) -> Result<Option<ExitStatus>> {
        let before = process_tree::reaped_cpu();
        let status = self.child.inner_mut().try_wait().map_err(Error::System)?;
        if status.is_some() {
            self.total_cpu += process_tree::reaped_cpu().saturating_sub(before);
        }
        Ok(status)
    }

    /// Ends the process and its descendants, after which its prints are whole. Gives a reply that
    /// was still in the pipe.
    pub fn stop(&mut self) -> Option<String> {
        self.kill();
        let mut reply = None;
        while self.open_pipes > 0 {
            match self.events.recv_timeout(PIPE_WAIT) {
                Ok(Event::Reply(last)) => reply = reply.or(Some(last)),
                Ok(Event::Closed) => self.open_pipes -= 1,
                Err(_) => break,
            }
        }
        reply
    }

    fn kill(&mut self) {
        if std::mem::replace(&mut self.stopped, true) {
            return;
        }
        // Nothing can leave a job, so Windows needs no search.
        if let Some(tree) = self.tree.as_mut().filter(|_| cfg!(unix)) {
            tree.kill_descendants();
        }
        // These fail only when there is nothing left to end.
        let _ = self.child.start_kill();
        let _ = self.child.wait();
        signals::job_control().process_groups.retain(|&group| group != self.child.id());
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // For a quick call that went well, a search for descendants would cost more than the call.
        self.tree.take_if(|tree| tree.is_young());
        self.kill();
    }
}

/// The moment that is `time` from now, or a year if that is sooner.
pub fn deadline(time: Duration) -> Instant {
    signals::now() + time.min(Duration::from_hours(24 * 365))
}

#[cfg(unix)]
fn in_own_group(command: Command) -> CommandWrap {
    let mut command = CommandWrap::from(command);
    command.wrap(process_wrap::std::ProcessGroup::leader());
    // Ends the child even if this process is killed outright.
    #[cfg(target_os = "linux")]
    command.wrap(process_wrap::std::PropagateThreadDeath::default());
    command
}

#[cfg(windows)]
fn in_own_group(command: Command) -> CommandWrap {
    use process_wrap::std::{CreationFlags, JobObject, KillOnDrop};

    // Keeps the console's Ctrl-C from the child, whose end would look like a crash.
    const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;
    let mut command = CommandWrap::from(command);
    command.wrap(CreationFlags(CREATE_NEW_PROCESS_GROUP)).wrap(KillOnDrop).wrap(JobObject);
    command
}
