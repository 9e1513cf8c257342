//! A mistaken line of play beside the best one, and the step at which they part.

use fewest_puzzles::{Cell, IllegalMove};

use super::Contest;

/// A line of play starts with a step that has no move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step<M> {
    pub made: Option<M>,
    /// The cells of the cursor or the robot afterwards.
    pub place: Vec<Cell>,
    pub counted: bool,
}

/// What a mistaken solver does on one input.
pub enum Play<M> {
    Finishes(Vec<Step<M>>),
    /// It finds no route, having been in these places.
    Stuck(Vec<Vec<Cell>>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Parting {
    /// The mistaken line starts in the wrong place.
    Start,
    Illegal(IllegalMove),
    /// The move really ends in this place.
    EndsElsewhere(Vec<Cell>),
    Uncounted,
    /// The step is legal, but after it the best answer is out of reach.
    Loses,
    /// The puzzle was solved before this step.
    Overshoots,
    /// The mistaken solver never takes this step of the best line.
    NeverTaken,
    /// It gets to the end of the best line, and does not see that it has.
    NeverStops,
}

#[derive(Debug)]
pub struct Contrast<M> {
    /// Empty if it finds no route.
    pub mistaken: Vec<Step<M>>,
    /// It keeps to the mistaken line for as long as a best line can.
    pub best: Vec<Step<M>>,
    /// The index of the step to mark.
    pub at: usize,
    pub parting: Parting,
}

impl<M> Step<M> {
    pub fn new(made: Option<M>, place: Vec<Cell>) -> Self {
        Self { made, place, counted: true }
    }
}

pub fn contrast<P: Contest>(input: &P, play: Play<P::Move>) -> Option<Contrast<P::Move>> {
    let mistaken = match play {
        Play::Finishes(steps) => steps,
        Play::Stuck(places) => {
            let best = best_line(input, &[]);
            let (at, parting) = match best.iter().position(|step| !places.contains(&step.place)) {
                Some(at) => (at, Parting::NeverTaken),
                None => (best.len() - 1, Parting::NeverStops),
            };
            return Some(Contrast { mistaken: Vec::new(), best, at, parting });
        }
    };
    // A broken rule says more than a lost move, even one that came before it.
    let (lost, broken) = review(input, &mistaken);
    let shared = lost.iter().chain(&broken).map(|&(at, _)| at).min()?;
    let best = best_line(input, &mistaken[..shared]);
    let (at, parting) = broken.or(lost)?;
    Some(Contrast { mistaken, best, at, parting })
}

type Flaw = Option<(usize, Parting)>;

/// By the real rules: the first step that wastes a move, and the first that cannot happen.
fn review<P: Contest>(input: &P, steps: &[Step<P::Move>]) -> (Flaw, Flaw) {
    let (mut position, mut lost) = (input.clone(), None);
    for (at, step) in steps.iter().enumerate() {
        if position.is_solved() {
            return (lost.or(Some((at, Parting::Overshoots))), None);
        }
        let broken = match step.made.map(|made| position.play(made)) {
            Some(Err(why)) => Some(Parting::Illegal(why)),
            None if position.place() != step.place => Some(Parting::Start),
            _ if position.place() != step.place => Some(Parting::EndsElsewhere(position.place())),
            _ => (!step.counted).then_some(Parting::Uncounted),
        };
        if let Some(parting) = broken {
            return (lost, Some((at, parting)));
        }
        if lost.is_none() && at + position.answer() > input.answer() {
            lost = Some((at, Parting::Loses));
        }
    }
    (lost, None)
}

/// The moves of `opening`, and then the fewest that finish.
fn best_line<P: Contest>(input: &P, opening: &[Step<P::Move>]) -> Vec<Step<P::Move>> {
    let mut position = input.clone();
    let mut steps = vec![Step::new(None, position.place())];
    let mut make = |position: &mut P, made| {
        position.play(made).expect("only legal moves are shared");
        steps.push(Step::new(Some(made), position.place()));
    };
    opening.iter().filter_map(|step| step.made).for_each(|made| make(&mut position, made));
    let rest = position.solve().expect("every move can be undone, so there is still a route");
    rest.iter().for_each(|made| make(&mut position, made));
    steps
}
