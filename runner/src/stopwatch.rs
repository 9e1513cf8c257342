//! Times one call from outside its process, by the clock and by CPU time.

use std::time::{Duration, Instant};

use crate::timeout::{Look, Sleep};
use crate::tree::Usage;
use crate::{interrupt, usage};

/// Where CPU time is slow to ask for, a call is first taken to have worked for up to this long.
const ASSUMED_CPU: Duration = Duration::from_millis(5);

pub struct Stopwatch {
    process: u32,
    started: Instant,
    /// The CPU time of the process as the call began.
    own_before: Option<Duration>,
    /// That of its whole tree when first seen. So a call may be charged too little, not too much.
    tree_before: Option<Duration>,
    cpu: Duration,
    sleep: Sleep,
}

impl Stopwatch {
    pub fn start(process: u32) -> Self {
        Self {
            process,
            started: interrupt::now(),
            own_before: usage::exact_cpu(process),
            tree_before: None,
            cpu: Duration::ZERO,
            sleep: Sleep::default(),
        }
    }

    /// Brings the CPU time up to date. This is cheap, and must come before the process is reaped.
    pub fn read(&mut self) {
        let own = match self.own_before {
            Some(before) => usage::exact_cpu(self.process).map(|now| now.saturating_sub(before)),
            None => Some(self.elapsed().min(ASSUMED_CPU)),
        };
        self.cpu = self.cpu.max(own.unwrap_or_default());
    }

    pub fn note(&mut self, tree: &Usage) {
        let before = *self.tree_before.get_or_insert(tree.cpu);
        self.cpu = self.cpu.max(tree.cpu.saturating_sub(before));
        if let Some(threads) = tree.threads {
            self.sleep.note(Look { elapsed: self.elapsed(), cpu: self.cpu, threads });
        }
    }

    pub fn elapsed(&self) -> Duration {
        interrupt::now() - self.started
    }

    pub fn cpu(&self) -> Duration {
        self.cpu
    }

    pub fn is_past(&self, limit: Duration) -> bool {
        self.sleep.is_timeout(self.elapsed(), self.cpu, limit)
    }
}
