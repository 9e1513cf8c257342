//! A game in progress: its moves, undo and hints. A front end passes it keys, and draws it.

mod keys;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;

use fewest_present::replay::{Narrate, Replay, Review};
use fewest_puzzles::Route;

pub use keys::{Action, Controls, Key, action_keys};

/// How much of a route is remembered, so that following hints seldom waits for the solver.
const PLANNED_MOVES: usize = 10_000;

#[derive(Clone)]
pub struct Game<P: Narrate> {
    /// An illegal move stays on its end, to be shown, until the next action.
    replay: Replay<P>,
    /// The start of a shortest route from the present position, if one is known. Each move has
    /// the number of moves that are left before it is made.
    plan: VecDeque<(P::Move, usize)>,
    is_hint_shown: bool,
    /// How many hints were shown since the last restart. Undo does not take back what the player has seen.
    hints: usize,
    /// The answer for the start.
    pub best: Option<usize>,
}

impl<P: Narrate> Game<P> {
    pub fn new(start: &P, progress: &(dyn Fn(f64) + Sync)) -> Self {
        let route = start.solve_with_progress(progress);
        let (best, replay) = (route.as_ref().map(Route::len), Replay::of(start, []));
        Self { replay, plan: plan::<P>(route), is_hint_shown: false, hints: 0, best }
    }

    pub fn replay(&self) -> &Replay<P> {
        &self.replay
    }

    /// A hint may need the solver, which can take seconds. Then this returns the position to
    /// solve, and the caller gives its route to [`show_hint`](Self::show_hint).
    pub fn act(&mut self, action: Action<P::Move>) -> Option<P> {
        let shown = self.hint();
        self.clear_notices();
        match (action, shown) {
            (Action::Move(step), _) | (Action::Hint, Some((step, _))) => self.play(step),
            (Action::Hint, None) if self.plan.is_empty() => return Some(self.replay.end().clone()),
            (Action::Hint, None) => (self.is_hint_shown, self.hints) = (true, self.hints + 1),
            (Action::Undo, _) => self.go_back_to(self.replay.frames().len().saturating_sub(1)),
            (Action::Restart, _) => {
                self.go_back_to(0);
                self.hints = 0;
            }
        }
        None
    }

    pub fn show_hint(&mut self, route: Option<Route<P::Move>>) {
        self.plan = plan::<P>(route);
        self.is_hint_shown = !self.plan.is_empty();
        self.hints += usize::from(self.is_hint_shown);
    }

    /// The move that is shown as a hint, and the number of moves left.
    pub fn hint(&self) -> Option<(P::Move, usize)> {
        self.plan.front().copied().filter(|_| self.is_hint_shown)
    }

    /// Stops showing a hint or an illegal move.
    pub fn clear_notices(&mut self) {
        self.is_hint_shown = false;
        self.replay.truncate(self.replay.legal_moves());
    }

    /// How the moves so far compare with the best. It runs the solver, and can take seconds.
    pub fn review(&self) -> Review {
        match self.replay.frames().len() {
            0 => Review::brief(&self.replay, self.best),
            count => Review::full(&self.replay).with_hints(count, self.hints),
        }
    }

    fn play(&mut self, step: P::Move) {
        let is_made = self.replay.push(step) && self.replay.illegal().is_none();
        if is_made && self.plan.pop_front().is_some_and(|(planned, _)| planned != step) {
            self.plan.clear();
        }
    }

    fn go_back_to(&mut self, moves: usize) {
        if moves < self.replay.frames().len() {
            self.replay.truncate(moves);
            self.plan.clear();
        }
    }
}

fn plan<P: Narrate>(route: Option<Route<P::Move>>) -> VecDeque<(P::Move, usize)> {
    let Some(route) = route else { return VecDeque::new() };
    route.iter().zip((1..=route.len()).rev()).take(PLANNED_MOVES).collect()
}
