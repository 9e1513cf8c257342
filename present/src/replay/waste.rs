//! The moves of a game that are on no shortest route.
//!
//! Moves made plus moves left is the best total that is still possible. It never falls, and a
//! wasted move is one that raises it. So a stretch with equal totals at its ends needs no search.

use super::{Narrate, Replay, move_count};

/// The search stops once the solver has filled so many bytes in all, which takes about a minute.
/// No game on a contest input reaches it.
const MAX_SOLVER_BYTES: u64 = 3 << 30;

#[derive(Clone)]
pub struct Waste {
    /// The move's number, from 1.
    pub number: usize,
    pub step: String,
    /// How much it raised the best total.
    pub cost: usize,
    /// A move that would have cost nothing.
    pub better: String,
}

impl Waste {
    /// What to say beside the move itself.
    pub fn remark(&self) -> String {
        t!("review.waste.remark", cost = self.cost, better = self.better)
    }

    pub fn sentence(&self) -> String {
        let Self { number, step, cost, better } = self;
        t!("review.waste", number = number, step = step, cost = move_count(*cost), better = better)
    }
}

/// The best total, and the best next move, once `made` moves are played.
#[derive(Clone, Copy)]
pub struct BestFrom<M> {
    made: usize,
    pub total: usize,
    next: Option<M>,
}

pub struct Search<'a, P: Narrate> {
    replay: &'a Replay<P>,
    solver_bytes: u64,
    /// In order. If the search stops early, those that it lacks come after these.
    pub wasted: Vec<Waste>,
}

impl<'a, P: Narrate> Search<'a, P> {
    pub fn new(replay: &'a Replay<P>) -> Self {
        Self { replay, solver_bytes: 0, wasted: Vec::new() }
    }

    /// `None` if there is no route.
    pub fn best_from(&mut self, made: usize) -> Option<BestFrom<P::Move>> {
        let position = self.replay.after(made);
        self.solver_bytes += position.memory() as u64;
        let route = position.solve()?;
        Some(BestFrom { made, total: made + route.len(), next: route.iter().next() })
    }

    /// Finds the wasted moves between two points of the game. `None` if it gives up.
    pub fn bisect(&mut self, from: BestFrom<P::Move>, to: BestFrom<P::Move>) -> Option<()> {
        if from.total == to.total {
            return Some(());
        }
        if from.made + 1 == to.made {
            let (step, better) = (self.replay.frames()[from.made].step, from.next?);
            let (step, better) = (step.to_string(), better.to_string());
            self.wasted.push(Waste { number: to.made, step, cost: to.total - from.total, better });
            return Some(());
        }
        if self.solver_bytes > MAX_SOLVER_BYTES && !self.wasted.is_empty() {
            return None;
        }
        let middle = self.best_from(from.made.midpoint(to.made))?;
        self.bisect(from, middle)?;
        self.bisect(middle, to)
    }
}
