//! A [`CardsModel`] at work on one board.
//!
//! It clears a pair at a time. A shortcut narrows its choice of the next pair and its first card
//! to those that look best by some measure. People break the ties that remain in every possible
//! way, so it gives the range from the luckiest tie-break to the unluckiest.

use std::ops::RangeInclusive;

use fewest_puzzles::cards::{Board, Key};
use fewest_puzzles::{Cell, Puzzle, set_bits};
use rand::RngExt;

use super::layout::{CELLS, Layout, cell, index};
use super::model::{CardsModel, PairPlan, Removal, Shortcut};
use super::walk::{Walks, mask};
use crate::comparison::{Attempt, best_route, compare};
use crate::mistake::Fit;
use crate::{Comparison, Contest, Divergence, Model, NO_ROUTE, Rng, Step, Trial, Verdict};

/// The keys that it counts from some position to the end, with the best and the worst tie-breaks.
#[derive(Clone, Copy)]
struct KeyRange {
    luckiest: i64,
    unluckiest: i64,
}

/// In its methods, `left` has a bit for each pair that is still on the board.
pub struct Solver {
    walks: Walks,
    model: CardsModel,
    labels: [u8; CELLS],
    start: usize,
    /// The memo of `keys_left`.
    known: Vec<Option<KeyRange>>,
}

impl Solver {
    fn new(model: CardsModel, layout: &Layout) -> Self {
        let Cell { row, col } = cell(layout.cursor);
        let start = if model.swaps_cursor { index(Cell::new(col, row)) } else { layout.cursor };
        let mut pairs = layout.pairs();
        if model.in_reading_order {
            pairs.sort_unstable();
        }
        let known = vec![None; CELLS << pairs.len()];
        Self { walks: Walks::new(pairs, model.keys), model, labels: layout.labels, start, known }
    }

    /// How many different lists of keys are best. Where there is one, any fault on it shows.
    pub fn best_routes(layout: &Layout) -> u64 {
        let mut solver = Self::new(CardsModel::default(), layout);
        solver.routes(solver.walks.all_pairs(), solver.start)
    }

    fn routes(&mut self, left: usize, cursor: usize) -> u64 {
        let (fewest, mut routes) = (self.keys_left(left, cursor).luckiest, u64::from(left == 0));
        for plan @ PairPlan { stops: [_, first, second], .. } in self.plans(left, cursor) {
            if self.cost(&plan) + self.after(&plan).luckiest == fewest {
                let ways =
                    self.walks.ways(left, cursor, first) * self.walks.ways(left, first, second);
                routes += ways * self.routes(plan.rest, second);
            }
        }
        routes
    }

    fn answers(&mut self) -> RangeInclusive<i64> {
        let KeyRange { luckiest, unluckiest } = match self.model.removal {
            Removal::ForGood(search) => {
                let enters = self.model.enters * self.walks.pairs.len() as i64;
                let keys = search.walked(&mut self.walks, self.start) + enters;
                KeyRange { luckiest: keys, unluckiest: keys }
            }
            _ => self.keys_left(self.walks.all_pairs(), self.start),
        };
        let total = |keys| if keys > NO_ROUTE / 2 { NO_ROUTE } else { keys + self.model.extra };
        total(luckiest)..=total(unluckiest)
    }

    /// A route that loses no key until `measure` picks the wrong card of a pair, beside `best`.
    fn wrong_card_first(
        &mut self,
        measure: fn(&PairPlan) -> i64,
        best: Vec<Step<Key>>,
    ) -> Option<Comparison<Key>> {
        let mut prefixes = vec![(Vec::new(), self.walks.all_pairs(), self.start)];
        while let Some((prefix, left, cursor)) = prefixes.pop() {
            let (plans, fewest) = (self.plans(left, cursor), self.keys_left(left, cursor).luckiest);
            for (index, &good) in plans.iter().enumerate() {
                // The two plans of a pair stand side by side.
                let bad = plans[index ^ 1];
                let [after_good, after_bad] = [good, bad].map(|plan| self.after(&plan).luckiest);
                if self.cost(&good) + after_good > fewest {
                    continue;
                } else if measure(&bad) > measure(&good) || self.cost(&bad) + after_bad == fewest {
                    prefixes.push(([&prefix[..], &[good]].concat(), good.rest, good.stops[2]));
                    continue;
                }
                let at = self.steps(&prefix).len() + bad.keys[0] as usize;
                let rest = self.finish(bad.rest, bad.stops[2], after_bad)?;
                let mistaken = self.steps(&[&prefix[..], &[bad], &rest].concat());
                let divergence = Divergence::OtherCard(cell(good.stops[1]));
                return Some(Comparison { mistaken, best, at, divergence });
            }
        }
        None
    }

