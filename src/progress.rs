//! A spinner or a progress bar on the terminal, for work that takes a while.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError::Timeout, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use fewest_present::t;
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

/// Quicker work shows nothing.
const DELAY: Duration = Duration::from_secs(1);
const TICK: Duration = Duration::from_millis(100);
const FULL: u64 = 1_000;

/// A spinner, which becomes a bar once a share is reported. Dropping it clears the line.
#[derive(Default)]
pub struct Progress(Option<(ProgressBar, Sender<()>, JoinHandle<()>)>);

impl Progress {
    pub fn start() -> Self {
        Self(io::stderr().is_terminal().then(|| {
            let (stop, stopped) = mpsc::channel();
            let bar = ProgressBar::with_draw_target(Some(FULL), ProgressDrawTarget::hidden());
            bar.set_message(t!("solve.working"));
            let shown = bar.clone();
            let painter = thread::spawn(move || paint(&shown, &stopped));
            (bar, stop, painter)
        }))
    }

    /// For a stream of results. On a terminal they show progress, and a bar would garble them.
    pub fn beside_results() -> Self {
        if io::stdout().is_terminal() { Self::default() } else { Self::start() }
    }

    /// `share` is from 0 to 1.
    pub fn report(&self, share: f64) {
        if let Some((bar, ..)) = &self.0 {
            bar.set_position(bar.position().max((share * FULL as f64) as u64));
        }
    }

    /// Takes the bar off the terminal while `write` writes there.
    pub fn suspend<T>(&self, write: impl FnOnce() -> T) -> T {
        match &self.0 {
            Some((bar, ..)) => bar.suspend(write),
            None => write(),
        }
    }

    pub fn set_message(&self, words: String) {
        if let Some((bar, ..)) = &self.0 {
            bar.set_message(words);
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if let Some((_, stop, thread)) = self.0.take() {
            drop(stop);
            // A bar that failed is no reason to lose the result.
            let _ = thread.join();
        }
    }
}

/// Draws the bar until the sender of `stopped` is dropped.
fn paint(bar: &ProgressBar, stopped: &Receiver<()>) {
    let mut wait = DELAY;
    while stopped.recv_timeout(std::mem::replace(&mut wait, TICK)) == Err(Timeout) {
        let meter = if bar.position() == 0 { "{spinner}" } else { "{bar:30} {percent}%" };
        let template = &format!("{meter} {{wide_msg}}");
        bar.set_style(ProgressStyle::with_template(template).expect("both templates are valid"));
        if bar.is_hidden() {
            bar.set_draw_target(ProgressDrawTarget::stderr());
        }
        bar.tick();
    }
    bar.finish_and_clear();
}
