//! Finds a solution's *distance function*, which gives the keys from cell to cell, and checks its calls.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use fewest_puzzles::cards::Board;

use super::layout::{CELLS, Layout, SIDE, cell};
use super::walk::fewest_keys;
use crate::locate::reading::{self, Search};
use crate::locate::slip::FollowedSearch;
use crate::locate::tree::Tree;
use crate::locate::{Call, Change, Detail, Events, Location, Reason, Recorder, SiteKind};
use crate::{Contest, Trial};

/// A function that is right less often may as well be about something else.
const LEAST_RIGHT: f64 = 0.25;
/// One that is right less often than this is blamed only if mending it helps.
const MOSTLY_RIGHT: f64 = 0.6;
/// Walks end on cards, which tells rows from cols even if the function ignores the board.
const ON_CARD_BONUS: f64 = 0.2;
/// It must be right in so many different calls, of so many different lengths.
const LEAST_CALLS: usize = 8;
const LEAST_LENGTHS: usize = 3;
/// So many of its calls are enough to choose a reading by.
const FITTED_CALLS: usize = 80;
/// Replacing results may change which calls are made, so mending is tried up to so many times.
const MENDING_ROUNDS: usize = 3;
/// Mending is given up once it has left so many inputs failing.
const UNMENDED: usize = 4;
/// The search inside so many wrong calls is followed, until one shows its wrong step.
const FOLLOWED_CALLS: usize = 3;

/// How a function's calls stand for walks. A *column* is an index into its arguments, which are
/// followed by its results.
#[derive(Clone, Copy, Debug)]
pub struct Distance {
    pub site: usize,
    /// Which of the boards that it can see it walks on. `None` if it sees none.
    board: Option<i64>,
    /// A column with a bit for each label that is gone, and the bit for label 1.
    removed: Option<(usize, i64)>,
    /// The columns of a row and a col. If they are the same, it holds the cell's index.
    from: [usize; 2],
    /// `None` if the result is a table of all cells.
    to: Option<[usize; 2]>,
    /// Where the number of keys is in the result.
    index: usize,
    /// The presses of Enter that it counts too.
    pub adds: i64,
    /// It takes a label, and chooses the card to walk to.
    pub chooses: bool,
}

/// A recorded run that repeats a plain one.
pub struct Recorded<'a> {
    pub trial: &'a Trial<Board>,
    pub events: Events<'a>,
}

/// One call, or one cell of its table.
#[derive(Clone, Copy)]
pub struct Walk {
    pub call: Call,
    pub labels: [u8; CELLS],
    pub from: usize,
    pub to: usize,
    /// Without the presses of Enter.
    pub got: i64,
    index: usize,
}

impl Walk {
    pub fn right(&self) -> i64 {
        fewest_keys(&self.labels, self.from, self.to)
    }

    /// The board that it saw, with the cursor at its start. It may have removed the card there,
    /// which changes no shortest walk.
    fn board(&self) -> Option<Board> {
        let mut labels = self.labels;
        let is_single = |label: &u8| self.labels.iter().filter(|&it| it == label).count() == 1;
        if labels[self.from] == 0 {
            labels[self.from] = self.labels.into_iter().find(is_single).unwrap_or(0);
        }
        Board::new(&Vec::from_iter(labels.chunks(SIDE)), cell(self.from)).ok()
    }
}

impl Distance {
    fn walks_of(self, &Recorded { trial, events }: &Recorded, call: Call) -> Option<Vec<Walk>> {
        let (arguments, results) = (events.values(call.start), events.values(call.end));
        let column = |at: usize| arguments.iter().chain(results).nth(at).copied();
        let line = |at| column(at).filter(|line| (0..SIDE as i64).contains(line));
        let cell = |[row, col]: [usize; 2]| match row == col {
            true => usize::try_from(column(row)?).ok().filter(|&index| index < CELLS),
            false => Some(SIDE * line(row)? as usize + line(col)? as usize),
        };
        let seen = match self.board {
            Some(name) => &events.boards(call).find(|board| board[0] == name)?[1..],
            // With one pair there is no doubt about the board.
            None if trial.input.scale() == 1 => &[],
            None => return None,
        };
        let mut labels = Layout::of(&trial.input).labels;
        for (label, &seen) in labels.iter_mut().zip(seen) {
            let bit = |first| 1_i64.checked_shl(u32::try_from(seen + first - 1).ok()?);
            let is_gone = |(at, first)| Some(column(at)? & bit(first)? != 0);
            *label =
                u8::try_from(seen).ok()? * u8::from(self.removed.and_then(is_gone) != Some(true));
        }
        let from = cell(self.from)?;
        let walk = |to, index| {
            Some(Walk { call, labels, from, to, got: results.get(index)? - self.adds, index })
        };
        match self.to {
            Some(to) => Some(vec![walk(cell(to)?, self.index)?]),
            None => (0..CELLS).filter(|&to| labels[to] != 0).map(|to| walk(to, to)).collect(),
        }
    }

