//! A mistake is one change to a small right solver, the puzzle's *model*. The same change gives
//! the inputs that expose the mistake, its diagnosis, and the picture that the report shows.
//! Changes add up, so a solution with two faults is the model with two changes.

use std::ops::RangeInclusive;

use crate::contrast::{Comparison, Play, contrast};
use crate::{Problem, Rng, Trial};

/// A model's answer when it finds no way to finish.
pub const NO_ROUTE: i64 = 1_000_000;

/// What the report tells the learner to fix.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    /// One with an id. The report explains it with `mistake.ID.title`, `.what` and `.change`.
    Listed(&'static str),
    /// One with the same words, but no id in the JSON.
    Unlisted(&'static str),
    /// A slip whose answers cannot be told from those of the commoner mistake `id`.
    LooksLike { name: &'static str, id: &'static str },
    /// These moves, by [`Problem::move_name`], have this flaw.
    Moves(Flaw, Vec<String>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    /// It is never made.
    Missing,
    /// It is made through a wall, or past a card.
    Unchecked,
    /// It is never made onto the outermost row or column.
    ShortOfEdge,
    /// It is made in some of the places where it is legal, and not in others.
    Patchy,
    /// One of them has some flaw, and the answers do not tell which.
    InOneOf,
}

impl Fault {
    pub const CONSTANT: Self = Self::Listed("constant-answer");
    pub const PRINTED: Self = Self::Listed("printed-not-returned");
    pub const OUT_OF_BOUNDS: Self = Self::Listed("out-of-bounds");
}

/// One of the ways in which people write a fault.
pub struct Mistake<M> {
    pub fault: Fault,
    pub change: Box<dyn Fn(&mut M)>,
}

/// A list of mistakes as it is written down.
pub struct Catalogue<M>(pub Vec<Mistake<M>>);

impl<M> Catalogue<M> {
    pub fn one(&mut self, fault: Fault, change: impl Fn(&mut M) + 'static) {
        self.0.push(Mistake { fault, change: Box::new(change) });
    }

    /// One mistake for each of `forms`.
    pub fn each<F: Copy + 'static>(
        &mut self,
        fault: Fault,
        forms: impl IntoIterator<Item = F>,
        change: impl Fn(&mut M, F) + Copy + 'static,
    ) {
        for form in forms {
            self.one(fault.clone(), move |model| change(model, form));
        }
    }
}

/// The test for a mistake that has no model.
pub struct Experiment<P> {
    pub id: &'static str,
    /// A solution with the mistake fails on many of these,
    pub provoking: Vec<P>,
    /// and on none of these.
    pub harmless: Vec<P>,
    /// The counterexample without what sets the mistake off, or `None` if it has nothing that does.
    /// The mistake explains the counterexample only if this input passes.
    pub control: Option<P>,
}

/// How well a model gives one answer. The numbers are what each costs a theory, so that a model
/// that can give almost any answer does not win by that alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fit {
    Exact = 0,
    /// It does with some tie-breaks.
    Loose = 1,
    Miss = 16,
}

/// Its default has no mistake.
pub trait Model<P: Problem>: Copy + Default + 'static {
    /// From the lowest to the highest answer that it gives, as ties fall one way or another.
    fn answers(&self, input: &P) -> RangeInclusive<i64>;

    /// Whether it can end as `trial` did. Unless `thorough`, it may overlook a rare way.
    fn fit(&self, trial: &Trial<P>, thorough: bool) -> Fit;

    /// One way in which it goes wrong on `input`, if it has one to show.
    fn play(&self, input: &P) -> Option<Play<P::Move>>;

    /// Whether it has this legal move from this position.
    fn makes(&self, position: &P, step: P::Move) -> bool;

    /// A random input of the size at which it starts to go wrong.
    fn sample(&self, rng: &mut Rng) -> P;

    /// Whether the order of its moves can change its answer to almost any input.
    fn is_erratic(&self) -> bool {
        false
    }

    fn explains(&self, trial: &Trial<P>) -> bool {
        self.fit(trial, true) != Fit::Miss
    }

    fn contrast(&self, input: &P) -> Option<Comparison<P::Move>> {
        contrast(input, self.play(input)?)
    }

    fn with<'a>(mistakes: impl IntoIterator<Item = &'a Mistake<Self>>) -> Self {
        let mut model = Self::default();
        mistakes.into_iter().for_each(|mistake| (mistake.change)(&mut model));
        model
    }

    /// Whether some tie-break gives `input` a wrong answer.
    fn may_fail(&self, input: &P) -> bool {
        let answer = input.answer() as i64;
        self.answers(input) != (answer..=answer)
    }

    /// Whether its answer and `other`'s differ, whatever the tie-breaks.
    fn contradicts(&self, other: &Self, input: &P) -> bool {
        let (ours, theirs) = (self.answers(input), other.answers(input));
        ours.end() < theirs.start() || theirs.end() < ours.start()
    }
}
