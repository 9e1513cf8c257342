//! A mistake is one change to a small right solver, the puzzle's *model*. The same change gives
//! the inputs that expose the mistake, its diagnosis, and the picture that the report shows.
//! Changes add up, so a solution with two faults is the model with two changes.

use std::ops::RangeInclusive;

use crate::comparison::Comparison;
use crate::fault::{Fault, MoveKind};
use crate::suite::Suite;
use crate::{Rng, Trial};

/// A model's answer when it finds no way to finish.
pub const NO_ROUTE: i64 = 1_000_000;

/// What the diagnosis needs of a puzzle.
pub trait Diagnosable: Suite {
    type Model: Model<Self>;

    /// Of two that explain the same answers the earlier is named, so the narrower comes first.
    fn mistakes() -> Vec<Mistake<Self::Model>>;

    /// The test for a mistake that has no model, if it is worth making after this `failure`.
    fn experiment(failure: &Trial<Self>, rng: &mut Rng) -> Option<Experiment<Self>>;

    fn move_kind(&self, step: Self::Move) -> MoveKind;

    /// What is true of this input, and might set failures apart from passes.
    fn features(&self) -> Vec<Feature>;

    /// The input on one line, as `suite.txt` has it.
    fn notation(&self) -> String;

    /// This input with one small random change, unless that made it illegal.
    fn vary(&self, rng: &mut Rng) -> Option<Self>;

    /// This input mirrored, turned or relabelled.
    fn symmetries(&self) -> Vec<Self>;

    /// The same input with its labels in the reverse order, if that changes it.
    fn relabelled(&self) -> Option<Self> {
        None
    }

    /// Hill climbing: makes `steps` random changes, and keeps each that does not lower `score`.
    fn climb<S: Ord>(self, steps: usize, rng: &mut Rng, score: impl Fn(&Self) -> S) -> Self {
        fewest_puzzles::climb(self, steps, |last| last.vary(rng).unwrap_or(last.clone()), score)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feature {
    Label6,
    StartsOnCard,
    StartsOnEmpty,
    OnePair,
    WallAboveGoal,
    WallBesideGoal,
    NoWalls,
}

/// One *form* of a fault: one of the ways in which people write it.
pub struct Mistake<M> {
    pub fault: Fault,
    /// Its place in the puzzle's list.
    pub index: usize,
    change: Box<dyn Fn(&mut M)>,
}

/// Builds a puzzle's list of mistakes. The forms of one fault go side by side.
pub struct MistakeList<M>(pub Vec<Mistake<M>>);

impl<M> MistakeList<M> {
    pub fn add(&mut self, fault: Fault, change: impl Fn(&mut M) + 'static) {
        self.0.push(Mistake { fault, index: self.0.len(), change: Box::new(change) });
    }

    /// Adds one mistake for each of `forms`, which `change` gets beside the model.
    pub fn add_each<F: Copy + 'static>(
        &mut self,
        fault: Fault,
        forms: impl IntoIterator<Item = F>,
        change: impl Fn(&mut M, F) + Copy + 'static,
    ) {
        for form in forms {
            self.add(fault.clone(), move |model| change(model, form));
        }
    }
}

/// The test for a mistake that has no model.
pub struct Experiment<P> {
    pub id: &'static str,
    /// A solution with the mistake fails on many of these.
    pub triggering: Vec<P>,
    /// The mistake makes no difference on these.
    pub harmless: Vec<P>,
    /// The counterexample without what triggers the mistake, or `None` if it has nothing that does.
    /// The mistake explains the counterexample only if this input passes.
    pub control: Option<P>,
}

/// How well a model gives one answer of a solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fit {
    Exact,
    /// It gives that answer with some tie-breaks, or with some orders of its moves.
    Possible,
    Miss,
}

/// A solver with settings, each of which turns it into some mistake. Its default has none.
pub trait Model<P: Diagnosable>: Copy + Default + 'static {
    /// From the lowest to the highest answer that it gives, as ties fall one way or another.
    fn answers(&self, input: &P) -> RangeInclusive<i64>;

    /// Whether it can end as `trial` did. Unless `thorough`, it may overlook a rare way to.
    fn fit(&self, trial: &Trial<P>, thorough: bool) -> Fit;

    /// One way in which it goes wrong on `input`, beside the best route, if it has one to show.
    fn comparison(&self, input: &P) -> Option<Comparison<P::Move>>;

    /// Whether it can make this legal move from this position.
    fn makes(&self, position: &P, step: P::Move) -> bool;

    /// A random input of the size at which it starts to go wrong.
    fn sample(&self, rng: &mut Rng) -> P;

    /// Whether the order in which it tries its moves can change its answer to almost any input.
    fn is_order_dependent(&self) -> bool {
        false
    }

    fn explains(&self, trial: &Trial<P>) -> bool {
        self.fit(trial, true) != Fit::Miss
    }

    fn with<'a>(mistakes: impl IntoIterator<Item = &'a Mistake<Self>>) -> Self {
        let mut model = Self::default();
        mistakes.into_iter().for_each(|mistake| (mistake.change)(&mut model));
        model
    }

    /// Whether some tie-break lets it finish `input`.
    fn finds_route(&self, input: &P) -> bool {
        *self.answers(input).start() != NO_ROUTE
    }

    /// Whether some tie-break gives `input` a wrong answer.
    fn may_fail(&self, input: &P) -> bool {
        let answer = input.answer() as i64;
        self.answers(input) != (answer..=answer)
    }

    /// Whether its answer and `other`'s differ, whatever the tie-breaks.
    fn contradicts(&self, other: &Self, input: &P) -> bool {
        are_apart(&self.answers(input), &other.answers(input))
    }
}

pub fn are_apart(one: &RangeInclusive<i64>, other: &RangeInclusive<i64>) -> bool {
    one.end() < other.start() || other.end() < one.start()
}
