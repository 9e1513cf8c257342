//! What a recorded run gives the judge: a table of *sites*, the spots in the source that log, and
//! the events at them. `source/src/recording.rs` says what the values of each kind of event are.

use std::collections::BTreeMap;
use std::ops::Range;
use std::time::Duration;

use fewest_puzzles::Cell;

use crate::Place;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SiteKind {
    Board,
    Test,
    Part,
    Choice,
    Put,
    Take,
    Read,
    Write,
    Look,
    Scan,
    Loop,
    Function,
    Call,
    Return,
}

#[derive(Clone, Debug)]
pub struct Site {
    pub kind: SiteKind,
    pub place: Place,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Event {
    pub site: usize,
    pub values: Vec<i64>,
}

/// What to log of one run, and what to change in it.
#[derive(Clone, Debug, Default)]
pub struct Recording {
    /// The steps to log. Every event is a step, and the run is cut off after the last.
    pub steps: Range<usize>,
    pub detail: Detail,
    pub changes: Vec<Change>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Detail {
    /// Only what is put and taken.
    Queues,
    #[default]
    All,
    /// Also the 4x4 boards that each function can see as it begins.
    Boards,
}

/// At the `nth` visit to `site`, a decision goes the other way, or a function returns `value` as
/// the number at `index` of its result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Change {
    pub site: usize,
    pub nth: usize,
    pub index: usize,
    pub value: i64,
}

impl Change {
    pub fn flip(site: usize, nth: usize) -> Self {
        Self { site, nth, index: 0, value: 0 }
    }
}

#[derive(Clone, Debug)]
pub struct Log {
    /// `None` if it returned no whole number, crashed or was cut off.
    pub answer: Option<i64>,
    /// It ran out of steps, or filled the log.
    pub is_cut: bool,
    pub steps: usize,
    pub events: Vec<Event>,
    /// Without the start of its process.
    pub elapsed: Duration,
}

impl Log {
    pub fn events<'a>(&'a self, sites: &'a [Site]) -> Events<'a> {
        Events { sites, all: &self.events }
    }
}

/// Some events, with what it takes to read them.
#[derive(Clone, Copy)]
pub struct Events<'a> {
    pub sites: &'a [Site],
    pub all: &'a [Event],
}

/// One call of a function of the solution, by the indexes of its first and last events.
#[derive(Clone, Copy)]
pub struct Call {
    pub start: usize,
    pub end: usize,
}

impl<'a> Events<'a> {
    pub fn kind(self, at: usize) -> SiteKind {
        self.sites[self.all[at].site].kind
    }

    pub fn place(self, at: usize) -> &'a Place {
        &self.sites[self.all[at].site].place
    }

    pub fn values(self, at: usize) -> &'a [i64] {
        &self.all[at].values
    }

    /// What a read or a test for a member looks up.
    pub fn key(self, at: usize) -> &'a [i64] {
        self.values(at).get(usize::from(self.kind(at) == SiteKind::Read)..).unwrap_or_default()
    }

    /// The indexes within `range` of the events of these kinds.
    pub fn of(
        self,
        range: Range<usize>,
        kinds: &'a [SiteKind],
    ) -> impl DoubleEndedIterator<Item = usize> + Clone + use<'a> {
        range.filter(move |&at| kinds.contains(&self.kind(at)))
    }

    /// Whether the decision at `at` is the condition of a loop, or a part of it.
    pub fn is_loop_test(self, at: usize) -> bool {
        let at = self.of(at..self.all.len(), &[SiteKind::Test]).next().unwrap_or(at);
        self.sites
            .iter()
            .any(|it| it.kind == SiteKind::Loop && it.place.line == self.place(at).line)
    }

    /// Whether the values at `at` have the row and then the col of `cell`.
    pub fn has_cell(self, at: usize, cell: Cell) -> bool {
        self.values(at).windows(2).any(|pair| pair == [cell.row as i64, cell.col as i64])
    }

    /// The indexes of the events of these kinds, for each site.
    pub fn by_site(self, kinds: &'a [SiteKind]) -> BTreeMap<usize, Vec<usize>> {
        let mut by_site = BTreeMap::<_, Vec<_>>::new();
        self.of(0..self.all.len(), kinds)
            .for_each(|at| by_site.entry(self.all[at].site).or_default().push(at));
        by_site
    }

    /// The change that reverses the decision at `at`. The events must start with the run.
    pub fn flip(self, at: usize) -> Change {
        let site = self.all[at].site;
        let nth = self.all[..at].iter().filter(|event| event.site == site).count();
        Change::flip(site, nth)
    }

    /// The events that went into the decision at `at`, those of the functions that it called too.
    pub fn inputs_of(self, at: usize) -> Range<usize> {
        let mut open_calls = 0;
        let is_before = |&other: &usize| match self.kind(other) {
            SiteKind::Return => {
                open_calls += 1;
                false
            }
            SiteKind::Function => {
                open_calls -= 1;
                open_calls < 0
            }
            SiteKind::Read | SiteKind::Look | SiteKind::Scan | SiteKind::Call => false,
            SiteKind::Part if self.kind(at) == SiteKind::Test => false,
            _ => open_calls == 0,
        };
        (0..at).rfind(is_before).map_or(0, |before| before + 1)..at
    }

    /// The calls that returned, in the order in which they did.
    pub fn calls(self) -> Vec<Call> {
        let (mut open, mut calls) = (Vec::new(), Vec::new());
        for at in self.of(0..self.all.len(), &[SiteKind::Function, SiteKind::Return]) {
            match self.kind(at) {
                SiteKind::Function => open.push(at),
                _ => calls.extend(open.pop().map(|start| Call { start, end: at })),
            }
        }
        calls
    }

    /// How many events come before the function that is running at the first has returned.
    pub fn end_of_call(self) -> usize {
        let mut open_calls = 0;
        let ends = |&at: &usize| {
            open_calls += if self.kind(at) == SiteKind::Function { 1 } else { -1 };
            open_calls < 0
        };
        let mut calls = self.of(0..self.all.len(), &[SiteKind::Function, SiteKind::Return]);
        calls.find(ends).unwrap_or(self.all.len())
    }

    /// The boards that `call` could see as it began. Each is a number for its name, and its cells.
    pub fn boards(self, call: Call) -> impl Iterator<Item = &'a [i64]> {
        let boards =
            (call.start + 1..call.end).take_while(move |&at| self.kind(at) == SiteKind::Board);
        boards.map(move |at| self.values(at))
    }

    /// The last write to `cell` of a table, by the function that makes the call at `end`.
    pub fn last_write(self, end: usize, cell: Cell) -> Option<usize> {
        let function = &self.place(self.caller(end)).function;
        let is_it = |&at: &usize| {
            self.values(at) == [cell.row as i64, cell.col as i64]
                && self.place(at).function == *function
        };
        self.of(0..end, &[SiteKind::Write]).rfind(is_it)
    }

    /// The event of the line that made the call which starts at `start`, or else `start`.
    pub fn caller(self, start: usize) -> usize {
        start.checked_sub(1).filter(|&before| self.kind(before) == SiteKind::Call).unwrap_or(start)
    }
}
