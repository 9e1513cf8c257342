//! Works out which numbers of a queue's states are cells: it tries every way, and takes the one
//! under which most steps of the search are legal moves.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashMap};
use std::ops::Range;

use fewest_puzzles::{Cell, Direction, Size};

use super::SiteKind::{Function, Put, Take};
use super::{Events, Locatable};

/// Under a wrong reading few steps are legal, and a faulty search still has most of its own.
const LEAST_SCORE: f64 = 0.6;
/// A cell and a direction can be read in hundreds of ways, so one of them fits fairly well by chance.
const FACING_HANDICAP: f64 = 0.1;
/// For each of up to two numbers in a robot's state that a reading has no use for.
const UNREAD_HANDICAP: f64 = 0.08;
/// One wrong move can tear the robot apart. Steps from such states are left out, at this cost.
const TORN_HANDICAP: f64 = 0.3;
/// A wrong start is rare. A reading that has one may miss no more than this, either.
const WRONG_START_HANDICAP: f64 = 0.03;
/// Scores that differ by less are equal.
const ROUNDING: f64 = 1e-9;
/// Fewer steps could be legal by chance, and more would only slow the fitting.
const LEAST_STEPS: usize = 8;
const MOST_STEPS: usize = 120;
/// The row or column of a cell above or left of the board.
pub const OFF_BOARD: usize = usize::MAX / 4;
/// Later steps of one search may all follow from an illegal one.
const FIRST_STEPS: usize = 60;
/// Cells are looked for among the first so many numbers of a state.
const MOST_COLUMNS: usize = 8;

/// How the states that are taken at one site stand for cells. A *column* is an index into them.
#[derive(Clone, Debug, Default)]
pub struct Reading {
    pub site: usize,
    /// The columns of each cell's row and col. If they are the same, it holds `side * row + col`.
    cells: Vec<[usize; 2]>,
    /// The lines of wall that the solution has put above and left of the board.
    pub border: i64,
    /// For a robot that is kept as one cell: a column, and for each of its values where the other is.
    facing: Option<(usize, Vec<(i64, Direction)>)>,
    /// The column that counts the moves.
    pub count: Option<usize>,
}

/// One search in a log, and the position that it starts from.
pub struct Search<'a, P> {
    pub events: Events<'a>,
    pub range: Range<usize>,
    pub start: P,
}

impl<'a, P: Clone> Search<'a, P> {
    pub fn whole(events: Events<'a>, start: &P) -> Self {
        Self { events, range: 0..events.all.len(), start: start.clone() }
    }
}

/// A state, and one that was put while it was expanded and then expanded itself.
struct Step<'a, P> {
    start: &'a P,
    from: &'a [i64],
    to: &'a [i64],
}

impl Reading {
    /// The cells of a state, in order.
    pub fn cells(&self, state: &[i64], size: Size) -> Option<Vec<Cell>> {
        let side = size.cols as i64 + 2 * self.border;
        let cell = |&[row, col]: &[usize; 2]| match (*state.get(row)?, *state.get(col)?) {
            (both, _) if row == col => Some([both / side, both % side]),
            (row, col) => Some([row, col]),
        };
        let mut cells: Vec<_> = self.cells.iter().map(cell).collect::<Option<_>>()?;
        if let Some((column, ways)) = &self.facing {
            let way = ways.iter().find(|(value, _)| state.get(*column) == Some(value))?.1;
            let [down, right] = [[-1, 0], [1, 0], [0, -1], [0, 1]][way as usize];
            cells.push([cells[0][0] + down, cells[0][1] + right]);
        }
        cells.sort_unstable();
        let line = |line: i64| usize::try_from(line - self.border).unwrap_or(OFF_BOARD);
        Some(cells.into_iter().map(|[row, col]| Cell::new(line(row), line(col))).collect())
    }

    /// The columns that it reads cells from.
    pub fn columns(&self) -> impl Iterator<Item = usize> + Clone {
        self.cells.iter().flatten().copied().chain(self.facing.as_ref().map(|it| it.0))
    }

    /// Whether the step starts from two cells that are not neighbours.
    fn is_torn<P: Locatable>(&self, step: &Step<P>) -> bool {
        let cells = self.cells(step.from, step.start.size()).filter(|_| self.facing.is_none());
        let Some(&[one, other]) = cells.as_deref() else { return false };
        let is_on_board = [one.row, one.col, other.row, other.col].iter().all(|&it| it < OFF_BOARD);
        is_on_board && one.row.abs_diff(other.row) + one.col.abs_diff(other.col) != 1
    }

