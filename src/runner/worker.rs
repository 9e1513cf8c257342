//! One running harness, and the protocol that every harness speaks.
//!
//! A harness is started with two arguments: how many integers `solution` takes, and `keep` or
//! `drop` for the prints. It replies `ready`, and then answers each line of its standard input,
//! loading the solution afresh every time:
//!
//! | Line | Meaning |
//! |---|---|
//! | `SIDE CELL... INTEGER...` | Call `solution` |
//! | `0` | Only load it |
//!
//! A reply is `KIND NANOSECONDS TEXT`, between the marks that [`super::output`] looks for:
//!
//! | Kind | Text |
//! |---|---|
//! | `number`, `value` | What was returned, as the language shows it |
//! | `nothing` | None. Also the reply to a good load |
//! | `crash`, `overflow` | The trace |
//! | `memory` | None |
//! | `signature` | How many integers `solution` takes instead |
//! | `missing` | None: there is no `solution` |

use std::io::{self, Write};
use std::process::Stdio;
use std::time::{Duration, Instant};

use rust_i18n::t;

use super::folder::Folder;
use super::language::Launch;
use super::output::Prints;
use super::process::{Outcome, Process, failure};
use super::{Settings, ending};
use crate::call::{Call, Ending, Isolation};
use crate::error::{Error, Result};
use crate::style::inert;

/// For the runtime to start, which is not the solution's time.
const START_LIMIT: Duration = Duration::from_secs(30);

pub struct Worker {
    process: Process,
    pub prints: Prints,
    /// Whether it gets one request only. Its standard input then ends there.
    single_use: bool,
    ready: bool,
}

pub enum Reply {
    Ended(Ending, Duration),
    Signature(usize),
    Missing,
}

impl Worker {
    pub fn start(
        launch: &Launch,
        folder: &Folder,
        settings: Settings,
        isolation: Isolation,
    ) -> Result<Self> {
        let alone = isolation == Isolation::NewProcess;
        let (pipe, writer) = io::pipe().map_err(failure)?;
        let mut command = folder.command(&launch.program);
        command.args(&launch.arguments).envs(launch.environment.iter().copied());
        command.arg(settings.integers.to_string()).arg(if alone { "keep" } else { "drop" });
        command.stdin(Stdio::piped()).stdout(writer.try_clone().map_err(failure)?).stderr(writer);
        let memory_limit_mb = settings.memory_limit_mb.saturating_add(launch.headroom_mb);
        let mut process = Process::spawn(command, memory_limit_mb)?;
        let prints = process.listen(pipe)?;
        Ok(Self { process, prints, single_use: alone || !launch.reusable, ready: false })
    }

    /// Calls `solution`, or with no call only loads it.
    pub fn ask(&mut self, call: Option<&Call>, time_limit: Duration) -> Result<Reply> {
        if !self.ready {
            match self.process.wait(START_LIMIT)? {
                Outcome::Reply(_) => self.ready = true,
                // C++ sets up its globals before the harness runs.
                outcome => return self.read(outcome, Duration::ZERO),
            }
        }
        let request = call.map_or_else(|| "0\n".to_owned(), request);
        let started = Instant::now();
        if let Some(stdin) = self.process.stdin() {
            // If the process has died, the wait tells how.
            let _ = stdin.write_all(request.as_bytes());
        }
        if self.single_use {
            self.process.stdin().take();
        }
        let outcome = self.process.wait(time_limit)?;
        self.read(outcome, started.elapsed())
    }

    /// Whether it can take another request.
    pub fn is_reusable(&self) -> bool {
        self.ready && !self.single_use
    }

    fn read(&mut self, outcome: Outcome, waited: Duration) -> Result<Reply> {
        let ending = match outcome {
            Outcome::Reply(reply) => {
                let parsed = parse(&reply).ok_or_else(|| {
                    Error::message(t!("runner.garbled", reply = inert(ending::abridged(&reply))))
                })?;
                self.ready &= !matches!(parsed, Reply::Ended(Ending::OutOfMemory, _));
                return Ok(parsed);
            }
            Outcome::Exited(status) => ending::death(status, &self.prints.text()),
            Outcome::Timeout => Ending::Timeout,
            Outcome::OutOfMemory => Ending::OutOfMemory,
            Outcome::Interrupted => Ending::Interrupted,
        };
        self.ready = false;
        Ok(Reply::Ended(ending, waited))
    }
}

fn request(call: &Call) -> String {
    let mut line = call.grid.len().to_string();
    for number in call.grid.iter().flatten().chain(&call.integers) {
        line.push(' ');
        line.push_str(itoa::Buffer::new().format(*number));
    }
    line + "\n"
}

fn parse(reply: &str) -> Option<Reply> {
    let (kind, rest) = reply.split_once(' ')?;
    let (nanoseconds, text) = rest.split_once(' ')?;
    let ending = match kind {
        "number" => ending::number(text),
        "value" => ending::other(text),
        "nothing" => Ending::Nothing,
        "crash" | "overflow" => {
            Ending::Crash { trace: text.to_owned(), stack_overflow: kind == "overflow" }
        }
        "memory" => Ending::OutOfMemory,
        "signature" => return text.parse().ok().map(Reply::Signature),
        "missing" => return Some(Reply::Missing),
        _ => return None,
    };
    Some(Reply::Ended(ending, Duration::from_nanos(nanoseconds.parse().ok()?)))
}
