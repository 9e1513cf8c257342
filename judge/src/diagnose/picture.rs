//! Shows a mistake at work on one small input.

use fewest_puzzles::{Cell, Puzzle};

use crate::mistake::Mistake;
use crate::{Comparison, Diagnosable, Divergence, Fault, Flaw, Model, Trial};

pub enum Picture<P: Puzzle> {
    /// A best route makes this move, and the mistake, which has no route as short, cannot.
    Needed { position: P, step: P::Move },
    /// The mistake makes this move, and ends on these cells, which the rules do not allow.
    Illegal { position: P, step: P::Move, cells: Vec<Cell> },
    /// The mistake's route beside the best one.
    Routes { input: P, comparison: Comparison<P::Move> },
}

/// `matches` are the failures that `mistake` accounts for, the smallest first.
pub fn picture<P: Diagnosable>(
    mistake: &Mistake<P::Model>,
    matches: &[&Trial<P>],
    counterexample: &Trial<P>,
) -> Option<Picture<P>> {
    let model = P::Model::with([mistake]);
    let mut inputs: Vec<_> = matches.iter().map(|trial| &trial.input).collect();
    inputs.sort_by_key(|&input| (input.scale(), *input != counterexample.input));
    let illegal = || inputs.iter().find_map(|input| illegal(model, *input));
    let needed = || inputs.iter().find_map(|input| needed(model, *input));
    match mistake.fault {
        Fault::Moves(Flaw::Unchecked, _) => illegal(),
        Fault::Moves(..) => needed(),
        _ => illegal().or_else(needed).or_else(|| {
            inputs.iter().find_map(|&input| {
                Some(Picture::Routes { input: input.clone(), comparison: model.comparison(input)? })
            })
        }),
    }
}

fn illegal<P: Diagnosable>(model: P::Model, input: &P) -> Option<Picture<P>> {
    let Comparison { mistaken, at, divergence, .. } = model.comparison(input)?;
    if !matches!(divergence, Divergence::Illegal(_) | Divergence::EndsElsewhere(_)) {
        return None;
    }
    let mut position = input.clone();
    mistaken[..at].iter().filter_map(|step| step.made).try_for_each(|it| position.play(it)).ok()?;
    Some(Picture::Illegal { position, step: mistaken[at].made?, cells: mistaken[at].cells.clone() })
}

fn needed<P: Diagnosable>(model: P::Model, input: &P) -> Option<Picture<P>> {
    let mut position = input.clone();
    let route = input.solve().filter(|route| *model.answers(input).start() > route.len() as i64)?;
    for step in route.iter() {
        if !model.makes(&position, step) {
            return Some(Picture::Needed { position, step });
        }
        position.play(step).ok()?;
    }
    None
}
