//! A list of moves, at one byte a move: the longest routes have 268 million.

use std::{fmt, iter::Scan, slice};

/// The moves of a solution, in order. Shown with spaces between them, as `ccw@0,1 down`.
#[derive(Clone, PartialEq, Eq)]
pub struct Route<M: Packed> {
    origin: M::Context,
    codes: Vec<u8>,
}

/// A move that fits in a byte, given what the moves before it have done.
pub trait Packed {
    type Context: Copy + Eq + Send + 'static;

    fn unpack(code: u8, context: &mut Self::Context) -> Self;
}

impl<M: Packed> Route<M> {
    pub(crate) fn new(origin: M::Context, codes: Vec<u8>) -> Self {
        Self { origin, codes }
    }

    /// The number of moves.
    pub fn len(&self) -> usize {
        self.codes.len()
    }

    /// Whether the puzzle was solved already.
    pub fn is_empty(&self) -> bool {
        self.codes.is_empty()
    }

    /// The moves, first to last.
    pub fn iter(&self) -> impl Iterator<Item = M> {
        self.into_iter()
    }
}

impl<'a, M: Packed> IntoIterator for &'a Route<M> {
    type Item = M;
    type IntoIter = Scan<slice::Iter<'a, u8>, M::Context, fn(&mut M::Context, &u8) -> Option<M>>;

    fn into_iter(self) -> Self::IntoIter {
        self.codes.iter().scan(self.origin, |context, &code| Some(M::unpack(code, context)))
    }
}

impl<M: Packed + fmt::Display> fmt::Display for Route<M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut steps = self.iter();
        steps.next().map_or(Ok(()), |first| write!(f, "{first}"))?;
        steps.try_for_each(|step| write!(f, " {step}"))
    }
}

impl<M: Packed + fmt::Debug> fmt::Debug for Route<M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.iter()).finish()
    }
}
