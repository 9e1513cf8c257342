//! What each system tells of a process's CPU time and threads.

use std::time::Duration;

pub use system::{cpu, exact_cpu, threads};

#[cfg(target_os = "linux")]
mod system {
    use std::time::Duration;

    use nix::time::clock_getcpuclockid;
    use nix::unistd::Pid;
    use procfs::process::{Process, Task};

    use crate::timeout::Threads;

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
mod system {
    use std::time::Duration;

    use crate::timeout::Threads;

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
