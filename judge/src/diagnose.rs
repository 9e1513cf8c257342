//! Names a mistake from a solution's answers alone, or keeps quiet.
//!
//! A model that fits the counterexample is only a suspect. It is named if it then accounts for
//! every answer on fresh inputs of three sorts: those on which it goes wrong, those on which any
//! other slip would show, and those on which it differs from each rival that still fits. The
//! numbers of inputs are fixed, so the same solution gets the same diagnosis.

use std::time::Duration;

use super::contrast::contrast;
use super::mistake::{Experiment, Hunt, Mistake, Model};
use super::observe::observe;
use super::{Diagnosis, Evidence, Examiner, Finding, Halt, Halting, Problem, Rng, Stage, Trial};

/// A suspect must be right about this many fresh wrong answers,
const WRONG_ANSWERS: usize = 12;
/// out of at most this many inputs on which it may go wrong.
const PROVOCATIONS: usize = 80;
/// Inputs that give any other fault its chance to show.
const CONTROLS: usize = 60;
/// Inputs that tell two suspects apart.
const TIE_BREAKS: usize = 8;
/// Every modelled mistake shows well below this scale, and above it the models are slow.
const LARGEST_MODELLED: usize = 48;
/// Small changes to the counterexample, where a fault is likeliest to show again.
const NEIGHBOURS: usize = 12;
/// Neighbours and twins of a large counterexample are run for no longer than this.
const NEIGHBOURS_TIME: Duration = Duration::from_secs(1);
/// An input gets at least this long, on top of twice the time that the first failure took.
const PATIENCE: Duration = Duration::from_secs(1);
/// A solution that is too slow to be diagnosed in this time, or in two time limits, is not.
const TIME: Duration = Duration::from_secs(20);

/// `first` is the failure before it was shrunk, and `passes` came before it.
pub async fn diagnose<P: Problem>(
    examiner: &mut Examiner<'_, P>,
    finding: &mut Finding<P>,
    first: Trial<P>,
    passes: Vec<Trial<P>>,
) -> Halting<()> {
    examiner.host.show(Stage::Diagnosing);
    let time_limit = examiner.settings.time_limit;
    let mut inquiry = Inquiry {
        rng: examiner.rng(),
        patience: PATIENCE.max(time_limit / 5) + 2 * first.run.elapsed,
        end: examiner.now() + TIME.max(2 * time_limit).min(examiner.time_left()),
        trials: vec![finding.trial.clone()],
        examiner,
    };
    let experiment = P::experiment(&first, &mut inquiry.rng);
    for trial in [first].into_iter().chain(passes) {
        if inquiry.recall(&trial.input).is_none() {
            inquiry.trials.push(trial);
        }
    }
    let diagnosis = inquiry.conclude(experiment).await;
    finding.observations = Some(observe(&inquiry.trials));
    finding.diagnosis = diagnosis?;
    Ok(())
}

struct Inquiry<'a, 'b, P> {
    examiner: &'a mut Examiner<'b, P>,
    rng: Rng,
    patience: Duration,
    end: Duration,
    /// Every answer so far, the counterexample first.
    trials: Vec<Trial<P>>,
}

impl<P: Problem> Inquiry<'_, '_, P> {
    async fn conclude(
        &mut self,
        experiment: Option<Experiment<P>>,
    ) -> Halting<Option<Diagnosis<P>>> {
        if let Some(experiment) = experiment
            && let Some(diagnosis) = self.conduct(experiment).await?
        {
            return Ok(Some(diagnosis));
        }
        self.survey().await?;
        if self.trials[0].input.scale() > LARGEST_MODELLED {
            return Ok(None);
        }
        let mistakes = P::mistakes();
        for (index, mistake) in mistakes.iter().enumerate() {
            for &model in &mistake.models {
                self.mind_the_time()?;
                if self.fits(model)
                    && self.predicts(mistake, model).await?
                    && self.beats_rivals(model, &mistakes[index + 1..]).await?
                {
                    return Ok(Some(self.diagnosis(mistake.id, model)));
                }
            }
        }
        Ok(None)
    }

    async fn conduct(&mut self, experiment: Experiment<P>) -> Halting<Option<Diagnosis<P>>> {
        let Experiment { id, provoking, harmless } = experiment;
        let mut failed = 0;
        for input in &provoking {
            failed += usize::from(self.ask(input.clone()).await?.failed());
        }
        for input in &harmless {
            if self.ask(input.clone()).await?.failed() {
                return Ok(None);
            }
        }
        let (provoking, harmless) = (provoking.len(), harmless.len());
        let evidence = Evidence::Experiment { failed, provoking, harmless };
        Ok((3 * failed >= provoking).then_some(Diagnosis { id, evidence, contrast: None }))
    }

