//! A breadth-first search for the robot, with settings that turn it into each common mistake.
//!
//! When its visited set mistakes one pose for another, the answer depends on which of them came
//! first, and so on the order in which a solution happens to list its moves. A model then tries
//! many orders, and accounts for an answer if any of them gives it.

use std::ops::RangeInclusive;

use fewest_puzzles::robot::{Map, Move};
use fewest_puzzles::{Cell, Puzzle};
use rand::{RngExt, SeedableRng, seq::SliceRandom};

use super::cases::{corridors, scattered};
use super::free_cells::{Edges, FreeCells};
use super::motion::{Body, Motion, START, is_flat, sorted};
use super::rule::Rule;
use super::tunnels::tunnels;
use super::visited::{Marking, Visited, slot};
use crate::comparison::{Attempt, Comparison, Step, compare};
use crate::mistake::Fit;
use crate::{Contest, Diagnosable, Model, NO_ROUTE, Rng, Trial, Verdict};

/// Orders of moves tried to predict an answer. It is done for thousands of inputs, so they are few.
const FEW_ORDERS: u64 = 4;
/// Orders tried to explain an answer while every mistake is being fitted.
const SOME_ORDERS: u64 = 16;
/// Orders tried before an answer counts against a mistake: enough to find one order in fifty.
const MANY_ORDERS: u64 = 200;
/// A map with more cells than this gets fewer orders, so that the cost is always about the same.
const CELLS_FOR_ALL_ORDERS: u64 = 64;

#[derive(Clone, Copy)]
pub struct RobotModel {
    /// For an upright robot, and for a flat one.
    pub rules: [[Rule; 8]; 2],
    pub start: Body,
    /// Whether a body has arrived, given the real goal.
    pub has_arrived: fn(Body, Cell) -> bool,
    /// Whether both a flat and an upright arrival must be found.
    pub needs_both_arrivals: bool,
    pub edges: Edges,
    pub ends: Ends,
    /// The only end, in the order in which they are kept, that it turns about.
    pub pivot: Option<usize>,
    /// How it marks poses, if that can lose one.
    pub marking: Option<Marking>,
    /// It marks a pose on taking it from the queue, not on putting it there.
    pub marks_late: bool,
    pub turn_seconds: i64,
    /// What it adds to every answer.
    pub extra: i64,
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
    seconds: i64,
    /// The node before it, and the motion from there.
    from: Option<(usize, Motion)>,
}

/// A finished search. If it found a route, that ends at the last node.
struct SearchResult {
    nodes: Vec<Node>,
    answer: i64,
    /// Another order of moves may end otherwise.
    depends_on_order: bool,
}

impl Default for RobotModel {
    fn default() -> Self {
        Self {
            rules: [false, true].map(|flat| Motion::all(flat).map(Rule::real)),
            start: START,
            has_arrived: |body, goal| body.contains(&goal),
            needs_both_arrivals: false,
            edges: Edges::Real,
            ends: Ends::Sorted,
            pivot: None,
            marking: None,
            marks_late: false,
            turn_seconds: 1,
            extra: 0,
        }
    }
}

impl RobotModel {
    /// Whether the order of the moves can change its answer even if no mark is in the way.
    fn always_depends_on_order(&self) -> bool {
        self.turn_seconds != 1
    }

    /// Changes the rule of each motion that is `chosen`.
    pub fn change_rules(&mut self, chosen: impl Fn(Motion) -> bool, change: impl FnMut(&mut Rule)) {
        self.rules.as_flattened_mut().iter_mut().filter(|it| chosen(it.motion)).for_each(change);
    }

    /// One search for each order of moves, or just one if the order cannot matter.
    fn searches(&self, map: &Map, orders: u64) -> impl Iterator<Item = SearchResult> {
        let orders =
            (orders * CELLS_FOR_ALL_ORDERS / map.scale().pow(2) as u64).clamp(FEW_ORDERS, orders);
        let first = self.search(map, 0);
        let others = 1..if first.depends_on_order { orders } else { 1 };
        [first].into_iter().chain(others.map(|order| self.search(map, order)))
    }

    fn search(&self, map: &Map, order: u64) -> SearchResult {
        let (mut rules, cells) = (self.rules, FreeCells::new(map, self.edges));
        if order > 0 {
            let mut rng = Rng::seed_from_u64(order);
            rules.iter_mut().for_each(|rules| rules.shuffle(&mut rng));
        }
        let (side, start, goal) =
            (cells.side, self.start.map(|it| cells.cell(it)), cells.cell(map.goal()));
        let mut queued = vec![false; 4 * side * side];
        let mut visited = self.marking.map(|marking| Visited::new(marking, side));
        queued[slot(start, side)] = true;
        // Some solutions forget to mark the start.
        visited.iter_mut().filter(|_| order % 4 != 3).for_each(|it| it.mark(start));
        let mut nodes = Vec::with_capacity(side * side);
        nodes.push(Node { body: start, seconds: self.extra, from: None });
        let (mut head, mut arrival, mut depends_on_order) =
            (0, None, self.always_depends_on_order());
        while let Some(&Node { body, seconds, .. }) = nodes.get(head) {
            if (self.has_arrived)(body, goal) {
                let (flat, seconds) = *arrival.get_or_insert((is_flat(body), seconds));
                if !self.needs_both_arrivals || flat != is_flat(body) {
                    nodes.truncate(head + 1);
                    return SearchResult { nodes, answer: seconds, depends_on_order };
                }
            }
            visited.iter_mut().filter(|_| self.marks_late).for_each(|it| it.mark(body));
            let window = cells.window(body[0].min(body[1]));
            for rule in &rules[usize::from(is_flat(body))] {
                let next =
                    self.make(rule, body, window, side).filter(|&next| !queued[slot(next, side)]);
                let Some(next) = next else { continue };
                if visited.as_ref().is_some_and(|visited| visited.contains(next)) {
                    depends_on_order = true;
                    continue;
                }
                queued[slot(next, side)] = true;
                visited.iter_mut().filter(|_| !self.marks_late).for_each(|it| it.mark(next));
                let seconds = seconds + rule.motion.pivot.map_or(1, |_| self.turn_seconds);
                nodes.push(Node { body: next, seconds, from: Some((head, rule.motion)) });
            }
            head += 1;
        }
        SearchResult { nodes, answer: NO_ROUTE, depends_on_order }
    }

