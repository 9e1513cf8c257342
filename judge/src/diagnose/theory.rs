//! Finds the few mistakes that together explain the most answers. It runs no solution.
//!
//! The best single mistake comes first. Then one is added, or one is swapped for another, for as
//! long as that leaves fewer answers unexplained. Among so many mistakes some fit by chance, so a
//! theory is only a guess until it has been tested.

use crate::mistake::Mistake;
use crate::{Model, Problem, Trial};

const MOST_MISTAKES: usize = 3;
/// Every modelled mistake shows well below this scale, and above it the models are slow.
const LARGEST_MODELLED: usize = 48;
/// A mistake that explains none of so many unexplained answers is not tried on the rest.
const GLANCE: usize = 10;

/// Indexes into the list of mistakes.
pub type Theory = Vec<usize>;

pub struct Fitter<'a, P: Problem> {
    pub mistakes: &'a [Mistake<P::Model>],
    /// The answers that a model could give, the smallest input first.
    pub trials: Vec<&'a Trial<P>>,
}

impl<'a, P: Problem> Fitter<'a, P> {
    pub fn new(mistakes: &'a [Mistake<P::Model>], trials: &'a [Trial<P>]) -> Self {
        let is_modelled = |trial: &&Trial<P>| {
            trial.input.scale() <= LARGEST_MODELLED
                && !trial.input.is_unusual()
                && !trial.overflowed()
        };
        let mut trials: Vec<_> = trials.iter().filter(is_modelled).collect();
        trials.sort_by_key(|trial| trial.input.scale());
        Self { mistakes, trials }
    }

    pub fn model(&self, theory: &[usize]) -> P::Model {
        let mut theory = theory.to_vec();
        theory.sort_unstable();
        P::Model::with(theory.iter().map(|&index| &self.mistakes[index]))
    }

    /// The best theory that small changes to `theory` lead to.
    pub fn improve(&self, mut theory: Theory) -> Theory {
        let mut stale = theory.len();
        for _ in 0..=MOST_MISTAKES {
            // With the others in place, a better mistake may fit in the place of each, or none.
            for _ in 0..stale {
                theory.remove(0);
                theory.extend(self.best_addition(&theory));
            }
            stale = theory.len();
            match (stale < MOST_MISTAKES).then(|| self.best_addition(&theory)).flatten() {
                Some(best) => theory.push(best),
                None => break,
            }
        }
        theory
    }

    /// The other faults that explain as much in the place of `theory[index]`, as models.
    pub fn rivals(&self, theory: &[usize], index: usize) -> Vec<P::Model> {
        let (rest, bar) = (without(theory, index), self.unexplained_first(theory).1 + 1);
        let (trials, _) = self.unexplained_first(&rest);
        let fault = &self.mistakes[theory[index]].fault;
        let others = (0..self.mistakes.len()).filter(|&other| self.mistakes[other].fault != *fault);
        let models = others.map(|other| self.model(&[&rest[..], &[other]].concat()));
        models.filter(|model| misfits_below(model, &trials, bar).is_some()).collect()
    }

    /// The mistake that leaves the fewest answers unexplained, if any helps.
    fn best_addition(&self, theory: &[usize]) -> Option<usize> {
        let (trials, unexplained) = self.unexplained_first(theory);
        let glance = || trials[..unexplained].iter().step_by(1 + unexplained / GLANCE);
        let (mut best, mut bar) = (None, unexplained);
        for index in 0..self.mistakes.len() {
            if bar == 0 {
                break;
            }
            let model = self.model(&[theory, &[index]].concat());
            if (bar <= GLANCE || glance().any(|trial| model.explains(trial, false)))
                && let Some(misfits) = misfits_below(&model, &trials, bar)
            {
                (best, bar) = (Some(index), misfits);
            }
        }
        best
    }

    /// The trials in the order that refutes a poor addition soonest, and how many are unexplained.
    fn unexplained_first(&self, theory: &[usize]) -> (Vec<&'a Trial<P>>, usize) {
        let model = self.model(theory);
        let (explained, mut trials): (Vec<_>, Vec<_>) =
            self.trials.iter().partition(|trial| model.explains(trial, false));
        let unexplained = trials.len();
        trials.extend(explained);
        (trials, unexplained)
    }
}

pub fn without(theory: &[usize], index: usize) -> Theory {
    [&theory[..index], &theory[index + 1..]].concat()
}

fn misfits_below<P: Problem>(model: &P::Model, trials: &[&Trial<P>], bar: usize) -> Option<usize> {
    let misfits = trials.iter().filter(|trial| !model.explains(trial, false)).take(bar).count();
    (misfits < bar).then_some(misfits)
}
