//! Looks for an input that breaks a solution, makes it small, and says why it breaks.
//!
//! ```text
//! Check::find      search ──▶ a failure, repeated in a new process ──▶ shrink
//!                                                                  └─▶ growth, if it was slow
//! Check::explain   diagnose, locate the line, and look for bad indexes and uninitialised locals
//!                  or, if the file's test code is the cause, search the copy without it
//! ```
//!
//! The judge does no I/O and has no words. It asks a [`Solution`] for answers and a [`Monitor`]
//! for the time, so its tests are closures and a pretend clock. Each puzzle is a [`Problem`].
//!
//! This crate is a part of the `fewest` command. Its API is not promised.

mod cards;
mod check;
mod comparison;
mod contest;
mod diagnose;
mod fault;
mod growth;
mod leftover;
mod locate;
mod memory_errors;
mod mistake;
mod outcome;
mod postponed;
mod robot;
mod sampler;
mod search;
mod shrink;
mod solution;
mod suite;
mod tester;
mod trial;

pub use check::{Check, run_inputs};
pub use comparison::{Comparison, Divergence, Step};
pub use contest::{Contest, InvalidInput};
pub use diagnose::{Diagnosis, Observation, OffBy, Picture};
pub use fault::{Cause, Evidence, Fault, Flaw, MoveKind, UNINITIALISED};
pub use growth::Timeable;
pub use locate::{
    Change, Cleared, Detail, Event, Locatable, Located, Location, Log, OFF_BOARD, Reason,
    Recording, Scene, Site, SiteKind,
};
pub use mistake::{Diagnosable, Feature, Model, NO_ROUTE};
pub use outcome::{
    Coverage, FamilyName, Finding, Growth, Leftover, Outcome, Repeats, Stop, Tally, Timing,
};
pub use search::Searchable;
pub use shrink::Shrinkable;
pub use solution::{
    Ending, Error, Isolation, MemoryCheck, Place, Result, Run, Solution, TimeLimits, Trace,
};
pub use suite::{Case, Note, Suite, official};
use tester::{Interrupted, Tester};
pub use tester::{Monitor, Settings, Stage};
pub use trial::{Trial, Verdict};

pub type Rng = rand_pcg::Pcg64Mcg;

/// A puzzle that has what every stage of a check needs.
pub trait Problem: Searchable + Shrinkable + Timeable + Locatable {}

impl<P: Searchable + Shrinkable + Timeable + Locatable> Problem for P {}

#[cfg(test)]
mod tests;
