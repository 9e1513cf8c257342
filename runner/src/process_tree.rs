//! A process and its descendants, as the system lists them: measuring and killing them.

use std::time::{Duration, Instant};

use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};

pub use self::platform::exact_cpu;

/// Listing every process takes milliseconds, so new descendants are looked for only this often.
const SCAN_PERIOD: Duration = Duration::from_millis(100);

#[derive(Default)]
pub struct Usage {
    pub resident_bytes: u64,
    pub cpu: Duration,
    /// Only just after a scan, since a descendant that is not yet known may be the one awake.
    pub threads: Option<Threads>,
}

#[derive(Clone, Copy, Debug)]
#[allow(dead_code, reason = "each system makes only some")]
pub enum Threads {
    /// One is running, or is waiting for a core or a disk.
    Awake,
    Asleep,
    /// The system does not tell.
    Unseen,
}

pub struct ProcessTree {
    /// `None` where the system does not tell.
    system: Option<System>,
    /// The first is the process that was started.
    members: Vec<Pid>,
    /// When descendants were last looked for, if ever.
    scanned: Option<Instant>,
    created: Instant,
}

impl ProcessTree {
    pub fn of(process: u32) -> Self {
        Self {
            system: System::new().ok(),
            members: vec![Pid::from_u32(process)],
            scanned: None,
            created: Instant::now(),
        }
    }

    pub fn usage(&mut self) -> Usage {
        let mut usage = Usage::default();
        if self.scanned.unwrap_or(self.created).elapsed() > SCAN_PERIOD {
            self.scan();
            usage.threads = Some(platform::threads(&self.members));
        }
        let Some(system) = &mut self.system else { return Usage::default() };
        let wanted = ProcessRefreshKind::nothing().without_tasks().with_memory().with_cpu();
        system.refresh_processes_specifics(ProcessesToUpdate::Some(&self.members), true, wanted);
        // Parents come first, so a child that is reaped meanwhile is not counted twice.
        for member in self.members.iter().filter_map(|&pid| system.process(pid)) {
            usage.resident_bytes += member.memory();
            usage.cpu += platform::cpu(member);
        }
        usage
    }

    /// Whether it has not yet run long enough to be scanned for descendants.
    pub fn is_young(&self) -> bool {
        self.scanned.is_none()
    }

    /// Reaches descendants that have left the process group, as long as their parents live.
    pub fn kill_descendants(&mut self) {
        self.scan();
        let Some(system) = &self.system else { return };
        for descendant in self.members[1..].iter().filter_map(|&pid| system.process(pid)) {
            descendant.kill();
        }
    }

    fn scan(&mut self) {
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
        self.scanned = Some(Instant::now());
    }
}

#[cfg(target_os = "linux")]
mod platform {
    use std::time::Duration;

    use nix::time::clock_getcpuclockid;
    use nix::unistd::Pid;
    use procfs::process::{Process, Task};

    use super::Threads;

    /// The CPU time of all its threads, where that costs next to nothing to ask.
    pub fn exact_cpu(id: u32) -> Option<Duration> {
        Some(clock_getcpuclockid(Pid::from_raw(id.cast_signed())).ok()?.now().ok()?.into())
    }

    /// Its CPU time, with that of the children that it has waited for.
    pub fn cpu(process: &sysinfo::Process) -> Duration {
        let id = process.pid().as_u32();
        let stat = Process::new(id.cast_signed()).and_then(|process| process.stat());
        let ticks = stat.map_or(0, |stat| (stat.cutime + stat.cstime).unsigned_abs());
        let children = Duration::from_millis(ticks * 1000 / procfs::ticks_per_second());
        exact_cpu(id).unwrap_or_default() + children
    }

    pub fn threads(processes: &[sysinfo::Pid]) -> Threads {
        // The first thread stays as a zombie if it ends before the others.
        let sleeps = |thread: Task| thread.stat().is_ok_and(|it| matches!(it.state, 'S' | 'Z'));
        let asleep = processes.iter().all(|id| {
            let threads = Process::new(id.as_u32().cast_signed()).and_then(|it| it.tasks());
            threads.is_ok_and(|mut threads| threads.all(|thread| thread.is_ok_and(sleeps)))
        });
        if asleep { Threads::Asleep } else { Threads::Awake }
    }
}

#[cfg(not(target_os = "linux"))]
mod platform {
    use std::time::Duration;

    use super::Threads;

    pub fn exact_cpu(_: u32) -> Option<Duration> {
        None
    }

    pub fn cpu(process: &sysinfo::Process) -> Duration {
        Duration::from_millis(process.accumulated_cpu_time())
    }

    pub fn threads(_: &[sysinfo::Pid]) -> Threads {
        Threads::Unseen
    }
}

/// The CPU time of all the children that this process has waited for, and theirs in turn.
#[cfg(unix)]
pub fn reaped_cpu() -> Duration {
    use nix::sys::resource::{UsageWho, getrusage};
    use nix::sys::time::TimeValLike;

    let times = getrusage(UsageWho::RUSAGE_CHILDREN).map(|it| it.user_time() + it.system_time());
    Duration::from_micros(times.map_or(0, |time| time.num_microseconds().unsigned_abs()))
}

#[cfg(windows)]
pub fn reaped_cpu() -> Duration {
    Duration::ZERO
}
