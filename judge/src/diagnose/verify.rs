//! Tests a theory on fresh inputs, and keeps the mistakes that pass.
//!
//! Each round fits a theory to all the answers so far, and then asks for two sorts more: inputs on
//! which one of its mistakes matters, and inputs on which it differs from a rival that fits as
//! well. It ends when all of those are answered as predicted, or no mistake has enough support.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;
use std::time::Duration;

use log::{Level, debug, log_enabled};

use super::answers::{Answers, describe};
use super::picture::{Picture, picture};
use super::support::{
    MATCHES_PER_CONTRADICTION, MIN_DECISIVE_MATCHES, MIN_MATCHES, Support, accounts_for,
};
use super::theory::{Fitter, Theory};
use crate::Isolation::FreshState;
use crate::mistake::Mistake;
use crate::mistake::are_apart;
use crate::sampler::Sampler;
use crate::{Cause, Diagnosable, Evidence, Fault, Flaw, Interrupted, Model, Rng, Trial};

/// A round for each mistake that a theory may have, and one to confirm the whole.
const MAX_ROUNDS: usize = 4;
/// The time that a round is expected to take before any has been timed.
const FIRST_ROUND: Duration = Duration::from_millis(500);
/// The most inputs asked in a round to support one mistake. It allows for a tie-break that goes
/// wrong on only one in six of the inputs where it could.
const MAX_ASKS: usize = 80;
/// Asking for one mistake ends after so many failed predictions, which `MIN_MATCHES` cannot outweigh.
const MAX_SURPRISES: usize = 4;
/// So many inputs near the failures, and so many random ones, are searched for those on which two
/// rivals differ. It costs no runs of the solution, and finds a difference of one input in a hundred.
const POOL: usize = 400;
/// An input near a failure has had so many random changes: few enough to keep most of it.
const NEARBY_CHANGES: usize = 3;
/// A rival is tested on so many inputs where it may differ, as a mistake is for support.
const RIVAL_INPUTS: usize = MIN_MATCHES;
/// An input where it must differ counts as so many, so that two of those settle it.
const DECISIVE: usize = RIVAL_INPUTS / 2;

pub struct Verifier<'a, P: Diagnosable> {
    mistakes: &'a [Mistake<P::Model>],
    theory: Theory<'a, P>,
    /// The indexes of the mistakes that inputs have been asked for.
    tested: BTreeSet<usize>,
    /// The theory has been tested against its rivals, and predicted every answer.
    is_settled: bool,
    /// Inputs to choose from for telling rivals apart.
    pool: Vec<P>,
    rng: Rng,
}

pub struct Conclusion<P: Diagnosable> {
    /// It has all of `causes`.
    pub model: P::Model,
    /// Each with whether it explains the counterexample. The one to fix first is at the front.
    pub causes: Vec<(Cause, bool)>,
    /// Of the first cause.
    pub picture: Option<Picture<P>>,
}

impl<'a, P: Diagnosable> Verifier<'a, P> {
    pub fn new(mistakes: &'a [Mistake<P::Model>], rng: Rng) -> Self {
        let (theory, tested) = (Theory::EMPTY, BTreeSet::new());
        Self { mistakes, theory, tested, is_settled: false, pool: Vec::new(), rng }
    }

    pub async fn run(&mut self, answers: &mut Answers<'_, '_, P>) -> Result<(), Interrupted> {
        let mut last_round = FIRST_ROUND;
        for round in 1..=MAX_ROUNDS {
            // A fit cannot be cut short, and one may take longer than the last.
            let time_left = answers.tester.time_left();
            if time_left < 2 * last_round {
                break;
            }
            let known = answers.trials.len();
            self.theory = Fitter::new(self.mistakes, answers.trials).improve(self.theory.clone());
            debug!("round {round}: {} fits the {known} answers best", self.theory);
            let (members, model) = (self.theory.0.clone(), self.theory.model());
            for mistake in &members {
                self.ask_where_it_matters(mistake, answers).await?;
            }
            if !members.is_empty() {
                self.pool = pool(model, answers.trials, &mut self.rng);
            }
            let mut is_promising = round == 1;
            for mistake in members {
                let fitter = Fitter::new(self.mistakes, answers.trials);
                if Support::of(mistake, &self.theory, &fitter.trials).is_enough() {
                    is_promising = true;
                    let rivals = fitter.rivals(&self.theory, mistake);
                    for input in self.deciding_inputs(model, &rivals, &fitter.trials) {
                        answers.ask(input, FreshState).await?;
                    }
                    log_rivals(&rivals, model, answers.trials);
                }
            }
            self.is_settled = answers.trials[known..].iter().all(|trial| model.explains(trial));
            debug!("round {round}: every new answer was as predicted: {}", self.is_settled);
            last_round = time_left - answers.tester.time_left();
            if self.is_settled || !is_promising {
                break;
            }
        }
        Ok(())
    }

