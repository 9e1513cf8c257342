//! A process and its descendants, as the system lists them: what they use, and their end.

use std::time::{Duration, Instant};

use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};

use crate::timeout::Threads;
use crate::usage;

/// Listing every process takes milliseconds, so new descendants are looked for only this often.
const CENSUS_PERIOD: Duration = Duration::from_millis(100);

#[derive(Default)]
pub struct Usage {
    pub resident_bytes: u64,
    pub cpu: Duration,
    /// Only just after a census, since a descendant that is not yet known may be the one awake.
    pub threads: Option<Threads>,
}

pub struct Tree {
    /// `None` where the system does not tell.
    system: Option<System>,
    /// The first is the process that was started.
    members: Vec<Pid>,
    /// When descendants were last looked for, if ever.
    counted: Option<Instant>,
    born: Instant,
}

impl Tree {
    pub fn of(process: u32) -> Self {
        Self {
            system: System::new().ok(),
            members: vec![Pid::from_u32(process)],
            counted: None,
            born: Instant::now(),
        }
    }

    pub fn usage(&mut self) -> Usage {
        let mut usage = Usage::default();
        if self.counted.unwrap_or(self.born).elapsed() > CENSUS_PERIOD {
            self.census();
            usage.threads = Some(usage::threads(&self.members));
        }
        let Some(system) = &mut self.system else { return Usage::default() };
        let wanted = ProcessRefreshKind::nothing().without_tasks().with_memory().with_cpu();
        system.refresh_processes_specifics(ProcessesToUpdate::Some(&self.members), true, wanted);
        // Parents come first, so a child that is reaped meanwhile is not counted twice.
        for member in self.members.iter().filter_map(|&pid| system.process(pid)) {
            usage.resident_bytes += member.memory();
            usage.cpu += usage::cpu(member);
        }
        usage
    }

    /// Whether it has not yet run long enough for a census.
    pub fn is_young(&self) -> bool {
        self.counted.is_none()
    }

    /// Reaches descendants that have left the process group, as long as their parents live.
    pub fn kill_descendants(&mut self) {
        self.census();
        let Some(system) = &self.system else { return };
        for descendant in self.members[1..].iter().filter_map(|&pid| system.process(pid)) {
            descendant.kill();
        }
    }

    fn census(&mut self) {
        let Some(system) = &mut self.system else { return };
        let parents = ProcessRefreshKind::nothing().without_tasks();
        system.refresh_processes_specifics(ProcessesToUpdate::All, true, parents);
        self.members.truncate(1);
        let mut next = 0;
        while let Some(parent) = self.members.get(next).and_then(|&pid| system.process(pid)) {
            for (pid, process) in system.processes() {
                // On Windows an orphan keeps its parent's id, which a newer process may be given.
                let is_child = process.parent() == Some(parent.pid())
                    && process.start_time() >= parent.start_time();
                if is_child && !self.members.contains(pid) {
                    self.members.push(*pid);
                }
            }
            next += 1;
        }
        self.counted = Some(Instant::now());
    }
}
