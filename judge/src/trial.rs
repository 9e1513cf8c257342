//! One input, its right answer, and what the solution did with it.

use crate::{Ending, Run};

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
            _ if self.count() == Some(self.expected) => Verdict::Passed,
            Ending::Integer(_) | Ending::Other(_) | Ending::Nothing => Verdict::Wrong,
            Ending::Crash { .. } => Verdict::Crash,
            Ending::Timeout { .. } | Ending::CutOff | Ending::Interrupted => Verdict::Slow,
            Ending::OutOfMemory => Verdict::Memory,
        }
    }

    pub fn failed(&self) -> bool {
        self.verdict() != Verdict::Passed
    }

    /// The returned value, if it could be a number of moves.
    pub fn count(&self) -> Option<usize> {
        match self.run.ending {
            Ending::Integer(value) => value.try_into().ok(),
            _ => None,
        }
    }

    /// The returned value as text, if there was one.
    pub fn got(&self) -> Option<String> {
        match &self.run.ending {
            Ending::Integer(value) => Some(value.to_string()),
            Ending::Other(text) => Some(text.clone()),
            _ => None,
        }
    }

    pub fn overflowed(&self) -> bool {
        matches!(self.run.ending, Ending::Crash { stack_overflow: true, .. })
    }

    pub fn fails_like(&self, other: &Self) -> bool {
        self.verdict() == other.verdict() && self.overflowed() == other.overflowed()
    }
}
