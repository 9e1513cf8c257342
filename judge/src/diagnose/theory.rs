//! Finds the few mistakes that together explain the most answers. It runs no solution.
//!
//! The best single mistake comes first. Then one is added, or one is swapped for another, for as
//! long as that lowers the theory's cost. An order-dependent mistake can imitate many others, so it
//! is tried last, for what they leave. Among so many mistakes some fit by chance, so a theory is
//! only a guess until it has been tested on fresh inputs.

use std::fmt;

use crate::mistake::{Fit, Mistake};
use crate::{Diagnosable, Fault, Flaw, Model, Trial};

/// With more, almost any answers could be fitted, and a learner fixes one fault at a time anyway.
const MAX_MISTAKES: usize = 3;
/// The cost of an answer that a theory cannot give. One that it can give among others costs 1, so
/// that a model that can give almost any answer does not win by that alone.
const MISS_COST: usize = 16;
/// What each mistake adds to the cost. At half a miss, one more answer explained pays for it.
const MISTAKE_COST: usize = MISS_COST / 2;
/// A mistake is first tried on so many unexplained answers, and dropped if it explains hardly any.
/// That saves trying each of thousands on every answer.
const QUICK_SAMPLE: usize = 10;
/// Two mistakes that are picked at once must cost less than three misses: among so many pairs, a
/// looser fit is chance.
const PAIR_COST: usize = 3 * MISS_COST;
/// An order-dependent mistake must cost less than this for each answer, and so miss under one in
/// eight, since it can give most answers by chance.
const ORDER_DEPENDENT_COST: usize = MISS_COST / 8;

/// The mistakes that a solution is thought to have.
#[derive(Clone)]
pub struct Theory<'a, P: Diagnosable>(pub Vec<&'a Mistake<P::Model>>);

impl<'a, P: Diagnosable> Theory<'a, P> {
    pub const EMPTY: Self = Self(Vec::new());

    /// Two changes may set the same thing, so they are always made in the order of the list.
    pub fn model(&self) -> P::Model {
        let mut mistakes = self.0.clone();
        mistakes.sort_by_key(|mistake| mistake.index);
        P::Model::with(mistakes)
    }

    pub fn with(&self, mistake: &'a Mistake<P::Model>) -> Self {
        Self([&self.0[..], &[mistake]].concat())
    }

    pub fn without(&self, mistake: &Mistake<P::Model>) -> Self {
        Self(self.0.iter().copied().filter(|other| other.index != mistake.index).collect())
    }
}

/// Each fault with the index of its form, as in `[one-pivot #1502]`.
impl<P: Diagnosable> fmt::Display for Theory<'_, P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names = self.0.iter().map(|mistake| format!("{} #{}", mistake.fault, mistake.index));
        write!(f, "[{}]", Vec::from_iter(names).join(" + "))
    }
}

/// Scores theories, made of the mistakes of lifetime `'a`, against the answers so far.
pub struct Fitter<'a, 't, P: Diagnosable> {
    mistakes: &'a [Mistake<P::Model>],
    /// The answers that a model could give, the smallest input first.
    pub trials: Vec<&'t Trial<P>>,
}

struct Score<'t, P> {
    /// Those that the theory misses are first, since they refute a poor addition soonest.
    trials: Vec<&'t Trial<P>>,
    /// How many of them it does not explain.
    misses: usize,
    cost: usize,
}

impl<'a, 't, P: Diagnosable> Fitter<'a, 't, P> {
    pub fn new(mistakes: &'a [Mistake<P::Model>], trials: &'t [Trial<P>]) -> Self {
        let is_modelled = |trial: &&Trial<P>| trial.input.suits_models() && !trial.overflowed();
        let mut trials: Vec<_> = trials.iter().filter(is_modelled).collect();
        trials.sort_by_key(|trial| trial.input.scale());
        Self { mistakes, trials }
    }

