//! A build that goes on beside the search. Dropping it ends the tool that is running.

use std::collections::VecDeque;
use std::process::{Command, Stdio};
use std::time::Instant;

use fewest_judge::Result;

use crate::folder::TOOL_MEMORY_LIMIT_MB;
use crate::process::{NO_LIMIT, Process, Waited};

pub struct Background {
    running: Option<Process>,
    /// The tools that have not been started.
    steps: VecDeque<Command>,
    pub has_failed: bool,
}

impl Background {
    /// Nothing runs until it is asked to go on.
    pub fn new(steps: impl IntoIterator<Item = Command>) -> Self {
        Self { running: None, steps: steps.into_iter().collect(), has_failed: false }
    }

    /// Starts the next step if none is running, and says whether one is now.
    pub fn go_on(&mut self) -> Result<bool> {
        if let Some(status) = self.running.as_mut().map(Process::reap).transpose()?.flatten() {
            (self.running, self.has_failed) = (None, !status.success());
        }
        if let Some(mut tool) =
            self.steps.pop_front_if(|_| self.running.is_none() && !self.has_failed)
        {
            tool.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
            self.running = Some(Process::spawn(tool, TOOL_MEMORY_LIMIT_MB)?);
        }
        Ok(self.running.is_some())
    }

    /// A build that is not done by then goes on, for a later call.
    pub fn is_built_by(&mut self, deadline: Instant) -> Result<bool> {
        while self.go_on()?
            && let Some(tool) = &mut self.running
        {
            match tool.wait(NO_LIMIT, deadline)? {
                Waited::Exited(_) => {}
                Waited::CutOff => return Ok(false),
                _ => (self.running, self.has_failed) = (None, true),
            }
        }
        Ok(!self.has_failed)
    }
}