    fn keys_left(&mut self, left: usize, cursor: usize) -> KeyRange {
        if left == 0 {
            return KeyRange { luckiest: 0, unluckiest: 0 };
        } else if let Some(known) = self.known[left * CELLS + cursor] {
            return known;
        }
        let mut best = KeyRange { luckiest: i64::MAX, unluckiest: i64::MAX };
        let (plans, shortcut) = (self.plans(left, cursor), self.model.shortcut);
        let ties = |one: &PairPlan, other: &PairPlan| match shortcut {
            Shortcut::None | Shortcut::FlipsStart => false,
            Shortcut::WithinPair(_) => one.rest == other.rest,
            Shortcut::Greedy(_) => true,
        };
        for tied in plans.chunk_by(ties) {
            let mut unluckiest = i64::MIN;
            for plan in tied {
                let (keys, then) = (self.cost(plan), self.after(plan));
                unluckiest = unluckiest.max(keys + then.unluckiest);
                best.luckiest = best.luckiest.min(keys + then.luckiest);
            }
            best.unluckiest = best.unluckiest.min(unluckiest);
        }
        *self.known[left * CELLS + cursor].insert(best)
    }

    fn after(&mut self, plan: &PairPlan) -> KeyRange {
        self.keys_left(plan.rest, self.model.ends_on.map_or(plan.stops[2], |end| end(plan.stops)))
    }

    fn cost(&self, plan: &PairPlan) -> i64 {
        plan.keys[0] + plan.keys[1] + self.model.enters
    }

    /// Plans that clear `left` in exactly `keys`.
    fn finish(&mut self, left: usize, cursor: usize, keys: i64) -> Option<Vec<PairPlan>> {
        if left == 0 || keys < 0 {
            return (keys == 0).then(Vec::new);
        }
        self.plans(left, cursor).into_iter().find_map(|plan| {
            let rest = self.finish(plan.rest, plan.stops[2], keys - self.cost(&plan))?;
            Some([vec![plan], rest].concat())
        })
    }

    fn steps(&mut self, plans: &[PairPlan]) -> Vec<Step<Key>> {
        let mut steps = vec![Step::new(None, vec![cell(self.start)])];
        for (plan, card) in plans.iter().flat_map(|plan| [(plan, 0), (plan, 1)]) {
            let (from, to) = (plan.stops[card], plan.stops[card + 1]);
            let mut here = from;
            while let Some(&(key, next)) =
                self.walks.best_keys(plan.blockers[card], [from, here, to]).first()
            {
                steps.push(Step::new(Some(key), vec![cell(next)]));
                here = next;
            }
            let counted = (card as i64) < self.model.enters;
            steps.push(Step { made: Some(Key::Enter), cells: vec![cell(to)], counted });
        }
        steps
    }

