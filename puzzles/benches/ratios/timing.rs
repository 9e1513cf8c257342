//! Timing one solver on a list of inputs, and comparing two such timings.

use std::hint::black_box;
use std::time::{Duration, Instant};

/// A solver is given no further input or round once it has used this.
const ALLOWANCE: Duration = Duration::from_secs(3);
const ROUNDS: usize = 5;

/// For the first inputs, or all: the answer, and the best time in seconds.
pub struct Timing(Vec<(Option<usize>, f64)>);

impl Timing {
    /// Each round goes through all the inputs, so that none finds the caches and the branch
    /// predictor trained on itself.
    pub fn of<T>(inputs: &[T], solve: impl Fn(&T) -> Option<usize>) -> Self {
        let (mut best, began) = (Vec::new(), Instant::now());
        for (index, input) in inputs.iter().enumerate().cycle().take(ROUNDS * inputs.len()) {
            let clock = Instant::now();
            let answer = black_box(solve(black_box(input)));
            let seconds = clock.elapsed().as_secs_f64();
            match best.get_mut(index) {
                Some((_, least)) => *least = seconds.min(*least),
                None => best.push((answer, seconds)),
            }
            if began.elapsed() > ALLOWANCE {
                break;
            }
        }
        Self(best)
    }

    pub fn median(&self) -> f64 {
        median(self.0.iter().map(|&(_, seconds)| seconds).collect())
    }

    /// How many times faster this is than `peer`, on the inputs that both ran: the median of the
    /// ratios, and in brackets the ratio of the totals.
    pub fn against(&self, peer: &Self) -> String {
        let (mut ratios, mut our_total, mut peer_total) = (Vec::new(), 0.0, 0.0);
        for (&(our_answer, ours), &(answer, theirs)) in self.0.iter().zip(&peer.0) {
            assert_eq!(our_answer, answer, "the solvers disagree");
            ratios.push(theirs / ours);
            (our_total, peer_total) = (our_total + ours, peer_total + theirs);
        }
        format!("{} ({})", figure(median(ratios)), figure(peer_total / our_total))
    }
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    (values[(values.len() - 1) / 2] + values[values.len() / 2]) / 2.0
}

fn figure(value: f64) -> String {
    format!("{value:.*}", usize::from(value < 1.0) + usize::from(value < 10.0))
}

pub fn duration(seconds: f64) -> String {
    match seconds {
        ..1e-3 => format!("{} µs", figure(seconds * 1e6)),
        ..1.0 => format!("{} ms", figure(seconds * 1e3)),
        _ => format!("{} s", figure(seconds)),
    }
}

/// The head of a Markdown table.
pub fn heading(columns: &[&str]) {
    println!("\n| {} |\n|---|{}", columns.join(" | "), "--:|".repeat(columns.len() - 1));
}
