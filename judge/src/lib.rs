//! Looks for an input that breaks a solution, makes it small, and says why it breaks.
//!
//! ```text
//! Check::find      search ──▶ a failure, repeated in a new process ──▶ shrink
//!                                                                  └─▶ growth, if it was slow
//! Check::explain   diagnose, and look for indexes out of bounds
//!                  or, if the file's test code is the cause, search the copy without it
//! ```
//!
//! The judge does no I/O and has no words. It asks a [`Solution`] for answers and a [`Monitor`]
//! for the time, so its tests are closures and a pretend clock. Each puzzle is a [`Problem`].
//!
//! This crate is a part of the `fewest` command. Its API is not promised.

mod bounds;
mod cards;
mod check;
mod contest;
mod contrast;
mod diagnose;
mod growth;
mod hunt;
mod leftover;
mod mistake;
mod outcome;
mod postponed;
mod problem;
mod robot;
mod search;
mod shrink;
mod solution;
mod suite;
mod tester;
mod trial;

pub use check::{Check, run_inputs};
pub use contest::InvalidInput;
pub use contrast::{Comparison, Divergence, Step};
pub use diagnose::{Cause, Diagnosis, Evidence, Excess, Observation, Picture};
pub use mistake::{Fault, Flaw, Model, NO_ROUTE};
pub use outcome::{
    Coverage, FamilyName, Finding, Growth, Leftover, Outcome, Repeats, Stop, Tally, Timing,
};
pub use problem::Problem;
pub use solution::{
    Bounds, Ending, Error, Isolation, Place, Result, Run, Solution, TimeLimits, Trace,
};
pub use suite::{Case, official};
use tester::{Interrupted, Tester};
pub use tester::{Monitor, Settings, Stage};
pub use trial::{Trial, Verdict};

pub type Rng = rand_pcg::Pcg64Mcg;

#[cfg(test)]
mod tests;