    /// Gathers answers that favour no suspect.
    async fn survey(&mut self) -> Halting<()> {
        let failure = self.trials[0].input.clone();
        let mut nearby: Vec<_> = failure.twins().into_iter().map(|(_, twin)| twin).collect();
        nearby.extend((0..NEIGHBOURS).filter_map(|_| failure.vary(&mut self.rng)));
        let mut spent = Duration::ZERO;
        for input in nearby {
            if spent < NEIGHBOURS_TIME {
                spent += self.ask(input).await?.run.elapsed;
            }
        }
        for _ in 0..CONTROLS {
            let input = P::small(&mut self.rng);
            self.ask(input).await?;
        }
        Ok(())
    }

    fn fits(&self, model: P::Model) -> bool {
        self.modelled().all(|trial| model.explains(trial))
    }

    fn modelled(&self) -> impl Iterator<Item = &Trial<P>> {
        self.trials.iter().filter(|trial| trial.input.scale() <= LARGEST_MODELLED)
    }

    /// Whether the solution goes wrong where `model` says that it will, and nowhere else.
    async fn predicts(&mut self, mistake: &Mistake<P>, model: P::Model) -> Halting<bool> {
        let leads = [&mistake.examples[..], &[self.trials[0].input.clone()]].concat();
        let mut likely = Hunt::new(model, &leads, move |input| model.may_fail(input));
        let mut certain = Hunt::new(model, &leads, move |input| model.must_fail(input));
        let (mut wrong, mut was_lucky) = (0, true);
        for _ in 0..PROVOCATIONS {
            // Certain failures are dearer to find, so they wait until a tie falls the right way.
            let catch = was_lucky.then(|| certain.next(&mut self.rng)).flatten();
            let Some(input) = catch.or_else(|| likely.next(&mut self.rng)) else { break };
            let known = self.trials.len();
            let trial = self.ask(input).await?;
            if !model.explains(&trial) {
                return Ok(false);
            }
            was_lucky = !trial.failed();
            wrong += usize::from(trial.failed() && self.trials.len() > known);
            if wrong == WRONG_ANSWERS {
                let ordinary: Vec<_> = (0..wrong).map(|_| model.sample(&mut self.rng)).collect();
                return self.survives(model, ordinary).await;
            }
        }
        Ok(false)
    }

    /// Whether `model` still fits after inputs on which it differs from each rival that fits.
    /// A rival that fits even then is a wider mistake, of which this one is a case.
    async fn beats_rivals(&mut self, model: P::Model, rivals: &[Mistake<P>]) -> Halting<bool> {
        for (mistake, &rival) in rivals.iter().flat_map(|m| m.models.iter().map(move |r| (m, r))) {
            if self.fits(rival) {
                let mut hunt = Hunt::new(rival, &mistake.examples, move |input| {
                    let (ours, theirs) = (model.answers(input), rival.answers(input));
                    ours.end() < theirs.start() || theirs.end() < ours.start()
                });
                let inputs = (0..TIE_BREAKS).filter_map(|_| hunt.next(&mut self.rng)).collect();
                if !self.survives(model, inputs).await? {
                    return Ok(false);
                }
            }
        }
        Ok(true)
    }

    async fn survives(&mut self, model: P::Model, inputs: Vec<P>) -> Halting<bool> {
        for input in inputs {
            if !model.explains(&self.ask(input).await?) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn diagnosis(&self, id: &'static str, model: P::Model) -> Diagnosis<P> {
        let wrong = self.modelled().filter(|trial| trial.failed()).count();
        let evidence = Evidence::Model { answers: self.modelled().count(), wrong };
        let failure = &self.trials[0];
        let contrast = model.play(failure).and_then(|play| contrast(&failure.input, play));
        Diagnosis { id, evidence, contrast }
    }

    fn mind_the_time(&self) -> Halting<()> {
        if self.examiner.now() < self.end { Ok(()) } else { Err(Halt::OutOfTime) }
    }

    fn recall(&self, input: &P) -> Option<&Trial<P>> {
        self.trials.iter().find(|trial| trial.input == *input)
    }

    /// No input is run twice, so none counts twice.
    async fn ask(&mut self, input: P) -> Halting<Trial<P>> {
        if let Some(known) = self.recall(&input) {
            return Ok(known.clone());
        }
        self.mind_the_time()?;
        let trial = self.examiner.ask(input, self.patience).await?;
        self.trials.push(trial.clone());
        Ok(trial)
    }
}
