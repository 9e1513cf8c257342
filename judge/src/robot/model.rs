//! A breadth-first search for the robot, with dials that turn it into each common mistake.
//!
//! When its visited set mistakes one pose for another, the answer depends on which of them came
//! first, and so on the order in which a solution happens to list its moves. A model then tries
//! many orders, and accounts for an answer if any of them gives it.

use std::ops::RangeInclusive;

use fewest_puzzles::robot::{Map, Move};
use fewest_puzzles::{Cell, Puzzle};
use rand::{RngExt, SeedableRng, seq::SliceRandom};

use super::cases::{lanes, scattered};
use super::motion::{Body, Motion, START, is_flat, sorted};
use super::visited::{Marking, Visited};
use crate::contrast::{Play, Step};
use crate::{Problem, Rng, Trial, Verdict};

/// Orders of moves tried to foresee an answer, and at most to account for one.
const FEW_ORDERS: u64 = 4;
const MANY_ORDERS: u64 = 200;

#[derive(Clone, Copy)]
pub struct RobotModel {
    pub allows: fn(Motion) -> bool,
    pub checks_corner: fn(Motion) -> bool,
    pub must_end_flat: bool,
    pub ends: Ends,
    pub key: Marking,
    /// It marks a pose on taking it from the queue, not on putting it there.
    pub marks_late: bool,
}

/// The order in which a solution keeps the robot's two cells.
#[derive(Clone, Copy)]
pub enum Ends {
    /// The top or left cell first.
    Sorted,
    /// Each end keeps its place.
    Kept,
    /// After a turn, the pivot first.
    PivotFirst,
    PivotLast,
}

struct Node {
    body: Body,
    depth: usize,
    /// The node before it, and the motion from there.
    from: Option<(usize, Motion)>,
}

/// A finished search. If it found a route, that ends at the last node.
struct Searched {
    nodes: Vec<Node>,
    answer: Option<usize>,
    /// It took a new pose for one that it had seen, so another order may end otherwise.
    confused: bool,
}

impl RobotModel {
    pub const RIGHT: Self = Self {
        allows: |_| true,
        checks_corner: |_| true,
        must_end_flat: false,
        ends: Ends::Sorted,
        key: Marking::Ends,
        marks_late: false,
    };

    /// One search for each order of moves, or just one if the order cannot matter.
    fn searches(&self, map: &Map, orders: u64) -> impl Iterator<Item = Searched> {
        let first = self.search(map, 0);
        let others = 1..if first.confused { orders } else { 1 };
        [first].into_iter().chain(others.map(|order| self.search(map, order)))
    }

    fn search(&self, map: &Map, order: u64) -> Searched {
        let mut rng = Rng::seed_from_u64(order);
        let motions = [false, true].map(|flat| {
            let mut motions = Motion::all(flat);
            motions.retain(|&motion| (self.allows)(motion));
            motions.shuffle(&mut rng);
            motions
        });
        let [mut visited, mut queued] =
            [self.key, Marking::Ends].map(|k| Visited::new(k, map.scale()));
        queued.mark(START);
        // Some solutions forget to mark the start.
        if order % 4 != 3 {
            visited.mark(START);
        }
        let mut nodes = vec![Node { body: START, depth: 0, from: None }];
        let (mut head, mut confused) = (0, false);
        while let Some(&Node { body, depth, .. }) = nodes.get(head) {
            if body.contains(&map.goal()) && (is_flat(body) || !self.must_end_flat) {
                nodes.truncate(head + 1);
                return Searched { nodes, answer: Some(depth), confused };
            }
            if self.marks_late {
                visited.mark(body);
            }
            for &motion in &motions[usize::from(is_flat(body))] {
                let next = self.make(motion, body, map).filter(|&next| !queued.contains(next));
                let Some(next) = next else { continue };
                if visited.contains(next) {
                    confused = true;
                    continue;
                }
                queued.mark(next);
                if !self.marks_late {
                    visited.mark(next);
                }
                nodes.push(Node { body: next, depth: depth + 1, from: Some((head, motion)) });
            }
            head += 1;
        }
        Searched { nodes, answer: None, confused }
    }

