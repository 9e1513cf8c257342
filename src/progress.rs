//! A sign of life on a terminal, for work that takes over a second.

use std::io::{self, IsTerminal};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError::Timeout, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};
use rust_i18n::t;

const PATIENCE: Duration = Duration::from_secs(1);
const TICK: Duration = Duration::from_millis(100);
const FULL: u64 = 1_000;

/// A spinner, which becomes a bar once a share is reported. Dropping it clears the line.
#[derive(Default)]
pub struct Progress {
    done: Arc<AtomicU64>,
    /// Dropping the sender tells the thread to stop.
    painter: Option<(Sender<()>, JoinHandle<()>)>,
}

impl Progress {
    pub fn start() -> Self {
        let done = Arc::<AtomicU64>::default();
        let painter = io::stderr().is_terminal().then(|| {
            let ((stop, stopped), done) = (mpsc::channel(), Arc::clone(&done));
            (stop, thread::spawn(move || paint(&done, &stopped)))
        });
        Self { done, painter }
    }

    /// For a stream of results. On a terminal they are sign enough, and a bar would tear them.
    pub fn beside_results() -> Self {
        if io::stdout().is_terminal() { Self::default() } else { Self::start() }
    }

    /// `share` is from 0 to 1.
    pub fn report(&self, share: f64) {
        self.done.fetch_max((share * FULL as f64) as u64, Relaxed);
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if let Some((stop, thread)) = self.painter.take() {
            drop(stop);
            // A bar that failed is no reason to lose the result.
            let _ = thread.join();
        }
    }
}

fn paint(done: &AtomicU64, stopped: &Receiver<()>) {
    if stopped.recv_timeout(PATIENCE) != Err(Timeout) {
        return;
    }
    let bar = ProgressBar::new(FULL).with_message(t!("solve.working").into_owned());
    while stopped.recv_timeout(TICK) == Err(Timeout) {
        let done = done.load(Relaxed);
        let template = if done == 0 { "{spinner} {msg}" } else { "{msg} {bar:30} {percent}%" };
        bar.set_style(ProgressStyle::with_template(template).expect("both templates are valid"));
        bar.set_position(done);
    }
    bar.finish_and_clear();
}
