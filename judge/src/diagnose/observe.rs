//! What a solution's failures have in common. These are facts about the answers, and no guess.

use std::collections::BTreeSet;

use super::answers::Answers;
use crate::{Diagnosable, Feature, Interrupted, Isolation, Trial, Verdict};

/// A pattern takes so many failures, since two share some feature by chance.
const MIN_FAILURES: usize = 3;
/// It also takes so many passes outside it: with fewer, those inputs have hardly been tried.
const MIN_PASSES: usize = 12;
/// So many failures are asked again with other labels. At least a third of that many, and half of
/// those asked, must change, since a mere tie-break changes a few.
const RELABELLED: usize = 15;
/// An answer is far too high at so many times the right one. A broken move costs a step or two.
const FAR_RATIO: f64 = 1.5;
/// So many different values must be far too high, so that one value for "no route" counts once.
const FAR_ANSWERS: usize = 15;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Observation {
    /// The counterexample got a value that is no count: it looks like "no route".
    NoRoute,
    /// No answer was above `value`, and each wrong one was `value` where the right one is higher.
    Capped { value: i64 },
    /// Every failure has this feature, most that have it failed, and so many others passed.
    Only { feature: Feature, failures: usize, passes: usize },
    /// It fails even on the simplest inputs, which have this feature.
    EvenWith(Feature),
    /// Every failure was of this scale or more, and so many smaller inputs passed.
    From { scale: usize, passes: usize },
    /// Of so many wrong answers, so many changed when the labels were put in the reverse order.
    Relabelled { changed: usize, inputs: usize },
    /// So many answers were at least 1.5 times the right one, and none was too low.
    FarTooHigh { far: usize },
    /// Every failure among so many `inputs`, by its kind. `no_count` is those that returned what
    /// cannot be a number of moves, such as `None` or -1.
    Tally { inputs: usize, high: OffBy, low: OffBy, no_count: usize, crashes: usize },
}

/// So many answers were off in one direction, by from `least` to `most`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OffBy {
    pub count: usize,
    pub least: i64,
    pub most: i64,
}

/// The first of `trials` is the counterexample.
pub fn in_common<P: Diagnosable>(trials: &[Trial<P>]) -> Vec<Observation> {
    let (failures, passes): (Vec<_>, Vec<_>) = trials.iter().partition(|trial| trial.failed());
    if let Some(capped) = capped(&failures, &passes) {
        return vec![capped];
    }
    let no_route = trials[0].verdict() == Verdict::Wrong && trials[0].is_no_route();
    let which = only(&failures, &passes).or_else(|| from(&failures, &passes));
    let features = failures.iter().flat_map(|failure| failure.input.features());
    let mut simplest = features.filter(|it| matches!(it, Feature::OnePair | Feature::NoWalls));
    let which = which.or(simplest.next().map(Observation::EvenWith));
    let tally = tally(&failures, trials.len());
    let all = [no_route.then_some(Observation::NoRoute), far_too_high(trials), which, Some(tally)];
    all.into_iter().flatten().collect()
}

/// Asks whether its wrong answers change with the labels, as no right answer does.
pub async fn relabelled<P: Diagnosable>(
    answers: &mut Answers<'_, '_, P>,
) -> Result<Option<Observation>, Interrupted> {
    let wrong = answers.trials.iter().filter(|it| it.failed() && it.is_count());
    let wrong = wrong.filter(|trial| !trial.input.is_unusual());
    let pairs = wrong.filter_map(|trial| Some((trial.input.relabelled()?, trial.got())));
    let pairs: Vec<_> = pairs.take(RELABELLED).collect();
    let (inputs, mut changed) = (pairs.len(), 0);
    for (input, got) in pairs {
        let again = answers.ask(input, Isolation::FreshState).await?;
        changed += usize::from(again.is_some_and(|trial| trial.got() != got));
    }
    let is_often = changed >= (RELABELLED / 3).max(inputs / 2);
    Ok(is_often.then_some(Observation::Relabelled { changed, inputs }))
}

fn far_too_high<P>(trials: &[Trial<P>]) -> Option<Observation> {
    let answer = |it: &Trial<P>| it.integer().filter(|&got| got >= it.expected as i64);
    let answers: Vec<_> = trials.iter().map(answer).collect::<Option<_>>()?;
    let is_far = |(got, it): &(i64, &Trial<P>)| *got as f64 >= FAR_RATIO * it.expected as f64;
    let far: Vec<_> = answers.into_iter().zip(trials).filter(is_far).map(|(got, _)| got).collect();
    let is_often = BTreeSet::from_iter(&far).len() >= FAR_ANSWERS;
    is_often.then_some(Observation::FarTooHigh { far: far.len() })
}

fn capped<P>(failures: &[&Trial<P>], passes: &[&Trial<P>]) -> Option<Observation> {
    let value = failures[0].integer()?;
    let holds = passes.len() >= MIN_PASSES
        && passes.iter().all(|pass| pass.expected as i64 <= value)
        && failures.iter().all(|it| it.integer() == Some(value) && it.expected as i64 > value);
    holds.then_some(Observation::Capped { value })
}

fn only<P: Diagnosable>(failures: &[&Trial<P>], passes: &[&Trial<P>]) -> Option<Observation> {
    failures[0].input.features().into_iter().find_map(|feature| {
        let has = |trial: &&&Trial<P>| trial.input.features().contains(&feature);
        let exceptions = passes.iter().filter(has).count();
        let (all_have, passes) = (failures.iter().all(|it| has(&it)), passes.len() - exceptions);
        let failures = failures.len();
        (all_have && failures >= MIN_FAILURES.max(2 * exceptions) && passes >= MIN_PASSES)
            .then_some(Observation::Only { feature, failures, passes })
    })
}

fn from<P: Diagnosable>(failures: &[&Trial<P>], passes: &[&Trial<P>]) -> Option<Observation> {
    let scale = failures.iter().map(|failure| failure.input.scale()).min()?;
    let passes = passes.iter().filter(|pass| pass.input.scale() < scale).count();
    (passes >= MIN_PASSES).then_some(Observation::From { scale, passes })
}

fn tally<P>(failures: &[&Trial<P>], inputs: usize) -> Observation {
    let counts = failures.iter().filter(|trial| trial.is_count());
    let counts = counts.filter_map(|trial| Some(trial.integer()? - trial.expected as i64));
    let [high, low] = [1, -1].map(|sign| {
        let by = counts.clone().map(|error| sign * error).filter(|&by| by > 0);
        let (least, most) = (by.clone().min().unwrap_or(0), by.clone().max().unwrap_or(0));
        OffBy { count: by.count(), least, most }
    });
    let wrong = failures.iter().filter(|trial| trial.verdict() == Verdict::Wrong).count();
    let (no_count, crashes) = (wrong - high.count - low.count, failures.len() - wrong);
    Observation::Tally { inputs, high, low, no_count, crashes }
}
