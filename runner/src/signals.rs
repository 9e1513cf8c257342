//! Ctrl-C sets a flag, so that children are ended and folders removed on the way out. Ctrl-Z
//! suspends the children and the clock along with this process.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock, Mutex, MutexGuard, Once, PoisonError};
use std::time::{Duration, Instant};

static INTERRUPTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);
static CANCELLED: AtomicBool = AtomicBool::new(false);

/// The terminal does not signal the children, since each leads a process group of its own.
pub struct JobControl {
    pub process_groups: Vec<u32>,
    time_suspended: Duration,
}

/// The lock is held throughout a suspension, so no child starts and no clock is read during one.
pub fn job_control() -> MutexGuard<'static, JobControl> {
    static STATE: Mutex<JobControl> =
        Mutex::new(JobControl { process_groups: Vec::new(), time_suspended: Duration::ZERO });
    STATE.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The time by a clock that stands still from Ctrl-Z to `fg`.
pub fn now() -> Instant {
    let state = job_control();
    Instant::now() - state.time_suspended
}

/// Catches Ctrl-C, and on Unix also Ctrl-Z, Ctrl-\, SIGTERM and SIGHUP.
pub fn install_handlers() {
    static ONCE: Once = Once::new();
    ONCE.call_once(|| {
        // A signal that cannot be caught keeps its usual effect.
        let _ = ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::Relaxed));
        #[cfg(unix)]
        let _ = signal_hook::flag::register(signal_hook::consts::SIGQUIT, INTERRUPTED.clone());
        #[cfg(unix)]
        let _ = std::thread::Builder::new().spawn(suspend_at_ctrl_z);
    });
}

#[cfg(unix)]
fn suspend_at_ctrl_z() -> std::io::Result<()> {
    use nix::sys::signal::{Signal, killpg};
    use nix::unistd::Pid;

    for signal in &mut signal_hook::iterator::Signals::new([signal_hook::consts::SIGTSTP])? {
        let (mut state, started) = (job_control(), Instant::now());
        let signal_children = |signal| {
            for group in &state.process_groups {
                let _ = killpg(Pid::from_raw(group.cast_signed()), signal);
            }
        };
        signal_children(Signal::SIGSTOP);
        // This returns once the process is continued.
        let _ = signal_hook::low_level::emulate_default_handler(signal);
        signal_children(Signal::SIGCONT);
        state.time_suspended += started.elapsed();
    }
    Ok(())
}

/// Whether the user has asked to stop.
pub fn interrupted() -> bool {
    INTERRUPTED.load(Ordering::Relaxed)
}

/// While this is on, builds and calls end as they do at Ctrl-C.
pub fn cancel(is_on: bool) {
    CANCELLED.store(is_on, Ordering::Relaxed);
}

pub fn cancelled() -> bool {
    CANCELLED.load(Ordering::Relaxed)
}

pub fn must_stop() -> bool {
    interrupted() || cancelled()
}
