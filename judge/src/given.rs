//! Runs the inputs that the user gives, and no others.

use std::time::Duration;

use crate::{
    Finding, Host, Interrupted, Outcome, Problem, Result, Settings, Solution, Stage, Stop, Tester,
    Trial,
};

pub struct Given<P: Problem> {
    pub outcome: Outcome<P>,
    /// The last input that passed.
    pub pass: Option<Trial<P>>,
}

/// A clock that starts with one input. The list may be of any length, so each input has the time
/// of a whole check.
struct Lap<'a> {
    host: &'a dyn Host,
    start: Duration,
}

impl Host for Lap<'_> {
    fn elapsed(&self) -> Duration {
        self.host.elapsed() - self.start
    }

    fn show(&self, stage: Stage) {
        self.host.show(stage);
    }
}

impl<P: Problem> Given<P> {
    /// Runs each input in a new process, up to the first that fails. None may have an
    /// [`InvalidInput`](crate::InvalidInput).
    pub async fn run(
        solution: &mut dyn Solution<P>,
        inputs: Vec<P>,
        settings: Settings,
        host: &dyn Host,
    ) -> Result<Self> {
        let (mut outcome, mut pass) = (Outcome::default(), None);
        for (cases, input) in inputs.into_iter().enumerate() {
            host.show(Stage::Searching { cases });
            let lap = Lap { host, start: host.elapsed() };
            match Tester::new(solution, settings, &lap).examine(input).await {
                Ok(trial) => {
                    outcome.coverage.record("given", &trial);
                    if !trial.failed() {
                        pass = Some(trial);
                        continue;
                    }
                    outcome.finding = Some(Finding::new(trial, None));
                }
                Err(Interrupted::OutOfTime) => outcome.stop = Some(Stop::OutOfTime),
                Err(Interrupted::ByUser) => outcome.stop = Some(Stop::Interrupted),
                Err(Interrupted::Failed(error)) => return Err(error),
            }
            break;
        }
        Ok(Self { outcome, pass })
    }
}
