//! A card solver with dials, each of which turns it into a common mistake.
//!
//! It clears a pair at a time. A shortcut narrows its choice of the next pair and its first card
//! to those that look best by some measure. People break the ties that remain in every possible
//! way, so a model gives the range from the luckiest tie-break to the unluckiest.

use std::ops::RangeInclusive;

use fewest_puzzles::Cell;
use fewest_puzzles::cards::{Board, Key};
use rand::RngExt;

use super::layout::{CELLS, Layout, cell, index};
use super::walk::{Ctrl, Walks};
use crate::contrast::{Play, Step};
use crate::{Rng, Trial};

#[derive(Clone, Copy)]
pub struct CardsModel {
    pub ctrl: Ctrl,
    pub shortcut: Shortcut,
    /// How many of a pair's two Enters it counts.
    pub enters: usize,
    pub swaps_cursor: bool,
}

#[derive(Clone, Copy)]
pub enum Shortcut {
    None,
    /// It tries each pair, but only in the direction that is least by this measure.
    WithinPair(fn(&Leg) -> usize),
    /// It tries only the pair and direction that is least by this measure.
    Greedy(fn(&Leg) -> usize),
    /// It begins with the card under the cursor, if there is one.
    FlipsStart,
}

/// One way to clear one pair.
#[derive(Clone, Copy)]
pub struct Leg {
    /// The cells of the cursor, the first card and the second.
    stops: [usize; 3],
    /// The keys from each stop to the next.
    keys: [usize; 2],
    /// The keys from the cursor to the nearer of the two cards.
    nearer: usize,
    /// The pairs that are left afterwards.
    rest: usize,
    ways: u64,
}

impl Leg {
    pub fn keys(&self) -> usize {
        self.keys[0] + self.keys[1]
    }

    pub fn keys_to_first(&self) -> usize {
        self.keys[0]
    }

    pub fn keys_to_pair(&self) -> usize {
        self.nearer
    }

    pub fn cells_to_first(&self) -> usize {
        let (from, to) = (cell(self.stops[0]), cell(self.stops[1]));
        from.row.abs_diff(to.row) + from.col.abs_diff(to.col)
    }
}

/// What it takes to finish from some point.
#[derive(Clone, Copy)]
struct Outlook {
    luckiest: usize,
    unluckiest: usize,
    /// How many lines of play take `luckiest` keys.
    lines: u64,
}

impl CardsModel {
    pub const RIGHT: Self =
        Self { ctrl: Ctrl::Real, shortcut: Shortcut::None, enters: 2, swaps_cursor: false };

    /// How many different lists of keys are best. Where there is one, any slip on it shows.
    pub fn best_lines(layout: &Layout) -> u64 {
        Solver::new(Self::RIGHT, layout).opening().lines
    }
}

impl crate::Model<Board> for CardsModel {
    fn answers(&self, input: &Board) -> RangeInclusive<usize> {
        let outlook = Solver::new(*self, &Layout::of(input)).opening();
        outlook.luckiest..=outlook.unluckiest
    }

    fn explains(&self, trial: &Trial<Board>) -> bool {
        trial.count().is_some_and(|count| self.answers(&trial.input).contains(&count))
    }

    fn play(&self, trial: &Trial<Board>) -> Option<Play<Key>> {
        let mut game = Solver::new(*self, &Layout::of(&trial.input));
        let rest = game.line(game.walks.all_pairs(), game.start, trial.count()?)?;
        Some(Play::Finishes([vec![Step::new(None, vec![cell(game.start)])], rest].concat()))
    }

    fn sample(&self, rng: &mut Rng) -> Board {
        Layout::deal(if rng.random_ratio(1, 4) { 3 } else { 2 }, rng).board()
    }
}

/// A model at work on one board.
struct Solver {
    model: CardsModel,
    start: usize,
    walks: Walks,
    known: Vec<Option<Outlook>>,
}

impl Solver {
    fn new(model: CardsModel, layout: &Layout) -> Self {
        let Cell { row, col } = cell(layout.cursor);
        let start = if model.swaps_cursor { index(Cell::new(col, row)) } else { layout.cursor };
        let walks = Walks::new(layout.pairs(), model.ctrl);
        Self { model, start, known: vec![None; CELLS << walks.pairs.len()], walks }
    }

