//! Finds the faulty line of a solution to the card puzzle.
//!
//! Most solutions add up walks that a distance function gives. If that function is right, the walks
//! behind an answer spell out a game, and the fault is in that game or in a choice between games.
//! Other solutions make one search over whole states, as for the robot.

use fewest_puzzles::cards::{Board, Key};
use fewest_puzzles::{Cell, Direction, Puzzle};

use super::distance::{self, Recorded};
use super::layout::{Layout, index};
use super::walk::fewest_keys;
use super::{choice, wrong_distance, wrong_game};
use crate::locate::{Cleared, Detail, Inputs, Locatable, Located, Recorder, slip};
use crate::{Contest, Fault, suite};

/// So many passing inputs of one pair, and of two, add their calls.
const PASSES: usize = 4;
/// No more inputs of one sort are recorded after so many steps.
const ENOUGH_STEPS: usize = 60_000;
/// The mistakes that choose one way where both must be tried.
const SHORTCUTS: [&str; 2] = ["cheaper-order-only", "nearest-card-first"];

impl Locatable for Board {
    const IS_ROBOT: bool = false;

    fn medium() -> Self {
        suite::first_official()
    }

    fn moved_to(&self, cells: &[Cell]) -> Option<Self> {
        let &[cursor] = cells else { return None };
        self.size()
            .contains(cursor)
            .then(|| Layout { cursor: index(cursor), ..Layout::of(self) }.board())
    }

    fn move_towards(&self, cells: &[Cell]) -> Option<Key> {
        let (from, &to) = (self.cursor(), cells.first()?);
        Direction::ALL.into_iter().find_map(|way| {
            let next = |&cell: &Cell| self.size().neighbour(cell, way);
            let steps = std::iter::successors(next(&from), next).position(|cell| cell == to)?;
            Some(if steps == 0 { Key::Arrow(way) } else { Key::Ctrl(way) })
        })
    }

    fn is_taken(&self, cell: Cell) -> bool {
        self.label(cell).is_some()
    }

    fn finish_cell(&self) -> Option<Cell> {
        None
    }

    fn moves_to(&self, target: Cell) -> Option<usize> {
        Some(fewest_keys(&Layout::of(self).labels, index(self.cursor()), index(target)) as usize)
    }

    async fn locate(
        recorder: &mut Recorder<'_, '_, Self>,
        inputs: &Inputs<'_, Self>,
    ) -> Located<Self> {
        let (sites, mut logs, mut cleared) = (recorder.sites.clone(), Vec::new(), None);
        let passes =
            |pairs| inputs.passes.iter().filter(move |it| it.input.scale() == pairs).take(PASSES);
        // A run on three pairs is a dozen times as long as one on two.
        let failures = inputs.failures[1..].iter().filter(|it| it.input.scale() <= 2);
        let groups = [
            vec![&inputs.failures[0]],
            failures.collect(),
            passes(1).collect(),
            passes(2).collect(),
        ];
        for trials in groups {
            let mut steps = 0;
            for &trial in trials {
                let Some(log) = recorder.repeat(trial, Detail::Boards).await else { continue };
                steps += log.steps;
                logs.push((trial, log));
                if steps > ENOUGH_STEPS {
                    break;
                }
            }
        }
        let runs = Vec::from_iter(
            logs.iter().map(|(trial, log)| Recorded { trial, events: log.events(&sites) }),
        );
        let distance = distance::fit(&runs);
        let walks = Vec::from_iter(
            distance.iter().flat_map(|distance| runs.iter().map(|run| distance.walks(run))),
        );
        let mut found = match distance {
            Some(distance) if walks.iter().flatten().any(|walk| !walk.is_right()) => {
                wrong_distance::blame(recorder, distance, &runs, &walks).await
            }
            Some(distance) => {
                let calls = walks
                    .concat()
                    .chunk_by(|one, other| one.call.start == other.call.start)
                    .count();
                let has_counterexample =
                    runs[0].trial.input == inputs.failures[0].input && !walks[0].is_empty();
                cleared = sites[distance.site]
                    .place
                    .function
                    .clone()
                    .zip(has_counterexample.then_some(calls))
                    .map(|(function, calls)| Cleared { function, calls, enters: distance.adds });
                wrong_game::find(recorder, distance, &runs).await
            }
            None => None,
        };
        let is_known =
            inputs.diagnosis.faults().any(|it| SHORTCUTS.map(Fault::Listed).contains(it));
        // One search over whole states takes no such shortcut.
        if found.is_none() && cleared.is_none() && !is_known {
            // The cells of a state do not tell its cards, so only mending makes this sure.
            found = slip::in_whole_run(recorder, inputs)
                .await
                .filter(|all| all.iter().any(|it| it.is_mended));
        }
        // With neither of these, a test of the rules could pass for a choice.
        if found.is_none() && (is_known || distance.is_some()) {
            let choice =
                choice::find(recorder, inputs, distance, is_known && distance.is_some()).await;
            found = choice.map(|it| vec![it]);
        }
        // A choice of one order leaves the way back untried too.
        let failure = runs.first().filter(|it| it.trial.failed() && cleared.is_some() && !is_known);
        if let (None, Some(distance), Some(run)) = (&found, distance, failure) {
            found = wrong_game::one_way(recorder, distance, run).await.map(|it| vec![it]);
        }
        Located { locations: found.unwrap_or_default(), cleared }
    }
}
