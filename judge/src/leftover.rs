//! Tells whether a failure comes from the file's test code, by running the copy that lacks it.

use crate::tester::CopyUse;
use crate::{
    Coverage, Finding, Interrupted, Isolation, Leftover, Problem, Result, Tester, Trial, Verdict,
    search, suite,
};

/// The copy must end the same way so often, or a solution that fails by chance could pass for one
/// that its test code spoils.
const RUNS: usize = 3;
/// The search on the copy gets one part in so many of the budget. The learner is waiting for the
/// cause, and will check again once the test code is gone.
const BUDGET_PARTS: u32 = 4;

/// Sets `finding.leftover`, and keeps the copy in use only if it fails just as the file does.
pub async fn compare<P: Problem>(
    tester: &mut Tester<'_, P>,
    finding: &mut Finding<P>,
) -> Result<(), Interrupted> {
    if tester.solution.without_tests().is_none() {
        return Ok(());
    }
    let was_dropped = tester.copy_use == CopyUse::Never;
    tester.copy_use = CopyUse::AllCalls;
    let other = other_ending(tester, &finding.trial).await?;
    let is_blamed = match &other {
        _ if finding.repeats.is_some() => false,
        // A copy that has lost some set-up with the test code would also fail in another way.
        Some(other) if other.failed() => passes_an_example(tester).await?,
        other => other.is_some(),
    };
    tester.copy_use =
        if was_dropped || other.is_some() { CopyUse::Never } else { CopyUse::CheapCalls };
    finding.leftover = other.filter(|_| is_blamed).map(|other| Leftover {
        fails_to_load: false,
        cases: 0,
        failure: Some(other).filter(Trial::failed),
    });
    Ok(())
}

/// How the copy ends on the input of `failure`, if that is always otherwise.
async fn other_ending<P: Problem>(
    tester: &mut Tester<'_, P>,
    failure: &Trial<P>,
) -> Result<Option<Trial<P>>, Interrupted> {
    let (whole, is_slow) = (tester.settings.time_limit, failure.verdict() == Verdict::Slow);
    // A solution that is slow by itself is not worth a second wait for the whole limit.
    let limit = if is_slow { whole / 10 } else { whole / 10 + 2 * failure.run.elapsed };
    let limit = whole.min(limit + 2 * tester.load_time);
    let mut other = None;
    for _ in 0..if is_slow { 1 } else { RUNS } {
        let trial = tester.run(failure.input.clone(), Isolation::NewProcess, limit).await?;
        let is_like = |that: &Trial<P>| trial.fails_like(that) && trial.got() == that.got();
        let is_steady = other.as_ref().is_none_or(is_like);
        if trial.verdict() == Verdict::Slow || is_like(failure) || !is_steady {
            return Ok(None);
        }
        other = Some(trial);
    }
    Ok(other)
}

async fn passes_an_example<P: Problem>(tester: &mut Tester<'_, P>) -> Result<bool, Interrupted> {
    let limit = tester.settings.time_limit / 10;
    Ok(!tester.run(suite::first_official(), Isolation::FreshState, limit).await?.failed())
}

/// Looks for a fault that would remain without the test code.
pub async fn search_copy<P: Problem>(
    tester: &mut Tester<'_, P>,
    leftover: &mut Leftover<P>,
) -> Result<(), Interrupted> {
    if leftover.failure.is_some() {
        return Ok(());
    }
    (tester.copy_use, tester.load_time) = (CopyUse::AllCalls, Default::default());
    tester.settings.budget /= BUDGET_PARTS;
    let mut coverage = Coverage::default();
    let found = search::search(tester, &mut coverage, &mut Vec::new()).await;
    leftover.cases = coverage.cases();
    leftover.failure = found?.map(|finding| finding.trial);
    Ok(())
}
