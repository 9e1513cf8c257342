//! What a solution's answers show by themselves, when no known mistake accounts for them.

use std::ops::RangeInclusive;

use super::{Problem, Trial, Twist};

#[derive(Debug, PartialEq, Eq)]
pub struct Observations {
    pub answers: usize,
    pub failures: usize,
    /// The least and the most by which it was above the right answer, if every failure was a
    /// number. Below is negative.
    pub errors: Option<RangeInclusive<i64>>,
    /// The smallest scale that failed, and how many inputs below it passed.
    pub from_scale: usize,
    pub smaller_passes: usize,
    /// Each disguise of the counterexample that was tried, and whether it changed the answer.
    pub twists: Vec<(Twist, bool)>,
}

/// The first of `trials` is the counterexample.
pub fn observe<P: Problem>(trials: &[Trial<P>]) -> Observations {
    let failures: Vec<_> = trials.iter().filter(|trial| trial.failed()).collect();
    let from_scale = failures.iter().map(|trial| trial.input.scale()).min().unwrap_or_default();
    Observations {
        answers: trials.len(),
        failures: failures.len(),
        errors: errors(&failures),
        from_scale,
        smaller_passes: trials.iter().filter(|trial| trial.input.scale() < from_scale).count(),
        twists: twists(trials),
    }
}

fn errors<P>(failures: &[&Trial<P>]) -> Option<RangeInclusive<i64>> {
    // No input is solved in 0 moves, so 0 is not a count but a way to say "no route".
    let error = |trial: &&Trial<P>| {
        Some(trial.count().filter(|&count| count > 0)? as i64 - trial.expected as i64)
    };
    let errors: Vec<_> = failures.iter().map(error).collect::<Option<_>>()?;
    Some(*errors.iter().min()?..=*errors.iter().max()?)
}

fn twists<P: Problem>(trials: &[Trial<P>]) -> Vec<(Twist, bool)> {
    let failure = &trials[0];
    let mut twists: Vec<(Twist, bool)> = Vec::new();
    for (twist, twin) in failure.input.twins() {
        let Some(trial) = trials[1..].iter().find(|trial| trial.input == twin) else { continue };
        let changed = !trial.fails_like(failure) || trial.got() != failure.got();
        match twists.iter_mut().find(|(seen, _)| *seen == twist) {
            Some((_, any)) => *any |= changed,
            None => twists.push((twist, changed)),
        }
    }
    twists
}
