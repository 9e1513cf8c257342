//! The mistakes that have no model, each found by a direct test.

use std::collections::BTreeSet;

use log::debug;

use super::answers::Answers;
use crate::Isolation::{FreshState, NewProcess};
use crate::mistake::Experiment;
use crate::{Cause, Diagnosable, Evidence, Fault, Interrupted, Model, Trial, Verdict};

/// What a solution does on inputs with so many different right answers is no coincidence.
const DIFFERENT_ANSWERS: usize = 5;
/// At least one in so many triggering inputs must fail. Not all need to: only the longest routes may
/// overflow a deep stack.
const TRIGGERS_PER_FAILURE: usize = 3;

/// It gives one value for every input.
pub fn constant<P>(trials: &[Trial<P>]) -> Option<Cause> {
    let is_constant = trials[0].verdict() == Verdict::Wrong
        && trials.iter().all(|trial| trial.run.ending == trials[0].run.ending)
        && BTreeSet::from_iter(trials.iter().map(|it| it.expected)).len() >= DIFFERENT_ANSWERS;
    let evidence = Evidence::Every { inputs: trials.len() };
    is_constant.then_some(Cause { fault: Fault::CONSTANT, evidence })
}

/// The last number that it prints is the right answer, and it returns something else.
pub async fn printed<P: Diagnosable>(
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
        if !answers.ask(input.clone(), NewProcess).await?.is_some_and(|trial| is_printed(&trial)) {
            return Ok(None);
        }
    }
    let evidence = Evidence::Every { inputs: inputs.len() };
    Ok((inputs.len() == DIFFERENT_ANSWERS).then_some(Cause { fault: Fault::PRINTED, evidence }))
}

/// Runs the puzzle's [`Experiment`], and says too whether its mistake explains the counterexample.
/// An answer counts as a failure only if `model`, which has the other causes, does not explain it.
pub async fn experiment<P: Diagnosable>(
    answers: &mut Answers<'_, '_, P>,
    model: P::Model,
) -> Result<Option<(Cause, bool)>, Interrupted> {
    let experiment = P::experiment(&answers.trials[0], &mut answers.tester.rng());
    let Some(Experiment { id, triggering, harmless, control }) = experiment else {
        return Ok(None);
    };
    let fails = |trial: Trial<P>| trial.failed() && !model.explains(&trial);
    for input in &harmless {
        if answers.ask(input.clone(), FreshState).await?.is_none_or(fails) {
            debug!("{id} is not shown: the harmless {} did not pass", input.notation());
            return Ok(None);
        }
    }
    let mut failed = 0;
    for input in &triggering {
        failed += usize::from(answers.ask(input.clone(), FreshState).await?.is_some_and(fails));
    }
    let explains = match control.filter(|_| fails(answers.trials[0].clone())) {
        Some(control) => !answers.ask(control, FreshState).await?.is_none_or(fails),
        None => false,
    };
    let (triggering, harmless) = (triggering.len(), harmless.len());
    let evidence = Evidence::Experiment { failed, triggering, harmless };
    debug!("{id}: {evidence:?}, explains the counterexample: {explains}");
    let cause = Cause { fault: Fault::Listed(id), evidence };
    Ok((TRIGGERS_PER_FAILURE * failed >= triggering).then_some((cause, explains)))
}
