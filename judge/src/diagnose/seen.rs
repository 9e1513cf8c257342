//! What a solution's failures have in common. These are facts about the answers, and no guess.

use std::collections::BTreeSet;

use super::answers::Answers;
use crate::{Interrupted, Problem, Trial, Verdict};

/// It takes so many failures, and so many passes to set them apart from, to make a pattern.
const FAILURES: usize = 3;
const PASSES: usize = 12;
/// So many failures are asked again with other labels. At least a third of that many, and half of
/// those asked, must change.
const RELABELLED: usize = 15;
/// So many different answers must be far too high. One large value for "no route" counts once.
const FAR_ANSWERS: usize = 15;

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
    /// Of so many wrong answers, so many changed when the labels were put in the reverse order.
    Relabelled { changed: usize, inputs: usize },
    /// So many answers were at least 1.5 times the right one, and none was too low.
    FarTooHigh { far: usize },
    /// Every failure among so many `inputs`, by its kind. `no_count` is those that returned what
    /// cannot be a number of moves, such as `None` or -1.
    Tally { inputs: usize, high: Excess, low: Excess, no_count: usize, crashes: usize },
}

/// So many answers were off in one direction, by from `least` to `most`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Excess {
    pub count: usize,
    pub least: i64,
    pub most: i64,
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
    let tally = tally(&failures, trials.len());
    let all = [no_route.then_some(Observation::NoRoute), far_too_high(trials), which, Some(tally)];
    all.into_iter().flatten().collect()
}

/// Asks whether its wrong answers change with the labels, as no right answer does.
pub async fn relabelled<P: Problem>(
    answers: &mut Answers<'_, '_, P>,
) -> Result<Option<Observation>, Interrupted> {
    let wrong = answers.trials.iter().filter(|it| it.failed() && it.is_count());
    let wrong = wrong.filter(|trial| !trial.input.is_unusual());
    let twins = wrong.filter_map(|trial| Some((trial.input.reordered()?, trial.got())));
    let twins: Vec<_> = twins.take(RELABELLED).collect();
    let (inputs, mut changed) = (twins.len(), 0);
    for (twin, got) in twins {
        changed += usize::from(answers.ask(twin).await?.is_some_and(|trial| trial.got() != got));
    }
    let is_often = changed >= (RELABELLED / 3).max(inputs / 2);
    Ok(is_often.then_some(Observation::Relabelled { changed, inputs }))
}

fn far_too_high<P>(trials: &[Trial<P>]) -> Option<Observation> {
    let answer = |it: &Trial<P>| it.integer().filter(|&got| got >= it.expected as i64);
    let answers: Vec<_> = trials.iter().map(answer).collect::<Option<_>>()?;
    let far =
        answers.iter().zip(trials).filter(|(got, it)| **got as f64 >= 1.5 * it.expected as f64);
    let far: Vec<_> = far.map(|(got, _)| got).collect();
    let is_often = BTreeSet::from_iter(&far).len() >= FAR_ANSWERS;
    is_often.then_some(Observation::FarTooHigh { far: far.len() })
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

fn tally<P>(failures: &[&Trial<P>], inputs: usize) -> Observation {
    let counts = failures.iter().filter(|trial| trial.is_count());
    let counts = counts.filter_map(|trial| Some(trial.integer()? - trial.expected as i64));
    let [high, low] = [1, -1].map(|sign| {
        let by = counts.clone().map(|error| sign * error).filter(|&by| by > 0);
        let (least, most) = (by.clone().min().unwrap_or(0), by.clone().max().unwrap_or(0));
        Excess { count: by.count(), least, most }
    });
    let wrong = failures.iter().filter(|trial| trial.verdict() == Verdict::Wrong).count();
    let (no_count, crashes) = (wrong - high.count - low.count, failures.len() - wrong);
    Observation::Tally { inputs, high, low, no_count, crashes }
}
