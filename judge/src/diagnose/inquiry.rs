//! Tests a theory on fresh inputs, and decides how much of it to tell.
//!
//! Each round fits a theory to all the answers so far, and then asks for two sorts more: inputs on
//! which one of its mistakes matters, and inputs on which it differs from a rival that fits as
//! well. It ends when all of those are answered as foretold, or no mistake holds.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;
use std::time::Duration;

use super::answers::Answers;
use super::picture::picture;
use super::theory::{Fitter, Theory, without};
use super::{Cause, Diagnosis, Evidence};
use crate::hunt::Hunt;
use crate::mistake::{Fit, Mistake};
use crate::{Fault, Flaw, Interrupted, Model, NO_ROUTE, Problem, Rng, Trial, Verdict};

const ROUNDS: usize = 4;
const LEAST_ROUND: Duration = Duration::from_millis(500);
/// A mistake must account for this many answers that the rest of the theory does not,
const MATCHES: usize = 12;
/// out of at most this many inputs that are asked for the purpose.
const PROVOCATIONS: usize = 80;
/// Asking ends when so many of them are not answered as foretold.
const DOUBTS: usize = 4;
/// So many inputs near the failures, and so many random ones, are searched for tie-breaks.
const POOL: usize = 400;
/// A rival is put to the test on so many inputs where it may differ,
const TIE_BREAKS: usize = 12;
/// and one where it must differ counts as so many.
const DECISIVE: usize = 6;
/// Almost any theory fits a solution that never finds a route, so this many must be counts.
const COUNTS: usize = 10;

pub struct Inquiry<P: Problem> {
    mistakes: Vec<Mistake<P::Model>>,
    theory: Theory,
    /// The mistakes that inputs have been asked for.
    tested: BTreeSet<usize>,
    /// The theory has met its rivals, and got no answer that it did not foretell.
    is_settled: bool,
    pool: Vec<P>,
    rng: Rng,
}

/// How one mistake of a theory has fared on the inputs where it matters.
struct Record<'a, P> {
    /// Wrong answers that the theory explains only with it.
    matches: Vec<&'a Trial<P>>,
    /// Answers that the theory explains only without it.
    against: usize,
    /// Answers that it explains neither way.
    misses: usize,
}

impl<P> Record<'_, P> {
    fn holds(&self) -> bool {
        let matches = self.matches.len();
        // A crash passes for "no route", but so would any other crash.
        let crashes = self.matches.iter().filter(|it| it.verdict() == Verdict::Crash).count();
        let counts = self.matches.iter().filter(|it| it.is_count()).count();
        matches >= MATCHES
            && (crashes == 0 || counts >= MATCHES / 2)
            && self.against <= matches / 15
            && self.misses <= matches / 4
    }
}

impl<P: Problem> Inquiry<P> {
    pub fn new(rng: Rng) -> Self {
        Self {
            mistakes: P::mistakes(),
            theory: Theory::new(),
            tested: BTreeSet::new(),
            is_settled: false,
            pool: Vec::new(),
            rng,
        }
    }

    pub async fn pursue(&mut self, answers: &mut Answers<'_, '_, P>) -> Result<(), Interrupted> {
        let mut last_round = LEAST_ROUND;
        for round in 0..ROUNDS {
            // A fit cannot be cut short, and one may take longer than the last.
            let time_left = answers.time_left();
            if time_left < 2 * last_round {
                break;
            }
            let known = answers.trials.len();
            let fitter = Fitter::new(&self.mistakes, answers.trials);
            self.theory = fitter.improve(std::mem::take(&mut self.theory));
            let model = fitter.model(&self.theory);
            for index in 0..self.theory.len() {
                self.provoke(answers, index).await?;
            }
            if !self.theory.is_empty() {
                self.pool = pool(model, answers.trials, &mut self.rng);
            }
            let mut is_promising = round == 0;
            for index in 0..self.theory.len() {
                let fitter = Fitter::new(&self.mistakes, answers.trials);
                if record(&fitter, &self.theory, index).holds() {
                    is_promising = true;
                    for input in self.tie_breaks(&fitter, &self.theory, index) {
                        answers.ask(input).await?;
                    }
                }
            }
            self.is_settled = answers.trials[known..].iter().all(|trial| model.explains(trial));
            last_round = time_left - answers.time_left();
            if self.is_settled || !is_promising {
                break;
            }
        }
        Ok(())
    }