    /// The best theory that small changes to `theory` lead to.
    pub fn improve(&self, mut theory: Theory<'a, P>) -> Theory<'a, P> {
        theory.0.retain(|&mistake| !P::Model::with([mistake]).is_order_dependent());
        let single = self.add_best(&Theory::EMPTY, false, usize::MAX).unwrap_or(Theory::EMPTY);
        let simple = self.try_order_dependent(single.clone());
        let is_single = !simple.model().is_order_dependent();
        if self.score(&simple).misses == 0 && (is_single || self.best_pair(usize::MAX).is_none()) {
            return simple;
        }
        let best = self.add_and_swap(if theory.0.len() > 1 { theory } else { single });
        let best = self.best_pair(self.score(&best).cost).map_or(best, |it| self.add_and_swap(it));
        self.try_order_dependent(best)
    }

    /// `theory`, or an order-dependent mistake with at most one of its own, if that costs less.
    fn try_order_dependent(&self, theory: Theory<'a, P>) -> Theory<'a, P> {
        let parts = [Theory::EMPTY].into_iter().chain(theory.0.iter().map(|&it| Theory(vec![it])));
        let cost = |theory: &Theory<P>| self.score(theory).cost + theory.0.len() * MISTAKE_COST;
        let mut best = theory.clone();
        for part in parts {
            let limit = cost(&best).saturating_sub((part.0.len() + 1) * MISTAKE_COST);
            let limit = limit.min(ORDER_DEPENDENT_COST * self.trials.len());
            best = self.add_best(&part, true, limit).unwrap_or(best);
        }
        best
    }

    /// Two mistakes that each change most answers may explain none by themselves. So if half of the
    /// answers are wrong, every two that are not about single moves are tried.
    fn best_pair(&self, limit: usize) -> Option<Theory<'a, P>> {
        let Score { trials, misses, .. } = self.score(&Theory::EMPTY);
        if 2 * misses < trials.len() || limit <= PAIR_COST {
            return None;
        }
        let is_broad = |mistake: &&Mistake<P::Model>| {
            !matches!(mistake.fault, Fault::Moves(..))
                && !P::Model::with([*mistake]).is_order_dependent()
        };
        let broad: Vec<_> = self.mistakes.iter().filter(is_broad).collect();
        let pairs = (0..broad.len()).flat_map(|one| (0..one).map(move |other| (one, other)));
        let theories = pairs.map(|(one, other)| Theory(vec![broad[one], broad[other]]));
        cheapest(theories, &trials, PAIR_COST)
    }

    /// Adds mistakes that do not depend on the order of moves, and swaps them, while that helps.
    fn add_and_swap(&self, mut theory: Theory<'a, P>) -> Theory<'a, P> {
        let add_best = |theory: &Theory<'a, P>| self.add_best(theory, false, usize::MAX);
        let mut to_swap = if theory.0.len() > 1 { theory.0.len() } else { 0 };
        for _ in 0..=MAX_MISTAKES {
            // With the others in place, a better mistake may fit in the place of each, or none.
            for _ in 0..to_swap {
                theory.0.remove(0);
                theory = add_best(&theory).unwrap_or(theory);
            }
            to_swap = theory.0.len();
            // A third is sought only if two explain a third of the wrong answers.
            let wrong = || self.score(&Theory::EMPTY).misses;
            let is_poor = to_swap > 1 && 3 * self.score(&theory).misses > 2 * wrong();
            match (to_swap < MAX_MISTAKES && !is_poor).then(|| add_best(&theory)).flatten() {
                Some(larger) => theory = larger,
                None => break,
            }
        }
        theory
    }

    /// The *rivals* of one `mistake` of `theory`: the theories with a mistake of another fault last,
    /// in its place, that miss no more of the answers.
    pub fn rivals(
        &self,
        theory: &Theory<'a, P>,
        mistake: &Mistake<P::Model>,
    ) -> Vec<Theory<'a, P>> {
        let (rest, limit) = (theory.without(mistake), self.score(theory).cost + MISS_COST);
        let trials = self.score(&rest).trials;
        let others = self.mistakes.iter().filter(|other| other.fault != mistake.fault);
        let theories = others.map(|other| rest.with(other));
        theories.filter(|theory| cost_below(theory, &trials, limit).is_some()).collect()
    }

    /// What may be said of `mistake`. The first form of a fault is the plain one, and wins a tie. But
    /// a wrong index in one move can be just like one in another, and then either may be meant.
    pub fn fault(&self, theory: &Theory<'a, P>, mistake: &Mistake<P::Model>) -> Fault {
        let fault = &mistake.fault;
        let Fault::Moves(_, moves) = fault else { return fault.clone() };
        let mut suspects = moves.clone();
        if self.mistakes[..mistake.index].iter().any(|plainer| plainer.fault == *fault) {
            for rival in self.rivals(theory, mistake) {
                if let Some(Fault::Moves(_, others)) = rival.0.last().map(|it| &it.fault)
                    && others.iter().all(|it| !suspects.contains(it))
                {
                    suspects.extend(others);
                }
            }
        }
        if suspects == *moves { fault.clone() } else { Fault::Moves(Flaw::InOneOf, suspects) }
    }

    /// `theory` with the mistake that lowers its cost the most, if that is to below `limit`. Only
    /// theories that are `order_dependent` are tried, or only the others.
    fn add_best(
        &self,
        theory: &Theory<'a, P>,
        order_dependent: bool,
        limit: usize,
    ) -> Option<Theory<'a, P>> {
        let Score { trials, misses, cost } = self.score(theory);
        let sample = || trials[..misses].iter().step_by(1 + misses / QUICK_SAMPLE);
        let needed = 1 + usize::from(misses > QUICK_SAMPLE);
        let is_promising = |larger: &Theory<P>| {
            let model = larger.model();
            let explained = sample().filter(|trial| model.fit(trial, false) != Fit::Miss);
            model.is_order_dependent() == order_dependent
                && explained.take(needed).count() == needed
        };
        let larger = self.mistakes.iter().take_while(|_| misses > 0).map(|it| theory.with(it));
        cheapest(larger.filter(is_promising), &trials, limit.min(cost))
    }

