//! Looks for an input that breaks a solution, makes it small, and says why it breaks.
//!
//! ```text
//! Check::find      search ──▶ a failure, repeated in a new process ──▶ shrink
//!                                                                  └─▶ growth, if it was slow
//! Check::explain   diagnose, and look for indexes out of bounds
//! ```
//!
//! The judge does no I/O and has no words. It asks a [`Solution`] for answers and a [`Host`] for
//! the time, so its tests are closures and a pretend clock. Each puzzle is a [`Problem`].
//!
//! This crate is a part of the `fewest` command. Its API is not promised.

mod bounds;
mod cards;
mod contest;
mod contrast;
mod diagnose;
mod given;
mod growth;
mod hunt;
mod mistake;
mod outcome;
mod postponed;
mod problem;
mod robot;
mod search;
mod shrink;
mod solution;
mod suite;
mod tester;
mod trial;

pub use contest::InvalidInput;
pub use contrast::{Comparison, Divergence, Step};
pub use diagnose::{Cause, Diagnosis, Evidence, Excess, Observation, Picture};
pub use given::Given;
pub use mistake::{Fault, Flaw, Model, NO_ROUTE};
pub use outcome::{Coverage, Finding, Growth, Outcome, Stop, Tally, Timing};
pub use problem::Problem;
pub use solution::{Allowance, Bounds, Ending, Error, Isolation, Result, Run, Solution};
pub use suite::Case;
pub use tester::{Host, Repeats, Settings, Stage};
use tester::{Interrupted, Tester};
pub use trial::{Trial, Verdict};

pub type Rng = rand_pcg::Pcg64Mcg;

/// One check, in two steps so that a counterexample can be shown before it is explained.
///
/// Each step improves `outcome` in place, so a halt at any point leaves a true report. An error
/// is the runner's own failure.
pub struct Check<'a, P: Problem> {
    pub outcome: Outcome<P>,
    tester: Tester<'a, P>,
    /// The first passes, and the first failure before it was shrunk.
    trials: Vec<Trial<P>>,
}

impl<'a, P: Problem> Check<'a, P> {
    pub fn new(solution: &'a mut dyn Solution<P>, settings: Settings, host: &'a dyn Host) -> Self {
        let tester = Tester::new(solution, settings, host);
        Self { outcome: Outcome::default(), tester, trials: Vec::new() }
    }

    /// Settles the verdict and the counterexample.
    pub async fn find(&mut self) -> Result<()> {
        let Self { outcome, tester, trials } = self;
        let ending = async {
            let found = search::search(tester, &mut outcome.coverage, trials).await?;
            let Some(finding) = found.map(|found| outcome.finding.insert(found)) else {
                return Ok(());
            };
            trials.push(finding.trial.clone());
            match finding.trial.verdict() {
                Verdict::Slow | Verdict::Memory => growth::study(tester, finding).await,
                // Cuts that fail by chance would lead nowhere.
                _ if finding.repeats.is_some() => Ok(()),
                _ => shrink::shrink(tester, finding).await,
            }
        };
        let ending = ending.await;
        if matches!(ending, Err(Interrupted::OutOfTime)) {
            self.outcome.stop = Some(Stop::OutOfTime);
        }
        self.end(ending)
    }

    /// Adds the diagnosis and the warnings. They never change the verdict.
    pub async fn explain(&mut self) -> Result<()> {
        let Self { outcome, tester, trials } = self;
        let ending = async {
            match &mut outcome.finding {
                _ if outcome.stop.is_some() => return Ok(()),
                Some(finding) if finding.growth.is_some() => return Ok(()),
                Some(finding) => diagnose::diagnose(tester, finding, trials).await?,
                None => {}
            }
            bounds::watch(tester, outcome, trials).await
        };
        let ending = ending.await;
        self.end(ending)
    }

    fn end(&mut self, ending: Result<(), Interrupted>) -> Result<()> {
        match ending {
            Ok(()) | Err(Interrupted::OutOfTime) => {}
            Err(Interrupted::ByUser) => self.outcome.stop = Some(Stop::Interrupted),
            Err(Interrupted::Failed(error)) => return Err(error),
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests;