    /// In the order of the calls.
    pub fn walks(self, run: &Recorded) -> Vec<Walk> {
        let calls =
            run.events.calls().into_iter().filter(|it| run.events.all[it.start].site == self.site);
        calls.filter_map(|call| self.walks_of(run, call)).flatten().collect()
    }

    /// The change that makes the call of `walk` give so many `keys`.
    pub fn change(self, events: Events, walk: &Walk, keys: i64) -> Change {
        Change { index: walk.index, value: keys + self.adds, ..events.flip(walk.call.end) }
    }
}

/// The function and the reading under which most calls are right.
pub fn fit(runs: &[Recorded]) -> Option<Distance> {
    let mut by_site = BTreeMap::<usize, Vec<(&Recorded, Call)>>::new();
    let mut different = HashSet::new();
    for run in runs {
        for call in run.events.calls() {
            let (start, boards) =
                (&run.events.all[call.start], Vec::from_iter(run.events.boards(call)));
            let has_board = !boards.is_empty() || run.trial.input.scale() == 1;
            if has_board && different.insert((start, boards)) {
                by_site.entry(start.site).or_default().push((run, call));
            }
        }
    }
    let (mut best, mut best_rank) = (None, (LEAST_RIGHT + ON_CARD_BONUS, 0));
    for calls in by_site.into_values() {
        let calls = Vec::from_iter(calls.iter().step_by(1 + calls.len() / FITTED_CALLS));
        for distance in readings(calls[0].0.events, calls[0].1) {
            let mut spare = calls.len() as f64 * (1.0 + ON_CARD_BONUS - best_rank.0);
            let walks = calls.iter().map(|(run, call)| {
                let walks = distance.walks_of(run, *call)?;
                spare -= walks.iter().filter(|it| it.got != it.right()).count() as f64
                    / walks.len() as f64;
                // Rounding must not rule out a reading that is just as good.
                (spare > -0.5).then_some(walks)
            });
            let Some(walks) = walks.collect::<Option<Vec<_>>>() else { continue };
            // Many walks are as long in both directions, so the first state tells the start too.
            let starts_there = |(&&(run, call), walks): (&&(&Recorded, Call), &Vec<Walk>)| {
                let first = run.events.of(call.start..call.end, &[SiteKind::Put]).next()?;
                run.events.has_cell(first, cell(walks.first()?.from)).then_some(())
            };
            let (starts, walks) =
                (calls.iter().zip(&walks).filter_map(starts_there).count(), walks.concat());
            let right =
                Vec::from_iter(walks.iter().filter(|it| it.got == it.right()).map(|it| it.got));
            let on_card = walks.iter().filter(|it| it.labels[it.to] != 0).count() as f64;
            let rank =
                ((right.len() as f64 + ON_CARD_BONUS * on_card) / walks.len() as f64, starts);
            let is_varied = BTreeSet::from_iter(&right).len() >= LEAST_LENGTHS;
            // At its first call no card is gone yet, unless a number was taken for a mask by chance.
            let starts_whole = |run: &Recorded| {
                distance
                    .walks(run)
                    .first()
                    .is_none_or(|it| it.labels == Layout::of(&run.trial.input).labels)
            };
            // A col seldom comes before its row, so such a reading must end every walk on a card.
            let is_unlikely = distance.from[0] > distance.from[1] && on_card < walks.len() as f64;
            // A row or a col that is taken for an index gives only cells of the top row.
            let leaves_top =
                walks.iter().any(|it| it.from >= SIDE) && walks.iter().any(|it| it.to >= SIDE);
            if leaves_top
                && !is_unlikely
                && rank > best_rank
                && right.len() >= LEAST_CALLS
                && is_varied
                && (distance.removed.is_none() || runs.iter().all(starts_whole))
            {
                (best, best_rank) = (Some(distance), rank);
            }
        }
    }
    log::debug!("distance function {best:?}, with a score of {:.2}", best_rank.0);
    best
}

/// Every way to read a function, going by one of its calls. The commoner come first.
fn readings(events: Events, call: Call) -> Vec<Distance> {
    let (arguments, results) = (events.values(call.start).len(), events.values(call.end).len());
    let columns = if results > SIDE { arguments } else { arguments + results };
    let mut shapes = Vec::new();
    for [row, col] in [[0, 1], [1, 0], [0, 0]] {
        let cells = || (0..columns.saturating_sub(row + col)).map(|at| [at + row, at + col]);
        for from in cells().filter(|from| from.iter().all(|&at| at < arguments)) {
            shapes.extend((results == CELLS).then_some((from, None, 0)));
            for to in cells().filter(|to| to.iter().all(|at| !from.contains(at))) {
                let free = (arguments..columns).filter(|at| !to.contains(at));
                shapes.extend(free.map(|at| (from, Some(to), at - arguments)));
            }
        }
    }
    let mut boards = Vec::from_iter(events.boards(call).map(|board| Some(board[0])));
    boards.extend(boards.is_empty().then_some(None));
    let masks = (0..arguments).flat_map(|at| [Some((at, 1)), Some((at, 0))]);
    let (site, mut readings) = (events.all[call.start].site, Vec::new());
    for removed in [None].into_iter().chain(masks) {
        for &board in &boards {
            for &(from, to, index) in &shapes {
                if removed.is_some_and(|(at, _)| {
                    from.contains(&at) || to.is_some_and(|to| to.contains(&at))
                }) {
                    continue;
                }
                let chooses = to.is_some_and(|to| to[0] >= arguments);
                let reading =
                    |adds| Distance { site, board, removed, from, to, index, adds, chooses };
                readings.extend((0..=2).map(reading));
            }
        }
    }
    readings
}

