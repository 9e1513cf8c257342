//! Finds the faulty line of a solution to the card puzzle.
//!
//! Most solutions add up walks that a distance function gives. If that function is right, the walks
//! behind an answer spell out a game, and the fault is in that game or in a choice between games.
//! Other solutions make one search over whole states, as for the robot.

use fewest_puzzles::cards::{Board, Key};
use fewest_puzzles::{Cell, Direction, Puzzle};

use super::distance::{self, Distance, Recorded, Walk};
use super::layout::{Layout, cell, index};
use super::walk::fewest_keys;
use super::wrong_distance;
use crate::locate::SiteKind::{Function, Put};
use crate::locate::{
    Cleared, Detail, Events, Inputs, Locatable, Located, Location, Reason, Recorder, choice, slip,
};
use crate::{Contest, Fault, suite};

/// So many passing inputs of one pair, and of two, add their calls.
const PASSES: usize = 4;
/// No more inputs of one sort are recorded after so many steps.
const ENOUGH_STEPS: usize = 60_000;
/// An answer is traced back to its walks only if there are no more than this, as each costs a run.
const MOST_WALKS: usize = 64;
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
                wrong_game(recorder, distance, &runs).await
            }
            None => None,
        };
        if found.is_none() && cleared.is_none() {
            // The cells of a state do not tell its cards, so only mending makes this sure.
            found = slip::in_whole_run(recorder, inputs)
                .await
                .filter(|all| all.iter().any(|it| it.is_mended));
        }
        let is_known =
            inputs.diagnosis.faults().any(|it| SHORTCUTS.map(Fault::Listed).contains(it));
        // With neither of these, a test of the rules could pass for a choice.
        if found.is_none() && (is_known || distance.is_some()) {
            let distance =
                distance.map(|it| choice::DistanceFunction { site: it.site, chooses: it.chooses });
            let choice =
                choice::find(recorder, inputs, distance, is_known && distance.is_some()).await;
            found = choice.map(|it| vec![it]);
        }
        Located { locations: found.unwrap_or_default(), cleared }
    }
}

/// The walks that the answer adds up: those that lower it if they are made one key shorter. Each
/// stays shorter while the rest are tried, which breaks any tie between games.
async fn summed_walks(
    recorder: &mut Recorder<'_, '_, Board>,
    distance: Distance,
    run @ &Recorded { trial, events }: &Recorded<'_>,
) -> Option<Vec<Walk>> {
    let (got, mut changes, mut summed) = (trial.integer()?, Vec::new(), Vec::new());
    for walk in Some(distance.walks(run)).filter(|walks| walks.len() <= MOST_WALKS)? {
        changes.push(distance.change(events, &walk, walk.got - 1));
        match recorder.answer(&trial.input, &changes, 2 * events.all.len()).await {
            Some(answer) if answer == got - changes.len() as i64 => summed.push(walk),
            _ => _ = changes.pop(),
        }
    }
    // A shorter walk may have won a comparison, and led to other calls.
    let cards = trial.input.cards().count();
    let keys = summed.iter().map(|walk| walk.got).sum::<i64>() + cards as i64;
    let again = recorder.log(&trial.input, Detail::Boards, &changes).await?;
    let again = Recorded { trial, events: again.events(events.sites) };
    let ends = |walk: &Walk| (walk.labels, walk.from, walk.to);
    let changed = distance
        .walks(&again)
        .into_iter()
        .filter(|it| changes.contains(&distance.change(again.events, it, it.got - 1)));
    let is_same = changed.map(|it| ends(&it)).eq(summed.iter().map(ends));
    log::debug!(
        "the answer {got} adds up {:?}",
        Vec::from_iter(summed.iter().map(|it| (it.from, it.to, it.got)))
    );
    (is_same && summed.len() == cards && keys == got).then_some(summed)
}

/// Plays the walks of a wrong answer, up to the first that does not fit the game so far.
async fn wrong_game(
    recorder: &mut Recorder<'_, '_, Board>,
    distance: Distance,
    runs: &[Recorded<'_>],
) -> Option<Vec<Location<Board>>> {
    let failures = runs.iter().filter(|run| run.trial.failed());
    let run @ &Recorded { trial, events } = failures.min_by_key(|run| run.trial.input.scale())?;
    let mut walks = summed_walks(recorder, distance, run).await?;
    let Layout { mut labels, mut cursor } = Layout::of(&trial.input);
    let mut since = 0;
    while let Some(first) = walks.first() {
        let label = Some(labels[first.to]).filter(|&label| label != 0)?;
        let mut pair = Vec::from_iter(walks.extract_if(.., |walk| labels[walk.to] == label));
        // The walk from card to card may have been worked out first.
        pair.sort_by_key(|walk| {
            (walk.from != cursor, walk.from != walk.to && labels[walk.from] == label)
        });
        for walk in <[Walk; 2]>::try_from(pair).ok()? {
            let (from, to) = (cell(walk.from), cell(walk.to));
            let at = |event, reason| Location::new(events.place(event), reason, &trial.input);
            let call = events.caller(walk.call.start);
            if walk.from != cursor {
                let reason = Reason::LostCursor { from, to, cursor: cell(cursor) };
                let source = handed_on(events, since, walk).map(|event| at(event, reason.clone()));
                return Some(source.into_iter().chain([at(call, reason)]).collect());
            } else if walk.got != fewest_keys(&labels, walk.from, walk.to) {
                let differs =
                    |&at: &usize| (walk.labels[at] == 0) != (labels[at] == 0) && at != walk.from;
                let other = (0..labels.len()).find(differs)?;
                let reason = Reason::WrongBoard {
                    from,
                    to,
                    cell: cell(other),
                    has_card: labels[other] != 0,
                };
                let write = events
                    .last_write(walk.call.start, cell(other))
                    .map(|event| at(event, reason.clone()));
                return Some(write.into_iter().chain([at(call, reason)]).collect());
            }
            (cursor, since) = (walk.to, since.max(walk.call.end + 1));
        }
        labels = labels.map(|other| if other == label { 0 } else { other });
    }
    None
}

/// The first line after the event `since` that stores the start of `walk`, or passes it to a call
/// that is still running.
fn handed_on(events: Events, since: usize, walk: Walk) -> Option<usize> {
    let (calls, from) = (events.calls(), cell(walk.from));
    let finished =
        Vec::from_iter(calls.iter().filter(|it| since <= it.start && it.end < walk.call.start));
    let is_live = |at: &usize| finished.iter().all(|call| !(call.start..call.end).contains(at));
    let has_cell = |&at: &usize| events.has_cell(at, from);
    let found = events.of(since..walk.call.start, &[Put, Function]).filter(has_cell).find(is_live);
    found.filter(|_| since > 0).map(|at| events.caller(at))
}
