//! Puts inputs to the solution, and keeps the whole check within its time.

use std::time::Duration;

use rand::SeedableRng;

use crate::{Allowance, Bounds, Ending, Error, Isolation, Problem, Rng, Solution, Trial, Verdict};

/// The command promises to end within budget + 4 x time limit + 5 s. The judge takes this much
/// of those 5 s, and leaves the rest for ending a last process and for the report.
const GRACE: Duration = Duration::from_secs(3);

/// After this many failures that a new process did not repeat, every case gets a new process.
const FALSE_ALARMS: usize = 3;
/// A failure is steady if it comes back this often.
const STEADY: usize = 3;
/// Any other is tried in so many new processes, or for so long.
const REPEATS: usize = 20;
const REPEAT_TIME: Duration = Duration::from_secs(2);

#[derive(Clone, Copy, Debug)]
pub struct Settings {
    pub seed: u64,
    /// The time for the search for a wrong answer.
    pub budget: Duration,
    /// The time for one case.
    pub time_limit: Duration,
    /// The solution's own time for a whole diagnosis.
    pub diagnosis: Duration,
}

impl Settings {
    pub const DEFAULT: Self = Self {
        seed: 0,
        budget: Duration::from_secs(10),
        time_limit: Duration::from_secs(10),
        diagnosis: Duration::from_secs(5),
    };
    /// The memory for one case, unless the user says otherwise. Whatever runs the case enforces it.
    pub const MEMORY_LIMIT_MB: u64 = 1024;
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

/// How often one input failed in new processes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Repeats {
    pub failures: usize,
    pub runs: usize,
}

/// Why no more inputs can be run.
pub enum Interrupted {
    ByUser,
    OutOfTime,
    Failed(Error),
}

pub struct Tester<'a, P> {
    pub settings: Settings,
    pub host: &'a dyn Host,
    solution: &'a mut dyn Solution<P>,
    false_alarms: usize,
}

impl<'a, P: Problem> Tester<'a, P> {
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

    /// Runs `input` as the site would: in a new process, with the whole time limit.
    pub async fn examine(&mut self, input: P) -> Result<Trial<P>, Interrupted> {
        self.run(input, Isolation::NewProcess, self.settings.time_limit).await
    }

    /// [`examine`](Self::examine)s an input that has failed. It gives a failure if any new process
    /// fails too, and how often they did if some run passed.
    pub async fn confirm(
        &mut self,
        alarm: Trial<P>,
    ) -> Result<(Trial<P>, Option<Repeats>), Interrupted> {
        let end = self.now() + REPEAT_TIME;
        let mut trial = self.examine(alarm.input.clone()).await?;
        let mut repeats = Repeats { failures: usize::from(trial.failed()), runs: 1 };
        // An alarm that was only impatience says nothing, and a timeout is too dear to repeat.
        if [&alarm, &trial].iter().any(|trial| trial.verdict() == Verdict::Slow) {
            return Ok((trial, None));
        }
        let is_steady = |repeats: Repeats| repeats.failures == repeats.runs;
        while repeats.runs < if is_steady(repeats) { STEADY } else { REPEATS }
            && self.now() + trial.run.elapsed < end
        {
            let again = match self.examine(alarm.input.clone()).await {
                Err(Interrupted::OutOfTime) => break,
                again => again?,
            };
            repeats.runs += 1;
            if again.failed() {
                (trial, repeats.failures) = (again, repeats.failures + 1);
            }
        }
        self.false_alarms += usize::from(!trial.failed());
        Ok((trial, (!is_steady(repeats)).then_some(repeats)))
    }

    pub async fn bounds(&mut self, input: &P, patience: Duration) -> Result<Bounds, Interrupted> {
        let cutoff = patience.min(self.time_left());
        self.solution.bounds(input, cutoff).await.map_err(Interrupted::Failed)
    }

    pub async fn run(
        &mut self,
        input: P,
        how: Isolation,
        limit: Duration,
    ) -> Result<Trial<P>, Interrupted> {
        let time = Allowance { limit, cutoff: self.time_left() };
        if time.cutoff.is_zero() {
            return Err(Interrupted::OutOfTime);
        }
        let leaks_state = self.false_alarms >= FALSE_ALARMS;
        let how = if leaks_state { Isolation::NewProcess } else { how };
        let run = self.solution.run(&input, how, time).await.map_err(Interrupted::Failed)?;
        match run.ending {
            Ending::Interrupted => Err(Interrupted::ByUser),
            Ending::CutOff => Err(Interrupted::OutOfTime),
            _ => Ok(Trial { expected: input.answer(), input, run }),
        }
    }
}
