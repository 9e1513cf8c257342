//! Times one call from outside its process, by the clock and by CPU time, and decides when it is
//! out of time. Waiting for a core does not count against it.

use std::time::{Duration, Instant};

use crate::process_tree::{self, Threads, Usage};
use crate::signals;

/// Where CPU time is slow to ask for, a call is first taken to have worked for up to this long.
const ASSUMED_CPU: Duration = Duration::from_millis(5);
/// Where threads cannot be seen, a call is asleep once it has had next to no CPU time for this
/// long. Windows gives even a starved thread a turn within about 4 s.
const QUIET_TIME: Duration = Duration::from_secs(5);
/// "Next to no CPU time" is one part in this many, which a runtime's own threads may take.
const QUIET_SHARE: u32 = 500;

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
            started: signals::now(),
            own_before: process_tree::exact_cpu(process),
            tree_before: None,
            cpu: Duration::ZERO,
            sleep: Sleep::default(),
        }
    }

    /// Brings the CPU time up to date. This is cheap, and must come before the process is reaped.
    pub fn update_cpu(&mut self) {
        let own = match self.own_before {
            Some(before) => {
                process_tree::exact_cpu(self.process).map(|now| now.saturating_sub(before))
            }
            None => Some(self.elapsed().min(ASSUMED_CPU)),
        };
        self.cpu = self.cpu.max(own.unwrap_or_default());
    }

    pub fn record(&mut self, tree: &Usage) {
        let before = *self.tree_before.get_or_insert(tree.cpu);
        self.cpu = self.cpu.max(tree.cpu.saturating_sub(before));
        if let Some(threads) = tree.threads {
            self.sleep.record(Sample { elapsed: self.elapsed(), cpu: self.cpu, threads });
        }
    }

    pub fn elapsed(&self) -> Duration {
        signals::now() - self.started
    }

    pub fn cpu(&self) -> Duration {
        self.cpu
    }

    pub fn is_past(&self, limit: Duration) -> bool {
        self.sleep.is_timeout(self.elapsed(), self.cpu, limit)
    }
}

/// A call at one moment. Its times are since it began.
#[derive(Clone, Copy, Debug)]
struct Sample {
    elapsed: Duration,
    cpu: Duration,
    threads: Threads,
}

/// How long a call has slept, going by samples of it.
#[derive(Default)]
struct Sleep {
    /// The first of the latest samples at which it may have been asleep.
    quiet_since: Option<Sample>,
    /// The length of its sleep, if it is asleep.
    current: Option<Duration>,
    earlier: Duration,
}

impl Sleep {
    fn record(&mut self, sample: Sample) {
        let since = *self.quiet_since.get_or_insert(sample);
        let (span, worked) = (sample.elapsed - since.elapsed, sample.cpu - since.cpu);
        let (is_quiet, is_sure) = match sample.threads {
            Threads::Awake => (false, false),
            // One sample may fall between two threads' turns.
            Threads::Asleep => (true, !span.is_zero()),
            Threads::Unseen => (worked <= span.max(QUIET_TIME) / QUIET_SHARE, span >= QUIET_TIME),
        };
        if !is_quiet {
            self.quiet_since = None;
            self.earlier += self.current.take().unwrap_or_default();
        } else if is_sure {
            self.current = Some(span.saturating_sub(worked));
        }
    }

    /// Whether the call is past `limit` by the clock, and either by CPU time too or while asleep.
    /// Asleep, its work and its sleep must fill the limit: a nap after a long wait is no timeout.
    fn is_timeout(&self, elapsed: Duration, cpu: Duration, limit: Duration) -> bool {
        let slept = self.current.map_or(Duration::ZERO, |current| self.earlier + current);
        elapsed >= limit && cpu + slept >= limit
    }
}

#[cfg(test)]
mod tests {
    use super::Threads::{Asleep, Awake, Unseen};
    use super::*;

    /// The millisecond at which a call is out of time, if within 100 s. Every 100 ms, `call` is
    /// told the time and gives the microseconds of CPU time gained and the state of its threads.
    fn timeout(limit_ms: u64, call: impl Fn(u64) -> (u64, Threads)) -> Option<u64> {
        let (mut sleep, mut cpu) = (Sleep::default(), Duration::ZERO);
        (100..=100_000).step_by(100).find(|&ms| {
            let (elapsed, (gained, threads)) = (Duration::from_millis(ms), call(ms));
            cpu += Duration::from_micros(gained);
            sleep.record(Sample { elapsed, cpu, threads });
            sleep.is_timeout(elapsed, cpu, Duration::from_millis(limit_ms))
        })
    }

    #[test]
    fn a_working_call_must_be_past_the_limit_by_both_clocks() {
        for threads in [Awake, Unseen] {
            assert_eq!(timeout(10_000, |_| (100_000, threads)), Some(10_000));
            assert_eq!(timeout(10_000, |_| (300_000, threads)), Some(10_000));
            assert_eq!(timeout(10_000, |_| (20_000, threads)), Some(50_000));
            assert_eq!(timeout(10_000, |_| (1_000, threads)), None);
        }
        assert_eq!(timeout(10_000, |_| (0, Awake)), None);
    }

    #[test]
    fn a_sleeping_call_is_out_of_time_just_after_the_limit() {
        assert_eq!(timeout(10_000, |_| (0, Asleep)), Some(10_100));
        assert_eq!(timeout(10_000, |_| (5_000, Asleep)), Some(10_100));
        let works_first = |ms| if ms <= 6_000 { (100_000, Awake) } else { (0, Asleep) };
        assert_eq!(timeout(10_000, works_first), Some(10_100));
    }

    #[test]
    fn a_background_thread_that_wakes_only_delays_the_timeout() {
        let call = |ms| (100, if ms % 2_000 == 0 { Awake } else { Asleep });
        assert_eq!(timeout(10_000, call), Some(11_100));
    }

    #[test]
    fn a_nap_does_not_make_a_starved_call_slow() {
        let naps_late = |ms| (1_000, if (20_000..21_000).contains(&ms) { Asleep } else { Awake });
        assert_eq!(timeout(10_000, naps_late), None);
        let naps_first = |ms| if ms <= 9_000 { (0, Asleep) } else { (5_000, Awake) };
        assert_eq!(timeout(10_000, naps_first), None);
        let blinks = |ms| (0, if ms % 200 == 0 { Asleep } else { Awake });
        assert_eq!(timeout(1_000, blinks), None);
    }

    #[test]
    fn with_threads_unseen_only_a_long_quiet_is_sleep() {
        assert_eq!(timeout(10_000, |_| (100, Unseen)), Some(10_100));
        assert_eq!(timeout(1_000, |_| (0, Unseen)), Some(5_100));
        let rare_turns = |ms| (if ms % 4_000 == 0 { 15_625 } else { 0 }, Unseen);
        assert_eq!(timeout(1_000, rare_turns), None);
    }
}
