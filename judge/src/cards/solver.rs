//! A [`CardsModel`] at work on one board.
//!
//! It clears a pair at a time. A shortcut narrows its choice of the next pair and its first card
//! to those that look best by some measure. People break the ties that remain in every possible
//! way, so it gives the range from the luckiest tie-break to the unluckiest.

use std::ops::RangeInclusive;

use fewest_puzzles::Cell;
use fewest_puzzles::cards::Key;

use super::layout::{CELLS, Layout, cell, index};
use super::model::{CardsModel, Removal, Shortcut};
use super::walk::Walks;
use crate::{Comparison, Divergence, NO_ROUTE, Step};

/// One way to clear one pair.
#[derive(Clone, Copy)]
pub struct Leg {
    /// The cells of the cursor, the first card and the second.
    pub stops: [usize; 3],
    /// The keys from each stop to the next.
    pub keys: [i64; 2],
    /// The keys from the cursor to the nearer of the two cards.
    pub nearer: i64,
    /// The pairs that stop Ctrl on each of the two walks.
    seen: [usize; 2],
    /// The pairs that are left afterwards.
    rest: usize,
}

/// What it takes to finish from some point.
#[derive(Clone, Copy)]
struct Outlook {
    luckiest: i64,
    unluckiest: i64,
}

pub struct Solver {
    pub walks: Walks,
    model: CardsModel,
    labels: [u8; CELLS],
    start: usize,
    known: Vec<Option<Outlook>>,
}

impl Solver {
    pub fn new(model: CardsModel, layout: &Layout) -> Self {
        let Cell { row, col } = cell(layout.cursor);
        let start = if model.swaps_cursor { index(Cell::new(col, row)) } else { layout.cursor };
        let mut pairs = layout.pairs();
        if model.in_reading_order {
            pairs.sort_unstable();
        }
        let known = vec![None; CELLS << pairs.len()];
        Self { walks: Walks::new(pairs, model.keys), model, labels: layout.labels, start, known }
    }

    /// How many different lists of keys are best. Where there is one, any slip on it shows.
    pub fn best_lines(layout: &Layout) -> u64 {
        let mut solver = Self::new(CardsModel::default(), layout);
        solver.lines(solver.walks.all_pairs(), solver.start)
    }

    fn lines(&mut self, left: usize, cursor: usize) -> u64 {
        let (fewest, mut lines) = (self.outlook(left, cursor).luckiest, u64::from(left == 0));
        for leg @ Leg { stops: [_, first, second], .. } in self.legs(left, cursor) {
            if self.cost(&leg) + self.after(&leg).luckiest == fewest {
                let ways =
                    self.walks.ways(left, cursor, first) * self.walks.ways(left, first, second);
                lines += ways * self.lines(leg.rest, second);
            }
        }
        lines
    }

    pub fn answers(&mut self) -> RangeInclusive<i64> {
        let Outlook { luckiest, unluckiest, .. } = match self.model.removal {
            Removal::ForGood(search) => {
                let enters = self.model.enters * self.walks.pairs.len() as i64;
                let keys = search.walked(&mut self.walks, self.start) + enters;
                Outlook { luckiest: keys, unluckiest: keys }
            }
            _ => self.outlook(self.walks.all_pairs(), self.start),
        };
        let total = |keys| if keys > NO_ROUTE / 2 { NO_ROUTE } else { keys + self.model.extra };
        total(luckiest)..=total(unluckiest)
    }

    /// Steps that it may take, and that it counts as exactly `keys`.
    pub fn line(&mut self, keys: i64) -> Option<Vec<Step<Key>>> {
        let legs = self.finish(self.walks.all_pairs(), self.start, keys - self.model.extra)?;
        Some(self.steps(&legs))
    }

    /// The `best` line, beside one that loses no key until `measure` takes a pair the wrong way round.
    pub fn wrong_way_round(
        &mut self,
        measure: fn(&Leg) -> i64,
        best: Vec<Step<Key>>,
    ) -> Option<Comparison<Key>> {
        let mut openings = vec![(Vec::new(), self.walks.all_pairs(), self.start)];
        while let Some((opening, left, cursor)) = openings.pop() {
            let (legs, fewest) = (self.legs(left, cursor), self.outlook(left, cursor).luckiest);
            for (index, &good) in legs.iter().enumerate() {
                let bad = legs[index ^ 1];
                let [after_good, after_bad] = [good, bad].map(|leg| self.after(&leg).luckiest);
                if self.cost(&good) + after_good > fewest {
                    continue;
                } else if measure(&bad) > measure(&good) || self.cost(&bad) + after_bad == fewest {
                    openings.push(([&opening[..], &[good]].concat(), good.rest, good.stops[2]));
                    continue;
                }
                let at = self.steps(&opening).len() + bad.keys[0] as usize;
                let rest = self.finish(bad.rest, bad.stops[2], after_bad)?;
                let mistaken = self.steps(&[&opening[..], &[bad], &rest].concat());
                let divergence = Divergence::OtherCard(cell(good.stops[1]));
                return Some(Comparison { mistaken, best, at, divergence });
            }
        }
        None
    }

