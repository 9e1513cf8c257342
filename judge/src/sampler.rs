//! Finds inputs of a rare kind, such as those on which one mistake goes wrong.

use rand::seq::IndexedRandom;

use crate::mistake::{Diagnosable, Model};
use crate::{Fault, Rng, suite};

/// Random inputs tried before a sampler that has found nothing gives up. The commonest shortcuts
/// fail on about one input in a hundred, which this finds 19 times in 20.
const FIRST_TRIES: usize = 300;
/// Random inputs tried for each later find. It is small because varying the last find is quicker.
const LATER_TRIES: usize = 40;

/// Rejection sampling that falls back on a random walk from the last input that it found.
pub struct Sampler<P: Diagnosable> {
    model: P::Model,
    wanted: Box<dyn Fn(&P) -> bool>,
    last: Option<P>,
    has_given_up: bool,
}

impl<P: Diagnosable> Sampler<P> {
    /// Draws from the samples of `model`. The first of `known` that is wanted counts as found.
    pub fn new<'a>(
        model: P::Model,
        known: impl IntoIterator<Item = &'a P>,
        wanted: impl Fn(&P) -> bool + 'static,
    ) -> Self {
        let last = known.into_iter().find(|input| wanted(input)).cloned();
        Self { model, wanted: Box::new(wanted), last, has_given_up: false }
    }

    pub fn next(&mut self, rng: &mut Rng) -> Option<P> {
        if self.has_given_up {
            return None;
        }
        let tries = if self.last.is_some() { LATER_TRIES } else { FIRST_TRIES };
        let fresh = (0..tries).map(|_| self.model.sample(rng)).find(&self.wanted);
        self.last = fresh.or_else(|| self.vary_last(rng));
        self.has_given_up = self.last.is_none();
        self.last.clone()
    }

    /// It starts from a mirror image, which is a new input even if no small change is wanted.
    fn vary_last(&mut self, rng: &mut Rng) -> Option<P> {
        let last = self.last.take()?;
        let image = last.symmetries().choose(rng).cloned();
        Some(image.filter(&self.wanted).unwrap_or(last).climb(LATER_TRIES, rng, &self.wanted))
    }
}

/// Inputs that expose each listed mistake by turns, in one of its forms at random.
pub fn exposing<P: Diagnosable>(mut rng: Rng) -> Box<dyn Iterator<Item = P>> {
    let mut listed = P::mistakes();
    listed.retain(|mistake| matches!(mistake.fault, Fault::Listed(_)));
    let faults = listed.chunk_by(|one, other| one.fault == other.fault);
    let faults: Vec<Vec<_>> =
        faults.map(|forms| forms.iter().map(|form| P::Model::with([form])).collect()).collect();
    let examples = suite::small::<P>();
    Box::new(faults.into_iter().cycle().filter_map(move |forms| {
        let model = *forms.choose(&mut rng)?;
        Sampler::new(model, &examples, move |input| model.may_fail(input)).next(&mut rng)
    }))
}
