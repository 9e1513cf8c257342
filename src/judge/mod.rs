//! Looks for an input that breaks a solution, makes it small, and says why it breaks.
//!
//! ```text
//! search ──▶ a failure, confirmed in a new process ──▶ shrink ──▶ diagnose ──▶ Finding
//!                                                  └─▶ growth, if it ran out of time or memory
//! ```
//!
//! The judge does no I/O. It asks a [`Solution`] for answers and a [`Watch`] for the time, so
//! its tests are closures and a pretend clock. What it knows of each puzzle is in [`cards`] and
//! [`robot`], behind four small traits: [`Contest`], [`Cases`], [`Shrink`] and [`Mistakes`].

mod cards;
mod contest;
mod contrast;
mod diagnose;
mod examiner;
mod growth;
mod mistake;
mod observe;
mod outcome;
mod robot;
mod search;
mod shrink;
mod trial;

use crate::call::Solution;
use crate::error::Result;
pub use contest::{Contest, Twist};
pub use contrast::{Contrast, Parting, Step};
use examiner::{Examiner, Halt, Halting};
pub use examiner::{Settings, Stage, Watch};
use mistake::Mistakes;
pub use observe::Observations;
pub use outcome::{Coverage, Diagnosis, Evidence, Finding, Outcome, Tally, Timing};
use search::{Cases, Search};
use shrink::Shrink;
pub use trial::{Trial, Verdict};

type Rng = rand_pcg::Pcg64Mcg;

/// A puzzle whose solutions can be judged.
pub trait Judged: Cases + Shrink + Mistakes {}

impl<P: Cases + Shrink + Mistakes> Judged for P {}

/// Judges `solution`. An error is the runner's own failure.
pub fn check<P: Judged>(
    solution: &mut dyn Solution,
    settings: Settings,
    watch: &dyn Watch,
) -> Result<Outcome<P>> {
    let mut examiner = Examiner::new(solution, settings, watch);
    let mut search = Search::new(&mut examiner);
    let found = search.run();
    let (coverage, passes) = search.into_records();
    let mut finding = None;
    let ending = found.and_then(|failure| match failure {
        Some(failure) => explain(&mut examiner, finding.insert(Finding::new(failure)), passes),
        None => Ok(()),
    });
    let interrupted = match ending {
        Ok(()) | Err(Halt::OutOfTime) => false,
        Err(Halt::Interrupted) => true,
        Err(Halt::Runner(error)) => return Err(error),
    };
    Ok(Outcome { coverage, finding, interrupted })
}

/// Improves `finding` in place, so that a halt at any point leaves a true report.
fn explain<P: Judged>(
    examiner: &mut Examiner,
    finding: &mut Finding<P>,
    passes: Vec<Trial<P>>,
) -> Halting<()> {
    if finding.never_finishes() {
        return Ok(());
    }
    if matches!(finding.trial.verdict(), Verdict::Slow | Verdict::Memory) {
        return growth::study(examiner, finding);
    }
    let first = finding.trial.clone();
    shrink::shrink(examiner, &mut finding.trial)?;
    finding.only_with_gaps &= finding.trial.input.has_gaps();
    diagnose::diagnose(examiner, finding, first, passes)
}

#[cfg(test)]
pub mod tests;