    /// Asks for inputs on which `theory[index]` matters, until its record is clear.
    async fn provoke(
        &mut self,
        answers: &mut Answers<'_, '_, P>,
        index: usize,
    ) -> Result<(), Interrupted> {
        let fitter = Fitter::new(&self.mistakes, answers.trials);
        let [with, rest] = [&self.theory, &without(&self.theory, index)].map(|it| fitter.model(it));
        let known = || fitter.trials.iter().map(|trial| &trial.input);
        // A count is better evidence than "no route".
        let mut certain = Hunt::new(with, known(), move |input| {
            with.contradicts(&rest, input) && *with.answers(input).start() != NO_ROUTE
        });
        let mut likely = Hunt::new(with, known(), move |it| with.answers(it) != rest.answers(it));
        let record = record(&fitter, &self.theory, index);
        // The answers that suggested a mistake cannot be all that confirms it.
        let least = if self.tested.insert(self.theory[index]) { MATCHES / 2 } else { 0 };
        let mut wanted = MATCHES.saturating_sub(record.matches.len()).max(least);
        let mut doubts = record.against.saturating_sub(record.matches.len() / 15);
        for turn in 0..PROVOCATIONS {
            if wanted == 0 || doubts >= DOUBTS {
                break;
            }
            let catch = (turn % 2 == 0).then(|| certain.next(&mut self.rng)).flatten();
            let Some(input) = catch.or_else(|| likely.next(&mut self.rng)) else { break };
            let known = answers.trials.len();
            let Some(trial) = answers.ask(input).await? else { continue };
            if !with.explains(&trial) {
                doubts += 1;
            } else if answers.trials.len() > known && trial.failed() && !rest.explains(&trial) {
                wanted -= 1;
            }
        }
        Ok(())
    }

    /// The inputs that must still be asked to tell `theory[index]` from its rivals.
    fn tie_breaks(&self, fitter: &Fitter<P>, theory: &[usize], index: usize) -> Vec<P> {
        let (model, rivals) = (fitter.model(theory), fitter.rivals(theory, index));
        if rivals.is_empty() {
            return Vec::new();
        }
        let asked = || fitter.trials.iter().map(|trial| &trial.input);
        let foretell = |input| (input, model.answers(input));
        let mut planned: Vec<_> = asked().map(foretell).collect();
        let fresh = self.pool.iter().filter(|&input| asked().all(|other| other != input));
        let mut fresh: Vec<_> = fresh.map(foretell).collect();
        for (_, rival) in rivals {
            let worth = |(input, ours): &(&P, RangeInclusive<i64>)| match rival.answers(input) {
                theirs if ours.end() < theirs.start() || theirs.end() < ours.start() => DECISIVE,
                theirs => usize::from(theirs.start() < ours.start() || ours.end() < theirs.end()),
            };
            let mut tested: usize = planned.iter().map(worth).sum();
            planned.extend(fresh.extract_if(.., |input| {
                let worth = if tested < TIE_BREAKS { worth(input) } else { 0 };
                tested += worth;
                worth > 0
            }));
        }
        planned[fitter.trials.len()..].iter().map(|&(input, _)| input.clone()).collect()
    }

    /// Adds the mistakes that hold to `diagnosis`, with a picture of the first. Gives their model.
    pub fn conclude(&self, trials: &[Trial<P>], diagnosis: &mut Diagnosis<P>) -> P::Model {
        let (fitter, mut theory) = (Fitter::new(&self.mistakes, trials), self.theory.clone());
        let is_doubtful = |theory: &Theory, index| {
            !record(&fitter, theory, index).holds()
                || !self.is_settled && !self.tie_breaks(&fitter, theory, index).is_empty()
        };
        while let Some(index) = (0..theory.len()).rfind(|&index| is_doubtful(&theory, index)) {
            theory.remove(index);
        }
        let explains = |index| explains_counterexample(&fitter, &theory, index, &trials[0]);
        let mut records: Vec<_> = (0..theory.len())
            .map(|index| (index, explains(index), record(&fitter, &theory, index)))
            .collect();
        let is_named = |(index, _, record): &(usize, bool, Record<P>)| {
            stands_alone(&fitter, &theory, *index, record)
        };
        let patches: Vec<_> = records.extract_if(.., |it| !is_named(it)).collect();
        let patched: usize = patches.iter().map(|(.., record)| record.matches.len()).sum();
        // The fault behind the counterexample comes first, and then the commoner.
        records.sort_by_key(|(_, explains, Record { matches, .. })| {
            let is_needed = matches.iter().any(|trial| trial.input == trials[0].input);
            (!explains, !is_needed, !matches.len())
        });
        let model = fitter.model(&theory);
        let cause = |(index, explains, record): &(usize, bool, Record<P>)| {
            let mut evidence = evidence(&fitter, model, record)?;
            if let Evidence::Model { unexplained, .. } | Evidence::Clue { unexplained, .. } =
                &mut evidence
            {
                *unexplained += patched;
            }
            let cause = Cause { fault: fitter.fault(&theory, *index), evidence };
            // Many a fault loses a key or a second on the very inputs that need some move.
            let lacks_move =
                matches!(cause.fault, Fault::Moves(flaw, _) if flaw != Flaw::Unchecked);
            (!lacks_move || !cause.is_clue()).then_some((cause, *explains))
        };
        let causes: Option<Vec<_>> = records.iter().map(cause).collect();
        let Some(causes) = causes.filter(|it| !it.is_empty()) else { return P::Model::default() };
        let (first, _, record) = &records[0];
        let mistake =
            Some(&self.mistakes[theory[*first]]).filter(|it| it.fault == causes[0].0.fault);
        diagnosis.picture = mistake.and_then(|it| picture(it, &record.matches, &trials[0]));
        causes.into_iter().for_each(|(cause, explains)| diagnosis.add(cause, explains));
        model
    }
}

