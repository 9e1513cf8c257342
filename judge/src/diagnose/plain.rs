//! The mistakes that need no model.

use std::collections::BTreeSet;

use super::answers::Answers;
use super::{Cause, Evidence};
use crate::mistake::Experiment;
use crate::{Fault, Interrupted, Model, Problem, Trial, Verdict};

/// So many different right answers show that what a solution does is no coincidence.
const DIFFERENT_ANSWERS: usize = 5;

/// It gives one value for every input.
pub fn constant<P>(trials: &[Trial<P>]) -> Option<Cause> {
    let is_constant = trials[0].verdict() == Verdict::Wrong
        && trials.iter().all(|trial| trial.run.ending == trials[0].run.ending)
        && BTreeSet::from_iter(trials.iter().map(|it| it.expected)).len() >= DIFFERENT_ANSWERS;
    let evidence = Evidence::Every { inputs: trials.len() };
    is_constant.then_some(Cause { fault: Fault::CONSTANT, evidence })
}

/// The last number that it prints is the right answer, and it returns something else.
pub async fn printed<P: Problem>(
    answers: &mut Answers<'_, '_, P>,
) -> Result<Option<Cause>, Interrupted> {
    let is_printed = |trial: &Trial<P>| {
        let last_line = trial.run.prints.trim_end().lines().last().unwrap_or_default();
        let mut numbers = last_line.split(|symbol: char| !symbol.is_ascii_digit());
        trial.verdict() == Verdict::Wrong
            && numbers.rfind(|digits| !digits.is_empty()) == Some(&trial.expected.to_string())
    };
    if !is_printed(&answers.trials[0]) {
        return Ok(None);
    }
    let mut seen = BTreeSet::new();
    let others = answers.trials.iter().filter(|it| it.failed() && seen.insert(it.expected));
    let inputs: Vec<_> = others.take(DIFFERENT_ANSWERS).map(|it| it.input.clone()).collect();
    for input in &inputs[1..] {
        if !answers.ask_alone(input.clone()).await?.is_some_and(|trial| is_printed(&trial)) {
            return Ok(None);
        }
    }
    let evidence = Evidence::Every { inputs: inputs.len() };
    Ok((inputs.len() == DIFFERENT_ANSWERS).then_some(Cause { fault: Fault::PRINTED, evidence }))
}

/// Its answer changes when the parts of an input are numbered in another order, though it is right
/// wherever there is only one. A right search tries every order, each from the same start.
pub async fn order_matters<P: Problem>(
    answers: &mut Answers<'_, '_, P>,
) -> Result<Option<Cause>, Interrupted> {
    let failures = || answers.trials.iter().filter(|it| it.failed() && !it.input.is_unusual());
    if failures().any(|failure| failure.input.is_bare() || !failure.is_count()) {
        return Ok(None);
    }
    let twins = failures().filter_map(|failure| Some((failure.input.reordered()?, failure.got())));
    let twins: Vec<_> = twins.take(3 * DIFFERENT_ANSWERS).collect();
    let (inputs, mut changed) = (twins.len(), 0);
    for (twin, got) in twins {
        changed += usize::from(answers.ask(twin).await?.is_some_and(|trial| trial.got() != got));
    }
    let lead =
        Cause { fault: Fault::ORDER_MATTERS, evidence: Evidence::Reordered { changed, inputs } };
    Ok((changed >= DIFFERENT_ANSWERS.max(inputs / 2)).then_some(lead))
}

/// It always finds a route, and often one that is far longer than any slip in a move would make it.
pub fn not_shortest<P>(trials: &[Trial<P>]) -> Option<Cause> {
    let excess =
        |trial: &Trial<P>| Some(trial.integer()? - trial.expected as i64).filter(|&it| it >= 0);
    let excesses: Vec<_> = trials.iter().map(excess).collect::<Option<_>>()?;
    let is_far = |&(excess, trial): &(&i64, &Trial<P>)| 2 * excess >= trial.expected as i64;
    let far = excesses.iter().zip(trials).filter(is_far).map(|(_, trial)| trial.integer());
    let evidence = Evidence::FarTooHigh { far: far.clone().count(), answers: trials.len() };
    // One value for "no route" counts once.
    let is_often = BTreeSet::from_iter(far).len() >= 3 * DIFFERENT_ANSWERS;
    is_often.then_some(Cause { fault: Fault::NOT_SHORTEST, evidence })
}

/// An answer counts as a failure only if `model`, which has the other leads, does not explain it.
pub async fn experiment<P: Problem>(
    answers: &mut Answers<'_, '_, P>,
    model: P::Model,
) -> Result<Option<Cause>, Interrupted> {
    let experiment = P::experiment(&answers.trials[0], &mut answers.rng());
    let Some(Experiment { id, provoking, harmless }) = experiment else { return Ok(None) };
    let fails = |trial: Trial<P>| trial.failed() && !model.explains(&trial);
    for input in &harmless {
        if answers.ask(input.clone()).await?.is_none_or(fails) {
            return Ok(None);
        }
    }
    let mut failed = 0;
    for input in &provoking {
        failed += usize::from(answers.ask(input.clone()).await?.is_some_and(fails));
    }
    let (provoking, harmless) = (provoking.len(), harmless.len());
    let evidence = Evidence::Experiment { failed, provoking, harmless };
    Ok((3 * failed >= provoking).then_some(Cause { fault: Fault::Listed(id), evidence }))
}
