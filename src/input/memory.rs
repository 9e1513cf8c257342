//! Asking for memory before it is needed, since an allocation that fails in a solver or a
//! generator aborts the process.

use std::{hint, thread};

use fewest_present::{t, words};

use crate::error::Error;

const MB: usize = 1_000_000;
/// For each core: a thread's stack, and some room to work in.
const SPARE: usize = 4 * MB;

/// Fails if so many bytes cannot be allocated.
pub fn require(bytes: usize) -> Result<(), Error> {
    check(bytes, &words::locale()).map_err(Error::Message)
}

/// As [`require`], with the refusal in the given language.
pub fn check(bytes: usize, locale: &str) -> Result<(), String> {
    if bytes < MB {
        return Ok(());
    }
    let bytes = bytes + SPARE * thread::available_parallelism().map_or(1, usize::from);
    let mut trial = Vec::<u8>::new();
    let granted = trial.try_reserve_exact(bytes);
    // The compiler may otherwise drop the allocation, and take it to succeed.
    hint::black_box(&trial);
    granted.map_err(|_| t!("solve.no_memory", locale = locale, megabytes = bytes.div_ceil(MB)))
}
