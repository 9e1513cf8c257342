//! Weighs the answers for and against one mistake of a theory, and decides what may be claimed.
//!
//! The thresholds lean towards saying nothing, since a false cause is worse than none.

use super::theory::Theory;
use crate::mistake::{Fit, Mistake};
use crate::{Diagnosable, Evidence, Model, NO_ROUTE, Trial, Verdict};

/// A mistake must account for this many wrong answers that the rest of the theory does not. Most
/// wrong answers are off by one, so a few agree with some of the many mistakes by chance.
pub const MIN_MATCHES: usize = 12;
/// Where a further condition must hold of some matches, such as an exact answer, so many rule out
/// a coincidence or two.
const MIN_SUPPORTING_MATCHES: usize = MIN_MATCHES / 4;
/// The same, where the matches that meet the condition are the only real evidence.
pub const MIN_DECISIVE_MATCHES: usize = MIN_MATCHES / 2;
/// One answer against a mistake is forgiven for every so many matches, as a rare second fault may
/// cancel it out. At `MIN_MATCHES`, none is.
pub const MATCHES_PER_CONTRADICTION: usize = 15;
/// One answer that fits neither with it nor without it is forgiven for every so many matches. That
/// is what a second fault does most often, so more are forgiven.
const MATCHES_PER_MISS: usize = 4;
/// The same, for a mistake that is reported though many wrong answers are left: twice as strict.
const MATCHES_PER_MISS_STRICT: usize = 2 * MATCHES_PER_MISS;
/// Almost any theory fits a solution that never finds a route, and the depth at which a model gives
/// up is easily matched by chance. So this many of the explained answers must be the length of a route.
const MIN_ROUTES: usize = 10;
/// A theory is the cause if it leaves at most one in so many wrong answers unexplained, which allows
/// for a form of the mistake that differs a little from the model's.
const WRONG_PER_UNEXPLAINED: usize = 10;
/// It is not even a clue if it leaves over one in so many of all the answers: the solution then has
/// too little in common with the model.
const ANSWERS_PER_UNEXPLAINED: usize = 3;
/// An order-dependent model that gives over one in so many answers only with some orders could have
/// given many others, so it proves little.
const ANSWERS_PER_INEXACT: usize = 4;
/// Such a model counts only if it misses at most one in so many answers, which is next to none.
const ANSWERS_PER_MISS: usize = 50;

/// How one mistake of a theory has fared on the inputs where it matters.
pub struct Support<'t, P> {
    /// Wrong answers that the theory explains only with it.
    pub matches: Vec<&'t Trial<P>>,
    /// Answers that the theory explains only without it.
    pub contradictions: usize,
    /// Answers that the theory explains neither way.
    pub misses: usize,
}

impl<'t, P: Diagnosable> Support<'t, P> {
    pub fn of(mistake: &Mistake<P::Model>, theory: &Theory<P>, trials: &[&'t Trial<P>]) -> Self {
        let (with, without) = (theory.model(), theory.without(mistake).model());
        let mut support = Self { matches: Vec::new(), contradictions: 0, misses: 0 };
        for &trial in trials {
            match (with.explains(trial), without.explains(trial)) {
                (true, false) if trial.failed() => support.matches.push(trial),
                (false, true) => support.contradictions += 1,
                (false, false) if with.contradicts(&without, &trial.input) => support.misses += 1,
                _ => {}
            }
        }
        support
    }

    pub fn is_enough(&self) -> bool {
        let matches = self.matches.len();
        // A crash passes for "no route", but so would any other crash.
        let has_crash = self.matches.iter().any(|it| it.verdict() == Verdict::Crash);
        matches >= MIN_MATCHES
            && (!has_crash || count(&self.matches, Trial::is_count) >= MIN_DECISIVE_MATCHES)
            && self.contradictions <= matches / MATCHES_PER_CONTRADICTION
            && self.misses <= matches / MATCHES_PER_MISS
    }

    /// Whether some matches show `mistake` apart from the rest of `theory`. If it matters only where
    /// the rest goes wrong anyway, it may just make up for a fault that differs from its model.
    pub fn stands_alone(&self, mistake: &Mistake<P::Model>, theory: &Theory<P>) -> bool {
        let (alone, rest) = (P::Model::with([mistake]), theory.without(mistake).model());
        count(&self.matches, |it| !rest.may_fail(&it.input) || alone.may_fail(&it.input))
            >= MIN_SUPPORTING_MATCHES
    }

    /// For a mistake with enough support. `None` if `model`, which has the whole theory, leaves so
    /// much of `trials` unexplained that even that may be chance.
    pub fn evidence(&self, model: P::Model, trials: &[&Trial<P>]) -> Option<Evidence> {
        let (explained, left): (Vec<&Trial<P>>, Vec<_>) =
            trials.iter().partition(|trial| model.explains(trial));
        let (answers, matches) = (trials.len(), self.matches.len());
        let (wrong, unexplained) = (count(trials, Trial::failed), count(&left, Trial::failed));
        let is_exact = |trial: &Trial<P>| model.fit(trial, false) == Fit::Exact;
        let is_vague = model.is_order_dependent()
            && count(&explained, |it| !is_exact(it)) > answers / ANSWERS_PER_INEXACT
            && (left.len() > answers / ANSWERS_PER_MISS
                || count(&self.matches, Trial::is_count) < MIN_SUPPORTING_MATCHES);
        let is_smallest = |trial: &Trial<P>| trial.input.scale() <= P::SMALLEST;
        let explains_the_smallest = count(&left, is_smallest) == 0
            && count(&self.matches, is_smallest) >= MIN_DECISIVE_MATCHES;
        let is_clean = self.contradictions == 0 && self.misses <= matches / MATCHES_PER_MISS_STRICT;
        let is_route = |it: &Trial<P>| it.is_count() && model.finds_route(&it.input);
        if is_vague || count(&explained, is_route) < MIN_ROUTES {
            None
        } else if unexplained <= wrong / WRONG_PER_UNEXPLAINED || explains_the_smallest && is_clean
        {
            Some(Evidence::Model { answers, wrong, unexplained })
        } else {
            let is_clue = is_clean
                && count(&self.matches, is_exact) >= MIN_MATCHES
                && unexplained <= answers / ANSWERS_PER_UNEXPLAINED;
            is_clue.then_some(Evidence::Clue { matches, unexplained })
        }
    }
}

fn count<P>(trials: &[&Trial<P>], is_counted: impl Fn(&Trial<P>) -> bool) -> usize {
    trials.iter().filter(|trial| is_counted(trial)).count()
}

/// Whether `mistake` gives the answer of `trial`, alone or as a needed part of `theory`, or is at
/// least sure to give one that is wrong in the same direction.
pub fn accounts_for<P: Diagnosable>(
    mistake: &Mistake<P::Model>,
    theory: &Theory<P>,
    trial: &Trial<P>,
) -> bool {
    let (alone, rest) = (P::Model::with([mistake]), theory.without(mistake).model());
    let side = |answer: i64| answer.cmp(&(trial.expected as i64));
    let errs_alike = |got: i64| {
        let (low, high) = alone.answers(&trial.input).into_inner();
        high != NO_ROUTE && [side(low), side(high)] == [side(got); 2]
    };
    !trial.overflowed()
        && (alone.explains(trial)
            || theory.model().explains(trial) && !rest.explains(trial)
            || trial.is_count() && trial.integer().is_some_and(errs_alike))
}
