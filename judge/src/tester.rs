//! Runs inputs on the solution, and keeps the whole check within its time.

use std::time::Duration;

use rand::SeedableRng;

use crate::trial::LEAST_WAIT;
use crate::{
    Contest, Ending, Error, Isolation, MemoryCheck, Result, Rng, Solution, TimeLimits, Trial,
};

/// The command promises to end within budget + 4 x time limit + 5 s. The judge takes this much
/// of those 5 s, and leaves the rest for ending a last process and for the report.
const GRACE: Duration = Duration::from_secs(3);

#[derive(Clone, Copy, Debug)]
pub struct Settings {
    pub seed: u64,
    /// The time for the search for a wrong answer.
    pub budget: Duration,
    /// The time for one case.
    pub time_limit: Duration,
    /// The memory for one case. Whatever runs the case enforces it.
    pub memory_limit_mb: u64,
    /// The solution's own time for a whole diagnosis.
    pub diagnosis: Duration,
}

impl Settings {
    pub const DEFAULT: Self = Self {
        seed: 0,
        budget: Duration::from_secs(10),
        time_limit: Duration::from_secs(10),
        memory_limit_mb: 1024,
        diagnosis: Duration::from_secs(5),
    };
}

/// What the judge is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Searching { cases: usize },
    Timing,
    Shrinking,
    Diagnosing,
    Locating,
}

/// The clock and the progress display of the command or the page.
pub trait Monitor {
    /// The time since any fixed moment.
    fn now(&self) -> Duration;

    fn show_stage(&self, stage: Stage);
}

/// Why no more inputs can be run.
pub enum Interrupted {
    ByUser,
    OutOfTime,
    Failed(Error),
}

/// Which calls go to the copy [without test code](Solution::without_tests).
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum CopyUse {
    /// None so far: a check begins with the file as written.
    NotYet,
    /// Those with [`Isolation::FreshState`], on which no verdict rests.
    CheapCalls,
    /// All, to learn what the copy does.
    AllCalls,
    /// None, since it has answered otherwise than the file.
    Never,
}

pub struct Tester<'a, P> {
    pub settings: Settings,
    pub monitor: &'a dyn Monitor,
    pub solution: &'a mut dyn Solution<P>,
    pub copy_use: CopyUse,
    /// What the file's top level takes. Every call of the file as written pays it.
    pub load_time: Duration,
    /// Calls that share a process affect each other, so each gets a new one.
    pub leaks_state: bool,
    /// When the whole check must have ended, by the monitor's clock.
    pub deadline: Duration,
    /// The last call, if it ran out of time or was stopped after some time.
    pub unfinished: Option<Trial<P>>,
}

impl<'a, P: Contest> Tester<'a, P> {
    pub fn new(
        solution: &'a mut dyn Solution<P>,
        settings: Settings,
        monitor: &'a dyn Monitor,
    ) -> Self {
        let deadline = monitor.now() + settings.budget + 4 * settings.time_limit + GRACE;
        let copy_use = CopyUse::NotYet;
        let (load_time, leaks_state, unfinished) = Default::default();
        Self { settings, monitor, solution, copy_use, load_time, leaks_state, deadline, unfinished }
    }

    pub fn rng(&self) -> Rng {
        Rng::seed_from_u64(self.settings.seed)
    }

    pub fn now(&self) -> Duration {
        self.monitor.now()
    }

    pub fn time_left(&self) -> Duration {
        self.deadline.saturating_sub(self.now())
    }

    /// The only way to run an input for a verdict. A failure may be reported only if it came in a
    /// new process, and a timeout only if `limit` was the whole time limit.
    pub async fn run(
        &mut self,
        input: P,
        isolation: Isolation,
        limit: Duration,
    ) -> Result<Trial<P>, Interrupted> {
        let cutoff = Some(self.time_left()).filter(|left| !left.is_zero());
        let cutoff = cutoff.ok_or(Interrupted::OutOfTime)?;
        let wants_copy = self.copy_use == CopyUse::AllCalls
            || self.copy_use == CopyUse::CheapCalls && isolation == Isolation::FreshState;
        let isolation = if self.leaks_state { Isolation::NewProcess } else { isolation };
        let run = match self.solution.without_tests().filter(|_| wants_copy) {
            Some(copy) => copy.run(&input, isolation, TimeLimits { limit, cutoff }).await,
            None => {
                // A short wait must not be used up by the file's own sample calls.
                let limit = (limit + 2 * self.load_time).min(self.settings.time_limit).max(limit);
                self.solution.run(&input, isolation, TimeLimits { limit, cutoff }).await
            }
        };
        let run = run.map_err(Interrupted::Failed)?;
        let trial = Trial { expected: input.answer(), input, run };
        // An earlier timeout on the same input is kept, since only that has a trace.
        let earlier = self.unfinished.take().filter(|it| it.input == trial.input);
        match trial.run.ending {
            Ending::Interrupted => {
                self.unfinished = earlier.or((trial.run.elapsed >= LEAST_WAIT).then_some(trial));
                return Err(Interrupted::ByUser);
            }
            Ending::CutOff => return Err(Interrupted::OutOfTime),
            Ending::Timeout { .. } => self.unfinished = Some(trial.clone()),
            _ => {}
        }
        Ok(trial)
    }

    pub async fn check_memory(
        &mut self,
        input: &P,
        wait: Duration,
    ) -> Result<MemoryCheck, Interrupted> {
        let cutoff = wait.min(self.time_left());
        self.solution.check_memory(input, cutoff).await.map_err(Interrupted::Failed)
    }
}