    fn make(&self, motion: Motion, body: Body, map: &Map) -> Option<Body> {
        let (next, corner) = motion.apply(body, map.size())?;
        let corner = corner.filter(|_| (self.checks_corner)(motion));
        let is_clear = next.into_iter().chain(corner).all(|cell| map.is_free(cell));
        is_clear.then(|| match self.ends {
            Ends::Sorted => sorted(next),
            Ends::PivotFirst if motion.pivot == Some(1) => [next[1], next[0]],
            Ends::PivotLast if motion.pivot == Some(0) => [next[1], next[0]],
            Ends::Kept | Ends::PivotFirst | Ends::PivotLast => next,
        })
    }
}

impl Searched {
    /// With no route, a solution crashes on its empty queue, or returns nothing, 0, -1, its
    /// "infinity" or the depth that it got to.
    fn ends_like(&self, trial: &Trial<Map>) -> bool {
        let depth = self.nodes.last().map_or(0, |node| node.depth);
        match (self.answer, trial.count()) {
            (Some(answer), count) => count == Some(answer),
            (None, Some(count)) => {
                let is_infinity = count >= trial.input.scale().pow(2).min(2 * trial.expected + 50);
                count == 0 || is_infinity || (depth..=depth + 1).contains(&count)
            }
            (None, None) => matches!(trial.verdict(), Verdict::Wrong | Verdict::Crash),
        }
    }

    fn play(&self) -> Play<Move> {
        let place = |node: &Node| -> Vec<Cell> { sorted(node.body).into() };
        let Some(mut node) = self.answer.and(self.nodes.last()) else {
            return Play::Stuck(self.nodes.iter().map(place).collect());
        };
        let mut steps = Vec::new();
        while let Some((before, motion)) = node.from {
            steps.push(Step::new(Some(motion.name(self.nodes[before].body)), place(node)));
            node = &self.nodes[before];
        }
        steps.push(Step::new(None, place(node)));
        steps.reverse();
        Play::Finishes(steps)
    }
}

impl crate::Model<Map> for RobotModel {
    fn answers(&self, map: &Map) -> RangeInclusive<usize> {
        let answers = self.searches(map, FEW_ORDERS).map(|s| s.answer.unwrap_or(usize::MAX));
        let (low, high) = answers.fold((usize::MAX, 0), |(low, high), n| (low.min(n), high.max(n)));
        low..=high
    }

    // These two sift many maps, most of which one search is enough to reject.
    fn may_fail(&self, map: &Map) -> bool {
        self.search(map, 0).answer != map.fewest()
    }

    fn must_fail(&self, map: &Map) -> bool {
        self.searches(map, FEW_ORDERS).all(|searched| searched.answer != map.fewest())
    }

    fn explains(&self, trial: &Trial<Map>) -> bool {
        self.searches(&trial.input, orders(trial)).any(|searched| searched.ends_like(trial))
    }

    fn play(&self, trial: &Trial<Map>) -> Option<Play<Move>> {
        Some(self.searches(&trial.input, orders(trial)).find(|s| s.ends_like(trial))?.play())
    }

    fn sample(&self, rng: &mut Rng) -> Map {
        match self.key {
            Marking::Joined { .. } => lanes(rng.random_range(12..=24), rng),
            Marking::CellsByOrientation => scattered(rng.random_range(7..=10), rng),
            _ => scattered(rng.random_range(5..=7), rng),
        }
    }
}

/// Fewer on larger maps, so that accounting for an answer always costs about the same.
fn orders(trial: &Trial<Map>) -> u64 {
    (MANY_ORDERS * 64 / trial.input.scale().pow(2) as u64).clamp(FEW_ORDERS, MANY_ORDERS)
}
