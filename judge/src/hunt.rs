//! Finds inputs of a rare kind, such as those on which one mistake goes wrong.

use rand::seq::IndexedRandom;

use crate::FamilyName;
use crate::search::Family;
use crate::{Fault, Model, Problem, Rng, suite};

/// Fresh inputs tried before a [`Hunt`] that has caught nothing gives up.
const FIRST_SIFT: usize = 300;
/// Fresh inputs tried, and then random changes made to the last catch, for each later one.
const LATER_SIFT: usize = 40;

/// It sifts fresh inputs and, where that is too slow, takes a random walk from its last catch.
pub struct Hunt<P: Problem> {
    model: P::Model,
    wanted: Box<dyn Fn(&P) -> bool>,
    last: Option<P>,
    hopeless: bool,
}

impl<P: Problem> Hunt<P> {
    /// Sifts the samples of `model`. The first of `known` that is wanted counts as a catch.
    pub fn new<'a>(
        model: P::Model,
        known: impl IntoIterator<Item = &'a P>,
        wanted: impl Fn(&P) -> bool + 'static,
    ) -> Self {
        let last = known.into_iter().find(|input| wanted(input)).cloned();
        Self { model, wanted: Box::new(wanted), last, hopeless: false }
    }

    pub fn next(&mut self, rng: &mut Rng) -> Option<P> {
        if self.hopeless {
            return None;
        }
        let tries = if self.last.is_some() { LATER_SIFT } else { FIRST_SIFT };
        let fresh = (0..tries).map(|_| self.model.sample(rng)).find(&self.wanted);
        self.last = fresh.or_else(|| self.wander(rng));
        self.hopeless = self.last.is_none();
        self.last.clone()
    }

    /// A catch so rare that no small change keeps it is still a new input in disguise.
    fn wander(&mut self, rng: &mut Rng) -> Option<P> {
        let last = self.last.take()?;
        let twin = last.twins().choose(rng).cloned();
        Some(twin.filter(&self.wanted).unwrap_or(last).climb(LATER_SIFT, rng, &self.wanted))
    }
}

/// Inputs that expose each known mistake by turns, in one of its forms at random.
pub fn exposing<P: Problem>(share: u32, every: u64, mut rng: Rng) -> Family<P> {
    let mut known = P::mistakes();
    known.retain(|mistake| matches!(mistake.fault, Fault::Listed(_)));
    let faults = known.chunk_by(|one, other| one.fault == other.fault);
    let faults: Vec<Vec<_>> =
        faults.map(|forms| forms.iter().map(|form| P::Model::with([form])).collect()).collect();
    let examples = suite::small::<P>();
    let inputs = faults.into_iter().cycle().filter_map(move |forms| {
        let model = *forms.choose(&mut rng)?;
        Hunt::new(model, &examples, move |input| model.may_fail(input)).next(&mut rng)
    });
    Family { name: FamilyName::Mistakes, share, every, inputs: Box::new(inputs) }
}
