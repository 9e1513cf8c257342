//! Ctrl-C, turned into a flag so that children are ended and folders removed on the way out.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock, Once};

static INTERRUPTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);
static CANCELLED: AtomicBool = AtomicBool::new(false);

/// Catches Ctrl-C, and on Unix also Ctrl-\, SIGTERM and SIGHUP.
pub fn catch() {
    static ONCE: Once = Once::new();
    ONCE.call_once(|| {
        // A signal that cannot be caught keeps its usual effect.
        let _ = ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::Relaxed));
        #[cfg(unix)]
        let _ = signal_hook::flag::register(signal_hook::consts::SIGQUIT, INTERRUPTED.clone());
    });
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