/// Whether the input of `run` passes once every result of the function is right. `None` if that
/// cannot be told.
async fn is_mended(
    recorder: &mut Recorder<'_, '_, Board>,
    distance: Distance,
    run: &Recorded<'_>,
) -> Option<bool> {
    let needed = |run: &Recorded| {
        let walks = Some(distance.walks(run)).filter(|walks| !walks.is_empty())?;
        let wrong = walks.into_iter().filter(|it| it.got != it.right());
        Some(Vec::from_iter(wrong.map(|it| distance.change(run.events, &it, it.right()))))
    };
    let (trial, mut changes) = (run.trial, needed(run)?);
    for _ in 0..MENDING_ROUNDS {
        let log = recorder.log(&trial.input, Detail::Boards, &changes).await?;
        let next = needed(&Recorded { trial, events: log.events(run.events.sites) })?;
        if next == std::mem::replace(&mut changes, next.clone()) {
            return Some(log.answer == Some(trial.expected as i64));
        }
    }
    None
}

/// The wrong step inside the function, and the function itself.
pub async fn blame(
    recorder: &mut Recorder<'_, '_, Board>,
    distance: Distance,
    runs: &[Recorded<'_>],
) -> Option<Vec<Location<Board>>> {
    let (mut mended, mut failures) = (0, 0);
    let (mut searches, mut wrong) = (Vec::new(), Vec::new());
    // A function that sees only whole boards may learn in some other way which cards are gone.
    let loses_cards = |run: &Recorded| {
        let cards = |walk: &Walk| walk.labels.iter().filter(|&&label| label != 0).count();
        distance.walks(run).iter().any(|walk| cards(walk) + 2 <= run.trial.input.cards().count())
    };
    let all = Vec::from_iter(runs.iter().flat_map(|run| distance.walks(run)));
    let right = all.iter().filter(|walk| walk.got == walk.right()).count();
    let is_mostly_right = right as f64 >= MOSTLY_RIGHT * all.len() as f64;
    let sees_real_board = distance.removed.is_none() && runs.iter().any(loses_cards);
    for run in runs {
        let is_mended = if run.trial.failed() && failures < mended + UNMENDED {
            is_mended(recorder, distance, run).await
        } else {
            None
        };
        (mended, failures) = (
            mended + usize::from(is_mended == Some(true)),
            failures + usize::from(is_mended.is_some()),
        );
        let knows_board = sees_real_board || run.trial.input.scale() == 1;
        let is_sure = is_mended == Some(true) || knows_board && is_mostly_right;
        for walk in distance.walks(run) {
            let Some(start) = walk.board() else { continue };
            if walk.got != walk.right() && run.trial.failed() && is_sure {
                wrong.push((searches.len(), run.trial, walk, is_mended == Some(true)));
            }
            searches.push(Search {
                events: run.events,
                range: walk.call.start..walk.call.end,
                start,
            });
        }
    }
    // The counterexample is the first run.
    wrong.sort_by_key(|(_, trial, walk, is_mended)| {
        (!is_mended, trial.input != runs[0].trial.input, walk.right())
    });
    let reading = reading::fit(&searches[..searches.len().min(FITTED_CALLS)]);
    let (mut shown, mut found) = (wrong.first()?, Vec::new());
    for call @ (search, trial, walk, _) in wrong.iter().take(FOLLOWED_CALLS) {
        let Some(tree) = reading.as_ref().map(|it| Tree::new(&searches[*search], it)) else {
            break;
        };
        let (input, target, got) = (&trial.input, Some(cell(walk.to)), Some(walk.got));
        let tree = tree.with_queued_end(target);
        let slip = FollowedSearch { tree, input, detail: Detail::Boards, target, got };
        if let Some(locations) = slip.find(recorder).await {
            (found, shown) = (locations, call);
            break;
        }
    }
    // Under a wrong reading, a few failing inputs may pass by chance. A function that chooses its
    // card may walk on to the second, so it is blamed only if all pass.
    let is_likely = !found.is_empty() || mended > 0 && 2 * mended >= failures;
    if !is_likely || distance.chooses && mended < failures.max(1) {
        return None;
    }
    let (search, trial, walk, _) = shown;
    let (board, to) = (Box::new(searches[*search].start.clone()), cell(walk.to));
    let (got, adds) = (walk.got + distance.adds, distance.adds);
    let reason = Reason::WrongDistance { board, to, got, adds, mended, failures };
    found.push(Location::new(&runs[0].events.sites[distance.site].place, reason, &trial.input));
    Some(found)
}