    /// Asks for inputs on which `mistake` changes the answer, until it is supported or refuted.
    async fn ask_where_it_matters(
        &mut self,
        mistake: &Mistake<P::Model>,
        answers: &mut Answers<'_, '_, P>,
    ) -> Result<(), Interrupted> {
        let trials = Fitter::new(self.mistakes, answers.trials).trials;
        let (with, rest) = (self.theory.model(), self.theory.without(mistake).model());
        let known = || trials.iter().map(|trial| &trial.input);
        // A count is better evidence than "no route".
        let mut certain = Sampler::new(with, known(), move |input| {
            with.contradicts(&rest, input) && with.finds_route(input)
        });
        let mut likely =
            Sampler::new(with, known(), move |it| with.answers(it) != rest.answers(it));
        let Support { matches, contradictions, .. } = Support::of(mistake, &self.theory, &trials);
        // The answers that suggested a mistake cannot be all that confirms it.
        let least = if self.tested.insert(mistake.index) { MIN_DECISIVE_MATCHES } else { 0 };
        let mut wanted = MIN_MATCHES.saturating_sub(matches.len()).max(least);
        let mut surprises =
            contradictions.saturating_sub(matches.len() / MATCHES_PER_CONTRADICTION);
        for turn in 0..MAX_ASKS {
            if wanted == 0 || surprises >= MAX_SURPRISES {
                break;
            }
            let input = (turn % 2 == 0).then(|| certain.next(&mut self.rng)).flatten();
            let Some(input) = input.or_else(|| likely.next(&mut self.rng)) else { break };
            let known = answers.trials.len();
            let Some(trial) = answers.ask(input, FreshState).await? else { continue };
            if !with.explains(&trial) {
                surprises += 1;
            } else if answers.trials.len() > known && trial.failed() && !rest.explains(&trial) {
                wanted -= 1;
            }
        }
        Ok(())
    }

    /// The inputs that must be asked, beyond `asked`, to tell `model` from each of its `rivals`.
    fn deciding_inputs(
        &self,
        model: P::Model,
        rivals: &[Theory<P>],
        asked: &[&Trial<P>],
    ) -> Vec<P> {
        if rivals.is_empty() {
            return Vec::new();
        }
        let predict = |input| (input, model.answers(input));
        let mut planned: Vec<_> = asked.iter().map(|trial| predict(&trial.input)).collect();
        let fresh = self.pool.iter().filter(|&input| asked.iter().all(|it| it.input != *input));
        let mut fresh: Vec<_> = fresh.map(predict).collect();
        for rival in rivals.iter().map(Theory::model) {
            let worth = |(input, ours): &(&P, RangeInclusive<i64>)| match rival.answers(input) {
                theirs if are_apart(ours, &theirs) => DECISIVE,
                theirs => usize::from(theirs.start() < ours.start() || ours.end() < theirs.end()),
            };
            let mut tested: usize = planned.iter().map(worth).sum();
            planned.extend(fresh.extract_if(.., |input| {
                let worth = if tested < RIVAL_INPUTS { worth(input) } else { 0 };
                tested += worth;
                worth > 0
            }));
        }
        planned[asked.len()..].iter().map(|&(input, _)| input.clone()).collect()
    }

