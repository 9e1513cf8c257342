//! What a solution's failures have in common. These are facts about the answers, and no guess.

use crate::{Problem, Trial, Verdict};

/// It takes so many failures, and so many passes to set them apart from, to make a pattern.
const FAILURES: usize = 3;
const PASSES: usize = 12;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Observation {
    /// The counterexample got a value that is no count: it looks like "no route".
    NoRoute,
    /// No answer was above `value`, and each wrong one was `value` where the right one is higher.
    Capped { value: i64 },
    /// Every failure has this trait, nearly all that have it failed, and so many others passed.
    Only { name: &'static str, failures: usize, passes: usize },
    /// It fails even with one pair, or with no walls.
    Bare,
    /// Every failure was of this scale or more, and so many smaller inputs passed.
    From { scale: usize, passes: usize },
    /// The least and the most by which the wrong counts were above the right answer.
    Errors { least: i64, most: i64, failures: usize, answers: usize },
}

/// The first of `trials` is the counterexample.
pub fn in_common<P: Problem>(trials: &[Trial<P>]) -> Vec<Observation> {
    let (failures, passes): (Vec<_>, Vec<_>) = trials.iter().partition(|trial| trial.failed());
    if let Some(capped) = capped(&failures, &passes) {
        return vec![capped];
    }
    let no_route = trials[0].verdict() == Verdict::Wrong && trials[0].is_no_route();
    let which = only(&failures, &passes).or_else(|| from(&failures, &passes));
    let which = which.or(failures.iter().any(|it| it.input.is_bare()).then_some(Observation::Bare));
    [no_route.then_some(Observation::NoRoute), which, errors(trials)]
        .into_iter()
        .flatten()
        .collect()
}

fn capped<P>(failures: &[&Trial<P>], passes: &[&Trial<P>]) -> Option<Observation> {
    let value = failures[0].integer()?;
    let holds = passes.len() >= PASSES
        && passes.iter().all(|pass| pass.expected as i64 <= value)
        && failures.iter().all(|it| it.integer() == Some(value) && it.expected as i64 > value);
    holds.then_some(Observation::Capped { value })
}

fn only<P: Problem>(failures: &[&Trial<P>], passes: &[&Trial<P>]) -> Option<Observation> {
    failures[0].input.traits().into_iter().find_map(|name| {
        let has = |trial: &&&Trial<P>| trial.input.traits().contains(&name);
        let exceptions = passes.iter().filter(has).count();
        let (all_have, passes) = (failures.iter().all(|it| has(&it)), passes.len() - exceptions);
        let failures = failures.len();
        (all_have && failures >= FAILURES.max(2 * exceptions) && passes >= PASSES)
            .then_some(Observation::Only { name, failures, passes })
    })
}

fn from<P: Problem>(failures: &[&Trial<P>], passes: &[&Trial<P>]) -> Option<Observation> {
    let scale = failures.iter().map(|failure| failure.input.scale()).min()?;
    let passes = passes.iter().filter(|pass| pass.input.scale() < scale).count();
    (passes >= PASSES).then_some(Observation::From { scale, passes })
}

fn errors<P>(trials: &[Trial<P>]) -> Option<Observation> {
    let counts = trials.iter().filter(|trial| trial.failed() && trial.is_count());
    let errors: Vec<_> = counts.filter_map(|it| Some(it.integer()? - it.expected as i64)).collect();
    let (&least, &most) = errors.iter().min().zip(errors.iter().max())?;
    Some(Observation::Errors { least, most, failures: errors.len(), answers: trials.len() })
}