    #[inline]
    fn make(&self, rule: &Rule, body: Body, window: u16, side: usize) -> Option<Body> {
        // A rule counts the ends from the top or left, and a solution as it keeps them.
        let is_reversed = body[0] > body[1];
        let pivot = rule.motion.pivot.map(|end| end ^ usize::from(is_reversed));
        if pivot.zip(self.pivot).is_some_and(|(pivot, only)| pivot != only) {
            return None;
        }
        let [one, other] = rule.apply(body[usize::from(is_reversed)], window, side)?;
        let swaps = match (self.ends, pivot) {
            (Ends::Sorted, _) => one > other,
            (Ends::PivotFirst, Some(1)) | (Ends::PivotLast, Some(0)) => !is_reversed,
            _ => is_reversed,
        };
        Some(if swaps { [other, one] } else { [one, other] })
    }
}

impl SearchResult {
    /// With no route, a solution crashes on its empty queue, or returns its value for that, or
    /// the depth that it got to.
    fn ends_like(&self, trial: &Trial<Map>) -> bool {
        let depth = self.nodes.last().map_or(0, |node| node.seconds);
        let is_given_up = |count| {
            (depth..=depth + 1).contains(&count) || count >= trial.input.scale().pow(2) as i64
        };
        match self.answer {
            NO_ROUTE => {
                trial.is_no_route()
                    || trial.verdict() == Verdict::Crash
                    || trial.integer().is_some_and(is_given_up)
            }
            answer => trial.integer() == Some(answer),
        }
    }

    fn attempt(&self) -> Attempt<Move> {
        let cells = |node: &Node| -> Vec<Cell> { sorted(node.body).into() };
        let Some(mut node) = self.nodes.last().filter(|_| self.answer != NO_ROUTE) else {
            return Attempt::Stuck(self.nodes.iter().map(cells).collect());
        };
        let mut steps = Vec::new();
        while let Some((before, motion)) = node.from {
            let before = &self.nodes[before];
            let made = Some(motion.made_from(sorted(before.body)));
            steps.push(Step { made, cells: cells(node), counted: node.seconds > before.seconds });
            node = before;
        }
        steps.push(Step::new(None, cells(node)));
        steps.reverse();
        Attempt::Finishes(steps)
    }
}

impl Model<Map> for RobotModel {
    fn answers(&self, map: &Map) -> RangeInclusive<i64> {
        let answers = self.searches(map, FEW_ORDERS).map(|searched| searched.answer);
        let (low, high) = answers.fold((NO_ROUTE, 0), |(low, high), n| (low.min(n), high.max(n)));
        low..=high
    }

    fn fit(&self, trial: &Trial<Map>, thorough: bool) -> Fit {
        let orders = if thorough { MANY_ORDERS } else { SOME_ORDERS };
        let mut fits = self.searches(&trial.input, orders).map(|it| it.ends_like(trial));
        match fits.next() {
            Some(true) if fits.by_ref().take(FEW_ORDERS as usize - 1).all(|fits| fits) => {
                Fit::Exact
            }
            Some(false) if !fits.any(|fits| fits) => Fit::Miss,
            _ => Fit::Possible,
        }
    }

    fn is_order_dependent(&self) -> bool {
        self.marking.is_some() || self.always_depends_on_order()
    }

    fn comparison(&self, map: &Map) -> Option<Comparison<Move>> {
        // These models give counts that no route on the map has.
        if self.needs_both_arrivals || matches!(self.edges, Edges::Open { .. } | Edges::Wrapped) {
            return None;
        }
        let answer = map.answer() as i64;
        compare(map, self.searches(map, MANY_ORDERS).find(|it| it.answer != answer)?.attempt())
    }

    fn makes(&self, position: &Map, step: Move) -> bool {
        let (body, mut after) = (position.robot().cells(), position.clone());
        let rules = &self.rules[usize::from(is_flat(body))];
        let window = FreeCells::new(position, Edges::Real).window(body[0]);
        // Which end is kept first depends on the way here.
        let unordered = Self { pivot: None, ends: Ends::Sorted, ..*self };
        let reaches = |rule, after: &Map| {
            unordered.make(rule, body, window, position.scale()) == Some(after.robot().cells())
        };
        after.play(step).is_ok() && rules.iter().any(|rule| reaches(rule, &after))
    }

    fn sample(&self, rng: &mut Rng) -> Map {
        match self.marking {
            Some(Marking::Joined { .. }) => corridors(rng.random_range(12..=24), rng),
            Some(Marking::CellsByOrientation) => scattered(rng.random_range(7..=10), rng),
            _ if rng.random_ratio(1, 12) => {
                let map = corridors(rng.random_range(7..=10), rng);
                map.symmetries().pop().filter(|_| rng.random()).unwrap_or(map)
            }
            _ if rng.random_ratio(1, 3) => tunnels(rng.random_range(5..=8), rng),
            _ => scattered(rng.random_range(5..=7), rng),
        }
    }
}
