//! A process and its descendants, as the system lists them: their memory, and their end.

use std::time::{Duration, Instant};

use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};

/// Listing every process takes milliseconds, so new descendants are looked for only this often.
const CENSUS_PERIOD: Duration = Duration::from_millis(100);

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

    pub fn resident_bytes(&mut self) -> u64 {
        if self.counted.unwrap_or(self.born).elapsed() > CENSUS_PERIOD {
            self.census();
        }
        let Some(system) = &mut self.system else { return 0 };
        let memory = ProcessRefreshKind::nothing().without_tasks().with_memory();
        system.refresh_processes_specifics(ProcessesToUpdate::Some(&self.members), true, memory);
        self.members.iter().filter_map(|&pid| system.process(pid)).map(|one| one.memory()).sum()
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
