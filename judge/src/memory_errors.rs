//! Looks for an index out of bounds and an uninitialised local, in a language that allows both.
//!
//! Each is often harmless, and is then a warning. An index is the cause only when nothing else
//! explains the failure and it sets the failures apart from the passes. A local is the cause when
//! its starting value accounts for the counterexample.

use std::time::Duration;

use crate::{
    Cause, Contest, Diagnosis, Ending, Evidence, Fault, Interrupted, MemoryCheck, Outcome, Tester,
    Trial,
};

/// For the first input, which may have to wait for a second build.
const FIRST_WAIT: Duration = Duration::from_secs(10);
/// For all the others together.
const TIME: Duration = Duration::from_secs(2);
/// The most failing and passing inputs that are looked at.
const FAILURES: usize = 8;
const PASSES: usize = 80;
/// So many passes must stay inside, and at most one in so many may go outside.
const PASSES_INSIDE: usize = 5;

pub async fn find<P: Contest>(
    tester: &mut Tester<'_, P>,
    outcome: &mut Outcome<P>,
    trials: &[Trial<P>],
) -> Result<(), Interrupted> {
    let counterexample = outcome.finding.as_ref().map(|finding| finding.trial.clone());
    let failures = counterexample.iter().chain(trials.iter().filter(|trial| trial.failed()));
    let passes = trials.iter().filter(|trial| !trial.failed());
    // By whether it failed, and then by whether it went outside.
    let mut counts = [[0; 2]; 2];
    let mut end = None;
    for trial in failures.take(FAILURES).chain(passes.take(PASSES)) {
        let left = |end: Duration| end.saturating_sub(tester.now());
        let seen = tester.check_memory(&trial.input, end.map_or(FIRST_WAIT, left)).await?;
        let end = *end.get_or_insert(tester.now() + TIME);
        match seen {
            MemoryCheck::Unknown => {}
            MemoryCheck::Clean => counts[usize::from(trial.failed())][0] += 1,
            MemoryCheck::OutOfBounds(trace) => {
                counts[usize::from(trial.failed())][1] += 1;
                outcome.out_of_bounds.get_or_insert(trace);
            }
            MemoryCheck::Uninitialised { trace, endings: [zeros, ones] } => {
                outcome.uninitialised = Some(trace);
                // If it fails as it does from zeros, and ones are no better, it has another fault.
                let is_cause =
                    zeros != trial.run.ending || ones == Ending::Integer(trial.expected as i64);
                if let Some(finding) =
                    outcome.finding.as_mut().filter(|it| is_cause && it.trial.input == trial.input)
                {
                    // The other causes were read from answers that came by luck.
                    let (fault, evidence) = (Fault::UNINITIALISED, Evidence::StartingValue);
                    let causes = vec![Cause { fault, evidence }];
                    let example = finding.diagnosis.example.take();
                    finding.diagnosis = Diagnosis { example, causes, ..Diagnosis::default() };
                }
                return Ok(());
            }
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
