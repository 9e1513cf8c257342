//! The dials of a card solver, each of which turns it into a common mistake.

use std::ops::RangeInclusive;

use fewest_puzzles::Puzzle;
use fewest_puzzles::cards::{Board, Key};
use rand::RngExt;

use super::layout::{Layout, index};
use super::solver::{Leg, Solver};
use super::unrestored::Unrestored;
use super::walk::{Keys, mask};
use crate::contrast::{Play, best_line, contrast};
use crate::mistake::Fit;
use crate::{Comparison, Model, NO_ROUTE, Problem, Rng, Trial, Verdict};

#[derive(Clone, Copy)]
pub struct CardsModel {
    pub keys: Keys,
    /// Whether a card stops Ctrl, given its label and the label that is being cleared.
    pub stops: fn(u8, u8) -> bool,
    pub removal: Removal,
    pub shortcut: Shortcut,
    /// It clears the pairs in their own order, and tries no other.
    pub keeps_order: bool,
    /// The pairs' own order is that of their first cards, and not of their labels.
    pub in_reading_order: bool,
    /// Where it takes the cursor to be after a pair, given [`Leg::stops`], if not on the last.
    pub ends_on: Option<fn([usize; 3]) -> usize>,
    /// A second Enter on the same card clears its pair.
    pub matches_itself: bool,
    /// The keys that it adds for each pair, and once for the whole board.
    pub enters: i64,
    pub extra: i64,
    pub swaps_cursor: bool,
}

/// When a pair leaves the board.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Removal {
    OnMatch,
    Never,
    /// Before the walk to its first card (0), or to its second (1).
    BeforeWalk(usize),
    /// On a match, and it is never put back.
    ForGood(Unrestored),
}

#[derive(Clone, Copy)]
pub enum Shortcut {
    None,
    /// It tries each pair, but only in the direction that is least by this measure.
    WithinPair(fn(&Leg) -> i64),
    /// It tries only the pair and direction that is least by this measure.
    Greedy(fn(&Leg) -> i64),
    /// It begins with the card under the cursor, if there is one.
    FlipsStart,
}

impl Default for CardsModel {
    fn default() -> Self {
        Self {
            keys: Keys::REAL,
            stops: |_, _| true,
            removal: Removal::OnMatch,
            shortcut: Shortcut::None,
            keeps_order: false,
            in_reading_order: false,
            ends_on: None,
            matches_itself: false,
            enters: 2,
            extra: 0,
            swaps_cursor: false,
        }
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
            || solver.walks.got_lost && trial.verdict() == Verdict::Crash;
        match can_give {
            true if answers.start() == answers.end() => Fit::Exact,
            true => Fit::Loose,
            false => Fit::Miss,
        }
    }

    fn play(&self, input: &Board) -> Option<Play<Key>> {
        let mut solver = Solver::new(*self, &Layout::of(input));
        let (luckiest, unluckiest) = solver.answers().into_inner();
        let keys = if luckiest == input.answer() as i64 { unluckiest } else { luckiest };
        // These count keys that are no line of play.
        let is_played = !solver.walks.got_lost
            && !matches!(self.removal, Removal::ForGood(_))
            && self.ends_on.is_none()
            && self.keys.skips_ctrl.is_none()
            && self.keys.standing == 0
            && !self.matches_itself;
        solver.line(keys).filter(|_| is_played).map(Play::Finishes)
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

    fn contrast(&self, input: &Board) -> Option<Comparison<Key>> {
        match self.shortcut {
            // Its own best line may part from the best sooner, in the choice of pair.
            Shortcut::WithinPair(measure) => Solver::new(Self::default(), &Layout::of(input))
                .wrong_way_round(measure, best_line(input)),
            _ => contrast(input, self.play(input)?),
        }
    }
}
