//! The inputs that the search did not wait for, and which of them must still be run.
//!
//! There is no time to run them all, and a solution that hangs must never pass. So an input is
//! given up only if another of its scale has finished after as long as this one was waited for.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::time::Duration;

use crate::{Contest, FamilyName};

pub struct Postponed<P> {
    pub family: FamilyName,
    pub input: P,
    pub waited: Duration,
}

/// The wait of an input that must be run. No finished input can have taken as long.
const FOREVER: Duration = Duration::MAX;

pub struct Queue<P> {
    waiting: Vec<Postponed<P>>,
    /// The quickest and the slowest pass at each scale.
    times: BTreeMap<usize, RangeInclusive<Duration>>,
    /// The scale of the last input that was taken.
    last: usize,
}

impl<P> Default for Queue<P> {
    fn default() -> Self {
        Self { waiting: Vec::new(), times: BTreeMap::new(), last: 0 }
    }
}

impl<P: Contest> Queue<P> {
    pub fn len(&self) -> usize {
        self.waiting.len()
    }

    pub fn push(&mut self, postponed: Postponed<P>) {
        self.waiting.push(postponed);
    }

    pub fn has_one_up_to(&self, scale: usize) -> bool {
        self.waiting.iter().any(|one| one.input.scale() <= scale)
    }

    pub fn require_all_but_the_large(&mut self) {
        let small = self.waiting.iter_mut().filter(|one| one.input.scale() < P::LARGE);
        small.for_each(|one| one.waited = FOREVER);
    }

    /// It is run before the others of its scale, so that its time may spare them.
    pub fn require(&mut self, family: FamilyName, input: &P) {
        self.waiting.retain(|one| one.input != *input);
        self.waiting.insert(0, Postponed { family, input: input.clone(), waited: FOREVER });
    }

    pub fn finished(&mut self, scale: usize, elapsed: Duration) {
        let times = self.times.entry(scale).or_insert(elapsed..=elapsed);
        *times = elapsed.min(*times.start())..=elapsed.max(*times.end());
    }

    /// An input that may be a hang: the largest, or else one of each scale from the smallest up,
    /// and round again. Many small ones that nearly time out must not hide one that does.
    pub fn next(&mut self, largest_first: bool) -> Option<(FamilyName, P)> {
        let suspects = self.waiting.iter().enumerate().filter(|(_, one)| self.may_hang(one));
        let (index, _) = suspects.min_by_key(|(_, one)| match one.input.scale() {
            scale if largest_first => (false, usize::MAX - scale),
            scale => (scale <= self.last, scale),
        })?;
        let Postponed { family, input, .. } = self.waiting.remove(index);
        self.last = input.scale();
        Some((family, input))
    }

    /// Whether none of its scale has needed so long, or a larger one has needed less.
    fn may_hang(&self, Postponed { input, waited, .. }: &Postponed<P>) -> bool {
        let is_usual = self.times.get(&input.scale()).is_some_and(|times| times.end() >= waited);
        !is_usual || self.times.range(input.scale() + 1..).any(|(_, times)| times.start() < waited)
    }
}