    /// 0 for a legal move, 1 for one that only a wall makes illegal, and 2 for any other step.
    fn cost<P: Locatable>(&self, step: &Step<P>, open: &P) -> usize {
        let cells = |state| self.cells(state, step.start.size());
        let Some((from, to)) = cells(step.from).zip(cells(step.to)) else { return 2 };
        let is_legal_on = |board: &P| {
            let mut position = board.moved_to(&from)?;
            position.play(position.move_towards(&to)?).ok()
        };
        [step.start, open].into_iter().position(|it| is_legal_on(it).is_some()).unwrap_or(2)
    }
}

/// The reading that fits these searches, if one does and no other does as well.
pub fn fit<P: Locatable>(searches: &[Search<P>]) -> Option<Reading> {
    let takes = searches
        .iter()
        .flat_map(|it| it.events.of(it.range.clone(), &[Take, Function]).map(|at| (it.events, at)));
    // A function's arguments are a state only if no queue fits, as with `forEach`.
    let sites = BTreeSet::from_iter(takes.map(|(it, at)| (it.kind(at) != Take, it.all[at].site)));
    let (mut best, mut best_score, open) = (None, LEAST_SCORE, P::medium());
    let mut is_ambiguous = false;
    for (is_function, site) in sites {
        let steps = Vec::from_iter(
            searches.iter().flat_map(|it| steps(it, site).into_iter().take(FIRST_STEPS)),
        );
        let steps = Vec::from_iter(steps.iter().step_by(1 + steps.len() / MOST_STEPS));
        if steps.len() < LEAST_STEPS || is_function && best.is_some() {
            continue;
        }
        let counters = counters(&steps);
        let events = searches.iter().flat_map(|it| &it.events.all[it.range.clone()]);
        let states = Vec::from_iter(events.filter(|it| it.site == site).map(|it| &it.values[..]));
        for mut reading in readings(site, &steps, &states) {
            reading.count =
                counters.iter().copied().find(|&at| reading.columns().all(|it| it != at));
            let Some(score) = score(&reading, &steps, searches, &open, best_score) else {
                continue;
            };
            if score > best_score + ROUNDING {
                (best, best_score, is_ambiguous) = (Some(reading), score, false);
            } else if let Some(best) = best.as_ref().filter(|best| best.site == site) {
                let size = searches[0].start.size();
                is_ambiguous |=
                    states.iter().any(|it| best.cells(it, size) != reading.cells(it, size));
            }
        }
    }
    log::debug!("reading {best:?}, with a score of {best_score:.2}, ambiguous {is_ambiguous}");
    best.filter(|_| !is_ambiguous)
}

/// The share of legal steps, less a handicap for each thing that makes this reading unlikely.
/// `None` if that is below `least`.
fn score<P: Locatable>(
    reading: &Reading,
    steps: &[&Step<P>],
    searches: &[Search<P>],
    open: &P,
    least: f64,
) -> Option<f64> {
    let whole = Vec::from_iter(steps.iter().filter(|step| !reading.is_torn(step)));
    let torn = 1.0 - whole.len() as f64 / steps.len() as f64;
    let mut handicap =
        TORN_HANDICAP * torn + if reading.facing.is_some() { FACING_HANDICAP } else { 0.0 };
    if P::IS_ROBOT {
        let read = BTreeSet::from_iter(reading.columns().chain(reading.count)).len();
        handicap += UNREAD_HANDICAP * steps[0].to.len().saturating_sub(read).min(2) as f64;
    }
    let mut most_illegal = 1.0 - least - handicap;
    if !starts_right(reading, searches) {
        // A cursor's steps are as legal with rows and columns swapped.
        P::IS_ROBOT.then_some(())?;
        handicap += WRONG_START_HANDICAP;
        most_illegal = (most_illegal - WRONG_START_HANDICAP).min(WRONG_START_HANDICAP);
    }
    let mut illegal = 0.0;
    let fits = whole.len() >= LEAST_STEPS
        && whole.iter().all(|step| {
            illegal += reading.cost(step, open) as f64 / (2 * whole.len()) as f64;
            illegal < most_illegal + ROUNDING
        });
    fits.then_some(1.0 - illegal - handicap)
}

fn starts_right<P: Locatable>(reading: &Reading, searches: &[Search<P>]) -> bool {
    searches.iter().all(|Search { events, range, start }| {
        let first = events.all[range.clone()].iter().find(|event| event.site == reading.site);
        let cells = first.and_then(|first| reading.cells(&first.values, start.size()));
        cells.is_none_or(|cells| cells == start.occupied())
    })
}

