//! Puts inputs to the solution, and keeps the whole check within its time.

use std::time::Duration;

use rand::SeedableRng;

use super::{Problem, Rng, Trial, Verdict};
use crate::{Allowance, Ending, Error, Isolation, Solution};

/// The command promises to end within budget + 4 x time limit + 5 s. The judge takes this much
/// of those 5 s, and leaves the rest for starting a last process and for the report.
const GRACE: Duration = Duration::from_secs(3);

/// After this many failures that a new process did not repeat, every case gets a new process.
const FALSE_ALARMS: usize = 3;

#[derive(Clone, Copy, Debug)]
pub struct Settings {
    pub seed: u64,
    /// The time for the search for a wrong answer.
    pub budget: Duration,
    /// The time for one case.
    pub time_limit: Duration,
}

/// What the judge is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Searching { cases: usize },
    Timing,
    Shrinking,
    Diagnosing,
}

/// The command or the page: it has the clock, and shows progress.
pub trait Host {
    /// The time since the check began.
    fn elapsed(&self) -> Duration;

    fn show(&self, stage: Stage);
}

/// Why no more inputs can be run.
pub enum Halt {
    Interrupted,
    OutOfTime,
    Failed(Error),
}

pub type Halting<T> = Result<T, Halt>;

pub struct Examiner<'a, P> {
    pub settings: Settings,
    pub host: &'a dyn Host,
    solution: &'a mut dyn Solution<P>,
    false_alarms: usize,
}

impl<'a, P: Problem> Examiner<'a, P> {
    pub fn new(solution: &'a mut dyn Solution<P>, settings: Settings, host: &'a dyn Host) -> Self {
        Self { settings, host, solution, false_alarms: 0 }
    }

    pub fn rng(&self) -> Rng {
        Rng::seed_from_u64(self.settings.seed)
    }

    pub fn now(&self) -> Duration {
        self.host.elapsed()
    }

    pub fn time_left(&self) -> Duration {
        (self.settings.budget + 4 * self.settings.time_limit + GRACE).saturating_sub(self.now())
    }

    /// Runs `input` the cheap way, for at most `patience`. A failure here accuses nobody.
    pub async fn ask(&mut self, input: P, patience: Duration) -> Halting<Trial<P>> {
        let leaks_state = self.false_alarms >= FALSE_ALARMS;
        let isolation = if leaks_state { Isolation::NewProcess } else { Isolation::FreshState };
        self.run(input, isolation, patience.min(self.settings.time_limit)).await
    }

    /// Runs `input` as the site would: in a new process, with the whole time limit.
    pub async fn examine(&mut self, input: P) -> Halting<Trial<P>> {
        self.run(input, Isolation::NewProcess, self.settings.time_limit).await
    }

    /// [`examine`](Self::examine)s an input that failed when [`ask`](Self::ask)ed.
    pub async fn confirm(&mut self, alarm: Trial<P>) -> Halting<Trial<P>> {
        let was_cut_short = alarm.verdict() == Verdict::Slow;
        let trial = self.examine(alarm.input).await?;
        self.false_alarms += usize::from(!trial.failed() && !was_cut_short);
        Ok(trial)
    }

    async fn run(&mut self, input: P, how: Isolation, limit: Duration) -> Halting<Trial<P>> {
        let allowed = limit.min(self.time_left());
        if allowed.is_zero() {
            return Err(Halt::OutOfTime);
        }
        let run = self
            .solution
            .run(&input, how, Allowance { limit: allowed, cutoff: self.time_left() })
            .await
            .map_err(Halt::Failed)?;
        match run.ending {
            Ending::Interrupted => Err(Halt::Interrupted),
            // It was the check that ran out of time, not the solution.
            Ending::CutOff => Err(Halt::OutOfTime),
            Ending::Timeout { .. } if allowed < limit => Err(Halt::OutOfTime),
            _ => Ok(Trial { expected: input.answer(), input, run }),
        }
    }
}