    /// The plans that the shortcut leaves, pair by pair.
    fn plans(&mut self, left: usize, cursor: usize) -> Vec<PairPlan> {
        let mut plans = Vec::with_capacity(2 * self.walks.pairs.len());
        for pair in set_bits(left).take(if self.model.keeps_order { 1 } else { CELLS }) {
            let [one, other] = self.walks.pairs[pair];
            let blockers = [0, 1].map(|walk| self.blockers(left, pair, walk));
            let there = [one, other].map(|card| self.walks.between(blockers[0], cursor, card));
            let (nearer, rest) = (there[0].min(there[1]), left ^ 1 << pair);
            for (first, second, there) in [(one, other, there[0]), (other, one, there[1])] {
                let second = if self.model.matches_itself { first } else { second };
                let keys = [there, self.walks.between(blockers[1], first, second)];
                let stops = [cursor, first, second];
                plans.push(PairPlan { stops, keys, nearer, blockers, rest });
            }
        }
        let measure = match self.model.shortcut {
            Shortcut::None => return plans,
            Shortcut::WithinPair(measure) | Shortcut::Greedy(measure) => measure,
            Shortcut::FlipsStart => |plan: &PairPlan| i64::from(plan.stops[0] != plan.stops[1]),
        };
        let beats = |rival: &PairPlan, plan: &PairPlan| {
            let same_pair = rival.rest == plan.rest;
            measure(rival) < measure(plan)
                && (same_pair || !matches!(self.model.shortcut, Shortcut::WithinPair(_)))
        };
        plans.iter().filter(|plan| !plans.iter().any(|rival| beats(rival, plan))).copied().collect()
    }

    /// The pairs that stop Ctrl on the first or the second `walk` of `pair`.
    fn blockers(&self, left: usize, pair: usize, walk: usize) -> usize {
        let present = match self.model.removal {
            Removal::Never => self.walks.all_pairs(),
            Removal::BeforeWalk(first) if walk >= first => left ^ 1 << pair,
            _ => left,
        };
        let label = |pair: usize| self.labels[self.walks.pairs[pair][0]];
        let stops = |other: &usize| (self.model.stops)(label(*other), label(pair));
        let stopping = (0..self.walks.pairs.len()).filter(stops);
        present & usize::from(mask(stopping))
    }
}

impl Model<Board> for CardsModel {
    fn answers(&self, input: &Board) -> RangeInclusive<i64> {
        Solver::new(*self, &Layout::of(input)).answers()
    }

    fn fit(&self, trial: &Trial<Board>, _: bool) -> Fit {
        let mut solver = Solver::new(*self, &Layout::of(&trial.input));
        let answers = solver.answers();
        let can_give = trial.integer().is_some_and(|count| answers.contains(&count))
            || *answers.end() == NO_ROUTE && trial.is_no_route()
            || solver.walks.any_failed && trial.verdict() == Verdict::Crash;
        match can_give {
            true if answers.start() == answers.end() => Fit::Exact,
            true => Fit::Possible,
            false => Fit::Miss,
        }
    }

    fn comparison(&self, input: &Board) -> Option<Comparison<Key>> {
        // Its own route may first go wrong in its choice of pair, which the words are not about.
        if let Shortcut::WithinPair(measure) = self.shortcut {
            let mut right = Solver::new(Self::default(), &Layout::of(input));
            return right.wrong_card_first(measure, best_route(input));
        }
        let mut solver = Solver::new(*self, &Layout::of(input));
        let (luckiest, unluckiest) = solver.answers().into_inner();
        let keys = if luckiest == input.answer() as i64 { unluckiest } else { luckiest };
        // The other models give counts that no one list of keys has.
        let has_route = !solver.walks.any_failed
            && !matches!(self.removal, Removal::ForGood(_))
            && self.ends_on.is_none()
            && self.keys.skips_ctrl.is_none()
            && self.keys.if_already_there == 0
            && !self.matches_itself;
        let plans = solver.finish(solver.walks.all_pairs(), solver.start, keys - self.extra);
        compare(input, Attempt::Finishes(solver.steps(&plans.filter(|_| has_route)?)))
    }

    fn makes(&self, position: &Board, key: Key) -> bool {
        let cards = mask(position.cards().map(|(cell, _)| index(cell)));
        let mut after = position.clone();
        let ends = self.keys.ends(cards, index(position.cursor()), key);
        after.play(key).is_ok() && ends >> index(after.cursor()) & 1 == 1
    }

    fn sample(&self, rng: &mut Rng) -> Board {
        Layout::deal([1, 2, 2, 2, 3, 3][rng.random_range(0..6)], rng).board()
    }
}
