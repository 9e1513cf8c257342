//! Looks for an index out of bounds, in a language that does not check its own.
//!
//! Such a read is often harmless. So it is a warning, and it is the cause only when nothing else
//! explains the failure and it sets the failures apart from the passes.

use std::time::Duration;

use crate::{Bounds, Cause, Contest, Evidence, Fault, Interrupted, Outcome, Tester, Trial};

/// For the first input, which may have to wait for a second build.
const FIRST_PATIENCE: Duration = Duration::from_secs(10);
/// For all the others together.
const TIME: Duration = Duration::from_secs(2);
const FAILURES: usize = 8;
const PASSES: usize = 80;
/// So many passes must stay inside, and at most one in so many may go outside.
const PASSES_INSIDE: usize = 5;

pub async fn check_indexes<P: Contest>(
    tester: &mut Tester<'_, P>,
    outcome: &mut Outcome<P>,
    trials: &[Trial<P>],
) -> Result<(), Interrupted> {
    let counterexample = outcome.finding.as_ref().map(|finding| &finding.trial);
    let failures = counterexample.into_iter().chain(trials.iter().filter(|trial| trial.failed()));
    let passes = trials.iter().filter(|trial| !trial.failed());
    // By whether it failed, and then by whether it went outside.
    let mut counts = [[0; 2]; 2];
    let mut end = None;
    for trial in failures.take(FAILURES).chain(passes.take(PASSES)) {
        let left = |end: Duration| end.saturating_sub(tester.now());
        let bounds = tester.bounds(&trial.input, end.map_or(FIRST_PATIENCE, left)).await?;
        let end = *end.get_or_insert(tester.now() + TIME);
        if bounds != Bounds::Unknown {
            counts[usize::from(trial.failed())][usize::from(bounds != Bounds::Inside)] += 1;
        }
        if let Bounds::Outside(trace) = bounds {
            outcome.out_of_bounds.get_or_insert(trace);
        }
        if tester.now() >= end || counterexample.is_none() && outcome.out_of_bounds.is_some() {
            break;
        }
    }
    if let Some(finding) = outcome.finding.as_mut().filter(|it| it.diagnosis.causes.is_empty())
        && let [[inside, outside], [0, failed @ (1..)]] = counts
        && inside >= PASSES_INSIDE * outside.max(1)
    {
        let evidence =
            Evidence::Experiment { failed, triggering: failed + outside, harmless: inside };
        finding.diagnosis.causes.push(Cause { fault: Fault::OUT_OF_BOUNDS, evidence });
    }
    Ok(())
}
