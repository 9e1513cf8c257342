//! A mistake is a small solver with one rule or shortcut changed. The same definition gives the
//! inputs that expose it, its diagnosis, and the line of play that the report shows.

use std::ops::RangeInclusive;

use rand::seq::IndexedRandom;

use super::contrast::Play;
use super::search::Family;
use super::{Problem, Rng, Trial};

/// Fresh inputs tried before a [`Hunt`] that has caught nothing gives up.
const FIRST_SIFT: usize = 300;
/// Fresh inputs tried, and then random changes made to the last catch, for each later one.
const LATER_SIFT: usize = 50;

pub struct Mistake<P: Problem> {
    /// The report explains it with `mistake.ID.what` and `mistake.ID.change`.
    pub id: &'static str,
    /// Small inputs that expose it.
    pub examples: Vec<P>,
    /// The ways in which people write it.
    pub models: Vec<P::Model>,
}

pub struct Experiment<P> {
    pub id: &'static str,
    /// A solution with the mistake fails on many of these,
    pub provoking: Vec<P>,
    /// and on none of these.
    pub harmless: Vec<P>,
}

pub trait Model<P: Problem>: Copy + 'static {
    /// From the lowest to the highest answer that it gives, as ties fall one way or another.
    /// `usize::MAX` is "no route".
    fn answers(&self, input: &P) -> RangeInclusive<usize>;

    /// How it comes to end as `trial` did. `None` if it cannot.
    fn play(&self, trial: &Trial<P>) -> Option<Play<P::Move>>;

    /// A random input of the size at which it starts to go wrong.
    fn sample(&self, rng: &mut Rng) -> P;

    fn explains(&self, trial: &Trial<P>) -> bool {
        self.play(trial).is_some()
    }

    fn must_fail(&self, input: &P) -> bool {
        !self.answers(input).contains(&input.answer())
    }

    fn may_fail(&self, input: &P) -> bool {
        let answer = input.answer();
        self.answers(input) != (answer..=answer)
    }
}

/// A source of inputs of some rare kind. It sifts fresh ones and, where that is too slow, takes
/// a random walk from its last catch.
pub struct Hunt<P: Problem> {
    model: P::Model,
    wanted: Box<dyn Fn(&P) -> bool>,
    last: Option<P>,
    hopeless: bool,
}

impl<P: Problem> Hunt<P> {
    /// Sifts the samples of `model`. The first of `leads` that is wanted counts as a catch.
    pub fn new(model: P::Model, leads: &[P], wanted: impl Fn(&P) -> bool + 'static) -> Self {
        let last = leads.iter().find(|lead| wanted(lead)).cloned();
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
        let twin = last.twins().choose(rng).map(|(_, twin)| twin.clone());
        Some(twin.filter(&self.wanted).unwrap_or(last).climb(LATER_SIFT, rng, &self.wanted))
    }
}

/// Inputs that expose each known mistake, in each of its forms, by turns.
pub fn exposing<P: Problem>(share: u32, every: u64, mut rng: Rng) -> Family<P> {
    let mut hunts = Vec::new();
    for Mistake { examples, models, .. } in P::mistakes() {
        let hunt = move |model: P::Model| Hunt::new(model, &examples, move |p| model.may_fail(p));
        hunts.push((models.into_iter().map(hunt), Vec::new()));
    }
    let mistakes = hunts.len();
    let inputs = (0..).filter_map(move |turn| {
        // Setting a hunt up takes time, so each waits for its first turn.
        let (waiting, begun) = &mut hunts[turn % mistakes];
        begun.extend(waiting.next());
        let form = turn / mistakes % begun.len();
        begun[form].next(&mut rng)
    });
    Family { name: "mistakes", share, every, inputs: Box::new(inputs) }
}