    /// The mistakes of the theory that may be reported, if any. `trials[0]` is the counterexample.
    pub fn conclude(&self, trials: &[Trial<P>]) -> Option<Conclusion<P>> {
        let (fitter, mut theory) = (Fitter::new(self.mistakes, trials), self.theory.clone());
        while let Some(doubtful) = theory.0.iter().rfind(|it| !self.holds(it, &theory, &fitter)) {
            theory = theory.without(doubtful);
        }
        let (model, counterexample) = (theory.model(), &trials[0]);
        let (mut found, mut unnamed) = (Vec::new(), 0);
        for &mistake in &theory.0 {
            let (fault, support) = (&mistake.fault, Support::of(mistake, &theory, &fitter.trials));
            if !support.stands_alone(mistake, &theory) {
                debug!("{fault}: not named, as it matters only where another mistake does");
                unnamed += support.matches.len();
                continue;
            }
            let evidence = support.evidence(model, &fitter.trials);
            let explains = accounts_for(mistake, &theory, counterexample);
            debug!("{fault}: evidence {evidence:?}, explains the counterexample: {explains}");
            let cause = Cause { fault: fitter.fault(&theory, mistake), evidence: evidence? };
            // A missing move is no clue: many a fault loses a step on the very inputs that need it.
            if cause.is_clue()
                && matches!(cause.fault, Fault::Moves(it, _) if it != Flaw::Unchecked)
            {
                return None;
            }
            found.push((cause, explains, mistake, support.matches));
        }
        for (Cause { evidence, .. }, ..) in &mut found {
            if let Evidence::Model { unexplained, .. } | Evidence::Clue { unexplained, .. } =
                evidence
            {
                *unexplained += unnamed;
            }
        }
        // The fault behind the counterexample comes first, and then the commoner.
        found.sort_by_key(|(_, explains, _, matches)| {
            let is_needed = matches.iter().any(|trial| trial.input == counterexample.input);
            (!explains, !is_needed, usize::MAX - matches.len())
        });
        let (cause, _, mistake, matches) = found.first()?;
        let picture =
            picture(mistake, matches, counterexample).filter(|_| mistake.fault == cause.fault);
        let causes = found.into_iter().map(|(cause, explains, ..)| (cause, explains)).collect();
        Some(Conclusion { model, causes, picture })
    }

    /// Whether `mistake` has enough support, and no rival that is still to be tested.
    fn holds(
        &self,
        mistake: &Mistake<P::Model>,
        theory: &Theory<'a, P>,
        fitter: &Fitter<'a, '_, P>,
    ) -> bool {
        let support = Support::of(mistake, theory, &fitter.trials);
        let untested = || {
            self.deciding_inputs(theory.model(), &fitter.rivals(theory, mistake), &fitter.trials)
        };
        let outcome = match support.is_enough() {
            false => Err("too little support"),
            true if !self.is_settled && !untested().is_empty() => Err("a rival was not ruled out"),
            true => Ok(()),
        };
        let Support { contradictions, misses, .. } = support;
        let (fault, matches) = (&mistake.fault, support.matches.len());
        debug!(
            "{fault}: {matches} matches, {contradictions} against, {misses} misses: {outcome:?}"
        );
        outcome.is_ok()
    }
}

/// Two rare mistakes differ near the inputs that failed, if anywhere.
fn pool<P: Diagnosable>(model: P::Model, trials: &[Trial<P>], rng: &mut Rng) -> Vec<P> {
    let failures = trials.iter().filter(|trial| trial.failed()).map(|trial| &trial.input);
    let failures = failures.filter(|input| input.suits_models());
    let vary = |input: &P| input.clone().climb(NEARBY_CHANGES, rng, |_| ());
    let mut pool: Vec<_> = failures.cycle().take(POOL).map(vary).collect();
    pool.extend((0..POOL).map(|_| model.sample(rng)));
    pool
}

fn log_rivals<P: Diagnosable>(rivals: &[Theory<P>], model: P::Model, trials: &[Trial<P>]) {
    for rival in rivals.iter().filter(|_| log_enabled!(Level::Debug)) {
        let theirs = rival.model();
        let Some(trial) = trials.iter().find(|it| !theirs.explains(it) && model.explains(it))
        else {
            debug!("rival {rival} is not refuted: the more exact wins, or else the earlier");
            continue;
        };
        let gives = theirs.answers(&trial.input);
        debug!("rival {rival} loses: it gives {gives:?} on {}", describe(trial));
    }
}