    fn outlook(&mut self, left: usize, cursor: usize) -> Outlook {
        if left == 0 {
            return Outlook { luckiest: 0, unluckiest: 0 };
        } else if let Some(known) = self.known[left * CELLS + cursor] {
            return known;
        }
        let mut best = Outlook { luckiest: i64::MAX, unluckiest: i64::MAX };
        let (legs, shortcut) = (self.legs(left, cursor), self.model.shortcut);
        let ties = |one: &Leg, other: &Leg| match shortcut {
            Shortcut::None | Shortcut::FlipsStart => false,
            Shortcut::WithinPair(_) => one.rest == other.rest,
            Shortcut::Greedy(_) => true,
        };
        for tied in legs.chunk_by(ties) {
            let mut unluckiest = i64::MIN;
            for leg in tied {
                let (keys, then) = (self.cost(leg), self.after(leg));
                unluckiest = unluckiest.max(keys + then.unluckiest);
                best.luckiest = best.luckiest.min(keys + then.luckiest);
            }
            best.unluckiest = best.unluckiest.min(unluckiest);
        }
        *self.known[left * CELLS + cursor].insert(best)
    }

    fn after(&mut self, leg: &Leg) -> Outlook {
        self.outlook(leg.rest, self.model.ends_on.map_or(leg.stops[2], |end| end(leg.stops)))
    }

    fn cost(&self, leg: &Leg) -> i64 {
        leg.keys[0] + leg.keys[1] + self.model.enters
    }

    /// Legs that clear `left` in exactly `keys`.
    fn finish(&mut self, left: usize, cursor: usize, keys: i64) -> Option<Vec<Leg>> {
        if left == 0 || keys < 0 {
            return (keys == 0).then(Vec::new);
        }
        self.legs(left, cursor).into_iter().find_map(|leg| {
            let rest = self.finish(leg.rest, leg.stops[2], keys - self.cost(&leg))?;
            Some([vec![leg], rest].concat())
        })
    }

    fn steps(&mut self, legs: &[Leg]) -> Vec<Step<Key>> {
        let mut steps = vec![Step::new(None, vec![cell(self.start)])];
        for (leg, card) in legs.iter().flat_map(|leg| [(leg, 0), (leg, 1)]) {
            let (from, to) = (leg.stops[card], leg.stops[card + 1]);
            let mut here = from;
            while let Some(&(key, next)) =
                self.walks.best_keys(leg.seen[card], [from, here, to]).first()
            {
                steps.push(Step::new(Some(key), vec![cell(next)]));
                here = next;
            }
            let counted = (card as i64) < self.model.enters;
            steps.push(Step { made: Some(Key::Enter), place: vec![cell(to)], counted });
        }
        steps
    }

    /// The legs that the shortcut leaves, pair by pair.
    fn legs(&mut self, left: usize, cursor: usize) -> Vec<Leg> {
        let mut legs = Vec::with_capacity(2 * self.walks.pairs.len());
        let pairs = (0..self.walks.pairs.len()).filter(|pair| left >> pair & 1 == 1);
        for pair in pairs.take(if self.model.keeps_order { 1 } else { CELLS }) {
            let [one, other] = self.walks.pairs[pair];
            let seen = [0, 1].map(|walk| self.seen(left, pair, walk));
            let there = [one, other].map(|card| self.walks.between(seen[0], cursor, card));
            let (nearer, rest) = (there[0].min(there[1]), left ^ 1 << pair);
            for (first, second, there) in [(one, other, there[0]), (other, one, there[1])] {
                let second = if self.model.matches_itself { first } else { second };
                let keys = [there, self.walks.between(seen[1], first, second)];
                legs.push(Leg { stops: [cursor, first, second], keys, nearer, seen, rest });
            }
        }
        let measure = match self.model.shortcut {
            Shortcut::None => return legs,
            Shortcut::WithinPair(measure) | Shortcut::Greedy(measure) => measure,
            Shortcut::FlipsStart => |leg: &Leg| i64::from(leg.stops[0] != leg.stops[1]),
        };
        let beats = |rival: &Leg, leg: &Leg| {
            let same_pair = rival.rest == leg.rest;
            measure(rival) < measure(leg)
                && (same_pair || !matches!(self.model.shortcut, Shortcut::WithinPair(_)))
        };
        legs.iter().filter(|leg| !legs.iter().any(|rival| beats(rival, leg))).copied().collect()
    }

    /// The pairs that stop Ctrl on the first or the second `walk` of `pair`.
    fn seen(&self, left: usize, pair: usize, walk: usize) -> usize {
        let present = match self.model.removal {
            Removal::Never => self.walks.all_pairs(),
            Removal::BeforeWalk(first) if walk >= first => left ^ 1 << pair,
            _ => left,
        };
        let label = |pair: usize| self.labels[self.walks.pairs[pair][0]];
        let stops = |other: &usize| (self.model.stops)(label(*other), label(pair));
        present & (0..self.walks.pairs.len()).filter(stops).fold(0, |seen, other| seen | 1 << other)
    }
}