    fn opening(&mut self) -> Outlook {
        self.outlook(self.walks.all_pairs(), self.start)
    }

    fn outlook(&mut self, left: usize, cursor: usize) -> Outlook {
        if left == 0 {
            return Outlook { luckiest: 0, unluckiest: 0, lines: 1 };
        } else if let Some(known) = self.known[left * CELLS + cursor] {
            return known;
        }
        let mut best = Outlook { luckiest: usize::MAX, unluckiest: usize::MAX, lines: 0 };
        let (legs, shortcut) = (self.legs(left, cursor), self.model.shortcut);
        for tied in legs.chunk_by(|one, other| shortcut.picks_one_of(one, other)) {
            let mut unluckiest = 0;
            for leg in tied {
                let (keys, then) = (self.cost(leg), self.outlook(leg.rest, leg.stops[2]));
                unluckiest = unluckiest.max(keys + then.unluckiest);
                if keys + then.luckiest < best.luckiest {
                    (best.luckiest, best.lines) = (keys + then.luckiest, 0);
                }
                if keys + then.luckiest == best.luckiest {
                    best.lines += leg.ways * then.lines;
                }
            }
            best.unluckiest = best.unluckiest.min(unluckiest);
        }
        *self.known[left * CELLS + cursor].insert(best)
    }

    /// Steps that it may take, and that it counts as exactly `keys`.
    fn line(&mut self, left: usize, cursor: usize, keys: usize) -> Option<Vec<Step<Key>>> {
        if left == 0 {
            return (keys == 0).then(Vec::new);
        }
        self.legs(left, cursor).into_iter().find_map(|leg| {
            let rest = self.line(leg.rest, leg.stops[2], keys.checked_sub(self.cost(&leg))?)?;
            let mut steps = Vec::new();
            for card in 0..2 {
                let (from, to) = (leg.stops[card], leg.stops[card + 1]);
                let walk = self.walks.keys(left, from, to).into_iter();
                steps.extend(walk.map(|(key, to)| Step::new(Some(key), vec![cell(to)])));
                let counted = card < self.model.enters;
                steps.push(Step { made: Some(Key::Enter), place: vec![cell(to)], counted });
            }
            Some([steps, rest].concat())
        })
    }

    fn cost(&self, leg: &Leg) -> usize {
        leg.keys() + self.model.enters
    }

    /// The legs that the shortcut leaves, pair by pair.
    fn legs(&mut self, left: usize, cursor: usize) -> Vec<Leg> {
        let mut legs = Vec::with_capacity(2 * self.walks.pairs.len());
        for pair in (0..self.walks.pairs.len()).filter(|pair| left >> pair & 1 == 1) {
            let [one, other] = self.walks.pairs[pair];
            for stops @ [_, first, second] in [[cursor, one, other], [cursor, other, one]] {
                let there = self.walks.between(left, cursor, first);
                let across = self.walks.between(left, first, second);
                let nearer = there.keys.min(self.walks.between(left, cursor, second).keys);
                let (keys, ways) = ([there.keys, across.keys], there.ways * across.ways);
                legs.push(Leg { stops, keys, nearer, rest: left ^ 1 << pair, ways });
            }
        }
        let measure = match self.model.shortcut {
            Shortcut::None => return legs,
            Shortcut::WithinPair(measure) | Shortcut::Greedy(measure) => measure,
            Shortcut::FlipsStart => |leg: &Leg| usize::from(leg.keys_to_first() > 0),
        };
        let beats = |rival: &Leg, leg: &Leg| {
            let same_pair = rival.rest == leg.rest;
            measure(rival) < measure(leg)
                && (same_pair || !matches!(self.model.shortcut, Shortcut::WithinPair(_)))
        };
        legs.iter().filter(|leg| !legs.iter().any(|rival| beats(rival, leg))).copied().collect()
    }
}

impl Shortcut {
    /// Whether a tie-break drops one of these two legs unseen.
    fn picks_one_of(self, one: &Leg, other: &Leg) -> bool {
        match self {
            Self::None | Self::FlipsStart => false,
            Self::WithinPair(_) => one.rest == other.rest,
            Self::Greedy(_) => true,
        }
    }
}
