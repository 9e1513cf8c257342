//! Asking for memory before it is needed, since an allocation that fails in a solver or a
//! generator aborts the process.

use std::{hint, thread};

use fewest_present::t;

use crate::error::{Error, Result};

const MB: usize = 1_000_000;
/// For each core: a thread's stack, and some room to work in.
const SPARE: usize = 4 * MB;

/// Fails if so many bytes cannot be allocated.
pub fn require(bytes: usize) -> Result<()> {
    if is_available(bytes) { Ok(()) } else { Err(Error::Message(shortage(bytes))) }
}

pub fn is_available(bytes: usize) -> bool {
    let mut trial = Vec::<u8>::new();
    let is_granted = bytes < MB || trial.try_reserve_exact(with_spare(bytes)).is_ok();
    // The compiler may otherwise drop the allocation, and take it to succeed.
    hint::black_box(&trial);
    is_granted
}

pub fn shortage(bytes: usize) -> String {
    t!("solve.no_memory", megabytes = with_spare(bytes).div_ceil(MB))
}

fn with_spare(bytes: usize) -> usize {
    bytes + SPARE * thread::available_parallelism().map_or(1, usize::from)
}