/// Some code queues anything, and tests it when it comes out. So a step counts only if the state
/// that it leads to has put something in its turn.
fn steps<'a, P>(search: &'a Search<P>, site: usize) -> Vec<Step<'a, P>> {
    let Search { events, range, start } = search;
    let (mut parents, mut state, mut steps) = (HashMap::new(), None, Vec::new());
    let mut is_counted = false;
    for at in range.clone() {
        let values = events.values(at);
        if events.all[at].site == site {
            (state, is_counted) = (Some(values), false);
        } else if let Some(to) = state.filter(|_| events.kind(at) == Put) {
            parents.entry(values).or_insert(to);
            let from = parents.get(to).filter(|&&from| from != to && !is_counted);
            is_counted |= values.len() == to.len() && values != to;
            steps.extend(from.filter(|_| is_counted).map(|from| Step { start, from, to }));
        }
    }
    steps
}

fn readings<P: Locatable>(site: usize, steps: &[&Step<P>], states: &[&[i64]]) -> Vec<Reading> {
    let length = steps.iter().map(|step| step.to.len()).min().unwrap_or(0).min(MOST_COLUMNS);
    let column_values =
        |at| BTreeSet::from_iter(states.iter().filter_map(|state| state.get(at).copied()));
    let values = Vec::from_iter((0..length).map(column_values).map(Vec::from_iter));
    let length = length.min(steps.iter().map(|step| step.from.len()).min().unwrap_or(0));
    let pairs = (0..length).flat_map(|row| (0..length).map(move |col| [row, col]));
    // A number that stays within two rows of its own board is no index of a cell.
    let is_index = |at: usize| steps.iter().any(|it| it.to[at] > 2 * it.start.size().cols as i64);
    let pairs = pairs.filter(|&[row, col]| row != col || is_index(row));
    let mut pairs = Vec::from_iter(pairs);
    // The ways that people write more often come first, so that the rest are dropped sooner.
    pairs.sort_by_key(|&[row, col]| (col != row + 1, row == col));
    let mut shapes = Vec::new();
    for &cell in &pairs {
        if !P::IS_ROBOT {
            shapes.push((vec![cell], None));
            continue;
        }
        // Both cells are written in the same way.
        let others = pairs.iter().filter(|it| {
            it[0] > cell[0]
                && it[1] + cell[0] == it[0] + cell[1]
                && it.iter().all(|c| !cell.contains(c))
        });
        shapes.extend(others.map(|&other| (vec![cell, other], None)));
        for column in (0..length).filter(|it| {
            !cell.contains(it) && cell[0].abs_diff(cell[1]) < 2 && values[*it].len() > 1
        }) {
            let ways = assignments(&values[column]);
            shapes.extend(ways.into_iter().map(|ways| (vec![cell], Some((column, ways)))));
        }
    }
    let with_borders = |(cells, facing): (Vec<_>, Option<_>)| {
        (0..=2).map(move |border| Reading {
            site,
            cells: cells.clone(),
            border,
            facing: facing.clone(),
            count: None,
        })
    };
    shapes.into_iter().flat_map(with_borders).collect()
}

/// Every way to give each of up to four `values` a direction of its own.
fn assignments(values: &[i64]) -> Vec<Vec<(i64, Direction)>> {
    let Some((&value, rest)) = values.split_last() else { return vec![Vec::new()] };
    let shorter = if rest.len() < 4 { assignments(rest) } else { Vec::new() };
    let longer = |ways: Vec<(i64, Direction)>| {
        let unused = Direction::ALL.into_iter().filter(|way| ways.iter().all(|it| it.1 != *way));
        Vec::from_iter(unused.map(|way| [&ways[..], &[(value, way)]].concat()))
    };
    shorter.into_iter().flat_map(longer).collect()
}

/// The columns that often rise by one, the most often first. A wrong count may do so in only a third
/// of the steps.
fn counters<P>(steps: &[&Step<P>]) -> Vec<usize> {
    let rises = |at: usize| {
        steps
            .iter()
            .filter(|it| it.to.get(at).copied() == it.from.get(at).map(|from| from + 1))
            .count()
    };
    let mut columns =
        Vec::from_iter((0..steps[0].to.len()).filter(|&at| 3 * rises(at) > steps.len()));
    columns.sort_by_key(|&at| Reverse(rises(at)));
    columns
}

#[cfg(test)]
mod tests {
    use super::*;
    use fewest_puzzles::robot::Map;

    #[test]
    fn a_far_column_of_a_large_map_is_no_index_of_a_cell() {
        let [small, large] = [5, 12].map(|side| Map::new(&vec![vec![0; side]; side]).unwrap());
        let has_indexes = |start: &Map| {
            let states: [&[i64]; 4] = [&[0, 1], &[1, 2], &[11, 12], &[12, 13]];
            let first = Step { start: &small, from: states[0], to: states[1] };
            let second = Step { start, from: states[2], to: states[3] };
            readings(0, &[&first, &second], &states).iter().any(|it| it.cells == [[0, 0], [1, 1]])
        };
        assert_eq!([&small, &large].map(has_indexes), [true, false]);
    }
}
