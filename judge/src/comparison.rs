//! The route of a mistaken model beside the best one, and the step at which it goes wrong.

use fewest_puzzles::{Cell, IllegalMove};

use crate::Contest;

/// A route starts with a step that has no move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step<M> {
    pub made: Option<M>,
    /// The cells of the cursor or the robot afterwards.
    pub cells: Vec<Cell>,
    /// Whether the model adds this step to its answer.
    pub counted: bool,
}

/// What a mistaken solver does on one input.
pub enum Attempt<M> {
    Finishes(Vec<Step<M>>),
    /// It finds no route, having been on each of these sets of cells.
    Stuck(Vec<Vec<Cell>>),
}

/// What is wrong with the marked step.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Divergence {
    /// The mistaken route starts in the wrong place.
    Start,
    Illegal(IllegalMove),
    /// The move really ends on these cells.
    EndsElsewhere(Vec<Cell>),
    Uncounted,
    /// The step is legal, but after it the best answer is out of reach.
    Wasted,
    /// It flips this card of a pair first, where the one on this cell would be cheaper.
    OtherCard(Cell),
    /// It stops here, short of the finish.
    StopsEarly,
    /// The puzzle was solved before this step.
    Overshoots,
    /// The mistaken solver never takes this step of the best route.
    NeverTaken,
    /// It gets to the end of the best route, and does not see that it has.
    NeverStops,
}

#[derive(Debug)]
pub struct Comparison<M> {
    /// Empty if it finds no route.
    pub mistaken: Vec<Step<M>>,
    /// The route that `solve` gives, which the report also draws above the diagnosis.
    pub best: Vec<Step<M>>,
    /// The index of the step to mark.
    pub at: usize,
    pub divergence: Divergence,
}

impl<M> Step<M> {
    pub fn new(made: Option<M>, cells: Vec<Cell>) -> Self {
        Self { made, cells, counted: true }
    }
}

pub fn compare<P: Contest>(input: &P, attempt: Attempt<P::Move>) -> Option<Comparison<P::Move>> {
    let mistaken = match attempt {
        Attempt::Finishes(steps) => steps,
        Attempt::Stuck(seen) => {
            let best = best_route(input);
            let (at, divergence) = match best.iter().position(|step| !seen.contains(&step.cells)) {
                Some(at) => (at, Divergence::NeverTaken),
                None => (best.len() - 1, Divergence::NeverStops),
            };
            return Some(Comparison { mistaken: Vec::new(), best, at, divergence });
        }
    };
    let (positions, broken) = replay(input, &mistaken);
    let is_wasted = |&made: &usize| made + positions[made].answer() > input.answer();
    let goes_on = broken.is_none() && positions.len() < mistaken.len();
    let wasted = (1..positions.len()).find(is_wasted).map(|at| (at, Divergence::Wasted));
    let wasted = wasted.or(goes_on.then_some((positions.len(), Divergence::Overshoots)));
    let is_short = broken.is_none() && positions.last().is_some_and(|last| !last.is_solved());
    let broken = broken.or(is_short.then_some((mistaken.len() - 1, Divergence::StopsEarly)));
    // A broken rule says more than a wasted move, even one that came before it.
    let (at, divergence) = broken.or(wasted)?;
    Some(Comparison { mistaken, best: best_route(input), at, divergence })
}

/// By the real rules: the positions up to the finish, or up to the first step that cannot happen.
fn replay<P: Contest>(input: &P, steps: &[Step<P::Move>]) -> (Vec<P>, Option<(usize, Divergence)>) {
    let (mut position, mut positions) = (input.clone(), vec![input.clone()]);
    for (at, step) in steps.iter().enumerate() {
        let broken = match step.made.map(|made| position.play(made)) {
            Some(Err(why)) => Some(Divergence::Illegal(why)),
            None if position.occupied() != step.cells => Some(Divergence::Start),
            _ if position.occupied() != step.cells => {
                Some(Divergence::EndsElsewhere(position.occupied()))
            }
            _ => (!step.counted).then_some(Divergence::Uncounted),
        };
        if let Some(divergence) = broken {
            return (positions, Some((at, divergence)));
        }
        positions.extend(step.made.map(|_| position.clone()));
        if position.is_solved() {
            break;
        }
    }
    (positions, None)
}

pub fn best_route<P: Contest>(input: &P) -> Vec<Step<P::Move>> {
    let mut position = input.clone();
    let mut steps = vec![Step::new(None, position.occupied())];
    for made in input.solve().iter().flatten() {
        position.play(made).expect("the solver's moves are legal");
        steps.push(Step::new(Some(made), position.occupied()));
    }
    steps
}
