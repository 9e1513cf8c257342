//! The stages of a check, in their order.

use std::time::Duration;

use crate::{
    FamilyName, Finding, Interrupted, Isolation, Leftover, Monitor, Outcome, Problem, Result, Run,
    Settings, Solution, Stage, Stop, Tester, Trial, Verdict, diagnose, growth, leftover, locate,
    memory_errors, search, shrink, suite,
};

/// Timing a slow solution leaves this much of the check's time for finding its line.
const LOCATING_TIME: Duration = Duration::from_millis(2500);

/// One check, in three steps so that what each finds can be shown before the next.
///
/// Each step improves `outcome` in place, so an interruption at any point leaves a true report.
pub struct Check<'a, P: Problem> {
    pub outcome: Outcome<P>,
    tester: Tester<'a, P>,
    /// The first passes, and the first failure before it was shrunk.
    trials: Vec<Trial<P>>,
}

impl<'a, P: Problem> Check<'a, P> {
    /// `load_time` is what the file's top level took. It counts towards the time of the check.
    pub fn new(
        solution: &'a mut dyn Solution<P>,
        settings: Settings,
        monitor: &'a dyn Monitor,
        load_time: Duration,
    ) -> Self {
        let mut tester = Tester::new(solution, settings, monitor);
        tester.load_time = load_time;
        tester.deadline = tester.deadline.saturating_sub(load_time);
        Self { outcome: Outcome::default(), tester, trials: Vec::new() }
    }

    /// In place of [`find`](Self::find), for a file whose test code keeps it from loading. Every
    /// call would end as that `run` did, so the first official example is the counterexample.
    pub fn fail_to_load(&mut self, run: Run) {
        let input = suite::first_official::<P>();
        let trial = Trial { expected: input.answer(), input, run };
        self.outcome.coverage.record(FamilyName::Fixed, &trial);
        let leftover = Some(Leftover { fails_to_load: true, cases: 0, failure: None });
        self.outcome.finding = Some(Finding { leftover, ..Finding::new(trial, None) });
    }

    /// Settles the verdict and the counterexample.
    pub async fn find(&mut self) -> Result<()> {
        if let Err(why) = self.search_and_shrink().await {
            self.outcome.stop = Some(stop(why)?);
            if self.outcome.stop == Some(Stop::Interrupted) {
                self.outcome.unfinished = self.tester.unfinished.take();
            }
        }
        Ok(())
    }

    async fn search_and_shrink(&mut self) -> Result<(), Interrupted> {
        let Self { outcome, tester, trials } = self;
        let found = search::search(tester, &mut outcome.coverage, trials).await?;
        let Some(finding) = found.map(|found| outcome.finding.insert(found)) else { return Ok(()) };
        let first = finding.trial.clone();
        leftover::compare(tester, finding).await?;
        match first.verdict() {
            Verdict::Slow | Verdict::Memory
                if finding.leftover.is_some() || finding.growth.is_some() => {}
            Verdict::Slow | Verdict::Memory => {
                let kept = LOCATING_TIME.min(tester.time_left());
                tester.deadline -= kept;
                let measured = growth::measure(tester, finding).await;
                tester.deadline += kept;
                match measured {
                    Err(Interrupted::OutOfTime) => {}
                    measured => measured?,
                }
            }
            // Smaller inputs that fail by chance would lead nowhere.
            _ if finding.repeats.is_some() => {}
            _ => {
                shrink::shrink(tester, finding).await?;
                // The cause must be that of the input that is shown.
                if finding.trial.input != first.input {
                    finding.leftover = None;
                    leftover::compare(tester, finding).await?;
                }
            }
        }
        trials.push(first);
        Ok(())
    }

    /// Adds the cause. This and the next step never change the verdict.
    pub async fn diagnose(&mut self) -> Result<()> {
        let Self { outcome, tester, trials } = self;
        let ending = match &mut outcome.finding {
            _ if outcome.stop.is_some() => Ok(()),
            Some(Finding { leftover: Some(leftover), .. }) => {
                leftover::search_copy(tester, leftover).await
            }
            Some(Finding { trial, repeats, diagnosis, growth: None, .. }) => {
                diagnose::diagnose(tester, trial, repeats.is_none(), diagnosis, trials).await
            }
            _ => Ok(()),
        };
        self.end_step(ending)
    }

    /// Adds the faulty line and the warnings.
    pub async fn locate(&mut self) -> Result<()> {
        let Self { outcome, tester, trials } = self;
        match &mut outcome.finding {
            _ if outcome.stop.is_some() => return Ok(()),
            Some(Finding { leftover: Some(_), .. }) => return Ok(()),
            Some(finding) if finding.growth.is_some() => {
                locate::locate(tester, finding, trials).await;
                return Ok(());
            }
            // A run that is left to chance cannot be repeated with one thing changed.
            Some(finding) if finding.repeats.is_none() => {
                locate::locate(tester, finding, trials).await
            }
            _ => {}
        }
        let ending = memory_errors::find(tester, outcome, trials).await;
        self.end_step(ending)
    }

    fn end_step(&mut self, ending: Result<(), Interrupted>) -> Result<()> {
        match ending {
            Ok(()) | Err(Interrupted::OutOfTime) => {}
            Err(why) => self.outcome.stop = Some(stop(why)?),
        }
        Ok(())
    }
}

fn stop(why: Interrupted) -> Result<Stop> {
    match why {
        Interrupted::ByUser => Ok(Stop::Interrupted),
        Interrupted::OutOfTime => Ok(Stop::OutOfTime),
        Interrupted::Failed(error) => Err(error),
    }
}

/// Runs the user's own `inputs`, each as the site would, up to the first that fails. It also gives
/// the last that passed. Each must be one that the contest could give.
pub async fn run_inputs<P: Problem>(
    solution: &mut dyn Solution<P>,
    inputs: Vec<P>,
    settings: Settings,
    monitor: &dyn Monitor,
) -> Result<(Outcome<P>, Option<Trial<P>>)> {
    let (mut outcome, mut pass) = (Outcome::default(), None);
    for (cases, input) in inputs.into_iter().enumerate() {
        monitor.show_stage(Stage::Searching { cases });
        // The list may be of any length, so each input has the time of a whole check.
        let mut tester = Tester::new(solution, settings, monitor);
        match tester.run(input, Isolation::NewProcess, settings.time_limit).await {
            Ok(trial) => {
                outcome.coverage.record(FamilyName::Fixed, &trial);
                if !trial.failed() {
                    pass = Some(trial);
                    continue;
                }
                outcome.finding = Some(Finding::new(trial, None));
            }
            Err(why) => outcome.stop = Some(stop(why)?),
        }
        break;
    }
    Ok((outcome, pass))
}