/// Whether some matches show `theory[index]` apart from the rest of the theory. If it matters only
/// where the rest goes wrong anyway, it may just make up for a fault that differs from its model.
fn stands_alone<P: Problem>(
    fitter: &Fitter<P>,
    theory: &[usize],
    index: usize,
    record: &Record<P>,
) -> bool {
    let [rest, alone] = [&without(theory, index)[..], &[theory[index]]].map(|it| fitter.model(it));
    let is_apart =
        |trial: &&&Trial<P>| !rest.may_fail(&trial.input) || alone.may_fail(&trial.input);
    record.matches.iter().filter(is_apart).count() >= MATCHES / 4
}

/// Whether `theory[index]` gives the counterexample's answer, alone or as a needed part of the
/// theory, or is at least sure to give one that is wrong in the same direction.
fn explains_counterexample<P: Problem>(
    fitter: &Fitter<P>,
    theory: &[usize],
    index: usize,
    trial: &Trial<P>,
) -> bool {
    let [whole, rest, alone] =
        [theory, &without(theory, index), &[theory[index]]].map(|it| fitter.model(it));
    let side = |answer: i64| answer.cmp(&(trial.expected as i64));
    let errs_alike = |got: i64| {
        let (low, high) = alone.answers(&trial.input).into_inner();
        high != NO_ROUTE && [side(low), side(high)] == [side(got); 2]
    };
    !trial.overflowed()
        && (alone.explains(trial)
            || whole.explains(trial) && !rest.explains(trial)
            || trial.is_count() && trial.integer().is_some_and(errs_alike))
}

/// Two rare mistakes differ near the inputs that failed, if anywhere.
fn pool<P: Problem>(model: P::Model, trials: &[Trial<P>], rng: &mut Rng) -> Vec<P> {
    let failures = trials.iter().filter(|trial| trial.failed()).map(|trial| &trial.input);
    let failures = failures.filter(|input| input.scale() < P::LARGE && !input.is_unusual());
    let nearby = failures.cycle().take(POOL).map(|input| input.clone().climb(3, rng, |_| ()));
    let mut pool: Vec<_> = nearby.collect();
    pool.extend((0..POOL).map(|_| model.sample(rng)));
    pool
}

fn record<'a, P: Problem>(fitter: &Fitter<'a, P>, theory: &[usize], index: usize) -> Record<'a, P> {
    let (with, rest) = (fitter.model(theory), fitter.model(&without(theory, index)));
    let mut record = Record { matches: Vec::new(), against: 0, misses: 0 };
    for &trial in &fitter.trials {
        match (with.explains(trial), rest.explains(trial)) {
            (true, false) if trial.failed() => record.matches.push(trial),
            (false, true) => record.against += 1,
            (false, false) if with.contradicts(&rest, &trial.input) => record.misses += 1,
            _ => {}
        }
    }
    record
}

/// `None` if `model` leaves so much unexplained that even a mistake that holds may be chance.
fn evidence<P: Problem>(
    fitter: &Fitter<P>,
    model: P::Model,
    record: &Record<P>,
) -> Option<Evidence> {
    let (explained, left): (Vec<&Trial<P>>, Vec<_>) =
        fitter.trials.iter().partition(|trial| model.explains(trial));
    let answers = fitter.trials.len();
    let wrong = fitter.trials.iter().filter(|trial| trial.failed()).count();
    let unexplained = left.iter().filter(|trial| trial.failed()).count();
    let is_smallest = |trial: &&&Trial<P>| trial.input.scale() <= P::SMALLEST;
    let explains_the_smallest = !left.iter().any(|trial| is_smallest(&trial))
        && record.matches.iter().filter(is_smallest).count() >= MATCHES / 2;
    let is_flawless = record.against == 0 && record.misses <= record.matches.len() / 8;
    // A model that can give many answers to most inputs is shown only by giving all of them, and
    // not just "no route".
    let counts = record.matches.iter().filter(|trial| trial.is_count()).count();
    let loose = explained.iter().filter(|trial| model.fit(trial, false) != Fit::Exact).count();
    let is_vague = model.is_erratic()
        && loose > answers / 4
        && (left.len() > answers / 50 || counts < MATCHES / 4);
    if is_vague || explained.iter().filter(|trial| trial.is_count()).count() < COUNTS {
        None
    } else if unexplained <= wrong / 10 || explains_the_smallest && is_flawless {
        Some(Evidence::Model { answers, wrong, unexplained })
    } else {
        let matches = record.matches.len();
        let exact = record.matches.iter().filter(|it| model.fit(it, false) == Fit::Exact).count();
        (is_flawless && exact >= MATCHES && unexplained <= answers / 3)
            .then_some(Evidence::Clue { matches, unexplained })
    }
}
