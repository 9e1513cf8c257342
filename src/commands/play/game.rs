//! A game in progress: its moves, undo, and hints. It knows nothing of keys or terminals.

use std::collections::VecDeque;

use fewest_present::replay::{Replay, Review};
use fewest_puzzles::Puzzle;

/// How much of a route is remembered, so that following hints seldom waits for the solver.
const PLAN: usize = 10_000;

pub struct Game<P: Puzzle> {
    /// An illegal move stays on its end, to be shown, until the next action.
    replay: Replay<P>,
    plan: Option<Plan<P>>,
    /// The answer for the start.
    pub best: Option<usize>,
    /// How many hints were shown. Undo does not take back what the player has seen.
    pub hints: usize,
    /// The account of a finished game, which may take seconds to make.
    pub review: Option<Review>,
}

/// The start of a shortest route from the present position.
pub struct Plan<P: Puzzle> {
    moves: VecDeque<P::Move>,
    /// The length of the whole route.
    left: usize,
}

impl<P: Puzzle> Plan<P> {
    pub fn along(route: &fewest_puzzles::Route<P::Move>) -> Self {
        Self { moves: route.iter().take(PLAN).collect(), left: route.len() }
    }
}

impl<P: Puzzle> Game<P> {
    pub fn new(start: &P, progress: &(dyn Fn(f64) + Sync)) -> Self {
        let plan = start.solve_with_progress(progress).as_ref().map(Plan::along);
        let best = plan.as_ref().map(|plan| plan.left);
        Self { replay: Replay::of(start, []), plan, best, hints: 0, review: None }
    }

    pub fn replay(&self) -> &Replay<P> {
        &self.replay
    }

    pub fn play(&mut self, step: P::Move) {
        self.forget_illegal();
        if self.replay.push(step) && self.replay.illegal().is_none() {
            self.plan = self.plan.take().and_then(|mut plan| {
                plan.left -= 1;
                (plan.moves.pop_front() == Some(step) && !plan.moves.is_empty()).then_some(plan)
            });
        }
    }

    pub fn undo(&mut self) {
        self.forget_illegal();
        if self.replay.pop().is_some() {
            (self.plan, self.review) = (None, None);
        }
    }

    pub fn restart(&mut self) {
        while !self.replay.frames().is_empty() {
            self.undo();
        }
    }

    pub fn forget_illegal(&mut self) {
        if self.replay.illegal().is_some() {
            self.replay.pop();
        }
    }

    /// A best move and the number of moves left, if a plan is at hand.
    pub fn hint(&self) -> Option<(P::Move, usize)> {
        let plan = self.plan.as_ref()?;
        Some((*plan.moves.front()?, plan.left))
    }

    /// `plan` must start from the present position.
    pub fn adopt(&mut self, plan: Plan<P>) {
        self.plan = Some(plan).filter(|plan| plan.left > 0);
    }
}

#[cfg(test)]
mod tests;
