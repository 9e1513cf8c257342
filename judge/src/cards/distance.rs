//! Finds a solution's *distance function*, which gives the keys from cell to cell.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use fewest_puzzles::cards::Board;

use super::layout::{CELLS, Layout, SIDE, cell};
use super::walk::fewest_keys;
use crate::locate::{Call, Change, Events, SiteKind};
use crate::{Contest, Trial};

/// A function that is right less often may as well be about something else.
const LEAST_RIGHT: f64 = 0.25;
/// Walks end on cards, which tells rows from cols even if the function ignores the board.
const ON_CARD_BONUS: f64 = 0.2;
/// It must be right in so many different calls, of so many different lengths.
const LEAST_CALLS: usize = 8;
const LEAST_LENGTHS: usize = 3;
/// So many of its calls are enough to choose a reading by.
pub const FITTED_CALLS: usize = 80;

/// How a function's calls stand for walks. A *column* is an index into its arguments, which are
/// followed by its results.
#[derive(Clone, Copy, Debug)]
pub struct Distance {
    pub site: usize,
    /// Which of the boards that it can see it walks on. `None` if it sees none.
    board: Option<i64>,
    /// A column with a bit for each label that is gone, and the bit for label 1.
    pub removed: Option<(usize, i64)>,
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

    pub fn is_right(&self) -> bool {
        self.got == self.right()
    }

    /// The board that it saw, with the cursor at its start. It may have removed the card there,
    /// which changes no shortest walk.
    pub fn board(&self) -> Option<Board> {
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
        let calls = Vec::from_iter(calls.iter().copied().step_by(1 + calls.len() / FITTED_CALLS));
        for distance in readings(calls[0].0.events, calls[0].1) {
            let rank = rank(distance, &calls, best_rank.0).filter(|&rank| rank > best_rank);
            if let Some(rank) = rank.filter(|_| runs.iter().all(|run| starts_whole(distance, run)))
            {
                (best, best_rank) = (Some(distance), rank);
            }
        }
    }
    log::debug!("distance function {best:?}, with a score of {:.2}", best_rank.0);
    best
}

/// The score of a reading, and to break a tie, how many calls first queue the start of their walk.
/// `None` if it is unlikely, or cannot get to the score `least`.
fn rank(distance: Distance, calls: &[(&Recorded, Call)], least: f64) -> Option<(f64, usize)> {
    let (mut walks, mut starts) = (Vec::new(), 0);
    // Half a call more, so that rounding rules out no reading that is just as good.
    let mut wrong_calls_left = calls.len() as f64 * (1.0 + ON_CARD_BONUS - least) + 0.5;
    for &(run, call) in calls {
        let own = distance.walks_of(run, call).filter(|own| !own.is_empty())?;
        wrong_calls_left -=
            own.iter().filter(|it| !it.is_right()).count() as f64 / own.len() as f64;
        if wrong_calls_left <= 0.0 {
            return None;
        }
        let first_put = run.events.of(call.start..call.end, &[SiteKind::Put]).next();
        starts +=
            usize::from(first_put.is_some_and(|put| run.events.has_cell(put, cell(own[0].from))));
        walks.extend(own);
    }
    let right = Vec::from_iter(walks.iter().filter(|it| it.is_right()).map(|it| it.got));
    let on_card = walks.iter().filter(|it| it.labels[it.to] != 0).count();
    let is_varied =
        right.len() >= LEAST_CALLS && BTreeSet::from_iter(&right).len() >= LEAST_LENGTHS;
    // A row or a col that is taken for an index gives only cells of the top row.
    let leaves_top = walks.iter().any(|it| it.from >= SIDE) && walks.iter().any(|it| it.to >= SIDE);
    // A col seldom comes before its row, so such a reading must end every walk on a card.
    let is_likely = distance.from[0] <= distance.from[1] || on_card == walks.len();
    let score = (right.len() as f64 + ON_CARD_BONUS * on_card as f64) / walks.len() as f64;
    (is_varied && leaves_top && is_likely).then_some((score, starts))
}

/// At the first call no card is gone yet, unless a number was taken for a mask by chance.
fn starts_whole(distance: Distance, run: &Recorded) -> bool {
    let is_whole = |first: &Walk| first.labels == Layout::of(&run.trial.input).labels;
    distance.removed.is_none() || distance.walks(run).first().is_none_or(is_whole)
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
