//! Looks for an input that breaks a solution, makes it small, and says why it breaks.
//!
//! ```text
//! search ──▶ a failure, confirmed in a new process ──▶ shrink ──▶ diagnose ──▶ Finding
//!                                                  └─▶ growth, if it ran out of time or memory
//! ```
//!
//! The judge does no I/O and has no words. It asks a [`Solution`] for answers and a [`Host`] for
//! the time, so its tests are closures and a pretend clock. Each puzzle is a [`Problem`].
//!
//! This crate is a part of the `fewest` command. Its API is not promised.

mod cards;
mod contrast;
mod diagnose;
mod examiner;
mod growth;
mod mistake;
mod observe;
mod outcome;
mod problem;
mod robot;
mod search;
mod shrink;
mod solution;
mod trial;

pub use contrast::{Contrast, Parting, Step, first_wasted};
use examiner::{Examiner, Halt, Halting};
pub use examiner::{Host, Settings, Stage};
pub use mistake::Model;
pub use observe::Observations;
pub use outcome::{Coverage, Diagnosis, Evidence, Finding, Outcome, Tally, Timing};
pub use problem::{Problem, Twist};
use search::Search;
pub use solution::{Allowance, Bounds, Ending, Error, Isolation, Result, Run, Solution};
pub use trial::{Trial, Verdict};

pub type Rng = rand_pcg::Pcg64Mcg;

/// Judges `solution`. An error is the runner's own failure.
pub async fn check<P: Problem>(
    solution: &mut dyn Solution<P>,
    settings: Settings,
    host: &dyn Host,
) -> Result<Outcome<P>> {
    let mut examiner = Examiner::new(solution, settings, host);
    let mut search = Search::new(&mut examiner);
    let found = search.run().await;
    let (coverage, passes) = search.into_records();
    let mut finding = None;
    let ending = match found {
        Ok(Some(failure)) => {
            explain(&mut examiner, finding.insert(Finding::new(failure)), passes).await
        }
        other => other.map(drop),
    };
    let interrupted = match ending {
        Ok(()) | Err(Halt::OutOfTime) => false,
        Err(Halt::Interrupted) => true,
        Err(Halt::Failed(error)) => return Err(error),
    };
    Ok(Outcome { coverage, finding, interrupted })
}

/// Improves `finding` in place, so that a halt at any point leaves a true report.
async fn explain<P: Problem>(
    examiner: &mut Examiner<'_, P>,
    finding: &mut Finding<P>,
    passes: Vec<Trial<P>>,
) -> Halting<()> {
    if finding.never_finishes() {
        return Ok(());
    }
    if matches!(finding.trial.verdict(), Verdict::Slow | Verdict::Memory) {
        return growth::study(examiner, finding).await;
    }
    let first = finding.trial.clone();
    shrink::shrink(examiner, &mut finding.trial).await?;
    finding.only_unusual &= finding.trial.input.is_unusual();
    diagnose::diagnose(examiner, finding, first, passes).await
}

#[cfg(test)]
mod tests;
