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

/// Tests for the puzzle's mistake that has no model, and says too whether that explains the
/// counterexample. An answer counts as a failure only if `model`, which has the other causes, does
/// not explain it.
pub async fn experiment<P: Problem>(
    answers: &mut Answers<'_, '_, P>,
    model: P::Model,
) -> Result<Option<(Cause, bool)>, Interrupted> {
    let experiment = P::experiment(&answers.trials[0], &mut answers.rng());
    let Some(Experiment { id, provoking, harmless, control }) = experiment else { return Ok(None) };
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
    let explains = match control.filter(|_| fails(answers.trials[0].clone())) {
        Some(control) => !answers.ask(control).await?.is_none_or(fails),
        None => false,
    };
    let (provoking, harmless) = (provoking.len(), harmless.len());
    let evidence = Evidence::Experiment { failed, provoking, harmless };
    Ok((3 * failed >= provoking)
        .then_some((Cause { fault: Fault::Listed(id), evidence }, explains)))
}
