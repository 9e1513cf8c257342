//! One input, its right answer, and what the solution did with it.

use std::time::Duration;

use crate::{Ending, Place, Run};

/// Any input may take this long, which covers a runtime's warming up.
pub const LEAST_WAIT: Duration = Duration::from_millis(500);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Passed,
    Wrong,
    Crash,
    Slow,
    Memory,
}

#[derive(Clone, Debug)]
pub struct Trial<P> {
    pub input: P,
    pub expected: usize,
    pub run: Run,
}

impl<P> Trial<P> {
    pub fn verdict(&self) -> Verdict {
        match self.run.ending {
            _ if self.integer() == Some(self.expected as i64) => Verdict::Passed,
            Ending::Integer(_) | Ending::Other(_) | Ending::Nothing => Verdict::Wrong,
            Ending::Crash { .. } => Verdict::Crash,
            Ending::Timeout { .. } | Ending::CutOff | Ending::Interrupted => Verdict::Slow,
            Ending::OutOfMemory => Verdict::Memory,
        }
    }

    pub fn failed(&self) -> bool {
        self.verdict() != Verdict::Passed
    }

    pub fn integer(&self) -> Option<i64> {
        match self.run.ending {
            Ending::Integer(value) => Some(value),
            _ => None,
        }
    }

    /// Whether it returned what solutions do when they find no route: nothing, 0, -1 or "infinity".
    pub fn is_no_route(&self) -> bool {
        match &self.run.ending {
            Ending::Integer(value) => !(1..(10 * self.expected as i64).max(99)).contains(value),
            Ending::Other(text) => text.parse::<f64>().is_ok_and(|value| value > 1e9),
            ending => *ending == Ending::Nothing,
        }
    }

    /// Whether it returned what could be a number of moves.
    pub fn is_count(&self) -> bool {
        self.integer().is_some() && !self.is_no_route()
    }

    /// The returned value as text, if there was one.
    pub fn got(&self) -> Option<String> {
        match &self.run.ending {
            Ending::Integer(value) => Some(value.to_string()),
            Ending::Other(text) => Some(text.clone()),
            _ => None,
        }
    }

    /// How long a similar input is waited for, so that a hang on one cannot use up a whole stage.
    pub(crate) fn wait_for_similar(&self) -> Duration {
        LEAST_WAIT + 2 * self.run.elapsed
    }

    /// The solution's innermost frame, if it crashed and that is known. If the stack overflowed,
    /// it is the innermost call that recurs.
    pub fn crash_place(&self) -> Option<&Place> {
        let Ending::Crash { trace, .. } = &self.run.ending else { return None };
        let recurs = |place: &&Place| trace.places.iter().filter(|it| it == place).count() > 2;
        trace.places.iter().filter(|_| self.overflowed()).find(recurs).or(trace.places.first())
    }

    pub fn overflowed(&self) -> bool {
        matches!(self.run.ending, Ending::Crash { stack_overflow: true, .. })
    }

    pub fn fails_like(&self, other: &Self) -> bool {
        self.verdict() == other.verdict() && self.overflowed() == other.overflowed()
    }
}