    fn score(&self, theory: &Theory<P>) -> Score<'t, P> {
        let model = theory.model();
        let mut fits: Vec<_> = self.trials.iter().map(|&it| (model.fit(it, false), it)).collect();
        fits.sort_by_key(|&(fit, _)| fit != Fit::Miss);
        Score {
            misses: fits.partition_point(|&(fit, _)| fit == Fit::Miss),
            cost: fits.iter().map(|&(fit, _)| cost(fit)).sum(),
            trials: fits.into_iter().map(|(_, trial)| trial).collect(),
        }
    }
}

/// The first of the theories that cost the least on `trials`, if that is below `limit`.
fn cheapest<'a, P: Diagnosable>(
    mut theories: impl Iterator<Item = Theory<'a, P>>,
    trials: &[&Trial<P>],
    mut limit: usize,
) -> Option<Theory<'a, P>> {
    let mut best = None;
    while limit > 0
        && let Some(theory) = theories.next()
    {
        if let Some(cost) = cost_below(&theory, trials, limit) {
            (best, limit) = (Some(theory), cost);
        }
    }
    best
}

/// It stops as soon as the cost gets to `limit`.
fn cost_below<P: Diagnosable>(
    theory: &Theory<P>,
    trials: &[&Trial<P>],
    limit: usize,
) -> Option<usize> {
    let model = theory.model();
    trials
        .iter()
        .try_fold(0, |sum, it| Some(sum + cost(model.fit(it, false))).filter(|&sum| sum < limit))
}

fn cost(fit: Fit) -> usize {
    match fit {
        Fit::Exact => 0,
        Fit::Possible => 1,
        Fit::Miss => MISS_COST,
    }
}
