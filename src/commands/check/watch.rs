//! The judge's clock, with a line of progress on a terminal.

use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use rust_i18n::t;

use crate::judge::{Stage, Watch};

/// Dropping it clears the line.
pub struct Stopwatch {
    start: Instant,
    line: ProgressBar,
}

impl Stopwatch {
    pub fn new() -> Self {
        let style = ProgressStyle::with_template("{spinner} {wide_msg}").expect("it is valid");
        let line = ProgressBar::new_spinner()
            .with_style(style)
            .with_finish(ProgressFinish::AndClear)
            .with_message(t!("check.stage.preparing").into_owned());
        if !line.is_hidden() {
            line.enable_steady_tick(Duration::from_millis(100));
        }
        Self { start: Instant::now(), line }
    }

    /// Compiling is not part of the budget.
    pub fn restart(&mut self) {
        self.start = Instant::now();
    }
}

impl Watch for Stopwatch {
    fn elapsed(&self) -> Duration {
        self.start.elapsed()
    }

    fn show(&self, stage: Stage) {
        let words = match stage {
            Stage::Searching { cases } => t!("check.stage.searching", cases = cases),
            Stage::Timing => t!("check.stage.timing"),
            Stage::Shrinking => t!("check.stage.shrinking"),
            Stage::Diagnosing => t!("check.stage.diagnosing"),
        };
        self.line.set_message(words.into_owned());
    }
}
